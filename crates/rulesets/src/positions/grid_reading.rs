//! Reading a [`Grid`] from text.

use itertools::Itertools;
use smallvec::smallvec;
use value_core::Player;

use super::grid::{EMPTY, Grid, HOLE, PIECE_LETTERS, PIECES, Squares};
use super::text::{Dimensions, unbracketed};
use crate::error::{Result, at_most, invalid, quoted};
use crate::limits;

/// The other ways in which papers print an empty square.
const EMPTY_SIGNS: &str = "□▢◻☐·_";

impl Grid {
    /// Reads a board of `symbols`, or a size such as `3x4` for an empty board. A capital stands for its
    /// small letter unless it is a symbol itself, and `L` and `R` stand for the players' pieces.
    pub(crate) fn read(text: &str, symbols: &[u8]) -> Result<Grid> {
        if symbols.contains(&EMPTY)
            && let Some(size) = Dimensions::read(text)
        {
            at_most(size.area(), limits::SQUARES, "squares")?;
            return Ok(Grid::new(size.columns, smallvec![EMPTY; size.area()]));
        }
        let text = unbracketed(text)?;
        if text.is_empty() {
            return Ok(Grid::default());
        }

        let mut squares = Squares::new();
        let mut columns = 0;
        for (row, typed_row) in (1..).zip(text.split(['|', '\n'])) {
            let length = read_row(typed_row, row, symbols, &mut squares)?;
            if row == 1 {
                columns = length;
            } else if length != columns {
                return Err(invalid!(
                    "the board is ragged: row {row} has {length} squares but row 1 has {columns}"
                ));
            }
        }
        at_most(squares.len(), limits::SQUARES, "squares")?;
        Ok(Grid::new(columns, squares))
    }

    /// [`Grid::read`] for a game that starts with the players' [`PIECES`] on alternate squares. A size
    /// stands for that start.
    pub(crate) fn read_chequered(text: &str, symbols: &[u8]) -> Result<Grid> {
        let grid = Grid::read(text, symbols)?;
        if Dimensions::read(text).is_none() {
            return Ok(grid);
        }
        let pieces = (0..grid.squares().len()).map(|square| {
            let placed = grid.placed_symbol(square);
            (square, PIECES[(placed.row + placed.column) % 2])
        });
        Ok(grid.with(pieces))
    }

    /// [`Grid::read`] for a game that needs pieces and has no usual start. A size is refused.
    pub(crate) fn read_with_pieces(text: &str, symbols: &[u8]) -> Result<Grid> {
        if Dimensions::read(text).is_some() {
            return Err(invalid!(
                "{} is a size, and nobody can move without pieces: type the squares, of {}",
                quoted(text.trim()),
                listed(symbols)
            ));
        }
        Grid::read(text, symbols)
    }

    /// [`Grid::read_with_pieces`] for a game that is played in one row.
    pub(crate) fn read_strip(text: &str, symbols: &[u8]) -> Result<Grid> {
        let grid = Grid::read_with_pieces(text, symbols)?;
        if grid.rows() > 1 {
            return Err(invalid!("a position is one row, not {}", grid.rows()));
        }
        Ok(grid)
    }
}

/// Adds the squares of the row with the number `row` to `squares`, and says how many there are.
fn read_row(text: &str, row: usize, symbols: &[u8], squares: &mut Squares) -> Result<usize> {
    let mut length = 0;
    for typed in text.chars().filter(|&typed| typed != '\r') {
        length += 1;
        let Some(symbol) = symbol_for(typed, symbols) else {
            return Err(invalid!(
                "{} in row {row}, column {length} is not one of {}",
                quoted(&typed.to_string()),
                listed(symbols)
            ));
        };
        squares.push(symbol);
    }
    if length == 0 {
        return Err(invalid!("row {row} has no squares"));
    }
    Ok(length)
}

/// The one of a game's `symbols` that a typed character stands for.
fn symbol_for(typed: char, symbols: &[u8]) -> Option<u8> {
    let byte = if EMPTY_SIGNS.contains(typed) { EMPTY } else { u8::try_from(typed).ok()? };
    let small = byte.to_ascii_lowercase();
    if symbols.contains(&byte) {
        return Some(byte);
    }
    if symbols.contains(&small) {
        return Some(small);
    }
    let side = match small {
        b'l' => Player::Left,
        b'r' => Player::Right,
        _ => return None,
    };
    // In a game without pieces, such as Domineering, a player's square is simply covered.
    let mut candidates = PIECE_LETTERS[side].iter().copied().chain([HOLE]);
    let piece = candidates.find(|piece| symbols.contains(piece))?;
    // Where a game has pieces in both letter cases, as Ski-Jumps does, the case is kept.
    let capital = piece.to_ascii_uppercase();
    if byte.is_ascii_uppercase() && symbols.contains(&capital) {
        Some(capital)
    } else {
        Some(piece)
    }
}

/// The symbols of a game, for a message.
fn listed(symbols: &[u8]) -> String {
    symbols.iter().copied().map(char::from).join(" ")
}
