use std::sync::Mutex;

use misere::Universe;
use rulesets::{CATALOGUE, Error, Game, Kind, limits};
use value_core::{Cancelled, Outcome, Store};

use crate::{MISERE, game};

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

#[test]
fn the_course_of_a_search_is_the_same_on_any_number_of_threads() {
    let course = |threads| {
        let (store, steps) = (Store::new(), Mutex::new(Vec::new()));
        let note = |_: &str, done, _| {
            steps.lock().unwrap().push(done);
            Ok(())
        };
        let mut domineering = game(&store, "domineering");
        domineering.set_progress(&note);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let found = pool.install(|| domineering.outcome("6x7").unwrap());
        (found, steps.lock().unwrap().clone())
    };
    let alone = course(1);
    assert!(alone.1.len() > 1);
    assert_eq!(course(3), alone);
}

#[test]
fn cancelling_ends_the_search_for_who_wins() {
    let store = Store::new();
    let stop = |_: &str, done: u64, _| if done > 100_000 { Err(Cancelled) } else { Ok(()) };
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
        let (store, forms) = (Store::new(), misere::Store::new(universe));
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
