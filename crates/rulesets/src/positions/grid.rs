//! Rectangular boards, one byte to a square.

use std::fmt;
use std::ops::Index;

use itertools::Itertools;
use smallvec::{SmallVec, smallvec};
use value_core::Player;

use super::squares::{self, Stride};
use super::{spilled_bytes, unbracketed};
use crate::error::{Result, at_most, invalid, quoted};
use crate::limits;
use crate::positions::diagram::{Diagram, Square};
use crate::positions::position::{Position, Visit};

pub(crate) const EMPTY: u8 = b'.';
pub(crate) const HOLE: u8 = b'#';
/// Left's piece, then Right's.
pub(crate) const PIECES: [u8; 2] = *b"xo";

/// The small letters of Left's pieces in all rulesets, then of Right's.
const LETTERS: [&[u8]; 2] = [b"xtb", b"ofr"];

fn owner(letter: u8) -> Option<Player> {
    Player::BOTH.into_iter().find(|&side| LETTERS[side].contains(&letter))
}

/// The symbol that `L` or `R` stands for: that player's piece, in the same letter case if the game
/// has both, or a covered square if it has no pieces.
fn symbol_of_side(letter: u8, symbols: &[u8]) -> Option<u8> {
    let side = b"lr".iter().position(|&initial| initial == letter.to_ascii_lowercase())?;
    let piece =
        LETTERS[side].iter().chain(&[HOLE]).copied().find(|piece| symbols.contains(piece))?;
    let capital = piece.to_ascii_uppercase();
    Some(if letter.is_ascii_uppercase() && symbols.contains(&capital) { capital } else { piece })
}

