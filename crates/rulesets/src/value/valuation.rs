//! What a position is worth, given what its options are worth.
//!
//! A search calls its valuation once for a position, so the call is dynamic, and the search is
//! compiled once for each kind of position.

use smallvec::{SmallVec, smallvec};
use value_core::{Dyadic, Handle, Outcome, Player, Store};

use crate::analysis::Evaluation;
use crate::error::{Result, invalid};

/// What a position is worth, in the code of its [`Valuation`].
#[derive(Clone, Copy)]
pub(crate) struct Worth(pub(crate) u64);

pub(crate) trait Valuation: Send + Sync {
    /// The players whose options matter: only Left where both have the same.
    fn sides(&self) -> &'static [Player] {
        &[Player::Left]
    }

    /// Whether [`Valuation::of_move`] needs to be asked.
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

    fn nimber(&self, _: &Store, _heap: u64) -> Result<Worth> {
        unreachable!("no theory is heeded, and a position is its own only part")
    }

    fn sum(&self, _: &Store, _: Worth, _: Worth) -> Result<Worth> {
        unreachable!("a position is its own only part")
    }

    /// What a move between two lists of heaps is worth to the position that it is made in.
    fn of_move(&self, _from: &[u64], _to: &[u64], worth: Worth) -> Result<Worth> {
        Ok(worth)
    }

    fn of_moves(&self, store: &Store, moves: [&[Worth]; 2]) -> Result<Worth>;

    /// Whether a move of this worth wins for the player who makes it.
    fn wins(&self, store: &Store, side: Player, worth: Worth) -> bool;

    /// The worth as a game value, if it is one.
    fn value(&self, _: &Store, _: Worth) -> Result<Option<Handle>> {
        Ok(None)
    }

    /// The same, where a value is needed.
    fn needed_value(&self, store: &Store, worth: Worth) -> Result<Handle> {
        self.value(store, worth)?
            .ok_or_else(|| invalid!("only normal play without scores has values"))
    }

    /// A value that has the same winner in any sum that a part of this worth can be in.
    fn stand_in(&self, store: &Store, worth: Worth) -> Result<Handle> {
        self.needed_value(store, worth)
    }

    /// `open`, with all that its worth says.
    fn verdict(&self, store: &Store, open: Evaluation, worth: Worth) -> Result<Evaluation> {
        let value = self.value(store, worth)?;
        Ok(Evaluation { value, outcome: value.map(|value| store.outcome(value)), ..open })
    }
}

/// Of the `sides` of a valuation, the player whose options are listed for those of `side`.
pub(crate) fn asked_for(sides: &[Player], side: Player) -> Player {
    if sides.len() == 1 { Player::Left } else { side }
}

/// Canonical forms, for partizan games.
pub(crate) struct Canonical;

impl Valuation for Canonical {
    fn sides(&self) -> &'static [Player] {
        &Player::BOTH
    }

    fn nimber(&self, store: &Store, heap: u64) -> Result<Worth> {
        Ok(Worth(if heap == 0 { store.zero() } else { store.nimber(heap)? }.to_bits()))
    }

    fn sum(&self, store: &Store, a: Worth, b: Worth) -> Result<Worth> {
        Ok(Worth(store.sum(Handle::from_bits(a.0), Handle::from_bits(b.0))?.to_bits()))
    }

    fn of_moves(&self, store: &Store, [left, right]: [&[Worth]; 2]) -> Result<Worth> {
        let all: SmallVec<[Handle; 64]> =
            left.iter().chain(right).map(|worth| Handle::from_bits(worth.0)).collect();
        let (left, right) = all.split_at(left.len());
        Ok(Worth(store.canonical(left, right)?.to_bits()))
    }

    fn wins(&self, store: &Store, side: Player, option: Worth) -> bool {
        let outright = [Outcome::Left, Outcome::Right][side];
        [outright, Outcome::Previous].contains(&store.outcome(Handle::from_bits(option.0)))
    }

    fn value(&self, _: &Store, worth: Worth) -> Result<Option<Handle>> {
        Ok(Some(Handle::from_bits(worth.0)))
    }
}

/// Grundy numbers, for impartial games.
pub(crate) struct Grundy {
    /// Under misère play the number is no value: all that counts is whether it is 0.
    pub(crate) is_value: bool,
}

impl Valuation for Grundy {
    fn nimber(&self, _: &Store, heap: u64) -> Result<Worth> {
        Ok(Worth(heap))
    }

    fn sum(&self, _: &Store, a: Worth, b: Worth) -> Result<Worth> {
        Ok(Worth(a.0 ^ b.0))
    }

    fn of_moves(&self, _: &Store, [moves, _]: [&[Worth]; 2]) -> Result<Worth> {
        Ok(Worth(mex(moves.iter().map(|worth| worth.0))))
    }

    fn wins(&self, _: &Store, _: Player, option: Worth) -> bool {
        option.0 == 0
    }

    fn value(&self, store: &Store, worth: Worth) -> Result<Option<Handle>> {
        Ok(self.is_value.then(|| store.nimber(worth.0)).transpose()?)
    }

    fn stand_in(&self, store: &Store, worth: Worth) -> Result<Handle> {
        Ok(store.nimber(worth.0)?)
    }

    fn verdict(&self, store: &Store, open: Evaluation, worth: Worth) -> Result<Evaluation> {
        let outcome = Some(Outcome::from_first_moves(worth.0 != 0, worth.0 != 0));
        Ok(Evaluation { value: self.value(store, worth)?, outcome, ..open })
    }
}

/// A bit for each player who wins by starting: for partizan games under misère play.
pub(crate) struct Starts;

fn wins_by_starting(side: Player, worth: Worth) -> bool {
    worth.0 >> side as u8 & 1 == 1
}

impl Valuation for Starts {
    fn sides(&self) -> &'static [Player] {
        &Player::BOTH
    }

    fn nimber(&self, _: &Store, heap: u64) -> Result<Worth> {
        Ok(Worth(if heap == 0 { 0 } else { 0b11 }))
    }

    fn of_moves(&self, store: &Store, moves: [&[Worth]; 2]) -> Result<Worth> {
        let wins = |side: Player| moves[side].iter().any(|&option| self.wins(store, side, option));
        Ok(Worth(u64::from(wins(Player::Left)) | u64::from(wins(Player::Right)) << 1))
    }

    fn wins(&self, _: &Store, side: Player, option: Worth) -> bool {
        !wins_by_starting(side.opponent(), option)
    }

    fn stand_in(&self, store: &Store, worth: Worth) -> Result<Handle> {
        Ok(match Player::BOTH.map(|side| wins_by_starting(side, worth)) {
            [true, true] => store.nimber(1)?,
            [left, right] => store.number(Dyadic::new(i128::from(left) - i128::from(right), 0)?)?,
        })
    }

    fn verdict(&self, _: &Store, open: Evaluation, worth: Worth) -> Result<Evaluation> {
        let [left, right] = Player::BOTH.map(|side| wins_by_starting(side, worth));
        Ok(Evaluation { outcome: Some(Outcome::from_first_moves(left, right)), ..open })
    }
}

/// The least number that is not among `numbers`.
pub(crate) fn mex(numbers: impl ExactSizeIterator<Item = u64>) -> u64 {
    let count = numbers.len();
    let mut seen: SmallVec<[bool; 64]> = smallvec![false; count];
    for number in numbers.filter(|&number| number < count as u64) {
        seen[number as usize] = true;
    }
    seen.iter().take_while(|&&seen| seen).count() as u64
}
