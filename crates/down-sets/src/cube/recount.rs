//! A second count on the 4-cube, which shares no code with the first.
//!
//! It knows nothing of isomorphism or of repeated rows. It has its own covers and splits, tabulates
//! each side in full, and multiplies whole matrices, as Jäkel's formula says.

use std::collections::BTreeMap;

use itertools::{Itertools, iproduct};
use posets::{Id, Instructions, Order};
use rayon::prelude::*;

use crate::advance::Advance;
use crate::error::{Error, Result};

const BOTTOM: usize = 0;
const TOP: usize = 15;

/// The most down-sets of a corner.
const MOST: usize = 256;

// A product is made in tiles of this many rows and columns.
const TILE_ROWS: usize = 4;
const TILE_COLUMNS: usize = 24;

/// A down-set of a corner: each member of the corner, and whether the down-set holds it.
type CornerState = Vec<(Id, bool)>;

/// A bit for each down-set of a side.
type SideStates = [u64; MOST / 64];

/// For each down-set of a fixed corner, a matrix with a row and a column for each down-set of two
/// other middle corners. An entry counts the down-sets of the side next to all three corners.
type SideCounts = Vec<Vec<u16>>;

/// Counts what a [`CubeCounter`](super::CubeCounter) counts, more plainly and more slowly.
#[derive(Debug)]
pub struct CubeRecounter<'o> {
    order: &'o Order,
    corners: &'o [u8],
    known: BTreeMap<Vec<Id>, u128>,
}

impl<'o> CubeRecounter<'o> {
    /// `corners` has a number below 16 for each id of `order`.
    pub fn new(order: &'o Order, corners: &'o [u8]) -> Self {
        Self { order, corners, known: BTreeMap::new() }
    }

    /// The number of antichains among `members`. `advance` is told each share that is done.
    pub fn count(&mut self, members: &[Id], advance: Advance<'_>) -> Result<u128> {
        let strays = iproduct!(members.iter().copied(), members.iter().copied())
            .filter(|&(a, b)| self.is_stray(a, b) && self.is_cover(members, a, b))
            .collect_vec();
        let mut leaves = BTreeMap::new();
        self.split(members.iter().copied().sorted().collect(), &strays, &mut leaves)?;

        let share = 1.0 / leaves.len() as f64;
        let mut total = 0_u128;
        for (leaf, times) in leaves {
            let count = self.known.get(&leaf).copied().unwrap_or_else(|| self.sum_of_traces(&leaf));
            self.known.insert(leaf, count);
            let term = count.checked_mul(times).ok_or(Error::Overflow)?;
            total = total.checked_add(term).ok_or(Error::Overflow)?;
            advance(share)?;
        }
        Ok(total)
    }

    fn corner(&self, id: Id) -> usize {
        usize::from(self.corners[id.index()] % 16)
    }

    fn is_less(&self, a: Id, b: Id) -> bool {
        a != b && self.order.leq(a, b)
    }

    fn is_cover(&self, members: &[Id], a: Id, b: Id) -> bool {
        self.is_less(a, b) && !members.iter().any(|&x| self.is_less(a, x) && self.is_less(x, b))
    }

    /// Whether the formula has no place for a cover between `a` and `b`: it would leave the bottom
    /// or the top, or join corners that are not neighbours.
    fn is_stray(&self, a: Id, b: Id) -> bool {
        let of_a = self.corner(a);
        let of_b = self.corner(b);
        let are_neighbours = (of_a ^ of_b).is_power_of_two();
        of_a != of_b && (is_outer(of_a) || is_outer(of_b) || !are_neighbours)
    }

    /// What is undecided in a down-set that lacks `pivot`, and in one that holds it.
    fn halves(&self, set: &[Id], pivot: Id) -> [Vec<Id>; 2] {
        let not_above = set.iter().copied().filter(|&x| !self.order.leq(pivot, x));
        let not_below = set.iter().copied().filter(|&x| !self.order.leq(x, pivot));
        [not_above.collect(), not_below.collect()]
    }

    /// Adds to `leaves` the parts of `set` that have no stray cover, each with its multiplicity.
    fn split(
        &self,
        set: Vec<Id>,
        strays: &[(Id, Id)],
        leaves: &mut BTreeMap<Vec<Id>, u128>,
    ) -> Result<()> {
        let mut strays = strays.to_vec();
        strays.retain(|(a, b)| set.binary_search(a).is_ok() && set.binary_search(b).is_ok());
        if let Some(pivot) = self.busiest_end(&strays).or_else(|| self.crowding_element(&set)) {
            for half in self.halves(&set, pivot) {
                self.split(half, &strays, leaves)?;
            }
            return Ok(());
        }
        // The bottom and the top are now independent of the rest, so their count is a factor.
        let (outer, inner): (Vec<Id>, _) = set.iter().partition(|&&id| is_outer(self.corner(id)));
        let times: &mut u128 = leaves.entry(inner).or_default();
        *times = times.checked_add(self.count_one_by_one(&outer)).ok_or(Error::Overflow)?;
        Ok(())
    }

