//! Expressions, evaluated as they are read.
//!
//! ```text
//! game = sum | list (bars list)+          the longest run of bars divides Left from Right
//! list = (sum ("," sum)*)?
//! sum  = term (("+" | "-") term | "+-" switch)*
//! term = literal | "-" term | "+" term | "+-" switch | "{" game "}" | "(" game ")"
//!      | function "(" list ")"
//! switch = term | "(" list ")"
//! ```

use std::ops::Range;

use super::ParseError;
use super::lexer::{Function, Kind, Lexer, Token};
use crate::dyadic::Dyadic;
use crate::error::Error;
use crate::form::{Form, Reduction};
use crate::limits;
use crate::number_up_star::NumberUpStar;
use crate::operation::{Operation, with_stack};
use crate::player::Player;
use crate::store::{Store, Value};

type Parsed<T> = Result<T, ParseError>;

/// Later numbers, ups and nimbers have too many options for their sum to be worth reducing by steps.
const EXPLAINED_BIRTHDAY: u64 = 8;

impl Store {
    /// The value of an expression such as `{1||0|-1} + cool(+-2, 1/2) - ^*`.
    ///
    /// ```
    /// # let store = value_core::Store::new();
    /// assert_eq!(store.parse("{2/4|1}")?, store.parse("0.75")?);
    /// assert_eq!(store.parse("{0|1/3}").unwrap_err().column(), 4);
    /// # Ok::<(), value_core::ParseError>(())
    /// ```
    pub fn parse(&self, text: &str) -> Parsed<Value> {
        Parser::new(self, text, None)?.whole()
    }

    /// The value of an expression, and the reduction of each different form and sum in it, inner
    /// ones first. Functions have none, nor has a sum of numbers, ups and nimbers born after day 8.
    pub fn explain(&self, text: &str) -> Parsed<(Value, Vec<Reduction>)> {
        let mut parser = Parser::new(self, text, Some(Vec::new()))?;
        Ok((parser.whole()?, parser.reductions.unwrap_or_default()))
    }
}

struct Parser<'s, 't> {
    operation: Operation<'s>,
    text: &'t str,
    lexer: Lexer<'t>,
    next: Token,
    depth: usize,
    reductions: Option<Vec<Reduction>>,
}

/// Lists of values with a run of bars between each two.
struct Sequence {
    lists: Vec<Vec<Value>>,
    bars: Vec<(usize, Token)>,
}

impl<'s, 't> Parser<'s, 't> {
    fn new(store: &'s Store, text: &'t str, reductions: Option<Vec<Reduction>>) -> Parsed<Self> {
        if text.len() > limits::TEXT_BYTES {
            let limit = limits::TEXT_BYTES >> 20;
            let complaint = format!("is longer than the limit of {limit} MiB");
            return Err(ParseError::about(text, 0..text.len(), complaint));
        }
        let mut lexer = Lexer::new(text);
        let next = lexer.next_token()?;
        Ok(Parser { operation: Operation::new(store), text, lexer, next, depth: 0, reductions })
    }

    fn advance(&mut self) -> Parsed<Token> {
        let next = self.lexer.next_token()?;
        Ok(std::mem::replace(&mut self.next, next))
    }

    fn fault(&self, span: &Range<usize>, complaint: impl Into<String>) -> ParseError {
        ParseError::about(self.text, span.clone(), complaint)
    }

