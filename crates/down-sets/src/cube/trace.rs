//! The sum of traces, with the rows that repeat taken together.
//!
//! Two opposite middle corners are held fixed, and the other four make a ring. Two neighbours in the
//! ring have two sides in common, one next to each fixed corner, and the product of those sides'
//! counts is the entry of a matrix. Beside the fixed down-sets, many of a corner of the ring leave a
//! side the same choices. They share a row, so the matrices are far smaller than the corners.

use std::array::from_fn;
use std::hash::Hash;

use itertools::{Itertools, iproduct};
use posets::{Id, Instructions, bits};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::layout::{CubeLayout, STATES, TOP, mask};

/// A bit for each down-set of a side.
type Choices = [u64; STATES.div_ceil(64)];

/// The rows and columns of a matrix are padded to a multiple of this.
const LANES: usize = 8;

/// Stands in a table of classes for a class that has not been met yet.
const NO_CLASS: u16 = u16::MAX;

/// The down-sets of a corner of the ring, sorted into classes.
#[derive(Default)]
struct Partition {
    class_of: Vec<u16>,
    /// One member of each class.
    examples: Vec<usize>,
}

impl Partition {
    /// Puts the down-sets with equal `keys` into one class.
    fn by<K: Hash + Eq>(keys: impl Iterator<Item = K>) -> Partition {
        let mut partition = Partition::default();
        let mut known = FxHashMap::default();
        for key in keys {
            partition.push(known.entry(key).or_insert(NO_CLASS));
        }
        partition
    }

    /// Adds the next down-set to `class`. If that is [`NO_CLASS`], it becomes a new class.
    #[inline(always)]
    fn push(&mut self, class: &mut u16) {
        if *class == NO_CLASS {
            *class = self.examples.len() as u16;
            self.examples.push(self.class_of.len());
        }
        self.class_of.push(*class);
    }

    /// Becomes the common refinement of `a` and `b`. `table` is all [`NO_CLASS`], before and after.
    #[inline(always)]
    fn refine(&mut self, a: &Partition, b: &Partition, table: &mut [u16]) {
        let slot = |state: usize| {
            usize::from(a.class_of[state]) * b.len() + usize::from(b.class_of[state])
        };
        self.class_of.clear();
        self.examples.clear();
        for state in 0..a.class_of.len() {
            self.push(&mut table[slot(state)]);
        }
        for &example in &self.examples {
            table[slot(example)] = NO_CLASS;
        }
    }

    /// The number of classes.
    fn len(&self) -> usize {
        self.examples.len()
    }
}

/// The classes of down-sets that share a row of a matrix, and those that share a column.
#[derive(Default)]
struct Headings {
    rows: Partition,
    columns: Partition,
}

impl Headings {
    fn entries(&self) -> usize {
        self.rows.len() * self.columns.len()
    }
}

/// How many down-sets one side has, for one down-set of its fixed corner and any down-sets of its
/// two corners in the ring.
struct SideTable {
    headings: Headings,
    counts: Vec<u16>,
}

impl SideTable {
    /// Tabulates a side from the choices that the down-sets of its three corners leave it.
    fn new(fixed: &Choices, of_rows: &[Choices], of_columns: &[Choices]) -> SideTable {
        let headings = Headings {
            rows: Partition::by(of_rows.iter().map(|own| common(own, fixed))),
            columns: Partition::by(of_columns.iter().map(|own| common(own, fixed))),
        };
        let rows = headings.rows.examples.iter().map(|&row| common(&of_rows[row], fixed));
        let counts = iproduct!(rows, &headings.columns.examples)
            .map(|(row, &column)| bits::count_common(&row, &of_columns[column]) as u16)
            .collect();
        SideTable { headings, counts }
    }

    /// The counts from the start of the row for the down-set `state`.
    #[inline(always)]
    fn row(&self, state: usize) -> &[u16] {
        let row = usize::from(self.headings.rows.class_of[state]);
        &self.counts[row * self.headings.columns.len()..]
    }
}

fn common(a: &Choices, b: &Choices) -> Choices {
    from_fn(|word| a[word] & b[word])
}

/// A matrix of whole numbers, padded with zeros to whole vectors both ways.
#[derive(Default)]
struct PaddedMatrix {
    entries: Vec<f64>,
    width: usize,
}

impl PaddedMatrix {
    /// Becomes a matrix of zeros with at least this size.
    #[inline(always)]
    fn clear(&mut self, rows: usize, columns: usize) {
        self.width = columns.next_multiple_of(LANES);
        self.entries.clear();
        self.entries.resize(rows.next_multiple_of(LANES) * self.width, 0.0);
    }

    #[inline(always)]
    fn row(&self, row: impl Into<usize>) -> &[f64] {
        &self.entries[row.into() * self.width..][..self.width]
    }

