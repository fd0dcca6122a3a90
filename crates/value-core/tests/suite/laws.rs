//! Games are a partially ordered abelian group.

use expressions::Parse;
use proptest::prelude::*;
use value_core::{Handle, Outcome, Player, Relation, Store};

use crate::games::{born_by, eval, expressions, seeded};

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn sums_form_an_abelian_group(a in expressions(), b in expressions(), c in expressions()) {
        let store = Store::new();
        let x = store.parse(&a)?;
        let y = store.parse(&b)?;
        let z = store.parse(&c)?;
        prop_assert_eq!(store.sum(store.sum(x, y)?, z)?, store.sum(x, store.sum(y, z)?)?);
        prop_assert_eq!(store.sum(x, store.zero())?, x);
        prop_assert_eq!(store.sum(x, store.negative(x)?)?, store.zero());
        let thrice = store.sum(x, store.sum(x, x)?)?;
        prop_assert_eq!(store.times(-3, x)?, store.negative(thrice)?);

        // One store remembers a sum for both orders, so the other order needs a store of its own.
        prop_assert_eq!(eval(&format!("({a})+({b})")), eval(&format!("({b})+({a})")));
    }

    #[test]
    fn what_is_known_of_the_negatives_changes_no_answer(a in expressions(), b in expressions()) {
        let store = Store::new();
        let x = store.parse(&a)?;
        let y = store.parse(&b)?;
        store.thermograph(store.sum(store.negative(x)?, store.negative(y)?)?)?;
        let sum = store.sum(x, y)?;

        let fresh = Store::new();
        let plain = fresh.sum(fresh.copy_of(&store, x)?, fresh.copy_of(&store, y)?)?;
        prop_assert_eq!(store.copy_of(&fresh, plain)?, sum);
        prop_assert_eq!(store.thermograph(sum)?, fresh.thermograph(plain)?);
    }

    #[test]
    fn sums_and_negation_respect_the_order(a in expressions(), b in expressions(), c in expressions()) {
        let store = Store::new();
        let x = store.parse(&a)?;
        let y = store.parse(&b)?;
        let z = store.parse(&c)?;
        let relation = store.compare(x, y)?;
        prop_assert_eq!(store.compare(store.sum(x, z)?, store.sum(y, z)?)?, relation);
        prop_assert_eq!(store.compare(store.negative(y)?, store.negative(x)?)?, relation);
        let by_play = match store.outcome(store.difference(x, y)?) {
            Outcome::Left => Relation::Greater,
            Outcome::Right => Relation::Less,
            Outcome::Previous => Relation::Equal,
            Outcome::Next => Relation::Confused,
        };
        prop_assert_eq!(by_play, relation);
    }

    #[test]
    fn the_order_is_antisymmetric_and_transitive(texts in prop::collection::vec(expressions(), 8)) {
        let store = Store::new();
        let values: Vec<_> = texts.iter().map(|text| store.parse(text).unwrap()).collect();
        for &x in &values {
            for &y in &values {
                prop_assert_eq!(store.leq(x, y)? && store.leq(y, x)?, x == y);
                for &z in &values {
                    if store.leq(x, y)? && store.leq(y, z)? {
                        prop_assert!(store.leq(x, z)?);
                    }
                }
            }
        }
    }

    #[test]
    fn an_incentive_leads_from_the_game_to_its_option(text in expressions()) {
        let store = Store::new();
        let game = store.parse(&text)?;
        for side in Player::BOTH {
            let mut reached = Vec::new();
            for incentive in store.incentives(game, side)? {
                reached.push(store.sum(game, store.times(side.sign(), incentive)?)?);
            }
            prop_assert_eq!(reached, store.options(game, side)?);
        }
    }
}

/// The sum of each value of day 3 with the value as far from the other end of the list.
fn sums_across_day_three(store: &Store) -> Vec<Handle> {
    let day = born_by(store, 3);
    day.iter().zip(day.iter().rev()).map(|(&a, &b)| store.sum(a, b).unwrap()).collect()
}

#[test]
fn threads_that_share_a_store_get_the_same_handles() {
    let store = Store::new();
    let results: Vec<_> = std::thread::scope(|scope| {
        let threads: Vec<_> =
            (0..8).map(|_| scope.spawn(|| sums_across_day_three(&store))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    });
    assert!(results.iter().all(|result| *result == results[0]));
}
