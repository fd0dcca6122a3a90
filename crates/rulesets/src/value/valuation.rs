//! What a position is worth, given what its options are worth.
//!
//! One search serves every kind of game. What it finds for a position may be a canonical form, a
//! Grundy number, an outcome or a score, and a [`Valuation`] says which.

use smallvec::{SmallVec, smallvec};
use value_core::{Dyadic, Handle, Outcome, Player, Store};

use crate::analysis::Evaluation;
use crate::error::{Result, invalid};
use crate::winning::{impartial_outcome, wins_by_starting};

/// What a position is worth, packed into one word. Only its [`Valuation`] can read the bits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Worth {
    pub(crate) bits: u64,
}

/// Whose options a search must list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sides {
    /// The players have different moves.
    Both,
    /// The players have the same moves, so Left's options stand for Right's too.
    LeftOnly,
}

impl Sides {
    pub(crate) fn is_impartial(self) -> bool {
        self == Sides::LeftOnly
    }

    pub(crate) fn players(self) -> &'static [Player] {
        match self {
            Sides::Both => &Player::BOTH,
            Sides::LeftOnly => &[Player::Left],
        }
    }

    /// The player whose options are listed when the options of `side` are wanted.
    pub(crate) fn asked_for(self, side: Player) -> Player {
        match self {
            Sides::Both => side,
            Sides::LeftOnly => Player::Left,
        }
    }
}

/// A way to give each position a [`Worth`].
pub(crate) trait Valuation: Send + Sync {
    /// The players whose options matter.
    fn sides(&self) -> Sides;

    /// Whether a move scores points, so that [`Valuation::of_move`] needs to be asked.
    fn scores_moves(&self) -> bool {
        false
    }

    /// Whether a Grundy value that a theory gives is all there is to know of a part.
    fn heeds_theory(&self) -> bool {
        true
    }

    /// The steps that all operations on worths have taken.
    fn work(&self, store: &Store) -> u64 {
        store.work()
    }

    /// The worth of a Nim heap. It is needed for a position with no parts, and for a part that a
    /// theory has solved.
    fn nimber(&self, _: &Store, _heap: u64) -> Result<Worth> {
        unreachable!("no theory is heeded, and a position is its own only part")
    }

    /// The worth of the sum of two parts.
    fn sum(&self, _: &Store, _: Worth, _: Worth) -> Result<Worth> {
        unreachable!("a position is its own only part")
    }

    /// What a move between two lists of heaps is worth to the mover, given the worth of what it leaves.
    fn of_move(&self, _from: &[u64], _to: &[u64], worth: Worth) -> Result<Worth> {
        Ok(worth)
    }

    /// The worth of a position, given the worth of Left's moves and of Right's.
    fn of_options(&self, store: &Store, options: [&[Worth]; 2]) -> Result<Worth>;

    /// Whether a move of this worth wins for `side`, who makes it.
    fn move_wins(&self, store: &Store, side: Player, worth: Worth) -> bool;

    /// The worth as a game value, if it is a game value.
    fn value(&self, _: &Store, _: Worth) -> Result<Option<Handle>> {
        Ok(None)
    }

    /// The worth as a game value, or an error if it is no game value.
    fn needed_value(&self, store: &Store, worth: Worth) -> Result<Handle> {
        self.value(store, worth)?
            .ok_or_else(|| invalid!("only normal play without scores has values"))
    }

    /// A value that can replace a part of this worth, in any sum that the part can be in, without
    /// changing who wins.
    fn stand_in(&self, store: &Store, worth: Worth) -> Result<Handle> {
        self.needed_value(store, worth)
    }

    /// Fills in the `blank` evaluation of a position with all that its worth says.
    fn evaluation(&self, store: &Store, blank: Evaluation, worth: Worth) -> Result<Evaluation> {
        let value = self.value(store, worth)?;
        let outcome = value.map(|value| store.outcome(value));
        Ok(Evaluation { value, outcome, ..blank })
    }
}

/// Canonical forms, for partizan games. A worth is the bits of a handle.
pub(crate) struct Canonical;

impl Canonical {
    fn pack(value: Handle) -> Worth {
        Worth { bits: value.to_bits() }
    }

    fn unpack(worth: Worth) -> Handle {
        Handle::from_bits(worth.bits)
    }
}

impl Valuation for Canonical {
    fn sides(&self) -> Sides {
        Sides::Both
    }

    fn nimber(&self, store: &Store, heap: u64) -> Result<Worth> {
        // Every position without a move comes here, and 0 needs no look-up.
        let value = if heap == 0 { store.zero() } else { store.nimber(heap)? };
        Ok(Canonical::pack(value))
    }

