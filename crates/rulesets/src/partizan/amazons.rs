//! Amazons. A square that an arrow has hit is a hole.

use value_core::Player;

use crate::entry::{Entry, Kind};
use crate::error::Result;
use crate::positions::grid::{EMPTY, Grid, HOLE, PIECES, QUEEN};
use crate::positions::grid_classes::Islands;
use crate::ruleset::{Listing, Ruleset, Visit};

pub(crate) const ENTRY: Entry = Entry {
    name: "amazons",
    parameters: "",
    kind: Kind::Partizan,
    example: "x...|o...",
    rule: "move as a queen, then shoot as a queen; the arrow blocks its square",
    population: "any regions with n squares in all, with any amazons on them",
    usual_size: 5,
    largest_size: 7,
    build: |setup, _| setup.partizan(Amazons),
};

const OPEN: &[u8] = b".xo";

struct Amazons;

fn queen_moves(board: &Grid, from: usize) -> impl Iterator<Item = usize> {
    QUEEN.iter().flat_map(move |&direction| board.free_run(from, direction))
}

impl Ruleset for Amazons {
    type Position = Grid;

    fn read(&self, text: &str) -> Result<Grid> {
        Grid::read(text, b".#xo")
    }

    fn options(&self, board: &Grid, side: Player, visit: Visit<Grid>) -> Result<()> {
        for from in board.find(PIECES[side]) {
            for to in queen_moves(board, from) {
                let moved = board.with([(from, EMPTY), (to, PIECES[side])]);
                queen_moves(&moved, to).try_for_each(|arrow| visit(moved.with([(arrow, HOLE)])))?;
            }
        }
        Ok(())
    }

    fn positions(&self, size: usize) -> Listing<'_, Grid> {
        Islands { symbols: OPEN, blank: HOLE, directions: QUEEN, may_turn: true }.boards(size)
    }

    fn parts(&self, board: Grid, visit: Visit<Grid>) -> Result<()> {
        board.groups(OPEN, QUEEN, HOLE, visit)
    }

    fn representative(&self, board: Grid) -> Grid {
        board.least_image(true)
    }
}
