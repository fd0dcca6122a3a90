//! Text that has a meaning, but most likely not the one that was meant.

use std::ops::Range;

use super::{Parsed, Parser};
use crate::builtin::{DIVIDE, TIMES};
use crate::lexer::{Literal, Token};
use crate::parse::Parse;
use crate::tree::{Node, Operator, Term};
use value_core::{Datum, Dyadic, Field, FieldType, NumberUpStar, Spelling, THERMAL_CLASSES};

impl Parser<'_, '_> {
    /// The span of a literal that could be taken for a power or a product: `2^5`, `2*2`, or the `2^` of `2^-1`.
    pub(super) fn lookalike(&self, token: &Token, literal: Literal) -> Option<Range<u32>> {
        if !literal.starts_with_number || literal.parts.is_number() {
            return None;
        }
        let text = &self.text[token.span.start..];
        let operand = &text[text[..token.span.len()].find(['^', '*'])? + 1..];
        (operand.strip_prefix('-').unwrap_or(operand).starts_with(|c: char| c.is_ascii_digit()))
            .then_some(token.span.start as u32..token.span.end as u32)
    }

    /// Whether `operator` makes a quantity of `terms`, and a lookalike that it passes on. The two may not meet.
    pub(super) fn arithmetic(
        &self,
        operator: Operator,
        terms: &[Term],
    ) -> Parsed<(bool, Option<Range<u32>>)> {
        use Operator::{Builtin, Compare, Extreme, Negative, Sum};
        if !matches!(operator, Sum | Negative | Extreme(_) | Builtin(TIMES | DIVIDE) | Compare(_)) {
            return Ok((false, None));
        }
        let is_quantity = terms.iter().any(|term| term.is_quantity)
            && terms.iter().all(|term| term.is_quantity || matches!(term.node, Node::Constant(_)));
        match terms.iter().find_map(|term| term.lookalike.clone()) {
            Some(span) if is_quantity => {
                let span = span.start as usize..span.end as usize;
                Err(self.fault(&span, both_readings(&self.text[span.clone()])))
            }
            _ if matches!(operator, Compare(_)) => Ok((false, None)),
            lookalike => Ok((is_quantity, lookalike)),
        }
    }

    /// In the textbooks the `6·` of `6·↑∗` takes the up alone. Here it would take the whole token.
    pub(super) fn check_multiple(&self, count: &Term, sign: &Token) -> Parsed<()> {
        let Some((span, Literal { parts, .. })) = self.literal.clone() else { return Ok(()) };
        let between = self.text.get(sign.span.end..span.start);
        if span.end != self.end
            || !between.is_some_and(|text| text.trim().trim_matches(['-', '−']).is_empty())
        {
            return Ok(());
        }
        let NumberUpStar { number, ups, nimber } = parts;
        let count = match &count.node {
            Node::Constant(Some(datum)) => {
                datum.number(self.scope.store).and_then(Dyadic::to_integer)
            }
            _ => None,
        };
        let has_number = number != Dyadic::ZERO;
        let later_ups_differ = has_number && ups != 0 && count != Some(1);
        let nimber_differs =
            (has_number || ups != 0) && nimber != 0 && count.is_none_or(|n| n % 2 == 0);
        if !later_ups_differ && !nimber_differs {
            return Ok(());
        }
        let token = &self.text[span.clone()];
        let later: &[char] = if has_number {
            &['^', 'v', '↑', '↓', '⇑', '⇓', '*', '∗']
        } else {
            &['*', '∗']
        };
        let (first, rest) = token.split_at(token.find(later).unwrap_or(token.len()));
        let count = count.map_or("n".to_owned(), |count| count.to_string());
        let complaint = format!(
            "has two readings after `·`: write {count}·{first} + {rest}, as the textbooks mean it, or {count}·({token})"
        );
        Err(self.fault(&span, complaint))
    }

    /// Makes a constant that is compared with `field` one that the field can have, or refuses it.
    pub(super) fn fit_constant(&self, field: &Term, constant: &mut Term) -> Parsed<()> {
        let Some((Operator::Field(field), _)) = self.function(&self.text[field.span.clone()])
        else {
            return Ok(());
        };
        let (store, span) = (self.scope.store, constant.span.clone());
        let is_written = self.function(&self.text[span.clone()]).is_none();
        let (Node::Constant(Some(datum)), true) = (&mut constant.node, is_written) else {
            return Ok(());
        };
        let value = |text: &str| {
            store.parse(text).map_err(|error| self.fault(&span, format!("is no value: {error}")))
        };
        *datum = match (field.field_type(), &*datum) {
            (FieldType::Text, Datum::Text(text)) if field == Field::ThermalClass => {
                let class =
                    THERMAL_CLASSES.iter().find(|class| class.eq_ignore_ascii_case(text.trim()));
                let complaint = "is no thermal class: those are number, tepid and hot";
                Datum::Text(class.ok_or_else(|| self.fault(&span, complaint))?.to_string())
            }
            (FieldType::Name, Datum::Text(text)) => Datum::Name(value(text)?),
            (FieldType::Sum, Datum::Text(text)) => {
                let sum = store.familiar_sum(value(text)?).ok().flatten();
                Datum::Sum(sum.ok_or_else(|| self.fault(&span, "is no sum of familiar values"))?)
            }
            (FieldType::Uptimal, Datum::Text(text)) => {
                let expansion = store.uptimal(value(text)?).ok().flatten();
                Datum::Uptimal(expansion.ok_or_else(|| self.fault(&span, "is no uptimal"))?.into())
            }
            (_, Datum::Value(value)) if field == Field::Order && *value == store.zero() => {
                return Err(self.fault(&span, "is no order: an infinite one is `inf`"));
            }
            _ => return Ok(()),
        };
        Ok(())
    }
}

fn both_readings(token: &str) -> String {
    let at = token.find(['^', '*']).unwrap_or(0);
    let (number, rest) = token.split_at(at);
    let meant = || {
        let operand: u32 = rest[1..].parse().ok()?;
        let (above, below) = number.split_once('/').unwrap_or((number, "1"));
        let (above, below): (i128, i128) = (above.parse().ok()?, below.parse().ok()?);
        let (above, below) = match (rest.starts_with('^'), below) {
            (false, _) => (above.checked_mul(operand.into())?, below),
            (true, 1) => (above.signum() * above.abs().checked_pow(operand)?, 1),
            (true, _) => (above, below.checked_pow(operand)?),
        };
        let number = Dyadic::new(above, below.ilog2()).ok().filter(|_| below.count_ones() == 1)?;
        Some(Spelling::Ascii.compact(NumberUpStar { number, ups: 0, nimber: 0 }))
    };
    let meant = meant().map_or("the number itself".into(), |number| format!("the number {number}"));
    format!(
        "stands beside a number, but is a game here, not arithmetic: write {meant}, or {number} + {rest} for the game"
    )
}
