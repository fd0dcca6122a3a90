//! `daybook essays`.

use itertools::Itertools;

use crate::sandbox::{Row, Sandbox, rows};

const RECORD: &str = include_str!("../../../../data/claims.csv");

#[test]
fn one_essay_writes_its_claims_and_its_table() {
    let sandbox = Sandbox::new();
    let stdout = sandbox.stdout("essays --essay 8 --format csv");
    assert_eq!(stdout, sandbox.read("out/essay-8/claims.csv"));
    assert!(stdout.starts_with(
        "essay,claim,published,computed,verdict,note,finding,command,source,sentence\n"
    ));
    assert!(stdout.contains(
        "8,the join of 0 and *,{0|1},{0|1},match,,confirmed,,computed,\"As the essay says, on day 2"
    ));
    assert_eq!(sandbox.table("out/essay-8/essay_08_joins.csv").len(), 253);
}

#[test]
#[ignore = "slow; the checks of the page compare the record too"]
fn a_full_review_leads_with_its_corrections_and_finds_what_is_on_record() {
    let sandbox = Sandbox::new();
    let stdout = sandbox.stdout("essays --recompute --all");
    sandbox.stdout("essays --out recorded");
    let tables = |folder| {
        sandbox
            .checksums(folder)
            .into_iter()
            .filter(|file| file.0.starts_with("essay_"))
            .collect_vec()
    };
    assert_eq!(tables("recorded"), tables("out/essays"));
    assert_eq!(sandbox.read("out/essays/claims.csv"), RECORD);
    let blocks: Vec<_> = stdout.split("\n\n").collect();
    assert!(blocks[0].contains("refuted: 4, sharpened: 2"), "{}", blocks[0]);
    assert!(blocks[1].starts_with("Essay 3, refuted: all other values have infinite order"));
    assert!(blocks[1..7].iter().all(|block| block.contains("\n  $ daybook ")));
    assert!(blocks[7].starts_with("1. "));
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
}

#[test]
fn the_essays_extend_to_day_three() {
    let figures = |essay: &str| -> Vec<String> {
        let is_it = |row: &Row| row["essay"] == essay && row["claim"].ends_with("(extended)");
        rows(RECORD).into_iter().filter(is_it).map(|row| row["computed"].clone()).collect()
    };
    // A gift moves a value when it is at least that value: the comparable pairs and the diagonal.
    let moving = 653_173 + 1474;
    let gifts = [1474 * 1474, 1474 * 1474 - moving, moving].map(|count| count.to_string());
    assert_eq!(figures("7")[..3], gifts);
    assert_eq!(figures("13"), ["1085601", "true", "1057813", "false"]);
    assert_eq!(figures("17"), ["4194304", "98", "30"]);
}

#[test]
fn each_conclusion_on_real_games_is_judged_at_both_caps() {
    let mut claims = rows(RECORD);
    claims.retain(|row| row["essay"] == "14");
    assert!(claims.iter().all(|row| row["verdict"] == "different_population"));
    let law = claims.iter().filter(|row| row["claim"].contains("never smaller"));
    let [low, high, low_rest, high_rest] = law.map(|row| &row["note"]).collect_array().unwrap();
    // Left has three moves in Push's `xx`. Where each move uses up a piece, no game outlasts its size.
    for note in [low, high] {
        assert!(note.contains("does not hold") && note.contains("push xx"), "{note}");
    }
    assert!([low_rest, high_rest].iter().all(|note| note.ends_with("; holds")));
    assert!(low.contains("low caps") && high.contains("high caps"));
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
        let has = |figure: &str| words.contains(figure) || words.replace(',', "").contains(figure);
        for row in claims {
            let figures = match row["finding"].as_str() {
                "fails_on_ours" => vec![row["sentence"].replace(", ", " ")],
                "sharpened" => vec![row["computed"].replace('_', "")],
                _ if row["note"].contains('`') => {
                    row["note"].split('`').skip(1).step_by(2).map(str::to_owned).collect()
                }
                _ => row["note"]
                    .split(' ')
                    .filter(|word| word.len() > 20)
                    .map(|word| word.replace(',', ""))
                    .collect(),
            };
            assert!(
                !figures.is_empty() && figures.iter().all(|figure| has(figure)),
                "{command}: {figures:?} in {}",
                run.stdout
            );
        }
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
