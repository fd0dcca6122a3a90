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

fn obeys_distributive_law(order: &Order) -> bool {
    let holds = |(a, b, c)| {
        Some(
            order.meet(a, order.join(b, c)?)?
                == order.join(order.meet(a, b)?, order.meet(a, c)?)?,
        )
    };
    iproduct!(order.ids(), order.ids(), order.ids()).all(|triple| holds(triple) == Some(true))
}

fn longest_chain_below(order: &Order, top: Id) -> u32 {
    let lower = order.ids().filter(|&id| id != top && order.leq(id, top));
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
        let less = |a, b| a != b && order.leq(a, b);
        let is_cover = |&(a, b): &(Id, Id)| less(a, b) && !order.ids().any(|x| less(a, x) && less(x, b));
        prop_assert_eq!(structure.covers(), iproduct!(order.ids(), order.ids()).filter(is_cover).collect_vec());
        prop_assert!(order.ids().all(|id| structure.rank(id) == longest_chain_below(&order, id)));
        let width = order.ids().powerset().filter(|ids| is_antichain(&order, ids)).map(|ids| ids.len()).max();
        prop_assert_eq!(Some(structure.widest_antichain().len()), width);
        prop_assert!(is_antichain(&order, structure.widest_antichain()));
        prop_assert_eq!(structure.is_distributive(), obeys_distributive_law(&order));
        for (a, b) in iproduct!(order.ids(), order.ids()) {
            let upper = order.ids().filter(|&x| order.leq(a, x) && order.leq(b, x)).collect_vec();
            let least = upper.iter().copied().find(|&x| upper.iter().all(|&y| order.leq(x, y)));
            prop_assert_eq!(order.join(a, b), least);
        }
    }
}

#[test]
fn the_diamond_and_the_pentagon_are_not_distributive_and_the_cube_is() {
    assert!(!Structure::of(&inclusion(&[0, 1, 2, 4, 7])).is_distributive());
    assert!(!Structure::of(&inclusion(&[0, 1, 3, 4, 7])).is_distributive());
    assert!(Structure::of(&inclusion(&[0, 1, 2, 3, 4, 5, 6, 7])).is_distributive());
}
