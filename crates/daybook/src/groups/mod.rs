//! The group that some values generate.

mod decomposition;
mod rows;

use std::path::Path;

use census::{Source, Universe};
use groups::{Modulo, Span, Structure};
use itertools::Itertools;
use num_bigint::BigInt;
use num_traits::ToPrimitive;
use rayon::prelude::*;
use tables::{Cell, Name, Output, Overwrite, Table, Written};
use value_core::{Combination, Handle, Spelling, Store};
use work::{Progress, TryMapInOrder, UNWATCHED};

pub use self::decomposition::{Decomposer, Decomposition, decompose};
use self::rows::CoordinateRow;
pub use self::rows::{GeneratorRow, GroupSummary, RelationRow};
use crate::error::{Error, Result};
use crate::folders::{CommandLine, Readme, spelling_name};
use crate::questions::Domain;
use crate::range::Range;
use crate::value::Value;
use crate::value::shelf::copy_all_from;

/// The kind of run that a group's manifest names.
const COMMAND: &str = "group";

/// All the sums of some values, taken apart into cyclic factors.
#[derive(Debug)]
pub struct Group {
    store: Store,
    factors: groups::Group,
    /// The values that generate it, in words.
    among: String,
    /// Those values as they were asked for.
    domain: Domain,
}

/// The generator of one cyclic factor.
#[derive(Clone, Debug, PartialEq)]
pub struct Generator {
    /// Its multiples make the factor.
    pub value: Value,
    /// The fewest copies of it that add up to 0, if any number of copies does.
    pub order: Option<u64>,
}

/// The group that the values born by `day` generate, which is at most 3.
///
/// ```
/// assert_eq!(daybook::group(2)?.structure().to_string(), "Z^3 x Z4 x Z2^3");
/// # Ok::<(), daybook::Error>(())
/// ```
pub fn group(day: u32) -> Result<Group> {
    Domain::from(Range::of_day(day)).group(Modulo::Nothing, UNWATCHED)
}

impl Domain {
    /// A domain that generates the same group. Modulo infinitesimals the reduced values of day 4 stand
    /// for all of that day.
    fn generating(&self, modulo: Modulo) -> Domain {
        match self.as_range() {
            Some(range) if range.is_day_four() && modulo == Modulo::Infinitesimals => {
                Range { universe: Universe::Reduced, ..range }.into()
            }
            _ => self.clone(),
        }
    }

    /// What is known of its group, if that is slow to find or out of reach.
    pub fn known_group(&self, modulo: Modulo) -> Result<Option<GroupSummary>> {
        let Some(range) = self.generating(modulo).as_range() else { return Ok(None) };
        let day = range.day_number()?;
        if range.is_day_four() {
            let population = format!("the values born by day {day}");
            return Ok(Some(GroupSummary::bounded(population, groups::rank_of_day_four()?)));
        }
        let is_whole_day = range == Range { universe: range.universe, ..Range::of_day(day) };
        match groups::recorded(day, range.universe, modulo).filter(|_| is_whole_day) {
            Some((values, structure)) => {
                let population = range.description(values)?;
                Ok(Some(GroupSummary::exact(population, modulo, &structure, Source::Recorded)))
            }
            None => Ok(None),
        }
    }

    /// Its group, computed afresh.
    pub fn group(&self, modulo: Modulo, progress: Progress<'_>) -> Result<Group> {
        let domain = self.generating(modulo);
        if domain.as_range().is_some_and(|range| range.is_day_four()) {
            return Err(Error::Refused(
                "the group of all day 4 is out of reach: only bounds on its rank are known",
            ));
        }
        if domain.range.is_misere() {
            return Err(Error::Refused("under misère play values do not form a group"));
        }
        let store = Store::new();
        let loaded = domain.load(&store, progress)?;
        let span =
            Span::new(&store, loaded.population.values().unwrap_or_default(), modulo, progress)?;
        let among = loaded.among.clone();
        drop(loaded);
        Ok(Group { factors: groups::Group::of(&store, span)?, store, among, domain })
    }
}

impl Group {
    /// How many cyclic factors it has of each order.
    pub fn structure(&self) -> Structure {
        self.factors.structure()
    }

    fn modulo(&self) -> Modulo {
        self.factors.span().modulo()
    }

    /// Its structure as a row.
    pub fn summary(&self) -> GroupSummary {
        GroupSummary::exact(self.among.clone(), self.modulo(), &self.structure(), Source::Computed)
    }

    /// The generator of each factor. The highest finite orders come first, and the infinite ones last,
    /// simplest first.
    pub fn generators(&self) -> Result<Vec<Generator>> {
        let factors = self.factors.factors();
        let handles: Vec<Handle> =
            factors.iter().map(|factor| factor.generator.total(&self.store)).try_collect()?;
        let values = copy_all_from(&self.store, &handles)?;
        let generators = values.into_iter().zip(factors);
        Ok(generators.map(|(value, factor)| Generator { value, order: factor.order }).collect())
    }

