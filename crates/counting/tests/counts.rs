//! Every way of counting and sampling, held to the listed days and to the others.

use census::{Corner, Count, Day, Estimate, MaxOptions, Universe};
use counting::{
    Counter, DayFour, Ledger, Method, Question, Sampler, Shard, Statistic, Subject, Task,
};
use down_sets::count_antichains_plainly;
use expressions::Parse;
use itertools::Itertools;
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use posets::Id;
use value_core::{Outcome, Player, Spelling, Store};
use work::UNWATCHED;

fn count(question: Question) -> Count {
    Counter::new(question).unwrap().compute(UNWATCHED).unwrap().count
}

fn exact(count: impl Into<BigUint>) -> Count {
    Count::Exact(count.into())
}

fn estimate(subject: Subject, day: u32, seed: u64) -> Estimate {
    match count(Question {
        method: Method::Estimate { effort: 0, seed },
        ..Question::new(subject, day)
    }) {
        Count::Estimate(estimate) => estimate,
        other => panic!("{other:?}"),
    }
}

fn recorded(subject: Subject) -> BigUint {
    DayFour::recorded().unwrap().exact(subject).unwrap().clone()
}

fn covers(estimate: Estimate, truth: f64) -> bool {
    (estimate.lower..=estimate.upper).contains(&truth)
}

/// Within twice the half-width of the 95% interval, which a sound estimate all but never misses.
fn is_near(estimate: Estimate, truth: f64) -> bool {
    (estimate.value - truth).abs() <= estimate.upper - estimate.lower
}

fn below(day: u32, limit: &str) -> Question {
    Question { below: Some(limit.to_owned()), ..Question::new(Subject::Antichains, day) }
}

fn self_negatives(day: &Day) -> Vec<Id> {
    day.ids().filter(|&id| day.negative(id) == Some(id)).collect()
}

#[test]
fn the_formulas_give_the_listed_days() {
    for number in 0..=3 {
        let day = Day::complete(number, Universe::All).unwrap();
        assert_eq!(count(Question::new(Subject::Values, number)), exact(day.len()));
        assert_eq!(
            count(Question::new(Subject::SelfNegatives, number)),
            exact(self_negatives(&day).len())
        );
    }
    for (day, antichains) in [(0, 2_u32), (1, 6), (2, 98)] {
        assert_eq!(count(Question::new(Subject::Antichains, day)), exact(antichains));
    }
}

#[test]
fn antichains_below_any_game_are_those_of_the_plain_count() {
    let store = Store::new();
    let later = Day::complete(3, Universe::All).unwrap().values(&store).unwrap();
    let others =
        ["-7", "-9/8", "-1v", "-1/2v*", "{-1/4|-5}"].map(|text| store.parse(text).unwrap());
    for (number, step) in [(2, 23), (3, 17)] {
        let day = Day::complete(number, Universe::All).unwrap();
        let values = day.values(&store).unwrap();
        let mut compared = 0;
        for &limit in later.iter().step_by(step).chain(&others) {
            let members =
                day.ids().filter(|id| store.leq(values[id.index()], limit).unwrap()).collect_vec();
            if members.len() <= 220 {
                let plain = count_antichains_plainly(day.order().unwrap(), &members).unwrap();
                let name = store.name(limit, Spelling::Ascii).unwrap();
                assert_eq!(count(below(number, &name)), exact(plain), "{name}");
                compared += 1;
            }
        }
        assert!(compared > 30, "{compared}");
    }
}

#[test]
fn the_plain_count_counts_the_antichains_that_are_listed() {
    let day = Day::complete(3, Universe::AllSmall).unwrap();
    let order = day.order().unwrap();
    let members = day.ids().step_by(4).collect_vec();
    let is_antichain =
        |set: &Vec<&Id>| set.iter().tuple_combinations().all(|(&&a, &&b)| !order.comparable(a, b));
    let listed = members.iter().powerset().filter(is_antichain).count();
    assert_eq!(count_antichains_plainly(order, &members).unwrap(), listed.into());
}

#[test]
fn smaller_universes_are_counted_exactly_by_every_method() {
    let of = |subject, day, universe| {
        count(Question {
            universe,
            method: Method::Bounds { effort: 1 },
            ..Question::new(subject, day)
        })
    };
    assert_eq!(of(Subject::Values, 3, Universe::AllSmall), exact(67_u32));
    assert_eq!(of(Subject::Values, 6, Universe::Numbers), exact(127_u32));
    assert_eq!(of(Subject::Antichains, 6, Universe::Numbers), exact(128_u32));
    assert_eq!(of(Subject::SelfNegatives, 5, Universe::Impartial), exact(6_u32));
    assert_eq!(of(Subject::Antichains, 5, Universe::Impartial), exact(64_u32));
}

