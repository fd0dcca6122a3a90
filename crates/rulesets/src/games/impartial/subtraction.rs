//! Subtraction games.
//!
//! If the largest amount is m, a heap's value depends only on the values of the m heaps below it. So
//! once a window of m values comes again, all that followed it comes again.

use itertools::Itertools;
use smallvec::SmallVec;
use value_core::Player;

use crate::convention::Convention;
use crate::error::Result;
use crate::games::entry::{Entry, Kind};
use crate::games::heap_game::{HeapGame, Shape};
use crate::games::parameters;
use crate::limits;
use crate::period::{Period, least_period};
use crate::positions::heaps::Heaps;
use crate::positions::position::Visit;
use crate::sequence::{GrundySequence, HeapLimits, Recurrence, Spend};
use crate::settings::SearchSettings;
use crate::theory::Theory;
use crate::value::valuation::mex;

pub(crate) const ENTRY: Entry = Entry {
    name: "subtraction",
    parameters: "1,3,4",
    kind: Kind::Impartial,
    example: "[10]",
    rule: "take from one heap an amount in the set",
    population: "any heaps with n tokens in all",
    usual_size: 30,
    largest_size: 70,
    build: |setup, set| setup.impartial(Subtraction::new(parameters::amounts(set, set)?)),
};

/// Under misère play or with the pass, a heap is left to the solver unless it allows a line of more
/// moves than this.
const SEARCHED_MOVES: u64 = 16;

struct Subtraction {
    /// What may be taken, in ascending order.
    amounts: Vec<u64>,
    normal: GrundySequence,
    misere: GrundySequence,
    with_pass: GrundySequence,
    misere_with_pass: GrundySequence,
}

impl Subtraction {
    fn new(amounts: Vec<u64>) -> Subtraction {
        Subtraction {
            amounts,
            normal: GrundySequence::default(),
            misere: GrundySequence::default(),
            with_pass: GrundySequence::default(),
            misere_with_pass: GrundySequence::default(),
        }
    }

    /// The single heaps of the game under a convention.
    fn under(&self, convention: Convention) -> SingleHeaps<'_> {
        let sequence = match convention {
            Convention { misere: false, pass: false } => &self.normal,
            Convention { misere: true, pass: false } => &self.misere,
            Convention { misere: false, pass: true } => &self.with_pass,
            Convention { misere: true, pass: true } => &self.misere_with_pass,
        };
        SingleHeaps { amounts: &self.amounts, convention, sequence }
    }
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

/// The Grundy values of one heap. Both are one term of the sequence, so that a window that repeats does
/// so for both.
#[derive(Clone, Copy)]
struct HeapValues {
    /// The value at the start of the game.
    opening: u64,
    /// The value once the pass has been used. It is 0 in a game without the pass.
    after_pass: u64,
}

impl HeapValues {
    /// A value is at most the number of a heap's moves, so each fits into half of a term.
    const HALF: u32 = 16;

    fn pack(self) -> u32 {
        (self.opening | self.after_pass << HeapValues::HALF) as u32
    }

    fn unpack(term: u64) -> HeapValues {
        HeapValues { opening: term % (1 << HeapValues::HALF), after_pass: term >> HeapValues::HALF }
    }
}

/// The single heaps of a subtraction game under one convention.
struct SingleHeaps<'g> {
    amounts: &'g [u64],
    convention: Convention,
    sequence: &'g GrundySequence,
}

impl SingleHeaps<'_> {
    /// The Grundy value of a heap at the start of the game.
    fn grundy(&self, heap: u64, settings: SearchSettings) -> Result<u64> {
        let term = self.sequence.grundy(self, heap, settings)?;
        Ok(HeapValues::unpack(term).opening)
    }

    /// The values of the next heap, given the terms of all the smaller heaps.
    fn next_values(&self, terms: &[u32]) -> HeapValues {
        let Convention { misere, pass } = self.convention;
        let heap = terms.len() as u64;
        let rests = self.amounts.iter().map_while(|&amount| heap.checked_sub(amount));
        let options = rests.map(|rest| HeapValues::unpack(terms[rest as usize].into()));
        let mut openings: SmallVec<[u64; 8]> =
            options.clone().map(|values| values.opening).collect();
        if openings.is_empty() {
            // Nobody may pass here. Under misère play the extra move gives the heap the value 1.
            return HeapValues { opening: misere.into(), after_pass: (misere && pass).into() };
        }
        let mut after_pass = 0;
        if pass {
            let later: SmallVec<[u64; 8]> = options.map(|values| values.after_pass).collect();
            after_pass = mex(later.into_iter());
            // The pass is one more move.
            openings.push(after_pass);
        }
        HeapValues { opening: mex(openings.iter().copied()), after_pass }
    }
}

impl Recurrence for SingleHeaps<'_> {
    fn heap_limits(&self) -> HeapLimits {
        // Each heap tries every amount, and such a try is far quicker than a step of the search.
        let affordable = 10 * limits::STEPS / self.amounts.len().max(1) as u64;
        let largest = limits::SUBTRACTION_HEAP.min(affordable);
        HeapLimits { always: largest, if_cheap: largest }
    }

    fn extend(&self, terms: &mut Vec<u32>, length: usize, spend: Spend<'_>) -> Result<()> {
        while terms.len() < length {
            terms.push(self.next_values(terms).pack());
            spend(self.amounts.len() as u64)?;
        }
        Ok(())
    }

    fn proves(&self, Period { preperiod, period }: Period, length: u64) -> bool {
        self.amounts.last().is_some_and(|window| preperiod + period + window <= length)
    }
}

impl Theory<Heaps> for Subtraction {
    fn grundy(&self, part: &Heaps, settings: SearchSettings) -> Result<Option<u64>> {
        // A part is one heap, or none.
        self.under(Convention::NORMAL).grundy(part.largest(), settings).map(Some)
    }

    /// Values do not add here, so only a position with one heap that has moves is solved.
    fn grundy_under(
        &self,
        heaps: &Heaps,
        convention: Convention,
        settings: SearchSettings,
    ) -> Option<u64> {
        let least_amount = *self.amounts.first()?;
        let heap = *heaps.iter().filter(|&&heap| heap >= least_amount).exactly_one().ok()?;
        if heap / least_amount <= SEARCHED_MOVES {
            return None;
        }
        self.under(convention).grundy(heap, settings).ok()
    }

    fn period(&self, convention: Convention, settings: SearchSettings) -> Option<Period> {
        let heaps = self.under(convention);
        let proved = heaps.sequence.seek_period(&heaps, settings, |_, _| true)?;
        if convention == Convention::NORMAL {
            return Some(proved);
        }
        // A table shows only the opening values, and under misère play only whether they are 0. That may
        // repeat sooner. Any period that it keeps over one whole proved cycle, it keeps for ever.
        let mut shown = Vec::new();
        for heap in 0..proved.preperiod + 2 * proved.period {
            let value = heaps.grundy(heap, settings).ok()? as u32;
            shown.push(if convention.misere { value.min(1) } else { value });
        }
        least_period(&shown, |found| found.preperiod <= proved.preperiod)
    }
}
