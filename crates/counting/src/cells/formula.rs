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
use posets::Id;

use crate::cells::lattice::Lattice;

/// A sum of products.
pub(crate) struct Formula {
    /// The regions to count, distinct up to symmetry, largest first. Their places are job numbers.
    pub regions: Vec<Region>,
    /// The factors of each term, as places in `regions`.
    pub terms: Vec<Vec<usize>>,
}

impl Formula {
    /// The values of the day after `lattice`, with one term for each shadow in turn.
    pub fn values(lattice: &Lattice) -> Self {
        let cells = lattice.day.ids().map(|shadow| lattice.cell(shadow));
        let Self { regions, terms: own } = Self::sum(lattice, cells);
        let term = |a: Id| vec![own[a.index()][0], own[lattice.negative(a).index()][0]];
        Self { regions, terms: lattice.day.ids().map(term).collect() }
    }

    /// The self-negatives of the day after `lattice`, with one term for each self-negative shadow.
    pub fn self_negatives(lattice: &Lattice) -> Self {
        let shadows = lattice.day.ids().filter(|&a| lattice.negative(a) == a);
        Self::sum(lattice, shadows.map(|shadow| lattice.cell(shadow)))
    }

    /// The antichains of the down-set `within`, with one term for each set of older values that the
    /// down-set of an antichain can hold.
    pub fn antichains(lattice: &Lattice, within: &[bool]) -> Self {
        let older = lattice.day.base().into_iter().flat_map(|base| base.ids());
        let barred = older.filter(|y| !within[y.index()]).fold(0, |set, y| set | 1 << y.index());
        let held = lattice.day.ids().map(|id| lattice.older_below(id)).unique();
        let part = |older| lattice.region(|id| within[id.index()] && lattice.is_free(older, id));
        Self::sum(lattice, held.filter(|older| older & barred == 0).map(part))
    }

    /// The down-sets of `region`, undivided.
    pub fn single(region: Region) -> Self {
        Self { regions: vec![region], terms: vec![vec![0]] }
    }

    fn sum(lattice: &Lattice, parts: impl Iterator<Item = Region>) -> Self {
        let parts: Vec<_> =
            parts.map(|part| (Reverse(part.len()), lattice.representative(&part))).collect();
        let distinct: Vec<_> = parts.iter().sorted().dedup().collect();
        let terms = parts.iter().map(|part| vec![distinct.partition_point(|&other| other < part)]);
        Self {
            terms: terms.collect(),
            regions: distinct.iter().map(|part| part.1.clone()).collect(),
        }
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
