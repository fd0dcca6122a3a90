//! Essay 12: which values appear at all.

use crate::{Witnesses, listed_values};
use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::Sample;
use crate::results::{Checked, Results, count};

tables::row! {
    /// One ruleset of the population.
    struct PopulationRow {
        /// Which caps.
        caps: &'static str,
        /// The ruleset.
        ruleset: String,
        /// Its cap.
        max_size: usize,
        /// Its positions, each symmetry class once.
        positions: u64,
        /// Their distinct values.
        values: usize,
        /// Those born by day 3.
        values_by_day_3: usize,
        /// The positions of size n.
        population: &'static str,
    }
}

pub(super) fn check(samples: &[Sample<'_>; 2], results: &mut Results) -> Checked {
    let store = samples[0].store;
    let day_three = listed_values(store)?;
    let mut rows = Vec::new();
    for sample in samples {
        let values = sample.sweep.values();
        let early = count(&day_three, |value| values.contains(value));
        let missing_early =
            day_three.iter().filter(|v| store.birthday(**v) <= 2 && !values.contains(v));
        let names: Vec<String> =
            missing_early.map(|&v| store.name(v, sample.spelling)).try_collect()?;

        sample.figure(results, "rulesets", sample.sweep.rulesets.len());
        sample.figure(results, "positions", sample.sweep.positions());
        sample.figure(results, "values", values.len());
        sample.figure(results, "early", early);
        sample.figure(results, "later", values.len() - early);
        let missing = sample.figure(results, "missing_2", names.len());
        names.iter().for_each(|name| missing.note(format!("`{name}`")));
        sample.conclusion(results, "mostly_later", 2 * early < values.len());
        sample.conclusion(results, "mostly_missing", 2 * early < day_three.len());
        sample.conclusion(results, "some_missing_2", !names.is_empty());

        rows.extend(sample.sweep.summary(store).into_iter().map(|row| PopulationRow {
            caps: sample.caps,
            ruleset: row.ruleset,
            max_size: row.max_size,
            positions: row.positions,
            values: row.values,
            values_by_day_3: row.values_by_day_3,
            population: row.population,
        }));
    }
    results.table("population", rows);

    let recorded = Witnesses::built_in().solve(store)?;
    let reached: FxHashSet<_> = recorded.iter().map(|witness| witness.value).collect();
    let early = count(&day_three, |value| reached.contains(value));
    results.wider("early", early, "with the recorded positions of Digraph Placement, solved again");
    Ok(())
}
