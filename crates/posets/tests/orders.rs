//! The shape of an order against the definitions.

use itertools::{Itertools, iproduct};
use posets::{Id, Order, Structure};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Sets, given as bits, ordered by inclusion.
fn inclusion(sets: &[u8]) -> Order {
    Order::from_fn(sets.len(), |a, b| sets[a.index()] & !sets[b.index()] == 0)
}

fn is_antichain(order: &Order, ids: &[Id]) -> bool {
    ids.iter().tuple_combinations().all(|(&a, &b)| !order.comparable(a, b))
}

/// Whether a ∧ (b ∨ c) = (a ∧ b) ∨ (a ∧ c), or `None` if one of those bounds does not exist.
fn distributes(order: &Order, a: Id, b: Id, c: Id) -> Option<bool> {
    let left = order.meet(a, order.join(b, c)?)?;
    let right = order.join(order.meet(a, b)?, order.meet(a, c)?)?;
    Some(left == right)
}

fn obeys_distributive_law(order: &Order) -> bool {
    let mut triples = iproduct!(order.ids(), order.ids(), order.ids());
    triples.all(|(a, b, c)| distributes(order, a, b, c) == Some(true))
}

fn is_less(order: &Order, a: Id, b: Id) -> bool {
    a != b && order.leq(a, b)
}

fn covers(order: &Order) -> Vec<(Id, Id)> {
    iproduct!(order.ids(), order.ids())
        .filter(|&(a, b)| is_less(order, a, b))
        .filter(|&(a, b)| !order.ids().any(|x| is_less(order, a, x) && is_less(order, x, b)))
        .collect()
}

fn width(order: &Order) -> usize {
    let antichains = order.ids().powerset().filter(|ids| is_antichain(order, ids));
    antichains.map(|ids| ids.len()).max().unwrap()
}

fn least_upper_bound(order: &Order, a: Id, b: Id) -> Option<Id> {
    let bounds = order.ids().filter(|&x| order.leq(a, x) && order.leq(b, x)).collect_vec();
    bounds.iter().copied().find(|&x| bounds.iter().all(|&y| order.leq(x, y)))
}

fn longest_chain_below(order: &Order, top: Id) -> u32 {
    let lower = order.ids().filter(|&id| is_less(order, id, top));
    lower.map(|id| longest_chain_below(order, id) + 1).max().unwrap_or(0)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000, rng_seed: RngSeed::Fixed(22), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn structure_follows_the_definitions(mut sets in proptest::collection::vec(0..32_u8, 1..11), bounded: bool) {
        if bounded {
            sets.extend([0, 31]);
        }
        let order = inclusion(&sets.into_iter().unique().collect_vec());
        let structure = Structure::of(&order);
        prop_assert_eq!(structure.covers(), covers(&order));
        for id in order.ids() {
            prop_assert_eq!(structure.rank(id), longest_chain_below(&order, id));
        }
        prop_assert_eq!(structure.widest_antichain().len(), width(&order));
        prop_assert!(is_antichain(&order, structure.widest_antichain()));
        prop_assert_eq!(structure.is_distributive(), obeys_distributive_law(&order));
        for (a, b) in iproduct!(order.ids(), order.ids()) {
            prop_assert_eq!(order.join(a, b), least_upper_bound(&order, a, b));
        }
    }
}

#[test]
fn the_diamond_and_the_pentagon_are_not_distributive_and_the_cube_is() {
    assert!(!Structure::of(&inclusion(&[0, 1, 2, 4, 7])).is_distributive());
    assert!(!Structure::of(&inclusion(&[0, 1, 3, 4, 7])).is_distributive());
    assert!(Structure::of(&inclusion(&[0, 1, 2, 3, 4, 5, 6, 7])).is_distributive());
}
