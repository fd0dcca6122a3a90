//! The figures of a day for which no exact method is known unless it is listed: its comparable
//! pairs, its width and the size of each level.

use std::ops::RangeInclusive;

use itertools::Itertools;
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use posets::{Id, Structure};
use tables::{Cell, Table, row};

use super::rows::SummaryRow;
use crate::counting::figure::Count;
use crate::counting::interval::share;
use crate::counting::lattice::Lattice;
use crate::sampling::pairs::DrawnPairs;

/// What is known of the order of a census's last day, beyond its summary.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct OrderFigure {
    /// `comparable_pairs`, `width`, `middle_level`, `fullest_level`, or `level_` and a rank.
    pub statistic: String,
    /// What is known. A statistic may come twice, with its bounds and with its estimate.
    pub count: Count,
    /// The uniform draws behind an estimate.
    pub draws: Option<usize>,
}

row! {
    struct EstimateRow {
        /// `comparable_pairs`, `width`, or the values in `middle_level`, `fullest_level` or the level of one rank.
        statistic: String,
        /// `exact`, `bounds` or `estimate`.
        kind: &'static str,
        /// The exact count, or the estimate in its significant digits.
        estimate: Cell<'static>,
        /// The proved lower bound, or the lower end of the 95% confidence interval.
        lower: Cell<'static>,
        /// The proved upper bound, or the upper end of the 95% confidence interval.
        upper: Cell<'static>,
        /// The uniform draws behind an estimate.
        draws: Option<usize>,
    }
}

pub(crate) fn table(figures: &[OrderFigure]) -> Table<'static> {
    let row = |OrderFigure { statistic, count, draws }: &OrderFigure| {
        let (kind, [estimate, lower, upper]) = count.cells();
        EstimateRow { statistic: statistic.clone(), kind, estimate, lower, upper, draws: *draws }
    };
    Table::new("estimates", figures.iter().map(row).collect())
}

/// Names the three figures of the whole order and those of the levels.
fn named([pairs, width, fullest]: [Count; 3], levels: Vec<Count>) -> Vec<(String, Count)> {
    let middle = levels[levels.len() / 2].clone();
    let whole = [
        ("comparable_pairs", pairs),
        ("width", width),
        ("fullest_level", fullest),
        ("middle_level", middle),
    ];
    let levels = levels.into_iter().enumerate().map(|(rank, size)| (format!("level_{rank}"), size));
    whole.map(|(name, count)| (name.to_owned(), count)).into_iter().chain(levels).collect()
}

fn undrawn((statistic, count): (String, Count)) -> OrderFigure {
    OrderFigure { statistic, count, draws: None }
}

/// Those of a listed day, all exact.
pub(crate) fn exact(row: &SummaryRow, structure: &Structure) -> Vec<OrderFigure> {
    let mut levels = vec![0_u64; structure.levels() as usize];
    Id::range(row.values as usize).for_each(|id| levels[structure.rank(id) as usize] += 1);
    let exact = |count: Option<u64>| Count::Exact(count.unwrap_or(0).into());
    let whole = [row.comparable_pairs, row.width, levels.iter().copied().max()].map(exact);
    named(whole, levels.into_iter().map(Some).map(exact).collect())
        .into_iter()
        .map(undrawn)
        .collect()
}

/// The ranks that the values with the shadow `a` have. A rank is the size of {x ≤ G} plus that of the
/// complement of {x ≥ G}.
fn ranks(lattice: &Lattice, a: Id) -> RangeInclusive<usize> {
    let count = |holds: fn(&Lattice, Id, Id) -> bool, a: Id| {
        lattice.day.ids().filter(|&x| holds(lattice, a, x)).count()
    };
    let rank =
        |below, above| lattice.day.len() + count(below, a) - count(above, lattice.negative(a));
    rank(Lattice::is_forced, Lattice::is_allowed)..=rank(Lattice::is_allowed, Lattice::is_forced)
}

