//! The thermograph of a value, built from the thermographs of its options.

use smallvec::SmallVec;

use crate::dyadic::Dyadic;
use crate::error::Result;
use crate::handle::Handle;
use crate::operation::Operation;
use crate::player::Player;
use crate::store::Store;
use crate::thermograph::Thermograph;
use crate::trajectory::Trajectory;

/// The steps that one piece of an option's wall is worth.
const PIECE_STEPS: usize = 8;

impl Store {
    /// The thermograph of `value`.
    pub fn thermograph(&self, value: Handle) -> Result<Thermograph> {
        Operation::new(self).thermograph(value).cloned()
    }

    /// How urgent it is to move in `value`; see [`Thermograph::temperature`].
    pub fn temperature(&self, value: Handle) -> Result<Dyadic> {
        Ok(Operation::new(self).thermograph(value)?.temperature())
    }

    /// The number that many copies of `value` are worth, each.
    pub fn mean(&self, value: Handle) -> Result<Dyadic> {
        Ok(Operation::new(self).thermograph(value)?.mean())
    }
}

impl<'s> Operation<'s> {
    #[inline]
    pub(crate) fn thermograph(&mut self, value: Handle) -> Result<&'s Thermograph> {
        match self.store.thermographs.of(self.store.node(value)) {
            Some(known) => Ok(known),
            None => self.new_thermograph(value),
        }
    }

    /// Works out the thermograph of `value`, and keeps it.
    fn new_thermograph(&mut self, value: Handle) -> Result<&'s Thermograph> {
        let store = self.store;
        let thermographs = &store.thermographs;
        let thermograph = if let Some(number) = store.as_number(value) {
            Thermograph::mast(number, Dyadic::new(-1, number.exponent())?)
        } else if let Some(number) = store.nearest_number(value) {
            Thermograph::mast(number, Dyadic::ZERO)
        } else if let Some(negative) = store.known_negative(value)
            && let Some(of_negative) = thermographs.of(store.node(negative))
        {
            of_negative.mirrored()
        } else {
            let left = self.scaffold(value, Player::Left)?;
            let right = self.scaffold(value, Player::Right)?;
            Thermograph::from_scaffolds(left, right)?
        };

        thermographs.give(store.node(value), thermograph, |bytes| self.allocate(bytes))
    }

    /// The best stop that `side` can reach in a hot `value` at each temperature, moving first.
    fn scaffold(&mut self, value: Handle, side: Player) -> Result<Trajectory> {
        let mut walls = SmallVec::<[&Trajectory; 8]>::new();
        for &option in self.options(value)?[side] {
            let thermograph = self.descend(|operation| operation.thermograph(option))?;
            let wall = &thermograph.walls[side.opponent()];
            self.step(PIECE_STEPS * wall.pieces.len() + walls.len())?;
            // Options often differ only by an infinitesimal, and then have the same wall.
            if !walls.contains(&wall) {
                walls.push(wall);
            }
        }
        let (first, others) = walls.split_first().expect("in a hot game both players can move");
        let mut best = first.taxed()?;
        for wall in others {
            best = best.max(&wall.taxed()?)?;
        }
        Ok(best)
    }
}
