//! Counting many regions of one lattice, some of them from the others.
//!
//! A split at x gives N(P) = N(P∖↑x) + N(P∖↓x). So the counts of two regions that differ in a few
//! elements differ by those of a few pieces, which may be small or be wanted anyway.

mod atlas;
mod detours;

use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use itertools::Itertools;
use rustc_hash::FxHashMap;
use work::{Cancelled, Progress, parallel};

pub use self::atlas::Atlas;
use posets::Instructions;

use self::atlas::{Cut, Set};
use self::detours::Detours;
use crate::error::{Error, Result};
use crate::layered::{ARRAY_ENTRIES, Advance, Counts, Layering, Measure, Planner, Team};
use crate::region::{Region, Symmetry};

/// A region of which something is to be counted.
#[derive(Clone, Copy)]
pub struct Wanted<'a> {
    /// It lies in the atlas.
    pub region: &'a Region,
    /// What is counted.
    pub measure: Measure,
    /// The result of an earlier run, from which other regions may be derived.
    pub known: Option<Counts>,
}

/// The numbers of the rules for a cut's piece, and for what is beside it if covers are counted.
type CutRules = (usize, Option<usize>);

/// How one region gets its counts.
enum Rule {
    Known(Counts),
    /// By the layering with this number.
    Layered(usize),
    Derived {
        neighbour: usize,
        gained: Vec<CutRules>,
        lost: Vec<CutRules>,
    },
}

/// The steps that count a list of regions.
pub struct Derivation {
    /// Each names only rules before it.
    rules: Vec<Rule>,
    layerings: Vec<(Layering, Measure)>,
    /// The rule of each region that is wanted and not known, with its place in the list; ascending.
    results: Vec<(usize, usize)>,
    mirror: Option<Symmetry>,
}

impl Derivation {
    /// Plans the count of all that is `wanted` and not yet known.
    pub fn new(atlas: &Atlas, wanted: &[Wanted<'_>], progress: Progress<'_>) -> Result<Self> {
        let set = |wanted: &Wanted| (atlas.least_image(&atlas.set(wanted.region)), wanted.measure);
        let sets = parallel::map(wanted.len(), &|at| set(&wanted[at]));
        let mut steps = Steps {
            atlas,
            detours: &Detours::new(atlas, &sets, progress)?,
            numbers: FxHashMap::default(),
            rules: Vec::new(),
            layered: Vec::new(),
        };
        for ((set, measure), counts) in
            sets.iter().zip(wanted).filter_map(|(set, wanted)| Some((set, wanted.known?)))
        {
            steps.push(set, *measure, Rule::Known(counts));
        }
        let open = (0..wanted.len()).filter(|&at| wanted[at].known.is_none());
        let results = open.map(|at| (steps.rule(&sets[at].0, sets[at].1), at)).sorted().collect();
        let layerings = |run: Range<usize>| -> std::result::Result<Vec<_>, Cancelled> {
            let mut planner = Planner::default();
            let layering = |(set, measure): &(Set, Measure)| {
                progress("planning", 0, 1)?;
                Ok((planner.layering(atlas.region(set)), *measure))
            };
            steps.layered[run].iter().map(layering).collect()
        };
        let count = steps.layered.len();
        let layerings =
            parallel::concat(parallel::try_runs(count, parallel::run_size(count), &layerings)?);
        Ok(Self { rules: steps.rules, layerings, results, mirror: atlas.mirror() })
    }

    /// The array entries that are filled, before any region is split to fit memory.
    pub fn work(&self) -> f64 {
        self.layerings.iter().map(work).sum()
    }

    /// The entries of the largest array before any split; one with covers counts twice.
    pub fn peak(&self) -> f64 {
        self.layerings
            .iter()
            .map(|(layering, measure)| layering.cost.peak * measure.copies())
            .fold(1.0, f64::max)
    }

    /// Counts on the threads of the current pool. `advance` is told each amount of [`Self::work`]
    /// that is done, and `found` the place and the counts of each region that was not known.
    pub fn count<E: From<Error> + Send>(
        &self,
        instructions: Instructions,
        advance: Advance<'_>,
        found: impl FnMut(usize, Counts) -> std::result::Result<(), E> + Send,
    ) -> std::result::Result<(), E> {
        let mut team = Team::new(instructions, ARRAY_ENTRIES, advance);
        team.mirror = self.mirror.as_ref();
        let shared = Mutex::new((
            Settled { layered: vec![None; self.layerings.len()], counts: Vec::new(), reported: 0 },
            found,
        ));
        let settle = |counted: Option<(usize, Counts)>| -> std::result::Result<(), E> {
            let (settled, found) = &mut *shared.lock().unwrap_or_else(PoisonError::into_inner);
            counted.into_iter().for_each(|(number, counts)| settled.layered[number] = Some(counts));
            while let Some(counts) =
                self.rules.get(settled.counts.len()).and_then(|rule| settled.apply(rule))
            {
                settled.counts.push(counts?);
            }
            while let Some(&(rule, place)) =
                self.results.get(settled.reported).filter(|result| result.0 < settled.counts.len())
            {
                settled.reported += 1;
                found(place, settled.counts[rule])?;
            }
            Ok(())
        };
        // The layerings are handed out in order, so results come while the run lasts.
        parallel::try_runs(self.layerings.len(), 1, &|run| {
            let layering = &self.layerings[run.start];
            settle(Some((run.start, team.count(&layering.0, layering.1, work(layering))?)))
        })?;
        settle(None)
    }
}

fn work((layering, measure): &(Layering, Measure)) -> f64 {
    layering.cost.work * measure.work()
}

/// Puts the rules in order.
struct Steps<'a> {
    atlas: &'a Atlas,
    detours: &'a Detours<'a>,
    numbers: FxHashMap<(Set, Measure), usize>,
    rules: Vec<Rule>,
    layered: Vec<(Set, Measure)>,
}

