//! Amazons. A square that an arrow has hit is a hole.

use value_core::Player;

use crate::error::Result;
use crate::games::entry::{Entry, Kind};
use crate::positions::bitsets::Stride;
use crate::positions::grid::{EMPTY, Grid, HOLE, PIECES, QUEEN, Symmetries};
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

/// What a square that is in play may hold.
const OPEN: &[u8] = b".xo";

struct Amazons;

/// The squares that a queen on `from` can move to.
fn queen_moves(board: &Grid, from: usize) -> impl Iterator<Item = usize> {
    QUEEN.iter().flat_map(move |&direction| board.free_run(from, direction))
}

/// Where queens on `squares` can move, as [bits](Grid::as_bits).
fn slides(squares: u128, empty: u128, stride: Stride) -> u128 {
    let mut reached = 0;
    // Along a row, the one diagonal, a column and the other diagonal.
    for step in [1, stride.bits - 1, stride.bits, stride.bits + 1] {
        let mut forward = squares;
        let mut backward = squares;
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
        Grid::read_with_pieces(text, b".#xo")
    }

    fn options(&self, board: &Grid, side: Player, visit: Visit<Grid>) -> Result<()> {
        for from in board.find(PIECES[side]) {
            for to in queen_moves(board, from) {
                let moved = board.with([(from, EMPTY), (to, PIECES[side])]);
                for arrow in queen_moves(&moved, to) {
                    visit(moved.with([(arrow, HOLE)]))?;
                }
            }
        }
        Ok(())
    }

    fn positions(&self, size: usize) -> Listing<'_, Grid> {
        let symmetries = Symmetries::ReflectionsAndTurns;
        Islands { symbols: OPEN, blank: HOLE, directions: QUEEN, symmetries }.boards(size)
    }

    fn parts(&self, board: Grid, visit: Visit<Grid>) -> Result<()> {
        board.groups(OPEN, QUEEN, HOLE, visit)
    }

    fn representative(&self, board: Grid) -> Grid {
        board.least_image(Symmetries::ReflectionsAndTurns)
    }

    fn is_small(&self, board: &Grid) -> bool {
        board.squares().iter().filter(|&&symbol| symbol != HOLE).count() <= 5
    }

    /// A square is likely to go to the player who reaches it in fewer moves.
    fn prospects(&self, board: &Grid, side: Player) -> i32 {
        let symbols = [EMPTY, PIECES[side], PIECES[side.opponent()]];
        let Some([empty, mut own_reach, mut other_reach]) = board.as_bits(symbols) else {
            return 0;
        };
        let mut lead = 0;
        // Each round gives both players one more move.
        loop {
            let unclaimed = !(own_reach | other_reach);
            own_reach |= slides(own_reach, empty, board.stride());
            other_reach |= slides(other_reach, empty, board.stride());
            let own_gain = (own_reach & unclaimed).count_ones() as i32;
            let other_gain = (other_reach & unclaimed).count_ones() as i32;
            if own_gain == 0 && other_gain == 0 {
                return lead * PROSPECTS_OF_A_MOVE;
            }
            lead += own_gain - other_gain;
        }
    }

    fn negative(&self, board: &Grid) -> Option<Grid> {
        Some(board.recoloured())
    }
}
