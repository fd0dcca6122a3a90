//! The searches against plainer ones, on every ruleset.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use value_core::Store;

use super::search::{FORGETFUL, HURRIED};
use crate::{CATALOGUE, Convention, Game, Kind};

/// Checks one size after another, until the twin has solved `enough` positions.
fn check_sizes(name: &str, convention: Convention, enough: usize) {
    let store = Store::new();
    let game = Game::new(&store, name, convention).unwrap();
    let mut positions = 0;
    for size in 0..=24 {
        if positions < enough {
            positions += game.engine.checked().check_against_textbook(size);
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
        for (misere, pass) in [(true, false), (false, true), (true, true)] {
            check_sizes(&entry.example_name(), Convention { misere, pass }, 600);
        }
    }
}

#[test]
fn partizan_misere_play_agrees_with_the_textbook_solver() {
    for entry in CATALOGUE.iter().filter(|entry| entry.kind == Kind::Partizan) {
        check_sizes(&entry.example_name(), Convention { misere: true, pass: false }, 600);
    }
}

#[test]
fn octal_codes_agree_with_the_textbook_solver() {
    for code in ["0.007", "0.137", "0.6", "4.3", "0.1", "0.3122", "4.76", "0.0"] {
        check_sizes(&format!("octal:{code}"), Convention::NORMAL, 5_000);
    }
}

fn conventions(kind: Kind) -> Vec<Convention> {
    let [normal, misere, pass] = [(false, false), (true, false), (false, true)]
        .map(|(misere, pass)| Convention { misere, pass });
    match kind {
        Kind::Partizan => vec![normal, misere],
        Kind::Impartial => vec![normal, misere, pass],
        Kind::Scoring => Vec::new(),
    }
}

/// On one thread, since rounds of a few steps are not worth handing to another.
fn on_one_thread(work: impl FnOnce() + Send) {
    rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap().install(work);
}

/// Checks one size after another of every ruleset, until there have been `enough` positions.
fn check_small_positions(enough: usize) {
    for entry in CATALOGUE {
        for convention in conventions(entry.kind) {
            let store = Store::new();
            let game = Game::new(&store, &entry.example_name(), convention).unwrap();
            let (engine, mut positions) = (game.engine.checked(), 0);
            let enough = if convention == Convention::NORMAL { enough } else { enough / 4 };
            for size in 0..=game.largest_size().min(24) {
                for text in if positions < enough { engine.texts(size) } else { Vec::new() } {
                    engine.check_search(&text, if size <= 8 { FORGETFUL } else { HURRIED });
                    engine.check_reach(&text, false);
                    positions += 1;
                }
            }
            assert!(positions >= 15, "{} has only {positions} positions", entry.name);
        }
    }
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
                let mut square = |_| char::from(*symbols.as_bytes().choose(&mut random).unwrap());
                let rows: Vec<String> =
                    (0..rows).map(|_| (0..columns).map(&mut square).collect()).collect();
                game.engine.checked().check_search(&rows.join("|"), FORGETFUL);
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
        game.engine.checked().check_reach(position, true);
    }
}

#[test]
fn the_search_agrees_with_the_value_on_boards_of_cram_that_a_half_turn_keeps() {
    let store = Store::new();
    let game = Game::new(&store, "cram", Convention::NORMAL).unwrap();
    for squares in (0..1_u32 << 10).map(|half| half << 10 | half.reverse_bits() >> 22) {
        let row = |row: u32| {
            String::from_iter(
                (0..5).map(|column| ['#', '.'][(squares >> (5 * row + column) & 1) as usize]),
            )
        };
        game.engine.checked().check_search(&[0, 1, 2, 3].map(row).join("|"), HURRIED);
    }
}
