//! Large cells of day 3: against release 0.1.0, on two threads against one, and with each kind of
//! vector instructions.

use std::env;
use std::process::Command;

use posets::Instructions;
use counting::{Counter, Question, Subject};
use daybook_benches::{race, with_threads};

/// Shards of the count of day 4: cells of every size, the largest alone, and one of middling size.
const EVERY_SIZE: &str = "16/24";
const LARGEST: &str = "1/937";
const MIDDLING: &str = "100/937";

/// Runs a shard with the binary that the variable `binary` names, and gives its results.
fn run(binary: &str, shard: &str, threads: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(env::var(binary).expect("`make bench` names the binaries"));
    command.args(["count", "values", "--day", "4", "--quiet", "--checkpoint", "result"]);
    let output =
        command.args(["--shard", shard, "--threads", threads]).current_dir(&folder).output();
    assert!(output.unwrap().status.success());
    std::fs::read_to_string(folder.path().join("result")).unwrap()
}

fn main() {
    let (mut released, mut today) = (String::new(), String::new());
    race(
        &format!("Shard {EVERY_SIZE} of the count of day 4, one thread"),
        1,
        &mut [
            ("release 0.1.0", &mut || released = run("DAYBOOK_RELEASED", EVERY_SIZE, "1")),
            ("today", &mut || today = run("DAYBOOK", EVERY_SIZE, "1")),
        ],
    );
    assert_eq!(released, today);

    race(
        "The largest cell",
        1,
        &mut [
            ("one thread", &mut || drop(run("DAYBOOK", LARGEST, "1"))),
            ("two threads", &mut || drop(run("DAYBOOK", LARGEST, "2"))),
        ],
    );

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
    let mut runs: Vec<_> = Instructions::available().into_iter().map(count).collect();
    let mut contenders: Vec<_> =
        runs.iter_mut().map(|(name, work)| (name.as_str(), work as &mut dyn FnMut())).collect();
    race("A middling cell, one thread", 3, &mut contenders);
}
