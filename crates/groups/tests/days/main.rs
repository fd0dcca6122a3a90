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

fn values(store: &Store, day: u32, universe: Universe) -> Vec<Handle> {
    Day::complete(day, universe).unwrap().values(store).unwrap()
}

fn group(store: &Store, values: &[Handle], modulo: Modulo) -> Group {
    Group::of(store, Span::new(store, values, modulo, UNWATCHED).unwrap()).unwrap()
}

type Coordinates = Vec<(usize, BigInt)>;

fn added<'c>(group: &Group, terms: impl Iterator<Item = &'c Coordinates>) -> Coordinates {
    let mut total = BTreeMap::<usize, BigInt>::new();
    for (factor, copies) in terms.flatten() {
        let sum = total.entry(*factor).or_default();
        *sum += copies;
        group.factors()[*factor].order.into_iter().for_each(|order| *sum %= order);
    }
    total.into_iter().filter(|entry| entry.1 != BigInt::ZERO).collect()
}

/// Sums are equal exactly when their coordinates are. Gives how many values they take.
fn assert_sums_agree(
    store: &Store,
    group: &Group,
    sums: impl Iterator<Item = Vec<Handle>>,
) -> usize {
    let (mut known, mut by_value, mut seen) = (HashMap::new(), HashMap::new(), HashSet::new());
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

/// Without the theorem: `rounds` seeded sums and relations, and the orders of as many generators.
fn assert_confirmed_by_adding(store: &Store, group: &Group, rounds: usize) {
    let (span, random) = (group.span(), &mut Xoshiro256PlusPlus::seed_from_u64(1));
    let (values, simplest) = (span.values(), |value| span.modulo().simplest(store, value).unwrap());
    let total = |sum: &Combination| simplest(sum.total(store).unwrap());
    let relations = span.relations().unwrap();
    let mut sums = values.iter().map(|&value| vec![value]).collect_vec();
    let old = &values[..values.len().min(22)];
    for _ in 0..rounds {
        // A sum at random is new. One with a relation beside it is not, and one that lacks a term of that may be.
        let mut terms =
            (0..random.random_range(1..=3)).map(|_| *old.choose(random).unwrap()).collect_vec();
        sums.push([&terms[..], &[*values.choose(random).unwrap()]].concat());
        sums.push(terms.clone());
        let Some(relation) = relations.choose(random).filter(|relation| relation.copies() <= 8)
        else {
            continue;
        };
        assert_eq!(total(relation), store.zero());
        let copies = |&(count, value): &(i64, Handle)| {
            std::iter::repeat_n(
                store.times(count.signum(), value).unwrap(),
                count.unsigned_abs() as usize,
            )
        };
        terms.splice(..0, relation.0.iter().flat_map(copies));
        sums.extend([terms[1..].to_vec(), terms]);
    }
    assert!(
        assert_sums_agree(store, group, sums.into_iter())
            >= values.iter().map(|&value| simplest(value)).unique().count()
    );

    let finite = group.structure().orders.len();
    let places = (0..group.factors().len())
        .step_by(group.factors().len().div_ceil(rounds).max(1))
        .chain((0..finite).step_by(finite.div_ceil(rounds).max(1)));
    for place in places {
        let (factor, generator) =
            (&group.factors()[place], total(&group.factors()[place].generator));
        assert_eq!(group.coordinates(store, generator).unwrap().unwrap(), [(place, 1.into())]);
        let is_zero =
            |copies: u64| simplest(store.times(copies as i64, generator).unwrap()) == store.zero();
        match factor.order {
            Some(order) => assert!(is_zero(order) && !is_zero(order / 2)),
            // The order of a value of day 4 takes too many doublings to find.
            None if span.modulo() == Nothing && store.birthday(generator) <= 3 => {
                assert_eq!(store.order(generator), Ok(None))
            }
            None => assert_ne!(simplest(store.negative(generator).unwrap()), generator),
        }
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
        elimination::ranks(&store, &values, modulo),
        [structure.rank, structure.orders.len()]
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
        assert!(
            include_str!("../../../../docs/groups.md").contains(&format!("`{structure}`")),
            "{structure}"
        );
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
    assert!(
        include_str!("../../../../docs/groups.md").contains(&format!("`{structure}`")),
        "{structure}"
    );
}

#[test]
#[ignore = "slow"]
fn every_recorded_group_is_confirmed() {
    let structure = assert_confirmed(4, Universe::AllSmall, Nothing, 300);
    assert_eq!(groups::recorded(4, Universe::AllSmall, Nothing), Some((534_483, structure)));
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
    let (store, random) = (Store::new(), &mut Xoshiro256PlusPlus::seed_from_u64(2));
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
