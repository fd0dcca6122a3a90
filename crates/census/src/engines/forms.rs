//! The forms of a day, and the choice of an engine to find their values.

use std::sync::Arc;

use posets::{Antichains, Structure};

use crate::day::Day;
use crate::day::max_options::MaxOptions;
use crate::engines::kernel::Kernel;
use crate::engines::transitive::Chain;
use crate::engines::{by_store, reduced};
use crate::error::{Error, Result};
use crate::universe::Universe;

impl Day {
    /// Builds day 0, and each day up to `number` from the one before.
    ///
    /// A day that is too large is refused at once.
    pub fn complete(number: u32, universe: Universe) -> Result<Day> {
        by_store::check_reach(number, universe)?;
        let mut day = Day::first(universe, None);
        for _ in 0..number {
            day = Forms::new(Arc::new(day), None)?.list()?;
        }
        Ok(day)
    }
}

/// The most option sets that are held in memory, at some 30 bytes each.
const OPTION_SETS: u64 = 150_000_000;

/// Everything that the forms of one day are made from.
pub(crate) struct Forms {
    pub(crate) base: Arc<Day>,
    max_options: Option<MaxOptions>,
    pub(crate) antichains: Arc<Antichains>,
    /// Absent in the universes that have rules of their own for forms.
    pub(crate) kernel: Option<Kernel>,
}

impl Forms {
    pub(crate) fn new(base: Arc<Day>, max_options: Option<MaxOptions>) -> Result<Forms> {
        let (order, day) = (base.order()?, base.number() + 1);
        let bounds = bounds(max_options);
        let most = bounds[0].max(bounds[1]);
        if base.universe() == Universe::Transitive {
            let antichains = Arc::new(Chain::of(&base)?.option_sets());
            return Ok(Forms { base, max_options, antichains, kernel: None });
        }
        // A day's width is only worth finding once a search for its antichains could be long.
        if most > 2 && order.len() > OPTION_SETS.ilog2() as usize {
            let width = Structure::of(order).widest_antichain().len();
            if let Some(option_sets) = too_many_subsets(width, most) {
                return Err(match max_options {
                    None => Error::TooWide { day, width },
                    Some(_) => Error::TooManyOptionSets { day, option_sets, limit: OPTION_SETS },
                });
            }
        }
        let antichains = Antichains::list(order, most, OPTION_SETS).map_err(|option_sets| {
            Error::TooManyOptionSets { day, option_sets, limit: OPTION_SETS }
        })?;
        let kernel = matches!(base.universe(), Universe::All | Universe::AllSmall)
            .then(|| Kernel::new(&base, order, &antichains, bounds));
        Ok(Forms { base, max_options, antichains: Arc::new(antichains), kernel })
    }

    pub(crate) fn list(&self) -> Result<Day> {
        let (base, complete) = (&self.base, self.max_options.is_none());
        let (sets, bounds) = (&*self.antichains, bounds(self.max_options));
        let listing = match (&self.kernel, base.universe()) {
            (Some(kernel), _) => kernel.list(base.order()?, sets, complete),
            (_, Universe::Reduced) => reduced::list(base, sets, bounds)?.keeping_forms(complete),
            (_, Universe::Transitive) => {
                let forms = Chain::of(base)?.forms(sets, bounds);
                by_store::of_forms(base, sets, forms)?.keeping_forms(complete)
            }
            _ => by_store::list(base, sets, bounds, complete)?,
        };
        let origin = Some((base.clone(), self.antichains.clone()));
        Ok(Day::new(base.universe(), self.max_options, origin, listing))
    }
}

/// A lower bound above [`OPTION_SETS`], if there is one, on the sets of at most `most` of `width` values.
fn too_many_subsets(width: usize, most: usize) -> Option<u64> {
    let (mut of_size, mut total) = (1, 1);
    (1..=most.min(width) as u64).find_map(|size| {
        of_size = of_size * (width as u64 + 1 - size) / size;
        total += of_size;
        (total > OPTION_SETS).then_some(total)
    })
}

fn bounds(max_options: Option<MaxOptions>) -> [usize; 2] {
    max_options.map_or([usize::MAX; 2], |max| [max.left as usize, max.right as usize])
}
