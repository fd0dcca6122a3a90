//! Fibonacci Nim. The last number of a position is the limit, which all the heaps share.

use value_core::Player;

use crate::error::Result;
use crate::games::entry::{Entry, Kind};
use crate::games::heap_game::{HeapGame, Lengths, Shape};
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

/// The heaps of a position, and its limit.
fn heaps_and_limit(position: &Heaps) -> (&[u64], u64) {
    let (&limit, heaps) = position.split_last().expect("a position has a limit");
    (heaps, limit)
}

impl HeapGame for FibonacciNim {
    fn shape(&self) -> Shape {
        Shape::Row(Lengths { fewest: 2, usual: 2, most: limits::HEAPS })
    }

    fn moves(&self, position: &Heaps, _: Player, visit: Visit<Heaps>) -> Result<()> {
        let (heaps, limit) = heaps_and_limit(position);
        let place_of_limit = heaps.len();
        for (index, &heap) in heaps.iter().enumerate() {
            for taken in (1..=heap.min(limit)).rev() {
                visit(position.with(index, heap - taken).with(place_of_limit, 2 * taken))?;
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

    /// The order of the heaps does not matter, nor does a limit above the largest heap.
    fn simplest(&self, mut position: Heaps) -> Heaps {
        let (limit, heaps) = position.split_last_mut().expect("a position has a limit");
        heaps.sort_unstable();
        *limit = heaps[heaps.len() - 1].min(*limit);
        position
    }

    fn lists(&self, size: u64) -> Listing<'_, Heaps> {
        Box::new((0..=size).map(move |limit| Heaps::of(&[size, limit])))
    }

    /// From a heap of h, play reaches each heap from h/4 to h/2 with each even limit up to h/8.
    fn least_moves(&self, position: &Heaps) -> f64 {
        let (heaps, limit) = heaps_and_limit(position);
        match heaps.iter().max() {
            Some(&largest) if limit > 0 => (largest as f64).powi(3) / 1_024.0,
            _ => 0.0,
        }
    }
}
