//! A day and the days before it, as tables.

use std::sync::Arc;

use num_bigint::BigUint;
use posets::Structure;
use tables::{Name, Table};
use value_core::{Handle, Outcome, Spelling, Store};
use work::Progress;

use crate::day::Day;
use crate::engines::corner::Corner;
use crate::engines::kernel::CornerCount;
use crate::error::Result;
use crate::statistics::classes::{Classes, Tally};
use crate::statistics::listed::Statistics;
use crate::statistics::order_figures::{self, LevelRow, OrderFigure};
use crate::statistics::relations::summary_of_counts;
use crate::statistics::shadows::Shadow;
use crate::statistics::summary::{ComparabilityRow, Summary, SummaryRow};
use crate::tables::{by_ids, classes, shadows, values};
use crate::universe::Universe;

/// A corner with more values than this is only counted.
pub const LISTED_VALUES: u64 = 2_000_000;

/// Everything that is known of one day, with a summary of the days before it.
pub struct NormalCensus {
    store: Store,
    summary: Vec<SummaryRow>,
    comparability: Vec<ComparabilityRow>,
    /// Those of each day, while the days are complete and of all games.
    classes: Vec<Classes>,
    /// Absent unless the last day has classes.
    last: Option<LastDay>,
    /// The row of the last day, if it is complete and counted.
    counted: Option<Summary<BigUint>>,
    /// The last day, unless it is only counted.
    listed: Option<(Arc<Day>, Statistics)>,
}

/// What a complete day of all games has beyond its classes.
struct LastDay {
    shadows: Vec<Shadow>,
    shadow_names: Vec<Name>,
    order_figures: Vec<OrderFigure>,
    draws: Option<Vec<LevelRow>>,
}

/// The figures of a complete day of all games that is too large to list.
pub struct CountedDay {
    /// Its row.
    pub summary: Summary<BigUint>,
    /// Its values by outcome, stops, temperature and mean.
    pub classes: Classes,
    /// Its values by shadow: one for each value of the day before.
    pub shadows: Vec<Shadow>,
    /// Bounds and estimates.
    pub order_figures: Vec<OrderFigure>,
    /// The draws behind the estimates.
    pub draws: Vec<LevelRow>,
}

impl NormalCensus {
    /// The census of every value born by `day`, with names in `spelling`.
    pub fn complete(
        day: u32,
        universe: Universe,
        spelling: Spelling,
        progress: Progress<'_>,
    ) -> Result<NormalCensus> {
        progress("canonicalising forms", 0, 1)?;
        NormalCensus::of_day(Arc::new(Day::complete(day, universe)?), spelling, progress)
    }

    /// The census of a corner, given the sum of its jobs. It lists up to two million values.
    pub fn of_corner(
        corner: &Corner,
        count: CornerCount,
        spelling: Spelling,
        progress: Progress<'_>,
    ) -> Result<NormalCensus> {
        let Some((base, antichains)) = corner.origin().filter(|_| count.values > LISTED_VALUES)
        else {
            progress("listing values", 0, 1)?;
            return NormalCensus::of_day(corner.list()?, spelling, progress);
        };
        let (mut census, (.., max_options)) = (NormalCensus::empty(), corner.parameters());
        census.add_days(base, spelling, progress)?;
        census.summary.push(SummaryRow {
            max_left: Some(max_options.left),
            max_right: Some(max_options.right),
            forms: count.forms,
            values: count.values,
            ..summary_of_counts(base.number() + 1, Some(base), Some(antichains.len()))
        });
        Ok(census)
    }

    fn empty() -> NormalCensus {
        let (summary, comparability, classes) = Default::default();
        NormalCensus {
            store: Store::new(),
            summary,
            comparability,
            classes,
            last: None,
            counted: None,
            listed: None,
        }
    }

    /// The census of a listed day, with names in `spelling`.
    pub fn of_day(
        day: Arc<Day>,
        spelling: Spelling,
        progress: Progress<'_>,
    ) -> Result<NormalCensus> {
        let mut census = NormalCensus::empty();
        let statistics = census.add_days(&day, spelling, progress)?;
        if let (true, Some(structure), Some(row)) =
            (has_classes(&day), &statistics.relations.structure, census.summary.last())
        {
            let shadows = Shadow::of_listed(&day, &statistics)?;
            let shadow_names =
                statistics.facts[..shadows.len()].iter().map(|facts| facts.name.clone()).collect();
            census.last = Some(LastDay {
                shadows,
                shadow_names,
                order_figures: order_figures::exact(row, structure),
                draws: None,
            });
        }
        Ok(NormalCensus { listed: Some((day, statistics)), ..census })
    }

