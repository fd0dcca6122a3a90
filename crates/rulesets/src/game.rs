//! A ruleset ready to play.

use std::fmt;

use value_core::{Handle, Store};

use crate::analysis::{Analysis, Evaluation};
use crate::convention::Convention;
use crate::error::{Error, Result, invalid};
use crate::games::catalogue;
use crate::games::engine::Engine;
use crate::games::entry::{Entry, Kind};
use crate::games::setup::Setup;
use crate::period::Period;
use crate::positions::diagram::Diagram;
use crate::positions::read_parts;
use crate::ruleset::Ruleset;
use crate::spectrum::Spectrum;
use crate::sum::addend::Addend;
use crate::sum::summation::{Summand, Summation};
use crate::watch::{Advance, Watch};
use work::Progress;

/// A ruleset with its parameters, and the positions solved so far. Threads may share it.
///
/// Wherever a position is asked for, several may be joined by `+` to play their sum.
pub struct Game<'s> {
    store: &'s Store,
    entry: &'static Entry,
    name: String,
    convention: Convention,
    pub(crate) engine: Box<dyn Engine + 's>,
    pub(crate) watch: Watch<'s>,
}

impl fmt::Debug for Game<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game").field("name", &self.name).finish_non_exhaustive()
    }
}

impl<'s> Game<'s> {
    /// The ruleset `name`, with any parameters after a colon: `subtraction:1,3,4`.
    pub fn new(store: &'s Store, name: &str, convention: Convention) -> Result<Game<'s>> {
        let (head, parameters) = name.split_once(':').unwrap_or((name, ""));
        let entry = catalogue::named(head)?;
        if entry.parameters.is_empty() && name.contains(':') {
            return Err(invalid!("{} takes no parameters", entry.name));
        }
        if !entry.parameters.is_empty() && parameters.trim().is_empty() {
            return Err(invalid!(
                "{} needs parameters, as in {}",
                entry.name,
                entry.example_name()
            ));
        }
        match entry.kind {
            Kind::Scoring if convention != Convention::NORMAL => {
                return Err(invalid!(
                    "{} has scores, so it has no misère play and no pass",
                    entry.name
                ));
            }
            Kind::Partizan if convention.pass => {
                return Err(invalid!(
                    "{} is partizan: the pass is for impartial games",
                    entry.name
                ));
            }
            _ => {}
        }
        // A set is written in braces.
        let parameters = parameters.trim();
        let set = parameters.strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
        let parameters = set
            .filter(|_| entry.kind != Kind::Scoring)
            .map_or(parameters.to_owned(), |_| parameters.replace(['{', '}'], ""));
        let engine = (entry.build)(Setup { store, convention }, &parameters).map_err(|error| {
            invalid!(
                "in the parameters of {}: {error}; an example is {}",
                entry.name,
                entry.example_name()
            )
        })?;
        let mut name = entry.name.to_owned();
        if !entry.parameters.is_empty() {
            name.push(':');
            name.extend(parameters.split_whitespace());
        }
        Ok(Game { store, entry, name, convention, engine, watch: Watch::USUAL })
    }

    /// A partizan game with rules of the caller's own.
    pub fn partizan(
        store: &'s Store,
        name: &str,
        rules: impl Ruleset,
        convention: Convention,
    ) -> Result<Game<'s>> {
        let engine = Setup { store, convention }.partizan(rules)?;
        let (entry, name) = (&Entry::OWN_PARTIZAN, name.to_owned());
        Ok(Game { store, entry, name, convention, engine, watch: Watch::USUAL })
    }

