//! The order of day 3 against the definitions.

use census::{Corner, Day, MaxOptions, NormalCensus, Universe};
use itertools::Itertools;
use posets::{Direction, PairBounds, Structure};
use value_core::{Spelling, Store};

#[test]
fn the_witness_of_day_threes_width_is_an_antichain() {
    let day = Day::complete(3, Universe::All).unwrap();
    let order = day.order().unwrap();
    let structure = Structure::of(order);
    assert_eq!(structure.widest_antichain().len(), 86);
    assert!(
        structure
            .widest_antichain()
            .iter()
            .tuple_combinations()
            .all(|(&a, &b)| !order.comparable(a, b))
    );
}

#[test]
fn or_and_and_give_the_least_and_greatest_bounds_of_every_pair_on_day_three() {
    let day = Day::complete(3, Universe::All).unwrap();
    let order = day.order().unwrap();
    let bounds = PairBounds::of(order, &Structure::of(order));
    assert_eq!(bounds.incomparable().len(), 432_428);
    for pair in bounds.incomparable() {
        let [a, b] = pair.ends();
        assert!(a < b && !order.comparable(a, b));
        for direction in Direction::BOTH {
            assert_eq!(pair.bound(direction), order.bound(direction, a, b));
        }
    }
}

#[test]
fn the_bounds_in_an_order_that_is_no_lattice_are_those_of_the_definition() {
    let corner = Corner::new(3, Universe::All, MaxOptions { left: 1, right: 1 }).unwrap();
    for day in [corner.list().unwrap(), Day::complete(3, Universe::AllSmall).unwrap().into()] {
        let order = day.order().unwrap();
        let bounds = PairBounds::of(order, &Structure::of(order));
        assert!(bounds.incomparable().iter().any(|pair| pair.bound(Direction::Up).is_none()));
        for (pair, direction) in bounds.incomparable().iter().cartesian_product(Direction::BOTH) {
            let [a, b] = pair.ends();
            assert_eq!(pair.bound(direction), order.bound(direction, a, b));
        }
    }
}

#[test]
fn a_small_corner_is_ordered_as_the_store_compares_its_values() {
    for (day, universe, left, right) in [
        (0, Universe::All, 1, 1),
        (3, Universe::All, 1, 1),
        (3, Universe::All, 2, 1),
        (4, Universe::All, 0, 1),
        (4, Universe::AllSmall, 1, 1),
        (3, Universe::Transitive, 1, 2),
        (5, Universe::Impartial, 2, 2),
    ] {
        let corner =
            Corner::new(day, universe, MaxOptions { left, right }).unwrap().list().unwrap();
        let order = corner.order().unwrap();
        let store = Store::new();
        let values = corner.values(&store).unwrap();
        for (g, h) in corner.ids().cartesian_product(corner.ids()) {
            let plain = store.leq(values[g.index()], values[h.index()]).unwrap();
            assert_eq!(order.leq(g, h), plain, "day {day}, {universe}: {g}, {h}");
        }
    }
}

#[test]
fn a_corner_of_reduced_values_has_the_order_that_they_have_in_their_day() {
    let bound = MaxOptions { left: 1, right: 1 };
    let corner = Corner::new(3, Universe::Reduced, bound).unwrap().list().unwrap();
    let day = Day::complete(3, Universe::Reduced).unwrap();
    let store = Store::new();
    let values = corner.values(&store).unwrap();
    let ids = values.iter().map(|&value| day.id_of(&store, value).unwrap()).collect_vec();
    for (g, h) in corner.ids().cartesian_product(corner.ids()) {
        let in_day = day.order().unwrap().leq(ids[g.index()], ids[h.index()]);
        assert_eq!(corner.order().unwrap().leq(g, h), in_day);
    }
}

fn census(day: u32, universe: Universe) -> NormalCensus {
    NormalCensus::complete(day, universe, Spelling::Ascii, work::UNWATCHED).unwrap()
}

#[test]
fn the_masks_of_two_values_give_those_of_their_join_and_their_meet() {
    let census = census(2, Universe::All);
    let masks = census.irreducibles_masks().unwrap();
    assert!(masks.iter().all_unique());
    let order = census.day().unwrap().order().unwrap();
    for (a, b) in order.ids().tuple_combinations() {
        assert_eq!(masks[order.join(a, b).unwrap().index()], masks[a.index()] | masks[b.index()]);
        assert_eq!(masks[order.meet(a, b).unwrap().index()], masks[a.index()] & masks[b.index()]);
    }
}

#[test]
fn only_a_distributive_lattice_with_few_irreducibles_has_masks() {
    assert!(census(4, Universe::Numbers).irreducibles_masks().is_some());
    assert!(census(5, Universe::Numbers).irreducibles_masks().is_none());
    assert!(census(2, Universe::AllSmall).irreducibles_masks().is_none());
}
