//! The choices of values for the variables of a question, and going through them on all threads.

use std::ops::Range;
use std::sync::atomic::AtomicU64;

use itertools::Itertools;
use rayon::prelude::*;
use smallvec::{SmallVec, smallvec};
use work::{Progress, TryMapInOrder};

use crate::cost;
use crate::error::{QueryError, Result};
use crate::formula::Formula;
use crate::members::Evaluator;
use crate::pace::Pace;
use crate::population::Population;
use crate::variables::{Places, VARIABLES, Variables};

/// The most choices in one part of a search.
const CHOICES_IN_A_PART: u64 = 4_096;
/// Enough parts that uneven ones even out, and few enough that their results take little memory.
const PARTS_PER_THREAD: u64 = 64;

/// Which pairs G, H a question ranges over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Pairs {
    /// `G, H` and `H, G` are two choices.
    #[default]
    Ordered,
    /// Each pair is one choice, which is tried in both orders.
    Unordered,
    /// The same, without the pairs of a value with itself.
    Distinct,
}

impl Pairs {
    /// The most orders in which one choice is tried.
    pub(crate) fn orders_in_a_choice(self) -> usize {
        if self == Pairs::Ordered { 1 } else { 2 }
    }
}

impl std::str::FromStr for Pairs {
    type Err = String;

    fn from_str(text: &str) -> std::result::Result<Pairs, String> {
        let mut all = <Pairs as strum::VariantArray>::VARIANTS.iter().copied();
        all.find(|pairs| pairs.to_string().eq_ignore_ascii_case(text))
            .ok_or_else(|| "pairs are ordered, unordered or distinct".to_owned())
    }
}

/// The choices of values that a question goes through, and the conditions that each must still meet.
///
/// The choices are numbered, with K running fastest.
#[derive(Clone)]
pub(crate) struct Choices<'s> {
    /// The places that each variable takes, in increasing order. One that does not occur takes 0 alone.
    pub ranges: [Vec<usize>; 3],
    pub variables: Variables,
    pub pairs: Pairs,
    /// The conditions that have several variables, or none.
    pub conditions: Vec<Formula<'s>>,
}

impl Choices<'_> {
    /// How many numbers there are. An unordered pair may have two, of which one stands for nothing.
    pub fn len(&self) -> u128 {
        self.ranges.iter().map(|range| range.len() as u128).product()
    }

    /// The orders in which the choice with this `number` is tried: one, or two for an unordered pair.
    /// There is none if the choice is left out, or is tried under another number.
    #[inline]
    pub fn orders(&self, number: u64) -> SmallVec<[Places; 2]> {
        match self.pairs {
            Pairs::Ordered => smallvec![self.places(number)],
            Pairs::Unordered | Pairs::Distinct => self.orders_side_by_side(number),
        }
    }

    /// The same, except that `G, H` and `H, G` come under one number even where they are two choices. They
    /// often need the same sum, and the second then finds it in the processor's cache.
    #[inline]
    pub fn orders_side_by_side(&self, number: u64) -> SmallVec<[Places; 2]> {
        let [g, h, k] = self.places(number);
        if g == h {
            return if self.pairs == Pairs::Distinct { smallvec![] } else { smallvec![[g, h, k]] };
        }
        let [gs, hs, _] = &self.ranges;
        let is_mirror_in_range = gs.binary_search(&h).is_ok() && hs.binary_search(&g).is_ok();
        if !is_mirror_in_range {
            smallvec![[g, h, k]]
        } else if g < h {
            smallvec![[g, h, k], [h, g, k]]
        } else {
            smallvec![]
        }
    }

    #[inline]
    fn places(&self, number: u64) -> Places {
        let [gs, hs, ks] = &self.ranges;
        let number = number as usize;
        let k = ks[number % ks.len()];
        let h = hs[number / ks.len() % hs.len()];
        let g = gs[number / ks.len() / hs.len()];
        [g, h, k]
    }
}

