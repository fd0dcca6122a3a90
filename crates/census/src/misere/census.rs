//! A misère day and the days before it, as tables.

use itertools::Itertools;
use misere::{Field, Handle, Store};
use num_bigint::BigUint;
use posets::Id;
use tables::{Cell, Name, Table};
use value_core::Spelling;
use work::Progress;

use super::day::{Day, store, values};
use super::fields::{cell, column};
use super::sieved_table::{SievedTable, summary_of_sieved};
use crate::day::Day as ComparedDay;
use crate::error::Result;
use crate::statistics::fields::DayField;
use crate::statistics::relations::{self, Relations};
use crate::statistics::summary::{ComparabilityRow, Summary, SummaryRow};
use crate::tables::values::ValueColumn::{self, OfDay, Own};
use crate::tables::values::table;
use crate::tables::{IdColumns, Names, by_ids};
use crate::universe::{PlayKind, Universe};

/// The columns of `values.csv`.
const VALUES: &[ValueColumn<Field>] = &[
    OfDay(DayField::Id),
    Own(Field::Value),
    Own(Field::Birthday),
    Own(Field::Outcome),
    Own(Field::IsNimber),
    Own(Field::IsAllSmall),
    Own(Field::IsSelfNegative),
    OfDay(DayField::NegativeId),
    Own(Field::LeftOptionCount),
    Own(Field::RightOptionCount),
    OfDay(DayField::Rank),
    OfDay(DayField::Above),
    OfDay(DayField::Below),
    OfDay(DayField::Confused),
    OfDay(DayField::Forms),
    OfDay(DayField::TimesJoin),
    OfDay(DayField::TimesMeet),
    OfDay(DayField::IsJoinIrreducible),
    OfDay(DayField::InWidestAntichain),
    OfDay(DayField::LeftOptionIds),
    OfDay(DayField::RightOptionIds),
    Own(Field::IsInteger),
    Own(Field::IsImpartial),
    Own(Field::IsDeadEnding),
    Own(Field::Genus),
];

/// The columns of `self_negatives.csv`.
const SELF_NEGATIVES: &[ValueColumn<Field>] = &[
    OfDay(DayField::Id),
    Own(Field::Value),
    Own(Field::Birthday),
    Own(Field::Outcome),
    Own(Field::IsNimber),
];

/// Everything that is known of one day under misère play, with a summary of the days before it.
#[derive(Debug)]
pub struct MisereCensus {
    day: Day,
    store: Store,
    spelling: Spelling,
    summary: Vec<SummaryRow>,
    comparability: Vec<ComparabilityRow>,
    /// These three are of the last day that is compared.
    values: Vec<Handle>,
    names: Vec<Name>,
    relations: Relations,
}

impl MisereCensus {
    /// The census of every value born by `day`, with names in `spelling`.
    pub fn complete(
        day: u32,
        universe: Universe,
        spelling: Spelling,
        progress: Progress<'_>,
    ) -> Result<MisereCensus> {
        progress("canonicalising and comparing forms", 0, 1)?;
        let day = Day::complete(day, universe)?;
        let store = store(universe)?;
        progress("finding covers, joins and meets", 0, 1)?;
        let values = values(&day.compared, &store)?;
        let mut names = Vec::new();
        for &value in &values {
            names.push(Name::spelled(&[store.name(value, spelling)?]));
        }

        let mut summary = Vec::new();
        let mut comparability = Vec::new();
        let relations = Relations::of(&day.compared);
        let earlier_days =
            std::iter::successors(day.compared.base(), |day| day.base()).collect_vec();
        for earlier in earlier_days.into_iter().rev() {
            // A value keeps its id, so those of an earlier day come first.
            let values = &values[..earlier.len()];
            summary.push(summary_row(earlier, &Relations::of(earlier), &store, values));
            comparability.extend(comparability_rows(earlier, &store, values));
        }
        let last_compared = summary_row(&day.compared, &relations, &store, &values);
        let sieved =
            day.sieved.as_ref().map(|_| summary_of_sieved(&last_compared, day.len() as u64));
        summary.push(last_compared);
        summary.extend(sieved);
        comparability.extend(comparability_rows(&day.compared, &store, &values));
        Ok(MisereCensus { day, store, spelling, summary, comparability, values, names, relations })
    }

    /// The last day.
    pub fn day(&self) -> &Day {
        &self.day
    }

    /// One row for each day from 0 on.
    pub fn days(&self) -> Vec<Summary<BigUint>> {
        self.summary.iter().map(Summary::from).collect()
    }

    /// The row of the last day.
    pub fn today(&self) -> Summary<BigUint> {
        (&self.summary[self.summary.len() - 1]).into()
    }

    /// The tables of a census folder.
    pub fn tables(&self, ids: IdColumns) -> Vec<Table<'_>> {
        let summary = Table::new("summary", self.days());
        if let Some(sieved) = &self.day.sieved {
            let rows = SievedTable::new(
                &self.day,
                sieved,
                &self.store,
                &self.values,
                &self.names,
                self.spelling,
            );
            return vec![summary, rows.into_table()];
        }
        let day = &*self.day.compared;
        let names = Names::new(ids, self.names.iter());
        let cell = |column, id| self.cell(column, id);
        let self_negatives = day.ids().filter(|&id| self.relations.is_self_negative(id)).collect();
        let mut tables = vec![
            summary,
            table("values", VALUES, column, day.ids().collect(), &names, cell),
            table("self_negatives", SELF_NEGATIVES, column, self_negatives, &names, cell),
        ];
        tables.extend(by_ids::tables(day, &self.relations, &self.comparability, &names));
        tables
    }

    /// What `column` shows of the value `id`.
    fn cell(&self, column: ValueColumn<Field>, id: Id) -> Cell<'_> {
        match column {
            Own(field) => (field.of(&self.store, self.values[id.index()]))
                .and_then(|answer| cell(answer, &self.store, self.spelling))
                .expect("a listed day is far within every limit"),
            OfDay(field) => field.of(&self.day.compared, &self.relations, id),
        }
    }
}

/// The row of `summary.csv` of a day with these `values`.
fn summary_row(
    day: &ComparedDay,
    relations: &Relations,
    store: &Store,
    values: &[Handle],
) -> SummaryRow {
    let nimbers = values.iter().filter(|&&value| store.as_nimber(value).is_some());
    let dicots = values.iter().filter(|&&value| store.is_in(value, misere::Universe::Dicot));
    SummaryRow {
        play: PlayKind::Misere,
        nimbers: Some(nimbers.count() as u64),
        all_small: Some(dicots.count() as u64),
        ..relations.summary(day)
    }
}

fn comparability_rows(
    day: &ComparedDay,
    store: &Store,
    values: &[Handle],
) -> Vec<ComparabilityRow> {
    relations::comparability(day, values.iter().map(|&value| store.outcome(value)))
}
