//! The empty squares of a board on which dominoes are placed.
//!
//! A board within 8×8 is one word, with a byte for each row, so that reflecting it is reversing
//! bytes or bits. A larger one stays a [`Grid`] until play breaks it into parts that fit.

use std::fmt;

use super::bits;
use super::grid::{Direction, EMPTY, Grid, HOLE, ROOK};
use crate::error::Result;
use crate::positions::diagram::Diagram;
use crate::positions::position::{Position, Visit};

pub(crate) const DOWN: Direction = (1, 0);
pub(crate) const ACROSS: Direction = (0, 1);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Region {
    Packed(Bitboard),
    Plain(Box<Grid>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Bitboard {
    empty: u64,
    rows: u32,
    columns: u32,
}

const SIDE: usize = 8;
const PAST_FIRST_COLUMN: u64 = 0xFEFE_FEFE_FEFE_FEFE;

fn neighbours(squares: u64) -> u64 {
    (squares << 1 & PAST_FIRST_COLUMN)
        | (squares & PAST_FIRST_COLUMN) >> 1
        | squares << SIDE
        | squares >> SIDE
}

/// Exchanges blocks across the diagonal: of one square, of four, and of sixteen.
fn transposed(squares: u64) -> u64 {
    let blocks = [(7, 0x00AA_00AA_00AA_00AA), (14, 0x0000_CCCC_0000_CCCC), (28, 0xF0F0_F0F0)];
    blocks.into_iter().fold(squares, |word, (shift, mask)| {
        let differing = (word ^ word >> shift) & mask;
        word ^ differing ^ differing << shift
    })
}

impl Bitboard {
    /// The board in `text`, if that is plain rows of `.` and `#` that fit.
    fn read(text: &str) -> Option<Bitboard> {
        let columns = text.bytes().take_while(|&byte| byte != b'|').count();
        if !(1..=SIDE).contains(&columns) {
            return None;
        }
        let (mut rest, mut empty, mut is_plain) = (text.as_bytes(), 0, true);
        for row in 0..SIDE {
            let (squares, end) = rest.split_at_checked(columns)?;
            let byte = squares.iter().rfold(0, |byte, &symbol| {
                is_plain &= (symbol == EMPTY) | (symbol == HOLE);
                byte << 1 | u64::from(symbol == EMPTY)
            });
            empty |= byte << (SIDE * row);
            if end.is_empty() {
                let (rows, columns) = (row as u32 + 1, columns as u32);
                return is_plain.then_some(Bitboard { empty, rows, columns });
            }
            rest = end.strip_prefix(b"|")?;
        }
        None
    }

    fn with(self, empty: u64) -> Bitboard {
        Bitboard { empty, ..self }
    }

    /// The least reflection of the smallest board around the `empty` squares.
    fn least_reflection(empty: u64) -> Bitboard {
        if empty == 0 {
            return Bitboard { empty, rows: 0, columns: 0 };
        }
        let used = [32, 16, 8].iter().fold(empty, |word, shift| word | word >> shift) as u8;
        let upright = empty >> (empty.trailing_zeros() / 8 * 8 + used.trailing_zeros());
        let (rows, columns) = (upright.ilog2() / 8 + 1, used.ilog2() + 1 - used.trailing_zeros());
        let flipped = |word: u64| word.swap_bytes() >> (64 - 8 * rows);
        let turned = upright.reverse_bits() >> (64 - 8 * rows + 8 - columns);
        let least = upright.min(flipped(upright)).min(turned).min(flipped(turned));
        Bitboard { empty: least, rows, columns }
    }

    fn grid(self) -> Grid {
        let places = (0..self.rows).flat_map(|row| (0..self.columns).map(move |c| 8 * row + c));
        let symbol = |place| if self.empty >> place & 1 == 1 { EMPTY } else { HOLE };
        Grid::new(self.columns as usize, places.map(symbol).collect())
    }
}

impl From<Grid> for Region {
    fn from(grid: Grid) -> Region {
        if grid.rows().max(grid.columns()) > SIDE {
            return Region::Plain(Box::new(grid));
        }
        let empty = grid.held(HOLE).map(|((row, column), _)| 1 << (SIDE * row + column)).sum();
        Region::Packed(Bitboard { empty, rows: grid.rows() as u32, columns: grid.columns() as u32 })
    }
}

impl Region {
    pub(crate) fn read(text: &str) -> Result<Region> {
        match Bitboard::read(text) {
            Some(board) => Ok(Region::Packed(board)),
            None => Grid::read(text, &[EMPTY, HOLE]).map(Region::from),
        }
    }

    /// Lists what is left by each domino that points [`DOWN`], or by each that points [`ACROSS`].
    pub(crate) fn placements(&self, direction: Direction, visit: Visit<Region>) -> Result<()> {
        match self {
            Region::Packed(board) => {
                let empty = board.empty;
                let (shift, seconds) = match direction {
                    DOWN => (SIDE, empty),
                    _ => (1, empty & PAST_FIRST_COLUMN),
                };
                bits(empty & seconds >> shift).try_for_each(|first| {
                    visit(Region::Packed(board.with(empty ^ (1 | 1 << shift) << first)))
                })
            }
            Region::Plain(grid) => grid.find(EMPTY).try_for_each(|first| {
                grid.free_run(first, direction).take(1).try_for_each(|second| {
                    visit(Region::Plain(Box::new(grid.with([(first, HOLE), (second, HOLE)]))))
                })
            }),
        }
    }

    /// Lists the connected groups of empty squares.
    pub(crate) fn parts(self, visit: Visit<Region>) -> Result<()> {
        let board = match self {
            Region::Packed(board) => board,
            Region::Plain(grid) => {
                return grid.groups(&[EMPTY], ROOK, HOLE, &mut |group| visit(group.into()));
            }
        };
        let mut unseen = board.empty & neighbours(board.empty);
        while unseen != 0 {
            let (mut part, mut grown) = (0, unseen & unseen.wrapping_neg());
            while grown != part {
                part = grown;
                grown |= neighbours(part) & unseen;
            }
            unseen ^= part;
            visit(Region::Packed(board.with(part)))?;
        }
        Ok(())
    }

    /// The least of the reflections, and of the rotations too if the region `may_turn`.
    pub(crate) fn least_image(self, may_turn: bool) -> Region {
        match self {
            Region::Packed(board) => {
                let least = Bitboard::least_reflection(board.empty & neighbours(board.empty));
                if !may_turn {
                    return Region::Packed(least);
                }
                let turned = Bitboard::least_reflection(transposed(least.empty));
                Region::Packed(if turned.empty < least.empty { turned } else { least })
            }
            Region::Plain(grid) => Region::Plain(Box::new(grid.least_image(may_turn))),
        }
    }

    pub(crate) fn transposed(&self) -> Region {
        match self {
            &Region::Packed(Bitboard { empty, rows, columns }) => {
                Region::Packed(Bitboard { empty: transposed(empty), rows: columns, columns: rows })
            }
            Region::Plain(grid) => grid.transposed().into(),
        }
    }

    pub(crate) fn empty_squares(&self) -> usize {
        match self {
            Region::Packed(board) => board.empty.count_ones() as usize,
            Region::Plain(grid) => grid.find(EMPTY).count(),
        }
    }

    /// If they fit: the empty squares, those with an empty one to their right, and the bits of a row.
    pub(crate) fn as_bits(&self) -> Option<(u128, u128, u32)> {
        match self {
            &Region::Packed(Bitboard { empty, .. }) => {
                let across = empty & (empty & PAST_FIRST_COLUMN) >> 1;
                Some((empty.into(), across.into(), SIDE as u32))
            }
            Region::Plain(grid) => {
                let [empty] = grid.as_bits([EMPTY])?;
                Some((empty, empty & empty >> 1, grid.columns() as u32 + 1))
            }
        }
    }

    /// Whether it lies in one row or one column.
    pub(crate) fn is_strip(&self) -> bool {
        matches!(self, Region::Plain(grid) if grid.rows().min(grid.columns()) == 1)
    }

    /// Whether a half turn keeps it, and moves every domino in it clear of itself.
    pub(crate) fn can_be_mirrored(&self) -> bool {
        let Some((empty @ 1.., across, stride)) = self.as_bits() else { return false };
        // A half turn sends the square s to `ends` − s.
        let ends = empty.trailing_zeros() + empty.ilog2();
        let has_central = |firsts: u128, step: u32| {
            ends >= step
                && (ends - step).is_multiple_of(2)
                && firsts >> ((ends - step) / 2) & 1 == 1
        };
        let turned = |squares: u128, ends: u32| {
            (squares.reverse_bits() >> squares.leading_zeros())
                .unbounded_shl(ends - squares.ilog2())
                == squares
        };
        let dominoes = [(empty, 0), (across, 1), (empty & empty.unbounded_shr(stride), stride)];
        dominoes.into_iter().all(|(firsts, step)| {
            firsts == 0 || turned(firsts, ends - step) && !has_central(firsts, step)
        })
    }

    /// The rows and the columns, if it is a board beyond 8×8 with no hole.
    pub(crate) fn as_large_rectangle(&self) -> Option<[usize; 2]> {
        let Region::Plain(grid) = self else { return None };
        (!grid.squares().contains(&HOLE)).then(|| [grid.rows(), grid.columns()])
    }

    fn grid(&self) -> Grid {
        match self {
            Region::Packed(board) => board.grid(),
            Region::Plain(grid) => Grid::clone(grid),
        }
    }
}

impl fmt::Display for Region {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.grid().fmt(f)
    }
}

impl Position for Region {
    fn draw(&self) -> String {
        self.grid().draw()
    }

    fn diagram(&self) -> Diagram {
        self.grid().diagram()
    }

    fn spilled_bytes(&self) -> usize {
        match self {
            Region::Packed(_) => 0,
            Region::Plain(grid) => size_of::<Grid>() + grid.spilled_bytes(),
        }
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn the_quick_reader_agrees_with_that_of_grids() {
        for length in 0..=8 {
            for symbols in (0..length).map(|_| ".#|x".chars()).multi_cartesian_product() {
                let text = String::from_iter(symbols);
                let plain = Grid::read(&text, &[EMPTY, HOLE]).map(Region::from);
                assert_eq!(Bitboard::read(&text).map(Region::Packed), plain.ok());
            }
        }
    }
}
