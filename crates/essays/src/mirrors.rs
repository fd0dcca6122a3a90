//! Essays 3, 15 and 17: the values that are their own negatives.

use std::collections::BTreeMap;

use census::{Count, ForPlayers};
use counting::{Counter, Figure, Question, Subject};
use itertools::{Itertools, iproduct};
use num_bigint::BigUint;
use posets::Id;
use tables::{Name, grouped, row};
use value_core::{Dyadic, Form, Handle, Player, Spelling};

use crate::results::{Days, Fallible, Results, count};

/// The form `{options | −options}`.
fn mirrored(days: &Days, options: &[Handle]) -> Fallible<Form> {
    let negatives: Vec<Handle> = options.iter().map(|&x| days.store.negative(x)).try_collect()?;
    Ok(Form::new(&days.store, options, &negatives))
}

/// The values born by `day` for which G + G = 0.
fn self_negatives_by(days: &Days, day: u32) -> Vec<Handle> {
    let store = &days.store;
    days.values(day)
        .iter()
        .copied()
        .filter(|&game| store.sum(game, game) == Ok(store.zero()))
        .collect()
}

row! {
    struct SumRow {
        /// A self-negative value of day 3.
        a: Name,
        /// Another, or the same.
        b: Name,
        /// Their sum.
        sum: Name,
        /// Its birthday.
        birthday: u64,
        /// Whether it is its own negative.
        is_self_negative: bool,
    }
}

/// Essay 3: the self-negatives of day 3, and their sums.
pub(super) fn self_negatives(days: &Days, results: &mut Results) -> Fallible {
    let store = &days.store;
    let found = self_negatives_by(days, 3);
    let mut rows = Vec::new();
    for (&a, &b) in iproduct!(&found, &found) {
        let sum = store.sum(a, b)?;
        rows.push(SumRow {
            a: days.name(a)?,
            b: days.name(b)?,
            sum: days.name(sum)?,
            birthday: store.birthday(sum),
            is_self_negative: store.negative(sum)? == sum,
        });
    }
    let mut agreements = 0_usize;
    for &game in days.values(3) {
        let is_mirror =
            mirrored(days, store.options(game, Player::Left)?)? == days.canonical_form(game)?;
        agreements += usize::from(is_mirror == found.contains(&game));
    }
    let later = count(&rows, |row| row.birthday > 3);
    results.same("self_negatives", found.len());
    results.same("nimbers", count(&found, |&game| store.as_nimber(game).is_some()));
    results
        .same("sums", count(&rows, |row| row.is_self_negative))
        .note(format!("{later} are born after day 3"));
    results.same("mirror_test", agreements);
    results.table("sums", rows);
    orders(days, results)
}

/// Checks the essay's claim that every value which is not a self-negative has infinite order.
fn orders(days: &Days, results: &mut Results) -> Fallible {
    let store = &days.store;
    let mut finite = Vec::new();
    for &game in days.values(3) {
        if let Some(order @ 3..) = store.order(game)? {
            finite.push((game, order));
        }
    }
    let figure = results.disputed("infinite_order", finite.is_empty());
    if let Some(&(game, order)) = finite.first() {
        let name = days.name(game)?;
        let double = days.name(store.sum(game, game)?)?;
        figure.note(format!(
            "{} others of day 3 have a finite order: `{name}` doubles to `{double}`, and has order {order}",
            finite.len()
        ));
    }
    Ok(())
}

row! {
    struct TemperatureRow {
        /// A temperature of a nonzero self-negative value: by day 3, or of the form `{x|-x}` with x
        /// by day 3.
        temperature: Dyadic,
        /// The oldest such value with that temperature.
        value: Name,
        /// Its birthday.
        birthday: u64,
        /// The birthday of the temperature, plus one.
        predicted: u64,
    }
}

/// The oldest self-negative of each temperature, among those of day 3 and the forms `{x|-x}` of day 4.
fn oldest_by_temperature(days: &Days) -> Fallible<Vec<TemperatureRow>> {
    let store = &days.store;
    let mut candidates = self_negatives_by(days, 3);
    for &option in days.values(3) {
        candidates.push(days.value_of(&mirrored(days, &[option])?)?);
    }
    // Of values with the same birthday, the one with the shortest name is shown.
    candidates.sort_by_cached_key(|&game| {
        let name_length = store.name(game, Spelling::Ascii).map_or(usize::MAX, |name| name.len());
        (store.birthday(game), name_length)
    });
    let mut oldest: BTreeMap<Dyadic, Handle> = BTreeMap::new();
    for game in candidates.into_iter().filter(|&game| game != store.zero()) {
        oldest.entry(store.temperature(game)?).or_insert(game);
    }
    let mut rows = Vec::new();
    for (temperature, game) in oldest {
        rows.push(TemperatureRow {
            temperature,
            value: days.name(game)?,
            birthday: store.birthday(game),
            predicted: temperature.birthday() + 1,
        });
    }
    Ok(rows)
}

/// Essay 15: when the self-negatives of each temperature are born, and how many each day has.
pub(super) fn temperatures(days: &Days, results: &mut Results) -> Fallible {
    let counts = [0, 1, 2, 3].map(|day| self_negatives_by(days, day).len());
    let rows = oldest_by_temperature(days)?;
    let holds = rows.iter().all(|row| row.birthday > 3 || row.birthday == row.predicted);
    results.same("least_birthday", holds).note("by day 3 alone, and without `0`");
    // Only a value that is born too early refutes the law: a late one may have an older rival.
    let early = rows.iter().filter(|row| row.birthday < row.predicted).collect_vec();
    let figure =
        results.wider("least_birthday", early.is_empty(), "on day 4, among the forms {x|-x}");
    for TemperatureRow { temperature, value, birthday, predicted } in
        early.into_iter().rev().take(2)
    {
        figure.note(format!(
            "`{value}` has temperature `{temperature}` and is born on day {birthday}, not {predicted}"
        ));
    }
    results.same("born_3", counts[3] - counts[2]);
    let shares = (0..).zip(counts).map(|(day, count)| count as f64 / days.values(day).len() as f64);
    results.same("share_falls", shares.tuple_windows().all(|(a, b)| a > b)).note("days 0 to 3");
    day_four(days, counts[3], results)?;
    results.table("temperatures", rows);
    Ok(())
}

