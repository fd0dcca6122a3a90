//! Essay 14: what the excess of a value goes with.
//!
//! Each value counts once, with its smallest position in any ruleset. A tie goes to the ruleset that
//! the population lists first.
//!
//! Where pieces slide, a game can last far longer than its board is large, and such games supply
//! most of our values. So the figures are also given without them.

use itertools::Itertools;
use tables::{Cell, grouped};

use super::capped::{CappedSweep, rounded};
use super::fit;
use crate::days::Fallible;
use crate::results::{Results, count};
use crate::sweeps::witness::{Witness, width};

tables::row! {
    /// The values with one width and one excess.
    struct WidthRow {
        /// Which caps, and whether the games whose pieces slide are left out.
        caps: &'static str,
        /// The ruleset of their smallest positions.
        ruleset: String,
        /// The options of their canonical forms.
        width: u64,
        /// The size of their smallest positions less their birthdays.
        excess: i64,
        /// How many they are.
        values: usize,
    }
}

/// What the essay measures of one value.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Measured<'w> {
    /// The ruleset of the value's smallest position.
    ruleset: &'w str,
    width: u64,
    excess: i64,
}

pub(super) fn compute(sweeps: &[CappedSweep<'_>; 2], results: &mut Results) -> Fallible {
    let without_sliding = sweeps.each_ref().map(CappedSweep::without_sliding_games);
    let mut rows = Vec::new();
    for capped in sweeps.iter().chain(&without_sliding) {
        let by_size = capped.sweep.witnesses().sorted_by_key(|witness| witness.size);
        let smallest: Vec<&Witness> = by_size.unique_by(|witness| witness.value).collect();
        judge_never_smaller(capped, &smallest, results);

        let mut values = Vec::new();
        for witness in smallest {
            values.push(Measured {
                ruleset: &witness.ruleset,
                width: width(capped.store, witness.value)?,
                excess: witness.excess(capped.store),
            });
        }
        values.sort_unstable();
        add_statistics(capped, &values, results);

        rows.extend(values.into_iter().dedup_with_count().map(|(count, value)| WidthRow {
            caps: capped.label(),
            ruleset: value.ruleset.to_owned(),
            width: value.width,
            excess: value.excess,
            values: count,
        }));
    }
    results.table("width_and_excess", rows);
    Ok(())
}

/// The law that the `smallest` position of a value is never smaller than the value's birthday.
fn judge_never_smaller(capped: &CappedSweep<'_>, smallest: &[&Witness], results: &mut Results) {
    let smaller = smallest.iter().filter(|witness| witness.excess(capped.store) < 0).collect_vec();
    let Some(first) = smaller.first() else {
        let reason = format!("it holds for all {} values", grouped(smallest.len()));
        capped.conclusion(results, "never_smaller", true, reason);
        return;
    };
    let rulesets = smaller.iter().map(|witness| &witness.ruleset).unique().join(", ");
    let reason = format!("it fails for {} values, in {rulesets}", grouped(smaller.len()));
    capped.conclusion(results, "never_smaller", false, reason).note(capped.describe(first));
}

/// Adds how often the excess is 0, and how much of it the ruleset and the width explain. The `values` are
/// in the order of their rulesets.
fn add_statistics(capped: &CappedSweep<'_>, values: &[Measured<'_>], results: &mut Results) {
    let equal = count(values, |value| value.excess == 0);
    capped.figure(results, "equal", rounded(Some(100.0 * equal as f64 / values.len() as f64)));
    let reason =
        format!("the two are equal for {} of {} values", grouped(equal), grouped(values.len()));
    capped.conclusion(results, "mostly_equal", 2 * equal > values.len(), reason);

    let by_ruleset = values.chunk_by(|value, next| value.ruleset == next.ruleset);
    let explained = fit::explained(&by_ruleset.map(excesses).collect_vec());
    capped.figure(results, "explained", per_cent(explained));

    let widths = values.iter().map(|value| value.width as f64).collect_vec();
    let correlation = fit::correlation(&widths, &excesses(values));
    capped.figure(results, "correlation", rounded(correlation));
    let reason = format!("the correlation is {}", rounded(correlation));
    capped.conclusion(results, "wider_costs_less", correlation.is_some_and(|r| r < 0.0), reason);

    // The square of the correlation is the share of the variance that the width explains.
    let by_width = correlation.map(|r| r * r);
    let reason = format!(
        "the ruleset explains {} per cent of the variance, and the width {}",
        per_cent(explained),
        per_cent(by_width)
    );
    capped.conclusion(results, "ruleset_first", explained > by_width, reason);
}

fn per_cent(share: Option<f64>) -> Cell<'static> {
    rounded(share.map(|share| 100.0 * share))
}

fn excesses(values: &[Measured<'_>]) -> Vec<f64> {
    values.iter().map(|value| value.excess as f64).collect()
}
