//! Modular Nim.

use value_core::Player;

use crate::error::Result;
use crate::games::entry::{Entry, Kind};
use crate::games::heap_game::{HeapGame, Shape};
use crate::games::parameters;
use crate::positions::heaps::Heaps;
use crate::positions::position::Visit;

pub(crate) const ENTRY: Entry = Entry {
    name: "modular-nim",
    parameters: "3",
    kind: Kind::Impartial,
    example: "[3,4,5]",
    rule: "a move of Nim, or take a positive multiple of m in all from any heaps",
    population: "any heaps with n tokens in all",
    usual_size: 14,
    largest_size: 26,
    build: |setup, text| {
        let [modulus] = parameters::exactly(text, 1)?;
        setup.impartial(ModularNim { modulus: modulus.into() })
    },
};

struct ModularNim {
    modulus: u128,
}

impl HeapGame for ModularNim {
    fn shape(&self) -> Shape {
        Shape::Unordered { fewest: 0 }
    }

    fn moves(&self, heaps: &Heaps, _: Player, visit: Visit<Heaps>) -> Result<()> {
        heaps.nim_moves(0..heaps.len(), visit)?;
        let everywhere: Vec<usize> = (0..heaps.len()).collect();
        for times in 1..=heaps.total_at(&everywhere) / self.modulus {
            heaps.takings(&everywhere, times * self.modulus, visit)?;
        }
        Ok(())
    }

    fn least_moves(&self, heaps: &Heaps) -> f64 {
        heaps.least_nim_moves()
    }
}
