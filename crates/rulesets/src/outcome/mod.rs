//! The search for who wins.
//!
//! A value needs every option of every position. An outcome needs only one winning move wherever the
//! player to move has one, so this search tries the likeliest moves first and stops at the first that
//! wins. A position is held as its large parts and one value, the sum of its small ones.
//!
//! Two [lanes](lane) search the same tree, and the helper keeps out of the leader's way. They run in
//! rounds of a fixed number of steps, and learn of each other's results only between rounds. So the
//! steps taken, the move found and any refusal are the same however the threads are timed, and on
//! any number of them.

pub(crate) mod by_values;
mod component;
mod lane;
mod shelf;
mod table;

use std::cell::OnceCell;

use value_core::{Outcome, Player, Store};

pub(crate) use self::component::{Component, Constant, Played};
use self::lane::{Answer, Lane};
use self::table::Table;
use crate::error::{Error, Result};
use crate::limits;
use crate::watch::Watch;

/// The steps of a lane in one round, the bound on the table, and the share of the value.
#[derive(Clone, Copy)]
pub(crate) struct Pace {
    pub(crate) round_steps: u64,
    pub(crate) table_bytes: u64,
    /// After so many steps in sums, the value's share grows only as their square root.
    pub(crate) eager_steps: u64,
}

pub(crate) const USUAL_PACE: Pace =
    Pace { round_steps: 1 << 16, table_bytes: limits::TABLE_BYTES, eager_steps: 1 << 18 };

/// The helper retires if one value takes it more than this, since the leader must wait for it.
const HELPER_STEPS: u64 = 1 << 21;

/// After this many steps the search asks whether it has any hope.
const TRIAL_STEPS: u64 = 1 << 18;

/// A search has none if it expects to need this many times its limit.
const HOPELESS: f64 = 100.0;

/// A value can be cheaper than the search, so it gets one step for so many.
const STEPS_FOR_A_VALUE_STEP: u64 = 32;

/// A sum has as many positions as the product of its parts', where the value needs each part once. So
/// at first the value also gets this many steps for each that the leader takes in a sum, which is about
/// as much time where the values are simple.
const VALUE_STEPS_IN_SUMS: u64 = 16;

const STAGE: &str = "Searching for the winner";

/// A component of a sum, and whether it is subtracted.
pub(crate) type Signed<'t> = (&'t dyn Component, bool);

/// Who wins a sum.
pub(crate) struct Winner {
    /// For each player who wins by starting: a component, and what a winning move leaves of it.
    pub(crate) moves: [Option<(usize, String)>; 2],
}

impl Winner {
    pub(crate) fn outcome(&self) -> Outcome {
        Outcome::from_first_moves(self.moves[0].is_some(), self.moves[1].is_some())
    }
}

/// Whose moves in a component are those of `side` in the sum.
pub(crate) fn side_in_component(side: Player, is_subtracted: bool) -> Player {
    if is_subtracted { side.opponent() } else { side }
}

pub(crate) fn winner(components: &[Signed], watch: Watch) -> Result<Winner> {
    winner_at(USUAL_PACE, components, watch)
}

pub(crate) fn winner_at(pace: Pace, components: &[Signed], watch: Watch) -> Result<Winner> {
    let (own_store, helpers_store) = (Store::new(), OnceCell::new());
    let mut search = Search {
        components,
        watch,
        pace,
        table: Table::new(pace.table_bytes),
        leader: Lane::new(&own_store, components),
        helper: Helper::Unborn(&helpers_store),
        steps: 0,
        value_steps: 0,
        has_values: false,
    };
    let named = |side: Player, answer: Answer| {
        let name = |(component, option): (usize, usize)| {
            let (played, is_subtracted) = components[component];
            Ok::<_, Error>((
                component,
                played.option_name(side_in_component(side, is_subtracted), option)?,
            ))
        };
        answer.map(name).transpose()
    };
    let first = search.first_move(Player::Left)?;
    let left = named(Player::Left, first)?;
    let right = match components {
        _ if components.iter().all(|(component, _)| component.is_impartial()) => left.clone(),
        [(component, false)] if component.is_own_negative() => first
            .map(|(_, option)| component.mirrored_name(option))
            .transpose()?
            .map(|name| (0, name)),
        _ => named(Player::Right, search.first_move(Player::Right)?)?,
    };
    Ok(Winner { moves: [left, right] })
}

