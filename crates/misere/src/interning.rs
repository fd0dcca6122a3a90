//! Giving a canonical form its handle, and the forms that are canonical as they stand.

use std::sync::Arc;

use smallvec::smallvec;
use value_core::Player;

use crate::error::{Error, Result};
use crate::limits;
use crate::operation::Operation;
use crate::store::{Handle, Handles, Node, Store};
use crate::universe::Universe;

impl Store {
    /// The game in which Left has `n` moves and Right none, or its conjugate if `n` is negative.
    pub fn integer(&self, n: i64) -> Result<Handle> {
        Operation::new(self).integer(n)
    }

    /// The heap of Nim with so many counters.
    pub fn nimber(&self, heap: u64) -> Result<Handle> {
        Operation::new(self).nimber(heap)
    }
}

impl Operation<'_> {
    /// The value of a form that is canonical.
    pub(crate) fn intern(&mut self, [mut left, mut right]: [Handles; 2]) -> Result<Handle> {
        let store = self.store;
        store.sort(&mut left);
        store.sort(&mut right);
        let shared_left: Arc<[Handle]> = left[..].into();
        let shared_right = if left == right { shared_left.clone() } else { right[..].into() };
        let options = [shared_left, shared_right];
        if let Some(known) = store.values.get(&options) {
            return Ok(*known);
        }
        let traits = store.traits_of([&left, &right]);
        if traits.birthday > limits::BIRTHDAY {
            return Err(Error::TooDeep);
        }
        self.allocate(Node::BYTES + size_of::<Handle>() * (left.len() + right.len()))?;
        Ok(store.insert(Node { options, traits }))
    }

    /// The end of `side` in which the opponent has these options. It must be canonical.
    pub(crate) fn end(&mut self, side: Player, opponents_options: Handles) -> Result<Handle> {
        let mut options = [Handles::new(), Handles::new()];
        options[side.opponent()] = opponents_options;
        self.intern(options)
    }

    /// See [`Store::integer`].
    pub fn integer(&mut self, n: i64) -> Result<Handle> {
        let universe = self.store.universe();
        if n != 0 && !matches!(universe, Universe::All | Universe::DeadEnding) {
            return Err(Error::Outside(universe));
        }
        let moves = n.unsigned_abs();
        if moves > limits::BIRTHDAY.into() {
            return Err(Error::TooDeep);
        }
        self.step(moves as usize)?;
        let without_moves = if n > 0 { Player::Right } else { Player::Left };
        let mut integer = Handle::ZERO;
        for _ in 0..moves {
            integer = self.end(without_moves, smallvec![integer])?;
        }
        Ok(integer)
    }

    /// See [`Store::nimber`].
    pub fn nimber(&mut self, heap: u64) -> Result<Handle> {
        if heap > limits::BIRTHDAY.into() {
            return Err(Error::TooDeep);
        }
        self.step((heap * heap) as usize)?;
        // A heap is canonical in every universe, since it is canonical among impartial games.
        let mut heaps: Handles = smallvec![Handle::ZERO];
        for _ in 0..heap {
            let next = self.intern([heaps.clone(), heaps.clone()])?;
            heaps.push(next);
        }
        Ok(heaps[heap as usize])
    }
}