    #[inline(always)]
    fn row_mut(&mut self, row: impl Into<usize>) -> &mut [f64] {
        &mut self.entries[row.into() * self.width..][..self.width]
    }

    /// Becomes the product, entry by entry, of two tables. `headings` refines the headings of both.
    #[inline(always)]
    fn fill(&mut self, [a, b]: [&SideTable; 2], headings: &Headings) {
        let Headings { rows, columns } = headings;
        self.clear(rows.len(), columns.len());
        // For each column, its column in `a` and its column in `b`.
        let mut places = [[0; 2]; STATES];
        for (places, &state) in places.iter_mut().zip(&columns.examples) {
            *places = [a.headings.columns.class_of[state], b.headings.columns.class_of[state]];
        }
        for (row, &state) in rows.examples.iter().enumerate() {
            let row_of_a = a.row(state);
            let row_of_b = b.row(state);
            for (entry, &[x, y]) in self.row_mut(row).iter_mut().zip(&places[..columns.len()]) {
                let product =
                    i32::from(row_of_a[usize::from(x)]) * i32::from(row_of_b[usize::from(y)]);
                *entry = f64::from(product);
            }
        }
    }

    /// Adds up the rows of `from`, which go by the classes `old`, into rows that go by the classes
    /// `new`, and becomes the transpose of the result. `sums` is room to work in.
    #[inline(always)]
    fn fold(&mut self, from: &Self, old: &Partition, new: &Partition, sums: &mut Self) {
        sums.clear(new.len(), from.width);
        for (&old, &new) in old.class_of.iter().zip(&new.class_of) {
            for (sum, term) in sums.row_mut(new).iter_mut().zip(from.row(old)) {
                *sum += term;
            }
        }
        self.clear(from.width, new.len());
        for column in 0..new.len() {
            let places = self.entries[column..].iter_mut().step_by(self.width);
            places.zip(sums.row(column)).for_each(|(entry, &sum)| *entry = sum);
        }
    }

    /// Becomes `a` times `b`.
    #[inline(always)]
    fn multiply(&mut self, a: &Self, b: &Self) {
        const ROWS: usize = 4;
        let rows = a.entries.len() / a.width;
        self.clear(rows, b.width);
        for first in (0..rows).step_by(ROWS) {
            let own: [&[f64]; ROWS] = from_fn(|row| a.row(first + row));
            for start in (0..b.width).step_by(LANES) {
                let mut sums = [[0.0; LANES]; ROWS];
                for (inner, other) in (0..a.width).zip(b.entries.chunks_exact(b.width)) {
                    let other = &other[start..][..LANES];
                    for row in 0..ROWS {
                        for lane in 0..LANES {
                            sums[row][lane] += own[row][inner] * other[lane];
                        }
                    }
                }
                for (row, sums) in sums.iter().enumerate() {
                    self.row_mut(first + row)[start..][..LANES].copy_from_slice(sums);
                }
            }
        }
    }
}

/// The memory in which one thread takes traces.
#[derive(Default)]
struct Tracer {
    /// Room for [`Partition::refine`].
    table: Vec<u16>,
    /// The headings of the matrix of each edge of the ring.
    headings: [Headings; 4],
    scratch: [PaddedMatrix; 4],
    /// The products along the two halves of the ring.
    halves: [PaddedMatrix; 2],
}

impl Tracer {
    /// The trace of the product of four matrices, each of which comes from the two sides of an edge.
    #[inline(always)]
    fn trace(&mut self, edges: [[&SideTable; 2]; 4]) -> u128 {
        self.table.resize(STATES * STATES, NO_CLASS);
        for (own, [a, b]) in self.headings.iter_mut().zip(edges) {
            own.rows.refine(&a.headings.rows, &b.headings.rows, &mut self.table);
            own.columns.refine(&a.headings.columns, &b.headings.columns, &mut self.table);
        }

        // The larger two matrices are folded to fit between the smaller two.
        let even = self.headings[0].entries() + self.headings[2].entries();
        let odd = self.headings[1].entries() + self.headings[3].entries();
        let first = usize::from(even > odd);
        let [whole, half_folded, folded, sums] = &mut self.scratch;
        for (half, smaller) in self.halves.iter_mut().zip([first, first + 2]) {
            let larger = (smaller + 1) % 4;
            let before = &self.headings[smaller];
            let own = &self.headings[larger];
            let after = &self.headings[(smaller + 2) % 4];
            whole.fill(edges[larger], own);
            half_folded.fold(whole, &own.rows, &before.columns, sums);
            folded.fold(half_folded, &own.columns, &after.rows, sums);
            whole.fill(edges[smaller], before);
            half.multiply(whole, folded);
        }

        // The last product is too large for floating point, and only its diagonal is needed.
        let [a, b] = &self.halves;
        let mut trace = 0;
        for row in 0..self.headings[first].rows.len() {
            let column = b.entries[row..].iter().step_by(b.width);
            for (&x, &y) in a.row(row).iter().zip(column) {
                trace += whole_number(x) * whole_number(y);
            }
        }
        trace
    }
}

