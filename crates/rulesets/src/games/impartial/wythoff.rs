//! Wythoff's game.
//!
//! The lost positions are the pairs (⌊kφ⌋, ⌊kφ⌋ + k). Every positive number is in exactly one pair
//! and every difference belongs to exactly one, so each kind of move has at most one way to win. No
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
use crate::ruleset::{Solution, Theory};
use crate::watch::Watch;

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
    // So many of the numbers from 1 to `heap` are the smaller of their pairs.
    let smaller = golden_multiple(heap + 1) - (heap + 1);
    if golden_multiple(smaller) == heap { heap + smaller } else { golden_multiple(heap - smaller) }
}

/// The lost positions that one move reaches.
fn winning_moves([a, b]: [u64; 2]) -> impl Iterator<Item = [u64; 2]> {
    let both = a.min(b).saturating_sub(golden_multiple(a.abs_diff(b)));
    let targets = [[partner(b), b], [a, partner(a)], [a - both, b - both]];
    targets.into_iter().filter(move |&[x, y]| x < a || y < b)
}

/// The Grundy values of a square board, row by row. Each line of squares keeps the set of its
/// values so far as bits.
fn grundy_table(side: usize) -> Vec<u16> {
    // A value is at most the sum of the heaps.
    let words = side.div_ceil(32);
    let (mut columns, mut diagonals) = (vec![0_u64; side * words], vec![0_u64; 2 * side * words]);
    let mut table = Vec::with_capacity(side * side);
    for a in 0..side {
        let mut row = vec![0_u64; words];
        for b in 0..side {
            let column = &mut columns[b * words..][..words];
            let diagonal = &mut diagonals[(side + a - b) * words..][..words];
            let unseen = |word: usize| !(row[word] | column[word] | diagonal[word]);
            let word = (0..words).take_while(|&word| unseen(word) == 0).count();
            let bit = unseen(word).trailing_zeros();
            for line in [&mut row[..], column, diagonal] {
                line[word] |= 1 << bit;
            }
            table.push(64 * word as u16 + bit as u16);
        }
    }
    table
}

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

    /// Under normal play, small heaps and empty ones need no search.
    fn least_moves(&self, heaps: &Heaps) -> f64 {
        let is_mostly_searched = heaps.iter().any(|&heap| heap > 4 * limits::WYTHOFF_HEAP);
        if is_mostly_searched && !heaps.contains(&0) { heaps.least_nim_moves() / 4.0 } else { 0.0 }
    }
}

/// The moves of Nim, and those that take the same multiple of `step` from both heaps.
pub(crate) fn queen_moves(heaps: &Heaps, step: u64, visit: Visit<Heaps>) -> Result<()> {
    heaps.nim_moves(0..2, visit)?;
    let taken = (1..=heaps[0].min(heaps[1]) / step).map(|times| times * step);
    taken.rev().try_for_each(|taken| visit(Heaps::of(&[heaps[0] - taken, heaps[1] - taken])))
}

impl Theory<Heaps> for Wythoff {
    fn grundy(&self, heaps: &Heaps, _: Watch) -> Result<Option<u64>> {
        let (a, b) = (heaps[0], heaps[1]);
        if a == 0 || b == 0 {
            return Ok(Some(a + b));
        }
        let table = self.tables.iter().zip(SIDES).find(|&(_, side)| a.max(b) < side);
        Ok(table.map(|(table, side)| {
            table.get_or_init(|| grundy_table(side as usize))[(a * side + b) as usize].into()
        }))
    }

    fn solution(
        &self,
        heaps: &Heaps,
        convention: Convention,
        watch: Watch,
    ) -> Result<Option<Solution<Heaps>>> {
        if convention != Convention::NORMAL {
            return Ok(None);
        }
        let mover_wins = partner(heaps[0]) != heaps[1];
        Ok(Some(Solution {
            grundy: if mover_wins { self.grundy(heaps, watch)? } else { Some(0) },
            mover_wins,
            winning_moves: winning_moves([heaps[0], heaps[1]]).map(|to| Heaps::of(&to)).collect(),
            is_complete: true,
        }))
    }
}
