//! Essays 6, 7 and 8: the order of a day.

use itertools::{Itertools, iproduct};
use posets::{Id, Structure};
use tables::{Cell, Name, row};
use value_core::{Handle, Player};
use work::parallel;

use super::results::{Checked, Days, Results, count};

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

pub(super) fn comparability(days: &Days, results: &mut Results) -> Checked {
    let mut rows = Vec::new();
    for day in 0..=3 {
        let order = days.day(day).order()?;
        let pairs = || order.ids().tuple_combinations::<(Id, Id)>();
        rows.push(DayRow {
            day,
            values: order.len(),
            pairs: pairs().count(),
            comparable_pairs: pairs().filter(|&(a, b)| order.comparable(a, b)).count(),
            comparable_with_zero: order
                .ids()
                .filter(|&id| order.comparable(id, Id::new(0)))
                .count(),
            width: Structure::of(order).widest_antichain().len(),
        });
    }
    let (two, three) = (&rows[2], &rows[3]);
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

fn with_gift(days: &Days, game: Handle, gift: Handle) -> Checked<Handle> {
    let store = &days.store;
    let left = [store.options(game, Player::Left)?, &[gift]].concat();
    Ok(store.canonical(&left, store.options(game, Player::Right)?)?)
}

pub(super) fn gifts(days: &Days, results: &mut Results) -> Checked {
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
    if !results.is_full() {
        return Ok(());
    }
    let (values, order) = (days.values(3), days.day(3).order()?);
    let of_game = |(index, &game): (usize, &Handle)| -> Checked<GiftsRow> {
        let mut row = GiftsRow { value: days.name(game)?, harmless: 0, moving: 0, exceptions: 0 };
        for (id, &gift) in order.ids().zip(values) {
            let moves = with_gift(days, game, gift)? != game;
            *(if moves { &mut row.moving } else { &mut row.harmless }) += 1;
            row.exceptions += usize::from(moves != order.leq(Id::new(index), id));
        }
        Ok(row)
    };
    let rows: Vec<GiftsRow> = parallel::try_map(values.len(), &|at| of_game((at, &values[at])))?;
    let total = |part: fn(&GiftsRow) -> usize| rows.iter().map(part).sum::<usize>();
    let all = "each day-3 value as a gift to each";
    results.wider("gifts", total(|row| row.harmless + row.moving), all);
    results.wider("harmless", total(|row| row.harmless), all);
    results.wider("moving", total(|row| row.moving), all);
    results.wider("law", total(|row| row.exceptions) == 0, all);
    results.table("gifts_day_3", rows);
    Ok(())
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

pub(super) fn joins(days: &Days, results: &mut Results) -> Checked {
    let (day, order) = (days.day(2), days.day(2).order()?);
    let names: Vec<Name> = days.values(2).iter().map(|&value| days.name(value)).try_collect()?;
    let name = |id: Id| names[id.index()].clone();
    let row = |(a, b): (Id, Id)| JoinRow {
        a: name(a),
        b: name(b),
        comparable: order.comparable(a, b),
        join: order.join(a, b).map(name),
        meet: order.meet(a, b).map(name),
    };
    let rows: Vec<JoinRow> =
        iproduct!(day.ids(), day.ids()).filter(|(a, b)| a <= b).map(row).collect();
    let distributes = |(a, b, c): (Id, Id, Id)| {
        Some(
            order.meet(a, order.join(b, c)?)?
                == order.join(order.meet(a, b)?, order.meet(a, c)?)?,
        )
    };
    let triples =
        iproduct!(day.ids(), day.ids(), day.ids()).filter(|&x| distributes(x) == Some(true));
    let star = day.id_of(&days.store, days.store.nimber(1)?);
    let structure = Structure::of(order);
    results.same("covers", structure.covers().len());
    results.same("levels", structure.levels());
    results.same("pairs", rows.len());
    results.same("incomparable", count(&rows, |row| !row.comparable));
    results.same("lattice", rows.iter().all(|row| row.join.is_some() && row.meet.is_some()));
    results.same("distributive", triples.count());
    results.same("zero_join_star", star.and_then(|star| order.join(Id::new(0), star)).map(name));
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
