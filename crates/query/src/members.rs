//! What a search needs to know of normal or of misère play. It knows values by their places alone.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};

use expressions::{Expression, ParseError, Scope};
use tables::{Cell, Column};
use value_core::{Datum, Dyadic, Spelling};

use crate::error::{QueryError, Result};
use crate::formula::Formula;
use crate::variables::{Places, VARIABLES, Variables};

/// One entry of a selection's row.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Item {
    /// Any game in it is of the population's own store.
    Datum(Datum),
    /// An answer that is written out already. It is sorted by its rank and then by its text.
    Spelled { rank: i64, cell: Cell<'static> },
}

/// No item holds a NaN, so each equals itself.
impl Eq for Item {}

impl Hash for Item {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            Item::Datum(datum) => datum.hash(state),
            Item::Spelled { rank, cell } => (rank, text_of(cell)).hash(state),
        }
    }
}

impl Item {
    /// What an item that is written out is sorted by. Shorter names are simpler, and come first.
    pub(crate) fn spelled_key(&self) -> (i64, usize, &str) {
        match self {
            Item::Spelled { rank, cell } => (*rank, text_of(cell).len(), text_of(cell)),
            Item::Datum(_) => (0, 0, ""),
        }
    }
}

fn text_of<'c>(cell: &'c Cell<'_>) -> &'c str {
    match cell {
        Cell::Name(name) => name.short(),
        Cell::Text(text) => text,
        _ => "",
    }
}

/// The members of a population, under one kind of play.
pub(crate) trait Members: Sync {
    fn len(&self) -> usize;

    fn birthday(&self, place: usize) -> u64;

    /// The most options that a player has in any member.
    fn most_options(&self) -> usize;

    /// The scope with the variables G, H and K, in which the fields of the day are functions too.
    fn scope(&self) -> Scope<'_>;

    /// Makes an expression of that scope ready for a search.
    fn formula<'s>(&self, expression: Expression<'s>) -> Formula<'s>;

    /// The column of the field called `name`.
    fn column(&self, name: &str) -> Option<Column>;

    /// Works out what `used` needs of the day's order. That takes many threads, and so comes before
    /// they share out the cases.
    fn prepare(&self, used: &[&Formula<'_>]);

    /// Each part of a search has an evaluator of its own.
    fn evaluator(&self) -> Result<Box<dyn Evaluator + '_>>;

    /// A total order of the items in one column.
    fn ordering(&self, a: &Item, b: &Item) -> Ordering;

    /// The finite number that `item` is, if it is one.
    fn number(&self, item: &Item) -> Option<Dyadic>;

    fn cell(&self, item: Item, spelling: Spelling) -> Result<Cell<'static>>;
}

/// The outer error is that of the values, and the inner one the expression's.
pub(crate) type Evaluated<T> = Result<std::result::Result<T, ParseError>>;

/// Evaluates formulas for choices of members.
pub(crate) trait Evaluator {
    /// `None` where the condition is undefined.
    fn truth(&mut self, condition: &Formula<'_>, places: Places) -> Evaluated<Option<bool>>;

    /// `None` where a field does not apply.
    fn item(
        &mut self,
        item: &Formula<'_>,
        places: Places,
        spelling: Spelling,
    ) -> Evaluated<Option<Item>>;

    /// The name of a member: of its value, or of its form if the population is of forms.
    fn name(&mut self, place: usize, spelling: Spelling) -> Result<String>;
}

impl dyn Members + '_ {
    /// The column of an item. A field has its own name for a heading, however it is typed.
    pub(crate) fn heading(&self, item: &str) -> Column {
        self.column(&item.to_ascii_lowercase()).unwrap_or_else(|| Column::new(item.to_owned(), ""))
    }

    /// Reads an expression of any type.
    pub(crate) fn read(&self, text: &str) -> Result<Formula<'_>> {
        Ok(self.formula(self.scope().read(text).map_err(QueryError::reading(text))?))
    }

    /// Reads a condition, and takes it apart at each `and`.
    pub(crate) fn read_conditions(&self, text: &str) -> Result<Vec<Formula<'_>>> {
        let condition = self.scope().condition(text).map_err(QueryError::reading(text))?;
        Ok(condition.conjuncts().into_iter().map(|part| self.formula(part)).collect())
    }
}

impl dyn Evaluator + '_ {
    /// What `item` is in one case.
    pub(crate) fn show(
        &mut self,
        item: &Formula<'_>,
        places: Places,
        spelling: Spelling,
    ) -> Result<Option<Item>> {
        self.item(item, places, spelling)?.map_err(|error| self.fault(item, places, error))
    }

    /// Whether `condition` holds in one case; `None` where it is undefined.
    pub(crate) fn decide(
        &mut self,
        condition: &Formula<'_>,
        places: Places,
    ) -> Result<Option<bool>> {
        self.truth(condition, places)?.map_err(|error| self.fault(condition, places, error))
    }

    pub(crate) fn all_hold(&mut self, conditions: &[Formula<'_>], places: Places) -> Result<bool> {
        for condition in conditions {
            if self.decide(condition, places)? != Some(true) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// An error of `formula`, together with the case that it arose in.
    pub(crate) fn fault(
        &mut self,
        formula: &Formula<'_>,
        places: Places,
        error: ParseError,
    ) -> QueryError {
        let case = self.case(formula.variables, places, Spelling::Ascii).ok();
        let case = case.filter(|case| !case.is_empty());
        QueryError::Expression { text: formula.expression.text().to_owned(), error, case }
    }

    /// One case in words, such as `G = *, H = 1`.
    pub(crate) fn case(
        &mut self,
        variables: Variables,
        places: Places,
        spelling: Spelling,
    ) -> Result<String> {
        let mut equations = Vec::new();
        for variable in variables.iter() {
            let name = value_core::enclosed(self.name(places[variable], spelling)?);
            equations.push(format!("{} = {name}", VARIABLES[variable]));
        }
        Ok(equations.join(if spelling == Spelling::Latex { r",\ " } else { ", " }))
    }
}
