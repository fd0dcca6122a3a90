//! Playing a disjunctive sum, in which a move is a move in one part.
//!
//! The sum's value is that of its parts added up. Left wins by moving a part G to an option that is at
//! least G less the whole sum, so no sum but the whole has to be worked out.

use itertools::Itertools;
use value_core::{Dyadic, Handle, Outcome, Player, Store, budget};

use crate::analysis::{Analysis, Evaluation, Part};
use crate::error::{Error, Result, at_most};
use crate::limits;
use crate::outcome::{self, Component, side_in_component};
use crate::sum::addend::{Addend, Moves};
use crate::watch::Watch;

/// A part in its sum.
pub(crate) struct Summand<'a> {
    pub(crate) addend: Box<dyn Addend + 'a>,
    pub(crate) is_subtracted: bool,
    /// What is written before and after its position: `nim("` and `")`.
    pub(crate) brackets: (String, &'static str),
}

impl<'a> Summand<'a> {
    /// A part that is added, and written as it is.
    pub(crate) fn plain(addend: Box<dyn Addend + 'a>) -> Summand<'a> {
        Summand { addend, is_subtracted: false, brackets: (String::new(), "") }
    }

    fn written(&self, position: &str) -> String {
        let sign = if self.is_subtracted { "-" } else { "" };
        value_core::enclosed(format!("{sign}{}{position}{}", self.brackets.0, self.brackets.1))
    }

    fn signed(&self, store: &Store, value: Handle) -> Result<Handle> {
        Ok(if self.is_subtracted { store.negative(value)? } else { value })
    }
}

pub(crate) struct Summation<'a> {
    pub(crate) store: &'a Store,
    pub(crate) summands: Vec<Summand<'a>>,
    pub(crate) watch: Watch<'a>,
}

