//! Reading an expression. Whatever has no variable in it is worked out as it is read.
//!
//! ```text
//! condition  = (word ":=" claim ";")* claim   claim = any ("implies" claim)?
//! any        = all ("or" all)*                all = denial ("and" denial)*
//! denial     = "not" denial | game (comparison game)*
//! game       = sum | list (bars list)+        the longest run of bars divides Left from Right
//! list       = (sum ("," sum)*)?
//! sum        = ordinal (("+" | "-") ordinal | "+-" switch)*
//! ordinal    = multiple (":" ordinal)?        multiple = member ("·" multiple)?
//! member     = term ("." function ("(" list ")")?)* ("/" term)*
//! term       = literal tiny? | tiny | "-" ordinal | "+" ordinal | "+-" switch | "{" game "}"
//!            | "(" condition ")" | function "(" list ")" | word | quoted
//!            | quantifier "(" word "in" member "," condition ")"
//! switch     = term | "(" list ")" | "{" list "}"
//! ```

mod bindings;
mod building;
mod conditions;
mod games;
mod terms;
mod traps;

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::error::ParseError;
use crate::lexer::{Kind, Lexer, Literal, Token};
use crate::pasted::Plain;
use crate::scope::{Expression, Scope};
use crate::tree::{Comparison, Node, Operator, Term};
use value_core::{FieldType, Handle, Operation, Reduction, limits, with_stack};

type Parsed<T> = Result<T, ParseError>;

impl<'s> Scope<'s> {
    /// Reads an expression of any type.
    pub fn read(self, text: &str) -> Parsed<Expression<'s>> {
        self.parsed(text, |parser| Ok(self.expression(text, parser.whole()?)))
    }

    /// Reads an expression that is true or false.
    pub fn condition(self, text: &str) -> Parsed<Expression<'s>> {
        self.parsed(text, |parser| Ok(self.expression(text, parser.whole_of(FieldType::Truth)?)))
    }

    /// Reads a value, and outside braces and calls leaves as typed what makes moves: sums, multiples,
    /// forms, and calls on text alone.
    pub(super) fn read_as_played(self, text: &str) -> Parsed<Expression<'s>> {
        self.with_variables(&[]).parsed(text, |parser| {
            parser.is_played = true;
            Ok(self.expression(text, parser.whole_of(FieldType::Value)?))
        })
    }

    /// The value of an expression that has no variable.
    pub fn value(self, text: &str) -> Parsed<Handle> {
        self.with_variables(&[]).parsed(text, |parser| parser.value())
    }

    /// The value of an expression, and the reduction of each different form and sum in it, inner
    /// ones first. Operators have none, nor has a sum of numbers, ups and nimbers born after day 8.
    pub fn explain(self, text: &str) -> Parsed<(Handle, Vec<Reduction>)> {
        self.with_variables(&[]).parsed(text, |parser| {
            parser.reductions = Some(Vec::new());
            Ok((parser.value()?, parser.reductions.take().unwrap_or_default()))
        })
    }

    /// The sign and the sides of `text`, if it is one comparison of two games.
    pub fn comparison(self, text: &str) -> Parsed<Option<(Comparison, [Handle; 2])>> {
        self.with_variables(&[]).parsed(text, |parser| {
            parser.keeps_comparison = true;
            let root = parser.whole()?;
            let Node::Apply(Operator::Compare(comparison), sides) = &root.node else {
                return Ok(None);
            };
            if !sides[0].field_type.is_game() {
                return Ok(None);
            }
            Ok(Some((*comparison, [parser.value_of(&sides[0])?, parser.value_of(&sides[1])?])))
        })
    }

    fn parsed<T>(
        self,
        typed: &str,
        read: impl FnOnce(&mut Parser<'s, '_>) -> Parsed<T>,
    ) -> Parsed<T> {
        if typed.len() > limits::TEXT_BYTES {
            let limit = limits::TEXT_BYTES >> 20;
            let complaint = format!("is longer than the limit of {limit} MiB");
            return Err(ParseError::about(typed, 0..typed.len(), complaint));
        }
        let plain = Plain::of(typed);
        Parser::new(self, plain.as_ref().map_or(typed, |plain| &plain.text))
            .and_then(|mut parser| read(&mut parser))
            .map_err(|error| error.pointing_into(typed, plain.as_ref()))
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
    /// The last token that was a literal.
    literal: Option<(Range<usize>, Literal)>,
    /// What the names that the expression has given stand for.
    bindings: FxHashMap<&'t str, Term>,
    /// How many are open.
    quantifiers: usize,
    /// Whether a comparison outside all brackets is left as it is.
    keeps_comparison: bool,
}

/// A token that opens something, and the kind that closes it.
type Bracket<'b> = (&'b Token, Kind);

impl<'s, 't> Parser<'s, 't> {
    fn new(scope: Scope<'s>, text: &'t str) -> Parsed<Self> {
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
            reductions: None,
            is_played: false,
            literal: None,
            bindings: FxHashMap::default(),
            quantifiers: 0,
            keeps_comparison: false,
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

    fn whole_of(&mut self, wanted: FieldType) -> Parsed<Term> {
        let mut root = self.whole()?;
        let span = std::mem::replace(&mut root.span, 0..self.text.len());
        self.expect(&root, wanted)?;
        Ok(Term { span, ..root })
    }

    fn value(&mut self) -> Parsed<Handle> {
        let term = Term { span: 0..self.text.len(), ..self.whole_of(FieldType::Value)? };
        self.value_of(&term)
    }

    fn value_of(&mut self, term: &Term) -> Parsed<Handle> {
        let value = match &term.node {
            Node::Constant(Some(datum)) => {
                self.compute(&term.span, |operation| datum.game(operation.store))?
            }
            _ => None,
        };
        value.ok_or_else(|| {
            self.fault(&term.span, "has no value: a field in it does not apply, or is infinite")
        })
    }

    /// Fails unless the next token closes `bracket`.
    fn expect_closing(&self, (opening, closing): Bracket<'_>) -> Parsed<()> {
        let complaint = match self.next.kind {
            kind if kind == closing => return Ok(()),
            _ if closing == Kind::Semicolon => return Err(self.fault(
                &opening.span,
                "needs a `;` after its definition, and then what that serves: a := {2|0}; a + a",
            )),
            Kind::End => return Err(self.fault(&opening.span, "is never closed")),
            Kind::Semicolon | Kind::Define => {
                "is out of place: definitions come first, as in a := {2|0}; a + a"
            }
            Kind::CloseBrace | Kind::CloseParenthesis if closing == Kind::End => "closes nothing",
            Kind::CloseBrace => "is where `)` is expected",
            Kind::CloseParenthesis => "is where `}` is expected",
            Kind::Comparison(_) | Kind::And | Kind::Or | Kind::Implies => {
                "makes a condition, where a value is expected"
            }
            Kind::OpenBracket | Kind::CloseBracket | Kind::Sharp | Kind::Nothing => {
                "is not part of the notation here"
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

    /// Reads what is only a value, even in a sum that is played.
    fn as_value<T>(&mut self, inner: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let is_played = std::mem::take(&mut self.is_played);
        let result = inner(self);
        self.is_played = is_played;
        result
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
