//! Selecting values, and trying laws on them.

use census::Universe;
use counting::LAST_DAY;
use query::{Population, Selection, VARIABLES};
use tables::Table;
use value_core::{Progress, Spelling, Store, UNWATCHED};

use crate::error::Result;
use crate::range::{Draws, Range};
use crate::shelf::{Value, keep};

/// A store of more bytes than this is freed on a thread of its own, since that takes a while.
const LARGE_STORE: u64 = 1 << 20;

/// An earlier day with at most so many cases is tried before any sample.
const QUICK_CASES: u128 = 10_000;

/// The values that meet a condition.
#[non_exhaustive]
pub struct Selected {
    /// A row for each of them, or for each group.
    pub table: Table<'static>,
    /// How many they are.
    pub matches: usize,
    /// For each cell that is empty because its name is too long to write, a sentence that says so.
    pub unnamed: Vec<String>,
    /// What they were selected from, in words.
    pub among: String,
}

/// What became of a law.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Checked {
    /// The choices of values that meet the condition, and for which the law is defined.
    pub cases: u64,
    /// Those that meet it, but for which a field in the law does not apply. They are no cases.
    pub undefined: u64,
    /// Those in which the law does not hold.
    pub failures: u64,
    /// The simplest of them.
    pub counterexamples: Vec<Counterexample>,
    /// What the values were chosen from, in words.
    pub among: String,
}

impl Checked {
    /// Whether there are cases, and the law fails in none.
    pub fn holds(&self) -> bool {
        self.cases > 0 && self.failures == 0
    }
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
            let query::Selected { table, matches, unnamed, .. } =
                population.select(selection, spelling, progress)?;
            Ok(Selected { table, matches, unnamed, among })
        })
    }

    /// Tries `law` on every choice of values for G, H and K that meets `condition`, and keeps up to
    /// `wanted` counterexamples. A search that is too large is refused before it starts.
    ///
    /// Uniform draws are nearly all alike, so before a sample the earlier days are tried, as far as
    /// they have no more cases than it or than 10,000.
    pub fn check(
        &self,
        law: &str,
        condition: Option<&str>,
        wanted: usize,
        spelling: Spelling,
        progress: Progress<'_>,
    ) -> Result<Checked> {
        let check =
            |population: &Population<'_>| population.check(law, condition, wanted, progress);
        if let Some(Draws { count, are_self_negative, .. }) = self.sample {
            let (store, day, mut variables) = (Store::new(), self.day_number()?, 0);
            for earlier in 0..day.min(LAST_DAY + 1) {
                let mut values = census::Day::complete(earlier, Universe::All)?.values(&store)?;
                values.retain(|&value| !are_self_negative || store.negative(value) == Ok(value));
                let [cases, sampled] =
                    [values.len(), count].map(|size| (size as u128).pow(variables));
                if cases > sampled.max(QUICK_CASES) {
                    break;
                }
                let among = format!(
                    "{}, which day {day} includes",
                    Range::of_day(earlier).description(values.len())?
                );
                let population = Population::of_values(&store, values);
                let checked = check(&population)?;
                if checked.failures > 0 {
                    return Checked::of(&store, &population, &checked, among, spelling);
                }
                variables = checked.variables.count_ones();
            }
        }
        self.ask(progress, &|store, population, among| {
            Checked::of(store, population, &check(population)?, among, spelling)
        })
    }
}

impl Checked {
    fn of(
        store: &Store,
        population: &Population<'_>,
        checked: &query::Checked,
        among: String,
        spelling: Spelling,
    ) -> Result<Checked> {
        let mut counterexamples = Vec::new();
        for (words, places) in
            population.counterexamples(checked, spelling)?.into_iter().zip(&checked.counterexamples)
        {
            let mut values = Vec::new();
            for at in (0..VARIABLES.len()).filter(|at| checked.variables >> at & 1 == 1) {
                let Some(all) = population.values() else { break };
                values.push((VARIABLES[at], keep(store, all[places[at]])?));
            }
            counterexamples.push(Counterexample { words, values });
        }
        let query::Checked { cases, undefined, failures, .. } = *checked;
        Ok(Checked { cases, undefined, failures, counterexamples, among })
    }
}
