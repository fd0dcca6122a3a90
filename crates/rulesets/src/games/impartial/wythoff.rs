//! Wythoff's game.
//!
//! The lost positions are the pairs (⌊kφ⌋, ⌊kφ⌋ + k). Every positive number is in exactly one pair,
//! and so is every difference. So each kind of move has at most one way to win. No
//! such formula is known for the Grundy values.

use std::sync::OnceLock;

use value_core::Player;

use crate::convention::Convention;
use crate::error::Result;
use crate::games::entry::{Entry, Kind};
use crate::games::heap_game::{HeapGame, Shape};
use crate::limits;
use crate::positions::heaps::Heaps;
use crate::positions::position::Visit;
use crate::settings::SearchSettings;
use crate::theory::{Solution, Theory};

pub(crate) const ENTRY: Entry = Entry {
    name: "wythoff",
    parameters: "",
    kind: Kind::Impartial,
    example: "[10,15]",
    rule: "take any number from one heap, or the same number from both",
    population: "two heaps with n tokens in all",
    usual_size: 200,
    largest_size: 2_000,
    build: |setup, _| setup.impartial(Wythoff::default()),
};

/// ⌊kφ⌋, in integers: floating point is first wrong at k = 102,334,155.
pub(crate) fn golden_multiple(k: u64) -> u64 {
    let k = u128::from(k);
    ((k + (5 * k * k).isqrt()) / 2) as u64
}

/// The heap that makes a lost position with `heap`.
fn partner(heap: u64) -> u64 {
    // So many of the numbers from 1 to `heap` are the smaller of their pairs, and the rest are the larger.
    let smaller_count = golden_multiple(heap + 1) - (heap + 1);
    let larger_count = heap - smaller_count;
    if golden_multiple(smaller_count) == heap {
        heap + smaller_count
    } else {
        golden_multiple(larger_count)
    }
}

/// The lost positions that one move reaches.
fn winning_moves(a: u64, b: u64) -> Vec<Heaps> {
    let mut options = Vec::new();
    if partner(b) < a {
        options.push(Heaps::of(&[partner(b), b]));
    }
    if partner(a) < b {
        options.push(Heaps::of(&[a, partner(a)]));
    }
    // A move on both heaps keeps their difference k, so it must bring the smaller heap to ⌊kφ⌋.
    let taken = a.min(b).saturating_sub(golden_multiple(a.abs_diff(b)));
    if taken > 0 {
        options.push(Heaps::of(&[a - taken, b - taken]));
    }
    options
}

/// The Grundy values of a square board, row by row. Each row, column and diagonal keeps the set of
/// its values so far as bits, and a square's value is the first that is missing from all three.
fn grundy_table(side: usize) -> Vec<u16> {
    // A value is at most the sum of the heaps, so this many words hold any set of values.
    let words = (2 * side).div_ceil(64);
    let mut columns = vec![0_u64; side * words];
    let mut diagonals = vec![0_u64; 2 * side * words];
    let mut table = Vec::with_capacity(side * side);
    for a in 0..side {
        let mut row = vec![0_u64; words];
        for b in 0..side {
            let column = &mut columns[b * words..][..words];
            let diagonal = &mut diagonals[(side + a - b) * words..][..words];
            let mut word = 0;
            while row[word] | column[word] | diagonal[word] == u64::MAX {
                word += 1;
            }
            let bit = (row[word] | column[word] | diagonal[word]).trailing_ones();
            row[word] |= 1 << bit;
            column[word] |= 1 << bit;
            diagonal[word] |= 1 << bit;
            table.push(64 * word as u16 + bit as u16);
        }
    }
    table
}

/// The sides of the tables of Grundy values. A position is looked up in the smallest that holds it.
const SIDES: [u64; 3] = [64, 512, limits::WYTHOFF_HEAP + 1];

#[derive(Default)]
struct Wythoff {
    /// A table for each of the `SIDES`, made when first needed.
    tables: [OnceLock<Vec<u16>>; 3],
}

impl HeapGame for Wythoff {
    fn shape(&self) -> Shape {
        Shape::Pair
    }

    fn moves(&self, heaps: &Heaps, _: Player, visit: Visit<Heaps>) -> Result<()> {
        queen_moves(heaps, 1, visit)
    }

    fn shortcuts(&self) -> Option<&dyn Theory<Heaps>> {
        Some(self)
    }

    /// Under normal play, small heaps and empty heaps need no search.
    fn least_moves(&self, heaps: &Heaps) -> f64 {
        let is_mostly_searched = heaps.iter().any(|&heap| heap > 4 * limits::WYTHOFF_HEAP);
        if is_mostly_searched && !heaps.contains(&0) { heaps.least_nim_moves() / 4.0 } else { 0.0 }
    }
}

/// The moves of Nim, and those that take the same multiple of `step` from both heaps.
pub(crate) fn queen_moves(heaps: &Heaps, step: u64, visit: Visit<Heaps>) -> Result<()> {
    heaps.nim_moves(0..2, visit)?;
    let [a, b] = heaps.as_array();
    for times in (1..=a.min(b) / step).rev() {
        let taken = times * step;
        visit(Heaps::of(&[a - taken, b - taken]))?;
    }
    Ok(())
}

impl Theory<Heaps> for Wythoff {
    fn grundy(&self, heaps: &Heaps, _: SearchSettings) -> Result<Option<u64>> {
        let [a, b] = heaps.as_array();
        if a == 0 || b == 0 {
            return Ok(Some(a + b));
        }
        for (table, side) in self.tables.iter().zip(SIDES) {
            if a.max(b) < side {
                let table = table.get_or_init(|| grundy_table(side as usize));
                return Ok(Some(table[(a * side + b) as usize].into()));
            }
        }
        Ok(None)
    }

    fn solution(
        &self,
        heaps: &Heaps,
        convention: Convention,
        settings: SearchSettings,
    ) -> Result<Option<Solution<Heaps>>> {
        if convention != Convention::NORMAL {
            return Ok(None);
        }
        let [a, b] = heaps.as_array();
        let mover_wins = partner(a) != b;
        Ok(Some(Solution {
            grundy: if mover_wins { self.grundy(heaps, settings)? } else { Some(0) },
            mover_wins,
            winning_moves: winning_moves(a, b),
            is_complete: true,
        }))
    }
}
