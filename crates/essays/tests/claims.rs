//! The published figures against ours.

use essays::{Agreement, ClaimRow, ClaimedBy, Extent, Finding, Review, recorded};
use itertools::Itertools;
use value_core::Spelling;

fn essays_with(claims: &[ClaimRow], verdict: Agreement) -> Vec<u32> {
    claims.iter().filter(|row| row.verdict == verdict).map(|row| row.essay).dedup().collect()
}

#[test]
fn no_published_figure_is_a_mismatch() {
    let claims =
        Review::run(None, Extent::Published, Spelling::Unicode, work::UNWATCHED).unwrap().claims;
    assert_eq!(essays_with(&claims, Agreement::Mismatch), [0; 0]);
    assert_eq!(
        essays_with(&claims, Agreement::Match),
        [1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 13, 15, 17]
    );
    assert_eq!(essays_with(&claims, Agreement::Sharpened), [6, 15]);
    assert_eq!(essays_with(&claims, Agreement::DifferentPopulation), [5]);
    assert_eq!(essays_with(&claims, Agreement::DoesNotExtend), [3, 15]);
    assert_eq!(essays_with(&claims, Agreement::NotChecked), [12, 14, 16]);
}

#[test]
fn the_tally_counts_only_what_an_essay_says() {
    let claims = recorded();
    let theirs = essays::count_findings(&claims);
    let ours = essays::count_our_findings(&claims);
    assert_eq!(theirs[..2], [(2, Finding::Refuted), (2, Finding::Sharpened)]);
    assert_eq!(ours[0], (2, Finding::Refuted));
    assert_eq!(theirs.iter().chain(&ours).map(|(count, _)| count).sum::<usize>(), claims.len());

    let refuted = claims.iter().filter(|row| row.finding == Some(Finding::Refuted));
    let (of_essays, of_ours): (Vec<_>, Vec<_>) =
        refuted.partition(|row| row.claimed_by == ClaimedBy::Essay);
    assert!(of_essays.iter().map(|row| row.essay).eq([3, 15]));
    assert!(of_ours.iter().map(|row| row.essay).eq([13, 15]));
}

#[test]
fn a_claim_is_ours_just_when_its_sentence_says_so() {
    let review =
        Review::run(Some(15), Extent::Published, Spelling::Ascii, work::UNWATCHED).unwrap();
    for row in review.claims.iter().chain(&recorded()) {
        let says_so = row.sentence.starts_with("Going beyond") || row.sentence.starts_with("To us");
        assert_eq!(row.claimed_by == ClaimedBy::Daybook, says_so, "{}", row.sentence);
    }
}

/// The recorded figures of our extensions of `essay`.
fn extended_figures(essay: u32) -> Vec<String> {
    let own = recorded().into_iter().filter(|row| row.essay == essay);
    own.filter(|row| row.claim.ends_with("(extended)"))
        .map(|row| row.computed.to_string())
        .collect()
}

#[test]
fn the_essays_extend_to_day_three() {
    // A gift moves a value when it is at least that value: the comparable pairs and the diagonal.
    let moving = 653_173 + 1474;
    let gifts = [1474 * 1474, 1474 * 1474 - moving, moving].map(|count| count.to_string());
    assert_eq!(extended_figures(7)[..3], gifts);
    assert_eq!(extended_figures(13), ["1085601", "true", "1057813", "false"]);
    assert_eq!(extended_figures(17), ["4194304", "98", "30"]);
}

#[test]
fn each_conclusion_on_real_games_is_judged_at_both_caps() {
    let mut claims = recorded();
    claims.retain(|row| row.essay == 14);
    assert!(claims.iter().all(|row| row.verdict == Agreement::DifferentPopulation));
    let law = claims.iter().filter(|row| row.claim.contains("never smaller"));
    let [low, high, low_rest, high_rest] = law.map(|row| &row.note).collect_array().unwrap();
    // Left has three moves in Push's `xx`. Where each move uses up a piece, no game outlasts its size.
    for note in [low, high] {
        assert!(note.contains("it fails for") && note.contains("push xx"), "{note}");
    }
    assert!([low_rest, high_rest].iter().all(|note| note.contains("it holds for all")));
    assert!(low.contains("low caps") && high.contains("high caps"));
}

#[test]
fn the_record_has_the_figures_and_the_commands_of_a_fresh_review() {
    let review = Review::run(None, Extent::Published, Spelling::Ascii, work::UNWATCHED).unwrap();
    let record = recorded();
    for fresh in review.claims.iter().filter(|row| row.finding.is_some()) {
        let is_same =
            |row: &ClaimRow| row.sentence == fresh.sentence && row.command == fresh.command;
        assert!(record.iter().any(is_same), "{}", fresh.sentence);
    }
}
