//! Names that an expression gives: by a definition, or to the members of a list.

use smallvec::smallvec;

use super::building::leaf;
use super::{Bracket, Parsed, Parser};
use crate::lexer::{Kind, Token};
use crate::names;
use crate::tree::{Node, Operator, PLACES, Quantifier, Term};
use value_core::FieldType;

/// The most quantifiers within each other.
const QUANTIFIERS: usize = 8;
/// What a copy of one term costs, so that definitions cannot double a tree without end.
const STEPS_OF_A_COPY: usize = 256;

impl<'t> Parser<'_, 't> {
    /// All that stands within `bracket`: any definitions, and what they serve.
    pub(super) fn condition(&mut self, bracket: Bracket<'_>) -> Parsed<Term> {
        let mut hidden = Vec::new();
        while self.next.kind == Kind::Word
            && self.text[self.next.span.end..].trim_start().starts_with(":=")
        {
            let (token, sign) = (self.advance()?, self.advance()?);
            let name = self.new_name(&token)?;
            let term = self.as_value(|parser| parser.implication((&sign, Kind::Semicolon)))?;
            self.close((&sign, Kind::Semicolon))?;
            hidden.push((name, self.bindings.insert(name, term)));
        }
        let term = self.implication(bracket)?;
        while let Some((name, outer)) = hidden.pop() {
            self.unbind(name, outer);
        }
        Ok(term)
    }

    fn unbind(&mut self, name: &'t str, outer: Option<Term>) {
        match outer {
            Some(term) => self.bindings.insert(name, term),
            None => self.bindings.remove(name),
        };
    }

    /// Bare fields are those of the first variable, so its name is taken.
    fn new_name(&self, token: &Token) -> Parsed<&'t str> {
        let word = self.word(token);
        let is_numbered = word.ends_with(|c: char| c.is_ascii_digit());
        let is_taken = self.scope.variables.first() == Some(&word)
            || !is_numbered
                && (names::constant(word).is_some()
                    || names::spoken(word).is_some()
                    || self.function(word).is_some());
        if is_taken {
            Err(self.fault(&token.span, "has a meaning already: choose another name"))
        } else {
            Ok(word)
        }
    }

    /// What `token` has been bound to, if anything.
    pub(super) fn bound(&mut self, token: &Token) -> Parsed<Option<Term>> {
        let Some(mut term) = self.bindings.get(self.word(token)).cloned() else { return Ok(None) };
        if matches!(term.node, Node::Apply(..)) {
            self.compute(&token.span, |operation| {
                operation.step(STEPS_OF_A_COPY * term.parts().len())
            })?;
        } else {
            term.span = token.span.clone();
        }
        Ok(Some(term))
    }

    /// The rest of `all(X in list, condition)`, after its first word.
    pub(super) fn quantified(&mut self, word: &Token, quantifier: Quantifier) -> Parsed<Term> {
        const USAGE: &str =
            "takes a name, a list and a condition, as in all(X in left_options(G), X < G)";
        if self.scope.of_forms.is_some() {
            return Err(
                self.fault(&word.span, "belongs to normal play, and has no meaning for forms")
            );
        }
        let (opening, token, within) = (self.advance()?, self.advance()?, self.advance()?);
        if opening.kind != Kind::OpenParenthesis
            || token.kind != Kind::Word
            || self.word(&within) != "in"
        {
            return Err(self.fault(&word.span, USAGE));
        }
        // Bound variables take the places from the last down.
        let (name, place) = (self.new_name(&token)?, PLACES - 1 - self.quantifiers);
        if self.quantifiers == QUANTIFIERS || place < self.scope.variables.len() {
            return Err(self.fault(&word.span, format!("passes the limit of {QUANTIFIERS} quantifiers within each other, or of {PLACES} variables")));
        }
        let list = self.as_value(|parser| parser.nested(word, Self::member))?;
        self.expect(&list, FieldType::Values)?;
        if self.advance()?.kind != Kind::Comma {
            return Err(self.fault(&word.span, USAGE));
        }

        let bracket = (&opening, Kind::CloseParenthesis);
        let outer =
            self.bindings.insert(name, leaf(Node::Variable(place), FieldType::Value, &token.span));
        self.quantifiers += 1;
        let body =
            self.as_value(|parser| parser.nested(word, |parser| parser.condition(bracket)))?;
        self.quantifiers -= 1;
        self.unbind(name, outer);
        self.close(bracket)?;
        self.expect(&body, FieldType::Truth)?;

        let result =
            if quantifier == Quantifier::Count { FieldType::Count } else { FieldType::Truth };
        let term = self.postpone(
            Operator::Over(quantifier, place),
            result,
            &word.span,
            smallvec![list, body],
        )?;
        if term.variables() != 0 {
            return Ok(term);
        }
        let length = self.text.len();
        self.compute(&word.span, |operation| operation.step(length / 8))?;
        let closed = self.scope.expression(self.text, term);
        Ok(leaf(
            Node::Constant(closed.evaluate_term(&mut self.operation, closed.root(), &[])?),
            result,
            &word.span,
        ))
    }
}