#[test]
fn intervals_on_day_three_cover_the_count_as_often_as_they_claim() {
    // Of 400 sound intervals, 380 cover, with a standard deviation of 4.4.
    for (subject, day, truth) in [
        (Subject::Values, 3, 1474.0),
        (Subject::SelfNegatives, 3, 30.0),
        (Subject::Antichains, 2, 98.0),
    ] {
        let covering = (0..400).filter(|&seed| covers(estimate(subject, day, seed), truth)).count();
        assert!((365..=395).contains(&covering), "{subject}: {covering}");
    }
}

#[test]
#[ignore = "slow"]
fn day_four_self_negatives_are_computed_recorded_and_estimated_alike() {
    let recorded = recorded(Subject::SelfNegatives);
    assert!(covers(estimate(Subject::SelfNegatives, 4, 1), recorded.to_f64().unwrap()));
    assert_eq!(count(Question::new(Subject::SelfNegatives, 4)), exact(recorded));
}

#[test]
fn the_recorded_counts_lie_within_the_recorded_bounds_and_estimates() {
    let day = DayFour::recorded().unwrap();
    let mut checked = 0;
    for figure in &day.figures {
        let truth = day.exact(figure.subject).unwrap();
        match &figure.count {
            Count::Exact(_) => continue,
            Count::Bounds { lower, upper } => assert!(lower < truth && truth < upper),
            Count::Estimate(estimate) => assert!(is_near(*estimate, truth.to_f64().unwrap())),
        }
        checked += 1;
    }
    assert!(checked >= 2);
}

#[test]
#[ignore = "slow"]
fn a_fresh_estimate_of_day_four_agrees_with_the_record() {
    let values = recorded(Subject::Values).to_f64().unwrap();
    let estimate = estimate(Subject::Values, 4, 2);
    assert!(is_near(estimate, values) && estimate.upper < 1.04 * estimate.lower, "{estimate:?}");
}

#[test]
fn draws_from_the_listed_days_are_uniform() {
    let store = Store::new();
    for (number, is_self_negative) in itertools::iproduct!(0..=3, [false, true]) {
        let day = Day::complete(number, Universe::All).unwrap();
        let sampler =
            if is_self_negative { Sampler::self_negatives(number) } else { Sampler::all(number) };
        let sampler = sampler.unwrap();
        let population = if is_self_negative { self_negatives(&day) } else { day.ids().collect() };
        let each = 100;
        let values = sampler
            .values(
                &store,
                &sampler.draw(each * population.len(), 5, UNWATCHED).unwrap(),
                UNWATCHED,
            )
            .unwrap();
        let seen = values.iter().counts();
        let ids =
            seen.keys().map(|&&value| day.id_of(&store, value).unwrap()).sorted().collect_vec();
        assert_eq!(ids, population);
        let chi_square: f64 =
            seen.values().map(|&n| n.abs_diff(each).pow(2) as f64 / each as f64).sum();
        let degrees = (population.len() - 1) as f64;
        assert!(
            (chi_square - degrees).abs() <= 4.0 * (2.0 * degrees).sqrt(),
            "day {number}: {chi_square}"
        );
    }
}

#[test]
fn statistics_of_day_three_agree_with_its_census() {
    let store = Store::new();
    let sampler = Sampler::all(3).unwrap();
    let draws = sampler.draw(40_000, 1, UNWATCHED).unwrap();
    let statistics =
        Statistic::of_sample(&store, &draws, &sampler.values(&store, &draws, UNWATCHED).unwrap())
            .unwrap();
    let values = Day::complete(3, Universe::All).unwrap().values(&store).unwrap();
    let mean = |of: &dyn Fn(value_core::Handle) -> f64| {
        values.iter().map(|&value| of(value)).sum::<f64>() / 1474.0
    };
    let options = |value| Player::BOTH.map(|side| store.options(value, side).unwrap().len() as f64);
    for (name, truth) in [
        ("share_comparable_pairs", 653_173.0 / 1_085_601.0),
        ("share_comparable_with_zero", 435.0 / 1474.0),
        ("share_outcome_L", 217.0 / 1474.0),
        ("share_in_fullest_level", 86.0 / 1474.0),
        ("mean_temperature", mean(&|value| store.temperature(value).unwrap().to_f64())),
        ("mean_options", mean(&|value| options(value).iter().sum())),
    ] {
        let found = statistics.iter().find(|statistic| statistic.name == name).unwrap();
        assert!(is_near(found.estimate, truth), "{found:?} against {truth}");
    }
}

