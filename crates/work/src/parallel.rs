//! Loops on the threads of the current rayon pool.
//!
//! Every pipeline of parallel iterators compiles rayon's machinery afresh. These loops share one,
//! which is called once for a run of items, so they cost little to build and nothing to run.

use std::convert::Infallible;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rayon::prelude::*;

/// Enough runs that uneven ones even out.
const RUNS_PER_THREAD: usize = 64;

/// Calls `job` with each number below `jobs`, handing them out in increasing order.
pub fn for_each(jobs: usize, job: &(dyn Fn(usize) + Sync)) {
    if jobs == 1 {
        return job(0);
    }
    let next = AtomicUsize::new(0);
    (0..jobs).into_par_iter().with_max_len(1).for_each(|_| job(next.fetch_add(1, Relaxed)));
}

/// Calls `job` with each of `items` and its place.
pub fn for_each_mut<T: Send>(items: &mut [T], job: &(dyn Fn(usize, &mut T) + Sync)) {
    let items: Vec<Mutex<&mut T>> = items.iter_mut().map(Mutex::new).collect();
    for_each(items.len(), &|at| job(at, &mut lock(&items[at])));
}

/// The results of two tasks, which may run side by side.
pub fn join<A: Send, B: Send>(
    a: impl FnOnce() -> A + Send,
    b: impl FnOnce() -> B + Send,
) -> (A, B) {
    fn both(a: &mut (dyn FnMut() + Send), b: &mut (dyn FnMut() + Send)) {
        rayon::join(a, b);
    }
    let (mut a, mut b, mut of_a, mut of_b) = (Some(a), Some(b), None, None);
    both(&mut || of_a = a.take().map(|a| a()), &mut || of_b = b.take().map(|b| b()));
    of_a.zip(of_b).expect("both tasks have run")
}

/// What `job` gives for each run of `size` numbers below `len`, in order.
///
/// The error is that of the first run that fails, whatever the number of threads. Later runs are
/// not begun.
pub fn try_runs<T: Send, E: Send>(
    len: usize,
    size: usize,
    job: &(dyn Fn(Range<usize>) -> Result<T, E> + Sync),
) -> Result<Vec<T>, E> {
    let slots: Vec<_> = (0..len.div_ceil(size)).map(|_| Mutex::new(None)).collect();
    let first_failure = AtomicUsize::new(usize::MAX);
    for_each(slots.len(), &|run| {
        if run < first_failure.load(Relaxed) {
            let result = job(run * size..len.min((run + 1) * size));
            if result.is_err() {
                first_failure.fetch_min(run, Relaxed);
            }
            *lock(&slots[run]) = Some(result);
        }
    });
    let mut results = Vec::with_capacity(slots.len());
    for slot in &slots {
        results.push(lock(slot).take().expect("only runs after a failure are skipped")?);
    }
    Ok(results)
}

/// What `job` gives for each run of `size` numbers below `len`, in order.
pub fn runs<T: Send>(len: usize, size: usize, job: &(dyn Fn(Range<usize>) -> T + Sync)) -> Vec<T> {
    let Ok(results) = try_runs::<T, Infallible>(len, size, &|run| Ok(job(run)));
    results
}

/// A size of run that shares `len` items well among the threads.
pub fn run_size(len: usize) -> usize {
    len.div_ceil(RUNS_PER_THREAD * rayon::current_num_threads()).max(1)
}

/// What `item` gives for each number below `len`, or the first error.
pub fn try_map<T: Send, E: Send>(
    len: usize,
    item: &(dyn Fn(usize) -> Result<T, E> + Sync),
) -> Result<Vec<T>, E> {
    let of_run = |run: Range<usize>| {
        let mut items = Vec::with_capacity(run.len());
        for at in run {
            items.push(item(at)?);
        }
        Ok(items)
    };
    Ok(concat(try_runs(len, run_size(len), &of_run)?))
}

/// What `item` gives for each number below `len`.
pub fn map<T: Send>(len: usize, item: &(dyn Fn(usize) -> T + Sync)) -> Vec<T> {
    let Ok(items) = try_map::<T, Infallible>(len, &|at| Ok(item(at)));
    items
}

/// The items of `runs`, one run after another.
pub fn concat<T>(runs: Vec<Vec<T>>) -> Vec<T> {
    let mut items = Vec::with_capacity(runs.iter().map(Vec::len).sum());
    for mut run in runs {
        items.append(&mut run);
    }
    items
}

/// A panic on another thread reaches the caller anyway, so a poisoned lock says nothing new.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
