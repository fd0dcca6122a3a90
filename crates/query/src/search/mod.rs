//! Looking for a counterexample among values that are too many to try them all.
//!
//! A search goes through *stages*, simplest first, and stops at the first in which the law fails. If it
//! finds nothing, it has proved nothing.

mod shrink;
mod suspects;

use census::{MaxOptions, Universe};
use counting::{LAST_DAY, Sampler};
use itertools::Itertools;
use rustc_hash::FxHashSet;
use tables::{counted, grouped};
use value_core::{Handle, Player, Store};
use work::Progress;

use crate::check::{Cases, Checking};
use crate::choices::Choices;
use crate::cost;
use crate::error::{QueryError, Result};
use crate::law::Law;
use crate::population::Population;
use crate::variables::Places;

/// The most cases in a stage that is not taken whole.
const CASES_IN_A_STAGE: u128 = 200_000;
/// The same for a law that adds values which vary, since the sums of day 4 are large.
const SUMS_IN_A_STAGE: u128 = 20_000;
/// Before a sample, an earlier day is tried if it has at most so many cases, or no more than the sample.
const QUICK_CASES: u128 = 10_000;
/// For a law in one, two and three variables: how many cells are drawn from.
const DRAWS: [usize; 3] = [usize::MAX, 40, 5];
/// The options that each player keeps in a draw that is to be added to another.
const KEPT_OPTIONS: usize = 3;
const SEED: u64 = 1;

/// One set of values to try a law on.
#[derive(Clone, Copy)]
enum Stage {
    /// A complete earlier day.
    Day(u32),
    /// The law's constants, their neighbours and the named values.
    Suspects,
    /// The values that have a form with at most one option a side.
    Corner,
    /// One draw from each cell of the day.
    Draws,
    /// The same among the self-negatives.
    SelfNegativeDraws,
}

/// What a search has found.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Searched {
    /// The cases of the stage in which the law fails, or else of all stages. None is counted twice.
    pub cases: u64,
    /// The choices for which a field in the law does not apply.
    pub undefined: u64,
    /// The cases in which the law does not hold.
    pub failures: u64,
    /// The values of G, H and K in the simplest failures.
    pub counterexamples: Vec<[Handle; 3]>,
    /// What those cases were chosen from, in words.
    pub among: String,
}

/// A search for a counterexample among the values born by a day.
pub struct Search<'a> {
    store: &'a Store,
    checking: Checking<'a>,
    day: u32,
    progress: Progress<'a>,
    /// For each stage so far, the values that each variable has taken in it.
    tried: Vec<[FxHashSet<Handle>; 3]>,
}

impl std::fmt::Debug for Search<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut fields = f.debug_struct("Search");
        fields.field("checking", &self.checking).field("day", &self.day).finish_non_exhaustive()
    }
}

impl<'a> Search<'a> {
    /// A search that has not begun.
    pub fn new(store: &'a Store, checking: Checking<'a>, day: u32, progress: Progress<'a>) -> Self {
        Search { store, checking, day, progress, tried: Vec::new() }
    }

    /// Looks for a counterexample in one stage of day 4 after another, and stops at the first that has one.
    pub fn on_day_four(mut self) -> Result<Searched> {
        // Most false laws fail on day 2. Its cases come again on day 3, and are counted there.
        if let Some(found) = self.first_failure(&[Stage::Day(2)])? {
            return Ok(found);
        }
        let stages = [
            Stage::Day(LAST_DAY),
            Stage::Suspects,
            Stage::Corner,
            Stage::Draws,
            Stage::SelfNegativeDraws,
        ];
        let mut total = Searched::default();
        let mut searched = Vec::new();
        for stage in stages {
            let found = self.try_stage(stage)?;
            if found.failures > 0 {
                return Ok(found);
            }
            total.cases += found.cases;
            total.undefined += found.undefined;
            searched.push(found.among);
        }
        Ok(Searched { among: searched.join("; "), ..total })
    }

