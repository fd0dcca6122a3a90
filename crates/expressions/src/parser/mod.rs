//! Reading an expression. Under normal play, whatever has no variable in it is worked out as it is read.
//!
//! ```text
//! block       = (word ":=" equivalence ";")* equivalence
//! equivalence = implication ("iff" implication)?
//! implication = disjunction ("implies" implication)?
//! disjunction = conjunction ("or" conjunction)*
//! conjunction = denial ("and" denial)*
//! denial      = "not" denial | game | sum (comparison sum)+
//! game        = sum | list (bars list)+       the longest run of bars divides Left from Right
//! list        = (sum ("," sum)*)?
//! sum         = ordinal (("+" | "-") ordinal | "+-" switch)*
//! ordinal     = multiple (":" ordinal)?
//! multiple    = member ("/" member)* ("·" multiple)?
//! member      = term "#"* ("." function ("(" list ")")?)*
//! term        = literal tiny? | tiny literal? | "-" ordinal | "+" ordinal | "+-" switch | "{" game "}"
//!             | "(" block ")" | "*" heaps | function "(" list ")" | word | quoted
//!             | quantifier "(" word "in" member "," block ")"
//! switch      = term | "(" list ")" | "{" list "}"
//! ```
//!
//! Each rule is a method of [`Parser`] with the rule's name. Some texts that fit the grammar have two
//! common readings, and `two_readings.rs` refuses those.

mod bindings;
mod building;
mod conditions;
mod explaining;
mod fitting;
mod games;
mod ordinal_sums;
mod terms;
mod two_readings;
mod words;

use std::ops::Range;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use value_core::{FieldType, Handle, NumberUpStar, Operation, Reduction, limits, with_stack};

use crate::error::{Complaint, ParseError};
use crate::lexer::{Kind, Lexer, Token};
use crate::scope::Scope;
use crate::source::Source;
use crate::tree::Term;

/// So few levels of nesting fit any stack, and are spared the check of it.
const UNCHECKED_DEPTH: usize = 8;

type Parsed<T> = Result<T, ParseError>;

/// The terms of an operator, of which there are seldom more than two.
type Terms = SmallVec<[Term; 2]>;

/// What a text is read for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// For its result.
    Evaluate,
    /// For its result, and for the reductions of its forms and sums.
    Explain,
    /// For the sides of a comparison outside all brackets, which is therefore not worked out.
    Compare,
    /// For the parts of a sum. Outside braces and calls, whatever makes moves is left as it is typed:
    /// sums, multiples, forms, and calls on text alone.
    Play,
}

pub(crate) struct Parser<'s, 't> {
    scope: Scope<'s>,
    purpose: Purpose,
    operation: Operation<'s>,
    source: &'t Source<'t>,
    /// The plain text of the source.
    text: &'t str,
    lexer: Lexer<'t>,
    /// The first token that has not been taken.
    next: Token,
    /// Where the last token that has been taken ends.
    end: usize,
    /// The levels of nesting that are open.
    depth: usize,
    open_braces: usize,
    open_quantifiers: usize,
    /// What the names that the expression has given stand for.
    bindings: FxHashMap<&'t str, Term>,
    /// The names whose definitions are being read.
    being_defined: Vec<&'t str>,
    /// The latest name that has been read in one piece, unless it was a word.
    last_name: Option<WrittenName>,
    /// What has been gathered for [`Purpose::Explain`].
    reductions: Vec<Reduction>,
}

/// A name whose parts are written with nothing between them, such as `1/2^*` or `1⧾2`.
struct WrittenName {
    span: Range<usize>,
    shape: Shape,
}

/// What a [`WrittenName`] is made of.
enum Shape {
    /// One literal.
    Literal(NumberUpStar),
    /// A tiny and a literal, in either order. The second of the two starts at `second`.
    WithTiny { second: usize },
}

/// What encloses a part of the text: a pair of brackets, a definition, or the whole text.
#[derive(Clone, Copy)]
struct Bracket<'b> {
    opening: &'b Token,
    closing: Kind,
}

impl<'s, 't> Parser<'s, 't> {
    pub fn new(scope: Scope<'s>, source: &'t Source<'t>, purpose: Purpose) -> Parsed<Self> {
        source.check()?;
        let mut lexer = Lexer::new(source);
        let next = lexer.next_token()?;
        Ok(Parser {
            scope,
            purpose,
            operation: Operation::new(scope.store),
            source,
            text: source.text(),
            lexer,
            next,
            end: 0,
            depth: 0,
            open_braces: 0,
            open_quantifiers: 0,
            bindings: FxHashMap::default(),
            being_defined: Vec::new(),
            last_name: None,
            reductions: Vec::new(),
        })
    }