impl Steps<'_> {
    fn push(&mut self, set: &Set, measure: Measure, rule: Rule) -> usize {
        for served in [Measure::DownSets, measure] {
            self.numbers.insert((set.clone(), served), self.rules.len());
        }
        self.rules.push(rule);
        self.rules.len() - 1
    }

    /// The number of a rule that gives `needed` of `set`, which comes after all that it needs.
    fn rule(&mut self, set: &Set, needed: Measure) -> usize {
        let set = self.atlas.least_image(set);
        if let Some(&number) = self.numbers.get(&(set.clone(), needed)) {
            return number;
        }
        let &(measure, ref detour) = &self.detours.regions[&set];
        let Some(detour) = detour else {
            self.layered.push((set.clone(), measure));
            return self.push(&set, measure, Rule::Layered(self.layered.len() - 1));
        };
        let neighbour = self.rule(&detour.neighbour, measure);
        let mut rules_of = |cut: &Cut| {
            let beside =
                (measure == Measure::Covers).then(|| self.rule(&cut.beside, Measure::DownSets));
            (self.rule(&cut.piece, measure), beside)
        };
        let [gained, lost] =
            [&detour.gained, &detour.lost].map(|cuts| cuts.iter().map(&mut rules_of).collect());
        self.push(&set, measure, Rule::Derived { neighbour, gained, lost })
    }
}

/// What is found so far.
struct Settled {
    layered: Vec<Option<Counts>>,
    /// The counts of the first rules.
    counts: Vec<Counts>,
    reported: usize,
}

impl Settled {
    /// `None` while the rule's layering is being counted.
    fn apply(&self, rule: &Rule) -> Option<Result<Counts>> {
        let (neighbour, gained, lost) = match rule {
            Rule::Known(counts) => return Some(Ok(*counts)),
            Rule::Layered(number) => return self.layered[*number].map(Ok),
            Rule::Derived { neighbour, gained, lost } => (self.counts[*neighbour], gained, lost),
        };
        let with = |start: Counts, cuts: &[CutRules]| {
            cuts.iter().try_fold(start, |sum, &(piece, beside)| {
                Counts::of_parts(
                    sum,
                    self.counts[piece],
                    beside.map(|beside| self.counts[beside].down_sets),
                )
            })
        };
        let difference = || {
            let (all, lost) =
                (with(neighbour, gained)?, with(Counts { down_sets: 0, covers: Some(0) }, lost)?);
            // Only counts that are wrongly given as known can make a difference negative.
            let less = |all: u128, lost: u128| all.checked_sub(lost).ok_or(Error::Overflow);
            let covers = all.covers.zip(lost.covers).map(|(all, lost)| less(all, lost));
            Ok(Counts {
                down_sets: less(all.down_sets, lost.down_sets)?,
                covers: covers.transpose()?,
            })
        };
        Some(difference())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::layered::tests::grid;

    #[test]
    fn derived_counts_are_those_of_each_region_alone_whatever_is_known() {
        let whole = grid(&[1, 1, 1, 1, 1, 4]);
        let swapped = |x: &u64| x & !3 | (x & 1) << 1 | x >> 1 & 1;
        let mut atlas = Atlas::new(
            whole.elements(),
            &[whole.elements().to_vec(), whole.elements().iter().map(swapped).collect()],
        );
        // Regions this small are otherwise never derived.
        (atlas.planning_work, atlas.worth_searching) = (0.0, 0.0);
        let ends = || whole.elements().iter().filter(|x| x.count_ones().abs_diff(4) > 2).step_by(3);
        let parts = |region: &Region| {
            ends().map(|&x| region.split(x)[usize::from(x.count_ones() < 4)].clone()).collect_vec()
        };
        let regions = parts(&whole).iter().step_by(2).flat_map(parts).unique().collect_vec();
        let team = Team::new(Instructions::default(), ARRAY_ENTRIES, &|_| Ok(()));
        let alone = |region: &Region| {
            team.count(&Planner::default().layering(region.clone()), Measure::Covers, 0.0).unwrap()
        };
        let expected = regions.iter().map(alone).collect_vec();
        for known_every in [1, 4, regions.len()] {
            let wanted = |at: usize| {
                let measure =
                    if at.is_multiple_of(3) { Measure::DownSets } else { Measure::Covers };
                let covers = expected[at].covers.filter(|_| measure == Measure::Covers);
                Wanted {
                    region: &regions[at],
                    measure,
                    known: at
                        .is_multiple_of(known_every)
                        .then_some(Counts { covers, ..expected[at] }),
                }
            };
            let wanted = (0..regions.len()).map(wanted).collect_vec();
            let (derivation, mut open) = (
                Derivation::new(&atlas, &wanted, work::UNWATCHED).unwrap(),
                wanted.iter().filter(|wanted| wanted.known.is_none()).count(),
            );
            let has_losses =
                |rule: &Rule| matches!(rule, Rule::Derived { lost, .. } if !lost.is_empty());
            assert_eq!(derivation.rules.iter().any(has_losses), open > 0);
            let check = |at: usize, counts: Counts| -> Result<()> {
                assert_eq!(counts.down_sets, expected[at].down_sets);
                assert!(
                    wanted[at].measure == Measure::DownSets || counts.covers == expected[at].covers
                );
                open -= 1;
                Ok(())
            };
            derivation.count(Instructions::default(), &|_| Ok(()), check).unwrap();
            assert_eq!(open, 0);
        }
    }
}
