//! Counting the moves that are left in Domineering.
//!
//! A move is *safe* if the opponent can cover neither of its squares. A player who is sure of a moves,
//! against an opponent with room for at most b, leads by at least a − b. The squares that those
//! moves take do not count as room. Both counts follow Bullock, *Domineering: Solving Large Combinatorial Search
//! Spaces* (2002).

use value_core::Player;

use crate::positions::domino_board::DominoPlaces;

/// Counts the moves on one board. A set of dominoes is held as the set of their first squares.
pub(super) struct MoveCounter {
    /// The dominoes that each player can place.
    places: [u128; 2],
    /// The distance from the first square of each player's domino to the second.
    steps: [u32; 2],
}

impl MoveCounter {
    pub(super) fn new(places: &DominoPlaces) -> MoveCounter {
        MoveCounter { places: [places.vertical, places.horizontal], steps: [places.stride, 1] }
    }

    /// The number of moves by which `side` is sure to lead, whoever starts.
    pub(super) fn sure_lead(&self, side: Player) -> i32 {
        let opponent = side.opponent();
        let safe = self.safe_moves(side);
        // Beside the safe moves there is room for some that the opponent can spoil.
        let clear_of_safe = self.places[side] & !self.covering(self.squares(safe, side), side);
        let vulnerable = self.packed(clear_of_safe, side);
        let sure = self.sure_among(vulnerable, side);

        // Each vulnerable domino has one square or two that the opponent could use. At worst the sure
        // moves are those that take only one such square.
        let contested = self.squares(vulnerable, side) & self.reach(opponent);
        let with_one_contested = 2 * vulnerable.count_ones() - contested.count_ones();
        let taken = 2 * sure - sure.min(with_one_contested);
        (safe.count_ones() + sure) as i32 - self.most_moves_losing(taken, contested, opponent)
    }

    /// Twice the lead of `side`, if each player gets halfway from the safe moves to all that there is
    /// room for.
    pub(super) fn twice_likely_lead(&self, side: Player) -> i32 {
        let for_left =
            self.twice_likely_moves(Player::Left) - self.twice_likely_moves(Player::Right);
        if side == Player::Left { for_left } else { -for_left }
    }

    // Once this is inlined for a known player, the shifts along a row are by a constant.
    #[inline(always)]
    fn twice_likely_moves(&self, side: Player) -> i32 {
        let most_moves = self.packed(self.places[side], side).count_ones();
        (most_moves + self.safe_moves(side).count_ones()) as i32
    }

    /// The squares that these dominoes of `side` cover.
    fn squares(&self, dominoes: u128, side: Player) -> u128 {
        dominoes | dominoes.unbounded_shl(self.steps[side])
    }

    /// As many of `dominoes` as fit together: the first, third and so on of each run that overlaps.
    fn packed(&self, mut dominoes: u128, side: Player) -> u128 {
        let mut packed = 0;
        while dominoes != 0 {
            let firsts_of_runs = dominoes & !dominoes.unbounded_shl(self.steps[side]);
            packed |= firsts_of_runs;
            dominoes &= !self.squares(firsts_of_runs, side);
        }
        packed
    }

    /// The dominoes of `side` that would cover one of `squares`.
    fn covering(&self, squares: u128, side: Player) -> u128 {
        self.places[side] & (squares | squares.unbounded_shr(self.steps[side]))
    }

    /// The squares that `side` can cover.
    fn reach(&self, side: Player) -> u128 {
        self.squares(self.places[side], side)
    }

    /// As many safe moves of `side` as fit together.
    fn safe_moves(&self, side: Player) -> u128 {
        let exposed = self.covering(self.reach(side.opponent()), side);
        self.packed(self.places[side] & !exposed, side)
    }

    /// How many of the disjoint `dominoes` are played by `side`, even if the opponent starts.
    fn sure_among(&self, dominoes: u128, side: Player) -> u32 {
        let opponent = side.opponent();
        let squares = self.squares(dominoes, side);
        // The opponent's moves that spoil two of the dominoes at once.
        let double_blows =
            self.places[opponent] & squares & squares.unbounded_shr(self.steps[opponent]);
        let touching =
            (dominoes & self.covering(self.squares(double_blows, opponent), side)).count_ones();
        let alone = dominoes.count_ones() - touching;

        // Of every three that touch, two are spoilt and one is played. Of every two that stand alone, one
        // is played. If some of both kinds are left over, the opponent cannot spoil them all.
        let has_both_left_over = !touching.is_multiple_of(3) && alone % 2 == 1;
        touching / 3 + alone / 2 + u32::from(has_both_left_over)
    }

    /// The most moves of `side` in a game in which the opponent takes `lost` of the squares `among`.
    ///
    /// Two lost squares cost at least one move. But a line with an odd number of empty squares can spare
    /// one at no cost, if that is its first, third or any such square.
    fn most_moves_losing(&self, lost: u32, among: u128, side: Player) -> i32 {
        let step = self.steps[side];
        let packed = self.packed(self.places[side], side);
        // Each such square walks along its line, two squares at a time. If it ends on a square that no
        // packed domino covers, the line is odd, and that last square stands for it.
        let mut walkers = among & !packed.unbounded_shl(step);
        let mut ends_of_odd_lines = 0;
        while walkers != 0 {
            ends_of_odd_lines |= walkers & !packed;
            let second_squares = (walkers & packed).unbounded_shl(step);
            walkers = (second_squares & self.places[side]).unbounded_shl(step);
        }
        let costly = lost.saturating_sub(ends_of_odd_lines.count_ones());
        packed.count_ones() as i32 - costly.div_ceil(2) as i32
    }
}
