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
use crate::settings::SearchSettings;
use crate::theory::{Solution, Theory};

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

/// Whether the player to move loses under misère play.
fn is_lost_under_misere_play(heaps: &Heaps) -> bool {
    let losing_sum = if heaps.largest() <= 1 { 1 } else { 0 };
    heaps.nim_sum() == losing_sum
}

/// The solution under misère play.
fn misere_solution(heaps: &Heaps) -> Solution<Heaps> {
    let sum = heaps.nim_sum();
    let mut winning_moves = Vec::new();
    for (index, &heap) in heaps.iter().enumerate() {
        // Only a move to the nim-sum 0 or 1 can win.
        for rest in [heap ^ sum, heap ^ sum ^ 1] {
            if rest < heap {
                winning_moves.push(heaps.with(index, rest));
            }
        }
    }
    winning_moves.retain(is_lost_under_misere_play);
    let mover_wins = !is_lost_under_misere_play(heaps);
    Solution { grundy: None, mover_wins, winning_moves, is_complete: true }
}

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
    fn grundy(&self, heaps: &Heaps, _: SearchSettings) -> Result<Option<u64>> {
        Ok(Some(heaps.nim_sum()))
    }

    fn solution(
        &self,
        heaps: &Heaps,
        convention: Convention,
        settings: SearchSettings,
    ) -> Result<Option<Solution<Heaps>>> {
        match convention {
            Convention::NORMAL => self.solution_beside(heaps, 0, settings),
            Convention::MISERE => Ok(Some(misere_solution(heaps))),
            _ => Ok(None),
        }
    }

    fn solution_among(
        &self,
        heaps: &Heaps,
        others: &[&Heaps],
        convention: Convention,
        settings: SearchSettings,
    ) -> Result<Option<Solution<Heaps>>> {
        solution_among(self, heaps, others, convention, settings)
    }

    fn solution_beside(
        &self,
        heaps: &Heaps,
        rest: u64,
        _: SearchSettings,
    ) -> Result<Option<Solution<Heaps>>> {
        let sum = heaps.nim_sum() ^ rest;
        let reducible = (0..heaps.len()).filter(|&index| (heaps[index] ^ sum) < heaps[index]);
        let winning_moves = reducible.map(|index| heaps.with(index, heaps[index] ^ sum)).collect();
        Ok(Some(Solution {
            grundy: Some(sum),
            mover_wins: sum != 0,
            winning_moves,
            is_complete: true,
        }))
    }
}
