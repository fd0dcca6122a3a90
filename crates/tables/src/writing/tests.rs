//! Faults at the very moment when they do harm.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::{cell, fs};

use sha2::{Digest, Sha256};
use tempfile::{TempDir, tempdir};

use super::error::FolderError;
use super::file::save;
use super::folder::Folder;
use super::manifest::{FileEntry, Manifest};
use super::output::Output;
use super::overwrite::Overwrite;

type Files<'a> = &'a [(&'a str, &'a str)];

const OLD: Files =
    &[("a.csv", "old a"), ("b.csv", "same b"), (KEPT, "still true"), ("stale.csv", "old")];
const NEW: Files =
    &[("a.csv", "new a"), ("b.csv", "same b"), (KEPT, "still true"), ("added.csv", "new")];
/// A file that `install_with` lists without staging it, as a run does with what it keeps.
const KEPT: &str = "kept.html";
/// Three files leave and three enter, the manifest among both.
const MOVES: usize = 6;

fn output(files: Files<'_>) -> Output<'static> {
    let mut output = Output::new("test");
    for (name, text) in files {
        output.file(name, *text);
    }
    output
}

fn write(path: &Path, files: Files<'_>) -> Result<(), FolderError> {
    output(files).write(path, Overwrite::OnlyOurs, work::UNWATCHED).map(drop)
}

fn folder_of(files: Files<'_>) -> TempDir {
    let folder = tempdir().unwrap();
    write(folder.path(), files).unwrap();
    folder
}

/// Everything in a folder, hidden things too; a folder reads as empty.
fn contents(folder: &Path) -> BTreeMap<String, String> {
    let mut contents = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let text = fs::read_to_string(entry.path()).unwrap_or_default();
        contents.insert(entry.file_name().into_string().unwrap(), text);
    }
    contents
}

/// Copies the folder `from` with all that is in it.
fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let copy = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &copy);
        } else {
            fs::copy(entry.path(), copy).unwrap();
        }
    }
}

fn append(path: &Path) {
    fs::File::options().append(true).open(path).unwrap().write_all(b", mine").unwrap();
}

/// Installs `NEW`, and calls `fault` just before the move numbered `moment`.
fn install_with(
    path: &Path,
    moment: usize,
    fault: &dyn Fn() -> io::Result<()>,
) -> (Folder, Result<(), FolderError>) {
    let folder = Folder::open(path, "test", Overwrite::OnlyOurs).unwrap();
    let mut manifest = Manifest::new("test");
    for (name, text) in NEW {
        if *name != KEPT {
            folder.stage(name, |file| file.write_all(text.as_bytes())).unwrap();
        }
        let hash = Sha256::new_with_prefix(text);
        manifest.files.push(FileEntry::new(name, None, text.len() as u64, hash));
    }
    let moves = cell::Cell::new(0);
    let outcome = folder.install(&manifest, &|from, to| {
        if moves.replace(moves.get() + 1) == moment {
            fault()?;
        }
        fs::rename(from, to)
    });
    assert!(moves.get() > moment, "the fault was never reached");
    (folder, outcome.map(drop))
}

fn refuse() -> io::Result<()> {
    Err(io::ErrorKind::ResourceBusy.into())
}

/// What a kill just before the move numbered `moment` leaves of a folder of `OLD`.
fn killed_at(moment: usize) -> TempDir {
    let folder = folder_of(OLD);
    let remains = tempdir().unwrap();
    _ = install_with(folder.path(), moment, &|| {
        copy_folder(folder.path(), remains.path());
        refuse()
    });
    remains
}

#[test]
fn a_file_that_cannot_be_moved_is_named_and_the_old_run_stays_whole() {
    for moment in 0..MOVES {
        let folder = folder_of(OLD);
        let before = contents(folder.path());
        let (_, outcome) = install_with(folder.path(), moment, &refuse);
        let Err(FolderError::Io { path, .. }) = outcome else { panic!("{outcome:?}") };
        assert_eq!(path.parent(), Some(folder.path()));
        assert_eq!(contents(folder.path()), before, "move {moment}");
    }
}

#[test]
fn a_kill_between_any_two_moves_mixes_no_runs_and_the_next_run_undoes_it() {
    for moment in 0..MOVES {
        let before = contents(folder_of(OLD).path());
        let folder = killed_at(moment);
        let found = contents(folder.path());
        let holds_old = found.values().any(|text| text.starts_with("old"));
        let holds_new = found.values().any(|text| text.starts_with("new"));
        assert!(!(holds_old && holds_new), "{found:?}");
        assert_eq!(found.contains_key("manifest.json"), moment == 0);
        drop(Folder::open(folder.path(), "test", Overwrite::OnlyOurs).unwrap());
        assert_eq!(contents(folder.path()), before, "move {moment}");
    }
}

#[test]
fn what_the_user_saves_after_a_kill_is_kept_beside_the_earlier_file() {
    let folder = killed_at(MOVES - 1);
    append(&folder.path().join("a.csv"));
    assert!(matches!(write(folder.path(), NEW), Err(FolderError::NotOurs(_))));
    let found = contents(folder.path());
    assert_eq!([&found["a.csv"], &found["a.csv.earlier"]], ["new a, mine", "old a"]);
}

