//! The reduced canonical form: the simplest game that differs from a value by an infinitesimal.
//!
//! Calistrate's construction finds it: cool by star, which adds a star to every move, then drop the
//! stars that stand beside numbers.

use crate::error::Result;
use crate::number_up_star::NumberUpStar;
use crate::operation::Operation;
use crate::store::{Handle, Store};

impl Store {
    /// The reduced canonical form of `value`.
    pub fn reduced(&self, value: Handle) -> Result<Handle> {
        let mut operation = Operation::new(self);
        let star = operation.compact(NumberUpStar::star(1))?;
        let cooled = operation.reward_moves(value, &[star], &nearest_number)?;
        operation.reward_moves(cooled, &[self.zero()], &nearest_number)
    }
}

fn nearest_number(operation: &mut Operation<'_>, value: Handle) -> Result<Option<Handle>> {
    operation.store.nearest_number(value).map(|number| operation.compact(number.into())).transpose()
}
