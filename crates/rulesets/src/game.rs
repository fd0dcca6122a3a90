//! A ruleset ready to play.

use std::fmt;

use value_core::{Handle, Player, Store};
use work::Progress;

use crate::analysis::{Analysis, Evaluation, Moves};
use crate::convention::Convention;
use crate::error::{Result, at_most, invalid};
use crate::games::catalogue;
use crate::games::engine::Engine;
use crate::games::entry::{Entry, Kind};
use crate::games::setup::Setup;
use crate::period::Period;
use crate::positions::diagram::Diagram;
use crate::positions::text::read_parts;
use crate::ruleset::Ruleset;
use crate::settings::{Advance, SearchSettings};
use crate::spectrum::Spectrum;
use crate::sum::playable::Playable;
use crate::sum::summation::{Summand, Summation};

/// A ruleset with its parameters, and the positions solved so far. Threads may share it.
///
/// Wherever a position is asked for, several may be joined by `+` to play their sum.
///
/// ```
/// use rulesets::{Convention, Game};
/// use value_core::{Outcome, Store};
///
/// let store = Store::new();
/// let game = Game::new(&store, "subtraction:1,3,4", Convention::NORMAL)?;
/// assert_eq!(game.value("5")?, store.nimber(3)?);
/// assert_eq!(game.outcome("5 + 12")?.verdict.outcome, Some(Outcome::Previous));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Game<'s> {
    store: &'s Store,
    entry: &'static Entry,
    name: String,
    convention: Convention,
    pub(crate) engine: Box<dyn Engine + 's>,
    settings: SearchSettings<'s>,
}

impl fmt::Debug for Game<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game").field("name", &self.name).finish_non_exhaustive()
    }
}

impl<'s> Game<'s> {
    /// The ruleset `name`, with any parameters after a colon: `subtraction:1,3,4`.
    pub fn new(store: &'s Store, name: &str, convention: Convention) -> Result<Game<'s>> {
        let (ruleset, parameters) = match name.split_once(':') {
            Some((ruleset, parameters)) => (ruleset, Some(parameters.trim())),
            None => (name, None),
        };
        let entry = catalogue::named(ruleset)?;
        entry.check_has_parameters(parameters)?;
        entry.check_convention(convention)?;

        let parameters = parameters.unwrap_or_default();
        let engine = entry.engine(Setup { store, convention }, parameters)?;
        let name = entry.name_with(parameters);
        Ok(Game { store, entry, name, convention, engine, settings: SearchSettings::USUAL })
    }

    /// A partizan game with rules of the caller's own.
    pub fn partizan(
        store: &'s Store,
        name: &str,
        rules: impl Ruleset,
        convention: Convention,
    ) -> Result<Game<'s>> {
        let engine = Setup { store, convention }.partizan(rules)?;
        Ok(Game::of_own_rules(store, &Entry::OWN_PARTIZAN, name, convention, engine))
    }

