//! Games are a partially ordered abelian group.

use expressions::Parse;
use proptest::prelude::*;
use value_core::{Outcome, Player, Relation, Store};

use crate::games::{born_by, expressions, seeded};

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn sums_form_an_abelian_group(a in expressions(), b in expressions(), c in expressions()) {
        let store = Store::new();
        let [x, y, z] = [&a, &b, &c].map(|text| store.parse(text).unwrap());
        let add = |p, q| store.sum(p, q).unwrap();
        prop_assert_eq!(add(add(x, y), z), add(x, add(y, z)));
        prop_assert_eq!(add(x, store.zero()), x);
        prop_assert_eq!(add(x, store.negative(x).unwrap()), store.zero());
        prop_assert_eq!(store.times(-3, x).unwrap(), store.negative(add(x, add(x, x))).unwrap());

        // One store remembers a sum for both orders, so the other order needs a store of its own.
        let name = |text: String| crate::games::eval(&text);
        prop_assert_eq!(name(format!("({a})+({b})")), name(format!("({b})+({a})")));
    }

    #[test]
    fn sums_and_negation_respect_the_order(a in expressions(), b in expressions(), c in expressions()) {
        let store = Store::new();
        let [x, y, z] = [&a, &b, &c].map(|text| store.parse(text).unwrap());
        let relation = store.compare(x, y).unwrap();
        let shifted = [x, y].map(|g| store.sum(g, z).unwrap());
        prop_assert_eq!(store.compare(shifted[0], shifted[1]).unwrap(), relation);
        let negatives = [x, y].map(|g| store.negative(g).unwrap());
        prop_assert_eq!(store.compare(negatives[1], negatives[0]).unwrap(), relation);
        let by_play = match store.outcome(store.difference(x, y).unwrap()) {
            Outcome::Left => Relation::Greater,
            Outcome::Right => Relation::Less,
            Outcome::Previous => Relation::Equal,
            Outcome::Next => Relation::Confused,
        };
        prop_assert_eq!(by_play, relation);
    }

    #[test]
    fn the_order_is_antisymmetric_and_transitive(texts in proptest::collection::vec(expressions(), 8)) {
        let store = Store::new();
        let values: Vec<_> = texts.iter().map(|text| store.parse(text).unwrap()).collect();
        let leq = |p, q| store.leq(p, q).unwrap();
        for &x in &values {
            for &y in &values {
                prop_assert_eq!(leq(x, y) && leq(y, x), x == y);
                for &z in &values {
                    prop_assert!(!(leq(x, y) && leq(y, z)) || leq(x, z));
                }
            }
        }
    }

    #[test]
    fn an_incentive_leads_from_the_game_to_its_option(a in expressions()) {
        let store = Store::new();
        let game = store.parse(&a).unwrap();
        for side in Player::BOTH {
            let reached: Vec<_> = (store.incentives(game, side).unwrap().into_iter())
                .map(|gain| store.sum(game, store.times(side.sign(), gain).unwrap()).unwrap())
                .collect();
            prop_assert_eq!(reached, store.options(game, side).unwrap());
        }
    }
}

#[test]
fn threads_that_share_a_store_get_the_same_handles() {
    let store = Store::new();
    let sums = || {
        let day = born_by(&store, 3);
        day.iter()
            .zip(day.iter().rev())
            .map(|(&a, &b)| store.sum(a, b).unwrap())
            .collect::<Vec<_>>()
    };
    let results: Vec<_> = std::thread::scope(|scope| {
        [(); 8].map(|()| scope.spawn(sums)).map(|thread| thread.join().unwrap()).into()
    });
    assert!(results.iter().all(|result| *result == results[0]));
}
