//! The count of day 4 and a shard of its census, against the same commands at commit 221a440.

use std::env;
use std::process::{Command, Stdio};

use daybook_benches::race;
use serde_json::Value;

/// Runs the binary that `variable` names, and gives the results of its jobs.
fn run(variable: &str, arguments: &[&str]) -> Handle {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(env::var(variable).expect("`make bench` names the binary"));
    command.args(arguments).args(["--day", "4", "--recompute", "--quiet", "--checkpoint", "jobs"]);
    assert!(command.current_dir(&folder).stdout(Stdio::null()).status().unwrap().success());
    let jobs = std::fs::read(folder.path().join("jobs")).unwrap();
    serde_json::from_slice::<Value>(&jobs).unwrap()["contents"]["results"].take()
}

fn main() {
    for (title, arguments) in [
        ("The whole count", &["count", "values"][..]),
        ("Shard 30/97 of the census", &["census", "--shard", "30/97"]),
    ] {
        let (mut then, mut now) = (Handle::Null, Handle::Null);
        race(
            title,
            1,
            &mut [
                ("commit 221a440", &mut || then = run("DAYBOOK_BASELINE", arguments)),
                ("now", &mut || now = run("DAYBOOK", arguments)),
            ],
        );
        assert!(now.is_object() && now == then);
    }
}
