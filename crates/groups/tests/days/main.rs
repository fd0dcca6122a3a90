//! The groups of the days, against the literature, against adding, and against elimination modulo primes.

mod elimination;

use std::collections::{BTreeMap, HashMap, HashSet};

use census::{Day, Universe};
use expressions::Parse;
use groups::{Group, Modulo, Span};
use itertools::Itertools;
use num_bigint::BigInt;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use value_core::{Combination, Handle, Player, Spelling, Store};
use work::UNWATCHED;

use Modulo::{Infinitesimals, Nothing};
use elimination::FactorCounts;

const MANUAL: &str = include_str!("../../../../docs/groups.md");

fn values(store: &Store, day: u32, universe: Universe) -> Vec<Handle> {
    Day::complete(day, universe).unwrap().values(store).unwrap()
}

fn group(store: &Store, values: &[Handle], modulo: Modulo) -> Group {
    Group::of(store, Span::new(store, values, modulo, UNWATCHED).unwrap()).unwrap()
}

type Coordinates = Vec<(usize, BigInt)>;

/// The coordinates of the sum of some `terms`.
fn added<'c>(group: &Group, terms: impl Iterator<Item = &'c Coordinates>) -> Coordinates {
    let mut total = BTreeMap::<usize, BigInt>::new();
    for (factor, copies) in terms.flatten() {
        let sum = total.entry(*factor).or_default();
        *sum += copies;
        if let Some(order) = group.factors()[*factor].order {
            *sum %= order;
        }
    }
    total.into_iter().filter(|(_, copies)| *copies != BigInt::ZERO).collect()
}

/// Sums are equal exactly when their coordinates are. Gives how many values they take.
fn assert_sums_agree(
    store: &Store,
    group: &Group,
    sums: impl Iterator<Item = Vec<Handle>>,
) -> usize {
    let mut known = HashMap::new();
    let mut by_value = HashMap::new();
    let mut seen = HashSet::new();
    for terms in sums {
        for &term in &terms {
            known.entry(term).or_insert_with(|| group.coordinates(store, term).unwrap().unwrap());
        }
        let total = terms.iter().fold(store.zero(), |sum, &term| store.sum(sum, term).unwrap());
        let coordinates = added(group, terms.iter().map(|term| &known[term]));
        match by_value
            .insert(group.span().modulo().simplest(store, total).unwrap(), coordinates.clone())
        {
            Some(earlier) => assert_eq!(earlier, coordinates),
            None => assert!(seen.insert(coordinates)),
        }
    }
    by_value.len()
}

/// The simplest value that counts as equal to `value` in `group`.
fn simplest(store: &Store, group: &Group, value: Handle) -> Handle {
    group.span().modulo().simplest(store, value).unwrap()
}

/// The terms of `sum`, with each copy on its own.
fn single_terms(store: &Store, Combination(terms): &Combination) -> Vec<Handle> {
    let mut singles = Vec::new();
    for &(copies, value) in terms {
        let signed = store.times(copies.signum(), value).unwrap();
        singles.extend(std::iter::repeat_n(signed, copies.unsigned_abs() as usize));
    }
    singles
}

/// Without the theorem: `rounds` seeded sums and relations, and the orders of as many generators.
fn assert_confirmed_by_adding(store: &Store, group: &Group, rounds: usize) {
    assert_seeded_sums_agree(store, group, rounds);
    let all = group.factors().len();
    let finite = group.structure().orders.len();
    for factors in [all, finite] {
        for place in (0..factors).step_by(factors.div_ceil(rounds).max(1)) {
            assert_generator_has_its_order(store, group, place);
        }
    }
}

fn assert_seeded_sums_agree(store: &Store, group: &Group, rounds: usize) {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let values = group.span().values();
    let relations = group.span().relations().unwrap();
    let mut sums = values.iter().map(|&value| vec![value]).collect_vec();
    let old = &values[..values.len().min(22)];
    for _ in 0..rounds {
        // A sum at random is new. With a relation beside it, it is not; and without one term of
        // that relation it may be.
        let terms =
            (0..random.random_range(1..=3)).map(|_| *old.choose(random).unwrap()).collect_vec();
        sums.push([&terms[..], &[*values.choose(random).unwrap()]].concat());
        sums.push(terms.clone());
        let Some(relation) = relations.choose(random).filter(|relation| relation.copies() <= 8)
        else {
            continue;
        };
        assert_eq!(simplest(store, group, relation.total(store).unwrap()), store.zero());
        let with_relation = [single_terms(store, relation), terms].concat();
        sums.push(with_relation[1..].to_vec());
        sums.push(with_relation);
    }
    let distinct = values.iter().map(|&value| simplest(store, group, value)).unique().count();
    assert!(assert_sums_agree(store, group, sums.into_iter()) >= distinct);
}

