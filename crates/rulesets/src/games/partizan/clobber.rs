//! Clobber.

use value_core::Player;

use crate::error::Result;
use crate::games::entry::{Entry, Kind};
use crate::positions::grid::{EMPTY, Grid, PIECES, ROOK, Symmetries};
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

/// The number of pairs of enemy stones that lie `step` bits apart.
fn enemy_pairs(left: u128, right: u128, step: u32) -> u32 {
    let left_after_right = left & right.unbounded_shl(step);
    let right_after_left = right & left.unbounded_shl(step);
    (left_after_right | right_after_left).count_ones()
}

impl Ruleset for Clobber {
    type Position = Grid;

    fn read(&self, text: &str) -> Result<Grid> {
        Grid::read_chequered(text, b".#xo")
    }

    fn options(&self, board: &Grid, side: Player, visit: Visit<Grid>) -> Result<()> {
        for from in board.find(PIECES[side]) {
            for to in board.neighbours(from, ROOK) {
                if board[to] == PIECES[side.opponent()] {
                    visit(board.with([(from, EMPTY), (to, PIECES[side])]))?;
                }
            }
        }
        Ok(())
    }

    fn positions(&self, size: usize) -> Listing<'_, Grid> {
        let symmetries = Symmetries::ReflectionsAndTurns;
        Islands { symbols: &PIECES, blank: EMPTY, directions: ROOK, symmetries }.boards(size)
    }

    fn parts(&self, board: Grid, visit: Visit<Grid>) -> Result<()> {
        board.groups(&PIECES, ROOK, EMPTY, &mut |group| {
            // A group of one colour has no move.
            let is_mixed = PIECES.iter().all(|piece| group.squares().contains(piece));
            if is_mixed { visit(group) } else { Ok(()) }
        })
    }

    fn representative(&self, board: Grid) -> Grid {
        board.least_image(Symmetries::ReflectionsAndTurns)
    }

    fn is_small(&self, group: &Grid) -> bool {
        group.squares().iter().filter(|&&symbol| symbol != EMPTY).count() <= 7
    }

    /// Both players have one move for each pair of enemies side by side. To leave few such pairs is often
    /// good, and makes the search short even where it is not good. Keeping the largest group small does
    /// the same, except in a single line.
    fn prospects(&self, board: &Grid, _: Player) -> i32 {
        let Some([left, right]) = board.as_bits(PIECES) else { return 0 };
        let stride = board.stride();
        let pairs = enemy_pairs(left, right, 1) + enemy_pairs(left, right, stride.bits);
        let largest_group = if board.is_line() {
            0
        } else {
            stride.groups(left | right).map(u128::count_ones).max().unwrap_or(0)
        };
        -((2 * pairs + largest_group) as i32)
    }

    fn negative(&self, board: &Grid) -> Option<Grid> {
        Some(board.recoloured())
    }
}
