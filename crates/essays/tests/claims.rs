//! The published figures against ours.

use essays::{Extent, Review, Verdict};
use value_core::Spelling;

#[test]
fn no_published_figure_is_a_mismatch() {
    let claims =
        Review::run(None, Extent::Published, Spelling::Unicode, work::UNWATCHED).unwrap().claims;
    let essays_with = |verdict| {
        let mut essays: Vec<u32> =
            claims.iter().filter(|x| x.verdict == verdict).map(|x| x.essay).collect();
        essays.dedup();
        essays
    };
    assert_eq!(essays_with(Verdict::Mismatch), [0; 0]);
    assert_eq!(essays_with(Verdict::Match), [1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 13, 15, 17]);
    assert_eq!(essays_with(Verdict::Sharpened), [6, 15]);
    assert_eq!(essays_with(Verdict::DifferentPopulation), [5]);
    assert_eq!(essays_with(Verdict::DoesNotExtend), [3, 15]);
    assert_eq!(essays_with(Verdict::NotChecked), [12, 14, 16]);
}
