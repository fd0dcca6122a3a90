//! Telling early that a value is out of reach.
//!
//! The search for a value lists the options of every distinct part that play can lead to. So a lower
//! bound on the number of those parts, each weighted by its options, is one on its steps.
//!
//! A ruleset may know such a bound. For any other, random lines of play are followed side by side. If
//! after some move f₁ parts are reached once and f₂ twice, then about f₁² / 2f₂ or more are not reached
//! at all, however unequal their chances (Chao's bound, which is the Cauchy-Schwarz inequality). The
//! same holds of weights, with the sum of their square roots for f₁. The lines come from a fixed seed.

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use rustc_hash::{FxHashMap, FxHashSet};

use super::explorer::{Explorer, START};
use crate::error::Result;

/// The options that are listed for one verdict.
const LISTED_OPTIONS: u64 = 30_000_000;

/// Those that are listed for a guess. To need more is a sign of size in itself.
const GLANCED_OPTIONS: u64 = 100_000;

/// A trial with this many times fewer lines comes first, and ends most enquiries.
const TRIAL: u32 = 8;

const MOST_LINES: f64 = 60_000.0;

/// One enquiry: whether the value of a part takes more steps than `limit`.
pub(crate) struct Reach<'a> {
    explorer: Box<dyn Explorer + 'a>,
    limit: f64,
    random: Xoshiro256PlusPlus,
    options_left: u64,
    seen: FxHashSet<usize>,
    /// The steps of the parts in `seen`, which are certain.
    sure_steps: f64,
}

impl<'a> Reach<'a> {
    pub(super) fn new(explorer: Box<dyn Explorer + 'a>, limit: f64) -> Reach<'a> {
        let random = Xoshiro256PlusPlus::seed_from_u64(1);
        Reach {
            explorer,
            limit,
            random,
            options_left: LISTED_OPTIONS,
            seen: FxHashSet::default(),
            sure_steps: 0.0,
        }
    }

    /// Whether it does. False where that is in doubt.
    #[inline(never)]
    pub(crate) fn passes(mut self) -> bool {
        self.show_excess().unwrap_or(false)
    }

    /// A cheap guess at the same, which often overshoots.
    #[inline(never)]
    pub(super) fn looks_passed(mut self) -> bool {
        self.options_left = GLANCED_OPTIONS;
        self.has_wide_line().unwrap_or(true)
    }
    /// Whether the moves along one line, if their order did not matter, would lead to too many positions.
    fn has_wide_line(&mut self) -> Result<bool> {
        let (mut part, mut positions) = (START, 1.0);
        for made in 1_u32.. {
            let (options, _) = self.weigh(part)?;
            positions *= options as f64 / f64::from(made);
            if options < made.into() || positions > self.limit {
                break;
            }
            let mut reached = FxHashMap::default();
            self.advance(part, 1, options, &mut reached)?;
            let Some(next) = reached.into_keys().next() else { break };
            part = next;
        }
        Ok(positions > self.limit)
    }

    fn show_excess(&mut self) -> Result<bool> {
        let limit = self.limit;
        let (_, steps) = self.weigh(START)?;
        let lines = (500.0 * limit / steps.max(1.0)).sqrt().clamp(512.0, MOST_LINES) as u32;
        let may_exceed = |roots: f64, twice: f64| roots * roots / (2.0 * (twice + 1.0)) > limit;
        // Chance could have made the count of pairs smaller than its mean, though not this much smaller.
        let exceeds = |roots: f64, twice: f64| {
            roots * roots / (2.0 * (twice + 4.0 * twice.sqrt() + 16.0)) > 1.5 * limit
        };
        Ok(self.follow(lines / TRIAL, &may_exceed)? && self.follow(lines, &exceeds)?)
    }

    /// Follows `lines` until `test` holds of Chao's two figures after some move, or they have thinned.
    fn follow(&mut self, lines: u32, test: &dyn Fn(f64, f64) -> bool) -> Result<bool> {
        let mut reached = FxHashMap::from_iter([(START, lines)]);
        let mut best = 0.0_f64;
        while !reached.is_empty() {
            let twice = reached.values().filter(|&&lines| lines == 2).count() as f64;
            let (mut roots, mut weighed) = (0.0, Vec::with_capacity(reached.len()));
            for (part, lines) in reached.drain() {
                let (options, steps) = self.weigh(part)?;
                roots += if lines == 1 { steps.sqrt() } else { 0.0 };
                if self.sure_steps > self.limit || test(roots, twice) {
                    return Ok(true);
                }
                weighed.push((part, lines, options));
            }
            let estimate = roots * roots / (twice + 1.0);
            if estimate < best / 4.0 {
                break;
            }
            best = best.max(estimate);
            for (part, lines, options) in weighed.into_iter().filter(|&(.., options)| options > 0) {
                self.advance(part, lines, options, &mut reached)?;
            }
        }
        Ok(false)
    }

    fn weigh(&mut self, part: usize) -> Result<(u64, f64)> {
        let (options, steps) = self.explorer.weigh(part, &mut self.options_left)?;
        if self.seen.insert(part) {
            self.sure_steps += steps as f64;
        }
        Ok((options, steps as f64))
    }

    /// Takes each of `lines` through a random option to one of its parts.
    fn advance(
        &mut self,
        part: usize,
        lines: u32,
        options: u64,
        reached: &mut FxHashMap<usize, u32>,
    ) -> Result<()> {
        let mut places: Vec<u64> =
            (0..lines).map(|_| self.random.random_range(0..options)).collect();
        places.sort_unstable();
        places.reverse();
        let mut choose = |parts| self.random.random_range(0..parts);
        for part in self.explorer.advance(part, places, &mut choose, &mut self.options_left)? {
            *reached.entry(part).or_default() += 1;
        }
        Ok(())
    }
}
