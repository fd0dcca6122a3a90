//! The hash-consed store.
//!
//! A handle indexes an append-only array of nodes, so reading takes no lock. A node is either a
//! [`NumberUpStar`], whose options are made when first asked for, or a tree with its options listed.
//! One map for each kind sends a canonical form to its handle.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicU64};
use std::sync::{Arc, OnceLock};

use smallvec::SmallVec;

use crate::dyadic::Dyadic;
use crate::error::{Error, Result};
use crate::limits;
use crate::number_up_star::NumberUpStar;
use crate::operation::Operation;
use crate::order::Comparisons;
use crate::player::Player;
use crate::sections::Sections;
use crate::stamp::Stamp;
use crate::thermograph::Thermograph;
use work::{SharedMap, shared_map};

/// A game value: a handle into the [`Store`] that made it, and meaningless in any other. With debug
/// assertions, another store panics at it.
///
/// Equal values have equal handles. The handles themselves depend on the order in which values were
/// made, so sort by [`Store::simplicity`] wherever the order shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Handle(pub(crate) u32, Stamp);

impl Handle {
    /// The handle as a number, for a table that holds numbers.
    #[inline]
    pub fn to_bits(self) -> u64 {
        u64::from(self.1.to_bits()) << 32 | u64::from(self.0)
    }

    /// The handle for which [`Handle::to_bits`] gave `bits`.
    #[inline]
    pub fn from_bits(bits: u64) -> Handle {
        Handle(bits as u32, Stamp::from_bits((bits >> 32) as u32))
    }
}

pub type Handles = SmallVec<[Handle; 8]>;

/// Left's options, then Right's, each simplest first.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Options {
    values: Handles,
    left_count: u32,
}

impl Hash for Options {
    /// The handles go in as one piece, which is quicker than one by one.
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write(bytemuck::cast_slice(
            &self.values.iter().map(|x| x.0).collect::<SmallVec<[u32; 8]>>(),
        ));
        state.write_u32(self.left_count);
    }
}

impl Options {
    fn new(options: [&[Handle]; 2]) -> Options {
        let mut values = Handles::from_slice(options[Player::Left]);
        values.extend_from_slice(options[Player::Right]);
        Options { values, left_count: options[Player::Left].len() as u32 }
    }

    #[inline]
    pub(crate) fn both(&self) -> [&[Handle]; 2] {
        self.values.split_at(self.left_count as usize).into()
    }
}

pub(crate) struct Node {
    pub(crate) sections: Sections,
    pub(crate) compact: Option<Box<NumberUpStar>>,
    options: OnceLock<Options>,
    birthday: u64,
    /// The longest run of moves before a number is reached, saturating.
    pub(crate) height: u8,
    is_all_small: bool,
    /// Levels of braces in the name.
    nesting: u16,
    /// The negative's handle, or 0 while it is unknown. Only 0 itself has the negative 0.
    pub(crate) negative: AtomicU32,
}

/// Every value made so far, with the sums, comparisons and thermographs already worked out.
///
/// A store only grows; drop it to free its memory.
pub struct Store {
    stamp: Stamp,
    nodes: boxcar::Vec<Node>,
    compacts: SharedMap<NumberUpStar, Handle>,
    trees: SharedMap<Options, Handle>,
    pub(crate) comparisons: Comparisons,
    pub(crate) sums: SharedMap<(Handle, Handle), Handle>,
    pub(crate) thermographs: SharedMap<Handle, Arc<Thermograph>>,
    pub(crate) bytes: AtomicU64,
    pub(crate) work: AtomicU64,
}

impl Default for Store {
    fn default() -> Store {
        Store::new()
    }
}

impl fmt::Debug for Store {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Store").field("values", &self.nodes.count()).finish_non_exhaustive()
    }
}

impl Store {
    /// A store that holds only 0.
    pub fn new() -> Store {
        let store = Store {
            stamp: Stamp::fresh(),
            nodes: boxcar::Vec::new(),
            compacts: shared_map(),
            trees: shared_map(),
            comparisons: Comparisons::new(),
            sums: shared_map(),
            thermographs: shared_map(),
            bytes: AtomicU64::new(0),
            work: AtomicU64::new(0),
        };
        store.number(Dyadic::ZERO).expect("an empty store has room for 0");
        store
    }

    /// Roughly how much memory the store holds; see [`limits::STORE_BYTES`].
    pub fn bytes(&self) -> u64 {
        self.bytes.load(Relaxed)
    }

