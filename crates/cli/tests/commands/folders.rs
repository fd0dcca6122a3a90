//! What happens to a folder that already holds something.

use std::process::{Command, Stdio};
use std::time::Duration;

use crate::sandbox::{BINARY, Run, Sandbox};

#[test]
fn stale_files_of_ours_go_and_the_users_stay() {
    let sandbox = Sandbox::new();
    sandbox.write("here/notes.txt", "mine");
    sandbox.write("here/drafts/values.csv", "mine too");
    sandbox.stdout("census --day 2 --xlsx --out here");
    sandbox.write("here/forms.csv", "edited");
    let run = sandbox.run("census --day 2 --max-options 1,1 --out here");
    assert!(run.status == 0 && run.stderr.contains("forms.csv is from an earlier run"));
    assert_eq!(
        sandbox.file_names("here"),
        "README.txt comparability.csv covers.csv forms.csv manifest.json notes.txt \
         self_negatives.csv summary.csv values.csv"
    );
    assert_eq!(
        ["notes.txt", "drafts/values.csv", "forms.csv"]
            .map(|name| sandbox.read(&format!("here/{name}"))),
        ["mine", "mine too", "edited"]
    );
}

#[test]
fn a_file_that_is_not_as_we_left_it_is_replaced_only_by_force() {
    for (earlier_run, name) in
        [(true, "values.csv"), (false, "values.csv"), (true, "manifest.json")]
    {
        let sandbox = Sandbox::new();
        if earlier_run {
            sandbox.stdout("census --day 1 --out here");
        }
        sandbox.write(&format!("here/{name}"), "mine");
        let before = sandbox.checksums("here");
        let refusal = sandbox.refusal("census --day 2 --out here");
        assert!(refusal.contains(name) && refusal.contains("--force"), "{refusal}");
        assert_eq!(sandbox.checksums("here"), before);
        sandbox.stdout("census --day 2 --out here --force");
        assert_eq!(sandbox.table("here/values.csv").len(), 22);
    }
}

#[test]
fn another_commands_results_and_a_later_format_are_left_alone() {
    let sandbox = Sandbox::new();
    sandbox.stdout("census --day 1 --out here");
    assert!(sandbox.refusal("essays --essay 1 --out here").contains("daybook census"));
    let manifest = sandbox.read("here/manifest.json");
    sandbox.write(
        "here/manifest.json",
        &manifest.replace("\"format_version\": 1", "\"format_version\": 99"),
    );
    assert!(sandbox.refusal("census --day 2 --out here --force").contains("format version 99"));
    assert_eq!(sandbox.table("here/values.csv").len(), 4);
}

#[test]
fn a_plain_census_keeps_the_workbook_and_the_report_of_the_same_census() {
    let sandbox = Sandbox::new();
    sandbox.stdout("census --day 2 --xlsx --report --out here");
    let before = sandbox.checksums("here");
    assert!(sandbox.stdout("census --day 2 --out here").contains("Open here/report.html"));
    assert_eq!(sandbox.checksums("here"), before);
    assert!(sandbox.read("here/README.txt").contains("daybook census --day 2 --xlsx --report\n"));
}

#[cfg(unix)]
#[test]
fn the_command_in_a_readme_makes_the_same_folder_again() {
    for (command, made_again) in [
        ("census --day 2 --names --xlsx --spelling unicode", "day-2"),
        ("census --universe all-small --max-options 2,1", "day-3-all-small-2x1"),
        ("census --misere --day 1", "day-1-misere"),
        ("census --day 0..1 --universe all,numbers --names --xlsx", ""),
        ("essays --essay 1 --published-only", "essay-1"),
        ("sweep hackenbush 'partizan-subtraction:1,3;2,3' --max-size 3", "sweep"),
        ("group --day 1 --from '-G + G + *' --relations", "group"),
        ("group --day 2 --sample 5 --seed 7", "group"),
        ("group -1/2 '{1|0,*}' '^*' --modulo infinitesimals --spelling latex", "group"),
    ] {
        let sandbox = Sandbox::new();
        let first = sandbox.shell(&format!("daybook {command} --out here"));
        assert_eq!(first.status, 0, "{command}: {}", first.stderr);
        let readme = sandbox.read("here/README.txt");
        let line = readme.lines().find(|line| line.starts_with("    daybook ")).unwrap();
        let again = sandbox.shell(&format!("cd here; {line}"));
        assert_eq!(again.status, 0, "{line}: {}", again.stderr);
        assert_eq!(
            sandbox.checksums(&format!("here/out/{made_again}")),
            sandbox.checksums("here"),
            "{line}"
        );
    }
}

