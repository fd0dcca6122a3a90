//! Day 3 on the kernel, on the store and on `cgt`, and the whole `census` command.

use std::cell::RefCell;
use std::hint::black_box;

use census::{Day, IdColumns, NormalCensus, Universe};
use cgt::short::partizan::canonical_form::CanonicalForm;
use daybook_benches::{binary, days, race, report};
use tables::Table;
use value_core::{Spelling, Store};

fn kernel_day() -> Day {
    Day::complete(3, Universe::All).unwrap()
}

fn count_pairs<V>(values: &[V], leq: impl Fn(&V, &V) -> bool) -> usize {
    let later =
        |(i, a): (usize, &V)| values[i + 1..].iter().filter(|b| leq(a, b) || leq(b, a)).count();
    values.iter().enumerate().map(later).sum()
}

/// The tables of day 3 as CSV: with the path for rows of ids, and all through the `csv` crate.
fn writing() {
    let census =
        NormalCensus::complete(3, Universe::All, Spelling::Ascii, work::UNWATCHED).unwrap();
    let tables = census.tables(IdColumns::Alone);
    let plain = tables.iter().map(|table| {
        Table::from_cells("", table.columns().to_vec(), table.len(), |index, visit| {
            table.visit(index, visit)
        })
    });
    let plain: Vec<Table<'_>> = plain.collect();
    let write = |tables: &[Table<'_>]| {
        tables.iter().for_each(|table| table.write_csv(&mut std::io::sink()).unwrap())
    };
    race(
        "Format every table of day 3",
        21,
        &mut [
            ("the csv crate alone", &mut || write(&plain)),
            ("with the path for rows of ids", &mut || write(&tables)),
        ],
    );
}

/// The command against a loop that only writes its files again.
fn beside_the_disk(folders: &mut dyn Iterator<Item = String>) {
    let first = folders.next().unwrap();
    binary::daybook(&["census", "--out", &first]);
    let files =
        std::fs::read_dir(&first).unwrap().map(|file| std::fs::read(file.unwrap().path()).unwrap());
    let files: Vec<_> = files.collect();
    let mut copies = 0..;
    let mut copy = || {
        let folder = format!("{first}-{}", copies.next().unwrap());
        std::fs::create_dir(&folder).unwrap();
        for (name, bytes) in files.iter().enumerate() {
            let mut file = std::fs::File::create(format!("{folder}/{name}")).unwrap();
            std::io::Write::write_all(&mut file, bytes).and_then(|()| file.sync_all()).unwrap();
        }
    };
    race(
        "`daybook census` beside the disk",
        21,
        &mut [
            ("daybook census", &mut || {
                binary::daybook(&["census", "--out", &folders.next().unwrap()])
            }),
            ("writing and syncing the same bytes", &mut copy),
        ],
    );
}

/// A batch against its largest census alone, and what the workbook and the page cost.
fn batch_and_extras(folders: &mut dyn Iterator<Item = String>) {
    const UNIVERSES: &str = "all,all-small,impartial,numbers,reduced,transitive";
    let folders = RefCell::new(folders);
    let census = |options: &[&str]| {
        let folder = folders.borrow_mut().next().unwrap();
        binary::daybook(&[&["census", "--out", &folder], options].concat());
    };
    race(
        "A batch and the extras, beside day 3 alone",
        11,
        &mut [
            ("day 3", &mut || census(&[])),
            ("days 0 to 3 of six universes", &mut || {
                census(&["--day", "0..3", "--universe", UNIVERSES])
            }),
            ("day 3 with --xlsx", &mut || census(&["--xlsx"])),
            ("day 3 with --report", &mut || census(&["--report"])),
        ],
    );
}

fn main() {
    writing();
    let values = kernel_day().len();
    let built = race(
        "Build day 3 from nothing: the value of each of its forms, deduplicated",
        51,
        &mut [
            ("cgt 0.11", &mut || assert_eq!(days::by_cgt(3).len(), values)),
            ("store", &mut || assert_eq!(days::by_store(&Store::new(), 3).len(), values)),
            ("kernel", &mut || assert_eq!(kernel_day().len(), values)),
        ],
    );

    let theirs = days::by_cgt(3);
    let comparable = count_pairs(&theirs, CanonicalForm::leq);
    let folder = tempfile::tempdir().unwrap();
    let mut folders = (0..).map(|run| folder.path().join(run.to_string()).display().to_string());
    let compared = race(
        "Compare all pairs of day 3",
        11,
        &mut [
            ("cgt 0.11", &mut || assert_eq!(count_pairs(&theirs, CanonicalForm::leq), comparable)),
            ("store, with the build", &mut || {
                let store = Store::new();
                let day = days::by_store(&store, 3);
                assert_eq!(count_pairs(&day, |&a, &b| store.leq(a, b).unwrap()), comparable);
            }),
            ("kernel, with the build", &mut || _ = black_box(kernel_day().order().unwrap())),
        ],
    );

    let commands = race(
        "`daybook census`, as a process that writes and syncs every table to a new folder",
        21,
        &mut [
            ("one thread", &mut || {
                binary::daybook(&[
                    "census",
                    "--threads",
                    "1",
                    "--out",
                    &format!(
                        "{}/one",
                        tempfile::tempdir_in(folder.path()).unwrap().keep().display()
                    ),
                ])
            }),
            ("all threads", &mut || {
                binary::daybook(&["census", "--out", &folders.next().unwrap()])
            }),
        ],
    );
    beside_the_disk(&mut folders);
    batch_and_extras(&mut folders);
    let peer = built[0] + compared[0];
    println!("\nThe whole command beside the first two steps of cgt");
    report("cgt 0.11: build and compare, nothing written", peer, peer);
    report("daybook census", commands[1], peer);
    let peak = binary::peak_mebibytes(&["census", "--out", &folders.next().unwrap()]);
    println!("  peak memory of daybook census: {peak:.1} MiB");
    let peak = binary::peak_mebibytes(&["census", "--xlsx", "--out", &folders.next().unwrap()]);
    println!("  with the workbook: {peak:.1} MiB");
}
