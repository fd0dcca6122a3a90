use num_bigint::BigUint;
use posets::Instructions;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::dense::Arrays;
use super::division::Goal;
use super::*;
use crate::error::Error;
use crate::plain::count_down_sets;
use crate::region::{Region, is_below};

pub(crate) fn plainly(region: &Region) -> BigUint {
    let elements = region.elements();
    count_down_sets(elements.len(), |a, b| is_below(elements[a], elements[b])).unwrap()
}

/// Each maximal element of a down-set leaves an antichain of the elements incomparable with it.
pub(crate) fn covers_plainly(region: &Region) -> BigUint {
    region.elements().iter().map(|&x| plainly(&region.beside(x))).sum()
}

/// Both counts of a region, by the plain count.
fn counts_plainly(region: &Region) -> Counts {
    Counts {
        down_sets: plainly(region).try_into().unwrap(),
        covers: Some(covers_plainly(region).try_into().unwrap()),
    }
}

/// Both counts of a layering, with at most `cap` entries in an array of down-sets.
pub(crate) fn counts_by_layers(whole: &Layering, instructions: Instructions, cap: f64) -> Counts {
    let counter = ParallelCounter::new(instructions, cap, &|_| Ok(()));
    counter.count(whole, Measure::Covers, 1.0).unwrap()
}

/// The product of chains with these numbers of steps.
pub(crate) fn grid(steps: &[u32]) -> Region {
    let mut elements = vec![0];
    let mut shift = 0;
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
    counter.count_within(&whole, cap)
}

fn recount(region: Region, cap: f64) -> u32 {
    let mut counter = DownSetCounter::default();
    let whole = counter.planner.layering(region);
    counter.recount_within(whole, cap, &|_| Ok(())).unwrap()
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

/// The down-sets of a product of two chains are paths, whose corners are counted by binomials.
#[test]
fn covers_of_two_words_are_the_corners_of_paths_wherever_the_passes_meet() {
    let choose = |n: u128, k: u128| (1..=k).fold(1, |product, i| product * (n - k + i) / i);
    let expected = [choose(65, 32), 32 * choose(64, 32)];
    assert!(expected[1] > u64::MAX.into());
    let region = grid(&[31, 32]);
    let arrays = &mut Arrays::default();
    for (instructions, meeting) in itertools::iproduct!(Instructions::available(), [0, 15, 31]) {
        let cost = LayeringCost { work: 0.0, peak: 0.0, meeting };
        arrays.instructions = instructions;
        let layering = Layering { region: region.clone(), base: (1 << 31) - 1, cost };
        assert_eq!(dense::count(&layering, arrays).unwrap(), expected);
    }
}

#[test]
fn all_instructions_give_the_same_counts_of_two_words() {
    let whole = Planner::default().layering(grid(&[4, 5, 49]));
    let portable = counts_by_layers(&whole, Instructions::available()[0], ARRAY_ENTRIES);
    assert_eq!(BigUint::from(portable.down_sets), plane_partitions([5, 6, 50]));
    for instructions in Instructions::available() {
        assert_eq!(counts_by_layers(&whole, instructions, ARRAY_ENTRIES), portable);
    }
}

#[test]
fn a_region_that_is_its_own_mirror_image_is_counted_from_three_parts_of_four() {
    let whole = grid(&[2, 2, 1, 1]);
    let image = |x: u64| (x & 3) << 2 | x >> 2 & 3 | (x & 16) << 1 | x >> 1 & 16;
    let mirror = whole.elements().iter().map(|&x| (x, image(x))).collect();
    let cap = 8.0;
    let mut planner = Planner::default();
    let mut counter = ParallelCounter::new(Instructions::default(), 2.0 * cap, &|_| Ok(()));
    counter.mirror = Some(&mirror);
    let mut mirrored = 0;
    // Only some of these keep the symmetry.
    for region in whole.elements().iter().flat_map(|&x| whole.split(x)) {
        let expected = counts_plainly(&region);
        let layering = planner.layering(region);
        assert_eq!(counter.count(&layering, Measure::Covers, 1.0).unwrap(), expected);
        let goal = Goal { cap, measure: Measure::Covers, mirror: Some(&mirror) };
        if planner.divide(&layering, goal).is_some_and(|split| split.mixed.is_some()) {
            mirrored += 1;
        }
    }
    assert!(mirrored > 0);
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

        let covers = covers_plainly(&region);
        let whole = Planner::default().layering(region.clone());
        prop_assert_eq!(counts_by_layers(&whole, Instructions::default(), 60.0), counts_plainly(&region));

        let residue = &expected % PRIME;
        prop_assert_eq!(&BigUint::from(recount(region.clone(), 30.0)), &residue);

        let layers = fibre::layers(&region, base);
        prop_assume!(layers.iter().flatten().all(|fibre| fibre.states().is_some()));
        let cost = LayeringCost { work: 0.0, peak: 0.0, meeting: meeting.index(layers.len()) };
        let layering = &Layering { region, base, cost };
        let arrays = &mut Arrays::default();
        for instructions in Instructions::available() {
            arrays.instructions = instructions;
            prop_assert_eq!(dense::count(layering, arrays).unwrap().map(BigUint::from), [expected.clone()]);
            prop_assert_eq!(dense::count(layering, arrays).unwrap().map(BigUint::from), [expected.clone(), covers.clone()]);
        }
        prop_assert_eq!(BigUint::from(residue::count(layering, &mut arrays.buffers).unwrap()), residue);
    }
}
