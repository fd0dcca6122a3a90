//! Counting the values of a family without listing them.
//!
//! A reduced option set that keeps within the corner's bound is itself one of the family's option
//! sets, and one with no reversible member. So the distinct images are those sets, which need only
//! be counted, and the few images that a bypass has made wider than the bound, which are hashed.

use posets::{Id, Instructions};
use rustc_hash::FxHashSet;
use value_core::Player;

use super::sieve::Sieve;
use super::{Family, Kernel};
use crate::day::listing::OptionSet;
use crate::day::max_options::MaxOptions;

/// How many forms and distinct values a [`Corner`](crate::Corner), or one job of it, has. Jobs add up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CornerCount {
    /// Pairs of antichains.
    pub forms: u64,
    /// Distinct values.
    pub values: u64,
}

impl std::ops::Add for CornerCount {
    type Output = CornerCount;

    fn add(self, other: CornerCount) -> CornerCount {
        CornerCount { forms: self.forms + other.forms, values: self.values + other.values }
    }
}

impl std::iter::Sum for CornerCount {
    fn sum<I: Iterator<Item = CornerCount>>(counts: I) -> CornerCount {
        counts.fold(CornerCount::default(), |total, count| total + count)
    }
}

impl Kernel {
    /// One job for each family, and one for `{|}` where it lies outside the families.
    pub(crate) fn jobs(&self) -> usize {
        self.families.len() + usize::from(self.empty_form_apart)
    }

    /// The forms and the distinct values of one job.
    pub(crate) fn count(&self, job: usize, instructions: Instructions) -> CornerCount {
        assert!(job < self.jobs(), "there is no job {job}");
        let Some(family) = self.families.get(job) else {
            return CornerCount { forms: 1, values: 1 };
        };
        let [left, right] = Player::BOTH.map(|side| self.count_side(family, side, instructions));
        // Where `{|}` has a job of its own, that job counts the value 0.
        let holds_zero = self.empty_form_apart && left.has_empty_image && right.has_empty_image;
        CornerCount {
            forms: left.antichains * right.antichains,
            values: left.images * right.images - u64::from(holds_zero),
        }
    }

    fn count_side(&self, family: &Family, side: Player, instructions: Instructions) -> SideCount {
        let fallback = self.masks.fallback(family.signature, side);
        let lasting_traces = self.masks.traces(side).iter().enumerate().map(|(id, &trace)| {
            (!self.masks.is_reversible(family.signature, side, Id::new(id))).then_some(trace)
        });
        // Without the empty set in the family, an empty image is out of bounds as a wide one is.
        let widest = MaxOptions::size_limit(self.max_options, side).min(1 << 30) as u32;
        let widths = u32::from(self.empty_form_apart)..=widest;
        let sieve = Sieve::new(lasting_traces, fallback, widths, instructions);

        let mut antichains = 0;
        let mut unchanged = 0;
        let mut outliers: FxHashSet<OptionSet> = FxHashSet::default();
        let mut outlying_lanes = Vec::new();
        for block in self.blocks(family, side) {
            antichains += block.numbers.len() as u64;
            unchanged += sieve.sift(&block.columns, block.numbers.len(), &mut outlying_lanes);
            for lane in outlying_lanes.drain(..) {
                outliers.insert(self.reduce(family, side, fallback, block.members(lane)));
            }
        }
        let has_empty_image = outliers.contains(&OptionSet::new());
        SideCount { antichains, images: unchanged + outliers.len() as u64, has_empty_image }
    }
}

/// What one player has in one family.
struct SideCount {
    antichains: u64,
    /// The distinct option sets that those antichains reduce to.
    images: u64,
    /// Whether the empty set is among the images that are out of bounds.
    has_empty_image: bool,
}
