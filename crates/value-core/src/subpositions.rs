//! The size of a canonical form.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::error::{Error, Result};
use crate::operation::Operation;
use crate::store::{Handle, Store};

impl Store {
    /// The ways of playing `value` until a number is reached, the players moving in any order.
    pub fn stop_count(&self, value: Handle) -> Result<u64> {
        Operation::new(self).stop_count(value, &mut FxHashMap::default())
    }

    /// The values that [`Store::follower_count`] counts, simplest first.
    pub fn followers(&self, value: Handle) -> Result<Vec<Handle>> {
        let (mut operation, mut found) = (Operation::new(self), vec![value]);
        let (mut seen, mut opened) = (FxHashSet::from_iter([value]), 0);
        while let Some(&follower) = found.get(opened) {
            let options = operation.options(follower)?.concat();
            operation.step(16 + options.len())?;
            found.extend(options.into_iter().filter(|&option| seen.insert(option)));
            opened += 1;
        }
        self.sort(&mut found);
        Ok(found)
    }

    /// The distinct values that can be reached from `value`, itself included.
    pub fn follower_count(&self, value: Handle) -> Result<u64> {
        let (mut operation, mut open, mut seen) =
            (Operation::new(self), vec![value], FxHashSet::default());
        // An integer reaches all those between it and 0.
        let (mut least, mut greatest) = (0, 0);
        while let Some(follower) = open.pop() {
            if let Some(integer) = self.as_integer(follower) {
                (least, greatest) = (integer.min(least), integer.max(greatest));
            } else if seen.insert(follower) {
                let options = operation.options(follower)?.concat();
                operation.step(16 + options.len())?;
                open.extend(options.into_iter().filter(|option| !seen.contains(option)));
            }
        }
        greatest.abs_diff(least).checked_add(seen.len() as u64 + 1).ok_or(Error::Overflow)
    }
}

impl Operation<'_> {
    fn stop_count(&mut self, value: Handle, known: &mut FxHashMap<Handle, u64>) -> Result<u64> {
        if self.store.as_number(value).is_some() {
            return Ok(1);
        }
        if let Some(&count) = known.get(&value) {
            return Ok(count);
        }
        let mut count = 0_u64;
        self.map_options(value, |operation, _, option| {
            count =
                count.checked_add(operation.stop_count(option, known)?).ok_or(Error::Overflow)?;
            Ok(option)
        })?;
        known.insert(value, count);
        Ok(count)
    }
}
