//! Bad input, limits and cancelling.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use expressions::Parse;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use rulesets::{CATALOGUE, Convention, Error, Game, limits};
use value_core::Store;

use crate::{PASS, game};

fn refusal(name: &str, position: &str) -> Error {
    let store = Store::new();
    Game::new(&store, name, Convention::NORMAL).and_then(|game| game.analyse(position)).unwrap_err()
}

#[test]
fn every_example_of_the_catalogue_plays() {
    let store = Store::new();
    for entry in CATALOGUE {
        let game = game(&store, &entry.example_name());
        let analysis = game.analyse(entry.example).unwrap();
        assert!(!analysis.drawing.is_empty() && entry.usual_size <= game.largest_size());
    }
}

#[test]
fn a_mistyped_position_names_its_fault_and_its_place() {
    for (name, position, expected) in [
        ("domineering", "...|..", "ragged: row 2 has 2 squares but row 1 has 3"),
        ("domineering", "..|", "row 2 has no squares"),
        ("domineering", "..|.x", "`x` in row 2, column 2"),
        ("domineering", "", "nothing is given"),
        ("toads-and-frogs", "t.|.f", "one row"),
        ("clobber", "xö", "`ö` in row 1, column 2"),
        ("nim", "3,-5", "`-5` at column 3"),
        ("nim", "-3", "not a whole number"),
        ("nim", "3 5", "write a list as 3,5"),
        ("nim", "3,,5", "missing at column 3"),
        ("nim", "100,001", "not thousands"),
        ("nim", "18446744073709551617", "above the limit"),
        ("wythoff", "1,2,3", "2 numbers, not 3"),
        ("chomp", "2,3", "longest first"),
        ("chocolate:3", "1,2,1", "at most (x+z)/k"),
        ("cutcake", "0,3", "at least 1"),
        ("sliding-coins", "2,2", "share a square"),
        ("hackenbush", "0-1:b,2-3:r", "`2` at column 7 has no path to the ground"),
        ("hackenbush", "1-2:b", "no path to the ground"),
        ("hackenbush", "0-1", "no colour"),
        ("col", "a>b", "`>` at column 2"),
        ("col", "a-b:purple", "`purple` at column 5"),
        ("col", "a:x,a:o", "second colour"),
        ("snort", "a-", "missing at column 3"),
        ("snort", "=a-b", "is no vertex"),
        ("digraph-placement", "a:x>b", "vertex b has no colour"),
        ("nogo", ".xo", "row 1, column 3 touches no empty square"),
        ("geography", "a-b", "start"),
        ("poset", "a>b>c>a", "above itself"),
    ] {
        let message = refusal(name, position).to_string();
        assert!(message.contains(expected), "{name} {position}: {message}");
    }
}

#[test]
fn a_mistyped_ruleset_says_what_would_work() {
    for (name, expected) in [
        ("chess", "the rulesets are domineering"),
        ("domineerng", "did you mean `domineering`?"),
        ("grundy", "did you mean `grundys-game`?"),
        ("toads-frogs", "did you mean `toads-and-frogs`?"),
        ("nim:3", "takes no parameters"),
        ("subtraction", "subtraction:1,3,4"),
        ("subtraction:0,1", "for ever"),
        ("octal:0.8", "digits from 0 to 7"),
        ("octal:77", "octal:0.77"),
        ("partizan-subtraction:1,2", "semicolon"),
        ("modular-nim:0", "at least 1"),
        ("transfer:1", "must be 2"),
        ("hypergraph-nim:0+1", "edge 1"),
        ("scoring-nim:1/3", "dyadic"),
    ] {
        let message = refusal(name, "1").to_string();
        assert!(message.contains(expected), "{name}: {message}");
    }
}

#[test]
fn only_an_impartial_game_has_the_pass() {
    let message = Game::new(&Store::new(), "clobber", PASS).unwrap_err().to_string();
    assert!(message.contains("impartial"), "{message}");
}

#[test]
fn a_position_too_large_is_refused_with_its_limit() {
    for (name, position, expected) in [
        ("domineering", "100x100", limits::SQUARES as u64),
        ("col", "9x9", limits::VERTICES as u64),
        ("transfer:1,2", "1000000000,0", limits::MOVES_IN_A_LINE.into()),
        ("subtraction:100000000", "1000000000", limits::SUBTRACTION_HEAP),
    ] {
        let error = refusal(name, position);
        assert!(
            matches!(error, Error::TooLarge { limit, .. } if limit == expected),
            "{name}: {error}"
        );
    }
    assert!(refusal("domineering", "70x70").to_string().contains("the limit is 4096 squares"));
    let store = Store::new();
    assert!(matches!(game(&store, "nim").table(u64::MAX, None), Err(Error::TooLarge { .. })));
    assert_eq!(game(&store, "circular-nim:500").largest_size(), 1);
    assert!(matches!(
        game(&store, "clobber").spectrum(99, &|_| Ok(())),
        Err(Error::TooLarge { .. })
    ));
}

#[test]
fn a_search_stops_at_the_steps_that_its_effort_allows() {
    let wide = format!("0,1000000000000{}", ",1".repeat(999));
    assert_eq!(refusal("building-nim:1000", &wide), Error::OutOfSteps { limit: limits::STEPS });
    let store = Store::new();
    let mut domineering = game(&store, "domineering");
    domineering.set_effort(0);
    assert_eq!(domineering.value("2x2"), Err(Error::OutOfSteps { limit: 0 }));
}

#[test]
fn a_damaged_example_is_solved_or_refused_but_never_panics() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let symbols: Vec<char> = "01,|.#xo-><:[]+ abé".chars().collect();
    let mut solved = 0;
    let mut refused = 0;
    for entry in CATALOGUE {
        let store = Store::new();
        let game = game(&store, &entry.example_name());
        for _ in 0..300 {
            let mut text: Vec<char> = entry.example.chars().collect();
            text.truncate(random.random_range(1..=text.len()));
            let place = random.random_range(0..text.len());
            text[place] = *symbols.choose(&mut random).unwrap();
            let text = String::from_iter(text);
            if text.split(|symbol: char| !symbol.is_ascii_digit()).any(|number| number.len() > 2) {
                continue;
            }
            match game.analyse(&text) {
                Ok(_) => solved += 1,
                Err(_) => refused += 1,
            }
        }
    }
    assert!(solved > 1_000 && refused > 1_000);
}

#[test]
fn cancelling_ends_a_search_and_leaves_the_game_usable() {
    let store = Store::new();
    let calls = AtomicU64::new(0);
    let stop = |_: &str, done: u64, total: u64| {
        assert!(done <= total);
        if calls.fetch_add(1, Relaxed) % 2 == 1 { Err(work::Cancelled) } else { Ok(()) }
    };
    for (name, large, small, value) in
        [("domineering", "6x6", "2x2", "+-1"), ("octal:0.007", "150000", "3", "*")]
    {
        let mut game = game(&store, name);
        game.set_progress(&stop);
        assert_eq!(game.analyse(large), Err(work::Cancelled.into()));
        assert_eq!(game.value(small).ok(), store.parse(value).ok());
    }
    assert_eq!(calls.into_inner(), 4);
}
