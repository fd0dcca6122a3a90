//! Eight entries of an array, laid out so that one vector instruction adds them.
//!
//! An array holds `K` copies of each block. The first counts down-sets. A second, if there is one,
//! counts the pairs of a down-set and one of its maximal elements, which are the covers among the
//! down-sets.

use std::array::from_fn;

use bytemuck::cast_slice;

use crate::prefetch::prefetch;

/// More bytes than this do not stay in the second-level cache.
pub(super) const CACHED_BYTES: usize = 1 << 19;

/// The entries in a block.
pub(super) const LANES: usize = 8;

/// One word of each entry.
pub(super) type Words = [u64; LANES];

/// Entries of `W` words, which is 1 or 2: all the low words, then all the high ones.
pub(super) type Block<const W: usize> = [Words; W];

/// How many words the entries of an array take, where that is known only at run time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum EntryWidth {
    OneWord,
    TwoWords,
}

/// The greatest entry of `words` words.
pub(super) fn greatest(words: usize) -> u128 {
    if words == 1 { u64::MAX.into() } else { u128::MAX }
}

/// The sums, lane by lane; they wrap.
#[inline(always)]
pub(super) fn plus<const W: usize>(a: &Block<W>, b: &Block<W>) -> Block<W> {
    let mut sum: Block<W> =
        from_fn(|word| from_fn(|lane| a[word][lane].wrapping_add(b[word][lane])));
    if W > 1 {
        // A low word has carried if the sum is less than a term.
        sum[W - 1] =
            from_fn(|lane| sum[W - 1][lane].wrapping_add((sum[0][lane] < b[0][lane]).into()));
    }
    sum
}

/// One entry of a block.
#[inline(always)]
pub(super) fn get<const W: usize>(block: &Block<W>, lane: usize) -> u128 {
    (0..W).map(|word| u128::from(block[word][lane]) << (64 * word)).sum()
}

/// Sets one entry of a block, dropping the bits that do not fit.
#[inline(always)]
pub(super) fn set<const W: usize>(block: &mut Block<W>, lane: usize, count: u128) {
    for (word, words) in block.iter_mut().enumerate() {
        words[lane] = (count >> (64 * word)) as u64;
    }
}

/// One copy of the entry at `offset`.
#[inline(always)]
pub(super) fn entry<const W: usize, const K: usize>(
    array: &[[Block<W>; K]],
    offset: usize,
    copy: usize,
) -> u128 {
    // Each earlier block takes W·K times the room of its entries' first words.
    let place = offset + offset / LANES * LANES * (W * K - 1);
    let words: &[u64] = cast_slice(array);
    (0..W).map(|word| u128::from(words[place + (copy * W + word) * LANES]) << (64 * word)).sum()
}

/// Asks the cache for the first `C` copies of the entries at `offsets`.
///
/// The least and the greatest offset must be at the two ends.
#[inline(never)]
pub(super) fn fetch<const C: usize, const W: usize, const K: usize>(
    array: &[[Block<W>; K]],
    offsets: &[u32],
) {
    if size_of_val(array) > CACHED_BYTES {
        fetch_lines(array.as_ptr().cast(), W * K, W * C, offsets);
    }
}

/// Asks the cache for the blocks at `offsets`. A block takes `lines` cache lines, of which the first
/// `wanted` are fetched.
#[inline(always)]
fn fetch_lines(array: *const Words, lines: usize, wanted: usize, offsets: &[u32]) {
    let fetch_block = |block: usize| {
        for line in 0..wanted {
            prefetch(array.wrapping_add(block * lines + line));
        }
    };
    let first = offsets[0] as usize / LANES;
    let last = offsets[offsets.len() - 1] as usize / LANES;
    // Offsets that lie close together share their blocks, so it is quicker to take the whole range.
    if first.abs_diff(last) < offsets.len() / 2 {
        (first.min(last)..first.max(last) + 1).for_each(fetch_block);
    } else {
        offsets.iter().for_each(|&offset| fetch_block(offset as usize / LANES));
    }
}
