//! The canonical forms of one universe, each kept once.

use std::cmp::Ordering;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use smallvec::SmallVec;
use value_core::{Outcome, Player};
use work::{SharedMap, shared_map};

use crate::error::{Error, Result};
use crate::genus::Genus;
use crate::limits;
use crate::operation::Operation;
use crate::universe::Universe;

/// A canonical form in a [`Store`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Handle(u32);

impl Handle {
    pub(crate) const ZERO: Handle = Handle(0);

    /// The handle as a number, for a table that holds numbers.
    pub fn to_bits(self) -> u32 {
        self.0
    }

    /// The handle for which [`Handle::to_bits`] gave `bits`.
    pub fn from_bits(bits: u32) -> Handle {
        Handle(bits)
    }

    /// The two in a fixed order, for a key.
    pub(crate) fn unordered(a: Handle, b: Handle) -> [Handle; 2] {
        if a.0 <= b.0 { [a, b] } else { [b, a] }
    }
}

pub type Handles = SmallVec<[Handle; 8]>;

/// What follows at once from the options of a form. An *end* is a game in which a given player has
/// no move, and it is *dead* if that player has none later.
#[derive(Clone, Copy)]
pub(crate) struct Traits {
    pub birthday: u32,
    /// Whether each player wins moving first.
    pub wins: [bool; 2],
    /// Whether they do beside a game in which only the opponent can move, once or any number of times.
    pub outwaits: [bool; 2],
    /// Whether they win beside that game when the opponent moves first.
    pub outwaits_second: [bool; 2],
    pub is_dead_end: [bool; 2],
    /// The smallest universe that holds the form.
    pub universe: Universe,
}

pub(crate) struct Node {
    /// The simplest first. An impartial form holds one list twice.
    options: [Arc<[Handle]>; 2],
    pub traits: Traits,
}

/// The canonical forms of one universe. Threads may share it.
pub struct Store {
    universe: Universe,
    nodes: boxcar::Vec<Node>,
    values: SharedMap<[Arc<[Handle]>; 2], Handle>,
    /// Whether the first is at least the second.
    pub(crate) comparisons: SharedMap<[Handle; 2], bool>,
    pub(crate) sums: SharedMap<[Handle; 2], Handle>,
    pub(crate) conjugates: SharedMap<Handle, Handle>,
    pub(crate) genera: SharedMap<Handle, Genus>,
    pub(crate) bytes: AtomicU64,
    pub(crate) work: AtomicU64,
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
            bytes: AtomicU64::new(0),
            work: AtomicU64::new(0),
        };
        Operation::new(&store).intern(Default::default()).expect("0 is within every limit");
        store
    }

    /// The universe that it compares games in.
    pub fn universe(&self) -> Universe {
        self.universe
    }

    /// About how much memory it holds.
    pub fn bytes(&self) -> u64 {
        self.bytes.load(Relaxed)
    }

    /// The [steps](limits::STEPS) of all finished operations.
    pub fn work(&self) -> u64 {
        self.work.load(Relaxed)
    }

    /// The game with no options.
    pub fn zero(&self) -> Handle {
        Handle::ZERO
    }

    /// The canonical options of `side`, the simplest first.
    pub fn options(&self, value: Handle, side: Player) -> &[Handle] {
        &self.nodes[value.0 as usize].options[side]
    }

    /// The height of the canonical form.
    pub fn birthday(&self, value: Handle) -> u32 {
        self.traits(value).birthday
    }

    /// Who wins.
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
            let side = Player::BOTH[usize::from(self.both(a)[0] == self.both(b)[0])];
            let [own, other] = [a, b].map(|x| self.options(x, side));
            let by_size = own.len().cmp(&other.len());
            match own.iter().zip(other).find(|(x, y)| x != y) {
                Some((&x, &y)) if by_size.is_eq() => (a, b) = (x, y),
                _ => return by_size,
            }
        }
        Ordering::Equal
    }

    pub(crate) fn both(&self, value: Handle) -> [&[Handle]; 2] {
        Player::BOTH.map(|side| self.options(value, side))
    }

    pub(crate) fn traits(&self, value: Handle) -> &Traits {
        &self.nodes[value.0 as usize].traits
    }

    /// Puts the simplest first, and keeps each once.
    pub(crate) fn sort(&self, values: &mut Handles) {
        values.sort_unstable_by(|&a, &b| self.simplicity(a, b));
        values.dedup();
    }

    /// Those of the form with these sorted options.
    pub(crate) fn traits_of(&self, options: [&[Handle]; 2]) -> Traits {
        let of = |side: Player| options[side].iter().map(|&x| self.traits(x));
        let all = || of(Player::Left).chain(of(Player::Right));
        let is_end = options.map(<[Handle]>::is_empty);
        let wins = Player::BOTH.map(|s| is_end[s] || of(s).any(|x| !x.wins[s.opponent()]));
        let outwaits = Player::BOTH.map(|s| is_end[s] || of(s).any(|x| x.outwaits_second[s]));
        // The opponent can give up the waiting game, make one move in it, or move in this one.
        let outwaits_second =
            Player::BOTH.map(|s| wins[s] && outwaits[s] && of(s.opponent()).all(|x| x.outwaits[s]));
        let is_dead_end = Player::BOTH.map(|s| is_end[s] && all().all(|x| x.is_dead_end[s]));
        let rules = [
            (Universe::Impartial, options[0] == options[1]),
            (Universe::Dicot, is_end[0] == is_end[1]),
            (Universe::DeadEnding, is_end == is_dead_end),
        ];
        let smallest = rules.into_iter().find(|&(u, holds)| holds && all().all(|x| x.is_in(u)));
        Traits {
            birthday: all().map(|x| x.birthday + 1).max().unwrap_or(0),
            wins,
            outwaits,
            outwaits_second,
            is_dead_end,
            universe: smallest.map_or(Universe::All, |(universe, _)| universe),
        }
    }
}

impl Traits {
    pub fn is_in(&self, universe: Universe) -> bool {
        self.universe as u8 >= universe as u8
    }
}

impl Operation<'_> {
    /// The value of a form that is canonical.
    pub fn intern(&mut self, mut options: [Handles; 2]) -> Result<Handle> {
        /// A node, its key in a table that is half full, and the counts of two lists.
        const NODE_BYTES: usize = size_of::<Node>() + 2 * 40 + 32;
        let store = self.store;
        options.iter_mut().for_each(|list| store.sort(list));
        let left: Arc<[Handle]> = options[0][..].into();
        let right = if options[0] == options[1] { left.clone() } else { options[1][..].into() };
        let key = [left, right];
        if let Some(known) = store.values.get(&key) {
            return Ok(*known);
        }
        let traits = store.traits_of([&key[0], &key[1]]);
        if traits.birthday > limits::BIRTHDAY {
            return Err(Error::TooDeep);
        }
        self.keep(NODE_BYTES + size_of::<Handle>() * (key[0].len() + key[1].len()))?;
        let node = Node { options: key.clone(), traits };
        Ok(*store.values.entry(key).or_insert_with(|| Handle(store.nodes.push(node) as u32)))
    }
}
