//! What a uniform sample says about its whole day.

use std::collections::BTreeMap;

use census::Estimate;
use itertools::Itertools;
use tables::Cell;
use value_core::{Handle, Outcome, Player, Store};

use super::sampler::Draw;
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
        if draws.len() < LEAST_DRAWS {
            return Err(CountError::TooFewDraws { draws: draws.len(), least: LEAST_DRAWS });
        }
        // Disjoint pairs are independent. A pair of equal values is no pair.
        let pairs = draws.iter().tuples().filter(|(a, b)| a != b);
        let outcomes = || draws.iter().map(Draw::outcome);
        let mut all = vec![
            Self::share("comparable_pairs", pairs.map(|(a, b)| a.leq(b) || b.leq(a))),
            Self::share("comparable_with_zero", outcomes().map(|found| found != Outcome::Next)),
        ];
        all.extend(Outcome::ALL.map(|outcome| {
            Self::share(
                &format!("outcome_{}", outcome.letter()),
                outcomes().map(|found| found == outcome),
            )
        }));

        let temperatures: Vec<_> =
            values.iter().map(|&value| store.temperature(value)).try_collect()?;
        all.push(Self::mean("temperature", temperatures.iter().map(|t| t.to_f64())));
        all.extend(temperatures.iter().sorted().dedup().map(|temperature| {
            let name = format!("temperature_{}", temperature.decimal());
            Self::share(&name, temperatures.iter().map(|found| found == temperature))
        }));

        let counts = |&value: &Handle| -> Result<[usize; 2]> {
            Ok([
                store.options(value, Player::Left)?.len(),
                store.options(value, Player::Right)?.len(),
            ])
        };
        let counts: Vec<_> = values.iter().map(counts).try_collect()?;
        all.extend([
            Self::mean("options", counts.iter().map(|&[left, right]| (left + right) as f64)),
            Self::mean("options_of_wider_side", counts.iter().map(|&[l, r]| l.max(r) as f64)),
            Self::mean("options_of_narrower_side", counts.iter().map(|&[l, r]| l.min(r) as f64)),
            Self::mean("levels_from_middle", draws.iter().map(|draw| draw.height().abs() as f64)),
            Self::fullest_level(draws),
        ]);
        Ok(all.into_iter().flatten().collect())
    }

    /// One half of the sample picks the level and the other measures it, which avoids the bias of a
    /// maximum. A level is an antichain, so its share bounds the width of the day from below.
    fn fullest_level(draws: &[Draw]) -> Option<Self> {
        let (picking, measuring) = draws.split_at(draws.len() / 2);
        let counts = BTreeMap::from_iter(picking.iter().map(Draw::height).counts());
        let (level, _) = counts.into_iter().max_by_key(|&(_, count)| count)?;
        Self::share("in_fullest_level", measuring.iter().map(|draw| draw.height() == level))
    }

    /// `None` if there is no trial.
    fn share(name: &str, trials: impl Iterator<Item = bool>) -> Option<Self> {
        let (hits, samples) =
            trials.fold((0, 0), |(hits, all), hit| (hits + usize::from(hit), all + 1));
        (samples > 0).then(|| Self {
            name: format!("share_{name}"),
            estimate: share(hits, samples),
            samples,
        })
    }

    fn mean(name: &str, observations: impl Iterator<Item = f64>) -> Option<Self> {
        let observations = observations.collect_vec();
        let samples = observations.len();
        (samples > 0).then(|| Self {
            name: format!("mean_{name}"),
            estimate: mean(&observations),
            samples,
        })
    }
}
