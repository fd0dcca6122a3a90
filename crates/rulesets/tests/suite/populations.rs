//! A sweep lists each symmetry class once. The expected counts are those of the OEIS.

use itertools::Itertools;
use value_core::Store;

use crate::game;

/// The number of positions of each size from 1 to `largest`.
fn counts(name: &str, largest: usize) -> Vec<u64> {
    let store = Store::new();
    let game = game(&store, name);
    (1..=largest).map(|size| game.spectrum(size, &|_| Ok(())).unwrap().positions()).collect()
}

/// With `connected[n − 1]` things of each size n, the multisets of each size.
fn euler_transform(connected: &[u64]) -> Vec<u64> {
    let mut multisets = vec![0; connected.len() + 1];
    multisets[0] = 1;
    for (size, &count) in (1..).zip(connected) {
        for (_, total) in (0..count).cartesian_product(size..multisets.len()) {
            multisets[total] += multisets[total - size];
        }
    }
    multisets.split_off(1)
}

#[test]
fn boards_of_cram_are_multisets_of_free_polyominoes() {
    assert_eq!(counts("cram", 8), euler_transform(&[1, 1, 2, 5, 12, 35, 108, 369]));
}

#[test]
fn a_domineering_board_and_its_transpose_are_not_duplicates() {
    assert_eq!(counts("domineering", 7), euler_transform(&[1, 2, 3, 9, 21, 68, 208]));
}

#[test]
fn graphs_and_posets_are_counted_up_to_isomorphism() {
    assert_eq!(counts("poset", 7), [1, 2, 5, 16, 63, 318, 2_045]);
    assert_eq!(counts("geography", 6), [1, 2, 6, 20, 90, 544]);
    assert_eq!(counts("col", 4), [3, 12, 56, 357]);
    // A two-coloured digraph is a relation, with a loop at each of Right's vertices.
    assert_eq!(counts("digraph-placement", 5), [2, 10, 104, 3_044, 291_968]);
}

/// An edge of a Hackenbush picture, in which vertex 0 is the ground.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Edge {
    low: usize,
    high: usize,
    colour: usize,
}

/// Whether every edge has a path to the ground.
fn stands(picture: &[Edge]) -> bool {
    let mut reached = vec![0];
    for _ in 0..picture.len() {
        for edge in picture {
            if reached.contains(&edge.low) || reached.contains(&edge.high) {
                reached.extend([edge.low, edge.high]);
            }
        }
    }
    picture.iter().all(|edge| reached.contains(&edge.low))
}

/// The least picture that some numbering of the vertices above the ground gives.
fn least_numbering(picture: &[Edge]) -> Vec<Edge> {
    let numberings = (1..=picture.len()).permutations(picture.len());
    let images = numberings.map(|mut numbers| {
        numbers.insert(0, 0);
        let edges = picture.iter().map(|edge| Edge {
            low: numbers[edge.low].min(numbers[edge.high]),
            high: numbers[edge.low].max(numbers[edge.high]),
            colour: edge.colour,
        });
        edges.sorted().collect_vec()
    });
    images.min().unwrap()
}

/// Counts pictures by trying every multiset of edges.
fn plain_count_of_pictures(size: usize, colours: usize) -> u64 {
    let ends = (0..=size).combinations_with_replacement(2);
    let edges = ends.cartesian_product(0..colours).map(|(ends, colour)| Edge {
        low: ends[0],
        high: ends[1],
        colour,
    });
    let pictures = edges.combinations_with_replacement(size).filter(|picture| stands(picture));
    pictures.map(|picture| least_numbering(&picture)).unique().count() as u64
}

#[test]
fn hackenbush_pictures_are_counted_up_to_isomorphism() {
    for (name, colours, largest) in [("green-hackenbush", 1, 4), ("hackenbush", 3, 3)] {
        let plain = (1..=largest).map(|size| plain_count_of_pictures(size, colours)).collect_vec();
        assert_eq!(counts(name, largest), plain);
    }
}

#[test]
fn rows_and_heaps_are_counted_up_to_their_symmetries() {
    assert_eq!(counts("toads-and-frogs", 4), [3, 9, 27, 81]);
    assert_eq!(counts("toppling-dominoes", 4), [3, 6, 18, 45]);
    assert_eq!(counts("nim", 8), [1, 2, 3, 5, 7, 11, 15, 22]);
    assert_eq!(counts("chomp", 8), [1, 1, 2, 3, 4, 6, 8, 12]);
    assert_eq!(counts("wythoff", 4), [1, 2, 2, 3]);
}
