//! The sum over the layer in which a rising and a falling pass meet. Its array is never stored.
//!
//! Each choice in the layer gives the ways to complete it below times the ways above. The first
//! axes, the *hubs*, are walked state by state. On the others, states of one class read the same
//! entries: what they read below is fetched once, added up for each class above, and multiplied once.

use itertools::izip;
use posets::Instructions;

use super::axis::Axis;
use super::block::{Block, LANES, entry, fetch, plus, set};
use super::buffer::Buffer;
use super::classes::Classes;
use super::lookup::Lookup;

/// Rows of sums, one for each choice of a class above on the axes from some depth on.
type Sums<const W: usize, const K: usize> = [Vec<[Block<W>; 1]>; K];

/// The array in which a pass ends, as the meeting reads it.
pub(super) struct Side<'a> {
    array: &'a Buffer,
    /// The words of an entry.
    words: usize,
    lookup: Lookup<'a>,
    /// For each axis of the walk.
    classes: Vec<Classes>,
}

impl<'a> Side<'a> {
    pub fn new(array: &'a Buffer, words: usize, axes: &'a [Axis], walk: &[Axis]) -> Self {
        let (lookup, classes) = (Lookup::new(axes, walk), vec![Classes::default(); walk.len()]);
        Self { array, words, lookup, classes }
    }
}

/// A walk between two arrays. Sums take `W` words, which are no fewer than those of an entry below.
pub(super) struct Meeting<'a, const W: usize, const K: usize> {
    instructions: Instructions,
    axes: &'a [Axis],
    hubs: usize,
    below: Side<'a>,
    above: Side<'a>,
    /// For each depth, its sums and their number of blocks.
    sums: Vec<Sums<W, K>>,
    blocks: Vec<usize>,
}

