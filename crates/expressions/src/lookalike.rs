//! Literals that look like arithmetic, as `2^5` and `2*3` do.

use std::ops::Range;

use value_core::Dyadic;

use crate::literal::Literal;

/// A literal that could be taken for a power or a product.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lookalike {
    // The bounds are narrow, since every term has room for them.
    start: u32,
    end: u32,
}

impl Lookalike {
    /// The lookalike that `literal`, at `span` of `text`, is: `2^5`, `2*2`, or the `2^` of `2^-1`.
    pub fn of(literal: Literal, text: &str, span: &Range<usize>) -> Option<Lookalike> {
        if !literal.starts_with_number || literal.parts.is_number() {
            return None;
        }
        let sign = span.start + text[span.clone()].find(['^', '*'])?;
        let operand = &text[sign + 1..];
        let digits = operand.strip_prefix('-').unwrap_or(operand);
        let has_operand = digits.starts_with(|next: char| next.is_ascii_digit());
        has_operand.then_some(Lookalike { start: span.start as u32, end: span.end as u32 })
    }

    pub fn span(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// The complaint that offers both readings. `text` is the whole expression.
    pub fn both_readings(self, text: &str) -> String {
        let token = &text[self.span()];
        let (number, rest) = token.split_at(token.find(['^', '*']).unwrap_or(0));
        let meant = match as_arithmetic(number, rest) {
            Some(result) => format!("the number {result}"),
            None => "the number itself".to_owned(),
        };
        format!(
            "stands beside a number, but is a game here, not arithmetic: write {meant}, or {number} + {rest} for the game"
        )
    }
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
