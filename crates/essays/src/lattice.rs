//! Essays 6, 7 and 8: the order of a day.

use itertools::{Itertools, iproduct};
use posets::{Id, Order, Structure};
use rayon::prelude::*;
use tables::{Cell, Name, row};
use value_core::{Handle, Player};
use work::TryMapInOrder;

use crate::results::{Days, Fallible, Results, count};

row! {
    struct DayRow {
        /// The day.
        day: u32,
        /// Its values.
        values: usize,
        /// Pairs of distinct values.
        pairs: usize,
        /// Those that are comparable.
        comparable_pairs: usize,
        /// Values comparable with 0, itself included.
        comparable_with_zero: usize,
        /// The size of a largest antichain.
        width: usize,
    }
}

/// Essay 6: how many pairs of a day can be compared.
pub(super) fn comparability(days: &Days, results: &mut Results) -> Fallible {
    let mut rows = Vec::new();
    for day in 0..=3 {
        let order = days.day(day).order()?;
        let pairs = order.ids().tuple_combinations::<(Id, Id)>();
        rows.push(DayRow {
            day,
            values: order.len(),
            pairs: pairs.clone().count(),
            comparable_pairs: pairs.filter(|&(a, b)| order.comparable(a, b)).count(),
            comparable_with_zero: order
                .ids()
                .filter(|&id| order.comparable(id, Id::new(0)))
                .count(),
            width: Structure::of(order).widest_antichain().len(),
        });
    }
    let two = &rows[2];
    let three = &rows[3];
    results.same("pairs", two.pairs);
    results.same("comparable", two.comparable_pairs);
    results.same("with_zero", two.comparable_with_zero);
    results.same("width", two.width);
    for (key, part, whole) in [
        ("comparable_3", three.comparable_pairs, three.pairs),
        ("with_zero_3", three.comparable_with_zero, three.values),
    ] {
        let per_cent = Cell::Real(100.0 * part as f64 / whole as f64, 4);
        results.same(key, per_cent).note(format!("{part} of {whole}"));
    }
    results.same("width_3", three.width).note("exact, by Dilworth's theorem");
    results.table("comparability", rows);
    Ok(())
}

