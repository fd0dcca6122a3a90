//! The corners of day 4: forms canonicalised and deduplicated in a second.

use std::collections::HashSet;

use census::{Corner, CornerCount, MaxOptions, Universe};
use cgt::short::partizan::canonical_form::CanonicalForm;
use daybook_benches::{days, race, with_threads};
use posets::Instructions;
use value_core::Store;

fn corner(left: u32, right: u32) -> Corner {
    Corner::new(4, Universe::All, MaxOptions { left, right }).unwrap()
}

fn count(corner: &Corner) -> CornerCount {
    corner.count(work::UNWATCHED).unwrap()
}

/// Each value alone, and no option at all.
fn small_sets<V: Clone>(values: Vec<V>) -> Vec<Vec<V>> {
    values.into_iter().map(|value| vec![value]).chain([Vec::new()]).collect()
}

fn main() {
    let CornerCount { forms, values } = count(&corner(1, 1));
    let seconds = race(
        &format!("The corner 1,1 from nothing: {forms} forms, {values} values"),
        3,
        &mut [
            ("cgt 0.11", &mut || {
                let sets = small_sets(days::by_cgt(3));
                let row = |a: Vec<_>| {
                    sets.iter().map(move |b| CanonicalForm::new_from_moves(a.clone(), b.clone()))
                };
                let found: HashSet<_> =
                    sets.iter().cloned().flat_map(row).map(cgt::total::TotalWrapper::new).collect();
                assert_eq!(found.len() as u64, values);
            }),
            ("store", &mut || {
                let store = &Store::new();
                let sets = small_sets(days::by_store(store, 3));
                let found = sets
                    .iter()
                    .flat_map(|a| sets.iter().map(move |b| store.canonical(a, b).unwrap()));
                assert_eq!(found.collect::<HashSet<_>>().len() as u64, values);
            }),
            ("kernel, values listed", &mut || {
                assert_eq!(corner(1, 1).list().unwrap().len() as u64, values)
            }),
        ],
    );
    let peer_rate = forms as f64 / seconds[0];

    for (left, right, rounds) in [(2, 1, 31), (3, 3, 5)] {
        let expected = count(&corner(left, right));
        let run =
            |threads| with_threads(threads, || assert_eq!(count(&corner(left, right)), expected));
        let seconds = race(
            &format!(
                "The corner {left},{right} from nothing: {} forms, {} values",
                expected.forms, expected.values
            ),
            rounds,
            &mut [("one thread", &mut || run(1)), ("two threads", &mut || run(2))],
        );
        let rate = expected.forms as f64 / seconds[1];
        println!(
            "  {rate:.1e} forms a second, {:.1e} times the rate of cgt above",
            rate / peer_rate
        );
    }

    let mut runs: Vec<_> = (Instructions::available().into_iter())
        .map(|instructions| {
            let corner = corner(2, 2).with_instructions(instructions);
            (instructions.to_string(), move || _ = with_threads(1, || count(&corner)))
        })
        .collect();
    let mut contenders: Vec<_> =
        runs.iter_mut().map(|(name, run)| (name.as_str(), run as &mut dyn FnMut())).collect();
    race("The jobs of the corner 2,2 on one thread, by instructions", 21, &mut contenders);
}
