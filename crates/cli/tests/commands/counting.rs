//! `daybook count`, `merge` and `sample`, as a user runs them.

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::process::{Command, Output, Stdio};

use daybook::store::Parse;
use sha2::{Digest, Sha256};
use tempfile::tempdir;

type Row = HashMap<String, String>;

fn command(folder: &Path, words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_daybook"));
    command.current_dir(folder).args(words.split(' ')).args(["--format", "csv"]);
    command
}

fn output(folder: &Path, words: &str) -> Output {
    command(folder, words).output().unwrap()
}

fn rows_in(folder: &Path, words: &str) -> Vec<Row> {
    let output = output(folder, words);
    assert!(output.status.success(), "{words}: {}", String::from_utf8_lossy(&output.stderr));
    csv::Reader::from_reader(&output.stdout[..]).deserialize().map(Result::unwrap).collect()
}

fn rows(words: &str) -> Vec<Row> {
    rows_in(tempdir().unwrap().path(), words)
}

#[track_caller]
fn assert_refused(folder: &Path, words: &str, parts: &[&str]) {
    let output = output(folder, words);
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(2), "{words}: {message}");
    assert!(output.stdout.is_empty(), "{words}");
    assert!(parts.iter().all(|part| message.contains(part)), "{words}: {message}");
}

#[test]
fn each_kind_of_figure_fills_its_own_columns() {
    let folder = tempdir().unwrap();
    let csv = |words| String::from_utf8(output(folder.path(), words).stdout).unwrap();
    let header = "what,day,kind,count,lower,upper,source";
    assert_eq!(
        csv("count antichains --day 2"),
        format!("{header}\nantichains,2,exact,98,,,computed\n")
    );
    assert_eq!(
        csv("count values --bounds"),
        format!("{header}\nvalues,3,bounds,,1474,1474,computed\n")
    );
    let row = &rows("count values --estimate")[0];
    assert_eq!(row["kind"], "estimate");
    let figures = ["lower", "count", "upper"].map(|column| row[column].parse::<f64>().unwrap());
    assert!(figures.is_sorted_by(|a, b| a < b), "{figures:?}");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn day_four_is_printed_at_once_from_the_record() {
    for words in ["count values --day 4", "count antichains --day 3", "count antichains --below 1"]
    {
        let row = &rows(words)[0];
        assert_eq!([&row["kind"], &row["source"]], ["exact", "recorded"], "{words}");
        assert!(row["count"].len() > 20 && row["count"].bytes().all(|b| b.is_ascii_digit()));
    }
    let forecast = &rows("count values --day 4 --forecast --shard 7/100")[0];
    assert_eq!(forecast["jobs"], "10");
}

#[test]
fn a_verification_prints_the_count_or_else_exits_with_status_one() {
    let folder = tempdir().unwrap();
    let row = &rows_in(folder.path(), "count values --verify --checkpoint terms")[0];
    assert_eq!([&row["kind"], &row["count"], &row["source"]], ["exact", "1474", "computed"]);

    let file = folder.path().join("terms");
    let mut stored: serde_json::Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
    stored["contents"]["results"]["2"] = "5 6".into();
    stored["sha256"] = format!("{:x}", Sha256::digest(stored["contents"].to_string())).into();
    fs::write(&file, stored.to_string()).unwrap();
    let merged = output(folder.path(), "merge terms");
    assert_eq!((merged.status.code(), merged.stdout.len()), (Some(1), 0));
    assert!(String::from_utf8_lossy(&merged.stderr).contains("job 2 has the count 5"));
}

#[test]
fn a_limit_may_start_with_a_minus() {
    assert_eq!(rows("count antichains --day 2 --below -1")[0]["count"], "3");
}

#[test]
fn merge_prints_what_the_undivided_count_prints() {
    let folder = tempdir().unwrap();
    let words = "count antichains --day 2 --below *2 --bounds";
    let mut files = Vec::new();
    for index in [3, 1, 2] {
        let report = rows_in(folder.path(), &format!("{words} --shard {index}/3"));
        files.push(report[0]["file"].clone());
    }
    assert_eq!(rows_in(folder.path(), &format!("merge {}", files.join(" "))), rows(words));
}

#[test]
fn merge_prints_the_forms_and_values_of_a_corner() {
    let folder = tempdir().unwrap();
    for index in 1..=2 {
        rows_in(
            folder.path(),
            &format!("census --day 4 --max-options 1,1 --shard {index}/2 --checkpoint {index}"),
        );
    }
    let row = &rows_in(folder.path(), "merge 1 2")[0];
    assert_eq!([&row["forms"], &row["values"]], ["2175625", "147605"]);
}

#[test]
fn a_file_that_does_not_fit_is_refused_with_the_command_that_made_it() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    rows_in(folder, "count values --day 3 --shard 1/2 --checkpoint a");
    rows_in(folder, "count values --day 2 --shard 2/2 --checkpoint early");
    assert_refused(folder, "merge a", &["shard 2/2 is missing"]);
    assert_refused(folder, "merge a early", &["early: ", "--day 2", "--day 3"]);
    assert_refused(folder, "merge a absent", &["absent: "]);
    assert_refused(
        folder,
        "count self-negatives --shard 1/2 --checkpoint a",
        &["a: ", "count values"],
    );
}

