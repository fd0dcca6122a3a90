//! Rectangular boards, one byte to a square.
//!
//! `grid_reading.rs` reads them, and `grid_groups.rs` splits them into connected groups.

use std::fmt;
use std::ops::Index;

use itertools::Itertools;
use smallvec::{SmallVec, smallvec};
use value_core::Player;

use super::bitsets::{self, Stride};
use super::diagram::{Diagram, Square};
use super::position::Position;
use super::spilled_bytes;

pub(crate) const EMPTY: u8 = b'.';
pub(crate) const HOLE: u8 = b'#';

/// Left's piece, then Right's.
pub(crate) const PIECES: [u8; 2] = *b"xo";

/// The small letters of Left's pieces in all rulesets, then the letters of Right's.
pub(super) const PIECE_LETTERS: [&[u8]; 2] = [b"xtb", b"ofr"];

/// The way from a square to one of its neighbours.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Direction {
    pub(crate) down: isize,
    pub(crate) right: isize,
}

impl Direction {
    pub(crate) const UP: Direction = Direction { down: -1, right: 0 };
    pub(crate) const LEFT: Direction = Direction { down: 0, right: -1 };
    pub(crate) const RIGHT: Direction = Direction { down: 0, right: 1 };
    pub(crate) const DOWN: Direction = Direction { down: 1, right: 0 };

    /// The way that a player's pieces go along a row: Left's to the right, and Right's to the left.
    pub(crate) fn forward(side: Player) -> Direction {
        match side {
            Player::Left => Direction::RIGHT,
            Player::Right => Direction::LEFT,
        }
    }
}

/// The directions in which a rook moves, in reading order.
pub(crate) const ROOK: &[Direction] =
    &[Direction::UP, Direction::LEFT, Direction::RIGHT, Direction::DOWN];

/// The directions in which a queen moves, in reading order.
pub(crate) const QUEEN: &[Direction] = &[
    Direction { down: -1, right: -1 },
    Direction::UP,
    Direction { down: -1, right: 1 },
    Direction::LEFT,
    Direction::RIGHT,
    Direction { down: 1, right: -1 },
    Direction::DOWN,
    Direction { down: 1, right: 1 },
];

/// The ways to move a board that leave its game tree alone.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Symmetries {
    /// It may be mirrored left to right and top to bottom.
    Reflections,
    /// It may be given a quarter turn too.
    ReflectionsAndTurns,
}

/// A symbol, and where it stands.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct PlacedSymbol {
    pub(crate) row: usize,
    pub(crate) column: usize,
    pub(crate) symbol: u8,
}

pub(crate) type Squares = SmallVec<[u8; 32]>;

/// A board, typed as its rows joined by `|`. A square is known by its place in reading order.
#[derive(Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Grid {
    rows: u32,
    columns: u32,
    squares: Squares,
}

