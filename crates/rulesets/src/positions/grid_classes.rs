//! Every board of a size.

use itertools::Itertools;

use super::grid::{Direction, EMPTY, Grid, HOLE};
use crate::positions::position::Listing;

/// Every way to put `symbols` on the empty squares of `board`.
fn fillings(board: Grid, symbols: &'static [u8]) -> impl Iterator<Item = Grid> {
    let squares = board.find(EMPTY).collect_vec();
    (0..symbols.len().pow(squares.len() as u32)).map(move |mut digits| {
        board.with(squares.iter().rev().map(|&square| {
            let symbol = symbols[digits % symbols.len()];
            digits /= symbols.len();
            (square, symbol)
        }))
    })
}

/// Every row of `size` symbols.
pub(crate) fn strips(size: usize, symbols: &'static [u8]) -> impl Iterator<Item = Grid> {
    fillings(Grid::strip(&vec![EMPTY; size]), symbols)
}

/// Every rectangle of `size` symbols.
pub(crate) fn rectangles(size: usize, symbols: &'static [u8]) -> impl Iterator<Item = Grid> {
    let widths = (1..=size.max(1)).rev().filter(move |&columns| size.is_multiple_of(columns));
    widths.flat_map(move |columns| fillings(Grid::new(columns, vec![EMPTY; size].into()), symbols))
}

/// Boards made of connected groups of squares that do not touch.
#[derive(Clone, Copy)]
pub(crate) struct Islands {
    /// What a square of a group may hold.
    pub(crate) symbols: &'static [u8],
    /// What lies between the groups.
    pub(crate) blank: u8,
    /// The directions in which squares touch.
    pub(crate) directions: &'static [Direction],
    /// Whether a quarter turn is a symmetry, as reflections are.
    pub(crate) may_turn: bool,
}

impl Islands {
    /// The boards with `size` squares in their groups. Two boards are the same if their groups are,
    /// wherever those lie and however each is reflected.
    pub(crate) fn boards(self, size: usize) -> Listing<'static, Grid> {
        let mut shapes = vec![Grid::strip(&[EMPTY])];
        let mut groups = vec![Vec::new()];
        for squares in 1..=size {
            if squares > 1 {
                shapes = self.distinct(&shapes, &|shape| self.extensions(shape));
            }
            groups.push(self.distinct(&shapes, &|shape| self.filled(shape)));
        }
        Box::new(multisets(groups.iter().map(Vec::len).collect()).map(move |members| {
            let mut left = 0;
            let mut held = Vec::with_capacity(size);
            for (squares, index) in members {
                let group: &Grid = &groups[squares][index];
                let shift = |((row, column), symbol)| ((row, left + column), symbol);
                held.extend(group.held(self.blank).map(shift));
                left += group.columns() + 1;
            }
            Grid::around(held.iter().copied(), self.blank)
        }))
    }

    fn distinct(self, shapes: &[Grid], images: &(dyn Fn(&Grid) -> Vec<Grid> + Sync)) -> Vec<Grid> {
        let least = |shape: &Grid| {
            images(shape).into_iter().map(|grid| grid.least_image(self.may_turn)).collect()
        };
        super::distinct_images(shapes, &least, Grid::cmp)
    }

    /// The shapes with one more square.
    fn extensions(self, shape: &Grid) -> Vec<Grid> {
        let places = shape.held(HOLE).map(|((row, column), _)| (row + 1, column + 1)).collect_vec();
        (places.iter().cartesian_product(self.directions))
            .map(|(&(row, column), &(down, right))| {
                (row.wrapping_add_signed(down), column.wrapping_add_signed(right))
            })
            .filter(|place| !places.contains(place))
            .unique()
            .map(|new| Grid::around(places.iter().chain([&new]).map(|&at| (at, EMPTY)), HOLE))
            .collect()
    }

    fn filled(self, shape: &Grid) -> Vec<Grid> {
        let blanks = || shape.find(HOLE).map(|square| (square, self.blank));
        fillings(shape.clone(), self.symbols).map(|grid| grid.with(blanks())).collect()
    }
}

/// With `counts[s]` things of each size `s` from 1, the multisets whose sizes add up to the last.
/// A member is a size and an index.
fn multisets(counts: Vec<usize>) -> impl Iterator<Item = Vec<(usize, usize)>> {
    super::heaps::partitions(counts.len() as u64 - 1).flat_map(move |sizes| {
        let choices = sizes.iter().dedup_with_count().map(|(repeats, &size)| {
            let things = (0..counts[size as usize]).map(move |index| (size as usize, index));
            things.combinations_with_replacement(repeats)
        });
        choices.multi_cartesian_product().map(|chosen| chosen.concat())
    })
}
