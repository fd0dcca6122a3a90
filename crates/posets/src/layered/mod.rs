//! Counting the down-sets of a region exactly.

mod axis;
mod buffer;
mod dense;
mod fibre;
mod lookup;
mod meeting;
mod plan;
mod residue;

pub use plan::{Layering, Planner};
pub use residue::PRIME;

use crate::error::Error;
use crate::region::Region;
use buffer::Buffer;

/// The most entries in a stored array. Splitting to a quarter of this about doubles the work.
pub const ARRAY_ENTRIES: f64 = (1 << 26) as f64;

/// The bytes that one [`DownSetCounter`] needs at most for each entry of its largest array: it has three
/// arrays, of two words an entry.
pub const BYTES_PER_ENTRY: f64 = 48.0;

/// The planner and the memory of one thread.
#[derive(Default)]
pub struct DownSetCounter {
    /// Chooses the layerings.
    pub planner: Planner,
    arrays: [Buffer; 3],
}

impl DownSetCounter {
    /// The number of down-sets of the region of `whole`. `advance` is told each share that is done.
    pub fn count(&mut self, whole: Layering, advance: &dyn Fn(f64)) -> Result<u128, Error> {
        self.count_within(whole, ARRAY_ENTRIES, advance)
    }

    /// Plans and counts `region`.
    pub fn count_region(&mut self, region: &Region) -> Result<u128, Error> {
        let whole = self.planner.layering(region.clone());
        self.count(whole, &|_| ())
    }

    /// The same number modulo [`PRIME`], from layerings of other regions than [`Self::count`] takes.
    pub fn recount(&mut self, whole: Layering, advance: &dyn Fn(f64)) -> Result<u32, Error> {
        self.recount_within(whole, ARRAY_ENTRIES, advance)
    }

    fn count_within(
        &mut self,
        whole: Layering,
        cap: f64,
        advance: &dyn Fn(f64),
    ) -> Result<u128, Error> {
        shares(&self.planner.layerings(whole, cap)).try_fold(0_u128, |total, (layering, share)| {
            let count = dense::count(layering, &mut self.arrays)?;
            advance(share);
            total.checked_add(count).ok_or(Error::Overflow)
        })
    }

    fn recount_within(
        &mut self,
        whole: Layering,
        cap: f64,
        advance: &dyn Fn(f64),
    ) -> Result<u32, Error> {
        let first = self.planner.layerings(whole.clone(), cap);
        // A residue takes a quarter of the room of a wide entry.
        let second = self.planner.other_layerings(whole, &first, 4.0 * cap);
        shares(&second).try_fold(0, |total, (layering, share)| {
            let residue = residue::count(layering, &mut self.arrays)?;
            advance(share);
            Ok(residue::add(total, residue))
        })
    }
}

/// Each layering with its share of the work.
fn shares(layerings: &[Layering]) -> impl Iterator<Item = (&Layering, f64)> {
    let work: f64 = layerings.iter().map(|layering| layering.cost.work).sum();
    layerings.iter().map(move |layering| (layering, layering.cost.work / work.max(1.0)))
}

#[cfg(test)]
mod tests {
    use num_bigint::BigUint;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::plain::count_down_sets;
    use crate::region::is_below;

    fn plainly(region: &Region) -> BigUint {
        let elements = region.elements();
        count_down_sets(elements.len(), |a, b| is_below(elements[a], elements[b])).unwrap()
    }

    /// The product of chains with these numbers of steps.
    fn grid(steps: &[u32]) -> Region {
        let (mut elements, mut shift) = (vec![0], 0);
        for &steps in steps {
            let chain = (0..=steps).map(|held| ((1 << held) - 1) << shift);
            elements = chain.flat_map(|bits: u64| elements.iter().map(move |x| x | bits)).collect();
            shift += steps;
        }
        Region::new(elements)
    }

