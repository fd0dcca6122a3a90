//! The parts that random lines of play pass through, by number.
//!
//! [`Reach`](super::reach::Reach) knows a part only by its number here, so it is compiled once for
//! all rulesets.

use rustc_hash::FxHashMap;
use value_core::Player;

use crate::error::{Error, Result};
use crate::positions::position::Position;
use crate::ruleset::Ruleset;
use crate::watch::Watch;

/// Copying this many bytes of a position takes about as long as one step of the search.
const POSITION_BYTES_PER_STEP: usize = 8;
/// Listing alone is quicker: this many bytes count as one more option.
const POSITION_BYTES_PER_OPTION: usize = 256;
/// The number of the part that the lines start from.
pub(super) const START: usize = 0;

/// The steps of trying one move.
pub(crate) fn steps_of_move_to(position: &impl Position) -> u64 {
    1 + (position.spilled_bytes() / POSITION_BYTES_PER_STEP) as u64
}

/// Each call pays from `budget` for the options that it lists, and fails if that runs out.
pub(crate) trait Explorer {
    /// How many options the search lists for a part, and the least steps that takes.
    fn weigh(&self, part: usize, budget: &mut u64) -> Result<(u64, u64)>;

    /// For the option at each of the descending `places`: one of its parts, a large one if it has any.
    /// `choose` says which of so many.
    fn advance(
        &mut self,
        part: usize,
        places: Vec<u64>,
        choose: &mut dyn FnMut(usize) -> usize,
        budget: &mut u64,
    ) -> Result<Vec<usize>>;
}

pub(super) struct Parts<'a, P> {
    rules: &'a dyn Ruleset<Position = P>,
    sides: &'static [Player],
    watch: Watch<'a>,
    parts: Vec<P>,
    numbers: FxHashMap<P, usize>,
}

impl<'a, P: Position> Parts<'a, P> {
    pub(super) fn new(
        rules: &'a dyn Ruleset<Position = P>,
        sides: &'static [Player],
        watch: Watch<'a>,
        start: P,
    ) -> Self {
        let mut parts =
            Parts { rules, sides, watch, parts: Vec::new(), numbers: FxHashMap::default() };
        parts.number(start);
        parts
    }

    #[inline(never)]
    fn number(&mut self, part: P) -> usize {
        *self.numbers.entry(self.rules.representative(part)).or_insert_with_key(|part| {
            self.parts.push(part.clone());
            self.parts.len() - 1
        })
    }

    #[inline(never)]
    fn list(&self, part: usize, budget: &mut u64, visit: &mut dyn FnMut(&P)) -> Result<()> {
        for &side in self.sides {
            self.rules.options(&self.parts[part], side, &mut |option| {
                let cost = 1 + (option.spilled_bytes() / POSITION_BYTES_PER_OPTION) as u64;
                let Some(left) = budget.checked_sub(cost) else {
                    return Err(Error::OutOfSteps { limit: *budget });
                };
                *budget = left;
                visit(&option);
                Ok(())
            })?;
        }
        Ok(())
    }
}

impl<P: Position> Explorer for Parts<'_, P> {
    fn weigh(&self, part: usize, budget: &mut u64) -> Result<(u64, u64)> {
        let (mut options, mut steps) = (0, 0);
        if let Some(theory) = self.rules.theory()
            && theory.grundy(&self.parts[part], self.watch)?.is_some()
        {
            return Ok((0, 0));
        }
        self.list(part, budget, &mut |option| {
            (options, steps) = (options + 1, steps + steps_of_move_to(option));
        })?;
        // Holding and splitting a part costs as much as listing some options.
        *budget = budget.saturating_sub(32 * steps_of_move_to(&self.parts[part]));
        Ok((options, steps))
    }

    fn advance(
        &mut self,
        part: usize,
        mut places: Vec<u64>,
        choose: &mut dyn FnMut(usize) -> usize,
        budget: &mut u64,
    ) -> Result<Vec<usize>> {
        let (rules, mut place, mut picked, mut reached) = (self.rules, 0, Vec::new(), Vec::new());
        self.list(part, budget, &mut |option| {
            while places.pop_if(|pick| *pick == place).is_some() {
                picked.push(option.clone());
            }
            place += 1;
        })?;
        while let Some(option) = picked.pop() {
            let mut by_size = [Vec::new(), Vec::new()];
            rules.parts(option, &mut |part| {
                by_size[usize::from(rules.is_small(&part))].push(part);
                Ok(())
            })?;
            if let Some(parts) = by_size.iter_mut().find(|parts| !parts.is_empty()) {
                reached.push(self.number(parts.swap_remove(choose(parts.len()))));
            }
        }
        Ok(reached)
    }
}
