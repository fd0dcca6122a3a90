//! Proved bounds on the number N of down-sets of a region that is too costly to count.
//!
//! Let a down-set X and an up-set Y together cover the region P. By Harris's inequality, in a
//! uniform down-set of P the events "lies within X" and "holds all outside Y" are negatively
//! correlated, which is to say
//!
//! ```text
//! N(P) · N(X ∩ Y)  ≤  N(X) · N(Y).
//! ```
//!
//! And N(P) is at least N of any part, whose antichains are antichains of P. A level of k elements
//! is such a part, with 2^k.

use std::cmp::Reverse;

use itertools::{Itertools, iproduct};
use num_bigint::BigUint;
use work::{SharedMap, shared_map};

use crate::bounds::Bounds;
use crate::error::Result;
use crate::layered::DownSetCounter;
use crate::region::{Region, bits};

/// Bounds the down-sets of regions. Neighbouring regions share parts, so it remembers its counts.
#[derive(Debug)]
pub struct Bounder {
    budget: f64,
    is_affordable: SharedMap<Region, bool>,
    counts: SharedMap<Region, u128>,
}

/// A down-set X and an up-set Y that together cover a region.
struct Covering {
    x: Region,
    y: Region,
    overlap: Region,
}

impl Bounder {
    /// A bounder that counts a region exactly when that takes at most `budget` work.
    pub fn new(budget: f64) -> Self {
        Self { budget, is_affordable: shared_map(), counts: shared_map() }
    }

    /// Bounds on the number of down-sets of `region`.
    pub fn bounds(&self, region: &Region, counter: &mut DownSetCounter) -> Result<Bounds> {
        if self.is_affordable(region, counter) {
            return Ok(Bounds::exact(self.count(region, counter)?));
        }
        let level_sizes = region.elements().iter().counts_by(|x| x.count_ones());
        let widest_level = level_sizes.into_values().max().unwrap_or(0);
        let subsets_of_level = BigUint::from(1_u32) << widest_level;

        for Covering { x, y, overlap } in coverings(region) {
            if self.are_affordable(&x, &y, counter) {
                let of_x = self.count(&x, counter)?;
                let of_y = self.count(&y, counter)?;
                let upper = &of_x * &of_y / self.count(&overlap, counter)?;
                return Ok(Bounds { lower: of_x.max(of_y).max(subsets_of_level), upper });
            }
        }

        // Every covering is too costly. So the region is cut into two halves that do not overlap,
        // as evenly as one irreducible allows, and each half is bounded in turn.
        let cut = bits(region.varying())
            .min_by_key(|&bit| (2 * holding(region, bit).len()).abs_diff(region.len()))
            .expect("the region has two elements");
        let of_x = self.bounds(&lacking(region, cut), counter)?;
        let of_y = self.bounds(&holding(region, cut), counter)?;
        Ok(Bounds {
            lower: of_x.lower.max(of_y.lower).max(subsets_of_level),
            upper: of_x.upper * of_y.upper,
        })
    }

    /// Whether both regions are within the budget. The larger is asked first, as it fails sooner.
    fn are_affordable(&self, x: &Region, y: &Region, counter: &mut DownSetCounter) -> bool {
        let larger_first = if x.len() < y.len() { [y, x] } else { [x, y] };
        larger_first.into_iter().all(|region| self.is_affordable(region, counter))
    }

    fn is_affordable(&self, region: &Region, counter: &mut DownSetCounter) -> bool {
        if let Some(known) = self.is_affordable.get(region) {
            return *known;
        }
        let answer =
            region.len() < 2 || counter.planner.layering(region.clone()).cost.work <= self.budget;
        self.is_affordable.insert(region.clone(), answer);
        answer
    }

    /// The exact number of down-sets of `region`, whatever it costs.
    pub fn count(&self, region: &Region, counter: &mut DownSetCounter) -> Result<BigUint> {
        if let Some(known) = self.counts.get(region) {
            return Ok((*known).into());
        }
        let count = counter.count_region(region)?;
        self.counts.insert(region.clone(), count);
        Ok(count.into())
    }
}

/// The coverings in which X is all that lacks an irreducible p, and Y all that holds an
/// irreducible q. The largest overlap gives the tightest bound, and so comes first.
fn coverings(region: &Region) -> Vec<Covering> {
    let irreducibles = bits(region.varying()).collect_vec();
    let mut coverings = Vec::new();
    for (&p, &q) in iproduct!(&irreducibles, &irreducibles) {
        // X and Y cover the region if whatever holds p holds q.
        if region.elements().iter().all(|x| x & p == 0 || x & q != 0) {
            let x = lacking(region, p);
            let overlap = holding(&x, q);
            coverings.push(Covering { x, y: holding(region, q), overlap });
        }
    }
    coverings.sort_by_key(|covering| Reverse(covering.overlap.len()));
    coverings
}

fn lacking(region: &Region, irreducible: u64) -> Region {
    region.part(|x| x & irreducible == 0)
}

fn holding(region: &Region, irreducible: u64) -> Region {
    region.part(|x| x & irreducible != 0)
}
