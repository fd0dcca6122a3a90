//! Tinies, the smallest positive games.

use crate::error::Result;
use crate::handle::Handle;
use crate::operation::Operation;
use crate::store::Store;

impl Store {
    /// `{0 || 0 | −threat}`. Its negative is the miny of `threat`.
    pub fn tiny(&self, threat: Handle) -> Result<Handle> {
        Operation::new(self).tiny(threat)
    }
}

impl Operation<'_> {
    /// See [`Store::tiny`].
    pub fn tiny(&mut self, threat: Handle) -> Result<Handle> {
        let zero = self.store.zero();
        let loss = self.negative(threat)?;
        let answer = self.canonical([&[zero], &[loss]])?;
        self.canonical([&[zero], &[answer]])
    }
}
