//! Kōnane. A stone may stop after any of its jumps, and need not stand on its own colour of square.

use value_core::Player;

use crate::error::Result;
use crate::games::entry::{Entry, Kind};
use crate::positions::grid::dimensions;
use crate::positions::grid::{EMPTY, Grid, PIECES, ROOK};
use crate::positions::grid_classes::rectangles;
use crate::positions::position::{Listing, Visit};
use crate::positions::unbracketed;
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

impl Ruleset for Konane {
    type Position = Grid;

    /// A full board has no move, so a game opens by taking two neighbours from the middle.
    fn read(&self, text: &str) -> Result<Grid> {
        let board = Grid::read_chequered(text, b".#xo")?;
        if dimensions(unbracketed(text)?).is_none() || board.squares().len() < 2 {
            return Ok(board);
        }
        let middle = (board.rows() - 1) / 2 * board.columns() + (board.columns() - 1) / 2;
        Ok(board.with([(middle, EMPTY), (middle + 1, EMPTY)]))
    }

    fn options(&self, board: &Grid, side: Player, visit: Visit<Grid>) -> Result<()> {
        for start in board.find(PIECES[side]) {
            for &direction in ROOK {
                let next =
                    |from, symbol| board.step(from, direction).filter(|&to| board[to] == symbol);
                let (mut from, mut jumped) = (start, None);
                while let Some(over) = next(from, PIECES[side.opponent()])
                    && let Some(to) = next(over, EMPTY)
                {
                    let changes = [(from, EMPTY), (over, EMPTY), (to, PIECES[side])];
                    let option = jumped.as_ref().unwrap_or(board).with(changes);
                    visit(option.clone())?;
                    (from, jumped) = (to, Some(option));
                }
            }
        }
        Ok(())
    }

    fn positions(&self, size: usize) -> Listing<'_, Grid> {
        Box::new(rectangles(size, b".xo").filter(|board| board.clone().least_image(true) == *board))
    }

    fn representative(&self, board: Grid) -> Grid {
        board.least_image(true)
    }

    fn negative(&self, board: &Grid) -> Option<Grid> {
        Some(board.recoloured())
    }
}
