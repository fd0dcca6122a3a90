//! The sum over the layer in which a rising and a falling pass meet. Its array is never stored.
//!
//! Each choice in the layer gives the ways to complete it below times the ways above. The first
//! axes, the *hubs*, are walked state by state. On the others, states of one class read the same
//! entries: what they read below is fetched once, added up for each class above, and multiplied once.

use itertools::izip;
use posets::Instructions;

use super::axis::{Axis, StoredAxis};
use super::block::{Block, EntryWidth, LANES, entry, plus, set};
use super::buffer::Buffer;
use super::classes::{Members, StateClasses};
use super::lookup::Lookup;
use super::scattered::Scattered;

/// For each copy, rows of sums: one row for each choice of a class above on the axes from some
/// depth on.
type Sums<const W: usize, const K: usize> = [Vec<[Block<W>; 1]>; K];

/// The array in which a pass ends, as the meeting reads it.
pub(super) struct MeetingSide<'a> {
    array: &'a Buffer,
    width: EntryWidth,
    lookup: Lookup<'a>,
    /// The classes of each axis of the walk.
    classes: Vec<StateClasses>,
}

impl<'a> MeetingSide<'a> {
    /// The side that reads `array`, which has `axes`, along the axes `walk` of the meeting layer.
    pub fn new(
        array: &'a Buffer,
        width: EntryWidth,
        axes: &'a [StoredAxis],
        walk: &[Axis],
    ) -> Self {
        Self {
            array,
            width,
            lookup: Lookup::new(axes, walk.iter().collect()),
            classes: vec![StateClasses::default(); walk.len()],
        }
    }
}

/// A walk between two arrays. Sums take `W` words, which are no fewer than those of an entry below.
pub(super) struct Meeting<'a, const W: usize, const K: usize> {
    instructions: Instructions,
    axes: &'a [Axis],
    hubs: usize,
    below: MeetingSide<'a>,
    above: MeetingSide<'a>,
    /// The sums of each depth.
    sums: Vec<Sums<W, K>>,
    /// For each depth, how many blocks of its sums are in use.
    blocks: Vec<usize>,
    /// The present state of each hub.
    path: Vec<usize>,
    /// For each hub and each of its states, the states with one more element.
    larger: Vec<Vec<Vec<usize>>>,
}

impl<'a, const W: usize, const K: usize> Meeting<'a, W, K> {
    pub fn new(
        instructions: Instructions,
        axes: &'a [Axis],
        hubs: usize,
        below: MeetingSide<'a>,
        above: MeetingSide<'a>,
    ) -> Self {
        let blocks_in_row = axes[axes.len() - 1].states.len().div_ceil(LANES);
        Self {
            instructions,
            axes,
            hubs,
            below,
            above,
            sums: vec![[const { Vec::new() }; K]; axes.len()],
            blocks: vec![blocks_in_row; axes.len()],
            path: vec![0; hubs],
            larger: axes[..hubs].iter().map(larger_states).collect(),
        }
    }

    /// The sum over all choices for the axes from `depth` on; `None` if that overflows.
    pub fn total(&mut self, depth: usize) -> Option<[u128; K]> {
        if depth == self.hubs {
            return self.total_past_hubs();
        }
        let mut totals = [0_u128; K];
        for state in 0..self.axes[depth].states.len() {
            self.path[depth] = state;
            self.below.lookup.choose(depth, state);
            self.above.lookup.choose(depth, state);
            for (total, part) in izip!(&mut totals, self.total(depth + 1)?) {
                *total = total.checked_add(part)?;
            }
        }
        Some(totals)
    }

    /// The sum over all choices that have the states of `path` on the hubs.
    fn total_past_hubs(&mut self) -> Option<[u128; K]> {
        let depth = self.hubs;
        self.make_room_for_sums();
        self.clear::<K>(depth);
        self.add_up::<K>(depth);
        let free_covers = if K > 1 { self.add_up_covers_of_hubs() } else { 0 };

        let mut totals = [0; K];
        self.multiply(depth, 0, &mut totals)?;
        // A free cover goes with every down-set that has just been counted.
        totals[K - 1] = totals[K - 1].checked_add(totals[0].checked_mul(free_covers)?)?;
        Some(totals)
    }

