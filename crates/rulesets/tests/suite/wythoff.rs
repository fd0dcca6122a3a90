//! Wythoff's game and its variants.

use itertools::Itertools;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use rulesets::{Convention, Game};
use value_core::{Outcome, Player, Store};

use crate::{analyse, game, heaps_of, table};

/// The lost pairs with both heaps up to `bound`, the smaller heap first.
fn lost_pairs(name: &str, bound: u64) -> Vec<(u64, u64)> {
    let lost = table(name, 2, bound).into_iter().filter(|row| row.is_lost);
    lost.map(|row| (row.heaps[0], row.heaps[1])).filter(|(a, b)| a <= b).collect()
}

/// The pairs up to `bound` in which pair n is the least unused number x above `floor`, and x + `floor` + n.
fn least_unused_pairs(floor: u64, bound: u64) -> Vec<(u64, u64)> {
    let mut pairs: Vec<(u64, u64)> = Vec::new();
    for number in floor + 1..bound {
        if pairs.iter().all(|&(_, larger)| larger != number) {
            pairs.push((number, number + floor + 1 + pairs.len() as u64));
        }
    }
    pairs.into_iter().filter(|&(_, larger)| larger <= bound).collect()
}

fn is_lost(game: &Game, a: u64, b: u64) -> bool {
    game.analyse(&format!("{a},{b}")).unwrap().verdict.outcome == Some(Outcome::Previous)
}

fn grundy_values(name: &str) -> Vec<Option<u64>> {
    table(name, 2, 100).into_iter().map(|row| row.grundy).collect()
}

#[test]
fn the_recurrence_the_least_unused_rule_and_the_golden_ratio_agree() {
    // With multiples of 1 the moves are Wythoff's, and the solver has only the moves to go by.
    let recurrence = lost_pairs("wythoff-multiples:1", 130);
    let published = [(1, 2), (3, 5), (4, 7), (6, 10), (8, 13), (9, 15), (11, 18), (12, 20)];
    assert_eq!(recurrence[1..9], published);
    assert_eq!(recurrence[1..], least_unused_pairs(0, 130));

    let store = Store::new();
    let wythoff = game(&store, "wythoff");
    let pairs = (0..=130).flat_map(|a| (a..=130).map(move |b| (a, b)));
    assert_eq!(pairs.filter(|&(a, b)| is_lost(&wythoff, a, b)).collect_vec(), recurrence);
    assert!(least_unused_pairs(0, 5_000).iter().all(|&(a, b)| is_lost(&wythoff, a, b)));
    assert!(!is_lost(&wythoff, 2, 4));
}

#[test]
fn the_table_of_grundy_values_is_that_of_the_recurrence() {
    assert_eq!(grundy_values("wythoff"), grundy_values("wythoff-multiples:1"));
}

/// Whether the smaller heap is ⌊kφ⌋ for the difference k, by x² − kx − k² changing sign at kφ.
fn is_golden(heaps: &[u64]) -> bool {
    let x = i128::from(heaps[0].min(heaps[1]));
    let k = i128::from(heaps[0].abs_diff(heaps[1]));
    x * x - k * x - k * k <= 0 && (x + 1) * (x + 1) - k * (x + 1) - k * k > 0
}

#[test]
fn heaps_up_to_a_quintillion_are_won_by_a_legal_move_to_a_golden_pair() {
    let store = Store::new();
    let wythoff = game(&store, "wythoff");
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let pairs =
        (0..2_000).map(|_| std::array::from_fn(|_| random.random_range(1..=10_u64.pow(18))));
    for [a, b] in pairs.chain([[10_u64.pow(18); 2], [(1 << 62) - 1, (1 << 62) - 2]]) {
        let analysis = wythoff.analyse(&format!("{a},{b}")).unwrap();
        assert_eq!(analysis.verdict.value, None);
        assert_eq!(analysis.verdict.outcome, Some(Outcome::Next));
        assert!(!analysis.winning_moves[Player::Left].is_empty());
        for option in &analysis.winning_moves[Player::Left] {
            let heaps = heaps_of(option);
            let first = a - heaps[0];
            let second = b - heaps[1];
            assert!(is_golden(&heaps) && (first == 0 || second == 0 || first == second));
            assert_eq!(wythoff.analyse(option).unwrap().verdict.value, Some(store.zero()));
        }
    }
}

#[test]
fn the_pair_that_floating_point_misses_is_right() {
    assert_eq!((102_334_155.0 * (1.0 + 5_f64.sqrt()) / 2.0) as u64, 165_580_141);
    for (position, outcome) in
        [("165580140,267914295", Outcome::Previous), ("165580141,267914296", Outcome::Next)]
    {
        assert_eq!(analyse("wythoff", Convention::NORMAL, position).verdict.outcome, Some(outcome));
    }
}

#[test]
fn past_the_terminal_set_the_pairs_follow_the_least_unused_rule() {
    for k in 0..6 {
        let mut pairs = lost_pairs(&format!("wythoff-terminal:{k}"), 50);
        pairs.retain(|(a, b)| a + b > k);
        assert_eq!(pairs, least_unused_pairs(k, 50));
    }
}

#[test]
fn wythoff_with_even_diagonal_moves_has_its_published_pairs() {
    let published = [(1, 1), (2, 3), (4, 6), (5, 7), (8, 11), (9, 10)];
    assert_eq!(lost_pairs("wythoff-multiples:2", 11)[1..], published);
}

/// The substitution whose fixed point is the Tribonacci word.
fn tribonacci_image(letter: char) -> &'static str {
    match letter {
        'a' => "ab",
        'b' => "ac",
        _ => "a",
    }
}

/// The places of `letter` in `word`, counted from 1.
fn places(word: &str, letter: char) -> impl Iterator<Item = u64> {
    word.match_indices(letter).map(|(place, _)| place as u64 + 1)
}

#[test]
fn splythoff_pairs_are_the_places_of_a_and_b_in_the_tribonacci_word_without_c() {
    let word = (0..10).fold("a".to_owned(), |word, _| word.chars().map(tribonacci_image).collect());
    let word = word.replace('c', "");
    let pairs = places(&word, 'a')
        .zip(places(&word, 'b'))
        .take_while(|&(_, larger)| larger <= 80)
        .collect_vec();
    assert_eq!(pairs[..5], [(1, 2), (3, 5), (4, 8), (6, 11), (7, 13)]);
    assert_eq!(lost_pairs("splythoff", 80)[1..], pairs);
}
