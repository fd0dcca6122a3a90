//! The size of a canonical form.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::error::{Error, Result};
use crate::handle::Handle;
use crate::operation::Operation;
use crate::store::Store;

/// The steps that a visit to one follower is worth, apart from its options.
const FOLLOWER_STEPS: usize = 16;

impl Store {
    /// The ways of playing `value` until a number is reached, the players moving in any order.
    pub fn stop_count(&self, value: Handle) -> Result<u64> {
        Operation::new(self).stop_count(value, &mut FxHashMap::default())
    }

    /// The distinct values that can be reached from `value`, itself included, simplest first.
    pub fn followers(&self, value: Handle) -> Result<Vec<Handle>> {
        let mut operation = Operation::new(self);
        let mut followers = vec![value];
        let mut seen = FxHashSet::from_iter([value]);
        let mut next = 0;
        while let Some(&follower) = followers.get(next) {
            next += 1;
            for option in operation.visit(follower)? {
                if seen.insert(option) {
                    followers.push(option);
                }
            }
        }
        self.sort(&mut followers);
        Ok(followers)
    }

    /// How many [followers](Store::followers) `value` has. They need not be few enough to list.
    pub fn follower_count(&self, value: Handle) -> Result<u64> {
        let mut operation = Operation::new(self);
        let mut unvisited = vec![value];
        let mut non_integers = FxHashSet::default();
        // An integer reaches all the integers between it and 0, so the two extremes tell them all.
        let mut least = 0;
        let mut greatest = 0;
        while let Some(follower) = unvisited.pop() {
            if let Some(integer) = self.as_integer(follower) {
                least = integer.min(least);
                greatest = integer.max(greatest);
            } else if non_integers.insert(follower) {
                let options = operation.visit(follower)?;
                unvisited
                    .extend(options.into_iter().filter(|option| !non_integers.contains(option)));
            }
        }
        let zero_and_non_integers = 1 + non_integers.len() as u64;
        greatest.abs_diff(least).checked_add(zero_and_non_integers).ok_or(Error::Overflow)
    }
}

impl Operation<'_> {
    /// Pays for a visit to `follower`, and gives the options of both players.
    fn visit(&mut self, follower: Handle) -> Result<Vec<Handle>> {
        let options = self.options(follower)?.concat();
        self.step(FOLLOWER_STEPS + options.len())?;
        Ok(options)
    }

    fn stop_count(&mut self, value: Handle, known: &mut FxHashMap<Handle, u64>) -> Result<u64> {
        if self.store.as_number(value).is_some() {
            return Ok(1);
        }
        if let Some(&count) = known.get(&value) {
            return Ok(count);
        }
        let [left, right] = self.options(value)?;
        self.step(left.len() + right.len())?;
        let mut count = 0_u64;
        for &option in left.iter().chain(right) {
            let ways = self.descend(|operation| operation.stop_count(option, known))?;
            count = count.checked_add(ways).ok_or(Error::Overflow)?;
        }
        known.insert(value, count);
        Ok(count)
    }
}
