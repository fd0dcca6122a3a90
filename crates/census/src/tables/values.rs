//! The tables that have a row for each value.

use posets::Id;
use tables::{Cell, Column, Table, ToCell};
use value_core::{Field, Store};

use self::ValueColumn::{OfDay, Own};
use super::names::Names;
use crate::day::Day;
use crate::statistics::facts::Statistics;
use crate::statistics::fields::DayField;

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
    let cell = |column, id| cell(day, statistics, store, column, id);
    let values = table("values", VALUES, Column::from, day.ids().collect(), names, cell);
    let ids = day.ids().filter(|&id| statistics.is_self_negative(id)).collect();
    let self_negatives = table("self_negatives", SELF_NEGATIVES, Column::from, ids, names, cell);
    vec![with_masks(with_key(values, statistics), day, statistics), self_negatives]
}

/// What `column` shows of the value `id`.
fn cell<'a>(
    day: &Day,
    statistics: &'a Statistics,
    store: &Store,
    column: ValueColumn<Field>,
    id: Id,
) -> Cell<'a> {
    let facts = &statistics.facts[id.index()];
    match column {
        // These are worked out already.
        Own(Field::Value) => facts.name.to_cell(),
        Own(Field::Name) => Cell::of_name_as_text(&facts.name, statistics.spelling),
        Own(Field::Reduced) => facts.reduced.to_cell(),
        Own(Field::AtomicWeight) => facts.atomic_weight.to_cell(),
        Own(Field::IsSelfNegative) => Cell::Bool(statistics.is_self_negative(id)),
        // An order takes sums of many copies, which are out of reach for so many values, and for those
        // of a corner of a later day.
        Own(Field::Order)
            if statistics.relations.bounds.is_none() || day.max_options().is_some() =>
        {
            Cell::Empty
        }
        Own(field) => Cell::of_field(field, store, facts.value, statistics.spelling)
            .expect("a listed day is far within every limit"),
        OfDay(field) => field.of(day, &statistics.relations, id),
    }
}

/// Adds the column `key` at the end of `values`.
fn with_key<'a>(values: Table<'a>, statistics: &'a Statistics) -> Table<'a> {
    let meaning = "The value as `values.csv` spells it, in every format: merge tables on this.";
    values.with_last_column(Column::new("key", meaning), |row| {
        Cell::Text(statistics.facts[row].name.in_csv().into())
    })
}

/// Adds the column `irreducibles_mask` at the end of `values`.
fn with_masks<'a>(values: Table<'a>, day: &Day, statistics: &Statistics) -> Table<'a> {
    let meaning = "A number with a bit for each join-irreducible that is at most the value. Bitwise OR \
                   gives the join of two values, and AND their meet. It is empty unless the order is a \
                   distributive lattice with at most 48 join-irreducibles.";
    let masks = statistics.relations.irreducibles_masks(day);
    values.with_last_column(Column::new("irreducibles_mask", meaning), move |row| {
        masks.as_ref().map_or(Cell::Empty, |masks| Cell::Natural(masks[row]))
    })
}

impl<F> ValueColumn<F> {
    /// Its heading and its meaning. `of_own` gives those of a field that a value has by itself.
    pub(crate) fn heading(self, of_own: fn(F) -> Column) -> Column {
        match self {
            Own(field) => of_own(field),
            OfDay(field) => field.column(),
        }
    }
}

/// The table of `columns`, with a row for each of `ids`.
pub(crate) fn table<'a, F: Copy + Sync>(
    name: &str,
    columns: &'a [ValueColumn<F>],
    heading_of_own: fn(F) -> Column,
    ids: Vec<Id>,
    names: &Names<'a>,
    cell: impl Fn(ValueColumn<F>, Id) -> Cell<'a> + Send + Sync + 'a,
) -> Table<'a> {
    let mut headings = Vec::new();
    for &column in columns {
        let mut cells = ids.iter().map(|&id| cell(column, id));
        headings.push(column.heading(heading_of_own).holding(&mut cells));
    }
    let table = Table::from_cells(name, headings, ids.len(), move |row, visit| {
        for &column in columns {
            visit(cell(column, ids[row]));
        }
    });
    names.beside(table, DayField::NegativeId.name(), "negative_value")
}
