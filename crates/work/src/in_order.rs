//! The first error of a parallel loop.
//!
//! When several items fail, rayon reports whichever error a thread met first, and that differs from
//! run to run. A user should see the same message with any number of threads.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

/// Adds [`try_map_in_order`](Self::try_map_in_order) to rayon's indexed iterators.
pub trait TryMapInOrder: IndexedParallelIterator {
    /// What `job` gives for each item, or the error that a plain loop would have stopped at.
    ///
    /// Once an item has failed, no later item is begun.
    fn try_map_in_order<T: Send, E: Send>(
        self,
        job: impl Fn(Self::Item) -> Result<T, E> + Sync,
    ) -> Result<Vec<T>, E> {
        let len = self.len();
        let first_failure = AtomicUsize::new(usize::MAX);

        // Rayon cuts the items into runs. Each run gathers its results until one of them fails.
        let runs: Vec<Result<Vec<T>, E>> = self
            .enumerate()
            .fold(
                || Ok(Vec::new()),
                |run: Result<Vec<T>, E>, (place, item)| {
                    let mut results = run?;
                    if place < first_failure.load(Relaxed) {
                        let result = job(item).inspect_err(|_| {
                            first_failure.fetch_min(place, Relaxed);
                        });
                        results.push(result?);
                    }
                    Ok(results)
                },
            )
            .collect();

        // A run that skipped an item comes after a run that failed, so it is never reached here.
        let mut results = Vec::with_capacity(len);
        for run in runs {
            results.append(&mut run?);
        }
        Ok(results)
    }
}

impl<I: IndexedParallelIterator> TryMapInOrder for I {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_results_are_those_of_a_plain_loop() {
        for len in [0, 1, 2, 127, 1000] {
            let squares = (0..len).into_par_iter().try_map_in_order(|n| Ok::<_, ()>(n * n));
            assert_eq!(squares, Ok((0..len).map(|n: usize| n * n).collect()));
        }
    }

    #[test]
    fn the_error_is_the_first_and_later_items_are_not_begun() {
        let begun = AtomicUsize::new(0);
        let result = (0..100_000).into_par_iter().try_map_in_order(|n| {
            begun.fetch_add(1, Relaxed);
            if n >= 10 { Err(n) } else { Ok(()) }
        });
        assert_eq!(result, Err(10));
        assert!(begun.into_inner() < 1000);
    }
}
