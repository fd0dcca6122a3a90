//! Calls that may take long.
//!
//! The work runs on threads of its own, which a forked process can start too. Python's thread waits
//! without the GIL, shows progress and listens for Ctrl-C. It then returns at once, and the work
//! is cancelled when it next reports progress.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use daybook::{Cancelled, Progress};
use pyo3::prelude::*;

use crate::error::{Failure, raised};

const POLL: Duration = Duration::from_millis(50);
const STACK_BYTES: usize = 8 << 20;

/// So many steps of arithmetic on values take about a millisecond.
const QUICK_STEPS: u64 = 100_000;

/// One report of progress.
#[derive(Clone, Default)]
struct Report {
    stage: String,
    done: u64,
    total: u64,
}

/// What Python's thread and the work share.
#[derive(Default)]
struct Shared {
    is_abandoned: AtomicBool,
    latest: Mutex<Report>,
}

impl Shared {
    fn report(&self, stage: &str, done: u64, total: u64) -> Result<(), Cancelled> {
        if self.is_abandoned.load(Relaxed) {
            return Err(Cancelled);
        }
        // If another thread has the lock, this report is not needed.
        if let Ok(mut latest) = self.latest.try_lock() {
            stage.clone_into(&mut latest.stage);
            latest.done = done;
            latest.total = total;
        }
        Ok(())
    }
}

/// Work that is running on other threads.
struct Running<T> {
    shared: Arc<Shared>,
    /// A receiver cannot be lent to the closure that waits without the GIL, but a lock around one can.
    outcome: Mutex<Receiver<std::thread::Result<Result<T, Failure>>>>,
}

impl<T: Send + 'static> Running<T> {
    /// Starts `work` on so many `threads`, where 0 is one for each core.
    fn start(
        threads: usize,
        work: impl FnOnce(Progress<'_>) -> Result<T, Failure> + Send + 'static,
    ) -> PyResult<Running<T>> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES);
        let pool = pool.build().map_err(raised)?;
        let shared = Arc::new(Shared::default());
        let (sender, receiver) = mpsc::channel();
        let running = Running { shared: shared.clone(), outcome: Mutex::new(receiver) };
        pool.spawn(move || {
            // A panic is a fault of ours, which Python's thread raises.
            let outcome = catch_unwind(AssertUnwindSafe(|| {
                work(&|stage, done, total| shared.report(stage, done, total))
            }));
            _ = sender.send(outcome);
        });
        Ok(running)
    }

    /// Waits for the result. After Ctrl-C, or an exception from the user's handler of progress, the work
    /// is told to stop.
    fn wait(&self, py: Python<'_>) -> PyResult<Result<T, Failure>> {
        let mut meter = None;
        let outcome = self.show_until_done(py, &mut meter);
        self.shared.is_abandoned.store(true, Relaxed);
        let cleared = meter.map(|meter| meter.call_method0("clear")).transpose();
        let result = outcome?.unwrap_or_else(|panic| resume_unwind(panic));
        cleared?;
        Ok(result)
    }

    /// The `meter` is made only if the work is not over at once.
    fn show_until_done<'py>(
        &self,
        py: Python<'py>,
        meter: &mut Option<Bound<'py, PyAny>>,
    ) -> PyResult<std::thread::Result<Result<T, Failure>>> {
        loop {
            if let Some(outcome) = py.detach(|| self.outcome.lock().ok()?.recv_timeout(POLL).ok()) {
                return Ok(outcome);
            }
            py.check_signals()?;
            let meter = match meter {
                Some(meter) => meter,
                None => meter.insert(py.import("daybook._progress")?.call_method0("Meter")?),
            };
            let latest = self.shared.latest.lock().map(|latest| latest.clone()).unwrap_or_default();
            meter.call_method1("show", (latest.stage, latest.done, latest.total))?;
        }
    }
}

/// Runs `work` with a thread for each core.
pub fn run<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce(Progress<'_>) -> Result<T, Failure> + Send + 'static,
) -> PyResult<T> {
    Running::start(0, work)?.wait(py)?.map_err(raised)
}

/// The same for work that writes files. After Ctrl-C it is waited for while it tidies up.
pub fn run_to_its_end<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce(Progress<'_>) -> Result<T, Failure> + Send + 'static,
) -> PyResult<T> {
    let running = Running::start(0, work)?;
    let outcome = running.wait(py);
    if outcome.is_err() {
        py.detach(|| running.outcome.lock().map(|receiver| receiver.recv()).is_ok());
    }
    outcome?.map_err(raised)
}

/// Runs `work` on one thread of its own.
pub fn run_alone<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce() -> daybook::Result<T> + Send + 'static,
) -> PyResult<T> {
    Running::start(1, move |_| Ok(work()?))?.wait(py)?.map_err(raised)
}

/// Runs arithmetic on values, which starts no threads of its own.
///
/// Most of it is over long before anybody could press Ctrl-C, and far sooner than a thread starts. So it is
/// tried here for a moment, and only if that fails is it done again, in full, on a thread.
pub fn calculate<T: Send + 'static>(
    py: Python<'_>,
    work: impl Fn() -> daybook::Result<T> + Send + 'static,
) -> PyResult<T> {
    match daybook::within_steps(QUICK_STEPS, &work) {
        Ok(result) => Ok(result),
        Err(_) => run_alone(py, work),
    }
}
