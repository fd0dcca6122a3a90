//! Covers, ranks, width and join-irreducibles, and whether the order is a distributive lattice.

use crate::id::Id;
use crate::order::Order;
use crate::{bits, width};

/// The shape of an [`Order`].
#[derive(Clone, Debug)]
pub struct Structure {
    covers: Vec<(Id, Id)>,
    ranks: Vec<u32>,
    irreducibles: Vec<Irreducible>,
    widest_antichain: Vec<Id>,
    is_distributive: bool,
}

/// An element that covers exactly one other.
#[derive(Clone, Copy, Debug)]
struct Irreducible {
    id: Id,
    lower_cover: Id,
}

impl Structure {
    /// Works out the shape of `order`.
    pub fn of(order: &Order) -> Structure {
        // An element has a larger down-set than any element below it, so it comes after them all.
        let mut upwards: Vec<Id> = order.ids().collect();
        upwards.sort_by_cached_key(|&id| bits::count(order.down_set(id)));

        let mut covers = Vec::new();
        let mut irreducibles = Vec::new();
        let mut ranks = vec![0; order.len()];
        for upper in upwards {
            let lower = lower_covers(order, upper);
            ranks[upper.index()] = lower.iter().map(|x| ranks[x.index()] + 1).max().unwrap_or(0);
            if let [lower_cover] = lower[..] {
                irreducibles.push(Irreducible { id: upper, lower_cover });
            }
            covers.extend(lower.into_iter().map(|lower| (lower, upper)));
        }
        let widest_antichain = width::widest_antichain(order, &covers);
        covers.sort_unstable();
        irreducibles.sort_unstable_by_key(|irreducible| irreducible.id);
        let is_distributive = is_distributive_lattice(order, &covers, &irreducibles);
        Structure { covers, ranks, irreducibles, widest_antichain, is_distributive }
    }

    /// Every pair `(lower, upper)` with nothing strictly between, sorted.
    pub fn covers(&self) -> &[(Id, Id)] {
        &self.covers
    }

    /// The length of the longest chain below `id`: 0 at the bottom.
    pub fn rank(&self, id: Id) -> u32 {
        self.ranks[id.index()]
    }

    /// The number of different ranks.
    pub fn levels(&self) -> u32 {
        self.ranks.iter().map(|rank| rank + 1).max().unwrap_or(0)
    }

    /// An antichain that no other exceeds in size, in increasing order of id.
    pub fn widest_antichain(&self) -> &[Id] {
        &self.widest_antichain
    }

    /// The elements that cover exactly one other, in increasing order of id. In a lattice these are
    /// the join-irreducibles.
    pub fn join_irreducibles(&self) -> impl ExactSizeIterator<Item = Id> + '_ {
        self.irreducibles.iter().map(|irreducible| irreducible.id)
    }

    /// Whether the order is a distributive lattice.
    pub fn is_distributive(&self) -> bool {
        self.is_distributive
    }
}

/// The maximal elements strictly below `upper`.
fn lower_covers(order: &Order, upper: Id) -> Vec<Id> {
    let mut maximal = order.down_set(upper).to_vec();
    bits::remove(&mut maximal, upper);
    // Each candidate that is still standing strikes out the candidates strictly below it.
    let mut untried = maximal.clone();
    while let Some(id) = bits::first_common(&maximal, &untried) {
        bits::subtract(&mut maximal, order.down_set(id));
        bits::insert(&mut maximal, id);
        bits::remove(&mut untried, id);
    }
    bits::members(&maximal).collect()
}

/// Birkhoff's test: an order is a distributive lattice exactly when sending each element to the
/// irreducibles below it is an isomorphism onto all the down-sets of the irreducibles.
fn is_distributive_lattice(
    order: &Order,
    covers: &[(Id, Id)],
    irreducibles: &[Irreducible],
) -> bool {
    let all = bits::full(order.len());
    // For each element, the size of its set of irreducibles.
    let mut sizes = vec![0; order.len()];
    // For each element, in how many ways one more irreducible makes a larger down-set of its set.
    let mut extensions = vec![0; order.len()];
    let mut supersets = all.clone();
    for id in order.ids() {
        supersets.copy_from_slice(&all);
        for irreducible in irreducibles {
            if order.leq(irreducible.id, id) {
                sizes[id.index()] += 1;
                bits::intersect(&mut supersets, order.up_set(irreducible.id));
            } else if order.leq(irreducible.lower_cover, id) {
                extensions[id.index()] += 1;
            }
        }
        // In an embedding, the elements with a larger set are just the greater elements.
        if supersets != order.up_set(id) {
            return false;
        }
    }

    // The map is an embedding. It is onto if the empty set occurs, and with each set every way of
    // adding one irreducible to it.
    let mut found = vec![0; order.len()];
    for &(lower, upper) in covers {
        if sizes[upper.index()] == sizes[lower.index()] + 1 {
            found[lower.index()] += 1;
        }
    }
    sizes.contains(&0) && found == extensions
}
