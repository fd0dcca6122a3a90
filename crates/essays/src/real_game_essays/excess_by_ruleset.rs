//! Essay 16: the excess within each ruleset, and how the cap shapes it.
//!
//! Each value counts once in each ruleset that has it, with its smallest position there.

use itertools::Itertools;

use super::capped::{CappedSweep, rounded};
use super::fit;
use crate::days::Fallible;
use crate::results::Results;
use crate::sweeps::sweep::Swept;
use crate::sweeps::witness::width;

/// A slope nearer to 0 than this is flat, but for errors of rounding.
const LEAST_SLOPE: f64 = 1e-9;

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

pub(super) fn compute(sweeps: &[CappedSweep<'_>; 2], results: &mut Results) -> Fallible {
    let mut table = Vec::new();
    for capped in sweeps {
        let rows: Vec<ExcessRow> =
            capped.sweep.rulesets.iter().map(|swept| excess_in(capped, swept)).try_collect()?;
        for (key, ruleset) in [("toads", TOADS), ("green", "green-hackenbush")] {
            let row = rows.iter().find(|row| row.ruleset == ruleset);
            capped.figure(results, key, rounded(row.and_then(|row| row.mean_excess)));
        }
        judge_slopes(capped, &rows, results);
        judge_overdraft(capped, results);
        table.extend(rows);
    }
    results.table("excess", table);
    Ok(())
}

/// The law that the excess falls with the birthday in all but one of the rulesets in which it varies.
fn judge_slopes(capped: &CappedSweep<'_>, rows: &[ExcessRow], results: &mut Results) {
    let varying = rows.iter().filter(|row| row.least_excess != row.greatest_excess);
    let (falling, others): (Vec<_>, Vec<_>) =
        varying.partition(|row| row.slope.is_some_and(|slope| slope < -LEAST_SLOPE));
    let rulesets = falling.len() + others.len();
    let reason = format!("it falls in {} of the {rulesets} where it varies", falling.len());
    let law = capped.conclusion(results, "slopes", others.len() <= 1, reason);
    if !others.is_empty() {
        law.note(format!("not in {}", others.iter().map(|row| &row.ruleset).join(", ")));
    }
}

/// The law that some position of Toads and Frogs is smaller than the birthday of its value.
fn judge_overdraft(capped: &CappedSweep<'_>, results: &mut Results) {
    let mut toads = capped.sweep.witnesses().filter(|witness| witness.ruleset == TOADS);
    let first = toads.find(|witness| witness.excess(capped.store) < 0);
    let reason =
        first.map_or("no strip is that short".to_owned(), |witness| capped.describe(witness));
    capped.conclusion(results, "overdraft", first.is_some(), reason);
}

/// The row of the one ruleset `swept`.
fn excess_in(capped: &CappedSweep<'_>, swept: &Swept) -> Fallible<ExcessRow> {
    let store = capped.store;
    let mut excesses = Vec::new();
    let mut birthdays = Vec::new();
    let mut widths = Vec::new();
    for witness in &swept.witnesses {
        excesses.push(witness.excess(store) as f64);
        birthdays.push(store.birthday(witness.value) as f64);
        widths.push(width(store, witness.value)? as f64);
    }
    Ok(ExcessRow {
        caps: capped.label(),
        ruleset: swept.name.clone(),
        values: excesses.len(),
        mean_excess: fit::mean(&excesses),
        least_excess: swept.witnesses.iter().map(|witness| witness.excess(store)).min(),
        greatest_excess: swept.witnesses.iter().map(|witness| witness.excess(store)).max(),
        slope: fit::slope(&birthdays, &excesses),
        width_correlation: fit::correlation(&widths, &excesses),
    })
}
