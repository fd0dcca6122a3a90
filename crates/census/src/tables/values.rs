//! The tables that have a row for each value.

use posets::Id;
use tables::{Cell, Column, Table, ToCell};
use value_core::{Field, Store};

use self::ValueColumn::{OfDay, Own};
use super::by_ids::{Names, with_names};
use crate::day::Day;
use crate::statistics::fields::DayField;
use crate::statistics::listed::Statistics;

/// A field that a value has by itself, under either convention of play, or one that it has in its day.
#[derive(Clone, Copy)]
pub(crate) enum ValueColumn<F> {
    Own(F),
    OfDay(DayField),
}

/// The columns of `values.csv`.
const VALUES: &[ValueColumn<Field>] = &[
    OfDay(DayField::Id),
    Own(Field::Value),
    Own(Field::Birthday),
    Own(Field::Outcome),
    Own(Field::Number),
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
    OfDay(DayField::RawForms),
    OfDay(DayField::TimesJoin),
    OfDay(DayField::TimesMeet),
    OfDay(DayField::IsJoinIrreducible),
    OfDay(DayField::InWidestAntichain),
    Own(Field::LeftStop),
    Own(Field::RightStop),
    Own(Field::Mean),
    Own(Field::Temperature),
    Own(Field::Name),
    Own(Field::ThermalClass),
    Own(Field::Reduced),
    Own(Field::AtomicWeight),
    Own(Field::IsInfinitesimal),
    Own(Field::Order),
    OfDay(DayField::LeftOptionIds),
    OfDay(DayField::RightOptionIds),
];

/// The columns of `self_negatives.csv`.
const SELF_NEGATIVES: &[ValueColumn<Field>] = &[
    OfDay(DayField::Id),
    Own(Field::Value),
    Own(Field::Birthday),
    Own(Field::Outcome),
    Own(Field::IsNimber),
];

/// `values` and `self_negatives`.
pub(crate) fn tables<'a>(
    day: &'a Day,
    statistics: &'a Statistics,
    store: &'a Store,
    names: &Names<'a>,
) -> Vec<Table<'a>> {
    let cell = move |column: ValueColumn<Field>, id: Id| {
        let facts = &statistics.facts[id.index()];
        match column {
            // The names are spelled already.
            Own(Field::Value) => facts.name.to_cell(),
            // It takes sums of many copies, which are out of reach for so many values.
            Own(Field::Order) if statistics.relations.bounds.is_none() => Cell::Empty,
            Own(field) => Cell::of_field(field, store, facts.value, statistics.spelling)
                .expect("a listed day is far within every limit"),
            OfDay(field) => field.of(day, &statistics.relations, id),
        }
    };
    let self_negatives = day.ids().filter(|&id| statistics.is_self_negative(id)).collect();
    let values = table("values", VALUES, Column::from, day.ids().collect(), names, cell);
    let key = Column::new(
        "key",
        "The value as `values.csv` spells it, in every format: merge tables on this.",
    );
    let (last, key_of) =
        (values.columns().len() - 1, |row: usize| statistics.facts[row].name.in_csv());
    vec![
        values.with_column(last, key, move |row, _| Cell::Text(key_of(row).into())),
        table("self_negatives", SELF_NEGATIVES, Column::from, self_negatives, names, cell),
    ]
}

/// The headings of `columns`, given those of the fields that a value has by itself.
pub(crate) fn headings<F: Copy>(columns: &[ValueColumn<F>], own: fn(F) -> Column) -> Vec<Column> {
    let heading = |column: &ValueColumn<F>| match *column {
        Own(field) => own(field),
        OfDay(field) => field.column(),
    };
    columns.iter().map(heading).collect()
}

/// The table of `columns`, with a row for each of `ids`.
pub(crate) fn table<'a, F: Copy + Sync>(
    name: &str,
    columns: &'a [ValueColumn<F>],
    own: fn(F) -> Column,
    ids: Vec<Id>,
    names: &Names<'a>,
    cell: impl Fn(ValueColumn<F>, Id) -> Cell<'a> + Send + Sync + 'a,
) -> Table<'a> {
    let filled = |(heading, &column): (Column, _)| {
        heading.holding(&mut ids.iter().map(|&id| cell(column, id)))
    };
    let headings = headings(columns, own).into_iter().zip(columns).map(filled).collect();
    let table = Table::from_cells(name, headings, ids.len(), move |row, visit| {
        columns.iter().for_each(|&column| visit(cell(column, ids[row])));
    });
    let negative = columns.iter().position(|column| matches!(column, OfDay(DayField::NegativeId)));
    with_names(table, negative.map(|place| (place, "negative_value")).as_slice(), names)
}
