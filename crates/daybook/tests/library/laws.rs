//! Laws that are tried on every case, or decided by the record of day 4.

use daybook::{Coverage, Domain, Draws, PlayKind, Range, Trial, UNWATCHED, Universe, Verdict};

use crate::support::{check, day};

fn misere_day(number: u32) -> Domain {
    Range { play: PlayKind::Misere, ..Range::of_day(number) }.into()
}

#[test]
fn a_premise_narrows_the_cases() {
    let law = "not is_number implies any(X in left_options(G), X - G > -1)";
    assert_eq!(check(&day(3), law).cases, 1459_u32.into());
    assert_eq!(check(&misere_day(1), "G == 0 implies outcome == N").cases, 1_u32.into());
}

#[test]
fn theorems_hold() {
    let all_small = Range { universe: Universe::AllSmall, ..Range::of_day(3) }.into();
    for (domain, law) in [
        (all_small, "atomic_weight(G+H) == atomic_weight(G) + atomic_weight(H)"),
        (day(2), "G <= H <= K implies G <= K"),
        (day(3), "all(X in left_options(G), X <| G)"),
        (misere_day(2), "G < H implies rank(G) < rank(H)"),
        (misere_day(2), "id(-G) == negative_id"),
    ] {
        assert_eq!(check(&domain, law).verdict(), Verdict::Holds, "{law}");
    }
}

#[test]
fn the_simplest_counterexamples_come_first() {
    let checked = check(&day(2), "G <= H or H <= G");
    assert_eq!((checked.cases, checked.failures), (484_u32.into(), 104_u32.into()));
    assert_eq!(checked.counterexamples[0].words, "G = 0, H = *");
    assert_eq!(checked.counterexamples[1].words, "G = *, H = 0");
}

#[test]
fn the_order_of_misere_expressions_is_that_of_their_day() {
    let checked = check(&misere_day(2), "G != H implies G <= H");
    assert_eq!(checked.cases, 65_280_u32.into());
    assert_eq!(checked.failures, (65_280_u32 - 4_235).into());
}

#[test]
fn a_law_without_a_case_is_undecided() {
    assert_eq!(check(&day(2), "G > 5 implies G < 0").verdict(), Verdict::Undecided);
}

#[test]
fn the_record_decides_a_law_whatever_its_variable_is_called_and_beside_a_sample() {
    let sample = Range { sample: Some(Draws::new(3)), ..Range::of_day(4) }.into();
    let hottest = check(&day(4), "temperature(G) < 3");
    for (domain, variable) in [(day(4), "H"), (day(4), "K"), (sample, "G")] {
        let checked = check(&domain, &format!("temperature({variable}) < 3"));
        assert_eq!(checked.coverage, Coverage::Record);
        assert_eq!(checked.failures, hottest.failures);
        assert_eq!(checked.counterexamples[0].words, format!("{variable} = +-3"));
        assert!(check(&domain, &format!("temperature({variable}) <= 3")).holds());
    }
}

#[test]
fn a_law_of_too_many_cases_is_refused_with_or_without_a_quantifier() {
    for law in ["G+H+K == K+H+G", "all(X in day(3), G+H+X == X+H+G)"] {
        let refusal = day(3).check(&Trial::of(law), UNWATCHED).unwrap_err().to_string();
        assert!(refusal.contains("the limit"), "{law}: {refusal}");
    }
}
