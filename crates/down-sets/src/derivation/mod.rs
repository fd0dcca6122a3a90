//! Counting many regions of one lattice, some of them from the others.
//!
//! A split at x gives N(P) = N(P∖↑x) + N(P∖↓x). So the counts of two regions that differ in a few
//! elements differ by those of a few pieces, which may be small or be wanted anyway.

mod atlas;
mod detours;
mod rules;
#[cfg(test)]
mod tests;

use std::sync::{Mutex, PoisonError};

use posets::Instructions;
use rayon::prelude::*;
use work::Progress;

pub use self::atlas::Atlas;
use self::detours::{Detours, Overheads, PLANNED_TOGETHER, Target};
use self::rules::{Rule, RuleList};
use crate::advance::Advance;
use crate::error::{Error, Result};
use crate::layered::{ARRAY_ENTRIES, Counts, Layering, Measure, ParallelCounter, Planner};
use crate::region::{Region, Symmetry};

/// A region of which something is to be counted.
#[derive(Clone, Copy, Debug)]
pub struct Wanted<'a> {
    /// The region, which must lie in the atlas.
    pub region: &'a Region,
    /// What is counted.
    pub measure: Measure,
    /// The result of an earlier run, from which other regions may be derived.
    pub known: Option<Counts>,
}

/// The steps that count a list of regions.
#[derive(Debug)]
pub struct Derivation {
    /// Each rule names only rules before it.
    rules: Vec<Rule>,
    layered: Vec<LayeredCount>,
    /// The wanted regions that are not known, in the order of their rules.
    open: Vec<OpenRegion>,
    mirror: Option<Symmetry>,
}

/// A count that is made by layers, and not derived.
#[derive(Debug)]
struct LayeredCount {
    layering: Layering,
    measure: Measure,
}

impl LayeredCount {
    fn work(&self) -> f64 {
        self.layering.cost.work * self.measure.work()
    }

    fn peak(&self) -> f64 {
        self.layering.cost.peak * self.measure.copies()
    }
}

/// A wanted region whose counts are still to be found.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct OpenRegion {
    /// The rule that gives its counts.
    rule: usize,
    /// Its place among the wanted regions.
    place: usize,
}

impl Derivation {
    /// Plans the count of all that is `wanted` and not yet known.
    pub fn new(atlas: &Atlas, wanted: &[Wanted<'_>], progress: Progress<'_>) -> Result<Self> {
        Self::with_overheads(atlas, wanted, Overheads::MEASURED, progress)
    }

    fn with_overheads(
        atlas: &Atlas,
        wanted: &[Wanted<'_>],
        overheads: Overheads,
        progress: Progress<'_>,
    ) -> Result<Self> {
        let targets: Vec<Target> = wanted
            .par_iter()
            .map(|wanted| Target {
                set: atlas.least_image(&atlas.set(wanted.region)),
                measure: wanted.measure,
            })
            .collect();
        let detours = Detours::new(atlas, &targets, overheads, progress)?;

        // What is known comes first, so that no rule counts it again.
        let mut list = RuleList::new(atlas, &detours);
        for (target, wanted) in targets.iter().zip(wanted) {
            if let Some(counts) = wanted.known {
                list.push(target.clone(), Rule::Known(counts));
            }
        }
        let mut open = Vec::new();
        for (place, target) in targets.iter().enumerate() {
            if wanted[place].known.is_none() {
                open.push(OpenRegion { rule: list.rule_for(&target.set, target.measure), place });
            }
        }
        open.sort();

        let layered = plan_layerings(atlas, &list.layered, progress)?;
        Ok(Self { rules: list.rules, layered, open, mirror: atlas.mirror() })
    }

    /// The array entries that are filled, before any region is split to fit memory.
    pub fn work(&self) -> f64 {
        self.layered.iter().map(LayeredCount::work).sum()
    }

    /// The entries of the largest array before any split. An entry with covers counts twice.
    pub fn peak(&self) -> f64 {
        self.layered.iter().map(LayeredCount::peak).fold(1.0, f64::max)
    }

    /// Counts on the threads of the current pool.
    ///
    /// `advance` is told each amount of [`Self::work`] that is done, and `found` the place and the
    /// counts of each wanted region that was not known.
    pub fn count<E: From<Error> + Send>(
        &self,
        instructions: Instructions,
        advance: Advance<'_>,
        found: impl FnMut(usize, Counts) -> std::result::Result<(), E> + Send,
    ) -> std::result::Result<(), E> {
        let mut counter = ParallelCounter::new(instructions, ARRAY_ENTRIES, advance);
        counter.mirror = self.mirror.as_ref();
        let settled = Mutex::new(Settled {
            layered: vec![None; self.layered.len()],
            of_rules: Vec::new(),
            reported: 0,
            found,
        });
        // The bridge hands the layerings out in order, so results come while the run lasts.
        self.layered.iter().enumerate().par_bridge().try_for_each(|(number, count)| {
            let counts = counter.count(&count.layering, count.measure, count.work())?;
            let mut settled = settled.lock().unwrap_or_else(PoisonError::into_inner);
            settled.layered[number] = Some(counts);
            settled.follow_rules(self)
        })?;
        // Known counts may give results even if nothing was counted by layers.
        settled.into_inner().unwrap_or_else(PoisonError::into_inner).follow_rules(self)
    }
}

/// Finds a layering for each of `targets`.
fn plan_layerings(
    atlas: &Atlas,
    targets: &[Target],
    progress: Progress<'_>,
) -> Result<Vec<LayeredCount>> {
    targets
        .par_iter()
        .with_max_len(PLANNED_TOGETHER)
        .map_init(Planner::default, |planner, target| {
            progress("planning", 0, 1)?;
            let layering = planner.layering(atlas.region(&target.set));
            Ok(LayeredCount { layering, measure: target.measure })
        })
        .collect()
}

/// What a run has found so far.
struct Settled<F> {
    /// The counts of each layering that is done.
    layered: Vec<Option<Counts>>,
    /// The counts of the first rules.
    of_rules: Vec<Counts>,
    /// How many of the open regions `found` has been told of.
    reported: usize,
    found: F,
}

impl<E: From<Error>, F: FnMut(usize, Counts) -> std::result::Result<(), E>> Settled<F> {
    /// Applies the next rules, up to one that must wait, and reports the regions that they settle.
    fn follow_rules(&mut self, derivation: &Derivation) -> std::result::Result<(), E> {
        for rule in &derivation.rules[self.of_rules.len()..] {
            let Some(counts) = rule.apply(&self.of_rules, &self.layered)? else { break };
            self.of_rules.push(counts);
        }
        for region in &derivation.open[self.reported..] {
            let Some(&counts) = self.of_rules.get(region.rule) else { break };
            self.reported += 1;
            (self.found)(region.place, counts)?;
        }
        Ok(())
    }
}
