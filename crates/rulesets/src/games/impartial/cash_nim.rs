//! Nim with cash. A position is the heap, the mover's cash and the other player's.

use value_core::Player;

use crate::error::Result;
use crate::games::entry::{Entry, Kind};
use crate::games::heap_game::{HeapGame, Shape};
use crate::positions::heaps::{self, Heaps};
use crate::positions::position::Visit;

pub(crate) const ENTRY: Entry = Entry {
    name: "cash-nim",
    parameters: "1,3,4",
    kind: Kind::Impartial,
    example: "[14,7,9]",
    rule: "heap, mover's cash, other's cash: take an amount in the set, and pay as much",
    population: "the three numbers add up to n, with no more cash than heap",
    usual_size: 60,
    largest_size: 300,
    build: |setup, set| setup.impartial(CashNim(heaps::amounts(set, set)?)),
};

struct CashNim(Vec<u64>);

impl HeapGame for CashNim {
    fn shape(&self) -> Shape {
        Shape::exactly(3)
    }

    fn moves(&self, heaps: &Heaps, _: Player, visit: Visit<Heaps>) -> Result<()> {
        let (heap, cash, other) = (heaps[0], heaps[1], heaps[2]);
        let mut affordable = self.0.iter().take_while(|&&amount| amount <= heap.min(cash));
        affordable.try_for_each(|amount| visit(Heaps::of(&[heap - amount, other, cash - amount])))
    }

    /// Nobody can spend more than the heap.
    fn simplest(&self, heaps: Heaps) -> Heaps {
        heaps.iter().map(|&number| number.min(heaps[0])).collect()
    }
}
