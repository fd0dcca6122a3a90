//! Playing a disjunctive sum, in which a move is a move in one part.
//!
//! The sum's value is the sum of the values of its parts. A move wins if it takes a part to an option
//! that reaches the part's [bar](crate::winning), so no sum but the whole has to be worked out.

use itertools::Itertools;
use value_core::{Handle, Outcome, Player, Store, budget};

use super::playable::Playable;
use crate::analysis::{Analysis, Evaluation, Moves, Part};
use crate::error::{Error, Result, at_most};
use crate::limits;
use crate::outcome::component::SignedComponent;
use crate::outcome::{self, Pace};
use crate::settings::SearchSettings;
use crate::winning::{Sign, winning_bar, wins_by_starting};

/// A part as it stands in its sum.
pub(crate) struct Summand<'a> {
    pub(crate) part: Box<dyn Playable + 'a>,
    pub(crate) sign: Sign,
    /// If its position is written in a call, what comes before the position: `nim("`.
    pub(crate) call_opening: Option<String>,
}

impl<'a> Summand<'a> {
    /// A part that is added, and written as it is.
    pub(crate) fn plain(part: Box<dyn Playable + 'a>) -> Summand<'a> {
        Summand { part, sign: Sign::Plus, call_opening: None }
    }

    /// How the sum writes this part, once the part has become `position`.
    fn written(&self, position: &str) -> String {
        let sign = match self.sign {
            Sign::Plus => "",
            Sign::Minus => "-",
        };
        let term = match &self.call_opening {
            Some(opening) => format!("{sign}{opening}{position}\")"),
            None => format!("{sign}{position}"),
        };
        value_core::as_operand(term)
    }
}

/// A sum, ready to play.
pub(crate) struct Summation<'a> {
    pub(crate) store: &'a Store,
    pub(crate) summands: Vec<Summand<'a>>,
    pub(crate) settings: SearchSettings<'a>,
}