    /// Sorts the axes past the hubs into their classes above, which decide how many sums there are.
    fn make_room_for_sums(&mut self) {
        for depth in (self.hubs..self.axes.len() - 1).rev() {
            let classes = &mut self.above.classes[depth];
            self.above.lookup.classify(depth, self.hubs, classes);
            self.blocks[depth] = self.blocks[depth + 1] * classes.firsts.len();
        }
        for (sums, &blocks) in izip!(&mut self.sums, &self.blocks).skip(self.hubs) {
            for copy in sums {
                copy.resize(copy.len().max(blocks), [[[0; LANES]; W]]);
            }
        }
    }

    /// Adds to the sums of covers those covers that add an element to the state of a hub.
    ///
    /// Both ends of a cover must fit what is below and above. The smaller end, which is on the path,
    /// asks more of what is above, and the larger end asks more of what is below. So the entries
    /// below are read for each larger end. A cover is *free* if that end reads the same entries as
    /// the path does. Free covers are not added up; the result is their number.
    fn add_up_covers_of_hubs(&mut self) -> u128 {
        let depth = self.hubs;
        let forced_by_path = self.below.lookup.forced(depth).to_vec();
        let mut free = 0;
        // `add_up::<1>` adds down-sets to the first copy, so the two copies change places meanwhile.
        self.sums[depth].reverse();
        for hub in (0..depth).rev() {
            for cover in 0..self.larger[hub][self.path[hub]].len() {
                self.below.lookup.choose(hub, self.larger[hub][self.path[hub]][cover]);
                self.follow_path_below(hub + 1);
                if self.below.lookup.forced(depth) == forced_by_path {
                    free += 1;
                } else {
                    self.add_up::<1>(depth);
                }
            }
        }
        self.follow_path_below(0);
        self.sums[depth].reverse();
        free
    }

    /// Makes the look-up below take the states of the path, from the hub `first` on.
    fn follow_path_below(&mut self, first: usize) {
        for hub in first..self.hubs {
            self.below.lookup.choose(hub, self.path[hub]);
        }
    }

    /// Sets the first `C` copies of the sums of `depth` to 0.
    fn clear<const C: usize>(&mut self, depth: usize) {
        let blocks = self.blocks[depth];
        for sums in &mut self.sums[depth][..C] {
            sums[..blocks].fill([[[0; LANES]; W]]);
        }
    }

    /// Adds the entries below, for all choices from `depth` on, to the first `C` copies of the sums
    /// of `depth`. That depth must not be the last.
    #[inline(never)]
    fn add_up<const C: usize>(&mut self, depth: usize) {
        let classes = &mut self.below.classes[depth];
        self.below.lookup.classify(depth, depth, classes);
        classes.list_members(if C > 1 { &self.axes[depth].covers } else { &[] });

        self.instructions.run_narrow(
            #[inline(always)]
            || {
                if depth + 2 == self.axes.len() {
                    self.add_up_rows::<C>(depth);
                } else {
                    self.add_up_parts::<C>(depth);
                }
            },
        );
    }

    /// Does the work of [`Self::add_up`] where more than one axis follows.
    #[inline(always)]
    fn add_up_parts<const C: usize>(&mut self, depth: usize) {
        for class in 0..self.below.classes[depth].firsts.len() {
            self.below.lookup.choose(depth, self.below.classes[depth].firsts[class]);
            self.clear::<C>(depth + 1);
            self.add_up::<C>(depth + 1);
            spread::<W, K, C>(
                &mut self.sums[depth..],
                self.blocks[depth + 1],
                &self.below.classes[depth].members[class],
                &self.above.classes[depth],
            );
        }
    }

