//! Every position of some rulesets, up to a size.

use std::cell::Cell;

use rulesets::{Convention, Game};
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
        let mut swept = Swept {
            name: name.to_owned(),
            population: game.entry().population,
            positions: Vec::new(),
            witnesses: Vec::new(),
        };
        let mut seen = FxHashSet::default();
        for size in 0..=max_size {
            let stage = format!("{name}, size {size} of {max_size}");
            let expected = swept.expected_positions();
            progress(&stage, 0, expected).map_err(rulesets::Error::from)?;
            let done = Cell::new(0);
            let spectrum = game
                .spectrum(size, &|more| {
                    done.set(done.get() + more);
                    progress(&stage, expected.min(done.get()), expected)
                })
                .map_err(|cause| GamesError::Size { ruleset: name.to_owned(), size, cause })?;
            swept.positions.push(spectrum.positions());

            let mut new: Vec<_> =
                spectrum.found().iter().filter(|found| seen.insert(found.value)).collect();
            new.sort_unstable_by(|found, other| store.simplicity(found.value, other.value));
            swept.witnesses.extend(new.into_iter().map(|found| Witness {
                ruleset: name.to_owned(),
                position: found.position.clone(),
                size,
                value: found.value,
            }));
        }
        Ok(swept)
    }

    /// How many positions the next size will have, if their number grows by the same factor as last time.
    fn expected_positions(&self) -> u64 {
        match self.positions[..] {
            [.., before, last] => (last * last / before.max(1)).max(1),
            _ => 1,
        }
    }
}
