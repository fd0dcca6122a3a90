//! Reading a constant as the field that it is compared with: `name == "2|0"`, `thermal_class == "Hot"`.

use std::ops::Range;

use value_core::{Datum, Field, FieldType, Handle, THERMAL_CLASSES};

use super::{Parsed, Parser};
use crate::scope::Scope;
use crate::tree::{Node, Operator, Term};

impl Parser<'_, '_> {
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
