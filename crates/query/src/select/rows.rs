//! A selection with a row for each choice.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use census::LISTED_VALUES;

use super::layout::Row;
use super::{RowSink, SelectedRows, Selector};
use crate::choices::Pairs;
use crate::error::{QueryError, Result, Unit};

/// A sink receives rows once there are so many, so that a table for a person is aligned as a whole.
const ROWS_IN_A_BATCH: usize = 200_000;

/// What one part of the search has selected.
struct Part {
    matches: u64,
    rows: Vec<Row>,
}

impl Selector<'_> {
    /// The first `limit` rows. Unless they must be sorted, all but the last batch go to the `sink`.
    pub(super) fn table_of_choices(
        &self,
        limit: usize,
        sink: Option<RowSink<'_>>,
    ) -> Result<SelectedRows> {
        let layout = &self.layout;
        let mut sink = sink.filter(|_| !layout.is_sorted());
        let is_every_choice_a_row =
            self.choices.conditions.is_empty() && self.choices.pairs == Pairs::Ordered;
        if sink.is_none() && is_every_choice_a_row {
            QueryError::at_most(self.choices.len().min(limit as u128), Unit::Rows, LISTED_VALUES)?;
        }

        let mut matches = 0;
        let mut rows = Vec::new();
        let mut handed_out = 0;
        let mut unnamed = Vec::new();
        // Once there are enough rows, the other matches are only counted.
        let has_enough = AtomicBool::new(false);
        self.population.in_parts(
            self.choices.len() as u64,
            &self.formulas(),
            self.progress,
            |evaluator, numbers, pace| {
                let mut part = Part { matches: 0, rows: Vec::new() };
                for number in numbers {
                    if let Some(places) = self.selected(evaluator, number)? {
                        part.matches += 1;
                        let is_wanted = layout.is_sorted() || part.rows.len() < limit;
                        if is_wanted && !has_enough.load(Relaxed) {
                            let mut items = Vec::new();
                            layout.evaluate(evaluator, places, self.spelling, &mut items)?;
                            part.rows.push(Row { items, number: places[0] as u64 });
                        }
                    }
                    pace.advance(1)?;
                }
                Ok(part)
            },
            |part| {
                matches += part.matches;
                rows.extend(part.rows);
                if !layout.is_sorted() {
                    rows.truncate(limit - handed_out);
                    has_enough.store(handed_out + rows.len() == limit, Relaxed);
                } else if rows.len() / 2 > limit.max(ROWS_IN_A_BATCH) {
                    layout.sort(&mut rows);
                    rows.truncate(limit);
                }
                match &mut sink {
                    Some(sink) if rows.len() >= ROWS_IN_A_BATCH => {
                        let batch = std::mem::take(&mut rows);
                        let earlier = handed_out;
                        handed_out += batch.len();
                        let table = layout.table(
                            batch,
                            earlier,
                            self.spelling,
                            &mut unnamed,
                            work::UNWATCHED,
                        )?;
                        sink(table).map_err(QueryError::Output)
                    }
                    _ => QueryError::at_most(
                        rows.len().min(limit) as u128,
                        Unit::Rows,
                        LISTED_VALUES,
                    ),
                }
            },
        )?;

        layout.sort(&mut rows);
        rows.truncate(limit);
        let places = rows.iter().map(|row| row.number as usize).collect();
        let table = layout.table(rows, handed_out, self.spelling, &mut unnamed, self.progress)?;
        Ok(SelectedRows { table, matches, variables: layout.variables, places, unnamed })
    }
}
