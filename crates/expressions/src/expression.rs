//! An expression once it is read.

use std::sync::Arc;

use value_core::{Datum, Operation};

use crate::apply::is_true;
use crate::error::ParseError;
use crate::evaluator::Evaluator;
use crate::scope::Scope;
use crate::source::Source;
use crate::tree::{Node, Operator, PLACES, Term};

/// An expression that has been read. Its variables are given in the order of its [`Scope`].
#[derive(Clone, Debug)]
pub struct Expression<'s> {
    scope: Scope<'s>,
    text: Arc<str>,
    root: Term,
}

impl<'s> Expression<'s> {
    pub(crate) fn new(scope: Scope<'s>, text: &str, root: Term) -> Expression<'s> {
        Expression { scope, text: text.into(), root }
    }

    /// The expression as it was typed.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether the expression was read in a scope [`with_undefined`](Scope::with_undefined).
    pub fn may_be_undefined(&self) -> bool {
        self.scope.is_three_valued
    }

    /// The tree of the expression.
    pub fn root(&self) -> &Term {
        &self.root
    }

    /// The result for these `variables`; `None` where a field in the expression does not apply.
    pub fn evaluate(&self, variables: &[Option<Datum>]) -> Result<Option<Datum>, ParseError> {
        let mut operation = Operation::new(self.scope.store);
        Evaluator::new(&self.scope, &self.text, &mut operation).evaluate(&self.root, variables)
    }

    /// Whether the expression is true for these `variables`.
    pub fn holds(&self, variables: &[Option<Datum>]) -> Result<bool, ParseError> {
        Ok(is_true(&self.evaluate(variables)?))
    }

    /// The conditions that `and` joins at the top of the expression, or else the expression itself.
    pub fn conjuncts(&self) -> Vec<Expression<'s>> {
        match &self.root.node {
            Node::Apply(Operator::And, terms) => {
                terms.iter().flat_map(|term| self.part(term).conjuncts()).collect()
            }
            _ => vec![self.clone()],
        }
    }

    /// The A and the B of `A implies B`, with further premises taken out of B. Any other condition has
    /// no premise.
    pub fn into_premises_and_conclusion(mut self) -> (Vec<Expression<'s>>, Expression<'s>) {
        let mut premises = Vec::new();
        while self.root.is_implication
            && let Node::Apply(Operator::Or, alternatives) = &self.root.node
            && let [denial, conclusion] = &alternatives[..]
            && let Node::Apply(Operator::Not, denied) = &denial.node
        {
            premises.extend(self.part(&denied[0]).conjuncts());
            self.root = conclusion.clone();
        }
        (premises, self)
    }

    /// The expression with a variable in place of each outermost term for which `variable` gives a place.
    #[must_use]
    pub fn with_terms_as_variables(
        mut self,
        variable: &dyn Fn(&Term) -> Option<usize>,
    ) -> Expression<'s> {
        let mut unvisited = vec![&mut self.root];
        while let Some(term) = unvisited.pop() {
            if let Some(place) = variable(term).filter(|&place| place < PLACES) {
                term.node = Node::Variable(place);
            } else if let Node::Apply(_, terms) = &mut term.node {
                unvisited.extend(terms);
            }
        }
        self
    }

    /// An error that points at `term`, which is a part of the expression. The `complaint` is the end of
    /// a sentence about the term.
    pub fn fault(&self, term: &Term, complaint: impl Into<String>) -> ParseError {
        Source::new(&self.text).fault(&term.span, complaint.into())
    }

    /// One `term` of the expression, as an expression of its own.
    fn part(&self, term: &Term) -> Expression<'s> {
        Expression { scope: self.scope, text: self.text.clone(), root: term.clone() }
    }
}