    /// The first `count` generators, as rows.
    pub fn generator_rows(&self, count: usize, spelling: Spelling) -> Result<Vec<GeneratorRow>> {
        self.factors.factors().par_iter().take(count).try_map_in_order(|factor| {
            Ok(GeneratorRow {
                generator: Name::of_sum(&self.store, &factor.generator, "", spelling)?,
                order: factor.order.map_or(Cell::Infinite, Cell::Natural),
            })
        })
    }

    /// The place of each factor that `value` has a part in, with the copies of its generator. `None` if `value`
    /// is not in the group.
    pub fn coordinates(&self, value: &Value) -> Result<Option<Vec<(usize, BigInt)>>> {
        Ok(self.factors.coordinates(&self.store, value.copy_to(&self.store)?)?)
    }

    /// The relations among the given values, each tried by adding it up.
    pub fn relations(
        &self,
        spelling: Spelling,
        progress: Progress<'_>,
    ) -> Result<Vec<RelationRow>> {
        let relations = self.factors.span().relations()?;
        let done = std::sync::atomic::AtomicU64::new(0);
        relations.par_iter().try_map_in_order(|sum| {
            let done = done.fetch_add(1, std::sync::atomic::Ordering::Relaxed);
            progress("adding up the relations", done, relations.len() as u64)?;
            let total = self.modulo().simplest(&self.store, sum.total(&self.store)?)?;
            Ok(RelationRow {
                relation: self.equation(sum, spelling)?,
                holds: total == self.store.zero(),
            })
        })
    }

    /// The condition which says that `sum` is 0 in this group.
    fn equation(&self, sum: &Combination, spelling: Spelling) -> Result<Name> {
        let is_latex = spelling == Spelling::Latex;
        let is_zero = if is_latex { " = 0" } else { " == 0" };
        Ok(match self.modulo() {
            Modulo::Nothing => Name::of_sum(&self.store, sum, is_zero, spelling)?,
            Modulo::Infinitesimals => {
                let reduced = if is_latex { r"\mathrm{reduced}" } else { "reduced" };
                Name::of_formula(format!(
                    "{reduced}({}){is_zero}",
                    sum.name(&self.store, spelling)?
                ))
            }
        })
    }

    /// A row for each factor that `value` has a part in, or one empty row if it has none.
    fn coordinate_rows(&self, value: Handle, spelling: Spelling) -> Result<Vec<CoordinateRow>> {
        let name = Name::new(&self.store, value, spelling)?;
        let mut rows = Vec::new();
        for (factor, copies) in self.factors.coordinates(&self.store, value)?.unwrap_or_default() {
            let copies = copies.to_i64().ok_or(value_core::Error::Overflow)?;
            rows.push(CoordinateRow {
                value: name.clone(),
                factor: Some(factor),
                copies: Some(copies),
            });
        }
        if rows.is_empty() {
            rows.push(CoordinateRow { value: name, factor: None, copies: None });
        }
        Ok(rows)
    }

    /// `summary`, `generators` and `coordinates`.
    pub fn tables(&self, spelling: Spelling) -> Result<Vec<Table<'static>>> {
        let values = self.factors.span().values().par_iter();
        let coordinates =
            values.try_map_in_order(|&value| self.coordinate_rows(value, spelling))?;
        Ok(vec![
            Table::new("summary", vec![self.summary()]),
            Table::new("generators", self.generator_rows(usize::MAX, spelling)?),
            Table::new("coordinates", coordinates.into_iter().flatten().collect()),
        ])
    }

    /// Refuses a `folder` that could not take the tables of a group, before the group is computed.
    pub fn check_folder(folder: impl AsRef<Path>, overwrite: Overwrite) -> Result<()> {
        let files = ["summary.csv", "generators.csv", "coordinates.csv"].map(str::to_owned);
        Ok(Output::check(COMMAND, folder.as_ref(), &files, overwrite)?)
    }

    /// Writes its tables to `folder`, with one of `relations` if those are given.
    pub fn write(
        &self,
        folder: impl AsRef<Path>,
        relations: Option<&[RelationRow]>,
        spelling: Spelling,
        overwrite: Overwrite,
        progress: Progress<'_>,
    ) -> Result<Written> {
        let mut tables = self.tables(spelling)?;
        if let Some(relations) = relations {
            tables.push(Table::new("relations", relations.to_vec()));
        }
        let mut output = Output::new(COMMAND);
        output
            .parameter("population", self.among.clone())
            .parameter("modulo", self.modulo().name())
            .parameter("spelling", spelling_name(spelling))
            .tables(&tables);
        let command = CommandLine::group(&self.domain, self.modulo());
        let readme = Readme {
            title: format!("The group of all the sums of {}", self.among),
            command: command.map(|line| line.relations(relations.is_some()).spelled(spelling)),
            tables: &tables,
            about,
        };
        Ok(output
            .write_explained(folder.as_ref(), overwrite, progress, |files| readme.text(files))?)
    }
}

/// What the table `name` of a group holds.
fn about(name: &str) -> &'static str {
    match name {
        "summary" => "The structure of the group, as a product of cyclic factors.",
        "generators" => "One row for each factor, with the value whose multiples make it.",
        "coordinates" => "How many copies of each generator add up to each of the given values.",
        "relations" => {
            "The sums of the given values that are 0 in the group, from which all others follow."
        }
        _ => "A table of the group.",
    }
}