enum Helper<'a> {
    /// A search of one round never needs it.
    Unborn(&'a OnceCell<Store>),
    Working(Box<Lane<'a>>),
    Retired,
}

struct Search<'a> {
    components: &'a [Signed<'a>],
    watch: Watch<'a>,
    pace: Pace,
    table: Table,
    leader: Lane<'a>,
    helper: Helper<'a>,
    steps: u64,
    /// The steps that the values have been given, and whether those were enough.
    value_steps: u64,
    has_values: bool,
}

impl Search<'_> {
    fn limit(&self) -> u64 {
        self.watch.effort * limits::OUTCOME_STEPS
    }

    /// A move with which `side` wins, if there is one.
    fn first_move(&mut self, side: Player) -> Result<Answer> {
        let limit = self.limit();
        self.leader.ask(side);
        if let Helper::Working(helper) = &mut self.helper {
            helper.ask(side);
        }
        loop {
            if let Some(answer) = self.try_values() {
                return Ok(answer);
            }
            let before = self.steps;
            match self.round() {
                Ok(Some(answer)) => return Ok(answer),
                Ok(None) => {}
                Err(Error::OutOfSteps { .. }) => return Err(Error::OutOfSteps { limit }),
                Err(error) => return Err(error),
            }
            if self.steps >= limit
                || (before..self.steps).contains(&TRIAL_STEPS) && self.is_hopeless()
            {
                return Err(Error::OutOfSteps { limit });
            }
            (self.watch.progress)(STAGE, self.steps, limit)?;
            if let Helper::Unborn(store) = self.helper {
                let mut helper = Lane::new(store.get_or_init(Store::new), self.components);
                helper.ask(side);
                self.helper = Helper::Working(Box::new(helper));
            }
        }
    }

    /// Gives the values their share of the steps, whenever that has doubled.
    fn try_values(&mut self) -> Option<Answer> {
        let in_sums = self.leader.steps_in_sums;
        let share = self.steps / STEPS_FOR_A_VALUE_STEP
            + VALUE_STEPS_IN_SUMS
                * in_sums.saturating_mul(in_sums.min(self.pace.eager_steps)).isqrt();
        if !self.has_values && share <= 2 * self.value_steps {
            return None;
        }
        let steps = if self.has_values { share } else { share - self.value_steps };
        let answer =
            self.leader.try_values(steps, Watch { effort: self.watch.effort, ..Watch::USUAL });
        (self.value_steps, self.has_values) = (share, answer.is_some());
        answer
    }

    /// The size of a proof is only estimated. That overshoots where lines of play often meet, so the
    /// value must be out of reach as well.
    fn is_hopeless(&self) -> bool {
        self.leader.expected_steps() > HOPELESS * self.limit() as f64
            && self
                .components
                .iter()
                .any(|(component, _)| component.is_value_out_of_reach(self.watch))
    }

    /// The leader stays on the thread that asked, so that progress is reported there.
    fn round(&mut self) -> Result<Option<Answer>> {
        let (steps, limit, outer) = (self.steps, self.limit(), self.watch);
        let progress =
            |_: &str, done: u64, _: u64| (outer.progress)(STAGE, limit.min(steps + done), limit);
        let watch = Watch { progress: &progress, ..outer };
        let (table, leader, round_steps) = (&self.table, &mut self.leader, self.pace.round_steps);
        let mut helped = Ok(None);
        let led = match &mut self.helper {
            Helper::Working(helper) => {
                helper.give_way_to(leader);
                let silent = Watch { effort: outer.effort, ..Watch::USUAL };
                let mut help = || helped = helper.run(table, round_steps, HELPER_STEPS, silent);
                let mut lead =
                    || leader.run(table, round_steps, limit.saturating_sub(steps), watch);
                if rayon::current_num_threads() == 1 {
                    help();
                    lead()
                } else {
                    rayon::in_place_scope(|scope| {
                        scope.spawn(|_| help());
                        lead()
                    })
                }
            }
            _ => leader.run(table, round_steps, limit.saturating_sub(steps), watch),
        }?;
        self.steps += self.leader.hand_over(&mut self.table);
        if let Helper::Working(helper) = &mut self.helper {
            self.steps += helper.hand_over(&mut self.table);
        }
        if helped.is_err() {
            self.helper = Helper::Retired;
        }
        Ok(led.or(helped.unwrap_or(None)))
    }
}
