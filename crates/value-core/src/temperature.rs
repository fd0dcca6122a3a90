//! The thermograph of a value, built from the thermographs of its options.

use std::sync::Arc;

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
        Operation::new(self).thermograph(value).map(Arc::unwrap_or_clone)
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

impl Operation<'_> {
    pub(crate) fn thermograph(&mut self, value: Handle) -> Result<Arc<Thermograph>> {
        let store = self.store;
        if let Some(known) = store.thermographs.get(&value) {
            return Ok(known.clone());
        }
        let thermograph = if let Some(number) = store.as_number(value) {
            Thermograph::mast(number, Dyadic::new(-1, number.exponent())?)
        } else if let Some(number) = store.nearest_number(value) {
            Thermograph::mast(number, Dyadic::ZERO)
        } else {
            let left = self.scaffold(value, Player::Left)?;
            let right = self.scaffold(value, Player::Right)?;
            Thermograph::from_scaffolds(left, right)?
        };
        self.allocate(thermograph.bytes())?;
        let thermograph = Arc::new(thermograph);
        store.thermographs.insert(value, thermograph.clone());
        Ok(thermograph)
    }

    /// The best stop that `side` can reach in a hot `value` at each temperature, moving first.
    fn scaffold(&mut self, value: Handle, side: Player) -> Result<Trajectory> {
        let mut best: Option<Trajectory> = None;
        for &option in self.options(value)?[side] {
            let thermograph = self.descend(|operation| operation.thermograph(option))?;
            let wall = thermograph.walls[side.opponent()].taxed()?;
            self.step(PIECE_STEPS * wall.pieces.len())?;
            best = Some(match best {
                Some(best) => best.max(&wall)?,
                None => wall,
            });
        }
        Ok(best.expect("in a game that is not a number both players can move"))
    }
}