    fn compute<T>(
        &mut self,
        cause: &Token,
        operation: impl FnOnce(&mut Operation<'s>) -> Result<T, Error>,
    ) -> Parsed<T> {
        operation(&mut self.operation)
            .map_err(|error| self.fault(&cause.span, format!("has no result: {error}")))
    }

    fn whole(&mut self) -> Parsed<Value> {
        let start = self.next.clone();
        let sequence = self.sequence()?;
        self.close(&start, Kind::End)?;
        self.game(&start, sequence)
    }

    fn close(&mut self, opening: &Token, closing: Kind) -> Parsed<()> {
        let complaint = match self.next.kind {
            kind if kind == closing => return self.advance().map(drop),
            Kind::End => return Err(self.fault(&opening.span, "is never closed")),
            Kind::CloseBrace | Kind::CloseParenthesis if closing == Kind::End => "closes nothing",
            Kind::CloseBrace => "is where `)` is expected",
            Kind::CloseParenthesis => "is where `}` is expected",
            _ => "follows another value: put `+` between them to add, or `,` to list options",
        };
        Err(self.fault(&self.next.span, complaint))
    }

    fn bracketed(&mut self, opening: &Token, closing: Kind) -> Parsed<Sequence> {
        let sequence = self.nested(opening, Self::sequence)?;
        self.close(opening, closing)?;
        Ok(sequence)
    }

    fn nested<T>(
        &mut self,
        cause: &Token,
        inner: impl FnOnce(&mut Self) -> Parsed<T>,
    ) -> Parsed<T> {
        if self.depth == limits::NESTING {
            let complaint = format!("passes the nesting limit of {} levels", limits::NESTING);
            return Err(self.fault(&cause.span, complaint));
        }
        self.depth += 1;
        let result = if self.depth < 8 { inner(self) } else { with_stack(|| inner(self)) };
        self.depth -= 1;
        result
    }

    fn sequence(&mut self) -> Parsed<Sequence> {
        let mut sequence = Sequence { lists: vec![self.list()?], bars: Vec::new() };
        while let Kind::Bars(count) = self.next.kind {
            sequence.bars.push((count, self.advance()?));
            sequence.lists.push(self.list()?);
        }
        Ok(sequence)
    }

    fn list(&mut self) -> Parsed<Vec<Value>> {
        use Kind::{Bars, CloseBrace, CloseParenthesis, End};
        if matches!(self.next.kind, Bars(_) | CloseBrace | CloseParenthesis | End) {
            return Ok(Vec::new());
        }
        let mut list = vec![self.sum()?];
        while self.next.kind == Kind::Comma {
            self.advance()?;
            list.push(self.sum()?);
        }
        Ok(list)
    }

    /// The one value that a sequence stands for.
    fn game(&mut self, start: &Token, sequence: Sequence) -> Parsed<Value> {
        match self.options(&sequence.lists, &sequence.bars)?[..] {
            [value] => Ok(value),
            [] if start.kind == Kind::End => Err(self.fault(&start.span, "comes before any value")),
            [] => Err(self.fault(&start.span, "has no value in it: 0 is written 0 or {|}")),
            _ => Err(self.fault(&start.span, "starts a list of options that has no bar `|`")),
        }
    }

    /// The options that a sequence stands for: its only list, or the one form that its bars make.
    fn options(&mut self, lists: &[Vec<Value>], bars: &[(usize, Token)]) -> Parsed<Vec<Value>> {
        let Some(most) = bars.iter().map(|(count, _)| *count).max() else {
            return Ok(lists[0].clone());
        };
        let mut longest = bars.iter().enumerate().filter(|(_, (count, _))| *count == most);
        let (at, (_, bar)) = longest.next().expect("the maximum is attained");
        if let Some((_, (_, rival))) = longest.next() {
            let cure = "write more bars for the outer game, as in {1||0|-1}, or use braces";
            return Err(self.fault(&rival.span, format!("is ambiguous: {cure}")));
        }
        let (left, right) = with_stack(|| {
            let left = self.options(&lists[..=at], &bars[..at])?;
            Ok((left, self.options(&lists[at + 1..], &bars[at + 1..])?))
        })?;
        Ok(vec![self.form(bar, &left, &right)?])
    }

    fn form(&mut self, cause: &Token, left: &[Value], right: &[Value]) -> Parsed<Value> {
        if let Some(reductions) = &self.reductions {
            let form = Form::new(self.operation.store, left, right);
            let count = reductions.len();
            if reductions.iter().all(|known| known.form != form) {
                let reduction = self.compute(cause, |operation| operation.reduce(&form))?;
                self.reductions.get_or_insert_default().push(reduction);
            }
            self.compute(cause, |operation| operation.step(count))?;
        }
        self.compute(cause, |operation| operation.canonical([left, right]))
    }

    fn sum(&mut self) -> Parsed<Value> {
        let mut total = self.term()?;
        loop {
            let sign = self.next.clone();
            match sign.kind {
                Kind::Plus | Kind::Minus => _ = self.advance()?,
                Kind::PlusMinus => {}
                _ => return Ok(total),
            }
            let mut term = self.term()?;
            if sign.kind == Kind::Minus {
                term = self.compute(&sign, |operation| operation.negative(term))?;
            }
            total = self.add(&sign, total, term)?;
        }
    }

    fn add(&mut self, sign: &Token, a: Value, b: Value) -> Parsed<Value> {
        let store = self.operation.store;
        let is_large_arithmetic = [a, b].iter().all(|&x| store.node(x).compact.is_some())
            && [a, b].iter().any(|&x| store.birthday(x) > EXPLAINED_BIRTHDAY);
        if self.reductions.is_none() || is_large_arithmetic {
            return self.compute(sign, |operation| operation.sum(a, b));
        }
        let [left, right] = self.compute(sign, |operation| {
            let mut moves = operation.map_options(a, |operation, _, x| operation.sum(x, b))?;
            let others = operation.map_options(b, |operation, _, y| operation.sum(a, y))?;
            for side in Player::BOTH {
                moves[side].extend_from_slice(&others[side]);
            }
            Ok(moves)
        })?;
        self.form(sign, &left, &right)
    }

    fn term(&mut self) -> Parsed<Value> {
        let token = self.advance()?;
        match token.kind {
            Kind::Literal { parts, .. } => {
                self.compute(&token, |operation| operation.compact(parts))
            }
            Kind::Minus => {
                if let Kind::Literal { parts, starts_with_number: true } = self.next.kind {
                    self.advance()?;
                    let parts = NumberUpStar { number: -parts.number, ..parts };
                    return self.compute(&token, |operation| operation.compact(parts));
                }
                let term = self.nested(&token, Self::term)?;
                self.compute(&token, |operation| operation.negative(term))
            }
            Kind::Plus => self.nested(&token, Self::term),
            Kind::PlusMinus => self.switch(&token),
            Kind::OpenBrace => {
                let sequence = self.bracketed(&token, Kind::CloseBrace)?;
                if sequence.bars.is_empty() {
                    let complaint = "has no bar `|` between Left's options and Right's";
                    return Err(self.fault(&token.span, complaint));
                }
                self.game(&token, sequence)
            }
            Kind::OpenParenthesis => {
                let sequence = self.bracketed(&token, Kind::CloseParenthesis)?;
                self.game(&token, sequence)
            }
            Kind::Function(function) => self.call(&token, function),
            _ => Err(self.fault(&token.span, "is where a value is expected")),
        }
    }

    fn parenthesised_list(&mut self) -> Parsed<Vec<Value>> {
        let opening = self.advance()?;
        let sequence = self.bracketed(&opening, Kind::CloseParenthesis)?;
        self.options(&sequence.lists, &sequence.bars)
    }

    fn switch(&mut self, sign: &Token) -> Parsed<Value> {
        let left = match self.next.kind {
            Kind::OpenParenthesis => self.parenthesised_list()?,
            _ => vec![self.nested(sign, Self::term)?],
        };
        if left.is_empty() {
            return Err(self.fault(&sign.span, "needs at least one option, as in +-(0,*)"));
        }
        let right: Vec<Value> =
            self.compute(sign, |operation| left.iter().map(|&x| operation.negative(x)).collect())?;
        self.form(sign, &left, &right)
    }

    fn call(&mut self, name: &Token, function: Function) -> Parsed<Value> {
        let store = self.operation.store;
        let arguments = match self.next.kind {
            Kind::OpenParenthesis => self.parenthesised_list()?,
            _ => Vec::new(),
        };
        let integer = |value| store.as_number(value).and_then(Dyadic::to_integer);
        let result = match (function, &arguments[..]) {
            (Function::Tiny, &[game]) => Some(tiny(&mut self.operation, game)),
            (Function::Miny, &[game]) => {
                Some(tiny(&mut self.operation, game).and_then(|tiny| self.operation.negative(tiny)))
            }
            (Function::Cool, &[game, t]) => {
                store.as_number(t).map(|t| self.operation.cool(game, t))
            }
            (Function::Heat, &[game, by]) => Some(self.operation.heat(game, by)),
            (Function::Times, &[count, game]) => {
                integer(count).map(|n| self.operation.times(n, game))
            }
            _ => None,
        };
        let usage = match function {
            Function::Tiny | Function::Miny => "takes one game in parentheses, as in tiny(2)",
            Function::Cool => "takes a game and a number, as in cool({2|0},1/2)",
            Function::Heat => "takes two games, as in heat(*,2)",
            Function::Times => "takes an integer and a game, as in times(3,{1|0})",
        };
        let result = result.ok_or_else(|| self.fault(&name.span, usage))?;
        self.compute(name, |_| result)
    }
}

/// `{0 || 0 | −game}`.
fn tiny(operation: &mut Operation<'_>, game: Value) -> Result<Value, Error> {
    let zero = [operation.store.zero()];
    let threat = operation.negative(game)?;
    let answer = operation.canonical([&zero, &[threat]])?;
    operation.canonical([&zero, &[answer]])
}
