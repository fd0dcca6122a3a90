//! Building Nim. A position is the tokens still to place, then the stacks begun so far.

use value_core::Player;

use crate::error::Result;
use crate::games::entry::{Entry, Kind};
use crate::games::heap_game::{HeapGame, Lengths, Shape};
use crate::games::parameters;
use crate::limits;
use crate::positions::heaps::Heaps;
use crate::positions::position::Visit;
use crate::settings::SearchSettings;
use crate::theory::Theory;

pub(crate) const ENTRY: Entry = Entry {
    name: "building-nim",
    parameters: "3",
    kind: Kind::Impartial,
    example: "[10]",
    rule: "place the tokens one by one on the stacks, then play Nim on them",
    population: "n tokens still to place, and empty stacks",
    usual_size: 30,
    largest_size: 100,
    build: |setup, text| {
        let stacks = parameters::count(text, limits::HEAPS - 1, "stacks")?;
        setup.impartial(BuildingNim { stacks })
    },
};

/// The place in a position of the tokens still to place.
const UNPLACED: usize = 0;

/// The place in a position of its first stack.
const FIRST_STACK: usize = 1;

struct BuildingNim {
    stacks: usize,
}

impl HeapGame for BuildingNim {
    fn shape(&self) -> Shape {
        Shape::Row(Lengths { fewest: 1, usual: 1, most: 1 + self.stacks })
    }

    fn moves(&self, heaps: &Heaps, _: Player, visit: Visit<Heaps>) -> Result<()> {
        let begun_stacks = FIRST_STACK..heaps.len();
        if heaps[UNPLACED] == 0 {
            return heaps.nim_moves(begun_stacks, visit);
        }
        let mut rest = heaps.with(UNPLACED, heaps[UNPLACED] - 1);
        for stack in begun_stacks.clone() {
            visit(rest.with(stack, rest[stack] + 1))?;
        }
        if begun_stacks.len() < self.stacks {
            rest.push(1);
            visit(rest)?;
        }
        Ok(())
    }

    fn simplest(&self, heaps: Heaps) -> Heaps {
        let mut simplest = Heaps::of(&heaps[FIRST_STACK..]).nonempty().sorted();
        simplest.insert(UNPLACED, heaps[UNPLACED]);
        simplest
    }

    fn shortcuts(&self) -> Option<&dyn Theory<Heaps>> {
        Some(self)
    }
}

impl Theory<Heaps> for BuildingNim {
    /// Once every token is placed, the game is Nim.
    fn grundy(&self, heaps: &Heaps, _: SearchSettings) -> Result<Option<u64>> {
        Ok((heaps[UNPLACED] == 0).then(|| heaps.nim_sum()))
    }
}
