//! The partial order of games.
//!
//! G ≤ H unless some Left option of G is ≥ H, or some Right option of H is ≤ G.

use crate::error::Result;
use crate::handle::Handle;
use crate::node::Node;
use crate::operation::Operation;
use crate::player::Player;
use crate::relation::{Outcome, Relation};
use crate::store::Store;

/// A comparison is kept for good if the heights of the two trees add up to more than this.
const LOW_TREES_HEIGHT: u16 = 24;
/// The memory of a kept comparison, with the map's slack.
const KEPT_BYTES: usize = 48;
/// The steps that one look-up among the kept comparisons is worth.
const KEPT_STEPS: usize = 8;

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
        Outcome::from_first_moves(
            sections.wins_first(Player::Left),
            sections.wins_first(Player::Right),
        )
    }
}

impl<'s> Operation<'s> {
    /// See [`Store::compare`].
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

    /// See [`Store::leq`].
    #[inline]
    pub fn leq(&mut self, a: Handle, b: Handle) -> Result<bool> {
        if a == b {
            return Ok(true);
        }
        let node_a = self.store.node(a);
        let node_b = self.store.node(b);
        match node_b.sections.at_least(Player::Left, &node_a.sections) {
            Some(answer) => Ok(answer),
            None => self.leq_by_options(a, node_a, b, node_b),
        }
    }

    /// Whether `a ≤ b`, for two different values whose sections do not decide it.
    fn leq_by_options(
        &mut self,
        a: Handle,
        node_a: &'s Node,
        b: Handle,
        node_b: &'s Node,
    ) -> Result<bool> {
        if let (Some(parts_a), Some(parts_b)) = (&node_a.compact, &node_b.compact) {
            return Ok(parts_a.is_at_most(**parts_b));
        }
        let comparisons = &self.store.comparisons;
        if let Some(answer) = comparisons.recent(a, b) {
            return Ok(answer);
        }
        let is_kept = u16::from(node_a.height) + u16::from(node_b.height) > LOW_TREES_HEIGHT;
        if is_kept {
            self.step(KEPT_STEPS)?;
            if let Some(known) = comparisons.kept.get(&(a, b)) {
                return Ok(*known);
            }
        }

        let left_options = self.options_of(node_a)?[Player::Left];
        let right_options = self.options_of(node_b)?[Player::Right];
        self.step(left_options.len() + right_options.len())?;
        let answer = self.descend(|operation| {
            for &option in left_options {
                if operation.leq(b, option)? {
                    return Ok(false);
                }
            }
            for &option in right_options {
                if operation.leq(option, a)? {
                    return Ok(false);
                }
            }
            Ok(true)
        })?;

        comparisons.set_recent(a, b, answer);
        if is_kept {
            self.allocate(KEPT_BYTES)?;
            comparisons.kept.insert((a, b), answer);
        }
        Ok(answer)
    }
}
