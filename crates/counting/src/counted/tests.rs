use std::collections::BTreeMap;

use census::{Count, NormalCensus, Summary, Thermal, Universe};
use itertools::Itertools;
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use posets::{Order, bits};
use tables::Table;
use value_core::{Handle, Spelling, Store};
use work::UNWATCHED;

use crate::cells::formula::Formula;
use crate::cells::lattice::Lattice;
use crate::cells::record;
use crate::jobs::task::Task;
use crate::{DayFour, Ledger, Question, Sampler, Shard, Subject, Survey};

fn counted(day: u32) -> NormalCensus {
    let survey = Survey::new(day).unwrap();
    let mut ledger = survey.ledger(Shard::WHOLE);
    survey.run(&mut ledger, UNWATCHED).unwrap();
    survey.census(&ledger, Spelling::Ascii).unwrap()
}

fn listed(day: u32) -> NormalCensus {
    NormalCensus::complete(day, Universe::All, Spelling::Ascii, UNWATCHED).unwrap()
}

fn text(table: &Table<'_>) -> String {
    let mut bytes = Vec::new();
    table.write_csv(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

/// The tables of exact figures that a counted day shares with a listed one, but for the summary.
fn exact_tables(census: &NormalCensus) -> [String; 5] {
    let tables = census.tables(census::IdColumns::WithNames);
    ["outcomes", "stops", "temperatures", "shadows", "classes"]
        .map(|name| text(tables.iter().find(|table| table.name() == name).unwrap()))
}

#[test]
fn counting_days_one_to_three_gives_what_listing_them_gives() {
    for day in 1..=3 {
        let counted = counted(day);
        let listed = listed(day);
        assert_eq!(exact_tables(&counted), exact_tables(&listed));
        let known = Summary { comparable_pairs: None, width: None, ..listed.today() };
        assert_eq!(format!("{:?}", counted.today()), format!("{known:?}"));
    }
}

#[test]
fn the_bounds_of_days_one_to_three_hold_and_their_intervals_cover() {
    let mut intervals = 0;
    let mut covering = 0;
    for day in 1..=3 {
        let counted = counted(day);
        let listed = listed(day);
        for figure in counted.order_figures() {
            let known =
                listed.order_figures().iter().find(|known| known.statistic == figure.statistic);
            let Count::Exact(truth) = &known.unwrap().count else {
                panic!("a listed day is exact")
            };
            match &figure.count {
                Count::Bounds { lower, upper } => {
                    assert!((lower..=upper).contains(&truth), "{figure:?}")
                }
                Count::Estimate(estimate) => {
                    let truth = truth.to_f64().unwrap();
                    let margin = estimate.upper - estimate.lower;
                    assert!((estimate.value - truth).abs() < margin, "{figure:?}");
                    intervals += 1;
                    covering += usize::from((estimate.lower..=estimate.upper).contains(&truth));
                }
                Count::Exact(_) => panic!("{figure:?} is not known exactly"),
            }
        }
    }
    assert!(intervals == 66 && covering > 55, "{covering} of {intervals}");
}

#[test]
fn shards_of_a_survey_merge_into_the_whole_and_are_no_other_runs() {
    let survey = Survey::new(3).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let paths = ["1/3", "2/3", "3/3"].map(|shard| {
        let path = folder.path().join(shard.replace('/', "-"));
        let mut ledger = survey.ledger(shard.parse().unwrap()).kept_in(&path).unwrap();
        survey.run(&mut ledger, UNWATCHED).unwrap();
        path
    });
    let merged = Ledger::merge(&paths).unwrap();
    let all = |census: NormalCensus| {
        census.tables(census::IdColumns::Alone).iter().map(text).collect_vec()
    };
    assert_eq!(all(survey.census(&merged, Spelling::Ascii).unwrap()), all(counted(3)));

    let counter = crate::Counter::new(Question::new(Subject::Values, 3)).unwrap();
    let refusal = counter.figure(&merged).unwrap_err().to_string();
    assert!(refusal.contains("belongs to `the census of day 3`"), "{refusal}");
}

#[test]
fn the_recorded_classes_of_each_shadow_add_up_to_its_term_of_the_recorded_count() {
    let lattice = Lattice::new(3).unwrap();
    let shadows = DayFour::shadows().unwrap();
    let formula = Formula::values(&lattice);
    let counts = record::counts(&lattice, &formula).unwrap().unwrap();
    assert_eq!(shadows.len(), formula.terms.len());
    for ((shadow, term), values) in
        shadows.iter().zip(&formula.terms).zip(formula.products(&counts))
    {
        assert_eq!((&shadow.antichains, shadow.tally().values), (&counts[term[0]], values));
    }
}

/// The sum of `column` over the rows of a table that are about `day`.
fn total(csv: &str, day: u32, column: &str) -> BigUint {
    let mut total = BigUint::ZERO;
    for row in csv::Reader::from_reader(csv.as_bytes()).deserialize() {
        let row: BTreeMap<String, String> = row.unwrap();
        if row.get("day").is_none_or(|own| *own == day.to_string()) {
            total += row[column].parse::<BigUint>().unwrap();
        }
    }
    total
}

#[test]
fn every_table_of_every_day_adds_up_to_its_summary() {
    for census in [listed(1), listed(2), listed(3), DayFour::census(Spelling::Ascii).unwrap()] {
        let today = census.today();
        for table in exact_tables(&census) {
            assert_eq!(total(&table, today.day, "values"), today.values);
            assert_eq!(Some(total(&table, today.day, "self_negatives")), today.self_negatives);
        }
        let kinds = today.numbers.unwrap() + today.tepid.unwrap() + today.hot.unwrap();
        assert_eq!(kinds, today.values);
    }
}

#[test]
fn day_three_has_292_infinitesimals_337_tepid_values_and_1122_hot_ones() {
    let today = listed(3).today();
    assert_eq!(today.infinitesimals, Some(292_u32.into()));
    assert_eq!(today.tepid, Some(337_u32.into()));
    assert_eq!(today.hot, Some(1122_u32.into()));
}

#[test]
fn the_recorded_estimates_of_day_four_agree_with_its_bounds() {
    let census = DayFour::census(Spelling::Ascii).unwrap();
    let mut compared = 0;
    for figures in census.order_figures().chunk_by(|a, b| a.statistic == b.statistic) {
        let [first, second] = figures else { continue };
        let Count::Bounds { lower, upper } = &first.count else { panic!("{first:?}") };
        let Count::Estimate(estimate) = second.count else { panic!("{second:?}") };
        let margin = 2.0 * (estimate.upper - estimate.lower);
        assert!(lower.to_f64().unwrap() <= estimate.upper, "{figures:?}");
        assert!(estimate.lower - margin <= upper.to_f64().unwrap(), "{figures:?}");
        compared += 1;
    }
    assert!(compared > 2949, "{compared}");
}

#[test]
#[ignore = "slow"]
fn a_shard_of_day_four_gives_the_recorded_results() {
    let text = include_str!("../../../../data/counts/census-day-4.json");
    let whole = Ledger::recorded("census-day-4.json", text).unwrap();
    assert_eq!(*whole.task(), Task::Survey { day: 4 });
    let survey = Survey::new(4).unwrap();
    let mut shard = survey.ledger("860/1000".parse().unwrap());
    survey.run(&mut shard, UNWATCHED).unwrap();
    assert_eq!(shard.finished(), 6);
    for job in shard.own_jobs() {
        assert_eq!(shard.result(job), whole.result(job), "job {job}");
    }
}

/// Whether `hits` in `trials` is within four standard errors of `share`.
fn is_likely(hits: usize, trials: usize, share: f64) -> bool {
    (hits as f64 - trials as f64 * share).abs()
        <= 4.0 * (trials as f64 * share * (1.0 - share)).sqrt() + 1.0
}

/// The store knows nothing of shadows, walls or trimmed cells.
#[test]
fn uniform_draws_from_day_four_fall_in_its_classes_as_often_as_they_are_counted() {
    let shadows = DayFour::shadows().unwrap();
    let lattice = Lattice::new(3).unwrap();
    let store = Store::new();
    let older = lattice.day.values(&store).unwrap();
    for is_self_negative in [false, true] {
        let sampler =
            if is_self_negative { Sampler::self_negatives(4) } else { Sampler::all(4) }.unwrap();
        let values =
            sampler.values(&store, &sampler.draw(4096, 7, UNWATCHED).unwrap(), UNWATCHED).unwrap();
        let class = |&value| {
            (
                lattice.shadow(&store, &older, value).unwrap().index(),
                Thermal::of(&store, value).unwrap(),
            )
        };
        let mut drawn = values.iter().map(class).counts();
        let mut counts = BTreeMap::new();
        for (id, shadow) in shadows.iter().enumerate() {
            for (&thermal, tally) in &shadow.classes {
                let count = if is_self_negative { &tally.self_negatives } else { &tally.values };
                counts.insert((id, thermal), count.to_f64().unwrap());
            }
        }
        let total: f64 = counts.values().sum();
        for (class, count) in counts.into_iter().filter(|&(_, count)| count > 0.0) {
            let hits = drawn.remove(&class).unwrap_or(0);
            assert!(is_likely(hits, values.len(), count / total), "{class:?}: {hits}");
        }
        assert!(drawn.is_empty(), "{drawn:?}");
    }
}

/// How many of the `older` values that are ≤ `game` are maximal among those.
fn count_maximal_below(store: &Store, order: &Order, older: &[Handle], game: Handle) -> usize {
    let mut below = bits::empty(older.len());
    for x in order.ids().filter(|x| store.leq(older[x.index()], game).unwrap()) {
        bits::insert(&mut below, x);
    }
    bits::members(&below).filter(|&x| bits::count_common(order.up_set(x), &below) == 1).count()
}

#[test]
fn uniform_draws_from_day_four_have_as_many_covers_as_are_counted() {
    let today = DayFour::census(Spelling::Ascii).unwrap().today();
    let lattice = Lattice::new(3).unwrap();
    let store = Store::new();
    let sampler = Sampler::all(4).unwrap();
    let order = lattice.day.order().unwrap();
    let older = lattice.day.values(&store).unwrap();
    let values =
        sampler.values(&store, &sampler.draw(512, 8, UNWATCHED).unwrap(), UNWATCHED).unwrap();
    // A value and its negative lie in opposite modes, which takes most of the variance out.
    let mut covers = Vec::new();
    for value in values {
        let both = [value, store.negative(value).unwrap()];
        let maximal = both.map(|game| count_maximal_below(&store, order, &older, game));
        covers.push(maximal.iter().sum::<usize>() as f64);
    }
    let mean = crate::interval::mean(&covers);
    let counted = today.covers.unwrap().to_f64().unwrap() / today.values.to_f64().unwrap();
    assert!((mean.value - counted).abs() < mean.upper - mean.lower, "{mean:?} against {counted}");
}
