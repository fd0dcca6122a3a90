//! Which forms born by day 3 are canonical, from a few facts about each option set.
//!
//! An option born by day 2 can only reverse through an *answer* born by day 1, and the options of an
//! answer are 0. So whether Left's options reverse through d, which needs d ≤ G, depends only on
//! whether each player has an option of certain kinds.

use std::ops::BitOr;

use itertools::{Itertools, iproduct};
use value_core::Player::{self, Left, Right};

use crate::error::Result;
use crate::store::{Handle, Store};
use crate::universe::Universe;

/// The kinds of option in a set of Left's. That of a union is the `|` of those of its parts. Right's
/// options have the profile of their conjugates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Profile {
    /// A bit for each answer that Right has to some option.
    answers: u8,
    /// A bit for each answer d to which Left has a move that d cannot match, so that G ≰ d.
    escapes: u8,
    kinds: u8,
    /// A bit for each substitute in the set. The other fields leave those out.
    substitutes: u8,
}

/// The kinds: any option, one at least 0, one that wins, one that wins beside every wait, and one in
/// which Right could ever move. The last three are noted only in the universes that need them.
const ANY: u8 = 1;
const REACHES_ZERO: u8 = 2;
const WINS: u8 = 4;
const OUTWAITS: u8 = 8;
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

/// Gives options their [`Profile`]s, and judges pairs of them.
pub struct Profiler<'s> {
    store: &'s Store,
    answers: Vec<Handle>,
    /// The place of each answer's conjugate.
    conjugates: Vec<usize>,
    /// Each, the simplest first, with the profile that it has as a plain option.
    substitutes: Vec<(Handle, Profile)>,
    /// The kinds that make a game with options strong; none if no such game is.
    strength: Option<u8>,
    /// The kinds that are noted.
    noted: u8,
}

impl<'s> Profiler<'s> {
    /// One for the forms of `store`, unless its universe is the impartial one.
    pub fn new(store: &'s Store) -> Option<Self> {
        let (strength, noted) = match store.universe() {
            Universe::All => (None, ANY | REACHES_ZERO),
            Universe::Dicot => (Some(WINS), ANY | REACHES_ZERO | WINS),
            Universe::DeadEnding => (Some(WINS | OUTWAITS), u8::MAX),
            Universe::Impartial => return None,
        };
        let sets = [&[][..], &[Handle::ZERO]];
        let answers = iproduct!(sets, sets).flat_map(|(a, b)| store.canonical(a, b)).collect_vec();
        let conjugate = |&d: &Handle| answers.iter().position(|&x| store.conjugate(d) == Ok(x));
        let conjugates = answers.iter().map(conjugate).collect::<Option<_>>()?;
        let mut profiler =
            Self { store, answers, conjugates, substitutes: vec![], strength, noted };
        for [_, substitute] in store.substitutes(Left, 1).ok()? {
            profiler.substitutes.push((substitute, profiler.of(substitute).ok()?));
        }
        Some(profiler)
    }

    /// The profile of one Left option, which must be born by day 2.
    pub fn of(&self, option: Handle) -> Result<Profile> {
        if let Some(place) = self.substitutes.iter().position(|known| known.0 == option) {
            return Ok(Profile { substitutes: 1 << place, ..Profile::default() });
        }
        let (store, traits) = (self.store, self.store.traits(option));
        let kinds = [
            (ANY, true),
            (REACHES_ZERO, store.at_least(Left, option, Handle::ZERO)?),
            (WINS, !traits.wins[Right]),
            (OUTWAITS, traits.outwaits_second[Left]),
            (LIVES, !traits.is_dead_end[Right]),
        ];
        let kinds: u8 = kinds.iter().filter(|kind| kind.1).map(|kind| kind.0).sum();
        let mut profile = Profile { kinds: kinds & self.noted, ..Profile::default() };
        for (place, &answer) in self.answers.iter().enumerate() {
            profile.answers |= u8::from(store.options(option, Right).contains(&answer)) << place;
            profile.escapes |= u8::from(store.escapes(option, answer)?) << place;
        }
        Ok(profile)
    }

    /// Whether two antichains with these profiles, Left's and Right's, make a canonical form.
    pub fn are_canonical(&self, profiles: [Profile; 2]) -> bool {
        let whole = profiles.map(|profile| self.with_substitutes(profile, 0));
        let reversing = Player::BOTH.map(|side| self.at_most(whole[side], whole[side.opponent()]));
        let kept = Player::BOTH.map(|side| self.with_substitutes(profiles[side], reversing[side]));
        let is_settled = |side: Player| {
            let ends = self.substitutes.iter().map(|known| known.1.answers & reversing[side]);
            let reversible =
                ends.positions(|end| end != 0).fold(0_u8, |all, place| all | 1 << place);
            let (own, other) = (kept[side], kept[side.opponent()]);
            let is_needed = match own.kinds {
                0 => !self.admits(own, other),
                _ => !self.is_strong(own),
            };
            let (present, simplest) =
                (profiles[side].substitutes & reversible, reversible & reversible.wrapping_neg());
            own.answers & reversing[side] == 0 && (present == 0 || present == simplest && is_needed)
        };
        Player::BOTH
            .iter()
            .all(|&side| self.admits(whole[side], whole[side.opponent()]) && is_settled(side))
    }

    /// `profile` with its substitutes as plain options, but for those that have one of `answers`.
    fn with_substitutes(&self, profile: Profile, answers: u8) -> Profile {
        let present =
            self.substitutes.iter().zip(0..).filter(|(_, at)| profile.substitutes >> at & 1 == 1);
        let plain = present.map(|(known, _)| known.1).filter(|plain| plain.answers & answers == 0);
        plain.fold(Profile { substitutes: 0, ..profile }, BitOr::bitor)
    }

    /// Whether the universe lets Left have `own` beside Right's `other`.
    fn admits(&self, own: Profile, other: Profile) -> bool {
        own.kinds != 0
            || match self.store.universe() {
                Universe::All => true,
                Universe::DeadEnding => other.kinds & LIVES == 0,
                Universe::Dicot | Universe::Impartial => other.kinds == 0,
            }
    }

    fn is_strong(&self, own: Profile) -> bool {
        own.kinds == 0 || self.strength.is_some_and(|needed| own.kinds & needed == needed)
    }

    /// A bit for each answer that is at most the form with Left's `own` and Right's `other`.
    fn at_most(&self, own: Profile, other: Profile) -> u8 {
        let is_at_most = |(&answer, conjugate): (&Handle, &usize)| {
            let is_matched = match self.store.options(answer, Left) {
                [] => self.is_strong(own),
                _ => own.kinds & REACHES_ZERO != 0,
            };
            is_matched
                && other.escapes >> conjugate & 1 == 0
                && (other.kinds != 0
                    || self.store.are_strong(Right, self.store.options(answer, Right)))
        };
        self.answers
            .iter()
            .zip(&self.conjugates)
            .positions(is_at_most)
            .map(|place| 1 << place)
            .sum()
    }
}
