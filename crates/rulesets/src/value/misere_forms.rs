//! Canonical forms under misère play, as what a position is worth.

use smallvec::SmallVec;
use value_core::{Player, Store};

use super::valuation::{Valuation, Worth, asked_for};
use crate::error::Result;

/// The only state without an option is the one after the extra move, which is no real position and has
/// no form.
const OVER: u64 = u64::MAX;

pub(crate) struct MisereForms<'m> {
    pub(crate) forms: &'m misere::Store,
    pub(crate) sides: &'static [Player],
}

pub(crate) fn form_of(worth: Worth) -> Option<misere::Handle> {
    u32::try_from(worth.0).ok().map(misere::Handle::from_bits)
}

impl Valuation for MisereForms<'_> {
    fn sides(&self) -> &'static [Player] {
        self.sides
    }

    fn heeds_theory(&self) -> bool {
        false
    }

    fn work(&self, store: &Store) -> u64 {
        self.forms.work() + store.work()
    }

    fn of_moves(&self, _: &Store, moves: [&[Worth]; 2]) -> Result<Worth> {
        if moves[Player::Left].is_empty() {
            return Ok(Worth(OVER));
        }
        let [left, right] = Player::BOTH.map(|side| -> SmallVec<[misere::Handle; 16]> {
            moves[asked_for(self.sides, side)].iter().copied().filter_map(form_of).collect()
        });
        Ok(Worth(self.forms.canonical(&left, &right)?.to_bits().into()))
    }

    fn wins(&self, _: &Store, _: Player, _: Worth) -> bool {
        unreachable!("winning moves are found from outcomes")
    }
}
