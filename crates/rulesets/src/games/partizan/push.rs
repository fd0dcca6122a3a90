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
    build: |setup, _| setup.partizan(Push { stops_at_gap: true }),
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
    build: |setup, _| setup.partizan(Push { stops_at_gap: false }),
};

const SYMBOLS: &[u8] = b".xo";

struct Push {
    stops_at_gap: bool,
}

impl Ruleset for Push {
    type Position = Grid;

    fn read(&self, text: &str) -> Result<Grid> {
        Grid::read_strip(text, SYMBOLS)
    }

    fn options(&self, strip: &Grid, side: Player, visit: Visit<Grid>) -> Result<()> {
        strip.find(PIECES[side]).try_for_each(|piece| {
            let gap = (0..piece).rfind(|&square| self.stops_at_gap && strip[square] == EMPTY);
            let moved = (gap.unwrap_or(0)..piece).map(|square| (square, strip[square + 1]));
            visit(strip.with(moved.chain([(piece, EMPTY)])))
        })
    }

    fn positions(&self, size: usize) -> Listing<'_, Grid> {
        Box::new(strips(size, SYMBOLS))
    }

    fn representative(&self, strip: Grid) -> Grid {
        let last = strip.squares().iter().rposition(|&symbol| symbol != EMPTY);
        Grid::strip(&strip.squares()[..last.map_or(0, |last| last + 1)])
    }
}
