//! Clobber.

use value_core::Player;

use crate::error::Result;
use crate::games::entry::{Entry, Kind};
use crate::positions::grid::{EMPTY, Grid, PIECES, ROOK};
use crate::positions::grid_classes::Islands;
use crate::positions::position::{Listing, Visit};
use crate::ruleset::Ruleset;

pub(crate) const ENTRY: Entry = Entry {
    name: "clobber",
    parameters: "",
    kind: Kind::Partizan,
    example: "xox|ox.",
    rule: "move a stone onto an enemy stone beside it, which is removed",
    population: "any groups with n stones in all",
    usual_size: 7,
    largest_size: 10,
    build: |setup, _| setup.partizan(Clobber),
};

struct Clobber;

impl Ruleset for Clobber {
    type Position = Grid;

    fn read(&self, text: &str) -> Result<Grid> {
        Grid::read_chequered(text, b".#xo")
    }

    fn options(&self, board: &Grid, side: Player, visit: Visit<Grid>) -> Result<()> {
        for from in board.find(PIECES[side]) {
            for to in ROOK.iter().filter_map(|&direction| board.step(from, direction)) {
                if board[to] == PIECES[side.opponent()] {
                    visit(board.with([(from, EMPTY), (to, PIECES[side])]))?;
                }
            }
        }
        Ok(())
    }

    fn positions(&self, size: usize) -> Listing<'_, Grid> {
        Islands { symbols: &PIECES, blank: EMPTY, directions: ROOK, may_turn: true }.boards(size)
    }

    fn parts(&self, board: Grid, visit: Visit<Grid>) -> Result<()> {
        board.groups(&PIECES, ROOK, EMPTY, &mut |group| {
            let is_mixed = PIECES.iter().all(|piece| group.squares().contains(piece));
            if is_mixed { visit(group) } else { Ok(()) }
        })
    }

    fn representative(&self, board: Grid) -> Grid {
        board.least_image(true)
    }

    fn is_small(&self, group: &Grid) -> bool {
        group.squares().iter().filter(|&&symbol| symbol != EMPTY).count() <= 7
    }

    /// Both players have one move for each pair of enemies side by side. To leave few is often good,
    /// and makes the search short if it is not. So does a small largest group, except in a single row.
    fn prospects(&self, board: &Grid, _: Player) -> i32 {
        let Some([left, right]) = board.as_bits(PIECES) else { return 0 };
        let pairs = |step| {
            (left & right.unbounded_shl(step) | right & left.unbounded_shl(step)).count_ones()
        };
        let stones = if board.rows().min(board.columns()) > 1 { left | right } else { 0 };
        let largest = board.stride().groups(stones).map(u128::count_ones).max().unwrap_or(0);
        -((2 * (pairs(1) + pairs(board.stride().0)) + largest) as i32)
    }

    fn negative(&self, board: &Grid) -> Option<Grid> {
        Some(board.recoloured())
    }
}
