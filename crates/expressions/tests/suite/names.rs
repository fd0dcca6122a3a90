//! Every name that Daybook prints, or has printed, reads back.

use expressions::{Parse, Scope};
use itertools::iproduct;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use value_core::{
    Combination, Dyadic, Handle, NumberUpStar, Spelling, Store, as_operand, enclosed,
};

use crate::helpers::born_by;

const SPELLINGS: [Spelling; 3] = [Spelling::Ascii, Spelling::Unicode, Spelling::Latex];

/// Each line has one value as version 0.1.0 wrote it: in ASCII, in Unicode, in LaTeX, and in a CSV cell.
const NAMES_OF_0_1_0: &str = include_str!("names-0.1.0.tsv");

/// Asserts that `name` is `value` alone, as an argument, as an option, in brackets and as an operand.
fn assert_reads_everywhere(store: &Store, name: &str, value: Handle) {
    let member = enclosed(name.to_owned());
    let operand = as_operand(name.to_owned());
    for text in [
        name.to_owned(),
        format!("value({member})"),
        format!("max({member},{member})"),
        format!("({name}):0"),
        format!("1 + ({name}) - 1"),
        format!("1 + {operand} - 1"),
    ] {
        assert_eq!(store.parse(&text), Ok(value), "{text}");
    }
    let form = store.canonical(&[value], &[value]).unwrap();
    for text in [format!("{{{member}|{member}}}"), format!("{member},{member}|{member}")] {
        assert_eq!(store.parse(&text), Ok(form), "{text}");
    }
    for text in [format!("{operand} == {operand}"), format!("birthday(0) + ({name}) == ({name})")] {
        assert_eq!(
            Scope::new(store).condition(&text).and_then(|equation| equation.holds(&[])),
            Ok(true),
            "{text}"
        );
    }
}

/// Numbers with ups and nimbers, whose names are the ones that look like arithmetic.
fn compact_values(store: &Store) -> Vec<Handle> {
    let mut values = Vec::new();
    for (quarters, ups, nimber) in iproduct!([-12, -8, -4, -2, 0, 1, 4, 6, 8, 40], -4..=4, 0..3) {
        let number = Dyadic::new(quarters, 2).unwrap();
        values.push(store.number_up_star(NumberUpStar { number, ups, nimber }).unwrap());
    }
    values
}

/// Values that Unicode and LaTeX have names for.
fn named_values(store: &Store) -> Vec<Handle> {
    let texts = [
        "tiny(2)",
        "2 + miny(1/2)",
        "-3 + tiny(1)",
        "^<3>",
        "v<2>",
        "2 + ^[2]",
        "+-2",
        "+-(1Tiny(2))",
    ];
    texts.map(|text| store.parse(text).unwrap()).into()
}

#[test]
fn every_name_reads_back_wherever_it_stands_alone() {
    let store = Store::new();
    for value in [compact_values(&store), named_values(&store)].concat() {
        for spelling in SPELLINGS {
            assert_reads_everywhere(&store, &store.name(value, spelling).unwrap(), value);
            assert_reads_everywhere(&store, &store.braced_name(value, spelling).unwrap(), value);
        }
    }
}

#[test]
fn every_name_of_the_first_release_reads_back_and_is_written_still() {
    let store = Store::new();
    for line in NAMES_OF_0_1_0.lines() {
        let names: Vec<&str> = line.split('\t').collect();
        let value = store.parse(names[0]).unwrap();
        for name in &names {
            assert_reads_everywhere(&store, name, value);
        }
        assert_eq!(SPELLINGS.map(|spelling| store.name(value, spelling).unwrap()), names[..3]);
    }
}

#[test]
fn a_name_gets_brackets_as_an_operand_only_where_it_needs_them() {
    let store = Store::new();
    for (value, spelling) in iproduct!(compact_values(&store), SPELLINGS) {
        let name = store.name(value, spelling).unwrap();
        let reads_bare = store.parse(&format!("{name} + 0")).is_ok();
        assert_eq!(as_operand(name.clone()) == name, reads_bare, "{name}");
    }
}

#[test]
fn every_printed_sum_reads_back() {
    let store = Store::new();
    let pools = [compact_values(&store), named_values(&store), born_by(&store, 2)];
    let mut random = Xoshiro256PlusPlus::seed_from_u64(30);
    for _ in 0..600 {
        let mut terms = Vec::new();
        for _ in 0..random.random_range(1..4) {
            let count = *[1, 1, 1, -1, -1, 2, -2].choose(&mut random).unwrap();
            let value = *pools.choose(&mut random).unwrap().choose(&mut random).unwrap();
            terms.push((count, value));
        }
        let sum = Combination(terms);
        for spelling in SPELLINGS {
            let name = sum.name(&store, spelling).unwrap();
            assert_eq!(store.parse(&name), Ok(sum.total(&store).unwrap()), "{name}");
        }
    }
}

fn assert_names_read_back(store: &Store, value: Handle) {
    for spelling in SPELLINGS {
        for name in
            [store.name(value, spelling).unwrap(), store.braced_name(value, spelling).unwrap()]
        {
            assert_eq!(store.parse(&name), Ok(value), "{name}");
        }
    }
}

#[test]
fn every_spelling_of_day_three_and_of_later_values_reads_back() {
    let store = Store::new();
    let mut small = born_by(&store, 3);
    small.extend(["-77/32^^*5", "v12*", "^<3>"].map(|text| store.parse(text).unwrap()));
    let large = ["1 + 2·^ - 3·^<12> + *2", "+-(1000*3)"].map(|text| store.parse(text).unwrap());
    for &value in small.iter().chain(&large) {
        assert_names_read_back(&store, value);
        if let Some(expansion) = store.uptimal(value).unwrap() {
            for name in SPELLINGS.map(|spelling| expansion.name(spelling)) {
                assert_eq!(store.parse(&name), Ok(value), "{name}");
            }
        }
    }

    let mut random = Xoshiro256PlusPlus::seed_from_u64(21);
    for _ in 0..600 {
        let a = *small.choose(&mut random).unwrap();
        let b = *small.choose(&mut random).unwrap();
        let c = *small.choose(&mut random).unwrap();
        let later = if random.random() { store.sum(a, b) } else { store.canonical(&[a, b], &[c]) };
        assert_names_read_back(&store, later.unwrap());
    }
}