    /// The element in which most of `strays` end. Among equals the top is best, and the bottom worst.
    fn busiest_end(&self, strays: &[(Id, Id)]) -> Option<Id> {
        strays.iter().flat_map(|&(a, b)| [a, b]).max_by_key(|&id| {
            let ending_here = strays.iter().filter(|&&(a, b)| a == id || b == id).count();
            (ending_here, self.corner(id) == TOP, self.corner(id) != BOTTOM)
        })
    }

    /// A member of a corner that has too many down-sets, if there is such a corner.
    fn crowding_element(&self, set: &[Id]) -> Option<Id> {
        (BOTTOM + 1..TOP).find_map(|corner| self.down_sets(set, corner).err())
    }

    /// The number of down-sets of `set`, by splitting until nothing is left.
    fn count_one_by_one(&self, set: &[Id]) -> u128 {
        let Some(&pivot) = set.get(set.len() / 2) else { return 1 };
        self.halves(set, pivot).iter().map(|half| self.count_one_by_one(half)).sum()
    }

    /// The down-sets of a corner. If there are too many, the error is a member of that corner.
    fn down_sets(&self, set: &[Id], corner: usize) -> std::result::Result<Vec<CornerState>, Id> {
        let mut states = vec![Vec::new()];
        for &id in set.iter().filter(|&&id| self.corner(id) == corner) {
            states = iproduct!(&states, [(id, false), (id, true)])
                .filter(|&(old, new)| self.agree(old, &[new]))
                .map(|(old, new)| [old, &[new][..]].concat())
                .collect();
            if states.len() > MOST {
                return Err(id);
            }
        }
        Ok(states)
    }

    /// Whether neither choice lacks an element that is below one which the other choice holds.
    fn agree(&self, one: &[(Id, bool)], other: &[(Id, bool)]) -> bool {
        iproduct!(one, other).all(|pair| match pair {
            (&(held, true), &(lacked, false)) | (&(lacked, false), &(held, true)) => {
                !self.order.leq(lacked, held)
            }
            _ => true,
        })
    }

    /// For each down-set of a middle corner, the down-sets of a side that agree with it.
    fn agreeing(&self, of_middle: &[CornerState], of_side: &[CornerState]) -> Vec<SideStates> {
        let mut rows = vec![SideStates::default(); of_middle.len()];
        for (row, state) in rows.iter_mut().zip(of_middle) {
            for place in of_side.iter().positions(|other| self.agree(state, other)) {
                row[place / 64] |= 1 << (place % 64);
            }
        }
        rows
    }

    /// Tabulates the side that is next to the middle corners `x`, `y` and `z`, of which `x` is fixed.
    fn side_counts(&self, states: &[Vec<CornerState>], [x, y, z]: [usize; 3]) -> SideCounts {
        // Three such corners share a bit, or else all lack the same bit.
        let side = if x & y & z == 0 { x | y | z } else { x & y & z };
        let beside_x = self.agreeing(&states[x], &states[side]);
        let beside_y = self.agreeing(&states[y], &states[side]);
        let beside_z = self.agreeing(&states[z], &states[side]);
        beside_x
            .par_iter()
            .map(|x| iproduct!(&beside_y, &beside_z).map(|(y, z)| count_common(x, y, z)).collect())
            .collect()
    }

    /// The number of down-sets of `set`, which has no stray cover.
    ///
    /// The opposite middle corners e and f are fixed, and the other four make the ring a, b, c, d.
    fn sum_of_traces(&self, set: &[Id]) -> u128 {
        let states: Vec<Vec<CornerState>> =
            (BOTTOM..TOP).map(|corner| self.down_sets(set, corner).unwrap_or_default()).collect();
        let [e, a, b] = [[3, 5, 6], [5, 6, 3], [6, 3, 5]]
            .into_iter()
            .min_by_key(|&[e, ..]| states[e].len() * states[TOP - e].len())
            .expect("there are three choices");
        let f = TOP - e;
        let c = TOP - a;
        let d = TOP - b;

        let edge = |from: usize, to: usize| RingEdge {
            beside_e: self.side_counts(&states, [e, from, to]),
            beside_f: self.side_counts(&states, [f, from, to]),
            columns: states[to].len(),
        };
        let ring = Ring {
            ways: [b, d].map(|via| [edge(a, via), edge(via, c)]),
            states_of_a: states[a].len(),
            states_of_c: states[c].len(),
            states_of_f: states[f].len(),
            instructions: Instructions::default(),
        };
        (0..states[e].len()).into_par_iter().with_max_len(1).map(|of_e| ring.traces(of_e)).sum()
    }
}

