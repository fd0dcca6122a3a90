//! Keeping the base of an ordinal sum as it was typed.
//!
//! G:H depends on the form of G. A constant has lost its form by the time that the colon is read, so
//! each constant that was not typed in canonical form carries the form along. The evaluator then refuses
//! the ordinal sum if the two forms give different values.

use std::ops::Range;

use value_core::{Datum, Error, FieldType, Form, Handle, Operation, Player};

use super::{Parsed, Parser, Terms};
use crate::apply::{Games, listed_options};
use crate::builtin::Builtin;
use crate::tree::{Node, Operator, Term};

impl Parser<'_, '_> {
    /// The [`Term::typed_form`] of the `result` that `operator` has made of the constant `terms`, whose
    /// data are `arguments`.
    pub(super) fn typed_form(
        &mut self,
        operator: Operator,
        terms: &[Term],
        arguments: &[Option<Datum>],
        result: &Term,
    ) -> Parsed<Option<Box<Form>>> {
        let Some(&Datum::Value(value)) = result.datum() else { return Ok(None) };
        let form = self.compute(&result.span, |operation| {
            if operator.lists_options() {
                form_unless_canonical(operation, operator, arguments, value)
            } else if let Operator::Negative = operator
                && let Some(form) = &terms[0].typed_form
            {
                negative_of_form(operation, form).map(Some)
            } else {
                Ok(None)
            }
        })?;
        Ok(form.map(Box::new))
    }

    /// The ordinal sum of two `terms`, the base and the branch.
    pub(super) fn ordinal_sum(&mut self, cause: &Range<usize>, mut terms: Terms) -> Parsed<Term> {
        let operator = Operator::Builtin(Builtin::OrdinalSum);
        let Some(form) = terms[0].typed_form.take() else {
            return self.build(operator, FieldType::Value, cause, terms);
        };
        let base = &mut terms[0];
        let options = Player::BOTH.into_iter().flat_map(|side| form.options(side));
        let options = options.map(|&option| Term::of_value(option, &base.span)).collect();
        base.node = Node::Apply(Operator::Form(form.options(Player::Left).len()), options);
        let sum = self.postpone(operator, FieldType::Value, cause, terms)?;
        self.work_out_if_closed(sum)
    }
}

/// The form that `operator` makes of `arguments`, unless that is the canonical form of its `value`.
fn form_unless_canonical(
    operation: &mut Operation<'_>,
    operator: Operator,
    arguments: &[Option<Datum>],
    value: Handle,
) -> Result<Option<Form>, Error> {
    let store = operation.store();
    let Some([left, right]) = listed_options(operation, operator, arguments)? else {
        return Ok(None);
    };
    // Options in another order are taken for another form, which does no harm.
    let is_canonical = store.options(value, Player::Left) == Ok(&left)
        && store.options(value, Player::Right) == Ok(&right);
    Ok((!is_canonical).then(|| Form::new(store, &left, &right)))
}

fn negative_of_form(operation: &mut Operation<'_>, form: &Form) -> Result<Form, Error> {
    let mut options = [Games::new(), Games::new()];
    for side in Player::BOTH {
        for &option in form.options(side.opponent()) {
            options[side].push(operation.negative(option)?);
        }
    }
    Ok(Form::new(operation.store(), &options[Player::Left], &options[Player::Right]))
}
