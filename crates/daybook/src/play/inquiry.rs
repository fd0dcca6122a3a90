//! Putting one question to many positions, with the answers as cells of a table.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use census::PlayKind;
use itertools::Itertools;
use rulesets::{Analysis, Convention, Game, Kind};
use tables::{Cell, Column, Name};
use value_core::{Datum, Field, Handle, Spelling, Store};
use work::Progress;

use super::solution::Solution;
use super::{Play, SUM};
use crate::calculator::Shown;
use crate::error::{Error, Result};
use crate::value::within_steps;

/// Every answer has these.
const ALWAYS_SHOWN: [Shown; 2] = [Shown::Field(Field::Value), Shown::Field(Field::Outcome)];

/// A value is written as a sum too if its name has more bytes than this.
const SHORT_NAME: usize = 12;
/// The steps that the search for that sum may take.
const STEPS_OF_A_SUM: u64 = 2_000_000;

/// Positions share a store and their games, for the work that they have in common, within these bounds.
const SHARED_STORE_BYTES: u64 = 16 << 20;
const SHARED_GAMES: usize = 8;

/// What is asked of positions: how they are played, and which fields of their values are shown.
///
/// ```
/// use daybook::{Inquiry, Play, Shown, Spelling, UNWATCHED};
///
/// let inquiry = Inquiry::new(Play::default(), &Shown::list("temperature"), Spelling::Ascii)?;
/// let solution = inquiry.solve("domineering", "..|..", UNWATCHED)?;
/// assert_eq!(solution.value.to_string(), "+-1");
/// assert_eq!(solution.shown[0].to_string(), "1");
/// # Ok::<(), daybook::Error>(())
/// ```
#[derive(Debug)]
pub struct Inquiry {
    pub(super) play: Play,
    pub(super) fields: Vec<Shown>,
    columns: Vec<Column>,
    pub(super) spelling: Spelling,
}

/// The cells of a position under misère play.
pub(super) struct MisereCells {
    pub value: Cell<'static>,
    pub shown: Vec<Cell<'static>>,
    /// Why the value is left out.
    pub left_out: Option<String>,
    /// Whether the value was found, even if its name is too long.
    pub is_reached: bool,
}

impl Inquiry {
    /// Refuses a field that this kind of play does not have.
    pub fn new(play: Play, shown: &[Shown], spelling: Spelling) -> Result<Inquiry> {
        let kind = if play.convention.misere { PlayKind::Misere } else { PlayKind::Normal };
        let fields = shown.iter().filter(|field| !ALWAYS_SHOWN.contains(field)).unique().cloned();
        let fields = fields.collect_vec();
        let columns = fields.iter().map(|field| field.column(kind)).try_collect()?;
        Ok(Inquiry { play, fields, columns, spelling })
    }

    /// The columns of the fields that are shown beside the value and the outcome.
    pub fn shown_columns(&self) -> &[Column] {
        &self.columns
    }

    /// Solves one position, or a [`SUM`]. A value with a long name is written as a sum too, if it is one.
    pub fn solve(&self, ruleset: &str, position: &str, progress: Progress<'_>) -> Result<Solution> {
        let store = Store::new();
        let mut solution = self.solve_in(&store, ruleset, position, progress)?;
        if let Some(value) = solution.analysis.verdict.value
            && store.name_within(value, Spelling::Ascii, SHORT_NAME).is_none()
            && let Ok(Some(sum)) =
                within_steps(STEPS_OF_A_SUM, || store.shorter_sum(value, self.spelling))
        {
            solution.as_sum = sum.name(&store, self.spelling).ok();
        }
        Ok(solution)
    }

