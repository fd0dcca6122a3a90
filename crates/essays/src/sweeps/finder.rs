//! Finding positions that have a given value.

use std::collections::hash_map::Entry;

use rulesets::{Convention, Game, Kind};
use rustc_hash::FxHashMap;
use value_core::{Handle, Store};
use work::Progress;

use super::error::Result;
use super::roster::Roster;
use super::sweep::Swept;
use super::witness::{Shape, Witness};
use super::witness_file::Witnesses;

/// Finds positions with a value, and keeps what it has solved for the next value.
#[derive(Debug)]
pub struct Finder {
    store: Store,
    built_in: Witnesses,
    /// The built-in witnesses that are solved so far.
    solved: FxHashMap<Shape, Vec<Witness>>,
    /// Every ruleset that has values, from the first search that needs them.
    rulesets: Vec<Searched>,
}

/// A ruleset, as far as it has been swept.
#[derive(Debug)]
struct Searched {
    kind: Kind,
    usual_size: usize,
    swept: Swept,
}

impl Default for Finder {
    fn default() -> Finder {
        Finder {
            store: Store::new(),
            built_in: Witnesses::built_in(),
            solved: FxHashMap::default(),
            rulesets: Vec::new(),
        }
    }
}

impl Finder {
    /// The store of the values that it is asked for, and of those that it finds.
    pub fn store(&self) -> &Store {
        &self.store
    }

    /// The built-in witnesses of `value`, smallest first. Those stop at day 3, so for a later value it
    /// gives the smallest position in each ruleset, up to the ruleset's usual size.
    pub fn find(&mut self, value: Handle, progress: Progress<'_>) -> Result<Vec<Witness>> {
        let mut found = self.among_built_in(value)?;
        if found.is_empty() {
            found = self.by_sweeping(value, progress)?;
        }
        found.sort_by_key(|witness| witness.size);
        Ok(found)
    }

    fn among_built_in(&mut self, value: Handle) -> Result<Vec<Witness>> {
        let shape = Shape::of(&self.store, value)?;
        let alike = match self.solved.entry(shape) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(vacancy) => vacancy.insert(self.built_in.with_shape(&self.store, shape)?),
        };
        Ok(alike.iter().filter(|witness| witness.value == value).cloned().collect())
    }

    fn by_sweeping(&mut self, value: Handle, progress: Progress<'_>) -> Result<Vec<Witness>> {
        if self.rulesets.is_empty() {
            self.rulesets = unswept_rulesets(&self.store)?;
        }
        let is_nimber = self.store.as_nimber(value).is_some();
        let mut found = Vec::new();
        for ruleset in &mut self.rulesets {
            // By the theorem of Sprague and Grundy, an impartial game is a nimber.
            if is_nimber || ruleset.kind != Kind::Impartial {
                ruleset.swept.extend(&self.store, ruleset.usual_size, Some(value), progress)?;
                found.extend(ruleset.swept.witness_of(value).cloned());
            }
        }
        Ok(found)
    }
}

fn unswept_rulesets(store: &Store) -> Result<Vec<Searched>> {
    let mut rulesets = Vec::new();
    for (name, usual_size) in Roster::new(&["all"], None)?.rulesets() {
        let game = Game::new(store, name, Convention::NORMAL)?;
        let swept = Swept::new(name, game.entry());
        rulesets.push(Searched { kind: game.entry().kind, usual_size: *usual_size, swept });
    }
    Ok(rulesets)
}

#[cfg(test)]
mod tests {
    use expressions::Parse;
    use itertools::Itertools;
    use work::UNWATCHED;

    use super::*;
    use crate::sweeps::sweep::Sweep;

    #[test]
    fn a_search_that_stops_and_goes_on_finds_what_a_whole_sweep_finds() {
        let mut finder = Finder::default();
        let roster = Roster::new(&["all"], None).unwrap();
        let whole = Sweep::run(finder.store(), &roster, UNWATCHED).unwrap();
        for text in ["4", "5/4", "*5", "{3|-2}", "4"] {
            let value = finder.store().parse(text).unwrap();
            let expected = whole.witnesses().filter(|witness| witness.value == value).cloned();
            let expected = expected.sorted_by_key(|witness| witness.size).collect_vec();
            assert!(!expected.is_empty(), "{text}");
            assert_eq!(finder.find(value, UNWATCHED).unwrap(), expected, "{text}");
        }
    }
}
