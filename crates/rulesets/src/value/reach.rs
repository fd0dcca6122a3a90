//! Telling early that a value is out of reach.
//!
//! The search for a value lists the options of every distinct part that play can lead to. So a lower
//! bound on the number of those parts, each weighted by its options, is a lower bound on its steps.
//!
//! A ruleset may know such a bound. For any other ruleset, random lines of play are followed side by
//! side. If after some move f₁ parts are reached once and f₂ twice, then about f₁² / 2f₂ or more are
//! not reached at all, however unequal their chances (Chao's bound, which is the Cauchy-Schwarz
//! inequality). The same holds of weights, with the sum of their square roots for f₁. The lines come
//! from a fixed seed.

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use rustc_hash::{FxHashMap, FxHashSet};

use super::valuation::Sides;
use crate::error::{Error, Result};
use crate::positions::position::Position;
use crate::ruleset::Ruleset;
use crate::settings::SearchSettings;

/// Copying this many bytes of a position takes about as long as one step of the search.
const POSITION_BYTES_PER_STEP: usize = 8;

/// Listing an option is quicker than searching it: this many bytes count as one more option.
const POSITION_BYTES_PER_OPTION: usize = 256;

/// Holding and splitting a part costs as much as listing this many options, for each step of a move.
const OPTIONS_PER_PART: u64 = 32;

/// The most options that are listed for an estimate.
const OPTIONS_FOR_AN_ESTIMATE: u64 = 30_000_000;

/// The most options that are listed for a guess. To need more is a sign of size in itself.
const OPTIONS_FOR_A_GUESS: u64 = 100_000;

/// A trial with this many times fewer lines comes first, and ends most estimates.
const TRIAL_DIVISOR: u32 = 8;

const FEWEST_LINES: f64 = 512.0;
const MOST_LINES: f64 = 60_000.0;

/// The number of the part that the lines start from.
const START: usize = 0;

/// The steps that the search for a value takes to try one move.
pub(super) fn steps_of_move_to(position: &impl Position) -> u64 {
    1 + (position.spilled_bytes() / POSITION_BYTES_PER_STEP) as u64
}

/// The question whether the value of one part takes more steps than a limit.
pub(super) struct Reach<'a, P> {
    rules: &'a dyn Ruleset<Position = P>,
    sides: Sides,
    settings: SearchSettings<'a>,
    limit: f64,
    random: Xoshiro256PlusPlus,
    /// How many more options may be listed.
    options_left: u64,
    /// The distinct parts that the lines have reached. A part's number is its place here.
    parts: Vec<P>,
    numbers: FxHashMap<P, usize>,
    /// The numbers of the parts whose options have been counted.
    weighed: FxHashSet<usize>,
    /// The steps of those parts, which the search is certain to take.
    sure_steps: f64,
}

/// What the search spends on one part.
#[derive(Clone, Copy, Default)]
struct Weight {
    options: u64,
    /// The least steps that trying those options takes.
    steps: f64,
}

/// For the number of each part that lines have reached, how many lines stand there.
type Lines = FxHashMap<usize, u32>;

/// Chao's two figures, after the lines have made one more move.
#[derive(Clone, Copy)]
struct Meetings {
    /// The sum of the square roots of the steps, over the parts that one line has reached.
    lone_roots: f64,
    /// The number of parts that exactly two lines have reached.
    pairs: f64,
}

impl Meetings {
    /// Chao's bound on the steps of the parts that no line has reached.
    fn likely_steps(self) -> f64 {
        self.lone_roots * self.lone_roots / (2.0 * (self.pairs + 1.0))
    }

    /// The same bound with a wide margin. Chance could have made the number of pairs smaller than its
    /// mean, but not by four standard deviations and more.
    fn cautious_steps(self) -> f64 {
        let most_pairs = self.pairs + 4.0 * self.pairs.sqrt() + 16.0;
        self.lone_roots * self.lone_roots / (2.0 * most_pairs) / 1.5
    }
}

impl<'a, P: Position> Reach<'a, P> {
    pub(super) fn new(
        rules: &'a dyn Ruleset<Position = P>,
        sides: Sides,
        settings: SearchSettings<'a>,
        start: P,
        limit: f64,
    ) -> Self {
        let mut reach = Reach {
            rules,
            sides,
            settings,
            limit,
            random: Xoshiro256PlusPlus::seed_from_u64(1),
            options_left: OPTIONS_FOR_AN_ESTIMATE,
            parts: Vec::new(),
            numbers: FxHashMap::default(),
            weighed: FxHashSet::default(),
            sure_steps: 0.0,
        };
        reach.number(start);
        reach
    }

    /// Whether the value takes more steps than the limit. False where that is in doubt.
    pub(super) fn exceeds_limit(mut self) -> bool {
        self.estimate_exceeds_limit().unwrap_or(false)
    }

    /// A cheap guess at whether the value takes more steps than the limit. It often overshoots.
    pub(super) fn looks_vast(mut self) -> bool {
        self.options_left = OPTIONS_FOR_A_GUESS;
        self.has_wide_line().unwrap_or(true)
    }

