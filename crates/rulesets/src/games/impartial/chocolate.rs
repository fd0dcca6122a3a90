//! The chocolate bar with three coordinates x, y, z, where y ≤ ⌊(x + z) / k⌋.

use value_core::Player;

use crate::error::Result;
use crate::games::entry::{Entry, Kind};
use crate::games::heap_game::{HeapGame, Shape};
use crate::positions::heaps::{self, Heaps};
use crate::positions::position::Visit;

pub(crate) const ENTRY: Entry = Entry {
    name: "chocolate",
    parameters: "3",
    kind: Kind::Impartial,
    example: "[9,3,10]",
    rule: "x,y,z with y at most (x+z)/k: reduce one of them, and then y falls to its bound",
    population: "the three coordinates add up to n",
    usual_size: 40,
    largest_size: 200,
    build: |setup, k| setup.impartial(Chocolate(heaps::parameters::<1>(k, 1)?[0])),
};

struct Chocolate(u64);

impl HeapGame for Chocolate {
    fn shape(&self) -> Shape {
        Shape::exactly(3)
    }

    fn moves(&self, heaps: &Heaps, _: Player, visit: Visit<Heaps>) -> Result<()> {
        heaps.nim_moves(0..3, &mut |bar| visit(bar.with(1, bar[1].min(self.bound(&bar)))))
    }

    fn fault(&self, bar: &Heaps) -> Option<&'static str> {
        (bar[1] > self.bound(bar)).then_some("in x,y,z the height y must be at most (x+z)/k")
    }

    fn simplest(&self, bar: Heaps) -> Heaps {
        Heaps::of(&[bar[0].max(bar[2]), bar[1], bar[0].min(bar[2])])
    }

    fn least_moves(&self, heaps: &Heaps) -> f64 {
        Heaps::of(&[heaps[0], heaps[2]]).least_nim_moves()
    }
}

impl Chocolate {
    fn bound(&self, bar: &Heaps) -> u64 {
        (bar[0] + bar[2]) / self.0
    }
}