    /// Roughly how many steps its operations have taken; see [`limits::STEPS`].
    pub fn work(&self) -> u64 {
        self.work.load(Relaxed)
    }

    /// The value of the game in which nobody can move.
    pub fn zero(&self) -> Handle {
        self.handle(0)
    }

    /// The value of a number.
    pub fn number(&self, number: Dyadic) -> Result<Handle> {
        self.number_up_star(number.into())
    }

    /// The value of a Nim heap.
    pub fn nimber(&self, heap: u64) -> Result<Handle> {
        self.number_up_star(NumberUpStar::star(heap))
    }

    /// The value of a number plus ups plus a nimber.
    pub fn number_up_star(&self, parts: NumberUpStar) -> Result<Handle> {
        Operation::new(self).compact(parts)
    }

    /// The number, ups and nimber that add up to `value`, if any do.
    pub fn as_number_up_star(&self, value: Handle) -> Option<NumberUpStar> {
        self.node(value).compact.as_deref().copied()
    }

    /// The number that `value` is, if it is one.
    pub fn as_number(&self, value: Handle) -> Option<Dyadic> {
        self.as_number_up_star(value).filter(|parts| parts.is_number()).map(|parts| parts.number)
    }

    /// The integer that `value` is, if it is one.
    pub fn as_integer(&self, value: Handle) -> Option<i64> {
        self.as_number(value).and_then(Dyadic::to_integer)
    }

    /// The size of the Nim heap that `value` equals, if there is one. 0 is the empty heap.
    pub fn as_nimber(&self, value: Handle) -> Option<u64> {
        let parts = self.as_number_up_star(value)?;
        (parts == NumberUpStar::star(parts.nimber)).then_some(parts.nimber)
    }

    /// The options of `side` in the canonical form, simplest first.
    pub fn options(&self, value: Handle, side: Player) -> Result<&[Handle]> {
        Ok(Operation::new(self).options(value)?[side])
    }

    /// The depth of the canonical form.
    pub fn birthday(&self, value: Handle) -> u64 {
        self.node(value).birthday
    }

    /// Whether in every subposition both players can move or neither can.
    pub fn is_all_small(&self, value: Handle) -> bool {
        self.node(value).is_all_small
    }

    /// The number that best play reaches when `side` moves first.
    pub fn stop(&self, value: Handle, side: Player) -> Dyadic {
        self.node(value).sections.stop(side)
    }

    /// The number that is infinitesimally close to `value`, if there is one.
    pub fn nearest_number(&self, value: Handle) -> Option<Dyadic> {
        let [left, right] = Player::BOTH.map(|side| self.stop(value, side));
        (left == right).then_some(left)
    }

    /// The fixed total order in which options are listed. It depends on the values alone.
    ///
    /// Older values come first; then numbers with ups and nimbers, the greater first; then other
    /// values, by their first option that differs.
    pub fn simplicity(&self, mut a: Handle, mut b: Handle) -> Ordering {
        while a != b {
            let (x, y) = (self.node(a), self.node(b));
            let key = |node: &Node| {
                let parts = node.compact.as_deref().map(|p| (-p.number, -p.ups, p.nimber));
                (node.birthday, parts.is_none(), parts)
            };
            let by_key = key(x).cmp(&key(y));
            let (Ordering::Equal, Some(x), Some(y)) = (by_key, x.options.get(), y.options.get())
            else {
                return by_key;
            };
            match x.values.iter().zip(&y.values).find(|(p, q)| p != q) {
                Some((&p, &q)) => (a, b) = (p, q),
                None => {
                    return (x.values.len(), y.left_count).cmp(&(y.values.len(), x.left_count));
                }
            }
        }
        Ordering::Equal
    }

    /// Puts `values` in that order.
    pub fn sort(&self, values: &mut [Handle]) {
        values.sort_unstable_by(|&a, &b| self.simplicity(a, b));
    }

    #[inline]
    pub(crate) fn node(&self, value: Handle) -> &Node {
        debug_assert!(value.1 == self.stamp, "this value belongs to another store");
        &self.nodes[value.0 as usize]
    }

    pub(crate) fn handle(&self, place: u32) -> Handle {
        Handle(place, self.stamp)
    }

    fn push(&self, node: Node) -> Handle {
        // The memory limit is reached long before 2^31 nodes.
        self.handle(self.nodes.push(node) as u32)
    }
}

/// A node and its entry in a map, with the slack of both.
const NODE_BYTES: usize = 2 * size_of::<Node>();

