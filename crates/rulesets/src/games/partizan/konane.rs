//! Kōnane. A stone may stop after any of its jumps, and need not stand on its own colour of square.

use value_core::Player;

use crate::error::Result;
use crate::games::entry::{Entry, Kind};
use crate::positions::grid::{Direction, EMPTY, Grid, PIECES, ROOK, Symmetries};
use crate::positions::grid_classes::rectangles;
use crate::positions::position::{Listing, Visit};
use crate::positions::text::Dimensions;
use crate::ruleset::Ruleset;

pub(crate) const ENTRY: Entry = Entry {
    name: "konane",
    parameters: "",
    kind: Kind::Partizan,
    example: "xo.o.",
    rule: "jump one or more enemy stones in a straight line, removing them",
    population: "rectangles of n squares without holes",
    usual_size: 10,
    largest_size: 14,
    build: |setup, _| setup.partizan(Konane),
};

struct Konane;

/// Lists the moves of the stone on `start` in one direction: one jump, two jumps, and so on.
fn jumps(
    board: &Grid,
    side: Player,
    start: usize,
    direction: Direction,
    visit: Visit<Grid>,
) -> Result<()> {
    let mut from = start;
    // Most stones cannot jump, so the board is not copied until one does.
    let mut after_jumps: Option<Grid> = None;
    while let Some(over) = board.step(from, direction)
        && board[over] == PIECES[side.opponent()]
        && let Some(to) = board.step(over, direction)
        && board[to] == EMPTY
    {
        let before = after_jumps.as_ref().unwrap_or(board);
        let option = before.with([(from, EMPTY), (over, EMPTY), (to, PIECES[side])]);
        visit(option.clone())?;
        after_jumps = Some(option);
        from = to;
    }
    Ok(())
}

impl Ruleset for Konane {
    type Position = Grid;

    /// A full board has no move, so a game opens by taking two neighbours from the middle.
    fn read(&self, text: &str) -> Result<Grid> {
        let board = Grid::read_chequered(text, b".#xo")?;
        if Dimensions::read(text).is_none() || board.squares().len() < 2 {
            return Ok(board);
        }
        let middle = (board.rows() - 1) / 2 * board.columns() + (board.columns() - 1) / 2;
        Ok(board.with([(middle, EMPTY), (middle + 1, EMPTY)]))
    }

    fn options(&self, board: &Grid, side: Player, visit: Visit<Grid>) -> Result<()> {
        for start in board.find(PIECES[side]) {
            for &direction in ROOK {
                jumps(board, side, start, direction, visit)?;
            }
        }
        Ok(())
    }

    fn positions(&self, size: usize) -> Listing<'_, Grid> {
        let boards = rectangles(size, b".xo");
        Box::new(boards.filter(|board| board.is_least_image(Symmetries::ReflectionsAndTurns)))
    }

    fn representative(&self, board: Grid) -> Grid {
        board.least_image(Symmetries::ReflectionsAndTurns)
    }

    fn negative(&self, board: &Grid) -> Option<Grid> {
        Some(board.recoloured())
    }
}
