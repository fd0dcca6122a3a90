//! Calls that may take long.
//!
//! The work runs on threads of its own, which a forked process can start too. Python's thread waits
//! without the GIL, shows progress and listens for Ctrl-C. It then returns at once, and the work
//! is cancelled when it next reports progress.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;

use pyo3::prelude::*;
use work::{Cancelled, Progress};

use crate::error::{Failure, raised};

const POLL: Duration = Duration::from_millis(50);
const STACK_BYTES: usize = 8 << 20;

#[derive(Default)]
struct Watch {
    is_abandoned: AtomicBool,
    latest: Mutex<(String, u64, u64)>,
}

impl Watch {
    fn report(&self, stage: &str, done: u64, total: u64) -> Result<(), Cancelled> {
        if self.is_abandoned.load(Relaxed) {
            return Err(Cancelled);
        }
        if let Ok(mut latest) = self.latest.try_lock() {
            stage.clone_into(&mut latest.0);
            (latest.1, latest.2) = (done, total);
        }
        Ok(())
    }
}

/// Runs `work` with a thread for each core.
pub fn run<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce(Progress<'_>) -> Result<T, Failure> + Send + 'static,
) -> PyResult<T> {
    run_on(py, 0, work)
}

/// Runs `work` on so many `threads`.
pub fn run_on<T: Send + 'static>(
    py: Python<'_>,
    threads: usize,
    work: impl FnOnce(Progress<'_>) -> Result<T, Failure> + Send + 'static,
) -> PyResult<T> {
    let (watch, (sender, receiver)) = (Arc::new(Watch::default()), mpsc::channel());
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES);
    let watched = watch.clone();
    let pool = pool.build().map_err(raised)?;
    pool.spawn(move || {
        let work = || work(&|stage, done, total| watched.report(stage, done, total));
        // A panic is a fault of ours, which Python's thread raises.
        _ = sender.send(catch_unwind(AssertUnwindSafe(work)));
    });

    let (receiver, mut meter) = (Mutex::new(receiver), None);
    let mut wait = || loop {
        if let Some(outcome) = py.detach(|| receiver.lock().ok()?.recv_timeout(POLL).ok()) {
            return PyResult::Ok(outcome);
        }
        py.check_signals()?;
        let shown = match &meter {
            Some(shown) => shown,
            None => meter.insert(py.import("daybook._progress")?.call_method0("Meter")?),
        };
        let latest = watch.latest.lock().map(|latest| latest.clone()).unwrap_or_default();
        shown.call_method1("show", latest)?;
    };
    let outcome = wait();
    watch.is_abandoned.store(true, Relaxed);
    let cleared = meter.map(|meter| meter.call_method0("clear")).transpose();
    let result = outcome?.unwrap_or_else(|panic| resume_unwind(panic));
    cleared?;
    result.map_err(raised)
}
