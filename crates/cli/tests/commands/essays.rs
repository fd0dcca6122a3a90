//! `daybook essays`.

use itertools::Itertools;

use crate::sandbox::{Row, Sandbox, rows};

const RECORD: &str = include_str!("../../../../data/claims.csv");

#[test]
fn one_essay_writes_its_claims_and_its_table() {
    let sandbox = Sandbox::new();
    let stdout = sandbox.stdout("essays --essay 8 --format csv");
    assert_eq!(stdout, sandbox.read("out/essay-8/claims.csv"));
    assert!(
        stdout.starts_with("essay,claim,published,computed,verdict,note,finding,command,source\n")
    );
    assert!(stdout.contains("8,the join of 0 and *,{0|1},{0|1},match,,confirmed,,computed\n"));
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

#[cfg(unix)]
#[test]
fn the_command_of_each_correction_shows_it() {
    let commands = rows(RECORD).into_iter().map(|row| row["command"].clone());
    let commands: Vec<_> = commands.filter(|command| !command.is_empty()).collect();
    let shown = ["{1*|-1}", "86", "{0|-1}", "5/4", "288629457012137136", "60085850215046497793"];
    assert_eq!(commands.len(), shown.len());
    for (command, shown) in commands.iter().zip(shown) {
        let run = Sandbox::new().shell(command);
        assert!(run.status == 0 && run.stdout.contains(shown), "{command}: {}", run.stdout);
    }
}
