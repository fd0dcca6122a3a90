//! Essay 12: which values appear at all.

use rustc_hash::FxHashSet;
use tables::grouped;
use value_core::Handle;

use super::capped::CappedSweep;
use crate::days::Fallible;
use crate::results::{Results, count};
use crate::sweeps::coverage::listed_values;
use crate::sweeps::witness_file::Witnesses;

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

pub(super) fn compute(sweeps: &[CappedSweep<'_>; 2], results: &mut Results) -> Fallible {
    let store = sweeps[0].store;
    let day_three = listed_values(store)?;
    let mut rows = Vec::new();
    for capped in sweeps {
        add_figures(capped, &day_three, results)?;
        rows.extend(capped.sweep.summary(store).into_iter().map(|row| PopulationRow {
            caps: capped.label(),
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

/// Adds how many values the population has, and how much of `day_three` is among them.
fn add_figures(capped: &CappedSweep<'_>, day_three: &[Handle], results: &mut Results) -> Fallible {
    let values = capped.sweep.values();
    let early = count(day_three, |value| values.contains(value));
    let mut missing_from_day_two = Vec::new();
    for &value in day_three {
        if capped.store.birthday(value) <= 2 && !values.contains(&value) {
            missing_from_day_two.push(capped.store.name(value, capped.spelling)?);
        }
    }

    capped.figure(results, "rulesets", capped.sweep.rulesets.len());
    capped.figure(results, "positions", capped.sweep.positions());
    capped.figure(results, "values", values.len());
    capped.figure(results, "early", early);
    capped.figure(results, "later", values.len() - early);
    let missing = capped.figure(results, "missing_2", missing_from_day_two.len());
    for name in &missing_from_day_two {
        missing.note(format!("`{name}`"));
    }
    let reason = format!("{} of {} are", grouped(values.len() - early), grouped(values.len()));
    capped.conclusion(results, "mostly_later", 2 * early < values.len(), reason);
    let reason = format!("{early} of its {} values occur", grouped(day_three.len()));
    capped.conclusion(results, "mostly_missing", 2 * early < day_three.len(), reason);
    let reason = format!("day 2 has {} such values", missing_from_day_two.len());
    capped.conclusion(results, "some_missing_2", !missing_from_day_two.is_empty(), reason);
    Ok(())
}
