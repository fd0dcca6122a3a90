//! Essays 1, 5 and 9: numbers, and what they do to other values.

use itertools::{Itertools, iproduct};
use tables::{Name, row};
use value_core::{Dyadic, Outcome, Player, Relation};

use crate::results::{Days, Fallible, Results, count};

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

/// Essay 1: the order in which the numbers are born.
pub(super) fn birth(days: &Days, results: &mut Results) -> Fallible {
    let day = days.day(3);
    let order = day.order()?;
    // A number by Conway's definition: its options are numbers, and Left's are less than Right's.
    let mut is_number: Vec<bool> = Vec::new();
    let mut rows = Vec::new();
    for (id, &value) in day.ids().zip(days.values(3)) {
        let left = day.options(id, Player::Left);
        let right = day.options(id, Player::Right);
        let in_order = iproduct!(left, right).all(|(&x, &y)| !order.leq(y, x));
        is_number.push(in_order && left.iter().chain(right).all(|x| is_number[x.index()]));
        if is_number[id.index()] {
            let number = days.store.as_number(value);
            rows.push(NumberRow { value: days.name(value)?, number, birthday: day.birthday(id) });
        }
    }
    rows.sort_by_key(|row| row.number);
    let by_day = (0..=3).map(|day| born_by(&rows, day)).collect_vec();
    let holds = by_day.iter().tuple_windows().all(|(old, new)| fills_gaps(old, new));
    let counts = by_day.iter().map(Vec::len).join(", ");
    results.same("simplest_in_gap", holds).note(format!("days 0 to 3 have {counts} numbers"));
    results.same("dyadic", rows.iter().all(|row| row.number.is_some()));
    results.table("numbers", rows);
    Ok(())
}

/// The numbers of `rows` that are born by `day`.
fn born_by(rows: &[NumberRow], day: u32) -> Vec<f64> {
    let born = rows.iter().filter(|row| row.birthday <= day);
    born.filter_map(|row| row.number).map(Dyadic::to_f64).collect()
}

/// Whether the `new` numbers are the `old` ones, the middle of each gap between those, and one more integer
/// at each end. Both lists are in increasing order.
fn fills_gaps(old: &[f64], new: &[f64]) -> bool {
    let middles = old.iter().tuple_windows().map(|(a, b)| (a + b) / 2.0);
    let added = [old[0] - 1.0].into_iter().chain(middles).chain([old[old.len() - 1] + 1.0]);
    added.interleave(old.iter().copied()).eq(new.iter().copied())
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

impl TranslationRow {
    /// The essay's rule is that G + x is confused with 0 just when x is strictly between the negated stops.
    fn breaks_rule(&self) -> bool {
        (self.outcome == Outcome::Next) != self.strictly_between
    }
}

/// Essay 5: what adding a number does to a value.
pub(super) fn translations(days: &Days, results: &mut Results) -> Fallible {
    let store = &days.store;
    let mut rows = Vec::new();
    for &game in days.values(3) {
        let name = days.name(game)?;
        let temperature = store.temperature(game)?;
        let left = store.stop(game, Player::Left);
        let right = store.stop(game, Player::Right);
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
    let non_numbers = count(days.values(3), |&game| store.as_number(game).is_none());
    results.ours("translations", rows.len(), all);
    let holds = rows.iter().all(|row| row.same_temperature != Some(false));
    results.ours(
        "temperature",
        holds,
        &format!("the {non_numbers} values of day 3 that are not numbers"),
    );
    results.ours("stops", rows.iter().all(|row| row.stops_move), all);
    results.ours("agreements", count(&rows, |row| !row.breaks_rule()), all);
    results.ours("failures", count(&rows, TranslationRow::breaks_rule), all);
    results.ours("endpoints", rows.iter().all(|row| row.on_endpoint || !row.breaks_rule()), all);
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

/// Essay 9: a value is a number just when all its incentives are negative.
pub(super) fn incentives(days: &Days, results: &mut Results) -> Fallible {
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
