//! Thermographs, means and temperatures.
//!
//! At temperature t every move costs t. A player's wall is the stop that the player then reaches
//! moving first: the best of the options' opposite walls, less t. The walls close in on each other,
//! and from the temperature at which they meet they run on together, as the mast, at the mean.

use std::sync::Arc;

use crate::dyadic::Dyadic;
use crate::error::Result;
use crate::operation::Operation;
use crate::player::Player;
use crate::store::{Handle, Store};

/// The two walls of a game for all temperatures from 0 up, exactly.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thermograph {
    /// Each as its own player sees it.
    walls: [Trajectory; 2],
    temperature: Dyadic,
    mean: Dyadic,
}

impl Thermograph {
    /// Where the mast begins. A number with denominator 2^k has temperature −1/2^k.
    pub fn temperature(&self) -> Dyadic {
        self.temperature
    }

    /// Where the mast stands.
    pub fn mean(&self) -> Dyadic {
        self.mean
    }

    /// The corners `(temperature, stop)` of the wall of `side`, from temperature 0 upwards. The wall
    /// is straight between them, and vertical above the last.
    pub fn wall(&self, side: Player) -> Vec<(Dyadic, Dyadic)> {
        self.walls[side].0.iter().map(|piece| (piece.t, piece.x.seen_by(side))).collect()
    }

    fn mast(mean: Dyadic, temperature: Dyadic) -> Thermograph {
        let wall =
            |side| Trajectory(vec![Piece { t: Dyadic::ZERO, x: mean.seen_by(side), falls: false }]);
        Thermograph { walls: Player::BOTH.map(wall), temperature, mean }
    }

    /// Cuts the two scaffolds where they first meet.
    fn from_scaffolds(scaffolds: [Trajectory; 2]) -> Result<Thermograph> {
        let (temperature, mean) = scaffolds[0].meeting(&scaffolds[1])?;
        let mut walls = scaffolds;
        for side in Player::BOTH {
            walls[side].0.retain(|piece| piece.t < temperature);
            walls[side].push(Piece { t: temperature, x: mean.seen_by(side), falls: false });
        }
        Ok(Thermograph { walls, temperature, mean })
    }
}

/// From temperature `t` on, the line through `x` that stays level or falls at unit rate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Piece {
    t: Dyadic,
    x: Dyadic,
    falls: bool,
}

impl Piece {
    fn from(self, t: Dyadic) -> Result<Piece> {
        let x = if self.falls { self.x.minus(t.minus(self.t)?)? } else { self.x };
        Ok(Piece { t, x, ..self })
    }
}

/// A continuous function of the temperature. The first piece starts at 0, and slopes alternate.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Trajectory(Vec<Piece>);

/// Two trajectories on a stretch where neither bends, and the end of that stretch.
type Stretch = (Piece, Piece, Option<Dyadic>);

impl Trajectory {
    fn push(&mut self, piece: Piece) {
        if self.0.last().is_none_or(|last| last.falls != piece.falls) {
            self.0.push(piece);
        }
    }

    fn from(&self, t: Dyadic) -> Result<Piece> {
        self.0[self.0.partition_point(|piece| piece.t <= t) - 1].from(t)
    }

    /// The opponent's wall in an option, as seen by the player who pays to move there.
    fn taxed(&self) -> Result<Trajectory> {
        let tax = |piece: &Piece| {
            Ok(Piece { t: piece.t, x: (-piece.x).minus(piece.t)?, falls: !piece.falls })
        };
        self.0.iter().map(tax).collect::<Result<_>>().map(Trajectory)
    }

    fn stretches(&self, other: &Trajectory) -> Result<Vec<Stretch>> {
        let mut starts: Vec<Dyadic> = self.0.iter().chain(&other.0).map(|piece| piece.t).collect();
        starts.sort_unstable();
        starts.dedup();
        (starts.iter().enumerate())
            .map(|(i, &t)| Ok((self.from(t)?, other.from(t)?, starts.get(i + 1).copied())))
            .collect()
    }

    fn max(&self, other: &Trajectory) -> Result<Trajectory> {
        let mut result = Trajectory(Vec::new());
        for (a, b, end) in self.stretches(other)? {
            let (high, low) = if (a.x, !a.falls) >= (b.x, !b.falls) { (a, b) } else { (b, a) };
            result.push(high);
            if high.falls && !low.falls {
                let crossing = high.t.plus(high.x.minus(low.x)?)?;
                if end.is_none_or(|end| crossing < end) {
                    result.push(low.from(crossing)?);
                }
            }
        }
        Ok(result)
    }

    /// The first temperature at which Left's scaffold has come down to Right's, and the place.
    fn meeting(&self, right: &Trajectory) -> Result<(Dyadic, Dyadic)> {
        for (a, b, end) in self.stretches(right)? {
            let gap = a.x.plus(b.x)?;
            let wait = match (a.falls, b.falls) {
                (true, true) => gap.half()?,
                (false, false) if gap > Dyadic::ZERO => continue,
                _ => gap,
            };
            let t = a.t.plus(wait)?;
            if end.is_none_or(|end| t <= end) {
                return Ok((t, a.from(t)?.x));
            }
        }
        unreachable!("both scaffolds end by falling")
    }
}

impl Store {
    /// The thermograph of `value`.
    pub fn thermograph(&self, value: Handle) -> Result<Thermograph> {
        Ok(Thermograph::clone(&*Operation::new(self).thermograph(value)?))
    }

    /// How urgent it is to move in `value`; see [`Thermograph::temperature`].
    pub fn temperature(&self, value: Handle) -> Result<Dyadic> {
        Ok(Operation::new(self).thermograph(value)?.temperature)
    }

    /// The number that many copies of `value` are worth, each.
    pub fn mean(&self, value: Handle) -> Result<Dyadic> {
        Ok(Operation::new(self).thermograph(value)?.mean)
    }
}

impl Operation<'_> {
    pub(crate) fn thermograph(&mut self, value: Handle) -> Result<Arc<Thermograph>> {
        let store = self.store;
        if let Some(known) = store.thermographs.get(&value) {
            return Ok(known.clone());
        }
        let [left, right] = Player::BOTH.map(|side| store.stop(value, side));
        let thermograph = Arc::new(if let Some(number) = store.as_number(value) {
            Thermograph::mast(number, Dyadic::new(-1, number.exponent())?)
        } else if left == right {
            Thermograph::mast(left, Dyadic::ZERO)
        } else {
            let left = self.scaffold(value, Player::Left)?;
            Thermograph::from_scaffolds([left, self.scaffold(value, Player::Right)?])?
        });
        let pieces: usize = thermograph.walls.iter().map(|wall| wall.0.capacity()).sum();
        self.allocate(2 * size_of::<Thermograph>() + pieces * size_of::<Piece>())?;
        store.thermographs.insert(value, thermograph.clone());
        Ok(thermograph)
    }

    fn scaffold(&mut self, value: Handle, side: Player) -> Result<Trajectory> {
        let mut best: Option<Trajectory> = None;
        for &option in self.options(value)?[side] {
            let option = self.descend(|operation| operation.thermograph(option))?;
            let wall = option.walls[side.opponent()].taxed()?;
            self.step(8 * wall.0.len())?;
            best = Some(match best {
                Some(best) => best.max(&wall)?,
                None => wall,
            });
        }
        Ok(best.expect("in a game that is not a number both players can move"))
    }
}
