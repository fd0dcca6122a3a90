//! Trying a law: on every case, by the record of day 4, or by a search for a counterexample.

use counting::LAST_DAY;
use itertools::Itertools;
use num_bigint::BigUint;
use query::{Checking, Pairs, Places, Population, Search, Searched, VARIABLES, Variables};
use tables::{Cell, Column};
use value_core::{Spelling, Store};
use work::{Progress, UNWATCHED};

use super::domain::{Domain, Loaded, in_fresh_store};
use crate::error::Result;
use crate::misere_value::MisereValue;
use crate::range::Range;
use crate::value::Value;

/// A law in G, H and K, and what to say of it.
///
/// ```
/// use daybook::{Domain, Pairs, Range, Trial, UNWATCHED};
///
/// let trial = Trial { pairs: Some(Pairs::Distinct), ..Trial::of("G <= H or H <= G") };
/// let checked = Domain::from(Range::of_day(2)).check(&trial, UNWATCHED)?;
/// assert_eq!((checked.failures, checked.cases), (52_u32.into(), 231_u32.into()));
/// # Ok::<(), daybook::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Trial<'t> {
    /// The law.
    pub law: &'t str,
    /// Only the choices of values that meet this are cases.
    pub condition: Option<&'t str>,
    /// Which pairs G, H are cases.
    pub pairs: Option<Pairs>,
    /// The only places in the domain that G takes, for a caller that has a condition of its own.
    pub only: Option<&'t [usize]>,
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

/// Whether a law is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    /// It has cases, and is known to hold in every one.
    Holds,
    /// It has a counterexample.
    Fails,
    /// Only some cases were tried and it holds in those, or it has no case at all.
    Undecided,
}

/// What became of a law.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Checked {
    /// The choices of values that meet the condition, and for which the law is defined.
    pub cases: BigUint,
    /// Those that meet the condition, but for which a field in the law does not apply. They are no cases.
    pub undefined: BigUint,
    /// The cases in which the law does not hold.
    pub failures: BigUint,
    /// The simplest failures that were found.
    pub counterexamples: Vec<Counterexample>,
    /// The columns of their cells.
    pub columns: Vec<Column>,
    /// What the values were chosen from, in words.
    pub among: String,
    /// Whether those values are all that was asked about.
    pub coverage: Coverage,
}

impl Checked {
    /// Whether the law is true. A search that finds nothing leaves that undecided.
    pub fn verdict(&self) -> Verdict {
        if self.failures > BigUint::ZERO {
            Verdict::Fails
        } else if self.cases > BigUint::ZERO && self.coverage != Coverage::Part {
            Verdict::Holds
        } else {
            Verdict::Undecided
        }
    }

