//! Why a question has no answer.

use counting::CountError;
use expressions::ParseError;

/// What a limit counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Unit {
    /// The values of a population.
    Values,
    /// The rows of a selection.
    Rows,
    /// The groups of a selection.
    Groups,
    /// The choices of values for the variables of a question, each as often as a quantifier repeats it.
    Cases,
}

impl Unit {
    /// Rows and groups are counted as they are found, so there may be more than the count so far.
    fn qualifier(self) -> &'static str {
        if matches!(self, Unit::Rows | Unit::Groups) { "at least " } else { "" }
    }
}

/// A question that is ill put or out of reach.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum QueryError {
    /// An expression cannot be read, or has no result in some case.
    #[error("{}{error}", case.as_ref().map(|case| format!("with {case}: ")).unwrap_or_default())]
    Expression {
        /// The expression.
        text: String,
        /// The cause and its place.
        error: ParseError,
        /// The values of the variables, in words.
        case: Option<String>,
    },
    /// The record of day 4 does not tell which values meet a condition.
    #[error(
        "{error}; it decides conditions on the outcome, stops, mean, temperature and is_self_negative, and comparisons \
         with values born by day 2"
    )]
    Undecided {
        /// The condition.
        text: String,
        /// Its first part that the record does not decide.
        error: ParseError,
    },
    /// A search would take too long.
    #[error("this search has {}{cases} {of}, and the limit for its kind is {limit}", of.qualifier())]
    TooLarge {
        /// Its size.
        cases: u128,
        /// What that counts.
        of: Unit,
        /// The most that are searched.
        limit: u64,
    },
    /// The groups of a selection were to be sorted by something that they do not have.
    #[error("`{0}` is neither `values` nor an item that the values are grouped by")]
    NotAGroupItem(String),
    /// A selection was to be grouped, and to show further items.
    #[error("groups and totals have no further columns: give show, or else by or total")]
    ShownInGroups,
    /// A two-way table was asked of a selection that does not have its shape.
    #[error(
        "a two-way table is grouped by two different items, and is neither sorted nor cut short"
    )]
    NotTwoWay,
    /// A two-way table would be too large.
    #[error(
        "this two-way table has {rows} rows and {columns} columns, and the limits are {most_columns} \
         columns and {most_cells} cells; as a plain list of groups it has no empty cells"
    )]
    PivotTooLarge {
        /// Its rows.
        rows: usize,
        /// Its columns.
        columns: usize,
        /// The most columns.
        most_columns: usize,
        /// The most cells.
        most_cells: usize,
    },
    /// Pairs were chosen for a question that is not about pairs.
    #[error("pairs are for a question about G and H, and only ordered ones go with K")]
    NotOfPairs,
    /// The rows of a selection could not be handed on.
    #[error(transparent)]
    Output(std::io::Error),
    /// The values of an expression were to be listed under misère play.
    #[error("the values of an expression are listed only under normal play")]
    ImageUnderMisere,
    /// The caller stopped the search.
    #[error(transparent)]
    Cancelled(#[from] work::Cancelled),
    /// Something other than values was to be counted, or by another method.
    #[error("a condition counts values or self-negatives, exactly or by estimate")]
    NotCounted,
    /// The values cannot be drawn, or the record cannot be read.
    #[error(transparent)]
    Count(#[from] CountError),
    /// The day cannot be listed.
    #[error(transparent)]
    Census(#[from] census::Error),
    /// A value cannot be named.
    #[error(transparent)]
    Value(#[from] value_core::Error),
}

impl From<misere::Error> for QueryError {
    fn from(error: misere::Error) -> Self {
        Self::Census(error.into())
    }
}

impl QueryError {
    /// Refuses a search that has more than `limit`.
    pub(crate) fn at_most(cases: u128, of: Unit, limit: u64) -> Result<()> {
        if cases > limit.into() { Err(QueryError::TooLarge { cases, of, limit }) } else { Ok(()) }
    }

    /// Turns an error in the expression `text` into one of the question.
    pub(crate) fn reading(text: &str) -> impl FnOnce(ParseError) -> QueryError {
        move |error| QueryError::Expression { text: text.to_owned(), error, case: None }
    }
}

pub(crate) type Result<T> = std::result::Result<T, QueryError>;
