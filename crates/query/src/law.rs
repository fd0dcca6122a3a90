//! A law, as it has been read.

use expressions::{Expression, Node, Operator, Term};
use itertools::Itertools;
use value_core::FieldType;

use crate::convention::VARIABLES;
use crate::error::{QueryError, Result};
use crate::population::Population;

/// What is claimed of every choice of G, H and K that meets some conditions.
pub struct Law<'p> {
    pub(crate) claim: Expression<'p>,
    /// Those that are given beside it, then its own premises.
    pub(crate) conditions: Vec<Expression<'p>>,
}

impl Population<'_> {
    /// Reads a law and its `condition`. A choice that fails a premise of `implies` is no case either.
    pub fn law(&self, law: &str, condition: Option<&str>) -> Result<Law<'_>> {
        let scope = self.convention().scope(&VARIABLES).with_undefined();
        let (premises, claim) =
            scope.condition(law).map_err(QueryError::reading(law))?.into_premises_and_conclusion();
        let given = condition.map(|text| self.condition(text, VARIABLES.len())).transpose()?;
        let conditions = given.iter().flat_map(Expression::conjuncts).chain(premises).collect();
        Ok(Law { claim, conditions })
    }
}

impl<'p> Law<'p> {
    pub(crate) fn expressions(&self) -> Vec<Expression<'p>> {
        self.conditions.iter().chain([&self.claim]).cloned().collect_vec()
    }

    /// A bit for each variable that occurs.
    pub fn variables(&self) -> u32 {
        self.expressions().iter().fold(0, |all, part| all | part.root().variables())
    }

    /// Whether it adds or multiplies games that both vary, which is slow for values with many options.
    pub fn adds_variables(&self) -> bool {
        let adds = |term: &Term| match &term.node {
            Node::Apply(Operator::Builtin(_), terms) if term.field_type == FieldType::Value => {
                varying_games(terms).next().is_some()
            }
            Node::Apply(Operator::Sum, terms) => varying_games(terms).count() > 1,
            _ => false,
        };
        self.expressions().iter().any(|part| part.root().parts().into_iter().any(adds))
    }
}

/// The variables of each of `terms` that has some, and is a game and not just a number.
pub(crate) fn varying_games(terms: &[Term]) -> impl Iterator<Item = u32> {
    terms
        .iter()
        .filter(|term| term.field_type == FieldType::Value)
        .map(Term::variables)
        .filter(|&variables| variables != 0)
}
