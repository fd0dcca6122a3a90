//! Timing for the benchmarks.
//!
//! Every figure is a ratio to a baseline that is timed in the same run. The contenders take turns,
//! so that a slow spell of the machine falls on all of them, and each is given by its median.

use std::hint::black_box;
use std::time::Instant;

/// A name, and the work to time.
pub type Contender<'a> = (&'a str, &'a mut dyn FnMut());

/// Times one call, in seconds.
pub fn time<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let result = black_box(work());
    (start.elapsed().as_secs_f64(), result)
}

/// The middle one of some measurements.
pub fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

/// Runs each contender once a round, prints how many times faster than the first each is, and
/// returns their median seconds.
pub fn race(title: &str, rounds: usize, contenders: &mut [Contender<'_>]) -> Vec<f64> {
    let mut samples = vec![Vec::new(); contenders.len()];
    for _ in 0..rounds {
        for ((_, work), samples) in contenders.iter_mut().zip(&mut samples) {
            samples.push(time(work).0);
        }
    }
    let medians: Vec<f64> = samples.into_iter().map(median).collect();
    println!("\n{title} (median of {rounds})");
    for ((name, _), &seconds) in contenders.iter().zip(&medians) {
        report(name, seconds, medians[0]);
    }
    medians
}

/// Prints a time and how many times faster than `baseline` it is.
pub fn report(name: &str, seconds: f64, baseline: f64) {
    let shown = match seconds {
        ..1e-6 => format!("{:.3} ns", seconds * 1e9),
        ..1e-3 => format!("{:.1} µs", seconds * 1e6),
        ..1.0 => format!("{:.1} ms", seconds * 1e3),
        _ => format!("{seconds:.2} s"),
    };
    println!("  {name:<52} {shown:>10} {:>11.1}x", baseline / seconds);
}

/// Runs `work` on a pool of its own with this many threads.
pub fn with_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new()
        .num_threads(threads)
        .build()
        .expect("threads start")
        .install(work)
}
