//! The widest antichain.
//!
//! Match as many elements as possible to a distinct greater element. The matched pairs link up into the
//! fewest chains that cover the order, and by Dilworth's theorem that number is the width. König's
//! theorem turns the matching into an antichain of the same size.

use crate::id::Id;

use crate::bits;
use crate::order::Order;

struct Matching<'a> {
    order: &'a Order,
    successor: Vec<Option<Id>>,
    predecessor: Vec<Option<Id>>,
}

/// Where the alternating paths from the elements without a successor lead.
struct Search {
    /// The elements reached as the lower end of a link.
    lower: Vec<Id>,
    /// For each element reached as an upper end, the lower end that it was reached from.
    reached_from: Vec<Option<Id>>,
    /// The upper ends that have no predecessor yet.
    free: Vec<Id>,
}

impl Matching<'_> {
    fn link(&mut self, lower: Id, upper: Id) {
        self.predecessor[upper.index()] = Some(lower);
        self.successor[lower.index()] = Some(upper);
    }

    fn search(&self) -> Search {
        let order = self.order;
        let lower = order.ids().filter(|id| self.successor[id.index()].is_none()).collect();
        let mut search = Search { lower, reached_from: vec![None; order.len()], free: Vec::new() };
        let mut unseen = bits::full(order.len());
        let mut fresh = unseen.clone();
        let mut next = 0;
        while let Some(&lower) = search.lower.get(next) {
            next += 1;
            fresh.copy_from_slice(&unseen);
            bits::intersect(&mut fresh, order.up_set(lower));
            bits::remove(&mut fresh, lower);
            bits::subtract(&mut unseen, &fresh);
            for upper in bits::members(&fresh) {
                search.reached_from[upper.index()] = Some(lower);
                match self.predecessor[upper.index()] {
                    Some(rival) => search.lower.push(rival),
                    None => search.free.push(upper),
                }
            }
        }
        search
    }

    /// Flips each path of the search that shares no element with one flipped before it.
    fn augment(&mut self, search: &Search) {
        let mut used = vec![false; self.order.len()];
        for &end in &search.free {
            let step = |upper: Id| Some((search.reached_from[upper.index()]?, upper));
            let path: Vec<(Id, Id)> = std::iter::successors(step(end), |&(lower, _)| {
                (!used[lower.index()]).then(|| step(self.successor[lower.index()]?))?
            })
            .collect();
            if path.iter().all(|(lower, _)| !used[lower.index()]) {
                for (lower, upper) in path {
                    used[lower.index()] = true;
                    self.link(lower, upper);
                }
            }
        }
    }
}

/// An antichain of the greatest size, in increasing order of id. It depends on the order alone;
/// `covers` only gives the matching a good start.
pub(super) fn widest_antichain(order: &Order, covers: &[(Id, Id)]) -> Vec<Id> {
    let (_, mut search) = largest_matching(order, covers);
    search.lower.retain(|id| search.reached_from[id.index()].is_none());
    search.lower.sort_unstable();
    search.lower
}

/// A partition into as many chains as the order is wide. `covers` gives the search a good start.
pub fn fewest_chains(order: &Order, covers: &[(Id, Id)]) -> Vec<Vec<Id>> {
    let (matching, _) = largest_matching(order, covers);
    let chain =
        |start| std::iter::successors(Some(start), |id: &Id| matching.successor[id.index()]);
    let starts = order.ids().filter(|id| matching.predecessor[id.index()].is_none());
    starts.map(|start| chain(start).collect()).collect()
}

/// It comes with the search that found no way to enlarge it.
fn largest_matching<'a>(order: &'a Order, covers: &[(Id, Id)]) -> (Matching<'a>, Search) {
    let unmatched = vec![None; order.len()];
    let mut matching = Matching { order, successor: unmatched.clone(), predecessor: unmatched };
    for &(lower, upper) in covers {
        if matching.successor[lower.index()].or(matching.predecessor[upper.index()]).is_none() {
            matching.link(lower, upper);
        }
    }
    loop {
        let search = matching.search();
        if search.free.is_empty() {
            return (matching, search);
        }
        matching.augment(&search);
    }
}
