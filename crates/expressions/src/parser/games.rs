//! Bars, lists and sums.

use super::building::Terms;
use super::{Bracket, Parsed, Parser};
use crate::lexer::{Kind, Token};
use crate::tree::{Operator, Term};
use value_core::{FieldType, with_stack};

/// Lists of terms with a run of bars between each two.
pub(super) struct Sequence {
    lists: Vec<Terms>,
    pub bars: Vec<(usize, Token)>,
}

impl Parser<'_, '_> {
    /// One side of a comparison, or all that stands within `bracket`.
    pub(super) fn game(&mut self, bracket: Bracket<'_>) -> Parsed<Term> {
        let (first, sequence) = (self.next.clone(), self.sequence()?);
        if !matches!(self.next.kind, Kind::Comparison(_) | Kind::And | Kind::Or | Kind::Implies) {
            self.expect_closing(bracket)?;
        }
        // After a comparison or a word, the fault lies there and not with the bracket.
        let is_first = self
            .text
            .get(bracket.0.span.end..first.span.start)
            .is_none_or(|between| between.trim().is_empty())
            && bracket.1 != Kind::End;
        let start = if is_first { bracket.0 } else { &first };
        let mut options = self.options(sequence)?;
        match (options.pop(), options.is_empty()) {
            (Some(term), true) => Ok(term),
            (None, _) if self.text.trim().is_empty() => {
                Err(self.fault(&start.span, "comes before any value"))
            }
            (None, _) if is_first => {
                Err(self.fault(&start.span, "has no value in it: 0 is written 0 or {|}"))
            }
            (None, _) => Err(self.fault(&start.span, "is where a value is expected")),
            _ => Err(self.fault(&start.span, "starts a list of options that has no bar `|`")),
        }
    }

    pub(super) fn bracketed(&mut self, bracket: Bracket<'_>) -> Parsed<Sequence> {
        let sequence = self.as_value(|parser| parser.nested(bracket.0, Self::sequence))?;
        self.close(bracket)?;
        Ok(sequence)
    }

    fn sequence(&mut self) -> Parsed<Sequence> {
        let mut sequence = Sequence { lists: vec![self.list()?], bars: Vec::new() };
        while let Kind::Bars(count) = self.next.kind {
            sequence.bars.push((count, self.advance()?));
            sequence.lists.push(self.list()?);
        }
        Ok(sequence)
    }

    fn list(&mut self) -> Parsed<Terms> {
        use Kind::{And, Bars, CloseBrace, CloseParenthesis, Comparison, End, Or};
        let mut list = Terms::new();
        if matches!(self.next.kind, Kind::Nothing | Kind::Times) {
            let nothing = self.advance()?;
            if !matches!(self.next.kind, Bars(_) | CloseBrace | CloseParenthesis | End) {
                return Err(self.fault(&nothing.span, "is where a value is expected"));
            }
        }
        if !matches!(
            self.next.kind,
            Bars(_) | CloseBrace | CloseParenthesis | Comparison(_) | And | Or | End
        ) {
            list.push(self.sum()?);
            while self.next.kind == Kind::Comma {
                self.advance()?;
                list.push(self.sum()?);
            }
        }
        Ok(list)
    }

    /// The options that a sequence stands for: its only list, or the one form that its bars make.
    pub(super) fn options(&mut self, mut sequence: Sequence) -> Parsed<Terms> {
        self.divide(&mut sequence.lists, &sequence.bars)
    }

    fn divide(&mut self, lists: &mut [Terms], bars: &[(usize, Token)]) -> Parsed<Terms> {
        let Some(most) = bars.iter().map(|(count, _)| *count).max() else {
            return Ok(std::mem::take(&mut lists[0]));
        };
        let mut longest = bars.iter().enumerate().filter(|(_, (count, _))| *count == most);
        let (at, (_, bar)) = longest.next().expect("the maximum is attained");
        if let Some((_, (_, rival))) = longest.next() {
            let cure = "write more bars for the outer game, as in {1||0|-1}, or use braces";
            return Err(self.fault(&rival.span, format!("is ambiguous: {cure}")));
        }
        let (mut left, right) = with_stack(|| {
            let left = self.divide(&mut lists[..=at], &bars[..at])?;
            Ok((left, self.divide(&mut lists[at + 1..], &bars[at + 1..])?))
        })?;
        let form = Operator::Form(left.len());
        left.extend(right);
        Ok(Terms::from_iter([self.of_games(form, &bar.span, left)?]))
    }

    fn sum(&mut self) -> Parsed<Term> {
        let (mut total, span) = (self.ordinal()?, self.next.span.clone());
        let mut played = Terms::new();
        while matches!(self.next.kind, Kind::Plus | Kind::Minus | Kind::PlusMinus) {
            // The sign of a switch belongs to its term.
            let sign =
                if self.next.kind == Kind::PlusMinus { self.next.clone() } else { self.advance()? };
            let mut term = self.ordinal()?;
            if sign.kind == Kind::Minus {
                term = self.of_games(Operator::Negative, &sign.span, vec![term])?;
            }
            if self.is_played {
                played.push(term);
            } else {
                total = self.of_games(Operator::Sum, &sign.span, [total, term])?;
            }
        }
        if played.is_empty() {
            return Ok(total);
        }
        played.insert(0, total);
        played.iter().try_for_each(|term| self.expect(term, FieldType::Value))?;
        self.postpone(Operator::Sum, FieldType::Value, &span, played)
    }

    pub(super) fn ordinal(&mut self) -> Parsed<Term> {
        let base = self.multiple()?;
        if self.next.kind != Kind::Colon {
            return Ok(base);
        }
        let sign = self.advance()?;
        let branch = self.nested(&sign, Self::ordinal)?;
        self.call("ordinal_sum", &sign, [base, branch].into())
    }

    fn multiple(&mut self) -> Parsed<Term> {
        let mut count = self.member()?;
        while self.next.kind == Kind::Slash {
            let sign = self.advance()?;
            let divisor = self.nested(&sign, Self::member)?;
            count = self.call("divide", &sign, [count, divisor].into())?;
        }
        if self.next.kind != Kind::Times {
            return Ok(count);
        }
        let sign = self.advance()?;
        let copied = self.nested(&sign, Self::multiple)?;
        self.check_multiple(&count, &sign)?;
        self.call("times", &sign, [count, copied].into())
    }
}
