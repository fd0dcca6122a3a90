//! Every position of some rulesets, up to a size.

use std::cell::Cell;

use rulesets::{Convention, Entry, Game};
use rustc_hash::FxHashSet;
use value_core::{Handle, Store};
use work::Progress;

use super::error::{GamesError, Result};
use super::roster::Roster;
use super::witness::Witness;

/// The smallest position of each value in each ruleset of a [`Roster`].
#[derive(Clone, Debug)]
pub struct Sweep {
    /// What was found of each ruleset, in the roster's order.
    pub rulesets: Vec<Swept>,
}

/// What a [`Sweep`] has found of one ruleset.
#[derive(Clone, Debug)]
pub struct Swept {
    /// The ruleset, with its parameters.
    pub name: String,
    /// What the positions of size n are, in words.
    pub(crate) population: &'static str,
    /// How many positions there are of each size from 0.
    pub positions: Vec<u64>,
    /// The smallest position of each value: by size, and then simplest value first.
    pub witnesses: Vec<Witness>,
}

impl Sweep {
    /// Solves every position of the roster, on all threads.
    pub fn run(store: &Store, roster: &Roster, progress: Progress<'_>) -> Result<Sweep> {
        let swept =
            roster.rulesets().iter().map(|(name, size)| Swept::run(store, name, *size, progress));
        Ok(Sweep { rulesets: swept.collect::<Result<_>>()? })
    }

    /// Every witness, ruleset by ruleset.
    pub fn witnesses(&self) -> impl Iterator<Item = &Witness> {
        self.rulesets.iter().flat_map(|swept| &swept.witnesses)
    }

    /// How many positions were solved.
    pub fn positions(&self) -> u64 {
        self.rulesets.iter().flat_map(|swept| &swept.positions).sum()
    }

    /// The distinct values.
    pub fn values(&self) -> FxHashSet<Handle> {
        self.witnesses().map(|witness| witness.value).collect()
    }

    /// The sweep that caps lower by `sizes` would have made.
    #[must_use]
    pub fn lowered(&self, sizes: usize) -> Sweep {
        let mut lower = self.clone();
        for swept in &mut lower.rulesets {
            swept.positions.truncate(swept.positions.len().saturating_sub(sizes));
            swept.witnesses.retain(|witness| witness.size < swept.positions.len());
        }
        lower
    }
}

impl Swept {
    /// Solves every position of the ruleset `name` up to `max_size`, the small ones first.
    fn run(store: &Store, name: &str, max_size: usize, progress: Progress<'_>) -> Result<Swept> {
        let game = Game::new(store, name, Convention::NORMAL)?;
        let mut swept = Swept::new(name, game.entry());
        swept.extend(store, max_size, None, progress)?;
        Ok(swept)
    }

    /// The ruleset `name`, which has this `entry` in the catalogue, before any position is solved.
    pub(super) fn new(name: &str, entry: &Entry) -> Swept {
        Swept {
            name: name.to_owned(),
            population: entry.population,
            positions: Vec::new(),
            witnesses: Vec::new(),
        }
    }

    /// The smallest position so far that has `value`.
    pub(super) fn witness_of(&self, value: Handle) -> Option<&Witness> {
        self.witnesses.iter().find(|witness| witness.value == value)
    }

    /// Solves the sizes up to `max_size` that are not yet solved. It stops early once a position has the
    /// value `goal`.
    pub(super) fn extend(
        &mut self,
        store: &Store,
        max_size: usize,
        goal: Option<Handle>,
        progress: Progress<'_>,
    ) -> Result<()> {
        let is_found = goal.is_some_and(|goal| self.witness_of(goal).is_some());
        if is_found || self.positions.len() > max_size {
            return Ok(());
        }
        let name = self.name.clone();
        let game = Game::new(store, &name, Convention::NORMAL)?;
        let mut seen: FxHashSet<Handle> =
            self.witnesses.iter().map(|witness| witness.value).collect();
        for size in self.positions.len()..=max_size {
            let stage = format!("{name}, size {size} of {max_size}");
            let expected = self.expected_positions();
            progress(&stage, 0, expected).map_err(rulesets::Error::from)?;
            let done = Cell::new(0);
            let spectrum = game
                .spectrum(size, &|more| {
                    done.set(done.get() + more);
                    progress(&stage, expected.min(done.get()), expected)
                })
                .map_err(|cause| GamesError::Size { ruleset: name.clone(), size, cause })?;
            self.positions.push(spectrum.positions());

            let mut new: Vec<_> =
                spectrum.found().iter().filter(|found| seen.insert(found.value)).collect();
            new.sort_unstable_by(|found, other| store.simplicity(found.value, other.value));
            self.witnesses.extend(new.into_iter().map(|found| Witness {
                ruleset: name.clone(),
                position: found.position.clone(),
                size,
                value: found.value,
            }));
            if goal.is_some_and(|goal| seen.contains(&goal)) {
                break;
            }
        }
        Ok(())
    }

    /// How many positions the next size will have, if their number grows by the same factor as last time.
    fn expected_positions(&self) -> u64 {
        match self.positions[..] {
            [.., before, last] => (last * last / before.max(1)).max(1),
            _ => 1,
        }
    }
}
