//! Large cells of day 3: on two threads against one, and with each kind of vector instructions.

use std::env;
use std::process::Command;

use counting::{Counter, Question, Subject};
use daybook_benches::{race, with_threads};
use posets::Instructions;

/// Shards of the count of day 4: the largest cell, and one of middling size.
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
    let mut one = String::new();
    let mut two = String::new();
    race(
        "The largest cell",
        1,
        &mut [
            ("one thread", &mut || one = run(LARGEST, "1")),
            ("two threads", &mut || two = run(LARGEST, "2")),
        ],
    );
    assert_eq!(one, two);

    let count = |instructions: Instructions| {
        let counter = Counter::new(Question::new(Subject::Values, 4))
            .unwrap()
            .with_instructions(instructions);
        let work = move || {
            let mut ledger = counter.ledger(MIDDLING.parse().unwrap());
            with_threads(1, || counter.run(&mut ledger, work::UNWATCHED).unwrap());
        };
        (instructions.to_string(), work)
    };
    let mut runs: Vec<_> = Instructions::available().into_iter().take(2).map(count).collect();
    let mut contenders: Vec<_> =
        runs.iter_mut().map(|(name, work)| (name.as_str(), work as &mut dyn FnMut())).collect();
    race("A middling cell, one thread", 3, &mut contenders);
}
