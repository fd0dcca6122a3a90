//! A law, as it has been read.

use expressions::{Node, Operator, Term};
use value_core::FieldType;

use crate::cost::varying_games;
use crate::error::{QueryError, Result};
use crate::formula::Formula;
use crate::population::Population;
use crate::variables::Variables;

/// What is claimed of every choice of G, H and K that meets some conditions.
#[derive(Debug)]
pub struct Law<'p> {
    pub(crate) claim: Formula<'p>,
    /// Those that are given beside it, then its own premises.
    pub(crate) conditions: Vec<Formula<'p>>,
}

impl Population<'_> {
    /// Reads a law and its `condition`. A choice that fails a premise of `implies` is no case either.
    pub fn law(&self, law: &str, condition: Option<&str>) -> Result<Law<'_>> {
        let members = self.members();
        let scope = members.scope().with_undefined();
        let read = scope.condition(law).map_err(QueryError::reading(law))?;
        let (premises, claim) = read.into_premises_and_conclusion();
        let mut conditions =
            condition.map_or(Ok(Vec::new()), |text| members.read_conditions(text))?;
        conditions.extend(premises.into_iter().map(|premise| members.formula(premise)));
        Ok(Law { claim: members.formula(claim), conditions })
    }
}

impl<'p> Law<'p> {
    /// Its conditions, and then its claim.
    pub(crate) fn formulas(&self) -> impl Iterator<Item = &Formula<'p>> {
        self.conditions.iter().chain([&self.claim])
    }

    /// The variables that occur in it.
    pub fn variables(&self) -> Variables {
        self.formulas().map(|formula| formula.variables).collect()
    }

    /// Whether it adds or multiplies games that vary, which is slow for values with many options.
    pub(crate) fn adds_variables(&self) -> bool {
        self.formulas().any(|formula| formula.root().parts().into_iter().any(adds_variables))
    }
}

fn adds_variables(term: &Term) -> bool {
    match &term.node {
        Node::Apply(Operator::Builtin(_), terms) if term.field_type == FieldType::Value => {
            varying_games(terms).next().is_some()
        }
        Node::Apply(Operator::Sum, terms) => varying_games(terms).count() > 1,
        _ => false,
    }
}
