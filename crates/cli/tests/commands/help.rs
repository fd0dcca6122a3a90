//! What `--help` says, and that its examples work.

use crate::sandbox::Sandbox;

/// The name and the summary of each command, as the program's own help lists them.
fn listed_commands() -> Vec<(String, String)> {
    let help = Sandbox::new().stdout("--help");
    let lines = help.lines().take_while(|line| !line.starts_with("Options:"));
    let rows = lines.filter_map(|line| line.strip_prefix("  ")?.split_once(' '));
    rows.map(|(name, summary)| (name.to_owned(), summary.trim().to_owned())).collect()
}

#[test]
fn every_command_is_listed_with_the_census_first() {
    let listed = listed_commands();
    assert_eq!(listed[0].0, "census");
    for (name, summary) in &listed {
        assert!(summary.len() <= 64, "the summary of {name} does not fit a terminal of 80 columns");
    }
    let completions = Sandbox::new().stdout("completions fish");
    let offered = completions.lines().filter(|line| line.contains("needs_command\" -f -a"));
    // The shell offers `help` too.
    assert_eq!(listed.len() + 1, offered.count());
}

#[cfg(unix)]
#[test]
fn the_help_of_each_command_has_its_summary_and_examples_that_work() {
    for (name, summary) in listed_commands() {
        let sandbox = Sandbox::new();
        let help = sandbox.stdout(&format!("{name} --help"));
        assert!(help.starts_with(&summary), "{help}");
        if name == "merge" {
            sandbox.stdout("census --max-options 1,1 --shard 1/2 --checkpoint a.json");
            sandbox.stdout("census --max-options 1,1 --shard 2/2 --checkpoint b.json");
        }
        let examples: Vec<_> = help.lines().filter(|line| line.starts_with("  daybook ")).collect();
        assert!((2..=3).contains(&examples.len()), "{help}");
        for example in examples {
            let run = sandbox.shell(example);
            assert_eq!(run.status, 0, "{example}: {}", run.stderr);
        }
    }
}

#[test]
fn every_example_of_the_notation_in_the_help_reads() {
    let sandbox = Sandbox::new();
    let help = sandbox.stdout("eval --help");
    let (_, notation) = help.split_once("Notation:\n").unwrap();
    let rows: Vec<_> = notation.lines().take_while(|line| line.starts_with("  ")).collect();
    assert!(rows.len() > 5);
    for row in rows {
        let (examples, _meaning) = row.trim().split_once("   ").unwrap();
        for example in examples.split("  ") {
            sandbox.printed("eval", example);
        }
    }
}
