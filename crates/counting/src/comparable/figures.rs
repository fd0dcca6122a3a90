//! What the census of a counted day says of its comparable pairs.

use census::{Count, OrderFigure, OrderStatistic, OutcomePairs, Shadow};
use down_sets::Bounds;

use super::estimate::draws_of;
use super::sides::Sides;
use super::{outcomes, plan};
use crate::cells::lattice::{LAST_DAY, Lattice};
use crate::cells::record::{self, Record};
use crate::error::Result;
use crate::jobs::ledger::Ledger;
use crate::jobs::shard::Shard;
use crate::jobs::task::Task;
use crate::question::{Method, Question, Subject};

/// The method of the bounds in a census.
const BOUNDS: Method = Method::Bounds { effort: 1 };

/// The method of the estimate in a census.
const ESTIMATE: Method = Method::Estimate { effort: 1, seed: 1 };

/// The finished runs that bound and estimate the comparable pairs of one day.
pub(crate) struct PairFigures<'a> {
    sides: Sides<'a>,
    bounds: Ledger,
    estimate: Ledger,
}

impl<'a> PairFigures<'a> {
    /// The runs for the day after `lattice`, which has these `shadows`. Those of day 4 are on record.
    pub fn new(lattice: &'a Lattice, shadows: &[Shadow]) -> Result<Self> {
        let counts = shadows.iter().map(|shadow| shadow.antichains.clone()).collect();
        let sides = Sides::new(lattice, counts);
        let bounds = finished(&sides, BOUNDS, record::PAIR_BOUNDS)?;
        let estimate = finished(&sides, ESTIMATE, record::PAIR_ESTIMATE)?;
        Ok(Self { sides, bounds, estimate })
    }

    /// The bounds on all comparable pairs.
    pub fn bounds(&self) -> Result<Count> {
        let Bounds { lower, upper } = plan::bounds_of_all(&self.bounds)?;
        Ok(Count::Bounds { lower, upper })
    }

    /// The estimate of all comparable pairs.
    pub fn estimate(&self) -> Result<OrderFigure> {
        let shadows = self.sides.lattice.day.ids();
        let of_one_replicate: usize = shadows.map(|a| draws_of(&self.sides, a)).sum();
        Ok(OrderFigure {
            statistic: OrderStatistic::ComparablePairs,
            count: Count::Estimate(plan::estimate_of_all(&self.estimate)?),
            draws: Some(of_one_replicate * self.estimate.finished()),
        })
    }

    /// For each pair of outcomes, the exact count if its bounds meet, and else those and an estimate.
    ///
    /// Day 1 gets none, since only from day 2 on has a value the outcome of its shadow.
    pub fn by_outcomes(&self) -> Result<Vec<OutcomePairs>> {
        let day = self.sides.lattice.day.number() + 1;
        let mut figures = Vec::new();
        if day == 1 {
            return Ok(figures);
        }
        for (place, (outcome_a, outcome_b)) in outcomes::all().enumerate() {
            let of_a = self.sides.values_with(outcome_a);
            let pairs = if outcome_a == outcome_b {
                &of_a * (&of_a - 1_u32) / 2_u32
            } else {
                of_a * self.sides.values_with(outcome_b)
            };
            let Bounds { lower, upper } = plan::bounds_at(&self.bounds, place)?;
            let counts = if lower == upper {
                vec![Count::Exact(lower)]
            } else {
                let estimate = plan::estimate_at(&self.estimate, place)?;
                vec![Count::Bounds { lower, upper }, Count::Estimate(estimate)]
            };
            for comparable in counts {
                let pairs = pairs.clone();
                figures.push(OutcomePairs { day, outcome_a, outcome_b, pairs, comparable });
            }
        }
        Ok(figures)
    }
}

/// A ledger that holds every job of `method`: the record `of_day_four`, or else a fresh one.
fn finished(sides: &Sides<'_>, method: Method, of_day_four: Record) -> Result<Ledger> {
    let before = sides.lattice.day.number();
    let question = Question { method, ..Question::new(Subject::ComparablePairs, before + 1) };
    let task = Task::Count(question);
    if before == LAST_DAY {
        let ledger = of_day_four.ledger()?;
        ledger.check(task, plan::jobs(method))?;
        return Ok(ledger);
    }
    let mut ledger = Ledger::new(task, plan::jobs(method), Shard::WHOLE);
    plan::run(sides, method, &mut ledger, work::UNWATCHED)?;
    Ok(ledger)
}
