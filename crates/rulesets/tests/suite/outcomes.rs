//! The search for who wins, and misère play.

use std::sync::Mutex;

use expressions::Parse;
use misere::Universe;
use rulesets::{Analysis, CATALOGUE, Convention, Error, Game, Kind, limits};
use value_core::{Outcome, Player, Store};
use work::Cancelled;

use crate::{MISERE, analyse, game};

#[test]
fn domineering_boards_have_the_published_winners() {
    use Outcome::{Left, Next, Previous, Right};
    let store = Store::new();
    for (board, winner) in
        [("5x5", Previous), ("6x6", Next), ("2x13", Previous), ("5x6", Right), ("7x3", Left)]
    {
        let found = game(&store, "domineering").outcome(board).unwrap();
        assert_eq!(found.verdict.outcome, Some(winner), "{board}");
    }
}

/// What a search finds, and the steps at which it reports its progress.
#[derive(Debug, PartialEq)]
struct Course {
    found: Analysis,
    reports: Vec<u64>,
}

fn course_on(threads: usize) -> Course {
    let store = Store::new();
    let reports = Mutex::new(Vec::new());
    let progress = |_: &str, done, _| {
        reports.lock().unwrap().push(done);
        Ok(())
    };
    let mut domineering = game(&store, "domineering");
    domineering.set_progress(&progress);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    let found = pool.install(|| domineering.outcome("6x7").unwrap());
    Course { found, reports: reports.lock().unwrap().clone() }
}

#[test]
fn the_course_of_a_search_is_the_same_on_any_number_of_threads() {
    let alone = course_on(1);
    assert!(alone.reports.len() > 1);
    assert_eq!(course_on(3), alone);
}

/// A callback for progress that cancels a search once it has taken more than `steps`.
fn cancel_after(steps: u64) -> impl Fn(&str, u64, u64) -> Result<(), Cancelled> {
    move |_, done, _| if done > steps { Err(Cancelled) } else { Ok(()) }
}

#[test]
fn a_game_that_falls_into_few_distinct_parts_is_settled_by_its_value() {
    let soon = cancel_after(4_000_000);
    let stalks = ["rggr + gbgb + bgrg + rgrg + bbrg + grrb"; 7].join(" + ");
    for (name, position) in
        [("col", "1x56"), ("clobber", &"xxo".repeat(22)), ("hackenbush", &stalks)]
    {
        let store = Store::new();
        let mut game = game(&store, name);
        let expected = game.analyse(position).unwrap();
        game.set_progress(&soon);
        let found = game.outcome(position).unwrap();
        assert_eq!(found.verdict.outcome, expected.verdict.outcome, "{name}");
        for (first, all) in found.winning_moves.iter().zip(&expected.winning_moves) {
            assert!(first.iter().all(|to| all.contains(to)), "{name}");
        }
    }
}

#[test]
fn cancelling_ends_the_search_for_who_wins() {
    let store = Store::new();
    let stop = cancel_after(100_000);
    let mut domineering = game(&store, "domineering");
    domineering.set_progress(&stop);
    assert_eq!(domineering.outcome("8x8"), Err(Cancelled.into()));
    assert_eq!(domineering.outcome("2x2").unwrap().verdict.outcome, Some(Outcome::Next));
}

#[test]
fn what_is_far_out_of_reach_is_refused_after_a_hundredth_of_the_steps() {
    let circle = vec!["5"; limits::HEAPS].join(",");
    let early = |_: &str, done: u64, limit: u64| {
        assert!(done < limit / 100);
        Ok(())
    };
    for (name, position) in [
        ("circular-nim:500", &*circle),
        ("cram", "64x64"),
        ("cutcake", "1000,1000"),
        ("chomp", "1000000000,1000000000"),
    ] {
        let store = Store::new();
        let mut game = game(&store, name);
        game.set_progress(&early);
        assert_eq!(
            game.analyse(position),
            Err(Error::OutOfSteps { limit: limits::STEPS }),
            "{name}"
        );
        let refusal = game.outcome(position).unwrap_err();
        let names_its_limit = refusal == Error::OutOfSteps { limit: limits::OUTCOME_STEPS }
            || matches!(refusal, Error::TooLarge { .. });
        assert!(names_its_limit, "{name}: {refusal}");
    }
}

#[test]
fn a_misere_value_has_the_outcome_that_the_search_finds() {
    for entry in CATALOGUE.iter().filter(|entry| entry.kind != Kind::Scoring) {
        let universe =
            if entry.kind == Kind::Partizan { Universe::All } else { Universe::Impartial };
        let store = Store::new();
        let forms = misere::Store::new(universe);
        let game = Game::new(&store, &entry.example_name(), MISERE).unwrap();
        for row in game.table(3, None).unwrap().into_iter().take(100) {
            let value = game.misere_value(&row.position, &forms).unwrap();
            assert_eq!(Some(forms.outcome(value)), row.outcome, "{} {}", entry.name, row.position);
        }
    }
}

