//! `daybook essays`.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::sandbox::{Row, Sandbox, rows};

const RECORD: &str = include_str!("../../../../data/claims.csv");

#[test]
fn one_essay_writes_its_claims_and_its_table() {
    let sandbox = Sandbox::new();
    let stdout = sandbox.stdout("essays --essay 8 --format csv");
    assert_eq!(stdout, sandbox.read("out/essay-8/claims.csv"));
    assert!(stdout.starts_with(
        "essay,claim,published,computed,verdict,note,finding,command,source,sentence,claimed_by\n"
    ));
    assert!(stdout.contains(
        "8,the join of 0 and *,{0|1},{0|1},match,,confirmed,,computed,\"As the essay says, on day 2"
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
fn a_full_review_leads_with_its_corrections_and_finds_what_is_on_record() {
    let sandbox = Sandbox::new();
    let stdout = sandbox.stdout("essays --recompute --all");
    sandbox.stdout("essays --out recorded");
    assert_eq!(tables(&sandbox, "recorded"), tables(&sandbox, "out/essays"));
    assert_eq!(sandbox.read("out/essays/claims.csv"), RECORD);
    let blocks: Vec<_> = stdout.split("\n\n").collect();
    assert!(blocks[0].contains("refuted: 2, sharpened: 2"), "{}", blocks[0]);
    assert!(blocks[1].starts_with("Essay 3, refuted: all other values have infinite order"));
    let first_essay = blocks.iter().position(|block| block.starts_with("1. ")).unwrap();
    let with_commands =
        blocks[1..first_essay].iter().filter(|block| block.contains("\n  $ daybook "));
    assert_eq!(with_commands.count(), 6);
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
    let brief = sandbox.stdout("essays --published-only");
    assert!(brief.lines().count() < 32 && brief.contains("--all prints"), "{brief}");
    assert!(brief.contains("refuted: 2, sharpened: 2"), "{brief}");
}

/// Runs the commands of the findings that `is_wanted` accepts.
#[cfg(unix)]
fn assert_commands_show_their_findings(is_wanted: impl Fn(&str) -> bool) {
    let claims = rows(RECORD)
        .into_iter()
        .filter(|row| !row["command"].is_empty() && is_wanted(&row["command"]));
    let by_command = claims.into_group_map_by(|row| row["command"].clone());
    assert!(by_command.len() >= 3);
    for (command, claims) in by_command {
        let run = Sandbox::new().shell(&command);
        assert_eq!(run.status, 0, "{command}");
        let words = run.stdout.replace('_', "").replace(", ", " ").replace('"', " ");
        let without_commas = words.replace(',', "");
        for claim in claims {
            let figures = figures_of(&claim);
            assert!(!figures.is_empty(), "{command}");
            for figure in figures {
                let is_shown = words.contains(&figure) || without_commas.contains(&figure);
                assert!(is_shown, "{command}: {figure} in {}", run.stdout);
            }
        }
    }
}

/// What the command of `claim` must print: its sentence, its figure, its values or its long numbers.
#[cfg(unix)]
fn figures_of(claim: &Row) -> Vec<String> {
    let note = &claim["note"];
    match claim["finding"].as_str() {
        "fails_on_ours" => vec![claim["sentence"].replace(", ", " ")],
        "sharpened" => vec![claim["computed"].replace('_', "")],
        _ if note.contains('`') => note.split('`').skip(1).step_by(2).map(str::to_owned).collect(),
        _ => note
            .split(' ')
            .filter(|word| word.len() > 20)
            .map(|word| word.replace(',', ""))
            .collect(),
    }
}

#[cfg(unix)]
#[test]
fn the_command_of_each_correction_prints_its_figures() {
    assert_commands_show_their_findings(|command| !command.contains("--recompute"));
}

#[cfg(unix)]
#[test]
#[ignore = "slow"]
fn the_command_of_each_failure_on_real_games_finds_it_again() {
    assert_commands_show_their_findings(|command| command.contains("--recompute"));
}
