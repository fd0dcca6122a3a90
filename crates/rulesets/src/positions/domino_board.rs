//! The empty squares of a board on which dominoes are placed.
//!
//! A board within 8×8 is one word, with a byte for each row, so that reflecting it is reversing
//! bytes or bits. A larger board stays a [`Grid`] until play breaks it into parts that fit.

use std::fmt;

use super::bitsets::{bits, has_bit, set_of};
use super::diagram::Diagram;
use super::grid::{Direction, EMPTY, Grid, HOLE, ROOK, Symmetries};
use super::position::{Position, Visit};
use super::text::Dimensions;
use crate::error::Result;

/// The most rows and columns of a [`Bitboard`].
const SIDE: usize = 8;

/// The squares of a [`Bitboard`] that are not in its first column.
const PAST_FIRST_COLUMN: u64 = 0xFEFE_FEFE_FEFE_FEFE;

/// Which way a domino lies.
#[derive(Clone, Copy)]
pub(crate) enum Orientation {
    Vertical,
    Horizontal,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum DominoBoard {
    Packed(Bitboard),
    Large(Box<Grid>),
}

/// A board within 8×8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Bitboard {
    /// The empty squares. The first row is the lowest byte, and the first column is its lowest bit.
    empty: u64,
    rows: u32,
    columns: u32,
}

/// Where dominoes fit, as sets of squares. A domino is known by its first square in reading order.
pub(crate) struct DominoPlaces {
    pub(crate) empty: u128,
    pub(crate) vertical: u128,
    pub(crate) horizontal: u128,
    /// The distance from a square to the square below it.
    pub(crate) stride: u32,
}

/// The squares of a [`Bitboard`] that are beside any of `squares`.
fn neighbours(squares: u64) -> u64 {
    let to_the_right = squares << 1 & PAST_FIRST_COLUMN;
    let to_the_left = (squares & PAST_FIRST_COLUMN) >> 1;
    to_the_right | to_the_left | squares << SIDE | squares >> SIDE
}

/// The squares of a [`Bitboard`], with rows as columns. Blocks of one square, of four and of sixteen
/// are exchanged across the diagonal.
fn transposed(squares: u64) -> u64 {
    let squares = swap_bits(squares, 0x00AA_00AA_00AA_00AA, 7);
    let squares = swap_bits(squares, 0x0000_CCCC_0000_CCCC, 14);
    swap_bits(squares, 0x0000_0000_F0F0_F0F0, 28)
}

/// Exchanges each bit of `word` in `mask` with the bit `distance` places above it.
fn swap_bits(word: u64, mask: u64, distance: u32) -> u64 {
    let differing = (word ^ word >> distance) & mask;
    word ^ differing ^ differing << distance
}

impl Bitboard {
    /// The board in `text`, if the text is plain rows of `.` and `#` that fit. Such a board is read far
    /// quicker than a [`Grid`], which matters when small boards come by the thousand.
    fn read(text: &str) -> Option<Bitboard> {
        let columns = text.bytes().take_while(|&byte| byte != b'|').count();
        if !(1..=SIDE).contains(&columns) {
            return None;
        }
        let mut rest = text.as_bytes();
        let mut empty = 0;
        let mut is_plain = true;
        for row in 0..SIDE {
            let (squares, after_row) = rest.split_at_checked(columns)?;
            let mut empty_in_row = 0;
            for &symbol in squares.iter().rev() {
                is_plain &= (symbol == EMPTY) | (symbol == HOLE);
                empty_in_row = empty_in_row << 1 | u64::from(symbol == EMPTY);
            }
            empty |= empty_in_row << (SIDE * row);
            if after_row.is_empty() {
                let board = Bitboard { empty, rows: row as u32 + 1, columns: columns as u32 };
                return is_plain.then_some(board);
            }
            rest = after_row.strip_prefix(b"|")?;
        }
        None
    }

    /// A board of the same size with other empty squares.
    fn with_empty(self, empty: u64) -> Bitboard {
        Bitboard { empty, ..self }
    }

    /// The empty squares that some domino can cover.
    fn usable(self) -> u64 {
        self.empty & neighbours(self.empty)
    }

