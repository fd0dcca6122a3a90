//! Literals, brackets, words and calls.

use std::borrow::Cow;

use smallvec::smallvec;

use super::building::{Terms, constant, leaf};
use super::{Parsed, Parser};
use crate::error::ParseError;
use crate::functions::Signature;
use crate::lexer::{Kind, Literal, Power, Token};
use crate::names;
use crate::tree::{Node, Operator, Term};
use value_core::{Datum, Dyadic, Error, FieldType, Handle, NumberUpStar, Operation};

impl<'s, 't> Parser<'s, 't> {
    /// A term and the functions that follow it after dots.
    pub(super) fn member(&mut self) -> Parsed<Term> {
        let mut term = self.term()?;
        while self.next.kind == Kind::Sharp {
            let sharp = self.advance()?;
            term = self.impartial(&sharp, smallvec![term])?;
        }
        while self.next.kind == Kind::Dot {
            self.advance()?;
            let name = self.advance()?;
            if !self.is_known(&name) {
                return Err(self.unknown(&name));
            }
            let mut arguments = self.arguments()?.unwrap_or_default();
            arguments.insert(0, term);
            term = self.call(self.word(&name), &name, arguments)?;
        }
        Ok(term)
    }

    fn term(&mut self) -> Parsed<Term> {
        let token = self.advance()?;
        match token.kind {
            Kind::Literal(_)
                if self.next.kind == Kind::OpenBracket
                    && ["*", "∗"].contains(&self.word(&token)) =>
            {
                self.heaps()
            }
            Kind::Literal(literal) => self.literal(&token, literal),
            Kind::Minus => {
                if let Kind::Literal(literal @ Literal { parts, starts_with_number: true, .. }) =
                    self.next.kind
                {
                    let token = Token { span: token.span.start..self.advance()?.span.end, ..token };
                    return self.literal(
                        &token,
                        Literal {
                            parts: NumberUpStar { number: -parts.number, ..parts },
                            ..literal
                        },
                    );
                }
                let term = self.nested(&token, Self::ordinal)?;
                self.of_games(Operator::Negative, &token.span, vec![term])
            }
            Kind::Plus => self.nested(&token, Self::ordinal),
            Kind::PlusMinus => self.switch(&token),
            Kind::Sign(function) => {
                let term = self.nested(&token, Self::term)?;
                self.call(function, &token, smallvec![term])
            }
            Kind::OpenBrace => {
                let sequence = self.bracketed((&token, Kind::CloseBrace))?;
                if sequence.bars.is_empty() && self.scope.of_forms.is_some() {
                    let options = self.options(sequence)?;
                    return self.impartial(&token, options);
                }
                if sequence.bars.is_empty() {
                    return Err(self
                        .fault(&token.span, "has no bar `|` between Left's options and Right's"));
                }
                Ok(self.options(sequence)?.swap_remove(0))
            }
            Kind::OpenParenthesis => {
                let bracket = (&token, Kind::CloseParenthesis);
                let term = self.nested(&token, |parser| parser.condition(bracket))?;
                self.close(bracket)?;
                Ok(term)
            }
            Kind::Quoted => {
                let text = &self.text[token.span.start + 1..token.span.end - 1];
                Ok(leaf(
                    Node::Constant(Some(Datum::Text(text.into()))),
                    FieldType::Text,
                    &token.span,
                ))
            }
            Kind::Word => self.named(&token),
            _ => Err(self.fault(&token.span, "is where a value is expected")),
        }
    }

    /// The impartial game with these `options`.
    fn impartial(&mut self, cause: &Token, options: Terms) -> Parsed<Term> {
        self.of_games(Operator::Impartial, &cause.span, options)
    }

    /// The rest of `*[4,2]` or `*[[2]#,0]`, in which a number is a heap and a list is a game's options.
    fn heaps(&mut self) -> Parsed<Term> {
        let first = self.advance()?;
        let mut term = match first.kind {
            Kind::Literal(literal @ Literal { parts, .. }) if parts.is_number() => {
                let nimber = parts
                    .number
                    .to_integer()
                    .ok_or_else(|| self.fault(&first.span, "is no heap"))?
                    as u64;
                self.literal(
                    &first,
                    Literal {
                        parts: NumberUpStar { number: Dyadic::ZERO, ups: 0, nimber },
                        ..literal
                    },
                )?
            }
            Kind::OpenBracket => {
                let mut options = Terms::new();
                while self.next.kind != Kind::CloseBracket {
                    if !options.is_empty() && self.advance()?.kind != Kind::Comma {
                        return Err(self.fault(
                            &first.span,
                            "starts a list such as [4,2], which `]` must close",
                        ));
                    }
                    options.push(self.nested(&first, Self::heaps)?);
                }
                self.advance()?;
                self.impartial(&first, options)?
            }
            _ => {
                return Err(
                    self.fault(&first.span, "is where a heap or a list of them is expected")
                );
            }
        };
        while self.next.kind == Kind::Sharp {
            let sharp = self.advance()?;
            term = self.impartial(&sharp, smallvec![term])?;
        }
        Ok(term)
    }