/// The count of `figure`, which must be exact.
fn exact_count(figure: Option<Figure>) -> Fallible<BigUint> {
    match figure.map(|figure| figure.count) {
        Some(Count::Exact(count)) => Ok(count),
        _ => Err("day 4 has no exact count".into()),
    }
}

/// Checks the claims of essay 15 about day 4. `by_day_three` is the number of self-negatives of day 3.
fn day_four(days: &Days, by_day_three: usize, results: &mut Results) -> Fallible {
    let counter = Counter::new(Question::new(Subject::SelfNegatives, 4))?;
    let self_negatives = exact_count(Some(counter.compute(work::UNWATCHED)?))?;
    let values = exact_count(Counter::new(Question::new(Subject::Values, 4))?.recorded()?)?;
    results.same("born_4", &self_negatives - by_day_three).note("exact, by counting antichains");
    let falls = self_negatives * days.values(3).len() < &values * by_day_three;
    results.wider("share_falls", falls, "day 4, by its recorded count");
    results
        .disputed("uncountable", false)
        .note(format!("it has exactly {} values, by our recorded count", grouped(&values)));
    Ok(())
}

row! {
    struct SubsetRow {
        /// The mirrored form of a subset of day 2.
        form: String,
        /// The same with only the subset's maximal members.
        antichain: String,
        /// Its value.
        value: Name,
    }
}

row! {
    struct MirrorRow {
        /// A self-negative value of day 3.
        value: Name,
        /// The antichains of day 2 that mirror to it, the empty one included.
        antichains: usize,
        /// The subsets of day 2 that do.
        subsets: u64,
        /// The mirrored forms of those antichains.
        forms: String,
    }
}

/// Essay 17: the values of the mirrored forms of the small subsets of day 2.
pub(super) fn subsets(days: &Days, results: &mut Results) -> Fallible {
    let day = days.day(2);
    let order = day.order()?;
    let mut rows = Vec::new();
    let mut zero_is_described = true;
    for subset in (1..=3).flat_map(|size| day.ids().combinations(size)) {
        let mut maximal = subset.clone();
        maximal.retain(|&x| subset.iter().all(|&y| x == y || !order.leq(x, y)));
        let antichain = mirrored(days, &days.values_of(&maximal))?;
        let form = mirrored(days, &days.values_of(&subset))?;
        let value = days.value_of(&form)?;
        let has_winning_move = subset.iter().any(|&x| order.leq(Id::new(0), x));
        zero_is_described &= (value == days.store.zero()) != has_winning_move;
        rows.push(SubsetRow {
            form: days.form_name(&form)?,
            antichain: days.form_name(&antichain)?,
            value: days.name(value)?,
        });
    }
    let antichains = rows.iter().unique_by(|row| &row.antichain).collect_vec();
    let values = rows.iter().map(|row| row.value.short()).unique().count();
    // An antichain is lost if an earlier one has its value. The essay says that most are lost to 0 or *.
    let zero_and_star = [days.name(days.store.zero())?, days.name(days.store.nimber(1)?)?];
    let lost = antichains.len() - values;
    let lost_there =
        count(&antichains, |row| zero_and_star.contains(&row.value)) - zero_and_star.len();
    results.same("subsets", rows.len());
    results.same("antichains", antichains.len());
    results.same("values", values);
    results
        .same("collapse", 2 * lost_there > lost)
        .note(format!("{lost_there} of the {lost} antichains that are lost"));
    results
        .same("zero", zero_is_described)
        .note("they are those with no member that is at least `0`");
    results.table("subsets", rows);
    if results.is_full() {
        all_subsets(days, results)?;
    }
    Ok(())
}

/// The same counts for the subsets of day 2 of every size, which are reached through their antichains.
fn all_subsets(days: &Days, results: &mut Results) -> Fallible {
    let order = days.day(2).order()?;
    let mut by_value: BTreeMap<Option<Id>, MirrorRow> = BTreeMap::new();
    for antichain in days.day(3).form_values().map(|([left, _], _)| left).unique() {
        let form = mirrored(days, &days.values_of(&antichain))?;
        let value = days.value_of(&form)?;
        let empty =
            MirrorRow { value: days.name(value)?, antichains: 0, subsets: 0, forms: String::new() };
        let row = by_value.entry(days.day(3).id_of(&days.store, value)).or_insert(empty);
        if !row.forms.is_empty() {
            row.forms += "; ";
        }
        row.forms += &days.form_name(&form)?;
        row.antichains += 1;
        // A subset with these maximal members may have or lack each value below them.
        row.subsets += 1 << order.dominated_count(Player::Left, &antichain);
    }
    let rows = by_value.into_values().collect_vec();
    let population = "every subset of day 2, of any size or empty";
    results.wider("subsets", rows.iter().map(|row| row.subsets).sum::<u64>(), population);
    results.wider("antichains", rows.iter().map(|row| row.antichains).sum::<usize>(), population);
    results.wider("values", rows.len(), population);
    results.table("mirrors_day_3", rows);
    Ok(())
}
