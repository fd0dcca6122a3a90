//! Gathering the reductions of the forms, sums and positions in an expression.

use std::ops::Range;

use value_core::{Datum, Error, Form, Operation, Reduction};

use super::{Parsed, Parser};
use crate::apply::{games, listed_options};
use crate::tree::Operator;

/// Later numbers, ups and nimbers have too many options for their sum to be worth reducing by steps.
const EXPLAINED_BIRTHDAY: u64 = 8;

impl Parser<'_, '_> {
    /// Keeps the steps that reduce the form which `operator` makes, unless they are kept already.
    pub(super) fn note_reduction(
        &mut self,
        operator: Operator,
        cause: &Range<usize>,
        arguments: &[Option<Datum>],
    ) -> Parsed<()> {
        let mut position = None;
        let form = if let Operator::Function(place) = operator {
            position = Some(self.text[cause.start..self.end].to_owned());
            self.form_of_position(place, arguments)
        } else {
            self.compute(cause, |operation| form_of_operator(operation, operator, arguments))?
        };
        let Some(form) = form else { return Ok(()) };

        // Two positions are both shown even if they have the same form.
        let searched = self.reductions.len();
        let is_kept = self
            .reductions
            .iter()
            .any(|kept| kept.form == form && (position.is_none() || kept.position == position));
        if !is_kept {
            let reduction = self.compute(cause, |operation| operation.reduce(&form))?;
            self.reductions.push(Reduction { position, ..reduction });
        }
        self.compute(cause, |operation| operation.step(searched))
    }

    /// The moves of the position that the function at `place` names, if it names one with few moves.
    fn form_of_position(&mut self, place: usize, arguments: &[Option<Datum>]) -> Option<Form> {
        let functions = self.scope.vocabulary.further_functions()?;
        let arguments: Vec<Datum> = arguments.iter().flatten().cloned().collect();
        let [left, right] = self.operation.lend(|| functions.options(place, &arguments))?;
        Some(Form::new(self.scope.store, &left, &right))
    }
}

/// The form that `operator` makes of `arguments`, if that is worth reducing by steps.
fn form_of_operator(
    operation: &mut Operation<'_>,
    operator: Operator,
    arguments: &[Option<Datum>],
) -> Result<Option<Form>, Error> {
    let store = operation.store();
    match operator {
        Operator::Form(_) | Operator::Switch => {
            let options = listed_options(operation, operator, arguments)?;
            Ok(options.map(|[left, right]| Form::new(store, &left, &right)))
        }
        Operator::Sum => {
            let Some(summands) = games(store, arguments)? else { return Ok(None) };
            let are_compact = summands.iter().all(|&game| store.as_number_up_star(game).is_some());
            let is_late = summands.iter().any(|&game| store.birthday(game) > EXPLAINED_BIRTHDAY);
            if are_compact && is_late {
                return Ok(None);
            }
            operation.form_of_sum(summands[0], summands[1]).map(Some)
        }
        _ => Ok(None),
    }
}