row! {
    struct GiftRow {
        /// The game.
        value: Name,
        /// The new Left option.
        gift: Name,
        /// The value with the gift.
        result: Name,
        /// Whether that is another value.
        moves: bool,
        /// Whether the gift is at least the game.
        gift_is_at_least_game: bool,
    }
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

/// The value of `game` once Left has the further option `gift`.
fn with_gift(days: &Days, game: Handle, gift: Handle) -> Fallible<Handle> {
    let store = &days.store;
    let left = [store.options(game, Player::Left)?, &[gift]].concat();
    Ok(store.canonical(&left, store.options(game, Player::Right)?)?)
}

/// Essay 7: which new Left options change a value.
pub(super) fn gifts(days: &Days, results: &mut Results) -> Fallible {
    let mut rows = Vec::new();
    for (&game, &gift) in iproduct!(days.values(2), days.values(2)) {
        let result = with_gift(days, game, gift)?;
        rows.push(GiftRow {
            value: days.name(game)?,
            gift: days.name(gift)?,
            result: days.name(result)?,
            moves: result != game,
            gift_is_at_least_game: days.store.leq(game, gift)?,
        });
    }
    results.same("gifts", rows.len());
    results.same("harmless", count(&rows, |row| !row.moves));
    results.same("moving", count(&rows, |row| row.moves));
    results.same("law", rows.iter().all(|row| row.moves == row.gift_is_at_least_game));
    results.table("gifts", rows);
    if results.is_full() {
        gifts_on_day_three(days, results)?;
    }
    Ok(())
}

/// The same figures for the values of day 3.
fn gifts_on_day_three(days: &Days, results: &mut Results) -> Fallible {
    let order = days.day(3).order()?;
    let rows = (0..order.len())
        .into_par_iter()
        .try_map_in_order(|index| gifts_to(days, order, Id::new(index)))?;
    let harmless: usize = rows.iter().map(|row| row.harmless).sum();
    let moving: usize = rows.iter().map(|row| row.moving).sum();
    let population = "each day-3 value as a gift to each";
    results.wider("gifts", harmless + moving, population);
    results.wider("harmless", harmless, population);
    results.wider("moving", moving, population);
    results.wider("law", rows.iter().all(|row| row.exceptions == 0), population);
    results.table("gifts_day_3", rows);
    Ok(())
}

/// What each value of day 3 does as a gift to the value `game_id`. `order` is the order of day 3.
fn gifts_to(days: &Days, order: &Order, game_id: Id) -> Fallible<GiftsRow> {
    let values = days.values(3);
    let game = values[game_id.index()];
    let mut row = GiftsRow { value: days.name(game)?, harmless: 0, moving: 0, exceptions: 0 };
    for (gift_id, &gift) in order.ids().zip(values) {
        let moves = with_gift(days, game, gift)? != game;
        if moves {
            row.moving += 1;
        } else {
            row.harmless += 1;
        }
        if moves != order.leq(game_id, gift_id) {
            row.exceptions += 1;
        }
    }
    Ok(row)
}

row! {
    struct JoinRow {
        /// A value of day 2.
        a: Name,
        /// Another, or the same.
        b: Name,
        /// Whether one is at least the other.
        comparable: bool,
        /// Their join on day 2.
        join: Option<Name>,
        /// Their meet on day 2.
        meet: Option<Name>,
    }
}

/// Whether a ∧ (b ∨ c) = (a ∧ b) ∨ (a ∧ c). There is no answer if one of these bounds does not exist.
fn distributes(order: &Order, a: Id, b: Id, c: Id) -> Option<bool> {
    let meet_of_join = order.meet(a, order.join(b, c)?)?;
    let join_of_meets = order.join(order.meet(a, b)?, order.meet(a, c)?)?;
    Some(meet_of_join == join_of_meets)
}

/// Essay 8: day 2 is a distributive lattice.
pub(super) fn joins(days: &Days, results: &mut Results) -> Fallible {
    let day = days.day(2);
    let order = day.order()?;
    let names: Vec<Name> = days.values(2).iter().map(|&value| days.name(value)).try_collect()?;
    let mut rows = Vec::new();
    for (a, b) in iproduct!(day.ids(), day.ids()).filter(|(a, b)| a <= b) {
        rows.push(JoinRow {
            a: names[a.index()].clone(),
            b: names[b.index()].clone(),
            comparable: order.comparable(a, b),
            join: order.join(a, b).map(|join| names[join.index()].clone()),
            meet: order.meet(a, b).map(|meet| names[meet.index()].clone()),
        });
    }
    let triples = iproduct!(day.ids(), day.ids(), day.ids())
        .filter(|&(a, b, c)| distributes(order, a, b, c) == Some(true));
    let star = day.id_of(&days.store, days.store.nimber(1)?);
    let zero_join_star = star.and_then(|star| order.join(Id::new(0), star));
    let structure = Structure::of(order);
    results.same("covers", structure.covers().len());
    results.same("levels", structure.levels());
    results.same("pairs", rows.len());
    results.same("incomparable", count(&rows, |row| !row.comparable));
    results.same("lattice", rows.iter().all(|row| row.join.is_some() && row.meet.is_some()));
    results.same("distributive", triples.count());
    results.same("zero_join_star", zero_join_star.map(|join| names[join.index()].clone()));
    results.table("joins", rows);
    if results.is_full() {
        let structure = Structure::of(days.day(3).order()?);
        results.wider(
            "lattice",
            structure.is_distributive(),
            "day 3, a distributive lattice by Birkhoff's test",
        );
    }
    Ok(())
}