    /// The least reflection of the smallest board around the `empty` squares.
    fn least_reflection(empty: u64) -> Bitboard {
        if empty == 0 {
            return Bitboard { empty, rows: 0, columns: 0 };
        }
        // Folding all the rows onto the first shows which columns are used.
        let used_columns = [32, 16, 8].iter().fold(empty, |word, shift| word | word >> shift) as u8;
        let first_row = empty.trailing_zeros() / 8;
        let first_column = used_columns.trailing_zeros();
        let upright = empty >> (8 * first_row + first_column);
        let rows = upright.ilog2() / 8 + 1;
        let columns = used_columns.ilog2() + 1 - first_column;

        // Each reversal leaves the board at the far end of the word, and a shift brings it back.
        let unused_rows = 64 - 8 * rows;
        let upside_down = upright.swap_bytes() >> unused_rows;
        let half_turned = upright.reverse_bits() >> (unused_rows + 8 - columns);
        let mirrored = half_turned.swap_bytes() >> unused_rows;
        let least = upright.min(upside_down).min(half_turned).min(mirrored);
        Bitboard { empty: least, rows, columns }
    }

    fn grid(self) -> Grid {
        let columns = self.columns as usize;
        let row_starts = (0..self.rows as usize).map(|row| SIDE * row);
        let places = row_starts.flat_map(|start| start..start + columns);
        let symbols = places.map(|place| if has_bit(self.empty, place) { EMPTY } else { HOLE });
        Grid::new(columns, symbols.collect())
    }
}

impl From<Grid> for DominoBoard {
    fn from(grid: Grid) -> DominoBoard {
        if grid.rows().max(grid.columns()) > SIDE {
            return DominoBoard::Large(Box::new(grid));
        }
        let places = grid.placed_symbols(HOLE).map(|square| SIDE * square.row + square.column);
        DominoBoard::Packed(Bitboard {
            empty: set_of(places),
            rows: grid.rows() as u32,
            columns: grid.columns() as u32,
        })
    }
}

impl DominoBoard {
    pub(crate) fn read(text: &str) -> Result<DominoBoard> {
        match Bitboard::read(text) {
            Some(board) => Ok(DominoBoard::Packed(board)),
            None => Grid::read(text, &[EMPTY, HOLE]).map(DominoBoard::from),
        }
    }

    /// Lists what is left by each domino that lies this way.
    pub(crate) fn placements(
        &self,
        orientation: Orientation,
        visit: Visit<DominoBoard>,
    ) -> Result<()> {
        match self {
            DominoBoard::Packed(board) => {
                let (distance, second_squares) = match orientation {
                    Orientation::Vertical => (SIDE, board.empty),
                    Orientation::Horizontal => (1, board.empty & PAST_FIRST_COLUMN),
                };
                let domino = 1 | 1 << distance;
                for first in bits(board.empty & second_squares >> distance) {
                    visit(DominoBoard::Packed(board.with_empty(board.empty ^ domino << first)))?;
                }
            }
            DominoBoard::Large(grid) => {
                let direction = match orientation {
                    Orientation::Vertical => Direction::DOWN,
                    Orientation::Horizontal => Direction::RIGHT,
                };
                for first in grid.find(EMPTY) {
                    if let Some(second) = grid.step(first, direction)
                        && grid[second] == EMPTY
                    {
                        let option = grid.with([(first, HOLE), (second, HOLE)]);
                        visit(DominoBoard::Large(Box::new(option)))?;
                    }
                }
            }
        }
        Ok(())
    }

    /// Lists the connected groups of empty squares.
    pub(crate) fn parts(self, visit: Visit<DominoBoard>) -> Result<()> {
        let board = match self {
            DominoBoard::Packed(board) => board,
            DominoBoard::Large(grid) => {
                return grid.groups(&[EMPTY], ROOK, HOLE, &mut |group| visit(group.into()));
            }
        };
        let mut unseen = board.usable();
        while unseen != 0 {
            let first_square = unseen & unseen.wrapping_neg();
            let mut part = 0;
            let mut grown = first_square;
            while grown != part {
                part = grown;
                grown |= neighbours(part) & unseen;
            }
            unseen ^= part;
            visit(DominoBoard::Packed(board.with_empty(part)))?;
        }
        Ok(())
    }

    /// The one board that stands for all its images under the `symmetries`. A packed board first loses
    /// the squares on which no domino fits, and its empty margins.
    pub(crate) fn least_image(self, symmetries: Symmetries) -> DominoBoard {
        match self {
            DominoBoard::Packed(board) => {
                let least = Bitboard::least_reflection(board.usable());
                if symmetries == Symmetries::Reflections {
                    return DominoBoard::Packed(least);
                }
                let turned = Bitboard::least_reflection(transposed(least.empty));
                DominoBoard::Packed(if turned.empty < least.empty { turned } else { least })
            }
            DominoBoard::Large(grid) => DominoBoard::Large(Box::new(grid.least_image(symmetries))),
        }
    }

