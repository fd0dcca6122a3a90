//! Canonical forms under misère play, as what a position is worth.
//!
//! The game tree is that of a [`Variant`](super::variant::Variant), in which a player who cannot move
//! gets one extra move. A misère form has no such move, so it is left out here.

use smallvec::SmallVec;
use value_core::{Player, Store};

use super::valuation::{Sides, Valuation, Worth};
use crate::error::Result;

/// A worth is the bits of a handle of `forms`, or [`AFTER_EXTRA_MOVE`].
pub(crate) struct MisereForms<'m> {
    pub(crate) forms: &'m misere::Store,
    pub(crate) sides: Sides,
}

/// The worth of the state after the extra move, which has no form. A handle has only 32 bits.
const AFTER_EXTRA_MOVE: Worth = Worth { bits: 1 << 32 };

/// The form that a worth stands for, unless it is the worth of the state after the extra move.
pub(crate) fn form_of(worth: Worth) -> Option<misere::Handle> {
    (worth != AFTER_EXTRA_MOVE).then(|| misere::Handle::from_bits(worth.bits as u32))
}

/// The forms of the real options among `options`.
fn forms_of(options: &[Worth]) -> SmallVec<[misere::Handle; 16]> {
    options.iter().copied().filter_map(form_of).collect()
}

impl Valuation for MisereForms<'_> {
    fn sides(&self) -> Sides {
        self.sides
    }

    fn heeds_theory(&self) -> bool {
        false
    }

    fn work(&self, store: &Store) -> u64 {
        self.forms.work() + store.work()
    }

    fn of_options(&self, _: &Store, options: [&[Worth]; 2]) -> Result<Worth> {
        // In every real position Left has a move, if only the extra move.
        if options[Player::Left].is_empty() {
            return Ok(AFTER_EXTRA_MOVE);
        }
        let left = forms_of(options[Player::Left]);
        let right = forms_of(options[self.sides.asked_for(Player::Right)]);
        let form = self.forms.canonical(&left, &right)?;
        Ok(Worth { bits: form.to_bits().into() })
    }

    fn move_wins(&self, _: &Store, _: Player, _: Worth) -> bool {
        unreachable!("winning moves are found from outcomes")
    }
}
