//! Essays 1, 5 and 9: numbers, and what they do to other values.

use itertools::{Itertools, iproduct};
use tables::{Name, row};
use value_core::{Dyadic, Outcome, Player, Relation};

use super::results::{Checked, Days, Results, count};

row! {
    struct NumberRow {
        /// The number.
        value: Name,
        /// The same as a decimal.
        number: Option<Dyadic>,
        /// Its birthday.
        birthday: u32,
    }
}

pub(super) fn birth(days: &Days, results: &mut Results) -> Checked {
    let (day, order) = (days.day(3), days.day(3).order()?);
    // A number by Conway's definition: its options are numbers, and Left's are less than Right's.
    let mut is_number: Vec<bool> = Vec::new();
    let mut rows = Vec::new();
    for (id, &value) in day.ids().zip(days.values(3)) {
        let [left, right] = Player::BOTH.map(|side| day.options(id, side));
        let in_order = iproduct!(left, right).all(|(&x, &y)| !order.leq(y, x));
        is_number.push(in_order && left.iter().chain(right).all(|x| is_number[x.index()]));
        if is_number[id.index()] {
            let number = days.store.as_number(value);
            rows.push(NumberRow { value: days.name(value)?, number, birthday: day.birthday(id) });
        }
    }
    rows.sort_by_key(|row| row.number);
    let by = |day: u32| -> Vec<f64> {
        rows.iter()
            .filter(|row| row.birthday <= day)
            .filter_map(|row| Some(row.number?.to_f64()))
            .collect()
    };
    let fills_gaps = |day: u32| {
        let old = by(day - 1);
        let middles = old.iter().tuple_windows().map(|(a, b)| (a + b) / 2.0);
        let new = [old[0] - 1.0].into_iter().chain(middles).chain([old[old.len() - 1] + 1.0]);
        new.interleave(old.iter().copied()).eq(by(day))
    };
    let counts = (0..=3).map(|day| by(day).len()).join(", ");
    results
        .same("simplest_in_gap", (1..=3).all(fills_gaps))
        .note(format!("days 0 to 3 have {counts} numbers"));
    results.same("dyadic", rows.iter().all(|row| row.number.is_some()));
    results.table("numbers", rows);
    Ok(())
}

row! {
    struct TranslationRow {
        /// The game G.
        value: Name,
        /// The number x.
        number: Dyadic,
        /// The outcome of G + x.
        outcome: Outcome,
        /// Whether x is strictly between the negated stops of G.
        strictly_between: bool,
        /// Whether x is one of the negated stops.
        on_endpoint: bool,
        /// Whether both stops of G + x are those of G plus x.
        stops_move: bool,
        /// Whether G + x has the temperature of G; empty if G is a number.
        same_temperature: Option<bool>,
    }
}

pub(super) fn translations(days: &Days, results: &mut Results) -> Checked {
    let store = &days.store;
    let mut rows = Vec::new();
    for &game in days.values(3) {
        let (name, temperature) = (days.name(game)?, store.temperature(game)?);
        let [left, right] = Player::BOTH.map(|side| store.stop(game, side));
        for quarters in -12..=12 {
            let number = Dyadic::new(quarters, 2)?;
            let moved = store.sum(game, store.number(number)?)?;
            let stops = Player::BOTH.map(|side| store.stop(moved, side));
            let is_same = store.temperature(moved)? == temperature;
            rows.push(TranslationRow {
                value: name.clone(),
                number,
                outcome: store.outcome(moved),
                strictly_between: -left < number && number < -right,
                on_endpoint: [-left, -right].contains(&number),
                stops_move: stops == [left.plus(number)?, right.plus(number)?],
                same_temperature: store.as_number(game).is_none().then_some(is_same),
            });
        }
    }
    let all = &format!("all {} values of day 3; the essay's are not named", days.values(3).len());
    let fails = |row: &TranslationRow| (row.outcome == Outcome::Next) != row.strictly_between;
    let fights = count(days.values(3), |&game| store.as_number(game).is_none());
    results.ours("translations", rows.len(), all);
    let holds = rows.iter().all(|row| row.same_temperature != Some(false));
    results.ours(
        "temperature",
        holds,
        &format!("the {fights} values of day 3 that are not numbers"),
    );
    results.ours("stops", rows.iter().all(|row| row.stops_move), all);
    results.ours("agreements", count(&rows, |row| !fails(row)), all);
    results.ours("failures", count(&rows, fails), all);
    results.ours("endpoints", rows.iter().all(|row| row.on_endpoint || !fails(row)), all);
    results.table("translations", rows);
    Ok(())
}

row! {
    struct IncentiveRow {
        /// The value.
        value: Name,
        /// Whether it is a number.
        is_number: bool,
        /// How many incentives it has, for both players together.
        incentives: usize,
        /// How many of them are less than 0.
        negative_incentives: usize,
    }
}

pub(super) fn incentives(days: &Days, results: &mut Results) -> Checked {
    let store = &days.store;
    let mut rows = Vec::new();
    for &game in days.values(3) {
        let gains = [store.incentives(game, Player::Left)?, store.incentives(game, Player::Right)?]
            .concat();
        rows.push(IncentiveRow {
            value: days.name(game)?,
            is_number: store.as_number(game).is_some(),
            incentives: gains.len(),
            negative_incentives: count(&gains, |&gain| {
                store.compare(gain, store.zero()) == Ok(Relation::Less)
            }),
        });
    }
    results.same(
        "incentives",
        count(&rows, |row| row.is_number == (row.negative_incentives == row.incentives)),
    );
    results.table("incentives", rows);
    Ok(())
}
