//! Text that has a meaning, but most likely not the one that was meant.

use std::ops::Range;

use value_core::{Datum, Dyadic, Field, FieldType, Handle, NumberUpStar, THERMAL_CLASSES};

use super::{Parsed, Parser, WrittenLiteral};
use crate::builtin::Builtin;
use crate::lexer::Token;
use crate::literal::ups_of_arrow;
use crate::lookalike::Lookalike;
use crate::scope::Scope;
use crate::tree::{Node, Operator, Term};

/// What a term takes over from the terms that it does arithmetic on.
#[derive(Default)]
pub(super) struct Arithmetic {
    pub is_quantity: bool,
    pub lookalike: Option<Lookalike>,
}

impl Parser<'_, '_> {
    /// Refuses a lookalike that `operator` brings together with a quantity.
    pub(super) fn check_arithmetic(
        &self,
        operator: Operator,
        terms: &[Term],
    ) -> Parsed<Arithmetic> {
        use Operator::{Compare, Extreme, Negative, Sum};
        let is_scaling = matches!(operator, Operator::Builtin(Builtin::Times | Builtin::Divide));
        if !is_scaling && !matches!(operator, Sum | Negative | Extreme(_) | Compare(_)) {
            return Ok(Arithmetic::default());
        }
        let is_quantity = terms.iter().any(|term| term.is_quantity)
            && terms.iter().all(|term| term.is_quantity || matches!(term.node, Node::Constant(_)));
        let lookalike = terms.iter().find_map(|term| term.lookalike);
        if is_quantity && let Some(lookalike) = lookalike {
            return Err(self.fault(&lookalike.span(), lookalike.both_readings(self.text)));
        }
        if matches!(operator, Compare(_)) {
            return Ok(Arithmetic::default());
        }
        Ok(Arithmetic { is_quantity, lookalike })
    }

    /// In the textbooks the `6·` of `6·↑∗` takes the up alone, while here it would take the whole token.
    /// Refuses the multiple that has just been read, with this `count` and `sign`, if the two differ.
    pub(super) fn check_multiple(&self, count: &Term, sign: &Token) -> Parsed<()> {
        let Some(WrittenLiteral { parts, span }) = self.literal_after(sign) else { return Ok(()) };
        let count = count
            .datum()
            .and_then(|datum| datum.number(self.scope.store))
            .and_then(Dyadic::to_integer);
        if !multiples_differ(count, *parts) {
            return Ok(());
        }
        let token = &self.text[span.clone()];
        let has_number = parts.number != Dyadic::ZERO;
        let second_part =
            token.find(|next| "*∗".contains(next) || has_number && ups_of_arrow(next).is_some());
        let (first, rest) = token.split_at(second_part.unwrap_or(token.len()));
        let count = count.map_or("n".to_owned(), |count| count.to_string());
        let complaint = format!(
            "has two readings after `·`: write {count}·{first} + {rest}, as the textbooks mean it, or {count}·({token})"
        );
        Err(self.fault(span, complaint))
    }

    /// The literal that has just been read, if nothing but minus signs stands between `sign` and it.
    fn literal_after(&self, sign: &Token) -> Option<&WrittenLiteral> {
        let literal = self.last_literal.as_ref()?;
        let between = self.text.get(sign.span.end..literal.span.start)?;
        let is_alone =
            literal.span.end == self.end && between.trim().trim_matches(['-', '−']).is_empty();
        is_alone.then_some(literal)
    }

    /// If `other` is a field, makes a written `constant` that is compared with it a datum that the field
    /// can have, or refuses the constant.
    pub(super) fn fit_constant(&self, other: &Term, constant: &mut Term) -> Parsed<()> {
        let Some(Operator::Field(field)) = self.operator_named_by(other) else { return Ok(()) };
        // A constant that a function has worked out is of its proper kind already.
        if self.operator_named_by(constant).is_some() {
            return Ok(());
        }
        let Node::Constant(Some(datum)) = &mut constant.node else { return Ok(()) };
        if let Datum::Text(text) = datum {
            *datum = self.text_as_field(field, text, &constant.span)?;
        } else if field == Field::Order && *datum == Datum::Value(self.scope.store.zero()) {
            return Err(self.fault(&constant.span, "is no order: an infinite one is `inf`"));
        }
        Ok(())
    }

    /// The function that `term` calls by name. The term may have been worked out since.
    fn operator_named_by(&self, term: &Term) -> Option<Operator> {
        let function = self.scope.vocabulary.function(&self.text[term.span.clone()])?;
        Some(function.operator)
    }

    /// The datum of `field` that `text`, at `span`, stands for.
    fn text_as_field(&self, field: Field, text: &str, span: &Range<usize>) -> Parsed<Datum> {
        let store = self.scope.store;
        if field == Field::ThermalClass {
            return match THERMAL_CLASSES
                .iter()
                .find(|class| class.eq_ignore_ascii_case(text.trim()))
            {
                Some(&class) => Ok(Datum::Text(class.to_owned())),
                None => {
                    Err(self.fault(span, "is no thermal class: those are number, tepid and hot"))
                }
            };
        }
        match field.field_type() {
            FieldType::Name => Ok(Datum::Name(self.quoted_value(text, span)?)),
            FieldType::Sum => match store.familiar_sum(self.quoted_value(text, span)?) {
                Ok(Some(sum)) => Ok(Datum::Sum(sum)),
                _ => Err(self.fault(span, "is no sum of familiar values")),
            },
            FieldType::Uptimal => match store.uptimal(self.quoted_value(text, span)?) {
                Ok(Some(expansion)) => Ok(Datum::Uptimal(expansion.into())),
                _ => Err(self.fault(span, "is no uptimal")),
            },
            _ => Ok(Datum::Text(text.to_owned())),
        }
    }

    /// The value of `text`, which stands in quotation marks at `span`.
    fn quoted_value(&self, text: &str, span: &Range<usize>) -> Parsed<Handle> {
        Scope::new(self.scope.store)
            .value(text)
            .map_err(|error| self.fault(span, format!("is no value: {error}")))
    }
}

/// Whether so many copies of a literal may differ from so many copies of its first part, plus the rest.
/// The `count` is `None` if it is not known yet.
fn multiples_differ(
    count: Option<i64>,
    NumberUpStar { number, ups, nimber }: NumberUpStar,
) -> bool {
    let has_number = number != Dyadic::ZERO;
    let ups_differ = has_number && ups != 0 && count != Some(1);
    // An odd number of copies of a nimber is that nimber.
    let nimbers_differ =
        (has_number || ups != 0) && nimber != 0 && count.is_none_or(|count| count % 2 == 0);
    ups_differ || nimbers_differ
}
