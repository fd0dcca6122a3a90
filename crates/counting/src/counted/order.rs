//! Bounds on the comparable pairs, width and levels of a day that is not listed, and estimates of them.

use std::ops::RangeInclusive;

use census::{Count, OrderFigure, OrderStatistic};
use itertools::Itertools;
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use posets::Id;

use crate::cells::lattice::Lattice;
use crate::draws::pairs::DrawnPairs;
use crate::interval::share;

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
    OrderFigure::all([comparable, width, Count::Bounds { lower, upper }], levels, None)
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
    let whole = [Count::Estimate(comparable), fullest.clone(), fullest];
    let mut figures = OrderFigure::all(whole, sizes, Some(2 * pairs));
    figures.retain(|figure| figure.statistic != OrderStatistic::Width);
    figures
}
