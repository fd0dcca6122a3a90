//! The genus of an impartial game.
//!
//! The *misère nim value* of a game is the least number that no option has, but 1 if there is no
//! option. The genus of G is its Grundy value under normal play, with the misère nim values of G,
//! G + *2, G + *2 + *2 and so on. These end by alternating between two numbers.

use std::fmt;

use smallvec::{SmallVec, smallvec};

/// A genus. It prints as `2^1520`: the last two digits repeat. A number above 9 is in parentheses.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Genus {
    grundy: u32,
    /// The misère nim values beside no heap of two, one heap and so on, up to the two that alternate.
    misere: SmallVec<[u32; 8]>,
}

impl Genus {
    /// The genus of a game whose options have these genera.
    pub fn of_options<'a>(options: impl Iterator<Item = &'a Genus> + Clone) -> Genus {
        let Some(longest) = options.clone().map(|option| option.misere.len()).max() else {
            return Genus { grundy: 0, misere: smallvec![1, 2, 0] };
        };
        let mut last = mex(options.clone().map(|option| option.with_heaps(0)));
        let mut misere: SmallVec<_> = smallvec![last];
        // Once the options alternate, each number depends only on the number before and on the parity.
        // So from there on, a number that repeats the last but one starts the alternation.
        while misere.len() <= longest || !ends_in_repeat(&misere) {
            let heaps = misere.len();
            let moves_in_game = options.clone().map(|option| option.with_heaps(heaps));
            // A move in a heap of two leaves one heap fewer, with a star or without.
            last = mex(moves_in_game.chain([last, last ^ 1]));
            misere.push(last);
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
        let alternation = self.misere.len() - 2;
        match heaps.checked_sub(alternation) {
            Some(further) => self.misere[alternation + further % 2],
            None => self.misere[heaps],
        }
    }
}

/// Whether the last number equals the number two before it.
fn ends_in_repeat(numbers: &[u32]) -> bool {
    matches!(numbers, [.., a, _, b] if a == b)
}

/// The least number that is not among `numbers`.
fn mex(numbers: impl Iterator<Item = u32> + Clone) -> u32 {
    // Each pass marks the numbers of one block in a word. The first block nearly always has a gap.
    let mut start = 0;
    loop {
        let mut taken = 0_u64;
        for number in numbers.clone() {
            if (start..start + u64::BITS).contains(&number) {
                taken |= 1 << (number - start);
            }
        }
        if taken != u64::MAX {
            return start + taken.trailing_ones();
        }
        start += u64::BITS;
    }
}

impl fmt::Display for Genus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}^", self.grundy)?;
        for &number in &self.misere {
            if number < 10 {
                write!(f, "{number}")?;
            } else {
                write!(f, "({number})")?;
            }
        }
        Ok(())
    }
}
