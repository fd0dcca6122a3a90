//! Putting the names of values beside their ids.

use std::borrow::Cow;
use std::sync::Arc;

use itertools::Itertools;
use posets::Id;
use tables::{Cell, Column, Name, Table};

/// How a table shows a value that it refers to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum IdColumns {
    /// By its id alone.
    #[default]
    Alone,
    /// By its id, and by its name in the next column.
    WithNames,
}

/// The names that are to stand beside ids, if any are.
#[derive(Clone)]
pub(crate) struct Names<'a> {
    by_id: Option<Arc<[&'a Name]>>,
}

impl<'a> Names<'a> {
    /// `names` come in the order of the ids.
    pub(crate) fn new(ids: IdColumns, names: impl Iterator<Item = &'a Name>) -> Names<'a> {
        Names { by_id: (ids == IdColumns::WithNames).then(|| names.collect()) }
    }

    /// Adds the column `heading` to the right of `id_column`, with the name of each id in that.
    pub(crate) fn beside(
        &self,
        table: Table<'a>,
        id_column: &str,
        heading: &'static str,
    ) -> Table<'a> {
        let Some(names) = self.by_id.clone() else { return table };
        let Some(place) = table.place_of(id_column) else { return table };
        let column = Column::new(heading, "The value whose id is to the left.");
        table.with_column(place, column, move |_, id| match *id {
            Cell::Natural(id) => Cell::Name(Cow::Borrowed(names[id as usize])),
            _ => Cell::Empty,
        })
    }

    /// Adds the column `heading` to the right of `set_column`, with the names of an option set.
    /// `members` gives that set for each row.
    pub(crate) fn beside_set<Set: IntoIterator<Item = Id>>(
        &self,
        table: Table<'a>,
        set_column: &str,
        heading: &'static str,
        members: impl Fn(usize) -> Set + Send + Sync + 'a,
    ) -> Table<'a> {
        let Some(names) = self.by_id.clone() else { return table };
        let Some(place) = table.place_of(set_column) else { return table };
        let column = Column::new(heading, "The values in the option set to the left.");
        table.with_column(place, column, move |row, _| {
            // The brackets keep the list text, so the short names are safe inside them.
            let listed = members(row).into_iter().map(|id| names[id.index()]).format("; ");
            Cell::Text(format!("[{listed}]").into())
        })
    }
}