/// Rows down and columns to the right.
pub(crate) type Direction = (isize, isize);
pub(crate) const ROOK: &[Direction] = &[(-1, 0), (0, -1), (0, 1), (1, 0)];
pub(crate) const QUEEN: &[Direction] =
    &[(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

pub(crate) type Squares = SmallVec<[u8; 32]>;

/// Typed as its rows joined by `|`. A square is known by its place in reading order.
#[derive(Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Grid {
    rows: u32,
    columns: u32,
    squares: Squares,
}

impl Clone for Grid {
    fn clone(&self) -> Grid {
        Grid { squares: Squares::from_slice(&self.squares), ..*self }
    }
}

impl Index<usize> for Grid {
    type Output = u8;

    fn index(&self, square: usize) -> &u8 {
        &self.squares[square]
    }
}

impl Grid {
    pub(crate) fn new(columns: usize, squares: Squares) -> Grid {
        match squares.len() {
            0 => Grid::default(),
            area => Grid { rows: (area / columns) as u32, columns: columns as u32, squares },
        }
    }

    pub(crate) fn strip(squares: &[u8]) -> Grid {
        Grid::new(squares.len(), Squares::from_slice(squares))
    }

    /// Reads a board of `symbols`, or `RxC` for an empty one. Capitals stand for small letters
    /// unless they are symbols themselves, and `L` and `R` for the players' pieces.
    pub(crate) fn read(text: &str, symbols: &[u8]) -> Result<Grid> {
        let text = unbracketed(text)?;
        if let Some([rows, columns]) = dimensions(text).filter(|_| symbols.contains(&EMPTY)) {
            at_most(rows.saturating_mul(columns), limits::SQUARES, "squares")?;
            return Ok(Grid::new(columns, smallvec![EMPTY; rows * columns]));
        }
        let (mut squares, mut columns, mut row) = (Squares::new(), None, 1);
        let mut row_start = 0;
        for symbol in text.chars().chain((!text.is_empty()).then_some('|')) {
            let length = squares.len() - row_start;
            let byte = if "□▢◻☐·_".contains(symbol) {
                EMPTY
            } else {
                u8::try_from(symbol).unwrap_or(0)
            };
            if let Some(byte) = [byte, byte.to_ascii_lowercase()]
                .into_iter()
                .find(|b| symbols.iter().any(|s| s == b))
                .or_else(|| symbol_of_side(byte, symbols))
            {
                squares.push(byte);
            } else if symbol == '|' || symbol == '\n' {
                let first = *columns.get_or_insert(length);
                if length == 0 {
                    return Err(invalid!("row {row} has no squares"));
                } else if length != first {
                    return Err(invalid!(
                        "the board is ragged: row {row} has {length} squares but row 1 has {first}"
                    ));
                }
                (row, row_start) = (row + 1, squares.len());
            } else if symbol != '\r' {
                return Err(invalid!(
                    "{} in row {row}, column {} is not one of {}",
                    quoted(&symbol.to_string()),
                    length + 1,
                    symbols.iter().map(|&symbol| char::from(symbol)).join(" ")
                ));
            }
        }
        at_most(squares.len(), limits::SQUARES, "squares")?;
        Ok(Grid::new(columns.unwrap_or(0), squares))
    }

    /// The same for a game that needs pieces on its board. `RxC` has the players' [`PIECES`] in turn.
    pub(crate) fn read_chequered(text: &str, symbols: &[u8]) -> Result<Grid> {
        let grid = Grid::read(text, symbols)?;
        if dimensions(unbracketed(text)?).is_none() {
            return Ok(grid);
        }
        let piece = |square: usize| PIECES[(square / grid.columns() + square % grid.columns()) % 2];
        Ok(grid.with((0..grid.squares.len()).map(|square| (square, piece(square)))))
    }

    /// The same for a game that needs pieces and has no one way to set them up.
    pub(crate) fn read_set_up(text: &str, symbols: &[u8]) -> Result<Grid> {
        if dimensions(unbracketed(text)?).is_some() {
            let symbols = symbols.iter().map(|&symbol| char::from(symbol)).join(" ");
            return Err(invalid!(
                "{} is a size, and nobody can move without pieces: type the squares, of {symbols}",
                quoted(text.trim())
            ));
        }
        Grid::read(text, symbols)
    }

    pub(crate) fn read_strip(text: &str, symbols: &[u8]) -> Result<Grid> {
        let grid = Grid::read_set_up(text, symbols)?;
        if grid.rows > 1 {
            return Err(invalid!("a position is one row, not {}", grid.rows));
        }
        Ok(grid)
    }

    pub(crate) fn rows(&self) -> usize {
        self.rows as usize
    }

    pub(crate) fn columns(&self) -> usize {
        self.columns as usize
    }

    pub(crate) fn squares(&self) -> &[u8] {
        &self.squares
    }

    /// The squares that hold `symbol`.
    pub(crate) fn find(&self, symbol: u8) -> impl Iterator<Item = usize> {
        self.squares.iter().positions(move |&held| held == symbol)
    }

    /// For each of `symbols` its squares as bits, if they fit. Each row is followed by a clear bit.
    pub(crate) fn as_bits<const N: usize>(&self, symbols: [u8; N]) -> Option<[u128; N]> {
        self.fits_bits().then(|| symbols.map(|symbol| self.bits_of(symbol)))
    }

    fn fits_bits(&self) -> bool {
        self.rows * self.stride().0 <= u128::BITS
    }

    pub(crate) fn stride(&self) -> Stride {
        Stride(self.columns + 1)
    }

    fn bits_of(&self, symbol: u8) -> u128 {
        let (places, row) = (squares::places_of(&self.squares, symbol), (1 << self.columns) - 1);
        (0..self.rows).fold(0, |set, at| set | (places & row << (at * self.columns)) << at)
    }

    /// The smallest board that has the squares `group` of this one, filled up with `blank`.
    fn cut_out(&self, group: u128, blank: u8) -> Grid {
        let (stride, columns) = (self.stride().0, self.columns());
        let rows = group.trailing_zeros() / stride..group.ilog2() / stride + 1;
        let of_row = |row: u32| group >> (row * stride) & ((1 << columns) - 1);
        let used = rows.clone().fold(0, |used, row| used | of_row(row));
        let (left, right) = (used.trailing_zeros() as usize, used.ilog2() as usize + 1);
        let mut squares: Squares = smallvec![blank; rows.len() * (right - left)];
        for (row, to) in rows.zip(squares.chunks_exact_mut(right - left)) {
            let (mut held, from) =
                (of_row(row) >> left, &self.squares[row as usize * columns + left..]);
            for (to, &symbol) in to.iter_mut().zip(from) {
                *to = if held & 1 == 1 { symbol } else { blank };
                held >>= 1;
            }
        }
        Grid::new(right - left, squares)
    }

    /// The board with Left's [`PIECES`] and Right's exchanged.
    pub(crate) fn recoloured(&self) -> Grid {
        let swap =
            |side: Player| self.find(PIECES[side]).map(move |at| (at, PIECES[side.opponent()]));
        self.with(Player::BOTH.into_iter().flat_map(swap))
    }

    pub(crate) fn transposed(&self) -> Grid {
        let down = |column| self.squares[column..].iter().step_by(self.columns()).copied();
        Grid::new(self.rows(), (0..self.columns()).flat_map(down).collect())
    }

    /// The next square in a direction, unless the board ends first.
    pub(crate) fn step(&self, square: usize, (down, right): Direction) -> Option<usize> {
        let column = (square as u32 % self.columns) as isize + right;
        let next = square.checked_add_signed(down * self.columns as isize + right)?;
        ((0..self.columns as isize).contains(&column) && next < self.squares.len()).then_some(next)
    }

    /// The unbroken run of empty squares in a direction.
    pub(crate) fn free_run(
        &self,
        from: usize,
        direction: Direction,
    ) -> impl Iterator<Item = usize> {
        std::iter::successors(self.step(from, direction), move |&at| self.step(at, direction))
            .take_while(|&square| self[square] == EMPTY)
    }

    /// The board with some squares changed, in order.
    pub(crate) fn with(&self, changes: impl IntoIterator<Item = (usize, u8)>) -> Grid {
        let mut grid = self.clone();
        for (square, symbol) in changes {
            grid.squares[square] = symbol;
        }
        grid
    }

    /// Lists the connected groups of squares that hold one of `symbols`, each on the smallest board
    /// that takes it, filled up with `blank`.
    pub(crate) fn groups(
        &self,
        symbols: &[u8],
        directions: &[Direction],
        blank: u8,
        visit: Visit<Grid>,
    ) -> Result<()> {
        if directions != ROOK || !self.fits_bits() {
            return self.groups_linked_by(|_, _| true, symbols, directions, blank, visit);
        }
        let held = symbols.iter().fold(0, |held, &symbol| held | self.bits_of(symbol));
        self.list(&mut self.stride().groups(held), blank, visit)
    }

    /// Lists each of the `groups` of squares on a board of its own.
    pub(crate) fn list(
        &self,
        groups: &mut dyn Iterator<Item = u128>,
        blank: u8,
        visit: Visit<Grid>,
    ) -> Result<()> {
        for group in groups {
            visit(self.cut_out(group, blank))?;
        }
        Ok(())
    }

    /// [`Grid::groups`] square by square, where neighbours are connected only if their symbols are `linked`.
    pub(crate) fn groups_linked_by(
        &self,
        linked: impl Fn(u8, u8) -> bool,
        symbols: &[u8],
        directions: &[Direction],
        blank: u8,
        visit: Visit<Grid>,
    ) -> Result<()> {
        let mut unseen: SmallVec<[bool; 64]> =
            self.squares.iter().map(|held| symbols.iter().any(|symbol| symbol == held)).collect();
        for first in 0..unseen.len() {
            if !std::mem::take(&mut unseen[first]) {
                continue;
            }
            let mut group: SmallVec<[usize; 32]> = smallvec![first];
            let mut next = 0;
            while let Some(&square) = group.get(next) {
                next += 1;
                let neighbours = directions.iter().filter_map(|&way| self.step(square, way));
                group.extend(neighbours.filter(|&other| {
                    linked(self[square], self[other]) && std::mem::take(&mut unseen[other])
                }));
            }
            let place = |square: usize| (square / self.columns(), square % self.columns());
            visit(Grid::around(group.iter().map(|&square| (place(square), self[square])), blank))?;
        }
        Ok(())
    }

    /// The smallest board that has these symbols at these rows and columns, up to a shift.
    pub(crate) fn around(
        held: impl Iterator<Item = ((usize, usize), u8)> + Clone,
        blank: u8,
    ) -> Grid {
        let (mut top, mut left, mut bottom, mut right) = (usize::MAX, usize::MAX, 0, 0);
        for ((row, column), _) in held.clone() {
            (top, bottom) = (top.min(row), bottom.max(row + 1));
            (left, right) = (left.min(column), right.max(column + 1));
        }
        let columns = right.saturating_sub(left);
        let mut squares = smallvec![blank; bottom.saturating_sub(top) * columns];
        for ((row, column), symbol) in held {
            squares[(row - top) * columns + column - left] = symbol;
        }
        Grid::new(columns, squares)
    }

    /// The rows, columns and symbols of the squares that are not `blank`.
    pub(crate) fn held(&self, blank: u8) -> impl Iterator<Item = ((usize, usize), u8)> + Clone {
        let places = (0..self.rows()).cartesian_product(0..self.columns());
        places.zip(self.squares.iter().copied()).filter(move |&(_, symbol)| symbol != blank)
    }

    /// The least of the board's reflections, and of its rotations too if it `may_turn`.
    pub(crate) fn least_image(self, may_turn: bool) -> Grid {
        let (rows, columns) = (self.rows(), self.columns());
        let turned = (may_turn && rows >= columns).then(|| self.transposed().least_reflection());
        match turned {
            Some(turned) if rows > columns => turned,
            Some(turned) => turned.min(self.least_reflection()),
            None => self.least_reflection(),
        }
    }

    fn least_reflection(mut self) -> Grid {
        let columns = self.columns().max(1);
        let mut image = self.clone();
        for mirrors_rows in [false, true, false] {
            if mirrors_rows {
                image.squares.chunks_exact_mut(columns).for_each(<[u8]>::reverse);
            } else {
                image.squares.reverse();
            }
            if image.squares < self.squares {
                self.squares.copy_from_slice(&image.squares);
            }
        }
        self
    }
}

/// The two numbers of `3x4`.
pub(crate) fn dimensions(text: &str) -> Option<[usize; 2]> {
    if !text.starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    let (rows, columns) = text.split_once(['x', 'X', '×'])?;
    Some([rows.parse().ok()?, columns.parse().ok()?])
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.squares.is_empty() {
            return f.write_str("[]");
        }
        write!(
            f,
            "{}",
            self.squares.chunks(self.columns()).map(String::from_utf8_lossy).format("|")
        )
    }
}