impl Population<'_> {
    /// The choices for `variables`. Each of `conditions` that has one variable narrows the range of that
    /// variable now. G takes `only` some places, if those are given.
    pub(crate) fn choices<'s>(
        &self,
        variables: Variables,
        pairs: Pairs,
        conditions: &[Formula<'s>],
        only: Option<&[usize]>,
        progress: Progress<'_>,
    ) -> Result<Choices<'s>> {
        if pairs != Pairs::Ordered && variables != Variables::G_AND_H {
            return Err(QueryError::NotOfPairs);
        }
        let mut ranges = VARIABLES.map(|_| Vec::from_iter((self.size() > 0).then_some(0)));
        for variable in variables.iter() {
            let places = match only {
                Some(only) if variable == 0 => only
                    .iter()
                    .copied()
                    .filter(|&place| place < self.size())
                    .sorted()
                    .dedup()
                    .collect(),
                _ => (0..self.size()).collect(),
            };
            let own = conditions.iter().filter(|part| part.variables.single() == Some(variable));
            ranges[variable] = self.narrowed(places, &own.cloned().collect_vec(), progress)?;
        }
        let joint = conditions.iter().filter(|part| part.variables.single().is_none());
        Ok(Choices { ranges, variables, pairs, conditions: joint.cloned().collect() })
    }

    /// The places of the values that meet `condition`, which is in G.
    pub fn matching(&self, condition: &str, progress: Progress<'_>) -> Result<Vec<usize>> {
        let members = self.members();
        let scope = members.scope().with_variables(&VARIABLES[..1]);
        let read = scope.condition(condition).map_err(QueryError::reading(condition))?;
        self.narrowed((0..self.size()).collect(), &[members.formula(read)], progress)
    }

    /// Those of `places` that meet all `conditions`, whichever single variable these are in.
    fn narrowed(
        &self,
        places: Vec<usize>,
        conditions: &[Formula<'_>],
        progress: Progress<'_>,
    ) -> Result<Vec<usize>> {
        if conditions.is_empty() {
            return Ok(places);
        }
        let used = conditions.iter().collect_vec();
        cost::check_size(self.members(), places.len() as u128, &used)?;
        let mut kept = Vec::new();
        self.in_parts(
            places.len() as u64,
            &used,
            progress,
            |evaluator, numbers, pace| {
                let mut met = Vec::new();
                for &place in &places[numbers.start as usize..numbers.end as usize] {
                    if evaluator.all_hold(conditions, [place; 3])? {
                        met.push(place);
                    }
                    pace.advance(1)?;
                }
                Ok(met)
            },
            |met| {
                kept.extend(met);
                Ok(())
            },
        )?;
        Ok(kept)
    }

    /// Cuts the numbers below `count` into parts, and has the threads `work` on them. `gather` receives
    /// the results in order, a batch at a time, so that they need not all be kept.
    ///
    /// `used` are the formulas that the work evaluates. An error is that of the first part that has one.
    pub(crate) fn in_parts<T: Send>(
        &self,
        count: u64,
        used: &[&Formula<'_>],
        progress: Progress<'_>,
        work: impl Fn(&mut dyn Evaluator, Range<u64>, &mut Pace<'_>) -> Result<T> + Sync,
        mut gather: impl FnMut(T) -> Result<()>,
    ) -> Result<()> {
        let members = self.members();
        members.prepare(used);
        let parts_in_a_batch = PARTS_PER_THREAD * rayon::current_num_threads() as u64;
        let part_size = count.div_ceil(parts_in_a_batch).clamp(1, CHOICES_IN_A_PART);
        let done = AtomicU64::new(0);
        let starts = (0..count).step_by(part_size as usize);
        for batch in &starts.chunks(parts_in_a_batch as usize) {
            let results = batch.collect_vec().into_par_iter().with_max_len(1).try_map_in_order(
                |start| -> Result<T> {
                    let mut pace = Pace::new(progress, &done, count);
                    let numbers = start..count.min(start + part_size);
                    let result = work(&mut *members.evaluator()?, numbers, &mut pace)?;
                    pace.report()?;
                    Ok(result)
                },
            )?;
            results.into_iter().try_for_each(&mut gather)?;
        }
        Ok(())
    }
}