fn assert_generator_has_its_order(store: &Store, group: &Group, place: usize) {
    let factor = &group.factors()[place];
    let generator = simplest(store, group, factor.generator.total(store).unwrap());
    assert_eq!(group.coordinates(store, generator).unwrap().unwrap(), [(place, 1.into())]);
    let multiple =
        |copies: u64| simplest(store, group, store.times(copies as i64, generator).unwrap());
    match factor.order {
        Some(order) => {
            assert_eq!(multiple(order), store.zero());
            assert_ne!(multiple(order / 2), store.zero());
        }
        // The order of a value of day 4 takes too many doublings to find.
        None if group.span().modulo() == Nothing && store.birthday(generator) <= 3 => {
            assert_eq!(store.order(generator), Ok(None));
        }
        None => assert_ne!(simplest(store, group, store.negative(generator).unwrap()), generator),
    }
}

fn assert_confirmed(
    day: u32,
    universe: Universe,
    modulo: Modulo,
    rounds: usize,
) -> groups::Structure {
    let store = Store::new();
    let values = values(&store, day, universe);
    let group = group(&store, &values, modulo);
    let structure = group.structure();
    println!("{day},{universe},{},{},{structure}", modulo.name(), values.len());
    assert_eq!(
        elimination::factor_counts(&store, &values, modulo),
        FactorCounts { infinite: structure.rank, finite: structure.orders.len() }
    );
    assert_confirmed_by_adding(&store, &group, rounds);
    structure
}

#[test]
fn the_groups_are_those_of_moews() {
    for (day, universe, modulo, structure) in [
        (0, Universe::All, Nothing, "0"),
        (1, Universe::All, Nothing, "Z x Z2"),
        (2, Universe::All, Nothing, "Z^3 x Z4 x Z2^3"),
        (2, Universe::AllSmall, Nothing, "Z x Z2^2"),
        (3, Universe::All, Infinitesimals, "Z^7 x Z4 x Z2^8"),
        (3, Universe::Reduced, Infinitesimals, "Z^7 x Z4 x Z2^8"),
    ] {
        assert_eq!(assert_confirmed(day, universe, modulo, 100).to_string(), structure);
    }
}

#[test]
fn the_manual_has_the_groups_of_day_three() {
    for universe in [Universe::All, Universe::AllSmall] {
        let structure = assert_confirmed(3, universe, Nothing, 600);
        assert!(MANUAL.contains(&format!("`{structure}`")), "{structure}");
    }
}

#[test]
fn two_values_of_day_two_have_184_sums_of_which_67_are_born_by_day_three() {
    let store = Store::new();
    let day = values(&store, 2, Universe::All);
    let pairs = || day.iter().copied().combinations_with_replacement(2);
    assert_eq!(assert_sums_agree(&store, &group(&store, &day, Nothing), pairs()), 184);
    let sums = pairs().map(|pair| store.sum(pair[0], pair[1]).unwrap()).unique();
    assert_eq!(sums.filter(|&sum| store.birthday(sum) <= 3).count(), 67);
}

#[test]
#[ignore = "slow"]
fn all_sums_of_two_values_of_day_three_are_equal_exactly_when_their_coordinates_are() {
    let store = Store::new();
    let day = values(&store, 3, Universe::All);
    let mut count = 0;
    let pairs = day.iter().copied().combinations_with_replacement(2).inspect(|_| count += 1);
    println!("{} values", assert_sums_agree(&store, &group(&store, &day, Nothing), pairs));
    assert_eq!(count, 1_087_075);
}

#[test]
#[ignore = "slow"]
fn day_four_modulo_infinitesimals_is_confirmed() {
    let structure = assert_confirmed(4, Universe::Reduced, Infinitesimals, 1_000);
    assert!(MANUAL.contains(&format!("`{structure}`")), "{structure}");
}

#[test]
#[ignore = "slow"]
fn every_recorded_group_is_confirmed() {
    let structure = assert_confirmed(4, Universe::AllSmall, Nothing, 300);
    assert_eq!(groups::recorded(4, Universe::AllSmall, Nothing), Some((534_483, structure)));
}

#[test]
fn the_manual_has_the_bounds_and_the_record_of_day_four() {
    for bound in groups::rank_of_day_four().unwrap() {
        assert!(MANUAL.contains(&tables::grouped(&bound)), "{bound}");
    }
    let (_, structure) = groups::recorded(4, Universe::AllSmall, Nothing).unwrap();
    assert!(MANUAL.contains(&format!("`{structure}`")), "{structure}");
}

#[test]
fn numbers_whose_ratio_outgrows_a_word_generate_one_cyclic_group() {
    let store = Store::new();
    let numbers =
        ["9223372036854775807", "1/4611686018427387904"].map(|text| store.parse(text).unwrap());
    assert_eq!(group(&store, &numbers, Nothing).structure().to_string(), "Z");
}

#[test]
fn a_value_with_too_many_moves_is_refused() {
    let store = Store::new();
    let span = Span::new(&store, &[store.parse("*3000").unwrap()], Nothing, UNWATCHED);
    assert!(matches!(span, Err(groups::Error::TooManyMoves(groups::MOST_MOVES))));
}