    /// Does the work of [`Self::add_up`] on the last axis but one, where each class has one row.
    #[inline(always)]
    fn add_up_rows<const C: usize>(&mut self, depth: usize) {
        let Self { axes, below, above, sums, blocks, .. } = self;
        let entries = Scattered::<K>::new(below.array, below.width);
        let classes = &below.classes[depth];
        below.lookup.each_row(
            self.instructions,
            &classes.firsts,
            #[inline(always)]
            |offsets| entries.fetch::<C>(offsets),
            #[inline(always)]
            |class, offsets| {
                let row = &mut sums[depth + 1];
                (0..C).for_each(|copy| entries.read(copy, offsets, &mut row[copy]));
                if let [counts, covers] = &mut row[..C] {
                    add_covers(covers, counts, &axes[depth + 1]);
                }
                spread::<W, K, C>(
                    &mut sums[depth..],
                    blocks[depth + 1],
                    &classes.members[class],
                    &above.classes[depth],
                );
                Some(())
            },
        );
    }

    /// Adds to `totals` the products of the sums that begin at `start` with the entries above.
    #[inline(never)]
    fn multiply(&mut self, depth: usize, start: usize, totals: &mut [u128; K]) -> Option<()> {
        let blocks_in_class = self.blocks[depth + 1];
        if depth + 2 < self.axes.len() {
            for class in 0..self.above.classes[depth].firsts.len() {
                self.above.lookup.choose(depth, self.above.classes[depth].firsts[class]);
                self.multiply(depth + 1, start + class * blocks_in_class, totals)?;
            }
            return Some(());
        }
        let sums = &self.sums[self.hubs];
        let entries = Scattered::<K>::new(self.above.array, self.above.width);
        self.above.lookup.each_row(
            self.instructions,
            &self.above.classes[depth].firsts,
            |offsets| entries.fetch::<K>(offsets),
            |class, offsets| {
                let row = sums.each_ref().map(|copy| &copy[start + class * blocks_in_class..]);
                *totals = entries.dot(totals, row, offsets)?;
                Some(())
            },
        )
    }
}

/// For each state of `axis`, the states with one more element.
fn larger_states(axis: &Axis) -> Vec<Vec<usize>> {
    let mut larger = vec![Vec::new(); axis.states.len()];
    for cover in &axis.covers {
        larger[usize::from(cover.smaller)].push(usize::from(cover.larger));
    }
    larger
}

/// Adds the sums of the next depth to the sums of this depth, once for each member of a class below.
///
/// `sums` starts at this depth. The sums of the next depth take `blocks` blocks, and each state adds
/// them to the part for its class `above`.
#[inline(always)]
fn spread<const W: usize, const K: usize, const C: usize>(
    sums: &mut [Sums<W, K>],
    blocks: usize,
    members: &Members,
    above: &StateClasses,
) {
    let [sums, terms, ..] = sums else { unreachable!("the last axis has sums too") };
    let start = |state: u16| blocks * usize::from(above.class_of[usize::from(state)]);
    for copy in 0..C {
        for &state in &members.states {
            add(&mut sums[copy][start(state)..], &terms[copy][..blocks]);
        }
    }
    // A cover reads below as its larger state does, and above as its smaller state does.
    for &state in &members.covered {
        add(&mut sums[C - 1][start(state)..], &terms[0][..blocks]);
    }
}

/// Counts each cover along a row under the smaller of its two states.
#[inline(never)]
fn add_covers<const W: usize>(covers: &mut [[Block<W>; 1]], counts: &[[Block<W>; 1]], axis: &Axis) {
    for cover in &axis.covers {
        let smaller = usize::from(cover.smaller);
        let sum = entry(covers, smaller, 0) + entry(counts, usize::from(cover.larger), 0);
        set(&mut covers[smaller / LANES][0], smaller % LANES, sum);
    }
}

/// Adds `row` to the start of `sum`.
#[inline(always)]
fn add<const W: usize>(sum: &mut [[Block<W>; 1]], row: &[[Block<W>; 1]]) {
    for ([sum], [term]) in sum.iter_mut().zip(row) {
        *sum = plus(sum, term);
        // A block is a vector already; this keeps the compiler from gathering vectors across blocks.
        std::hint::black_box(());
    }
}
