//! Essays 3, 15 and 17: the values that are their own negatives.

use std::collections::BTreeMap;

use census::{Count, ForPlayers, OptionSets};
use counting::{Counter, Figure, Question, Subject};
use itertools::Itertools;
use num_bigint::BigUint;
use posets::Id;
use tables::{Name, grouped, row};
use value_core::{Dyadic, Form, Handle, Player, Spelling};

use crate::days::{Days, Fallible};
use crate::recipe::{Answer, Shown, census_command, on_day};
use crate::results::Results;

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

/// Right's canonical options are the negatives of Left's.
const IS_MIRRORED: &str = "left_option_count == right_option_count \
    and all(X in left_options(G), any(Y in right_options(G), Y == -X))";

/// Essay 3: the self-negatives of day 3, and their sums.
pub(super) fn self_negatives(days: &Days, results: &mut Results) -> Fallible {
    let self_negatives = on_day(3).when("G == -G");
    results.same("self_negatives", self_negatives.count().run(days)?);
    results.same("nimbers", self_negatives.when("is_nimber").count().run(days)?);
    let pairs = self_negatives.when("H == -H");
    let later = pairs.when("birthday(G + H) > 3").count().run(days)?;
    results
        .same("sums", pairs.when("is_self_negative(G + H)").count().run(days)?)
        .note(format!("{} are born after day 3", later.figure));
    let agreeing = on_day(3).when(&format!("G + G == 0 iff {IS_MIRRORED}"));
    results.same("mirror_test", agreeing.count().run(days)?);
    let columns = [
        Shown::item("a", "G", "A self-negative value of day 3."),
        Shown::item("b", "H", "Another, or the same."),
        Shown::item("sum", "G + H", "Their sum."),
        Shown::count("birthday", "birthday(G + H)", "Its birthday."),
        Shown::item(
            "is_self_negative",
            "is_self_negative(G + H)",
            "Whether it is its own negative.",
        ),
    ];
    results.selected_table("sums", pairs.table(days, &columns)?);
    orders(days, results)
}

