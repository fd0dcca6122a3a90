//! How large a search may be. One that is larger is refused before it starts.

use expressions::{Node, Operator, Term};
use value_core::{Datum, FieldType};

use crate::error::{QueryError, Result, Unit};
use crate::formula::Formula;
use crate::members::Members;

/// The most cases of a law that uses only the order of a day.
pub(crate) const ORDER_CASES: u64 = 10_000_000_000;
/// The most cases of a question that makes a new value from several variables. Each of those values
/// stays in the store.
const MAKING_CASES: u64 = 10_000_000;
/// The most cases of any other question.
const OTHER_CASES: u64 = 200_000_000;

/// Refuses to evaluate the formulas `used` for so many `choices` of values, if that is too much work.
pub(crate) fn check_size(
    members: &dyn Members,
    choices: u128,
    used: &[&Formula<'_>],
) -> Result<()> {
    let makes_values = used.iter().any(|formula| makes_values_of_several(formula));
    let limit = if makes_values { MAKING_CASES } else { OTHER_CASES };
    QueryError::at_most(choices.saturating_mul(cases_per_choice(members, used)), Unit::Cases, limit)
}

/// The same for a search that keeps a value for every choice.
pub(crate) fn check_size_of_image(
    members: &dyn Members,
    choices: u128,
    formula: &Formula<'_>,
) -> Result<()> {
    let cases = choices.saturating_mul(cases_per_choice(members, &[formula]));
    QueryError::at_most(cases, Unit::Cases, MAKING_CASES)
}

/// How many cases one choice of values stands for. That is 1, unless a quantifier runs through a list.
pub(crate) fn cases_per_choice(members: &dyn Members, used: &[&Formula<'_>]) -> u128 {
    used.iter().map(|formula| repetitions(members, formula.root())).max().unwrap_or(1)
}

/// The most times that any part of `term` is evaluated, when `term` is evaluated once.
fn repetitions(members: &dyn Members, term: &Term) -> u128 {
    let Node::Apply(operator, terms) = &term.node else { return 1 };
    match (operator, &terms[..]) {
        (Operator::Over(..), [list, condition]) => {
            let length = match &list.node {
                Node::Constant(Some(Datum::Values(values))) => values.len(),
                // A list that varies is taken to be as long as the longest list of options.
                _ => members.most_options(),
            };
            (length.max(1) as u128).saturating_mul(repetitions(members, condition))
        }
        _ => terms.iter().map(|term| repetitions(members, term)).max().unwrap_or(1),
    }
}

/// Whether any part of `formula` makes a game from several variables.
pub(crate) fn makes_values_of_several(formula: &Formula<'_>) -> bool {
    formula.root().parts().into_iter().any(makes_values)
}

/// Whether `term` makes a game from several variables that are games and not just numbers.
fn makes_values(term: &Term) -> bool {
    let Node::Apply(operator, terms) = &term.node else { return false };
    let makes_a_game = matches!(
        operator,
        Operator::Sum | Operator::Form(_) | Operator::Switch | Operator::Builtin(_)
    );
    makes_a_game && varying_games(terms).fold(0, |all, own| all | own).count_ones() > 1
}

/// For each of `terms` that varies, and is a game or a list of games and not just a number, a bit for
/// each variable in it.
pub(crate) fn varying_games(terms: &[Term]) -> impl Iterator<Item = u32> {
    terms
        .iter()
        .filter(|term| matches!(term.field_type, FieldType::Value | FieldType::Values))
        .map(Term::variables)
        .filter(|&variables| variables != 0)
}
