//! Each count as a sum of products of counts of regions.
//!
//! A value G of day n+1 is a pair of a down-set {x ≤ G} and an up-set {x ≥ G} of day n. Its *shadow*
//! is the value of day n that compares with day n−1 just as G does. Given the shadow a, the
//! down-set is any down-set of the cell of a, and the up-set is, independently, the negative of any
//! down-set of the cell of −a. With e(a) for the number of down-sets of the cell of a,
//!
//! ```text
//! values(n+1) = Σ e(a)·e(−a)        self-negatives(n+1) = Σ e(a) over a = −a
//! ```
//!
//! `docs/day-four.md` has the proof.

use std::cmp::Reverse;

use down_sets::region::Region;
use itertools::Itertools;
use num_bigint::BigUint;

use crate::cells::lattice::Lattice;

/// A sum of products of the counts of regions.
pub(crate) struct Formula {
    /// The regions to count, distinct up to symmetry, largest first. Their places are job numbers.
    pub regions: Vec<Region>,
    /// The factors of each term, as places in `regions`.
    pub terms: Vec<Vec<usize>>,
}

/// The order of the regions of a run, which fixes the numbers of its jobs and so must never change.
pub(crate) fn job_order(region: &Region) -> (Reverse<usize>, &Region) {
    (Reverse(region.len()), region)
}

impl Formula {
    /// The values of the day after `lattice`, with one term for each shadow in turn.
    pub fn values(lattice: &Lattice) -> Self {
        let cells = Self::sum(lattice, lattice.day.ids().map(|shadow| lattice.cell(shadow)));
        let job_of_cell = cells.terms.concat();
        let terms = lattice
            .day
            .ids()
            .map(|a| vec![job_of_cell[a.index()], job_of_cell[lattice.negative(a).index()]])
            .collect();
        Self { regions: cells.regions, terms }
    }

    /// The self-negatives of the day after `lattice`, with one term for each self-negative shadow.
    pub fn self_negatives(lattice: &Lattice) -> Self {
        Self::sum(lattice, lattice.self_negative_ids().map(|shadow| lattice.cell(shadow)))
    }

    /// The antichains of the down-set `within`, with one term for each set of older values that the
    /// down-set of an antichain can hold.
    pub fn antichains(lattice: &Lattice, within: &[bool]) -> Self {
        let outside = lattice.older_ids().filter(|y| !within[y.index()]);
        let outside = outside.fold(0, |set, y| set | 1 << y.index());
        let parts = lattice
            .day
            .ids()
            .map(|id| lattice.older_below(id))
            .unique()
            .filter(|older| older & outside == 0)
            .map(|older| lattice.region(|id| within[id.index()] && lattice.is_free(older, id)));
        Self::sum(lattice, parts)
    }

    /// The down-sets of `region`, undivided.
    pub fn single(region: Region) -> Self {
        Self { regions: vec![region], terms: vec![vec![0]] }
    }

    /// The sum of the counts of `parts`, with one term for each.
    fn sum(lattice: &Lattice, parts: impl Iterator<Item = Region>) -> Self {
        let parts = parts.map(|part| lattice.representative(&part)).collect_vec();
        let regions =
            parts.iter().sorted_by_key(|part| job_order(part)).dedup().cloned().collect_vec();
        let terms = parts
            .iter()
            .map(|part| vec![regions.partition_point(|other| job_order(other) < job_order(part))])
            .collect();
        Self { regions, terms }
    }

    /// Each term, given the count of each region.
    pub fn products(&self, counts: &[BigUint]) -> impl Iterator<Item = BigUint> {
        self.terms.iter().map(|term| term.iter().map(|&region| &counts[region]).product())
    }

    /// The sum. It rises with every count, so bounds on the counts give bounds on the sum.
    pub fn total(&self, counts: &[BigUint]) -> BigUint {
        self.products(counts).sum()
    }
}
