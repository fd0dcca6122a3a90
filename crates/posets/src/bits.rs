//! Sets of ids as the raw words of a bit vector, for the loops that are hot.
//!
//! Id `i` is bit `i % 64` of word `i / 64`.

use bitvec::prelude::*;

use crate::id::Id;

/// The set of the first `count` ids.
pub fn full(count: usize) -> Vec<u64> {
    let mut set = bitvec![u64, Lsb0; 1; count];
    set.set_uninitialized(false);
    set.into_vec()
}

/// The empty set, with room for `count` ids.
pub fn empty(count: usize) -> Vec<u64> {
    bitvec![u64, Lsb0; 0; count].into_vec()
}

/// Whether `set` holds `id`.
#[inline]
pub fn contains(set: &[u64], id: Id) -> bool {
    set[id.index() / 64] >> (id.index() % 64) & 1 == 1
}

/// Adds `id` to `set`.
#[inline]
pub fn insert(set: &mut [u64], id: Id) {
    set[id.index() / 64] |= 1 << (id.index() % 64);
}

/// Takes `id` out of `set`.
#[inline]
pub fn remove(set: &mut [u64], id: Id) {
    set[id.index() / 64] &= !(1 << (id.index() % 64));
}

/// Keeps only what `other` holds too.
#[inline]
pub fn intersect(set: &mut [u64], other: &[u64]) {
    set.iter_mut().zip(other).for_each(|(word, other)| *word &= other);
}

/// Takes out all that `other` holds.
#[inline]
pub fn subtract(set: &mut [u64], other: &[u64]) {
    set.iter_mut().zip(other).for_each(|(word, other)| *word &= !other);
}

/// The number of members.
#[inline]
pub fn count(set: &[u64]) -> usize {
    set.iter().map(|word| word.count_ones() as usize).sum()
}

/// The number of members that `a` and `b` have in common.
#[inline]
pub fn count_common(a: &[u64], b: &[u64]) -> usize {
    a.iter().zip(b).map(|(a, b)| (a & b).count_ones() as usize).sum()
}

/// The least member that `a` and `b` have in common.
#[inline]
pub fn first_common(a: &[u64], b: &[u64]) -> Option<Id> {
    let common = a.iter().zip(b).map(|(a, b)| a & b);
    let (word, bits) = common.enumerate().find(|&(_, bits)| bits != 0)?;
    Some(Id::new(64 * word + bits.trailing_zeros() as usize))
}

/// The members of `set`, in increasing order.
#[inline]
pub fn members(set: &[u64]) -> impl Iterator<Item = Id> + '_ {
    set.iter().enumerate().flat_map(|(word, &bits)| ones(bits).map(move |i| Id::new(64 * word + i)))
}

/// The places of the set bits of one word, in increasing order.
#[inline]
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if bits == 0 {
            return None;
        }
        let place = bits.trailing_zeros() as usize;
        // This clears the lowest set bit.
        bits &= bits - 1;
        Some(place)
    })
}
