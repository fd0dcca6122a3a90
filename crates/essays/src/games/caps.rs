//! Essay 16: the excess within each ruleset, and how the cap shapes it.
//!
//! Each value counts once in each ruleset that has it, with its smallest position there.

use crate::width;
use itertools::Itertools;

use super::{Sample, fit, rounded};
use crate::results::{Checked, Results};

const TOADS: &str = "toads-and-frogs";

tables::row! {
    /// The excess in one ruleset.
    struct ExcessRow {
        /// Which caps.
        caps: &'static str,
        /// The ruleset.
        ruleset: String,
        /// Its distinct values.
        values: usize,
        /// The mean of the smallest size less the birthday.
        mean_excess: Option<f64>,
        /// The least such excess.
        least_excess: Option<i64>,
        /// The greatest.
        greatest_excess: Option<i64>,
        /// The least-squares slope of the excess against the birthday.
        slope: Option<f64>,
        /// The correlation of the excess and the value's width.
        width_correlation: Option<f64>,
    }
}

pub(super) fn check(samples: &[Sample<'_>; 2], results: &mut Results) -> Checked {
    let mut table = Vec::new();
    for sample in samples {
        let rows = rows(sample)?;
        for (key, ruleset) in [("toads", TOADS), ("green", "green-hackenbush")] {
            let row = rows.iter().find(|row| row.ruleset == ruleset);
            sample.figure(results, key, rounded(row.and_then(|row| row.mean_excess)));
        }

        let varying = rows.iter().filter(|row| row.least_excess != row.greatest_excess);
        let (falling, others): (Vec<_>, Vec<_>) =
            varying.partition(|row| row.slope.is_some_and(|slope| slope < -1e-9));
        let law = sample.conclusion(results, "slopes", others.len() <= 1);
        let rulesets = falling.len() + others.len();
        law.note(format!("it falls in {} of the {rulesets} where it varies", falling.len()));
        if !others.is_empty() {
            law.note(format!("not in {}", others.iter().map(|row| &row.ruleset).join(", ")));
        }

        let mut toads = sample.sweep.witnesses().filter(|witness| witness.ruleset == TOADS);
        let first = toads.find(|witness| witness.excess(sample.store) < 0);
        let law = sample.conclusion(results, "overdraft", first.is_some());
        first.into_iter().for_each(|witness| law.note(sample.describe(witness)));
        table.extend(rows);
    }
    results.table("excess", table);
    Ok(())
}

fn rows(sample: &Sample<'_>) -> Checked<Vec<ExcessRow>> {
    let store = sample.store;
    let mut rows = Vec::new();
    for swept in &sample.sweep.rulesets {
        let whole = || swept.witnesses.iter().map(|witness| witness.excess(store));
        let excesses = whole().map(|excess| excess as f64).collect_vec();
        let values = || swept.witnesses.iter().map(|witness| witness.value);
        let birthdays = values().map(|value| store.birthday(value) as f64).collect_vec();
        let widths: Vec<f64> = values().map(|v| width(store, v).map(|x| x as f64)).try_collect()?;
        rows.push(ExcessRow {
            caps: sample.caps,
            ruleset: swept.name.clone(),
            values: excesses.len(),
            mean_excess: fit::mean(&excesses),
            least_excess: whole().min(),
            greatest_excess: whole().max(),
            slope: fit::slope(&birthdays, &excesses),
            width_correlation: fit::correlation(&widths, &excesses),
        });
    }
    Ok(rows)
}
