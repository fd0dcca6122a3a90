//! Large cells of day 3: on two threads against one, and with each kind of vector instructions.

use std::env;
use std::process::Command;

use counting::{Counter, Question, Subject};
use daybook_benches::{race, with_threads};
use posets::Instructions;

/// Shards of the count of day 4: cells of every size, the largest alone, and one of middling size.
const EVERY_SIZE: &str = "16/24";
const LARGEST: &str = "1/937";
const MIDDLING: &str = "100/937";

/// Runs a shard and gives its results.
fn run(shard: &str, threads: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(env::var("DAYBOOK").expect("`make bench` names the binary"));
    command.args(["count", "values", "--day", "4", "--quiet", "--checkpoint", "result"]);
    let output =
        command.args(["--shard", shard, "--threads", threads]).current_dir(&folder).output();
    assert!(output.unwrap().status.success());
    std::fs::read_to_string(folder.path().join("result")).unwrap()
}

fn main() {
    for (title, shard) in [("Cells of every size", EVERY_SIZE), ("The largest cell", LARGEST)] {
        let (mut one, mut two) = (String::new(), String::new());
        race(
            title,
            1,
            &mut [
                ("one thread", &mut || one = run(shard, "1")),
                ("two threads", &mut || two = run(shard, "2")),
            ],
        );
        assert_eq!(one, two);
    }

    let count = |instructions: Instructions| {
        let counter = Counter::new(Question::new(Subject::Values, 4))
            .unwrap()
            .with_instructions(instructions);
        let work = move || {
            let mut ledger = counter.ledger(MIDDLING.parse().unwrap());
            with_threads(1, || counter.run(&mut ledger, value_core::UNWATCHED).unwrap());
        };
        (instructions.to_string(), work)
    };
    let mut runs: Vec<_> = Instructions::available().into_iter().take(2).map(count).collect();
    let mut contenders: Vec<_> =
        runs.iter_mut().map(|(name, work)| (name.as_str(), work as &mut dyn FnMut())).collect();
    race("A middling cell, one thread", 3, &mut contenders);
}
