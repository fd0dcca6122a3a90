//! Thermographs.
//!
//! At temperature t every move costs t. A player's *scaffold* is the stop that the player then reaches
//! moving first: the best of the options' opposite walls, less t. The scaffolds close in on each other.
//! A *wall* follows its scaffold up to the temperature at which the two meet, and from there the walls
//! run on together, as the *mast*, at the mean.

use crate::dyadic::Dyadic;
use crate::error::Result;
use crate::player::Player;
use crate::trajectory::{Piece, Trajectory};

/// The two walls of a game for all temperatures from 0 up, exactly.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Thermograph {
    /// Each wall is as its own player sees it.
    pub(crate) walls: [Trajectory; 2],
    temperature: Dyadic,
    mean: Dyadic,
}

/// A point at which a wall of a [`Thermograph`] starts or bends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Breakpoint {
    /// The cost of a move.
    pub temperature: Dyadic,
    /// The stop at that cost.
    pub stop: Dyadic,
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

    /// The breakpoints of the wall of `side`, from temperature 0 upwards. The wall is straight between
    /// them, and vertical above the last.
    pub fn breakpoints(&self, side: Player) -> impl Iterator<Item = Breakpoint> {
        let pieces = self.walls[side].pieces.iter();
        pieces.map(move |piece| Breakpoint {
            temperature: piece.temperature,
            stop: piece.stop.seen_by(side),
        })
    }

    /// The thermograph of the negative, in which the players have changed places.
    pub(crate) fn mirrored(&self) -> Thermograph {
        let [left, right] = self.walls.clone();
        Thermograph { walls: [right, left], temperature: self.temperature, mean: -self.mean }
    }

    /// The thermograph of a game that is not hot, which is all mast.
    pub(crate) fn mast(mean: Dyadic, temperature: Dyadic) -> Thermograph {
        let walls = Player::BOTH.map(|side| Trajectory::level(mean.seen_by(side)));
        Thermograph { walls, temperature, mean }
    }

    /// Cuts the two scaffolds where they first meet.
    pub(crate) fn from_scaffolds(left: Trajectory, right: Trajectory) -> Result<Thermograph> {
        let Piece { temperature, stop: mean, .. } = Trajectory::meeting(&left, &right)?;
        let mut walls = [left, right];
        for side in Player::BOTH {
            walls[side].level_off(temperature, mean.seen_by(side));
        }
        Ok(Thermograph { walls, temperature, mean })
    }

    /// Roughly the memory that the thermograph takes in a store.
    pub(crate) fn bytes(&self) -> usize {
        let pieces: usize = self.walls.iter().map(|wall| wall.pieces.len()).sum();
        size_of::<Thermograph>() + pieces * size_of::<Piece>()
    }
}
