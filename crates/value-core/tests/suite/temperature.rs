//! Thermographs, cooling, reduced forms and atomic weights against their definitions.

use expressions::Parse;
use proptest::prelude::*;
use value_core::{Dyadic, Handle, Player, Store, Thermograph};

use crate::games::{all_small_expressions, born_by, eval, expressions, seeded};

fn eighths(count: i128) -> Dyadic {
    Dyadic::new(count, 3).unwrap()
}

fn stop_by_play(store: &Store, game: Handle, side: Player) -> Dyadic {
    if let Some(number) = store.as_number(game) {
        return number;
    }
    let options = store.options(game, side).unwrap().iter();
    let stops = options.map(|&option| stop_by_play(store, option, side.opponent()));
    match side {
        Player::Left => stops.max().unwrap(),
        Player::Right => stops.min().unwrap(),
    }
}

/// Cooling by the definition, with no thermograph: the game freezes at the first temperature on a
/// fine grid at which its taxed form is infinitesimally close to a number.
fn cooled(store: &Store, game: Handle, t: Dyadic) -> Handle {
    if store.as_number(game).is_some() {
        return game;
    }
    for earlier in (0..).map(eighths).take_while(|&earlier| earlier < t) {
        if let Some(number) = store.nearest_number(taxed(store, game, earlier)) {
            return store.number(number).unwrap();
        }
    }
    taxed(store, game, t)
}

/// The game whose options are those of `game`, cooled by `t`, and in which each move costs `t`.
fn taxed(store: &Store, game: Handle, t: Dyadic) -> Handle {
    let [left, right]: [Vec<Handle>; 2] = Player::BOTH.map(|side| {
        let tax = store.number(if side == Player::Left { -t } else { t }).unwrap();
        let options = store.options(game, side).unwrap().iter();
        options.map(|&option| store.sum(cooled(store, option, t), tax).unwrap()).collect()
    });
    store.canonical(&left, &right).unwrap()
}

/// The stop at which the wall of `side` stands at the temperature `t`.
fn wall_at(thermograph: &Thermograph, side: Player, t: Dyadic) -> f64 {
    let below =
        thermograph.breakpoints(side).filter(|point| point.temperature <= t).last().unwrap();
    let Some(above) = thermograph.breakpoints(side).find(|point| point.temperature > t) else {
        return below.stop.to_f64();
    };
    let slope = (above.stop.to_f64() - below.stop.to_f64())
        / (above.temperature.to_f64() - below.temperature.to_f64());
    below.stop.to_f64() + slope * (t.to_f64() - below.temperature.to_f64())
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
                assert_eq!(wall_at(&thermograph, side, t), stop.to_f64());
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn stops_are_reached_by_play_and_lie_on_the_walls(a in expressions(), t in 0..40_i128) {
        let store = Store::new();
        let game = store.parse(&a)?;
        let t = eighths(t);
        let cooled = store.cool(game, t).unwrap();
        for side in Player::BOTH {
            prop_assert_eq!(store.stop(game, side), stop_by_play(&store, game, side));
            let wall = wall_at(&store.thermograph(game)?, side, t);
            prop_assert_eq!(wall, stop_by_play(&store, cooled, side).to_f64());
        }
    }

    #[test]
    fn mean_and_cooling_are_additive(a in expressions(), b in expressions(), t in 0..24_i128) {
        let store = Store::new();
        let x = store.parse(&a)?;
        let y = store.parse(&b)?;
        let t = eighths(t);
        let total = store.sum(x, y)?;
        prop_assert_eq!(store.mean(x)?.plus(store.mean(y)?)?, store.mean(total)?);
        prop_assert_eq!(store.sum(store.cool(x, t)?, store.cool(y, t)?)?, store.cool(total, t)?);
        prop_assert!(store.temperature(total)? <= store.temperature(x)?.max(store.temperature(y)?));
    }

    #[test]
    fn cooling_undoes_heating_an_infinitesimal(a in all_small_expressions(), t in 1..24_i128) {
        let store = Store::new();
        let game = store.parse(&a)?;
        let t = eighths(t);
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
    fn atomic_weight_is_additive_and_two_ahead_wins(
        a in all_small_expressions(),
        b in all_small_expressions(),
    ) {
        let store = Store::new();
        let x = store.parse(&a)?;
        let y = store.parse(&b)?;
        let total = store.sum(x, y)?;
        let weight_of_x = store.atomic_weight(x)?.unwrap();
        let weight_of_y = store.atomic_weight(y)?.unwrap();
        let weight = store.atomic_weight(total)?.unwrap();
        prop_assert_eq!(store.sum(weight_of_x, weight_of_y)?, weight);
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
    for (text, weight) in [
        ("{^*|v*}", Some("0")),
        ("{^^|v}", Some("1/2")),
        ("tiny(1)", Some("0")),
        ("1", None),
        ("{1|0}", None),
    ] {
        let expected = weight.map(|weight| store.parse(weight).unwrap());
        assert_eq!(store.atomic_weight(store.parse(text).unwrap()), Ok(expected), "{text}");
    }
}
