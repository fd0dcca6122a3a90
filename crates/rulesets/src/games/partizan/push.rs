//! Push and Shove. What passes the left end of the strip is gone.

use value_core::Player;

use crate::error::Result;
use crate::games::entry::{Entry, Kind};
use crate::positions::grid::{EMPTY, Grid, PIECES};
use crate::positions::grid_classes::strips;
use crate::positions::position::{Listing, Visit};
use crate::ruleset::Ruleset;

pub(crate) const PUSH: Entry = Entry {
    name: "push",
    parameters: "",
    kind: Kind::Partizan,
    example: ".xo",
    rule: "move your piece one square left, pushing the pieces that touch it",
    population: "strips of n squares",
    usual_size: 10,
    largest_size: 13,
    build: |setup, _| setup.partizan(Pushing::Push),
};

pub(crate) const SHOVE: Entry = Entry {
    name: "shove",
    parameters: "",
    kind: Kind::Partizan,
    example: ".xo",
    rule: "move your piece and everything to its left one square left",
    population: "strips of n squares",
    usual_size: 10,
    largest_size: 13,
    build: |setup, _| setup.partizan(Pushing::Shove),
};

const SYMBOLS: &[u8] = b".xo";

enum Pushing {
    /// A gap takes up the push.
    Push,
    /// Gaps move along with the pieces.
    Shove,
}

impl Ruleset for Pushing {
    type Position = Grid;

    fn read(&self, text: &str) -> Result<Grid> {
        Grid::read_strip(text, SYMBOLS)
    }

    fn options(&self, strip: &Grid, side: Player, visit: Visit<Grid>) -> Result<()> {
        for piece in strip.find(PIECES[side]) {
            // Every square from here up to the piece takes what stood to its right.
            let first_changed = match self {
                Pushing::Push => (0..piece).rfind(|&square| strip[square] == EMPTY).unwrap_or(0),
                Pushing::Shove => 0,
            };
            let shifts = (first_changed..piece).map(|square| (square, strip[square + 1]));
            visit(strip.with(shifts.chain([(piece, EMPTY)])))?;
        }
        Ok(())
    }

    fn positions(&self, size: usize) -> Listing<'_, Grid> {
        Box::new(strips(size, SYMBOLS))
    }

    /// Nothing moves to the right, so the squares beyond the last piece do not matter.
    fn representative(&self, strip: Grid) -> Grid {
        let last_piece = strip.squares().iter().rposition(|&symbol| symbol != EMPTY);
        let length = last_piece.map_or(0, |last| last + 1);
        Grid::strip(&strip.squares()[..length])
    }
}
