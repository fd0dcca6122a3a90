//! The parallel loops, and handles that stray between stores.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use value_core::parallel::{concat, for_each_mut, join, map, runs, try_runs};

#[test]
fn loops_give_what_a_plain_loop_gives() {
    for len in [0, 1, 2, 127, 1000] {
        assert_eq!(map(len, &|at| at * at), (0..len).map(|at| at * at).collect::<Vec<_>>());
        assert_eq!(concat(runs(len, 7, &|run| run.collect())), (0..len).collect::<Vec<_>>());
        let mut items = vec![0; len];
        for_each_mut(&mut items, &|at, item| *item += at + 1);
        assert_eq!(items, (1..=len).collect::<Vec<_>>());
    }
    assert_eq!(join(|| 1, || "two"), (1, "two"));
}

#[test]
fn the_error_is_the_first_and_later_runs_are_not_begun() {
    let begun = AtomicUsize::new(0);
    let job = |run: Range<usize>| {
        begun.fetch_add(1, Relaxed);
        if run.start >= 10 { Err(run.start) } else { Ok(()) }
    };
    assert_eq!(try_runs(100_000, 1, &job), Err(10));
    assert!(begun.into_inner() <= 10 + rayon::current_num_threads());
}

#[cfg(debug_assertions)]
#[test]
#[should_panic(expected = "belongs to another store")]
fn a_handle_of_another_store_is_not_misread() {
    let [one, other] = [value_core::Store::new(), value_core::Store::new()];
    other.parse("2").unwrap();
    other.birthday(one.parse("*").unwrap());
}
