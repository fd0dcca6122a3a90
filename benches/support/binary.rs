//! The `daybook` binary as a child process.

use std::process::{Command, Stdio};

/// Runs the binary that the environment variable `DAYBOOK` names.
pub fn daybook(arguments: &[&str]) {
    assert!(command(&[], arguments).status().unwrap().success());
}

/// What the binary prints, whether or not the answer is yes.
pub fn output(arguments: &[&str]) -> String {
    let output = command(&[], arguments).stdout(Stdio::piped()).output().unwrap();
    assert!(output.status.code() < Some(2), "{arguments:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// Runs the binary under GNU time, for the peak of resident memory in MiB.
pub fn peak_mebibytes(arguments: &[&str]) -> f64 {
    let output = command(&["time", "-f", "%M"], arguments).output().expect("GNU time is installed");
    String::from_utf8(output.stderr).unwrap().lines().last().unwrap().parse::<f64>().unwrap()
        / 1024.0
}

fn command(prefix: &[&str], arguments: &[&str]) -> Command {
    let binary = std::env::var("DAYBOOK").expect("DAYBOOK names the binary: use `make bench`");
    let words = [prefix, &[&binary], arguments].concat();
    let mut command = Command::new(words[0]);
    command.args(&words[1..]).stdout(Stdio::null());
    command
}
