//! A second count on the 4-cube, which shares no code with the first.
//!
//! It knows nothing of isomorphism or of repeated rows. It has its own covers and splits, tabulates
//! each side in full, and multiplies whole matrices, as Jäkel's formula says.

use std::collections::BTreeMap;

use itertools::{Itertools, iproduct};
use posets::{Id, Instructions, Order};
use work::parallel;

use crate::error::{Error, Result};
use crate::layered::Advance;

/// The most down-sets of a corner.
const MOST: usize = 256;

/// A product is made in tiles of this many rows and columns.
const TILE: [usize; 2] = [4, 24];

/// Counts what a [`CubeCounter`](super::CubeCounter) counts, more plainly and more slowly.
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
        let less = |a: Id, b: Id| a != b && self.order.leq(a, b);
        let is_cover =
            |&(a, b): &(Id, Id)| less(a, b) && !members.iter().any(|&x| less(a, x) && less(x, b));
        let pairs = iproduct!(members.iter().copied(), members.iter().copied());
        let is_stray = |&(a, b): &(Id, Id)| {
            let (a, b) = (self.corner(a), self.corner(b));
            a != b && (is_outer(a) || is_outer(b) || !(a ^ b).is_power_of_two())
        };
        let strays = pairs.filter(is_stray).filter(is_cover).collect_vec();
        let mut leaves = BTreeMap::new();
        self.split(members.iter().copied().sorted().collect(), &strays, &mut leaves)?;
        let (mut total, share) = (0_u128, 1.0 / leaves.len() as f64);
        for (leaf, times) in leaves {
            let count = self.known.get(&leaf).copied().unwrap_or_else(|| self.sum_of_traces(&leaf));
            self.known.insert(leaf, count);
            let term = count.checked_mul(times);
            total = term.and_then(|term| total.checked_add(term)).ok_or(Error::Overflow)?;
            advance(share)?;
        }
        Ok(total)
    }

    fn corner(&self, id: Id) -> usize {
        usize::from(self.corners[id.index()] % 16)
    }

    /// What is undecided in a down-set that lacks `pivot`, and in one that holds it.
    fn halves(&self, set: &[Id], pivot: Id) -> [Vec<Id>; 2] {
        let without =
            |gone: &dyn Fn(Id) -> bool| set.iter().copied().filter(|&x| !gone(x)).collect();
        [without(&|x| self.order.leq(pivot, x)), without(&|x| self.order.leq(x, pivot))]
    }

    /// Adds to `leaves` the parts of `set` that have no stray cover, each with its multiplicity.
    fn split(
        &self,
        set: Vec<Id>,
        strays: &[(Id, Id)],
        leaves: &mut BTreeMap<Vec<Id>, u128>,
    ) -> Result<()> {
        let holds = |id: &Id| set.binary_search(id).is_ok();
        let strays = strays.iter().copied().filter(|(a, b)| holds(a) && holds(b)).collect_vec();
        let merit = |&id: &Id| {
            let corner = self.corner(id);
            (strays.iter().filter(|&&(a, b)| a == id || b == id).count(), corner == 15, corner != 0)
        };
        let crowded = || (1..15).find_map(|corner| self.down_sets(&set, corner).err());
        let pivot = strays.iter().flat_map(|&(a, b)| [a, b]).max_by_key(merit).or_else(crowded);
        if let Some(pivot) = pivot {
            return (self.halves(&set, pivot).into_iter())
                .try_for_each(|half| self.split(half, &strays, leaves));
        }
        let (outer, inner): (Vec<Id>, _) = set.iter().partition(|&&id| is_outer(self.corner(id)));
        let times: &mut u128 = leaves.entry(inner).or_default();
        *times = times.checked_add(self.one_by_one(&outer)).ok_or(Error::Overflow)?;
        Ok(())
    }

    fn one_by_one(&self, set: &[Id]) -> u128 {
        set.get(set.len() / 2).map_or(1, |&pivot| {
            self.halves(set, pivot).iter().map(|half| self.one_by_one(half)).sum()
        })
    }

    /// Each down-set of a corner, as each member with whether it is held; or else a member of a
    /// corner that has too many.
    fn down_sets(
        &self,
        set: &[Id],
        corner: usize,
    ) -> std::result::Result<Vec<Vec<(Id, bool)>>, Id> {
        let mut all = vec![Vec::new()];
        for &id in set.iter().filter(|&&id| self.corner(id) == corner) {
            all = iproduct!(&all, [(id, false), (id, true)])
                .filter(|&(old, new)| self.agree(old, &[new]))
                .map(|(old, new)| [old, &[new][..]].concat())
                .collect();
            if all.len() > MOST {
                return Err(id);
            }
        }
        Ok(all)
    }

    fn agree(&self, one: &[(Id, bool)], other: &[(Id, bool)]) -> bool {
        iproduct!(one, other).all(|pair| match pair {
            (&(held, true), &(lacked, false)) | (&(lacked, false), &(held, true)) => {
                !self.order.leq(lacked, held)
            }
            _ => true,
        })
    }

    fn sum_of_traces(&self, set: &[Id]) -> u128 {
        let states =
            (0..15).map(|corner| self.down_sets(set, corner).unwrap_or_default()).collect_vec();
        let len = |corner: usize| states[corner].len();
        let allowed = |middle: usize, side: usize| {
            let of_state = |state: &Vec<_>| {
                let mut words = [0_u64; MOST / 64];
                for (at, other) in states[side].iter().enumerate() {
                    words[at / 64] |= u64::from(self.agree(state, other)) << (at % 64);
                }
                words
            };
            states[middle].iter().map(of_state).collect_vec()
        };
        // For each down-set of `x`, the matrix that counts those of the side next to all three.
        let table = |[x, y, z]: [usize; 3]| -> Vec<Vec<u16>> {
            let side = if x & y & z == 0 { x | y | z } else { x & y & z };
            let [xs, ys, zs] = [x, y, z].map(|middle| allowed(middle, side));
            let matrix = |x: &[u64; MOST / 64]| {
                let count = |(y, z): (&[u64; 4], &[u64; 4])| {
                    (0..MOST / 64)
                        .map(|word| (x[word] & y[word] & z[word]).count_ones() as u16)
                        .sum()
                };
                iproduct!(&ys, &zs).map(count).collect()
            };
            parallel::map(xs.len(), &|at| matrix(&xs[at]))
        };
        let [e, a, b] = [[3, 5, 6], [5, 6, 3], [6, 3, 5]]
            .into_iter()
            .min_by_key(|&[e, ..]| len(e) * len(15 - e))
            .unwrap_or_default();
        let (f, c, d) = (15 - e, 15 - a, 15 - b);
        // Both products lead from a to c, so the trace is the sum of their products entry by entry.
        let tables =
            [b, d].map(|via| [[a, via], [via, c]].map(|[y, z]| [e, f].map(|x| table([x, y, z]))));
        let (rows, columns) = (len(a).next_multiple_of(TILE[0]), len(c).next_multiple_of(TILE[1]));
        let instructions = Instructions::default();
        let traces = |of_e: usize| {
            let mut products = [(); 2].map(|()| vec![0.0; rows * columns]);
            let (mut left, mut right) = (vec![0.0; rows * MOST], vec![0.0; MOST * columns]);
            let mut sum = 0;
            for of_f in 0..len(f) {
                for ((product, [first, second]), via) in
                    products.iter_mut().zip(&tables).zip([b, d])
                {
                    instructions.run(
                        #[inline(always)]
                        || {
                            entrywise(
                                &mut left,
                                MOST,
                                [&first[0][of_e], &first[1][of_f]],
                                len(via),
                            );
                            entrywise(
                                &mut right,
                                columns,
                                [&second[0][of_e], &second[1][of_f]],
                                len(c),
                            );
                            multiply(product, &left, &right[..len(via) * columns], columns);
                        },
                    );
                }
                let exactly = |x: f64| x as i64 as i128;
                let entries = products[0].iter().zip(&products[1]).take(len(a) * columns);
                sum += entries.map(|(&x, &y)| exactly(x) * exactly(y)).sum::<i128>() as u128;
            }
            sum
        };
        parallel::map(len(e), &traces).iter().sum()
    }
}

