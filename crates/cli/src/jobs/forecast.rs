//! What a long count will take, and what it may.

use daybook::Run;
use daybook::jobs::Forecast;
use daybook::tables::{counted, row};

use crate::console::Console;

/// Core-seconds for a table entry; `docs/day-four.md` has the measurement.
const SECONDS_PER_ENTRY: f64 = 1.9e-9;

#[derive(clap::Args)]
pub struct Memory {
    /// Run no more threads than keep the tables within this many GiB [default: most of what is free]
    #[arg(long, value_name = "GIB", value_parser = clap::value_parser!(u32).range(3..))]
    memory: Option<u32>,
}

impl Memory {
    pub fn limit(&self, run: Run) -> Run {
        match self.memory {
            Some(gibibytes) => run.with_memory(u64::from(gibibytes) << 30),
            None => run,
        }
    }
}

row! {
    pub struct ForecastRow {
        /// Independent jobs.
        jobs: usize,
        /// Table entries to fill.
        entries: u64,
        /// The time on one core of the machine that the manual names.
        core_seconds: u64,
        /// The most memory that one thread needs.
        mib_per_thread: u64,
    }
}

impl From<Forecast> for ForecastRow {
    fn from(forecast: Forecast) -> Self {
        Self {
            jobs: forecast.jobs,
            entries: forecast.entries as u64,
            core_seconds: (forecast.entries * SECONDS_PER_ENTRY).ceil() as u64,
            mib_per_thread: forecast.bytes_per_thread.div_ceil(1 << 20),
        }
    }
}

/// Says so before a run starts.
pub fn announce(forecast: Forecast, console: &Console) {
    if forecast.jobs == 0 {
        return;
    }
    let ForecastRow { jobs, core_seconds, mib_per_thread, .. } = forecast.into();
    let jobs = counted(jobs, "job");
    let minutes = core_seconds.div_ceil(60);
    console.remark(format_args!(
        "{jobs}: about {minutes} min on one core, and up to {mib_per_thread} MiB a thread."
    ));
    say_if_memory_limits(forecast, console);
}

/// Says when the memory, and not the number of threads, limits a run.
pub fn say_if_memory_limits(forecast: Forecast, console: &Console) {
    let allowed = forecast.bytes_allowed >> 20;
    if forecast.is_limited_by_memory() {
        console.remark(format_args!(
            "Only {} of {} threads will run, to stay within {allowed} MiB; see --memory.",
            forecast.threads, forecast.threads_offered
        ));
    }
    if forecast.bytes_per_thread > forecast.bytes_allowed {
        console
            .remark(format_args!("Even one thread may need more than the {allowed} MiB allowed."));
    }
}