    /// Lends `work` a solver for many positions, which shares what they have in common. Once the solver
    /// [is full](Solver::is_full), `work` should return, and be called again with a fresh one.
    pub fn with_solver<T>(
        &self,
        progress: Progress<'_>,
        work: impl FnOnce(&mut Solver<'_>) -> T,
    ) -> T {
        let store = Store::new();
        work(&mut Solver { inquiry: self, store: &store, progress, games: HashMap::new() })
    }

    fn solve_in(
        &self,
        store: &Store,
        ruleset: &str,
        position: &str,
        progress: Progress<'_>,
    ) -> Result<Solution> {
        if ruleset == SUM {
            let analysis = self.play.analyse_sum(store, position, progress)?;
            return self.solution(store, SUM, Kind::Partizan, analysis);
        }
        self.solve_position(store, &self.play.game(store, ruleset, progress)?, position)
    }

    fn solve_position(&self, store: &Store, game: &Game<'_>, position: &str) -> Result<Solution> {
        let analysis = self.play.analyse(game, position)?;
        let mut solution = self.solution(store, game.name(), game.entry().kind, analysis)?;
        if let Some(cells) = self.misere_cells(game, position)? {
            solution.value = cells.value;
            solution.shown = cells.shown;
            solution.left_out = cells.left_out;
        }
        Ok(solution)
    }

    fn solution(
        &self,
        store: &Store,
        ruleset: &str,
        kind: Kind,
        analysis: Analysis,
    ) -> Result<Solution> {
        let verdict = &analysis.verdict;
        let named = match verdict.score {
            Some(score) => Ok(Cell::Dyadic(score)),
            None => self.name(store, verdict.value),
        };
        let part_values = analysis.parts.iter().map(|part| part.value);
        let listed = part_values.clone().collect::<Option<_>>().map(Datum::Values);
        Ok(Solution {
            ruleset: ruleset.to_owned(),
            kind,
            left_out: named.as_ref().err().map(ToString::to_string),
            value: named.unwrap_or_default(),
            as_sum: None,
            shown: self.shown(store, verdict.value)?,
            part_values: part_values
                .map(|value| self.name(store, value).unwrap_or_default())
                .collect(),
            all_part_values: Cell::of_datum(listed, store, self.spelling).unwrap_or_default(),
            analysis,
        })
    }

    pub(super) fn name(&self, store: &Store, value: Option<Handle>) -> Result<Cell<'static>> {
        Ok(Cell::of_datum(value.map(Datum::Value), store, self.spelling)?)
    }

    /// The cells of the fields under normal play. They are empty where there is no value.
    pub(super) fn shown(&self, store: &Store, value: Option<Handle>) -> Result<Vec<Cell<'static>>> {
        let cells = self.fields.iter().map(|field| match value {
            Some(value) => field.of(store, value, self.spelling),
            None => Ok(Cell::Empty),
        });
        cells.collect()
    }

    /// The value and the fields under misère play, where a value is wanted.
    pub(super) fn misere_cells(
        &self,
        game: &Game<'_>,
        position: &str,
    ) -> Result<Option<MisereCells>> {
        let Some(form) = self.play.misere_form(game, position)? else { return Ok(None) };
        let shown = self.fields.iter().map(|field| match form.value {
            Ok(value) => field.of_misere(&form.store, value, self.spelling),
            Err(_) => Ok(Cell::Empty),
        });
        let shown = shown.try_collect()?;
        let is_reached = form.value.is_ok();
        Ok(Some(match form.name(self.spelling) {
            Ok(name) => {
                let value = Cell::Name(std::borrow::Cow::Owned(Name::spelled(&[name])));
                MisereCells { value, shown, left_out: None, is_reached }
            }
            Err(reason) => {
                MisereCells { value: Cell::Empty, shown, left_out: Some(reason), is_reached }
            }
        }))
    }
}

/// Solves many positions in a row. [`Inquiry::with_solver`] lends one.
pub struct Solver<'s> {
    inquiry: &'s Inquiry,
    store: &'s Store,
    progress: Progress<'s>,
    /// The rulesets that are open, by their names as they were given.
    games: HashMap<String, Game<'s>>,
}

impl std::fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Solver").field("games", &self.games.keys()).finish_non_exhaustive()
    }
}

impl Solver<'_> {
    /// Whether it remembers so much that a fresh solver would be faster.
    pub fn is_full(&self) -> bool {
        self.store.bytes() >= SHARED_STORE_BYTES
    }

    /// Refuses a row whose `own` ruleset is not the one that is `given` for all rows, by its full name.
    pub fn check_ruleset(&self, own: &str, given: &str) -> Result<()> {
        if own != given && Game::new(self.store, own, Convention::NORMAL)?.name() != given {
            return Err(Error::OtherRuleset { own: own.to_owned(), given: given.to_owned() });
        }
        Ok(())
    }

    /// Solves one position, or a [`SUM`].
    pub fn solve(&mut self, ruleset: &str, position: &str) -> Result<Solution> {
        let inquiry = self.inquiry;
        if ruleset == SUM {
            return inquiry.solve_in(&Store::new(), ruleset, position, self.progress);
        }
        if self.games.len() == SHARED_GAMES && !self.games.contains_key(ruleset) {
            self.games.clear();
        }
        let game = match self.games.entry(ruleset.to_owned()) {
            Entry::Occupied(game) => game.into_mut(),
            Entry::Vacant(place) => {
                place.insert(inquiry.play.game(self.store, ruleset, self.progress)?)
            }
        };
        match inquiry.solve_position(self.store, game, position) {
            // A position that runs out of memory beside the earlier ones is tried again alone.
            Err(Error::Search { cause, .. }) if cause.is_out_of_memory() => {
                self.games.clear();
                inquiry.solve_in(&Store::new(), ruleset, position, self.progress)
            }
            solution => solution,
        }
    }
}
