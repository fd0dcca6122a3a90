//! The terms of a sum that is to be played, and not just added up.

use value_core::{Datum, Dyadic, Handle, Operation};

use crate::builtin::Builtin;
use crate::error::ParseError;
use crate::evaluator::Evaluator;
use crate::functions::Signature;
use crate::scope::Scope;
use crate::tree::{Node, Operator, Term};

/// The most copies that a multiple is opened into.
const MOST_COPIES: i64 = 64;
/// Once a sum has so many terms, no further multiple is opened.
const MOST_OPENED: usize = 1 << 10;

const NO_VALUE: &str = "has no value: a field in it does not apply";

/// One term of a sum.
#[derive(Debug)]
pub enum Addend<'s> {
    /// A call on text alone, such as `nim("3")`, which has not been made.
    Call(Call<'s>),
    /// A form or a switch, with its sign, by the values of Left's and Right's options as they are typed.
    Form([Vec<Handle>; 2]),
    /// Any other term, worked out, with its sign.
    Value(Handle),
}

/// A call in a sum.
#[derive(Debug)]
pub struct Call<'s> {
    /// The function that is called.
    pub function: &'s Signature,
    /// The texts that the function is given.
    pub arguments: Vec<Datum>,
    /// Whether the sum has the negative of the call's result.
    pub is_subtracted: bool,
    /// An error that points at the call, and has no complaint yet.
    place: ParseError,
}

impl Call<'_> {
    /// An error that points at the call. The `complaint` is the end of a sentence about it.
    pub fn fault(&self, complaint: &str) -> ParseError {
        self.place.with_complaint(complaint)
    }
}

/// A term of the sum with its sign.
#[derive(Clone, Copy)]
struct Signed<'t> {
    term: &'t Term,
    is_subtracted: bool,
}

impl<'s> Scope<'s> {
    /// The terms of the sum in `text`. Brackets are opened, and so is a multiple of up to 64 copies.
    pub fn addends(self, text: &str) -> Result<Vec<Addend<'s>>, ParseError> {
        let sum = self.read_as_played(text)?;
        let mut operation = Operation::new(self.store);
        let mut evaluator = Evaluator::new(&self, text, &mut operation);
        let mut addends = Vec::new();
        // The next term is the last of this stack.
        let mut unopened = vec![Signed { term: &sum, is_subtracted: false }];
        while let Some(signed) = unopened.pop() {
            let is_subtracted = signed.is_subtracted;
            let has_room = addends.len() + unopened.len() < MOST_OPENED;
            if let Node::Apply(Operator::Sum, terms) = &signed.term.node {
                unopened.extend(terms.iter().rev().map(|term| Signed { term, is_subtracted }));
            } else if let Node::Apply(Operator::Negative, terms) = &signed.term.node {
                unopened.push(Signed { term: &terms[0], is_subtracted: !is_subtracted });
            } else if let Node::Apply(Operator::Builtin(Builtin::Times), terms) = &signed.term.node
                && let Some(count) = self.few_copies(&terms[0])
                && has_room
            {
                let copy = Signed { term: &terms[1], is_subtracted: is_subtracted != (count < 0) };
                unopened.extend(std::iter::repeat_n(copy, count.unsigned_abs() as usize));
            } else {
                addends.push(self.addend(&mut evaluator, signed)?);
            }
        }
        Ok(addends)
    }

    /// The integer that `count` is, if it is not 0 and at most [`MOST_COPIES`] in size.
    fn few_copies(&self, count: &Term) -> Option<i64> {
        let count = count.datum()?.number(self.store).and_then(Dyadic::to_integer)?;
        (1..=MOST_COPIES).contains(&count.abs()).then_some(count)
    }

    /// The addend of a term that is not opened any further.
    fn addend(
        &self,
        evaluator: &mut Evaluator<'_, '_>,
        Signed { term, is_subtracted }: Signed<'_>,
    ) -> Result<Addend<'s>, ParseError> {
        if let Node::Apply(Operator::Function(place), texts) = &term.node
            && let function = &self.vocabulary.signatures()[*place]
            && function.takes_only_text()
        {
            let mut arguments = Vec::new();
            for text in texts {
                if let Some(argument) = evaluator.evaluate(text, &[])? {
                    arguments.push(argument);
                }
            }
            let place = evaluator.fault(term, "");
            return Ok(Addend::Call(Call { function, arguments, is_subtracted, place }));
        }
        if let Some(mut options) = evaluator.typed_options(term, &[])? {
            if is_subtracted {
                options = evaluator.negated_options(term, options)?;
            }
            return Ok(Addend::Form(options.map(|list| list.into_vec())));
        }
        let mut value =
            evaluator.game(term, &[])?.ok_or_else(|| evaluator.fault(term, NO_VALUE))?;
        if is_subtracted {
            value = evaluator.negative(term, value)?;
        }
        Ok(Addend::Value(value))
    }
}
