//! What an expression may name, and the expression once it is read.

use std::sync::Arc;

use smallvec::SmallVec;

use crate::apply::{Complaint, apply, is_true};
use crate::error::ParseError;
use crate::functions::{Functions, Signature};
use crate::pasted::Plain;
use crate::tree::{Node, Operator, PLACES, Quantifier, Term};
use value_core::{Datum, FieldType, Operation, Store};

/// A store, and the names that an expression may use beside the fields and the textbook's operators.
#[derive(Clone, Copy)]
pub struct Scope<'s> {
    pub(crate) store: &'s Store,
    pub(crate) variables: &'s [&'s str],
    pub(crate) functions: Option<&'s dyn Functions>,
    /// The only functions, in a scope [of forms](Scope::of_forms).
    pub(crate) of_forms: Option<&'s [Signature]>,
    pub(crate) is_three_valued: bool,
}

impl<'s> Scope<'s> {
    /// One with no variables and no further functions.
    pub fn new(store: &'s Store) -> Scope<'s> {
        Scope { store, variables: &[], functions: None, of_forms: None, is_three_valued: false }
    }

    /// One that reads and works nothing out, for a caller that evaluates the tree by other rules
    /// than those of normal play. Its only functions are `signatures`, its only literals integers
    /// and nimbers, and braces with no bar hold the options of both players.
    pub fn of_forms(store: &'s Store, signatures: &'s [Signature]) -> Scope<'s> {
        Scope { of_forms: Some(signatures), ..Scope::new(store) }
    }

    /// Adds up to 32 variables that stand for values. A field by its bare name is that of the first.
    #[must_use]
    pub fn with_variables(self, variables: &'s [&'s str]) -> Scope<'s> {
        Scope { variables: &variables[..variables.len().min(PLACES)], ..self }
    }

    /// Adds `functions`.
    #[must_use]
    pub fn with_functions(self, functions: &'s dyn Functions) -> Scope<'s> {
        Scope { functions: Some(functions), ..self }
    }

    /// Makes a comparison of what is absent undefined, and not false. So is then any condition that
    /// depends on it.
    #[must_use]
    pub fn with_undefined(self) -> Scope<'s> {
        Scope { is_three_valued: true, ..self }
    }

    pub(crate) fn signatures(&self) -> &'s [Signature] {
        self.of_forms.unwrap_or_else(|| self.functions.map_or(&[], Functions::signatures))
    }

    /// Whether the function at `place` takes text alone.
    pub(crate) fn is_on_text(&self, place: usize) -> bool {
        self.signatures()[place].parameters.iter().all(|&parameter| parameter == FieldType::Text)
    }

    pub(crate) fn expression(self, text: &str, root: Term) -> Expression<'s> {
        Expression { scope: self, text: text.into(), root }
    }
}

/// An expression that has been read. Its variables are given in the order of its [`Scope`].
#[derive(Clone)]
pub struct Expression<'s> {
    scope: Scope<'s>,
    text: Arc<str>,
    root: Term,
}

impl<'s> Expression<'s> {
    /// It, as it was written.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether its scope is [`with_undefined`](Scope::with_undefined).
    pub fn may_be_undefined(&self) -> bool {
        self.scope.is_three_valued
    }

    /// Its tree.
    pub fn root(&self) -> &Term {
        &self.root
    }

    /// Its result; `None` where a field in it does not apply.
    pub fn evaluate(&self, variables: &[Option<Datum>]) -> Result<Option<Datum>, ParseError> {
        self.evaluate_term(&mut Operation::new(self.scope.store), &self.root, variables)
    }

    /// Whether it is true.
    pub fn holds(&self, variables: &[Option<Datum>]) -> Result<bool, ParseError> {
        Ok(is_true(&self.evaluate(variables)?))
    }

