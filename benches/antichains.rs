//! The layered count against the plain one, on ideals of day 3 of growing size.

use std::hint::black_box;

use census::{Count, Day, Universe};
use counting::{Counter, Question, Subject};
use daybook_benches::{race, with_threads};
use down_sets::count_antichains_plainly;
use posets::Id;
use value_core::{Spelling, Store};

/// The ideals nearest to these sizes are raced.
const RACED: [usize; 3] = [150, 200, 260];

fn main() {
    let day = Day::complete(3, Universe::All).unwrap();
    let store = Store::new();
    let order = day.order().unwrap();
    let values = day.values(&store).unwrap();
    let ideal = |top: Id| day.ids().filter(|&id| order.leq(id, top)).collect::<Vec<_>>();
    let nearest = |size: usize| {
        let top = day.ids().min_by_key(|&top| ideal(top).len().abs_diff(size)).unwrap();
        let below = Some(store.name(values[top.index()], Spelling::Ascii).unwrap());
        (
            ideal(top),
            Counter::new(Question { below, ..Question::new(Subject::Antichains, 3) }).unwrap(),
        )
    };
    let dense =
        |counter: &Counter| with_threads(1, || counter.compute(work::UNWATCHED).unwrap().count);

    for (members, counter) in RACED.map(nearest) {
        let plain = || count_antichains_plainly(order, &members).unwrap();
        let count = plain();
        let title = format!("{count} antichains of {} values, one thread", members.len());
        assert_eq!(dense(&counter), Count::Exact(count));
        race(
            &title,
            3,
            &mut [
                ("plain count, hashed states, untuned order", &mut || drop(black_box(plain()))),
                ("layered count of the cells, with planning", &mut || {
                    drop(black_box(dense(&counter)))
                }),
            ],
        );
    }
}
