//! The widest antichain.
//!
//! Match as many elements as possible to a distinct greater element. The matched pairs link up into the
//! fewest chains that cover the order, and by Dilworth's theorem that number is the width. König's
//! theorem turns the matching into an antichain of the same size.

use std::iter::successors;

use crate::bits;
use crate::id::Id;
use crate::order::Order;

/// An antichain of the greatest size, in increasing order of id.
///
/// It depends on the order alone; `covers` only gives the matching a good start.
pub(super) fn widest_antichain(order: &Order, covers: &[(Id, Id)]) -> Vec<Id> {
    // König's theorem: take the elements that the paths reach as a lower end but not as an upper.
    let (_, paths) = Matching::largest(order, covers);
    let mut antichain = paths.lower_ends;
    antichain.retain(|id| paths.reached_from[id.index()].is_none());
    antichain.sort_unstable();
    antichain
}

/// A partition into as many chains as the order is wide. `covers` gives the search a good start.
pub fn fewest_chains(order: &Order, covers: &[(Id, Id)]) -> Vec<Vec<Id>> {
    let (matching, _) = Matching::largest(order, covers);
    let bottoms = order.ids().filter(|id| matching.predecessor[id.index()].is_none());
    bottoms.map(|bottom| matching.chain_from(bottom)).collect()
}

/// Links from elements to greater elements. No two links have the same lower or the same upper end.
struct Matching<'a> {
    order: &'a Order,
    /// For each element, the upper end of the link that starts there.
    successor: Vec<Option<Id>>,
    /// For each element, the lower end of the link that ends there.
    predecessor: Vec<Option<Id>>,
}

/// The paths that start at an element without a successor, and then by turns go up to any greater
/// element and back down a link of the matching.
struct AlternatingPaths {
    /// The elements reached as the lower end of a link.
    lower_ends: Vec<Id>,
    /// For each element reached as an upper end, the lower end that it was reached from.
    reached_from: Vec<Option<Id>>,
    /// The upper ends that have no predecessor. A path to such an end can enlarge the matching.
    free_ends: Vec<Id>,
}

impl<'a> Matching<'a> {
    /// A matching with the most links, and the paths that show that it cannot be enlarged.
    fn largest(order: &'a Order, covers: &[(Id, Id)]) -> (Matching<'a>, AlternatingPaths) {
        let mut matching = Matching {
            order,
            successor: vec![None; order.len()],
            predecessor: vec![None; order.len()],
        };
        for &(lower, upper) in covers {
            if matching.successor[lower.index()].is_none()
                && matching.predecessor[upper.index()].is_none()
            {
                matching.link(lower, upper);
            }
        }
        loop {
            let paths = matching.alternating_paths();
            if paths.free_ends.is_empty() {
                return (matching, paths);
            }
            matching.augment(&paths);
        }
    }

    fn link(&mut self, lower: Id, upper: Id) {
        self.predecessor[upper.index()] = Some(lower);
        self.successor[lower.index()] = Some(upper);
    }

    /// The elements that the links lead through, from `bottom` upwards.
    fn chain_from(&self, bottom: Id) -> Vec<Id> {
        successors(Some(bottom), |id| self.successor[id.index()]).collect()
    }

    /// Searches breadth first from all the elements that have no successor.
    fn alternating_paths(&self) -> AlternatingPaths {
        let order = self.order;
        let mut paths = AlternatingPaths {
            lower_ends: order.ids().filter(|id| self.successor[id.index()].is_none()).collect(),
            reached_from: vec![None; order.len()],
            free_ends: Vec::new(),
        };
        let mut unseen = bits::full(order.len());
        let mut newly_seen = unseen.clone();
        // The list of lower ends is also the queue of the search.
        let mut next = 0;
        while let Some(&lower) = paths.lower_ends.get(next) {
            next += 1;
            newly_seen.copy_from_slice(&unseen);
            bits::intersect(&mut newly_seen, order.up_set(lower));
            bits::remove(&mut newly_seen, lower);
            bits::subtract(&mut unseen, &newly_seen);
            for upper in bits::members(&newly_seen) {
                paths.reached_from[upper.index()] = Some(lower);
                match self.predecessor[upper.index()] {
                    Some(predecessor) => paths.lower_ends.push(predecessor),
                    None => paths.free_ends.push(upper),
                }
            }
        }
        paths
    }

    /// Makes links of the upward steps of each path to a free end, which gains one link a path.
    /// A path that shares an element with an earlier path is left for the next search.
    fn augment(&mut self, paths: &AlternatingPaths) {
        let mut is_used = vec![false; self.order.len()];
        for &end in &paths.free_ends {
            let Some(steps) = self.upward_steps(paths, end, &is_used) else { continue };
            for (lower, upper) in steps {
                is_used[lower.index()] = true;
                self.link(lower, upper);
            }
        }
    }

    /// The steps `(lower, upper)` of the path to `end`, or `None` if it meets a used element.
    fn upward_steps(
        &self,
        paths: &AlternatingPaths,
        end: Id,
        is_used: &[bool],
    ) -> Option<Vec<(Id, Id)>> {
        let mut steps = Vec::new();
        let mut next = Some(end);
        while let Some(upper) = next {
            let lower = paths.reached_from[upper.index()].expect("the path was reached");
            if is_used[lower.index()] {
                return None;
            }
            steps.push((lower, upper));
            next = self.successor[lower.index()];
        }
        Some(steps)
    }
}
