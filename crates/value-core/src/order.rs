//! The partial order of games.
//!
//! G ≤ H unless some Left option of G is ≥ H, or some Right option of H is ≤ G.

use std::fmt;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::error::Result;
use crate::operation::Operation;
use crate::player::Player;
use crate::store::{Handle, Node, Store};
use work::{SharedMap, shared_map};

/// How one value stands to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Relation {
    /// Strictly better for Right; printed `<`.
    Less,
    /// The same value; printed `=`.
    Equal,
    /// Strictly better for Left; printed `>`.
    Greater,
    /// Neither is at least the other; printed `<>`.
    Confused,
}

impl fmt::Display for Relation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Relation::Less => "<",
            Relation::Equal => "=",
            Relation::Greater => ">",
            Relation::Confused => "<>",
        })
    }
}

/// Who wins a game when both play well.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Outcome {
    /// Left, whoever starts; printed `L`.
    Left,
    /// Right, whoever starts; printed `R`.
    Right,
    /// The player who does not start; printed `P`.
    Previous,
    /// The player who starts; printed `N`.
    Next,
}

impl Outcome {
    /// The four outcomes, in their order.
    pub const ALL: [Outcome; 4] = [Outcome::Left, Outcome::Right, Outcome::Previous, Outcome::Next];

    /// The outcome of a game, given whether Left and whether Right wins it moving first.
    pub const fn from_first_moves(left_wins: bool, right_wins: bool) -> Outcome {
        match (left_wins, right_wins) {
            (true, false) => Outcome::Left,
            (false, true) => Outcome::Right,
            (false, false) => Outcome::Previous,
            (true, true) => Outcome::Next,
        }
    }

    /// `L`, `R`, `P` or `N`.
    pub const fn letter(self) -> &'static str {
        ["L", "R", "P", "N"][self as usize]
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.letter())
    }
}

/// Comparisons already made.
///
/// Those of low trees are cheap to redo, and sit in a fixed table where a newcomer evicts the old
/// entry. Redoing those of high trees could take exponential time, so they are all kept.
pub(crate) struct Comparisons {
    /// Two 31-bit handles and the answer. The system supplies the pages as they are touched.
    recent: Box<[AtomicU64]>,
    kept: SharedMap<(Handle, Handle), bool>,
}

const RECENT_SLOTS: usize = 1 << 17;
const LOW_TREES_HEIGHT: u16 = 24;
/// An entry with the map's slack, and the steps that one look-up in so large a map is worth.
const KEPT_BYTES: usize = 48;
const KEPT_STEPS: usize = 8;

impl Comparisons {
    pub(crate) fn new() -> Comparisons {
        Comparisons { recent: bytemuck::zeroed_slice_box(RECENT_SLOTS), kept: shared_map() }
    }

    /// The slots of one `a` are consecutive, so a small store touches few pages.
    #[inline]
    fn slot(&self, a: Handle, b: Handle) -> &AtomicU64 {
        let start = a.0.wrapping_mul(0x9E37_79B1) >> 8;
        &self.recent[(start + b.0) as usize % RECENT_SLOTS]
    }
}

impl Store {
    /// Whether `a ≤ b`.
    pub fn leq(&self, a: Handle, b: Handle) -> Result<bool> {
        Operation::new(self).leq(a, b)
    }

    /// How `a` stands to `b`.
    pub fn compare(&self, a: Handle, b: Handle) -> Result<Relation> {
        Operation::new(self).compare(a, b)
    }

    /// Who wins `value`.
    pub fn outcome(&self, value: Handle) -> Outcome {
        let sections = self.node(value).sections;
        let [left, right] = Player::BOTH.map(|side| sections.wins_first(side));
        Outcome::from_first_moves(left, right)
    }
}

impl<'s> Operation<'s> {
    pub fn compare(&mut self, a: Handle, b: Handle) -> Result<Relation> {
        Ok(if a == b {
            Relation::Equal
        } else if self.leq(a, b)? {
            Relation::Less
        } else if self.leq(b, a)? {
            Relation::Greater
        } else {
            Relation::Confused
        })
    }

    /// Whether `a` is at least as good for `side` as `b`.
    #[inline]
    pub(crate) fn at_least(&mut self, side: Player, a: Handle, b: Handle) -> Result<bool> {
        match side {
            Player::Left => self.leq(b, a),
            Player::Right => self.leq(a, b),
        }
    }

    #[inline]
    pub(crate) fn leq(&mut self, a: Handle, b: Handle) -> Result<bool> {
        if a == b {
            return Ok(true);
        }
        let (x, y) = (self.store.node(a), self.store.node(b));
        match y.sections.at_least(Player::Left, &x.sections) {
            Some(answer) => Ok(answer),
            None => self.leq_remembered((a, x), (b, y)),
        }
    }

    fn leq_remembered(
        &mut self,
        (a, x): (Handle, &'s Node),
        (b, y): (Handle, &'s Node),
    ) -> Result<bool> {
        if let (Some(x), Some(y)) = (&x.compact, &y.compact) {
            return Ok(x.is_at_most(**y));
        }
        let comparisons = &self.store.comparisons;
        let (slot, key) = (comparisons.slot(a, b), u64::from(a.0) << 31 | u64::from(b.0));
        let entry = slot.load(Relaxed);
        if entry >> 1 == key {
            return Ok(entry & 1 == 1);
        }
        let keep = u16::from(x.height) + u16::from(y.height) > LOW_TREES_HEIGHT;
        if keep {
            self.step(KEPT_STEPS)?;
            if let Some(known) = comparisons.kept.get(&(a, b)) {
                return Ok(*known);
            }
        }
        let (lefts, rights) =
            (self.options_of(x)?[Player::Left], self.options_of(y)?[Player::Right]);
        self.step(lefts.len() + rights.len())?;
        let answer = self.descend(|operation| {
            for &option in lefts {
                if operation.leq(b, option)? {
                    return Ok(false);
                }
            }
            for &option in rights {
                if operation.leq(option, a)? {
                    return Ok(false);
                }
            }
            Ok(true)
        })?;
        slot.store(key << 1 | u64::from(answer), Relaxed);
        if keep {
            self.allocate(KEPT_BYTES)?;
            comparisons.kept.insert((a, b), answer);
        }
        Ok(answer)
    }
}
