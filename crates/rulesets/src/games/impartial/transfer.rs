//! Two heaps with a transfer from the first to the second.

use value_core::Player;

use crate::error::Result;
use crate::games::entry::{Entry, Kind};
use crate::games::heap_game::{HeapGame, Shape};
use crate::games::parameters;
use crate::positions::heaps::Heaps;
use crate::positions::position::Visit;

pub(crate) const ENTRY: Entry = Entry {
    name: "transfer",
    parameters: "1,2",
    kind: Kind::Impartial,
    example: "[5,4]",
    rule: "take a from the first heap, or b from the second, or move one from the first to the second",
    population: "two heaps with n tokens in all",
    usual_size: 200,
    largest_size: 2_000,
    build: |setup, text| {
        let [from_first, from_second] = parameters::exactly(text, 1)?;
        setup.impartial(Transfer { from_first, from_second })
    },
};

/// The amount that may be taken from each heap.
struct Transfer {
    from_first: u64,
    from_second: u64,
}

impl HeapGame for Transfer {
    fn shape(&self) -> Shape {
        Shape::row_of(2)
    }

    fn moves(&self, heaps: &Heaps, _: Player, visit: Visit<Heaps>) -> Result<()> {
        let [first, second] = heaps.as_array();
        if first >= self.from_first {
            visit(Heaps::of(&[first - self.from_first, second]))?;
        }
        if second >= self.from_second {
            visit(Heaps::of(&[first, second - self.from_second]))?;
        }
        if first >= 1 {
            visit(Heaps::of(&[first - 1, second + 1]))?;
        }
        Ok(())
    }
}