impl Summation<'_> {
    pub(crate) fn value(&self) -> Result<Handle> {
        self.on_budget(|| self.total(&self.part_values()?))
    }

    /// The value, the outcome and the winning moves.
    pub(crate) fn analyse(&self) -> Result<Analysis> {
        self.on_budget(|| self.analysis_by_values())
    }

    /// The outcome, and a winning move for each player who has any.
    pub(crate) fn outcome(&self) -> Result<Analysis> {
        if self.summands.iter().all(|summand| summand.part.has_theory()) {
            return self.analyse().map(Analysis::without_values);
        }
        outcome::or_by_value(self.analysis_by_search(), || self.analyse())
    }

    /// What `side` can move the whole sum to.
    pub(crate) fn moves(&self, side: Player) -> Result<Moves> {
        let parts = self.blank_parts()?;
        let mut all = Moves::new();
        for (place, summand) in self.summands.iter().enumerate() {
            let moves = summand.part.moves(summand.sign.side_in_part(side))?;
            all.is_complete &= moves.is_complete;
            for option in &moves.positions {
                all.positions.push(after_move(&parts, place, &summand.written(option)));
            }
        }
        Ok(all)
    }

    /// The drawings of the parts, one below another.
    pub(crate) fn drawing(&self) -> Result<String> {
        let mut drawings = Vec::new();
        for summand in &self.summands {
            let drawing = summand.part.drawing()?;
            drawings.push(match summand.sign {
                Sign::Plus => drawing,
                Sign::Minus => format!("the negative of\n{drawing}"),
            });
        }
        Ok(drawings.join("\n+\n"))
    }

    /// Runs `work`, whose searches and operations share the steps of one search.
    fn on_budget<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let limit = self.settings.value_steps();
        let (result, spent) = budget::within(limit, work);
        // The store also refuses a single operation that is too long, and more effort would not help there.
        let is_budget_spent = spent > limit / 100 * 99;
        match result {
            Err(Error::Value(value_core::Error::TooMuchWork)) if is_budget_spent => {
                Err(Error::OutOfSteps { limit })
            }
            result => result,
        }
    }

    fn analysis_by_values(&self) -> Result<Analysis> {
        let store = self.store;
        let mut parts = self.blank_parts()?;
        let values = self.part_values()?;
        let total = self.total(&values)?;
        let outcome = store.outcome(total);

        let mut lists_every_move = true;
        // How many more winning moves may be listed for each player.
        let mut room = [limits::LISTED_MOVES; 2];
        for (place, summand) in self.summands.iter().enumerate() {
            let part = &mut parts[place];
            let signed_value = summand.sign.apply(store, values[place])?;
            part.value = Some(signed_value);
            part.temperature = Some(store.temperature(signed_value)?);

            for side in Player::BOTH {
                if !wins_by_starting(outcome, side) {
                    continue;
                }
                let bar = winning_bar(store, values[place], summand.sign, total)?;
                let mover = summand.sign.side_in_part(side);
                let moves = summand.part.moves_reaching(mover, bar, self.settings)?;
                lists_every_move &= moves.is_complete && moves.positions.len() <= room[side];

                let listed = moves.positions.iter().take(room[side]);
                part.winning_moves[side] = listed.map(|option| summand.written(option)).collect();
                room[side] -= part.winning_moves[side].len();
            }
        }
        let mut analysis = self.analysis(parts, outcome)?;
        analysis.verdict.value = Some(total);
        analysis.lists_every_move = lists_every_move;
        Ok(analysis)
    }

    fn analysis_by_search(&self) -> Result<Analysis> {
        let mut parts = self.blank_parts()?;
        let components = self
            .summands
            .iter()
            .map(|summand| SignedComponent { component: &*summand.part, sign: summand.sign })
            .collect_vec();
        let winner = outcome::winner(&components, Pace::USUAL, self.settings)?;
        for side in Player::BOTH {
            if let Some(winning_move) = &winner.moves[side]
                && let Some(option) = &winning_move.option
            {
                let place = winning_move.component;
                parts[place].winning_moves[side].push(self.summands[place].written(option));
            }
        }
        self.analysis(parts, winner.outcome())
    }

    /// The value of each part, without its sign.
    fn part_values(&self) -> Result<Vec<Handle>> {
        self.summands.iter().map(|summand| summand.part.value(self.settings)).collect()
    }

    /// The value of the sum, given the [`Summation::part_values`].
    fn total(&self, values: &[Handle]) -> Result<Handle> {
        let mut total = self.store.zero();
        for (summand, &value) in self.summands.iter().zip(values) {
            total = self.store.sum(total, summand.sign.apply(self.store, value)?)?;
        }
        Ok(total)
    }

    /// The parts by name, with nothing known of them yet.
    fn blank_parts(&self) -> Result<Vec<Part>> {
        let mut parts = Vec::new();
        let mut length = 0;
        for summand in &self.summands {
            let position = summand.written(&summand.part.name()?);
            length += position.len();
            at_most(length, limits::SUM_BYTES, "characters in the parts of a sum")?;
            parts.push(Part {
                position,
                value: None,
                temperature: None,
                winning_moves: Default::default(),
            });
        }
        Ok(parts)
    }

    /// The analysis of the sum of `parts`, without its value. It claims to list every winning move only
    /// where there is none.
    fn analysis(&self, parts: Vec<Part>, outcome: Outcome) -> Result<Analysis> {
        let mut winning_moves = [Vec::new(), Vec::new()];
        for side in Player::BOTH {
            for (place, part) in parts.iter().enumerate() {
                for option in &part.winning_moves[side] {
                    winning_moves[side].push(after_move(&parts, place, option));
                }
            }
        }
        let verdict = Evaluation {
            position: parts.iter().map(|part| &part.position).join(" + "),
            heaps: Vec::new(),
            value: None,
            score: None,
            outcome: Some(outcome),
        };
        let lists_every_move = outcome == Outcome::Previous;
        Ok(Analysis { verdict, drawing: self.drawing()?, winning_moves, lists_every_move, parts })
    }
}

/// The sum of `parts` as it can be typed, after the part at `place` has been moved to `option`.
fn after_move(parts: &[Part], place: usize, option: &str) -> String {
    let mut names = parts.iter().map(|part| part.position.as_str()).collect_vec();
    names[place] = option;
    names.join(" + ")
}
