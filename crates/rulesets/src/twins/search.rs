//! The search for who wins, and what the rulesets tell it, against the search for values.

use std::sync::Arc;

use expressions::Parse;
use value_core::{Player, Relation};

use crate::error::Result;
use crate::games::engine::Engine;
use crate::outcome::by_values::first_move_alone;
use crate::outcome::{self, Component, Pace, Played};
use crate::positions::position::{Position, Visit};
use crate::ruleset::Ruleset;
use crate::value::solver::Solver;
use crate::watch::Watch;

/// Even a small search then has two lanes.
pub(crate) const HURRIED: Pace = Pace { round_steps: 12, ..outcome::USUAL_PACE };

/// And a table that forgets, with which a long game would take exponential time. The value seldom comes first.
pub(crate) const FORGETFUL: Pace = Pace { table_bytes: 1 << 10, eager_steps: 0, ..HURRIED };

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
    /// Holds the solver to its twin on every position of a size. Gives how many the twin solved.
    fn check_against_textbook(&self, size: usize) -> usize;

    /// Every position of a size, as it is typed.
    fn texts(&self, size: usize) -> Vec<String>;

    /// Holds the search for who wins, and all that the ruleset tells it, to the value.
    fn check_search(&self, text: &str, pace: Pace);

    /// Neither the ruleset's bound nor the estimate may exclude a value at the steps that it takes.
    fn check_reach(&self, text: &str, estimates: bool);
}

impl<P: Position> Checked for Solver<'_, P> {
    fn check_against_textbook(&self, size: usize) -> usize {
        super::textbook::check(self, size)
    }

    fn texts(&self, size: usize) -> Vec<String> {
        self.rules.positions(size).map(|position| position.to_string()).collect()
    }

    fn check_search(&self, text: &str, pace: Pace) {
        let Solver { store, rules, valuation, .. } = self;
        let (expected, position) =
            (self.analyse(text, Watch::USUAL).expect(text), rules.read(text).unwrap());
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
            // Its negative is won by the same moves, which the other player makes.
            let valued = first_move_alone(
                (&Played { solver: self, position: position.clone() }, true),
                side.opponent(),
            )
            .unwrap();
            let valued = valued.map(|(_, option)| component.option_name(side, option).unwrap());
            assert_eq!(valued.is_some(), winner.moves[side].is_some(), "{text}");
            let hurried = hurried.chain(valued.iter().filter(|to| !to.is_empty()));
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
