//! The order of a day. Up is better for Left.

use itertools::iproduct;
use posets::{BitMatrix, Direction, Id, Order, bits};
use value_core::Player;

use super::Day;
use super::gauge::Gauge;
use crate::error::{Error, Result};
use crate::universe::Universe;

/// All pairs are compared on complete days of up to this many values.
const ORDERED_VALUES: usize = 16_384;

/// The same for a corner, whose pairs are compared one at a time.
const ORDERED_CORNER_VALUES: usize = 4_096;

impl Day {
    /// All comparisons, worked out on the first call. A day of more than 16,384 values has none, nor has a
    /// corner of more than 4,096. Reduced values are compared up to an infinitesimal.
    pub fn order(&self) -> Result<&Order> {
        let is_corner = self.max_options.is_some();
        let limit = if is_corner { ORDERED_CORNER_VALUES } else { ORDERED_VALUES };
        if self.len() > limit {
            let day = self.number();
            return Err(Error::Unordered { day, values: self.len(), limit });
        }
        if let Some(order) = self.order.get() {
            return Ok(order);
        }
        let order = match self.base() {
            None => Order::from_fn(1, |_, _| true),
            Some(base) if self.universe == Universe::Reduced => Gauge::new(base)?.order(self)?,
            Some(base) if is_corner => compare_corner(self, base, base.order()?),
            Some(base) => compare_all(self, base.order()?),
        };
        Ok(self.order.get_or_init(|| order))
    }
}

/// Compares each value G with the whole of its complete day at once.
///
/// H is at least as good for a player as G unless one of that player's options in G is at least
/// as good as H, or G is at least as good as one of the opponent's options in H. Options are
/// older and so have smaller ids: the rows that this needs are already there.
fn compare_all(day: &Day, base: &Order) -> Order {
    let len = day.len();

    // Row x of a player's matrix holds the values in which that player has the option x.
    let mut having_option = Player::BOTH.map(|_| BitMatrix::new(base.len(), len));
    for (id, side) in iproduct!(day.ids(), Player::BOTH) {
        for &option in day.options(id, side) {
            having_option[side].set(option, id);
        }
    }

    // Row G of a player's matrix holds the values that are at least as good for that player as G.
    let mut better = Player::BOTH.map(|_| BitMatrix::new(len, len));
    let all = bits::full(len);
    let mut row = all.clone();
    for (g, side) in iproduct!(day.ids(), Player::BOTH) {
        let opponent = side.opponent();
        row.copy_from_slice(&all);
        // Strike out each H that one of the player's options in G is at least as good as.
        for &option in day.options(g, side) {
            bits::subtract(&mut row, better[opponent].row(option));
        }
        // Strike out each H in which the opponent has an option x that G is at least as good as.
        for x in base.ids() {
            let is_old = g.index() < base.len();
            let better_than_x = if is_old { base.better(side, x) } else { better[side].row(x) };
            if bits::contains(better_than_x, g) {
                bits::subtract(&mut row, having_option[opponent].row(x));
            }
        }
        better[side].row_mut(g).copy_from_slice(&row);
    }
    Order::from_matrices(len, better)
}

/// Compares the values of a corner, which need not hold their options. Those are values of `base`, so
/// each value is first compared with all of that day.
fn compare_corner(corner: &Day, base: &Day, base_order: &Order) -> Order {
    // Row G of a player's matrix holds the values of `base` that are at least as good for that player as G.
    let mut better = Player::BOTH.map(|_| BitMatrix::new(corner.len(), base.len()));
    // The options of x have smaller ids than x, so they have been compared with G before it.
    for (g, x, side) in iproduct!(corner.ids(), base.ids(), Player::BOTH) {
        let opponent = side.opponent();
        if is_none_in(corner.options(g, side), base_order.better(side, x))
            && is_none_in(base.options(x, opponent), better[opponent].row(g))
        {
            better[side].set(g, x);
        }
    }
    // G ≤ H unless a Left option of G is at least H, or a Right option of H is at most G.
    Order::from_fn(corner.len(), |g, h| {
        is_none_in(corner.options(g, Player::Left), better[Player::Left].row(h))
            && is_none_in(corner.options(h, Player::Right), better[Player::Right].row(g))
    })
}

/// Whether `set` holds none of `options`.
fn is_none_in(options: &[Id], set: &[u64]) -> bool {
    options.iter().all(|&option| !bits::contains(set, option))
}

/// The way in which values get better for `side`.
pub(crate) fn direction(side: Player) -> Direction {
    Direction::BOTH[side]
}

/// An order of values as the players see it.
pub trait ForPlayers {
    /// The values at least as good for `side` as `id`.
    fn better(&self, side: Player, id: Id) -> &[u64];

    /// How many values some member of `options` dominates for `side`, the members left out. The
    /// antichain stands for two to this power of raw option sets.
    fn dominated_count(&self, side: Player, options: &[Id]) -> usize;
}

impl ForPlayers for Order {
    #[inline]
    fn better(&self, side: Player, id: Id) -> &[u64] {
        self.beyond(direction(side), id)
    }

    fn dominated_count(&self, side: Player, options: &[Id]) -> usize {
        // The members and all that they dominate, counted one word of the rows at a time.
        let mut reached = 0;
        for word in 0..self.len().div_ceil(64) {
            let worse = options.iter().map(|&x| self.better(side.opponent(), x)[word]);
            reached += worse.fold(0, |union, part| union | part).count_ones() as usize;
        }
        reached - options.len()
    }
}
