//! Reading an expression. Whatever has no variable in it is worked out as it is read.
//!
//! ```text
//! condition  = all ("or" all)*                all = denial ("and" denial)*
//! denial     = "not" denial | game (comparison game)*
//! game       = sum | list (bars list)+        the longest run of bars divides Left from Right
//! list       = (sum ("," sum)*)?
//! sum        = ordinal (("+" | "-") ordinal | "+-" switch)*
//! ordinal    = multiple (":" ordinal)?        multiple = member ("·" multiple)?
//! member     = term ("." function ("(" list ")")?)*
//! term       = literal tiny? | tiny | "-" ordinal | "+" ordinal | "+-" switch | "{" game "}"
//!            | "(" condition ")" | function "(" list ")" | word | quoted
//! switch     = term | "(" list ")" | "{" list "}"
//! ```

mod building;
mod conditions;
mod games;
mod terms;

use std::ops::Range;

use super::error::ParseError;
use super::lexer::{Kind, Lexer, Token};
use super::scope::{Expression, Scope};
use super::tree::{Node, Term};
use crate::field::FieldType;
use crate::form::Reduction;
use crate::limits;
use crate::operation::Operation;
use crate::stack::with_stack;
use crate::store::{Store, Value};

type Parsed<T> = Result<T, ParseError>;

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
        Scope::new(self).value(text)
    }

    /// The value of an expression, and the reduction of each different form and sum in it, inner
    /// ones first. Functions have none, nor has a sum of numbers, ups and nimbers born after day 8.
    pub fn explain(&self, text: &str) -> Parsed<(Value, Vec<Reduction>)> {
        Scope::new(self).explain(text)
    }
}

impl<'s> Scope<'s> {
    /// Reads an expression of any type.
    pub fn read(self, text: &str) -> Parsed<Expression<'s>> {
        Ok(self.expression(text, Parser::new(self, text, None)?.whole()?))
    }

    /// Reads an expression that is true or false.
    pub fn condition(self, text: &str) -> Parsed<Expression<'s>> {
        let mut parser = Parser::new(self, text, None)?;
        let root = parser.whole()?;
        parser.expect(&Term { span: 0..text.len(), ..root.clone() }, FieldType::Truth)?;
        Ok(self.expression(text, root))
    }

    /// Reads a value, and works out neither its outermost sum nor any call on text alone.
    pub(super) fn read_as_played(self, text: &str) -> Parsed<Expression<'s>> {
        let mut parser =
            Parser { is_played: true, ..Parser::new(self.with_variables(&[]), text, None)? };
        let root = parser.whole()?;
        parser.expect(&Term { span: 0..text.len(), ..root.clone() }, FieldType::Value)?;
        Ok(self.expression(text, root))
    }

    /// The value of an expression that has no variable.
    pub fn value(self, text: &str) -> Parsed<Value> {
        Parser::new(self.with_variables(&[]), text, None)?.value()
    }

    /// As [`Store::explain`].
    pub fn explain(self, text: &str) -> Parsed<(Value, Vec<Reduction>)> {
        let mut parser = Parser::new(self.with_variables(&[]), text, Some(Vec::new()))?;
        Ok((parser.value()?, parser.reductions.unwrap_or_default()))
    }
}

struct Parser<'s, 't> {
    scope: Scope<'s>,
    operation: Operation<'s>,
    text: &'t str,
    lexer: Lexer<'t>,
    next: Token,
    /// Where the token before the next ends.
    end: usize,
    depth: usize,
    reductions: Option<Vec<Reduction>>,
    /// See [`Scope::read_as_played`].
    is_played: bool,
}

/// A token that opens something, and the kind that closes it.
type Bracket<'b> = (&'b Token, Kind);

impl<'s, 't> Parser<'s, 't> {
    fn new(scope: Scope<'s>, text: &'t str, reductions: Option<Vec<Reduction>>) -> Parsed<Self> {
        if text.len() > limits::TEXT_BYTES {
            let limit = limits::TEXT_BYTES >> 20;
            let complaint = format!("is longer than the limit of {limit} MiB");
            return Err(ParseError::about(text, 0..text.len(), complaint));
        }
        let mut lexer = Lexer::new(text);
        let next = lexer.next_token()?;
        Ok(Parser {
            scope,
            operation: Operation::new(scope.store),
            text,
            lexer,
            next,
            end: 0,
            depth: 0,
            reductions,
            is_played: false,
        })
    }

    fn advance(&mut self) -> Parsed<Token> {
        let next = self.lexer.next_token()?;
        self.end = self.next.span.end;
        Ok(std::mem::replace(&mut self.next, next))
    }

    fn fault(&self, span: &Range<usize>, complaint: impl Into<String>) -> ParseError {
        ParseError::about(self.text, span.clone(), complaint)
    }

    fn whole(&mut self) -> Parsed<Term> {
        let start = self.next.clone();
        let term = self.condition((&start, Kind::End))?;
        self.close((&start, Kind::End))?;
        Ok(term)
    }

    fn value(&mut self) -> Parsed<Value> {
        let term = Term { span: 0..self.text.len(), ..self.whole()? };
        self.expect(&term, FieldType::Value)?;
        let value = match &term.node {
            Node::Constant(Some(datum)) => {
                self.compute(&term.span, |operation| datum.game(operation.store))?
            }
            _ => None,
        };
        value.ok_or_else(|| self.fault(&term.span, "has no value: a field in it does not apply"))
    }

    /// Fails unless the next token closes `bracket`.
    fn expect_closing(&self, (opening, closing): Bracket<'_>) -> Parsed<()> {
        let complaint = match self.next.kind {
            kind if kind == closing => return Ok(()),
            Kind::End => return Err(self.fault(&opening.span, "is never closed")),
            Kind::CloseBrace | Kind::CloseParenthesis if closing == Kind::End => "closes nothing",
            Kind::CloseBrace => "is where `)` is expected",
            Kind::CloseParenthesis => "is where `}` is expected",
            Kind::Comparison(_) | Kind::And | Kind::Or => {
                "makes a condition, where a value is expected"
            }
            Kind::Not => "follows a value: put `and` or `or` before it",
            Kind::Word if !self.is_known(&self.next) => return Err(self.unknown(&self.next)),
            _ if self.text[..self.end].ends_with('*') && self.end == self.next.span.start => {
                "follows a star, which is a value: a multiple is written with `·`, as in 3·{2|0}, or times(3,{2|0})"
            }
            _ => "follows another value: put `+` between them to add, or `,` to list options",
        };
        Err(self.fault(&self.next.span, complaint))
    }

    fn close(&mut self, bracket: Bracket<'_>) -> Parsed<()> {
        self.expect_closing(bracket)?;
        self.advance().map(drop)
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
}
