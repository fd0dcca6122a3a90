//! An expression of a question, ready to be evaluated for many choices of values.

use expressions::{Expression, Node, Operator, Term};

use crate::variables::{VARIABLES, Variables};

/// The first place that G, H and K leave free for other variables. Quantifiers take theirs from the end.
pub(crate) const FIRST_FREE: usize = VARIABLES.len();

/// An expression, with what a search needs to know about it.
#[derive(Clone, Debug)]
pub(crate) struct Formula<'s> {
    pub expression: Expression<'s>,
    /// Those of G, H and K that it depends on.
    pub variables: Variables,
    /// The calls in it that ask about a member of the population, and not about the member's value.
    /// A variable of its own stands for each.
    pub member_calls: Vec<MemberCall>,
}

/// A call such as `depth(H)`, whose answer the value of H does not tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MemberCall {
    /// The function's place in the scope.
    pub function: usize,
    /// Whether it is asked of G, H or K.
    pub argument: usize,
    /// The variable that stands for the call.
    pub variable: usize,
}

impl<'s> Formula<'s> {
    /// `asks_member` tells, by its place, whether a function asks about a member of the population.
    pub fn new(expression: Expression<'s>, asks_member: impl Fn(usize) -> bool) -> Formula<'s> {
        let variables = Variables::of(expression.root());
        let mut calls: Vec<MemberCall> = Vec::new();
        for term in expression.root().parts() {
            if let Some((function, argument)) = call_on_variable(term)
                && asks_member(function)
                && variable_of_call(&calls, term).is_none()
            {
                calls.push(MemberCall { function, argument, variable: FIRST_FREE + calls.len() });
            }
        }
        let expression = expression.with_terms_as_variables(&|term| variable_of_call(&calls, term));
        Formula { expression, variables, member_calls: calls }
    }

    pub fn root(&self) -> &Term {
        self.expression.root()
    }
}

/// The function and the variable of a term such as `depth(H)`.
fn call_on_variable(term: &Term) -> Option<(usize, usize)> {
    match &term.node {
        Node::Apply(Operator::Function(function), arguments) => match arguments[..] {
            [Term { node: Node::Variable(argument), .. }] if argument < VARIABLES.len() => {
                Some((*function, argument))
            }
            _ => None,
        },
        _ => None,
    }
}

fn variable_of_call(calls: &[MemberCall], term: &Term) -> Option<usize> {
    let (function, argument) = call_on_variable(term)?;
    let call = calls.iter().find(|call| call.function == function && call.argument == argument)?;
    Some(call.variable)
}
