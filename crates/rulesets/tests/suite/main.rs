//! The published laws of each ruleset, the counts of its positions, and its refusals.

mod heap_laws;
mod impartial_laws;
mod manual;
mod names;
mod outcomes;
mod partizan_laws;
mod populations;
mod readings;
mod refusals;
mod sums;
mod wythoff;

use itertools::Itertools;
use rulesets::{Analysis, Convention, Game};
use value_core::{Outcome, Store};

const MISERE: Convention = Convention::MISERE;
const PASS: Convention = Convention { misere: false, pass: true };

fn game<'s>(store: &'s Store, name: &str) -> Game<'s> {
    Game::new(store, name, Convention::NORMAL).unwrap()
}

fn analyse(name: &str, convention: Convention, position: &str) -> Analysis {
    Game::new(&Store::new(), name, convention).unwrap().analyse(position).unwrap()
}

fn heaps_of(position: &str) -> Vec<u64> {
    position.trim_matches(['[', ']']).split(',').map(|heap| heap.parse().unwrap()).collect()
}

/// One row of a table of an impartial game.
struct Row {
    heaps: Vec<u64>,
    grundy: Option<u64>,
    is_lost: bool,
}

/// The table of `count` numbers, each up to `bound`.
fn table_under(name: &str, convention: Convention, count: usize, bound: u64) -> Vec<Row> {
    let store = Store::new();
    let like = (1..=count).rev().join(",");
    let rows = Game::new(&store, name, convention).unwrap().table(bound, Some(&like)).unwrap();
    assert!(rows.len() as u64 >= bound, "{name} has only {} rows", rows.len());
    rows.into_iter()
        .map(|row| Row {
            heaps: row.heaps,
            grundy: row.value.and_then(|value| store.as_nimber(value)),
            is_lost: row.outcome == Some(Outcome::Previous),
        })
        .collect()
}

/// The same table under normal play.
fn table(name: &str, count: usize, bound: u64) -> Vec<Row> {
    table_under(name, Convention::NORMAL, count, bound)
}

fn assert_lost_exactly_when(rows: &[Row], law: impl Fn(&[u64]) -> bool) {
    for row in rows {
        assert_eq!(row.is_lost, law(&row.heaps), "{:?}", row.heaps);
    }
}

fn assert_grundy_is(rows: &[Row], law: impl Fn(&[u64]) -> u64) {
    for row in rows {
        assert_eq!(row.grundy, Some(law(&row.heaps)), "{:?}", row.heaps);
    }
}

fn nim_sum(heaps: &[u64]) -> u64 {
    heaps.iter().fold(0, |sum, heap| sum ^ heap)
}
