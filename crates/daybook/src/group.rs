//! The group that some values generate.

use census::{Source, Universe};
use counting::LAST_DAY;
use groups::{Modulo, Span, Structure};
use itertools::Itertools;
use num_bigint::{BigInt, BigUint};
use num_traits::ToPrimitive;
use tables::{Cell, Name, Table};
use value_core::{Spelling, Store};
use work::{Progress, UNWATCHED, parallel};

use crate::domain::Domain;
use crate::error::{Error, Result};
use crate::followers::copied;
use crate::range::Range;
use crate::shelf::{Value, kept, taken};

tables::row! {
    /// What is known of a group as a whole.
    #[non_exhaustive]
    pub struct GroupSummary {
        /// The values that generate it.
        population: String,
        /// `infinitesimals`, if those count as 0.
        modulo: &'static str,
        /// Its cyclic factors, such as `Z^3 x Z4 x Z2^3`; empty if they are not known.
        structure: String,
        /// Whether the rank is `exact`, or has `bounds`.
        kind: &'static str,
        /// The number of its infinite factors.
        rank: Option<usize>,
        /// A proved lower bound on the rank.
        rank_lower: Option<BigUint>,
        /// A proved upper bound.
        rank_upper: Option<BigUint>,
        /// The number of its finite factors.
        two_rank: Option<usize>,
        /// `computed` by this run, or `recorded` by an earlier one.
        source: Source,
    }
}

tables::row! {
    /// One cyclic factor.
    pub struct GeneratorRow {
        /// A value, or a sum, whose multiples make the factor.
        generator: Name,
        /// The fewest copies of it that add up to 0; `inf` if no number of them does.
        order: Cell<'static>,
    }
}

tables::row! {
    /// One relation.
    pub struct RelationRow {
        /// A sum of the given values that is 0. All others follow from these.
        relation: Name,
        /// Whether adding it up gives 0.
        holds: bool,
    }
}

tables::row! {
    struct CoordinateRow {
        /// One of the given values.
        value: Name,
        /// A row of generators.csv, counting from 0; empty for a value that has no part in any.
        factor: Option<usize>,
        /// How many copies of that generator the value has.
        copies: Option<i64>,
    }
}

impl GroupSummary {
    fn exact(
        population: String,
        modulo: Modulo,
        structure: &Structure,
        source: Source,
    ) -> GroupSummary {
        let (rank, two_rank) = (Some(structure.rank), Some(structure.orders.len()));
        GroupSummary {
            population,
            modulo: modulo.name(),
            structure: structure.to_string(),
            kind: "exact",
            rank,
            rank_lower: None,
            rank_upper: None,
            two_rank,
            source,
        }
    }
}

/// All the sums of some values, taken apart into cyclic factors.
pub struct Group {
    store: Store,
    group: groups::Group,
    among: String,
}

/// The group that the values born by `day` generate, which is at most 3.
pub fn group(day: u32) -> Result<Group> {
    Domain::from(Range::of_day(day)).group(Modulo::Nothing, UNWATCHED)
}

impl Domain {
    /// Modulo infinitesimals the reduced values of day 4 stand for all.
    fn generating(&self, modulo: Modulo) -> Domain {
        match self.as_range() {
            Some(range)
                if range == Range::of_day(LAST_DAY + 1) && modulo == Modulo::Infinitesimals =>
            {
                Range { universe: Universe::Reduced, ..range }.into()
            }
            _ => self.clone(),
        }
    }

    /// What is known of its group, if that is slow to find or out of reach.
    pub fn known_group(&self, modulo: Modulo) -> Result<Option<GroupSummary>> {
        let Some(range) = self.generating(modulo).as_range() else { return Ok(None) };
        let (day, universe) = (range.day_number()?, range.universe);
        if range == Range::of_day(LAST_DAY + 1) {
            let [rank_lower, rank_upper] = groups::rank_of_day_four()?.map(Some);
            let (population, source) = (format!("the values born by day {day}"), Source::Recorded);
            return Ok(Some(GroupSummary {
                population,
                modulo: "",
                structure: String::new(),
                kind: "bounds",
                rank: None,
                rank_lower,
                rank_upper,
                two_rank: None,
                source,
            }));
        }
        let recorded = groups::recorded(day, universe, modulo)
            .filter(|_| range == Range { universe, ..Range::of_day(day) });
        recorded
            .map(|(values, structure)| {
                Ok(GroupSummary::exact(
                    range.description(values)?,
                    modulo,
                    &structure,
                    Source::Recorded,
                ))
            })
            .transpose()
    }

