//! Sums of positions, of one ruleset or of several.

use expressions::{Parse, Scope};
use itertools::Itertools;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use rulesets::{Analysis, CATALOGUE, Calls, Convention, Kind, Sum, limits};
use value_core::{Outcome, Player, Store};

use crate::{MISERE, PASS, analyse, game};

fn sum<'s>(store: &'s Store, text: &str) -> Sum<'s> {
    read(store, text).unwrap()
}

fn read<'s>(store: &'s Store, text: &str) -> Result<Sum<'s>, rulesets::Error> {
    Sum::read(store, Scope::new(store).with_functions(&Calls(store)), text)
}

/// Whether `side` wins by moving to the position `after`.
fn wins(side: Player, after: &Analysis) -> bool {
    let outright = [Outcome::Left, Outcome::Right][side];
    [Some(outright), Some(Outcome::Previous)].contains(&after.verdict.outcome)
}

#[test]
fn a_sum_of_one_ruleset_has_the_sum_of_the_values_and_moves_that_can_be_played() {
    for entry in CATALOGUE.iter().filter(|entry| entry.kind != Kind::Scoring) {
        let store = Store::new();
        let game = game(&store, &entry.example_name());
        let value = game.value(entry.example).unwrap();
        let text = [entry.example; 3].join(" + ");
        let analysis = game.analyse(&text).unwrap();
        let thrice = store.sum(value, store.sum(value, value).unwrap()).ok();
        assert_eq!(analysis.verdict.value, thrice, "{text}");
        assert_eq!(game.value(&text).ok(), thrice, "{text}");
        assert_eq!(analysis.parts.len(), 3, "{text}");
        assert_eq!(
            game.outcome(&text).unwrap().verdict.outcome,
            analysis.verdict.outcome,
            "{text}"
        );
        for side in Player::BOTH {
            let moves = &analysis.winning_moves[side];
            assert!(moves.iter().all(|to| wins(side, &game.analyse(to).unwrap())), "{text}");
        }
    }
}

/// The moves in order, each with its parts run together into one list of heaps.
fn as_list(moves: &[String]) -> Vec<String> {
    moves.iter().map(|option| option.replace("] + [", ",")).sorted().collect()
}

#[test]
fn heaps_joined_by_a_plus_are_played_as_one_list_of_heaps() {
    for (name, conventions) in [
        ("nim", &[Convention::NORMAL, MISERE, PASS][..]),
        ("kayles", &[Convention::NORMAL, MISERE, PASS]),
        ("partizan-subtraction:1,3;2,3", &[Convention::NORMAL, MISERE]),
    ] {
        for &convention in conventions {
            for (a, b) in (0..6).cartesian_product(0..6) {
                let joined = analyse(name, convention, &format!("{a} + {b},2"));
                let listed = analyse(name, convention, &format!("{a},{b},2"));
                assert_eq!(joined.verdict.outcome, listed.verdict.outcome);
                for side in Player::BOTH {
                    assert_eq!(
                        as_list(&joined.winning_moves[side]),
                        as_list(&listed.winning_moves[side])
                    );
                }
            }
        }
    }
}

