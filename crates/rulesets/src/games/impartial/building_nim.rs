//! Building Nim. A position is the tokens still to place, then the stacks begun so far.

use value_core::Player;

use crate::error::{Result, at_most};
use crate::games::entry::{Entry, Kind};
use crate::games::heap_game::{HeapGame, Shape};
use crate::limits;
use crate::positions::heaps::{self, Heaps};
use crate::positions::position::Visit;
use crate::ruleset::Theory;
use crate::watch::Watch;

pub(crate) const ENTRY: Entry = Entry {
    name: "building-nim",
    parameters: "3",
    kind: Kind::Impartial,
    example: "[10]",
    rule: "place the tokens one by one on the stacks, then play Nim on them",
    population: "n tokens still to place, and empty stacks",
    usual_size: 30,
    largest_size: 100,
    build: |setup, stacks| {
        let [stacks] =
            heaps::parameters(stacks, 1)?.map(|n| usize::try_from(n).unwrap_or(usize::MAX));
        at_most(stacks, limits::HEAPS - 1, "stacks")?;
        setup.impartial(BuildingNim { stacks })
    },
};

struct BuildingNim {
    stacks: usize,
}

impl HeapGame for BuildingNim {
    fn shape(&self) -> Shape {
        Shape::Row(1, 1, 1 + self.stacks)
    }

    fn moves(&self, heaps: &Heaps, _: Player, visit: Visit<Heaps>) -> Result<()> {
        let Some(tokens) = heaps[0].checked_sub(1) else {
            return heaps.nim_moves(1..heaps.len(), visit);
        };
        let mut rest = heaps.with(0, tokens);
        (1..rest.len()).try_for_each(|stack| visit(rest.with(stack, rest[stack] + 1)))?;
        if rest.len() <= self.stacks {
            rest.push(1);
            visit(rest)?;
        }
        Ok(())
    }

    fn simplest(&self, heaps: Heaps) -> Heaps {
        let mut simplest = Heaps::of(&heaps[1..]).nonempty().sorted();
        simplest.insert(0, heaps[0]);
        simplest
    }

    fn shortcuts(&self) -> Option<&dyn Theory<Heaps>> {
        Some(self)
    }
}

impl Theory<Heaps> for BuildingNim {
    fn grundy(&self, heaps: &Heaps, _: Watch) -> Result<Option<u64>> {
        Ok((heaps[0] == 0).then(|| heaps.nim_sum()))
    }
}