    /// The board with its rows as columns.
    pub(crate) fn transposed(&self) -> DominoBoard {
        match self {
            DominoBoard::Packed(board) => DominoBoard::Packed(Bitboard {
                empty: transposed(board.empty),
                rows: board.columns,
                columns: board.rows,
            }),
            DominoBoard::Large(grid) => grid.transposed().into(),
        }
    }

    pub(crate) fn count_empty(&self) -> usize {
        match self {
            DominoBoard::Packed(board) => board.empty.count_ones() as usize,
            DominoBoard::Large(grid) => grid.find(EMPTY).count(),
        }
    }

    /// Where dominoes fit, if the board fits into 128 bits.
    #[inline]
    pub(crate) fn places(&self) -> Option<DominoPlaces> {
        match self {
            &DominoBoard::Packed(Bitboard { empty, .. }) => Some(DominoPlaces {
                empty: empty.into(),
                vertical: (empty & empty >> SIDE).into(),
                horizontal: (empty & (empty & PAST_FIRST_COLUMN) >> 1).into(),
                stride: SIDE as u32,
            }),
            DominoBoard::Large(grid) => DominoPlaces::on_grid(grid),
        }
    }

    /// Whether the board is one row or one column of more than eight squares.
    pub(crate) fn is_long_line(&self) -> bool {
        matches!(self, DominoBoard::Large(grid) if grid.is_line())
    }

    /// The size of the board, if it is beyond 8×8 and has no hole.
    pub(crate) fn as_large_rectangle(&self) -> Option<Dimensions> {
        match self {
            DominoBoard::Large(grid) if !grid.squares().contains(&HOLE) => {
                Some(Dimensions { rows: grid.rows(), columns: grid.columns() })
            }
            _ => None,
        }
    }

    fn grid(&self) -> Grid {
        match self {
            DominoBoard::Packed(board) => board.grid(),
            DominoBoard::Large(grid) => Grid::clone(grid),
        }
    }
}

impl DominoPlaces {
    /// [`DominoBoard::places`] for a large board. Such boards are rare in a search, and with this kept
    /// apart the common case is inlined.
    #[cold]
    fn on_grid(grid: &Grid) -> Option<DominoPlaces> {
        let [empty] = grid.as_bits([EMPTY])?;
        let stride = grid.stride().bits;
        let vertical = empty & empty.unbounded_shr(stride);
        Some(DominoPlaces { empty, vertical, horizontal: empty & empty >> 1, stride })
    }

    /// Whether a half turn keeps the board, and moves every domino on it clear of itself.
    pub(crate) fn can_be_mirrored(&self) -> bool {
        self.empty != 0
            && self.half_turn_pairs_off(self.empty, 0)
            && self.half_turn_pairs_off(self.horizontal, 1)
            && self.half_turn_pairs_off(self.vertical, self.stride)
    }

    /// Whether a half turn sends each of some pieces to another of them. The pieces start on the squares
    /// `firsts`, and end `length` bits later.
    fn half_turn_pairs_off(&self, firsts: u128, length: u32) -> bool {
        if firsts == 0 {
            return true;
        }
        // The turn exchanges the first empty square and the last. So it sends the piece that starts on s
        // to the piece that starts on `pair_sum` − s.
        let pair_sum = self.empty.trailing_zeros() + self.empty.ilog2() - length;
        let reversed = firsts.reverse_bits() >> firsts.leading_zeros();
        let turned = reversed.unbounded_shl(pair_sum - firsts.ilog2());
        let has_central_piece = pair_sum.is_multiple_of(2) && firsts >> (pair_sum / 2) & 1 == 1;
        turned == firsts && !has_central_piece
    }
}

impl fmt::Display for DominoBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.grid().fmt(f)
    }
}

impl Position for DominoBoard {
    fn draw(&self) -> String {
        self.grid().draw()
    }

    fn diagram(&self) -> Diagram {
        self.grid().diagram()
    }

    fn spilled_bytes(&self) -> usize {
        match self {
            DominoBoard::Packed(_) => 0,
            DominoBoard::Large(grid) => size_of::<Grid>() + grid.spilled_bytes(),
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
                let plain = Grid::read(&text, &[EMPTY, HOLE]).map(DominoBoard::from);
                assert_eq!(Bitboard::read(&text).map(DominoBoard::Packed), plain.ok());
            }
        }
    }
}
