//! The variables of a question.

use std::ops::BitOr;

use expressions::Term;

/// The variables of a question, in order.
pub const VARIABLES: [&str; 3] = ["G", "H", "K"];

/// One choice of values: the places of G, H and K in the population. A variable that does not occur
/// has the place 0.
pub type Places = [usize; 3];

/// Some of G, H and K. Each is known by its index in [`VARIABLES`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Variables {
    bits: u32,
}

impl Variables {
    pub(crate) const G: Variables = Variables { bits: 0b001 };
    pub(crate) const G_AND_H: Variables = Variables { bits: 0b011 };
    pub(crate) const ALL: Variables = Variables { bits: 0b111 };

    /// Those that occur in `term`.
    pub(crate) fn of(term: &Term) -> Variables {
        Variables { bits: term.variables() & Variables::ALL.bits }
    }

    /// Whether the variable with this index is among them.
    pub fn contains(self, variable: usize) -> bool {
        self.bits >> variable & 1 == 1
    }

    /// Their indices, in increasing order.
    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..VARIABLES.len()).filter(move |&variable| self.contains(variable))
    }

    /// How many they are.
    pub fn count(self) -> u32 {
        self.bits.count_ones()
    }

    /// The index of the variable, if there is exactly one.
    pub(crate) fn single(self) -> Option<usize> {
        self.iter().next().filter(|_| self.count() == 1)
    }
}

impl BitOr for Variables {
    type Output = Variables;

    fn bitor(self, other: Variables) -> Variables {
        Variables { bits: self.bits | other.bits }
    }
}

impl FromIterator<Variables> for Variables {
    fn from_iter<I: IntoIterator<Item = Variables>>(sets: I) -> Variables {
        sets.into_iter().fold(Variables::default(), BitOr::bitor)
    }
}
