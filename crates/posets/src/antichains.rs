//! Listing the antichains of an order.

use crate::id::Id;
use smallvec::SmallVec;
use work::parallel;

use crate::bits;
use crate::matrix::BitMatrix;
use crate::order::Order;

/// Pairwise incomparable elements, in increasing order of id.
pub type Antichain = SmallVec<[Id; 4]>;

/// Antichains go by size, then by their members.
pub fn sort_key(set: &[Id]) -> (usize, &[Id]) {
    (set.len(), set)
}

/// Cuts `items` into consecutive slices, which threads can then fill side by side.
pub(crate) fn split_by_lengths<'a, T>(
    mut items: &'a mut [T],
    lengths: &[usize],
) -> Vec<&'a mut [T]> {
    lengths.iter().map(|&n| items.split_off_mut(..n).expect("the lengths fit")).collect()
}

/// All antichains up to a size of an order of at most 2^16 elements, numbered in the order of [`sort_key`].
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
    /// Fails, before it allocates, with a lower bound on their number if that is above `limit`.
    pub fn list(order: &Order, max_size: usize, limit: u64) -> Result<Antichains, u64> {
        let (confused, all) = (order.later_confused(), bits::full(order.len()));
        let count = count_up_to(&confused, &all, max_size, limit);
        if count > limit {
            return Err(count);
        }
        let mut antichains = Antichains { members: vec![Vec::new()], starts: vec![0, 1] };
        while (antichains.len() as u64) < count {
            antichains.extend(&confused, &all);
        }
        Ok(antichains)
    }

    /// Just `sets`, each of which is in increasing order, and the empty one.
    pub fn of(sets: impl IntoIterator<Item = Antichain>) -> Antichains {
        let mut sets: Vec<Antichain> = sets.into_iter().chain([Antichain::new()]).collect();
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

    /// Adds the next size, by giving each of the largest antichains every possible later member.
    fn extend(&mut self, confused: &BitMatrix, all: &[u64]) {
        let size = self.members.len() - 1;
        let parents = self.len() - self.starts[size];
        let visit_chunk = |chunk: usize, visit: &mut dyn FnMut(&[u16], &[u64])| {
            let mut candidates = all.to_vec();
            for index in chunk * CHUNK..parents.min((chunk + 1) * CHUNK) {
                let parent = &self.members[size][index * size..][..size];
                candidates.copy_from_slice(all);
                for &member in parent {
                    bits::intersect(&mut candidates, confused.row(Id::new(member.into())));
                }
                visit(parent, &candidates);
            }
        };
        let lengths = parallel::map(parents.div_ceil(CHUNK), &|chunk| {
            let mut children = 0;
            visit_chunk(chunk, &mut |_, candidates| children += bits::count(candidates));
            children * (size + 1)
        });
        let mut next = vec![0; lengths.iter().sum()];
        parallel::for_each_mut(&mut split_by_lengths(&mut next, &lengths), &|chunk, out| {
            let mut children = out.chunks_exact_mut(size + 1);
            visit_chunk(chunk, &mut |parent, candidates| {
                bits::members(candidates).for_each(|last| {
                    let child = children.next().expect("the children were counted");
                    child.iter_mut().zip(parent).for_each(|(to, from)| *to = *from);
                    child[size] = last.index() as u16;
                });
            });
        });
        self.starts.push(self.len() + next.len() / (size + 1));
        self.members.push(next);
    }

    /// How many there are.
    #[allow(clippy::len_without_is_empty, reason = "the empty antichain is always one")]
    pub fn len(&self) -> usize {
        self.starts[self.members.len()]
    }

    /// For each size up to `max_size`: the size, the numbers of its antichains, and their members.
    pub fn by_size(
        &self,
        max_size: usize,
    ) -> impl Iterator<Item = (usize, std::ops::Range<usize>, &[u16])> {
        (self.members.iter().enumerate().take(max_size.saturating_add(1)))
            .map(|(size, members)| (size, self.starts[size]..self.starts[size + 1], &members[..]))
    }

    /// The antichain with this number.
    pub fn get(&self, index: usize) -> Antichain {
        let size = self.starts.partition_point(|&start| start <= index) - 1;
        let members = &self.members[size][(index - self.starts[size]) * size..][..size];
        members.iter().map(|&member| Id::new(member.into())).collect()
    }
}

/// The number of antichains within `candidates`, or some number above `limit` that is not more.
fn count_up_to(confused: &BitMatrix, candidates: &[u64], max_size: usize, limit: u64) -> u64 {
    if max_size <= 1 {
        return 1 + (max_size * bits::count(candidates)) as u64;
    }
    let mut count = 1;
    let mut rest = candidates.to_vec();
    for first in bits::members(candidates) {
        rest.copy_from_slice(candidates);
        bits::intersect(&mut rest, confused.row(first));
        count += count_up_to(confused, &rest, max_size - 1, limit.saturating_sub(count));
        if count > limit {
            break;
        }
    }
    count
}
