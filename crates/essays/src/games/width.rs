//! Essay 14: what the excess of a value goes with.
//!
//! Each value counts once, with its smallest position in any ruleset. A tie goes to the ruleset that
//! the population lists first.
//!
//! Where pieces slide, a game can last far longer than its board is large, and such games supply
//! most of our values. So the figures are also given without them.

use crate::{Witness, width};
use itertools::Itertools;

use super::{Sample, fit, rounded};
use crate::results::{Checked, Results, count};

const SLIDING: [&str; 4] = ["toads-and-frogs", "push", "shove", "ski-jumps"];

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

pub(super) fn check(samples: &[Sample<'_>; 2], results: &mut Results) -> Checked {
    let mut rows = Vec::new();
    let rest = [
        samples[0].without(&SLIDING, "low caps without sliding games"),
        samples[1].without(&SLIDING, "high caps without sliding games"),
    ];
    for sample in samples.iter().chain(&rest) {
        let store = sample.store;
        let by_size = sample.sweep.witnesses().sorted_by_key(|witness| witness.size);
        let smallest: Vec<&Witness> = by_size.unique_by(|witness| witness.value).collect();
        let point =
            |w: &&Witness| width(store, w.value).map(|x| (w.ruleset.clone(), x, w.excess(store)));
        let mut points: Vec<(String, u64, i64)> = smallest.iter().map(point).try_collect()?;
        points.sort_unstable();
        let (widths, excesses): (Vec<f64>, Vec<f64>) =
            points.iter().map(|point| (point.1 as f64, point.2 as f64)).unzip();
        let groups = points.chunk_by(|a, b| a.0 == b.0);
        let groups = groups.map(|group| group.iter().map(|point| point.2 as f64).collect());
        let explained = fit::explained(&groups.collect_vec());
        let correlation = fit::correlation(&widths, &excesses);
        let equal = count(&points, |point| point.2 == 0);

        let smaller = smallest.iter().filter(|witness| witness.excess(store) < 0).collect_vec();
        let law = sample.conclusion(results, "never_smaller", smaller.is_empty());
        if let Some(first) = smaller.first() {
            let rulesets = smaller.iter().map(|witness| &witness.ruleset).unique().join(", ");
            law.note(format!("it fails for {} values, in {rulesets}", smaller.len()));
            law.note(sample.describe(first));
        }
        sample.figure(results, "equal", rounded(Some(100.0 * equal as f64 / points.len() as f64)));
        sample.conclusion(results, "mostly_equal", 2 * equal > points.len());
        sample.figure(results, "explained", rounded(explained.map(|share| 100.0 * share)));
        sample.figure(results, "correlation", rounded(correlation));
        sample.conclusion(results, "wider_costs_less", correlation.is_some_and(|r| r < 0.0));
        sample.conclusion(results, "ruleset_first", explained > correlation.map(|r| r * r));

        rows.extend(points.into_iter().dedup_with_count().map(
            |(values, (ruleset, width, excess))| WidthRow {
                caps: sample.caps,
                ruleset,
                width,
                excess,
                values,
            },
        ));
    }
    results.table("width_and_excess", rows);
    Ok(())
}
