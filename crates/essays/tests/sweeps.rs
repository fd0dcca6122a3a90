//! Sweeps, and the built-in witnesses.

use std::collections::{HashMap, HashSet};

use census::{Day, Universe};
use essays::{Roster, SizeRow, Sweep, Witness, Witnesses};
use expressions::Parse;
use itertools::Itertools;
use rulesets::{Convention, Game};
use value_core::{Handle, Spelling, Store};

const DIGRAPHS: &str = "digraph-placement";

fn sweep(store: &Store, names: &[&str], max_size: Option<usize>) -> Sweep {
    Sweep::run(store, &Roster::new(names, max_size).unwrap(), work::UNWATCHED).unwrap()
}

fn built_in_digraphs(store: &Store) -> Vec<Witness> {
    let mut witnesses = Witnesses::built_in().solve(store).unwrap();
    witnesses.retain(|witness| witness.ruleset == DIGRAPHS);
    witnesses
}

/// The size of each value born by day 3, by ruleset.
fn early_sizes<'a>(
    store: &Store,
    witnesses: impl IntoIterator<Item = &'a Witness>,
) -> HashMap<(&'a str, Handle), usize> {
    let early = witnesses.into_iter().filter(|witness| store.birthday(witness.value) <= 3);
    early.map(|witness| ((witness.ruleset.as_str(), witness.value), witness.size)).collect()
}

#[test]
fn every_line_of_the_built_in_witnesses_is_true() {
    let store = Store::new();
    let text = include_str!("../../../data/witnesses/day-3.csv");
    let rows: Vec<HashMap<String, String>> =
        csv::Reader::from_reader(text.as_bytes()).deserialize().try_collect().unwrap();
    for (row, witness) in rows.iter().zip_eq(Witnesses::built_in().solve(&store).unwrap()) {
        let game = Game::new(&store, &row["ruleset"], Convention::NORMAL).unwrap();
        assert_eq!(game.value(&row["position"]).ok(), Some(store.parse(&row["value"]).unwrap()));
        let solved = witness.row(&store, Spelling::Ascii).unwrap();
        assert_eq!(row["birthday"], solved.birthday.to_string());
        assert_eq!(row["width"], solved.width.to_string());
        if witness.ruleset == DIGRAPHS {
            assert_eq!(witness.position.matches(':').count(), witness.size);
        }
    }
}

#[test]
fn the_built_in_digraphs_are_all_of_day_three_on_as_few_vertices_as_published() {
    let store = Store::new();
    let digraphs = built_in_digraphs(&store);
    let day = Day::complete(3, Universe::All).unwrap().values(&store).unwrap();
    let reached: HashSet<Handle> = digraphs.iter().map(|witness| witness.value).collect();
    assert_eq!(reached, day.into_iter().collect());

    // Clow, Davies and McKay, arXiv 2505.06206.
    assert_eq!(SizeRow::of(&store, DIGRAPHS, 4, &digraphs).values_by_day_2, 22);
    for (vertices, values) in [(6, 1_089), (7, 1_455), (8, 1_474)] {
        assert_eq!(SizeRow::of(&store, DIGRAPHS, vertices, &digraphs).values_by_day_3, values);
    }
}

/// What a sweep of digraphs has covered.
struct Covered {
    digraphs: u64,
    values_of_day_three: usize,
}

/// Sweeps every digraph up to an order, and holds the built-in ones to be the smallest there are.
fn sweep_digraphs(vertices: usize) -> Covered {
    let store = Store::new();
    let sweep = sweep(&store, &[DIGRAPHS], Some(vertices));
    let sizes = early_sizes(&store, sweep.witnesses());
    let digraphs = built_in_digraphs(&store);
    assert_eq!(
        sizes,
        early_sizes(&store, digraphs.iter().filter(|witness| witness.size <= vertices))
    );
    Covered { digraphs: sweep.positions(), values_of_day_three: sizes.len() }
}

/// The two-coloured digraphs on 0 to 6 vertices are the unlabelled relations, OEIS A000595.
const RELATIONS: [u64; 7] = [1, 2, 10, 104, 3_044, 291_968, 96_928_992];

#[test]
fn no_digraph_on_five_vertices_beats_a_built_in_one() {
    assert_eq!(sweep_digraphs(5).digraphs, RELATIONS[..6].iter().sum::<u64>());
}

#[test]
#[ignore = "takes a minute of one core"]
fn every_digraph_on_six_vertices_gives_the_published_1089_and_no_more() {
    let covered = sweep_digraphs(6);
    assert_eq!(covered.digraphs, RELATIONS.iter().sum::<u64>());
    assert_eq!(covered.values_of_day_three, 1_089);
}

#[test]
#[ignore = "slow"]
fn the_other_built_in_witnesses_are_the_smallest_of_the_essays_population() {
    let store = Store::new();
    let sweep = sweep(&store, &["essays"], None);
    assert!(sweep.summary(&store).len() >= 17 && sweep.positions() >= 1_000_000);
    let recorded = Witnesses::built_in().solve(&store).unwrap();
    let recorded = recorded.iter().filter(|witness| witness.ruleset != DIGRAPHS);
    assert_eq!(early_sizes(&store, recorded), early_sizes(&store, sweep.witnesses()));
}

#[test]
fn a_sweep_keeps_the_smallest_strip_of_each_value() {
    let store = Store::new();
    let game = Game::new(&store, "toads-and-frogs", Convention::NORMAL).unwrap();
    let mut smallest = HashMap::new();
    for size in 0..=6 {
        for strip in (0..size).map(|_| ['t', 'f', '.']).multi_cartesian_product() {
            let value = game.value(&format!("[{}]", String::from_iter(strip))).unwrap();
            smallest.entry(value).or_insert(size);
        }
    }
    let sweep = sweep(&store, &["toads-and-frogs"], Some(6));
    assert_eq!(sweep.witnesses().count(), smallest.len());
    for witness in sweep.witnesses() {
        assert_eq!(game.value(&witness.position), Ok(witness.value));
        assert_eq!(witness.size, smallest[&witness.value]);
    }
}
