//! Walking the tree of an expression under normal play. `apply.rs` has what each operator does.

use smallvec::SmallVec;
use value_core::{Datum, Handle, Operation, Relation, Spelling, Store};

use crate::apply::{Games, apply, compare_values, is_true, listed_options};
use crate::builtin::Builtin;
use crate::error::{Complaint, ParseError};
use crate::scope::Scope;
use crate::source::Source;
use crate::tree::{Node, Operator, PLACES, Quantifier, Term};

/// The steps that one member of a quantifier's list is worth.
const STEPS_OF_A_MEMBER: usize = 8;

/// The most bytes of a name that a message quotes.
const LONGEST_QUOTED_NAME: usize = 200;

/// A result, which is `None` where a field does not apply.
type Evaluated<T> = Result<Option<T>, ParseError>;

/// The results of the terms of one operator.
type Arguments = SmallVec<[Option<Datum>; 3]>;

/// Evaluates terms of one text, all on the steps of one operation.
pub(crate) struct Evaluator<'e, 's> {
    scope: &'e Scope<'s>,
    /// The text as it was typed, for errors.
    typed: &'e str,
    operation: &'e mut Operation<'s>,
}

impl<'e, 's> Evaluator<'e, 's> {
    pub fn new(scope: &'e Scope<'s>, typed: &'e str, operation: &'e mut Operation<'s>) -> Self {
        Evaluator { scope, typed, operation }
    }

    #[cold]
    pub fn fault(&self, term: &Term, complaint: impl Into<Complaint>) -> ParseError {
        Source::new(self.typed).fault(&term.span, complaint)
    }

    /// The result of `term` for these `variables`.
    #[inline]
    pub fn evaluate(&mut self, term: &Term, variables: &[Option<Datum>]) -> Evaluated<Datum> {
        // A question may compare two variables millions of times, so that takes the shortest way.
        if let Node::Apply(Operator::Compare(comparison), terms) = &term.node
            && let Some(a) = value_of_variable(&terms[0], variables)
            && let Some(b) = value_of_variable(&terms[1], variables)
        {
            let holds = compare_values(self.operation, *comparison, a, b);
            return Ok(Some(Datum::Truth(holds.map_err(|error| self.fault(term, error))?)));
        }
        match &term.node {
            Node::Constant(datum) => Ok(datum.clone()),
            Node::Variable(place) => self.variable(term, variables.get(*place)),
            Node::Apply(Operator::Over(quantifier, place), terms) => {
                self.quantified(*quantifier, *place, &terms[0], &terms[1], variables)
            }
            Node::Apply(operator, terms) => self.applied(term, *operator, terms, variables),
        }
    }

    /// What has been `given` for the variable `term`, once it is seen to be of the right kind.
    fn variable(&self, term: &Term, given: Option<&Option<Datum>>) -> Evaluated<Datum> {
        match given {
            Some(None) => Ok(None),
            Some(Some(datum)) if is_game(datum) == term.field_type.is_game() => {
                Ok(Some(datum.clone()))
            }
            _ => {
                Err(self
                    .fault(term, format!("has not been given {}", term.field_type.description())))
            }
        }
    }

    /// The result of `term`, which applies `operator` to `terms`.
    #[inline(never)]
    fn applied(
        &mut self,
        term: &Term,
        operator: Operator,
        terms: &[Term],
        variables: &[Option<Datum>],
    ) -> Evaluated<Datum> {
        if let Operator::Compare(comparison) = operator
            && let Some(relation) = self.compare_sum(&terms[0], &terms[1], variables)?
        {
            return Ok(Some(Datum::Truth(comparison.admits(relation))));
        }
        let mut arguments = Arguments::new();
        for inner in terms {
            let datum = self.evaluate(inner, variables)?;
            // The later terms of a condition that is decided are not evaluated, so they cannot fail.
            if let (Operator::And, Some(Datum::Truth(false)))
            | (Operator::Or, Some(Datum::Truth(true))) = (operator, &datum)
            {
                return Ok(datum);
            }
            arguments.push(datum);
        }
        let result = apply(self.scope, self.operation, operator, &arguments)
            .map_err(|complaint| self.fault(term, complaint))?;
        if let Operator::Builtin(Builtin::OrdinalSum) = operator
            && let Some(Datum::Value(sum)) = result
            && let Some(branch) = &arguments[1]
        {
            self.check_ordinal_sum(term, &terms[0], branch, sum, variables)?;
        }
        Ok(result)
    }

    /// Refuses the ordinal sum `term` if its `base` is typed as a form that gives another value than
    /// `canonical_sum`, which the canonical form of the base gives.
    fn check_ordinal_sum(
        &mut self,
        term: &Term,
        base: &Term,
        branch: &Datum,
        canonical_sum: Handle,
        variables: &[Option<Datum>],
    ) -> Result<(), ParseError> {
        let Some([left, right]) = self.typed_options(base, variables)? else { return Ok(()) };
        let store = self.scope.store;
        let Some(branch) = branch.game(store).map_err(|error| self.fault(term, error))? else {
            return Ok(());
        };
        let typed_sum = self.operation.ordinal_sum_of_form([&left, &right], branch);
        let typed_sum = typed_sum.map_err(|error| self.fault(term, error))?;
        if typed_sum == canonical_sum {
            return Ok(());
        }
        let complaint = format!(
            "has two readings, since the form of its base is not canonical: as typed the ordinal sum is {}, \
             and with the canonical form it is {}; for the second, write the base within value(...)",
            name_in_message(store, typed_sum),
            name_in_message(store, canonical_sum),
        );
        Err(self.fault(term, complaint))
    }