    fn count(region: Region, cap: f64) -> Result<u128, Error> {
        let mut counter = DownSetCounter::default();
        let whole = counter.planner.layering(region);
        counter.count_within(whole, cap, &|_| ())
    }

    fn recount(region: Region, cap: f64) -> u32 {
        let mut counter = DownSetCounter::default();
        let whole = counter.planner.layering(region);
        counter.recount_within(whole, cap, &|_| ()).unwrap()
    }

    #[test]
    fn boolean_lattices_give_the_dedekind_numbers() {
        let dedekind = [2, 3, 6, 20, 168, 7_581, 7_828_354, 2_414_682_040_998];
        for (atoms, expected) in dedekind.into_iter().enumerate() {
            assert_eq!(count(grid(&vec![1; atoms]), ARRAY_ENTRIES).unwrap(), expected);
        }
    }

    /// MacMahon's formula for the plane partitions in a box.
    fn plane_partitions([a, b, c]: [u32; 3]) -> BigUint {
        let cells = || itertools::iproduct!(1..=a, 1..=b).map(|(i, j)| i + j - 1);
        let above: BigUint = cells().map(|hook| BigUint::from(hook + c)).product();
        above / cells().map(BigUint::from).product::<BigUint>()
    }

    #[test]
    fn counts_of_two_words_follow_macmahons_formula() {
        let expected = plane_partitions([5, 6, 50]);
        assert!(expected.bits() > 100);
        assert_eq!(BigUint::from(count(grid(&[4, 5, 49]), ARRAY_ENTRIES).unwrap()), expected);
        assert_eq!(BigUint::from(recount(grid(&[4, 5, 49]), ARRAY_ENTRIES)), expected % PRIME);
    }

    #[test]
    fn the_second_decomposition_takes_no_region_of_the_first() {
        for cap in [30.0, 300.0, ARRAY_ENTRIES] {
            let mut planner = Planner::default();
            let whole = planner.layering(grid(&[1, 1, 2, 3]));
            let first = planner.layerings(whole.clone(), cap);
            let second = planner.other_layerings(whole, &first, cap);
            let mut pairs = itertools::iproduct!(&first, &second);
            assert!(second.len() > 1 && pairs.all(|(a, b)| a.region != b.region));
        }
    }

    #[test]
    fn a_count_beyond_two_words_is_an_error() {
        assert!(plane_partitions([7, 7, 50]).bits() > 128);
        assert!(matches!(count(grid(&[6, 6, 49]), ARRAY_ENTRIES), Err(Error::Overflow)));
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 64,
            rng_seed: RngSeed::Fixed(4),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn any_base_meeting_and_split_agree_with_the_plain_count(
            cuts in prop::collection::vec((any::<prop::sample::Index>(), 0..2_usize), 0..5),
            base in 0..128_u64,
            meeting: prop::sample::Index,
        ) {
            let mut region = grid(&[1, 1, 2, 3]);
            for (pivot, side) in cuts {
                let half = region.split(*pivot.get(region.elements()))[side].clone();
                if half.len() > 0 {
                    region = half;
                }
            }
            let expected = plainly(&region);
            prop_assert_eq!(&BigUint::from(count(region.clone(), 30.0).unwrap()), &expected);

            let residue = &expected % PRIME;
            prop_assert_eq!(&BigUint::from(recount(region.clone(), 30.0)), &residue);

            let layers = fibre::layers(&region, base);
            prop_assume!(layers.iter().flatten().all(|fibre| fibre.states().is_some()));
            let cost = plan::Cost { work: 0.0, peak: 0.0, meeting: meeting.index(layers.len()) };
            let (layering, arrays) = (&Layering { region, base, cost }, &mut Default::default());
            prop_assert_eq!(BigUint::from(dense::count(layering, arrays).unwrap()), expected);
            prop_assert_eq!(BigUint::from(residue::count(layering, arrays).unwrap()), residue);
        }
    }
}
