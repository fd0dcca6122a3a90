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
use value_core::Player;

use crate::error::{Error, Result};
use crate::positions::position::Position;
use crate::ruleset::Ruleset;
use crate::watch::Watch;

/// Copying this many bytes of a position takes about as long as one step of the search.
const POSITION_BYTES_PER_STEP: usize = 8;

/// Listing alone is quicker: this many bytes count as one more option.
const POSITION_BYTES_PER_OPTION: usize = 256;

/// The options that are listed for one verdict.
const LISTED_OPTIONS: u64 = 30_000_000;

/// Those that are listed for a guess. To need more is a sign of size in itself.
const GLANCED_OPTIONS: u64 = 100_000;

/// A trial with this many times fewer lines comes first, and ends most enquiries.
const TRIAL: u32 = 8;

const MOST_LINES: f64 = 60_000.0;

/// The steps of trying one move.
pub(crate) fn steps_of_move_to(position: &impl Position) -> u64 {
    1 + (position.spilled_bytes() / POSITION_BYTES_PER_STEP) as u64
}

pub(crate) struct Reach<'a, P> {
    pub(crate) rules: &'a dyn Ruleset<Position = P>,
    pub(crate) sides: &'static [Player],
    pub(crate) watch: Watch<'a>,
    pub(crate) limit: f64,
}

/// One enquiry.
struct Lines<'a, P> {
    reach: &'a Reach<'a, P>,
    random: Xoshiro256PlusPlus,
    options_left: u64,
    seen: FxHashSet<P>,
    /// The steps of the parts in `seen`, which are certain.
    sure_steps: f64,
}

impl<P: Position> Reach<'_, P> {
    /// Whether the ruleset's own bound for `part` passes the limit.
    pub(crate) fn excludes_by_rule(&self, part: &P) -> bool {
        self.rules.least_steps(part) > self.limit
    }

    /// Whether the value of `part` takes more steps than the limit. False where that is in doubt.
    pub(crate) fn excludes(&self, part: &P) -> bool {
        let part = self.rules.representative(part.clone());
        self.excludes_by_rule(&part)
            || self.lines(LISTED_OPTIONS).show_excess(part).unwrap_or(false)
    }

    /// A cheap guess at the same, which often overshoots.
    pub(crate) fn looks_vast(&self, part: &P) -> bool {
        self.lines(GLANCED_OPTIONS).has_wide_line(part.clone()).unwrap_or(true)
    }

    fn lines(&self, options: u64) -> Lines<'_, P> {
        Lines {
            reach: self,
            random: Xoshiro256PlusPlus::seed_from_u64(1),
            options_left: options,
            seen: FxHashSet::default(),
            sure_steps: 0.0,
        }
    }
}

impl<P: Position> Lines<'_, P> {
    /// Whether the moves along one line, if their order did not matter, would lead to too many positions.
    fn has_wide_line(&mut self, mut part: P) -> Result<bool> {
        let mut positions = 1.0;
        for made in 1_u32.. {
            let (options, _) = self.weigh(&part)?;
            positions *= options as f64 / f64::from(made);
            if options < made.into() || positions > self.reach.limit {
                break;
            }
            let mut reached = FxHashMap::default();
            self.advance(&part, 1, options, &mut reached)?;
            let Some(next) = reached.into_keys().next() else { break };
            part = next;
        }
        Ok(positions > self.reach.limit)
    }

    fn show_excess(&mut self, start: P) -> Result<bool> {
        let limit = self.reach.limit;
        let (_, steps) = self.weigh(&start)?;
        let lines = (500.0 * limit / steps.max(1.0)).sqrt().clamp(512.0, MOST_LINES) as u32;
        let may_exceed = |roots: f64, twice: f64| roots * roots / (2.0 * (twice + 1.0)) > limit;
        // Chance could have made the count of pairs smaller than its mean, though not this much smaller.
        let exceeds = |roots: f64, twice: f64| {
            roots * roots / (2.0 * (twice + 4.0 * twice.sqrt() + 16.0)) > 1.5 * limit
        };
        Ok(self.follow(&start, lines / TRIAL, &may_exceed)?
            && self.follow(&start, lines, &exceeds)?)
    }

    /// Follows `lines` until `test` holds of Chao's two figures after some move, or they have thinned.
    fn follow(&mut self, start: &P, lines: u32, test: &dyn Fn(f64, f64) -> bool) -> Result<bool> {
        let mut reached = FxHashMap::from_iter([(start.clone(), lines)]);
        let mut best = 0.0_f64;
        while !reached.is_empty() {
            let twice = reached.values().filter(|&&lines| lines == 2).count() as f64;
            let (mut roots, mut weighed) = (0.0, Vec::with_capacity(reached.len()));
            for (part, lines) in reached.drain() {
                let (options, steps) = self.weigh(&part)?;
                roots += if lines == 1 { steps.sqrt() } else { 0.0 };
                if self.sure_steps > self.reach.limit || test(roots, twice) {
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
                self.advance(&part, lines, options, &mut reached)?;
            }
        }
        Ok(false)
    }

    fn list(&mut self, part: &P, visit: &mut dyn FnMut(P) -> Result<()>) -> Result<()> {
        let Reach { rules, sides, .. } = self.reach;
        sides.iter().try_for_each(|&side| {
            rules.options(part, side, &mut |option| {
                let cost = 1 + (option.spilled_bytes() / POSITION_BYTES_PER_OPTION) as u64;
                let left = self.options_left.checked_sub(cost);
                self.options_left = left.ok_or(Error::OutOfSteps { limit: LISTED_OPTIONS })?;
                visit(option)
            })
        })
    }

    /// How many options the search lists for a part, and the least steps that takes.
    fn weigh(&mut self, part: &P) -> Result<(u64, f64)> {
        let (mut options, mut steps) = (0, 0);
        if let Some(theory) = self.reach.rules.theory()
            && theory.grundy(part, self.reach.watch)?.is_some()
        {
            return Ok((0, 0.0));
        }
        self.list(part, &mut |option| {
            (options, steps) = (options + 1, steps + steps_of_move_to(&option));
            Ok(())
        })?;
        // Holding and splitting a part costs as much as listing some options.
        self.options_left = self.options_left.saturating_sub(32 * steps_of_move_to(part));
        if self.seen.insert(part.clone()) {
            self.sure_steps += steps as f64;
        }
        Ok((options, steps as f64))
    }

    /// Takes each of `lines` through a random option to one of its parts, a large one if it has any.
    fn advance(
        &mut self,
        part: &P,
        lines: u32,
        options: u64,
        reached: &mut FxHashMap<P, u32>,
    ) -> Result<()> {
        let rules = self.reach.rules;
        let mut picks: Vec<u64> =
            (0..lines).map(|_| self.random.random_range(0..options)).collect();
        picks.sort_unstable_by(|a, b| b.cmp(a));
        let (mut place, mut picked) = (0, Vec::new());
        self.list(part, &mut |option| {
            while picks.pop_if(|pick| *pick == place).is_some() {
                picked.push(option.clone());
            }
            place += 1;
            Ok(())
        })?;
        for option in picked {
            let mut parts = Vec::new();
            rules.parts(option, &mut |part| {
                parts.push(part);
                Ok(())
            })?;
            if !parts.iter().all(|part| rules.is_small(part)) {
                parts.retain(|part| !rules.is_small(part));
            }
            if !parts.is_empty() {
                let part = parts.swap_remove(self.random.random_range(0..parts.len()));
                *reached.entry(rules.representative(part)).or_default() += 1;
            }
        }
        Ok(())
    }
}
