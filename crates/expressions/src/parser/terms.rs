//! Literals, signs and brackets.

use std::ops::Range;

use smallvec::smallvec;
use value_core::{Dyadic, NumberUpStar};

use super::{Bracket, Parsed, Parser, Shape, Terms, WrittenName};
use crate::builtin::Builtin;
use crate::lexer::{Kind, Token};
use crate::literal::Literal;
use crate::lookalike::Lookalike;
use crate::tree::{Operator, Term};

impl Parser<'_, '_> {
    /// A term, with the sharps and the functions that follow it.
    pub(super) fn member(&mut self) -> Parsed<Term> {
        let mut term = self.term()?;
        if self.next.kind == Kind::Sharp {
            term = self.sharps(term)?;
        }
        while self.next.kind == Kind::Dot {
            self.advance()?;
            term = self.method(term)?;
        }
        Ok(term)
    }

    fn term(&mut self) -> Parsed<Term> {
        let token = self.advance()?;
        match token.kind {
            Kind::Literal(_) if self.opens_heaps(&token) => self.heaps(),
            Kind::Literal(literal) => self.literal(&token, literal),
            Kind::Minus => self.after_minus(&token),
            Kind::Plus => self.nested(&token, Self::ordinal),
            Kind::PlusMinus => self.switch(&token),
            Kind::TinySign(operator) => self.tiny(&token, operator),
            Kind::OpenBrace => self.in_braces(&token),
            Kind::OpenParenthesis => self.in_parentheses(&token),
            Kind::Quoted => {
                let within_marks = token.span.start + 1..token.span.end - 1;
                Ok(Term::of_text(&self.text[within_marks], &token.span))
            }
            Kind::Word => self.named(&token),
            _ => Err(self.fault(&token.span, "is where a value is expected")),
        }
    }

    /// What follows a leading minus `sign`. Before a literal the sign belongs to the number alone, so
    /// `-1^` is −1 + ↑.
    fn after_minus(&mut self, sign: &Token) -> Parsed<Term> {
        if let Kind::Literal(mut literal) = self.next.kind
            && literal.starts_with_number
        {
            let mut token = self.advance()?;
            token.span.start = sign.span.start;
            literal.parts.number = -literal.parts.number;
            return self.literal(&token, literal);
        }
        let term = self.nested(sign, Self::ordinal)?;
        self.negative(sign, term)
    }

    /// The `literal` of `token`. A tiny that follows with no space is added, as in `1Tiny(2)`.
    pub(super) fn literal(&mut self, token: &Token, literal: Literal) -> Parsed<Term> {
        if self.scope.vocabulary.is_misere() && !is_integer_or_nimber(literal.parts) {
            let complaint = "is a name of normal play: write its form in braces, or a sum with `+`";
            return Err(self.fault(&token.span, complaint));
        }
        let value = self.compute(&token.span, |operation| literal.value(operation))?;
        let mut term = Term::of_value(value, &token.span);
        term.lookalike = Lookalike::of(literal, self.text, &token.span);
        self.last_name =
            Some(WrittenName { span: token.span.clone(), shape: Shape::Literal(literal.parts) });
        if self.next_is_adjacent() && self.next_is_tiny() {
            return self.add_adjacent_term(token, term);
        }
        Ok(term)
    }

    fn next_is_tiny(&self) -> bool {
        match self.next.kind {
            Kind::TinySign(_) => true,
            Kind::Word => {
                let word = self.text_of(&self.next);
                word.eq_ignore_ascii_case("tiny") || word.eq_ignore_ascii_case("miny")
            }
            _ => false,
        }
    }

    /// The sum of `first`, which starts at `token`, and of the term that follows it with no sign.
    fn add_adjacent_term(&mut self, token: &Token, first: Term) -> Parsed<Term> {
        let shape = Shape::WithTiny { second: self.next.span.start };
        let second = self.nested(token, Self::term)?;
        self.last_name = Some(WrittenName { span: token.span.start..self.end, shape });
        // The two make one name, and so one part of a sum that is played.
        self.for_value(|parser| {
            parser.of_games(Operator::Sum, &token.span, smallvec![first, second])
        })
    }

    /// What follows the `sign` of a tiny or a miny. Arrows or a star just after a subscript are added,
    /// as in `⧾₂∗`, which has become `⧾(2)∗`.
    fn tiny(&mut self, sign: &Token, operator: Builtin) -> Parsed<Term> {
        self.refuse_tiny_of_several_parts(sign)?;
        let has_subscript = self.next.kind == Kind::OpenParenthesis;
        let threat = self.nested(sign, Self::term)?;
        let tiny = self.call(operator.name(), sign, smallvec![threat])?;
        let next_is_infinitesimal =
            matches!(self.next.kind, Kind::Literal(Literal { starts_with_number: false, .. }));
        if has_subscript && next_is_infinitesimal && self.next_is_adjacent() {
            return self.add_adjacent_term(sign, tiny);
        }
        Ok(tiny)
    }

