//! Literals that look like arithmetic, as `2^5`, `2*3` and `10↑` do.
//!
//! Each of them is a name that Daybook prints, so alone or in brackets it is that value. It is refused
//! only where a reader could take it for arithmetic. [`value_core::as_operand`] is the printer's side of
//! this rule.

use std::ops::Range;

use value_core::Dyadic;

use crate::literal::Literal;

/// The arrows that are no ASCII characters.
const REAL_ARROWS: [char; 4] = ['↑', '↓', '⇑', '⇓'];

/// A literal that could be taken for something else.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lookalike {
    // The bounds are narrow, since every term has room for them.
    start: u32,
    end: u32,
    likeness: Likeness,
}

/// What a [`Lookalike`] looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Likeness {
    /// `2^5`, `1/2^3`, or the `2^` of `2^-1`.
    Power,
    /// `10↑`, which many texts write for ten ups.
    Multiple,
    /// `2*3`, or a power of 0 or 1. Among games nobody means these as arithmetic.
    OnlyAmongNumbers,
}

impl Lookalike {
    /// The lookalike that `literal`, at `span` of `text`, is.
    pub fn of(literal: Literal, text: &str, span: &Range<usize>) -> Option<Lookalike> {
        if !literal.starts_with_number || literal.parts.is_number() {
            return None;
        }
        let (number, _) = split_after_number(&text[span.clone()]);
        // The look depends on what follows the token too, as it does in `2^-1`.
        let rest = &text[span.start + number.len()..];
        let is_trivial = matches!(literal.parts.number.to_integer(), Some(-1..=1));
        let is_whole = !number.contains(['/', '⁄', '.']);
        let likeness = if rest.starts_with(REAL_ARROWS) && is_whole && !is_trivial {
            Likeness::Multiple
        } else if !rest.strip_prefix(['^', '*']).is_some_and(starts_with_integer) {
            return None;
        } else if rest.starts_with('^') && !is_trivial {
            Likeness::Power
        } else {
            Likeness::OnlyAmongNumbers
        };
        Some(Lookalike { start: span.start as u32, end: span.end as u32, likeness })
    }

    pub fn span(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// Whether the literal has two readings in any sum or comparison, and not only beside a count or a
    /// field that is a number.
    pub fn misleads_among_games(self) -> bool {
        self.likeness != Likeness::OnlyAmongNumbers
    }

    /// The complaint that offers both readings. `text` is the whole expression.
    pub fn both_readings(self, text: &str) -> String {
        let token = &text[self.span()];
        let (number, rest) = split_after_number(token);
        let as_game = format!("{number} + {rest} or ({token})");
        if self.likeness == Likeness::Multiple {
            // The count takes the arrows alone.
            let copies = match rest.find(['*', '∗']) {
                Some(star) => format!("{number}·{} + {}", &rest[..star], &rest[star..]),
                None => format!("{number}·{rest}"),
            };
            return format!(
                "has two readings here: write {copies} for the multiple, or {as_game} for the sum"
            );
        }
        let as_number = match as_arithmetic(number, rest) {
            Some(result) => format!("the number {result}"),
            None => "the number itself".to_owned(),
        };
        format!(
            "looks like arithmetic, but is a game here: write {as_number}, or {as_game} for the game"
        )
    }
}

/// The number of a literal, and then its arrows and its star.
pub(crate) fn split_after_number(token: &str) -> (&str, &str) {
    let rest =
        token.find(|next| matches!(next, '^' | 'v' | '*' | '∗') || REAL_ARROWS.contains(&next));
    token.split_at(rest.unwrap_or(token.len()))
}

fn starts_with_integer(text: &str) -> bool {
    let digits = text.strip_prefix(['-', '−']).unwrap_or(text);
    digits.starts_with(|next: char| next.is_ascii_digit())
}

/// What a `number` and the `rest` of its token, such as `^5` or `*3`, come to as a power or a product.
fn as_arithmetic(number: &str, rest: &str) -> Option<Dyadic> {
    let operand: u32 = rest[1..].parse().ok()?;
    let (numerator, denominator) = number.split_once('/').unwrap_or((number, "1"));
    let mut numerator: i128 = numerator.parse().ok()?;
    let mut denominator: i128 = denominator.parse().ok()?;
    if rest.starts_with('*') {
        numerator = numerator.checked_mul(operand.into())?;
    } else if denominator == 1 {
        // A power binds more tightly than a minus sign.
        numerator = numerator.signum() * numerator.abs().checked_pow(operand)?;
    } else {
        denominator = denominator.checked_pow(operand)?;
    }
    if denominator.count_ones() != 1 {
        return None;
    }
    Dyadic::new(numerator, denominator.ilog2()).ok()
}
