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

use itertools::Itertools;
use num_bigint::BigUint;
use work::{SharedMap, shared_map};

use crate::error::Result;
use crate::layered::DownSetCounter;
use crate::region::{Region, bits};

/// Bounds regions. Neighbouring regions share parts, so it remembers what it has found.
pub struct Bounder {
    budget: f64,
    is_affordable: SharedMap<Region, bool>,
    counts: SharedMap<Region, u128>,
}

impl Bounder {
    /// A bounder that counts a region exactly when that takes at most `budget` work.
    pub fn new(budget: f64) -> Self {
        Self { budget, is_affordable: shared_map(), counts: shared_map() }
    }

    /// A lower and an upper bound.
    pub fn bounds(&self, region: &Region, counter: &mut DownSetCounter) -> Result<[BigUint; 2]> {
        if self.is_affordable(region, counter) {
            let count = self.count(region, counter)?;
            return Ok([count.clone(), count]);
        }
        let levels = region.elements().iter().counts_by(|x| x.count_ones());
        let subsets_of_level = BigUint::from(1_u32) << levels.into_values().max().unwrap_or(0);
        let lacking = |bit: u64| region.part(|x| x & bit == 0);
        let holding = |bit: u64| region.part(|x| x & bit != 0);
        let irreducibles: Vec<u64> = bits(region.varying()).collect();
        // X lacks p and Y holds q. They cover the region if whatever holds p holds q.
        let covers = (irreducibles.iter().copied().cartesian_product(irreducibles.iter().copied()))
            .filter(|&(p, q)| region.elements().iter().all(|x| x & p == 0 || x & q != 0))
            .map(|(p, q)| (lacking(p), holding(q), region.part(|x| x & p == 0 && x & q != 0)))
            .sorted_by_cached_key(|(_, _, overlap)| usize::MAX - overlap.len());
        for (x, y, overlap) in covers {
            let (smaller, larger) = if x.len() < y.len() { (&x, &y) } else { (&y, &x) };
            if self.is_affordable(larger, counter) && self.is_affordable(smaller, counter) {
                let (x, y) = (self.count(&x, counter)?, self.count(&y, counter)?);
                let upper = &x * &y / self.count(&overlap, counter)?;
                return Ok([x.max(y).max(subsets_of_level), upper]);
            }
        }
        let imbalance = |&bit: &u64| (2 * holding(bit).len()).abs_diff(region.len());
        let cut = irreducibles.into_iter().min_by_key(imbalance).expect("it has two elements");
        let [x_lower, x_upper] = self.bounds(&lacking(cut), counter)?;
        let [y_lower, y_upper] = self.bounds(&holding(cut), counter)?;
        Ok([x_lower.max(y_lower).max(subsets_of_level), x_upper * y_upper])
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

    /// The exact count, whatever it costs.
    pub fn count(&self, region: &Region, counter: &mut DownSetCounter) -> Result<BigUint> {
        if let Some(known) = self.counts.get(region) {
            return Ok((*known).into());
        }
        let count = counter.count_region(region)?;
        self.counts.insert(region.clone(), count);
        Ok(count.into())
    }
}
