//! What a uniform sample says about its whole day.

use std::collections::BTreeMap;

use census::Estimate;
use itertools::Itertools;
use tables::Cell;
use value_core::{Handle, Outcome, Player, Store};

use super::draw::Draw;
use crate::error::{CountError, Result};
use crate::interval::{mean, share};

/// Below this, the intervals would not hold their level.
const LEAST_DRAWS: usize = 100;

/// An estimate of a share or a mean over a whole day.
#[derive(Clone, Debug, PartialEq)]
pub struct Statistic {
    /// A snake_case name, such as `share_comparable_pairs`; `docs/counting.md` lists them.
    pub name: String,
    /// The estimate and its 95% confidence interval.
    pub estimate: Estimate,
    /// The independent observations behind it.
    pub samples: usize,
}

tables::row! {
    /// A [`Statistic`] in a table.
    pub struct StatisticRow {
        /// The share or mean, over the whole day.
        statistic: String,
        /// Its estimate.
        estimate: Cell<'static>,
        /// The lower end of the 95% confidence interval.
        lower: Cell<'static>,
        /// The upper end of the 95% confidence interval.
        upper: Cell<'static>,
        /// The independent observations behind it.
        samples: usize,
    }
}

impl From<&Statistic> for StatisticRow {
    fn from(statistic: &Statistic) -> Self {
        let [estimate, lower, upper] = statistic.estimate.cells();
        Self {
            statistic: statistic.name.clone(),
            estimate,
            lower,
            upper,
            samples: statistic.samples,
        }
    }
}

impl Statistic {
    /// The statistics of at least 100 `draws`, whose canonical forms are `values`.
    pub fn of_sample(store: &Store, draws: &[Draw], values: &[Handle]) -> Result<Vec<Self>> {
        let size = draws.len().min(values.len());
        if size < LEAST_DRAWS {
            return Err(CountError::TooFewDraws { draws: size, least: LEAST_DRAWS });
        }
        let mut all = Self::of_comparisons(draws);
        all.extend(Self::of_temperatures(store, values)?);
        all.extend(Self::of_options(store, values)?);
        let distances = draws.iter().map(|draw| draw.height().abs() as f64);
        all.push(Self::mean("levels_from_middle", distances));
        all.extend(Self::fullest_level(draws));
        Ok(all)
    }

    /// How the draws compare with each other, and with 0.
    fn of_comparisons(draws: &[Draw]) -> Vec<Self> {
        let mut all = Vec::new();
        // Disjoint pairs are independent. A pair of equal values is no pair, so day 0 has none.
        let pairs = draws.iter().tuples().filter(|(a, b)| a != b).collect_vec();
        if !pairs.is_empty() {
            let are_comparable = pairs.iter().map(|(a, b)| a.is_comparable_with(b));
            all.push(Self::share("comparable_pairs", are_comparable));
        }
        let outcomes = draws.iter().map(Draw::outcome).collect_vec();
        let are_comparable = outcomes.iter().map(|&found| found != Outcome::Next);
        all.push(Self::share("comparable_with_zero", are_comparable));
        for outcome in Outcome::ALL {
            let name = format!("outcome_{}", outcome.letter());
            all.push(Self::share(&name, outcomes.iter().map(|&found| found == outcome)));
        }
        all
    }

    /// The mean temperature, and the share of each temperature that occurs.
    fn of_temperatures(store: &Store, values: &[Handle]) -> Result<Vec<Self>> {
        let temperatures: Vec<_> =
            values.iter().map(|&value| store.temperature(value)).try_collect()?;
        let mut all =
            vec![Self::mean("temperature", temperatures.iter().map(|found| found.to_f64()))];
        for temperature in temperatures.iter().sorted().dedup() {
            let name = format!("temperature_{}", temperature.decimal());
            all.push(Self::share(&name, temperatures.iter().map(|found| found == temperature)));
        }
        Ok(all)
    }

    /// The mean numbers of canonical options.
    fn of_options(store: &Store, values: &[Handle]) -> Result<[Self; 3]> {
        let mut wider = Vec::new();
        let mut narrower = Vec::new();
        for &value in values {
            let left = store.options(value, Player::Left)?.len();
            let right = store.options(value, Player::Right)?.len();
            wider.push(left.max(right) as f64);
            narrower.push(left.min(right) as f64);
        }
        Ok([
            Self::mean("options", wider.iter().zip(&narrower).map(|(a, b)| a + b)),
            Self::mean("options_of_wider_side", wider.into_iter()),
            Self::mean("options_of_narrower_side", narrower.into_iter()),
        ])
    }

    /// One half of the sample picks the level and the other measures it, which avoids the bias of a
    /// maximum. A level is an antichain, so its share bounds the width of the day from below.
    fn fullest_level(draws: &[Draw]) -> Option<Self> {
        let (picking, measuring) = draws.split_at(draws.len() / 2);
        let counts = BTreeMap::from_iter(picking.iter().map(Draw::height).counts());
        let (level, _) = counts.into_iter().max_by_key(|&(_, count)| count)?;
        Some(Self::share("in_fullest_level", measuring.iter().map(|draw| draw.height() == level)))
    }

    /// The share of `trials` that are true.
    fn share(name: &str, trials: impl ExactSizeIterator<Item = bool>) -> Self {
        let samples = trials.len();
        let hits = trials.filter(|&is_hit| is_hit).count();
        Self { name: format!("share_{name}"), estimate: share(hits, samples), samples }
    }

    fn mean(name: &str, observations: impl Iterator<Item = f64>) -> Self {
        let observations = observations.collect_vec();
        Self {
            name: format!("mean_{name}"),
            estimate: mean(&observations),
            samples: observations.len(),
        }
    }
}
