//! Essay 13: the birthday of a sum.

use query::Pairs;

use crate::days::{Days, Fallible};
use crate::recipe::{Shown, Subject, on_day};
use crate::results::Results;

/// The latest birthday that a sum can have.
const BOUND: &str = "birthday(G) + birthday(H)";
const BIRTHDAY: &str = "birthday(G + H)";
const IS_LARGE_MISS: &str = "birthday(G + H) + 3 <= birthday(G) + birthday(H)";
const IS_PLAIN: &str = "is_number(G + H) or is_nimber(G + H)";

/// The unordered pairs of nonzero values of `day`, a value and itself included.
fn nonzero_pairs(day: u32) -> Subject {
    on_day(day).pairs(Pairs::Unordered).when("G != 0 and H != 0")
}

/// Essay 13: how early a sum of two values of day 2 is born.
pub(super) fn birthdays(days: &Days, results: &mut Results) -> Fallible {
    let pairs = nonzero_pairs(2);
    results.same("sums", pairs.count().run(days)?);
    results.same("bounded", pairs.law(&format!("{BIRTHDAY} <= {BOUND}")).run(days)?);
    results.same("equal", pairs.when(&format!("{BIRTHDAY} == {BOUND}")).count().run(days)?);
    let large_misses = pairs.when(IS_LARGE_MISS);
    results.same("large_miss", large_misses.law(IS_PLAIN).run(days)?).note("on day 2 alone");
    let columns = [
        Shown::item("a", "G", "A nonzero value of day 2."),
        Shown::item("b", "H", "Another, or the same."),
        Shown::item("sum", "G + H", "Their sum."),
        Shown::count("bound", BOUND, "The sum of their birthdays."),
        Shown::count("birthday", BIRTHDAY, "The birthday of their sum."),
    ];
    results.selected_table("sums", pairs.table(days, &columns)?);
    if results.is_full() {
        birthdays_on_day_three(days, results)?;
    }
    Ok(())
}

/// The same figures for the values of day 3.
fn birthdays_on_day_three(days: &Days, results: &mut Results) -> Fallible {
    let pairs = nonzero_pairs(3);
    let population = "all nonzero values of day 3";
    results.wider("sums", pairs.count().run(days)?, population);
    results.wider("bounded", pairs.law(&format!("{BIRTHDAY} <= {BOUND}")).run(days)?, population);
    let on_time = pairs.when(&format!("{BIRTHDAY} == {BOUND}"));
    results.wider("equal", on_time.count().run(days)?, population);

    let exceptions = pairs.when(IS_LARGE_MISS).when(&format!("not ({IS_PLAIN})"));
    let exceptions = exceptions.list(days, &["G + H", BIRTHDAY, BOUND])?;
    let figure = results.wider("large_miss", exceptions.as_exceptions(), population);
    if !exceptions.is_empty() {
        figure.note(format!(
            "{} exceptions, such as `{}` + `{}` = `{}`, born on day {} and not {}",
            exceptions.len(),
            exceptions.cell(0, "G")?,
            exceptions.cell(0, "H")?,
            exceptions.cell(0, "G + H")?,
            exceptions.cell(0, BIRTHDAY)?,
            exceptions.cell(0, BOUND)?,
        ));
    }
    let columns = [
        Shown::count("bound", BOUND, "The sum of the birthdays of two nonzero values of day 3."),
        Shown::count("birthday", BIRTHDAY, "The birthday of their sum."),
        Shown::count("sums", "values", "How many unordered pairs have these."),
    ];
    results.selected_table("sums_day_3", pairs.groups(days, &columns)?);
    Ok(())
}
