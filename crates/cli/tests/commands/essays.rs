//! `daybook essays`.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::sandbox::{Row, Sandbox, rows};

const RECORD: &str = include_str!("../../../../data/claims.csv");

const ON_REAL_GAMES: [u32; 3] = [12, 14, 16];

#[test]
fn one_essay_writes_its_claims_and_its_table() {
    let sandbox = Sandbox::new();
    let stdout = sandbox.stdout("essays --essay 8 --format csv");
    assert_eq!(stdout, sandbox.read("out/essay-8/claims.csv"));
    assert!(stdout.starts_with(
        "essay,claim,published,computed,verdict,note,finding,command,source,sentence,claimed_by\n"
    ));
    assert!(stdout.contains(
        "8,the join of 0 and *,{0|1},{0|1},match,,confirmed,\"daybook select --day 2 --where 'G == join(0, *)'\",computed,"
    ));
    assert_eq!(sandbox.table("out/essay-8/essay_08_joins.csv").len(), 253);
}

/// The checksum of each table behind the essays in `folder`.
fn tables(sandbox: &Sandbox, folder: &str) -> BTreeMap<String, String> {
    let mut checksums = sandbox.checksums(folder);
    checksums.retain(|name, _| name.starts_with("essay_"));
    checksums
}

#[test]
#[ignore = "slow; the checks of the page compare the record too"]
fn a_full_review_finds_what_is_on_record() {
    let sandbox = Sandbox::new();
    let stdout = sandbox.stdout("essays --recompute --all");
    sandbox.stdout("essays --out recorded");
    assert_eq!(tables(&sandbox, "recorded"), tables(&sandbox, "out/essays"));
    assert_eq!(sandbox.read("out/essays/claims.csv"), RECORD);
    assert!(stdout.lines().next().unwrap().contains("refuted: 2, sharpened: 2"), "{stdout}");
}

#[test]
fn the_review_gives_each_essay_its_title_a_finding_and_a_command() {
    let brief = Sandbox::new().stdout("essays --published-only");
    let blocks = brief.split("\n\n").collect_vec();
    assert!(blocks[0].lines().next().unwrap().contains("refuted: 2, sharpened: 2"), "{brief}");
    for (number, block) in (1..=17).zip(&blocks[1..]) {
        assert!(block.starts_with(&format!("{number}. ")), "{block}");
        assert_eq!(block.contains("$ daybook "), !ON_REAL_GAMES.contains(&number), "{block}");
    }
    let (theirs, ours) = blocks[15].split_once("Our own questions:").unwrap();
    assert!(theirs.contains("cannot be counted") && ours.contains("+-{2|1/2}"), "{}", blocks[15]);
    assert!(brief.lines().count() < 90 && brief.contains("--all prints"), "{brief}");
}

#[test]
fn a_claim_on_real_games_is_stated_once_and_each_finding_has_its_figure() {
    let review = Sandbox::new().stdout("essays --essay 14");
    assert_eq!(review.matches("domineering to 11").count(), 1);
    assert_eq!(review.matches("wider values have less excess").count(), 1);
    let failures = review.lines().filter(|line| line.contains("  fails on ours: ")).collect_vec();
    assert!(failures.len() > 4 && failures.iter().all_unique(), "{review}");
    assert!(failures.iter().all(|line| line.contains(|sign: char| sign.is_ascii_digit())));
}

#[test]
fn a_slow_essay_comes_from_the_record_and_says_so() {
    let sandbox = Sandbox::new();
    assert!(sandbox.stdout("essays --essay 16").contains("Recorded by an earlier run: essay 16."));
    assert!(sandbox.table("out/essay-16/claims.csv").iter().all(|row| row["source"] == "recorded"));
    assert_eq!(
        sandbox.read("out/essay-16/essay_16_excess.csv"),
        include_str!("../../../../data/essays/essay_16_excess.csv")
    );
}

#[test]
fn every_claim_on_the_days_has_a_command_but_that_on_the_order_of_reductions() {
    for claim in rows(RECORD) {
        let is_on_days = !ON_REAL_GAMES.contains(&claim["essay"].parse().unwrap());
        let is_expected = is_on_days && !claim["claim"].starts_with("the order of reductions");
        assert_eq!(!claim["command"].is_empty(), is_expected, "{}", claim["claim"]);
        assert!(!claim["command"].contains("essays"), "{}", claim["command"]);
    }
}

