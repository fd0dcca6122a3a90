//! Thermographs, cooling, reduced forms and atomic weights against their definitions.

use expressions::Parse;
use proptest::prelude::*;
use value_core::{Dyadic, Handle, Player, Store};

use crate::games::{all_small_expressions, born_by, eval, expressions, seeded};

fn eighths(count: i128) -> Dyadic {
    Dyadic::new(count, 3).unwrap()
}

fn stop_by_play(store: &Store, game: Handle, side: Player) -> Dyadic {
    store.as_number(game).unwrap_or_else(|| {
        let stops = store.options(game, side).unwrap().iter();
        let stops = stops.map(|&option| stop_by_play(store, option, side.opponent()));
        if side == Player::Left { stops.max() } else { stops.min() }.unwrap()
    })
}

/// Cooling by the definition, with no thermograph: the game freezes at the first temperature on a
/// fine grid at which its taxed form is infinitesimally close to a number.
fn cooled(store: &Store, game: Handle, t: Dyadic) -> Handle {
    if store.as_number(game).is_some() {
        return game;
    }
    let taxed = |t: Dyadic| {
        let [left, right] = Player::BOTH.map(|side| {
            let tax = store.number(if side == Player::Left { -t } else { t }).unwrap();
            (store.options(game, side).unwrap().iter())
                .map(|&option| store.sum(cooled(store, option, t), tax).unwrap())
                .collect::<Vec<_>>()
        });
        store.canonical(&left, &right).unwrap()
    };
    for earlier in (0..).map(eighths).take_while(|&earlier| earlier < t) {
        let [left, right] = Player::BOTH.map(|side| store.stop(taxed(earlier), side));
        if left == right {
            return store.number(left).unwrap();
        }
    }
    taxed(t)
}

fn wall_at(corners: &[(Dyadic, Dyadic)], t: Dyadic) -> f64 {
    let below = corners.iter().rposition(|corner| corner.0 <= t).unwrap();
    let point = |(t, x): (Dyadic, Dyadic)| (t.to_f64(), x.to_f64());
    let (t0, x0) = point(corners[below]);
    corners.get(below + 1).map_or(x0, |&next| {
        let (t1, x1) = point(next);
        x0 + (x1 - x0) / (t1 - t0) * (t.to_f64() - t0)
    })
}

#[test]
fn on_day_three_walls_are_the_stops_of_the_game_cooled_by_definition() {
    let store = Store::new();
    for game in born_by(&store, 3) {
        let thermograph = store.thermograph(game).unwrap();
        for t in (0..=18).map(eighths) {
            let cooled = cooled(&store, game, t);
            assert_eq!(store.cool(game, t).unwrap(), cooled);
            for side in Player::BOTH {
                let stop = stop_by_play(&store, cooled, side);
                assert_eq!(wall_at(&thermograph.wall(side), t), stop.to_f64());
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn stops_are_reached_by_play_and_lie_on_the_walls(a in expressions(), t in 0..40_i128) {
        let store = Store::new();
        let (game, t) = (store.parse(&a).unwrap(), eighths(t));
        let cooled = store.cool(game, t).unwrap();
        for side in Player::BOTH {
            prop_assert_eq!(store.stop(game, side), stop_by_play(&store, game, side));
            let wall = store.thermograph(game).unwrap().wall(side);
            prop_assert_eq!(wall_at(&wall, t), stop_by_play(&store, cooled, side).to_f64());
        }
    }

    #[test]
    fn mean_and_cooling_are_additive(a in expressions(), b in expressions(), t in 0..24_i128) {
        let store = Store::new();
        let (x, y, t) = (store.parse(&a).unwrap(), store.parse(&b).unwrap(), eighths(t));
        let total = store.sum(x, y).unwrap();
        let [mx, my, mean] = [x, y, total].map(|g| store.mean(g).unwrap());
        prop_assert_eq!(mx.plus(my).unwrap(), mean);
        let [cx, cy, cooled] = [x, y, total].map(|g| store.cool(g, t).unwrap());
        prop_assert_eq!(store.sum(cx, cy).unwrap(), cooled);
        let [tx, ty, temperature] = [x, y, total].map(|g| store.temperature(g).unwrap());
        prop_assert!(temperature <= tx.max(ty));
    }

    #[test]
    fn cooling_undoes_heating_an_infinitesimal(a in all_small_expressions(), t in 1..24_i128) {
        let store = Store::new();
        let (game, t) = (store.parse(&a).unwrap(), eighths(t));
        let hot = store.heat(game, store.number(t).unwrap()).unwrap();
        prop_assert_eq!(store.cool(hot, t).unwrap(), game);
    }

    #[test]
    fn the_reduced_form_ignores_exactly_the_infinitesimals(a in expressions(), e in all_small_expressions()) {
        let store = Store::new();
        let game = store.parse(&a).unwrap();
        let reduced = store.reduced(game).unwrap();
        let gap = store.difference(game, reduced).unwrap();
        prop_assert_eq!(Player::BOTH.map(|side| store.stop(gap, side)), [Dyadic::ZERO; 2]);
        prop_assert!(store.birthday(reduced) <= store.birthday(game));
        for nudge in [e.as_str(), "tiny(1)"] {
            let nudged = store.sum(game, store.parse(nudge).unwrap()).unwrap();
            prop_assert_eq!(store.reduced(nudged).unwrap(), reduced);
        }
    }

    #[test]
    fn atomic_weight_is_additive_and_two_ahead_wins(a in all_small_expressions(), b in all_small_expressions()) {
        let store = Store::new();
        let (x, y) = (store.parse(&a).unwrap(), store.parse(&b).unwrap());
        let total = store.sum(x, y).unwrap();
        let [wx, wy, weight] = [x, y, total].map(|g| store.atomic_weight(g).unwrap().unwrap());
        prop_assert_eq!(store.sum(wx, wy).unwrap(), weight);
        if store.leq(store.parse("2").unwrap(), weight).unwrap() {
            prop_assert!(store.leq(store.zero(), total).unwrap());
        }
    }
}

#[test]
fn a_game_cooled_to_its_temperature_keeps_its_star() {
    assert_eq!(eval("cool({2|0},1)"), "1*");
    assert_eq!(eval("cool({2|0},9/8)"), "1");
    assert_eq!(eval("cool({2|0},1/2)"), "{3/2|1/2}");
}

#[test]
fn the_reduced_form_of_an_infinitesimal_is_zero() {
    let store = Store::new();
    for text in ["^", "*", "v*5", "tiny(2)", "{0|{0|v*}}"] {
        assert_eq!(store.reduced(store.parse(text).unwrap()).unwrap(), store.zero());
    }
}

#[test]
fn a_number_is_as_cold_as_its_denominator_says() {
    let store = Store::new();
    for (number, temperature) in [("7", "-1"), ("-1/2", "-1/2"), ("13/16", "-1/16"), ("3*", "0")] {
        assert_eq!(
            store.temperature(store.parse(number).unwrap()).unwrap().to_string(),
            temperature
        );
    }
}

#[test]
fn only_infinitesimals_have_an_atomic_weight() {
    let store = Store::new();
    let weight = |text| store.atomic_weight(store.parse(text).unwrap()).unwrap();
    assert_eq!(weight("{^*|v*}"), Some(store.zero()));
    assert_eq!(weight("{^^|v}"), store.parse("1/2").ok());
    assert_eq!([weight("1"), weight("{1|0}"), weight("tiny(1)")], [None, None, Some(store.zero())]);
}
