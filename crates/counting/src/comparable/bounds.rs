//! Proved bounds on the comparable pairs, from bounds on the nested sides of each two shadows.

use down_sets::region::Region;
use down_sets::{Bounder, Bounds, DownSetCounter};
use num_bigint::BigUint;
use posets::Id;

use super::sides::Sides;
use crate::cells::lattice::LAST_DAY;
use crate::error::Result;
use crate::jobs::task::OUTCOME_PAIRS;

/// The number of jobs. Each takes an even part of the lower shadows.
pub(super) const JOBS: usize = 32;

/// A bit that no word of a lattice has.
const SPARE_BIT: u64 = 1 << 63;

/// How much work the bounds may take.
#[derive(Clone, Copy, Debug)]
pub(super) struct Care {
    /// Two shadows whose values make a smaller share of all pairs get only the trivial bounds.
    pub least_share: f64,
    /// The most values in a cell that is small enough to be counted together with another.
    pub small_cell: usize,
    /// The most work for one exact count.
    pub budget: f64,
}

impl Care {
    /// The care for the day after the day `before`. Until day 4, every term is counted in full.
    pub fn new(before: u32, effort: u32) -> Self {
        let least_share = if before < LAST_DAY { 0.0 } else { 1e-6 / 4_f64.powi(effort as i32) };
        // More effort takes in more shadows. The budget stays, so that no array needs much memory.
        Self { least_share, small_cell: 250, budget: 2e7 }
    }
}

/// Bounds the comparable pairs of one day.
pub(super) struct PairBounder<'a> {
    sides: &'a Sides<'a>,
    care: Care,
    bounder: Bounder,
}

impl<'a> PairBounder<'a> {
    pub fn new(sides: &'a Sides<'a>, care: Care) -> Self {
        Self { sides, care, bounder: Bounder::new(care.budget) }
    }

    /// For each pair of outcomes, bounds on the pairs G < H in which the shadow of G belongs to `job`.
    pub fn job(&self, job: usize, counter: &mut DownSetCounter) -> Result<Vec<Bounds>> {
        let lattice = self.sides.lattice;
        let mut sums = vec![Bounds::exact(BigUint::ZERO); OUTCOME_PAIRS];
        for a in lattice.day.ids().skip(job).step_by(JOBS) {
            for b in self.sides.at_least(a) {
                let below = self.nested(a, b, counter)?;
                let above = self.nested(lattice.negative(b), lattice.negative(a), counter)?;
                // Each value is at most itself, and that is no pair.
                let equal = if a == b { self.sides.values(a) } else { BigUint::ZERO };
                let sum = &mut sums[self.sides.place_of_outcomes(a, b)];
                sum.lower += below.lower * above.lower - &equal;
                sum.upper += below.upper * above.upper - &equal;
            }
        }
        Ok(sums)
    }

    /// Bounds on f(a, b), for shadows a ≤ b.
    pub fn nested(&self, a: Id, b: Id, counter: &mut DownSetCounter) -> Result<Bounds> {
        let lattice = self.sides.lattice;
        if lattice.is_forced(b, a) {
            // Every side of b holds a, and with it every side of a.
            return Ok(Bounds::exact(self.sides.count(a) * self.sides.count(b)));
        }
        let mut bounds = self.trivial(a, b);
        if self.sides.share(a) * self.sides.share(b) < self.care.least_share {
            return Ok(bounds);
        }
        let lower_cell = lattice.cell(a);
        let upper_cell = lattice.cell(b);
        if lower_cell.len() > self.care.small_cell {
            return Ok(bounds);
        }
        if upper_cell.len() <= self.care.small_cell {
            let counted = self.bounder.bounds(&stacked(&lower_cell, &upper_cell), counter)?;
            bounds.lower = bounds.lower.max(counted.lower);
            bounds.upper = bounds.upper.min(counted.upper);
        }
        if bounds.lower < bounds.upper {
            bounds.lower = bounds.lower.max(self.sides.count(a) * self.holding(a, b, counter)?);
        }
        Ok(bounds)
    }

    /// The bounds on f(a, b) that need no counting.
    fn trivial(&self, a: Id, b: Id) -> Bounds {
        let of_a = self.sides.count(a);
        let of_b = self.sides.count(b);
        // The least side of a lies in every side of b, and every side of a in the greatest of b.
        let lower = of_a + of_b - 1_u32;
        // Two different sides are nested in one order at most.
        let upper = if a == b { of_a * (of_a + 1_u32) / 2_u32 } else { of_a * of_b };
        Bounds { lower, upper }
    }

    /// A lower bound on the sides of `b` that hold `a`, and so hold every side of `a`.
    fn holding(&self, a: Id, b: Id, counter: &mut DownSetCounter) -> Result<BigUint> {
        let lattice = self.sides.lattice;
        // The sides that lack a are the down-sets of the part of the cell that is not above a.
        let part = lattice.region(|x| lattice.is_in_cell(b, x) && !lattice.leq(a, x));
        let lacking = self.bounder.bounds(&lattice.least_image(&part), counter)?.upper;
        let all = self.sides.count(b);
        Ok(if lacking < *all { all - lacking } else { BigUint::ZERO })
    }
}

/// The region whose down-sets are the nested sides of two shadows a ≤ b with these cells.
///
/// A side of a can hold x only if the side of b holds every y ≤ x. So the cell of a is put above
/// the cell of b, by one more bit.
fn stacked(cell_of_a: &Region, cell_of_b: &Region) -> Region {
    let raised = cell_of_a.elements().iter().map(|word| word | SPARE_BIT);
    Region::new(cell_of_b.elements().iter().copied().chain(raised).collect())
}
