//! Partizan subtraction games.

use value_core::Player;

use crate::error::{Result, invalid};
use crate::games::entry::{Entry, Kind};
use crate::games::heap_game::{HeapGame, Shape};
use crate::positions::heaps::{self, Heaps};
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
    build: |setup, sets| {
        let (left, right) = (sets.split_once(';'))
            .ok_or_else(|| invalid!("Left's amounts and Right's need a semicolon between them"))?;
        setup.partizan(Subtraction([heaps::amounts(sets, left)?, heaps::amounts(sets, right)?]))
    },
};

struct Subtraction([Vec<u64>; 2]);

impl HeapGame for Subtraction {
    fn shape(&self) -> Shape {
        Shape::Sum
    }

    fn moves(&self, heaps: &Heaps, side: Player, visit: Visit<Heaps>) -> Result<()> {
        heaps.subtractions(self.0[side].iter().copied(), visit)
    }
}
