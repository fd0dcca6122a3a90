//! Nim.
//!
//! A position is lost when the nim-sum of its heaps is 0 (Bouton). Under misère play the same holds
//! while some heap is above 1; after that it is lost when the nim-sum is 1.

use value_core::Player;

use crate::convention::Convention;
use crate::error::Result;
use crate::games::entry::{Entry, Kind};
use crate::games::heap_game::{HeapGame, Shape, solution_among};
use crate::positions::heaps::Heaps;
use crate::positions::position::Visit;
use crate::ruleset::{Solution, Theory};
use crate::watch::Watch;

pub(crate) const ENTRY: Entry = Entry {
    name: "nim",
    parameters: "",
    kind: Kind::Impartial,
    example: "[3,4,5]",
    rule: "take any number from one heap",
    population: "any heaps with n tokens in all",
    usual_size: 30,
    largest_size: 70,
    build: |setup, _| setup.impartial(Nim),
};

struct Nim;

impl HeapGame for Nim {
    fn shape(&self) -> Shape {
        Shape::Sum
    }

    fn moves(&self, heaps: &Heaps, _: Player, visit: Visit<Heaps>) -> Result<()> {
        heaps.nim_moves(0..heaps.len(), visit)
    }

    fn table_width(&self) -> usize {
        2
    }

    fn shortcuts(&self) -> Option<&dyn Theory<Heaps>> {
        Some(self)
    }

    fn least_moves(&self, heaps: &Heaps) -> f64 {
        heaps.least_nim_moves()
    }
}

impl Theory<Heaps> for Nim {
    fn grundy(&self, heaps: &Heaps, _: Watch) -> Result<Option<u64>> {
        Ok(Some(heaps.nim_sum()))
    }

    fn solution(
        &self,
        heaps: &Heaps,
        convention: Convention,
        _: Watch,
    ) -> Result<Option<Solution<Heaps>>> {
        if convention.pass {
            return Ok(None);
        }
        let is_lost = |heaps: &Heaps| {
            heaps.nim_sum() == u64::from(convention.misere && heaps.iter().all(|&heap| heap <= 1))
        };
        let sum = heaps.nim_sum();
        let candidates = (0..heaps.len()).flat_map(|index| {
            let lefts = [heaps[index] ^ sum, heaps[index] ^ sum ^ 1].into_iter();
            lefts.filter(move |&left| left < heaps[index]).map(move |left| heaps.with(index, left))
        });
        Ok(Some(Solution {
            grundy: (!convention.misere).then_some(sum),
            mover_wins: !is_lost(heaps),
            winning_moves: candidates.filter(is_lost).collect(),
            is_complete: true,
        }))
    }

    fn solution_among(
        &self,
        heaps: &Heaps,
        others: &[&Heaps],
        convention: Convention,
        watch: Watch,
    ) -> Result<Option<Solution<Heaps>>> {
        solution_among(self, heaps, others, convention, watch)
    }

    fn solution_beside(
        &self,
        heaps: &Heaps,
        rest: u64,
        _: Watch,
    ) -> Result<Option<Solution<Heaps>>> {
        let sum = heaps.nim_sum() ^ rest;
        let reducible = (0..heaps.len()).filter(|&index| heaps[index] ^ sum < heaps[index]);
        let winning_moves = reducible.map(|index| heaps.with(index, heaps[index] ^ sum)).collect();
        Ok(Some(Solution {
            grundy: Some(sum),
            mover_wins: sum != 0,
            winning_moves,
            is_complete: true,
        }))
    }
}
