//! One value that has been drawn, before it has a canonical form.

use census::ForPlayers;
use down_sets::region::is_below;
use posets::{Order, bits};
use value_core::{Handle, Outcome, Player};

/// One value G, as the values of the day before that it is comparable with.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Draw {
    /// For each player, the older values x such that G is at least as good for that player as x.
    pub(super) beaten: [Vec<u64>; 2],
}

impl Draw {
    /// Whether this value is ≤ `other`, which is of the same day.
    pub fn leq(&self, other: &Self) -> bool {
        is_subset(&self.beaten[Player::Left], &other.beaten[Player::Left])
            && is_subset(&other.beaten[Player::Right], &self.beaten[Player::Right])
    }

    pub(crate) fn is_comparable_with(&self, other: &Self) -> bool {
        self.leq(other) || other.leq(self)
    }

    /// Who wins.
    pub fn outcome(&self) -> Outcome {
        Outcome::from_first_moves(self.wins_first(Player::Left), self.wins_first(Player::Right))
    }

    /// A player wins going first unless the value is at least as good as 0 for the opponent.
    fn wins_first(&self, side: Player) -> bool {
        // The value 0 has the first id. On day 0 there is no older value, and nobody can move.
        self.beaten[side.opponent()].first().is_some_and(|first_ids| first_ids & 1 == 0)
    }

    /// How many levels the value is above the middle level of its day.
    pub fn height(&self) -> i64 {
        Player::BOTH.iter().map(|&side| side.sign() * bits::count(&self.beaten[side]) as i64).sum()
    }

    /// The options of `side` in a form of this value. `older` are the values of the day before, which
    /// has this `order`.
    pub(super) fn options(&self, side: Player, order: &Order, older: &[Handle]) -> Vec<Handle> {
        // By the gift horse principle a player may have every x as an option that G does not beat
        // for the opponent. The best of those are enough.
        let mut allowed = bits::full(older.len());
        bits::subtract(&mut allowed, &self.beaten[side.opponent()]);
        bits::members(&allowed)
            .filter(|&x| bits::count_common(order.better(side, x), &allowed) == 1)
            .map(|x| older[x.index()])
            .collect()
    }
}

fn is_subset(a: &[u64], b: &[u64]) -> bool {
    a.iter().zip(b).all(|(&a, &b)| is_below(a, b))
}
