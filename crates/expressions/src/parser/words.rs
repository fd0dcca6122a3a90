//! Words: variables, constants, and the calls of functions.

use smallvec::smallvec;
use value_core::{Datum, FieldType};

use super::{Parsed, Parser, Terms};
use crate::builtin::Builtin;
use crate::error::ParseError;
use crate::lexer::{Kind, Token};
use crate::names::{self, Function};
use crate::tree::{Node, Operator, Term};
use crate::unknown::{self, OF_NORMAL_PLAY};

impl<'s> Parser<'s, '_> {
    /// The term that starts with the word `token`.
    pub(super) fn named(&mut self, token: &Token) -> Parsed<Term> {
        let word = self.text_of(token);
        if let Some(term) = self.bound(token)? {
            return Ok(term);
        }
        if let Ok(quantifier) = word.parse() {
            return self.quantified(token, quantifier);
        }
        if let Some(place) = self.scope.variables.iter().position(|&name| name == word) {
            return Ok(Term::of_variable(place, &token.span));
        }
        if let Some((datum, field_type)) = names::constant(word) {
            if datum == Datum::Infinite && self.scope.vocabulary.is_misere() {
                return Err(self.fault(&token.span, OF_NORMAL_PLAY));
            }
            return Ok(Term::new(Node::Constant(Some(datum)), field_type, &token.span));
        }
        if let Some(parts) = names::spoken_value(word) {
            let term = self.literal(token, parts.into())?;
            // A word is one name, which a multiple cannot split.
            self.last_name = None;
            return Ok(term);
        }
        let function = self.function(word, token)?;
        let arguments = match self.arguments()? {
            Some(arguments) => arguments,
            None => self.implied_arguments(&function, token),
        };
        self.call_function(function, token, arguments)
    }

    /// The arguments of a function by its bare name. A field is then a field of the first variable.
    fn implied_arguments(&self, function: &Function<'_>, token: &Token) -> Terms {
        let is_field = !matches!(function.operator, Operator::Builtin(_))
            && function.signature.parameters == [FieldType::Value];
        if is_field && !self.scope.variables.is_empty() {
            smallvec![Term::of_variable(0, &token.span)]
        } else {
            Terms::new()
        }
    }

    /// The call that follows `subject` and a dot, as in `G.Cool(1)`.
    pub(super) fn method(&mut self, subject: Term) -> Parsed<Term> {
        let name = self.advance()?;
        let function = self.function(self.text_of(&name), &name)?;
        let mut arguments = self.arguments()?.unwrap_or_default();
        arguments.insert(0, subject);
        self.call_function(function, &name, arguments)
    }

    /// The list in parentheses, if one comes next.
    fn arguments(&mut self) -> Parsed<Option<Terms>> {
        if self.next.kind != Kind::OpenParenthesis {
            return Ok(None);
        }
        self.listed(Kind::CloseParenthesis).map(Some)
    }

    /// The function with this `name`. If there is none, the error points at `cause`.
    fn function(&self, name: &str, cause: &Token) -> Parsed<Function<'s>> {
        let function = self.scope.vocabulary.function(name);
        function.ok_or_else(|| self.fault(&cause.span, self.complaint_about(name)))
    }

    /// The call of the function with this `name`, for which the sign `cause` stands.
    pub(super) fn call(&mut self, name: &str, cause: &Token, arguments: Terms) -> Parsed<Term> {
        let function = self.function(name, cause)?;
        self.call_function(function, cause, arguments)
    }

    fn call_function(
        &mut self,
        function: Function<'_>,
        cause: &Token,
        mut arguments: Terms,
    ) -> Parsed<Term> {
        let Function { operator, signature } = function;
        if arguments.len() + 1 == signature.parameters.len()
            && let Operator::Function(place) = operator
            && let Some(functions) = self.scope.vocabulary.further_functions()
            && let Some(usual) = functions.usual_last_argument(place)
        {
            let constant = Node::Constant(Some(Datum::Count(usual)));
            arguments.push(Term::new(constant, FieldType::Count, &cause.span));
        }
        let has_right_count = match operator {
            Operator::Extreme(_) => arguments.len() >= signature.parameters.len(),
            _ => arguments.len() == signature.parameters.len(),
        };
        if !has_right_count {
            return Err(self.fault(&cause.span, signature.usage));
        }
        for (argument, &wanted) in arguments.iter().zip(signature.parameters.iter().cycle()) {
            self.expect(argument, wanted)?;
        }
        if matches!(operator, Operator::Builtin(Builtin::OrdinalSum)) {
            return self.ordinal_sum(&cause.span, arguments);
        }
        self.build(operator, signature.result, &cause.span, arguments)
    }

    /// Whether the word `token` has a meaning here.
    pub(super) fn is_known(&self, token: &Token) -> bool {
        let word = self.text_of(token);
        self.bindings.contains_key(word)
            || self.scope.variables.contains(&word)
            || self.scope.vocabulary.has(word)
    }

    /// The error for a word that has no meaning here.
    pub(super) fn unknown(&self, token: &Token) -> ParseError {
        self.fault(&token.span, self.complaint_about(self.text_of(token)))
    }

    fn complaint_about(&self, unknown_word: &str) -> String {
        if self.being_defined.contains(&unknown_word) {
            return unknown::DEFINED_BY_ITSELF.to_owned();
        }
        unknown::complaint(unknown_word, &self.scope)
    }
}
