//! The table of the last impartial day, whose four million values are in no store.
//!
//! Each row is put together from what is known of the value's options.

use itertools::Itertools;
use misere::{Field, Genus, Handle, Store};
use posets::{Id, bits};
use tables::{Cell, Name, Table, ToCell, Visitor};
use value_core::{Outcome, Spelling};

use super::day::{Day, SievedDay};
use super::fields::column;
use super::impartial::OptionMask;
use crate::statistics::fields::DayField;
use crate::statistics::summary::SummaryRow;
use crate::tables::values::ValueColumn::{self, OfDay, Own};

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

/// All that the rows of a sieved day are made from.
pub(super) struct SievedTable<'a> {
    day: &'a Day,
    sieved: &'a SievedDay,
    spelling: Spelling,
    /// The names of the values of the day before, which are the options.
    option_names: &'a [Name],
    /// The options that are nimbers.
    nimbers: OptionMask,
    /// For each option, the place of its genus among the few distinct ones.
    genus_places: Vec<usize>,
    /// For each set of those genera, as a mask, the genus of a game whose options have just them.
    genus_names: Vec<String>,
}

impl<'a> SievedTable<'a> {
    /// `options` are the values of the day before, in `store`.
    pub(super) fn new(
        day: &'a Day,
        sieved: &'a SievedDay,
        store: &Store,
        options: &[Handle],
        option_names: &'a [Name],
        spelling: Spelling,
    ) -> SievedTable<'a> {
        let nimbers = options.iter().positions(|&value| store.as_nimber(value).is_some());
        let nimbers = nimbers.map(|place| 1 << place).sum();

        let genera = options.iter().filter_map(|&value| store.genus(value)).collect_vec();
        let distinct = genera.iter().unique().collect_vec();
        let genus_places =
            genera.iter().filter_map(|genus| distinct.iter().position(|&x| x == genus)).collect();
        let mut genus_names = Vec::new();
        for set in 0..1_u64 << distinct.len() {
            let members = bits::ones(set).map(|place| distinct[place]).collect_vec();
            genus_names.push(Genus::of_options(members.into_iter()).to_string());
        }
        SievedTable { day, sieved, spelling, option_names, nimbers, genus_places, genus_names }
    }

    pub(super) fn into_table(self) -> Table<'a> {
        let columns = SIEVED_VALUES.iter().map(|own| own.heading(column)).collect();
        let rows = self.sieved.options.len();
        Table::from_cells("values", columns, rows, move |row, visit| self.visit(row, visit))
    }

    /// Hands over a cell for each of [`SIEVED_VALUES`].
    fn visit(&self, row: usize, visit: Visitor<'_>) {
        let id = Id::new(row);
        let options = self.sieved.options[row];
        let is_win = self.sieved.sieve.is_win(options);
        let outcome = if is_win { Outcome::Next } else { Outcome::Previous };
        // The one new nimber has all the older nimbers as its options.
        let is_older_nimber = row < self.option_names.len() && self.nimbers >> row & 1 == 1;
        let genera = bits::ones(options.into()).fold(0, |set, x| set | 1 << self.genus_places[x]);
        visit(id.to_cell());
        visit(Cell::Text(self.name(row).into()));
        visit(self.day.birthday(id).to_cell());
        visit(outcome.to_cell());
        visit(Cell::Bool(is_older_nimber || options == self.nimbers));
        visit(options.count_ones().to_cell());
        visit(self.genus_names[genera].to_cell());
    }

    fn name(&self, row: usize) -> String {
        if let Some(older) = self.option_names.get(row) {
            return older.short().to_owned();
        }
        let options = self.sieved.options[row];
        if options == self.nimbers {
            return format!("{}{}", self.spelling.star(), options.count_ones());
        }
        let [open, _, close] = self.spelling.braces();
        let mut name = String::with_capacity(256);
        for (place, option) in bits::ones(options.into()).enumerate() {
            name += if place == 0 { open } else { "," };
            name += self.option_names[option].short();
        }
        name + close
    }
}

/// The summary of the sieved day, which has so many `values`, from that of the day `before`.
///
/// Conjugation fixes impartial games, so no two are comparable, and every set is an antichain.
pub(super) fn summary_of_sieved(before: &SummaryRow, values: u64) -> SummaryRow {
    let sets = 1 << before.values;
    let new = values - before.values;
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
