//! Fibonacci Nim. The last number of a position is the limit, which all the heaps share.

use value_core::Player;

use crate::error::Result;
use crate::games::entry::{Entry, Kind};
use crate::games::heap_game::{HeapGame, Shape};
use crate::limits;
use crate::positions::heaps::Heaps;
use crate::positions::position::{Listing, Visit};

pub(crate) const ENTRY: Entry = Entry {
    name: "fibonacci-nim",
    parameters: "",
    kind: Kind::Impartial,
    example: "[20,19]",
    rule: "heaps, then a limit: take at most the limit from one heap; it becomes twice what was taken",
    population: "one heap of n tokens, with any limit up to n",
    usual_size: 100,
    largest_size: 1_000,
    build: |setup, _| setup.impartial(FibonacciNim),
};

struct FibonacciNim;

impl HeapGame for FibonacciNim {
    fn shape(&self) -> Shape {
        Shape::Row(2, 2, limits::HEAPS)
    }

    fn moves(&self, heaps: &Heaps, _: Player, visit: Visit<Heaps>) -> Result<()> {
        let limit = heaps.len() - 1;
        for index in 0..limit {
            for taken in (1..=heaps[index].min(heaps[limit])).rev() {
                visit(heaps.with(index, heaps[index] - taken).with(limit, 2 * taken))?;
            }
        }
        Ok(())
    }

    /// The opening move may take anything but the whole heap.
    fn completed(&self, heaps: Heaps) -> Heaps {
        match heaps[..] {
            [heap] => Heaps::of(&[heap, heap.saturating_sub(1)]),
            _ => heaps,
        }
    }

    fn simplest(&self, mut heaps: Heaps) -> Heaps {
        let limit = heaps.len() - 1;
        heaps[..limit].sort_unstable();
        heaps[limit] = heaps[limit].min(heaps[limit - 1]);
        heaps
    }

    fn lists(&self, size: u64) -> Listing<'_, Heaps> {
        Box::new((0..=size).map(move |limit| Heaps::of(&[size, limit])))
    }

    /// From a heap of h, play reaches each heap from h/4 to h/2 with each even limit up to h/8.
    fn least_moves(&self, heaps: &Heaps) -> f64 {
        let (limit, heaps) = heaps.split_last().expect("a position has a limit");
        let largest = heaps.iter().max().filter(|_| *limit > 0);
        largest.map_or(0.0, |&heap| (heap as f64).powi(3) / 1_024.0)
    }
}
