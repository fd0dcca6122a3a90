//! Counting the moves that are left in Domineering.
//!
//! A move is *safe* if the opponent can cover neither of its squares. A player who is sure of a moves,
//! against an opponent with room for at most b, leads by at least a − b. The count of sure moves
//! follows Bullock, *Domineering: Solving Large Combinatorial Search Spaces* (2002).

use value_core::Player;

use crate::positions::region::Region;

/// A set of dominoes is held as their first squares.
pub(super) struct Room {
    /// The dominoes that each player can place.
    places: [u128; 2],
    /// From the first square of each player's domino to the second.
    steps: [u32; 2],
}

impl Room {
    pub(super) fn of(region: &Region) -> Option<Room> {
        let (empty, across, stride) = region.as_bits()?;
        Some(Room { places: [empty & empty.unbounded_shr(stride), across], steps: [stride, 1] })
    }

    fn squares(&self, dominoes: u128, side: Player) -> u128 {
        dominoes | dominoes.unbounded_shl(self.steps[side])
    }

    /// As many of `dominoes` as fit together: every other one of each run.
    fn packed(&self, mut dominoes: u128, side: Player) -> u128 {
        let mut packed = 0;
        while dominoes != 0 {
            let firsts = dominoes & !dominoes.unbounded_shl(self.steps[side]);
            packed |= firsts;
            dominoes &= !self.squares(firsts, side);
        }
        packed
    }

    /// The dominoes of `side` that would cover one of `squares`.
    fn covering(&self, squares: u128, side: Player) -> u128 {
        self.places[side] & (squares | squares.unbounded_shr(self.steps[side]))
    }

    fn most_moves(&self, side: Player) -> i32 {
        self.packed(self.places[side], side).count_ones() as i32
    }

    fn safe(&self, side: Player) -> u128 {
        let contested = self.squares(self.places[side.opponent()], side.opponent());
        self.packed(self.places[side] & !self.covering(contested, side), side)
    }

    /// The moves that `side` gets even if the opponent starts. Of the dominoes that are not safe, the
    /// opponent can spoil two at a time where they touch, and else one.
    fn sure_moves(&self, side: Player) -> i32 {
        let (safe, opponent) = (self.safe(side), side.opponent());
        let others = self.places[side] & !self.covering(self.squares(safe, side), side);
        let others = self.packed(others, side);
        let squares = self.squares(others, side);
        let double_blows =
            self.places[opponent] & squares & squares.unbounded_shr(self.steps[opponent]);
        let touching =
            (others & self.covering(self.squares(double_blows, opponent), side)).count_ones();
        let alone = others.count_ones() - touching;
        let left_over = u32::from(!touching.is_multiple_of(3) && alone % 2 == 1);
        (safe.count_ones() + touching / 3 + alone / 2 + left_over) as i32
    }

    pub(super) fn sure_lead(&self, side: Player) -> i32 {
        self.sure_moves(side) - self.most_moves(side.opponent())
    }

    /// Twice the lead of `side`, if each gets halfway from the safe moves to all there is room for.
    pub(super) fn twice_likely_lead(&self, side: Player) -> i32 {
        let twice_moves = |side| self.most_moves(side) + self.safe(side).count_ones() as i32;
        twice_moves(side) - twice_moves(side.opponent())
    }
}
