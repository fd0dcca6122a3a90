//! The positions on which the searches are held to their twins.

use itertools::Itertools;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use value_core::Store;

use crate::outcome::Pace;
use crate::{CATALOGUE, Convention, Game, Kind};

/// At this pace even a small search has two lanes.
const HURRIED: Pace = Pace { round_steps: 12, ..Pace::USUAL };

/// At this pace the table forgets too, and the value seldom comes first. A long game would take
/// exponential time.
const FORGETFUL: Pace = Pace { table_bytes: 1 << 10, eager_steps: 0, ..HURRIED };

const PASS: Convention = Convention { misere: false, pass: true };
const MISERE_WITH_PASS: Convention = Convention { misere: true, pass: true };

/// Checks one size after another, until the twin has solved `enough` positions.
fn check_sizes(name: &str, convention: Convention, enough: usize) {
    let store = Store::new();
    let game = Game::new(&store, name, convention).unwrap();
    let mut positions = 0;
    for size in 0..=24 {
        if positions < enough {
            positions += game.engine.cross_checks().check_against_textbook(size);
        }
    }
    assert!(positions >= 25, "{name} has only {positions} positions");
}

#[test]
fn every_ruleset_agrees_with_the_textbook_solver() {
    for entry in CATALOGUE {
        check_sizes(&entry.example_name(), Convention::NORMAL, 2_500);
    }
}

#[test]
fn misere_play_and_the_pass_agree_with_the_textbook_solver() {
    for entry in CATALOGUE.iter().filter(|entry| entry.kind == Kind::Impartial) {
        for convention in [Convention::MISERE, PASS, MISERE_WITH_PASS] {
            check_sizes(&entry.example_name(), convention, 600);
        }
    }
}

#[test]
fn partizan_misere_play_agrees_with_the_textbook_solver() {
    for entry in CATALOGUE.iter().filter(|entry| entry.kind == Kind::Partizan) {
        check_sizes(&entry.example_name(), Convention::MISERE, 600);
    }
}

#[test]
fn octal_codes_agree_with_the_textbook_solver() {
    for code in ["0.007", "0.137", "0.6", "4.3", "0.1", "0.3122", "4.76", "0.0"] {
        check_sizes(&format!("octal:{code}"), Convention::NORMAL, 5_000);
    }
}

fn conventions(kind: Kind) -> &'static [Convention] {
    match kind {
        Kind::Partizan => &[Convention::NORMAL, Convention::MISERE],
        Kind::Impartial => &[Convention::NORMAL, Convention::MISERE, PASS],
        Kind::Scoring => &[],
    }
}

/// On one thread, since rounds of a few steps are not worth handing to another.
fn on_one_thread(work: impl FnOnce() + Send) {
    rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap().install(work);
}

/// Checks one size after another of every ruleset, until there have been `enough` positions.
fn check_small_positions(enough: usize) {
    for entry in CATALOGUE {
        for &convention in conventions(entry.kind) {
            let store = Store::new();
            let game = Game::new(&store, &entry.example_name(), convention).unwrap();
            let checks = game.engine.cross_checks();
            let enough = if convention == Convention::NORMAL { enough } else { enough / 4 };
            let mut positions = 0;
            for size in 0..=game.largest_size().min(24) {
                if positions >= enough {
                    break;
                }
                let pace = if size <= 8 { FORGETFUL } else { HURRIED };
                for text in checks.texts(size) {
                    checks.check_search(&text, pace);
                    checks.check_least_steps(&text);
                    positions += 1;
                }
            }
            assert!(positions >= 15, "{} has only {positions} positions", entry.name);
        }
    }
}

/// A board whose squares are drawn at random from `symbols`.
fn random_board(symbols: &str, rows: usize, columns: usize, random: &mut impl Rng) -> String {
    let squares: Vec<char> = (0..rows * columns)
        .map(|_| char::from(*symbols.as_bytes().choose(random).unwrap()))
        .collect();
    board_of(&squares, columns)
}

fn board_of(squares: &[char], columns: usize) -> String {
    squares.chunks(columns).map(String::from_iter).join("|")
}

#[test]
fn the_search_agrees_with_the_value_on_every_small_position() {
    on_one_thread(|| check_small_positions(80));
}

#[test]
#[ignore = "takes a minute"]
fn the_search_agrees_with_the_value_on_larger_positions_too() {
    on_one_thread(|| check_small_positions(2_000));
}

#[test]
fn the_search_agrees_with_the_value_on_random_boards() {
    on_one_thread(|| {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        for (name, symbols, rows, columns, boards) in [
            ("domineering", "...#", 5, 5, 150),
            ("domineering", "....#", 2, 10, 30),
            ("domineering", ".......#", 4, 5, 60),
            ("domineering", ".......#", 3, 7, 60),
            ("clobber", "xoxo.", 3, 4, 40),
            ("amazons", "....##xo", 3, 3, 40),
        ] {
            let store = Store::new();
            let game = Game::new(&store, name, Convention::NORMAL).unwrap();
            for _ in 0..boards {
                let board = random_board(symbols, rows, columns, &mut random);
                game.engine.cross_checks().check_search(&board, FORGETFUL);
            }
        }
    });
}

#[test]
fn a_value_is_never_excluded_at_the_steps_that_it_takes() {
    let stalk: String = {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        (0..60).map(|_| if random.random() { 'b' } else { 'r' }).collect()
    };
    for (name, position) in [
        ("domineering", "4x5"),
        ("cram", "4x5"),
        ("clobber", "xoxo|oxox|xoxo"),
        ("nogo", "3x3"),
        ("snort", "3x4"),
        ("toppling-dominoes", &stalk),
        ("chomp", "7,7,7,7,7"),
        ("cutcake", "40,40"),
        ("circular-nim:2", "5,5,5,5,5"),
        ("delete-nim", "80,3"),
        ("variant-delete-nim", "80,3"),
        ("fibonacci-nim", "200,1"),
        ("golden-nugget", "200"),
        ("chocolate:3", "20,5,20"),
        ("sliding-coins", "40,60"),
        ("wythoff-terminal:20", "30,60"),
        ("hypergraph-nim:1+2,2+3", "12,12,12"),
    ] {
        let store = Store::new();
        let game = Game::new(&store, name, Convention::NORMAL).unwrap();
        game.engine.cross_checks().check_estimate(position);
    }
}

#[test]
fn the_search_agrees_with_the_value_on_boards_of_cram_that_a_half_turn_keeps() {
    let store = Store::new();
    let game = Game::new(&store, "cram", Convention::NORMAL).unwrap();
    for top_half in (0..10).map(|_| ['#', '.']).multi_cartesian_product() {
        let squares = top_half.iter().chain(top_half.iter().rev()).copied().collect_vec();
        game.engine.cross_checks().check_search(&board_of(&squares, 5), HURRIED);
    }
}
