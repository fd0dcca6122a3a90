//! Which forms born by day 3 are canonical, from a few facts about each option set.
//!
//! An option born by day 2 can only reverse through an *answer* born by day 1, and the options of an
//! answer are 0. So whether Left's options reverse through d, which needs d ≤ G, depends only on
//! whether each player has an option of certain kinds.

use std::ops::BitOr;

use itertools::iproduct;
use value_core::Player::{self, Left, Right};

use crate::error::Result;
use crate::store::{Handle, Store};
use crate::universe::Universe;

/// The kinds of option in a set of Left's options. The profile of a union is the `|` of the profiles of
/// its parts. Right's options have the profile of their conjugates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Profile {
    /// A bit for each answer that Right has to some option.
    answers: u8,
    /// A bit for each answer d that cannot match one of Left's moves, so that G ≰ d.
    escapes: u8,
    /// A bit, from [`ANY`] on, for each kind of option in the set.
    kinds: u8,
    /// A bit for each substitute in the set. The other fields leave the substitutes out.
    substitutes: u8,
}

/// Any option.
const ANY: u8 = 1;
/// An option that is at least 0.
const REACHES_ZERO: u8 = 2;
/// An option that Left wins moving second.
const WINS: u8 = 4;
/// An option that Left wins moving second beside every wait.
const OUTWAITS: u8 = 8;
/// An option in which Right could ever move.
const LIVES: u8 = 16;

impl BitOr for Profile {
    type Output = Profile;

    fn bitor(self, other: Profile) -> Profile {
        Profile {
            answers: self.answers | other.answers,
            escapes: self.escapes | other.escapes,
            kinds: self.kinds | other.kinds,
            substitutes: self.substitutes | other.substitutes,
        }
    }
}

impl Profile {
    /// Whether the set has no option, apart from any substitutes.
    fn is_empty(self) -> bool {
        self.kinds == 0
    }

    /// Whether the set has an option of each of these kinds.
    fn has(self, kinds: u8) -> bool {
        self.kinds & kinds == kinds
    }
}

/// A value born by day 1, through which an option may reverse.
#[derive(Debug)]
struct ReversingAnswer {
    value: Handle,
    /// The bit of this answer in a profile.
    bit: u8,
    /// The bit of the answer's conjugate.
    conjugate_bit: u8,
}

/// An option that a canonical form keeps only to stay strong, or to stay in the universe.
#[derive(Debug)]
struct Substitute {
    value: Handle,
    /// The bit of this substitute in a profile. A simpler substitute has a lower bit.
    bit: u8,
    /// The profile that the substitute has as a plain option.
    plain: Profile,
}

/// Gives options their [`Profile`]s, and judges pairs of profiles.
#[derive(Debug)]
pub struct Profiler<'s> {
    store: &'s Store,
    answers: Vec<ReversingAnswer>,
    substitutes: Vec<Substitute>,
    /// The kinds that make a game with options strong; `None` if no such game is strong.
    strength: Option<u8>,
    /// The kinds that matter in the universe. The others are left out, so that profiles are few.
    noted: u8,
}

impl<'s> Profiler<'s> {
    /// A profiler for the forms of `store`, unless its universe is the impartial one.
    pub fn new(store: &'s Store) -> Option<Self> {
        let (strength, noted) = match store.universe() {
            Universe::All => (None, ANY | REACHES_ZERO),
            Universe::Dicot => (Some(WINS), ANY | REACHES_ZERO | WINS),
            Universe::DeadEnding => {
                (Some(WINS | OUTWAITS), ANY | REACHES_ZERO | WINS | OUTWAITS | LIVES)
            }
            Universe::Impartial => return None,
        };
        let answers = reversing_answers(store)?;
        let mut profiler = Profiler { store, answers, substitutes: Vec::new(), strength, noted };
        for (place, value) in store.substitutes_by_day_two(Left).ok()?.into_iter().enumerate() {
            let plain = profiler.of_plain_option(value).ok()?;
            profiler.substitutes.push(Substitute { value, bit: 1 << place, plain });
        }
        Some(profiler)
    }

    /// The profile of one Left option, which must be born by day 2.
    pub fn of(&self, option: Handle) -> Result<Profile> {
        match self.substitutes.iter().find(|substitute| substitute.value == option) {
            Some(substitute) => Ok(Profile { substitutes: substitute.bit, ..Profile::default() }),
            None => self.of_plain_option(option),
        }
    }

    fn of_plain_option(&self, option: Handle) -> Result<Profile> {
        let store = self.store;
        let traits = store.traits(option);
        let mut profile = Profile::default();
        for (kind, is_of_kind) in [
            (ANY, true),
            (REACHES_ZERO, store.at_least(Left, option, Handle::ZERO)?),
            (WINS, !traits.wins[Right]),
            (OUTWAITS, traits.outwaits_second[Left]),
            (LIVES, !traits.is_dead_end[Right]),
        ] {
            if is_of_kind {
                profile.kinds |= kind & self.noted;
            }
        }
        for answer in &self.answers {
            if store.options(option, Right).contains(&answer.value) {
                profile.answers |= answer.bit;
            }
            if store.escapes(option, answer.value)? {
                profile.escapes |= answer.bit;
            }
        }
        Ok(profile)
    }

