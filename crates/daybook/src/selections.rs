//! The values that meet a condition: listed, counted in groups, or drawn.

use itertools::Itertools;
use query::Selection;
use rustc_hash::FxHashMap;
use tables::{Cell, Column, Table};
use value_core::Spelling;
use value_view::canvas::Medium;
use work::{Progress, UNWATCHED};

use crate::domain::Domain;
use crate::error::{Error, Result, refuse};
use crate::pictures::Picture;
use crate::range::Range;

/// The most columns of counts in a two-way table.
const PIVOT_COLUMNS: usize = 2_000;

/// The values that meet a condition.
#[non_exhaustive]
pub struct Selected {
    /// A row for each of them, or for each group.
    pub table: Table<'static>,
    /// How many they are.
    pub matches: usize,
    /// For each cell that is empty because its name is too long to write, a sentence that says so.
    pub unnamed: Vec<String>,
    /// What they were selected from, in words.
    pub among: String,
    /// The Hasse diagram of those in the table, if that was asked for.
    pub hasse: Option<String>,
}

/// The id and the name of each value G born by `day` that meets `condition`, such as `G + G == *`.
pub fn select(condition: &str, day: u32) -> Result<Selected> {
    let selection = Selection { condition: Some(condition), ..Selection::default() };
    Domain::from(Range::of_day(day)).select(&selection, Spelling::Ascii, None, UNWATCHED)
}

impl Domain {
    /// The values that `selection` picks, with names in `spelling`, and perhaps their diagram in a medium.
    pub fn select(
        &self,
        selection: &Selection<'_>,
        spelling: Spelling,
        hasse: Option<Medium>,
        progress: Progress<'_>,
    ) -> Result<Selected> {
        refuse(
            hasse.is_some() && (selection.is_grouped || self.range.is_misere),
            "a Hasse diagram is of single values under normal play",
        )?;
        self.ask(progress, &|store, population, among| {
            let query::Selected { table, matches, places, unnamed, .. } =
                population.select(selection, spelling, progress)?;
            let draw = |(medium, values): (Medium, &[_])| {
                Picture::Hasse.of_handles(
                    store,
                    &places.iter().map(|&place| values[place]).collect_vec(),
                    medium,
                )
            };
            Ok(Selected {
                table,
                matches,
                unnamed,
                among,
                hasse: hasse.zip(population.values()).map(draw).transpose()?,
            })
        })
    }

    /// The counts of a `selection` that is grouped by two items: a row for each value of the first, a column
    /// for each of the second, and totals.
    pub fn pivot(
        &self,
        selection: &Selection<'_>,
        spelling: Spelling,
        progress: Progress<'_>,
    ) -> Result<Selected> {
        const TWO_ITEMS: &str = "a two-way table is grouped by two different items, and is neither sorted nor cut short";
        refuse(
            !selection.is_grouped || !selection.sort.is_empty() || selection.limit.is_some(),
            TWO_ITEMS,
        )?;
        let [_, across] = selection.items[..] else { return Err(Error::Refused(TWO_ITEMS)) };
        self.ask(progress, &|_, population, among| {
            let both = population.select(selection, spelling, progress)?;
            refuse(both.table.columns().len() != 3, TWO_ITEMS)?;
            let totals = population
                .select(
                    &Selection { items: vec![across], ..selection.clone() },
                    spelling,
                    progress,
                )?
                .table;
            refuse(
                totals.len() > PIVOT_COLUMNS,
                "a two-way table has at most 2,000 columns: group by the items the other way round",
            )?;
            Ok(Selected {
                table: two_way(&both.table, &totals),
                matches: both.matches,
                unnamed: both.unnamed,
                among,
                hasse: None,
            })
        })
    }
}

/// `both` has the two items and a count, and `totals` the second item and a count.
fn two_way(both: &Table<'_>, totals: &Table<'_>) -> Table<'static> {
    let rows = |table: &Table<'_>| {
        (0..table.len()).map(|row| table.map_row(row, |cell| cell.into_owned())).collect_vec()
    };
    let (groups, totals) = (rows(both), rows(totals));
    let with_total = |label: Cell<'static>, counts: Vec<Cell<'static>>| {
        let total = counts
            .iter()
            .map(|cell| if let Cell::Natural(count) = cell { *count } else { 0 })
            .sum();
        [vec![label], counts, vec![Cell::Natural(total)]].concat()
    };
    let places: FxHashMap<String, usize> =
        totals.iter().map(|row| row[0].to_string()).zip(0..).collect();
    let mut cells = Vec::new();
    for row in groups.chunk_by(|a, b| a[0] == b[0]) {
        let mut counts = vec![Cell::Natural(0); totals.len()];
        row.iter().for_each(|group| counts[places[&group[1].to_string()]] = group[2].clone());
        cells.push(with_total(row[0][0].clone(), counts));
    }
    cells.push(with_total(
        Cell::Text("total".into()),
        totals.iter().map(|row| row[1].clone()).collect(),
    ));
    let heading = |row: &Vec<Cell<'static>>| {
        if row[0].to_string().is_empty() {
            Column::new("none", "")
        } else {
            Column::headed_by(row[0].clone())
        }
    };
    let columns = [
        vec![both.columns()[0].clone()],
        totals.iter().map(heading).collect(),
        vec![Column::new("total", "")],
    ];
    Table::of_rows("", columns.concat(), cells)
}
