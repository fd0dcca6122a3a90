//! Comparing a form with the older values, by masks.

use posets::{Id, Order, bits};
use value_core::Player;

use crate::day::Day;
use crate::day::order::ForPlayers;

/// A set of older values. The day before the largest base that can be listed has 22.
pub(super) type Mask = u32;

/// For each player, the older values that a game is at least as good as, for that player.
pub(super) type Signature = [Mask; 2];

/// What the kernel needs to know of its base day.
#[derive(Debug)]
pub(super) struct Masks {
    /// How many older values there are.
    older: usize,
    /// Each base value's options.
    options: [Vec<Mask>; 2],
    /// The older values that each base value dominates for the player.
    traces: [Vec<Mask>; 2],
}

impl Masks {
    pub(super) fn new(base: &Day, order: &Order) -> Masks {
        let older = base.base().map_or(0, Day::len);
        assert!(older < Mask::BITS as usize, "a day that can be ordered follows a small one");
        let options =
            Player::BOTH.map(|side| base.ids().map(|id| mask_of(base.options(id, side))).collect());
        // The older values have the first ids, so they lie in the first word of a row of the order.
        let all_older: Mask = (1 << older) - 1;
        let traces = Player::BOTH.map(|side| {
            base.ids().map(|id| order.better(side.opponent(), id)[0] as Mask & all_older).collect()
        });
        Masks { older, options, traces }
    }

    pub(super) fn traces(&self, side: Player) -> &[Mask] {
        &self.traces[side]
    }

    /// The signature of any form G whose two sides have these traces.
    ///
    /// G is at least as good for a player as x unless one of the opponent's options in G dominates
    /// x, or the player has an option in x that is at least as good as G. That option has a smaller
    /// id than x, so one pass settles all.
    pub(super) fn signature(&self, traces: [Mask; 2]) -> Signature {
        let mut signature = [0; 2];
        for x in 0..self.older {
            for side in Player::BOTH {
                let opponent = side.opponent();
                let dominated = traces[opponent] & 1 << x;
                let good_options = self.options[side][x] & signature[opponent];
                signature[side] |= Mask::from(dominated | good_options == 0) << x;
            }
        }
        signature
    }

    /// Whether the opponent can answer `option` with a value that is no better for `side` than the form.
    #[inline]
    pub(super) fn is_reversible(&self, signature: Signature, side: Player, option: Id) -> bool {
        self.options[side.opponent()][option.index()] & signature[side] != 0
    }

    /// The best older values that `side` could be given as options without changing the game and
    /// without their being reversible.
    ///
    /// The canonical options are the best of *all* values with these two properties, and each is an
    /// option of the form or else, having come from a bypass, older.
    pub(super) fn fallback(&self, signature: Signature, side: Player) -> Mask {
        let harmless = !signature[side.opponent()] & ((1 << self.older) - 1);
        let mut lasting = 0;
        let mut dominated = 0;
        for x in bits::ones(harmless.into()) {
            if !self.is_reversible(signature, side, Id::new(x)) {
                lasting |= 1 << x;
                dominated |= self.traces[side][x] & !(1 << x);
            }
        }
        lasting & !dominated
    }
}

fn mask_of(values: &[Id]) -> Mask {
    values.iter().map(|value| 1 << value.index()).sum()
}
