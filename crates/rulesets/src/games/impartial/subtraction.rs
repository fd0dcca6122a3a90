//! Subtraction games.
//!
//! A heap's value depends only on the values of the max S heaps below it. So once a window of that
//! many values comes again, all that followed it comes again.

use itertools::Itertools;
use smallvec::SmallVec;
use value_core::Player;

use crate::convention::Convention;
use crate::error::Result;
use crate::games::entry::{Entry, Kind};
use crate::games::heap_game::{HeapGame, Shape};
use crate::limits;
use crate::period::Spend;
use crate::period::{Period, Recurrence, Sequence, least_period};
use crate::positions::heaps::{self, Heaps};
use crate::positions::position::Visit;
use crate::ruleset::Theory;
use crate::value::valuation::mex;
use crate::watch::Watch;

pub(crate) const ENTRY: Entry = Entry {
    name: "subtraction",
    parameters: "1,3,4",
    kind: Kind::Impartial,
    example: "[10]",
    rule: "take from one heap an amount in the set",
    population: "any heaps with n tokens in all",
    usual_size: 30,
    largest_size: 70,
    build: |setup, set| {
        setup.impartial(Subtraction {
            amounts: heaps::amounts(set, set)?,
            sequences: Default::default(),
        })
    },
};

struct Subtraction {
    amounts: Vec<u64>,
    /// Under normal and misère play, each without and with the pass.
    sequences: [[Sequence; 2]; 2],
}

impl HeapGame for Subtraction {
    fn shape(&self) -> Shape {
        Shape::Sum
    }

    fn moves(&self, heaps: &Heaps, _: Player, visit: Visit<Heaps>) -> Result<()> {
        heaps.subtractions(self.amounts.iter().copied(), visit)
    }

    fn shortcuts(&self) -> Option<&dyn Theory<Heaps>> {
        Some(self)
    }
}

/// Under another convention, a heap that allows no longer a line of play is left to the solver.
const SEARCHED_MOVES: u64 = 16;

/// The recurrence under one convention. With the pass, an entry of the sequence holds two values:
/// that before the pass in its low half, and that after it in its high half. So a window that
/// repeats does so for both.
struct Under<'g> {
    amounts: &'g [u64],
    convention: Convention,
}

const HALF: u32 = 16;

fn before_pass(entry: u64) -> u64 {
    entry % (1 << HALF)
}

impl Subtraction {
    fn under(&self, convention: Convention) -> (&Sequence, Under<'_>) {
        let sequence =
            &self.sequences[usize::from(convention.misere)][usize::from(convention.pass)];
        (sequence, Under { amounts: &self.amounts, convention })
    }
}

impl Under<'_> {
    fn next_entry(&self, entries: &[u32]) -> u64 {
        let reachable = |shift: u32| -> SmallVec<[u64; 8]> {
            let heap = entries.len() as u64;
            let lefts = self.amounts.iter().map_while(|&amount| heap.checked_sub(amount));
            lefts.map(|left| before_pass((entries[left as usize] >> shift).into())).collect()
        };
        let mut moves = reachable(0);
        match (moves.is_empty(), self.convention) {
            (true, Convention { misere, pass }) => {
                u64::from(misere) | u64::from(misere && pass) << HALF
            }
            (false, Convention { pass: false, .. }) => mex(moves.iter().copied()),
            (false, Convention { pass: true, .. }) => {
                let after = mex(reachable(HALF).into_iter());
                moves.push(after);
                mex(moves.iter().copied()) | after << HALF
            }
        }
    }
}

impl Recurrence for Under<'_> {
    fn limits(&self) -> [u64; 2] {
        [limits::SUBTRACTION_HEAP.min(10 * limits::STEPS / self.amounts.len().max(1) as u64); 2]
    }

    fn extend(&self, entries: &mut Vec<u32>, length: usize, spend: Spend<'_>) -> Result<()> {
        while entries.len() < length {
            entries.push(self.next_entry(entries) as u32);
            spend(self.amounts.len() as u64)?;
        }
        Ok(())
    }

    fn proves(&self, Period { preperiod, period }: Period, length: u64) -> bool {
        self.amounts.last().is_some_and(|window| preperiod + period + window <= length)
    }
}

impl Theory<Heaps> for Subtraction {
    fn grundy(&self, heap: &Heaps, watch: Watch) -> Result<Option<u64>> {
        let (sequence, game) = self.under(Convention::NORMAL);
        sequence.grundy(&game, heap.iter().sum(), watch).map(Some)
    }

    fn grundy_under(&self, heaps: &Heaps, convention: Convention, watch: Watch) -> Option<u64> {
        let least = *self.amounts.first()?;
        let heap = *heaps.iter().filter(|&&heap| heap >= least).exactly_one().ok()?;
        let (sequence, game) = self.under(convention);
        let entry = (heap / least > SEARCHED_MOVES).then(|| sequence.grundy(&game, heap, watch))?;
        entry.ok().map(before_pass)
    }

    fn period(&self, convention: Convention, watch: Watch) -> Option<Period> {
        let (sequence, game) = self.under(convention);
        let proved = sequence.period(&game, watch, |_, _| true)?;
        if convention == Convention::NORMAL {
            return Some(proved);
        }
        // What a table shows may repeat sooner. Any period that it keeps over one whole cycle of the
        // proved one, it keeps for ever.
        let shown = (0..proved.preperiod + 2 * proved.period).map(|heap| {
            let value = before_pass(sequence.grundy(&game, heap, watch).ok()?);
            Some(if convention.misere { value.min(1) } else { value } as u32)
        });
        least_period(&shown.collect::<Option<Vec<_>>>()?, |p| p.preperiod <= proved.preperiod)
    }
}
