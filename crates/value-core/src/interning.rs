//! Giving a canonical form its handle, and listing the options that a handle stands for.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::{Acquire, Release};

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::dyadic::Dyadic;
use crate::error::{Error, Result};
use crate::handle::{Handle, Handles};
use crate::limits;
use crate::node::{Node, Options};
use crate::number_up_star::NumberUpStar;
use crate::operation::Operation;
use crate::player::Player;
use crate::stack::with_stack;
use crate::store::Store;

/// The steps that one look-up of a compact value is worth.
const LOOK_UP_STEPS: usize = 4;

impl Store {
    /// The value of a number.
    pub fn number(&self, number: Dyadic) -> Result<Handle> {
        Operation::new(self).number(number)
    }

    /// The value of a Nim heap.
    pub fn nimber(&self, heap: u64) -> Result<Handle> {
        Operation::new(self).nimber(heap)
    }

    /// The value of a number plus ups plus a nimber.
    pub fn number_up_star(&self, parts: NumberUpStar) -> Result<Handle> {
        Operation::new(self).number_up_star(parts)
    }

    /// The options of `side` in the canonical form, simplest first.
    pub fn options(&self, value: Handle, side: Player) -> Result<&[Handle]> {
        Ok(Operation::new(self).options(value)?[side])
    }

    /// The handle in this store of a value of the store `from`.
    pub fn copy_of(&self, from: &Store, value: Handle) -> Result<Handle> {
        self.copy_with(from, value, &mut FxHashMap::default())
    }

    /// `copies` sends each tree of `from` that has been copied to its handle in this store.
    fn copy_with(
        &self,
        from: &Store,
        value: Handle,
        copies: &mut FxHashMap<Handle, Handle>,
    ) -> Result<Handle> {
        if let Some(parts) = from.as_number_up_star(value) {
            return self.number_up_star(parts);
        }
        if let Some(&copy) = copies.get(&value) {
            return Ok(copy);
        }
        let mut options = [Handles::new(), Handles::new()];
        for side in Player::BOTH {
            for &option in from.options(value, side)? {
                let copy = with_stack(|| self.copy_with(from, option, copies))?;
                options[side].push(copy);
            }
        }
        let copy = Operation::new(self).intern(options)?;
        copies.insert(value, copy);
        Ok(copy)
    }

    /// The parts of the canonical form with these sorted options, if that form is compact.
    fn compact_with_options(&self, [left, right]: &[Handles; 2]) -> Option<NumberUpStar> {
        NumberUpStar::with_options([&self.parts_of_all(left)?, &self.parts_of_all(right)?])
    }

    /// The parts of each of `values`, if all are compact.
    fn parts_of_all(&self, values: &[Handle]) -> Option<SmallVec<[NumberUpStar; 2]>> {
        values.iter().map(|&value| self.as_number_up_star(value)).collect()
    }

    /// The node of the tree with these options.
    fn tree_node(&self, options: &Options) -> Node {
        let mut node = Node {
            sections: self.sections_of_form(options.both()),
            compact: None,
            options: options.clone().into(),
            birthday: 1,
            height: 1,
            is_all_small: true,
            nesting: 1,
            negative: AtomicU32::new(0),
            thermograph: AtomicU32::new(0),
        };
        for &option in &options.values {
            let child = self.node(option);
            node.birthday = node.birthday.max(child.birthday + 1);
            node.height = node.height.max(child.height.saturating_add(1));
            node.nesting = node.nesting.max(child.nesting + 1);
            node.is_all_small &= child.is_all_small;
        }
        node
    }
}

impl<'s> Operation<'s> {
    /// See [`Store::number_up_star`].
    pub fn number_up_star(&mut self, parts: NumberUpStar) -> Result<Handle> {
        let store = self.store;
        self.step(LOOK_UP_STEPS)?;
        let slot = store.shortcuts.slot(&parts);
        let candidate = store.handle(slot.load(Acquire));
        if store.node(candidate).compact.as_deref() == Some(&parts) {
            return Ok(candidate);
        }
        if let Some(known) = store.compacts.get(&parts) {
            slot.store(known.index, Release);
            return Ok(*known);
        }
        let parts = parts.in_range()?;
        self.allocate(Node::BYTES)?;
        // Another thread may have added the value since the look-up.
        Ok(*store.compacts.entry(parts).or_insert_with(|| store.push(Node::compact(parts))))
    }

    /// See [`Store::number`].
    pub fn number(&mut self, number: Dyadic) -> Result<Handle> {
        self.number_up_star(number.into())
    }

    pub(crate) fn nimber(&mut self, heap: u64) -> Result<Handle> {
        self.number_up_star(NumberUpStar::star(heap))
    }

    /// So many ups, with a nimber.
    pub(crate) fn ups(&mut self, ups: i64, nimber: u64) -> Result<Handle> {
        self.number_up_star(NumberUpStar { number: Dyadic::ZERO, ups, nimber })
    }

    /// The handle of a canonical form that is not a number.
    pub(crate) fn intern(&mut self, mut options: [Handles; 2]) -> Result<Handle> {
        let store = self.store;
        for list in &mut options {
            store.sort(list);
        }
        if let Some(parts) = store.compact_with_options(&options) {
            return self.number_up_star(parts);
        }
        // The vacant entry holds a lock, so no other thread can add the same tree.
        let vacancy = match store.trees.entry(Options::new(&options)) {
            dashmap::Entry::Occupied(known) => return Ok(*known.get()),
            dashmap::Entry::Vacant(vacancy) => vacancy,
        };
        let node = store.tree_node(vacancy.key());
        if usize::from(node.nesting) > limits::NESTING {
            return Err(Error::TooDeep);
        }
        // The options are held twice: in the node, and as the key of the map.
        self.allocate(Node::BYTES + 2 * size_of_val(&vacancy.key().values[..]))?;
        Ok(*vacancy.insert(store.push(node)))
    }

    /// Left's and Right's options in the canonical form, simplest first.
    #[inline]
    pub(crate) fn options(&mut self, value: Handle) -> Result<[&'s [Handle]; 2]> {
        self.options_of(self.store.node(value))
    }

    /// The same as [`Operation::options`], for a caller that has the node already.
    #[inline]
    pub(crate) fn options_of(&mut self, node: &'s Node) -> Result<[&'s [Handle]; 2]> {
        match node.options.get() {
            Some(options) => Ok(options.both()),
            None => self.list_options(node),
        }
    }

    /// Works out the options of a compact value, and keeps them in its node.
    #[cold]
    fn list_options(&mut self, node: &'s Node) -> Result<[&'s [Handle]; 2]> {
        let parts = *node.compact.as_deref().expect("a tree is stored with its options");
        let mut options = [Handles::new(), Handles::new()];
        for side in Player::BOTH {
            for option in parts.options(side)? {
                options[side].push(self.number_up_star(option)?);
            }
            self.allocate(size_of_val(&options[side][..]))?;
        }
        Ok(node.options.get_or_init(|| Options::new(&options)).both())
    }

    /// The image of each option of `value`, on the option's own side. This is one level of a recursion.
    pub(crate) fn map_options(
        &mut self,
        value: Handle,
        mut image: impl FnMut(&mut Self, Player, Handle) -> Result<Handle>,
    ) -> Result<[Handles; 2]> {
        let options = self.options(value)?;
        self.step(options[Player::Left].len() + options[Player::Right].len())?;
        self.descend(|operation| {
            let mut images = [Handles::new(), Handles::new()];
            for side in Player::BOTH {
                for &option in options[side] {
                    images[side].push(image(operation, side, option)?);
                }
            }
            Ok(images)
        })
    }
}
