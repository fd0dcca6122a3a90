//! Two heaps with a transfer from the first to the second.

use value_core::Player;

use crate::error::Result;
use crate::games::entry::{Entry, Kind};
use crate::games::heap_game::{HeapGame, Shape};
use crate::positions::heaps::{self, Heaps};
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
    build: |setup, amounts| setup.impartial(Transfer(heaps::parameters(amounts, 1)?)),
};

struct Transfer([u64; 2]);

impl HeapGame for Transfer {
    fn shape(&self) -> Shape {
        Shape::exactly(2)
    }

    fn moves(&self, heaps: &Heaps, _: Player, visit: Visit<Heaps>) -> Result<()> {
        for (index, amount) in self.0.into_iter().enumerate() {
            if let Some(left) = heaps[index].checked_sub(amount) {
                visit(heaps.with(index, left))?;
            }
        }
        match heaps[0] {
            0 => Ok(()),
            first => visit(Heaps::of(&[first - 1, heaps[1] + 1])),
        }
    }
}
