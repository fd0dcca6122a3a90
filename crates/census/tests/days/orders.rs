//! The order of day 3 against the definitions.

use census::{Day, Universe};
use itertools::Itertools;
use posets::{Direction, PairBounds, Structure};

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
