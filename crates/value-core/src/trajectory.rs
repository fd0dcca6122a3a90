//! The broken lines of which thermographs are made.
//!
//! A trajectory gives a stop for each temperature from 0 up. It is taken as its own player sees it, so
//! it either stays level or falls at unit rate as the temperature rises.

use smallvec::{SmallVec, smallvec};

use crate::dyadic::Dyadic;
use crate::error::Result;

/// From `temperature` on, the line through `stop` that stays level or falls at unit rate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Piece {
    pub(crate) temperature: Dyadic,
    pub(crate) stop: Dyadic,
    falls: bool,
}

impl Piece {
    /// The rest of the same line, from a higher `temperature` on.
    fn starting_at(self, temperature: Dyadic) -> Result<Piece> {
        let fall = if self.falls { temperature.minus(self.temperature)? } else { Dyadic::ZERO };
        Ok(Piece { temperature, stop: self.stop.minus(fall)?, falls: self.falls })
    }

    /// Whether this line runs at least as high as `other` just after their common start.
    fn starts_above(self, other: Piece) -> bool {
        self.stop > other.stop || self.stop == other.stop && (!self.falls || other.falls)
    }
}

/// A range of temperatures in which neither of two trajectories bends.
struct Stretch {
    first: Piece,
    second: Piece,
    /// The temperature of the next bend. The last stretch has no end.
    end: Option<Dyadic>,
}

/// A continuous function of the temperature. The first piece starts at 0, and slopes alternate.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Trajectory {
    pub(crate) pieces: SmallVec<[Piece; 3]>,
}

impl Trajectory {
    /// The trajectory that stays at `stop`.
    pub(crate) fn level(stop: Dyadic) -> Trajectory {
        Trajectory { pieces: smallvec![Piece { temperature: Dyadic::ZERO, stop, falls: false }] }
    }

    /// Makes the trajectory stay at `stop` from `temperature` on.
    pub(crate) fn level_off(&mut self, temperature: Dyadic, stop: Dyadic) {
        self.pieces.retain(|piece| piece.temperature < temperature);
        self.push(Piece { temperature, stop, falls: false });
    }

    /// Adds `piece`, unless it only continues the last piece.
    fn push(&mut self, piece: Piece) {
        if self.pieces.last().is_none_or(|last| last.falls != piece.falls) {
            self.pieces.push(piece);
        }
    }

    /// The opponent's wall in an option, as seen by the player who pays the temperature to move there.
    pub(crate) fn taxed(&self) -> Result<Trajectory> {
        let mut pieces = SmallVec::with_capacity(self.pieces.len());
        for &Piece { temperature, stop, falls } in &self.pieces {
            // What falls for the opponent rises for the mover, and the tax then levels it.
            pieces.push(Piece { temperature, stop: (-stop).minus(temperature)?, falls: !falls });
        }
        Ok(Trajectory { pieces })
    }

    /// The stretch that this trajectory and `second` have in common from `start` on.
    fn stretch_from(&self, second: &Trajectory, start: Dyadic) -> Result<Stretch> {
        let own = self.pieces.partition_point(|piece| piece.temperature <= start);
        let other = second.pieces.partition_point(|piece| piece.temperature <= start);
        let next_bends = self.pieces.get(own).into_iter().chain(second.pieces.get(other));
        Ok(Stretch {
            first: self.pieces[own - 1].starting_at(start)?,
            second: second.pieces[other - 1].starting_at(start)?,
            end: next_bends.map(|piece| piece.temperature).min(),
        })
    }

    /// The higher of two trajectories at each temperature.
    pub(crate) fn max(&self, other: &Trajectory) -> Result<Trajectory> {
        let mut result = Trajectory { pieces: SmallVec::new() };
        let mut next_start = Some(Dyadic::ZERO);
        while let Some(start) = next_start {
            let Stretch { first, second, end } = self.stretch_from(other, start)?;
            next_start = end;
            let mut high = first;
            let mut low = second;
            if !first.starts_above(second) {
                std::mem::swap(&mut high, &mut low);
            }
            result.push(high);
            if high.falls && !low.falls {
                let crossing = high.temperature.plus(high.stop.minus(low.stop)?)?;
                if end.is_none_or(|end| crossing < end) {
                    result.push(low.starting_at(crossing)?);
                }
            }
        }
        Ok(result)
    }

    /// Left's scaffold from the first temperature at which it has come down to Right's.
    pub(crate) fn meeting(left: &Trajectory, right: &Trajectory) -> Result<Piece> {
        let mut next_start = Some(Dyadic::ZERO);
        while let Some(start) = next_start {
            let Stretch { first: left, second: right, end } = left.stretch_from(right, start)?;
            next_start = end;
            // Right's stop is as Right sees it, so the sum is the distance between the two.
            let gap = left.stop.plus(right.stop)?;
            let rise_until_closed = match (left.falls, right.falls) {
                (true, true) => gap.half()?,
                (false, false) if gap > Dyadic::ZERO => continue,
                _ => gap,
            };
            let temperature = left.temperature.plus(rise_until_closed)?;
            if end.is_none_or(|end| temperature <= end) {
                return left.starting_at(temperature);
            }
        }
        unreachable!("both scaffolds end by falling")
    }
}
