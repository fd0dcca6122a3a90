//! The search for who wins, and what the rulesets tell it, against the search for values.

use std::sync::Arc;

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use value_core::{Player, Relation, Store};

use crate::convention::Convention;
use crate::error::Result;
use crate::game::Game;
use crate::games::catalogue::CATALOGUE;
use crate::games::engine::Engine;
use crate::games::entry::Kind;
use crate::limits;
use crate::outcome::{self, Component, Pace, Played};
use crate::positions::position::{Position, Visit};
use crate::ruleset::Ruleset;
use crate::value::solver::Solver;
use crate::watch::Watch;

/// Even a small search then has two lanes.
const HURRIED: Pace = Pace { round_steps: 12, table_bytes: limits::TABLE_BYTES };

/// And a table that forgets, with which a long game would take exponential time.
const FORGETFUL: Pace = Pace { table_bytes: 1 << 10, ..HURRIED };

/// The same rules with no small parts and no theory, so that a small position is really searched.
struct Unvalued<P>(Arc<dyn Ruleset<Position = P>>);

impl<P: Position> Ruleset for Unvalued<P> {
    type Position = P;

    fn read(&self, text: &str) -> Result<P> {
        self.0.read(text)
    }

    fn options(&self, position: &P, side: Player, visit: Visit<P>) -> Result<()> {
        self.0.options(position, side, visit)
    }

    fn parts(&self, position: P, visit: Visit<P>) -> Result<()> {
        self.0.parts(position, visit)
    }

    fn representative(&self, position: P) -> P {
        self.0.representative(position)
    }

    fn prospects(&self, position: &P, side: Player) -> i32 {
        self.0.prospects(position, side)
    }

    fn sure_leads(&self, part: &P) -> Option<[i32; 2]> {
        self.0.sure_leads(part)
    }
}

/// What is checked of one engine.
pub(crate) trait Checked {
    /// Every position of a size, as it is typed.
    fn texts(&self, size: usize) -> Vec<String>;

    fn check_search(&self, text: &str, pace: Pace);

    /// Neither the ruleset's bound nor the estimate may exclude a value at the steps that it takes.
    fn check_reach(&self, text: &str, estimates: bool);
}

impl<P: Position> Checked for Solver<'_, P> {
    fn texts(&self, size: usize) -> Vec<String> {
        self.rules.positions(size).map(|position| position.to_string()).collect()
    }

    fn check_search(&self, text: &str, pace: Pace) {
        let Solver { store, rules, valuation, .. } = self;
        let (expected, position) =
            (self.analyse(text, Watch::USUAL).unwrap(), rules.read(text).unwrap());
        let found = self.outcome(text, Watch::USUAL).unwrap().unwrap().without_values();
        assert_eq!(
            (found.verdict.outcome, found.verdict.value),
            (expected.verdict.outcome, None),
            "{text}"
        );

        let solver = &Solver::new(store, Arc::new(Unvalued(rules.clone())), valuation.clone());
        let component = Played { solver, position: position.clone() };
        let winner =
            outcome::winner_at(pace, &[(&component as &dyn Component, false)], Watch::USUAL)
                .unwrap();
        assert_eq!(Some(winner.outcome()), expected.verdict.outcome, "{text}");
        for side in Player::BOTH {
            let (all, first) = (&expected.winning_moves[side], &found.winning_moves[side]);
            assert_eq!(first.is_empty(), all.is_empty(), "{text}");
            let hurried = winner.moves[side].iter().map(|(_, to)| to).filter(|to| !to.is_empty());
            assert!(first.iter().chain(hurried).all(|to| all.contains(to)), "{side} in {text}");
        }

        let Some(value) = expected.verdict.value else { return };
        if let Some(negative) = rules.negative(&position) {
            let negative = self.value(&negative.to_string(), Watch::USUAL);
            assert_eq!(negative.unwrap(), store.negative(value).unwrap(), "{text}");
        }
        for (side, lead) in
            Player::BOTH.into_iter().zip(rules.sure_leads(&position).into_iter().flatten())
        {
            let bound = store.parse(&(i64::from(lead) * side.sign()).to_string()).unwrap();
            let admitted = [[Relation::Greater, Relation::Less][side], Relation::Equal];
            assert!(admitted.contains(&store.compare(value, bound).unwrap()), "{side} in {text}");
        }
    }

    fn check_reach(&self, text: &str, estimates: bool) {
        let (watch, position) = (Watch::USUAL, self.rules.read(text).unwrap());
        let fresh = Solver::new(self.store, self.rules.clone(), self.valuation.clone());
        let mut search = fresh.search(watch, u64::MAX);
        search.worth_of(&position).unwrap();
        let steps = search.steps();
        let mut check = |part: P| {
            let is_searched = self.by_theory(&part, watch)?.is_none();
            let part = self.rules.representative(part);
            let is_excluded = if estimates {
                fresh.excludes(&part, watch, steps)
            } else {
                fresh.excludes_by_rule(&part, steps)
            };
            assert!(!(is_searched && is_excluded), "{text} takes {steps} steps");
            Ok(())
        };
        self.rules.parts(position, &mut check).unwrap();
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
