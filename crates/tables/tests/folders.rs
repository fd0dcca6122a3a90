//! What becomes of the files that a folder already holds.

use std::fs;
use std::path::Path;

use tables::{FolderError, Output, Overwrite, README, Table, Written};
use tempfile::tempdir;

tables::row! {
    struct Count {
        /// A count.
        count: u32,
    }
}

/// A run that writes the table `counts.csv`, and some other files.
#[derive(Clone, Copy)]
struct Run {
    command: &'static str,
    parameter: u32,
    count: u32,
    extras: &'static [&'static str],
    overwrite: Overwrite,
}

const PLAIN: Run =
    Run { command: "census", parameter: 1, count: 4, extras: &[], overwrite: Overwrite::OnlyOurs };
const WITH_EXTRAS: Run = Run { extras: &["figure.svg", "report.html"], ..PLAIN };

impl Run {
    fn write(self, folder: &Path) -> Result<Written, FolderError> {
        let tables = [Table::new("counts", vec![Count { count: self.count }])];
        let mut output = Output::new(self.command);
        output.parameter("day", self.parameter).tables(&tables);
        for name in self.extras {
            output.file(name, *name);
        }
        output.write(folder, self.overwrite, work::UNWATCHED)
    }
}

/// The names of all that lies in `folder`, hidden things too.
fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let mut names: Vec<_> = entries.map(|entry| entry.file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_run_with_the_same_parameters_and_tables_keeps_and_lists_the_earlier_extras() {
    let folder = tempdir().unwrap();
    let first = WITH_EXTRAS.write(folder.path()).unwrap();
    let manifest = fs::read(folder.path().join("manifest.json")).unwrap();
    let second = PLAIN.write(folder.path()).unwrap();
    assert_eq!(second.files, first.files);
    assert!(second.removed.is_empty() && second.left_over.is_empty());
    assert_eq!(fs::read(folder.path().join("manifest.json")).unwrap(), manifest);
    assert_eq!(names(folder.path()), ["counts.csv", "figure.svg", "manifest.json", "report.html"]);
}

#[test]
fn a_run_with_another_parameter_table_or_command_removes_and_names_the_earlier_extras() {
    for other in [
        Run { parameter: 2, ..PLAIN },
        Run { count: 22, ..PLAIN },
        Run { command: "essays", overwrite: Overwrite::Anything, ..PLAIN },
    ] {
        let folder = tempdir().unwrap();
        WITH_EXTRAS.write(folder.path()).unwrap();
        assert_eq!(other.write(folder.path()).unwrap().removed, WITH_EXTRAS.extras);
        assert_eq!(names(folder.path()), ["counts.csv", "manifest.json"]);
    }
}

#[test]
fn an_extra_that_the_user_has_edited_or_deleted_is_no_longer_listed() {
    let folder = tempdir().unwrap();
    WITH_EXTRAS.write(folder.path()).unwrap();
    fs::write(folder.path().join("figure.svg"), "mine").unwrap();
    fs::remove_file(folder.path().join("report.html")).unwrap();
    let written = PLAIN.write(folder.path()).unwrap();
    assert_eq!(written.files.len(), 1);
    assert_eq!(written.left_over, ["figure.svg"]);
    assert_eq!(fs::read_to_string(folder.path().join("figure.svg")).unwrap(), "mine");
}

#[test]
fn a_manifest_of_format_one_is_understood_as_an_editor_saves_it() {
    let parent = tempdir().unwrap();
    let folder = parent.path().join("here");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("old.csv"), "").unwrap();
    fs::write(parent.path().join("outside.csv"), "").unwrap();
    let empty = "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855";
    let files = ["old.csv", "../outside.csv"]
        .map(|name| format!(r#"{{"name":"{name}","rows":0,"bytes":0,"sha256":"{empty}"}}"#))
        .join(",");
    let head =
        r#""format_version":1,"product":"daybook","product_version":"0.1.0","command":"census""#;
    let manifest = format!("\u{feff}{{{head},\r\n\"parameters\":{{}},\"files\":[{files}]}}\r\n");
    fs::write(folder.join("manifest.json"), manifest).unwrap();

    PLAIN.write(&folder).unwrap();
    assert!(!folder.join("old.csv").exists());
    assert!(parent.path().join("outside.csv").exists());
}

/// Writes a table and `extras`, with a README that lists the other files.
fn write_explained(folder: &Path, extras: &[&str]) -> Written {
    let tables = [Table::new("counts", vec![Count { count: 4 }])];
    let mut output = Output::new("census");
    output.tables(&tables);
    for name in extras {
        output.file(name, *name);
    }
    let written = output.write_explained(folder, Overwrite::OnlyOurs, work::UNWATCHED, |files| {
        files.iter().map(|file| format!("{} ", file.name)).collect()
    });
    written.unwrap()
}

#[test]
fn a_readme_knows_the_files_that_are_kept_from_the_earlier_run() {
    let folder = tempdir().unwrap();
    assert_eq!(write_explained(folder.path(), &[]).first_file(), Some(README));
    write_explained(folder.path(), &["book.xlsx", "page.html"]);
    fs::remove_file(folder.path().join("page.html")).unwrap();
    assert_eq!(write_explained(folder.path(), &[]).first_file(), Some("book.xlsx"));
    assert_eq!(fs::read_to_string(folder.path().join(README)).unwrap(), "counts.csv book.xlsx ");
}

#[test]
fn a_readme_of_the_users_stays_and_does_not_stop_the_run() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(README), "mine").unwrap();
    assert_eq!(write_explained(folder.path(), &[]).first_file(), Some("counts.csv"));
    assert_eq!(fs::read_to_string(folder.path().join(README)).unwrap(), "mine");
}
