//! Walking the tree of an expression under misère play.
//!
//! An integer is a game or a count, as its place in the tree demands: in `2 > 1` the games are compared,
//! and in `birthday(G) > 1` the counts.

use misere::{Answer, Error, Handle, Operation, Store};
use smallvec::SmallVec;
use value_core::{Datum, FieldType, Relation, with_stack};

use super::reader::{Callee, MisereReader, MoreFields, Positions};
use crate::comparison::Comparison;
use crate::error::{Complaint, ParseError};
use crate::expression::Expression;
use crate::functions::Signature;
use crate::source::Source;
use crate::tree::{Node, Operator, Term};

/// A result, which is `None` where a field does not apply.
type Evaluated<T> = Result<Option<T>, ParseError>;

/// A list of values, which needs no allocation while it is as short as most lists of options.
type Games = SmallVec<[Handle; 8]>;

const NO_MORE_FIELDS: MoreFields<'_> = &|_, _| Ok(None);

impl MisereReader {
    /// The value of an expression with no variable.
    pub fn value(&self, store: &Store, text: &str) -> Result<Handle, ParseError> {
        let expression = self.scope(&[]).read(text)?;
        let root = expression.root();
        if root.field_type.is_game()
            && let Some(value) =
                self.evaluator(store, &expression, &[], NO_MORE_FIELDS).game(root)?
        {
            return Ok(value);
        }
        let found = root.field_type.description();
        Err(expression.fault(root, format!("is {found}, where a value is expected")))
    }

    /// What an expression with no variable comes to; `None` where a field in it does not apply.
    pub fn answer(&self, store: &Store, text: &str) -> Result<Option<Answer>, ParseError> {
        self.evaluate(store, &self.scope(&[]).read(text)?, &[], NO_MORE_FIELDS)
    }

    /// What `expression`, which [`Self::scope`] has read, comes to with these `variables`.
    pub fn evaluate(
        &self,
        store: &Store,
        expression: &Expression<'_>,
        variables: &[Handle],
        more: MoreFields<'_>,
    ) -> Result<Option<Answer>, ParseError> {
        self.evaluator(store, expression, variables, more).answer(expression.root())
    }

    fn evaluator<'e>(
        &'e self,
        store: &'e Store,
        expression: &'e Expression<'e>,
        variables: &'e [Handle],
        more: MoreFields<'e>,
    ) -> Evaluator<'e> {
        Evaluator { operation: Operation::new(store), reader: self, expression, variables, more }
    }
}

/// Whether a term is a count, or a sum or difference with a count in it.
fn is_count(term: &Term) -> bool {
    match &term.node {
        Node::Apply(Operator::Sum | Operator::Negative, terms) => terms.iter().any(is_count),
        _ => term.field_type == FieldType::Count,
    }
}

/// Evaluates the terms of one expression, all on the steps of one operation.
struct Evaluator<'e> {
    operation: Operation<'e>,
    reader: &'e MisereReader,
    expression: &'e Expression<'e>,
    variables: &'e [Handle],
    more: MoreFields<'e>,
}

