//! A misère day and the days before it, as tables.

use itertools::Itertools;
use misere::{Field, Genus, Handle, Store};
use num_bigint::BigUint;
use posets::{Id, bits};
use tables::{Cell, Name, Table, ToCell};
use value_core::{Outcome, Spelling};
use work::Progress;

use super::day::{Day, store, values};
use super::fields::{cell, column};
use super::impartial::{OptionMask, Sieve};
use crate::day::Day as Compared;
use crate::error::Result;
use crate::statistics::fields::DayField;
use crate::statistics::relations::{self, Relations};
use crate::statistics::summary::{ComparabilityRow, Summary, SummaryRow};
use crate::tables::by_ids;
use crate::tables::values::{
    ValueColumn,
    ValueColumn::{OfDay, Own},
    headings, table,
};
use crate::universe::Universe;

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

/// Those of `values.csv` that are kept on a sieved day.
const SIEVED_VALUES: &[ValueColumn<Field>] = &[
    OfDay(DayField::Id),
    Own(Field::Value),
    Own(Field::Birthday),
    Own(Field::Outcome),
    Own(Field::IsNimber),
    Own(Field::LeftOptionCount),
    Own(Field::Genus),
];

/// Everything that is known of one day under misère play, with a summary of the days before it.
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
        let (day, store) = (Day::complete(day, universe)?, store(universe)?);
        progress("finding covers, joins and meets", 0, 1)?;
        let (values, relations) = (values(&day.compared, &store)?, Relations::of(&day.compared));
        let (mut summary, mut comparability) = (Vec::new(), Vec::new());
        let mut add = |day: &Compared, relations: &Relations| {
            let values = &values[..day.len()];
            let count = |test: &dyn Fn(Handle) -> bool| {
                Some(values.iter().filter(|&&x| test(x)).count() as u64)
            };
            summary.push(SummaryRow {
                nimbers: count(&|value| store.as_nimber(value).is_some()),
                all_small: count(&|value| store.is_in(value, misere::Universe::Dicot)),
                ..relations.summary(day)
            });
            comparability
                .extend(relations::comparability(day, values.iter().map(|&x| store.outcome(x))));
        };
        let earlier = std::iter::successors(day.compared.base(), |day| day.base()).collect_vec();
        earlier.into_iter().rev().for_each(|day| add(day, &Relations::of(day)));
        add(&day.compared, &relations);
        if day.sieved.is_some() {
            summary.push(summary_of_sieved(&summary[summary.len() - 1], day.len() as u64));
        }
        let name = |&value: &Handle| Ok(Name::spelled(&[store.name(value, spelling)?]));
        let names = values.iter().map(name).collect::<Result<_>>()?;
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

    /// The tables of a census folder. With `names`, each id has its value in a column beside it.
    pub fn tables(&self, names: bool) -> Vec<Table<'_>> {
        let (day, summary) = (&*self.day.compared, Table::new("summary", self.days()));
        if let Some((sieve, masks)) = &self.day.sieved {
            return vec![summary, self.sieved_table(sieve, masks)];
        }
        let names = names.then(|| self.names.iter().collect());
        let cell = move |column: ValueColumn<Field>, id: Id| match column {
            Own(field) => (field.of(&self.store, self.values[id.index()]))
                .and_then(|answer| cell(answer, &self.store, self.spelling))
                .expect("a listed day is far within every limit"),
            OfDay(field) => field.of(day, &self.relations, id),
        };
        let self_negatives = day.ids().filter(|&id| self.relations.is_self_negative(id)).collect();
        let mut tables = vec![
            summary,
            table("values", VALUES, column, day.ids().collect(), &names, cell),
            table("self_negatives", SELF_NEGATIVES, column, self_negatives, &names, cell),
        ];
        tables.extend(by_ids::tables(day, &self.relations, &self.comparability, &names));
        tables
    }

    /// Each row is put together from what is known of the options, with no store.
    fn sieved_table<'a>(&'a self, sieve: &'a Sieve, masks: &'a [OptionMask]) -> Table<'a> {
        let (store, [open, _, close]) = (&self.store, self.spelling.braces());
        let heaps = self.values.iter().positions(|&value| store.as_nimber(value).is_some());
        let heaps: OptionMask = heaps.map(|place| 1 << place).sum();
        // The options have few genera, so there is a name for each set of those.
        let genera = self.values.iter().filter_map(|&value| store.genus(value)).collect_vec();
        let kinds = genera.iter().unique().collect_vec();
        let kind_of =
            genera.iter().filter_map(|genus| kinds.iter().position(|&x| x == genus)).collect_vec();
        let genus_names = (0..1_u64 << kinds.len())
            .map(|set| {
                Genus::of_options(bits::ones(set).map(|kind| kinds[kind]).collect_vec().into_iter())
                    .to_string()
            })
            .collect_vec();
        let columns = headings(SIEVED_VALUES, column);
        Table::from_cells("values", columns, masks.len(), move |row, visit| {
            let (id, set) = (Id::new(row), masks[row]);
            let options = || bits::ones(set.into());
            let name = match self.names.get(row) {
                Some(name) => name.short().to_owned(),
                None if set == heaps => format!("{}{}", self.spelling.star(), set.count_ones()),
                None => {
                    let mut name = String::with_capacity(256);
                    for (place, option) in options().enumerate() {
                        name.extend([
                            if place == 0 { open } else { "," },
                            self.names[option].short(),
                        ]);
                    }
                    name + close
                }
            };
            let outcome = if sieve.is_win(set) { Outcome::Next } else { Outcome::Previous };
            let kinds = options().fold(0, |kinds, option| kinds | 1 << kind_of[option]);
            visit(id.to_cell());
            visit(Cell::Text(name.into()));
            visit(self.day.birthday(id).to_cell());
            visit(outcome.to_cell());
            visit(Cell::Bool(set == heaps || row < self.values.len() && heaps >> row & 1 == 1));
            visit(set.count_ones().to_cell());
            visit(genus_names[kinds].to_cell());
        })
    }
}

/// Conjugation fixes impartial games, so no two are comparable, and every set is an antichain.
fn summary_of_sieved(before: &SummaryRow, values: u64) -> SummaryRow {
    let (sets, new) = (1 << before.values, values - before.values);
    SummaryRow {
        day: before.day + 1,
        option_sets: Some(sets),
        forms: sets,
        values,
        new_values: Some(new),
        self_negatives: Some(values),
        new_self_negatives: Some(new),
        nimbers: before.nimbers.map(|heaps| heaps + 1),
        pairs: Some(values * (values - 1) / 2),
        width: Some(values),
        all_small: Some(values),
        ..before.clone()
    }
}
