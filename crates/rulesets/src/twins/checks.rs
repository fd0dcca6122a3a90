//! The search for who wins, and what the rulesets tell it, against the search for values.

use std::sync::Arc;

use value_core::{Dyadic, Handle, Player, Store};

use super::interface::CrossChecks;
use super::textbook;
use crate::error::Result;
use crate::games::engine::Engine;
use crate::outcome::component::{Component, Played, SignedComponent};
use crate::outcome::stack::Meter;
use crate::outcome::{self, Pace, by_values};
use crate::positions::position::{Position, Visit};
use crate::ruleset::Ruleset;
use crate::settings::SearchSettings;
use crate::value::search::ValueSearch;
use crate::value::solver::Solver;
use crate::winning::{Sign, reaches};

const SETTINGS: SearchSettings = SearchSettings::USUAL;

/// The same rules with no small parts and no theory, so that a small position is really searched.
struct Unvalued<P> {
    rules: Arc<dyn Ruleset<Position = P>>,
}

impl<P: Position> Ruleset for Unvalued<P> {
    type Position = P;

    fn read(&self, text: &str) -> Result<P> {
        self.rules.read(text)
    }

    fn options(&self, position: &P, side: Player, visit: Visit<P>) -> Result<()> {
        self.rules.options(position, side, visit)
    }

    fn parts(&self, position: P, visit: Visit<P>) -> Result<()> {
        self.rules.parts(position, visit)
    }

    fn representative(&self, position: P) -> P {
        self.rules.representative(position)
    }

    fn prospects(&self, position: &P, side: Player) -> i32 {
        self.rules.prospects(position, side)
    }

    fn sure_leads(&self, part: &P) -> Option<[i32; 2]> {
        self.rules.sure_leads(part)
    }
}

impl<P: Position> CrossChecks for Solver<'_, P> {
    fn texts(&self, size: usize) -> Vec<String> {
        self.rules.positions(size).map(|position| position.to_string()).collect()
    }

    fn check_against_textbook(&self, size: usize) -> usize {
        textbook::check(self, size)
    }

    fn check_search(&self, text: &str, pace: Pace) {
        let position = self.rules.read(text).unwrap();
        let expected = self.analyse(text, SETTINGS).expect(text);

        let usual = self.outcome(text, SETTINGS).unwrap();
        assert_eq!(usual.verdict.outcome, expected.verdict.outcome, "{text}");
        assert_eq!(usual.verdict.value, None, "{text}");

        let rules = Arc::new(Unvalued { rules: self.rules.clone() });
        let solver = Solver::new(self.store, rules, self.valuation.clone());
        let unvalued = Played { solver: &solver, position: position.clone() };
        let component = SignedComponent { component: &unvalued, sign: Sign::Plus };
        let paced = outcome::winner(&[component], pace, SETTINGS).unwrap();
        assert_eq!(Some(paced.outcome()), expected.verdict.outcome, "{text}");

        let played = Played { solver: self, position: position.clone() };
        for side in Player::BOTH {
            let all_moves = &expected.winning_moves[side];
            let mut found_moves = usual.winning_moves[side].clone();
            assert_eq!(found_moves.is_empty(), all_moves.is_empty(), "{text}");

            let by_values = option_by_values(&played, side);
            assert_eq!(by_values.is_some(), paced.moves[side].is_some(), "{text}");
            if let Some(option) = by_values {
                found_moves.extend(played.option_name(side, option).unwrap());
            }
            if let Some(named) = &paced.moves[side] {
                found_moves.extend(named.option.clone());
            }
            assert!(found_moves.iter().all(|found| all_moves.contains(found)), "{side} in {text}");
        }

        if let Some(value) = expected.verdict.value {
            check_negative_and_leads(self, &position, value);
        }
    }

    fn check_least_steps(&self, text: &str) {
        check_not_excluded(self, text, |solver, part, steps| solver.excludes_by_rule(part, steps));
    }

    fn check_estimate(&self, text: &str) {
        check_not_excluded(self, text, |solver, part, steps| {
            solver.excludes(part, SETTINGS, steps)
        });
    }
}

/// The place of the option with which `side` wins, as the values alone find it. The position is
/// subtracted and the other player starts, which needs the same move and tests the signs.
fn option_by_values(component: &dyn Component, side: Player) -> Option<usize> {
    let store = Store::new();
    let components = [SignedComponent { component, sign: Sign::Minus }];
    let mut stacks = [component.stack(0, &store).unwrap()];
    let mut meter = Meter::new(u64::MAX, SETTINGS);
    let answer = by_values::answer(&store, &components, &mut stacks, side.opponent(), &mut meter);
    answer.unwrap().winning_move().map(|found| found.option)
}

/// Holds what the ruleset says of a position to its `value`.
fn check_negative_and_leads<P: Position>(solver: &Solver<'_, P>, position: &P, value: Handle) {
    let Solver { store, rules, .. } = solver;
    if let Some(negative) = rules.negative(position) {
        let value_of_negative = solver.value(&negative.to_string(), SETTINGS).unwrap();
        assert_eq!(value_of_negative, store.negative(value).unwrap(), "{position}");
    }
    if let Some(sure_leads) = rules.sure_leads(position) {
        for side in Player::BOTH {
            let lead = i64::from(sure_leads[side]) * side.sign();
            let bound = store.number(Dyadic::new(lead.into(), 0).unwrap()).unwrap();
            assert!(reaches(store, side, value, bound).unwrap(), "{side} in {position}");
        }
    }
}

/// Solves a position afresh, and checks that `excludes` holds of none of its parts at the steps taken.
fn check_not_excluded<P: Position>(
    solver: &Solver<'_, P>,
    text: &str,
    excludes: impl Fn(&Solver<'_, P>, &P, u64) -> bool,
) {
    let position = solver.rules.read(text).unwrap();
    let fresh = solver.afresh(solver.store);
    let mut search = ValueSearch::with_limit(&fresh, SETTINGS, None);
    search.worth(position.clone()).unwrap();
    let steps = search.steps();

    let listing = solver.rules.parts(position, &mut |part| {
        if solver.by_theory(&part, SETTINGS)?.is_none() {
            let part = solver.rules.representative(part);
            assert!(!excludes(&fresh, &part, steps), "{text} takes {steps} steps");
        }
        Ok(())
    });
    listing.unwrap();
}