impl Clone for Grid {
    fn clone(&self) -> Grid {
        // The derived clone would copy the squares one by one.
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
    /// The board with these squares in reading order. All boards without squares are equal.
    pub(crate) fn new(columns: usize, squares: Squares) -> Grid {
        if squares.is_empty() {
            return Grid::default();
        }
        Grid { rows: (squares.len() / columns) as u32, columns: columns as u32, squares }
    }

    /// A board of one row.
    pub(crate) fn strip(squares: &[u8]) -> Grid {
        Grid::new(squares.len(), Squares::from_slice(squares))
    }

    /// The smallest board that has these symbols, up to a shift. Its other squares are `blank`.
    pub(crate) fn around(symbols: impl Iterator<Item = PlacedSymbol> + Clone, blank: u8) -> Grid {
        let Some(first) = symbols.clone().next() else { return Grid::default() };
        let mut top = first.row;
        let mut bottom = first.row;
        let mut left = first.column;
        let mut right = first.column;
        for placed in symbols.clone() {
            top = top.min(placed.row);
            bottom = bottom.max(placed.row);
            left = left.min(placed.column);
            right = right.max(placed.column);
        }
        let columns = right + 1 - left;
        let mut squares = smallvec![blank; (bottom + 1 - top) * columns];
        for placed in symbols {
            squares[(placed.row - top) * columns + placed.column - left] = placed.symbol;
        }
        Grid::new(columns, squares)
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

    /// Whether the board is one row or one column.
    pub(crate) fn is_line(&self) -> bool {
        self.rows.min(self.columns) == 1
    }

    /// The squares that hold `symbol`.
    pub(crate) fn find(&self, symbol: u8) -> impl Iterator<Item = usize> {
        self.squares.iter().positions(move |&held| held == symbol)
    }

    /// The symbol on a square, with its row and column.
    pub(crate) fn placed_symbol(&self, square: usize) -> PlacedSymbol {
        let columns = self.columns();
        PlacedSymbol { row: square / columns, column: square % columns, symbol: self[square] }
    }

    /// All the symbols other than `blank`, with their rows and columns.
    pub(crate) fn placed_symbols(&self, blank: u8) -> impl Iterator<Item = PlacedSymbol> + Clone {
        let places = (0..self.rows()).cartesian_product(0..self.columns());
        places
            .zip(&self.squares)
            .map(|((row, column), &symbol)| PlacedSymbol { row, column, symbol })
            .filter(move |placed| placed.symbol != blank)
    }

    /// For each of `symbols`, its squares as [bits](bitsets), if the board fits into a word.
    pub(crate) fn as_bits<const N: usize>(&self, symbols: [u8; N]) -> Option<[u128; N]> {
        self.fits_bits().then(|| symbols.map(|symbol| self.bits_of(symbol)))
    }

    pub(super) fn fits_bits(&self) -> bool {
        self.rows * self.stride().bits <= u128::BITS
    }

    /// The distance between two rows when the squares are held as bits.
    pub(crate) fn stride(&self) -> Stride {
        Stride { bits: self.columns + 1 }
    }

    /// The squares that hold `symbol`, on a board that fits into a word.
    pub(super) fn bits_of(&self, symbol: u8) -> u128 {
        let places = bitsets::places_of(&self.squares, symbol);
        let first_row = (1 << self.columns) - 1;
        let mut set = 0;
        for row in 0..self.rows {
            // Each row moves up by one bit for every clear bit before it.
            set |= (places & first_row << (row * self.columns)) << row;
        }
        set
    }

    /// The next square in a direction, unless the board ends first.
    pub(crate) fn step(&self, square: usize, direction: Direction) -> Option<usize> {
        let columns = self.columns as isize;
        let next_column = (square as u32 % self.columns) as isize + direction.right;
        let next = square.checked_add_signed(direction.down * columns + direction.right)?;
        let is_on_board = (0..columns).contains(&next_column) && next < self.squares.len();
        is_on_board.then_some(next)
    }

    /// The squares next to `square` in the `directions`.
    pub(crate) fn neighbours(
        &self,
        square: usize,
        directions: &[Direction],
    ) -> impl Iterator<Item = usize> {
        directions.iter().filter_map(move |&direction| self.step(square, direction))
    }

    /// The unbroken run of empty squares that follows `from` in a direction.
    pub(crate) fn free_run(
        &self,
        from: usize,
        direction: Direction,
    ) -> impl Iterator<Item = usize> {
        let first = self.step(from, direction);
        let onward = std::iter::successors(first, move |&square| self.step(square, direction));
        onward.take_while(|&square| self[square] == EMPTY)
    }

    /// The board with some squares changed, in order. A change is a square and its new symbol.
    pub(crate) fn with(&self, changes: impl IntoIterator<Item = (usize, u8)>) -> Grid {
        let mut grid = self.clone();
        for (square, symbol) in changes {
            grid.squares[square] = symbol;
        }
        grid
    }

    /// The board with Left's [`PIECES`] and Right's exchanged.
    pub(crate) fn recoloured(&self) -> Grid {
        let [left, right] = PIECES;
        let mut grid = self.clone();
        for symbol in &mut grid.squares {
            if *symbol == left {
                *symbol = right;
            } else if *symbol == right {
                *symbol = left;
            }
        }
        grid
    }

    /// The board with its rows as columns.
    pub(crate) fn transposed(&self) -> Grid {
        let by_columns = (0..self.columns())
            .flat_map(|column| self.squares[column..].iter().step_by(self.columns()));
        Grid::new(self.rows(), by_columns.copied().collect())
    }

    /// The least of the board's images under the `symmetries`. A board with fewer rows is less.
    pub(crate) fn least_image(self, symmetries: Symmetries) -> Grid {
        if symmetries == Symmetries::Reflections || self.rows < self.columns {
            return self.least_reflection();
        }
        let turned = self.transposed().least_reflection();
        if self.rows > self.columns { turned } else { turned.min(self.least_reflection()) }
    }

    /// Whether the board is the least of its images under the `symmetries`.
    pub(crate) fn is_least_image(&self, symmetries: Symmetries) -> bool {
        self.clone().least_image(symmetries) == *self
    }

    fn least_reflection(mut self) -> Grid {
        let mut image = self.clone();
        // A half turn.
        image.squares.reverse();
        self.keep_lesser(&image);
        // Mirroring each row of that leaves the board upside down.
        for row in image.squares.chunks_exact_mut(self.columns().max(1)) {
            row.reverse();
        }
        self.keep_lesser(&image);
        // Another half turn leaves it mirrored left to right.
        image.squares.reverse();
        self.keep_lesser(&image);
        self
    }

    /// Becomes `image`, which has the same rows and columns, if that is less.
    fn keep_lesser(&mut self, image: &Grid) {
        if image.squares < self.squares {
            self.squares.copy_from_slice(&image.squares);
        }
    }

    fn each_row(&self) -> impl Iterator<Item = &[u8]> {
        self.squares.chunks(self.columns().max(1))
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.squares.is_empty() {
            return f.write_str("[]");
        }
        write!(f, "{}", self.each_row().map(String::from_utf8_lossy).format("|"))
    }
}

/// A square of a diagram that holds `symbol`.
fn diagram_square(symbol: u8) -> Square {
    match symbol.to_ascii_lowercase() {
        HOLE => Square::Hole,
        EMPTY => Square::Empty,
        letter => {
            let owner =
                Player::BOTH.into_iter().find(|&side| PIECE_LETTERS[side].contains(&letter));
            Square::Piece(symbol.into(), owner)
        }
    }
}

impl Position for Grid {
    fn draw(&self) -> String {
        self.each_row().map(|row| row.iter().copied().map(char::from).join(" ")).join("\n")
    }

    fn diagram(&self) -> Diagram {
        let rows = self.each_row().map(|row| row.iter().copied().map(diagram_square).collect());
        Diagram::Board(rows.collect())
    }

    fn spilled_bytes(&self) -> usize {
        spilled_bytes(&self.squares)
    }
}
