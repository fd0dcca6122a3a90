//! Bars, lists and sums.

use std::ops::Range;

use smallvec::smallvec;
use value_core::with_stack;

use super::{Bracket, Parsed, Parser, Purpose, Terms};
use crate::builtin::Builtin;
use crate::error::ParseError;
use crate::lexer::{Kind, Token};
use crate::tree::{Operator, Term};

/// Lists of terms with a run of bars between each two.
pub(super) struct Sequence {
    lists: Vec<Terms>,
    pub runs: Vec<RunOfBars>,
}

/// `|`, `||`, and so on.
pub(super) struct RunOfBars {
    pub length: usize,
    pub span: Range<usize>,
}

/// Where a game stands in a chain of comparisons.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Position {
    /// At the start, where no comparison need follow.
    First,
    AfterComparison,
}

impl Parser<'_, '_> {
    /// One side of a comparison, or all that stands within `bracket`.
    pub(super) fn game(&mut self, bracket: Bracket<'_>, position: Position) -> Parsed<Term> {
        let first = self.next.span.clone();
        let sequence = self.sequence()?;
        if !self.next.kind.continues_condition() {
            self.expect_closing(bracket)?;
        }
        if position == Position::AfterComparison || matches!(self.next.kind, Kind::Comparison(_)) {
            self.refuse_bars_in_a_side(&sequence.runs, &(first.start..self.end))?;
        }
        let mut terms = self.divided(sequence)?;
        if terms.len() != 1 {
            return Err(self.not_one_game(&terms, &first, bracket));
        }
        Ok(terms.remove(0))
    }

    /// The error for no `terms`, or several, where one game is expected. They start at `first`.
    fn not_one_game(
        &self,
        terms: &[Term],
        first: &Range<usize>,
        bracket: Bracket<'_>,
    ) -> ParseError {
        // After a comparison or a word, the fault lies there and not with the bracket.
        let opening = &bracket.opening.span;
        let follows_opening =
            bracket.closing != Kind::End && self.text[opening.end..first.start].trim().is_empty();
        let complaint = if !terms.is_empty() {
            "starts a list of options that has no bar `|`"
        } else if self.text.trim().is_empty() {
            "comes before any value"
        } else if follows_opening {
            "has no value in it: 0 is written 0 or {|}"
        } else {
            "is where a value is expected"
        };
        self.fault(if follows_opening { opening } else { first }, complaint)
    }

    /// The sequence within `bracket`, and the token that closes it.
    pub(super) fn bracketed(&mut self, bracket: Bracket<'_>) -> Parsed<Sequence> {
        let braces = usize::from(bracket.closing == Kind::CloseBrace);
        self.open_braces += braces;
        let mut sequence =
            self.for_value(|parser| parser.nested(bracket.opening, Self::sequence))?;
        self.open_braces -= braces;
        self.close(bracket)?;
        sequence.lists.iter_mut().flatten().for_each(Term::stand_alone);
        Ok(sequence)
    }

    fn sequence(&mut self) -> Parsed<Sequence> {
        let mut sequence = Sequence { lists: vec![self.list()?], runs: Vec::new() };
        while let Kind::Bars(length) = self.next.kind {
            let span = self.advance()?.span;
            sequence.runs.push(RunOfBars { length, span });
            sequence.lists.push(self.list()?);
        }
        self.refuse_two_bars_alone(&sequence.runs)?;
        Ok(sequence)
    }

    fn list(&mut self) -> Parsed<Terms> {
        // `∅` or a dot may stand for no options.
        if matches!(self.next.kind, Kind::Nothing | Kind::Times) {
            let nothing = self.advance()?;
            if !self.next_ends_list() {
                return Err(self.fault(&nothing.span, "is where a value is expected"));
            }
        }
        let mut list = Terms::new();
        if self.next_ends_list() || self.next.kind.continues_condition() {
            return Ok(list);
        }
        list.push(self.sum()?);
        while self.next.kind == Kind::Comma {
            self.advance()?;
            list.push(self.sum()?);
        }
        Ok(list)
    }

    fn next_ends_list(&self) -> bool {
        matches!(
            self.next.kind,
            Kind::Bars(_) | Kind::CloseBrace | Kind::CloseParenthesis | Kind::End
        )
    }