#[test]
fn a_sum_takes_few_copies() {
    let store = Store::new();
    let given = ["{1|0}", "-1*"].map(|text| store.parse(text).unwrap()).to_vec();
    for (text, terms, copies) in [
        ("{3/2|-1/2}", values(&store, 2, Universe::All), 2),
        ("1000", values(&store, 3, Universe::All), 334),
        ("3", given, 4),
    ] {
        let span = Span::new(&store, &terms, Nothing, UNWATCHED).unwrap();
        let value = store.parse(text).unwrap();
        let sum = span.sum(&store, value).unwrap().unwrap();
        assert_eq!(sum.copies(), copies, "{text}");
        assert_eq!(store.parse(&sum.name(&store, Spelling::Ascii).unwrap()), Ok(value));
    }
}

/// The Domineering board within 4×4 that has a bit of `squares` for each of its free squares.
fn board(squares: u32) -> String {
    let marks =
        (0..16).map(|square| if squares >> square & 1 == 1 { '.' } else { '#' }).collect_vec();
    marks.chunks(4).map(String::from_iter).join("|")
}

#[test]
fn the_manual_counts_the_familiar_sums_of_domineering() {
    let store = Store::new();
    let game = rulesets::Game::new(&store, "domineering", rulesets::Convention::NORMAL).unwrap();
    let mut boards = (0..1 << 16).map(|squares| game.value(&board(squares)).unwrap()).counts();
    let values = boards.len();
    boards.retain(|&value, _| store.familiar_sum(value).unwrap().is_some());
    for figure in [boards.values().sum(), values, boards.len()] {
        assert!(MANUAL.contains(&format!(" {} ", tables::grouped(figure))), "{figure}");
    }
}

#[test]
fn membership_is_exact_both_ways() {
    let store = Store::new();
    let spans = [2, 3].map(|day| {
        Span::new(&store, &values(&store, day, Universe::All), Nothing, UNWATCHED).unwrap()
    });
    for (text, are_sums) in [
        ("{3/2|-1/2}", [true, true]),
        ("1000001/2", [true, true]),
        ("{2|-1/2}", [false, true]),
        ("tiny(2)", [false, true]),
        ("1/8", [false, false]),
        ("*4", [false, false]),
    ] {
        let value = store.parse(text).unwrap();
        let sums = spans
            .each_ref()
            .map(|span| span.sum(&store, value).unwrap().map(|sum| sum.total(&store).unwrap()));
        assert_eq!(sums, are_sums.map(|is_sum| is_sum.then_some(value)), "{text}");
    }
}

#[test]
fn a_value_of_order_eight_generates_a_group_without_its_followers() {
    let store = Store::new();
    let value = store.parse("{2|{*|-1}} - 3/4").unwrap();
    let group = group(&store, &[value], Nothing);
    assert_eq!(group.structure().to_string(), "Z8");
    assert!(
        !group.span().contains(&store, store.options(value, Player::Left).unwrap()[0]).unwrap()
    );
}

#[test]
fn seeded_lists_have_their_groups_and_a_sum_of_two_is_found_as_one() {
    let store = Store::new();
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(2);
    let day = values(&store, 3, Universe::All);
    for round in 0..40 {
        let list = day[..[22, 200][round % 2]].choose_multiple(random, 7).copied().collect_vec();
        let group = group(&store, &list, [Nothing, Nothing, Infinitesimals][round % 3]);
        assert_confirmed_by_adding(&store, &group, 8);
        let sum =
            group.span().sum(&store, store.difference(list[0], list[1]).unwrap()).unwrap().unwrap();
        assert!(sum.copies() <= 2);
    }
}

#[test]
fn the_familiar_sums_are_those_that_the_relations_allow() {
    let store = Store::new();
    let sizes =
        (1..=32).flat_map(|eighths| [format!("+-{eighths}/8"), format!("tiny({eighths}/8)")]);
    let names = sizes.chain("1/64 * *2 *4 ^ ^<2> ^<3> ^<4>".split(' ').map(String::from));
    let familiar = names.map(|name| store.parse(&name).unwrap()).collect_vec();
    let span = Span::new(&store, &familiar, Nothing, UNWATCHED).unwrap();
    for value in values(&store, 3, Universe::All) {
        assert_eq!(
            store.familiar_sum(value).unwrap().is_some(),
            span.contains(&store, value).unwrap()
        );
    }
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(3);
    for _ in 0..100 {
        let terms = [&familiar[..64], &familiar[..64], &familiar[64..], &familiar[64..]];
        let sum = Combination(
            terms.map(|pool| (random.random_range(-2..=2), *pool.choose(random).unwrap())).into(),
        );
        let value = sum.total(&store).unwrap();
        let found = store.familiar_sum(value).unwrap().unwrap();
        for spelling in [Spelling::Ascii, Spelling::Unicode, Spelling::Latex] {
            for name in [
                found.name(&store, spelling),
                sum.name(&store, spelling),
                store.name(value, spelling),
            ] {
                assert_eq!(store.parse(name.as_ref().unwrap()), Ok(value), "{name:?}");
            }
        }
    }
}
