//! Estimating the antichains of a day by a descent, and the next day by the share of their pairs that
//! the store finds canonical. It uses neither profiles nor any count of a large order.

use census::Count;
use census::misere::Day;
use down_sets::Descent;
use down_sets::chain::{LANES, Lanes, Limits, Random, has_lane, random};
use itertools::Itertools;
use misere::{Handle, Store};
use posets::{Id, Order};
use value_core::Player;
use work::Progress;

use crate::error::Result;
use crate::interval;
use crate::jobs::ledger::Ledger;
use crate::jobs::numbers;
use crate::jobs::plan::Plan;
use crate::jobs::schedule::{Job, Schedule};
use crate::question::{Subject, replicates};

/// The plan of an estimate. Each job gives one estimate of 1 over the number of antichains, and one
/// of the share of forms that are canonical.
pub(super) struct MisereEstimator {
    /// The day whose antichains are drawn.
    pub day: Day,
    pub subject: Subject,
    pub effort: u32,
    pub seed: u64,
}

impl MisereEstimator {
    /// The share of canonical forms among some forms that are drawn uniformly.
    fn canonical_share(&self, descent: &Descent, random: &mut Random) -> Result<f64> {
        if self.subject == Subject::Antichains {
            return Ok(1.0);
        }
        let day = self.day.compared();
        let order = day.order()?;
        let loaded = self.day.load()?;
        let values: Vec<_> = day.ids().map(|id| loaded.value(id)).try_collect()?;
        let store = loaded.store;

        let holders = descent.diagram().draw(&Limits::none(day.len()), random);
        let antichains: Vec<Vec<Handle>> = (0..LANES)
            .map(|lane| {
                maximal_members(order, &holders, lane).iter().map(|x| values[x.index()]).collect()
            })
            .collect();
        let mut canonical = 0;
        for (lane, left) in antichains.iter().enumerate() {
            // A value takes Right's options from the neighbouring copy, and a self-negative from its own.
            let partner = if self.subject == Subject::Values { lane ^ 1 } else { lane };
            let right: Vec<_> =
                antichains[partner].iter().map(|&x| store.conjugate(x)).try_collect()?;
            if is_canonical(&store, left, &right)? {
                canonical += 1;
            }
        }
        Ok(f64::from(canonical) / LANES as f64)
    }
}

/// The antichain of the down-set that one copy of the chain holds.
fn maximal_members(order: &Order, holders: &[Lanes], lane: usize) -> Vec<Id> {
    let held = order.ids().filter(|id| has_lane(&holders[id.index()], lane)).collect_vec();
    held.iter().copied().filter(|&x| held.iter().all(|&y| x == y || !order.leq(x, y))).collect()
}

/// Whether the form with these options lies in the universe of `store`, and is canonical there.
pub(super) fn is_canonical(store: &Store, left: &[Handle], right: &[Handle]) -> Result<bool> {
    let value = match store.canonical(left, right) {
        Err(misere::Error::Outside(_)) => return Ok(false),
        value => value?,
    };
    let keeps_all = |side: Player, given: &[Handle]| {
        let kept = store.options(value, side);
        kept.len() == given.len() && kept.iter().all(|option| given.contains(option))
    };
    Ok(keeps_all(Player::Left, left) && keeps_all(Player::Right, right))
}

impl Plan for MisereEstimator {
    fn jobs(&self) -> usize {
        replicates(self.effort)
    }

    fn is_long(&self) -> bool {
        self.effort >= 2 || self.day.number() > 2
    }

    fn run(&self, ledger: &mut Ledger, progress: Progress<'_>) -> Result<()> {
        let descent = Descent::new(self.day.compared().order()?, &mut random(self.seed, 0))?;
        let schedule = Schedule {
            stage: "estimating",
            jobs: Job::all_alike(ledger),
            threads: rayon::current_num_threads(),
            progress,
        };
        schedule.run(ledger, |job| {
            let random = &mut random(self.seed, job as u64 + 1);
            let reciprocal = descent.reciprocal(random);
            let share = self.canonical_share(&descent, random)?;
            Ok(vec![numbers::of_real(reciprocal), numbers::of_real(share)])
        })
    }

    fn count(&self, ledger: &Ledger) -> Result<Count> {
        let reciprocals = numbers::reals(&ledger.column(0)?);
        let shares = numbers::reals(&ledger.column(1)?);
        let mean_reciprocal = interval::mean(&reciprocals).value;
        let mean_share = interval::mean(&shares).value;
        // A value takes two antichains.
        let sets = if self.subject == Subject::Values { 2 } else { 1 };
        let count = mean_share / mean_reciprocal.powi(sets);

        // The figure comes from the two means, and each replicate's error counts to first order.
        let mut errors = Vec::new();
        for (reciprocal, share) in reciprocals.iter().zip(&shares) {
            let error_of_share = share / mean_share - 1.0;
            let error_of_reciprocal = reciprocal / mean_reciprocal - 1.0;
            errors.push(error_of_share - f64::from(sets) * error_of_reciprocal);
        }
        Ok(Count::Estimate(interval::mean(&errors).map(|error| count * error.exp())))
    }
}