    /// A tiny that follows with no space is added, as in `1Tiny(2)`.
    fn literal(&mut self, token: &Token, literal: Literal) -> Parsed<Term> {
        let NumberUpStar { number, ups, nimber } = literal.parts;
        let is_form = ups == 0 && number.exponent() == 0 && (nimber == 0 || number == Dyadic::ZERO);
        if self.scope.of_forms.is_some() && !is_form {
            let complaint = "is a name of normal play: write its form in braces, or a sum with `+`";
            return Err(self.fault(&token.span, complaint));
        }
        let value = self.compute(&token.span, |operation| value_of(operation, literal))?;
        let term =
            Term { lookalike: self.lookalike(token, literal), ..constant(value, &token.span) };
        self.literal = Some((token.span.clone(), literal));
        let is_tiny = || {
            ["tiny", "miny", "⧾", "⧿"]
                .iter()
                .any(|name| self.word(&self.next).eq_ignore_ascii_case(name))
        };
        if self.next.span.start != self.end
            || !matches!(self.next.kind, Kind::Word | Kind::Sign(_))
            || !is_tiny()
        {
            return Ok(term);
        }
        let tiny = self.nested(token, Self::term)?;
        self.as_value(|parser| parser.of_games(Operator::Sum, &token.span, [term, tiny]))
    }

    /// The list in parentheses, if one comes next.
    fn arguments(&mut self) -> Parsed<Option<Terms>> {
        (self.next.kind == Kind::OpenParenthesis)
            .then(|| self.listed(Kind::CloseParenthesis))
            .transpose()
    }

    fn listed(&mut self, closing: Kind) -> Parsed<Terms> {
        let opening = self.advance()?;
        let sequence = self.bracketed((&opening, closing))?;
        self.options(sequence)
    }

    fn switch(&mut self, sign: &Token) -> Parsed<Term> {
        let left = match self.next.kind {
            Kind::OpenParenthesis => self.listed(Kind::CloseParenthesis)?,
            Kind::OpenBrace => self.listed(Kind::CloseBrace)?,
            _ => smallvec![self.nested(sign, Self::term)?],
        };
        if left.is_empty() {
            return Err(self.fault(&sign.span, "needs at least one option, as in +-(0,*)"));
        }
        self.of_games(Operator::Switch, &sign.span, left)
    }

    pub(super) fn word(&self, token: &Token) -> &'t str {
        &self.text[token.span.clone()]
    }

    pub(super) fn is_known(&self, token: &Token) -> bool {
        let word = self.word(token);
        self.bindings.contains_key(word)
            || self.scope.variables.contains(&word)
            || names::constant(word).is_some()
            || names::spoken(word).is_some()
            || self.function(word).is_some()
    }

    pub(super) fn unknown(&self, token: &Token) -> ParseError {
        self.unknown_as(self.word(token), token)
    }

    fn unknown_as(&self, name: &str, token: &Token) -> ParseError {
        let (more, only_more) = (self.scope.signatures(), self.scope.of_forms.is_some());
        self.fault(&token.span, names::complaint(name, self.scope.variables, more, only_more))
    }

    pub(super) fn function(&self, word: &str) -> Option<(Operator, Cow<'s, Signature>)> {
        names::function(word, self.scope.signatures(), self.scope.of_forms.is_some())
    }

    fn named(&mut self, token: &Token) -> Parsed<Term> {
        let word = self.word(token);
        if let Some(term) = self.bound(token)? {
            return Ok(term);
        }
        if let Ok(quantifier) = word.parse() {
            return self.quantified(token, quantifier);
        }
        let variable = |place| leaf(Node::Variable(place), FieldType::Value, &token.span);
        if let Some(place) = self.scope.variables.iter().position(|&name| name == word) {
            return Ok(variable(place));
        }
        if let Some((datum, field_type)) = names::constant(word) {
            if datum == Datum::Infinite && self.scope.of_forms.is_some() {
                return Err(
                    self.fault(&token.span, "belongs to normal play, and has no meaning for forms")
                );
            }
            return Ok(leaf(Node::Constant(Some(datum)), field_type, &token.span));
        }
        if let Some((ups, nimber)) = names::spoken(word) {
            let parts = NumberUpStar { number: Dyadic::ZERO, ups, nimber };
            let term =
                self.literal(token, Literal { parts, starts_with_number: false, power: None });
            // A word is one name, which a multiple cannot split.
            self.literal = None;
            return term;
        }
        let (operator, signature) = self.function(word).ok_or_else(|| self.unknown(token))?;
        let is_field =
            !matches!(operator, Operator::Builtin(_)) && signature.parameters == [FieldType::Value];
        let implied = (is_field && !self.scope.variables.is_empty()).then(|| variable(0));
        let arguments = self.arguments()?.unwrap_or_else(|| implied.into_iter().collect());
        self.call(word, token, arguments)
    }

    pub(super) fn call(&mut self, name: &str, cause: &Token, arguments: Terms) -> Parsed<Term> {
        let (operator, signature) =
            self.function(name).ok_or_else(|| self.unknown_as(name, cause))?;
        let (given, wanted) = (arguments.len(), signature.parameters.len());
        if given != wanted && !(matches!(operator, Operator::Extreme(_)) && given > wanted) {
            return Err(self.fault(&cause.span, signature.usage));
        }
        for (term, &wanted) in arguments.iter().zip(signature.parameters.iter().cycle()) {
            self.expect(term, wanted)?;
        }
        self.build(operator, signature.result, &cause.span, arguments)
    }
}

fn value_of(
    operation: &mut Operation<'_>,
    Literal { parts, power, .. }: Literal,
) -> Result<Handle, Error> {
    let Some(power) = power else {
        return operation.compact(parts);
    };
    let up = operation.ups(1, 0)?;
    let power = match power {
        Power::Single(exponent) => operation.pow(up, Dyadic::new(exponent.into(), 0)?)?,
        Power::Sum(exponent) => operation.pow_to(up, Dyadic::new(exponent.into(), 0)?)?,
    };
    let (power, rest) =
        (operation.times(parts.ups, power)?, operation.compact(NumberUpStar { ups: 0, ..parts })?);
    operation.sum(power, rest)
}