    /// An impartial game with rules of the caller's own.
    pub fn impartial(
        store: &'s Store,
        name: &str,
        rules: impl Ruleset,
        convention: Convention,
    ) -> Result<Game<'s>> {
        let engine = Setup { store, convention }.impartial(rules)?;
        Ok(Game::of_own_rules(store, &Entry::OWN_IMPARTIAL, name, convention, engine))
    }

    /// The game that `engine` plays by rules of the caller's own. `entry` says which kind of game it is.
    fn of_own_rules(
        store: &'s Store,
        entry: &'static Entry,
        name: &str,
        convention: Convention,
        engine: Box<dyn Engine + 's>,
    ) -> Game<'s> {
        Game {
            store,
            entry,
            name: name.to_owned(),
            convention,
            engine,
            settings: SearchSettings::USUAL,
        }
    }

    /// The ruleset's line in the catalogue. For rules of the caller's own it gives only the kind.
    pub fn entry(&self) -> &'static Entry {
        self.entry
    }

    /// The ruleset's name, with its parameters.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Lets a search take `effort` times the steps that the [`limits`](crate::limits) allow.
    pub fn set_effort(&mut self, effort: u32) {
        self.settings.effort = effort.into();
    }

    /// Has a search for one position or table call `progress` several times a second, on the thread
    /// that asked. Cancelling ends the search on every thread, and leaves the game usable.
    pub fn set_progress(&mut self, progress: Progress<'s>) {
        self.settings.progress = progress;
    }

    /// The value of a position.
    pub fn value(&self, position: &str) -> Result<Handle> {
        match self.as_sum(position)? {
            Some(sum) => sum.value(),
            None => self.engine.value(position, self.settings),
        }
    }

    /// The value, outcome and winning moves of a position.
    pub fn analyse(&self, position: &str) -> Result<Analysis> {
        match self.as_sum(position)? {
            Some(sum) => sum.analyse(),
            None => self.engine.analyse(position, self.settings),
        }
    }

    /// The positions that `side` can move to under normal play. The list has at
    /// most [`LISTED_MOVES`](crate::limits::LISTED_MOVES) for each part of a sum.
    pub fn moves(&self, position: &str, side: Player) -> Result<Moves> {
        self.summation(position)?.moves(side)
    }

    /// Who wins a position, without its value: often far quicker than [`Game::analyse`]. The search
    /// stops at the first winning move of each player. It takes up to two threads, and its result
    /// does not depend on their number.
    pub fn outcome(&self, position: &str) -> Result<Analysis> {
        match self.as_sum(position)? {
            Some(sum) => sum.outcome(),
            None => self.engine.outcome(position, self.settings),
        }
    }

    /// The canonical form of a position under misère play, modulo the universe of `forms`. The game
    /// must have the convention [`Convention::MISERE`], and the position must lie in that universe.
    pub fn misere_value(&self, position: &str, forms: &misere::Store) -> Result<misere::Handle> {
        if self.convention != Convention::MISERE {
            return Err(invalid!("only misère play without the pass has misère values"));
        }
        self.engine.misere_value(position, forms, self.settings)
    }

    /// What a position looks like.
    pub fn diagram(&self, position: &str) -> Result<Diagram> {
        match self.as_sum(position)? {
            Some(sum) => sum.drawing().map(Diagram::Text),
            None => self.engine.diagram(position),
        }
    }

    /// The evaluation of every position whose heaps are at most `bound`, with as many heaps as the
    /// position `like` or else the ruleset's usual number. A game without heaps lists every position
    /// whose size is at most `bound`.
    pub fn table(&self, bound: u64, like: Option<&str>) -> Result<Vec<Evaluation>> {
        self.engine.table(bound, like, self.entry.largest_size, self.settings)
    }

    /// The period of the values of single heaps, if a period can be proved. Under misère play it is
    /// the period of their outcomes.
    pub fn period(&self) -> Option<Period> {
        self.engine.period(self.settings)
    }

    /// The largest size of a sweep with these parameters.
    pub fn largest_size(&self) -> usize {
        (0..=self.entry.largest_size).rfind(|&size| self.engine.can_list(size)).unwrap_or(0)
    }

    /// Refuses a size that [`Game::spectrum`] would refuse.
    pub fn check_size(&self, size: usize) -> Result<()> {
        if self.entry.kind == Kind::Scoring {
            return Err(invalid!("{} has scores, not values, so it has no sweep", self.entry.name));
        }
        at_most(size, self.largest_size(), "for the size of a sweep")
    }

    /// Solves every position of one size, on all threads. `progress` hears how many more are done.
    pub fn spectrum(&self, size: usize, progress: Advance<'_>) -> Result<Spectrum> {
        self.check_size(size)?;
        self.engine.spectrum(size, progress)
    }

    /// The one position in `text`, or the positions that `+` joins there.
    pub(crate) fn parts(&self, text: &str) -> Result<Vec<Box<dyn Playable + '_>>> {
        read_parts(text, |part| self.engine.playable(part))
    }

    /// The position in `text`, as a sum of one part or more.
    fn summation(&self, text: &str) -> Result<Summation<'_>> {
        let summands = self.parts(text)?.into_iter().map(Summand::plain).collect();
        Ok(Summation { store: self.store, summands, settings: self.settings })
    }

    /// The sum in `text`, if it has several parts that can be valued one by one.
    fn as_sum(&self, text: &str) -> Result<Option<Summation<'_>>> {
        if !text.contains('+') || self.entry.kind == Kind::Scoring {
            return Ok(None);
        }
        let sum = self.summation(text)?;
        Ok((sum.summands.len() > 1).then_some(sum))
    }
}
