//! Expressions under misère play.
//!
//! The grammar is that of normal play. Braces, integers and nimbers stand for forms, and a minus
//! sign for the conjugate. Counts, such as a birthday, add and compare as numbers.

use std::cmp::Ordering;

use itertools::Itertools;

use value_core::{Datum, FieldType, Relation, with_stack};

use crate::error::ParseError;
use crate::functions::Signature;
use crate::scope::{Expression, Scope};
use crate::tree::{Comparison, Node, Operator, Term};
use misere::{Answer, Error, Field, Handle, Handles, Operation, Store};

/// Gives the further field with this place, or the end of a sentence that says why there is none.
pub type MoreFields<'a> = &'a dyn Fn(usize, Handle) -> Result<Option<Answer>, String>;

/// Gives the value of the position that a function names by its texts, or the end of a sentence.
pub type Positions = fn(&Store, &Signature, &[Datum]) -> Result<Handle, String>;

/// The place of the function `times`, which follows the fields.
const TIMES: usize = Field::ALL.len();

/// Reads expressions, and evaluates them in any store.
pub struct MisereReader {
    /// It holds the integers and nimbers as they are read.
    literals: value_core::Store,
    signatures: Vec<Signature>,
    positions: Option<Positions>,
}

impl MisereReader {
    /// The value of an expression with no variable.
    pub fn value(&self, store: &Store, text: &str) -> Result<Handle, ParseError> {
        let expression = self.scope(&[]).read(text)?;
        let (root, mut evaluation) =
            (expression.root(), self.evaluation(store, &expression, &[], &|_, _| Ok(None)));
        let value = if root.field_type.is_game() { evaluation.game(root)? } else { None };
        let found = root.field_type.description();
        value
            .ok_or_else(|| expression.fault(root, format!("is {found}, where a value is expected")))
    }
}

/// One whose functions are the [`Field`]s and `times`.
impl Default for MisereReader {
    fn default() -> MisereReader {
        let times = Signature {
            name: "times".into(),
            parameters: &[FieldType::Count, FieldType::Value],
            result: FieldType::Value,
            usage: "takes an integer and a game, as in times(3,*2)",
        };
        let fields = Field::ALL.iter().map(|field| signature(field.name(), field.field_type()));
        let signatures = fields.chain([times]).collect();
        MisereReader { literals: value_core::Store::new(), signatures, positions: None }
    }
}

impl MisereReader {
    /// Adds fields, by name and type, whose answers come from [`MoreFields`].
    #[must_use]
    pub fn with_fields(mut self, more: impl Iterator<Item = (&'static str, FieldType)>) -> Self {
        self.signatures.extend(more.map(|(name, field_type)| signature(name, field_type)));
        self
    }

    /// Adds functions that take text and name `positions`. They come after any further fields.
    #[must_use]
    pub fn with_positions(mut self, signatures: &[Signature], positions: Positions) -> Self {
        self.signatures.extend_from_slice(signatures);
        MisereReader { positions: Some(positions), ..self }
    }

    /// The scope that reads expressions in `variables`.
    pub fn scope<'r>(&'r self, variables: &'r [&'r str]) -> Scope<'r> {
        Scope::of_forms(&self.literals, &self.signatures).with_variables(variables)
    }

    /// What an expression with no variable comes to; `None` where a field in it does not apply.
    pub fn answer(&self, store: &Store, text: &str) -> Result<Option<Answer>, ParseError> {
        self.evaluate(store, &self.scope(&[]).read(text)?, &[], &|_, _| Ok(None))
    }

    /// What `expression`, which [`Self::scope`] has read, comes to with these `variables`.
    pub fn evaluate(
        &self,
        store: &Store,
        expression: &Expression<'_>,
        variables: &[Handle],
        more: MoreFields<'_>,
    ) -> Result<Option<Answer>, ParseError> {
        self.evaluation(store, expression, variables, more).answer(expression.root())
    }

    fn evaluation<'e>(
        &'e self,
        store: &'e Store,
        expression: &'e Expression<'e>,
        variables: &'e [Handle],
        more: MoreFields<'e>,
    ) -> Evaluation<'e> {
        let operation = Operation::new(store);
        Evaluation {
            operation,
            reader: self,
            literals: &self.literals,
            expression,
            variables,
            more,
        }
    }
}