    /// An impartial game with rules of the caller's own.
    pub fn impartial(
        store: &'s Store,
        name: &str,
        rules: impl Ruleset,
        convention: Convention,
    ) -> Result<Game<'s>> {
        let engine = Setup { store, convention }.impartial(rules)?;
        let (entry, name) = (&Entry::OWN_IMPARTIAL, name.to_owned());
        Ok(Game { store, entry, name, convention, engine, watch: Watch::USUAL })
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
        self.watch.effort = effort.into();
    }

    /// Has a search for one position or table call `progress` several times a second, on the thread
    /// that asked. Cancelling ends the search on every thread, and leaves the game usable.
    pub fn set_progress(&mut self, progress: Progress<'s>) {
        self.watch.progress = progress;
    }

    /// The value of a position.
    pub fn value(&self, position: &str) -> Result<Handle> {
        match self.as_sum(position)? {
            Some(sum) => sum.value(),
            None => self.engine.value(position, self.watch),
        }
    }

    /// The value, outcome and winning moves of a position.
    pub fn analyse(&self, position: &str) -> Result<Analysis> {
        match self.as_sum(position)? {
            Some(sum) => sum.analyse(),
            None => self.engine.analyse(position, self.watch),
        }
    }

    /// The positions that `side` can move to under normal play, and whether they are all: a part lists
    /// about [`LISTED_MOVES`](crate::limits::LISTED_MOVES) at most.
    pub fn moves(&self, position: &str, side: value_core::Player) -> Result<(Vec<String>, bool)> {
        let summands = self.addends(position)?.into_iter().map(Summand::plain).collect();
        Summation { store: self.store, summands, watch: self.watch }.moves(side)
    }

    /// Who wins a position, without its value: often far quicker than [`Game::analyse`]. The search
    /// stops at the first winning move of each player. It takes up to two threads, and its result
    /// does not depend on them.
    pub fn outcome(&self, position: &str) -> Result<Analysis> {
        if let Some(sum) = self.as_sum(position)? {
            return sum.outcome();
        }
        let by_value = || self.engine.analyse(position, self.watch);
        let analysis = match self.engine.outcome(position, self.watch) {
            // The search for a value keeps no untried moves, so it may still have room.
            Err(error @ Error::TooLarge { .. }) => by_value().or(Err(error)),
            found => found?.map_or_else(by_value, Ok),
        };
        analysis.map(Analysis::without_values)
    }

    /// The canonical form of a position under misère play, modulo the universe of `forms`. The game must
    /// be one of misère play without the pass, and the position must lie in that universe.
    pub fn misere_value(&self, position: &str, forms: &misere::Store) -> Result<misere::Handle> {
        if self.convention != (Convention { misere: true, pass: false }) {
            return Err(invalid!("only misère play without the pass has misère values"));
        }
        self.engine.misere_value(position, forms, self.watch)
    }

    /// What a position looks like.
    pub fn diagram(&self, position: &str) -> Result<Diagram> {
        match self.as_sum(position)? {
            Some(sum) => sum.drawing().map(Diagram::Text),
            None => self.engine.diagram(position),
        }
    }

    /// The evaluation of every position whose heaps are at most `bound`, with as many heaps as the
    /// position `like` or the ruleset's usual number. A game without heaps lists every position
    /// whose size is at most `bound`.
    pub fn table(&self, bound: u64, like: Option<&str>) -> Result<Vec<Evaluation>> {
        self.engine.table(bound, like, self.entry.largest_size, self.watch)
    }

    /// The period of the values of single heaps, if one can be proved. Under misère play it is the
    /// period of their outcomes.
    pub fn period(&self) -> Option<Period> {
        self.engine.period(self.watch)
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
        let limit = self.largest_size();
        if size > limit {
            return Err(Error::TooLarge { limit: limit as u64, unit: "for the size of a sweep" });
        }
        Ok(())
    }

    /// Solves every position of one size, on all threads. `progress` hears how many more are done.
    pub fn spectrum(&self, size: usize, progress: Advance<'_>) -> Result<Spectrum> {
        self.check_size(size)?;
        self.engine.spectrum(size, progress)
    }

    /// The one position in `text`, or those that `+` joins.
    pub(crate) fn addends(&self, text: &str) -> Result<Vec<Box<dyn Addend + '_>>> {
        read_parts(text, |part| self.engine.addend(part))
    }

    /// The sum in `text`, if it has several parts that can be valued one by one.
    fn as_sum(&self, text: &str) -> Result<Option<Summation<'_>>> {
        if !text.contains('+') || self.entry.kind == Kind::Scoring {
            return Ok(None);
        }
        let summands: Vec<_> = self.addends(text)?.into_iter().map(Summand::plain).collect();
        let (store, watch) = (self.store, self.watch);
        Ok((summands.len() > 1).then_some(Summation { store, summands, watch }))
    }
}
