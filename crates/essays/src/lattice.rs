//! Essays 6, 7 and 8: the order of a day.

use census::{NormalCensus, SummaryRow, Universe};
use posets::{Id, Structure};
use query::Pairs;
use rayon::prelude::*;
use tables::{Cell, Name, row};
use value_core::Player;
use work::{TryMapInOrder, UNWATCHED};

use crate::days::{Days, Fallible};
use crate::form_order::FormInDay;
use crate::recipe::{Answer, Shown, census_command, on_day};
use crate::results::Results;

row! {
    struct DayRow {
        /// The day.
        day: u32,
        /// Its values.
        values: u64,
        /// Pairs of distinct values.
        pairs: u64,
        /// Those that are comparable.
        comparable_pairs: u64,
        /// Values comparable with 0, itself included.
        comparable_with_zero: u64,
        /// The size of a largest antichain.
        width: u64,
    }
}

impl DayRow {
    /// The row of a day whose order is known.
    fn of(summary: &SummaryRow) -> Option<DayRow> {
        Some(DayRow {
            day: summary.day,
            values: summary.values,
            pairs: summary.pairs?,
            comparable_pairs: summary.comparable_pairs?,
            comparable_with_zero: summary.comparable_with_zero?,
            width: summary.width?,
        })
    }
}

/// Essay 6: how many pairs of a day can be compared.
pub(super) fn comparability(days: &Days, results: &mut Results) -> Fallible {
    let census = NormalCensus::complete(3, Universe::All, days.spelling, UNWATCHED)?;
    let rows: Option<Vec<DayRow>> = census.summary().iter().map(DayRow::of).collect();
    let rows = rows.ok_or("the order of a day is not known")?;
    let pairs = on_day(2).pairs(Pairs::Distinct);
    results.same("pairs", pairs.count().run(days)?);
    results.same("comparable", pairs.when("not G <> H").count().run(days)?);
    results.same("with_zero", on_day(2).when("not G <> 0").count().run(days)?);
    results.same("width", Answer::new(rows[2].width, &census_command(2)));

    let three = &rows[3];
    add_share(results, "comparable_3", three.comparable_pairs, three.pairs);
    add_share(results, "with_zero_3", three.comparable_with_zero, three.values);
    results
        .same("width_3", Answer::new(three.width, &census_command(3)))
        .note("exact, by Dilworth's theorem");
    results.table("comparability", rows);
    Ok(())
}

/// Adds a percentage of two figures of the census of day 3.
fn add_share(results: &mut Results, key: &'static str, part: u64, whole: u64) {
    let per_cent = Cell::Real(100.0 * part as f64 / whole as f64, 4);
    results.same(key, Answer::new(per_cent, &census_command(3))).note(format!("{part} of {whole}"));
}

row! {
    struct GiftsRow {
        /// A game of day 3.
        value: Name,
        /// The day-3 gifts that leave it alone.
        harmless: usize,
        /// Those that move it.
        moving: usize,
        /// Those that move it without being at least the game, or the reverse.
        exceptions: usize,
    }
}

/// G, once Left has the further option H.
const WITH_GIFT: &str = "{left_options(G), H | right_options(G)}";
const GIFT_IS_HARMLESS: &str = "{left_options(G), H | right_options(G)} == G";
const GIFT_MOVES: &str = "{left_options(G), H | right_options(G)} != G";

/// Essay 7: which new Left options change a value.
pub(super) fn gifts(days: &Days, results: &mut Results) -> Fallible {
    let gifts = on_day(2).pairs(Pairs::Ordered);
    results.same("gifts", gifts.count().run(days)?);
    results.same("harmless", gifts.when(GIFT_IS_HARMLESS).count().run(days)?);
    results.same("moving", gifts.when(GIFT_MOVES).count().run(days)?);
    results.same("law", gifts.law(&format!("{GIFT_MOVES} iff H >= G")).run(days)?);
    let columns = [
        Shown::item("value", "G", "The game."),
        Shown::item("gift", "H", "The new Left option."),
        Shown::item("result", WITH_GIFT, "The value with the gift."),
        Shown::item("moves", GIFT_MOVES, "Whether that is another value."),
        Shown::item("gift_is_at_least_game", "H >= G", "Whether the gift is at least the game."),
    ];
    results.selected_table("gifts", gifts.table(days, &columns)?);
    if results.is_full() {
        gifts_on_day_three(days, results)?;
    }
    Ok(())
}

