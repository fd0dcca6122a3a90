//! The choices of values that meet a condition: listed, counted in groups, or drawn.

use itertools::Itertools;
use query::{RowSink, Selection};
use tables::Table;
use value_core::Spelling;
use value_view::canvas::Medium;
use work::{Progress, UNWATCHED};

use super::domain::{Domain, in_fresh_store};
use crate::error::{Error, Result};
use crate::pictures::Picture;
use crate::range::Range;

/// The choices of values that meet a condition.
#[derive(Debug)]
#[non_exhaustive]
pub struct Selected {
    /// A row for each of them, or for each group.
    pub table: Table<'static>,
    /// How many they are.
    pub matches: u64,
    /// How many values make one choice: 1, or 2 for pairs, or 3 for triples.
    pub variables: u32,
    /// For each cell that is empty because its name is too long to write, a sentence that says so.
    pub unnamed: Vec<String>,
    /// What they were selected from, in words.
    pub among: String,
    /// The Hasse diagram of the values in the table, if that was asked for.
    pub hasse: Option<String>,
}

/// The values born by `day` that meet `condition`, or the pairs of them if the condition has H in it.
///
/// ```
/// assert_eq!(daybook::select("G + G == *", 3)?.matches, 4);
/// assert_eq!(daybook::select("G < H", 2)?.table.len(), 179);
/// # Ok::<(), daybook::Error>(())
/// ```
pub fn select(condition: &str, day: u32) -> Result<Selected> {
    let selection = Selection { condition: Some(condition), ..Selection::default() };
    Domain::from(Range::of_day(day)).select(&selection, Spelling::Ascii, UNWATCHED)
}

impl Domain {
    /// What `selection` picks, in a table of up to two million rows with names in `spelling`.
    pub fn select(
        &self,
        selection: &Selection<'_>,
        spelling: Spelling,
        progress: Progress<'_>,
    ) -> Result<Selected> {
        self.selected(selection, spelling, None, None, progress)
    }

    /// The same for a table of any length. Unless the rows must be sorted, `sink` receives them in batches
    /// as they are found, and the result has only the last batch.
    pub fn select_in_batches(
        &self,
        selection: &Selection<'_>,
        spelling: Spelling,
        sink: RowSink<'_>,
        progress: Progress<'_>,
    ) -> Result<Selected> {
        self.selected(selection, spelling, Some(sink), None, progress)
    }

    /// The same as [`Domain::select`], with the Hasse diagram of the selected values.
    pub fn select_and_draw(
        &self,
        selection: &Selection<'_>,
        spelling: Spelling,
        medium: Medium,
        progress: Progress<'_>,
    ) -> Result<Selected> {
        if selection.is_grouped() || self.range.is_misere() {
            return Err(Error::Refused(NOT_DRAWN));
        }
        self.selected(selection, spelling, None, Some(medium), progress)
    }

    fn selected(
        &self,
        selection: &Selection<'_>,
        spelling: Spelling,
        sink: Option<RowSink<'_>>,
        medium: Option<Medium>,
        progress: Progress<'_>,
    ) -> Result<Selected> {
        in_fresh_store(|store| {
            let loaded = self.load(store, progress)?;
            let rows = loaded.population.select(selection, spelling, sink, progress)?;
            let mut hasse = None;
            if let Some((medium, values)) = medium.zip(loaded.population.values()) {
                if rows.variables.iter().ne([0]) {
                    return Err(Error::Refused(NOT_DRAWN));
                }
                let drawn = rows.places.iter().map(|&place| values[place]).unique().collect_vec();
                hasse = Some(Picture::Hasse.of_handles(store, &drawn, medium)?);
            }
            Ok(Selected {
                table: rows.table,
                matches: rows.matches,
                variables: rows.variables.count(),
                unnamed: rows.unnamed,
                among: loaded.among,
                hasse,
            })
        })
    }
}

const NOT_DRAWN: &str = "a Hasse diagram is of single values G under normal play";
