//! Subtraction games.
//!
//! A heap's value depends only on the values of the max S heaps below it. So once a window of that
//! many values comes again, all that followed it comes again.

use itertools::Itertools;
use smallvec::SmallVec;
use value_core::Player;

use crate::convention::Convention;
use crate::entry::{Entry, Kind};
use crate::error::Result;
use crate::heap_game::{HeapGame, Shape};
use crate::limits;
use crate::period::{Period, Recurrence, Sequence, least_period};
use crate::positions::heaps::{self, Heaps};
use crate::ruleset::{Theory, Visit};
use crate::valuation::mex;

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
            values: Sequence::default(),
        })
    },
};

struct Subtraction {
    amounts: Vec<u64>,
    values: Sequence,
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

impl Subtraction {
    /// The values that the next heap after `values` can move to.
    fn reachable(&self, values: &[u32]) -> SmallVec<[u64; 8]> {
        let lefts =
            self.amounts.iter().map_while(|&amount| (values.len() as u64).checked_sub(amount));
        lefts.map(|left| values[left as usize].into()).collect()
    }

    /// The period of what a table shows under another convention. The window must repeat both
    /// before the pass and after it.
    fn period_under(&self, Convention { misere, pass }: Convention) -> Option<Period> {
        let (mut after, mut before) = (Vec::new(), Vec::new());
        while after.len() as u64 <= self.limit() {
            let length = (2 * after.len() as u64 + 64).min(self.limit() + 1);
            while (after.len() as u64) < length {
                let [plain, mut passing] = [&after, &before].map(|values| self.reachable(values));
                let value = if plain.is_empty() { u64::from(misere) } else { mex(&plain) };
                passing.push(value);
                after.push(value as u32);
                before.push(if pass && !plain.is_empty() { mex(&passing) } else { value } as u32);
            }
            let both = after.iter().zip(&before).collect_vec();
            if let Some(proved) = least_period(&both, |period| self.proves(period, length)) {
                // What is shown may repeat sooner. Any period that it keeps over one whole cycle
                // of the proved one, it keeps for ever.
                let shown = (0..proved.preperiod + 2 * proved.period).map(|heap| {
                    let value = before[proved.first_like(heap) as usize];
                    if misere { value.min(1) } else { value }
                });
                return least_period(&shown.collect_vec(), |p| p.preperiod <= proved.preperiod);
            }
        }
        None
    }
}

impl Recurrence for Subtraction {
    fn limit(&self) -> u64 {
        limits::SUBTRACTION_HEAP.min(10 * limits::STEPS / self.amounts.len() as u64)
    }

    fn extend(&self, values: &mut Vec<u32>, length: usize) {
        while values.len() < length {
            values.push(mex(&self.reachable(values)) as u32);
        }
    }

    fn proves(&self, Period { preperiod, period }: Period, length: u64) -> bool {
        self.amounts.last().is_some_and(|window| preperiod + period + window <= length)
    }
}

impl Theory<Heaps> for Subtraction {
    fn grundy(&self, heap: &Heaps) -> Result<Option<u64>> {
        self.values.grundy(self, heap.iter().sum()).map(Some)
    }

    fn period(&self, convention: Convention) -> Option<Period> {
        match convention {
            Convention::NORMAL => self.values.period(self, self.limit()),
            _ => self.period_under(convention),
        }
    }
}
