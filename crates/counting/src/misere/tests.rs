use census::misere::Day;
use census::{Count, Tally, Universe};
use down_sets::chain::random;
use down_sets::{Bounds, count_antichains_plainly};
use itertools::{Itertools, iproduct};
use misere::Profiler;
use posets::{Antichains, Id};
use rand::Rng;
use value_core::Player;

use super::count::bounds;
use super::estimate::{MisereEstimator, is_canonical};
use super::inversion::Inversion;
use crate::jobs::plan::Plan;
use crate::{Ledger, Question, Shard, Subject, Task};

fn day(number: u32, universe: Universe) -> Day {
    Day::complete(number, universe).unwrap()
}

/// Counts the canonical forms, and the self-conjugate ones, whose Left options and conjugate Right
/// options lie among `members`: by the formula, and one by one through the store.
fn assert_formula_holds(day: &Day, members: &[Id]) {
    let loaded = day.load().unwrap();
    let order = day.order().unwrap();
    let values = members.iter().map(|&id| loaded.value(id).unwrap()).collect_vec();
    let options = members.iter().copied().zip(values.iter().copied()).collect_vec();
    let store = loaded.store;
    let inversion = Inversion::new(&Profiler::new(&store).unwrap(), &options).unwrap();
    let counts = inversion.parts.iter().map(|part| count_antichains_plainly(order, part).unwrap());
    let by_formula = inversion.tally(&counts.collect_vec()).unwrap();

    let antichains = Antichains::list(&order.restricted(members), usize::MAX, u64::MAX).unwrap();
    let mut listed = Tally::default();
    for (a, b) in iproduct!(0..antichains.len(), 0..antichains.len()) {
        let left = antichains.get(a).iter().map(|x| values[x.index()]).collect_vec();
        let right = antichains
            .get(b)
            .iter()
            .map(|x| store.conjugate(values[x.index()]).unwrap())
            .collect_vec();
        if is_canonical(&store, &left, &right).unwrap() {
            listed += &Tally::one(a == b);
        }
    }
    assert_eq!(by_formula, listed, "{}: {members:?}", day.universe());
}

fn assert_formula_holds_on_parts(rounds: u64, size: usize) {
    for universe in [Universe::All, Universe::DeadEnding] {
        let day = day(2, universe);
        // The rare cases need options that are ends, or old.
        let is_rare = |id| {
            day.birthday(id) < 2
                || Player::BOTH.iter().any(|&side| day.options(id, side).is_empty())
        };
        let (rare, common): (Vec<_>, Vec<_>) = Id::range(day.len()).partition(|&id| is_rare(id));
        for round in 0..rounds {
            let random = &mut random(round, 0);
            let pick = |_| {
                let from = if random.random() { &rare } else { &common };
                from[random.random_range(0..from.len())]
            };
            let members = (0..size).map(pick).sorted().dedup().collect_vec();
            assert_formula_holds(&day, &members);
        }
    }
}

#[test]
fn the_formula_of_day_three_counts_what_the_store_lists() {
    assert_formula_holds_on_parts(30, 6);
    for (number, universe) in
        [(2, Universe::AllSmall), (1, Universe::All), (1, Universe::DeadEnding)]
    {
        let base = day(number, universe);
        assert_formula_holds(&base, &Id::range(base.len()).collect_vec());
    }
}

#[test]
#[ignore = "slow"]
fn the_formula_of_day_three_counts_what_the_store_lists_of_larger_parts() {
    assert_formula_holds_on_parts(300, 9);
}

#[test]
fn bounds_and_estimates_enclose_the_dicots_of_day_three() {
    let Bounds { lower, upper } = bounds(&day(2, Universe::AllSmall), Subject::Values, 0).unwrap();
    assert!(lower > 1_u32.into() && lower <= 1_268_u32.into() && upper >= 1_268_u32.into());

    let estimator = MisereEstimator {
        day: day(2, Universe::AllSmall),
        subject: Subject::Values,
        effort: 1,
        seed: 1,
    };
    let mut ledger =
        Ledger::new(Task::Count(Question::new(Subject::Values, 3)), estimator.jobs(), Shard::WHOLE);
    estimator.run(&mut ledger, work::UNWATCHED).unwrap();
    let Count::Estimate(found) = estimator.count(&ledger).unwrap() else { panic!("no estimate") };
    assert!(1_150.0 < found.lower && found.lower < 1_268.0 && 1_268.0 < found.upper, "{found:?}");
}
