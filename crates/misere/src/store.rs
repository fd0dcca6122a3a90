//! The canonical forms of one universe, each kept once.

use std::cmp::Ordering;
use std::fmt;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use smallvec::SmallVec;
use value_core::{Outcome, Player};
use work::{SharedMap, shared_map};

use crate::genus::Genus;
use crate::traits::Traits;
use crate::universe::Universe;

/// A canonical form in a [`Store`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Handle {
    /// The place of the form's node in the store.
    index: u32,
}

impl Handle {
    pub(crate) const ZERO: Handle = Handle { index: 0 };

    /// The handle as a number, for a table that holds numbers.
    pub fn to_bits(self) -> u32 {
        self.index
    }

    /// The handle for which [`Handle::to_bits`] gave `bits`.
    pub fn from_bits(bits: u32) -> Handle {
        Handle { index: bits }
    }
}

/// A list of handles, which needs no allocation while it is as short as most lists of options.
pub(crate) type Handles = SmallVec<[Handle; 8]>;

/// The memory of one remembered sum, conjugate or comparison, in a table that is half full.
pub(crate) const ENTRY_BYTES: usize = 26;

/// What the store holds for one canonical form.
pub(crate) struct Node {
    /// Left's options and Right's, each simplest first. An impartial form holds one list twice.
    pub options: [Arc<[Handle]>; 2],
    pub traits: Traits,
}

impl Node {
    /// The memory of a node, of its key in a table that is half full, and of the counts of two lists.
    pub const BYTES: usize = size_of::<Node>() + 2 * 40 + 32;
}

/// The canonical forms of one universe. Threads may share it.
pub struct Store {
    universe: Universe,
    nodes: boxcar::Vec<Node>,
    pub(crate) values: SharedMap<[Arc<[Handle]>; 2], Handle>,
    /// Whether the first value of a pair is at least the second.
    pub(crate) comparisons: SharedMap<[Handle; 2], bool>,
    pub(crate) sums: SharedMap<[Handle; 2], Handle>,
    pub(crate) conjugates: SharedMap<Handle, Handle>,
    pub(crate) genera: SharedMap<Handle, Genus>,
    pub(crate) bytes: AtomicU64,
    pub(crate) work: AtomicU64,
}

impl fmt::Debug for Store {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut store = f.debug_struct("Store");
        store
            .field("universe", &self.universe)
            .field("values", &self.nodes.count())
            .finish_non_exhaustive()
    }
}

impl Store {
    /// A store that holds only 0.
    pub fn new(universe: Universe) -> Store {
        let store = Store {
            universe,
            nodes: boxcar::Vec::new(),
            values: shared_map(),
            comparisons: shared_map(),
            sums: shared_map(),
            conjugates: shared_map(),
            genera: shared_map(),
            bytes: AtomicU64::new(Node::BYTES as u64),
            work: AtomicU64::new(0),
        };
        store.insert(Node { options: Default::default(), traits: store.traits_of([&[], &[]]) });
        store
    }

    /// The universe in which the store compares games.
    pub fn universe(&self) -> Universe {
        self.universe
    }

    /// Roughly how much memory the store holds.
    pub fn bytes(&self) -> u64 {
        self.bytes.load(Relaxed)
    }

    /// The [steps](crate::limits::STEPS) of all finished operations.
    pub fn work(&self) -> u64 {
        self.work.load(Relaxed)
    }

    /// The game with no options.
    pub fn zero(&self) -> Handle {
        Handle::ZERO
    }

    /// The canonical options of `side`, the simplest first.
    pub fn options(&self, value: Handle, side: Player) -> &[Handle] {
        &self.nodes[value.index as usize].options[side]
    }

    /// The height of the canonical form.
    pub fn birthday(&self, value: Handle) -> u32 {
        self.traits(value).birthday
    }

    /// Who wins `value`.
    pub fn outcome(&self, value: Handle) -> Outcome {
        let [left, right] = self.traits(value).wins;
        Outcome::from_first_moves(left, right)
    }

    /// Whether the canonical form lies in `universe`.
    pub fn is_in(&self, value: Handle, universe: Universe) -> bool {
        self.traits(value).is_in(universe)
    }

    /// Whether `side` has no move in `value`, nor in any subposition.
    pub fn is_dead_end(&self, value: Handle, side: Player) -> bool {
        self.traits(value).is_dead_end[side]
    }

    /// A total order: by birthday, then by Left's options, then by Right's. Lists of options go by
    /// length, then by their members.
    pub fn simplicity(&self, mut a: Handle, mut b: Handle) -> Ordering {
        while a != b {
            if self.birthday(a) != self.birthday(b) {
                return self.birthday(a).cmp(&self.birthday(b));
            }
            let left_differs = self.options(a, Player::Left) != self.options(b, Player::Left);
            let side = if left_differs { Player::Left } else { Player::Right };
            let options_a = self.options(a, side);
            let options_b = self.options(b, side);
            if options_a.len() != options_b.len() {
                return options_a.len().cmp(&options_b.len());
            }
            let mut pairs = options_a.iter().zip(options_b);
            let (&option_a, &option_b) =
                pairs.find(|(x, y)| x != y).expect("different forms have different options");
            a = option_a;
            b = option_b;
        }
        Ordering::Equal
    }

    /// Left's and Right's canonical options.
    pub(crate) fn both(&self, value: Handle) -> [&[Handle]; 2] {
        Player::BOTH.map(|side| self.options(value, side))
    }

    pub(crate) fn traits(&self, value: Handle) -> &Traits {
        &self.nodes[value.index as usize].traits
    }

    /// The traits of the form with these options, which must be sorted.
    pub(crate) fn traits_of(&self, options: [&[Handle]; 2]) -> Traits {
        let is_symmetric = options[Player::Left] == options[Player::Right];
        Traits::of_form(
            |side| options[side].iter().map(|&option| self.traits(option)),
            is_symmetric,
        )
    }

    /// Puts the simplest value first, and keeps each value once.
    pub(crate) fn sort(&self, values: &mut Handles) {
        values.sort_unstable_by(|&a, &b| self.simplicity(a, b));
        values.dedup();
    }

    /// The handle of `node`, which is added unless another thread has just added the same form.
    pub(crate) fn insert(&self, node: Node) -> Handle {
        let entry = self.values.entry(node.options.clone());
        *entry.or_insert_with(|| Handle { index: self.nodes.push(node) as u32 })
    }
}