impl<'a, const W: usize, const K: usize> Meeting<'a, W, K> {
    pub fn new(
        instructions: Instructions,
        (axes, hubs): (&'a [Axis], usize),
        below: Side<'a>,
        above: Side<'a>,
    ) -> Self {
        let blocks = vec![axes[axes.len() - 1].states.len().div_ceil(LANES); axes.len()];
        let sums = vec![[const { Vec::new() }; K]; axes.len()];
        Self { instructions, axes, hubs, below, above, sums, blocks }
    }

    /// The first `C` copies, summed over all choices for the axes from `depth` on; `None` if that
    /// overflows.
    pub fn total<const C: usize>(&mut self, depth: usize) -> Option<[u128; C]> {
        let (axis, mut totals) = (&self.axes[depth], [0; C]);
        if depth == self.hubs {
            for inner in (depth..self.axes.len() - 1).rev() {
                self.above.lookup.classify(inner, depth, &mut self.above.classes[inner]);
                self.blocks[inner] =
                    self.blocks[inner + 1] * self.above.classes[inner].firsts.len();
            }
            for (sums, &blocks) in izip!(&mut self.sums, &self.blocks).skip(depth) {
                sums.iter_mut()
                    .for_each(|sums| sums.resize(sums.len().max(blocks), [[[0; LANES]; W]]));
            }
            self.add_up::<C>(depth);
            self.multiply(depth, 0, &mut totals)?;
            return Some(totals);
        }
        for state in 0..axis.states.len() {
            self.below.lookup.choose(depth, state);
            self.above.lookup.choose(depth, state);
            for (total, part) in izip!(&mut totals, self.total::<C>(depth + 1)?) {
                *total = total.checked_add(part)?;
            }
        }
        // Both ends of a cover must fit what is below and above. The larger asks more of the one,
        // and the smaller of the other.
        for &[smaller, larger] in if C > 1 { &axis.covers[..] } else { &[] } {
            self.below.lookup.choose(depth, larger.into());
            self.above.lookup.choose(depth, smaller.into());
            totals[C - 1] = totals[C - 1].checked_add(self.total::<1>(depth + 1)?[0])?;
        }
        Some(totals)
    }

    /// Makes the sums of `depth`, which is not that of the last axis.
    #[inline(never)]
    fn add_up<const C: usize>(&mut self, depth: usize) {
        let classes = &mut self.below.classes[depth];
        self.below.lookup.classify(depth, depth, classes);
        classes.group(if C > 1 { &self.axes[depth].covers } else { &[] });
        let blocks = [self.blocks[depth], self.blocks[depth + 1]];
        self.sums[depth][..C].iter_mut().for_each(|sums| sums[..blocks[0]].fill([[[0; LANES]; W]]));
        self.instructions.run_narrow(
            #[inline(always)]
            || {
                if depth + 2 == self.axes.len() {
                    return self.add_up_rows::<C>(depth);
                }
                for class in 0..self.below.classes[depth].firsts.len() {
                    self.below.lookup.choose(depth, self.below.classes[depth].firsts[class]);
                    self.add_up::<C>(depth + 1);
                    let members = self.below.classes[depth].members(class);
                    spread::<W, K, C>(
                        &mut self.sums[depth..],
                        blocks[1],
                        members,
                        &self.above.classes[depth],
                    );
                }
            },
        );
    }

    #[inline(always)]
    fn add_up_rows<const C: usize>(&mut self, depth: usize) {
        let Self {
            axes, below: Side { array, words, lookup, classes }, above, sums, blocks, ..
        } = self;
        let rows = Rows::<K>::new(array, *words);
        lookup.each_row(
            self.instructions,
            &classes[depth].firsts,
            #[inline(always)]
            |offsets| rows.fetch::<C>(offsets),
            #[inline(always)]
            |class, offsets| {
                let row = &mut sums[depth + 1];
                (0..C).for_each(|copy| rows.read(copy, offsets, &mut row[copy]));
                if let [counts, covers] = &mut row[..C] {
                    add_covers(covers, counts, &axes[depth + 1]);
                }
                spread::<W, K, C>(
                    &mut sums[depth..],
                    blocks[depth + 1],
                    classes[depth].members(class),
                    &above.classes[depth],
                );
                Some(())
            },
        );
    }

    /// Adds to `totals` the products of the sums that begin at `start` with the entries above.
    #[inline(never)]
    fn multiply<const C: usize>(
        &mut self,
        depth: usize,
        start: usize,
        totals: &mut [u128; C],
    ) -> Option<()> {
        let inner = self.blocks[depth + 1];
        if depth + 2 < self.axes.len() {
            return (0..self.above.classes[depth].firsts.len()).try_for_each(|class| {
                self.above.lookup.choose(depth, self.above.classes[depth].firsts[class]);
                self.multiply(depth + 1, start + class * inner, totals)
            });
        }
        let (Side { array, words, lookup, classes }, sums) =
            (&mut self.above, &self.sums[self.hubs]);
        let rows = Rows::<K>::new(array, *words);
        let multiply = |class: usize, offsets: &[u32]| {
            // A product of two polynomials, up to the first power.
            for low in 0..C {
                for high in 0..C - low {
                    let part = rows.dot(&sums[low][start + class * inner..], high, offsets)?;
                    totals[low + high] = totals[low + high].checked_add(part)?;
                }
            }
            Some(())
        };
        lookup.each_row(
            self.instructions,
            &classes[depth].firsts,
            |offsets| rows.fetch::<C>(offsets),
            multiply,
        )
    }
}

/// The entries of a [`Side`]. Their width is looked at once for a row.
#[derive(Clone, Copy)]
enum Rows<'a, const K: usize> {
    Narrow(&'a [[Block<1>; K]]),
    Wide(&'a [[Block<2>; K]]),
}

impl<'a, const K: usize> Rows<'a, K> {
    fn new(array: &'a Buffer, words: usize) -> Self {
        if words == 1 { Rows::Narrow(array.entries()) } else { Rows::Wide(array.entries()) }
    }

    fn fetch<const C: usize>(self, offsets: &[u32]) {
        match self {
            Rows::Narrow(array) => fetch::<C, 1, K>(array, offsets),
            Rows::Wide(array) => fetch::<C, 2, K>(array, offsets),
        }
    }

    fn read<const W: usize>(self, copy: usize, offsets: &[u32], row: &mut [[Block<W>; 1]]) {
        match self {
            Rows::Narrow(array) => read_row(array, copy, offsets, row),
            Rows::Wide(array) => read_row(array, copy, offsets, row),
        }
    }

    fn dot<const W: usize>(
        self,
        row: &[[Block<W>; 1]],
        copy: usize,
        offsets: &[u32],
    ) -> Option<u128> {
        match self {
            Rows::Narrow(array) => dot(row, array, copy, offsets),
            Rows::Wide(array) => dot(row, array, copy, offsets),
        }
    }
}

/// Adds the second of `sums`, which has `blocks` blocks and belongs to one class below, to the first
/// for each of the class's members.
#[inline(always)]
fn spread<const W: usize, const K: usize, const C: usize>(
    sums: &mut [Sums<W, K>],
    blocks: usize,
    (states, smaller): (&[u16], &[u16]),
    above: &Classes,
) {
    let [sums, terms, ..] = sums else { unreachable!("the last axis has sums too") };
    let start = |state: u16| blocks * usize::from(above.of[usize::from(state)]);
    for copy in 0..C {
        for &state in states {
            add(&mut sums[copy][start(state)..], &terms[copy][..blocks]);
        }
    }
    for &state in smaller {
        add(&mut sums[C - 1][start(state)..], &terms[0][..blocks]);
    }
}

/// Counts each cover along a row under the smaller of its two states.
#[inline(never)]
fn add_covers<const W: usize>(covers: &mut [[Block<W>; 1]], counts: &[[Block<W>; 1]], axis: &Axis) {
    for [smaller, larger] in axis.covers.iter().map(|cover| cover.map(usize::from)) {
        let sum = entry(covers, smaller, 0) + entry(counts, larger, 0);
        set(&mut covers[smaller / LANES][0], smaller % LANES, sum);
    }
}

#[inline(always)]
fn add<const W: usize>(sum: &mut [[Block<W>; 1]], row: &[[Block<W>; 1]]) {
    for ([sum], [term]) in sum.iter_mut().zip(row) {
        *sum = plus(sum, term);
        // A block is a vector already; this keeps the compiler from gathering vectors across blocks.
        std::hint::black_box(());
    }
}

/// Copies the entries at `offsets` to the start of `row`.
#[inline(never)]
fn read_row<const B: usize, const W: usize, const K: usize>(
    array: &[[Block<B>; K]],
    copy: usize,
    offsets: &[u32],
    row: &mut [[Block<W>; 1]],
) {
    let (whole, rest) = offsets.as_chunks::<LANES>();
    let read = |[block]: &mut [Block<W>; 1], offsets: &[u32]| {
        izip!(0..LANES, offsets)
            .for_each(|(lane, &at)| set(block, lane, entry(array, at as usize, copy)));
    };
    row.iter_mut().zip(whole).for_each(|(block, offsets)| read(block, offsets));
    if !rest.is_empty() {
        read(&mut row[whole.len()], rest);
    }
}

/// The sum of each entry of `row` times the entry at its offset.
#[inline(never)]
fn dot<const W: usize, const A: usize, const K: usize>(
    row: &[[Block<W>; 1]],
    array: &[[Block<A>; K]],
    copy: usize,
    offsets: &[u32],
) -> Option<u128> {
    let (whole, rest) = offsets.as_chunks::<LANES>();
    let add = |total: u128, block: &[Block<W>; 1], offsets: &[u32]| {
        izip!(0..LANES, offsets).try_fold(total, |total, (lane, &at)| {
            total.checked_add(product(
                entry(std::slice::from_ref(block), lane, 0),
                entry(array, at as usize, copy),
            )?)
        })
    };
    let total =
        row.iter().zip(whole).try_fold(0, |total, (block, offsets)| add(total, block, offsets))?;
    if rest.is_empty() { Some(total) } else { add(total, &row[whole.len()], rest) }
}

/// As `checked_mul`, but with no work for the high words that are known to be 0.
#[inline(always)]
fn product(a: u128, b: u128) -> Option<u128> {
    let (short, long) = if a >> 64 == 0 { (a as u64, b) } else { (u64::try_from(b).ok()?, a) };
    let high = short.checked_mul((long >> 64) as u64)?;
    (u128::from(short) * u128::from(long as u64)).checked_add(u128::from(high) << 64)
}