#[test]
fn a_second_run_is_turned_away_at_every_moment_of_the_first() {
    for moment in 0..MOVES {
        let folder = folder_of(OLD);
        let rival = || {
            assert!(matches!(write(folder.path(), OLD), Err(FolderError::Busy(_))));
            Ok(())
        };
        let (first, outcome) = install_with(folder.path(), moment, &rival);
        outcome.unwrap();
        rival().unwrap();
        drop(first);
        assert_eq!(contents(folder.path()), contents(folder_of(NEW).path()));
    }
}

#[test]
fn an_edit_while_files_are_staged_stops_the_run() {
    let folder = folder_of(OLD);
    let reports = AtomicUsize::new(0);
    let path = folder.path().join("a.csv");
    let outcome = output(NEW).write(folder.path(), Overwrite::OnlyOurs, &|_, _, _| {
        if reports.fetch_add(1, Relaxed) == NEW.len() - 1 {
            append(&path);
        }
        Ok(())
    });
    assert!(matches!(outcome, Err(FolderError::NotOurs(paths)) if paths == [path]));
    assert_eq!(contents(folder.path())["a.csv"], "old a, mine");
}

#[test]
fn an_edit_or_a_new_file_after_the_checksums_were_taken_stops_the_run() {
    for name in ["a.csv", "stale.csv", "added.csv"] {
        let folder = folder_of(OLD);
        let mut expected = contents(folder.path());
        expected.insert(name.to_owned(), "the user's own".to_owned());
        let edit = || fs::write(folder.path().join(name), "the user's own");
        let (_, outcome) = install_with(folder.path(), 0, &edit);
        assert!(matches!(outcome, Err(FolderError::NotOurs(_))), "{name}");
        assert_eq!(contents(folder.path()), expected);
    }
}

#[test]
fn a_run_that_is_stopped_leaves_nothing_behind() {
    let folder = folder_of(OLD);
    let before = contents(folder.path());
    assert!(
        output(NEW)
            .write(folder.path(), Overwrite::OnlyOurs, &|_, _, _| Err(work::Cancelled))
            .is_err()
    );
    assert_eq!(contents(folder.path()), before);
}

#[test]
fn a_name_that_differs_only_in_case_is_in_the_way() {
    let folder = folder_of(OLD);
    let path = folder.path().join("Added.CSV");
    fs::write(&path, "mine").unwrap();
    let before = contents(folder.path());
    assert!(
        matches!(write(folder.path(), NEW), Err(FolderError::NotOurs(paths)) if paths == [path])
    );
    assert_eq!(contents(folder.path()), before);
}

#[cfg(unix)]
#[test]
fn the_folder_and_its_files_keep_who_may_read_them() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    let folder = folder_of(OLD);
    let single = folder.path().join("single");
    save(&single, b"old").unwrap();
    let paths = [folder.path(), &folder.path().join("a.csv"), &single];
    for path in paths {
        fs::set_permissions(path, fs::Permissions::from_mode(0o700)).unwrap();
        // Not every disk keeps attributes.
        _ = xattr::set(path, "user.note", b"mine");
    }
    let notes = paths.map(|path| xattr::get(path, "user.note").ok());
    let modes = paths.map(|path| path.metadata().unwrap().mode());
    let inode = folder.path().metadata().unwrap().ino();

    write(folder.path(), NEW).unwrap();
    save(&single, b"new").unwrap();
    assert_eq!(paths.map(|path| xattr::get(path, "user.note").ok()), notes);
    assert_eq!(paths.map(|path| path.metadata().unwrap().mode()), modes);
    assert_eq!(folder.path().metadata().unwrap().ino(), inode);
    assert_eq!(contents(folder.path())["a.csv"], "new a");
}

#[test]
fn at_most_one_of_many_rivals_holds_the_folder_and_no_lock_is_left_behind() {
    let folder = tempdir().unwrap();
    let holders = AtomicUsize::new(0);
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                for _ in 0..300 {
                    match Folder::open(folder.path(), "test", Overwrite::OnlyOurs) {
                        Ok(_held) => {
                            assert_eq!(holders.fetch_add(1, Relaxed), 0);
                            std::thread::yield_now();
                            holders.fetch_sub(1, Relaxed);
                        }
                        Err(error) => assert!(matches!(error, FolderError::Busy(_)), "{error}"),
                    }
                }
            });
        }
    });
    assert_eq!(contents(folder.path()), BTreeMap::new());
}

#[test]
fn what_a_kill_leaves_is_cleared_by_the_next_write_and_nothing_beside_the_folder() {
    let parent = tempdir().unwrap();
    for name in
        [".o.daybook-partial/a.csv", "o/.daybook-partial/new/a.csv", ".single.daybook-partial"]
    {
        let path = parent.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, "half a file").unwrap();
    }
    write(&parent.path().join("o"), NEW).unwrap();
    save(&parent.path().join("single"), b"whole").unwrap();
    assert_eq!(Vec::from_iter(contents(parent.path()).into_values()), ["", "", "whole"]);
    assert!(parent.path().join(".o.daybook-partial/a.csv").exists());
    assert_eq!(contents(&parent.path().join("o")), contents(folder_of(NEW).path()));
}

#[test]
fn writers_of_one_file_take_turns() {
    let folder = tempdir().unwrap();
    let path = &folder.path().join("single");
    std::thread::scope(|scope| {
        for byte in 1..=4 {
            scope.spawn(move || {
                for _ in 0..25 {
                    save(path, &[byte; 10_000]).unwrap();
                    let found = fs::read(path).unwrap();
                    assert!(found.len() == 10_000 && found.iter().all(|&other| other == found[0]));
                }
            });
        }
    });
    assert_eq!(contents(folder.path()).len(), 1);
}
