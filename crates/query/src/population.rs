//! The values that a question ranges over.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use census::{Corner, Day, LISTED_VALUES, MaxOptions, Universe};
use counting::Sampler;
use expressions::Expression;
use itertools::Itertools;
use posets::Id;
use value_core::{Handle, Store};
use work::{Progress, parallel};

use crate::convention::{Convention, Evaluator, VARIABLES};
use crate::error::{QueryError, Result, Unit};
use crate::misere::Misere;
use crate::normal::Normal;
use crate::pace::Pace;

/// The most cases in one part of a search, unless one value has more.
const CASES_IN_A_PART: usize = 4_096;

/// The values of a listed day or corner in the order of their ids, or uniform draws in theirs.
pub struct Population<'s>(pub(crate) Members<'s>);

pub(crate) enum Members<'s> {
    Normal(Box<Normal<'s>>),
    Misere(Box<Misere>),
}

impl<'s> Population<'s> {
    /// The values born by `day`, or those of its corner with `max_options`, up to two million.
    pub fn listed(
        store: &'s Store,
        day: u32,
        universe: Universe,
        max_options: Option<MaxOptions>,
        progress: Progress<'_>,
    ) -> Result<Self> {
        progress("listing values", 0, 1)?;
        let day = match max_options {
            None => Arc::new(Day::complete(day, universe)?),
            Some(max_options) => {
                let corner = Corner::new(day, universe, max_options)?;
                QueryError::at_most(
                    corner.count(progress)?.values.into(),
                    Unit::Values,
                    LISTED_VALUES,
                )?;
                corner.list()?
            }
        };
        Ok(Self(Members::Normal(Box::new(Normal::new(store, day.values(store)?, Some(day))))))
    }

    /// The first `count` draws of `sampler` under `seed`.
    pub fn sample(
        store: &'s Store,
        sampler: &Sampler,
        count: usize,
        seed: u64,
        progress: Progress<'_>,
    ) -> Result<Self> {
        let values = sampler.values(store, &sampler.draw(count, seed, progress)?, progress)?;
        Ok(Self::of_values(store, values))
    }

    /// Any `values` of `store`. They have no fields of a day.
    pub fn of_values(store: &'s Store, values: Vec<Handle>) -> Self {
        Self(Members::Normal(Box::new(Normal::new(store, values, None))))
    }

    /// The values born by `day` under misère play.
    pub fn misere(day: u32, universe: Universe) -> Result<Self> {
        Ok(Self(Members::Misere(Box::new(Misere::new(census::misere::Day::complete(
            day, universe,
        )?)))))
    }

    pub(crate) fn convention(&self) -> &dyn Convention {
        match &self.0 {
            Members::Normal(normal) => &**normal,
            Members::Misere(misere) => &**misere,
        }
    }

    pub(crate) fn normal(&self) -> Option<&Normal<'s>> {
        match &self.0 {
            Members::Normal(normal) => Some(normal),
            Members::Misere(_) => None,
        }
    }

    /// The number of values.
    pub fn size(&self) -> usize {
        self.convention().len()
    }

    /// Its values under normal play.
    pub fn values(&self) -> Option<&[Handle]> {
        self.normal().map(|normal| &normal.values[..])
    }

    /// The day or the corner of normal play, unless it is a sample.
    pub fn day(&self) -> Option<&Arc<Day>> {
        self.normal()?.day.as_ref()
    }

    pub(crate) fn is_self_negative(&self, place: usize) -> bool {
        match &self.0 {
            Members::Normal(normal) => {
                normal.store.negative(normal.values[place]) == Ok(normal.values[place])
            }
            Members::Misere(misere) => misere.day.is_self_negative(Id::new(place)),
        }
    }

    /// A condition in the first so many of G, H and K.
    pub(crate) fn condition(&self, text: &str, variables: usize) -> Result<Expression<'_>> {
        self.convention()
            .scope(&VARIABLES[..variables])
            .condition(text)
            .map_err(QueryError::reading(text))
    }

    /// The places of the values that meet `condition`, which is in G.
    pub fn matching(&self, condition: Option<&str>, progress: Progress<'_>) -> Result<Vec<usize>> {
        let condition = condition.map(|text| self.condition(text, 1)).transpose()?;
        self.meeting(condition.as_slice(), progress)
    }

    /// The places of the values that meet all `conditions`, whichever variable each is in.
    pub(crate) fn meeting(
        &self,
        conditions: &[Expression<'_>],
        progress: Progress<'_>,
    ) -> Result<Vec<usize>> {
        let places = (0..self.size()).collect_vec();
        if conditions.is_empty() {
            return Ok(places);
        }
        let parts =
            self.in_parts(&places, 1, conditions, progress, &|evaluator, places, pace| {
                let mut met = Vec::new();
                for &place in places {
                    met.extend(evaluator.all_hold(conditions, [place; 3])?.then_some(place));
                    pace.advance(1)?;
                }
                Ok(met)
            })?;
        Ok(parallel::concat(parts))
    }

    /// What `work` gives for each part of `places`, which have `cases_each` and evaluate `used`. An
    /// error is that of the first part that has one.
    pub(crate) fn in_parts<T: Send>(
        &self,
        places: &[usize],
        cases_each: usize,
        used: &[Expression<'_>],
        progress: Progress<'_>,
        work: PartWork<'_, T>,
    ) -> Result<Vec<T>> {
        let (convention, done) = (self.convention(), AtomicU64::new(0));
        convention.prepare(used);
        let size =
            CASES_IN_A_PART.div_ceil(cases_each.max(1)).min(parallel::run_size(places.len()));
        parallel::try_runs(places.len(), size, &|run| {
            let mut pace = Pace::new(progress, &done, places.len() as u64 * cases_each as u64);
            let found = work(&mut *convention.evaluator()?, &places[run], &mut pace)?;
            pace.report()?;
            Ok(found)
        })
    }
}

type PartWork<'a, T> =
    &'a (dyn Fn(&mut dyn Evaluator, &[usize], &mut Pace<'_>) -> Result<T> + Sync);
