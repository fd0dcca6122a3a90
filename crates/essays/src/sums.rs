//! Essay 13: the birthday of a sum.

use std::collections::BTreeMap;

use tables::{Name, row};
use value_core::{Handle, Store};
use work::parallel;

use super::results::{Checked, Days, Results, count};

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

struct Sum {
    summands: [Handle; 2],
    value: Handle,
    bound: u64,
    birthday: u64,
}

impl Sum {
    fn breaks_law_of_large_misses(&self, store: &Store) -> bool {
        let is_plain =
            store.as_number(self.value).is_some() || store.as_nimber(self.value).is_some();
        self.birthday + 3 <= self.bound && !is_plain
    }
}

/// Of each unordered pair of nonzero values, repeats included.
fn sums(days: &Days, day: u32) -> Checked<Vec<Sum>> {
    let (store, nonzero) = (&days.store, &days.values(day)[1..]);
    let sum = |a: Handle, b: Handle| {
        let value = store.sum(a, b)?;
        let bound = store.birthday(a) + store.birthday(b);
        Ok(Sum { summands: [a, b], value, bound, birthday: store.birthday(value) })
    };
    let row = |i: usize| nonzero[i..].iter().map(move |&b| sum(nonzero[i], b));
    Ok(parallel::concat(parallel::try_map(nonzero.len(), &|i| {
        row(i).collect::<Checked<Vec<_>>>()
    })?))
}

pub(super) fn birthdays(days: &Days, results: &mut Results) -> Checked {
    let store = &days.store;
    let small = sums(days, 2)?;
    results.same("sums", small.len());
    results.same("bounded", small.iter().all(|sum| sum.birthday <= sum.bound));
    results.same("equal", count(&small, |sum| sum.birthday == sum.bound));
    results
        .same("large_miss", !small.iter().any(|sum| sum.breaks_law_of_large_misses(store)))
        .note("on day 2 alone");
    let row = |&Sum { summands: [a, b], value, bound, birthday }: &Sum| {
        Ok(SumRow { a: days.name(a)?, b: days.name(b)?, sum: days.name(value)?, bound, birthday })
    };
    results.table("sums", small.iter().map(row).collect::<Checked<_>>()?);
    if !results.is_full() {
        return Ok(());
    }
    let (large, all) = (sums(days, 3)?, "all nonzero values of day 3");
    results.wider("sums", large.len(), all);
    results.wider("bounded", large.iter().all(|sum| sum.birthday <= sum.bound), all);
    results.wider("equal", count(&large, |sum| sum.birthday == sum.bound), all);
    let exceptions: Vec<&Sum> =
        large.iter().filter(|sum| sum.breaks_law_of_large_misses(store)).collect();
    let figure = results.wider("large_miss", exceptions.is_empty(), all);
    if let Some(&first) = exceptions.first() {
        let SumRow { a, b, sum, bound, birthday } = row(first)?;
        let count = exceptions.len();
        figure.note(format!(
            "{count} exceptions, such as `{a}` + `{b}` = `{sum}`, born on day {birthday} and not {bound}"
        ));
    }
    let mut counts: BTreeMap<(u64, u64), u64> = BTreeMap::new();
    large.iter().for_each(|sum| *counts.entry((sum.bound, sum.birthday)).or_default() += 1);
    let rows =
        counts.into_iter().map(|((bound, birthday), sums)| LargeSumsRow { bound, birthday, sums });
    results.table("sums_day_3", rows.collect());
    Ok(())
}