impl Position for Grid {
    fn draw(&self) -> String {
        let row = |row: &[u8]| row.iter().map(|&symbol| char::from(symbol)).join(" ");
        self.squares.chunks(self.columns().max(1)).map(row).join("\n")
    }

    fn diagram(&self) -> Diagram {
        let square = |&symbol: &u8| match symbol.to_ascii_lowercase() {
            HOLE => Square::Hole,
            EMPTY => Square::Empty,
            letter => Square::Piece(symbol.into(), owner(letter)),
        };
        let rows = self.squares.chunks(self.columns().max(1));
        Diagram::Board(rows.map(|row| row.iter().map(square).collect()).collect())
    }

    fn spilled_bytes(&self) -> usize {
        spilled_bytes(&self.squares)
    }
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};

    use super::*;

    #[test]
    fn groups_found_as_bits_are_those_found_square_by_square() {
        let mut random = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(1);
        for (rows, columns) in [(1, 127), (64, 1), (8, 15), (3, 7), (2, 63), (1, 1)].repeat(50) {
            let board = Grid::new(
                columns,
                (0..rows * columns).map(|_| b".#xo"[random.random_range(0..4)]).collect(),
            );
            let listed = |list: &dyn Fn(Visit<Grid>) -> Result<()>| {
                let mut all = Vec::new();
                list(&mut |group| {
                    all.push(group);
                    Ok(())
                })
                .unwrap();
                all
            };
            assert_eq!(
                listed(&|visit| board.groups(b".xo", ROOK, HOLE, visit)),
                listed(&|visit| board.groups_linked_by(|_, _| true, b".xo", ROOK, HOLE, visit))
            );
        }
    }
}
