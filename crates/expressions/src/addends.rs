//! The terms of a sum that is to be played, and not just added up.

use crate::apply::Complaint;
use crate::builtin::TIMES;
use crate::error::ParseError;
use crate::functions::Signature;
use crate::scope::{Expression, Scope};
use crate::tree::{Node, Operator, Term};
use value_core::{Datum, Handle, Operation};

/// The most copies that a multiple is opened into, and the terms past which none is.
const COPIES: i64 = 64;
const MOST_OPENED: usize = 1 << 10;

/// One term of a sum.
pub enum Addend<'s> {
    /// A call on text alone, such as `nim("3")`, which has not been made.
    Call(Call<'s>),
    /// A form or a switch, by the values of its options as they are typed, with its sign.
    Form([Vec<Handle>; 2]),
    /// Any other term, worked out, with its sign.
    Value(Handle),
}

/// A call in a sum.
pub struct Call<'s> {
    /// What is called.
    pub function: &'s Signature,
    /// The texts that it is given.
    pub arguments: Vec<Datum>,
    /// Whether the sum has its negative.
    pub is_subtracted: bool,
    /// An error that points at it.
    place: ParseError,
}

impl Call<'_> {
    /// An error that points at it.
    pub fn fault(&self, complaint: &str) -> ParseError {
        self.place.with_complaint(complaint)
    }
}

impl<'s> Scope<'s> {
    /// The terms of the sum in `text`. Brackets are opened, and so is a multiple of up to 64 copies.
    pub fn addends(self, text: &str) -> Result<Vec<Addend<'s>>, ParseError> {
        let sum = self.read_as_played(text)?;
        let mut operation = Operation::new(self.store);
        let (mut open, mut addends) = (vec![(sum.root(), false)], Vec::new());
        while let Some((term, is_subtracted)) = open.pop() {
            match &term.node {
                Node::Apply(Operator::Sum, terms) => {
                    open.extend(terms.iter().rev().map(|term| (term, is_subtracted)));
                }
                Node::Apply(Operator::Negative, terms) => open.push((&terms[0], !is_subtracted)),
                Node::Apply(Operator::Builtin(TIMES), terms)
                    if self.few_copies(&terms[0]) != 0
                        && addends.len() + open.len() < MOST_OPENED =>
                {
                    let count = self.few_copies(&terms[0]);
                    let copy = (&terms[1], is_subtracted != (count < 0));
                    open.extend(std::iter::repeat_n(copy, count.unsigned_abs() as usize));
                }
                Node::Apply(operator @ (Operator::Form(_) | Operator::Switch), terms) => {
                    let (mut left, mut right) = (&terms[..], &terms[..]);
                    if let Operator::Form(lefts) = *operator {
                        (left, right) = terms.split_at(lefts);
                    }
                    let mut values =
                        |terms: &[Term], is_negated| -> Result<Vec<Handle>, ParseError> {
                            terms
                                .iter()
                                .map(|term| value_of(&sum, &mut operation, term, is_negated))
                                .collect()
                        };
                    let is_switch = matches!(operator, Operator::Switch);
                    let mut options =
                        [values(left, is_subtracted)?, values(right, is_subtracted != is_switch)?];
                    options.rotate_left(is_subtracted.into());
                    addends.push(Addend::Form(options));
                }
                Node::Apply(Operator::Function(place), terms) if self.is_on_text(*place) => {
                    let datum = |term| sum.evaluate_term(&mut operation, term, &[]).transpose();
                    let arguments = terms.iter().filter_map(datum).collect::<Result<_, _>>()?;
                    let (function, place) = (&self.signatures()[*place], sum.fault(term, ""));
                    addends.push(Addend::Call(Call { function, arguments, is_subtracted, place }));
                }
                _ => addends.push(Addend::Value(value_of(
                    &sum,
                    &mut operation,
                    term,
                    is_subtracted,
                )?)),
            }
        }
        Ok(addends)
    }

    /// The integer that `count` is, if it is at most [`COPIES`] in size, and else 0.
    fn few_copies(&self, count: &Term) -> i64 {
        let Node::Constant(Some(datum)) = &count.node else { return 0 };
        let count = datum.number(self.store).and_then(|number| number.to_integer());
        count.filter(|count| count.abs() <= COPIES).unwrap_or(0)
    }
}

fn value_of(
    sum: &Expression<'_>,
    operation: &mut Operation<'_>,
    term: &Term,
    is_subtracted: bool,
) -> Result<Handle, ParseError> {
    let fault = |error| sum.fault(term, Complaint::from(error).0);
    let datum = sum.evaluate_term(operation, term, &[])?;
    let value = datum.map_or(Ok(None), |datum| datum.game(operation.store)).map_err(fault)?;
    let value =
        value.ok_or_else(|| sum.fault(term, "has no value: a field in it does not apply"))?;
    if is_subtracted { operation.negative(value).map_err(fault) } else { Ok(value) }
}
