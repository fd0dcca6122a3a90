//! Circular Nim.

use value_core::Player;

use crate::entry::{Entry, Kind};
use crate::error::{Result, at_most};
use crate::heap_game::{HeapGame, Shape};
use crate::limits;
use crate::positions::heaps::{self, Heaps};
use crate::ruleset::Visit;

pub(crate) const ENTRY: Entry = Entry {
    name: "circular-nim",
    parameters: "2",
    kind: Kind::Impartial,
    example: "[1,2,3,4]",
    rule: "take at least one token in all from k consecutive heaps on a circle",
    population: "2k heaps with n tokens in all",
    usual_size: 15,
    largest_size: 60,
    build: |setup, k| {
        let [k] = heaps::parameters(k, 1)?.map(|k| usize::try_from(k).unwrap_or(usize::MAX));
        at_most(k, limits::HEAPS / 2, "consecutive heaps")?;
        setup.impartial(CircularNim(k))
    },
};

struct CircularNim(usize);

impl HeapGame for CircularNim {
    fn shape(&self) -> Shape {
        Shape::Row(self.0, 2 * self.0, limits::HEAPS)
    }

    fn moves(&self, heaps: &Heaps, _: Player, visit: Visit<Heaps>) -> Result<()> {
        for first in 0..heaps.len() {
            let arc: Vec<usize> =
                (first..first + self.0).map(|index| index % heaps.len()).collect();
            let tokens: u128 = arc.iter().map(|&index| u128::from(heaps[index])).sum();
            (1..=tokens).rev().try_for_each(|amount| heaps.takings(&arc, amount, visit))?;
        }
        Ok(())
    }

    fn simplest(&self, mut heaps: Heaps) -> Heaps {
        let mut greatest = heaps.clone();
        for _ in 0..2 {
            for _ in 0..heaps.len() {
                heaps.rotate_left(1);
                if heaps > greatest {
                    greatest.copy_from_slice(&heaps);
                }
            }
            heaps.reverse();
        }
        greatest
    }
}