    /// The census of the day after this one, which is complete and listed.
    #[must_use]
    pub fn followed_by(mut self, next: CountedDay) -> NormalCensus {
        let CountedDay { summary, classes, shadows, order_figures, draws } = next;
        let shadow_names = self.named_values().map(|(_, name)| name.clone()).collect();
        self.classes.push(classes);
        let last = LastDay { shadows, shadow_names, order_figures, draws: Some(draws) };
        NormalCensus { last: Some(last), counted: Some(summary), listed: None, ..self }
    }

    /// The tables of a census folder. With `names`, each id has its value in a column beside it.
    pub fn tables(&self, names: bool) -> Vec<Table<'_>> {
        let mut tables = vec![Table::new("summary", self.days())];
        if let Some((day, statistics)) = &self.listed {
            let names = names.then(|| self.named_values().map(|(_, name)| name).collect());
            tables.extend(values::tables(day, statistics, &self.store, &names));
            tables.extend(by_ids::tables(day, &statistics.relations, &self.comparability, &names));
        }
        if let Some(last) = &self.last {
            tables.extend(classes::tables(&self.classes));
            tables.extend(shadows::tables(&last.shadows, &last.shadow_names, names));
            tables.push(order_figures::table(&last.order_figures));
            tables.extend(last.draws.clone().map(|draws| Table::new("draws", draws)));
        }
        tables.into_iter().map(Table::with_approximations).collect()
    }

    /// Adds the rows of every day up to `day`.
    fn add_days(
        &mut self,
        day: &Day,
        spelling: Spelling,
        progress: Progress<'_>,
    ) -> Result<Statistics> {
        if let Some(base) = day.base() {
            self.add_days(base, spelling, progress)?;
        }
        progress("comparing and naming values", 0, 1)?;
        let statistics = Statistics::of(day, &self.store, spelling)?;
        self.summary.push(statistics.summary(day, &self.store));
        self.comparability.extend(statistics.comparability(day, &self.store));
        if has_classes(day) {
            let mut classes = Classes::default();
            for (id, facts) in day.ids().zip(&statistics.facts) {
                classes.add(
                    self.store.outcome(facts.value),
                    facts.thermal,
                    &Tally::one(statistics.is_self_negative(id)),
                );
            }
            self.classes.push(classes);
        }
        Ok(statistics)
    }

    /// One row for each day from 0 on.
    pub fn days(&self) -> Vec<Summary<BigUint>> {
        self.summary.iter().map(Summary::from).chain(self.counted.clone()).collect()
    }

    /// The row of the last day.
    pub fn today(&self) -> Summary<BigUint> {
        self.counted.clone().unwrap_or_else(|| (&self.summary[self.summary.len() - 1]).into())
    }

    /// The values of the last day with `outcome`, if it is complete and of all games.
    pub fn values_with(&self, outcome: Outcome) -> Option<BigUint> {
        let classes = self.last.as_ref().and(self.classes.last())?;
        Some(classes.tally(|own, _| own == outcome).values)
    }

    /// The rows of [`Self::days`] in plain integers, without a [`CountedDay`].
    pub fn summary(&self) -> &[SummaryRow] {
        &self.summary
    }

    /// The comparable pairs, width and levels of the last day, if it is complete and of all games.
    pub fn order_figures(&self) -> &[OrderFigure] {
        self.last.as_ref().map_or(&[], |last| &last.order_figures)
    }

    /// The values of the last day by their shadow, if it is complete and of all games.
    pub fn shadows(&self) -> &[Shadow] {
        self.last.as_ref().map_or(&[], |last| &last.shadows)
    }

    /// One row for each ordered day and pair of outcomes.
    pub fn comparability(&self) -> &[ComparabilityRow] {
        &self.comparability
    }

    /// The last day, unless its values were only counted.
    pub fn day(&self) -> Option<&Day> {
        self.listed.as_ref().map(|(day, _)| &**day)
    }

    /// The shape of the last day's order, if its pairs were compared.
    pub fn structure(&self) -> Option<&Structure> {
        self.listed.as_ref()?.1.relations.structure.as_ref()
    }

    /// The store that holds the values.
    pub fn store(&self) -> &Store {
        &self.store
    }

    /// The handle and the name of each value of the last day, in the order of the ids.
    pub fn named_values(&self) -> impl Iterator<Item = (Handle, &Name)> {
        let facts = self.listed.iter().flat_map(|(_, statistics)| &statistics.facts);
        facts.map(|facts| (facts.value, &facts.name))
    }
}

fn has_classes(day: &Day) -> bool {
    day.universe() == Universe::All && day.max_options().is_none()
}
