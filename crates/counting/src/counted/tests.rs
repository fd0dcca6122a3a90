use std::collections::BTreeMap;

use census::{Count, Summary, Thermal, Universe};
use posets::bits;
use tables::Table;
use value_core::{Spelling, Store};

use census::NormalCensus;
use itertools::Itertools;
use num_traits::ToPrimitive;
use work::Progress;

use crate::cells::formula::Formula;
use crate::cells::lattice::Lattice;
use crate::cells::record;
use crate::{DayFour, Ledger, Question, Sampler, Shard, Subject, Survey};

const SILENT: Progress<'static> = work::UNWATCHED;

fn counted(day: u32) -> NormalCensus {
    let survey = Survey::new(day).unwrap();
    let mut ledger = survey.ledger(Shard::WHOLE);
    survey.run(&mut ledger, SILENT).unwrap();
    survey.census(&ledger, Spelling::Ascii).unwrap()
}

fn listed(day: u32) -> NormalCensus {
    NormalCensus::complete(day, Universe::All, Spelling::Ascii, SILENT).unwrap()
}

fn text(table: &Table<'_>) -> String {
    let mut bytes = Vec::new();
    table.write_csv(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

/// The tables of exact figures that a counted day shares with a listed one, but for the summary.
fn exact_tables(census: &NormalCensus) -> [String; 5] {
    let tables = census.tables(true);
    ["outcomes", "stops", "temperatures", "shadows", "classes"]
        .map(|name| text(tables.iter().find(|table| table.name() == name).unwrap()))
}

#[test]
fn counting_days_one_to_three_gives_what_listing_them_gives() {
    for day in 1..=3 {
        let (counted, listed) = (counted(day), listed(day));
        assert_eq!(exact_tables(&counted), exact_tables(&listed));
        let known = Summary { comparable_pairs: None, width: None, ..listed.today() };
        assert_eq!(format!("{:?}", counted.today()), format!("{known:?}"));
    }
}

#[test]
fn the_bounds_of_days_one_to_three_hold_and_their_intervals_cover() {
    let (mut intervals, mut covering) = (0, 0);
    for day in 1..=3 {
        let (counted, listed) = (counted(day), listed(day));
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
                    let (truth, margin) =
                        (truth.to_f64().unwrap(), estimate.upper - estimate.lower);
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
    let (survey, folder) = (Survey::new(3).unwrap(), tempfile::tempdir().unwrap());
    let paths = ["1/3", "2/3", "3/3"].map(|shard| {
        let path = folder.path().join(shard.replace('/', "-"));
        let mut ledger = survey.ledger(shard.parse().unwrap()).kept_in(&path).unwrap();
        survey.run(&mut ledger, SILENT).unwrap();
        path
    });
    let merged = Ledger::merge(&paths).unwrap();
    let all = |census: NormalCensus| census.tables(false).iter().map(text).collect_vec();
    assert_eq!(all(survey.census(&merged, Spelling::Ascii).unwrap()), all(counted(3)));

    let counter = crate::Counter::new(Question::new(Subject::Values, 3)).unwrap();
    let refusal = counter.figure(&merged).unwrap_err().to_string();
    assert!(refusal.contains("belongs to `the census of day 3`"), "{refusal}");
}

#[test]
fn the_recorded_classes_of_each_shadow_add_up_to_its_term_of_the_recorded_count() {
    let (lattice, shadows) = (Lattice::new(3).unwrap(), DayFour::shadows().unwrap());
    let formula = Formula::values(&lattice);
    let counts = record::counts(&lattice, &formula).unwrap().unwrap();
    assert_eq!(shadows.len(), formula.terms.len());
    for ((shadow, term), values) in
        shadows.iter().zip(&formula.terms).zip(formula.products(&counts))
    {
        assert_eq!((&shadow.antichains, shadow.tally().values), (&counts[term[0]], values));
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
    let (shadows, lattice, store) =
        (DayFour::shadows().unwrap(), Lattice::new(3).unwrap(), Store::new());
    let older = lattice.day.values(&store).unwrap();
    for is_self_negative in [false, true] {
        let sampler =
            if is_self_negative { Sampler::self_negatives(4) } else { Sampler::all(4) }.unwrap();
        let values =
            sampler.values(&store, &sampler.draw(4096, 7, SILENT).unwrap(), SILENT).unwrap();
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
        for (class, count) in counts.into_iter().filter(|class| class.1 > 0.0) {
            let hits = drawn.remove(&class).unwrap_or(0);
            assert!(is_likely(hits, values.len(), count / total), "{class:?}: {hits}");
        }
        assert!(drawn.is_empty(), "{drawn:?}");
    }
}

#[test]
fn uniform_draws_from_day_four_have_as_many_covers_as_are_counted() {
    let (today, lattice, store) =
        (DayFour::census(Spelling::Ascii).unwrap().today(), Lattice::new(3).unwrap(), Store::new());
    let (sampler, order, older) = (
        Sampler::all(4).unwrap(),
        lattice.day.order().unwrap(),
        lattice.day.values(&store).unwrap(),
    );
    let maximal = |&value: &value_core::Handle| {
        let mut below = bits::empty(older.len());
        lattice
            .day
            .ids()
            .filter(|x| store.leq(older[x.index()], value).unwrap())
            .for_each(|x| bits::insert(&mut below, x));
        bits::members(&below).filter(|&x| bits::count_common(order.up_set(x), &below) == 1).count()
            as f64
    };
    // A value and its negative lie in opposite modes, which takes most of the variance out.
    let both = |value| maximal(value) + maximal(&store.negative(*value).unwrap());
    let values = sampler.values(&store, &sampler.draw(512, 8, SILENT).unwrap(), SILENT).unwrap();
    let mean = crate::interval::mean(&values.iter().map(both).collect_vec());
    let counted = today.covers.unwrap().to_f64().unwrap() / today.values.to_f64().unwrap();
    assert!((mean.value - counted).abs() < mean.upper - mean.lower, "{mean:?} against {counted}");
}
