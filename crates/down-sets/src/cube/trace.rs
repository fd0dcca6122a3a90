//! The sum of traces, with the rows that repeat taken together.
//!
//! Two opposite middle corners are held fixed, and the other four make a ring. Two neighbours in the
//! ring have two sides in common, one next to each fixed corner, and the product of those sides'
//! counts is the entry of a matrix. Beside the fixed down-sets, many of a corner of the ring leave a
//! side the same choices. They share a row, so the matrices are far smaller than the corners.

use std::array::from_fn;
use std::hash::Hash;

use itertools::{Itertools, iproduct};
use posets::{Instructions, bits};
use rustc_hash::FxHashMap;
use work::parallel;

use super::{Layout, STATES, TOP, mask};

/// A bit for each down-set of a side.
type Choices = [u64; STATES.div_ceil(64)];

/// The rows and columns of a matrix are padded to a multiple of this.
const LANES: usize = 8;

/// The down-sets of a corner of the ring, sorted into classes.
#[derive(Default)]
struct Classes {
    of: Vec<u16>,
    /// One member of each.
    examples: Vec<usize>,
}

impl Classes {
    fn by<K: Hash + Eq>(keys: impl Iterator<Item = K>) -> Classes {
        let (mut classes, mut known) = (Classes::default(), FxHashMap::default());
        for key in keys {
            classes.push(known.entry(key).or_insert(u16::MAX));
        }
        classes
    }

    /// Adds a member to `class`, which is made if it is `u16::MAX`.
    #[inline(always)]
    fn push(&mut self, class: &mut u16) {
        if *class == u16::MAX {
            *class = self.examples.len() as u16;
            self.examples.push(self.of.len());
        }
        self.of.push(*class);
    }

    /// Becomes the common refinement of `a` and `b`. `table` is all `u16::MAX`, before and after.
    #[inline(always)]
    fn refine(&mut self, a: &Classes, b: &Classes, table: &mut [u16]) {
        let slot = |x: usize| usize::from(a.of[x]) * b.len() + usize::from(b.of[x]);
        self.of.clear();
        self.examples.clear();
        (0..a.of.len()).for_each(|x| self.push(&mut table[slot(x)]));
        self.examples.iter().for_each(|&x| table[slot(x)] = u16::MAX);
    }

    fn len(&self) -> usize {
        self.examples.len()
    }
}

/// The down-sets of one side, for one down-set of its fixed corner and each of the other two.
struct Factor {
    /// Of the rows, and of the columns.
    classes: [Classes; 2],
    counts: Vec<u16>,
}

impl Factor {
    fn new(fixed: &Choices, ring: [&[Choices]; 2]) -> Factor {
        let common = |a: &Choices, b: &Choices| -> Choices { from_fn(|word| a[word] & b[word]) };
        let classes = ring.map(|all| Classes::by(all.iter().map(|own| common(own, fixed))));
        let rows = classes[0].examples.iter().map(|&row| common(&ring[0][row], fixed));
        let counts = iproduct!(rows, &classes[1].examples)
            .map(|(row, &column)| bits::count_common(&row, &ring[1][column]) as u16)
            .collect();
        Factor { classes, counts }
    }

    #[inline(always)]
    fn row(&self, state: usize) -> &[u16] {
        &self.counts[usize::from(self.classes[0].of[state]) * self.classes[1].len()..]
    }
}

#[derive(Default)]
struct Matrix {
    entries: Vec<f64>,
    width: usize,
}

impl Matrix {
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

    /// Becomes the product, entry by entry, of two factors.
    #[inline(always)]
    fn fill(&mut self, [a, b]: [&Factor; 2], [rows, columns]: &[Classes; 2]) {
        self.clear(rows.len(), columns.len());
        let mut places = [[0; 2]; STATES];
        for (places, &column) in places.iter_mut().zip(&columns.examples) {
            *places = [a.classes[1].of[column], b.classes[1].of[column]];
        }
        for (row, &state) in rows.examples.iter().enumerate() {
            let (a, b) = (a.row(state), b.row(state));
            for (entry, &[x, y]) in self.row_mut(row).iter_mut().zip(&places[..columns.len()]) {
                *entry = f64::from(i32::from(a[usize::from(x)]) * i32::from(b[usize::from(y)]));
            }
        }
    }

    /// Becomes `from`, turned over, with its rows in the classes `old` summed into the classes `new`.
    #[inline(always)]
    fn fold(&mut self, from: &Matrix, old: &Classes, new: &Classes, sums: &mut Matrix) {
        sums.clear(new.len(), from.width);
        for (&old, &new) in old.of.iter().zip(&new.of) {
            sums.row_mut(new).iter_mut().zip(from.row(old)).for_each(|(sum, x)| *sum += x);
        }
        self.clear(from.width, new.len());
        for column in 0..new.len() {
            let places = self.entries[column..].iter_mut().step_by(self.width);
            places.zip(sums.row(column)).for_each(|(entry, &sum)| *entry = sum);
        }
    }