    /// Whether two antichains with these profiles, Left's and Right's, make a canonical form.
    pub fn are_canonical(&self, profiles: [Profile; 2]) -> bool {
        // The form as it stands, with each substitute as an option like any other.
        let whole = profiles.map(|profile| self.with_substitutes(profile, 0));
        // For each player, the answers through which an option of that player would reverse.
        let reversing =
            Player::BOTH.map(|side| self.answers_at_most(whole[side], whole[side.opponent()]));
        // The form without its reversible substitutes.
        let kept = Player::BOTH.map(|side| self.with_substitutes(profiles[side], reversing[side]));

        Player::BOTH.into_iter().all(|side| {
            let opponent = side.opponent();
            if !self.admits(whole[side], whole[opponent])
                || kept[side].answers & reversing[side] != 0
            {
                return false;
            }
            // A reversible substitute may stay only if it is the simplest one, and is needed.
            let reversible = self.substitutes_with_answers(reversing[side]);
            let present = profiles[side].substitutes & reversible;
            let simplest = reversible & reversible.wrapping_neg();
            present == 0 || present == simplest && self.needs_substitute(kept[side], kept[opponent])
        })
    }

    /// `profile` with its substitutes as plain options, but for those that have one of `answers`.
    fn with_substitutes(&self, profile: Profile, answers: u8) -> Profile {
        let included = profile.substitutes & !self.substitutes_with_answers(answers);
        let mut whole = Profile { substitutes: 0, ..profile };
        for substitute in &self.substitutes {
            if included & substitute.bit != 0 {
                whole = whole | substitute.plain;
            }
        }
        whole
    }

    /// A bit for each substitute to which Right has one of `answers`.
    fn substitutes_with_answers(&self, answers: u8) -> u8 {
        let answered =
            self.substitutes.iter().filter(|substitute| substitute.plain.answers & answers != 0);
        answered.map(|substitute| substitute.bit).sum()
    }

    /// Whether Left's `own` options, beside Right's `other` options, fail to make a form of the universe
    /// that is strong for Left.
    fn needs_substitute(&self, own: Profile, other: Profile) -> bool {
        !self.admits(own, other) || !self.is_strong(own)
    }

    /// Whether the universe lets Left have the options `own` beside Right's options `other`.
    fn admits(&self, own: Profile, other: Profile) -> bool {
        if !own.is_empty() {
            return true;
        }
        match self.store.universe() {
            Universe::All => true,
            Universe::DeadEnding => !other.has(LIVES),
            Universe::Dicot | Universe::Impartial => other.is_empty(),
        }
    }

    /// Whether a form in which Left has the options `own` is strong for Left.
    fn is_strong(&self, own: Profile) -> bool {
        own.is_empty() || self.strength.is_some_and(|needed| own.has(needed))
    }

    /// A bit for each answer that is at most the form with Left's options `own` and Right's `other`.
    fn answers_at_most(&self, own: Profile, other: Profile) -> u8 {
        let at_most = self.answers.iter().filter(|answer| self.is_at_most(answer, own, other));
        at_most.map(|answer| answer.bit).sum()
    }

    /// Maintenance and the proviso, for an `answer`, whose only possible option is 0.
    fn is_at_most(&self, answer: &ReversingAnswer, own: Profile, other: Profile) -> bool {
        let holds_for_left = if self.store.options(answer.value, Left).is_empty() {
            self.is_strong(own)
        } else {
            own.has(REACHES_ZERO)
        };
        let holds_for_right = if other.is_empty() {
            self.store.are_strong(Right, self.store.options(answer.value, Right))
        } else {
            other.escapes & answer.conjugate_bit == 0
        };
        holds_for_left && holds_for_right
    }
}

/// The values of the store's universe that are born by day 1.
fn reversing_answers(store: &Store) -> Option<Vec<ReversingAnswer>> {
    let option_sets: [&[Handle]; 2] = [&[], &[Handle::ZERO]];
    // A form that lies outside the universe has no value, and is left out.
    let values: Vec<Handle> = iproduct!(option_sets, option_sets)
        .filter_map(|(left, right)| store.canonical(left, right).ok())
        .collect();
    let mut answers = Vec::new();
    for (place, &value) in values.iter().enumerate() {
        let conjugate = store.conjugate(value).ok()?;
        let conjugate_place = values.iter().position(|&other| other == conjugate)?;
        answers.push(ReversingAnswer {
            value,
            bit: 1 << place,
            conjugate_bit: 1 << conjugate_place,
        });
    }
    Some(answers)
}
