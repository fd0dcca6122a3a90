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
    /// In the roster's order.
    pub rulesets: Vec<Swept>,
}

/// What a [`Sweep`] has found of one ruleset.
#[derive(Clone, Debug)]
pub struct Swept {
    /// The ruleset, with its parameters.
    pub name: String,
    pub(crate) population: &'static str,
    /// How many positions there are of each size from 0.
    pub positions: Vec<u64>,
    /// By size, and then simplest value first.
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
    fn run(store: &Store, name: &str, max_size: usize, progress: Progress<'_>) -> Result<Swept> {
        let game = Game::new(store, name, Convention::NORMAL)?;
        let (mut positions, mut witnesses) = (Vec::<u64>::new(), Vec::new());
        let mut seen = FxHashSet::default();
        for size in 0..=max_size {
            // The bar supposes that the count grows by the same factor as last time.
            let expected = match positions[..] {
                [.., before, last] => (last * last / before.max(1)).max(1),
                _ => 1,
            };
            let (stage, done) = (format!("{name}, size {size} of {max_size}"), Cell::new(0));
            let advance = |more| {
                done.update(|done| done + more);
                progress(&stage, expected.min(done.get()), expected)
            };
            advance(0).map_err(rulesets::Error::from)?;
            let spectrum = (game.spectrum(size, &advance)).map_err(|cause| GamesError::Size {
                ruleset: name.to_owned(),
                size,
                cause,
            })?;
            positions.push(spectrum.positions());
            let mut new: Vec<_> =
                spectrum.found().iter().filter(|x| seen.insert(x.value)).collect();
            new.sort_unstable_by(|a, b| store.simplicity(a.value, b.value));
            witnesses.extend(new.into_iter().map(|found| Witness {
                ruleset: name.to_owned(),
                position: found.position.clone(),
                size,
                value: found.value,
            }));
        }
        Ok(Swept {
            name: name.to_owned(),
            population: game.entry().population,
            positions,
            witnesses,
        })
    }
}
