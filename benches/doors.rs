//! Every command and every main Rust call, on a small and a large input, beside what the job needs.
//!
//! For a command that is the *floor*: starting a process that only writes the same bytes. For a call it
//! is the peer, a plain loop, or the same work on a store's handles. `python.py` goes on with the table.

use std::collections::HashSet;
use std::hint::black_box;
use std::path::Path;
use std::process::{Command, Stdio};

use daybook::{Extras, Store, Value};
use daybook_benches::{binary, days, median, time, with_threads};
use rayon::prelude::*;

/// The arguments of each command line are parted by spaces. `OUT` is a new folder, and `VALUES` a file
/// with the values of day 3.
const COMMANDS: &[&str] = &[
    "census --day 2 --out OUT",
    "census --out OUT",
    "census --xlsx --out OUT",
    "census --report --out OUT",
    "census --day 4 --max-options 1,1 --out OUT",
    "census --day 4 --universe all-small --out OUT",
    "essays --essay 6 --out OUT",
    "essays --out OUT",
    "select --day 2 --where G>0",
    "select --where G<H --format csv",
    "check G+H==H+G --day 2",
    "check mean(G+H)==mean(G)+mean(H)",
    "count values --day 3",
    "count values --day 4 --estimate --effort 0",
    "sample",
    "sample --count 1000",
    "merge ../data/counts/values-day-4-bounds.json",
    "group ^ *2",
    "group --day 3",
    "group *1000",
    "decompose {{{3|1}|1}|-1}",
    "decompose {3|{1|-2}} --day 3",
    "eval {2|0}+^*",
    "eval --input VALUES --show temperature,reduced",
    "compare ^ *",
    "join 0 *",
    "meet 0 *",
    "explain {0,*|0,^}",
    "play nim 3,4,5",
    "play domineering 4x5",
    "sweep clobber --max-size 6 --out OUT",
    "find 5/4",
    "witnesses",
    "completions bash",
];

/// Work that takes longer than so many seconds is timed only once more.
const SLOW: f64 = 0.5;

fn median_time(mut work: impl FnMut()) -> f64 {
    let (first, ()) = time(&mut work);
    let rounds = if first > SLOW { 1 } else { 9 };
    median((0..rounds).map(|_| time(&mut work).0).collect())
}

fn print_row(work: &str, seconds: f64, baseline: &str, of_baseline: f64) {
    let ratio = seconds / of_baseline;
    println!("  {work:<52} {:>9.2} ms {ratio:>8.2} times {baseline}", seconds * 1e3);
}

/// Runs a command `line` with its output in `folder`, and gives what it prints.
fn run(line: &str, folder: &Path, values: &Path) -> String {
    let arguments: Vec<&str> = (line.split(' '))
        .map(|word| match word {
            "OUT" => folder.to_str().unwrap(),
            "VALUES" => values.to_str().unwrap(),
            word => word,
        })
        .collect();
    binary::output(&arguments)
}

/// The time to start a process, and to write and sync the same files as there are in `folder`.
fn floor(printed: &str, folder: &Path) -> f64 {
    let paths = std::fs::read_dir(folder).unwrap().map(|file| file.unwrap().path());
    let files: Vec<Vec<u8>> = paths.map(|path| std::fs::read(path).unwrap()).collect();
    let output = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&output, printed).unwrap();
    median_time(|| {
        Command::new("cat").arg(output.path()).stdout(Stdio::piped()).output().unwrap();
        for bytes in &files {
            let copy = tempfile::NamedTempFile::new().unwrap();
            std::fs::write(&copy, bytes).unwrap();
            copy.as_file().sync_data().unwrap();
        }
    })
}

fn commands() {
    let values = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&values, binary::output(&["select", "--format", "csv"])).unwrap();
    for line in COMMANDS {
        let folder = tempfile::tempdir().unwrap();
        let printed = run(line, folder.path(), values.path());
        // The folders are removed only after the timing.
        let mut folders = Vec::new();
        let seconds = median_time(|| {
            folders.push(tempfile::tempdir().unwrap());
            run(line, folders.last().unwrap().path(), values.path());
        });
        let line = line.trim_end_matches(" --out OUT");
        print_row(line, seconds, "the floor", floor(&printed, folder.path()));
    }
}

fn comparable_pairs<V: PartialOrd + Sync>(values: &[V]) -> usize {
    let row = |g: &V| values.iter().filter(|&h| g.partial_cmp(h).is_some()).count();
    values.par_iter().map(row).sum()
}

fn values_beside_the_peer() {
    for number in [2, 3] {
        let ours = daybook::day(number).unwrap();
        let theirs = days::by_cgt(number);
        let of_peer = median_time(|| _ = black_box(days::by_cgt(number)));
        let seconds = median_time(|| _ = black_box(daybook::day(number).unwrap()));
        print_row(&format!("day({number})"), seconds, "cgt", of_peer);

        assert_eq!(comparable_pairs(&ours), comparable_pairs(&theirs));
        let of_peer = with_threads(1, || median_time(|| _ = comparable_pairs(&theirs)));
        let on = |threads| with_threads(threads, || median_time(|| _ = comparable_pairs(&ours)));
        let on_one = on(1);
        print_row(&format!("partial_cmp on all pairs of day {number}"), on_one, "cgt", of_peer);
        print_row("  on two threads", on(2), "one thread", on_one);

        let of_peer = median_time(|| theirs.iter().for_each(|g| _ = black_box(g + g)));
        let seconds = median_time(|| {
            daybook::collect().unwrap();
            ours.iter().for_each(|g| _ = black_box(g + g));
        });
        print_row(&format!("G + G on day {number}, nothing remembered"), seconds, "cgt", of_peer);

        let of_peer = median_time(|| theirs.iter().for_each(|g| _ = black_box(g.to_string())));
        let seconds = median_time(|| ours.iter().for_each(|g| _ = black_box(g.to_string())));
        print_row(&format!("to_string on day {number}"), seconds, "cgt", of_peer);
    }
}

fn calls_beside_plain_loops() {
    for number in [2, 3] {
        let plain = median_time(|| {
            let store = Store::new();
            let day = days::by_store(&store, number);
            let doubles: HashSet<_> = day.iter().map(|&g| store.sum(g, g).unwrap()).collect();
            black_box(doubles);
        });
        let seconds = median_time(|| _ = daybook::select("G + G == *", number).unwrap());
        print_row(
            &format!("select(\"G + G == *\", {number})"),
            seconds,
            "a loop on handles",
            plain,
        );
        let seconds = median_time(|| _ = daybook::check("G + G >= G", number).unwrap());
        print_row(&format!("check(\"G + G >= G\", {number})"), seconds, "a loop on handles", plain);

        let folder = tempfile::tempdir().unwrap();
        let write = || daybook::census(number).unwrap().write(&folder, &Extras::default()).unwrap();
        let seconds = median_time(|| _ = write());
        print_row(
            &format!("census({number}).write"),
            seconds,
            "the floor",
            floor("", folder.path()),
        );
    }
    let names: Vec<String> = daybook::day(3).unwrap().iter().map(Value::to_string).collect();
    let of_peer = median_time(|| _ = black_box(days::by_cgt(3)));
    let seconds = median_time(|| names.iter().for_each(|name| _ = name.parse::<Value>().unwrap()));
    print_row("parse on day 3", seconds, "cgt building it", of_peer);
}

fn main() {
    println!("\nEvery door, beside what its job needs (a lower ratio is better)");
    commands();
    values_beside_the_peer();
    calls_beside_plain_loops();
}
