//! Trying a law: on every case, by the record of day 4, or as a property tester does.

use counting::LAST_DAY;
use itertools::Itertools;
use num_bigint::BigUint;
use query::{Population, VARIABLES};
use tables::{Cell, Column};
use value_core::{Spelling, Store};
use work::{Progress, UNWATCHED};

use crate::domain::Domain;
use crate::error::Result;
use crate::range::Range;
use crate::shelf::{Value, keep};
use crate::stages::{self, Stage};

/// A law in G, H and K, and what to say of it.
#[derive(Clone, Debug)]
pub struct Trial<'t> {
    /// The law.
    pub law: &'t str,
    /// Only the choices of values that meet this are cases.
    pub condition: Option<&'t str>,
    /// Fields or expressions to give of each counterexample.
    pub items: Vec<&'t str>,
    /// The most counterexamples to keep.
    pub wanted: usize,
    /// How values are written.
    pub spelling: Spelling,
}

/// How much of a domain the counts of a [`Checked`] are of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coverage {
    /// Every case has been tried.
    Whole,
    /// Every value of day 4, by its class in the record.
    Record,
    /// Some cases, which prove nothing of the rest.
    Part,
}

/// What became of a law.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Checked {
    /// The choices of values that meet the condition, and for which the law is defined.
    pub cases: BigUint,
    /// Those that meet it, but for which a field in the law does not apply. They are no cases.
    pub undefined: BigUint,
    /// Those in which the law does not hold.
    pub failures: BigUint,
    /// The simplest that were found.
    pub counterexamples: Vec<Counterexample>,
    /// The columns of their cells.
    pub columns: Vec<Column>,
    /// What the values were chosen from, in words.
    pub among: String,
    /// Whether that is all there is.
    pub coverage: Coverage,
}

impl Checked {
    /// Whether there are cases, and the law fails in none.
    pub fn holds(&self) -> bool {
        self.cases > BigUint::ZERO && self.failures == BigUint::ZERO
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
    /// One for each item of the trial.
    pub cells: Vec<Cell<'static>>,
}

/// Tries a law in G, H and K on the values born by `day`, and keeps five counterexamples at most.
pub fn check(law: &str, day: u32) -> Result<Checked> {
    let trial =
        Trial { law, condition: None, items: Vec::new(), wanted: 5, spelling: Spelling::Ascii };
    Domain::from(Range::of_day(day)).check(&trial, UNWATCHED)
}

impl Domain {
    /// Tries a law on every choice of values. A search that is too large is refused before it starts.
    ///
    /// All of day 4 is too large, so its record decides the law if it can, and else some of its values are
    /// searched. Uniform draws are nearly all alike, so before a sample the earlier days are tried.
    pub fn check(&self, trial: &Trial<'_>, progress: Progress<'_>) -> Result<Checked> {
        match self.as_range() {
            Some(range) if range == Range::of_day(LAST_DAY + 1) => {
                return trial.on_day_four(progress);
            }
            Some(range @ Range { sample: Some(draws), .. }) => {
                let store = Store::new();
                let variables = Population::of_values(&store, Vec::new())
                    .law(trial.law, trial.condition)?
                    .variables();
                for stage in stages::before_sample(
                    &store,
                    range.day_number()?,
                    draws,
                    variables.count_ones(),
                )? {
                    let checked = trial.on_stage(&store, stage, progress)?;
                    if checked.failures > BigUint::ZERO {
                        return Ok(checked);
                    }
                }
            }
            _ => {}
        }
        self.ask(progress, &|store, population, among| match self.range.sample {
            Some(_) => {
                trial.on(store, population, among, Coverage::Part, self.from.is_none(), progress)
            }
            None => trial.on(store, population, among, Coverage::Whole, false, progress),
        })
    }
}

impl Trial<'_> {
    fn on_day_four(&self, progress: Progress<'_>) -> Result<Checked> {
        let store = &Store::new();
        let nobody = Population::of_values(store, Vec::new());
        let law = nobody.law(self.law, self.condition)?;
        let recorded = law.by_record(store)?;
        let mut found = self.on(store, &nobody, String::new(), Coverage::Part, false, progress)?;
        let mut searched = Vec::new();
        let is_settled =
            recorded.as_ref().is_some_and(|[_, failures, _]| *failures == BigUint::ZERO);
        for stage in stages::of_day_four(store, &law, recorded.is_some(), progress)
            .take(if is_settled { 0 } else { usize::MAX })
        {
            let checked = self.on_stage(store, stage?, progress)?;
            if checked.failures > BigUint::ZERO {
                found = checked;
                break;
            }
            searched.push(checked.among);
            (found.cases, found.undefined) =
                (found.cases + checked.cases, found.undefined + checked.undefined);
            found.among = searched.iter().join("; ");
        }
        if let Some([holding, failures, undefined]) = recorded {
            let among = "the values born by day 4".to_owned();
            found = Checked {
                cases: holding + &failures,
                failures,
                undefined,
                among,
                coverage: Coverage::Record,
                ..found
            };
        }
        Ok(found)
    }

    fn on_stage(
        &self,
        store: &Store,
        Stage { values, among, holds_simplest }: Stage,
        progress: Progress<'_>,
    ) -> Result<Checked> {
        self.on(
            store,
            &Population::of_values(store, values),
            among,
            Coverage::Part,
            !holds_simplest,
            progress,
        )
    }

    fn on(
        &self,
        store: &Store,
        population: &Population<'_>,
        among: String,
        coverage: Coverage,
        shrinks: bool,
        progress: Progress<'_>,
    ) -> Result<Checked> {
        let law = population.law(self.law, self.condition)?;
        let variables = law.variables();
        population.describe(variables, &[], &self.items, self.spelling)?;
        let query::Cases { cases, undefined, failures, counterexamples: mut places, .. } =
            population.check(self.law, self.condition, self.wanted, progress)?;
        let mut shrunk = None;
        if let Some(values) = population.values().filter(|_| shrinks) {
            let simple: Vec<_> = places
                .iter()
                .map(|case| law.shrunk(store, case.map(|place| values[place])))
                .try_collect()?;
            let simple = simple
                .into_iter()
                .unique()
                .sorted_by_key(|case| case.iter().map(|&value| store.birthday(value)).sum::<u64>())
                .collect_vec();
            places = (0..3 * simple.len()).tuples::<(_, _, _)>().map(Into::into).collect();
            shrunk = Some(Population::of_values(store, simple.concat()));
        }
        let population = shrunk.as_ref().unwrap_or(population);
        let (columns, described) =
            population.describe(variables, &places, &self.items, self.spelling)?;
        let mut counterexamples = Vec::new();
        for ((words, cells), case) in described.into_iter().zip(places) {
            let mut values = Vec::new();
            for at in (0..VARIABLES.len()).filter(|at| variables >> at & 1 == 1) {
                let Some(all) = population.values() else { break };
                values.push((VARIABLES[at], keep(store, all[case[at]])?));
            }
            counterexamples.push(Counterexample { words, values, cells });
        }
        Ok(Checked {
            cases: cases.into(),
            undefined: undefined.into(),
            failures: failures.into(),
            counterexamples,
            columns,
            among,
            coverage,
        })
    }
}