    /// The terms that a sequence stands for: its only list, or the one form that its bars make.
    pub(super) fn divided(&mut self, mut sequence: Sequence) -> Parsed<Terms> {
        self.divide(&mut sequence.lists, &sequence.runs)
    }

    /// Does as [`Parser::divided`] does, for a part of a sequence. The terms are taken out of `lists`.
    fn divide(&mut self, lists: &mut [Terms], runs: &[RunOfBars]) -> Parsed<Terms> {
        let Some(at) = self.longest_run(runs)? else {
            return Ok(std::mem::take(&mut lists[0]));
        };
        let (left_lists, right_lists) = lists.split_at_mut(at + 1);
        let (mut options, right) = with_stack(|| -> Parsed<_> {
            let left = self.divide(left_lists, &runs[..at])?;
            let right = self.divide(right_lists, &runs[at + 1..])?;
            Ok((left, right))
        })?;
        let form = Operator::Form(options.len());
        options.extend(right);
        Ok(smallvec![self.of_games(form, &runs[at].span, options)?])
    }

    /// The place of the longest of `runs`, if there are any. No other run may be as long.
    fn longest_run(&self, runs: &[RunOfBars]) -> Parsed<Option<usize>> {
        let Some(length) = runs.iter().map(|run| run.length).max() else { return Ok(None) };
        let mut longest = (0..runs.len()).filter(|&at| runs[at].length == length);
        let first = longest.next();
        if let Some(rival) = longest.next() {
            let complaint =
                "is ambiguous: write more bars for the outer game, as in {1||0|-1}, or use braces";
            return Err(self.fault(&runs[rival].span, complaint));
        }
        Ok(first)
    }

    fn sum(&mut self) -> Parsed<Term> {
        let mut total = self.ordinal()?;
        if self.purpose == Purpose::Play && self.next_is_sign() {
            return self.played_sum(total);
        }
        while self.next_is_sign() {
            let sign = self.next.span.clone();
            let term = self.signed_term()?;
            self.refuse_plus_minus_between_variables(&total, &sign, &term)?;
            total = self.of_games(Operator::Sum, &sign, smallvec![total, term])?;
        }
        Ok(total)
    }

    /// The rest of a sum that is to be played, and so keeps its terms side by side.
    fn played_sum(&mut self, first: Term) -> Parsed<Term> {
        let first_sign = self.next.span.clone();
        let mut terms: Terms = smallvec![first];
        while self.next_is_sign() {
            let sign = self.next.span.clone();
            let term = self.signed_term()?;
            self.refuse_plus_minus_between_variables(&terms[terms.len() - 1], &sign, &term)?;
            terms.push(term);
        }
        self.of_games(Operator::Sum, &first_sign, terms)
    }

    fn next_is_sign(&self) -> bool {
        matches!(self.next.kind, Kind::Plus | Kind::Minus | Kind::PlusMinus)
    }

    /// A later term of a sum, with its sign.
    fn signed_term(&mut self) -> Parsed<Term> {
        // The sign of a switch belongs to its term.
        if self.next.kind == Kind::PlusMinus {
            return self.ordinal();
        }
        let sign = self.advance()?;
        let term = self.ordinal()?;
        if sign.kind == Kind::Minus { self.negative(&sign, term) } else { Ok(term) }
    }

    pub(super) fn negative(&mut self, sign: &Token, term: Term) -> Parsed<Term> {
        self.of_games(Operator::Negative, &sign.span, smallvec![term])
    }

    pub(super) fn ordinal(&mut self) -> Parsed<Term> {
        let base = self.multiple()?;
        if self.next.kind != Kind::Colon {
            return Ok(base);
        }
        let sign = self.advance()?;
        let branch = self.nested(&sign, Self::ordinal)?;
        self.call(Builtin::OrdinalSum.name(), &sign, smallvec![base, branch])
    }

    fn multiple(&mut self) -> Parsed<Term> {
        let mut first = self.member()?;
        while self.next.kind == Kind::Slash {
            let sign = self.advance()?;
            let divisor = self.nested(&sign, Self::member)?;
            first = self.call(Builtin::Divide.name(), &sign, smallvec![first, divisor])?;
        }
        if self.next.kind != Kind::Times {
            return Ok(first);
        }
        let sign = self.advance()?;
        let copied = self.nested(&sign, Self::multiple)?;
        self.check_multiple(&first, &sign)?;
        self.call(Builtin::Times.name(), &sign, smallvec![first, copied])
    }
}
