//! Partizan subtraction games.

use value_core::Player;

use crate::error::{Result, invalid};
use crate::games::entry::{Entry, Kind};
use crate::games::heap_game::{HeapGame, Shape};
use crate::games::parameters;
use crate::positions::heaps::Heaps;
use crate::positions::position::Visit;

pub(crate) const ENTRY: Entry = Entry {
    name: "partizan-subtraction",
    parameters: "1,3;2,3",
    kind: Kind::Partizan,
    example: "[7]",
    rule: "take from a heap an amount in your own set: Left's, then Right's",
    population: "any heaps with n tokens in all",
    usual_size: 20,
    largest_size: 36,
    build: |setup, text| setup.partizan(Subtraction::with_sets(text)?),
};

struct Subtraction {
    /// Left's amounts, then Right's.
    amounts: [Vec<u64>; 2],
}

impl Subtraction {
    fn with_sets(text: &str) -> Result<Subtraction> {
        let Some((left, right)) = parameters::unwrapped(text).split_once(';') else {
            return Err(invalid!("Left's amounts and Right's need a semicolon between them"));
        };
        let amounts = [parameters::amounts(text, left)?, parameters::amounts(text, right)?];
        Ok(Subtraction { amounts })
    }
}

impl HeapGame for Subtraction {
    fn shape(&self) -> Shape {
        Shape::Sum
    }

    fn moves(&self, heaps: &Heaps, side: Player, visit: Visit<Heaps>) -> Result<()> {
        heaps.subtractions(self.amounts[side].iter().copied(), visit)
    }
}
