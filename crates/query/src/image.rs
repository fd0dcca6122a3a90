//! The values that an expression takes on a population.

use value_core::{Handle, Spelling};
use work::Progress;

use crate::choices::Pairs;
use crate::cost;
use crate::error::{QueryError, Result};
use crate::members::Item;
use crate::population::Population;

impl Population<'_> {
    /// The distinct values of the expression `text`, simplest first, as G, H and K range over these.
    pub fn image(&self, text: &str, progress: Progress<'_>) -> Result<Vec<Handle>> {
        let store = self.normal().ok_or(QueryError::ImageUnderMisere)?.store;
        let formula = self.members().read(text)?;
        let root = formula.root();
        if !root.field_type.is_game() {
            let found = root.field_type.description();
            let fault =
                formula.expression.fault(root, format!("is {found}, where a value is expected"));
            return Err(QueryError::reading(text)(fault));
        }
        let choices = self.choices(formula.variables, Pairs::Ordered, &[], None, progress)?;
        cost::check_size_of_image(self.members(), choices.len(), &formula)?;

        let mut values = Vec::new();
        self.in_parts(
            choices.len() as u64,
            &[&formula],
            progress,
            |evaluator, numbers, pace| {
                let mut part = Vec::new();
                for places in numbers.flat_map(|number| choices.orders(number)) {
                    if let Some(Item::Datum(datum)) =
                        evaluator.show(&formula, places, Spelling::Ascii)?
                    {
                        part.extend(datum.game(store)?);
                    }
                    pace.advance(1)?;
                }
                Ok(part)
            },
            |part| {
                values.extend(part);
                Ok(())
            },
        )?;
        store.sort(&mut values);
        values.dedup();
        Ok(values)
    }
}
