//! The ways of reading a text in a scope.

use value_core::{FieldType, Handle, Reduction, limits};

use crate::comparison::Comparison;
use crate::error::ParseError;
use crate::expression::Expression;
use crate::parser::{Parser, Purpose};
use crate::scope::Scope;
use crate::source::Source;
use crate::tree::{Node, Operator, Term};

impl<'s> Scope<'s> {
    /// Reads an expression of any type.
    pub fn read(self, text: &str) -> Result<Expression<'s>, ParseError> {
        let source = source(text)?;
        let root = Parser::new(self, &source, Purpose::Evaluate)?.whole()?;
        Ok(Expression::new(self, text, root))
    }

    /// Reads an expression that is true or false.
    pub fn condition(self, text: &str) -> Result<Expression<'s>, ParseError> {
        let source = source(text)?;
        let root = Parser::new(self, &source, Purpose::Evaluate)?.whole_of(FieldType::Truth)?;
        Ok(Expression::new(self, text, root))
    }

    /// The value of an expression that has no variable.
    pub fn value(self, text: &str) -> Result<Handle, ParseError> {
        let source = source(text)?;
        Parser::new(self.with_variables(&[]), &source, Purpose::Evaluate)?.whole_value()
    }

    /// The value of an expression, and the reduction of each different form and sum in it, inner
    /// ones first. Operators have none, nor has a sum of numbers, ups and nimbers born after day 8.
    pub fn explain(self, text: &str) -> Result<(Handle, Vec<Reduction>), ParseError> {
        let source = source(text)?;
        let mut parser = Parser::new(self.with_variables(&[]), &source, Purpose::Explain)?;
        let value = parser.whole_value()?;
        Ok((value, parser.into_reductions()))
    }

    /// The sign and the two sides of `text`, if it is one comparison of two games.
    pub fn comparison(self, text: &str) -> Result<Option<(Comparison, [Handle; 2])>, ParseError> {
        let source = source(text)?;
        let mut parser = Parser::new(self.with_variables(&[]), &source, Purpose::Compare)?;
        let root = parser.whole()?;
        if let Node::Apply(Operator::Compare(comparison), sides) = &root.node
            && let [left, right] = &sides[..]
            && left.field_type.is_game()
        {
            return Ok(Some((*comparison, [parser.value_of(left)?, parser.value_of(right)?])));
        }
        Ok(None)
    }

    /// Reads a sum that is to be [played](Purpose::Play).
    pub(crate) fn read_as_played(self, text: &str) -> Result<Term, ParseError> {
        let source = source(text)?;
        Parser::new(self.with_variables(&[]), &source, Purpose::Play)?.whole_of(FieldType::Value)
    }
}

/// The source of `text`, unless the text is too long to read.
fn source(text: &str) -> Result<Source<'_>, ParseError> {
    if text.len() > limits::TEXT_BYTES {
        let complaint = format!("is longer than the limit of {} MiB", limits::TEXT_BYTES >> 20);
        return Err(ParseError::about(text, 0..text.len(), complaint));
    }
    Ok(Source::new(text))
}
