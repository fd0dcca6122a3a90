//! The reduced canonical form: the simplest game that differs from a value by an infinitesimal.
//!
//! Calistrate's construction finds it: cool by star, which adds a star to every move, then drop the
//! stars that stand beside numbers.

use rustc_hash::FxHashMap;

use crate::error::Result;
use crate::handle::Handle;
use crate::operation::Operation;
use crate::store::Store;

impl Store {
    /// The reduced canonical form of `value`.
    pub fn reduced(&self, value: Handle) -> Result<Handle> {
        Reducer::new(self).reduced(value)
    }
}

/// Finds the reduced canonical forms of many values, and does the work for their common followers once.
#[derive(Debug)]
pub struct Reducer<'s> {
    store: &'s Store,
    /// What cooling by star makes of each value so far.
    cooled: FxHashMap<Handle, Handle>,
    /// What dropping the stars makes of each.
    without_stars: FxHashMap<Handle, Handle>,
}

impl<'s> Reducer<'s> {
    /// For values in `store`.
    pub fn new(store: &'s Store) -> Reducer<'s> {
        Reducer { store, cooled: FxHashMap::default(), without_stars: FxHashMap::default() }
    }

    /// The reduced canonical form of `value`.
    pub fn reduced(&mut self, value: Handle) -> Result<Handle> {
        let mut operation = Operation::new(self.store);
        let star: &[Handle] = &[operation.nimber(1)?];
        let cooled = operation.rewrite(value, [star; 2], &nearest_number, &mut self.cooled)?;
        // A reward of 0 changes no move, so this pass only drops the stars.
        let zero: &[Handle] = &[self.store.zero()];
        operation.rewrite(cooled, [zero; 2], &nearest_number, &mut self.without_stars)
    }
}

/// The number that is infinitesimally close to `value`, if there is such a number.
fn nearest_number(operation: &mut Operation<'_>, value: Handle) -> Result<Option<Handle>> {
    let Some(number) = operation.store.nearest_number(value) else { return Ok(None) };
    operation.number(number).map(Some)
}
