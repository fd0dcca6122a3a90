//! The states of an axis, sorted by what they force in the layer before. The states of a class read
//! the same entries there.

use rustc_hash::FxHashMap;

use super::axis::Cover;

/// The classes of one axis. The memory is kept from one sorting to the next.
#[derive(Clone, Default)]
pub(super) struct StateClasses {
    /// The class of each state.
    pub class_of: Vec<u16>,
    /// The first state of each class, ascending.
    pub firsts: Vec<usize>,
    /// The members of each class, as [`Self::list_members`] last found them.
    pub members: Vec<Members>,
    by_key: FxHashMap<u32, u16>,
}

/// What belongs to one class.
#[derive(Clone, Default)]
pub(super) struct Members {
    pub states: Vec<u16>,
    /// The smaller state of each cover whose larger state is in the class.
    pub covered: Vec<u16>,
}

impl StateClasses {
    /// Puts the states with equal `keys` into one class.
    pub fn sort(&mut self, keys: &[u32]) {
        self.by_key.clear();
        self.firsts.clear();
        self.class_of.clear();
        self.class_of.extend(keys.iter().enumerate().map(|(state, &key)| {
            *self.by_key.entry(key).or_insert_with(|| {
                self.firsts.push(state);
                self.firsts.len() as u16 - 1
            })
        }));
    }

    /// Brings `members` up to date with the last sorting.
    pub fn list_members(&mut self, covers: &[Cover]) {
        self.members.resize_with(self.class_of.len(), Members::default);
        for members in &mut self.members[..self.firsts.len()] {
            members.states.clear();
            members.covered.clear();
        }
        for (state, &class) in (0..).zip(&self.class_of) {
            self.members[usize::from(class)].states.push(state);
        }
        for cover in covers {
            let class = self.class_of[usize::from(cover.larger)];
            self.members[usize::from(class)].covered.push(cover.smaller);
        }
    }
}