/// The same figures for the values of day 3. They are totals of the table, since each of their commands
/// would simplify all two million forms anew.
fn gifts_on_day_three(days: &Days, results: &mut Results) -> Fallible {
    let rows = (0..days.day(3).len())
        .into_par_iter()
        .try_map_in_order(|index| gifts_to(days, Id::new(index)))?;
    let harmless: usize = rows.iter().map(|row| row.harmless).sum();
    let moving: usize = rows.iter().map(|row| row.moving).sum();
    let holds = rows.iter().all(|row| row.exceptions == 0);

    let gifts = on_day(3).pairs(Pairs::Ordered);
    let population = "each day-3 value as a gift to each";
    results.wider("gifts", Answer::new(harmless + moving, &gifts.count().command()), population);
    let command = gifts.when(GIFT_IS_HARMLESS).count().command();
    results.wider("harmless", Answer::new(harmless, &command), population);
    let command = gifts.when(GIFT_MOVES).count().command();
    results.wider("moving", Answer::new(moving, &command), population);
    let command = gifts.law(&format!("{GIFT_MOVES} iff H >= G")).command();
    results.wider("law", Answer::new(holds, &command), population);
    results.table("gifts_day_3", rows);
    Ok(())
}

/// What each value of day 3 does as a gift to the value `game`.
fn gifts_to(days: &Days, game: Id) -> Fallible<GiftsRow> {
    let day = days.day(3);
    let order = day.order()?;
    let name = days.name(days.values(3)[game.index()])?;
    let mut row = GiftsRow { value: name, harmless: 0, moving: 0, exceptions: 0 };
    let mut left = day.options(game, Player::Left).to_vec();
    for gift in day.ids() {
        left.push(gift);
        let form = FormInDay { day, order, options: [&left, day.options(game, Player::Right)] };
        let moves = !form.equals(game);
        left.pop();
        if moves {
            row.moving += 1;
        } else {
            row.harmless += 1;
        }
        if moves != order.leq(game, gift) {
            row.exceptions += 1;
        }
    }
    Ok(row)
}

/// The values above both G and H are those above their join, and likewise below their meet.
const HAS_BOUNDS: &str = "all(X in day(2), (X >= G and X >= H iff X >= join(G, H)) \
    and (X <= G and X <= H iff X <= meet(G, H)))";

/// Essay 8: day 2 is a distributive lattice.
pub(super) fn joins(days: &Days, results: &mut Results) -> Fallible {
    let values = on_day(2);
    let pairs = values.pairs(Pairs::Unordered);
    results.same("covers", values.total("covers").run(days)?);
    results.same("levels", values.distinct("rank").run(days)?);
    results.same("pairs", pairs.count().run(days)?);
    results.same("incomparable", pairs.when("G <> H").count().run(days)?);
    results.same("lattice", pairs.law(HAS_BOUNDS).run(days)?);
    let triples = values.when("meet(G, join(H, K)) == join(meet(G, H), meet(G, K))");
    results.same("distributive", triples.count().run(days)?);
    let join = values.when("G == join(0, *)").list(days, &[])?;
    results.same("zero_join_star", Answer::new(join.cell(0, "value")?, &join.command));
    let columns = [
        Shown::item("a", "G", "A value of day 2."),
        Shown::item("b", "H", "Another, or the same."),
        Shown::item("comparable", "not G <> H", "Whether one is at least the other."),
        Shown::item("join", "join(G, H)", "Their join on day 2."),
        Shown::item("meet", "meet(G, H)", "Their meet on day 2."),
    ];
    results.selected_table("joins", pairs.table(days, &columns)?);
    if results.is_full() {
        let is_distributive = Structure::of(days.day(3).order()?).is_distributive();
        results.wider(
            "lattice",
            Answer::new(is_distributive, &census_command(3)),
            "day 3, a distributive lattice by Birkhoff's test",
        );
    }
    Ok(())
}
