//! The chocolate bar with three coordinates x, y, z, where y ≤ ⌊(x + z) / k⌋.

use value_core::Player;

use crate::error::Result;
use crate::games::entry::{Entry, Kind};
use crate::games::heap_game::{HeapGame, Shape};
use crate::games::parameters;
use crate::positions::heaps::Heaps;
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
    build: |setup, text| {
        let [k] = parameters::exactly(text, 1)?;
        setup.impartial(Chocolate { k })
    },
};

struct Chocolate {
    k: u64,
}

impl Chocolate {
    /// The greatest y that these x and z allow.
    fn greatest_height(&self, x: u64, z: u64) -> u64 {
        (x + z) / self.k
    }
}

impl HeapGame for Chocolate {
    fn shape(&self) -> Shape {
        Shape::row_of(3)
    }

    fn moves(&self, bar: &Heaps, _: Player, visit: Visit<Heaps>) -> Result<()> {
        bar.nim_moves(0..3, &mut |reduced| {
            let [x, y, z] = reduced.as_array();
            visit(Heaps::of(&[x, y.min(self.greatest_height(x, z)), z]))
        })
    }

    fn fault(&self, bar: &Heaps) -> Option<&'static str> {
        let [x, y, z] = bar.as_array();
        (y > self.greatest_height(x, z)).then_some("in x,y,z the height y must be at most (x+z)/k")
    }

    fn simplest(&self, bar: Heaps) -> Heaps {
        let [x, y, z] = bar.as_array();
        Heaps::of(&[x.max(z), y, x.min(z)])
    }

    /// The moves in x and z alone are those of Nim.
    fn least_moves(&self, bar: &Heaps) -> f64 {
        let [x, _, z] = bar.as_array();
        Heaps::of(&[x, z]).least_nim_moves()
    }
}
