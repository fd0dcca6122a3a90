//! The hash-consed store.
//!
//! A handle indexes an append-only array of nodes, so reading takes no lock. A node is either a
//! [`NumberUpStar`], whose options are made when first asked for, or a tree with its options listed.
//! One map for each kind sends a canonical form to its handle. `interning.rs` adds to those maps.

use std::cmp::Ordering;
use std::fmt;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use work::{SharedMap, shared_map};

use crate::comparisons::Comparisons;
use crate::dyadic::Dyadic;
use crate::handle::Handle;
use crate::node::{Node, Options};
use crate::number_up_star::NumberUpStar;
use crate::player::Player;
use crate::sections::Sections;
use crate::shortcuts::Shortcuts;
use crate::stamp::Stamp;
use crate::thermographs::Thermographs;

/// Every value made so far, with the sums, comparisons and thermographs already worked out.
///
/// A store only grows; drop it to free its memory.
pub struct Store {
    stamp: Stamp,
    nodes: boxcar::Vec<Node>,
    pub(crate) compacts: SharedMap<NumberUpStar, Handle>,
    pub(crate) shortcuts: Shortcuts,
    pub(crate) trees: SharedMap<Options, Handle>,
    pub(crate) comparisons: Comparisons,
    pub(crate) sums: SharedMap<(Handle, Handle), Handle>,
    pub(crate) thermographs: Thermographs,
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
            shortcuts: Shortcuts::new(),
            trees: shared_map(),
            comparisons: Comparisons::new(),
            sums: shared_map(),
            thermographs: Thermographs::new(),
            bytes: AtomicU64::new(Node::BYTES as u64),
            work: AtomicU64::new(0),
        };
        let zero = NumberUpStar::from(Dyadic::ZERO);
        store.compacts.insert(zero, store.push(Node::compact(zero)));
        store
    }

    /// Roughly how much memory the store holds; see [`STORE_BYTES`](crate::limits::STORE_BYTES).
    pub fn bytes(&self) -> u64 {
        self.bytes.load(Relaxed)
    }

    /// Roughly how many steps its operations have taken; see [`STEPS`](crate::limits::STEPS).
    pub fn work(&self) -> u64 {
        self.work.load(Relaxed)
    }

    /// The value of the game in which nobody can move.
    pub fn zero(&self) -> Handle {
        self.handle(0)
    }

    /// The number, ups and nimber that add up to `value`, if any do.
    pub fn as_number_up_star(&self, value: Handle) -> Option<NumberUpStar> {
        self.node(value).compact.as_deref().copied()
    }

    /// The number that `value` is, if it is a number.
    pub fn as_number(&self, value: Handle) -> Option<Dyadic> {
        let parts = self.as_number_up_star(value)?;
        parts.is_number().then_some(parts.number)
    }

    /// The integer that `value` is, if it is an integer.
    pub fn as_integer(&self, value: Handle) -> Option<i64> {
        self.as_number(value).and_then(Dyadic::to_integer)
    }

    /// The size of the Nim heap that `value` equals, if there is such a heap. 0 is the empty heap.
    pub fn as_nimber(&self, value: Handle) -> Option<u64> {
        let parts = self.as_number_up_star(value)?;
        (parts == NumberUpStar::star(parts.nimber)).then_some(parts.nimber)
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

    /// The number that is infinitesimally close to `value`, if there is such a number.
    pub fn nearest_number(&self, value: Handle) -> Option<Dyadic> {
        let left_stop = self.stop(value, Player::Left);
        let right_stop = self.stop(value, Player::Right);
        (left_stop == right_stop).then_some(left_stop)
    }

    /// The fixed total order in which options are listed. It depends on the values alone.
    ///
    /// Older values come first; then numbers with ups and nimbers, the greater first; then other
    /// values, by their first option that differs.
    pub fn simplicity(&self, mut a: Handle, mut b: Handle) -> Ordering {
        while a != b {
            let node_a = self.node(a);
            let node_b = self.node(b);
            if node_a.birthday != node_b.birthday {
                return node_a.birthday.cmp(&node_b.birthday);
            }
            match (&node_a.compact, &node_b.compact) {
                (Some(parts_a), Some(parts_b)) => return parts_a.simplicity(parts_b),
                (Some(_), None) => return Ordering::Less,
                (None, Some(_)) => return Ordering::Greater,
                (None, None) => {}
            }
            let options_a = node_a.options.get().expect("a tree is stored with its options");
            let options_b = node_b.options.get().expect("a tree is stored with its options");
            let mut pairs = options_a.values.iter().zip(&options_b.values);
            let Some((&option_a, &option_b)) = pairs.find(|(x, y)| x != y) else {
                // One list begins the other. The shorter comes first, or else the one with more for Left.
                let by_length = options_a.values.len().cmp(&options_b.values.len());
                return by_length.then(options_b.left_count.cmp(&options_a.left_count));
            };
            a = option_a;
            b = option_b;
        }
        Ordering::Equal
    }

    /// Puts `values` in the order of [`Store::simplicity`].
    pub fn sort(&self, values: &mut [Handle]) {
        values.sort_unstable_by(|&a, &b| self.simplicity(a, b));
    }

    #[inline]
    pub(crate) fn node(&self, value: Handle) -> &Node {
        debug_assert!(value.stamp == self.stamp, "this value belongs to another store");
        &self.nodes[value.index as usize]
    }

    /// The handle of the node at `index`.
    pub(crate) fn handle(&self, index: u32) -> Handle {
        Handle { index, stamp: self.stamp }
    }

    /// Adds the node of a value that the store does not have yet.
    pub(crate) fn push(&self, node: Node) -> Handle {
        // The memory limit is reached long before 2^31 nodes.
        self.handle(self.nodes.push(node) as u32)
    }

    /// The sections of the form with these options; see [`Sections::of_form`].
    pub(crate) fn sections_of_form(&self, options: [&[Handle]; 2]) -> Sections {
        Sections::of_form(|side| options[side].iter().map(|&option| self.node(option).sections))
    }
}