#[test]
fn draws_from_day_four_fall_in_both_modes_and_compare_like_their_values() {
    let store = Store::new();
    let sampler = Sampler::all(4).unwrap();
    let draws = sampler.draw(256, 1, UNWATCHED).unwrap();
    assert_eq!(sampler.draw(3, 1, UNWATCHED).unwrap(), draws[..3]);
    let high = draws.iter().filter(|draw| draw.height() > 0).count();
    assert!((100..=156).contains(&high), "{high}");

    let values = sampler.values(&store, &draws, UNWATCHED).unwrap();
    let pairs = draws.iter().zip(values).collect_vec();
    let mut outcomes = Vec::new();
    for (&(a, a_value), &(b, b_value)) in pairs.iter().tuple_windows() {
        assert_eq!(a.leq(b), store.leq(a_value, b_value).unwrap());
        assert_eq!(a.outcome(), store.outcome(a_value));
        outcomes.push(a.outcome());
    }
    assert!(outcomes.contains(&Outcome::Left) && outcomes.contains(&Outcome::Right));
}

#[test]
fn a_ledger_refuses_another_corner_with_as_many_jobs() {
    let max_options = MaxOptions { left: 2, right: 1 };
    let own = Corner::new(3, Universe::All, max_options).unwrap();
    let other = Corner::new(3, Universe::All, MaxOptions { left: 1, right: 2 }).unwrap();
    assert_eq!(own.jobs(), other.jobs());
    let task = Task::Corner { day: 3, universe: Universe::All, max_options };
    let mut ledger = Ledger::new(task, own.jobs(), Shard::WHOLE);
    assert!(ledger.run_corner(&other, UNWATCHED).is_err());
    assert_eq!(ledger.finished(), 0);
    ledger.run_corner(&own, UNWATCHED).unwrap();
    assert_eq!(ledger.corner_count().unwrap(), Some(own.count(UNWATCHED).unwrap()));
}

fn on_threads<T: Send>(threads: usize, job: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(job)
}

#[test]
fn estimates_and_draws_do_not_depend_on_the_threads() {
    let method = Method::Estimate { effort: 1, seed: 9 };
    let estimate = || count(Question { method, ..Question::new(Subject::Values, 3) });
    assert_eq!(on_threads(1, estimate), on_threads(3, estimate));
    let draws = || Sampler::all(3).unwrap().draw(700, 9, UNWATCHED).unwrap();
    assert_eq!(on_threads(1, draws), on_threads(3, draws));
}

#[test]
fn the_forecast_says_when_memory_limits_the_threads() {
    const GIB: u64 = 1 << 30;
    for (gibibytes, threads) in [(1, 1), (4, 1), (7, 2), (12, 4), (64, 4)] {
        let counter = Counter::new(Question::new(Subject::Values, 4)).unwrap();
        let counter = counter.with_memory(gibibytes * GIB);
        // This shard is the largest cell alone.
        let ledger = counter.ledger("1/937".parse().unwrap());
        let forecast = on_threads(4, || counter.forecast(&ledger)).unwrap().unwrap();
        assert_eq!(forecast.bytes_per_thread, 3 * GIB);
        assert_eq!(forecast.bytes_allowed, gibibytes * GIB);
        assert_eq!(forecast.threads, threads);
        assert_eq!(forecast.is_limited_by_memory(), threads < 4);
    }
}

#[test]
fn bad_questions_are_refused_with_their_cause() {
    let values = |day| Question::new(Subject::Values, day);
    let estimate = Method::Estimate { effort: 1, seed: 1 };
    for (question, cause) in [
        (values(5), "last day for them is 4"),
        (
            Question { method: estimate, ..Question::new(Subject::Antichains, 4) },
            "last day for them is 3",
        ),
        (Question { below: Some("1".to_owned()), ..values(3) }, "only antichains"),
        (Question { method: Method::Bounds { effort: 7 }, ..values(3) }, "at most 6"),
        (
            Question { method: Method::Verified, universe: Universe::Numbers, ..values(3) },
            "nothing to verify",
        ),
        (Question { universe: Universe::AllSmall, ..values(5) }, "day 4"),
    ] {
        let figure = Counter::new(question).and_then(|counter| counter.compute(UNWATCHED));
        let message = figure.unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_sample_needs_a_day_within_reach_and_its_statistics_a_hundred_draws() {
    assert!(Sampler::all(5).unwrap_err().to_string().contains("last day for them is 4"));
    let store = Store::new();
    let sampler = Sampler::all(3).unwrap();
    let draws = sampler.draw(99, 1, UNWATCHED).unwrap();
    let values = sampler.values(&store, &draws, UNWATCHED).unwrap();
    let refusal = Statistic::of_sample(&store, &draws, &values).unwrap_err();
    assert!(refusal.to_string().contains("at least 100"));
}
