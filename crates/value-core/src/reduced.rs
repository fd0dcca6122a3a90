//! The reduced canonical form: the simplest game that differs from a value by an infinitesimal.
//!
//! Calistrate's construction finds it: cool by star, which adds a star to every move, then drop the
//! stars that stand beside numbers.

use crate::error::Result;
use crate::handle::Handle;
use crate::operation::Operation;
use crate::store::Store;

impl Store {
    /// The reduced canonical form of `value`.
    pub fn reduced(&self, value: Handle) -> Result<Handle> {
        let mut operation = Operation::new(self);
        let star = operation.nimber(1)?;
        let cooled = operation.reward_moves(value, &[star], &nearest_number)?;
        // A reward of 0 changes no move, so this pass only drops the stars.
        operation.reward_moves(cooled, &[self.zero()], &nearest_number)
    }
}

/// The number that is infinitesimally close to `value`, if there is such a number.
fn nearest_number(operation: &mut Operation<'_>, value: Handle) -> Result<Option<Handle>> {
    let Some(number) = operation.store.nearest_number(value) else { return Ok(None) };
    operation.number(number).map(Some)
}
