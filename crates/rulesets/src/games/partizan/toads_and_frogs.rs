//! Toads and Frogs.

use value_core::Player;

use crate::error::Result;
use crate::games::entry::{Entry, Kind};
use crate::positions::grid::{Direction, EMPTY, Grid};
use crate::positions::grid_classes::strips;
use crate::positions::position::{Listing, Visit};
use crate::ruleset::Ruleset;

pub(crate) const ENTRY: Entry = Entry {
    name: "toads-and-frogs",
    parameters: "",
    kind: Kind::Partizan,
    example: "tt.ff",
    rule: "Left's toads step right or hop one frog into a gap; Right's frogs go left",
    population: "strips of n squares",
    usual_size: 10,
    largest_size: 14,
    build: |setup, _| setup.partizan(ToadsAndFrogs),
};

const SYMBOLS: &[u8] = b".tf";

/// Left's animal, then Right's.
const ANIMALS: [u8; 2] = *b"tf";

struct ToadsAndFrogs;

impl Ruleset for ToadsAndFrogs {
    type Position = Grid;

    fn read(&self, text: &str) -> Result<Grid> {
        Grid::read_strip(text, SYMBOLS)
    }

    fn options(&self, strip: &Grid, side: Player, visit: Visit<Grid>) -> Result<()> {
        let forward = Direction::forward(side);
        for from in strip.find(ANIMALS[side]) {
            let to = match strip.step(from, forward) {
                Some(next) if strip[next] == ANIMALS[side.opponent()] => strip.step(next, forward),
                next => next,
            };
            if let Some(to) = to
                && strip[to] == EMPTY
            {
                visit(strip.with([(from, EMPTY), (to, ANIMALS[side])]))?;
            }
        }
        Ok(())
    }

    fn positions(&self, size: usize) -> Listing<'_, Grid> {
        Box::new(strips(size, SYMBOLS))
    }

    /// An animal at the end of its way neither moves nor is hopped over.
    fn representative(&self, strip: Grid) -> Grid {
        let mut squares = strip.squares();
        while let [b'f', rest @ ..] | [rest @ .., b't'] = squares {
            squares = rest;
        }
        Grid::strip(squares)
    }
}