#[cfg(unix)]
#[test]
fn the_workbook_needs_no_folder_for_temporary_files() {
    let sandbox = Sandbox::new();
    let run = sandbox.shell("TMPDIR=missing daybook census --day 2 --xlsx --out here");
    assert_eq!((run.status, run.stderr.as_str()), (0, ""));
    assert!(sandbox.path("here/census.xlsx").exists());
}

#[test]
fn a_place_that_cannot_be_a_folder_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write("file", "mine");
    assert!(sandbox.refusal("census --out file").contains("cannot write file: it is a file"));
    assert!(sandbox.refusal("census --out file/below").contains("cannot write file/below"));
    sandbox.write("here/values.csv/inside", "mine");
    assert!(sandbox.refusal("census --out here --force").contains("values.csv"));
    assert_eq!(sandbox.file_names("here"), "");
}

#[test]
fn the_working_folder_can_be_the_target() {
    let sandbox = Sandbox::new();
    sandbox.stdout("census --day 1 --out .");
    sandbox.stdout("census --day 2 --out .");
    assert_eq!(sandbox.table("values.csv").len(), 22);
}

#[test]
fn a_folder_that_another_run_has_locked_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("here/.daybook-partial/lock", "");
    let lock = std::fs::File::open(sandbox.path("here/.daybook-partial/lock")).unwrap();
    lock.lock().unwrap();
    assert!(sandbox.refusal("census --day 1 --out here").contains("another run"));
}

/// A limit on the size of a file makes a write fail part of the way through, as a full disk does.
#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_the_earlier_results() {
    let sandbox = Sandbox::new();
    sandbox.stdout("census --day 2 --out here");
    let before = sandbox.checksums("here");
    for (options, cause) in [
        ("", "joins_meets.csv: File too large"),
        ("--xlsx", "census.xlsx: its largest sheet needs"),
    ] {
        let Run { status, stderr, .. } =
            sandbox.shell(&format!("ulimit -f 1000; daybook census --out here {options}"));
        assert!(
            status == 2 && stderr.starts_with("error: cannot") && stderr.contains(cause),
            "{stderr}"
        );
        assert_eq!(sandbox.checksums("here"), before);
        assert_eq!(std::fs::read_dir(sandbox.path("here")).unwrap().count(), before.len());
    }
}

/// Ends a long run by `signal` while it is staging its files, and counts what it leaves in the folder.
#[cfg(unix)]
fn end_while_staging(sandbox: &Sandbox, signal: &str) -> usize {
    let mut command = Command::new(BINARY);
    command.args(["census", "--xlsx", "--out", "here"]).current_dir(sandbox.path(""));
    let mut child = command.stdout(Stdio::null()).spawn().unwrap();
    while !sandbox.path("here/.daybook-partial/new/census.xlsx").exists() {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(Duration::from_millis(1));
    }
    sandbox.shell(&format!("kill -s {signal} {}", child.id()));
    assert_eq!(child.wait().unwrap().code(), None);
    std::fs::read_dir(sandbox.path("here")).unwrap().count()
}

#[cfg(unix)]
#[test]
fn a_run_that_is_ended_clears_up_and_one_that_is_killed_is_cleared_up_after() {
    let sandbox = Sandbox::new();
    sandbox.stdout("census --day 2 --out here");
    let old = sandbox.checksums("here");
    assert_eq!(end_while_staging(&sandbox, "TERM"), old.len());
    assert_eq!(end_while_staging(&sandbox, "KILL"), old.len() + 1);
    assert_eq!(sandbox.checksums("here"), old);
    sandbox.stdout("census --day 2 --out here");
    assert!(!sandbox.path("here/.daybook-partial").exists());
}

/// The limit is on the data segment, which holds the heap and the threads' stacks.
#[cfg(target_os = "linux")]
#[test]
fn the_workbook_of_day_three_is_written_within_100_mib() {
    let run =
        Sandbox::new().shell("ulimit -d 102400; daybook census --xlsx --threads 2 && ls out/day-3");
    assert!(run.status == 0 && run.stdout.contains("census.xlsx"), "{}", run.stderr);
}
