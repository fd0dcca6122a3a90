//! Comparisons, and the words that join them.

use smallvec::smallvec;

use super::building::{Terms, leaf};
use super::{Bracket, Parsed, Parser};
use crate::lexer::Kind;
use crate::tree::{Comparison, Node, Operator, Term};
use value_core::{Datum, FieldType, THERMAL_CLASSES};

impl Parser<'_, '_> {
    /// A condition, or else one thing of any type.
    pub(super) fn implication(&mut self, bracket: Bracket<'_>) -> Parsed<Term> {
        let premise = self.joined(Kind::Or, Operator::Or, |parser| {
            parser.joined(Kind::And, Operator::And, |parser| parser.denial(bracket))
        })?;
        if self.next.kind != Kind::Implies {
            return Ok(premise);
        }
        let word = self.advance()?;
        let conclusion = self.nested(&word, |parser| parser.implication(bracket))?;
        self.expect(&premise, FieldType::Truth)?;
        self.expect(&conclusion, FieldType::Truth)?;
        let denied = match conclusion.variables() {
            0 => self.build(Operator::Not, FieldType::Truth, &word.span, smallvec![premise]),
            _ => self.postpone(Operator::Not, FieldType::Truth, &word.span, smallvec![premise]),
        }?;
        let either =
            self.build(Operator::Or, FieldType::Truth, &word.span, smallvec![denied, conclusion])?;
        Ok(Term { is_implication: true, ..either })
    }

    fn joined(
        &mut self,
        word: Kind,
        operator: Operator,
        mut part: impl FnMut(&mut Self) -> Parsed<Term>,
    ) -> Parsed<Term> {
        let (first, span) = (part(self)?, self.next.span.clone());
        if self.next.kind != word {
            return Ok(first);
        }
        let mut terms: Terms = smallvec![first];
        while self.next.kind == word {
            self.advance()?;
            terms.push(part(self)?);
        }
        terms.iter().try_for_each(|term| self.expect(term, FieldType::Truth))?;
        self.build(operator, FieldType::Truth, &span, terms)
    }

    fn denial(&mut self, bracket: Bracket<'_>) -> Parsed<Term> {
        if self.next.kind != Kind::Not {
            return self.comparisons(bracket);
        }
        let word = self.advance()?;
        let term = self.nested(&word, |parser| parser.denial(bracket))?;
        self.expect(&term, FieldType::Truth)?;
        self.build(Operator::Not, FieldType::Truth, &word.span, smallvec![term])
    }

    /// A chain such as `0 < G < 1` compares each neighbouring pair.
    fn comparisons(&mut self, bracket: Bracket<'_>) -> Parsed<Term> {
        let (mut left, span, mut links) =
            (self.game(bracket)?, self.next.span.clone(), Terms::new());
        while let Kind::Comparison(comparison) = self.next.kind {
            let sign = self.advance()?;
            let word = &self.text[self.next.span.clone()];
            let is_class = THERMAL_CLASSES.iter().any(|class| class.eq_ignore_ascii_case(word));
            let mut right = if left.field_type == FieldType::Text && is_class {
                leaf(
                    Node::Constant(Some(Datum::Text(word.into()))),
                    FieldType::Text,
                    &self.advance()?.span,
                )
            } else {
                self.game(bracket)?
            };
            self.expect(&right, left.field_type)?;
            if !left.field_type.is_game()
                && !matches!(comparison, Comparison::Equal | Comparison::Unequal)
            {
                let complaint =
                    format!("compares values; {} takes == or !=", left.field_type.description());
                return Err(self.fault(&sign.span, complaint));
            }
            self.fit_constant(&left, &mut right)?;
            self.fit_constant(&right, &mut left)?;
            let pair = smallvec![std::mem::replace(&mut left, right.clone()), right];
            let make = if self.keeps_comparison && self.depth == 0 {
                self.postpone(Operator::Compare(comparison), FieldType::Truth, &sign.span, pair)
            } else {
                self.build(Operator::Compare(comparison), FieldType::Truth, &sign.span, pair)
            };
            links.push(make?);
        }
        match links.len() {
            0 | 1 => Ok(links.pop().unwrap_or(left)),
            _ => self.build(Operator::And, FieldType::Truth, &span, links),
        }
    }
}
