//! The tree of an expression.

use std::ops::Range;

use value_core::{Datum, Field, FieldType, Relation};

/// How two things are compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    /// `==`.
    Equal,
    /// `!=`.
    Unequal,
    /// `<`.
    Less,
    /// `<=`.
    AtMost,
    /// `>`.
    Greater,
    /// `>=`.
    AtLeast,
    /// `<>`.
    Confused,
}

impl Comparison {
    /// Whether it holds of two things that stand in `relation`.
    pub fn admits(self, relation: Relation) -> bool {
        match self {
            Comparison::Equal => relation == Relation::Equal,
            Comparison::Unequal => relation != Relation::Equal,
            Comparison::Less => relation == Relation::Less,
            Comparison::AtMost => matches!(relation, Relation::Less | Relation::Equal),
            Comparison::Greater => relation == Relation::Greater,
            Comparison::AtLeast => matches!(relation, Relation::Greater | Relation::Equal),
            Comparison::Confused => relation == Relation::Confused,
        }
    }
}

/// What is asked of the members of a list that meet a condition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Quantifier {
    /// Whether all do.
    All,
    /// Whether any does.
    Any,
    /// How many do.
    Count,
}

/// The places of all variables are below this.
pub(crate) const PLACES: usize = u32::BITS as usize;

/// What is done with some terms.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Operator {
    /// The sum of two, or of all the outermost terms of [a sum to be played](super::Scope::addends).
    Sum,
    /// The negative of one.
    Negative,
    /// The game whose first so many terms are Left's options, and the rest Right's.
    Form(usize),
    /// The game whose terms are Left's options, and their negatives Right's.
    Switch,
    /// The game whose terms are the options of both players.
    Impartial,
    /// Of two terms.
    Compare(Comparison),
    /// Whether every term holds; they are tried in turn.
    And,
    /// Whether some term holds; they are tried in turn.
    Or,
    /// Whether its term does not hold.
    Not,
    /// Of a list, and a condition in which the variable with this place runs through it.
    Over(Quantifier, usize),
    /// The greatest term, or the least.
    Extreme(Relation),
    /// A field of its term.
    Field(Field),
    /// The operator of the textbook with this number.
    Builtin(usize),
    /// The function with this place among the [`Functions`](super::Functions) of the scope.
    Function(usize),
}

/// What a [`Term`] is.
#[derive(Clone, Debug)]
pub enum Node {
    /// It has no variable. It is absent like a field that does not apply.
    Constant(Option<Datum>),
    /// The variable with this place in the scope.
    Variable(usize),
    /// An operator with its terms, of which some have a variable unless the scope is of forms.
    Apply(Operator, Vec<Term>),
}

/// A part of an expression.
#[derive(Clone, Debug)]
pub struct Term {
    /// What it is.
    pub node: Node,
    /// Its type.
    pub field_type: FieldType,
    /// The token that an error in it points at.
    pub(crate) span: Range<usize>,
    pub(crate) depth: usize,
    /// Whether it is a number by its fields, as `birthday(G) + 1` is.
    pub(crate) is_quantity: bool,
    /// Whether it is `not A or B`, and was written `A implies B`.
    pub(crate) is_implication: bool,
    /// A token in it that looks like arithmetic, as `2^5` does.
    pub(crate) lookalike: Option<Range<u32>>,
}

impl Term {
    /// A bit for each variable in it that it does not bind.
    pub fn variables(&self) -> u32 {
        match &self.node {
            Node::Constant(_) => 0,
            Node::Variable(place) => 1 << place,
            Node::Apply(Operator::Over(_, bound), terms) => {
                terms[0].variables() | terms[1].variables() & !(1 << bound)
            }
            Node::Apply(_, terms) => terms.iter().fold(0, |all, term| all | term.variables()),
        }
    }

    /// It and every term within it.
    pub fn parts(&self) -> Vec<&Term> {
        let inner = if let Node::Apply(_, terms) = &self.node { &terms[..] } else { &[] };
        [self].into_iter().chain(inner.iter().flat_map(Term::parts)).collect()
    }
}