/// Kills a run at its first checkpoint, and tells whether that left it unfinished.
fn kill_midway(folder: &Path, words: &str, file: &str) -> bool {
    let mut run = command(folder, words).stdout(Stdio::null()).spawn().unwrap();
    let has_begun =
        || fs::read_to_string(folder.join(file)).is_ok_and(|text| text.contains("\"0\": "));
    while !has_begun() && run.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    run.kill().unwrap();
    run.wait().unwrap();
    String::from_utf8_lossy(&output(folder, &format!("merge {file}")).stderr).contains("unfinished")
}

#[test]
fn a_killed_run_resumes_to_the_same_result() {
    let folder = tempdir().unwrap();
    let mut runs = (3..=6).map(|effort| {
        let words = format!("count values --estimate --effort {effort} --threads 1");
        let file = format!("out/count-values-day-3-estimate-effort-{effort}-seed-1.json");
        (words, file)
    });
    // The least effort that outlasts a checkpoint depends on the machine.
    let (words, file) = runs.find(|(words, file)| kill_midway(folder.path(), words, file)).unwrap();
    assert_refused(folder.path(), &format!("merge {file}"), &["unfinished"]);

    let resumed = output(folder.path(), &words);
    assert!(String::from_utf8_lossy(&resumed.stderr).contains("Resuming from"));
    assert!(!folder.path().join(file).exists());
    assert_eq!(resumed.stdout, output(folder.path(), &words).stdout);
}

#[test]
fn bad_arguments_are_refused_with_their_cause() {
    let folder = tempdir().unwrap();
    for (words, cause) in [
        ("count values --day 5", "last day for them is 4"),
        ("count games", "self-negatives"),
        ("count antichains --below 1/3", "--below: "),
        ("count values --bounds --estimate", "cannot be used with"),
        ("count values --bounds --effort 7", "at most 6"),
        ("count values --shard 0/4", "from 1 to N"),
        ("sample --day 3 --count 99 --statistics", "at least 100"),
    ] {
        assert_refused(folder.path(), words, &[cause]);
    }
}

#[test]
fn a_sampled_day_four_value_reads_back_as_itself() {
    let store = daybook::Store::new();
    let draws = rows("sample --day 4 --count 5 --seed 3");
    assert_eq!(draws.len(), 5);
    for draw in draws {
        let value = store.parse(&draw["value"]).unwrap();
        assert_eq!(store.birthday(value), 4);
        assert_eq!(store.outcome(value).letter(), draw["outcome"]);
    }
}

#[test]
fn a_count_says_when_memory_limits_its_threads() {
    let run = crate::sandbox::Sandbox::new()
        .run("count values --day 4 --forecast --threads 4 --memory 3");
    assert!(run.stderr.contains("Only 1 of 4 threads"), "{}", run.stderr);
}
