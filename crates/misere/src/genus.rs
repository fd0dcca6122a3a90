//! The genus of an impartial game.
//!
//! The *misère nim value* of a game is the least number that no option has, but 1 if there is no
//! option. The genus of G is its Grundy value under normal play, with the misère nim values of G,
//! G + *2, G + *2 + *2 and so on. These end by alternating between two numbers.

use std::fmt;

use itertools::Itertools;
use smallvec::{SmallVec, smallvec};
use value_core::{Player, with_stack};

use crate::store::{Handle, Store};
use crate::universe::Universe;

/// A genus. It prints as `2^1520`: the last two digits repeat. A number above 9 is in parentheses.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Genus {
    grundy: u32,
    /// No longer than it takes to show the last two.
    misere: SmallVec<[u32; 8]>,
}

impl Genus {
    /// The genus of a game whose options have these.
    pub fn of_options<'a>(options: impl Iterator<Item = &'a Genus> + Clone) -> Genus {
        let settled = options.clone().map(|option| option.misere.len()).max();
        let first = settled.map_or(1, |_| mex(options.clone().map(|option| option.misere[0])));
        let mut misere: SmallVec<_> = smallvec![first];
        // Once the options alternate, each number depends only on the one before and on the parity.
        while misere.len() <= settled.unwrap_or(2) || !ends_in_repeat(&misere) {
            let (heaps, before) = (misere.len(), misere[misere.len() - 1]);
            let moves = options.clone().map(|option| option.with_heaps(heaps));
            misere.push(mex(moves.chain([before, before ^ 1])));
        }
        while ends_in_repeat(&misere) {
            misere.pop();
        }
        Genus { grundy: mex(options.map(|option| option.grundy)), misere }
    }

    /// The Grundy value under normal play.
    pub fn grundy(&self) -> u32 {
        self.grundy
    }

    /// The misère nim value of the game beside so many heaps of two.
    pub fn with_heaps(&self, heaps: usize) -> u32 {
        let start = self.misere.len() - 2;
        self.misere[heaps.min(start + heaps.saturating_sub(start) % 2)]
    }
}

fn ends_in_repeat(numbers: &[u32]) -> bool {
    matches!(numbers, [.., a, _, b] if a == b)
}

fn mex(numbers: impl Iterator<Item = u32> + Clone) -> u32 {
    let gap_from = |start: u32| {
        let bit = |number: u32| 1_u64.checked_shl(number.wrapping_sub(start)).unwrap_or(0);
        let taken = numbers.clone().fold(0, |taken, number| taken | bit(number));
        (taken != u64::MAX).then(|| start + taken.trailing_ones())
    };
    (0..).step_by(64).find_map(gap_from).expect("the numbers are finitely many")
}

impl fmt::Display for Genus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}^", self.grundy)?;
        self.misere.iter().try_for_each(|&n| if n < 10 { n.fmt(f) } else { write!(f, "({n})") })
    }
}

impl Store {
    /// The genus of `value`, if its canonical form is impartial.
    pub fn genus(&self, value: Handle) -> Option<Genus> {
        self.is_in(value, Universe::Impartial).then(|| self.genus_of_impartial(value))
    }

    fn genus_of_impartial(&self, value: Handle) -> Genus {
        let of_option = |&option: &Handle| {
            self.genera.get(&option).map(|known| known.clone()).unwrap_or_else(|| {
                let genus = with_stack(|| self.genus_of_impartial(option));
                self.genera.insert(option, genus.clone());
                genus
            })
        };
        Genus::of_options(
            self.options(value, Player::Left).iter().map(of_option).collect_vec().iter(),
        )
    }
}