    /// Whether the moves along one line, if their order did not matter, would lead to too many positions.
    fn has_wide_line(&mut self) -> Result<bool> {
        let mut part = START;
        let mut positions = 1.0;
        for moves_made in 1_u32.. {
            let options = self.weigh(part)?.options;
            positions *= options as f64 / f64::from(moves_made);
            if options < moves_made.into() || positions > self.limit {
                break;
            }
            match self.random_moves(part, options, 1)?[..] {
                [next] => part = next,
                _ => break,
            }
        }
        Ok(positions > self.limit)
    }

    fn estimate_exceeds_limit(&mut self) -> Result<bool> {
        // As with birthdays, lines start to meet at about the square root of the number of parts.
        let parts_at_limit = self.limit / self.weigh(START)?.steps.max(1.0);
        let lines = (500.0 * parts_at_limit).sqrt().clamp(FEWEST_LINES, MOST_LINES) as u32;
        Ok(self.follow(lines / TRIAL_DIVISOR, Meetings::likely_steps)?
            && self.follow(lines, Meetings::cautious_steps)?)
    }

    /// Follows `count` lines, and says whether `bound` passes the limit after some move.
    fn follow(&mut self, count: u32, bound: fn(Meetings) -> f64) -> Result<bool> {
        let mut reached = Lines::from_iter([(START, count)]);
        let mut peak = 0.0_f64;
        while !reached.is_empty() {
            let pairs = reached.values().filter(|&&lines| lines == 2).count();
            let mut meetings = Meetings { lone_roots: 0.0, pairs: pairs as f64 };
            let mut weighed = Vec::with_capacity(reached.len());
            for (part, lines) in reached.drain() {
                let weight = self.weigh(part)?;
                if lines == 1 {
                    meetings.lone_roots += weight.steps.sqrt();
                }
                if self.sure_steps > self.limit || bound(meetings) > self.limit {
                    return Ok(true);
                }
                if weight.options > 0 {
                    weighed.push((part, lines, weight));
                }
            }

            // Once the bound has fallen far from its peak, the widest level of the tree is behind us.
            if meetings.likely_steps() < peak / 4.0 {
                break;
            }
            peak = peak.max(meetings.likely_steps());

            for (part, lines, weight) in weighed {
                for next in self.random_moves(part, weight.options, lines)? {
                    *reached.entry(next).or_default() += 1;
                }
            }
        }
        Ok(false)
    }

    /// Counts the options of a part.
    fn weigh(&mut self, part: usize) -> Result<Weight> {
        let mut weight = Weight::default();
        if let Some(theory) = self.rules.theory()
            && theory.grundy(&self.parts[part], self.settings)?.is_some()
        {
            // The search does not list the options of such a part.
            return Ok(weight);
        }
        self.list_options(part, |option| {
            weight.options += 1;
            weight.steps += steps_of_move_to(option) as f64;
        })?;
        let upkeep = OPTIONS_PER_PART * steps_of_move_to(&self.parts[part]);
        self.options_left = self.options_left.saturating_sub(upkeep);
        if self.weighed.insert(part) {
            self.sure_steps += weight.steps;
        }
        Ok(weight)
    }

    /// Takes each of `lines` through a random one of the `options` of `part`, and on to one of that
    /// option's parts. Gives the numbers of the parts reached.
    fn random_moves(&mut self, part: usize, options: u64, lines: u32) -> Result<Vec<usize>> {
        let mut picks: Vec<u64> =
            (0..lines).map(|_| self.random.random_range(0..options)).collect();
        picks.sort_unstable();

        let mut picks = picks.into_iter().peekable();
        let mut picked = Vec::new();
        let mut place = 0;
        self.list_options(part, |option| {
            while picks.next_if_eq(&place).is_some() {
                picked.push(option.clone());
            }
            place += 1;
        })?;

        let mut reached = Vec::new();
        while let Some(option) = picked.pop() {
            if let Some(next) = self.random_part(option)? {
                reached.push(self.number(next));
            }
        }
        Ok(reached)
    }

    /// One of the parts of a position, and a large part if there is any.
    fn random_part(&mut self, position: P) -> Result<Option<P>> {
        let mut large = Vec::new();
        let mut small = Vec::new();
        self.rules.parts(position, &mut |part| {
            if self.rules.is_small(&part) {
                small.push(part);
            } else {
                large.push(part);
            }
            Ok(())
        })?;
        let mut candidates = if large.is_empty() { small } else { large };
        if candidates.is_empty() {
            return Ok(None);
        }
        let choice = self.random.random_range(0..candidates.len());
        Ok(Some(candidates.swap_remove(choice)))
    }

    /// Lists the options of a part, and fails if there are more than may still be listed.
    fn list_options(&mut self, part: usize, mut visit: impl FnMut(&P)) -> Result<()> {
        for &side in self.sides.players() {
            self.rules.options(&self.parts[part], side, &mut |option| {
                let cost = 1 + (option.spilled_bytes() / POSITION_BYTES_PER_OPTION) as u64;
                if cost > self.options_left {
                    return Err(Error::OutOfSteps { limit: self.options_left });
                }
                self.options_left -= cost;
                visit(&option);
                Ok(())
            })?;
        }
        Ok(())
    }

    /// The number of a part. Parts with the same representative have the same number.
    fn number(&mut self, part: P) -> usize {
        let part = self.rules.representative(part);
        *self.numbers.entry(part).or_insert_with_key(|part| {
            self.parts.push(part.clone());
            self.parts.len() - 1
        })
    }
}
