//! Putting the command line's question to a position or a sum.

use std::fmt;

use anyhow::{Result, anyhow, ensure};
use daybook::{Play, SUM};
use rulesets::{Analysis, Error, Game, Kind};
use tables::{Cell, grouped};
use value_core::{Datum, Handle, Spelling, Store};
use work::Progress;

use super::answer::Answer;
use super::fields::Fields;
use crate::advice::pointed;

/// A value is written as a sum too if its name has more bytes than this, and the sum takes at most so many
/// steps to find.
const SHORT_NAME: usize = 12;
const STEPS_OF_A_SUM: u64 = 2_000_000;

/// A value under misère play is left out if its name has more characters than this.
const LONGEST_FORM: usize = 10_000;

pub struct Question {
    pub play: Play,
    pub fields: Fields,
    pub spelling: Spelling,
    /// Whether a person reads the answer, and so is given a long value as a sum too.
    pub is_described: bool,
}

/// A ruleset's error, with what would work.
#[derive(Debug)]
pub struct Refusal {
    message: String,
    pub cause: Error,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Refusal {}

pub fn named(
    store: &Store,
    value: Option<Handle>,
    spelling: Spelling,
) -> Result<Cell<'static>, value_core::Error> {
    Cell::of_datum(value.map(Datum::Value), store, spelling)
}

impl Question {
    pub fn of_position(&self, store: &Store, game: &Game, position: &str) -> Result<Answer> {
        let (name, kind) = (game.entry().name, game.entry().kind);
        let analysis = self.play.analyse(game, position).map_err(|error| {
            self.advise(&format!("{name} position"), error, kind != Kind::Scoring)
        })?;
        let mut answer = self.answer(store, game.name(), analysis, kind == Kind::Partizan)?;
        if self.play.convention.misere && !self.play.is_outcome_enough {
            self.add_misere_value(&mut answer, game, position)?;
        }
        Ok(answer)
    }

    pub fn of_sum(&self, text: &str, progress: Progress<'_>) -> Result<Answer> {
        let store = Store::new();
        let advise = |error| match error {
            Error::Expression(cause) => anyhow!(pointed(text, &cause)),
            _ => self.advise("sum", error, true),
        };
        let analysis = self.play.analyse_sum(&store, text, progress);
        self.answer(&store, SUM, analysis.map_err(advise)?, true)
    }

    /// Says what is refused, and what would work.
    pub fn advise(&self, subject: &str, error: Error, takes_outcome: bool) -> anyhow::Error {
        let may_be_searched = takes_outcome && !self.play.is_outcome_enough;
        let advice = match (&error, may_be_searched) {
            (Error::OutOfSteps { .. }, true) => {
                "; --outcome may still reach who wins, and a larger --effort allows more"
            }
            (Error::OutOfSteps { .. }, false) => "; a larger --effort allows more",
            (_, true) if error.is_out_of_memory() => "; --outcome may still reach who wins",
            _ => "",
        };
        Refusal { message: format!("{subject}: {error}{advice}"), cause: error }.into()
    }

    fn answer(
        &self,
        store: &Store,
        ruleset: &str,
        analysis: Analysis,
        is_partizan: bool,
    ) -> Result<Answer> {
        let (verdict, spelling) = (&analysis.verdict, self.spelling);
        let (value, gloss, note) = match (verdict.score, named(store, verdict.value, spelling)) {
            (Some(score), _) => (Cell::Dyadic(score), ", the mover's final lead", None),
            (None, Ok(name)) => (name, "", None),
            (None, Err(error)) => (Cell::Empty, "", Some(error.to_string())),
        };
        let values = analysis.parts.iter().map(|part| part.value);
        let each = values.clone().map(|value| named(store, value, spelling).unwrap_or(Cell::Empty));
        let list =
            Cell::of_datum(values.collect::<Option<_>>().map(Datum::Values), store, spelling);
        let cells = self.fields.of(store, verdict.value, spelling)?;
        let long = verdict.value.filter(|&value| {
            self.is_described && store.name_within(value, Spelling::Ascii, SHORT_NAME).is_none()
        });
        let sum = long.and_then(|value| {
            value_core::budget::within(STEPS_OF_A_SUM, || store.shorter_sum(value, spelling))
                .0
                .ok()?
        });
        Ok(Answer {
            ruleset: ruleset.to_owned(),
            part_values: (each.collect(), list.unwrap_or(Cell::Empty)),
            analysis,
            sum: sum.and_then(|sum| sum.name(store, spelling).ok()),
            is_partizan,
            value,
            gloss,
            note,
            shown: self.fields.columns().into_iter().zip(cells).collect(),
            has_first_moves: self.play.is_outcome_enough,
        })
    }

    /// The value is left out if it is beyond reach, and there is none with the pass.
    fn add_misere_value(&self, answer: &mut Answer, game: &Game, position: &str) -> Result<()> {
        let found = self.misere_cells(game, position)?;
        if found.note.is_none() {
            answer.gloss = match answer.is_partizan {
                true => ", under misère play",
                false => ", under misère play among impartial games",
            };
        }
        (answer.value, answer.note) = (found.value, found.note);
        answer.shown = self.fields.columns().into_iter().zip(found.shown).collect();
        Ok(())
    }

    pub fn misere_cells(&self, game: &Game, position: &str) -> Result<MisereCells> {
        let forms = Play::misere_store(game);
        let found = (!self.play.convention.pass).then(|| game.misere_value(position, &forms));
        let value = found.as_ref().and_then(|found| found.as_ref().ok().copied());
        let name = || -> Result<Cell<'static>> {
            let answer = found.transpose()?.map(misere::Answer::Value);
            let name = census::misere::cell(answer, &forms, self.spelling)?;
            let is_short = name.to_string().chars().count() <= LONGEST_FORM;
            ensure!(is_short, "its name has more than {} characters", grouped(LONGEST_FORM));
            Ok(name)
        };
        let (name, note) = match name() {
            Ok(name) => (name, None),
            Err(error) => (Cell::Empty, Some(error.to_string())),
        };
        let shown = self.fields.of_misere(&forms, value, self.spelling)?;
        Ok(MisereCells { value: name, shown, note, is_reached: value.is_some() })
    }
}

/// What is known of the value of a position under misère play.
pub struct MisereCells {
    pub value: Cell<'static>,
    pub shown: Vec<Cell<'static>>,
    /// Why the value is left out.
    pub note: Option<String>,
    pub is_reached: bool,
}