/// Whether the command of `claim` makes a value from each of the pairs of day 3, or looks at each.
#[cfg(unix)]
fn is_slow(claim: &Row) -> bool {
    ["7", "13"].contains(&claim["essay"].as_str()) && claim["claimed_by"] == "daybook"
}

/// Runs the command of each recorded claim that `is_wanted`, and holds its answer to the claim's figure.
#[cfg(unix)]
fn assert_commands_print_their_figures(is_wanted: impl Fn(&Row) -> bool) {
    let claims =
        rows(RECORD).into_iter().filter(|row| !row["command"].is_empty() && is_wanted(row));
    let by_command = claims.into_group_map_by(|row| row["command"].clone());
    assert!(by_command.len() >= 8);
    for (command, claims) in by_command {
        let format = if command.contains("--format csv") { "" } else { " --format csv" };
        let run = Sandbox::new().shell(&format!("{command}{format}"));
        assert_eq!(run.status, 0, "{command}: {}", run.stderr);
        let printed = rows(&run.stdout);
        for claim in claims {
            match command.split(' ').nth(1).unwrap() {
                "check" => {
                    assert_eq!(printed[0]["verdict"] == "holds", claim["computed"] == "true")
                }
                "select" => assert_selection_gives(&claim, &printed),
                "census" => assert_eq!(in_census(&claim, &printed), claim["computed"], "{command}"),
                _ => assert!(claim["note"].replace(',', "").contains(&printed[0]["count"])),
            }
        }
    }
}

/// Holds the rows that `select` has `printed` to the figure of `claim`.
#[cfg(unix)]
fn assert_selection_gives(claim: &Row, printed: &[Row]) {
    let command = &claim["command"];
    let figure = &claim["computed"];
    let count = if command.contains("--total") {
        printed[0]["total"].clone()
    } else {
        printed.len().to_string()
    };
    match figure.as_str() {
        // A law that says "most" is judged by the count that its note opens with.
        "true" => assert!(claim["note"].starts_with(&format!("{count} of ")), "{command}"),
        // The rows are the exceptions to a law. The note names one of them.
        "false" => {
            let named = claim["note"].split('`').nth(1).unwrap();
            let evaluated = Sandbox::new().printed("eval --format csv", named);
            let value = &rows(&evaluated)[0]["value"];
            assert!(printed.iter().flat_map(Row::values).contains(value), "{command}");
        }
        _ if figure.parse::<u64>().is_ok() => assert_eq!(&count, figure, "{command}"),
        _ => assert!(printed.iter().map(|row| &row["value"]).eq([figure]), "{command}"),
    }
}

/// The figure for `claim` in the summary of a census, which has a row for each of its `days`.
#[cfg(unix)]
fn in_census(claim: &Row, days: &[Row]) -> String {
    let last = days.last().unwrap();
    let words = &claim["claim"];
    if words.starts_with("width") {
        last["width"].clone()
    } else if words.starts_with("self-negatives born") {
        last["new_self_negatives"].clone()
    } else if words.starts_with("every pair has a join") {
        last["is_lattice"].clone()
    } else if words.starts_with("per cent of pairs") {
        format!("{:.2}", per_cent(last, "comparable_pairs", "pairs"))
    } else if words.starts_with("per cent of day-3 values") {
        format!("{:.2}", per_cent(last, "comparable_with_zero", "values"))
    } else {
        assert!(words.starts_with("their share"), "{words}");
        let shares = days.iter().map(|day| per_cent(day, "self_negatives", "values"));
        shares.tuple_windows().all(|(share, next)| share > next).to_string()
    }
}

#[cfg(unix)]
fn per_cent(row: &Row, part: &str, whole: &str) -> f64 {
    let [part, whole] =
        [part, whole].map(|name| row[name].replace('_', "").parse::<f64>().unwrap());
    100.0 * part / whole
}

#[cfg(unix)]
#[test]
fn the_command_of_each_claim_prints_its_figure() {
    assert_commands_print_their_figures(|claim| !is_slow(claim));
}

#[cfg(unix)]
#[test]
#[ignore = "slow"]
fn the_command_of_each_claim_on_all_pairs_of_day_three_prints_its_figure() {
    assert_commands_print_their_figures(is_slow);
}
