use census::{Count, NormalCensus, OrderStatistic, OutcomePairs, Universe};
use down_sets::{Bounds, DownSetCounter};
use itertools::Itertools;
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use value_core::Spelling;
use work::UNWATCHED;

use super::bounds::{Care, PairBounder};
use super::estimate::PairEstimator;
use super::sides::Sides;
use crate::cells::lattice::Lattice;
use crate::draws::pairs::DrawnPairs;
use crate::interval::{mean, share};
use crate::{Counter, DayFour, Ledger, Method, Question, Shard, Subject, Survey};

fn question(day: u32, method: Method) -> Question {
    Question { method, ..Question::new(Subject::ComparablePairs, day) }
}

fn by_outcomes(census: &NormalCensus) -> &[OutcomePairs] {
    let NormalCensus::CountedDay { counted, .. } = census else { panic!("the day is listed") };
    &counted.comparability
}

fn real(count: &BigUint) -> f64 {
    count.to_f64().unwrap()
}

#[test]
fn the_formula_in_full_gives_179_pairs_on_day_two_and_653_173_on_day_three() {
    for (day, pairs) in (0..).zip([0_u32, 5, 179, 653_173]) {
        let figure = Counter::new(question(day, Method::Exact)).unwrap().compute(UNWATCHED);
        assert_eq!(figure.unwrap().count, Count::Exact(pairs.into()));
    }
}

#[test]
fn the_formula_gives_each_pair_of_outcomes_what_listing_the_day_gives() {
    for day in [2, 3] {
        let survey = Survey::new(day).unwrap();
        let mut ledger = survey.ledger(Shard::WHOLE);
        survey.run(&mut ledger, UNWATCHED).unwrap();
        let counted = survey.census(&ledger, Spelling::Ascii).unwrap();
        let listed =
            NormalCensus::complete(day, Universe::All, Spelling::Ascii, UNWATCHED).unwrap();
        let rows = listed.comparability().iter().filter(|row| row.day == day);
        assert_eq!(by_outcomes(&counted), rows.map(OutcomePairs::from).collect_vec());
    }
}

/// Day 4 gets each of these shortcuts for some of its shadows.
#[test]
fn every_shortcut_bounds_the_nested_sides_of_every_two_shadows_of_day_three() {
    let lattice = Lattice::new(2).unwrap();
    let sides = Sides::of(&lattice).unwrap();
    let counter = &mut DownSetCounter::default();
    let full = Care::new(2, 0);
    let exact = PairBounder::new(&sides, full);
    let trivial = Care { least_share: 1.0, ..full };
    let small_cells = (0..8).map(|small_cell| Care { small_cell, ..full });
    let budgets = [0.0, 10.0, 100.0].map(|budget| Care { budget, ..full });
    let mut inexact = 0;
    for care in small_cells.chain(budgets).chain([trivial]) {
        let bounder = PairBounder::new(&sides, care);
        for a in lattice.day.ids() {
            for b in sides.at_least(a) {
                let truth = exact.nested(a, b, counter).unwrap().lower;
                let Bounds { lower, upper } = bounder.nested(a, b, counter).unwrap();
                assert!(lower <= truth && truth <= upper, "{care:?}, {a:?}, {b:?}");
                inexact += usize::from(lower < upper);
            }
        }
    }
    assert!(inexact > 100, "{inexact}");
}

#[test]
fn the_interval_covers_the_pairs_of_day_three_for_about_95_seeds_in_100() {
    let lattice = Lattice::new(2).unwrap();
    let sides = Sides::of(&lattice).unwrap();
    let estimator = PairEstimator::new(&sides);
    let mut covering = 0;
    for seed in 0..400 {
        let totals = (0..8).map(|job| estimator.replicate(seed, job).iter().sum()).collect_vec();
        let estimate = mean(&totals);
        covering += usize::from((estimate.lower..=estimate.upper).contains(&653_173.0));
    }
    assert!((365..=395).contains(&covering), "{covering} of 400");
}

#[test]
fn shards_of_the_bounds_and_of_the_estimate_merge_into_the_whole() {
    for method in [Method::Bounds { effort: 0 }, Method::Estimate { effort: 0, seed: 5 }] {
        let counter = Counter::new(question(3, method)).unwrap();
        let folder = tempfile::tempdir().unwrap();
        let paths = ["1/2", "2/2"].map(|shard| {
            let path = folder.path().join(shard.replace('/', "-"));
            let mut ledger = counter.ledger(shard.parse().unwrap()).kept_in(&path).unwrap();
            counter.run(&mut ledger, UNWATCHED).unwrap();
            path
        });
        let merged = counter.figure(&Ledger::merge(&paths).unwrap()).unwrap();
        assert_eq!(merged, counter.compute(UNWATCHED).unwrap());
    }
}

#[test]
fn pairs_that_the_formula_does_not_reach_are_refused() {
    for (question, reason) in [
        (question(4, Method::Exact), "but there are bounds"),
        (question(5, Method::Bounds { effort: 0 }), "the last day for them is 4"),
        (question(3, Method::Verified), "no second decomposition"),
        (Question { is_misere: true, ..question(2, Method::Exact) }, "under normal play"),
        (Question { universe: Universe::Reduced, ..question(5, Method::Exact) }, "all games"),
    ] {
        let refusal = Counter::new(question).unwrap_err().to_string();
        assert!(refusal.contains(reason), "{refusal}");
    }
}

#[test]
fn the_record_puts_the_comparable_share_of_day_four_just_beside_one_half() {
    let census = DayFour::census(Spelling::Ascii).unwrap();
    let pairs = census.today().pairs.unwrap();
    let figures = census.order_figures().iter();
    let figures = figures.filter(|figure| figure.statistic == OrderStatistic::ComparablePairs);
    let counts = figures.map(|figure| &figure.count).collect_vec();
    let [Count::Bounds { lower, upper }, Count::Estimate(estimate)] = counts[..] else {
        panic!("{counts:?}")
    };
    assert!(lower * 1000_u32 >= &pairs * 499_u32 && upper * 10_u32 <= &pairs * 6_u32);
    let estimate = estimate.map(|count| count / real(&pairs));
    assert!(estimate.upper - estimate.value < 1e-4, "{estimate:?}");

    // The pairs of whole values that were drawn for the levels know nothing of the formula.
    let drawn: DrawnPairs = crate::cells::record::DRAWS.rows().unwrap().into_iter().collect();
    let plain = share(drawn.rows().map(|row| row.comparable).sum(), drawn.pairs());
    assert!((plain.lower..=plain.upper).contains(&estimate.value), "{plain:?}");

    for figures in by_outcomes(&census).windows(2) {
        if let Count::Bounds { lower, upper } = &figures[0].comparable {
            let Count::Estimate(estimate) = figures[1].comparable else { panic!("{figures:?}") };
            assert!(real(lower) < estimate.upper && estimate.lower < real(upper), "{figures:?}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn a_job_of_each_recorded_run_of_day_four_gives_its_recorded_result() {
    for record in [crate::cells::record::PAIR_BOUNDS, crate::cells::record::PAIR_ESTIMATE] {
        let whole = record.ledger().unwrap();
        let crate::Task::Count(question) = whole.task() else { panic!("{}", record.name) };
        let counter = Counter::new(question.clone()).unwrap();
        let mut shard = counter.ledger("1/32".parse().unwrap());
        counter.run(&mut shard, UNWATCHED).unwrap();
        assert_eq!(shard.result(0), whole.result(0));
    }
}
