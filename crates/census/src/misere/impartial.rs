//! An impartial day as sets of bits, and the size of the day after it.
//!
//! A set of options simplifies to H if it is those of H and some more, each of which has H as an option;
//! if H is 0, the second player must also win one of them (Grundy and Smith). Every other set is
//! canonical (Conway).

use std::fmt;

use itertools::Itertools;
use num_bigint::BigUint;
use posets::{Id, bits};
use value_core::Player;

use crate::day::Day;

/// A bit for each value of the day before.
pub(crate) type OptionMask = u32;

pub(crate) fn mask(options: &[Id]) -> OptionMask {
    options.iter().map(|option| 1 << option.index()).sum()
}

/// Finds the canonical sets of the values of a day, which must be fewer than 32.
pub struct Sieve {
    birthdays: Vec<u32>,
    /// The values that the second player wins.
    losses: OptionMask,
    /// For each value that is an option of some: its own options, and the values that it is one of.
    simpler: Vec<[OptionMask; 2]>,
}

impl Sieve {
    /// The sieve of the day after `base`.
    pub fn new(base: &Day) -> Sieve {
        let options = base.ids().map(|id| mask(base.options(id, Player::Left))).collect_vec();
        let having = |id: Id| {
            options.iter().positions(|set| set >> id.index() & 1 == 1).map(|at| 1 << at).sum()
        };
        let simpler =
            base.ids().map(|id| [options[id.index()], having(id)]).filter(|pair| pair[1] != 0);
        let birthdays = base.ids().map(|id| base.birthday(id)).collect();
        let mut sieve = Sieve { birthdays, losses: 0, simpler: simpler.collect() };
        for (place, &set) in options.iter().enumerate() {
            sieve.losses |= OptionMask::from(!sieve.is_win(set)) << place;
        }
        sieve
    }

    /// Whether the first player wins the game with these options.
    pub(crate) fn is_win(&self, set: OptionMask) -> bool {
        set == 0 || set & self.losses != 0
    }

    fn is_canonical(&self, set: OptionMask) -> bool {
        !self.simpler.iter().any(|&[own, further]| {
            set != own && set & !further == own && (own != 0 || self.is_win(set))
        })
    }

    /// By birthday, then by size, then by members.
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
        // The two halves are sorted side by side, and a stable sort then only merges them.
        let middle = keys.len() / 2;
        let (low, high) = keys.split_at_mut(middle);
        work::parallel::join(|| low.sort_unstable(), || high.sort_unstable());
        keys.sort();
        keys.into_iter().map(|key| (!key as OptionMask).reverse_bits()).collect()
    }

    /// The place of `options` in the `list`.
    pub(crate) fn find(&self, list: &[OptionMask], options: &[Id]) -> Option<Id> {
        let key = self.sort_key(mask(options));
        list.binary_search_by_key(&key, |&set| self.sort_key(set)).ok().map(Id::new)
    }

    /// The number of sets of values of the next day.
    pub fn count_sets(&self) -> Powers {
        Powers { terms: vec![(self.canonical_sets().count(), true)], constant: 0 }
    }

    /// The number of values of the day after the next: all those sets, less the ones that simplify.
    pub fn count_day_after_next(&self) -> Powers {
        let (mut having, mut wins_with_zero) = (vec![0; self.birthdays.len()], 0);
        for set in self.canonical_sets() {
            bits::ones(set.into()).for_each(|option| having[option] += 1);
            wins_with_zero += usize::from(set & 1 == 1 && self.is_win(set));
        }
        let mut terms = self.count_sets().terms;
        terms.extend(having.iter().map(|&further| (further, false)));
        terms.push((wins_with_zero, true));
        Powers { terms, constant: having.len() - 1 }
    }
}

/// A positive number, as powers of two that are added or subtracted, and a constant.
pub struct Powers {
    /// Each exponent, with whether the power is added.
    terms: Vec<(usize, bool)>,
    constant: usize,
}

impl Powers {
    /// The sum of the powers that are added, or else of those that are subtracted.
    fn sum(&self, is_added: bool) -> BigUint {
        let terms = self.terms.iter().filter(|term| term.1 == is_added);
        terms.map(|&(exponent, _)| BigUint::from(1_u32) << exponent).sum()
    }

    /// The number.
    pub fn total(&self) -> BigUint {
        self.sum(true) + self.constant - self.sum(false)
    }
}

/// The largest first, with equal powers carried.
impl fmt::Display for Powers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let powers = [(true, " + "), (false, " - ")].map(|(is_added, sign)| {
            let sum = self.sum(is_added);
            (0..sum.bits()).filter(move |&bit| sum.bit(bit)).map(move |bit| (bit, sign))
        });
        for (place, (exponent, sign)) in powers.into_iter().flatten().sorted().rev().enumerate() {
            write!(f, "{}2^{exponent}", if place == 0 { "" } else { sign })?;
        }
        if self.constant == 0 { Ok(()) } else { write!(f, " + {}", self.constant) }
    }
}
