//! Every board of a size.

use itertools::Itertools;

use super::distinct_images;
use super::grid::{Direction, EMPTY, Grid, HOLE, PlacedSymbol, Symmetries};
use super::heaps::partitions;
use super::position::Listing;

/// Every way to put `symbols` on the empty squares of `board`, in the order of a dictionary.
fn fillings(board: Grid, symbols: &'static [u8]) -> impl Iterator<Item = Grid> {
    let empty_squares = board.find(EMPTY).collect_vec();
    // A filling is a number with one digit for each square, the last square lowest.
    (0..symbols.len().pow(empty_squares.len() as u32)).map(move |mut digits| {
        board.with(empty_squares.iter().rev().map(|&square| {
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

/// Every rectangle of `size` symbols, widest first.
pub(crate) fn rectangles(size: usize, symbols: &'static [u8]) -> impl Iterator<Item = Grid> {
    let widths = (1..=size.max(1)).rev().filter(move |&columns| size.is_multiple_of(columns));
    widths.flat_map(move |columns| fillings(Grid::new(columns, vec![EMPTY; size].into()), symbols))
}

/// Boards made of *islands*: connected groups of squares that do not touch each other.
#[derive(Clone, Copy)]
pub(crate) struct Islands {
    /// What a square of an island may hold.
    pub(crate) symbols: &'static [u8],
    /// What lies between the islands.
    pub(crate) blank: u8,
    /// The directions in which squares touch.
    pub(crate) directions: &'static [Direction],
    pub(crate) symmetries: Symmetries,
}

/// One of the islands of some size.
#[derive(Clone, Copy)]
struct IslandChoice {
    size: usize,
    /// Its place among the islands of that size.
    index: usize,
}

impl Islands {
    /// The boards with `size` squares in their islands. Two boards are the same if their islands are,
    /// wherever those lie and however each is reflected.
    pub(crate) fn boards(self, size: usize) -> Listing<'static, Grid> {
        let islands = self.islands_up_to(size);
        let counts = islands.iter().map(Vec::len).collect();
        Box::new(multisets(size, counts).map(move |choices| {
            self.side_by_side(choices.iter().map(|choice| &islands[choice.size][choice.index]))
        }))
    }

    /// For each size up to `largest`, the distinct islands of that size.
    fn islands_up_to(self, largest: usize) -> Vec<Vec<Grid>> {
        // A shape has empty squares where its island lies, and holes elsewhere.
        let mut shapes = vec![Grid::strip(&[EMPTY])];
        let mut islands = vec![Vec::new()];
        for size in 1..=largest {
            if size > 1 {
                shapes = distinct_images(&shapes, |shape| self.extensions(shape), Grid::cmp);
            }
            islands.push(distinct_images(&shapes, |shape| self.islands_of(shape), Grid::cmp));
        }
        islands
    }

    /// The least images of the shapes that grow from `shape` by one square.
    fn extensions(self, shape: &Grid) -> Vec<Grid> {
        // The shift leaves room for a new square above or to the left.
        let squares = shape
            .placed_symbols(HOLE)
            .map(|square| PlacedSymbol { row: square.row + 1, column: square.column + 1, ..square })
            .collect_vec();
        let mut new_squares = Vec::new();
        for (square, direction) in squares.iter().cartesian_product(self.directions) {
            let neighbour = PlacedSymbol {
                row: square.row.wrapping_add_signed(direction.down),
                column: square.column.wrapping_add_signed(direction.right),
                symbol: EMPTY,
            };
            if !squares.contains(&neighbour) && !new_squares.contains(&neighbour) {
                new_squares.push(neighbour);
            }
        }
        new_squares
            .into_iter()
            .map(|new_square| Grid::around(squares.iter().copied().chain([new_square]), HOLE))
            .map(|grown| grown.least_image(self.symmetries))
            .collect()
    }

    /// The least images of the islands that have this shape.
    fn islands_of(self, shape: &Grid) -> impl Iterator<Item = Grid> {
        fillings(shape.clone(), self.symbols).map(move |filled| {
            let blanks = shape.find(HOLE).map(|square| (square, self.blank));
            filled.with(blanks).least_image(self.symmetries)
        })
    }

    /// A board with `islands` in a row, and a blank column between each two.
    fn side_by_side<'a>(self, islands: impl Iterator<Item = &'a Grid>) -> Grid {
        let mut symbols = Vec::new();
        let mut left_edge = 0;
        for island in islands {
            for placed in island.placed_symbols(self.blank) {
                symbols.push(PlacedSymbol { column: left_edge + placed.column, ..placed });
            }
            left_edge += island.columns() + 1;
        }
        Grid::around(symbols.iter().copied(), self.blank)
    }
}

/// The multisets of islands whose sizes add up to `total`, where `counts[s]` islands have the size s.
fn multisets(total: usize, counts: Vec<usize>) -> impl Iterator<Item = Vec<IslandChoice>> {
    partitions(total as u64).flat_map(move |sizes| {
        // For each distinct size, every way to choose as many islands as the partition has of that size.
        let choices = sizes.iter().dedup_with_count().map(|(repeats, &size)| {
            let size = size as usize;
            let islands = (0..counts[size]).map(move |index| IslandChoice { size, index });
            islands.combinations_with_replacement(repeats)
        });
        choices.multi_cartesian_product().map(|chosen| chosen.concat())
    })
}
