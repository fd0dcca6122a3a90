//! The columns of a selection, where their cells come from, and how its rows are sorted.

use std::cmp::Ordering;
use std::collections::hash_map::Entry;

use census::DayField;
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use tables::{Cell, Column, Table};
use value_core::{Datum, Dyadic, Field, Handle, Spelling};
use work::{Progress, TryMapInOrder};

use super::Selection;
use crate::error::{QueryError, Result};
use crate::forms::FormField;
use crate::formula::Formula;
use crate::members::{Evaluator, Item, Members};
use crate::own_columns::{self, OwnColumn};
use crate::population::Population;
use crate::variables::{Places, VARIABLES, Variables};

/// Progress is reported once in so many rows that are named.
const ROWS_PER_REPORT: usize = 64;

/// Each thread names about so many runs of rows.
const RUNS_PER_THREAD: usize = 4;

/// The cells of the values that a run of rows has named so far.
type KnownCells = FxHashMap<Handle, Cell<'static>>;

/// One choice of values, or one group of them.
pub(super) struct Row {
    /// One for each of the layout's sources. An item is absent where its field does not apply.
    pub items: Vec<Option<Item>>,
    /// The place of G, or the size of the group.
    pub number: u64,
}

/// Where the items of a column come from.
enum Source<'a> {
    Formula(Formula<'a>),
    Own(&'a OwnColumn),
    /// The sum of a formula over a group.
    Total(Formula<'a>),
}

/// A part of a [`Row`].
#[derive(Clone, Copy, PartialEq, Eq)]
enum Slot {
    /// The id of the value, or the size of the group.
    Number,
    Item(usize),
}

struct Key {
    slot: Slot,
    descends: bool,
}

pub(super) struct Layout<'a> {
    members: &'a dyn Members,
    own_columns: &'a [OwnColumn],
    /// The variables that a row is a choice for.
    pub variables: Variables,
    /// The id of the value at the place 0.
    first_id: u64,
    is_grouped: bool,
    /// The items that are shown, and then those that are only sorted by.
    sources: Vec<Source<'a>>,
    columns: Vec<(Column, Slot)>,
    keys: Vec<Key>,
}

impl<'a> Layout<'a> {
    pub fn of(
        population: &'a Population<'_>,
        selection: &Selection<'_>,
        conditions: &[Formula<'_>],
    ) -> Result<Layout<'a>> {
        let is_grouped = selection.is_grouped();
        let mut layout = Layout {
            members: population.members(),
            own_columns: population.own_columns,
            variables: conditions.iter().map(|condition| condition.variables).collect(),
            first_id: if is_grouped { 0 } else { population.first_id() },
            is_grouped,
            sources: Vec::new(),
            columns: Vec::new(),
            keys: Vec::new(),
        };
        layout.find_variables(selection)?;

        if is_grouped {
            layout.add_group_columns(selection)?;
        } else {
            layout.add_choice_columns(population.is_of_forms())?;
            for item in &selection.show {
                layout.add_column(item)?;
            }
        }
        for key in &selection.sort {
            let slot = match layout.slot_of(key.item) {
                Some(slot) => slot,
                None if is_grouped => return Err(QueryError::NotAGroupItem(key.item.to_owned())),
                None => layout.add_source(key.item)?,
            };
            layout.keys.push(Key { slot, descends: key.descends });
        }
        Ok(layout)
    }

    /// Adds the variables of the items to those of the condition.
    fn find_variables(&mut self, selection: &Selection<'_>) -> Result<()> {
        let mut items = [&selection.show[..], &selection.by].concat();
        items.extend(selection.total);
        if !self.is_grouped {
            items.extend(selection.sort.iter().map(|key| key.item));
        }
        for item in items {
            self.variables = self.variables
                | match self.source(item)? {
                    Source::Formula(formula) | Source::Total(formula) => formula.variables,
                    Source::Own(_) => Variables::G,
                };
        }
        if selection.pairs.is_some() {
            self.variables = self.variables | Variables::G_AND_H;
        }
        if self.variables.count() == 0 || selection.only.is_some() {
            self.variables = self.variables | Variables::G;
        }
        Ok(())
    }

    /// The columns that say which choice a row is.
    fn add_choice_columns(&mut self, is_of_forms: bool) -> Result<()> {
        if self.variables == Variables::G {
            self.columns.push((DayField::Id.column(), Slot::Number));
            if is_of_forms {
                self.add_column(FormField::Form.name())?;
            }
            return self.add_column(Field::Value.name());
        }
        for variable in self.variables.iter() {
            let name = VARIABLES[variable];
            let text = if is_of_forms { format!("form({name})") } else { name.to_owned() };
            self.sources.push(Source::Formula(self.members.read(&text)?));
            self.columns.push((Column::new(name, ""), Slot::Item(self.sources.len() - 1)));
        }
        Ok(())
    }

    fn add_group_columns(&mut self, selection: &Selection<'_>) -> Result<()> {
        for item in &selection.by {
            self.add_column(item)?;
        }
        if !selection.by.is_empty() {
            self.columns.push((Column::new("values", ""), Slot::Number));
        }
        if let Some(text) = selection.total {
            let formula = self.members.read(text)?;
            let root = formula.root();
            if !root.field_type.is_game() {
                let found = root.field_type.description();
                let fault = formula
                    .expression
                    .fault(root, format!("is {found}, and a total is of numbers"));
                return Err(QueryError::reading(text)(fault));
            }
            self.sources.push(Source::Total(formula));
            self.columns.push((Column::new("total", ""), Slot::Item(self.sources.len() - 1)));
        }
        Ok(())
    }

    /// The column of one's own that `item` names. In double quotes it names nothing else.
    ///
    /// Without them a field wins over a column that has its name, since the field has a type. The
    /// exception is `name`: in a user's file that is a label, while the field only repeats the value.
    fn own_column(&self, item: &str) -> Option<&'a OwnColumn> {
        let quoted = item.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        let lowercase = item.to_ascii_lowercase();
        let is_field = self.members.column(&lowercase).is_some() && lowercase != Field::Name.name();
        if is_field || VARIABLES.contains(&item) {
            return None;
        }
        let heading = quoted.unwrap_or(item);
        self.own_columns.iter().find(|column| column.name.eq_ignore_ascii_case(heading))
    }

    fn heading(&self, item: &str) -> Column {
        match self.own_column(item) {
            // A heading that was typed in quotes keeps them, and so differs from that of a field.
            Some(column) if !item.starts_with('"') => Column::new(column.name.clone(), ""),
            _ => self.members.heading(item),
        }
    }

    fn source(&self, item: &str) -> Result<Source<'a>> {
        match self.own_column(item) {
            Some(column) => Ok(Source::Own(column)),
            None => self.members.read(item).map(Source::Formula),
        }
    }

    fn add_source(&mut self, item: &str) -> Result<Slot> {
        self.sources.push(self.source(item)?);
        Ok(Slot::Item(self.sources.len() - 1))
    }

    /// The slot of `item`, if a column shows it already.
    fn slot_of(&self, item: &str) -> Option<Slot> {
        let heading = self.heading(item);
        let shown = self.columns.iter().find(|(column, _)| column.name() == heading.name());
        shown.map(|&(_, slot)| slot)
    }

    /// Adds the column of `item`, unless it is there.
    fn add_column(&mut self, item: &str) -> Result<()> {
        if self.slot_of(item).is_none() {
            let slot = self.add_source(item)?;
            self.columns.push((self.heading(item), slot));
        }
        Ok(())
    }

    pub fn columns(&self) -> Vec<Column> {
        self.columns.iter().map(|(column, _)| column.clone()).collect()
    }

    pub fn formulas(&self) -> impl Iterator<Item = &Formula<'a>> {
        self.sources.iter().filter_map(|source| match source {
            Source::Formula(formula) | Source::Total(formula) => Some(formula),
            Source::Own(_) => None,
        })
    }

    /// The formula that is added up, if there is one. Its sum is the last item of a group.
    pub fn total(&self) -> Option<&Formula<'a>> {
        match self.sources.last() {
            Some(Source::Total(formula)) => Some(formula),
            _ => None,
        }
    }

    pub fn is_sorted(&self) -> bool {
        !self.keys.is_empty()
    }

    /// Replaces `items` by those of one choice, without a total.
    #[inline]
    pub fn evaluate(
        &self,
        evaluator: &mut dyn Evaluator,
        places: Places,
        spelling: Spelling,
        items: &mut Vec<Option<Item>>,
    ) -> Result<()> {
        items.clear();
        for source in &self.sources {
            match source {
                Source::Formula(formula) => items.push(evaluator.show(formula, places, spelling)?),
                Source::Own(column) => items.push(column.item(places[0])),
                Source::Total(_) => {}
            }
        }
        Ok(())
    }

    /// The order of two items of the source at `place`. An empty cell comes last.
    pub fn compare_items(&self, place: usize, a: &Option<Item>, b: &Option<Item>) -> Ordering {
        match (a, b, &self.sources[place]) {
            (Some(a), Some(b), Source::Own(_)) => own_columns::ordering(a, b),
            (Some(a), Some(b), Source::Total(_)) => total_as_number(a).cmp(&total_as_number(b)),
            (Some(a), Some(b), Source::Formula(_)) => self.members.ordering(a, b),
            _ => a.is_none().cmp(&b.is_none()),
        }
    }

    /// Empty cells come last, whichever way a key goes.
    fn compare_by(&self, key: &Key, a: &Row, b: &Row) -> Ordering {
        let ordering = match key.slot {
            Slot::Number => a.number.cmp(&b.number),
            Slot::Item(place) => {
                let ordering = self.compare_items(place, &a.items[place], &b.items[place]);
                if a.items[place].is_none() || b.items[place].is_none() {
                    return ordering;
                }
                ordering
            }
        };
        if key.descends { ordering.reverse() } else { ordering }
    }

    /// Sorts by the keys. Rows that tie keep their order.
    pub fn sort(&self, rows: &mut [Row]) {
        if self.is_sorted() {
            rows.par_sort_by(|a, b| {
                let mut by_keys = self.keys.iter().map(|key| self.compare_by(key, a, b));
                by_keys.find(|ordering| ordering.is_ne()).unwrap_or(Ordering::Equal)
            });
        }
    }

    /// The cell of an item.
    pub fn cell(&self, item: Option<Item>, spelling: Spelling) -> Result<Cell<'static>> {
        match item {
            Some(item) => self.members.cell(item, spelling),
            None => Ok(Cell::Empty),
        }
    }

    /// The table of `rows`, which follow so many `earlier` ones. A name that is too long to write leaves
    /// its cell empty, and adds a sentence to `unnamed`.
    pub fn table(
        &self,
        mut rows: Vec<Row>,
        earlier: usize,
        spelling: Spelling,
        unnamed: &mut Vec<String>,
        progress: Progress<'_>,
    ) -> Result<Table<'static>> {
        let total = rows.len();
        let run_length = total.div_ceil(RUNS_PER_THREAD * rayon::current_num_threads()).max(1);
        let runs =
            rows.par_chunks_mut(run_length).enumerate().try_map_in_order(|(number, run)| {
                let mut known = KnownCells::default();
                let mut named = Vec::with_capacity(run.len());
                for (place, row) in (number * run_length..).zip(run) {
                    if place.is_multiple_of(ROWS_PER_REPORT) {
                        progress("naming", place as u64, total as u64)?;
                    }
                    named.push(self.cells(row, earlier + place, spelling, &mut known)?);
                }
                Ok::<_, QueryError>(named)
            })?;
        let mut cells = Vec::with_capacity(total);
        for row in runs.into_iter().flatten() {
            cells.push(row.cells);
            unnamed.extend(row.unnamed);
        }
        Ok(Table::of_rows("", self.columns(), cells))
    }

    /// The cell of `item`. Rows of pairs repeat each value many times, so its name is spelled only once.
    fn shared_cell(
        &self,
        item: Option<Item>,
        spelling: Spelling,
        known: &mut KnownCells,
    ) -> Result<Cell<'static>> {
        let Some(Item::Datum(Datum::Value(value))) =
            item.as_ref().filter(|_| self.variables.count() > 1)
        else {
            return self.cell(item, spelling);
        };
        Ok(match known.entry(*value) {
            Entry::Occupied(cell) => cell.get().clone(),
            Entry::Vacant(place) => place.insert(self.cell(item, spelling)?).clone(),
        })
    }

    fn cells(
        &self,
        row: &mut Row,
        place: usize,
        spelling: Spelling,
        known: &mut KnownCells,
    ) -> Result<NamedRow> {
        let number = row.number + self.first_id;
        let mut named =
            NamedRow { cells: Vec::with_capacity(self.columns.len()), unnamed: Vec::new() };
        for (column, slot) in &self.columns {
            let cell = match *slot {
                Slot::Number => Ok(Cell::Natural(number)),
                Slot::Item(item) => self.shared_cell(row.items[item].take(), spelling, known),
            };
            named.cells.push(match cell {
                Err(QueryError::Value(error @ value_core::Error::NameTooLong)) => {
                    let row = if self.is_grouped || self.variables != Variables::G {
                        format!("row {}", place + 1)
                    } else {
                        format!("the row with the id {number}")
                    };
                    named
                        .unnamed
                        .push(format!("`{}` is left empty in {row}: {error}", column.name()));
                    Cell::Empty
                }
                cell => cell?,
            });
        }
        Ok(named)
    }
}

/// What a total is sorted by: where it lies beside all that is finite, and then its size.
fn total_as_number(total: &Item) -> (Ordering, Option<Dyadic>) {
    match total {
        Item::Spelled { cell: Cell::Integer(integer), .. } => {
            (Ordering::Equal, Dyadic::new((*integer).into(), 0).ok())
        }
        Item::Spelled { cell: Cell::Dyadic(number), .. } => (Ordering::Equal, Some(*number)),
        Item::Spelled { cell: Cell::NegativeInfinite, .. } => (Ordering::Less, None),
        _ => (Ordering::Greater, None),
    }
}

struct NamedRow {
    cells: Vec<Cell<'static>>,
    unnamed: Vec<String>,
}
