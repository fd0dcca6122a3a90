//! Essay 13: the birthday of a sum.

use std::collections::BTreeMap;

use rayon::prelude::*;
use tables::{Name, row};
use value_core::{Handle, Store};
use work::TryMapInOrder;

use crate::results::{Days, Fallible, Results, count};

row! {
    struct SumRow {
        /// A nonzero value of day 2.
        a: Name,
        /// Another, or the same.
        b: Name,
        /// Their sum.
        sum: Name,
        /// The sum of their birthdays.
        bound: u64,
        /// The birthday of their sum.
        birthday: u64,
    }
}

row! {
    struct LargeSumsRow {
        /// The sum of the birthdays of two nonzero values of day 3.
        bound: u64,
        /// The birthday of their sum.
        birthday: u64,
        /// How many unordered pairs have these.
        sums: u64,
    }
}

/// A sum of two values, with its birthday.
struct DatedSum {
    a: Handle,
    b: Handle,
    value: Handle,
    /// The sum of the birthdays of `a` and `b`.
    bound: u64,
    birthday: u64,
}

impl DatedSum {
    fn new(store: &Store, a: Handle, b: Handle) -> Fallible<DatedSum> {
        let value = store.sum(a, b)?;
        let bound = store.birthday(a) + store.birthday(b);
        Ok(DatedSum { a, b, value, bound, birthday: store.birthday(value) })
    }

    /// The essay's law is that a sum born 3 or more days before its bound is a number or a nimber.
    fn breaks_law_of_large_misses(&self, store: &Store) -> bool {
        let is_plain =
            store.as_number(self.value).is_some() || store.as_nimber(self.value).is_some();
        self.birthday + 3 <= self.bound && !is_plain
    }

    fn row(&self, days: &Days) -> Fallible<SumRow> {
        Ok(SumRow {
            a: days.name(self.a)?,
            b: days.name(self.b)?,
            sum: days.name(self.value)?,
            bound: self.bound,
            birthday: self.birthday,
        })
    }
}

/// The sum of each unordered pair of nonzero values of `day`, a value and itself included.
fn sums(days: &Days, day: u32) -> Fallible<Vec<DatedSum>> {
    // The value with the first id is 0.
    let nonzero = &days.values(day)[1..];
    let by_first_value =
        nonzero.par_iter().enumerate().with_max_len(16).try_map_in_order(|(place, &a)| {
            let sums = nonzero[place..].iter().map(|&b| DatedSum::new(&days.store, a, b));
            sums.collect::<Fallible<Vec<_>>>()
        })?;
    Ok(by_first_value.into_iter().flatten().collect())
}

/// Essay 13: how early a sum of two values of day 2 is born.
pub(super) fn birthdays(days: &Days, results: &mut Results) -> Fallible {
    let sums = sums(days, 2)?;
    results.same("sums", sums.len());
    results.same("bounded", sums.iter().all(|sum| sum.birthday <= sum.bound));
    results.same("equal", count(&sums, |sum| sum.birthday == sum.bound));
    results
        .same("large_miss", !sums.iter().any(|sum| sum.breaks_law_of_large_misses(&days.store)))
        .note("on day 2 alone");
    results.table("sums", sums.iter().map(|sum| sum.row(days)).collect::<Fallible<_>>()?);
    if results.is_full() {
        birthdays_on_day_three(days, results)?;
    }
    Ok(())
}

/// The same figures for the values of day 3.
fn birthdays_on_day_three(days: &Days, results: &mut Results) -> Fallible {
    let sums = sums(days, 3)?;
    let population = "all nonzero values of day 3";
    results.wider("sums", sums.len(), population);
    results.wider("bounded", sums.iter().all(|sum| sum.birthday <= sum.bound), population);
    results.wider("equal", count(&sums, |sum| sum.birthday == sum.bound), population);
    let exceptions: Vec<&DatedSum> =
        sums.iter().filter(|sum| sum.breaks_law_of_large_misses(&days.store)).collect();
    let figure = results.wider("large_miss", exceptions.is_empty(), population);
    if let Some(first) = exceptions.first() {
        let SumRow { a, b, sum, bound, birthday } = first.row(days)?;
        let count = exceptions.len();
        figure.note(format!(
            "{count} exceptions, such as `{a}` + `{b}` = `{sum}`, born on day {birthday} and not {bound}"
        ));
    }
    let mut counts: BTreeMap<(u64, u64), u64> = BTreeMap::new();
    for sum in &sums {
        *counts.entry((sum.bound, sum.birthday)).or_default() += 1;
    }
    let rows =
        counts.into_iter().map(|((bound, birthday), sums)| LargeSumsRow { bound, birthday, sums });
    results.table("sums_day_3", rows.collect());
    Ok(())
}
