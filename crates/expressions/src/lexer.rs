//! Tokens.

use std::ops::Range;

use crate::builtin::Builtin;
use crate::comparison::Comparison;
use crate::cursor::Cursor;
use crate::error::{Complaint, ParseError};
use crate::literal::Literal;
use crate::source::Source;

/// What a [`Token`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Literal(Literal),
    Word,
    /// Text in quotation marks.
    Quoted,
    /// `⧾` or `⧿`, with the operator that it stands for.
    TinySign(Builtin),
    Comparison(Comparison),
    And,
    Or,
    Not,
    Implies,
    Iff,
    /// `:=`.
    Define,
    Semicolon,
    Slash,
    /// A run of so many bars.
    Bars(usize),
    Plus,
    Minus,
    PlusMinus,
    Times,
    Colon,
    Dot,
    Comma,
    OpenBrace,
    CloseBrace,
    OpenParenthesis,
    CloseParenthesis,
    OpenBracket,
    CloseBracket,
    /// `#`, after an impartial game.
    Sharp,
    /// `∅`, for no options.
    Nothing,
    End,
}

impl Kind {
    /// Whether the token compares two things or joins two conditions.
    pub fn continues_condition(self) -> bool {
        matches!(self, Kind::Comparison(_) | Kind::And | Kind::Or | Kind::Implies | Kind::Iff)
    }
}

/// The words that are tokens of their own, in any letter case.
const KEYWORDS: [(&str, Kind); 5] = [
    ("and", Kind::And),
    ("or", Kind::Or),
    ("not", Kind::Not),
    ("implies", Kind::Implies),
    ("iff", Kind::Iff),
];

#[derive(Clone, Debug)]
pub(crate) struct Token {
    pub kind: Kind,
    pub span: Range<usize>,
}

/// Cuts a text into tokens, one at a time.
pub(crate) struct Lexer<'t> {
    source: &'t Source<'t>,
    cursor: Cursor<'t>,
}

impl<'t> Lexer<'t> {
    pub fn new(source: &'t Source<'t>) -> Lexer<'t> {
        Lexer { source, cursor: Cursor::new(source.text()) }
    }

    /// The next token, which is [`Kind::End`] for ever once the text is used up.
    pub fn next_token(&mut self) -> Result<Token, ParseError> {
        self.cursor.take_while(char::is_whitespace);
        let start = self.cursor.at;
        let kind = self.kind();
        let span = start..self.cursor.at;
        match kind {
            Ok(kind) => Ok(Token { kind, span }),
            Err(complaint) => Err(self.source.fault(&span, complaint)),
        }
    }

    fn kind(&mut self) -> Result<Kind, Complaint> {
        let Some(first) = self.cursor.peek() else { return Ok(Kind::End) };
        // These are most of the tokens of a long name, so they are tried first.
        if let Some(kind) = bracket_or_comma(first) {
            self.cursor.take();
            return Ok(kind);
        }
        if first == '|' {
            return Ok(self.bars());
        }
        if let Some(kind) = self.word() {
            return Ok(kind);
        }
        if let Some(literal) = Literal::read(&mut self.cursor)? {
            return Ok(Kind::Literal(literal));
        }
        self.cursor.take();
        self.sign(first)
    }

    /// Reads a run of bars, or `|>`.
    fn bars(&mut self) -> Kind {
        let length = self.cursor.take_while(|character| character == '|').len();
        if length == 1 && self.cursor.eat(&['>']) {
            return Kind::Comparison(Comparison::GreaterOrConfused);
        }
        Kind::Bars(length)
    }

    /// Reads a word or a keyword, if one comes next.
    fn word(&mut self) -> Option<Kind> {
        let mut ahead = self.cursor;
        let letters =
            ahead.take_while(|character| character.is_ascii_alphabetic() || character == '_');
        // The letter v by itself is a down.
        if letters.chars().all(|letter| letter == 'v') {
            return None;
        }
        self.cursor = ahead;
        for (keyword, kind) in KEYWORDS {
            if letters.eq_ignore_ascii_case(keyword) {
                return Some(kind);
            }
        }
        self.cursor.take_while(|character| character.is_ascii_alphanumeric() || character == '_');
        Some(Kind::Word)
    }

    /// Reads the rest of any other token, whose `first` character has been read.
    fn sign(&mut self, first: char) -> Result<Kind, Complaint> {
        Ok(match first {
            '+' if self.cursor.eat(&['-', '−']) => Kind::PlusMinus,
            '±' => Kind::PlusMinus,
            '+' => Kind::Plus,
            '-' | '−' | '–' => Kind::Minus,
            '·' | '⋅' | '×' => Kind::Times,
            '/' => Kind::Slash,
            ':' if self.cursor.eat(&['=']) => Kind::Define,
            ':' => Kind::Colon,
            ';' => Kind::Semicolon,
            '.' => Kind::Dot,
            '[' => Kind::OpenBracket,
            ']' => Kind::CloseBracket,
            '#' => Kind::Sharp,
            '∅' => Kind::Nothing,
            '⧾' => Kind::TinySign(Builtin::Tiny),
            '⧿' => Kind::TinySign(Builtin::Miny),
            '"' | '\'' => self.quoted(first)?,
            '=' | '!' | '<' | '>' | '≤' | '≥' | '≠' => {
                Kind::Comparison(self.comparison(first)?)
            }
            '⧏' => Kind::Comparison(Comparison::LessOrConfused),
            '⧐' => Kind::Comparison(Comparison::GreaterOrConfused),
            '&' if self.cursor.eat(&['&']) => return Err("is written `and`".into()),
            '&' => return Err(AMPERSAND.into()),
            _ => return Err("is not part of the notation; a value looks like {1/2|^*}".into()),
        })
    }

    /// Reads the rest of a text that the quotation `mark` has opened.
    fn quoted(&mut self, mark: char) -> Result<Kind, Complaint> {
        self.cursor.take_while(|character| character != mark);
        if self.cursor.eat(&[mark]) { Ok(Kind::Quoted) } else { Err("is never closed".into()) }
    }

    /// Reads the rest of a comparison, whose `first` character has been read.
    fn comparison(&mut self, first: char) -> Result<Comparison, Complaint> {
        let has_equals_sign = self.cursor.eat(&['=']);
        Ok(match (first, has_equals_sign) {
            ('=', _) => Comparison::Equal,
            ('!', true) | ('≠', false) => Comparison::Unequal,
            ('<', true) | ('≤', false) => Comparison::AtMost,
            ('>', true) | ('≥', false) => Comparison::AtLeast,
            ('<', false) if self.cursor.eat(&['>']) => Comparison::Confused,
            ('<', false) if self.cursor.eat(&['|']) => Comparison::LessOrConfused,
            ('<', false) => Comparison::Less,
            ('>', false) => Comparison::Greater,
            _ => return Err(NO_COMPARISON.into()),
        })
    }
}

const NO_COMPARISON: &str =
    "is no comparison: those are == != < <= > >= <> <| |>, and `not` denies one";

const AMPERSAND: &str = "makes a loopy game of two values, and Daybook has only short games; \
    between two conditions it is written `and`";

fn bracket_or_comma(character: char) -> Option<Kind> {
    match character {
        ',' => Some(Kind::Comma),
        '{' => Some(Kind::OpenBrace),
        '}' => Some(Kind::CloseBrace),
        '(' => Some(Kind::OpenParenthesis),
        ')' => Some(Kind::CloseParenthesis),
        _ => None,
    }
}
