use census::Count;
use census::Universe;
use census::misere::Day;
use down_sets::chain::random;
use down_sets::count_antichains_plainly;
use itertools::{Itertools, iproduct};
use misere::Profiler;
use posets::{Antichains, Id};
use rand::Rng;
use value_core::Player;

use super::count::bounds;
use super::estimate::Estimator;
use super::inversion::Inversion;
use crate::jobs::plan::Plan;
use crate::{Ledger, Question, Shard, Subject, Task};

fn day(number: u32, universe: Universe) -> Day {
    Day::complete(number, universe).unwrap()
}

/// The canonical forms, and the self-conjugate ones, whose Left options and conjugate Right options lie
/// among `members`: by the formula, and one by one through the store.
fn both_counts(day: &Day, members: &[Id]) -> [[u64; 2]; 2] {
    let (loaded, order) = (day.load().unwrap(), day.order().unwrap());
    let options = members.iter().map(|&id| (id, loaded.value(id).unwrap())).collect_vec();
    let store = loaded.store;
    let inversion = Inversion::new(&Profiler::new(&store).unwrap(), &options).unwrap();
    let counts = inversion.parts.iter().map(|part| count_antichains_plainly(order, part).unwrap());
    let totals = inversion.totals(&counts.collect_vec()).unwrap();

    let antichains = Antichains::list(&order.restricted(members), usize::MAX, u64::MAX).unwrap();
    let set = |place| antichains.get(place).iter().map(|x| options[x.index()].1).collect_vec();
    let mut found = [0, 0];
    for (a, b) in iproduct!(0..antichains.len(), 0..antichains.len()) {
        let form = [set(a), set(b).into_iter().map(|x| store.conjugate(x).unwrap()).collect()];
        let is_kept = |value, side: Player| {
            let kept = store.options(value, side);
            kept.len() == form[side].len() && kept.iter().all(|x| form[side].contains(x))
        };
        let value = store.canonical(&form[0], &form[1]);
        if value.is_ok_and(|value| Player::BOTH.iter().all(|&side| is_kept(value, side))) {
            found = [found[0] + 1, found[1] + u64::from(a == b)];
        }
    }
    [totals.map(|total| total.try_into().unwrap()), found]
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
            let [formula, listed] = both_counts(&day, &members);
            assert_eq!(formula, listed, "{universe}: {members:?}");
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
        let [formula, listed] = both_counts(&base, &Id::range(base.len()).collect_vec());
        assert_eq!(formula, listed, "{universe}");
    }
}

#[test]
#[ignore = "slow"]
fn the_formula_of_day_three_counts_what_the_store_lists_of_larger_parts() {
    assert_formula_holds_on_parts(300, 9);
}

#[test]
fn bounds_and_estimates_enclose_the_dicots_of_day_three() {
    let [lower, upper] = bounds(&day(2, Universe::AllSmall), Subject::Values, 0).unwrap();
    assert!(lower > 1_u32.into() && lower <= 1_268_u32.into() && upper >= 1_268_u32.into());

    let estimator =
        Estimator { day: day(2, Universe::AllSmall), subject: Subject::Values, effort: 1, seed: 1 };
    let mut ledger =
        Ledger::new(Task::Count(Question::new(Subject::Values, 3)), estimator.jobs(), Shard::WHOLE);
    estimator.run(&mut ledger, work::UNWATCHED).unwrap();
    let Count::Estimate(found) = estimator.count(&ledger).unwrap() else { panic!("no estimate") };
    assert!(1_150.0 < found.lower && found.lower < 1_268.0 && 1_268.0 < found.upper, "{found:?}");
}