/// Checks the essay's claim that every value which is not a self-negative has infinite order.
fn orders(days: &Days, results: &mut Results) -> Fallible {
    let finite = on_day(3).when("2 < order < inf").list(days, &["order", "G + G"])?;
    let figure = results.disputed("infinite_order", finite.as_exceptions());
    if !finite.is_empty() {
        figure.note(format!(
            "{} others of day 3 have a finite order: `{}` doubles to `{}`, and has order {}",
            finite.len(),
            finite.cell(0, "value")?,
            finite.cell(0, "G + G")?,
            finite.cell(0, "order")?,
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

/// No self-negative is born before the day after its temperature, and one of that temperature is born then.
const FIRST_IS_A_DAY_LATER: &str = "birthday > birthday(temperature) and any(X in day(3), X == -X \
    and temperature(X) == temperature and birthday(X) == birthday(temperature) + 1)";

/// Essay 15: when the self-negatives of each temperature are born, and how many each day has.
pub(super) fn temperatures(days: &Days, results: &mut Results) -> Fallible {
    let self_negatives = on_day(3).when("G == -G");
    results
        .same("least_birthday", self_negatives.when("G != 0").law(FIRST_IS_A_DAY_LATER).run(days)?)
        .note("by day 3 alone, and without `0`");
    // Only a value that is born too early refutes the law: a late one may have an older rival.
    let early = on_day(3).image("+-G").when("G != 0 and birthday <= birthday(temperature)");
    let early = early.list(days, &["temperature", "birthday", "birthday(temperature)"])?;
    let figure =
        results.wider("least_birthday", early.as_exceptions(), "on day 4, among the forms {x|-x}");
    let rows = oldest_by_temperature(days)?;
    for row in rows.iter().filter(|row| row.birthday < row.predicted) {
        let TemperatureRow { temperature, value, birthday, predicted } = row;
        figure.note(format!(
            "`{value}` has temperature `{temperature}` and is born on day {birthday}, not {predicted}"
        ));
    }
    results.same("born_3", self_negatives.when("birthday == 3").count().run(days)?);

    let counts = [0, 1, 2, 3].map(|day| self_negatives_by(days, day).len());
    let shares = (0..).zip(counts).map(|(day, count)| count as f64 / days.values(day).len() as f64);
    let falls = shares.tuple_windows().all(|(a, b)| a > b);
    results.same("share_falls", Answer::new(falls, &census_command(3))).note("days 0 to 3");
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
    let born = Answer::new(&self_negatives - by_day_three, &census_command(4));
    results.same("born_4", born).note("exact, by counting antichains");
    let falls = self_negatives * days.values(3).len() < &values * by_day_three;
    results.wider(
        "share_falls",
        Answer::new(falls, &census_command(4)),
        "day 4, by its recorded count",
    );
    results
        .disputed("uncountable", Answer::new(false, "daybook count values --day 4"))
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

/// The value of the form that gives Left an option set, and Right its negatives.
const MIRRORED: &str = "+-(form_left_options)";

/// Essay 17: the values of the mirrored forms of the small subsets of day 2.
pub(super) fn subsets(days: &Days, results: &mut Results) -> Fallible {
    let subsets = on_day(3).option_sets(OptionSets::Subsets, 3).when("form_width > 0");
    let antichains = on_day(3).option_sets(OptionSets::Antichains, 3).when("form_width > 0");
    let all = antichains.count().run(days)?;
    let values = subsets.distinct(MIRRORED).run(days)?;

    // An antichain is lost if an earlier one has its value. The essay says that most are lost to 0 or *.
    let collapsing = antichains.when(&format!("({MIRRORED} == 0 or {MIRRORED} == *)"));
    let there = collapsing.count().run(days)?;
    let lost = all.count()? - values.count()?;
    let lost_there = there.count()? - collapsing.distinct(MIRRORED).run(days)?.count()?;
    results.same("collapse", Answer::new(2 * lost_there > lost, &there.command)).note(format!(
        "{} of the {} antichains give one of those two, and {lost_there} of the {lost} that are lost",
        there.figure, all.figure
    ));
    results.same("subsets", subsets.count().run(days)?);
    results.same("antichains", all);
    results.same("values", values);
    let zero = subsets.law(&format!("{MIRRORED} == 0 iff not any(X in form_left_options, X >= 0)"));
    results
        .same("zero", zero.run(days)?)
        .note("they are those with no member that is at least `0`");
    results.table("subsets", subset_rows(days)?);
    if results.is_full() {
        all_subsets(days, results)?;
    }
    Ok(())
}

/// A row for each subset of one to three values of day 2.
fn subset_rows(days: &Days) -> Fallible<Vec<SubsetRow>> {
    let day = days.day(2);
    let order = day.order()?;
    let mut rows = Vec::new();
    for subset in (1..=3).flat_map(|size| day.ids().combinations(size)) {
        let mut maximal = subset.clone();
        maximal.retain(|&x| subset.iter().all(|&y| x == y || !order.leq(x, y)));
        let form = mirrored(days, &days.values_of(&subset))?;
        rows.push(SubsetRow {
            form: days.form_name(&form)?,
            antichain: days.form_name(&mirrored(days, &days.values_of(&maximal))?)?,
            value: days.name(days.value_of(&form)?)?,
        });
    }
    Ok(rows)
}

/// The same counts for the subsets of day 2 of every size, which are reached through their antichains.
fn all_subsets(days: &Days, results: &mut Results) -> Fallible {
    let antichains = on_day(3).option_sets(OptionSets::Antichains, days.day(2).len() as u32);
    let population = "every subset of day 2, of any size or empty";
    results.wider("subsets", antichains.total("form_weight").run(days)?, population);
    results.wider("antichains", antichains.count().run(days)?, population);
    results.wider("values", antichains.distinct(MIRRORED).run(days)?, population);
    results.table("mirrors_day_3", mirror_rows(days)?);
    Ok(())
}

/// A row for each value that an antichain of day 2 mirrors to.
fn mirror_rows(days: &Days) -> Fallible<Vec<MirrorRow>> {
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
    Ok(by_value.into_values().collect())
}
