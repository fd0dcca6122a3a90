//! Making terms: checking their types, and working out those that have no variable.

use std::ops::Range;

use smallvec::SmallVec;

use super::{Parsed, Parser};
use crate::apply::{Complaint, apply};
use crate::builtin::TIMES;
use crate::tree::{Node, Operator, Term};
use value_core::{
    Datum, Error, FieldType, Form, Handle, Handles, Operation, Player, Reduction, limits,
};

/// Later numbers, ups and nimbers have too many options for their sum to be worth reducing by steps.
const EXPLAINED_BIRTHDAY: u64 = 8;

pub(super) fn leaf(node: Node, field_type: FieldType, span: &Range<usize>) -> Term {
    let is_quantity = matches!(field_type, FieldType::Count | FieldType::Number);
    Term {
        node,
        field_type,
        span: span.clone(),
        depth: 0,
        is_quantity,
        is_implication: false,
        lookalike: None,
    }
}

pub(super) fn constant(value: Handle, span: &Range<usize>) -> Term {
    leaf(Node::Constant(Some(Datum::Value(value))), FieldType::Value, span)
}

impl<'s> Parser<'s, '_> {
    pub(super) fn compute<T>(
        &mut self,
        cause: &Range<usize>,
        operation: impl FnOnce(&mut Operation<'s>) -> Result<T, Error>,
    ) -> Parsed<T> {
        operation(&mut self.operation).map_err(|error| self.fault(cause, Complaint::from(error).0))
    }

    pub(super) fn expect(&self, term: &Term, wanted: FieldType) -> Parsed<()> {
        let [found, wanted] = [term.field_type, wanted].map(FieldType::description);
        if found == wanted {
            return Ok(());
        }
        let cure = if wanted == FieldType::Truth.description() {
            ": compare it with something, by == or <"
        } else {
            ""
        };
        Err(self.fault(&term.span, format!("is {found}, where {wanted} is expected{cure}")))
    }

    /// An operator that takes games and gives one.
    pub(super) fn of_games(
        &mut self,
        operator: Operator,
        cause: &Range<usize>,
        terms: impl Into<Terms>,
    ) -> Parsed<Term> {
        let terms = terms.into();
        terms.iter().try_for_each(|term| self.expect(term, FieldType::Value))?;
        self.build(operator, FieldType::Value, cause, terms)
    }

    /// The types of `terms` have been checked.
    pub(super) fn build(
        &mut self,
        operator: Operator,
        field_type: FieldType,
        cause: &Range<usize>,
        terms: Terms,
    ) -> Parsed<Term> {
        let (is_quantity, lookalike) = self.arithmetic(operator, &terms)?;
        let mut term = self.worked_out(operator, field_type, cause, terms)?;
        (term.is_quantity, term.lookalike) = (term.is_quantity || is_quantity, lookalike);
        Ok(term)
    }

    fn worked_out(
        &mut self,
        operator: Operator,
        field_type: FieldType,
        cause: &Range<usize>,
        terms: Terms,
    ) -> Parsed<Term> {
        let datum = |term: &Term| {
            if let Node::Constant(datum) = &term.node { Some(datum.clone()) } else { None }
        };
        let arguments = terms.iter().map(datum).collect::<Option<SmallVec<[_; 2]>>>();
        let is_kept = self.scope.of_forms.is_some()
            || self.is_played
                && match operator {
                    Operator::Function(place) => self.scope.is_on_text(place),
                    Operator::Sum
                    | Operator::Form(_)
                    | Operator::Switch
                    | Operator::Builtin(TIMES) => true,
                    _ => false,
                };
        let Some(arguments) = arguments.filter(|_| !is_kept) else {
            return self.postpone(operator, field_type, cause, terms);
        };
        if self.reductions.is_some() {
            self.note_reduction(operator, cause, &arguments)?;
        }
        let result = apply(&self.scope, &mut self.operation, operator, &arguments);
        Ok(leaf(
            Node::Constant(result.map_err(|complaint| self.fault(cause, complaint.0))?),
            field_type,
            cause,
        ))
    }

    /// A term that is not worked out yet.
    pub(super) fn postpone(
        &self,
        operator: Operator,
        field_type: FieldType,
        cause: &Range<usize>,
        terms: Terms,
    ) -> Parsed<Term> {
        let depth = terms.iter().map(|term| term.depth + 1).max().unwrap_or(0);
        if depth > limits::OPERATORS {
            let leaf = match self.scope.of_forms {
                Some(_) => "a form",
                None if self.is_played => "a part",
                None => "a variable",
            };
            let limit = limits::OPERATORS;
            return Err(
                self.fault(cause, format!("passes the limit of {limit} operators above {leaf}"))
            );
        }
        Ok(Term { depth, ..leaf(Node::Apply(operator, terms.into_vec()), field_type, cause) })
    }

    /// Keeps the steps that reduce the form which `operator` makes, unless they are kept already.
    fn note_reduction(
        &mut self,
        operator: Operator,
        cause: &Range<usize>,
        arguments: &[Option<Datum>],
    ) -> Parsed<()> {
        let (options, position) = match (operator, self.scope.functions) {
            (Operator::Function(place), Some(functions)) => {
                let arguments: Vec<Datum> = arguments.iter().flatten().cloned().collect();
                let options = self.operation.lend(|| functions.options(place, &arguments));
                (
                    options.map(|both| both.map(Handles::from_vec)),
                    Some(self.text[cause.start..self.end].to_owned()),
                )
            }
            _ => (self.compute(cause, |operation| form(operation, operator, arguments))?, None),
        };
        let Some([left, right]) = options else { return Ok(()) };
        let form = Form::new(self.scope.store, &left, &right);
        let known = self.reductions.as_deref().unwrap_or_default();
        let count = known.len();
        if known
            .iter()
            .all(|known| known.form != form || position.is_some() && known.position != position)
        {
            let reduction = self.compute(cause, |operation| operation.reduce(&form))?;
            self.reductions.get_or_insert_default().push(Reduction { position, ..reduction });
        }
        self.compute(cause, |operation| operation.step(count))
    }
}

/// Most operators have two terms at most.
pub(super) type Terms = SmallVec<[Term; 2]>;

fn form(
    operation: &mut Operation<'_>,
    operator: Operator,
    arguments: &[Option<Datum>],
) -> Result<Option<[Handles; 2]>, Error> {
    let store = operation.store;
    let games =
        arguments.iter().map(|datum| datum.as_ref().map_or(Ok(None), |datum| datum.game(store)));
    let Some(games) = games.collect::<Result<Option<Handles>, _>>()? else {
        return Ok(None);
    };
    let is_large_arithmetic = games.iter().all(|&x| store.as_number_up_star(x).is_some())
        && games.iter().any(|&x| store.birthday(x) > EXPLAINED_BIRTHDAY);
    Ok(match (operator, &games[..]) {
        (Operator::Form(lefts), _) => Some([games[..lefts].into(), games[lefts..].into()]),
        (Operator::Switch, _) => Some([
            games.clone(),
            games.iter().map(|&x| operation.negative(x)).collect::<Result<_, _>>()?,
        ]),
        (Operator::Sum, &[a, b]) if !is_large_arithmetic => {
            let mut moves = operation.map_options(a, |operation, _, x| operation.sum(x, b))?;
            let others = operation.map_options(b, |operation, _, y| operation.sum(a, y))?;
            Player::BOTH.into_iter().for_each(|side| moves[side].extend_from_slice(&others[side]));
            Some(moves)
        }
        _ => None,
    })
}
