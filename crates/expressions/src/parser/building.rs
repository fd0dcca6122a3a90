//! Making terms: checking their types, and working out those that have no variable.

use std::ops::Range;

use smallvec::SmallVec;
use value_core::{Datum, Error, FieldType, Operation, limits};

use super::{Parsed, Parser, Purpose, Terms};
use crate::apply::apply;
use crate::builtin::Builtin;
use crate::evaluator::Evaluator;
use crate::tree::{Node, Operator, Term};

impl<'s> Parser<'s, '_> {
    /// Runs a `calculation` on the steps of the whole expression. An error points at `cause`.
    pub(super) fn compute<T>(
        &mut self,
        cause: &Range<usize>,
        calculation: impl FnOnce(&mut Operation<'s>) -> Result<T, Error>,
    ) -> Parsed<T> {
        calculation(&mut self.operation).map_err(|error| self.fault(cause, error))
    }

    /// Fails unless `term` can stand where the type `wanted` is expected.
    pub(super) fn expect(&self, term: &Term, wanted: FieldType) -> Parsed<()> {
        self.expect_at(&term.span, term.field_type, wanted)
    }

    pub(super) fn expect_all(&self, terms: &[Term], wanted: FieldType) -> Parsed<()> {
        terms.iter().try_for_each(|term| self.expect(term, wanted))
    }

    /// Fails unless the type `found`, at `span`, can stand for the type `wanted`.
    pub(super) fn expect_at(
        &self,
        span: &Range<usize>,
        found: FieldType,
        wanted: FieldType,
    ) -> Parsed<()> {
        let are_games = found.is_game() && wanted.is_game();
        let are_texts = found.is_text() && wanted.is_text();
        if found == wanted || are_games || are_texts {
            return Ok(());
        }
        let cure =
            if wanted == FieldType::Truth { ": compare it with something, by == or <" } else { "" };
        let complaint =
            format!("is {}, where {} is expected{cure}", found.description(), wanted.description());
        Err(self.fault(span, complaint))
    }

    /// The term of an operator that takes games and gives a game.
    pub(super) fn of_games(
        &mut self,
        operator: Operator,
        cause: &Range<usize>,
        terms: Terms,
    ) -> Parsed<Term> {
        for term in &terms {
            let is_list_of_options =
                operator.lists_options() && term.field_type == FieldType::Values;
            if !is_list_of_options {
                self.expect(term, FieldType::Value)?;
            }
        }
        self.build(operator, FieldType::Value, cause, terms)
    }

    /// The term of `operator`, worked out if it can be. The types of `terms` have been checked, and an
    /// error points at `cause`.
    pub(super) fn build(
        &mut self,
        operator: Operator,
        field_type: FieldType,
        cause: &Range<usize>,
        terms: Terms,
    ) -> Parsed<Term> {
        let arithmetic = self.check_arithmetic(operator, &terms)?;
        let mut term = match constants(&terms) {
            Some(arguments) if !self.stays_as_typed(operator) => {
                let result = self.work_out(operator, cause, &arguments)?;
                let mut term = Term::new(Node::Constant(result), field_type, cause);
                term.typed_form = self.typed_form(operator, &terms, &arguments, &term)?;
                term
            }
            _ => self.postpone(operator, field_type, cause, terms)?,
        };
        term.is_quantity |= arithmetic.is_quantity;
        term.lookalike = arithmetic.lookalike;
        Ok(term)
    }

    /// Whether `operator` is left in the tree even if its terms are constant.
    fn stays_as_typed(&self, operator: Operator) -> bool {
        if self.scope.vocabulary.is_misere() {
            return true;
        }
        if self.purpose != Purpose::Play {
            return false;
        }
        match operator {
            Operator::Function(place) => {
                self.scope.vocabulary.signatures()[place].takes_only_text()
            }
            Operator::Sum | Operator::Form(_) | Operator::Switch => true,
            Operator::Builtin(builtin) => builtin == Builtin::Times,
            _ => false,
        }
    }

    fn work_out(
        &mut self,
        operator: Operator,
        cause: &Range<usize>,
        arguments: &[Option<Datum>],
    ) -> Parsed<Option<Datum>> {
        if self.purpose == Purpose::Explain {
            self.note_reduction(operator, cause, arguments)?;
        }
        apply(&self.scope, &mut self.operation, operator, arguments)
            .map_err(|complaint| self.fault(cause, complaint))
    }

    /// The term of `operator`, not worked out.
    pub(super) fn postpone(
        &self,
        operator: Operator,
        field_type: FieldType,
        cause: &Range<usize>,
        terms: Terms,
    ) -> Parsed<Term> {
        let depth = terms.iter().map(|term| term.depth + 1).max().unwrap_or(0);
        if depth > limits::OPERATORS {
            let leaf = if self.scope.vocabulary.is_misere() {
                "a form"
            } else if self.purpose == Purpose::Play {
                "a part"
            } else {
                "a variable"
            };
            let complaint =
                format!("passes the limit of {} operators above {leaf}", limits::OPERATORS);
            return Err(self.fault(cause, complaint));
        }
        let node = Node::Apply(operator, terms.into_vec());
        Ok(Term { depth, ..Term::new(node, field_type, cause) })
    }

    /// A `term` that has been postponed, worked out after all if it has no free variable.
    pub(super) fn work_out_if_closed(&mut self, term: Term) -> Parsed<Term> {
        if term.variables() != 0 {
            return Ok(term);
        }
        let mut evaluator = Evaluator::new(&self.scope, self.source.typed, &mut self.operation);
        let result = evaluator.evaluate(&term, &[])?;
        Ok(Term::new(Node::Constant(result), term.field_type, &term.span))
    }
}

/// The data of `terms`, if all the terms are constant.
fn constants(terms: &[Term]) -> Option<SmallVec<[Option<Datum>; 2]>> {
    let mut data = SmallVec::with_capacity(terms.len());
    for term in terms {
        let Node::Constant(datum) = &term.node else { return None };
        data.push(datum.clone());
    }
    Some(data)
}
