//! The classes of day 4.
//!
//! The record of day 4 sorts its values by shadow, stops, temperature and mean, and by whether they
//! are their own negatives. A condition that looks at nothing else holds of whole classes.

use census::{Day, Shadow, Thermal, Universe};
use counting::{DayFour, LAST_DAY, outcome};
use expressions::{Expression, Node, Operator, Term};
use itertools::Itertools;
use num_bigint::BigUint;
use value_core::{Datum, Field, Handle, Store, thermal_class};

use crate::error::{QueryError, Result};
use crate::formula::FIRST_FREE;
use crate::law::Law;
use crate::variables::VARIABLES;

/// The fields that the values of a class share.
pub(crate) const CLASS_FIELDS: [Field; 12] = [
    Field::Outcome,
    Field::LeftStop,
    Field::RightStop,
    Field::Mean,
    Field::Temperature,
    Field::ThermalClass,
    Field::Number,
    Field::IsNumber,
    Field::IsInteger,
    Field::IsNumberish,
    Field::IsInfinitesimal,
    Field::IsSelfNegative,
];

/// How a law fares on all the values of a day.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RecordedCases {
    /// The values that meet its conditions and satisfy it.
    pub holding: BigUint,
    /// Those that meet its conditions and fail it.
    pub failures: BigUint,
    /// Those that meet its conditions, but for which a field in it does not apply.
    pub undefined: BigUint,
}

/// Values that the record does not tell apart.
pub(crate) struct Class {
    shadow: Handle,
    thermal: Thermal,
    pub is_self_negative: bool,
    /// How many they are.
    size: BigUint,
}

impl Class {
    /// Every class of the day after `before` that has a value. `shadows` are those of that day.
    pub fn all(store: &Store, before: u32, shadows: &[Shadow]) -> Result<Vec<Class>> {
        let values = Day::complete(before, Universe::All)?.values(store)?;
        let mut classes = Vec::new();
        for (recorded, shadow) in shadows.iter().zip(values) {
            for (&thermal, tally) in &recorded.classes {
                let others = &tally.values - &tally.self_negatives;
                let size = tally.self_negatives.clone();
                classes.push(Class { shadow, thermal, is_self_negative: true, size });
                classes.push(Class { shadow, thermal, is_self_negative: false, size: others });
            }
        }
        classes.retain(|class| class.size != BigUint::ZERO);
        Ok(classes)
    }

    /// One of the [`CLASS_FIELDS`].
    fn field(&self, store: &Store, field: Field) -> Option<Datum> {
        let thermal = &self.thermal;
        Some(match field {
            Field::Outcome => Datum::Outcome(outcome(store.outcome(self.shadow), thermal)),
            Field::LeftStop => Datum::Number(thermal.left_stop),
            Field::RightStop => Datum::Number(thermal.right_stop),
            Field::Mean => Datum::Number(thermal.mean),
            Field::Temperature => Datum::Number(thermal.temperature),
            Field::ThermalClass => Datum::Text(thermal_class(thermal.temperature).into()),
            Field::Number if thermal.is_number() => Datum::Number(thermal.mean),
            Field::IsNumber => Datum::Truth(thermal.is_number()),
            Field::IsInteger => Datum::Truth(thermal.temperature == (-1).into()),
            Field::IsNumberish => Datum::Truth(!thermal.is_hot()),
            Field::IsInfinitesimal => Datum::Truth(thermal.is_infinitesimal()),
            Field::IsSelfNegative => Datum::Truth(self.is_self_negative),
            _ => return None,
        })
    }
}

/// A condition in one variable, rewritten so that a class can be put in the place of a value.
///
/// Each field of the variable has become a variable of its own. The variable itself is left only in
/// comparisons with older values, where its shadow does for it.
struct ClassCondition<'s> {
    expression: Expression<'s>,
}

impl<'s> ClassCondition<'s> {
    /// Refuses a condition that asks more than the classes of the day after `before` tell.
    fn new(store: &Store, condition: &Expression<'s>, before: u32) -> Result<ClassCondition<'s>> {
        let expression = condition.clone().with_terms_as_variables(&|term| match &term.node {
            Node::Apply(Operator::Field(field), terms) if is_the_variable(&terms[0]) => {
                CLASS_FIELDS.iter().position(|own| own == field).map(|at| FIRST_FREE + at)
            }
            _ => None,
        });
        let undecided = expression.root().parts().into_iter().find(|term| match &term.node {
            Node::Apply(Operator::Compare(_), terms)
                if terms.iter().any(|term| is_born_before(store, term, before)) =>
            {
                false
            }
            Node::Apply(_, terms) => terms.iter().any(is_the_variable),
            _ => false,
        });
        match undecided {
            Some(term) => Err(QueryError::Undecided {
                text: expression.text().to_owned(),
                error: expression.fault(term, "asks more than the record of day 4 knows"),
            }),
            None => Ok(ClassCondition { expression }),
        }
    }

    /// Whether it holds of the values of `class`; `None` where it is undefined.
    fn holds(&self, store: &Store, class: &Class) -> Result<Option<bool>> {
        // The one variable may be any of G, H and K.
        let mut variables = vec![Some(Datum::Value(class.shadow)); FIRST_FREE];
        variables.extend(CLASS_FIELDS.map(|field| class.field(store, field)));
        let evaluated = self.expression.evaluate(&variables);
        let truth = evaluated.map_err(QueryError::reading(self.expression.text()))?;
        Ok(truth.map(|truth| truth == Datum::Truth(true)))
    }
}

fn is_the_variable(term: &Term) -> bool {
    matches!(term.node, Node::Variable(variable) if variable < VARIABLES.len())
}

/// Whether `term` is a constant game that is born before `day`.
fn is_born_before(store: &Store, term: &Term, day: u32) -> bool {
    let Node::Constant(Some(datum)) = &term.node else { return false };
    matches!(datum.game(store), Ok(Some(value)) if store.birthday(value) < day.into())
}

impl Law<'_> {
    /// How it fares on all the values of day 4, or `None` if the record does not tell. `store` is that
    /// of the population that read it.
    pub fn by_record(&self, store: &Store) -> Result<Option<RecordedCases>> {
        let is_decided = self.variables().count() == 1
            && (self.formulas())
                .all(|formula| ClassCondition::new(store, &formula.expression, LAST_DAY).is_ok());
        if !is_decided {
            return Ok(None);
        }
        let classes = Class::all(store, LAST_DAY, &DayFour::shadows()?)?;
        self.by_classes(store, LAST_DAY, &classes).map(Some)
    }

    /// How it fares on the values of `classes`, which are of the day after `before`.
    pub(crate) fn by_classes(
        &self,
        store: &Store,
        before: u32,
        classes: &[Class],
    ) -> Result<RecordedCases> {
        let claim = ClassCondition::new(store, &self.claim.expression, before)?;
        let conditions: Vec<ClassCondition<'_>> = (self.conditions.iter())
            .map(|condition| ClassCondition::new(store, &condition.expression, before))
            .try_collect()?;
        let mut totals = RecordedCases::default();
        'classes: for class in classes {
            for condition in &conditions {
                if condition.holds(store, class)? != Some(true) {
                    continue 'classes;
                }
            }
            match claim.holds(store, class)? {
                Some(true) => totals.holding += &class.size,
                Some(false) => totals.failures += &class.size,
                None => totals.undefined += &class.size,
            }
        }
        Ok(totals)
    }
}
