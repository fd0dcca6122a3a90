//! Selecting values, and trying laws on them.

use query::{Population, Selection, VARIABLES};
use tables::Table;
use value_core::{Progress, Spelling, Store, UNWATCHED};

use crate::error::Result;
use crate::range::Range;
use crate::shelf::{Value, keep};

/// A store of more bytes than this is freed on a thread of its own, since that takes a while.
const LARGE_STORE: u64 = 1 << 20;

/// The values that meet a condition.
#[non_exhaustive]
pub struct Selected {
    /// A row for each of them, or for each group.
    pub table: Table<'static>,
    /// How many they are.
    pub matches: usize,
    /// What they were selected from, in words.
    pub among: String,
}

/// What became of a law.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Checked {
    /// The choices of values that meet the condition.
    pub cases: u64,
    /// Those in which the law does not hold.
    pub failures: u64,
    /// The simplest of them.
    pub counterexamples: Vec<Counterexample>,
    /// What the values were chosen from, in words.
    pub among: String,
}

/// Values for which a law fails.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Counterexample {
    /// Such as `G = *, H = 1`.
    pub words: String,
    /// Each variable that occurs, with its value; empty under misère play.
    pub values: Vec<(&'static str, Value)>,
}

/// The id and the name of each value G born by `day` that meets `condition`, such as `G + G == *`.
pub fn select(condition: &str, day: u32) -> Result<Selected> {
    let selection = Selection { condition: Some(condition), ..Selection::default() };
    Range::of_day(day).select(&selection, Spelling::Ascii, UNWATCHED)
}

/// Tries a law in G, H and K on all the values born by `day`, and keeps five counterexamples at most.
pub fn check(law: &str, day: u32) -> Result<Checked> {
    Range::of_day(day).check(law, None, 5, Spelling::Ascii, UNWATCHED)
}

impl Range {
    /// Asks in a store of its own, since a search leaves much behind.
    fn ask<T>(
        &self,
        progress: Progress<'_>,
        ask: &dyn Fn(&Store, &Population<'_>, String) -> Result<T>,
    ) -> Result<T> {
        let store = Store::new();
        let answer = self
            .population(&store, progress)
            .and_then(|population| ask(&store, &population, self.description(population.size())?));
        if store.bytes() > LARGE_STORE {
            _ = std::thread::Builder::new().spawn(move || drop(store));
        }
        answer
    }

    /// The values that `selection` picks, with names in `spelling`.
    pub fn select(
        &self,
        selection: &Selection<'_>,
        spelling: Spelling,
        progress: Progress<'_>,
    ) -> Result<Selected> {
        self.ask(progress, &|_, population, among| {
            let (table, matches) = population.select(selection, spelling, progress)?;
            Ok(Selected { table, matches, among })
        })
    }

    /// Tries `law` on every choice of values for G, H and K that meets `condition`, and keeps up to
    /// `wanted` counterexamples. A search that is too large is refused before it starts.
    pub fn check(
        &self,
        law: &str,
        condition: Option<&str>,
        wanted: usize,
        spelling: Spelling,
        progress: Progress<'_>,
    ) -> Result<Checked> {
        self.ask(progress, &|store, population, among| {
            let checked = population.check(law, condition, wanted, progress)?;
            let mut counterexamples = Vec::new();
            for (words, places) in population
                .counterexamples(&checked, spelling)?
                .into_iter()
                .zip(&checked.counterexamples)
            {
                let mut values = Vec::new();
                for at in (0..VARIABLES.len()).filter(|at| checked.variables >> at & 1 == 1) {
                    let Some(all) = population.values() else { break };
                    values.push((VARIABLES[at], keep(store, all[places[at]])?));
                }
                counterexamples.push(Counterexample { words, values });
            }
            Ok(Checked { cases: checked.cases, failures: checked.failures, counterexamples, among })
        })
    }
}
