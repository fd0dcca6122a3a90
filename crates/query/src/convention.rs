//! What a search needs to know of normal or of misère play. It knows values by their places alone.

use std::cmp::Ordering;

use expressions::{Expression, ParseError, Scope};
use tables::{Cell, Column};
use value_core::{Datum, Spelling};

use crate::error::{QueryError, Result};

/// The variables of a law, in order.
pub const VARIABLES: [&str; 3] = ["G", "H", "K"];

/// The places of G, H and K.
pub(crate) type Places = [usize; 3];

/// One entry of a selection's row.
pub(crate) enum Item {
    /// Any game in it is of the population's own store.
    Datum(Datum),
    /// An answer that has left its store. It is sorted by its rank and then by its text.
    Spelled { rank: i64, cell: Cell<'static> },
}

/// Some values under one convention of play.
pub(crate) trait Convention: Sync {
    fn len(&self) -> usize;

    fn birthday(&self, place: usize) -> u64;

    /// The scope with these variables, in which the fields of the day are functions too.
    fn scope(&self, variables: &'static [&'static str]) -> Scope<'_>;

    /// The column of the field called `name`.
    fn column(&self, name: &str) -> Option<Column>;

    /// Works out what `used` needs of the day's order. That takes many threads, and so comes before
    /// they share out the cases.
    fn prepare(&self, used: &[Expression<'_>]);

    /// One for each part of a search.
    fn evaluator(&self) -> Result<Box<dyn Evaluator + '_>>;

    /// A total order of the items in one column.
    fn ordering(&self, a: &Item, b: &Item) -> Ordering;

    fn cell(&self, item: Item, spelling: Spelling) -> Result<Cell<'static>>;
}

/// The outer error is that of the values, and the inner one the expression's.
pub(crate) type Evaluated<T> = Result<std::result::Result<T, ParseError>>;

pub(crate) trait Evaluator {
    /// `None` where the condition is undefined.
    fn truth(&mut self, condition: &Expression<'_>, places: Places) -> Evaluated<Option<bool>>;

    /// `None` where a field does not apply.
    fn item(
        &mut self,
        item: &Expression<'_>,
        places: Places,
        spelling: Spelling,
    ) -> Evaluated<Option<Item>>;

    fn name(&mut self, place: usize, spelling: Spelling) -> Result<String>;
}

impl dyn Convention + '_ {
    /// The column of an item. A field has its own name for a heading, however it is typed.
    pub(crate) fn heading(&self, item: &str) -> Column {
        self.column(&item.to_ascii_lowercase()).unwrap_or_else(|| Column::new(item.to_owned(), ""))
    }
}

impl dyn Evaluator + '_ {
    /// What `item` is in one case.
    pub(crate) fn show(
        &mut self,
        item: &Expression<'_>,
        places: Places,
        spelling: Spelling,
    ) -> Result<Option<Item>> {
        self.item(item, places, spelling)?.map_err(|error| self.fault(item, places, error))
    }

    pub(crate) fn all_hold(
        &mut self,
        conditions: &[Expression<'_>],
        places: Places,
    ) -> Result<bool> {
        for condition in conditions {
            if self.decide(condition, places)? != Some(true) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub(crate) fn decide(
        &mut self,
        condition: &Expression<'_>,
        places: Places,
    ) -> Result<Option<bool>> {
        self.truth(condition, places)?.map_err(|error| self.fault(condition, places, error))
    }

    pub(crate) fn fault(
        &mut self,
        expression: &Expression<'_>,
        places: Places,
        error: ParseError,
    ) -> QueryError {
        let case = self.case(expression.root().variables(), places, Spelling::Ascii).ok();
        let case = case.filter(|case| !case.is_empty());
        QueryError::Expression { text: expression.text().to_owned(), error, case }
    }

    /// Such as `G = *, H = 1`, for the `variables` that have their bit.
    pub(crate) fn case(
        &mut self,
        variables: u32,
        places: Places,
        spelling: Spelling,
    ) -> Result<String> {
        let named = |at: usize| {
            Ok(format!(
                "{} = {}",
                VARIABLES[at],
                value_core::enclosed(self.name(places[at], spelling)?)
            ))
        };
        Ok(posets::bits::ones(variables.into())
            .map(named)
            .collect::<Result<Vec<_>>>()?
            .join(if spelling == Spelling::Latex { r",\ " } else { ", " }))
    }
}