    /// The conditions that `and` joins at its top, or else itself.
    pub fn conjuncts(&self) -> Vec<Expression<'s>> {
        match &self.root.node {
            Node::Apply(Operator::And, terms) => terms
                .iter()
                .flat_map(|term| Expression { root: term.clone(), ..self.clone() }.conjuncts())
                .collect(),
            _ => vec![self.clone()],
        }
    }

    /// The A and the B of `A implies B`, with further premises taken out of B. Any other condition has
    /// no premise.
    pub fn into_premises_and_conclusion(mut self) -> (Vec<Expression<'s>>, Expression<'s>) {
        let mut premises = Vec::new();
        while let (Node::Apply(Operator::Or, terms), true) =
            (&self.root.node, self.root.is_implication)
            && let Node::Apply(Operator::Not, premise) = &terms[0].node
        {
            premises.extend(Expression { root: premise[0].clone(), ..self.clone() }.conjuncts());
            self.root = terms[1].clone();
        }
        (premises, self)
    }

    /// It, with a variable in place of each outermost term for which `variable` gives a place.
    #[must_use]
    pub fn with_terms_as_variables(
        mut self,
        variable: &dyn Fn(&Term) -> Option<usize>,
    ) -> Expression<'s> {
        let mut open = vec![&mut self.root];
        while let Some(term) = open.pop() {
            if let Some(place) = variable(term).filter(|&place| place < PLACES) {
                term.node = Node::Variable(place);
            } else if let Node::Apply(_, terms) = &mut term.node {
                open.extend(terms);
            }
        }
        self
    }

    /// An error that points at `term`, which is a part of it.
    pub fn fault(&self, term: &Term, complaint: impl Into<String>) -> ParseError {
        let plain = Plain::of(&self.text);
        let span = plain.map_or(term.span.clone(), |plain| plain.origin(&self.text, &term.span));
        ParseError::about(&self.text, span, complaint)
    }

    pub(crate) fn evaluate_term(
        &self,
        operation: &mut Operation<'_>,
        term: &Term,
        variables: &[Option<Datum>],
    ) -> Result<Option<Datum>, ParseError> {
        let (operator, terms) = match &term.node {
            Node::Constant(datum) => return Ok(datum.clone()),
            Node::Variable(place) => {
                let datum = variables.get(*place).filter(|datum| {
                    datum.as_ref().is_none_or(|datum| fits(datum, term.field_type))
                });
                return datum.cloned().ok_or_else(|| {
                    self.fault(
                        term,
                        format!("has not been given {}", term.field_type.description()),
                    )
                });
            }
            &Node::Apply(Operator::Over(quantifier, place), ref terms) => {
                return self.evaluate_over(operation, (quantifier, place), terms, variables);
            }
            Node::Apply(operator, terms) => (*operator, terms),
        };
        if let (Operator::Compare(comparison), [sum, other]) = (operator, &terms[..])
            && let (Node::Apply(Operator::Sum, pair), Node::Constant(Some(Datum::Value(other)))) =
                (&sum.node, &other.node)
            && pair.iter().all(|term| matches!(term.node, Node::Variable(_)))
            && let [Some(Datum::Value(a)), Some(Datum::Value(b))] = [
                self.evaluate_term(operation, &pair[0], variables)?,
                self.evaluate_term(operation, &pair[1], variables)?,
            ]
        {
            let relation = operation
                .compare_sum([a, b], *other)
                .map_err(|error| self.fault(sum, Complaint::from(error).0))?;
            return Ok(Some(Datum::Truth(comparison.admits(relation))));
        }
        let mut arguments = SmallVec::<[Option<Datum>; 3]>::new();
        for term in terms {
            let datum = self.evaluate_term(operation, term, variables)?;
            if let (Operator::And, Some(Datum::Truth(false)))
            | (Operator::Or, Some(Datum::Truth(true))) = (operator, &datum)
            {
                return Ok(datum);
            }
            arguments.push(datum);
        }
        apply(&self.scope, operation, operator, &arguments)
            .map_err(|complaint| self.fault(term, complaint.0))
    }

    #[inline(never)]
    fn evaluate_over(
        &self,
        operation: &mut Operation<'_>,
        (quantifier, place): (Quantifier, usize),
        terms: &[Term],
        variables: &[Option<Datum>],
    ) -> Result<Option<Datum>, ParseError> {
        const STEPS_OF_A_MEMBER: usize = 8;
        let Some(Datum::Values(members)) = self.evaluate_term(operation, &terms[0], variables)?
        else {
            return Ok(None);
        };
        let (mut variables, mut count, mut is_defined) = (variables.to_vec(), 0, true);
        variables.resize(PLACES, None);
        for member in members {
            operation
                .step(STEPS_OF_A_MEMBER)
                .map_err(|error| self.fault(&terms[0], Complaint::from(error).0))?;
            variables[place] = Some(Datum::Value(member));
            let holds = self.evaluate_term(operation, &terms[1], &variables)?;
            match (quantifier, is_true(&holds)) {
                _ if holds.is_none() && self.scope.is_three_valued => is_defined = false,
                (Quantifier::All, truth @ false) | (Quantifier::Any, truth @ true) => {
                    return Ok(Some(Datum::Truth(truth)));
                }
                (_, truth) => count += u64::from(truth),
            }
        }
        Ok(is_defined.then_some(match quantifier {
            Quantifier::Count => Datum::Count(count),
            _ => Datum::Truth(quantifier == Quantifier::All),
        }))
    }
}

fn fits(datum: &Datum, field_type: FieldType) -> bool {
    field_type.is_game()
        == matches!(datum, Datum::Count(_) | Datum::Number(_) | Datum::Value(_) | Datum::Infinite)
}

/// The items of a list, split at the commas outside brackets and quotation marks, and trimmed.
pub fn split_items(list: &str) -> Vec<&str> {
    let (mut depth, mut mark) = (0, None);
    let is_divider = |c: char| {
        match (mark, c) {
            (Some(open), _) => mark = mark.filter(|_| c != open),
            (None, '"' | '\'') => mark = Some(c),
            (None, '{' | '(' | '[') => depth += 1,
            (None, '}' | ')' | ']') => depth -= 1,
            (None, _) => return c == ',' && depth <= 0_i64,
        }
        false
    };
    list.split(is_divider).map(str::trim).collect()
}
