//! Building each day from the day before: its antichains, their pairs, and the values of those.

use std::sync::Arc;

use posets::{Antichains, Order, Structure};
use rustc_hash::FxHashMap;
use value_core::Player;

use crate::day::listing::AntichainPair;
use crate::day::max_options::MaxOptions;
use crate::day::{Day, Origin};
use crate::engines::kernel::Kernel;
use crate::engines::transitive::Chain;
use crate::engines::{by_store, reduced};
use crate::error::{Error, Result};
use crate::universe::Universe;

/// The most option sets that are held in memory, at some 30 bytes each.
const MOST_OPTION_SETS: u64 = 150_000_000;

/// The complete days that have been built so far, so that several censuses can share them.
#[derive(Debug, Default)]
pub struct Days {
    /// For each universe, its days from 0 on.
    built: FxHashMap<Universe, Vec<Arc<Day>>>,
}

impl Days {
    /// Builds day 0, and each day up to `number` from the day before it, as far as that is still to be done.
    ///
    /// A day that is too large is refused at once.
    pub fn complete(&mut self, number: u32, universe: Universe) -> Result<Arc<Day>> {
        check_reach(number, universe)?;
        let days = self
            .built
            .entry(universe)
            .or_insert_with(|| vec![Arc::new(Day::first(universe, None))]);
        while days.len() <= number as usize {
            let yesterday = days[days.len() - 1].clone();
            let forms = Forms::after(yesterday, None)?;
            days.push(Arc::new(forms.canonicalise()?));
        }
        Ok(days[number as usize].clone())
    }
}

impl Day {
    /// The day `number`, built by [`Days::complete`] for a caller that needs no other.
    pub fn complete(number: u32, universe: Universe) -> Result<Day> {
        let day = Days::default().complete(number, universe)?;
        Ok(Arc::into_inner(day).expect("no later day has been built on it"))
    }
}

/// The forms of one day: the pairs of antichains of the day before that the universe admits.
#[derive(Debug)]
pub(crate) struct Forms {
    pub(crate) origin: Origin,
    /// The bound on the forms, if they are only those of a corner.
    max_options: Option<MaxOptions>,
    engine: Engine,
}

/// What finds the values of the forms.
#[derive(Debug)]
enum Engine {
    Kernel(Kernel),
    Reduced,
    Transitive,
    ByStore,
}

impl Forms {
    /// The forms whose options are values of `base`.
    pub(crate) fn after(base: Arc<Day>, max_options: Option<MaxOptions>) -> Result<Forms> {
        let antichains = match base.universe() {
            Universe::Transitive => Chain::of(&base)?.option_sets(),
            _ => list_antichains(&base, max_options)?,
        };
        let engine = match base.universe() {
            Universe::All | Universe::AllSmall => {
                Engine::Kernel(Kernel::new(&base, base.order()?, &antichains, max_options))
            }
            Universe::Reduced => Engine::Reduced,
            Universe::Transitive => Engine::Transitive,
            _ => Engine::ByStore,
        };
        let origin = Origin { base, antichains: Arc::new(antichains) };
        Ok(Forms { origin, max_options, engine })
    }

    /// Finds the value of every form. The distinct values, numbered, are the next day.
    pub(crate) fn canonicalise(&self) -> Result<Day> {
        let Origin { base, antichains } = &self.origin;
        let listing = match &self.engine {
            Engine::Kernel(kernel) => kernel.list(base.order()?, antichains),
            Engine::Reduced => reduced::list(base, antichains, self.max_options)?,
            Engine::Transitive => by_store::list_forms(base, antichains, self.pairs()?)?,
            Engine::ByStore => by_store::list(base, antichains, self.max_options)?,
        };
        Ok(Day::new(base.universe(), self.max_options, Some(self.origin.clone()), listing))
    }

    /// Every form in turn, sorted.
    pub(crate) fn pairs(&self) -> Result<Vec<AntichainPair>> {
        let Origin { base, antichains } = &self.origin;
        match self.engine {
            Engine::Transitive => Ok(Chain::of(base)?.forms(antichains, self.max_options)),
            _ => by_store::admitted_forms(base, antichains, self.max_options),
        }
    }

    /// The kernel, if it is the engine. Only the kernel can count values without listing them.
    pub(crate) fn kernel(&self) -> Option<&Kernel> {
        match &self.engine {
            Engine::Kernel(kernel) => Some(kernel),
            _ => None,
        }
    }
}

/// The antichains of `base` that either player may have as options.
fn list_antichains(base: &Day, max_options: Option<MaxOptions>) -> Result<Antichains> {
    let order = base.order()?;
    let day = base.number() + 1;
    let largest_size = MaxOptions::size_limit(max_options, Player::Left)
        .max(MaxOptions::size_limit(max_options, Player::Right));
    let too_many =
        |option_sets| Error::TooManyOptionSets { day, option_sets, limit: MOST_OPTION_SETS };

    // Every subset of a widest antichain is an antichain, so the width can show at once that a
    // search would be too long.
    if search_may_be_long(order, largest_size) {
        let width = Structure::of(order).widest_antichain().len();
        if let Some(subsets) = too_many_subsets(width, largest_size) {
            return Err(match max_options {
                None => Error::TooWide { day, width },
                Some(_) => too_many(subsets),
            });
        }
    }
    Antichains::list(order, largest_size, MOST_OPTION_SETS).map_err(too_many)
}

/// A search is short if it is only for pairs, or if the order has fewer subsets than the limit.
fn search_may_be_long(order: &Order, largest_size: usize) -> bool {
    largest_size > 2 && order.len() > MOST_OPTION_SETS.ilog2() as usize
}

/// Counts the subsets of up to `largest_size` of `width` values, size by size. Gives the count as
/// soon as it passes [`MOST_OPTION_SETS`], and nothing if it never does.
fn too_many_subsets(width: usize, largest_size: usize) -> Option<u64> {
    let mut of_this_size = 1;
    let mut total = 1;
    for size in 1..=largest_size.min(width) as u64 {
        // The binomial coefficient C(width, size), from C(width, size − 1).
        of_this_size = of_this_size * (width as u64 + 1 - size) / size;
        total += of_this_size;
        if total > MOST_OPTION_SETS {
            return Some(total);
        }
    }
    None
}

/// Refuses a day that has too many forms to take one at a time, before any day is built.
pub(crate) fn check_reach(day: u32, universe: Universe) -> Result<()> {
    let last_day = match universe {
        Universe::Impartial => 22,
        Universe::Numbers => 11,
        Universe::Reduced | Universe::Transitive => 4,
        // These two go to the kernel, and are refused when their antichains are too many.
        Universe::All | Universe::AllSmall => return Ok(()),
        Universe::DeadEnding => return Err(Error::OnlyMisere(universe)),
    };
    if day > last_day {
        return Err(Error::TooManyForms { universe, last_day });
    }
    Ok(())
}
