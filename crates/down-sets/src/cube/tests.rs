use itertools::Itertools;
use num_traits::ToPrimitive;
use posets::{Id, Order};
use rand::Rng;

use super::*;
use crate::chain::random;
use crate::{Descent, bound_antichains, count_antichains_of_plane, count_antichains_plainly};

fn cube(dimension: u32) -> Order {
    Order::from_fn(1 << dimension, |a, b| a.index() & !b.index() == 0)
}

fn both_counts(order: &Order, corners: &[u8], members: &[Id]) -> [u128; 2] {
    let first = CubeCounter::default().count(order, corners, members, &|_| Ok(()));
    let second = CubeRecounter::new(order, corners).count(members, &|_| Ok(()));
    [first.unwrap(), second.unwrap()]
}

#[test]
fn both_counts_give_dedekinds_numbers() {
    for (dimension, number) in [(1, 3), (3, 20), (5, 7_581), (6, 7_828_354), (7, 2_414_682_040_998)]
    {
        let order = cube(dimension);
        let corners = order.ids().map(|id| id.index() as u8 % 16).collect_vec();
        assert_eq!(both_counts(&order, &corners, &order.ids().collect_vec()), [number; 2]);
    }
}

#[test]
#[ignore = "slow"]
fn the_count_gives_wiedemanns_number() {
    let order = cube(8);
    let corners = order.ids().map(|id| id.index() as u8 % 16).collect_vec();
    let count =
        CubeCounter::default().count(&order, &corners, &order.ids().collect_vec(), &|_| Ok(()));
    assert_eq!(count.unwrap(), 56_130_437_228_687_557_907_788);
}

#[test]
fn both_counts_agree_with_the_plain_one_whatever_the_layout() {
    let order = cube(6);
    let random = &mut random(1, 0);
    let mut counter = CubeCounter::default();
    for round in 0..40 {
        let members = order.ids().filter(|_| random.random_bool(0.6)).collect_vec();
        let mut corners =
            order.ids().map(|id| (id.index() >> (round % 3)) as u8 % 16).collect_vec();
        for _ in 0..round / 8 {
            corners[random.random_range(0..64)] = random.random_range(0..16);
        }
        if round % 10 == 0 {
            corners.fill(round as u8 / 10);
        }
        let plain = count_antichains_plainly(&order, &members).unwrap().to_u128().unwrap();
        assert_eq!(both_counts(&order, &corners, &members), [plain; 2], "{round}");
        assert_eq!(counter.count(&order, &corners, &members, &|_| Ok(())).unwrap(), plain);
    }
}

#[test]
fn bounds_and_estimates_enclose_a_dedekind_number() {
    let order = cube(7);
    let number = 2_414_682_040_998_u64;
    let loose = bound_antichains(&order, 1).unwrap();
    let tight = bound_antichains(&order, 48).unwrap();
    assert_eq!(loose.lower, (1_u64 << 35).into());
    assert!(number < tight.upper.to_u64().unwrap());
    assert!(tight.upper < loose.upper);
    let random = &mut random(1, 0);
    let descent = Descent::new(&order, random).unwrap();
    let mean = (0..8).map(|_| descent.reciprocal(random)).sum::<f64>() / 8.0;
    assert!((mean * number as f64 - 1.0).abs() < 0.05, "{mean}");
}

#[test]
fn a_plane_order_is_counted_and_any_other_is_refused() {
    let random = &mut random(2, 0);
    let heights = (0..40).map(|_| random.random::<u32>()).collect_vec();
    let order = Order::from_fn(40, |a, b| a <= b && heights[a.index()] <= heights[b.index()]);
    let ids = order.ids().collect_vec();
    assert_eq!(
        count_antichains_of_plane(&order, &ids),
        count_antichains_plainly(&order, &ids).ok()
    );
    assert_eq!(count_antichains_of_plane(&cube(3), &ids[..8]), None);
}