    /// Reads the whole text.
    pub fn whole(&mut self) -> Parsed<Term> {
        let first = self.next.clone();
        let bracket = Bracket { opening: &first, closing: Kind::End };
        let root = self.block(bracket)?;
        self.close(bracket)?;
        Ok(root)
    }

    /// Reads the whole text, which must be of the type `wanted`.
    pub fn whole_of(&mut self, wanted: FieldType) -> Parsed<Term> {
        let root = self.whole()?;
        self.expect_at(&(0..self.text.len()), root.field_type, wanted)?;
        Ok(root)
    }

    /// Reads the whole text, which must have a value.
    pub fn whole_value(&mut self) -> Parsed<Handle> {
        let mut root = self.whole_of(FieldType::Value)?;
        root.span = 0..self.text.len();
        self.value_of(&root)
    }

    /// The value of a term that has been worked out.
    pub fn value_of(&mut self, term: &Term) -> Parsed<Handle> {
        if let Some(datum) = term.datum()
            && let Some(value) =
                self.compute(&term.span, |operation| datum.game(operation.store()))?
        {
            return Ok(value);
        }
        Err(self.fault(&term.span, "has no value: a field in it does not apply, or is infinite"))
    }

    pub fn into_reductions(self) -> Vec<Reduction> {
        self.reductions
    }

    /// Takes the next token.
    fn advance(&mut self) -> Parsed<Token> {
        let following = self.lexer.next_token()?;
        self.end = self.next.span.end;
        Ok(std::mem::replace(&mut self.next, following))
    }

    /// Whether the next token follows the last with no space between them.
    fn next_is_adjacent(&self) -> bool {
        self.next.span.start == self.end
    }

    /// The characters of `token`.
    fn text_of(&self, token: &Token) -> &'t str {
        &self.text[token.span.clone()]
    }

    fn fault(&self, span: &Range<usize>, complaint: impl Into<Complaint>) -> ParseError {
        self.source.fault(span, complaint)
    }

    /// Takes the token that closes `bracket`.
    fn close(&mut self, bracket: Bracket<'_>) -> Parsed<()> {
        self.expect_closing(bracket)?;
        self.advance()?;
        Ok(())
    }

    /// Fails unless the next token closes `bracket`.
    fn expect_closing(&self, bracket: Bracket<'_>) -> Parsed<()> {
        if self.next.kind == bracket.closing { Ok(()) } else { Err(self.not_closed(bracket)) }
    }

    /// The error for a next token that stands where `bracket` should close.
    fn not_closed(&self, Bracket { opening, closing }: Bracket<'_>) -> ParseError {
        if closing == Kind::Semicolon {
            let complaint =
                "needs a `;` after its definition, and then what that serves: a := {2|0}; a + a";
            return self.fault(&opening.span, complaint);
        }
        let complaint = match self.next.kind {
            Kind::End => return self.fault(&opening.span, "is never closed"),
            Kind::Word if !self.is_known(&self.next) => return self.unknown(&self.next),
            Kind::Semicolon | Kind::Define => {
                "is out of place: definitions come first, as in a := {2|0}; a + a"
            }
            Kind::CloseBrace | Kind::CloseParenthesis if closing == Kind::End => "closes nothing",
            Kind::CloseBrace => "is where `)` is expected",
            Kind::CloseParenthesis => "is where `}` is expected",
            kind if kind.continues_condition() => "makes a condition, where a value is expected",
            Kind::OpenBracket | Kind::CloseBracket | Kind::Sharp | Kind::Nothing => {
                "is not part of the notation here"
            }
            Kind::Not => "follows a value: put `and` or `or` before it",
            _ if self.text[..self.end].ends_with('*') && self.next_is_adjacent() => {
                "follows a star, which is a value: a multiple is written with `·`, \
                 as in 3·{2|0}, or times(3,{2|0})"
            }
            _ => "follows another value: put `+` between them to add, or `,` to list options",
        };
        self.fault(&self.next.span, complaint)
    }

    /// Reads a part of which only the value matters, even in a sum that is played.
    fn for_value<T>(&mut self, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let purpose = self.purpose;
        if purpose == Purpose::Play {
            self.purpose = Purpose::Evaluate;
        }
        let result = read(self);
        self.purpose = purpose;
        result
    }

    /// Reads a part that lies one level deeper, because of the token `cause`.
    fn nested<T>(&mut self, cause: &Token, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth == limits::NESTING {
            let complaint = format!("passes the nesting limit of {} levels", limits::NESTING);
            return Err(self.fault(&cause.span, complaint));
        }
        self.depth += 1;
        let result =
            if self.depth < UNCHECKED_DEPTH { read(self) } else { with_stack(|| read(self)) };
        self.depth -= 1;
        result
    }
}
