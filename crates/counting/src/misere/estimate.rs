//! Estimating the antichains of a day by a descent, and the next day by the share of their pairs that
//! the store finds canonical. It uses neither profiles nor any count of a large order.

use census::Count;
use census::misere::Day;
use down_sets::Descent;
use down_sets::chain::{LANES, Random, Range, has_lane, random};
use itertools::Itertools;
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use posets::Id;
use value_core::Player;
use work::Progress;

use crate::cells::estimate::replicates;
use crate::error::Result;
use crate::interval;
use crate::jobs::ledger::{Ledger, Schedule};
use crate::jobs::plan::Plan;
use crate::question::Subject;

pub(super) struct Estimator {
    /// The day whose antichains are drawn.
    pub day: Day,
    pub subject: Subject,
    pub effort: u32,
    pub seed: u64,
}

impl Estimator {
    /// The share of canonical forms among some that are drawn uniformly.
    fn canonical_share(&self, descent: &Descent, random: &mut Random) -> Result<f64> {
        if self.subject == Subject::Antichains {
            return Ok(1.0);
        }
        let (day, loaded) = (self.day.compared(), self.day.load()?);
        let values: Vec<_> = day.ids().map(|id| loaded.value(id)).try_collect()?;
        let (order, store) = (day.order()?, loaded.store);
        let drawn = descent.diagram().draw(&Range::whole(day.len()), random);
        let antichain = |lane: usize| {
            let held = day.ids().filter(|id| has_lane(&drawn[id.index()], lane)).collect_vec();
            let is_top = |&&x: &&Id| held.iter().all(|&y| x == y || !order.leq(x, y));
            held.iter().filter(is_top).map(|x| values[x.index()]).collect_vec()
        };
        let mut canonical = 0;
        for lane in 0..LANES {
            let partner = if self.subject == Subject::Values { lane ^ 1 } else { lane };
            let right: Vec<_> =
                antichain(partner).into_iter().map(|x| store.conjugate(x)).try_collect()?;
            let options = [antichain(lane), right];
            let is_kept = |value, side: Player| {
                let kept = store.options(value, side);
                kept.len() == options[side].len() && kept.iter().all(|x| options[side].contains(x))
            };
            canonical += match store.canonical(&options[0], &options[1]) {
                Err(misere::Error::Outside(_)) => 0,
                value => {
                    value.map(|value| Player::BOTH.iter().all(|&side| is_kept(value, side)))?.into()
                }
            };
        }
        Ok(f64::from(canonical) / LANES as f64)
    }
}

impl Plan for Estimator {
    fn jobs(&self) -> usize {
        replicates(self.effort)
    }

    fn is_long(&self) -> bool {
        self.effort >= 2 || self.day.number() > 2
    }

    fn run(&self, ledger: &mut Ledger, progress: Progress<'_>) -> Result<()> {
        let descent = Descent::new(self.day.compared().order()?, &mut random(self.seed, 0))?;
        let jobs = ledger.open_jobs().map(|job| (job, 1.0)).collect();
        let schedule = Schedule { stage: "estimating", jobs, workers: usize::MAX, progress };
        ledger.run(&schedule, &|job, (): &mut (), _| {
            let random = &mut random(self.seed, job as u64 + 1);
            let results = [descent.reciprocal(random), self.canonical_share(&descent, random)?];
            Ok(results.map(|result| result.to_bits().into()).into())
        })
    }

    fn count(&self, ledger: &Ledger) -> Result<Count> {
        let real = |bits: &BigUint| bits.to_u64().map_or(f64::NAN, f64::from_bits);
        let [reciprocals, shares] = [ledger.column(0)?, ledger.column(1)?]
            .map(|column| column.iter().map(real).collect_vec());
        let [reciprocal, share] = [&reciprocals, &shares].map(|all| interval::mean(all).value);
        let sets = if self.subject == Subject::Values { 2 } else { 1 };
        // The figure comes from the two means, and each replicate's error counts to first order.
        let error =
            |(r, s): (&f64, &f64)| (s / share - 1.0) - f64::from(sets) * (r / reciprocal - 1.0);
        let errors = reciprocals.iter().zip(&shares).map(error).collect_vec();
        Ok(Count::Estimate(
            interval::mean(&errors).map(|error| share / reciprocal.powi(sets) * error.exp()),
        ))
    }
}