#[test]
fn misere_values_are_those_of_the_game_trees() {
    let store = Store::new();
    for (name, position, universe, expected) in [
        ("domineering", "2x2", Universe::All, "{1|-1}"),
        ("domineering", "2x1 + 1x2", Universe::All, "1 + -1"),
        ("hackenbush", "br", Universe::All, "{0|1}"),
        ("nim", "2,2", Universe::Impartial, "*2 + *2"),
        ("nim", "1,1", Universe::Impartial, "0"),
        ("subtraction:1,2", "60", Universe::Impartial, "0"),
    ] {
        let forms = misere::Store::new(universe);
        let value = Game::new(&store, name, MISERE).unwrap().misere_value(position, &forms);
        assert_eq!(value.ok(), Some(forms.parse(expected).unwrap()), "{name} {position}");
    }
    assert!(game(&store, "nim").misere_value("1", &misere::Store::new(Universe::All)).is_err());
}

fn outcome_under(convention: Convention, ruleset: &str, position: &str) -> Analysis {
    Game::new(&Store::new(), ruleset, convention).unwrap().outcome(position).unwrap()
}

/// The ways to split `total` into heaps of at most `largest`, largest first.
fn partitions(total: u64, largest: u64) -> Vec<Vec<u64>> {
    if total == 0 {
        return vec![Vec::new()];
    }
    let mut all = Vec::new();
    for first in 1..=total.min(largest) {
        for mut heaps in partitions(total - first, first) {
            heaps.insert(0, first);
            all.push(heaps);
        }
    }
    all
}

#[test]
fn misere_kayles_by_its_formula_is_as_the_search_finds_it() {
    let store = Store::new();
    // A last digit 0 changes no move, but the formula does not know this code.
    let known = Game::new(&store, "kayles", MISERE).unwrap();
    let searched = Game::new(&store, "octal:0.770", MISERE).unwrap();
    let large = [
        "25,20", "25,9,4", "25,9,1", "17,12,20", "25,4,1,1", "17,9,4,1", "25,9,9,1", "12,4+4",
        "5+5+1", "25+9",
    ];
    let small = (0..=15).flat_map(|size| partitions(size, size)).map(|heaps| format!("{heaps:?}"));
    for text in small.chain(large.map(String::from)) {
        let mut by_formula = known.analyse(&text).unwrap();
        let mut by_search = searched.analyse(&text).unwrap();
        assert_eq!(by_formula.verdict.outcome, by_search.verdict.outcome, "{text}");
        by_formula.winning_moves[Player::Left].sort();
        by_search.winning_moves[Player::Left].sort();
        assert_eq!(
            by_formula.winning_moves[Player::Left],
            by_search.winning_moves[Player::Left],
            "{text}"
        );
    }
    assert_eq!(outcome_under(MISERE, "kayles", "1000000000").verdict.outcome, Some(Outcome::Next));
}

#[test]
fn the_mover_wins_misere_domineering_on_two_by_four() {
    assert_eq!(analyse("domineering", MISERE, "2x4").verdict.outcome, Some(Outcome::Next));
}

#[test]
fn misere_nim_keeps_its_formula_in_a_sum() {
    assert_eq!(
        outcome_under(MISERE, "nim", "1000000 + 1,1").winning_moves[Player::Left],
        ["[1] + [1,1]"]
    );
    assert_eq!(
        outcome_under(MISERE, "nim", "1 + 1").winning_moves[Player::Left],
        ["[0] + [1]", "[1] + [0]"]
    );
}

#[test]
fn cram_is_won_by_mirroring_and_a_vast_board_is_refused() {
    for (board, outcome) in [
        ("25x2", Outcome::Next),
        ("14x3", Outcome::Next),
        ("1x122", Outcome::Next),
        ("6x6", Outcome::Previous),
    ] {
        assert_eq!(
            outcome_under(Convention::NORMAL, "cram", board).verdict.outcome,
            Some(outcome),
            "{board}"
        );
    }
    let store = Store::new();
    let early = |_: &str, done: u64, _: u64| {
        assert!(done < limits::OUTCOME_STEPS / 100);
        Ok(())
    };
    let mut game = game(&store, "cram");
    game.set_effort(10);
    game.set_progress(&early);
    assert!(game.outcome("64x64").is_err());
}