#[test]
fn a_heap_of_any_size_has_its_winning_move_in_a_sum() {
    let store = Store::new();
    let huge = sum(&store, r#"nim("1000000000000") + *999999999999 + kayles("1")"#);
    for analysis in [huge.analyse().unwrap(), huge.outcome().unwrap()] {
        assert_eq!(analysis.parts[0].winning_moves[Player::Left], [r#"nim("[999999999998]")"#]);
        assert!(analysis.lists_every_move);
    }
}

#[test]
fn a_mixed_sum_names_the_part_of_each_winning_move() {
    let store = Store::new();
    let analysis = sum(&store, r#"domineering("..|..") + nim("3") + {3|0}"#).analyse().unwrap();
    assert_eq!(analysis.verdict.value, store.parse("+-1 + *3 + {3|0}").ok());
    let temperatures = analysis.parts.iter().map(|part| part.temperature.unwrap().to_string());
    assert_eq!(Vec::from_iter(temperatures), ["1", "0", "3/2"]);
    for (side, expected) in [(Player::Left, [2, 3, 1]), (Player::Right, [0, 0, 0])] {
        let counts = analysis.parts.iter().map(|part| part.winning_moves[side].len());
        assert_eq!(counts.collect_vec(), expected);
    }
    assert_eq!(analysis.winning_moves[Player::Left][5], r#"domineering("..|..") + nim("[3]") + 3"#);
}

#[test]
fn the_terms_of_a_sum_are_those_that_the_calculator_adds() {
    let store = Store::new();
    for (text, parts) in [
        ("1 +-2 - 1/2", 3),
        ("-1 − -^ ± 3", 3),
        ("+-1+-2", 2),
        ("2·-^ + 1:-1", 3),
        ("1 + 2|0", 1),
        ("{1+1|-1} - cool(+-2,1-1/2) + (1 + *)", 4),
        ("^[2] - ^<2>*", 2),
        ("1Tiny(2) + *", 2),
        (r#"2·nim("3") - (nim("1") + nim("2"))"#, 4),
    ] {
        let analysis = sum(&store, text).analyse().unwrap();
        let calls = Calls(&store);
        let scope = Scope::new(&store).with_functions(&calls);
        assert_eq!(analysis.parts.len(), parts);
        assert_eq!(analysis.verdict.value, scope.value(text).ok());
        assert_eq!(scope.value(&analysis.verdict.position), scope.value(text));
    }
}

#[test]
fn positions_in_brackets_are_still_played_by_their_rules() {
    let store = Store::new();
    for (bracketed, plain) in [
        (r#"(nim("3") + nim("2")) + *2"#, r#"nim("3") + nim("2") + *2"#),
        (r#"1 - ((clobber("xxo")) - (* + cram("..")))"#, r#"1 - clobber("xxo") + * + cram("..")"#),
        (r#"-(hackenbush("b") + 2)"#, r#"-hackenbush("b") - 2"#),
    ] {
        assert_eq!(
            sum(&store, bracketed).analyse().unwrap(),
            sum(&store, plain).analyse().unwrap()
        );
    }
}

#[test]
fn the_search_agrees_with_the_value_on_random_sums() {
    let terms = [
        r#"domineering("4x4")"#,
        r#"domineering("3x5")"#,
        r#"Clobber('xoxo|oxox')"#,
        r#"clobber("xxoo|xoxo")"#,
        r#"toads_and_frogs("tt..ff")"#,
        r#"hackenbush("brg + gb")"#,
        r#"position("subtraction:1,3,4","11")"#,
        r#"chomp("3,2")"#,
        "{3|0}",
        "{1|-2}",
        "1/2",
        "^*",
    ];
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..60 {
        let mut text = "0".to_owned();
        for _ in 0..3 {
            text.push_str([" + ", " - "][random.random_range(0..2)]);
            text.push_str(terms.choose(&mut random).unwrap());
        }
        let store = Store::new();
        let all = sum(&store, &text).analyse().unwrap();
        let first = sum(&store, &text).outcome().unwrap();
        assert_eq!(first.verdict.outcome, all.verdict.outcome, "{text}");
        for side in Player::BOTH {
            let all = &all.winning_moves[side];
            let first = &first.winning_moves[side];
            assert!(
                first.is_empty() == all.is_empty() && first.iter().all(|to| all.contains(to)),
                "{text}"
            );
            assert!(
                first.iter().all(|to| wins(side, &sum(&store, to).analyse().unwrap())),
                "{text}"
            );
        }
    }
}

#[test]
fn a_mistyped_sum_names_its_fault_and_its_place() {
    let store = Store::new();
    let many = vec!["*"; limits::PARTS + 1].join(" + ");
    for (text, expected) in [
        (r#"1 + nim("x")"#, "`nim` at column 5"),
        (r#"nim("3") + 1/3"#, "`1/3` at column 12"),
        (r#"nim("3") +"#, "column 11"),
        (r#"position("scoring-nim:1","3")"#, "scores"),
        (&many, "256 parts"),
    ] {
        let message = read(&store, text).unwrap_err().to_string();
        assert!(message.contains(expected), "{text}: {message}");
    }
    let message = game(&store, "hackenbush").analyse("b + z").unwrap_err().to_string();
    assert!(message.starts_with("in part 2: `z`"), "{message}");
}