impl Summation<'_> {
    pub(crate) fn value(&self) -> Result<Handle> {
        self.on_budget(|| self.total(&self.values()?))
    }

    pub(crate) fn analyse(&self) -> Result<Analysis> {
        self.on_budget(|| self.analysis_by_values())
    }

    /// The whole sum has the steps of one search.
    fn on_budget<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let limit = self.watch.steps();
        match budget::within(limit, work) {
            (Err(Error::Value(value_core::Error::TooMuchWork)), spent)
                if spent > limit / 100 * 99 =>
            {
                Err(Error::OutOfSteps { limit })
            }
            (result, _) => result,
        }
    }

    fn analysis_by_values(&self) -> Result<Analysis> {
        let (store, mut parts, values) = (self.store, self.open_parts()?, self.values()?);
        let total = self.total(&values)?;
        let outcome = store.outcome(total);
        let can_win =
            |side| [[Outcome::Left, Outcome::Right][side], Outcome::Next].contains(&outcome);
        let (mut room, mut is_complete) = ([limits::LISTED_MOVES; 2], true);
        for ((summand, part), value) in self.summands.iter().zip(&mut parts).zip(values) {
            (part.value, part.temperature) = (Some(value), Some(store.temperature(value)?));
            for side in Player::BOTH.into_iter().filter(|&side| can_win(side)) {
                let bar = summand.signed(store, store.sum(value, store.negative(total)?)?)?;
                let mover = side_in_component(side, summand.is_subtracted);
                let (moves, are_all) = summand.addend.options_reaching(mover, bar, self.watch)?;
                is_complete &= are_all && moves.len() <= room[side];
                part.winning_moves[side] =
                    moves.iter().take(room[side]).map(|to| summand.written(to)).collect();
                room[side] -= part.winning_moves[side].len();
            }
        }
        self.analysis(parts, Some(total), outcome, is_complete)
    }

    pub(crate) fn outcome(&self) -> Result<Analysis> {
        if self.summands.iter().all(|summand| summand.addend.has_theory()) {
            return self.analyse().map(Analysis::without_values);
        }
        let mut parts = self.open_parts()?;
        let components = (self.summands.iter())
            .map(|summand| (&*summand.addend as &dyn Component, summand.is_subtracted));
        let winner = match outcome::winner(&components.collect_vec(), self.watch) {
            // The search for a value keeps no untried moves, so it may still have room.
            Err(error @ Error::TooLarge { .. }) => {
                return self.analyse().map(Analysis::without_values).or(Err(error));
            }
            winner => winner?,
        };
        for side in Player::BOTH {
            if let Some((place, to)) = &winner.moves[side] {
                parts[*place].winning_moves[side].push(self.summands[*place].written(to));
            }
        }
        self.analysis(parts, None, winner.outcome(), winner.outcome() == Outcome::Previous)
    }

    /// What `side` can move the sum to, and whether that is all. Every option reaches the worst value.
    pub(crate) fn moves(&self, side: Player) -> Result<Moves> {
        let (parts, mut all) = (self.open_parts()?, (Vec::new(), true));
        let names = parts.iter().map(|part| part.position.as_str()).collect_vec();
        for (place, summand) in self.summands.iter().enumerate() {
            let mover = side_in_component(side, summand.is_subtracted);
            let worst = self.store.number(Dyadic::new((-mover.sign() * i64::MAX).into(), 0)?)?;
            let (moves, are_all) = summand.addend.options_reaching(mover, worst, self.watch)?;
            all.1 &= are_all && moves.len() <= limits::LISTED_MOVES;
            all.0.extend(moves.iter().map(|to| replaced(&names, place, &summand.written(to))));
        }
        Ok(all)
    }

    pub(crate) fn drawing(&self) -> Result<String> {
        let drawn = |summand: &Summand| {
            let sign = if summand.is_subtracted { "the negative of\n" } else { "" };
            summand.addend.drawing().map(|drawing| format!("{sign}{drawing}"))
        };
        self.summands.iter().map(drawn).process_results(|mut all| all.join("\n+\n"))
    }

    fn values(&self) -> Result<Vec<Handle>> {
        let value = |part: &Summand| part.signed(self.store, part.addend.value(self.watch)?);
        self.summands.iter().map(value).collect()
    }

    fn total(&self, values: &[Handle]) -> Result<Handle> {
        Ok(values.iter().try_fold(self.store.zero(), |sum, &value| self.store.sum(sum, value))?)
    }

    /// The parts, with nothing known of them yet.
    fn open_parts(&self) -> Result<Vec<Part>> {
        let (mut parts, mut length) = (Vec::new(), 0);
        for summand in &self.summands {
            let position = summand.written(&summand.addend.name()?);
            length += position.len();
            at_most(length, limits::SUM_BYTES, "characters in the parts of a sum")?;
            let winning_moves = Default::default();
            parts.push(Part { position, value: None, temperature: None, winning_moves });
        }
        Ok(parts)
    }

    fn analysis(
        &self,
        parts: Vec<Part>,
        value: Option<Handle>,
        outcome: Outcome,
        lists_every_move: bool,
    ) -> Result<Analysis> {
        let names = parts.iter().map(|part| part.position.as_str()).collect_vec();
        let after = |place: usize, to: &str| replaced(&names, place, to);
        let winning_moves = Player::BOTH.map(|side| {
            let of_parts = parts.iter().map(|part| &part.winning_moves[side]).enumerate();
            of_parts
                .flat_map(|(place, moves)| moves.iter().map(move |to| after(place, to)))
                .collect()
        });
        let (position, outcome) = (names.join(" + "), Some(outcome));
        let verdict = Evaluation { position, heaps: Vec::new(), value, score: None, outcome };
        Ok(Analysis { verdict, drawing: self.drawing()?, winning_moves, lists_every_move, parts })
    }
}

/// The sum of the parts `names`, after a move in one of them.
fn replaced(names: &[&str], place: usize, to: &str) -> String {
    [&names[..place], &[to], &names[place + 1..]].concat().join(" + ")
}