impl<'s> Operation<'s> {
    pub fn compact(&mut self, parts: NumberUpStar) -> Result<Handle> {
        let store = self.store;
        self.step(4)?;
        if let Some(known) = store.compacts.get(&parts) {
            return Ok(*known);
        }
        let height = parts.in_range()?.height();
        self.allocate(NODE_BYTES)?;
        Ok(*store.compacts.entry(parts).or_insert_with(|| {
            store.push(Node {
                sections: parts.sections(),
                compact: Some(Box::new(parts)),
                options: OnceLock::new(),
                birthday: parts.number.birthday() + height,
                height: height.try_into().unwrap_or(u8::MAX),
                is_all_small: parts.number == Dyadic::ZERO,
                nesting: 0,
                negative: AtomicU32::new(0),
            })
        }))
    }

    pub(crate) fn nimber(&mut self, heap: u64) -> Result<Handle> {
        self.compact(NumberUpStar::star(heap))
    }

    /// So many ups, with a nimber.
    pub fn ups(&mut self, ups: i64, nimber: u64) -> Result<Handle> {
        self.compact(NumberUpStar { number: Dyadic::ZERO, ups, nimber })
    }

    /// The handle of a canonical form that is not a number.
    pub(crate) fn intern(&mut self, mut options: [Handles; 2]) -> Result<Handle> {
        let store = self.store;
        for list in &mut options {
            store.sort(list);
        }
        if let Some(parts) = self.compact_with_options(&options) {
            return self.compact(parts);
        }
        let key = Options::new([&options[0], &options[1]]);
        let vacancy = match store.trees.entry(key) {
            dashmap::Entry::Occupied(known) => return Ok(*known.get()),
            dashmap::Entry::Vacant(vacancy) => vacancy,
        };
        let key = vacancy.key();
        let children = || key.values.iter().map(|&option| store.node(option));
        let nesting = children().map(|child| child.nesting).max().unwrap_or(0) + 1;
        if usize::from(nesting) > limits::NESTING {
            return Err(Error::TooDeep);
        }
        self.allocate(NODE_BYTES + 2 * size_of_val(&key.values[..]))?;
        let value = store.push(Node {
            sections: store.sections_of_form(key.both()),
            compact: None,
            options: key.clone().into(),
            birthday: children().map(|child| child.birthday).max().unwrap_or(0) + 1,
            height: children().map(|child| child.height).max().unwrap_or(0).saturating_add(1),
            is_all_small: children().all(|child| child.is_all_small),
            nesting,
            negative: AtomicU32::new(0),
        });
        Ok(*vacancy.insert(value))
    }

    fn compact_with_options(&self, options: &[Handles; 2]) -> Option<NumberUpStar> {
        let parts = |list: &Handles| -> Option<SmallVec<[NumberUpStar; 2]>> {
            list.iter().map(|&option| self.store.as_number_up_star(option)).collect()
        };
        NumberUpStar::with_options([&parts(&options[0])?, &parts(&options[1])?])
    }

    #[inline]
    pub(crate) fn options(&mut self, value: Handle) -> Result<[&'s [Handle]; 2]> {
        self.options_of(self.store.node(value))
    }

    #[inline]
    pub(crate) fn options_of(&mut self, node: &'s Node) -> Result<[&'s [Handle]; 2]> {
        match node.options.get() {
            Some(options) => Ok(options.both()),
            None => self.list_options(node),
        }
    }

    #[cold]
    fn list_options(&mut self, node: &'s Node) -> Result<[&'s [Handle]; 2]> {
        let parts = *node.compact.as_deref().expect("a tree is stored with its options");
        let mut options = [Handles::new(), Handles::new()];
        for side in Player::BOTH {
            for option in parts.options(side)? {
                options[side].push(self.compact(option)?);
            }
            self.allocate(size_of_val(&options[side][..]))?;
        }
        Ok(node.options.get_or_init(|| Options::new([&options[0], &options[1]])).both())
    }
}

impl Store {
    /// The handle here of a value of the store `from`.
    pub fn copy_of(&self, from: &Store, value: Handle) -> Result<Handle> {
        self.copy_with(from, value, &mut rustc_hash::FxHashMap::default())
    }

    fn copy_with(
        &self,
        from: &Store,
        value: Handle,
        copies: &mut rustc_hash::FxHashMap<Handle, Handle>,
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
                options[side]
                    .push(crate::stack::with_stack(|| self.copy_with(from, option, copies))?);
            }
        }
        let copy = Operation::new(self).intern(options)?;
        copies.insert(value, copy);
        Ok(copy)
    }
}
