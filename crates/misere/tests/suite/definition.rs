//! G ≥ H means that Left does at least as well in G + X as in H + X for every X of the universe.

use itertools::{Itertools, iproduct};
use misere::{Handle, Store, Universe};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use value_core::{Outcome, Player, Spelling};

use crate::referee::Referee;
use crate::trees::{Tree, Trees, ZERO};

const UNIVERSES: [Universe; 4] =
    [Universe::All, Universe::DeadEnding, Universe::Dicot, Universe::Impartial];

/// The forms that one round of chance adds.
const ROUND: usize = 120;

/// A bit for each X of `tests` and each starter, which is set if Left wins `game` + X.
fn results(trees: &mut Trees, game: Tree, tests: &[Tree]) -> Vec<u64> {
    let wins = iproduct!(tests, Player::BOTH)
        .map(|(&x, starter)| trees.left_wins(starter, game, x))
        .collect_vec();
    wins.chunks(64).map(|word| word.iter().fold(0, |all, &bit| all << 1 | u64::from(bit))).collect()
}

/// Whether Left wins in the results `a` wherever Left wins in the results `b`.
fn does_as_well(a: &[u64], b: &[u64]) -> bool {
    a.iter().zip(b).all(|(a, b)| b & !a == 0)
}

/// Every form born by day 2, or by day 3 if impartial, and forms built on them by the `rounds`.
fn tests(trees: &mut Trees, universe: Universe, rounds: usize) -> Vec<Tree> {
    let mut tests = trees.born_by(universe, if universe == Universe::Impartial { 3 } else { 2 });
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..rounds {
        let later = (0..ROUND).map(|_| trees.random(universe, &tests, random)).collect_vec();
        tests.extend(later);
    }
    tests
}

/// A game with its value, and its [`results`] beside some other games.
struct Played {
    tree: Tree,
    value: Handle,
    results: Vec<u64>,
}

fn play_all(trees: &mut Trees, store: &Store, games: &[Tree], beside: &[Tree]) -> Vec<Played> {
    let mut played = Vec::new();
    for &tree in games {
        played.push(Played {
            tree,
            value: trees.value(store, tree),
            results: results(trees, tree, beside),
        });
    }
    played
}

#[test]
fn a_game_that_is_at_least_another_does_as_well_beside_every_small_game() {
    for universe in UNIVERSES {
        let mut trees = Trees::new();
        let store = Store::new(universe);
        let games = tests(&mut trees, universe, 2);
        let played = play_all(&mut trees, &store, &games, &games);
        let mut related = 0;
        for (a, b) in iproduct!(&played, &played) {
            if a.tree != b.tree && store.at_least(Player::Left, a.value, b.value).unwrap() {
                related += 1;
                assert!(does_as_well(&a.results, &b.results), "{universe}: {} {}", a.tree, b.tree);
            }
        }
        assert!(related > 100, "{universe}: {related}");
    }
}

#[test]
fn every_other_pair_is_told_apart_by_a_game_of_the_universe() {
    for universe in [Universe::All, Universe::DeadEnding, Universe::Dicot] {
        let mut referee = Referee::new(universe);
        let store = Store::new(universe);
        let day_two = referee.trees.born_by(universe, 2);
        let later = tests(&mut referee.trees, universe, 2).split_off(day_two.len());
        for games in [day_two, later.into_iter().step_by(4).collect()] {
            let played = play_all(&mut referee.trees, &store, &games, &referee.small);
            for (a, b) in iproduct!(&played, &played) {
                let is_told_apart = !does_as_well(&a.results, &b.results)
                    || referee.witnesses(a.tree, b.tree) != [None; 2];
                assert_eq!(
                    store.at_least(Player::Left, a.value, b.value),
                    Ok(!is_told_apart),
                    "{universe}: {:?} {:?}",
                    store.name(a.value, Spelling::Ascii),
                    store.name(b.value, Spelling::Ascii),
                );
            }
        }
    }
}