    /// Tries what is quick before a sample of so many `draws`, which are nearly all alike: the earlier
    /// days, the law's constants and the named values. Gives the first of these in which the law fails.
    pub fn before_sample(mut self, draws: usize) -> Result<Option<Searched>> {
        let nobody = self.population(Vec::new());
        let variables = nobody.law(self.checking.law, self.checking.condition)?.variables().count();
        let most_cases = (draws as u128).pow(variables).max(QUICK_CASES);
        let mut stages = Vec::new();
        for earlier in 0..self.day.min(LAST_DAY + 1) {
            let values = census::Day::complete(earlier, Universe::All)?.len() as u128;
            if values.pow(variables) <= most_cases {
                stages.push(Stage::Day(earlier));
            }
        }
        stages.push(Stage::Suspects);
        self.first_failure(&stages)
    }

    /// Tries the law on all choices among `values`, such as the draws of a sample, and shrinks its
    /// counterexamples.
    pub fn among_values(self, values: &[Handle], among: String) -> Result<Searched> {
        let population = self.population(values.iter().copied().unique().collect());
        let cases = population.check(&self.checking, self.progress)?;
        let law = population.law(self.checking.law, self.checking.condition)?;
        let found = found(&population, cases, among);
        self.with_shrunk_counterexamples(&law, found)
    }