    fn sum(&self, store: &Store, a: Worth, b: Worth) -> Result<Worth> {
        let sum = store.sum(Canonical::unpack(a), Canonical::unpack(b))?;
        Ok(Canonical::pack(sum))
    }

    fn of_options(&self, store: &Store, [left, right]: [&[Worth]; 2]) -> Result<Worth> {
        let options: SmallVec<[Handle; 64]> =
            left.iter().chain(right).map(|&worth| Canonical::unpack(worth)).collect();
        let (left, right) = options.split_at(left.len());
        Ok(Canonical::pack(store.canonical(left, right)?))
    }

    fn move_wins(&self, store: &Store, side: Player, option: Worth) -> bool {
        !wins_by_starting(store.outcome(Canonical::unpack(option)), side.opponent())
    }

    fn value(&self, _: &Store, worth: Worth) -> Result<Option<Handle>> {
        Ok(Some(Canonical::unpack(worth)))
    }
}

/// Grundy numbers, for impartial games. A worth is the number itself.
pub(crate) struct Grundy {
    /// Under misère play the number is no value: all that counts is whether it is 0.
    pub(crate) is_value: bool,
}

impl Valuation for Grundy {
    fn sides(&self) -> Sides {
        Sides::LeftOnly
    }

    fn nimber(&self, _: &Store, heap: u64) -> Result<Worth> {
        Ok(Worth { bits: heap })
    }

    fn sum(&self, _: &Store, a: Worth, b: Worth) -> Result<Worth> {
        Ok(Worth { bits: a.bits ^ b.bits })
    }

    fn of_options(&self, _: &Store, options: [&[Worth]; 2]) -> Result<Worth> {
        Ok(Worth { bits: mex(options[Player::Left].iter().map(|option| option.bits)) })
    }

    fn move_wins(&self, _: &Store, _: Player, option: Worth) -> bool {
        option.bits == 0
    }

    fn value(&self, store: &Store, worth: Worth) -> Result<Option<Handle>> {
        if self.is_value { Ok(Some(store.nimber(worth.bits)?)) } else { Ok(None) }
    }

    fn stand_in(&self, store: &Store, worth: Worth) -> Result<Handle> {
        Ok(store.nimber(worth.bits)?)
    }

    fn evaluation(&self, store: &Store, blank: Evaluation, worth: Worth) -> Result<Evaluation> {
        let value = self.value(store, worth)?;
        let outcome = Some(impartial_outcome(worth.bits != 0));
        Ok(Evaluation { value, outcome, ..blank })
    }
}

/// Outcomes alone, for partizan games under misère play. A worth is a place in [`Outcome::ALL`].
pub(crate) struct Outcomes;

impl Outcomes {
    fn pack(outcome: Outcome) -> Worth {
        Worth { bits: outcome as u64 }
    }

    fn unpack(worth: Worth) -> Outcome {
        Outcome::ALL[worth.bits as usize]
    }
}

impl Valuation for Outcomes {
    fn sides(&self) -> Sides {
        Sides::Both
    }

    fn nimber(&self, _: &Store, heap: u64) -> Result<Worth> {
        Ok(Outcomes::pack(impartial_outcome(heap != 0)))
    }

    fn of_options(&self, store: &Store, options: [&[Worth]; 2]) -> Result<Worth> {
        let [left_wins, right_wins] = Player::BOTH
            .map(|side| options[side].iter().any(|&option| self.move_wins(store, side, option)));
        Ok(Outcomes::pack(Outcome::from_first_moves(left_wins, right_wins)))
    }

    fn move_wins(&self, _: &Store, side: Player, option: Worth) -> bool {
        !wins_by_starting(Outcomes::unpack(option), side.opponent())
    }

    /// Under misère play a position is never split, so any value with the same outcome will do.
    fn stand_in(&self, store: &Store, worth: Worth) -> Result<Handle> {
        Ok(match Outcomes::unpack(worth) {
            Outcome::Left => store.number(Dyadic::new(1, 0)?)?,
            Outcome::Right => store.number(Dyadic::new(-1, 0)?)?,
            Outcome::Previous => store.zero(),
            Outcome::Next => store.nimber(1)?,
        })
    }

    fn evaluation(&self, _: &Store, blank: Evaluation, worth: Worth) -> Result<Evaluation> {
        Ok(Evaluation { outcome: Some(Outcomes::unpack(worth)), ..blank })
    }
}

/// The least whole number that is not among `numbers`.
pub(crate) fn mex(numbers: impl ExactSizeIterator<Item = u64>) -> u64 {
    // The answer is at most the count, so larger numbers do not matter.
    let count = numbers.len();
    let mut seen: SmallVec<[bool; 64]> = smallvec![false; count];
    for number in numbers.filter(|&number| number < count as u64) {
        seen[number as usize] = true;
    }
    seen.iter().take_while(|&&seen| seen).count() as u64
}