/// The two sides between neighbouring corners of the ring.
struct RingEdge {
    beside_e: SideCounts,
    beside_f: SideCounts,
    /// The number of down-sets of the corner at which the edge ends.
    columns: usize,
}

impl RingEdge {
    /// Writes the matrix of this edge for two fixed down-sets, with its rows `stride` apart.
    #[inline(always)]
    fn write(&self, of_e: usize, of_f: usize, matrix: &mut [f64], stride: usize) {
        let beside_e = self.beside_e[of_e].chunks(self.columns);
        let beside_f = self.beside_f[of_f].chunks(self.columns);
        for ((row, beside_e), beside_f) in matrix.chunks_mut(stride).zip(beside_e).zip(beside_f) {
            for ((entry, &x), &y) in row.iter_mut().zip(beside_e).zip(beside_f) {
                *entry = f64::from(i32::from(x).wrapping_mul(i32::from(y)));
            }
        }
    }
}

/// The four edges of the ring.
struct Ring {
    /// The two edges from a to c by way of b, and the two by way of d.
    ways: [[RingEdge; 2]; 2],
    states_of_a: usize,
    states_of_c: usize,
    states_of_f: usize,
    instructions: Instructions,
}

impl Ring {
    /// The sum of the traces for one down-set of e and every down-set of f.
    fn traces(&self, of_e: usize) -> u128 {
        let rows = self.states_of_a.next_multiple_of(TILE_ROWS);
        let columns = self.states_of_c.next_multiple_of(TILE_COLUMNS);
        let mut products = [vec![0.0; rows * columns], vec![0.0; rows * columns]];
        let mut left = vec![0.0; rows * MOST];
        let mut right = vec![0.0; MOST * columns];
        let mut sum = 0;
        for of_f in 0..self.states_of_f {
            for (product, [first, second]) in products.iter_mut().zip(&self.ways) {
                self.instructions.run(
                    #[inline(always)]
                    || {
                        first.write(of_e, of_f, &mut left, MOST);
                        second.write(of_e, of_f, &mut right, columns);
                        multiply(product, &left, &right[..first.columns * columns], columns);
                    },
                );
            }
            // Both products lead from a to c, so the trace is the sum of their products entry by entry.
            let [by_b, by_d] = &products;
            let entries = by_b.iter().zip(by_d).take(self.states_of_a * columns);
            sum += entries.map(|(&x, &y)| whole(x) * whole(y)).sum::<i128>() as u128;
        }
        sum
    }
}

fn is_outer(corner: usize) -> bool {
    corner == BOTTOM || corner == TOP
}

/// How many down-sets of a side are in all three of these sets.
fn count_common(x: &SideStates, y: &SideStates, z: &SideStates) -> u16 {
    (0..MOST / 64).map(|word| (x[word] & y[word] & z[word]).count_ones() as u16).sum()
}

/// The whole number that an entry holds. The way through `i64` takes one instruction.
fn whole(entry: f64) -> i128 {
    i128::from(entry as i64)
}

/// Writes `left` times `right` to `product`, tile by tile.
///
/// The rows of `left` are [`MOST`] apart. No sum passes 2^40, so every one is exact.
#[inline(always)]
fn multiply(product: &mut [f64], left: &[f64], right: &[f64], columns: usize) {
    let (rows, _) = left.as_chunks::<MOST>();
    let (bands, _) = rows.as_chunks::<TILE_ROWS>();
    for start in (0..columns).step_by(TILE_COLUMNS) {
        for (band, results) in bands.iter().zip(product.chunks_exact_mut(TILE_ROWS * columns)) {
            let mut tile = [[0.0; TILE_COLUMNS]; TILE_ROWS];
            for (inner, row) in (0..MOST).zip(right.chunks_exact(columns)) {
                let row = &row[start..][..TILE_COLUMNS];
                for (sums, own) in tile.iter_mut().zip(band) {
                    for column in 0..TILE_COLUMNS {
                        sums[column] += own[inner] * row[column];
                    }
                }
            }
            for (sums, result) in tile.iter().zip(results.chunks_exact_mut(columns)) {
                result[start..][..TILE_COLUMNS].copy_from_slice(sums);
            }
        }
    }
}
