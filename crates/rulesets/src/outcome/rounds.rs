//! Running the two lanes in rounds, and sharing their results in between.

use std::cell::OnceCell;

use value_core::{Player, Store};

use super::component::{Answer, FirstMove, SignedComponent};
use super::lane::Lane;
use super::pace::Pace;
use super::stack::Meter;
use super::transpositions::TranspositionTable;
use crate::error::{Error, Result};
use crate::limits;
use crate::settings::SearchSettings;

/// The helper retires if one round takes it more steps than this, since the leader must wait for it.
/// That happens where the value of a small part is dear.
const HELPER_STEPS: u64 = 1 << 21;

/// After this many steps the search asks whether it has any hope.
const STEPS_BEFORE_AN_ESTIMATE: u64 = 1 << 18;

/// A search has no hope if it expects to need this many times its limit.
const HOPELESS_FACTOR: f64 = 100.0;

const STAGE: &str = "Searching for the winner";

/// The second lane.
enum Helper<'a> {
    /// A search of one round never needs the helper, so even its store is made only later, in this cell.
    NotStarted(&'a OnceCell<Store>),
    Working(Box<Lane<'a>>),
    Retired,
}

/// The search of one sum, for Left's start and then for Right's.
pub(super) struct Rounds<'a> {
    components: &'a [SignedComponent<'a>],
    settings: SearchSettings<'a>,
    pace: Pace,
    table: TranspositionTable,
    leader: Lane<'a>,
    helper: Helper<'a>,
    /// The steps of both lanes in the rounds so far.
    steps: u64,
    /// The steps that the values have been given so far.
    value_steps: u64,
    /// Whether those steps were enough for the values.
    has_values: bool,
}

impl<'a> Rounds<'a> {
    pub(super) fn new(
        components: &'a [SignedComponent<'a>],
        pace: Pace,
        settings: SearchSettings<'a>,
        leaders_store: &'a Store,
        helpers_store: &'a OnceCell<Store>,
    ) -> Rounds<'a> {
        Rounds {
            components,
            settings,
            pace,
            table: TranspositionTable::new(pace.table_bytes),
            leader: Lane::new(leaders_store, components),
            helper: Helper::NotStarted(helpers_store),
            steps: 0,
            value_steps: 0,
            has_values: false,
        }
    }

    /// A move with which `starter` wins, if there is any.
    pub(super) fn winning_move(&mut self, starter: Player) -> Result<Option<FirstMove>> {
        let limit = self.limit();
        self.leader.ask(starter);
        if let Helper::Working(helper) = &mut self.helper {
            helper.ask(starter);
        }
        loop {
            if let Some(answer) = self.try_values() {
                return Ok(answer.winning_move());
            }
            let steps_before = self.steps;
            match self.round() {
                Ok(Some(answer)) => return Ok(answer.winning_move()),
                Ok(None) => {}
                // A lane's own limit is only what was left of the whole.
                Err(Error::OutOfSteps { .. }) => return Err(Error::OutOfSteps { limit }),
                Err(error) => return Err(error),
            }
            let is_estimate_due = (steps_before..self.steps).contains(&STEPS_BEFORE_AN_ESTIMATE);
            if self.steps >= limit || (is_estimate_due && self.is_hopeless()) {
                return Err(Error::OutOfSteps { limit });
            }
            (self.settings.progress)(STAGE, self.steps, limit)?;
            self.start_helper(starter);
        }
    }

    fn limit(&self) -> u64 {
        self.settings.effort * limits::OUTCOME_STEPS
    }

    /// Starts the helper, unless it has been started before.
    fn start_helper(&mut self, starter: Player) {
        if let Helper::NotStarted(store) = self.helper {
            let mut helper = Lane::new(store.get_or_init(Store::new), self.components);
            helper.ask(starter);
            self.helper = Helper::Working(Box::new(helper));
        }
    }

    /// Gives the values their share of the steps, whenever that share has doubled.
    fn try_values(&mut self) -> Option<Answer> {
        let share = self.pace.value_share(self.steps, self.leader.steps_in_sums);
        let steps = if self.has_values {
            // The values have settled Left's start, so they should settle Right's too.
            share
        } else if share > 2 * self.value_steps {
            share - self.value_steps
        } else {
            return None;
        };
        let answer = self.leader.try_values(steps, self.settings.silent());
        self.value_steps = share;
        self.has_values = answer.is_some();
        answer
    }

    /// Whether the search should give up early. The size of a proof is only estimated, and the estimate
    /// overshoots where lines of play often meet. So the value must be out of reach as well.
    fn is_hopeless(&self) -> bool {
        let mut components = self.components.iter().map(|signed| signed.component);
        self.leader.expected_steps() > HOPELESS_FACTOR * self.limit() as f64
            && components.any(|component| component.is_value_out_of_reach(self.settings))
    }

    /// Runs each lane for one round, and gives the answer if either lane has found it.
    fn round(&mut self) -> Result<Option<Answer>> {
        let limit = self.limit();
        let earlier_steps = self.steps;
        let settings = self.settings;
        // The leader's searches for small values report as steps of this search.
        let progress = |_: &str, done: u64, _: u64| {
            (settings.progress)(STAGE, limit.min(earlier_steps + done), limit)
        };
        let leaders_meter = Meter::new(
            limit.saturating_sub(earlier_steps),
            SearchSettings { progress: &progress, ..settings },
        );
        let round_steps = self.pace.round_steps;

        let Helper::Working(helper) = &mut self.helper else {
            let answer = self.leader.run(&self.table, round_steps, leaders_meter)?;
            self.steps += self.leader.hand_over(&mut self.table);
            return Ok(answer);
        };
        helper.give_way_to(&self.leader);
        let helpers_meter = Meter::new(HELPER_STEPS, settings.silent());
        let mut helpers_result = Ok(None);
        let leaders_answer = alongside(
            || helpers_result = helper.run(&self.table, round_steps, helpers_meter),
            || self.leader.run(&self.table, round_steps, leaders_meter),
        )?;
        self.steps += self.leader.hand_over(&mut self.table);
        self.steps += helper.hand_over(&mut self.table);

        match helpers_result {
            Ok(helpers_answer) => Ok(leaders_answer.or(helpers_answer)),
            Err(_) => {
                self.helper = Helper::Retired;
                Ok(leaders_answer)
            }
        }
    }
}

/// Runs `help` on another thread, if there is one, while `lead` runs on this thread. The leader must
/// stay on the thread that asked, so that progress is reported there.
fn alongside<T>(help: impl FnOnce() + Send, lead: impl FnOnce() -> T) -> T {
    if rayon::current_num_threads() == 1 {
        help();
        return lead();
    }
    rayon::in_place_scope(|scope| {
        scope.spawn(|_| help());
        lead()
    })
}