#[test]
fn impartial_forms_of_day_four_are_equal_exactly_when_no_impartial_game_tells_them_apart() {
    let mut trees = Trees::new();
    let store = Store::new(Universe::Impartial);
    let day_three = trees.born_by(Universe::Impartial, 3);
    let games = trees.after(Universe::Impartial, &day_three, 2);
    let five = day_three.iter().copied().unique_by(|&x| trees.value(&store, x)).collect_vec();
    let games = [games, trees.after(Universe::Impartial, &five, 5)].concat();
    let distinct = games.iter().copied().unique_by(|&x| trees.value(&store, x)).collect_vec();
    let mut tests = distinct.iter().flat_map(|&x| [x, trees.adjoint(x)]).collect_vec();
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..2_000 {
        let size = random.random_range(1..9);
        let options =
            tests[..tests.len().min(200)].choose_multiple(random, size).copied().collect_vec();
        tests.push(trees.form([options.clone(), options]));
    }
    let played = play_all(&mut trees, &store, &games, &tests);
    assert_eq!(played.iter().map(|game| game.value).unique().count(), 22);
    for (a, b) in iproduct!(&played, &played) {
        assert_eq!(a.value == b.value, a.results == b.results);
    }
}

#[test]
fn a_canonical_form_plays_like_its_form_and_is_unique() {
    for universe in UNIVERSES {
        let mut trees = Trees::new();
        let store = Store::new(universe);
        let games = tests(&mut trees, universe, 3);
        let beside = games.iter().copied().step_by(4).collect_vec();
        let values = games.iter().map(|&game| trees.value(&store, game)).collect_vec();
        for (&game, &value) in games.iter().zip(&values) {
            let canonical = trees.of(&store, value);
            assert_eq!(results(&mut trees, game, &beside), results(&mut trees, canonical, &beside));
            assert_eq!(trees.value(&store, canonical), value);
            let [left_wins, right_wins] = Player::BOTH.map(|side| trees.wins(side, game, ZERO));
            assert_eq!(store.outcome(value), Outcome::from_first_moves(left_wins, right_wins));
        }
        for (&a, &b) in values.iter().unique().collect_vec().into_iter().tuple_combinations() {
            assert!(!Player::BOTH.iter().all(|&side| store.at_least(side, a, b).unwrap()));
        }
    }
}

#[test]
fn sums_and_conjugates_are_those_of_the_trees() {
    for universe in UNIVERSES {
        let mut trees = Trees::new();
        let store = Store::new(universe);
        let games = tests(&mut trees, universe, 1);
        for (&a, &b) in games.iter().step_by(3).zip(games.iter().rev().skip(ROUND - 10)) {
            let sum = trees.sum(a, b);
            let conjugate = trees.conjugate(a);
            let value_of_a = trees.value(&store, a);
            let value_of_b = trees.value(&store, b);
            assert_eq!(store.sum(value_of_a, value_of_b), Ok(trees.value(&store, sum)));
            assert_eq!(store.conjugate(value_of_a), Ok(trees.value(&store, conjugate)));
        }
    }
}

#[test]
fn impartial_games_are_equal_among_dicots_exactly_when_they_are_among_themselves() {
    let mut trees = Trees::new();
    let impartial = Store::new(Universe::Impartial);
    let dicots = Store::new(Universe::Dicot);
    for game in tests(&mut trees, Universe::Impartial, 4) {
        let among_impartial = trees.of(&impartial, trees.value(&impartial, game));
        let among_dicots = trees.of(&dicots, trees.value(&dicots, game));
        assert_eq!(among_impartial, among_dicots);
    }
}

#[test]
fn each_digit_of_a_genus_is_the_heap_that_makes_the_sum_a_loss() {
    let mut trees = Trees::new();
    let store = Store::new(Universe::Impartial);
    let mut heaps = vec![ZERO];
    for _ in 0..8 {
        heaps.push(trees.form([heaps.clone(), heaps.clone()]));
    }
    let mut twos = vec![ZERO];
    for count in 0..2 {
        twos.push(trees.sum(twos[count], heaps[2]));
    }
    let beside = iproduct!(&twos, &heaps[..6]).map(|(&a, &b)| trees.sum(a, b)).collect_vec();
    for game in tests(&mut trees, Universe::Impartial, 1) {
        let genus = store.genus(trees.value(&store, game)).unwrap();
        for ((count, heap), &x) in iproduct!(0..twos.len(), 0..6).zip(&beside) {
            assert_eq!(
                genus.with_heaps(count) == heap,
                !trees.wins(Player::Left, game, x),
                "{genus}"
            );
        }
    }
}