    /// Whether the verdict is that the law holds.
    pub fn holds(&self) -> bool {
        self.verdict() == Verdict::Holds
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
    /// The same under misère play; empty under normal play.
    pub misere_values: Vec<(&'static str, MisereValue)>,
    /// One for each item of the trial.
    pub cells: Vec<Cell<'static>>,
}

/// Tries a law in G, H and K on the values born by `day`, and keeps five counterexamples at most.
///
/// ```
/// use daybook::Verdict;
///
/// assert_eq!(daybook::check("G + G >= G", 2)?.counterexamples[0].words, "G = -1");
/// assert_eq!(daybook::check("temperature(G) <= 3", 4)?.verdict(), Verdict::Holds);
/// # Ok::<(), daybook::Error>(())
/// ```
pub fn check(law: &str, day: u32) -> Result<Checked> {
    Domain::from(Range::of_day(day)).check(&Trial::of(law), UNWATCHED)
}

impl Domain {
    /// Tries a law on every choice of values. A search that is too large is refused before it starts.
    ///
    /// Day 4 is too large for that. Its record decides the law if it can, also where only a sample was
    /// asked for. Otherwise some of its values are searched, which may leave the law undecided.
    pub fn check(&self, trial: &Trial<'_>, progress: Progress<'_>) -> Result<Checked> {
        in_fresh_store(|store| {
            if let Some(range) = self.as_range().filter(|_| trial.only.is_none())
                && let Some(checked) = trial.without_listing(store, range, progress)?
            {
                return Ok(checked);
            }
            let loaded = self.load(store, progress)?;
            match self.range.sample {
                None => trial.on_all(&loaded, Coverage::Whole, progress),
                // These counterexamples are not shrunk, since a simpler value may be outside the domain.
                Some(_) if self.from.is_some() || trial.only.is_some() => {
                    trial.on_all(&loaded, Coverage::Part, progress)
                }
                Some(_) => {
                    let day = self.range.day_number()?;
                    let draws = loaded.population.values().unwrap_or_default();
                    let search = Search::new(store, trial.checking(), day, progress);
                    trial.of_search(store, day, search.among_values(draws, loaded.among.clone())?)
                }
            }
        })
    }
}

impl<'t> Trial<'t> {
    /// `law` on all choices of values, with up to five counterexamples written in ASCII.
    pub fn of(law: &'t str) -> Trial<'t> {
        Trial {
            law,
            condition: None,
            pairs: None,
            only: None,
            items: Vec::new(),
            wanted: 5,
            spelling: Spelling::Ascii,
        }
    }

    fn checking(&self) -> Checking<'t> {
        let Trial { law, condition, pairs, only, wanted, .. } = *self;
        Checking { law, condition, pairs, only, wanted }
    }

    /// The answer for day 4 or for a sample, if the values of `range` are not needed for it.
    fn without_listing(
        &self,
        store: &Store,
        range: Range,
        progress: Progress<'_>,
    ) -> Result<Option<Checked>> {
        let day = range.day_number()?;
        // A search among all values says nothing about the self-negative ones.
        let is_sample = range.sample.is_some_and(|draws| !draws.are_self_negative);
        if !range.is_day_four() && !is_sample {
            return Ok(None);
        }

        // The law and the items are read before any search, so that a slip in them shows at once.
        let nobody = Population::of_values(store, Vec::new()).on_day(Some(day));
        let law = nobody.law(self.law, self.condition)?;
        nobody.check(&self.checking(), progress)?;
        nobody.columns_of_items(law.variables(), &self.items)?;
        let among = format!("the values born by day {day}");
        if law.variables().count() == 0 {
            let population = Population::of_values(store, vec![store.zero()]).on_day(Some(day));
            return self
                .on_all(&Loaded { store, population, among }, Coverage::Whole, progress)
                .map(Some);
        }

        let search = Search::new(store, self.checking(), day, progress);
        let recorded = if day == LAST_DAY + 1 { law.by_record(store)? } else { None };
        if let Some(recorded) = recorded {
            // The record counts the failures, and a search finds some of them to show.
            let is_false = recorded.failures > BigUint::ZERO;
            let searched = if is_false { search.on_day_four()? } else { Searched::default() };
            return Ok(Some(Checked {
                cases: recorded.holding + &recorded.failures,
                failures: recorded.failures,
                undefined: recorded.undefined,
                among,
                coverage: Coverage::Record,
                ..self.of_search(store, day, searched)?
            }));
        }
        let searched = match range.sample {
            None => Some(search.on_day_four()?),
            Some(draws) => search.before_sample(draws.count)?,
        };
        searched.map(|searched| self.of_search(store, day, searched)).transpose()
    }

    /// Tries the law on every choice of the members that are `loaded`.
    fn on_all(
        &self,
        loaded: &Loaded<'_>,
        coverage: Coverage,
        progress: Progress<'_>,
    ) -> Result<Checked> {
        let population = &loaded.population;
        let variables = population.law(self.law, self.condition)?.variables();
        let columns = population.columns_of_items(variables, &self.items)?;
        let cases = population.check(&self.checking(), progress)?;
        Ok(Checked {
            cases: cases.cases.into(),
            undefined: cases.undefined.into(),
            failures: cases.failures.into(),
            counterexamples: self.describe(loaded, cases.variables, &cases.counterexamples)?,
            columns,
            among: loaded.among.clone(),
            coverage,
        })
    }

    /// What a search among the values of `day` has found.
    fn of_search(&self, store: &Store, day: u32, searched: Searched) -> Result<Checked> {
        // The values of the counterexamples make a population, three by three.
        let values = searched.counterexamples.concat();
        let places = (0..values.len()).step_by(3).map(|g| [g, g + 1, g + 2]).collect_vec();
        let population = Population::of_values(store, values).on_day(Some(day));
        let loaded = Loaded { store, population, among: searched.among };
        let variables = loaded.population.law(self.law, self.condition)?.variables();
        Ok(Checked {
            cases: searched.cases.into(),
            undefined: searched.undefined.into(),
            failures: searched.failures.into(),
            counterexamples: self.describe(&loaded, variables, &places)?,
            columns: loaded.population.columns_of_items(variables, &self.items)?,
            among: loaded.among,
            coverage: Coverage::Part,
        })
    }

    fn describe(
        &self,
        loaded: &Loaded<'_>,
        variables: Variables,
        cases: &[Places],
    ) -> Result<Vec<Counterexample>> {
        let described = loaded.population.describe(variables, cases, &self.items, self.spelling)?;
        let mut counterexamples = Vec::new();
        for (case, places) in described.into_iter().zip(cases) {
            let mut example = Counterexample {
                words: case.words,
                values: Vec::new(),
                misere_values: Vec::new(),
                cells: case.cells,
            };
            for variable in variables.iter() {
                let name = VARIABLES[variable];
                let place = places[variable];
                if let Some(handles) = loaded.population.values() {
                    example.values.push((name, Value::copy_from(loaded.store, handles[place])?));
                } else if let Some(universe) = loaded.population.misere_universe() {
                    let text = loaded.population.name(place, Spelling::Ascii)?;
                    example.misere_values.push((name, MisereValue::parse(&text, universe)?));
                }
            }
            counterexamples.push(example);
        }
        Ok(counterexamples)
    }
}
