//! Sums on the store and on `cgt`, and how `eval` starts and scales.

use std::hint::black_box;

use daybook_benches::{binary, days, race, report, time, with_threads};
use rayon::prelude::*;
use value_core::{Spelling, Store};

/// `cgt` keeps nothing from one sum to the next, so every `SAMPLED`th sum gives its rate.
const SAMPLED: usize = 53;

fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(move |a| (a..count).map(move |b| (a, b)))
}

/// Returns the birthdays of the sums, in the order of [`pairs`].
fn all_sums() -> Vec<u64> {
    let store = &Store::new();
    let day = &days::by_store(store, 3);
    let row =
        |a: usize| day[a..].iter().map(move |&b| store.birthday(store.sum(day[a], b).unwrap()));
    (0..day.len()).into_par_iter().with_max_len(1).flat_map_iter(row).collect()
}

fn sums() {
    let theirs = days::by_cgt(3);
    let sample = || pairs(theirs.len()).step_by(SAMPLED).map(|(a, b)| &theirs[a] + &theirs[b]);
    let ours = all_sums();
    assert!(
        sample().map(|sum| u64::from(sum.birthday())).eq(ours.iter().copied().step_by(SAMPLED))
    );
    let mut rounds: [Vec<f64>; 3] = Default::default();
    for _ in 0..3 {
        let (seconds, count) = time(|| sample().map(black_box).count());
        rounds[0].push(seconds * ours.len() as f64 / count as f64);
        rounds[1].push(with_threads(1, || time(all_sums).0));
        rounds[2].push(time(all_sums).0);
    }
    let [peer, one, all] = rounds.map(daybook_benches::median);
    println!("\nAll {} sums of two day-3 values, from an empty store (median of 3)", ours.len());
    report(&format!("cgt 0.11, estimated from every {SAMPLED}rd sum"), peer, peer);
    report("store, one thread", one, peer);
    report("store, all threads", all, peer);
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("  peak memory of this process: {}", peak.trim());
    }
}

fn scaling() {
    let store = Store::new();
    let day = days::by_store(&store, 3);
    let names: Vec<String> = day.iter().map(|&x| store.name(x, Spelling::Ascii).unwrap()).collect();
    let folder = tempfile::tempdir().unwrap();
    let [small, large] = [20_000, 200_000].map(|rows| {
        // No row comes twice, and odd numerators of one length make the rows of both files alike.
        let numerator = |i: usize| 401 + 2 * (i / names.len());
        let row = |i: usize| format!("{} + {}/4\n", names[i % names.len()], numerator(i));
        let path = folder.path().join(format!("{rows}.txt"));
        std::fs::write(&path, (0..rows).map(row).collect::<String>()).unwrap();
        path.display().to_string()
    });
    let arguments =
        |path| ["eval", "--input", path, "--show", "value,temperature", "--format", "csv"];
    race(
        "`daybook eval --input`: ten times the rows should cost at most ten times as much",
        15,
        &mut [
            ("200,000 rows", &mut || binary::daybook(&arguments(&large))),
            ("20,000 rows", &mut || binary::daybook(&arguments(&small))),
        ],
    );
    let [large, small] = [&large, &small].map(|path| binary::peak_mebibytes(&arguments(path)));
    println!("  peak memory: {large:.1} MiB and {small:.1} MiB, {:.1}x", large / small);
    race(
        "Starting a process",
        201,
        &mut [
            ("true", &mut || _ = std::process::Command::new("true").status().unwrap()),
            ("daybook eval '{1|0}+*'", &mut || binary::daybook(&["eval", "{1|0}+*"])),
        ],
    );
}

fn main() {
    sums();
    scaling();
}
