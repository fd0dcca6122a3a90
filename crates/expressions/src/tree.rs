//! The tree of an expression.

use std::ops::Range;

use value_core::{Datum, Field, FieldType, Form, Handle, Relation};

use crate::builtin::Builtin;
use crate::comparison::Comparison;
use crate::lookalike::Lookalike;

/// The places of all variables are below this, so that a set of variables fits a word.
pub(crate) const PLACES: usize = u32::BITS as usize;

/// What is asked of the members of a list that meet a condition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Quantifier {
    /// Whether all members meet it.
    All,
    /// Whether any member meets it.
    Any,
    /// How many members meet it.
    Count,
}

/// What is done with some terms.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Operator {
    /// The sum of two terms, or of all the outermost terms of [a sum to be played](crate::Scope::addends).
    Sum,
    /// The negative of one term.
    Negative,
    /// The game whose first so many terms are Left's options, and whose other terms are Right's.
    /// Here and in the next two, a term that is a list gives all its members.
    Form(usize),
    /// The game whose terms are Left's options, and whose Right options are their negatives.
    Switch,
    /// The game whose terms are the options of both players.
    Impartial,
    /// A comparison of two terms.
    Compare(Comparison),
    /// Whether every term holds; they are tried in turn.
    And,
    /// Whether some term holds; they are tried in turn.
    Or,
    /// Whether its term does not hold.
    Not,
    /// A quantifier. Its terms are a list, and a condition in which the variable with this place runs
    /// through the list.
    Over(Quantifier, usize),
    /// The term that stands in this relation to all others: the greatest, or the least.
    Extreme(Relation),
    /// A field of its term.
    Field(Field),
    /// An operator of the textbook.
    Builtin(Builtin),
    /// The function with this place among the [`Functions`](crate::Functions) of the scope.
    Function(usize),
}

impl Operator {
    /// Whether the operator makes a game by listing its options.
    pub(crate) fn lists_options(self) -> bool {
        matches!(self, Operator::Form(_) | Operator::Switch | Operator::Impartial)
    }
}

/// What a [`Term`] is.
#[derive(Clone, Debug)]
pub enum Node {
    /// A part with no variable, worked out. It is `None` where a field in it does not apply.
    Constant(Option<Datum>),
    /// The variable with this place in the scope.
    Variable(usize),
    /// An operator with its terms. Under normal play some of the terms have a variable.
    Apply(Operator, Vec<Term>),
}

/// A part of an expression.
#[derive(Clone, Debug)]
pub struct Term {
    /// What the term is.
    pub node: Node,
    /// The type of its result.
    pub field_type: FieldType,
    /// The token that an error in the term points at.
    pub(crate) span: Range<usize>,
    /// The most operators that lie above a leaf of the term.
    pub(crate) depth: usize,
    /// Whether the term is a number by its fields, as `birthday(G) + 1` is.
    pub(crate) is_quantity: bool,
    /// Whether the term is `not A or B`, and was written `A implies B`.
    pub(crate) is_implication: bool,
    /// A literal in the term that looks like something else.
    pub(crate) lookalike: Option<Lookalike>,
    /// The form that a constant was typed as, where that is not its canonical form.
    pub(crate) typed_form: Option<Box<Form>>,
}

impl Term {
    pub(crate) fn new(node: Node, field_type: FieldType, span: &Range<usize>) -> Term {
        Term {
            node,
            field_type,
            span: span.clone(),
            depth: 0,
            is_quantity: matches!(field_type, FieldType::Count | FieldType::Number),
            is_implication: false,
            lookalike: None,
            typed_form: None,
        }
    }

    /// The constant term of a game.
    pub(crate) fn of_value(value: Handle, span: &Range<usize>) -> Term {
        Term::new(Node::Constant(Some(Datum::Value(value))), FieldType::Value, span)
    }

    /// The constant term of some words.
    pub(crate) fn of_text(text: &str, span: &Range<usize>) -> Term {
        Term::new(Node::Constant(Some(Datum::Text(text.into()))), FieldType::Text, span)
    }

    /// The term of the variable with this `place`.
    pub(crate) fn of_variable(place: usize, span: &Range<usize>) -> Term {
        Term::new(Node::Variable(place), FieldType::Value, span)
    }

    /// The datum of a constant term that has one.
    pub(crate) fn datum(&self) -> Option<&Datum> {
        match &self.node {
            Node::Constant(datum) => datum.as_ref(),
            _ => None,
        }
    }

    /// Notes that the term is a whole argument or option, or stands in brackets. If it is a name, it then
    /// has only one reading.
    pub(crate) fn stand_alone(&mut self) {
        if self.lookalike.is_some_and(|lookalike| lookalike.span() == self.span) {
            self.lookalike = None;
        }
    }

    /// A bit for each variable in the term that the term does not bind.
    pub fn variables(&self) -> u32 {
        match &self.node {
            Node::Constant(_) => 0,
            Node::Variable(place) => 1 << place,
            Node::Apply(Operator::Over(_, bound), terms) => {
                let in_list = terms[0].variables();
                let in_condition = terms[1].variables() & !(1 << bound);
                in_list | in_condition
            }
            Node::Apply(_, terms) => terms.iter().fold(0, |all, term| all | term.variables()),
        }
    }

    /// The term and every term within it.
    pub fn parts(&self) -> Vec<&Term> {
        let mut parts = vec![self];
        if let Node::Apply(_, terms) = &self.node {
            parts.extend(terms.iter().flat_map(Term::parts));
        }
        parts
    }
}