fn is_outer(corner: usize) -> bool {
    corner == 0 || corner == 15
}

/// Fills rows that are `stride` apart with the products of two tables that are `width` wide.
#[inline(always)]
fn entrywise(matrix: &mut [f64], stride: usize, [a, b]: [&[u16]; 2], width: usize) {
    for ((row, a), b) in matrix.chunks_mut(stride).zip(a.chunks(width)).zip(b.chunks(width)) {
        for ((entry, &a), &b) in row.iter_mut().zip(a).zip(b) {
            *entry = f64::from(i32::from(a).wrapping_mul(i32::from(b)));
        }
    }
}

/// The rows of `left` are [`MOST`] apart. No sum passes 2^40, so every one is exact.
#[inline(always)]
fn multiply(product: &mut [f64], left: &[f64], right: &[f64], columns: usize) {
    let (bands, _) = left.as_chunks::<MOST>().0.as_chunks::<{ TILE[0] }>();
    for start in (0..columns).step_by(TILE[1]) {
        for (band, results) in bands.iter().zip(product.chunks_exact_mut(TILE[0] * columns)) {
            let mut tile = [[0.0; TILE[1]]; TILE[0]];
            for (inner, row) in (0..MOST).zip(right.chunks_exact(columns)) {
                let row = &row[start..][..TILE[1]];
                for (sums, own) in tile.iter_mut().zip(band) {
                    for column in 0..TILE[1] {
                        sums[column] += own[inner] * row[column];
                    }
                }
            }
            for (sums, result) in tile.iter().zip(results.chunks_exact_mut(columns)) {
                result[start..][..TILE[1]].copy_from_slice(sums);
            }
        }
    }
}
