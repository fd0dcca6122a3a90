//! The counts that the literature gives.

use census::{Corner, Day, Error, MaxOptions, NormalCensus, SummaryRow, Universe};
use expressions::Parse;
use num_bigint::BigUint;
use posets::Instructions;
use value_core::{Spelling, Store};

fn summary(day: u32, universe: Universe) -> Vec<SummaryRow> {
    NormalCensus::complete(day, universe, Spelling::Ascii, work::UNWATCHED)
        .unwrap()
        .summary()
        .to_vec()
}

fn corner(day: u32, universe: Universe, left: u32, right: u32) -> Result<Corner, Error> {
    Corner::new(day, universe, MaxOptions { left, right })
}

#[test]
fn days_zero_to_three_have_their_known_figures() {
    let days = summary(3, Universe::All);
    let column =
        |figure: fn(&SummaryRow) -> Option<u64>| days.iter().filter_map(figure).collect::<Vec<_>>();
    assert_eq!(column(|day| day.option_sets), [2, 6, 98]);
    assert_eq!(column(|day| Some(day.forms)), [1, 4, 36, 9604]);
    assert_eq!(column(|day| Some(day.values)), [1, 4, 22, 1474]);
    assert_eq!(column(|day| day.new_values), [1, 3, 18, 1452]);
    assert_eq!(column(|day| day.self_negatives), [1, 2, 4, 30]);
    assert_eq!(column(|day| day.numbers), [1, 3, 7, 15]);
    assert_eq!(column(|day| day.nimbers), [1, 2, 3, 4]);
    assert_eq!(column(|day| day.comparable_pairs), [0, 5, 179, 653_173]);
    assert_eq!(column(|day| day.comparable_with_zero), [1, 3, 13, 435]);
    assert_eq!(column(|day| day.levels.map(u64::from)), [1, 3, 9, 45]);
    assert_eq!(column(|day| day.width), [1, 2, 4, 86]);
    assert_eq!(column(|day| day.join_irreducibles), [0, 2, 8, 44]);
    assert_eq!(column(|day| day.joins), column(|day| day.pairs));
    assert!(days.iter().all(|day| day.is_distributive == Some(true)));
}

#[test]
fn raw_forms_of_day_three_add_up_to_two_to_the_44() {
    let store = Store::new();
    let day = Day::complete(3, Universe::All).unwrap();
    let raw = |text| day.raw_forms(day.id_of(&store, store.parse(text).unwrap()).unwrap()).unwrap();
    assert_eq!(
        ["0", "*", "1", "-1"].map(|x| raw(x).to_string()),
        ["1073741824", "822083584", "65011712", "65011712"]
    );
    assert_eq!(
        day.ids().filter_map(|id| day.raw_forms(id)).sum::<BigUint>(),
        BigUint::from(1_u64 << 44)
    );
}

#[test]
fn pairs_by_outcome_add_up_to_all_pairs() {
    let census =
        NormalCensus::complete(3, Universe::All, Spelling::Ascii, work::UNWATCHED).unwrap();
    for day in census.summary() {
        let rows = || census.comparability().iter().filter(|row| row.day == day.day);
        assert_eq!(Some(rows().map(|row| row.pairs).sum()), day.pairs);
        assert_eq!(Some(rows().map(|row| row.comparable_pairs).sum()), day.comparable_pairs);
    }
}

#[test]
fn all_small_day_four_is_listed_in_full() {
    let day = Day::complete(4, Universe::AllSmall).unwrap();
    assert_eq!((day.base().unwrap().len(), day.len()), (67, 534_483));
    assert_eq!(day.ids().map(|id| day.forms(id)).sum::<u64>(), 10_447_u64.pow(2) + 1);
    let nonempty_subsets = (BigUint::from(1_u32) << 67_u32) - 1_u32;
    assert_eq!(
        day.ids().filter_map(|id| day.raw_forms(id)).sum::<BigUint>(),
        nonempty_subsets.pow(2) + 1_u32
    );
    for instructions in Instructions::available() {
        let unbounded =
            corner(4, Universe::AllSmall, 99, 99).unwrap().with_instructions(instructions);
        assert_eq!(unbounded.count(work::UNWATCHED).unwrap().values, 534_483);
    }
}

#[test]
fn impartial_games_are_an_antichain_and_numbers_a_chain() {
    let [nimbers, numbers] =
        [Universe::Impartial, Universe::Numbers].map(|u| summary(7, u).remove(7));
    assert_eq!((nimbers.forms, nimbers.values, nimbers.nimbers), (128, 8, Some(8)));
    assert_eq!((nimbers.width, nimbers.joins, nimbers.is_lattice), (Some(8), Some(0), Some(false)));
    assert_eq!((numbers.values, numbers.numbers, numbers.levels), (255, Some(255), Some(255)));
    assert_eq!(numbers.is_distributive, Some(true));
}

#[test]
fn every_choice_of_instructions_counts_the_two_by_one_corner_alike() {
    for (instructions, (left, right)) in
        itertools::iproduct!(Instructions::available(), [(2, 1), (1, 2)])
    {
        let corner = corner(4, Universe::All, left, right).unwrap().with_instructions(instructions);
        let count = corner.count(work::UNWATCHED).unwrap();
        assert_eq!((count.forms, count.values), (640_006_925, 17_609_458), "{instructions}");
    }
}

#[test]
fn what_cannot_finish_is_refused_with_its_size() {
    assert_eq!(Day::complete(4, Universe::All).err(), Some(Error::TooWide { day: 4, width: 86 }));
    assert_eq!(
        Day::complete(u32::MAX, Universe::All).err(),
        Some(Error::TooWide { day: 4, width: 86 })
    );
    assert!(matches!(
        Day::complete(5, Universe::AllSmall),
        Err(Error::Unordered { values: 534_483, .. })
    ));
    for bound in [4, u32::MAX] {
        assert!(matches!(corner(4, Universe::All, bound, 0), Err(Error::TooManyOptionSets { .. })));
    }
}
