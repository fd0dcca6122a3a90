//! Modular Nim.

use value_core::Player;

use crate::error::Result;
use crate::games::entry::{Entry, Kind};
use crate::games::heap_game::{HeapGame, Shape};
use crate::positions::heaps::{self, Heaps};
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
    build: |setup, m| setup.impartial(ModularNim(heaps::parameters::<1>(m, 1)?[0].into())),
};

struct ModularNim(u128);

impl HeapGame for ModularNim {
    fn shape(&self) -> Shape {
        Shape::Pile(0)
    }

    fn moves(&self, heaps: &Heaps, _: Player, visit: Visit<Heaps>) -> Result<()> {
        heaps.nim_moves(0..heaps.len(), visit)?;
        let everywhere: Vec<usize> = (0..heaps.len()).collect();
        (1..=heaps.total() / self.0)
            .try_for_each(|times| heaps.takings(&everywhere, times * self.0, visit))
    }

    fn least_moves(&self, heaps: &Heaps) -> f64 {
        heaps.least_nim_moves()
    }
}