    /// What follows the `sign` of a switch.
    fn switch(&mut self, sign: &Token) -> Parsed<Term> {
        let options = match self.next.kind {
            Kind::OpenParenthesis => self.listed(Kind::CloseParenthesis)?,
            Kind::OpenBrace => self.listed(Kind::CloseBrace)?,
            _ => smallvec![self.nested(sign, Self::term)?],
        };
        if options.is_empty() {
            return Err(self.fault(&sign.span, "needs at least one option, as in +-(0,*)"));
        }
        self.of_games(Operator::Switch, &sign.span, options)
    }

    /// The terms between the next token, which is an opening bracket, and its `closing` one.
    pub(super) fn listed(&mut self, closing: Kind) -> Parsed<Terms> {
        let opening = self.advance()?;
        let sequence = self.bracketed(Bracket { opening: &opening, closing })?;
        self.divided(sequence)
    }

    /// What follows an `opening` brace.
    fn in_braces(&mut self, opening: &Token) -> Parsed<Term> {
        let sequence = self.bracketed(Bracket { opening, closing: Kind::CloseBrace })?;
        if !sequence.runs.is_empty() {
            return Ok(self.divided(sequence)?.remove(0));
        }
        if !self.scope.vocabulary.is_misere() {
            return Err(
                self.fault(&opening.span, "has no bar `|` between Left's options and Right's")
            );
        }
        let options = self.divided(sequence)?;
        self.impartial(&opening.span, options)
    }

    /// What follows an `opening` parenthesis.
    fn in_parentheses(&mut self, opening: &Token) -> Parsed<Term> {
        let bracket = Bracket { opening, closing: Kind::CloseParenthesis };
        let mut term = self.nested(opening, |parser| parser.block(bracket))?;
        self.close(bracket)?;
        term.stand_alone();
        Ok(term)
    }

    /// The impartial game with these `options`.
    fn impartial(&mut self, cause: &Range<usize>, options: Terms) -> Parsed<Term> {
        self.of_games(Operator::Impartial, cause, options)
    }

    /// Each `#` after `term` makes the impartial game whose only option is what stands before it.
    fn sharps(&mut self, mut term: Term) -> Parsed<Term> {
        while self.next.kind == Kind::Sharp {
            let sharp = self.advance()?;
            term = self.impartial(&sharp.span, smallvec![term])?;
        }
        Ok(term)
    }

    /// Whether `token` is the star of `*[`.
    fn opens_heaps(&self, token: &Token) -> bool {
        self.next.kind == Kind::OpenBracket && matches!(self.text_of(token), "*" | "∗")
    }

    /// The rest of `*[4,2]` or `*[[2]#,0]`, in which a number is a heap and a list is a game's options.
    fn heaps(&mut self) -> Parsed<Term> {
        let first = self.advance()?;
        let term = match first.kind {
            Kind::Literal(Literal { parts, .. }) if parts.is_number() => {
                let size = parts
                    .number
                    .to_integer()
                    .ok_or_else(|| self.fault(&first.span, "is no heap"))?;
                self.literal(&first, NumberUpStar::star(size.unsigned_abs()).into())?
            }
            Kind::OpenBracket => self.list_of_heaps(&first)?,
            _ => {
                return Err(
                    self.fault(&first.span, "is where a heap or a list of them is expected")
                );
            }
        };
        self.sharps(term)
    }

    /// What follows an `opening` square bracket.
    fn list_of_heaps(&mut self, opening: &Token) -> Parsed<Term> {
        let mut options = Terms::new();
        while self.next.kind != Kind::CloseBracket {
            if !options.is_empty() {
                let separator = self.advance()?;
                if separator.kind != Kind::Comma {
                    return Err(self.fault(
                        &opening.span,
                        "starts a list such as [4,2], which `]` must close",
                    ));
                }
            }
            options.push(self.nested(opening, Self::heaps)?);
        }
        self.advance()?;
        self.impartial(&opening.span, options)
    }
}

/// Only these literals name a form under misère play.
fn is_integer_or_nimber(NumberUpStar { number, ups, nimber }: NumberUpStar) -> bool {
    ups == 0 && number.exponent() == 0 && (nimber == 0 || number == Dyadic::ZERO)
}
