//! Amazons. A square that an arrow has hit is a hole.

use value_core::Player;

use crate::error::Result;
use crate::games::entry::{Entry, Kind};
use crate::positions::grid::{EMPTY, Grid, HOLE, PIECES, QUEEN};
use crate::positions::grid_classes::Islands;
use crate::positions::position::{Listing, Visit};
use crate::ruleset::{PROSPECTS_OF_A_MOVE, Ruleset};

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

/// Where queens on `squares` can move, as [bits](Grid::as_bits).
fn slides(squares: u128, empty: u128, stride: u32) -> u128 {
    let mut reached = 0;
    for step in [1, stride - 1, stride, stride + 1] {
        let [mut forward, mut backward] = [squares; 2];
        while forward | backward != 0 {
            forward = forward.unbounded_shl(step) & empty;
            backward = backward.unbounded_shr(step) & empty;
            reached |= forward | backward;
        }
    }
    reached
}

impl Ruleset for Amazons {
    type Position = Grid;

    fn read(&self, text: &str) -> Result<Grid> {
        Grid::read_set_up(text, b".#xo")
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

    fn is_small(&self, board: &Grid) -> bool {
        board.squares().iter().filter(|&&symbol| symbol != HOLE).count() <= 5
    }

    /// A square is likely to go to the player who reaches it in fewer moves.
    fn prospects(&self, board: &Grid, side: Player) -> i32 {
        let Some([empty, own, other]) =
            board.as_bits([EMPTY, PIECES[side], PIECES[side.opponent()]])
        else {
            return 0;
        };
        let stride = board.columns() as u32 + 1;
        let (mut reached, mut lead) = ([own, other], 0);
        loop {
            let next = reached.map(|squares| squares | slides(squares, empty, stride));
            let unclaimed = !(reached[0] | reached[1]);
            let [own, other] = next.map(|squares| (squares & unclaimed).count_ones() as i32);
            if own + other == 0 {
                return lead * PROSPECTS_OF_A_MOVE;
            }
            (reached, lead) = (next, lead + own - other);
        }
    }

    fn negative(&self, board: &Grid) -> Option<Grid> {
        Some(board.recoloured())
    }
}
