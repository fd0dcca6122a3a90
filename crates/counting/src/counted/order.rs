//! Bounds on the width and the levels of a day that is not listed, and estimates of the levels.

use std::ops::RangeInclusive;

use census::{Count, Estimate, OrderFigure, OrderStatistic};
use itertools::Itertools;
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use posets::Id;

use crate::cells::lattice::Lattice;
use crate::draws::pairs::DrawnPairs;
use crate::interval::share;

/// The ranks that the values with the shadow `a` have.
///
/// The rank of G is the size of {x ≤ G} plus the size of the complement of {x ≥ G}.
fn ranks(lattice: &Lattice, a: Id) -> RangeInclusive<usize> {
    let forced = |shadow| lattice.day.ids().filter(|&x| lattice.is_forced(shadow, x)).count();
    let allowed = |shadow| lattice.day.ids().filter(|&x| lattice.is_allowed(shadow, x)).count();
    let negative = lattice.negative(a);
    let lowest = lattice.day.len() + forced(a) - allowed(negative);
    let highest = lattice.day.len() + allowed(a) - forced(negative);
    lowest..=highest
}

/// Proved bounds on the day after `lattice`. `values` has the number of values of each shadow, and
/// `pairs` the bounds on the comparable pairs.
pub(crate) fn bounds(lattice: &Lattice, values: &[BigUint], pairs: Count) -> Vec<OrderFigure> {
    let total: BigUint = values.iter().sum();
    let levels = lattice.levels_of_next_day();

    // A shadow has at least one value at each of its ranks, and at most all its values.
    let mut at_least = vec![BigUint::ZERO; levels];
    let mut at_most = vec![BigUint::ZERO; levels];
    // Some rank has at least its even share of the day, or of the values of any one shadow.
    let mut fullest_at_least = even_share(&total, levels);
    for (shadow, count) in lattice.day.ids().zip(values) {
        let ranks = ranks(lattice, shadow);
        fullest_at_least = fullest_at_least.max(even_share(count, ranks.clone().count()));
        for rank in ranks {
            at_least[rank] += 1_u32;
            at_most[rank] += count;
        }
    }
    let fullest_at_most = at_most.iter().max().cloned().unwrap_or_default();

    // A level is an antichain, and an antichain has one value of a longest chain at most.
    let width = Count::Bounds { lower: fullest_at_least.clone(), upper: total + 1_u32 - levels };
    let fullest = Count::Bounds { lower: fullest_at_least, upper: fullest_at_most };
    let sizes =
        at_least.into_iter().zip(at_most).map(|(lower, upper)| Count::Bounds { lower, upper });
    OrderFigure::all([pairs, width, fullest], sizes.collect(), None)
}

/// `count` divided by `parts`, rounded up.
fn even_share(count: &BigUint, parts: usize) -> BigUint {
    (count + parts - 1_u32) / parts
}

/// Estimates of the levels of a day that has these numbers of `values` and `levels`.
///
/// The width has no estimate. The fullest level has one, which estimates a lower bound on the width.
pub(crate) fn estimates(values: &BigUint, levels: usize, drawn: &DrawnPairs) -> Vec<OrderFigure> {
    let values = values.to_f64().unwrap_or(f64::INFINITY);
    let first_draws = (0..levels).map(|rank| drawn.at(rank).first_draws).collect_vec();
    let second_draws = (0..levels).map(|rank| drawn.at(rank).second_draws).collect_vec();
    let all_draws = first_draws.iter().zip(&second_draws).map(|(a, b)| a + b).collect_vec();
    let pairs = drawn.pairs();

    // The first draws of the pairs pick the level and the second measure it, which avoids the bias
    // of a maximum.
    let by_first_draws = level_sizes(values, &first_draws, pairs);
    let fullest = by_first_draws.iter().position_max_by(|a, b| a.value.total_cmp(&b.value));
    let fullest = level_sizes(values, &second_draws, pairs)[fullest.unwrap_or(0)];

    let sizes = level_sizes(values, &all_draws, 2 * pairs);
    let mut counts = vec![
        (OrderStatistic::FullestLevel, fullest),
        (OrderStatistic::MiddleLevel, sizes[levels / 2]),
    ];
    counts.extend((0..).map(OrderStatistic::Level).zip(sizes));
    let draws = Some(2 * pairs);
    let figures = counts.into_iter();
    figures
        .map(|(statistic, size)| OrderFigure { statistic, count: Count::Estimate(size), draws })
        .collect()
}

/// The size of each level of a day with this many `values`, from the `hits` of each among some `draws`.
fn level_sizes(values: f64, hits: &[usize], draws: usize) -> Vec<Estimate> {
    let mut sizes = Vec::new();
    for rank in 0..hits.len() {
        // Negation turns the levels over, so a level and its mirror image are measured together.
        let together = [rank, hits.len() - 1 - rank].into_iter().dedup().collect_vec();
        let share = share(together.iter().map(|&rank| hits[rank]).sum(), draws);
        sizes.push(share.map(|share| share * values / together.len() as f64));
    }
    sizes
}