    /// Its group, computed afresh.
    pub fn group(&self, modulo: Modulo, progress: Progress<'_>) -> Result<Group> {
        let (store, domain) = (Store::new(), self.generating(modulo));
        crate::error::refuse(
            domain.as_range() == Some(Range::of_day(LAST_DAY + 1)),
            "the group of all day 4 is out of reach: only bounds on its rank are known",
        )?;
        crate::error::refuse(
            domain.range.is_misere,
            "under misère play values do not form a group",
        )?;
        let (population, among) = domain.population(&store, progress)?;
        let group = groups::Group::of(
            &store,
            Span::new(&store, population.values().unwrap_or_default(), modulo, progress)?,
        )?;
        drop(population);
        Ok(Group { store, group, among })
    }
}

impl Group {
    /// How many cyclic factors it has of each order.
    pub fn structure(&self) -> Structure {
        self.group.structure()
    }

    /// The same as a row.
    pub fn summary(&self) -> GroupSummary {
        GroupSummary::exact(
            self.among.clone(),
            self.group.span().modulo(),
            &self.structure(),
            Source::Computed,
        )
    }

    /// The generator of each factor, with its order if that is finite. The highest finite orders come first,
    /// and the infinite ones last, simplest first.
    pub fn generators(&self) -> Result<Vec<(Value, Option<u64>)>> {
        let factors = self.group.factors();
        let values =
            factors.iter().map(|factor| factor.generator.total(&self.store)).try_collect()?;
        Ok(kept(&self.store, values)?
            .into_iter()
            .zip(factors.iter().map(|factor| factor.order))
            .collect())
    }

    /// The first so many of those, as rows.
    pub fn generator_rows(&self, count: usize, spelling: Spelling) -> Result<Vec<GeneratorRow>> {
        let factors = self.group.factors();
        parallel::try_map(factors.len().min(count), &|at| {
            let generator = Name::of_sum(&self.store, &factors[at].generator, "", spelling)?;
            Ok(GeneratorRow {
                generator,
                order: factors[at].order.map_or(Cell::Infinite, Cell::Natural),
            })
        })
    }

    /// The place of each factor that `value` has a part in, with the copies of its generator. `None` if `value`
    /// is not in the group.
    pub fn coordinates(&self, value: &Value) -> Result<Option<Vec<(usize, BigInt)>>> {
        let (shelved, handle) = taken([value])?;
        Ok(self.group.coordinates(&self.store, copied(&shelved, &handle, &self.store)?[0])?)
    }

    /// The relations among the given values, each tried by adding it up.
    pub fn relations(
        &self,
        spelling: Spelling,
        progress: Progress<'_>,
    ) -> Result<Vec<RelationRow>> {
        let (store, modulo, relations) =
            (&self.store, self.group.span().modulo(), self.group.span().relations()?);
        parallel::try_map(relations.len(), &|at| {
            progress("adding up the relations", at as u64, relations.len() as u64)?;
            let (sum, is_zero) =
                (&relations[at], if spelling == Spelling::Latex { " = 0" } else { " == 0" });
            let relation = match modulo {
                Modulo::Nothing => Name::of_sum(store, sum, is_zero, spelling)?,
                Modulo::Infinitesimals => {
                    let function =
                        if spelling == Spelling::Latex { r"\mathrm{reduced}" } else { "reduced" };
                    Name::of_formula(format!("{function}({}){is_zero}", sum.name(store, spelling)?))
                }
            };
            Ok(RelationRow {
                relation,
                holds: modulo.simplest(store, sum.total(store)?)? == store.zero(),
            })
        })
    }

    /// `summary`, `generators` and `coordinates`.
    pub fn tables(&self, spelling: Spelling) -> Result<Vec<Table<'static>>> {
        let values = self.group.span().values();
        let coordinates = parallel::try_map::<_, Error>(values.len(), &|at| {
            let value = Name::new(&self.store, values[at], spelling)?;
            let mut rows = Vec::new();
            for (factor, copies) in
                self.group.coordinates(&self.store, values[at])?.unwrap_or_default()
            {
                let copies = copies.to_i64().ok_or(value_core::Error::Overflow)?;
                rows.push(CoordinateRow {
                    value: value.clone(),
                    factor: Some(factor),
                    copies: Some(copies),
                });
            }
            Ok(if rows.is_empty() {
                vec![CoordinateRow { value, factor: None, copies: None }]
            } else {
                rows
            })
        })?;
        Ok(vec![
            Table::new("summary", vec![self.summary()]),
            Table::new("generators", self.generator_rows(usize::MAX, spelling)?),
            Table::new("coordinates", parallel::concat(coordinates)),
        ])
    }
}
