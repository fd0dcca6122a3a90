//! An impartial day as sets of bits, and the size of the day after it.
//!
//! A set of options simplifies to H if it is those of H and some more, each of which has H as an option;
//! if H is 0, the second player must also win one of them (Grundy and Smith). Every other set is
//! canonical (Conway).

use std::fmt;

use itertools::Itertools;
use num_bigint::BigUint;
use posets::{Id, bits};
use rayon::prelude::*;
use value_core::Player;

use crate::day::Day;

/// A bit for each value of the day before.
pub(crate) type OptionMask = u32;

pub(crate) fn mask(options: &[Id]) -> OptionMask {
    options.iter().map(|option| 1 << option.index()).sum()
}

/// Finds the canonical sets of the values of a day, which must be fewer than 32.
#[derive(Debug)]
pub struct Sieve {
    birthdays: Vec<u32>,
    /// The values that the second player wins.
    losses: OptionMask,
    /// The values that a larger set could simplify to.
    targets: Vec<Target>,
}

/// A value H that is an option of some others.
#[derive(Debug)]
struct Target {
    /// The options of H.
    options: OptionMask,
    /// The values that have H as an option.
    parents: OptionMask,
}

impl Sieve {
    /// The sieve of the day after `base`.
    pub fn new(base: &Day) -> Sieve {
        let options = base.ids().map(|id| mask(base.options(id, Player::Left))).collect_vec();
        let mut targets = Vec::new();
        for (place, &own) in options.iter().enumerate() {
            let parents = options.iter().positions(|set| set >> place & 1 == 1);
            let parents: OptionMask = parents.map(|parent| 1 << parent).sum();
            if parents != 0 {
                targets.push(Target { options: own, parents });
            }
        }
        let birthdays = base.ids().map(|id| base.birthday(id)).collect();
        let mut sieve = Sieve { birthdays, losses: 0, targets };
        // Options come before their values, so one pass settles who wins each.
        for (place, &set) in options.iter().enumerate() {
            sieve.losses |= OptionMask::from(!sieve.is_win(set)) << place;
        }
        sieve
    }

    /// Whether the first player wins the game with these options.
    pub(crate) fn is_win(&self, set: OptionMask) -> bool {
        set == 0 || set & self.losses != 0
    }

    /// Whether `set` simplifies to no other, by the rule at the top of this file.
    fn is_canonical(&self, set: OptionMask) -> bool {
        !self.targets.iter().any(|target| {
            let adds_only_parents =
                set != target.options && set & !target.parents == target.options;
            adds_only_parents && (target.options != 0 || self.is_win(set))
        })
    }

    /// One word that sorts by birthday, then by size, then by members. Its low half is the set with
    /// its bits reversed and inverted, so that a set with an earlier member comes first.
    fn sort_key(&self, set: OptionMask) -> u64 {
        let birthday = set.checked_ilog2().map_or(0, |last| self.birthdays[last as usize] + 1);
        u64::from(birthday << 8 | set.count_ones()) << 32 | u64::from(!set.reverse_bits())
    }

    fn canonical_sets(&self) -> impl Iterator<Item = OptionMask> {
        (0..1 << self.birthdays.len()).filter(|&set| self.is_canonical(set))
    }

    /// The options of each value of the next day, in the order of their ids.
    pub(crate) fn list(&self) -> Vec<OptionMask> {
        let mut keys = self.canonical_sets().map(|set| self.sort_key(set)).collect_vec();
        keys.par_sort_unstable();
        keys.into_iter().map(|key| (!key as OptionMask).reverse_bits()).collect()
    }

    /// The place of `options` in the `list`.
    pub(crate) fn find(&self, list: &[OptionMask], options: &[Id]) -> Option<Id> {
        let key = self.sort_key(mask(options));
        list.binary_search_by_key(&key, |&set| self.sort_key(set)).ok().map(Id::new)
    }

    /// The number of sets of values of the next day.
    pub fn count_sets(&self) -> Powers {
        Powers { added: vec![self.canonical_sets().count()], subtracted: Vec::new(), constant: 0 }
    }

    /// The number of values of the day after the next: all those sets, less the ones that simplify.
    ///
    /// The sets that simplify to H are its options with any nonempty set of its parents: 2^p − 1 for p
    /// parents. If H is 0, the sets of parents that the first player wins each of do not simplify.
    pub fn count_day_after_next(&self) -> Powers {
        let mut parents = vec![0; self.birthdays.len()];
        let mut winning_parents_of_zero = 0;
        for set in self.canonical_sets() {
            for option in bits::ones(set.into()) {
                parents[option] += 1;
            }
            winning_parents_of_zero += usize::from(set & 1 == 1 && self.is_win(set));
        }
        Powers {
            added: vec![self.canonical_sets().count(), winning_parents_of_zero],
            constant: parents.len() - 1,
            subtracted: parents,
        }
    }
}

/// A positive number, as powers of two that are added or subtracted, and a constant.
#[derive(Debug)]
pub struct Powers {
    /// The exponents of the powers that are added.
    added: Vec<usize>,
    /// The exponents of the powers that are subtracted.
    subtracted: Vec<usize>,
    constant: usize,
}

impl Powers {
    /// The number.
    pub fn total(&self) -> BigUint {
        sum_of_powers(&self.added) + self.constant - sum_of_powers(&self.subtracted)
    }
}

fn sum_of_powers(exponents: &[usize]) -> BigUint {
    exponents.iter().map(|&exponent| BigUint::from(1_u32) << exponent).sum()
}

/// The largest power comes first, and equal powers are carried.
impl fmt::Display for Powers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut powers = Vec::new();
        for (exponents, sign) in [(&self.added, " + "), (&self.subtracted, " - ")] {
            let sum = sum_of_powers(exponents);
            powers.extend((0..sum.bits()).filter(|&bit| sum.bit(bit)).map(|bit| (bit, sign)));
        }
        for (place, (exponent, sign)) in powers.into_iter().sorted().rev().enumerate() {
            write!(f, "{}2^{exponent}", if place == 0 { "" } else { sign })?;
        }
        if self.constant != 0 {
            write!(f, " + {}", self.constant)?;
        }
        Ok(())
    }
}
