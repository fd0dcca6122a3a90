//! The order up to an infinitesimal, which is that of the reduced values.
//!
//! Let ε be a positive number that is small enough. G is *weakly* above x if G ≥ x − ε, and *clearly*
//! above it if G ≥ x + ε. Unless x is a number, x ± ε has the options of x moved by ±ε. So either
//! relation holds when the other fails between the options on both sides.

use posets::{Id, Order};
use value_core::{Dyadic, Handle, Player, Store};
use work::parallel;

use super::Day;
use crate::error::Result;

/// A bit for each value of a day.
type Mask = u64;

/// Something for the weak relation and then for the clear one, each for Left and for Right.
type ByMargin<T> = [[T; 2]; 2];
const CLEAR: usize = 1;

/// The values that a game is clearly above, in the low half, and those that it is not clearly below.
/// Of two games with
/// their options in the day, one is weakly above the other exactly when its code includes the other's.
pub(crate) type Code = u128;

/// Measures games against the values of a day, which must be at most 64.
pub struct Gauge {
    /// It holds the values.
    pub store: Store,
    pub(crate) values: Vec<Handle>,
    marks: Vec<Mark>,
}

struct Mark {
    number: Option<Dyadic>,
    stops: [Dyadic; 2],
    options: [Mask; 2],
    /// The values that are better than this one.
    better: ByMargin<Mask>,
}

fn is_better(side: Player, margin: usize, a: Dyadic, b: Dyadic) -> bool {
    let [high, low] = if side == Player::Left { [a, b] } else { [b, a] };
    high > low || high == low && margin != CLEAR
}

impl Gauge {
    /// The gauge of `day`.
    pub fn new(day: &Day) -> Result<Self> {
        assert!(day.len() <= Mask::BITS as usize, "a mask has a bit for each value");
        let store = Store::new();
        let (values, mut marks) = (day.values(&store)?, Vec::new());
        for (id, &value) in day.ids().zip(&values) {
            let mut better = ByMargin::default();
            for (place, &other) in values.iter().enumerate() {
                let lead = store.sum(other, store.negative(value)?)?;
                for (margin, side) in itertools::iproduct!(0..2, Player::BOTH) {
                    let stop = store.stop(lead, side.opponent());
                    better[margin][side] |=
                        Mask::from(is_better(side, margin, stop, 0.into())) << place;
                }
            }
            marks.push(Mark {
                number: store.as_number(value),
                stops: Player::BOTH.map(|side| store.stop(value, side)),
                options: Player::BOTH
                    .map(|side| day.options(id, side).iter().map(|x| 1 << x.index()).sum()),
                better,
            });
        }
        Ok(Gauge { store, values, marks })
    }

    /// The value of the form with these options.
    pub(crate) fn value(&self, options: [&[Id]; 2]) -> Result<Handle> {
        let [left, right]: [Vec<Handle>; 2] =
            options.map(|set| set.iter().map(|x| self.values[x.index()]).collect());
        Ok(self.store.canonical(&left, &right)?)
    }

    /// The code of the form with these options.
    pub fn code(&self, options: [&[Id]; 2]) -> Result<Code> {
        let of = |side: Player| options[side].iter().map(|x| &self.marks[x.index()]);
        let left = of(Player::Left).map(|x| x.stops[Player::Right]).max();
        let stops = match left.zip(of(Player::Right).map(|x| x.stops[Player::Left]).min()) {
            Some((left, right)) if left >= right => [left, right],
            _ => [self.store.stop(self.value(options)?, Player::Left); 2],
        };
        let barred: ByMargin<Mask> = [0, 1].map(|margin| {
            Player::BOTH
                .map(|side| of(side.opponent()).fold(0, |all, x| all | x.better[1 - margin][side]))
        });
        // The values that the form is better than. Options are older, so their bits are there.
        let mut beaten = ByMargin::<Mask>::default();
        for (place, mark) in self.marks.iter().enumerate() {
            for margin in 0..2 {
                for side in Player::BOTH {
                    let beats = match mark.number {
                        Some(number) => is_better(side, margin, stops[side.opponent()], number),
                        None => {
                            barred[margin][side] >> place & 1 == 0
                                && mark.options[side] & beaten[1 - margin][side.opponent()] == 0
                        }
                    };
                    beaten[margin][side] |= Mask::from(beats) << place;
                }
            }
        }
        let [below, above] = beaten[CLEAR];
        Ok(Code::from(!above) << Mask::BITS | Code::from(below))
    }

    /// The order of `next`, which is the day after this one.
    pub(crate) fn order(&self, next: &Day) -> Result<Order> {
        let code = |index| self.code(Player::BOTH.map(|side| next.options(Id::new(index), side)));
        let codes = parallel::try_map(next.len(), &code)?;
        Ok(Order::of_inclusion(&codes))
    }
}
