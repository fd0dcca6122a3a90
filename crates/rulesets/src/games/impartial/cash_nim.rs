//! Nim with cash. A position is the heap, the mover's cash and the other player's.

use value_core::Player;

use crate::error::Result;
use crate::games::entry::{Entry, Kind};
use crate::games::heap_game::{HeapGame, Shape};
use crate::games::parameters;
use crate::positions::heaps::Heaps;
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
    build: |setup, set| setup.impartial(CashNim { amounts: parameters::amounts(set, set)? }),
};

struct CashNim {
    /// What may be taken, in ascending order.
    amounts: Vec<u64>,
}

impl HeapGame for CashNim {
    fn shape(&self) -> Shape {
        Shape::row_of(3)
    }

    fn moves(&self, heaps: &Heaps, _: Player, visit: Visit<Heaps>) -> Result<()> {
        let [heap, movers_cash, others_cash] = heaps.as_array();
        for amount in self.amounts.iter().take_while(|&&amount| amount <= heap.min(movers_cash)) {
            // After the move, the other player is the mover.
            visit(Heaps::of(&[heap - amount, others_cash, movers_cash - amount]))?;
        }
        Ok(())
    }

    /// Nobody can spend more than the heap.
    fn simplest(&self, heaps: Heaps) -> Heaps {
        let [heap, movers_cash, others_cash] = heaps.as_array();
        Heaps::of(&[heap, movers_cash.min(heap), others_cash.min(heap)])
    }
}
