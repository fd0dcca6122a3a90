//! The order of a day. Up is better for Left.

use posets::{BitMatrix, Direction, Id, Order, bits};
use value_core::Player;

use super::Day;
use super::gauge::Gauge;
use crate::error::{Error, Result};
use crate::universe::Universe;

/// All pairs are compared on complete days of up to this many values.
const ORDERED_VALUES: usize = 16_384;

impl Day {
    /// All comparisons, worked out on the first call. A corner has none, nor has a day of more than
    /// 16,384 values. Reduced values are compared up to an infinitesimal.
    pub fn order(&self) -> Result<&Order> {
        if self.max_options.is_some() || self.len() > ORDERED_VALUES {
            let (day, values) = (self.number(), self.len());
            return Err(Error::Unordered { day, values, limit: ORDERED_VALUES });
        }
        if let Some(order) = self.order.get() {
            return Ok(order);
        }
        if let Some(base) = self.base().filter(|_| self.universe == Universe::Reduced) {
            let order = Gauge::new(base)?.order(self)?;
            return Ok(self.order.get_or_init(|| order));
        }
        let base = self.base().map(Day::order).transpose()?;
        Ok(self.order.get_or_init(|| match base {
            Some(base) => compare_all(self, base),
            None => Order::from_fn(1, |_, _| true),
        }))
    }
}

/// Compares each value G with the whole of its complete day at once.
///
/// H is at least as good for a player as G unless one of that player's options in G is at least
/// as good as H, or G is at least as good as one of the opponent's options in H. Options are
/// older and so have smaller ids: the rows that this needs are already there.
fn compare_all(day: &Day, base: &Order) -> Order {
    let (len, all) = (day.len(), bits::full(day.len()));
    let mut having_option = [(); 2].map(|()| BitMatrix::new(base.len(), len));
    for (id, side) in itertools::iproduct!(day.ids(), Player::BOTH) {
        for &option in day.options(id, side) {
            having_option[side].set(option, id);
        }
    }
    let mut better = [(); 2].map(|()| BitMatrix::new(len, len));
    let mut row = all.clone();
    for (id, side) in itertools::iproduct!(day.ids(), Player::BOTH) {
        row.copy_from_slice(&all);
        for &option in day.options(id, side) {
            bits::subtract(&mut row, better[side.opponent()].row(option));
        }
        for x in base.ids() {
            let is_old = id.index() < base.len();
            let known = if is_old { base.better(side, x) } else { better[side].row(x) };
            if bits::contains(known, id) {
                bits::subtract(&mut row, having_option[side.opponent()].row(x));
            }
        }
        better[side].row_mut(id).copy_from_slice(&row);
    }
    Order::from_matrices(len, better)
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
        let union = |word: usize| {
            options.iter().fold(0, |set, &x| set | self.better(side.opponent(), x)[word])
        };
        let generated: u32 =
            (0..self.len().div_ceil(64)).map(|word| union(word).count_ones()).sum();
        generated as usize - options.len()
    }
}
