//! Listing the antichains of an order.

use std::ops::Range;

use rayon::prelude::*;
use smallvec::SmallVec;

use crate::bits;
use crate::id::Id;
use crate::matrix::BitMatrix;
use crate::order::Order;
use crate::slices::split_by_lengths;

/// Pairwise incomparable elements, in increasing order of id.
pub type Antichain = SmallVec<[Id; 4]>;

/// Antichains go by size, then by their members.
pub fn sort_key(set: &[Id]) -> (usize, &[Id]) {
    (set.len(), set)
}

/// The antichains of an order up to some size, numbered in the order of [`sort_key`].
///
/// The order has at most 2^16 elements.
#[derive(Clone, Debug)]
pub struct Antichains {
    /// Entry `k` holds the antichains of `k` members, one after another.
    members: Vec<Vec<u16>>,
    /// Entry `k` is the number of antichains with fewer than `k` members.
    starts: Vec<usize>,
}

/// The antichains that one thread extends at a time.
const CHUNK: usize = 64;

impl Antichains {
    /// Lists the antichains of `order` that have at most `max_size` members.
    ///
    /// If there are more than `limit`, nothing is listed, and the error is a lower bound on their
    /// number.
    pub fn list(order: &Order, max_size: usize, limit: u64) -> Result<Antichains, u64> {
        let later_confused = order.later_confused();
        let all = bits::full(order.len());
        let count = count_up_to(&later_confused, &all, max_size, limit);
        if count > limit {
            return Err(count);
        }
        // The list starts with the empty antichain.
        let mut antichains = Antichains { members: vec![Vec::new()], starts: vec![0, 1] };
        while (antichains.len() as u64) < count {
            antichains.add_next_size(&later_confused, &all);
        }
        Ok(antichains)
    }

    /// The list of just `sets` and the empty antichain. Each set must be in increasing order.
    pub fn of(sets: impl IntoIterator<Item = Antichain>) -> Antichains {
        let mut sets: Vec<Antichain> = sets.into_iter().collect();
        sets.push(Antichain::new());
        sets.sort_unstable_by(|a, b| sort_key(a).cmp(&sort_key(b)));
        sets.dedup();

        let sizes = sets[sets.len() - 1].len() + 1;
        let starts = (0..=sizes).map(|size| sets.partition_point(|set| set.len() < size));
        let mut members = vec![Vec::new(); sizes];
        for set in &sets {
            members[set.len()].extend(set.iter().map(|id| id.index() as u16));
        }
        Antichains { members, starts: starts.collect() }
    }

    /// Adds the antichains of the next size.
    ///
    /// Each of those is the *child* of one of the largest antichains so far, its *parent*: it has
    /// one more member, which comes after the parent's members and is confused with them all.
    fn add_next_size(&mut self, later_confused: &BitMatrix, all: &[u64]) {
        let parent_size = self.members.len() - 1;
        let child_size = parent_size + 1;
        let parents = Parents {
            members: &self.members[parent_size],
            size: parent_size,
            count: self.len() - self.starts[parent_size],
            later_confused,
            all,
        };

        // The children are counted first, so that each thread can write straight into its own
        // part of one vector.
        let lengths: Vec<usize> = (0..parents.count.div_ceil(CHUNK))
            .into_par_iter()
            .map(|chunk| parents.count_children(chunk) * child_size)
            .collect();
        let mut children = vec![0; lengths.iter().sum()];
        split_by_lengths(&mut children, &lengths)
            .into_par_iter()
            .enumerate()
            .for_each(|(chunk, room)| parents.write_children(chunk, room));

        self.starts.push(self.len() + children.len() / child_size);
        self.members.push(children);
    }

    /// The number of antichains.
    #[allow(clippy::len_without_is_empty, reason = "the empty antichain is always one")]
    pub fn len(&self) -> usize {
        self.starts[self.members.len()]
    }

    /// For each size up to `max_size`: the size, the numbers of its antichains, and their members.
    pub fn by_size(&self, max_size: usize) -> impl Iterator<Item = (usize, Range<usize>, &[u16])> {
        let sizes = self.members.iter().enumerate().take(max_size.saturating_add(1));
        sizes.map(|(size, members)| (size, self.starts[size]..self.starts[size + 1], &members[..]))
    }

    /// The antichain with this number.
    pub fn get(&self, index: usize) -> Antichain {
        let size = self.starts.partition_point(|&start| start <= index) - 1;
        let place_in_size = index - self.starts[size];
        let members = &self.members[size][place_in_size * size..][..size];
        members.iter().map(|&member| Id::new(member.into())).collect()
    }
}

/// The antichains of one size, from which those of the next size are made.
struct Parents<'a> {
    /// The members of one parent after another.
    members: &'a [u16],
    size: usize,
    count: usize,
    later_confused: &'a BitMatrix,
    /// The set of all ids.
    all: &'a [u64],
}

impl Parents<'_> {
    /// Calls `visit` with each parent of a chunk, and the set of the ids that can be added to it.
    fn visit(&self, chunk: usize, mut visit: impl FnMut(&[u16], &[u64])) {
        let mut candidates = self.all.to_vec();
        for index in chunk * CHUNK..self.count.min((chunk + 1) * CHUNK) {
            let parent = &self.members[index * self.size..][..self.size];
            candidates.copy_from_slice(self.all);
            for &member in parent {
                bits::intersect(&mut candidates, self.later_confused.row(Id::new(member.into())));
            }
            visit(parent, &candidates);
        }
    }

    fn count_children(&self, chunk: usize) -> usize {
        let mut children = 0;
        self.visit(chunk, |_, candidates| children += bits::count(candidates));
        children
    }

    /// Fills `room` with the members of one child after another.
    fn write_children(&self, chunk: usize, room: &mut [u16]) {
        let mut children = room.chunks_exact_mut(self.size + 1);
        self.visit(chunk, |parent, candidates| {
            bits::members(candidates).for_each(|last| {
                let child = children.next().expect("the children were counted");
                // A parent is too short for a call of `copy_from_slice` to pay.
                for (place, &member) in child.iter_mut().zip(parent) {
                    *place = member;
                }
                child[self.size] = last.index() as u16;
            });
        });
    }
}

/// The number of antichains within `candidates` that have at most `max_size` members.
///
/// The count stops once it has passed `limit`, and is then only a lower bound.
fn count_up_to(later_confused: &BitMatrix, candidates: &[u64], max_size: usize, limit: u64) -> u64 {
    if max_size <= 1 {
        return 1 + (max_size * bits::count(candidates)) as u64;
    }
    // An antichain is empty, or is a first member and an antichain of what can follow that member.
    let mut count = 1;
    let mut rest = candidates.to_vec();
    for first in bits::members(candidates) {
        rest.copy_from_slice(candidates);
        bits::intersect(&mut rest, later_confused.row(first));
        count += count_up_to(later_confused, &rest, max_size - 1, limit.saturating_sub(count));
        if count > limit {
            break;
        }
    }
    count
}
