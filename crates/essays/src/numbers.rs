//! Essays 1, 5 and 9: numbers, and what they do to other values.

use census::Universe;
use itertools::Itertools;
use tables::{Name, row};
use value_core::{Dyadic, Outcome, Player};

use crate::days::{Days, Fallible};
use crate::recipe::{Shown, on_day};
use crate::results::{Results, count};

/// G and H are neighbours among the numbers that are born by the later of their birthdays.
const ARE_NEIGHBOURS: &str = "G < H and not any(X in day(3), is_number(X) and G < X < H \
    and birthday(X) <= max(birthday(G), birthday(H)))";

/// The simplest number between G and H is their middle, and is born on the next day.
const MIDDLE_IS_NEXT: &str =
    "{G|H} == (G + H)/2 and birthday({G|H}) == max(birthday(G), birthday(H)) + 1";

/// Essay 1: the order in which the numbers are born.
pub(super) fn birth(days: &Days, results: &mut Results) -> Fallible {
    // This universe has Conway's definition: the options are numbers, and Left's are less than Right's.
    let numbers = on_day(3).in_universe(Universe::Numbers);
    let mut counts = Vec::new();
    for day in 0..=3 {
        counts.push(on_day(day).in_universe(Universe::Numbers).count().run(days)?.figure);
    }
    results
        .same("simplest_in_gap", numbers.when(ARE_NEIGHBOURS).law(MIDDLE_IS_NEXT).run(days)?)
        .note(format!("days 0 to 3 have {} numbers", counts.iter().join(", ")));
    results.same("dyadic", numbers.law("is_integer(times(4, G))").run(days)?);
    let columns = [
        Shown::item("value", "value", "The number."),
        Shown::item("number", "number", "The same as a decimal."),
        Shown::count("birthday", "birthday", "Its birthday."),
    ];
    results.selected_table("numbers", numbers.sorted_table(days, &columns, &["number"])?);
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

/// The essay adds each of these numbers X to a value G.
const QUARTERS: &str = "X in numbers(-3, 3, 1/4)";

/// The essay's rule: G + X is confused with 0 just when X is strictly between the negated stops.
const RULE: &str = "G + X <> 0 iff -left_stop < X < -right_stop";

/// Essay 5: what adding a number does to a value.
pub(super) fn translations(days: &Days, results: &mut Results) -> Fallible {
    let values = on_day(3);
    let all = &format!("all {} values of day 3; the essay's are not named", days.values(3).len());
    let sums = values.total(&format!("count({QUARTERS}, true)"));
    results.ours("translations", sums.run(days)?, all);

    let non_numbers = count(days.values(3), |&game| days.store.as_number(game).is_none());
    let keeps_temperature = format!("all({QUARTERS}, temperature(G + X) == temperature)");
    results.ours(
        "temperature",
        values.when("not is_number").law(&keeps_temperature).run(days)?,
        &format!("the {non_numbers} values of day 3 that are not numbers"),
    );
    let stops_move = format!(
        "all({QUARTERS}, left_stop(G + X) == left_stop + X and right_stop(G + X) == right_stop + X)"
    );
    results.ours("stops", values.law(&stops_move).run(days)?, all);

    let agreements = values.total(&format!("count({QUARTERS}, {RULE})"));
    results.ours("agreements", agreements.run(days)?, all);
    let failures = values.total(&format!("count({QUARTERS}, not ({RULE}))"));
    results.ours("failures", failures.run(days)?, all);
    let off_endpoints = format!("all({QUARTERS}, X == -left_stop or X == -right_stop or ({RULE}))");
    results.ours("endpoints", values.law(&off_endpoints).run(days)?, all);
    results.table("translations", translation_rows(days)?);
    Ok(())
}

/// A row for each value of day 3 and each quarter. The variables of a question all range over one
/// population, so no question has these rows.
fn translation_rows(days: &Days) -> Fallible<Vec<TranslationRow>> {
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
    Ok(rows)
}

/// Essay 9: a value is a number just when all its incentives are negative.
pub(super) fn incentives(days: &Days, results: &mut Results) -> Fallible {
    let agreeing = on_day(3).when(
        "is_number iff all(X in left_incentives(G), X < 0) and all(X in right_incentives(G), X < 0)",
    );
    results.same("incentives", agreeing.count().run(days)?);
    let columns = [
        Shown::item("value", "value", "The value."),
        Shown::item("is_number", "is_number", "Whether it is a number."),
        Shown::count(
            "incentives",
            "left_option_count + right_option_count",
            "How many incentives it has, for both players together.",
        ),
        Shown::count(
            "negative_incentives",
            "count(X in left_incentives(G), X < 0) + count(X in right_incentives(G), X < 0)",
            "How many of them are less than 0.",
        ),
    ];
    results.selected_table("incentives", on_day(3).table(days, &columns)?);
    Ok(())
}
