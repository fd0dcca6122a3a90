//! The order up to an infinitesimal, which is that of the reduced values.
//!
//! Let ε be a positive number that is small enough. G is *weakly* above x if G ≥ x − ε, and *clearly*
//! above it if G ≥ x + ε. Unless x is a number, x ± ε has the options of x moved by ±ε. So either
//! relation holds when the other fails between the options on both sides.

use itertools::iproduct;
use posets::{Id, Order};
use rayon::prelude::*;
use value_core::{Dyadic, Handle, Player, Store};
use work::TryMapInOrder;

use super::Day;
use crate::error::Result;

/// A bit for each value of a day.
type Mask = u64;

/// How a game stands to the values of a day. Its low half holds the values that the game is clearly
/// above, and its high half those that the game is not clearly below.
///
/// Of two games with their options in the day, one is weakly above the other exactly when its code
/// includes the other's.
pub(crate) type Code = u128;

/// By how much one game is better than another.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Margin {
    Weak,
    Clear,
}

impl Margin {
    const BOTH: [Margin; 2] = [Margin::Weak, Margin::Clear];

    fn other(self) -> Margin {
        match self {
            Margin::Weak => Margin::Clear,
            Margin::Clear => Margin::Weak,
        }
    }

    /// Whether the stop `a` is better for `side` than the number `b`, by this margin.
    fn holds(self, side: Player, a: Dyadic, b: Dyadic) -> bool {
        match side {
            _ if a == b => self == Margin::Weak,
            Player::Left => a > b,
            Player::Right => a < b,
        }
    }
}

/// A set of values for each margin and each player.
#[derive(Clone, Copy, Debug, Default)]
struct Sets {
    masks: [[Mask; 2]; 2],
}

impl Sets {
    fn get(&self, margin: Margin, side: Player) -> Mask {
        self.masks[margin as usize][side]
    }

    fn add(&mut self, margin: Margin, side: Player, values: Mask) {
        self.masks[margin as usize][side] |= values;
    }
}

/// Compares games, up to an infinitesimal, with the values of a day, which must be at most 64.
#[derive(Debug)]
pub struct Gauge {
    /// It holds the values.
    pub store: Store,
    pub(crate) values: Vec<Handle>,
    /// One for each value.
    references: Vec<Reference>,
}

/// What a [`Gauge`] knows of one value of its day.
#[derive(Debug)]
struct Reference {
    number: Option<Dyadic>,
    stops: [Dyadic; 2],
    options: [Mask; 2],
    /// The values that this one is at least as good as, for each player and by each margin.
    worse: Sets,
}

impl Gauge {
    /// The gauge of `day`.
    pub fn new(day: &Day) -> Result<Self> {
        assert!(day.len() <= Mask::BITS as usize, "a mask has a bit for each value");
        let store = Store::new();
        let values = day.values(&store)?;
        let mut references = Vec::new();
        for (id, &value) in day.ids().zip(&values) {
            let mut worse = Sets::default();
            for (place, &other) in values.iter().enumerate() {
                let lead = store.difference(value, other)?;
                for (margin, side) in iproduct!(Margin::BOTH, Player::BOTH) {
                    // The lead must survive the opponent's moving first.
                    let stop = store.stop(lead, side.opponent());
                    let is_better = margin.holds(side, stop, Dyadic::ZERO);
                    worse.add(margin, side, Mask::from(is_better) << place);
                }
            }
            references.push(Reference {
                number: store.as_number(value),
                stops: Player::BOTH.map(|side| store.stop(value, side)),
                options: Player::BOTH
                    .map(|side| day.options(id, side).iter().map(|x| 1 << x.index()).sum()),
                worse,
            });
        }
        Ok(Gauge { store, values, references })
    }

    /// The value of the form with these options.
    pub(crate) fn value(&self, options: [&[Id]; 2]) -> Result<Handle> {
        let [left, right]: [Vec<Handle>; 2] =
            options.map(|set| set.iter().map(|x| self.values[x.index()]).collect());
        Ok(self.store.canonical(&left, &right)?)
    }

    fn references(&self, ids: &[Id]) -> impl Iterator<Item = &Reference> {
        ids.iter().map(|id| &self.references[id.index()])
    }

    /// The Left stop and the Right stop of the form with these options.
    fn stops(&self, options: [&[Id]; 2]) -> Result<[Dyadic; 2]> {
        let left = self.references(options[Player::Left]).map(|x| x.stops[Player::Right]).max();
        let right = self.references(options[Player::Right]).map(|x| x.stops[Player::Left]).min();
        match left.zip(right) {
            Some((left, right)) if left >= right => Ok([left, right]),
            // Otherwise the form is a number, and the store finds which.
            _ => Ok([self.store.stop(self.value(options)?, Player::Left); 2]),
        }
    }

    /// The code of the form with these options.
    pub fn code(&self, options: [&[Id]; 2]) -> Result<Code> {
        let stops = self.stops(options)?;

        // The form is not better for a player than a value x if the opponent has an option in the
        // form that is better, for the opponent and by the other margin, than x.
        let mut barred = Sets::default();
        for (margin, side) in iproduct!(Margin::BOTH, Player::BOTH) {
            for option in self.references(options[side.opponent()]) {
                barred.add(margin, side, option.worse.get(margin.other(), side.opponent()));
            }
        }

        // The values that the form is better than. Options are older, so their bits come first.
        let mut beaten = Sets::default();
        for (place, x) in self.references.iter().enumerate() {
            for margin in Margin::BOTH {
                for side in Player::BOTH {
                    let beats = match x.number {
                        Some(number) => margin.holds(side, stops[side.opponent()], number),
                        None => {
                            let is_barred = barred.get(margin, side) >> place & 1 == 1;
                            let answers =
                                x.options[side] & beaten.get(margin.other(), side.opponent());
                            !is_barred && answers == 0
                        }
                    };
                    beaten.add(margin, side, Mask::from(beats) << place);
                }
            }
        }
        let clearly_below = beaten.get(Margin::Clear, Player::Left);
        let clearly_above = beaten.get(Margin::Clear, Player::Right);
        Ok(Code::from(!clearly_above) << Mask::BITS | Code::from(clearly_below))
    }

    /// The order of `next`, which is the day after this one.
    pub(crate) fn order(&self, next: &Day) -> Result<Order> {
        let codes = (0..next.len()).into_par_iter().try_map_in_order(|index| {
            self.code(Player::BOTH.map(|side| next.options(Id::new(index), side)))
        })?;
        Ok(Order::of_inclusion(&codes))
    }
}
