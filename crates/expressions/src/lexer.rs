//! Tokens. A number, its ups and its star are one token, with no space inside.

use std::ops::Range;

use crate::error::ParseError;
use crate::tree::Comparison;
use value_core::{Dyadic, Error, FINEST_EXPONENT, NumberUpStar, RAISED};

/// A number, ups and a nimber, written as one token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Literal {
    pub(crate) parts: NumberUpStar,
    pub(crate) starts_with_number: bool,
    /// It stands for the one up or down of `parts`.
    pub(crate) power: Option<Power>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Power {
    /// `^<n>` or `↑ⁿ`.
    Single(u32),
    /// `^[n]`.
    Sum(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Literal(Literal),
    Word,
    /// Text in quotation marks.
    Quoted,
    /// `⧾` or `⧿`, by the name of its function.
    Sign(&'static str),
    Comparison(Comparison),
    And,
    Or,
    Not,
    Implies,
    /// `:=`.
    Define,
    Semicolon,
    Slash,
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

#[derive(Clone, Debug)]
pub(crate) struct Token {
    pub(crate) kind: Kind,
    pub(crate) span: Range<usize>,
}

const NOT_DYADIC: &str = "is not a short game: the denominator must be a power of two";

pub(crate) struct Lexer<'t> {
    text: &'t str,
    start: usize,
    at: usize,
}

impl<'t> Lexer<'t> {
    pub(crate) fn new(text: &'t str) -> Lexer<'t> {
        Lexer { text, start: 0, at: 0 }
    }

    pub(crate) fn next_token(&mut self) -> Result<Token, ParseError> {
        self.take_while(char::is_whitespace);
        self.start = self.at;
        let kind = self.kind()?;
        Ok(Token { kind, span: self.start..self.at })
    }

    fn peek(&self) -> Option<char> {
        self.text[self.at..].chars().next()
    }

    fn take<T>(&mut self, read: impl Fn(char) -> Option<T>) -> Option<T> {
        let c = self.peek()?;
        read(c).inspect(|_| self.at += c.len_utf8())
    }

    fn eat(&mut self, choices: &[char]) -> bool {
        self.take(|c| choices.contains(&c).then_some(())).is_some()
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'t str {
        let rest = &self.text[self.at..];
        let taken = &rest[..rest.find(|c| !wanted(c)).unwrap_or(rest.len())];
        self.at += taken.len();
        taken
    }

    fn digits(&mut self) -> &'t str {
        self.take_while(|c| c.is_ascii_digit())
    }

    fn fault(&self, complaint: impl Into<String>) -> ParseError {
        ParseError::about(self.text, self.start..self.at, complaint)
    }

    fn out_of_range(&self) -> ParseError {
        self.fault(format!("is out of range: {}", Error::Overflow))
    }

    fn integer<T: std::str::FromStr>(&self, digits: &str) -> Result<T, ParseError> {
        digits.parse().map_err(|_| self.out_of_range())
    }

    fn kind(&mut self) -> Result<Kind, ParseError> {
        let Some(first) = self.peek() else {
            return Ok(Kind::End);
        };
        if first == '|' {
            return Ok(Kind::Bars(self.take_while(|c| c == '|').len()));
        }
        let punctuation = match first {
            ',' => Some(Kind::Comma),
            '{' => Some(Kind::OpenBrace),
            '}' => Some(Kind::CloseBrace),
            '(' => Some(Kind::OpenParenthesis),
            ')' => Some(Kind::CloseParenthesis),
            _ => None,
        };
        if let Some(kind) = punctuation {
            self.at += 1;
            return Ok(kind);
        }
        let word = self.take_while(|c| c.is_ascii_alphabetic() || c == '_');
        if word.contains(|c| c != 'v') {
            let keywords = [
                ("and", Kind::And),
                ("or", Kind::Or),
                ("not", Kind::Not),
                ("implies", Kind::Implies),
            ];
            let keyword =
                keywords.into_iter().find(|(keyword, _)| word.eq_ignore_ascii_case(keyword));
            if let Some((_, kind)) = keyword {
                return Ok(kind);
            }
            self.take_while(|c| c.is_ascii_alphanumeric() || c == '_');
            return Ok(Kind::Word);
        }
        self.at = self.start;
        if let Some(literal) = self.literal()? {
            return Ok(literal);
        }
        self.at += first.len_utf8();
        Ok(match first {
            '+' if self.eat(&['-', '−']) => Kind::PlusMinus,
            '±' => Kind::PlusMinus,
            '+' => Kind::Plus,
            '-' | '−' | '–' => Kind::Minus,
            '·' | '⋅' | '×' => Kind::Times,
            ':' if self.eat(&['=']) => Kind::Define,
            ':' => Kind::Colon,
            ';' => Kind::Semicolon,
            '.' => Kind::Dot,
            '[' => Kind::OpenBracket,
            ']' => Kind::CloseBracket,
            '#' => Kind::Sharp,
            '∅' => Kind::Nothing,
            '⧾' => Kind::Sign("tiny"),
            '⧿' => Kind::Sign("miny"),
            '"' | '\'' => return self.quoted(first),
            '=' | '!' | '<' | '>' | '≤' | '≥' | '≠' => {
                Kind::Comparison(self.comparison(first)?)
            }
            '&' => return Err(self.fault("is written `and`")),
            '/' => Kind::Slash,
            _ => return Err(self.fault("is not part of the notation; a value looks like {1/2|^*}")),
        })
    }

    fn quoted(&mut self, mark: char) -> Result<Kind, ParseError> {
        self.take_while(|c| c != mark);
        if self.eat(&[mark]) { Ok(Kind::Quoted) } else { Err(self.fault("is never closed")) }
    }

    fn comparison(&mut self, first: char) -> Result<Comparison, ParseError> {
        Ok(match (first, self.eat(&['='])) {
            ('=', _) => Comparison::Equal,
            ('!', true) | ('≠', false) => Comparison::Unequal,
            ('<', true) | ('≤', false) => Comparison::AtMost,
            ('>', true) | ('≥', false) => Comparison::AtLeast,
            ('<', false) if self.eat(&['>']) => Comparison::Confused,
            ('<', false) => Comparison::Less,
            ('>', false) => Comparison::Greater,
            _ => {
                return Err(self.fault(
                    "is no comparison: those are == != < <= > >= <>, and `not` denies one",
                ));
            }
        })
    }

    fn power(&mut self) -> Result<Option<Power>, ParseError> {
        let raised = self.take_while(|c| RAISED.contains(&c)).chars();
        let digits: String = raised
            .filter_map(|c| ('0'..='9').zip(RAISED).find(|pair| pair.1 == c))
            .map(|pair| pair.0)
            .collect();
        if !digits.is_empty() {
            return Ok(Some(Power::Single(self.integer(&digits)?)));
        }
        let before = self.at;
        for (open, close, power) in
            [('<', '>', Power::Single as fn(u32) -> Power), ('[', ']', Power::Sum)]
        {
            let digits = if self.eat(&[open]) { self.digits() } else { "" };
            if !digits.is_empty() && self.eat(&[close]) {
                return Ok(Some(power(self.integer(digits)?)));
            }
            self.at = before;
        }
        Ok(None)
    }

    fn literal(&mut self) -> Result<Option<Kind>, ParseError> {
        let number = self.number()?;
        let ups = self.ups()?;
        let power = if ups.abs() == 1 { self.power()? } else { None };
        let nimber = match self.eat(&['*', '∗']).then(|| self.digits()) {
            None => 0,
            Some("") => 1,
            Some(digits) => self.integer(digits)?,
        };
        if self.at == self.start {
            return Ok(None);
        }
        let parts = NumberUpStar { number: number.unwrap_or_default(), ups, nimber };
        let parts = parts.in_range().map_err(|_| self.out_of_range())?;
        Ok(Some(Kind::Literal(Literal { parts, starts_with_number: number.is_some(), power })))
    }

    fn ups(&mut self) -> Result<i64, ParseError> {
        let arrow = |c| match c {
            '^' | '↑' => Some(1),
            'v' | '↓' => Some(-1),
            '⇑' => Some(2),
            '⇓' => Some(-2),
            _ => None,
        };
        let Some(mut ups): Option<i64> = self.take(arrow) else {
            return Ok(0);
        };
        if ups.abs() == 1 && self.peek().is_some_and(|c| c.is_ascii_digit()) {
            let digits = self.digits();
            return Ok(ups * self.integer::<i64>(digits)?);
        }
        while let Some(more) = self.take(|c| arrow(c).filter(|more| more.signum() == ups.signum()))
        {
            ups += more;
        }
        Ok(ups)
    }

    fn number(&mut self) -> Result<Option<Dyadic>, ParseError> {
        let whole = self.digits();
        let is_method = |rest: &str| rest.starts_with(|c: char| c.is_ascii_alphabetic());
        let part =
            if !self.text[self.at..].strip_prefix('.').is_some_and(is_method) && self.eat(&['.']) {
                self.decimals()?
            } else if whole.is_empty() {
                return Ok(None);
            } else if self.eat(&['/', '⁄']) {
                return self.fraction(whole).map(Some);
            } else {
                Ok(Dyadic::ZERO)
            };
        let whole = if whole.is_empty() { 0 } else { self.integer(whole)? };
        let number = part.and_then(|part| Dyadic::new(whole, 0)?.plus(part));
        number.map(Some).map_err(|_| self.out_of_range())
    }

    fn fraction(&mut self, numerator: &str) -> Result<Dyadic, ParseError> {
        let denominator = self.digits();
        if denominator.is_empty() {
            return Err(self.fault("has no denominator: a fraction looks like 3/4 or -3/4"));
        }
        let (numerator, denominator): (i128, i128) =
            (self.integer(numerator)?, self.integer(denominator)?);
        if denominator == 0 {
            return Err(self.fault("divides by zero"));
        }
        let exponent = denominator.trailing_zeros();
        let odd = denominator >> exponent;
        if numerator % odd != 0 {
            return Err(self.fault(NOT_DYADIC));
        }
        Dyadic::new(numerator / odd, exponent).map_err(|_| self.out_of_range())
    }

    /// Doubling the digits after the point carries out one binary digit at a time.
    fn decimals(&mut self) -> Result<Result<Dyadic, Error>, ParseError> {
        let digits = self.digits();
        if digits.is_empty() {
            return Err(self.fault("has no digits after the point"));
        }
        let mut digits: Vec<u8> = digits.trim_end_matches('0').bytes().map(|b| b - b'0').collect();
        // A dyadic fraction has as many binary digits as decimal ones.
        let exponent = digits.len() as u32;
        if exponent > FINEST_EXPONENT {
            return Ok(Err(Error::Overflow));
        }
        let mut numerator = 0;
        for _ in 0..exponent {
            let mut carry = 0;
            for digit in digits.iter_mut().rev() {
                (carry, *digit) = ((2 * *digit + carry) / 10, (2 * *digit + carry) % 10);
            }
            numerator = 2 * numerator + i128::from(carry);
        }
        if digits.iter().any(|&digit| digit != 0) {
            return Err(self.fault(NOT_DYADIC));
        }
        Ok(Dyadic::new(numerator, exponent))
    }
}