/// Proved bounds on the day after `lattice`, in which each shadow has so many `values`.
pub(crate) fn bounds(lattice: &Lattice, values: &[BigUint]) -> Vec<OrderFigure> {
    let (ids, of) = (lattice.day.ids(), |id: Id| &values[id.index()]);
    // G ≤ H needs the same of their shadows, and follows if an older value lies between those.
    let pairs = |holds: fn(&Lattice, Id, Id) -> bool| -> BigUint {
        let above = |a: Id| {
            ids.clone().filter(|&b| a != b && holds(lattice, b, a)).map(of).sum::<BigUint>()
        };
        ids.clone().map(|a| of(a) * above(a)).sum()
    };
    let within: BigUint = values.iter().map(|count| count * (count - 1_u32) / 2_u32).sum();
    let comparable = Count::Bounds {
        lower: pairs(Lattice::is_forced),
        upper: pairs(Lattice::is_allowed) + within,
    };

    // The values of a shadow have each of its ranks, and some rank has its share of them.
    let ranks = ids.clone().map(|a| ranks(lattice, a)).collect_vec();
    let mut levels = vec![[BigUint::ZERO; 2]; 2 * ids.len() + 1];
    for (ranks, count) in ranks.iter().zip(values) {
        for [lower, upper] in &mut levels[ranks.clone()] {
            *lower += 1_u32;
            *upper += count;
        }
    }
    let total: BigUint = values.iter().sum();
    let shares =
        ranks.iter().map(|ranks| ranks.clone().count()).zip(values).chain([(levels.len(), &total)]);
    let lower =
        shares.map(|(ranks, count)| (count + ranks - 1_u32) / ranks).max().unwrap_or_default();
    let upper = levels.iter().map(|[_, upper]| upper).max().cloned().unwrap_or_default();
    // A level is an antichain, and an antichain has one value of a longest chain at most.
    let width = Count::Bounds { lower: lower.clone(), upper: total + 1_u32 - levels.len() };
    let levels = levels.into_iter().map(|[lower, upper]| Count::Bounds { lower, upper }).collect();
    named([comparable, width, Count::Bounds { lower, upper }], levels)
        .into_iter()
        .map(undrawn)
        .collect()
}

/// Estimates for a day with so many `values` and `levels`. That of the width is that of the fullest
/// level, and so estimates a lower bound; it has no row of its own.
pub(crate) fn estimates(values: &BigUint, levels: usize, drawn: &DrawnPairs) -> Vec<OrderFigure> {
    let (values, pairs) = (values.to_f64().unwrap_or(f64::INFINITY), drawn.pairs());
    // Negation turns the levels over, so a level and its mirror image are measured together.
    let size = |rank: usize, hits: &dyn Fn(usize) -> usize, draws: usize| {
        let both = [rank, levels - 1 - rank].into_iter().dedup().collect_vec();
        let share = share(both.iter().map(|&rank| hits(rank)).sum(), draws);
        share.map(|share| share * values / both.len() as f64)
    };
    // The first draws of the pairs pick the level and the second measure it, which avoids the bias
    // of a maximum.
    let picked = |&rank: &usize| size(rank, &|rank| drawn.at(rank).first_draws, pairs).value;
    let fullest = (0..levels).max_by(|a, b| picked(a).total_cmp(&picked(b))).unwrap_or(0);
    let fullest = Count::Estimate(size(fullest, &|rank| drawn.at(rank).second_draws, pairs));
    let comparable =
        share(drawn.comparable(), pairs).map(|share| (share * values - 1.0) * values / 2.0);
    let all = |rank| drawn.at(rank).first_draws + drawn.at(rank).second_draws;
    let sizes = (0..levels).map(|rank| Count::Estimate(size(rank, &all, 2 * pairs))).collect();
    let figures = named([Count::Estimate(comparable), fullest.clone(), fullest], sizes).into_iter();
    let figure = |(statistic, count)| OrderFigure { statistic, count, draws: Some(2 * pairs) };
    figures.filter(|(name, _)| name != "width").map(figure).collect()
}
