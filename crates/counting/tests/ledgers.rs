//! Checkpoints and shards: what resumes, what merges, and what is refused.

use std::fs;
use std::path::{Path, PathBuf};

use census::{Corner, CornerCount, Count, MaxOptions, Universe};
use counting::{CountError, Counter, Ledger, Method, Question, Shard, Subject, Task};
use sha2::{Digest, Sha256};
use tempfile::tempdir;
use work::UNWATCHED;

fn values_of_day(day: u32, method: Method) -> Counter {
    Counter::new(Question { method, ..Question::new(Subject::Values, day) }).unwrap()
}

/// Runs a shard, and gives the file in `folder` that holds its result.
fn run_shard(counter: &Counter, shard: &str, folder: &Path, name: &str) -> PathBuf {
    let path = folder.join(name);
    let mut ledger = counter.ledger(shard.parse().unwrap()).kept_in(&path).unwrap();
    counter.run(&mut ledger, UNWATCHED).unwrap();
    path
}

/// The message with which the files `names` in `folder` fail to merge, without the name of the folder.
fn refusal_to_merge(folder: &Path, names: &[&str]) -> String {
    let paths: Vec<PathBuf> = names.iter().map(|name| folder.join(name)).collect();
    let message = Ledger::merge(&paths).unwrap_err().to_string();
    message.replace(&folder.join("").display().to_string(), "")
}

#[test]
fn shards_merge_to_the_result_of_one_run() {
    let bounded_antichains = Question {
        below: Some("*2".to_owned()),
        method: Method::Bounds { effort: 1 },
        ..Question::new(Subject::Antichains, 2)
    };
    for counter in [
        values_of_day(3, Method::Exact),
        values_of_day(3, Method::Estimate { effort: 1, seed: 1 }),
        Counter::new(bounded_antichains).unwrap(),
    ] {
        let folder = tempdir().unwrap();
        let files = [3, 1, 2].map(|index| {
            run_shard(&counter, &format!("{index}/3"), folder.path(), &index.to_string())
        });
        let merged = counter.figure(&Ledger::merge(&files).unwrap()).unwrap();
        assert_eq!(merged, counter.compute(UNWATCHED).unwrap());
    }
}

#[test]
fn shards_of_a_corner_merge_to_its_count() {
    let folder = tempdir().unwrap();
    let max_options = MaxOptions { left: 1, right: 1 };
    let corner = Corner::new(4, Universe::All, max_options).unwrap();
    let files = [1, 2].map(|index| {
        let path = folder.path().join(index.to_string());
        let task = Task::Corner { day: 4, universe: Universe::All, max_options };
        let ledger = Ledger::new(task, corner.jobs(), format!("{index}/2").parse().unwrap());
        ledger.kept_in(&path).unwrap().run_corner(&corner, UNWATCHED).unwrap();
        path
    });
    let count = Ledger::merge(&files).unwrap().corner_count().unwrap();
    assert_eq!(count, Some(CornerCount { forms: 2_175_625, values: 147_605 }));
}

#[test]
fn missing_duplicate_and_mismatched_results_do_not_merge() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    let counter = values_of_day(3, Method::Exact);
    run_shard(&counter, "1/3", folder, "a");
    run_shard(&counter, "2/3", folder, "b");
    run_shard(&counter, "1/2", folder, "half");
    run_shard(&values_of_day(2, Method::Exact), "3/3", folder, "early");

    assert!(refusal_to_merge(folder, &["a", "b"]).ends_with("shard 3/3 is missing"));
    assert_eq!(refusal_to_merge(folder, &["a", "b", "a"]), "a: shard 1/3 duplicates a");
    assert_eq!(refusal_to_merge(folder, &["a", "half"]), "half: shard 1/2 duplicates a");
    let mismatch = refusal_to_merge(folder, &["a", "b", "early"]);
    assert!(mismatch.starts_with("early: belongs to `the values of day 2"), "{mismatch}");
    assert!(mismatch.contains("not to `the values of day 3"), "{mismatch}");
    assert!(refusal_to_merge(folder, &["a", "absent"]).starts_with("absent: "));
}

#[test]
fn a_damaged_file_neither_merges_nor_resumes_and_is_left_as_it_is() {
    let folder = tempdir().unwrap();
    let counter = values_of_day(3, Method::Exact);
    let file = run_shard(&counter, "1/3", folder.path(), "changed");
    let text = fs::read_to_string(&file).unwrap();
    for (changed, complaint) in [
        (text.replace("\"0\": \"", "\"0\": \"1"), "checksum"),
        (text[..text.len() / 2].to_owned(), "damaged"),
        (String::new(), "damaged"),
        (text.replace("\"daybook_ledger\": 1", "\"daybook_ledger\": 2"), "format 2"),
    ] {
        fs::write(&file, &changed).unwrap();
        let merging = refusal_to_merge(folder.path(), &["changed"]);
        let resuming = counter.ledger("1/3".parse().unwrap()).kept_in(&file).unwrap_err();
        for message in [merging, resuming.to_string()] {
            assert!(message.contains("changed: ") && message.contains(complaint), "{message}");
        }
        assert_eq!(fs::read_to_string(&file).unwrap(), changed);
    }
}

#[test]
fn a_shard_does_not_resume_from_the_file_of_another() {
    let folder = tempdir().unwrap();
    let counter = values_of_day(3, Method::Exact);
    let file = run_shard(&counter, "1/3", folder.path(), "a");
    let refusal = counter.ledger("2/3".parse().unwrap()).kept_in(&file).unwrap_err().to_string();
    assert!(refusal.ends_with("a: holds shard 1/3, not 2/3"), "{refusal}");
}

#[test]
fn a_result_saved_again_by_an_editor_reads_the_same() {
    let folder = tempdir().unwrap();
    let counter = values_of_day(3, Method::Exact);
    let files = [run_shard(&counter, "1/1", folder.path(), "result")];
    let text = format!("\u{feff}{}", fs::read_to_string(&files[0]).unwrap().replace('\n', "\r\n"));
    let utf_16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [utf_16, text.into_bytes()] {
        fs::write(&files[0], bytes).unwrap();
        let figure = counter.figure(&Ledger::merge(&files).unwrap()).unwrap();
        assert_eq!(figure.count, Count::Exact(1474_u32.into()));
    }
}

#[test]
fn a_verification_confirms_a_count_and_names_a_wrong_term() {
    let folder = tempdir().unwrap();
    let counter = values_of_day(3, Method::Verified);
    let file = run_shard(&counter, "1/1", folder.path(), "terms");
    let ledger = counter.ledger(Shard::WHOLE).kept_in(&file).unwrap();
    assert_eq!(counter.figure(&ledger).unwrap().count, Count::Exact(1474_u32.into()));

    let mut stored: serde_json::Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
    stored["contents"]["results"]["2"] = "5 6".into();
    stored["sha256"] = format!("{:x}", Sha256::digest(stored["contents"].to_string())).into();
    fs::write(&file, stored.to_string()).unwrap();
    let figure = counter.figure(&Ledger::merge(&[file]).unwrap());
    assert!(matches!(figure, Err(CountError::Disagreement { job: 2, .. })), "{figure:?}");
}
