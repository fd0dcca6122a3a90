//! The classes of day 4.
//!
//! The record of day 4 sorts its values by shadow, stops, temperature and mean, and by whether they
//! are their own negatives. A condition that looks at nothing else holds of whole classes.

use census::{Day, Shadow, Tally, Thermal, Universe};
use counting::{DayFour, LAST_DAY, outcome};
use expressions::{Expression, Node, Operator, Term};
use itertools::{Itertools, iproduct};
use num_bigint::BigUint;
use value_core::{Datum, Field, Handle, Store, thermal_class};

use crate::error::{QueryError, Result};
use crate::law::Law;

/// The values of day 4 that the record does not tell apart.
pub(crate) struct Class<'s> {
    store: &'s Store,
    shadow: Handle,
    thermal: Thermal,
    is_self_negative: bool,
}

type ClassField = (Field, fn(&Class<'_>) -> Option<Datum>);

/// The fields that the values of a class share.
pub(crate) const CLASS_FIELDS: [ClassField; 12] = [
    (Field::Outcome, |of| Some(Datum::Outcome(outcome(of.store.outcome(of.shadow), &of.thermal)))),
    (Field::LeftStop, |of| Some(Datum::Number(of.thermal.left_stop))),
    (Field::RightStop, |of| Some(Datum::Number(of.thermal.right_stop))),
    (Field::Mean, |of| Some(Datum::Number(of.thermal.mean))),
    (Field::Temperature, |of| Some(Datum::Number(of.thermal.temperature))),
    (Field::ThermalClass, |of| Some(Datum::Text(thermal_class(of.thermal.temperature).into()))),
    (Field::Number, |of| of.thermal.is_number().then_some(Datum::Number(of.thermal.mean))),
    (Field::IsNumber, |of| Some(Datum::Truth(of.thermal.is_number()))),
    (Field::IsInteger, |of| Some(Datum::Truth(of.thermal.temperature == (-1).into()))),
    (Field::IsNumberish, |of| Some(Datum::Truth(!of.thermal.is_hot()))),
    (Field::IsInfinitesimal, |of| Some(Datum::Truth(of.thermal.is_infinitesimal()))),
    (Field::IsSelfNegative, |of| Some(Datum::Truth(of.is_self_negative))),
];

/// `condition` as one on the classes of the day after `before`.
fn on_classes<'s>(store: &Store, condition: Expression<'s>, before: u32) -> Result<Expression<'s>> {
    // Each field becomes a variable of its own. G is left in comparisons, where its shadow does for it.
    let is_g = |term: &Term| matches!(term.node, Node::Variable(0));
    let condition = condition.with_terms_as_variables(&|term| match &term.node {
        Node::Apply(Operator::Field(field), terms) if is_g(&terms[0]) => {
            CLASS_FIELDS.iter().position(|own| own.0 == *field).map(|at| at + 1)
        }
        _ => None,
    });
    let is_older = |term: &Term| match &term.node {
        Node::Constant(Some(datum)) => datum
            .game(store)
            .ok()
            .flatten()
            .is_some_and(|value| store.birthday(value) < before.into()),
        _ => false,
    };
    let is_undecided = |term: &&Term| match &term.node {
        Node::Apply(Operator::Compare(_), terms) if terms.iter().any(is_older) => false,
        Node::Apply(_, terms) => terms.iter().any(is_g),
        _ => false,
    };
    if let Some(term) = condition.root().parts().into_iter().find(is_undecided) {
        return Err(QueryError::Undecided {
            text: condition.text().to_owned(),
            error: condition.fault(term, "asks more than the record of day 4 knows"),
        });
    }
    Ok(condition)
}

impl Law<'_> {
    /// How many values of day 4 meet the conditions and satisfy the law, fail it, and leave it undefined.
    /// `None` if the record does not tell.
    pub fn by_record(&self, store: &Store) -> Result<Option<[BigUint; 3]>> {
        if self.variables() != 1
            || self.expressions().into_iter().any(|part| on_classes(store, part, LAST_DAY).is_err())
        {
            return Ok(None);
        }
        self.by_classes(store, LAST_DAY, &DayFour::shadows()?, false).map(Some)
    }

    /// The same for the day after `before`, whose values are the `shadows`.
    pub(crate) fn by_classes(
        &self,
        store: &Store,
        before: u32,
        shadows: &[Shadow],
        only_mirrors: bool,
    ) -> Result<[BigUint; 3]> {
        let expressions: Vec<_> = self
            .expressions()
            .into_iter()
            .map(|part| on_classes(store, part, before))
            .try_collect()?;
        let mut totals = [BigUint::ZERO; 3];
        for (shadow, value) in
            shadows.iter().zip(Day::complete(before, Universe::All)?.values(store)?)
        {
            'classes: for ((&thermal, Tally { values, self_negatives }), is_self_negative) in
                iproduct!(&shadow.classes, [true, false])
            {
                let count =
                    if is_self_negative { self_negatives.clone() } else { values - self_negatives };
                if count == BigUint::ZERO || only_mirrors && !is_self_negative {
                    continue;
                }
                let class = Class { store, shadow: value, thermal, is_self_negative };
                let variables = Vec::from_iter(
                    [Some(Datum::Value(value))]
                        .into_iter()
                        .chain(CLASS_FIELDS.map(|field| field.1(&class))),
                );
                let mut truth = Some(Datum::Truth(true));
                for expression in &expressions {
                    if truth != Some(Datum::Truth(true)) {
                        continue 'classes;
                    }
                    truth = expression
                        .evaluate(&variables)
                        .map_err(QueryError::reading(expression.text()))?;
                }
                totals[truth.map_or(2, |truth| usize::from(truth == Datum::Truth(false)))] += count;
            }
        }
        Ok(totals)
    }
}