    /// How `sum` stands to `other`, if the two are like the sides of `G + H < 1`: a sum of two variables
    /// and a constant. Such a sum need not be worked out.
    fn compare_sum(
        &mut self,
        sum: &Term,
        other: &Term,
        variables: &[Option<Datum>],
    ) -> Evaluated<Relation> {
        let Node::Apply(Operator::Sum, summands) = &sum.node else { return Ok(None) };
        let Some(&Datum::Value(other)) = other.datum() else { return Ok(None) };
        let Some(a) = value_of_variable(&summands[0], variables) else { return Ok(None) };
        let Some(b) = value_of_variable(&summands[1], variables) else { return Ok(None) };
        let relation = self.operation.compare_sum(a, b, other);
        relation.map(Some).map_err(|error| self.fault(sum, error))
    }

    /// The result of a `quantifier`, whose variable has this `place` and runs through `list`.
    #[inline(never)]
    fn quantified(
        &mut self,
        quantifier: Quantifier,
        place: usize,
        list: &Term,
        condition: &Term,
        variables: &[Option<Datum>],
    ) -> Evaluated<Datum> {
        let Some(Datum::Values(members)) = self.evaluate(list, variables)? else { return Ok(None) };
        let mut variables = variables.to_vec();
        variables.resize(PLACES, None);
        let mut count = 0;
        let mut is_defined = true;
        for member in members {
            self.operation.step(STEPS_OF_A_MEMBER).map_err(|error| self.fault(list, error))?;
            variables[place] = Some(Datum::Value(member));
            let answer = self.evaluate(condition, &variables)?;
            if answer.is_none() && self.scope.is_three_valued {
                // A later member may still decide `all` or `any`.
                is_defined = false;
                continue;
            }
            let holds = is_true(&answer);
            match quantifier {
                Quantifier::All if !holds => return Ok(Some(Datum::Truth(false))),
                Quantifier::Any if holds => return Ok(Some(Datum::Truth(true))),
                _ => count += u64::from(holds),
            }
        }
        let result = match quantifier {
            Quantifier::All => Datum::Truth(true),
            Quantifier::Any => Datum::Truth(false),
            Quantifier::Count => Datum::Count(count),
        };
        Ok(is_defined.then_some(result))
    }

    /// The value of `term`; `None` if a field in it does not apply, or if it is infinite.
    pub fn game(&mut self, term: &Term, variables: &[Option<Datum>]) -> Evaluated<Handle> {
        let Some(datum) = self.evaluate(term, variables)? else { return Ok(None) };
        datum.game(self.scope.store).map_err(|error| self.fault(term, error))
    }

    /// The values of Left's and Right's options as they are typed, if `term` is a form or a negated form.
    pub fn typed_options(
        &mut self,
        term: &Term,
        variables: &[Option<Datum>],
    ) -> Evaluated<[Games; 2]> {
        let Node::Apply(operator, terms) = &term.node else { return Ok(None) };
        if let Operator::Negative = operator {
            let Some(options) = self.typed_options(&terms[0], variables)? else { return Ok(None) };
            return self.negated_options(term, options).map(Some);
        }
        if !operator.lists_options() {
            return Ok(None);
        }
        let arguments = terms.iter().map(|inner| self.evaluate(inner, variables));
        let arguments = arguments.collect::<Result<Arguments, _>>()?;
        listed_options(self.operation, *operator, &arguments)
            .map_err(|error| self.fault(term, error))
    }

    /// The negative of `value`. An error points at `term`.
    pub fn negative(&mut self, term: &Term, value: Handle) -> Result<Handle, ParseError> {
        self.operation.negative(value).map_err(|error| self.fault(term, error))
    }

    /// The options of the negative of a form that has these options. An error points at `term`.
    pub fn negated_options(
        &mut self,
        term: &Term,
        [left, right]: [Games; 2],
    ) -> Result<[Games; 2], ParseError> {
        let mut swapped = [right, left];
        for option in swapped.iter_mut().flatten() {
            *option = self.negative(term, *option)?;
        }
        Ok(swapped)
    }
}

/// Whether a term whose type is a game may have this datum.
fn is_game(datum: &Datum) -> bool {
    datum.is_infinite() || matches!(datum, Datum::Count(_) | Datum::Number(_) | Datum::Value(_))
}

fn name_in_message(store: &Store, value: Handle) -> String {
    let name = store.name_within(value, Spelling::Ascii, LONGEST_QUOTED_NAME);
    name.unwrap_or_else(|| "a value with a long name".to_owned())
}

/// The value of `term`, if it is a variable that has been given a value.
fn value_of_variable(term: &Term, variables: &[Option<Datum>]) -> Option<Handle> {
    let Node::Variable(place) = term.node else { return None };
    match variables.get(place)? {
        Some(Datum::Value(value)) => Some(*value),
        _ => None,
    }
}
