//! How much of each day some witnesses reach.

use census::{Day, Universe};
use itertools::Itertools;
use rustc_hash::FxHashSet;
use value_core::{Handle, Store};

use super::error::Result;
use super::witness::{LAST_DAY, Witness};

/// Stands for a ruleset in the rows that count them all together.
const TOGETHER: &str = "all";

tables::row! {
    /// How many of a day's values one ruleset produces.
    pub struct CoverageRow {
        /// The ruleset, or `all` for all together.
        ruleset: String,
        /// The day.
        day: u32,
        /// The values born by that day.
        values: usize,
        /// Those of them that some position has.
        found: usize,
        /// Those that no position has.
        missing: usize,
    }
}

tables::row! {
    /// How many values one ruleset produces up to one size.
    pub struct SizeRow {
        /// The ruleset.
        ruleset: String,
        /// The size.
        size: usize,
        /// The positions of exactly that size, up to symmetry; empty if they were not all solved.
        positions: Option<u64>,
        /// The values found up to that size.
        values: usize,
        /// Those of them born by day 2.
        values_by_day_2: usize,
        /// Those of them born by day 3.
        values_by_day_3: usize,
    }
}

impl CoverageRow {
    /// A row for each day up to 3 and each ruleset of `witnesses`, then for all together.
    pub fn of<'a>(
        store: &Store,
        witnesses: impl IntoIterator<Item = &'a Witness>,
    ) -> Result<Vec<CoverageRow>> {
        let witnesses = witnesses.into_iter().collect_vec();
        let listed = listed_values(store)?;
        let mut rows = Vec::new();
        for ruleset in witnesses.iter().map(|witness| &witness.ruleset).unique() {
            let own = witnesses.iter().filter(|witness| witness.ruleset == *ruleset);
            let reached = own.map(|witness| witness.value).collect();
            rows.extend(CoverageRow::by_day(store, ruleset, &listed, &reached));
        }
        let reached = witnesses.iter().map(|witness| witness.value).collect();
        rows.extend(CoverageRow::by_day(store, TOGETHER, &listed, &reached));
        Ok(rows)
    }

    /// For each day, how many of its `listed` values are among those that `ruleset` has `reached`.
    fn by_day(
        store: &Store,
        ruleset: &str,
        listed: &[Handle],
        reached: &FxHashSet<Handle>,
    ) -> Vec<CoverageRow> {
        let mut rows = Vec::new();
        for day in 0..=LAST_DAY {
            let born = listed.iter().filter(|&&value| store.birthday(value) <= day.into());
            let values = born.clone().count();
            let found = born.filter(|value| reached.contains(value)).count();
            let ruleset = ruleset.to_owned();
            rows.push(CoverageRow { ruleset, day, values, found, missing: values - found });
        }
        rows
    }
}

impl SizeRow {
    /// The row of `ruleset` at `size`, from one witness for each of its values.
    pub fn of(store: &Store, ruleset: &str, size: usize, witnesses: &[Witness]) -> SizeRow {
        let birthdays = witnesses
            .iter()
            .filter(|witness| witness.size <= size && witness.ruleset == ruleset)
            .map(|witness| store.birthday(witness.value))
            .collect_vec();
        SizeRow {
            ruleset: ruleset.to_owned(),
            size,
            positions: None,
            values: birthdays.len(),
            values_by_day_2: birthdays.iter().filter(|&&birthday| birthday <= 2).count(),
            values_by_day_3: birthdays.iter().filter(|&&birthday| birthday <= 3).count(),
        }
    }
}

/// The values born by the last day, in the order of their ids.
pub fn listed_values(store: &Store) -> Result<Vec<Handle>> {
    Ok(Day::complete(LAST_DAY, Universe::All)?.values(store)?)
}