    /// The first of `stages` in which the law fails. Each is tried by itself, and none is remembered.
    fn first_failure(&mut self, stages: &[Stage]) -> Result<Option<Searched>> {
        for &stage in stages {
            let found = self.try_stage(stage)?;
            self.tried.clear();
            if found.failures > 0 {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    fn population(&self, values: Vec<Handle>) -> Population<'a> {
        Population::of_values(self.store, values).on_day(Some(self.day))
    }

    fn try_stage(&mut self, stage: Stage) -> Result<Searched> {
        let nobody = self.population(Vec::new());
        let read = nobody.law(self.checking.law, self.checking.condition)?;
        let (values, mut among) = self.values_of(stage, &read)?;

        let population = self.population(values);
        let law = population.law(self.checking.law, self.checking.condition)?;
        let mut choices = population.choices_of_law(&law, &self.checking, self.progress)?;

        // An earlier day is taken whole if a check of that day would be, so that the search finds all
        // that such a check finds. So is any stage for one variable.
        let is_whole_wanted = matches!(stage, Stage::Day(_)) || choices.variables.count() == 1;
        let whole = is_whole_wanted.then(|| self.check_untried(&population, &law, &choices));
        let cases = match whole {
            Some(Err(QueryError::TooLarge { .. })) | None => {
                if thin(&mut choices, most_choices(&population, &law)) {
                    among = format!("{} choices from {among}", grouped(choices.len()));
                }
                self.check_untried(&population, &law, &choices)?
            }
            Some(cases) => cases?,
        };

        let values = population.values().unwrap_or_default();
        self.tried
            .push(choices.ranges.map(|range| range.iter().map(|&place| values[place]).collect()));
        let found = found(&population, cases, among);
        match stage {
            // Nothing outside an earlier day is simpler than what is in it.
            Stage::Day(_) => Ok(found),
            _ => self.with_shrunk_counterexamples(&law, found),
        }
    }

    /// Tries the law on those of `choices` that no earlier stage had.
    fn check_untried(
        &self,
        population: &Population<'_>,
        law: &Law<'_>,
        choices: &Choices<'_>,
    ) -> Result<Cases> {
        let values = population.values().unwrap_or_default();
        let is_tried = |places: Places| {
            self.tried.iter().any(|taken| {
                let mut variables = choices.variables.iter();
                variables.all(|variable| taken[variable].contains(&values[places[variable]]))
            })
        };
        let is_tried = if self.tried.is_empty() { None } else { Some(&is_tried as _) };
        population.check_choices(law, choices, self.checking.wanted, is_tried, self.progress)
    }

    /// The values of a stage, and what they are in words.
    fn values_of(&self, stage: Stage, law: &Law<'_>) -> Result<(Vec<Handle>, String)> {
        Ok(match stage {
            Stage::Day(earlier) => {
                let values = census::Day::complete(earlier, Universe::All)?.values(self.store)?;
                let among = format!("the {} born by day {earlier}", counted(values.len(), "value"));
                (values, among)
            }
            Stage::Suspects => {
                let values = suspects::suspects(self.store, law, self.day)?;
                let count = counted(values.len(), "value");
                (values, format!("{count} that have names or lie near the law's constants"))
            }
            Stage::Corner => {
                let corner = Some(MaxOptions { left: 1, right: 1 });
                let listed =
                    Population::listed(self.store, self.day, Universe::All, corner, self.progress)?;
                let among = format!("the {} of the corner 1,1", counted(listed.size(), "value"));
                (listed.values().unwrap_or_default().to_vec(), among)
            }
            Stage::Draws => self.draws(&Sampler::all(self.day)?, "values", law)?,
            Stage::SelfNegativeDraws => {
                self.draws(&Sampler::self_negatives(self.day)?, "self-negatives", law)?
            }
        })
    }

    /// A draw from each of some cells. `kind` says what `sampler` draws.
    fn draws(&self, sampler: &Sampler, kind: &str, law: &Law<'_>) -> Result<(Vec<Handle>, String)> {
        let cells = DRAWS[law.variables().count().max(1) as usize - 1];
        let draws = sampler.draw_by_cell(cells, SEED, self.progress)?;
        let mut values = sampler.values(self.store, &draws, self.progress)?;
        let mut among = format!(
            "{} of the {kind} of day {}, each from a cell of its own",
            counted(values.len(), "draw"),
            self.day
        );
        if law.adds_variables() {
            values = values.into_iter().map(|value| cut_down(self.store, value)).try_collect()?;
            among += &format!(" and cut down to {KEPT_OPTIONS} options a side");
        }
        Ok((values.into_iter().unique().collect(), among))
    }

    fn with_shrunk_counterexamples(&self, law: &Law<'_>, mut found: Searched) -> Result<Searched> {
        let shrunk: Vec<[Handle; 3]> = found
            .counterexamples
            .iter()
            .map(|&values| law.shrunk(self.store, values))
            .try_collect()?;
        found.counterexamples = shrunk.into_iter().unique().collect();
        found.counterexamples.sort_by_key(|values| {
            law.variables()
                .iter()
                .map(|variable| self.store.birthday(values[variable]))
                .sum::<u64>()
        });
        Ok(found)
    }
}

fn found(population: &Population<'_>, cases: Cases, among: String) -> Searched {
    let values = population.values().unwrap_or_default();
    let counterexamples = cases.counterexamples.iter().map(|case| case.map(|place| values[place]));
    Searched {
        cases: cases.cases,
        undefined: cases.undefined,
        failures: cases.failures,
        counterexamples: counterexamples.collect(),
        among,
    }
}

/// How many choices a stage that is not taken whole may have.
fn most_choices(population: &Population<'_>, law: &Law<'_>) -> u128 {
    let cases = if law.adds_variables() { SUMS_IN_A_STAGE } else { CASES_IN_A_STAGE };
    (cases / cost::cases_per_choice(population.members(), &law.formulas().collect_vec())).max(1)
}

/// Shortens the longest ranges until there are at most so many choices, and says whether it had to.
///
/// Half of what a range keeps is its beginning, where the simplest values and the law's own constants
/// are. The other half is spread evenly over the rest.
fn thin(choices: &mut Choices<'_>, most: u128) -> bool {
    if choices.len() <= most {
        return false;
    }
    let lengths = choices.ranges.each_ref().map(Vec::len);
    let limits = (1..=lengths.into_iter().fold(1, usize::max)).collect_vec();
    let longest = limits.partition_point(|&limit| {
        lengths.iter().map(|&length| length.min(limit) as u128).product::<u128>() <= most
    });
    for range in choices.ranges.iter_mut().filter(|range| range.len() > longest) {
        let rest = range.split_off(longest.div_ceil(2));
        let spread = longest / 2;
        range.extend((0..spread).map(|taken| rest[taken * rest.len() / spread]));
    }
    true
}

/// `value` with only a few options a side, spread evenly over those that it has.
fn cut_down(store: &Store, value: Handle) -> Result<Handle> {
    let left = few_options(store, value)?;
    // Right's are chosen as Left's are in the negative, so that a self-negative stays one.
    let mirrored = few_options(store, store.negative(value)?)?;
    let right: Vec<Handle> =
        mirrored.into_iter().map(|option| store.negative(option)).try_collect()?;
    Ok(store.canonical(&left, &right)?)
}

/// Up to [`KEPT_OPTIONS`] of Left's options.
fn few_options(store: &Store, value: Handle) -> Result<Vec<Handle>> {
    let options = store.options(value, Player::Left)?;
    Ok(options.iter().copied().step_by(options.len().div_ceil(KEPT_OPTIONS).max(1)).collect())
}