/// The whole number that an entry holds. The way through `i64` takes one instruction.
#[inline(always)]
fn whole_number(entry: f64) -> u128 {
    u128::from(entry as i64 as u64)
}

/// The members and the down-sets of each corner of one part.
struct Corners<'a> {
    layout: &'a CubeLayout,
    members: [Vec<Id>; 16],
    states: [Vec<u64>; 16],
}

impl<'a> Corners<'a> {
    fn new(layout: &'a CubeLayout, elements: &[u64]) -> Self {
        let members: [_; 16] = from_fn(|corner| layout.in_corner(elements, corner as u8));
        let states =
            members.each_ref().map(|own| layout.down_sets(own).expect("it was split to fit"));
        Corners { layout, members, states }
    }

    /// For each down-set of a `middle` corner, the down-sets of a `side` that agree with it.
    fn choices(&self, middle: usize, side: usize) -> Vec<Choices> {
        // For each member of the middle corner, the members of the side below it and above it.
        let order = &self.layout.order;
        let members = self.members[middle].iter();
        let of_side = &self.members[side];
        let below = members.clone().map(|&id| mask(of_side, order.down_set(id))).collect_vec();
        let above = members.map(|&id| mask(of_side, order.up_set(id))).collect_vec();

        let mut all = vec![Choices::default(); self.states[middle].len()];
        for (choices, state) in all.iter_mut().zip(&self.states[middle]) {
            let mut must_hold = 0;
            let mut must_lack = 0;
            for member in 0..below.len() {
                if state >> member & 1 == 1 {
                    must_hold |= below[member];
                } else {
                    must_lack |= above[member];
                }
            }
            for (place, set) in self.states[side].iter().enumerate() {
                if must_hold & !set == 0 && must_lack & set == 0 {
                    bits::insert(choices, Id::new(place));
                }
            }
        }
        all
    }

    /// For each edge of `ring` and each down-set of `fixed`, the table of the side between them.
    fn side_tables(&self, fixed: usize, ring: [usize; 4]) -> [Vec<SideTable>; 4] {
        from_fn(|edge| {
            let a = ring[edge];
            let b = ring[(edge + 1) % 4];
            // Of the two sides next to both a and b, this one is next to the fixed corner too.
            let side = if a ^ b == fixed { a | b } else { a & b };
            let of_rows = self.choices(a, side);
            let of_columns = self.choices(b, side);
            let of_fixed = self.choices(fixed, side);
            of_fixed.iter().map(|own| SideTable::new(own, &of_rows, &of_columns)).collect()
        })
    }
}

fn opposite(corner: usize) -> usize {
    corner ^ usize::from(TOP)
}

/// The number of down-sets of `elements`, whose covers all stay in a corner or join a middle corner
/// to a side next to it. It is below 400^14, and so below 2^128.
pub(super) fn count(layout: &CubeLayout, elements: &[u64]) -> u128 {
    let corners = Corners::new(layout, elements);
    let states = &corners.states;

    // Each pair of down-sets of the fixed corners takes a trace, so those with fewest are fixed.
    let mut middles = [0b0011, 0b0101, 0b0110];
    middles.sort_by_cached_key(|&middle| states[middle].len() * states[opposite(middle)].len());
    let [fixed, a, b] = middles;
    let ring = [a, b, opposite(a), opposite(b)];
    let beside_fixed = corners.side_tables(fixed, ring);
    let beside_opposite = corners.side_tables(opposite(fixed), ring);

    let instructions = Instructions::default();
    let states_of_fixed = (0..states[fixed].len()).into_par_iter().with_max_len(1);
    let sums = states_of_fixed.map(|own| {
        let own = tables_of_state(&beside_fixed, own);
        let mut tracer = Tracer::default();
        instructions.run(
            #[inline(always)]
            || {
                let mut sum = 0;
                for other in 0..states[opposite(fixed)].len() {
                    let other = tables_of_state(&beside_opposite, other);
                    sum += tracer.trace(from_fn(|edge| [own[edge], other[edge]]));
                }
                sum
            },
        )
    });
    sums.sum()
}

/// The table of each edge of the ring, for one down-set of a fixed corner.
#[inline(always)]
fn tables_of_state(tables: &[Vec<SideTable>; 4], state: usize) -> [&SideTable; 4] {
    from_fn(|edge| &tables[edge][state])
}
