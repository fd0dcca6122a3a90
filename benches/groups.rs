//! The group of day 3, and values of day 4 as sums, as whole processes.

use std::process::{Command, Stdio};

use daybook_benches::{binary, median, race, report, time};

fn main() {
    let second = concat!(env!("CARGO_MANIFEST_DIR"), "/../scripts/group.py");
    race(
        "The group of day 3",
        3,
        &mut [
            ("the second program, in Python", &mut || {
                assert!(
                    Command::new("python3")
                        .args([second, "3"])
                        .stdout(Stdio::null())
                        .status()
                        .unwrap()
                        .success()
                )
            }),
            ("group --day 3", &mut || binary::daybook(&["group", "--day", "3"])),
        ],
    );

    let draws = binary::output(&["select", "--sample", "101", "--quiet"]);
    let draws: Vec<_> = draws
        .lines()
        .skip(1)
        .filter_map(|line| Some(line.trim().split_once(' ')?.1.trim()))
        .collect();
    let median_of = |command: &[&str]| {
        let run = |draw: &&str| time(|| binary::output(&[command, &[draw]].concat())).0;
        median(draws.iter().map(run).collect())
    };
    println!("\nOne uniform draw from day 4 (median of {})", draws.len());
    let incentives = median_of(&["eval", "--show", "left_incentives,right_incentives"]);
    report("all its incentives", incentives, incentives);
    report("decompose", median_of(&["decompose"]), incentives);
    report("decompose --day 3", median_of(&["decompose", "--day", "3"]), incentives);
}