impl Evaluator<'_> {
    fn fault(&self, term: &Term, complaint: impl Into<Complaint>) -> ParseError {
        Source::new(self.expression.text()).fault(&term.span, complaint)
    }

    /// The `result` of the arithmetic for `term`, or an error that points at the term.
    fn located<T>(&self, term: &Term, result: Result<T, Error>) -> Evaluated<T> {
        result.map(Some).map_err(|error| self.fault(term, error))
    }

    /// What a term of any type comes to.
    fn answer(&mut self, term: &Term) -> Evaluated<Answer> {
        Ok(match &term.node {
            Node::Constant(Some(Datum::Truth(truth))) => Some(Answer::Truth(*truth)),
            Node::Constant(Some(Datum::Outcome(outcome))) => Some(Answer::Outcome(*outcome)),
            Node::Constant(Some(Datum::Text(text))) => Some(Answer::Text(text.clone())),
            Node::Apply(Operator::And, terms) => self.joined(terms, false)?.map(Answer::Truth),
            Node::Apply(Operator::Or, terms) => self.joined(terms, true)?.map(Answer::Truth),
            Node::Apply(Operator::Not, terms) => {
                self.truth(&terms[0])?.map(|truth| Answer::Truth(!truth))
            }
            Node::Apply(Operator::Compare(comparison), sides) => {
                self.compare(term, *comparison, &sides[0], &sides[1])?.map(Answer::Truth)
            }
            Node::Apply(Operator::Function(place), arguments) => {
                self.call(term, *place, arguments)?
            }
            _ if is_count(term) => self.count(term)?.map(Answer::Integer),
            _ => self.game(term)?.map(Answer::Value),
        })
    }

    /// Whether a `condition` holds.
    fn truth(&mut self, condition: &Term) -> Evaluated<bool> {
        match with_stack(|| self.answer(condition))? {
            Some(answer) => Ok(Some(answer == Answer::Truth(true))),
            None => Ok(self.truth_of_absence()),
        }
    }

    /// A condition on a field that does not apply is false, unless the scope lets it be undefined.
    fn truth_of_absence(&self) -> Option<bool> {
        if self.expression.may_be_undefined() { None } else { Some(false) }
    }

    /// The `conditions` joined by `and`, for which false is `decisive`, or by `or`, for which true is.
    fn joined(&mut self, conditions: &[Term], decisive: bool) -> Evaluated<bool> {
        let mut is_defined = true;
        for condition in conditions {
            match self.truth(condition)? {
                Some(truth) if truth == decisive => return Ok(Some(decisive)),
                Some(_) => {}
                None => is_defined = false,
            }
        }
        Ok(is_defined.then_some(!decisive))
    }

    /// Whether `term` holds, which is this `comparison` of `a` with `b`.
    fn compare(
        &mut self,
        term: &Term,
        comparison: Comparison,
        a: &Term,
        b: &Term,
    ) -> Evaluated<bool> {
        match with_stack(|| self.relation(term, a, b))? {
            Some(relation) => Ok(Some(comparison.admits(relation))),
            None => Ok(self.truth_of_absence()),
        }
    }

    /// How `a` stands to `b`. Things that are neither games nor counts are equal, or else confused.
    fn relation(&mut self, term: &Term, a: &Term, b: &Term) -> Evaluated<Relation> {
        if is_count(a) || is_count(b) {
            let counts = self.count(a)?.zip(self.count(b)?);
            return Ok(counts.map(|(a, b)| a.cmp(&b).into()));
        }
        match (self.answer(a)?, self.answer(b)?) {
            (Some(Answer::Value(a)), Some(Answer::Value(b))) => {
                let relation = self.operation.compare(a, b);
                self.located(term, relation)
            }
            (Some(a), Some(b)) if a == b => Ok(Some(Relation::Equal)),
            (Some(_), Some(_)) => Ok(Some(Relation::Confused)),
            _ => Ok(None),
        }
    }

    /// What `term` comes to, which calls the function at `place`.
    fn call(&mut self, term: &Term, place: usize, arguments: &[Term]) -> Evaluated<Answer> {
        match self.reader.callees[place] {
            Callee::Field(field) => {
                let Some(value) = self.game(&arguments[0])? else { return Ok(None) };
                field.of(self.operation.store(), value).map_err(|error| self.fault(term, error))
            }
            Callee::FurtherField(further_place) => {
                let Some(value) = self.game(&arguments[0])? else { return Ok(None) };
                (self.more)(further_place, value).map_err(|complaint| self.fault(term, complaint))
            }
            Callee::Times => {
                let count = self.count(&arguments[0])?;
                let copied = self.game(&arguments[1])?;
                let Some((count, copied)) = count.zip(copied) else { return Ok(None) };
                let multiple = self.operation.times(count, copied);
                self.located(term, multiple.map(Answer::Value))
            }
            Callee::Position(positions) => {
                self.position(term, positions, &self.reader.signatures[place], arguments)
            }
        }
    }

    /// The value of the position that `term` names by calling `function` on `arguments`.
    fn position(
        &self,
        term: &Term,
        positions: Positions,
        function: &Signature,
        arguments: &[Term],
    ) -> Evaluated<Answer> {
        let mut texts = Vec::new();
        for argument in arguments {
            let Some(text) = argument.datum() else {
                return Err(self.fault(argument, "is where text in quotation marks is expected"));
            };
            texts.push(text.clone());
        }
        match positions(self.operation.store(), function, &texts) {
            Ok(value) => Ok(Some(Answer::Value(value))),
            Err(complaint) => Err(self.fault(term, complaint)),
        }
    }

    /// What `term` comes to as a count.
    fn count(&mut self, term: &Term) -> Evaluated<i64> {
        if let Some(&Datum::Value(literal)) = term.datum()
            && let Some(integer) = self.reader.literals.as_integer(literal)
        {
            return Ok(Some(integer));
        }
        let total = match &term.node {
            Node::Apply(Operator::Sum, terms) => {
                let a = with_stack(|| self.count(&terms[0]))?;
                let b = with_stack(|| self.count(&terms[1]))?;
                let Some((a, b)) = a.zip(b) else { return Ok(None) };
                a.checked_add(b)
            }
            Node::Apply(Operator::Negative, terms) => {
                let Some(count) = with_stack(|| self.count(&terms[0]))? else { return Ok(None) };
                count.checked_neg()
            }
            _ if term.field_type == FieldType::Count => {
                let Some(Answer::Integer(count)) = self.answer(term)? else { return Ok(None) };
                Some(count)
            }
            _ => return Err(self.fault(term, "is a game, where a count is expected")),
        };
        total.map(Some).ok_or_else(|| self.fault(term, "passes the limit of 2^63-1"))
    }

    /// What `term` comes to as a game.
    fn game(&mut self, term: &Term) -> Evaluated<Handle> {
        if is_count(term) {
            return self.integer(term);
        }
        match &term.node {
            Node::Variable(place) => Ok(self.variables.get(*place).copied()),
            Node::Constant(Some(Datum::Value(literal))) => {
                let Some(heap) = self.reader.literals.as_nimber(*literal) else {
                    return self.integer(term);
                };
                let nimber = self.operation.nimber(heap);
                self.located(term, nimber)
            }
            Node::Constant(_) => Ok(None),
            Node::Apply(Operator::Function(_), _) => match with_stack(|| self.answer(term))? {
                Some(Answer::Value(value)) => Ok(Some(value)),
                _ => Ok(None),
            },
            Node::Apply(Operator::Form(left_count), terms) => {
                let left = self.games(&terms[..*left_count])?;
                let right = self.games(&terms[*left_count..])?;
                let Some((left, right)) = left.zip(right) else { return Ok(None) };
                let value = self.operation.canonical([&left, &right]);
                self.located(term, value)
            }
            Node::Apply(operator, terms) => {
                let Some(games) = self.games(terms)? else { return Ok(None) };
                let value = of_games(&mut self.operation, *operator, &games);
                self.located(term, value)
            }
        }
    }

    /// The game of the integer that `term` counts.
    fn integer(&mut self, term: &Term) -> Evaluated<Handle> {
        let Some(count) = self.count(term)? else { return Ok(None) };
        let integer = self.operation.integer(count);
        self.located(term, integer)
    }

    /// The games of all `terms`, with the members of any list among them.
    fn games(&mut self, terms: &[Term]) -> Evaluated<Games> {
        let mut games = Games::new();
        for term in terms {
            if term.field_type == FieldType::Values {
                let Some(Answer::Values(members)) = with_stack(|| self.answer(term))? else {
                    return Ok(None);
                };
                games.extend(members);
            } else {
                let Some(game) = with_stack(|| self.game(term))? else { return Ok(None) };
                games.push(game);
            }
        }
        Ok(Some(games))
    }
}

/// The game that `operator` makes of one list of `games`.
fn of_games(
    operation: &mut Operation<'_>,
    operator: Operator,
    games: &[Handle],
) -> Result<Handle, Error> {
    match operator {
        Operator::Sum => operation.sum(games[0], games[1]),
        Operator::Negative => operation.conjugate(games[0]),
        Operator::Impartial => operation.canonical([games, games]),
        Operator::Switch => {
            let conjugates: Games = games
                .iter()
                .map(|&option| operation.conjugate(option))
                .collect::<Result<_, _>>()?;
            operation.canonical([games, &conjugates])
        }
        _ => unreachable!("under misère play the parser makes no game with {operator:?}"),
    }
}
