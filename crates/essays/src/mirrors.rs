//! Essays 3, 15 and 17: the values that are their own negatives.

use std::collections::BTreeMap;

use census::{Count, ForPlayers};
use counting::{Counter, Figure, Question, Subject};
use itertools::{Itertools, iproduct};
use posets::Id;
use tables::{Name, grouped, row};
use value_core::{Dyadic, Form, Handle, Player, Spelling};

use super::results::{Checked, Days, Results, count};

/// The form `{options | −options}`.
fn mirrored(days: &Days, options: &[Handle]) -> Checked<Form> {
    let negatives: Vec<Handle> = options.iter().map(|&x| days.store.negative(x)).try_collect()?;
    Ok(Form::new(&days.store, options, &negatives))
}

/// Those for which G + G = 0.
fn self_negatives_by(days: &Days, day: u32) -> Vec<Handle> {
    let is_self_negative = |&game: &Handle| days.store.sum(game, game) == Ok(days.store.zero());
    days.values(day).iter().copied().filter(is_self_negative).collect()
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

pub(super) fn self_negatives(days: &Days, results: &mut Results) -> Checked {
    let (store, found) = (&days.store, self_negatives_by(days, 3));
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

fn orders(days: &Days, results: &mut Results) -> Checked {
    let (store, mut finite) = (&days.store, Vec::new());
    for &game in days.values(3) {
        finite.extend(store.order(game)?.filter(|&order| order > 2).map(|order| (game, order)));
    }
    let figure = results.disputed("infinite_order", finite.is_empty());
    if let Some(&(game, order)) = finite.first() {
        let (name, double) = (days.name(game)?, days.name(store.sum(game, game)?)?);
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

pub(super) fn temperatures(days: &Days, results: &mut Results) -> Checked {
    let store = &days.store;
    let counts = [0, 1, 2, 3].map(|day| self_negatives_by(days, day).len());
    let mut candidates = self_negatives_by(days, 3);
    for &option in days.values(3) {
        candidates.push(days.value_of(&mirrored(days, &[option])?)?);
    }
    let length = |game| store.name(game, Spelling::Ascii).map_or(usize::MAX, |name| name.len());
    candidates.sort_by_cached_key(|&game| (store.birthday(game), length(game)));
    let mut oldest: BTreeMap<Dyadic, Handle> = BTreeMap::new();
    for game in candidates.into_iter().filter(|&game| game != store.zero()) {
        oldest.entry(store.temperature(game)?).or_insert(game);
    }
    let mut rows = Vec::new();
    for (temperature, game) in oldest {
        let (birthday, predicted) = (store.birthday(game), temperature.birthday() + 1);
        rows.push(TemperatureRow { temperature, value: days.name(game)?, birthday, predicted });
    }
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

/// `by_day_three` is the number of self-negatives.
fn day_four(days: &Days, by_day_three: usize, results: &mut Results) -> Checked {
    let exact = |figure: Option<Figure>| match figure.map(|figure| figure.count) {
        Some(Count::Exact(count)) => Ok(count),
        _ => Err("day 4 has no exact count"),
    };
    let counter = |subject| Counter::new(Question::new(subject, 4));
    let self_negatives = exact(Some(counter(Subject::SelfNegatives)?.compute(work::UNWATCHED)?))?;
    let values = exact(counter(Subject::Values)?.recorded()?)?;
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

pub(super) fn subsets(days: &Days, results: &mut Results) -> Checked {
    let (day, order) = (days.day(2), days.day(2).order()?);
    let mirror =
        |ids: &[Id]| mirrored(days, &ids.iter().map(|id| days.values(2)[id.index()]).collect_vec());
    let (mut rows, mut zero_is_described) = (Vec::new(), true);
    for subset in (1..=3).flat_map(|size| day.ids().combinations(size)) {
        let is_maximal = |&x: &Id| subset.iter().all(|&y| x == y || !order.leq(x, y));
        let antichain = mirror(&subset.iter().copied().filter(is_maximal).collect_vec())?;
        let form = mirror(&subset)?;
        let value = days.value_of(&form)?;
        let has_winning_move = subset.iter().any(|&x| order.leq(Id::new(0), x));
        zero_is_described &= (value == days.store.zero()) != has_winning_move;
        let value = days.name(value)?;
        rows.push(SubsetRow {
            form: days.form_name(&form)?,
            antichain: days.form_name(&antichain)?,
            value,
        });
    }
    let antichains = rows.iter().unique_by(|row| &row.antichain).collect_vec();
    let values = rows.iter().map(|row| row.value.short()).unique().count();
    let sinks = [days.name(days.store.zero())?, days.name(days.store.nimber(1)?)?];
    let (lost, lost_there) = (
        antichains.len() - values,
        count(&antichains, |row| sinks.contains(&row.value)) - sinks.len(),
    );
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
    if !results.is_full() {
        return Ok(());
    }
    let mut preimages: BTreeMap<Option<Id>, MirrorRow> = BTreeMap::new();
    for antichain in days.day(3).form_values().map(|([left, _], _)| left).unique() {
        let form = mirror(&antichain)?;
        let value = days.value_of(&form)?;
        let empty =
            MirrorRow { value: days.name(value)?, antichains: 0, subsets: 0, forms: String::new() };
        let row = preimages.entry(days.day(3).id_of(&days.store, value)).or_insert(empty);
        row.forms += if row.antichains == 0 { "" } else { "; " };
        row.forms += &days.form_name(&form)?;
        row.antichains += 1;
        row.subsets += 1 << order.dominated_count(Player::Left, &antichain);
    }
    let (rows, all) =
        (preimages.into_values().collect_vec(), "every subset of day 2, of any size or empty");
    results.wider("subsets", rows.iter().map(|row| row.subsets).sum::<u64>(), all);
    results.wider("antichains", rows.iter().map(|row| row.antichains).sum::<usize>(), all);
    results.wider("values", rows.len(), all);
    results.table("mirrors_day_3", rows);
    Ok(())
}