fn signature(name: &'static str, result: FieldType) -> Signature {
    let usage = "takes one game in parentheses";
    Signature { name: name.into(), parameters: &[FieldType::Value], result, usage }
}

/// Whether a term is a count, or a sum or difference with one in it.
fn is_count(term: &Term) -> bool {
    match &term.node {
        Node::Apply(Operator::Sum | Operator::Negative, terms) => terms.iter().any(is_count),
        _ => term.field_type == FieldType::Count,
    }
}

struct Evaluation<'e> {
    operation: Operation<'e>,
    reader: &'e MisereReader,
    literals: &'e value_core::Store,
    expression: &'e Expression<'e>,
    variables: &'e [Handle],
    more: MoreFields<'e>,
}

/// Absent where a field does not apply.
type Evaluated<T> = Result<Option<T>, ParseError>;

impl Evaluation<'_> {
    fn failure(&self, term: &Term, error: Error) -> ParseError {
        self.expression.fault(term, format!("has no result: {error}"))
    }

    fn answer(&mut self, term: &Term) -> Evaluated<Answer> {
        let truth = match &term.node {
            Node::Constant(Some(Datum::Truth(truth))) => *truth,
            Node::Constant(Some(Datum::Outcome(who))) => return Ok(Some(Answer::Outcome(*who))),
            Node::Constant(Some(Datum::Text(text))) => return Ok(Some(Answer::Text(text.clone()))),
            Node::Apply(operator @ (Operator::And | Operator::Or | Operator::Not), terms) => {
                let found = self.some_is(!matches!(operator, Operator::And), terms)?;
                return Ok(
                    found.map(|found| Answer::Truth(found == matches!(operator, Operator::Or)))
                );
            }
            Node::Apply(Operator::Compare(comparison), terms) => {
                return Ok(self
                    .holds(term, *comparison, [&terms[0], &terms[1]])?
                    .map(Answer::Truth));
            }
            Node::Apply(Operator::Function(place), terms)
                if terms[0].field_type == FieldType::Text =>
            {
                return self.position(term, *place, terms);
            }
            Node::Apply(Operator::Function(place), terms) if *place != TIMES => {
                return self.field(term, *place, &terms[0]);
            }
            _ if is_count(term) => return Ok(self.count(term)?.map(Answer::Integer)),
            _ => return Ok(self.game(term)?.map(Answer::Value)),
        };
        Ok(Some(Answer::Truth(truth)))
    }

    /// Whether some term has this `truth`.
    fn some_is(&mut self, truth: bool, terms: &[Term]) -> Evaluated<bool> {
        let mut found = Some(false);
        for term in terms {
            let answer =
                with_stack(|| self.answer(term))?.map(|answer| answer == Answer::Truth(true));
            match self.defined(answer) {
                Some(own) if own == truth => return Ok(Some(true)),
                Some(_) => {}
                None => found = None,
            }
        }
        Ok(found)
    }

    /// What is absent is false, unless the scope lets a condition be undefined.
    fn defined(&self, truth: Option<bool>) -> Option<bool> {
        truth.or((!self.expression.may_be_undefined()).then_some(false))
    }

    fn position(&mut self, term: &Term, place: usize, texts: &[Term]) -> Evaluated<Answer> {
        let text = |text: &Term| match &text.node {
            Node::Constant(Some(text)) => Ok(text.clone()),
            _ => Err(self.expression.fault(text, "is where text in quotation marks is expected")),
        };
        let texts: Vec<Datum> = texts.iter().map(text).try_collect()?;
        let positions = self.reader.positions.expect("only positions take text");
        let value = positions(self.operation.store, &self.reader.signatures[place], &texts);
        Ok(Some(Answer::Value(value.map_err(|complaint| self.expression.fault(term, complaint))?)))
    }

    fn holds(
        &mut self,
        term: &Term,
        comparison: Comparison,
        [a, b]: [&Term; 2],
    ) -> Evaluated<bool> {
        let relation = if is_count(a) || is_count(b) {
            self.count(a)?.zip(self.count(b)?).map(|(a, b)| match a.cmp(&b) {
                Ordering::Less => Relation::Less,
                Ordering::Equal => Relation::Equal,
                Ordering::Greater => Relation::Greater,
            })
        } else {
            match with_stack(|| Ok(self.answer(a)?.zip(self.answer(b)?)))? {
                Some((Answer::Value(a), Answer::Value(b))) => {
                    Some(self.operation.compare(a, b).map_err(|error| self.failure(term, error))?)
                }
                pair => {
                    pair.map(|(a, b)| if a == b { Relation::Equal } else { Relation::Confused })
                }
            }
        };
        Ok(self.defined(relation.map(|relation| comparison.admits(relation))))
    }

    fn field(&mut self, term: &Term, place: usize, argument: &Term) -> Evaluated<Answer> {
        let Some(value) = self.game(argument)? else { return Ok(None) };
        match Field::ALL.get(place) {
            Some(field) => {
                field.of(self.operation.store, value).map_err(|error| self.failure(term, error))
            }
            None => (self.more)(place - TIMES - 1, value)
                .map_err(|complaint| self.expression.fault(term, complaint)),
        }
    }

    fn count(&mut self, term: &Term) -> Evaluated<i64> {
        let count = match &term.node {
            Node::Constant(Some(Datum::Value(literal))) => self.literals.as_integer(*literal),
            Node::Apply(operator @ (Operator::Sum | Operator::Negative), terms) => {
                let counts: Option<Vec<i64>> =
                    with_stack(|| terms.iter().map(|term| self.count(term)).try_collect())?;
                let Some(counts) = counts else { return Ok(None) };
                let sign = if matches!(operator, Operator::Sum) { 1 } else { -1 };
                let total = sign * counts.into_iter().map(i128::from).sum::<i128>();
                let overflow = |_| self.expression.fault(term, "passes the limit of 2^63-1");
                Some(i64::try_from(total).map_err(overflow)?)
            }
            _ if term.field_type == FieldType::Count => match self.answer(term)? {
                Some(Answer::Integer(count)) => Some(count),
                _ => return Ok(None),
            },
            _ => None,
        };
        count
            .map(Some)
            .ok_or_else(|| self.expression.fault(term, "is a game, where a count is expected"))
    }

    fn game(&mut self, term: &Term) -> Evaluated<Handle> {
        let value = match &term.node {
            _ if is_count(term) => self.count(term)?.map(|count| self.operation.integer(count)),
            Node::Variable(place) => self.variables.get(*place).copied().map(Ok),
            Node::Constant(Some(Datum::Value(literal))) => {
                match self.literals.as_nimber(*literal) {
                    Some(heap) => Some(self.operation.nimber(heap)),
                    None => self.count(term)?.map(|count| self.operation.integer(count)),
                }
            }
            Node::Constant(_) => None,
            Node::Apply(Operator::Function(TIMES), terms) => (self.count(&terms[0])?)
                .zip(with_stack(|| self.game(&terms[1]))?)
                .map(|(count, game)| self.operation.times(count, game)),
            Node::Apply(Operator::Function(_), _) => match with_stack(|| self.answer(term))? {
                Some(Answer::Value(value)) => Some(Ok(value)),
                _ => None,
            },
            Node::Apply(operator, terms) => {
                let games: Option<Handles> =
                    with_stack(|| terms.iter().map(|term| self.game(term)).try_collect())?;
                games.map(|games| of_games(&mut self.operation, *operator, games))
            }
        };
        value.transpose().map_err(|error| self.failure(term, error))
    }
}

fn of_games(
    operation: &mut Operation<'_>,
    operator: Operator,
    games: Handles,
) -> Result<Handle, Error> {
    match operator {
        Operator::Sum => operation.sum(games[0], games[1]),
        Operator::Negative => operation.conjugate(games[0]),
        Operator::Form(lefts) => {
            operation.canonical([games[..lefts].into(), games[lefts..].into()])
        }
        Operator::Impartial => operation.canonical([games.clone(), games]),
        Operator::Switch => {
            let conjugates = games.iter().map(|&x| operation.conjugate(x)).try_collect()?;
            operation.canonical([games, conjugates])
        }
        _ => unreachable!("a scope of forms makes no other game"),
    }
}
