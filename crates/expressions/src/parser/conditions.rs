//! Comparisons, and the words that join them.

use smallvec::smallvec;
use value_core::{FieldType, THERMAL_CLASSES};

use super::games::Position;
use super::{Bracket, Parsed, Parser, Purpose, Terms};
use crate::comparison::Comparison;
use crate::lexer::{Kind, Token};
use crate::tree::{Operator, Term};

impl Parser<'_, '_> {
    /// A condition, or else one thing of any type.
    pub(super) fn equivalence(&mut self, bracket: Bracket<'_>) -> Parsed<Term> {
        let first = self.implication(bracket)?;
        if self.next.kind != Kind::Iff {
            return Ok(first);
        }
        let word = self.advance()?;
        let second = self.implication(bracket)?;
        self.refuse_second_iff()?;
        // The denials are compared, since `not` counts a field that does not apply as false.
        let mut denials = Terms::new();
        for side in [first, second] {
            self.expect(&side, FieldType::Truth)?;
            denials.push(self.build(
                Operator::Not,
                FieldType::Truth,
                &word.span,
                smallvec![side],
            )?);
        }
        self.build(Operator::Compare(Comparison::Equal), FieldType::Truth, &word.span, denials)
    }

    fn implication(&mut self, bracket: Bracket<'_>) -> Parsed<Term> {
        let premise = self.disjunction(bracket)?;
        if self.next.kind != Kind::Implies {
            return Ok(premise);
        }
        let word = self.advance()?;
        let conclusion = self.nested(&word, |parser| parser.implication(bracket))?;
        self.expect(&premise, FieldType::Truth)?;
        self.expect(&conclusion, FieldType::Truth)?;
        // In a law even a constant premise stays under its `not`, so that it can be found again.
        let denial = if conclusion.variables() == 0 {
            self.build(Operator::Not, FieldType::Truth, &word.span, smallvec![premise])?
        } else {
            self.postpone(Operator::Not, FieldType::Truth, &word.span, smallvec![premise])?
        };
        let either =
            self.build(Operator::Or, FieldType::Truth, &word.span, smallvec![denial, conclusion])?;
        Ok(Term { is_implication: true, ..either })
    }

    fn disjunction(&mut self, bracket: Bracket<'_>) -> Parsed<Term> {
        self.joined(Kind::Or, Operator::Or, |parser| parser.conjunction(bracket))
    }

    fn conjunction(&mut self, bracket: Bracket<'_>) -> Parsed<Term> {
        self.joined(Kind::And, Operator::And, |parser| parser.denial(bracket))
    }

    /// One part, or several conditions with this `word` between them.
    fn joined(
        &mut self,
        word: Kind,
        operator: Operator,
        mut read_part: impl FnMut(&mut Self) -> Parsed<Term>,
    ) -> Parsed<Term> {
        let first = read_part(self)?;
        if self.next.kind != word {
            return Ok(first);
        }
        let first_word = self.next.span.clone();
        let mut terms: Terms = smallvec![first];
        while self.next.kind == word {
            self.advance()?;
            terms.push(read_part(self)?);
        }
        self.expect_all(&terms, FieldType::Truth)?;
        self.build(operator, FieldType::Truth, &first_word, terms)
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

    /// One game, or a chain such as `0 < G < 1`, which compares each neighbouring pair.
    fn comparisons(&mut self, bracket: Bracket<'_>) -> Parsed<Term> {
        let mut left = self.game(bracket, Position::First)?;
        let first_sign = self.next.span.clone();
        let mut links = Terms::new();
        while let Kind::Comparison(comparison) = self.next.kind {
            let sign = self.advance()?;
            let mut right = self.right_side(&left, bracket)?;
            self.expect(&right, left.field_type)?;
            self.expect_comparable(comparison, &sign, left.field_type)?;
            self.fit_constant(&left, &mut right)?;
            self.fit_constant(&right, &mut left)?;
            links.push(self.link(comparison, &sign, smallvec![left, right.clone()])?);
            left = right;
        }
        if links.len() > 1 {
            return self.build(Operator::And, FieldType::Truth, &first_sign, links);
        }
        Ok(links.pop().unwrap_or(left))
    }

    /// What `left` is compared with. Beside text, a thermal class needs no quotation marks.
    fn right_side(&mut self, left: &Term, bracket: Bracket<'_>) -> Parsed<Term> {
        let word = self.text_of(&self.next);
        let is_class = THERMAL_CLASSES.iter().any(|class| class.eq_ignore_ascii_case(word));
        if left.field_type == FieldType::Text && is_class {
            let token = self.advance()?;
            return Ok(Term::of_text(word, &token.span));
        }
        self.game(bracket, Position::AfterComparison)
    }

    /// Only games have an order. Anything else is equal or unequal.
    fn expect_comparable(
        &self,
        comparison: Comparison,
        sign: &Token,
        sides: FieldType,
    ) -> Parsed<()> {
        if sides.is_game() || matches!(comparison, Comparison::Equal | Comparison::Unequal) {
            return Ok(());
        }
        let complaint = format!("compares values; {} takes == or !=", sides.description());
        Err(self.fault(&sign.span, complaint))
    }

    /// One comparison of a chain.
    fn link(&mut self, comparison: Comparison, sign: &Token, sides: Terms) -> Parsed<Term> {
        let operator = Operator::Compare(comparison);
        if self.purpose == Purpose::Compare && self.depth == 0 {
            return self.postpone(operator, FieldType::Truth, &sign.span, sides);
        }
        self.build(operator, FieldType::Truth, &sign.span, sides)
    }
}
