//! Subtraction and octal games, and their periods.

use itertools::Itertools;
use rulesets::{Convention, Game, Period};
use value_core::{Outcome, Player, Store};

use crate::{MISERE, PASS, analyse, assert_lost_exactly_when, game, table, table_under};

fn period(name: &str, convention: Convention) -> Option<Period> {
    Game::new(&Store::new(), name, convention).unwrap().period()
}

/// Asserts that under normal play the values of a game have this least period from this heap on.
fn assert_period(name: &str, preperiod: u64, length: u64) {
    let expected = Period { preperiod, period: length };
    assert_eq!(period(name, Convention::NORMAL), Some(expected), "{name}");
}

/// Whether, from `start` on, each item equals the item `period` places later.
fn repeats<T: PartialEq>(items: &[T], period: usize, start: usize) -> bool {
    (start..items.len() - period).all(|place| items[place] == items[place + period])
}

#[test]
fn subtraction_games_have_their_published_periods() {
    assert_period("subtraction:1,3,4", 0, 7);
    assert_period("subtraction:2,4,7", 8, 3);
    assert_period("subtraction:2,5,7", 0, 22);
}

#[test]
fn under_misere_play_taking_one_or_two_is_lost_one_above_a_multiple_of_three() {
    let rows = table_under("subtraction:1,2", MISERE, 1, 100);
    assert_lost_exactly_when(&rows, |heaps| heaps[0] % 3 == 1);
}

#[test]
fn a_long_run_of_zeros_is_not_taken_for_a_period() {
    assert_period("subtraction:1000", 0, 2_000);
}

#[test]
fn the_pass_leaves_the_period_of_two_four_n_and_four_n_plus_two_alone() {
    for n in 3..=8 {
        let name = format!("subtraction:2,{},{}", 4 * n, 4 * n + 2);
        for convention in [Convention::NORMAL, PASS] {
            assert_eq!(period(&name, convention).unwrap().period, 8 * n, "{name} {convention:?}");
        }
    }
}

#[test]
fn a_proved_period_is_the_least_that_the_table_shows() {
    let both = Convention { misere: true, pass: true };
    for (set, convention) in
        (1..=7).combinations(3).cartesian_product([Convention::NORMAL, MISERE, PASS, both])
    {
        let name = format!("subtraction:{}", set.iter().join(","));
        let rows = table_under(&name, convention, 1, 400);
        let shown = rows.iter().map(|row| (row.grundy, row.is_lost)).collect_vec();
        let least = (1..100).find(|&period| repeats(&shown, period, 200)).unwrap();
        let start = (0..=200).find(|&start| repeats(&shown, least, start)).unwrap();
        let expected = Period { preperiod: start as u64, period: least as u64 };
        assert_eq!(period(&name, convention), Some(expected), "{name}");
    }
}

#[test]
fn nobody_passes_when_no_move_is_left() {
    assert_eq!(analyse("nim", PASS, "0").verdict.outcome, Some(Outcome::Previous));
    assert_eq!(analyse("nim", PASS, "1,1").winning_moves[Player::Left], ["pass"]);
    assert_eq!(analyse("nim", PASS, "1,2").verdict.outcome, Some(Outcome::Previous));
}

#[test]
fn octal_games_have_their_published_periods() {
    assert_period("octal:0.77", 71, 12);
    assert_period("octal:0.07", 53, 34);
    assert_period("octal:0.137", 52, 34);
    assert_period("octal:0.156", 3_479, 349);
    assert_eq!(period("octal:0.007", Convention::NORMAL), None);
    assert_eq!(period("octal:0.77", PASS), None);
}

#[test]
fn octal_values_are_those_of_the_plain_recurrence() {
    for (code, digits) in [("0.77", &[0, 7, 7][..]), ("0.007", &[0, 0, 0, 7]), ("4.56", &[4, 5, 6])]
    {
        let mut values: Vec<u64> = Vec::new();
        for heap in 0..=600 {
            let mut options = Vec::new();
            for (rest, digit) in (0..=heap).rev().zip(digits) {
                if digit & 1 != 0 && rest == 0 {
                    options.push(0);
                }
                if digit & 2 != 0 && rest > 0 {
                    options.push(values[rest]);
                }
                if digit & 4 != 0 {
                    options.extend((1..rest).map(|part| values[part] ^ values[rest - part]));
                }
            }
            values.push((0..).find(|value| !options.contains(value)).unwrap());
        }
        let rows = table(&format!("octal:{code}"), 1, 600);
        assert_eq!(rows.iter().map(|row| row.grundy.unwrap()).collect_vec(), values, "{code}");
    }
}

#[test]
fn a_kayles_heap_of_a_hundred_thousand_and_one_does_not_overflow() {
    let store = Store::new();
    let kayles = game(&store, "octal:0.77");
    // The cycle of Winning Ways, from a multiple of 12.
    let cycle = [4, 1, 2, 8, 1, 4, 7, 2, 1, 8, 2, 7];
    for heap in [100_001, 10_u64.pow(18)] {
        let analysis = kayles.analyse(&heap.to_string()).unwrap();
        assert_eq!(analysis.verdict.value, store.nimber(cycle[(heap % 12) as usize]).ok());
        assert!(!analysis.lists_every_move && !analysis.winning_moves[Player::Left].is_empty());
        for option in &analysis.winning_moves[Player::Left] {
            assert_eq!(kayles.value(option), Ok(store.zero()));
        }
    }
}

#[test]
fn a_line_of_play_a_hundred_thousand_moves_long_does_not_overflow_the_stack() {
    assert_eq!(analyse("octal:0.3", MISERE, "100001").verdict.outcome, Some(Outcome::Previous));
}

#[test]
fn a_row_of_cram_is_dawsons_kayles() {
    let store = Store::new();
    let cram = game(&store, "cram");
    let dawson = game(&store, "octal:0.07");
    for length in 1..60 {
        assert_eq!(
            cram.value(&format!("1x{length}")).unwrap(),
            dawson.value(&length.to_string()).unwrap()
        );
    }
    assert_eq!(cram.value("4x4"), Ok(store.zero()));
}

#[test]
fn a_proved_period_solves_a_large_heap_under_any_convention() {
    // The small heap is searched. It is past the preperiod, and equal to the large one modulo 7.
    for convention in [PASS, MISERE] {
        for rest in 0..7 {
            let large =
                analyse("subtraction:1,3,4", convention, &(999_999 + rest).to_string()).verdict;
            let small = analyse("subtraction:1,3,4", convention, &(7 + rest).to_string()).verdict;
            assert_eq!(large.outcome, small.outcome, "{rest}");
        }
    }
}

#[test]
#[ignore = "takes a minute"]
fn long_octal_periods_are_proved() {
    for (code, preperiod, period) in [
        ("0.127", 46_578, 4),
        ("0.16", 105_351, 149_459),
        ("0.56", 326_640, 144),
        ("0.376", 2_268_248, 4),
        ("0.354", 10_061_916, 1_180),
    ] {
        let store = Store::new();
        let game = game(&store, &format!("octal:{code}"));
        game.value("1000000000000").unwrap();
        assert_eq!(game.period(), Some(Period { preperiod, period }), "{code}");
    }
}
