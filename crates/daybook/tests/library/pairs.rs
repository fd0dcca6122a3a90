//! Pairs and triples of values, held to plain loops.

use daybook::{Pairs, Selection, Spelling, Trial, UNWATCHED, Value};
use itertools::{Itertools, iproduct};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use crate::support::{column, day, meeting, refusal, select, value};

type Test = Box<dyn Fn(&Value, &Value) -> bool>;

/// A condition as a question writes it, and as a plain function.
struct Condition {
    text: String,
    holds: Test,
}

/// One of the first `kinds` kinds of condition. The first five have both G and H.
fn simple_condition(random: &mut impl Rng, kinds: u32) -> Condition {
    let constant = value(["0", "*", "^", "1", "+-1", "-1/2"].choose(random).unwrap());
    let (text, holds): (String, Test) = match random.random_range(0..kinds) {
        0 => ("G < H".into(), Box::new(|g, h| g < h)),
        1 => ("G <> H".into(), Box::new(|g, h| g.partial_cmp(h).is_none())),
        2 => ("birthday(G) <= birthday(H)".into(), Box::new(|g, h| g.birthday() <= h.birthday())),
        3 => (format!("G + H > ({constant})"), Box::new(move |g, h| g + h > constant)),
        4 => (format!("G - H == ({constant})"), Box::new(move |g, h| g - h == constant)),
        5 => (format!("H >= ({constant})"), Box::new(move |_, h| *h >= constant)),
        _ => ("is_number(G)".into(), Box::new(|g, _| g.as_number().is_some())),
    };
    Condition { text, holds }
}

fn condition(random: &mut impl Rng) -> Condition {
    let Condition { text: a, holds: first } = simple_condition(random, 5);
    let Condition { text: b, holds: second } = simple_condition(random, 7);
    let (word, combine): (&str, fn(bool, bool) -> bool) = match random.random_range(0..4) {
        0 => ("and", |a, b| a && b),
        1 => ("or", |a, b| a || b),
        2 => ("and not", |a, b| a && !b),
        _ => ("iff", |a, b| a == b),
    };
    Condition {
        text: format!("({a}) {word} ({b})"),
        holds: Box::new(move |g, h| combine(first(g, h), second(g, h))),
    }
}

/// The pairs that meet `holds` in some order that `pairs` allows, each in the first such order.
fn plain_pairs(
    values: &[Value],
    pairs: Pairs,
    holds: impl Fn(&Value, &Value) -> bool,
) -> Vec<(Value, Value)> {
    let mut found = Vec::new();
    for ((i, g), (j, h)) in iproduct!(values.iter().enumerate(), values.iter().enumerate()) {
        let is_wanted = match pairs {
            Pairs::Ordered => true,
            Pairs::Unordered => i <= j,
            Pairs::Distinct => i < j,
        };
        if is_wanted && holds(g, h) {
            found.push((g.clone(), h.clone()));
        } else if is_wanted && pairs != Pairs::Ordered && holds(h, g) {
            found.push((h.clone(), g.clone()));
        }
    }
    found
}

#[test]
fn selected_pairs_and_failures_are_those_of_a_plain_loop() {
    let values = daybook::day(2).unwrap().to_vec();
    let random = &mut rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..40 {
        let Condition { text, holds } = condition(random);
        for pairs in [Pairs::Ordered, Pairs::Unordered, Pairs::Distinct] {
            let table = select(&day(2), &Selection { pairs: Some(pairs), ..meeting(&text) }).table;
            let [first, second] = ["G", "H"].map(|name| column(&table, name));
            let found = first.iter().zip(&second).map(|(g, h)| (value(g), value(h))).collect_vec();
            let expected = plain_pairs(&values, pairs, &holds);
            assert_eq!(found.iter().counts(), expected.iter().counts(), "{text}, {pairs:?}");

            let trial = Trial { pairs: Some(pairs), ..Trial::of(&text) };
            let failures = plain_pairs(&values, pairs, |g, h| !holds(g, h)).len();
            let checked = day(2).check(&trial, UNWATCHED).unwrap();
            assert_eq!(checked.failures, failures.into(), "{text}, {pairs:?}");
        }
    }
}

#[test]
fn pairs_are_grouped_and_totalled_as_a_plain_loop_does() {
    let values = daybook::day(2).unwrap().to_vec();
    let selection =
        Selection { by: vec!["birthday(G)"], total: Some("birthday(G + H)"), ..meeting("G < H") };
    let below = plain_pairs(&values, Pairs::Ordered, |g, h| g < h);
    let expected = (0..=2).map(|born| {
        let group = below.iter().filter(|(g, _)| g.birthday() == born);
        group.map(|(g, h)| (g + h).birthday()).sum::<u64>().to_string()
    });
    assert_eq!(column(&select(&day(2), &selection).table, "total"), expected.collect_vec());
}

#[test]
fn triples_are_selected_and_are_never_unordered() {
    let values = daybook::day(2).unwrap();
    let chains = iproduct!(&values, &values, &values).filter(|(g, h, k)| g < h && h < k).count();
    assert_eq!(select(&day(2), &meeting("G < H < K")).matches, chains as u64);
    let unordered = Selection { pairs: Some(Pairs::Distinct), ..meeting("G < H < K") };
    assert!(refusal(&day(2), &unordered).contains('K'));
}

#[test]
fn a_join_in_a_question_is_of_the_day_of_the_question() {
    for (number, join) in [(1, "1"), (2, "1/2")] {
        let selection = Selection { show: vec!["join(G, H)"], ..meeting("G == 0 and H == *") };
        assert_eq!(column(&select(&day(number), &selection).table, "join(G, H)"), [join]);
    }
}

#[test]
fn long_selections_arrive_in_batches() {
    let mut batches = Vec::new();
    let mut sink = |batch: daybook::Table<'static>| {
        batches.push(batch.len());
        Ok(())
    };
    let last = day(3).select_in_batches(&meeting("G < H"), Spelling::Ascii, &mut sink, UNWATCHED);
    let last = last.unwrap();
    assert!(batches.len() > 1);
    assert_eq!(batches.iter().sum::<usize>() + last.table.len(), 653_173);
    assert_eq!(last.matches, 653_173);
}
