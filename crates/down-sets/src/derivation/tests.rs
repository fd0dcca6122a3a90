use itertools::Itertools;

use super::*;
use crate::layered::tests::{counts_by_layers, grid};

/// Without overheads, even regions that are small enough for a test are worth deriving.
const NO_OVERHEADS: Overheads = Overheads { planning: 0.0, searching: 0.0 };

/// The atlas of a grid whose first two chains have one step each, and so can be swapped.
fn atlas_of(whole: &Region) -> Atlas {
    let swapped = whole.elements().iter().map(|x| x & !3 | (x & 1) << 1 | x >> 1 & 1).collect();
    Atlas::new(whole.elements(), &[whole.elements().to_vec(), swapped])
}

/// Regions that are near to `region`: each lacks a little of the top or the bottom of `whole`.
fn trimmed(whole: &Region, region: &Region) -> Vec<Region> {
    let ends = whole.elements().iter().filter(|x| x.count_ones().abs_diff(4) > 2).step_by(3);
    ends.map(|&x| {
        let [not_above, not_below] = region.split(x);
        if x.count_ones() < 4 { not_below } else { not_above }
    })
    .collect()
}

fn counted_alone(region: &Region) -> Counts {
    let layering = Planner::default().layering(region.clone());
    counts_by_layers(&layering, Instructions::default(), ARRAY_ENTRIES)
}

#[test]
fn derived_counts_are_those_of_each_region_alone_whatever_is_known() {
    let whole = grid(&[1, 1, 1, 1, 1, 4]);
    let atlas = atlas_of(&whole);
    let regions = trimmed(&whole, &whole)
        .iter()
        .step_by(2)
        .flat_map(|region| trimmed(&whole, region))
        .unique()
        .collect_vec();
    let expected = regions.iter().map(counted_alone).collect_vec();

    for known_every in [1, 4, regions.len()] {
        let mut wanted = Vec::new();
        for (place, region) in regions.iter().enumerate() {
            let measure = if place.is_multiple_of(3) { Measure::DownSets } else { Measure::Covers };
            let covers = expected[place].covers.filter(|_| measure == Measure::Covers);
            let counts = Counts { covers, ..expected[place] };
            let known = place.is_multiple_of(known_every).then_some(counts);
            wanted.push(Wanted { region, measure, known });
        }
        let derivation =
            Derivation::with_overheads(&atlas, &wanted, NO_OVERHEADS, work::UNWATCHED).unwrap();
        let mut open = wanted.iter().filter(|wanted| wanted.known.is_none()).count();
        let has_losses = derivation
            .rules
            .iter()
            .any(|rule| matches!(rule, Rule::Derived { lost, .. } if !lost.is_empty()));
        assert_eq!(has_losses, open > 0);

        let check = |place: usize, counts: Counts| -> Result<()> {
            assert_eq!(counts.down_sets, expected[place].down_sets);
            if wanted[place].measure == Measure::Covers {
                assert_eq!(counts.covers, expected[place].covers);
            }
            open -= 1;
            Ok(())
        };
        derivation.count(Instructions::default(), &|_| Ok(()), check).unwrap();
        assert_eq!(open, 0);
    }
}