    /// Becomes `a` times `b`.
    #[inline(always)]
    fn multiply(&mut self, a: &Matrix, b: &Matrix) {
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

/// The memory of one thread.
#[derive(Default)]
struct Workspace {
    table: Vec<u16>,
    classes: [[Classes; 2]; 4],
    scratch: [Matrix; 4],
    halves: [Matrix; 2],
}

impl Workspace {
    /// The trace of the product of the four matrices that the pairs of `factors` make.
    #[inline(always)]
    fn trace(&mut self, factors: [[&Factor; 2]; 4]) -> u128 {
        self.table.resize(STATES * STATES, u16::MAX);
        for (own, [a, b]) in self.classes.iter_mut().zip(factors) {
            for (axis, own) in own.iter_mut().enumerate() {
                own.refine(&a.classes[axis], &b.classes[axis], &mut self.table);
            }
        }
        // The larger two are folded to fit between the smaller two.
        let size = |at: usize| self.classes[at][0].len() * self.classes[at][1].len();
        let first = usize::from(size(0) + size(2) > size(1) + size(3));
        let [whole, half_folded, folded, sums] = &mut self.scratch;
        for (half, start) in self.halves.iter_mut().zip([first, first + 2]) {
            let [own, next, last] = [0, 1, 2].map(|step| &self.classes[(start + step) % 4]);
            whole.fill(factors[(start + 1) % 4], next);
            half_folded.fold(whole, &next[0], &own[1], sums);
            folded.fold(half_folded, &next[1], &last[0], sums);
            whole.fill(factors[start], own);
            half.multiply(whole, folded);
        }
        let [a, b] = &self.halves;
        let whole_number = |x: f64| u128::from(x as i64 as u64);
        let mut trace = 0;
        for row in 0..self.classes[first][0].len() {
            for (&x, &y) in a.row(row).iter().zip(b.entries[row..].iter().step_by(b.width)) {
                trace += whole_number(x) * whole_number(y);
            }
        }
        trace
    }
}

/// The number of down-sets of `elements`, whose covers all stay in a corner or join a middle corner
/// to a side next to it. It is below 400^14, and so below 2^128.
pub(super) fn count(layout: &Layout, elements: &[u64]) -> u128 {
    let members: [_; 16] = from_fn(|corner| layout.in_corner(elements, corner as u8));
    let states = members.each_ref().map(|all| layout.down_sets(all).expect("it was split to fit"));
    // For each down-set of a middle corner, those of a side that agree with it.
    let choices = |middle: usize, side: usize| {
        let beyond = |&id| {
            [layout.order.down_set(id), layout.order.up_set(id)]
                .map(|set| mask(&members[side], set))
        };
        let beyond = members[middle].iter().map(beyond).collect_vec();
        let of_state = |state: &u64| {
            let (mut held, mut lacked, mut choices) = (0, 0, Choices::default());
            for (place, [below, above]) in beyond.iter().enumerate() {
                if state >> place & 1 == 1 { held |= below } else { lacked |= above }
            }
            let agreeing = states[side].iter().positions(|set| held & !set | lacked & set == 0);
            agreeing.for_each(|place| choices[place / 64] |= 1 << (place % 64));
            choices
        };
        states[middle].iter().map(of_state).collect_vec()
    };
    let opposite = |middle: usize| middle ^ usize::from(TOP);
    let mut middles = [0b0011, 0b0101, 0b0110];
    middles.sort_by_cached_key(|&middle| states[middle].len() * states[opposite(middle)].len());
    let [fixed, a, b] = middles;
    let ring = [a, b, opposite(a), opposite(b)];
    let factors = [fixed, opposite(fixed)].map(|fixed| -> [Vec<Factor>; 4] {
        from_fn(|at| {
            let (a, b) = (ring[at], ring[(at + 1) % 4]);
            let side = if a ^ b == fixed { a | b } else { a & b };
            let [own, rows, columns] = [fixed, a, b].map(|middle| choices(middle, side));
            own.iter().map(|own| Factor::new(own, [&rows, &columns])).collect()
        })
    });
    let instructions = Instructions::default();
    let traces = |workspace: &mut Workspace, own: usize| {
        instructions.run(
            #[inline(always)]
            || {
                let mut sum = 0;
                for other in 0..factors[1][0].len() {
                    sum += workspace
                        .trace(from_fn(|at| [&factors[0][at][own], &factors[1][at][other]]));
                }
                sum
            },
        )
    };
    parallel::map(states[fixed].len(), &|own| traces(&mut Workspace::default(), own)).iter().sum()
}
