//! The states of an axis, sorted by what they force in the layer before. Those of a class read the
//! same entries there.

use rustc_hash::FxHashMap;

/// The classes of one axis. The memory is kept from one sorting to the next.
#[derive(Clone, Default)]
pub(super) struct Classes {
    /// The class of each state.
    pub of: Vec<u16>,
    /// The first state of each class, ascending.
    pub firsts: Vec<usize>,
    by_key: FxHashMap<u32, u16>,
    members: Vec<[Vec<u16>; 2]>,
}

impl Classes {
    /// Puts the states with equal `keys` into one class.
    pub fn sort(&mut self, keys: &[u32]) {
        self.by_key.clear();
        self.firsts.clear();
        self.of.clear();
        self.of.extend(keys.iter().enumerate().map(|(state, &key)| {
            *self.by_key.entry(key).or_insert_with(|| {
                self.firsts.push(state);
                self.firsts.len() as u16 - 1
            })
        }));
    }

    /// Prepares [`Self::members`].
    pub fn group(&mut self, covers: &[[u16; 2]]) {
        self.members.resize_with(self.of.len(), Default::default);
        self.members[..self.firsts.len()].iter_mut().flatten().for_each(Vec::clear);
        for (state, &class) in (0..).zip(&self.of) {
            self.members[usize::from(class)][0].push(state);
        }
        for &[smaller, larger] in covers {
            self.members[usize::from(self.of[usize::from(larger)])][1].push(smaller);
        }
    }

    /// The states of `class`, and the smaller state of each cover whose larger one is among them.
    pub fn members(&self, class: usize) -> (&[u16], &[u16]) {
        (&self.members[class][0], &self.members[class][1])
    }
}
