//! Putting the census of a counted day together.

use census::{CountedDay, ListedCensus, NormalCensus, Shadow, Source, Summary};
use itertools::Itertools;
use value_core::Spelling;
use work::UNWATCHED;

use super::{order, summary};
use crate::cells::lattice::Lattice;
use crate::comparable::figures::PairFigures;
use crate::draws::pairs::DrawnPairs;
use crate::error::Result;

/// The census of the day after `lattice`, from its `shadows` and from some pairs `drawn` from it.
pub(crate) fn of_shadows(
    lattice: &Lattice,
    shadows: Vec<Shadow>,
    drawn: &DrawnPairs,
    source: Source,
    spelling: Spelling,
) -> Result<NormalCensus> {
    let before = ListedCensus::of(lattice.day.clone(), spelling, UNWATCHED)?;
    let values = before.values().collect_vec();
    let classes = summary::classes(&shadows, before.store(), &values);
    let values_of_shadows = shadows.iter().map(|shadow| shadow.tally().values).collect_vec();
    let pairs = PairFigures::new(lattice, &shadows)?;
    let bounds_on_pairs = pairs.bounds()?;
    let (row, mut order_figures) = rayon::join(
        || summary::summary(lattice, before.today(), &shadows, &classes),
        || order::bounds(lattice, &values_of_shadows, bounds_on_pairs),
    );
    let summary = Summary { source, ..row? };
    order_figures.push(pairs.estimate()?);
    order_figures.extend(order::estimates(&summary.values, lattice.levels_of_next_day(), drawn));
    // Each estimate comes after the bounds on the same statistic.
    order_figures.sort_by_key(|figure| figure.statistic);
    let draws = drawn.rows().collect();
    let comparability = pairs.by_outcomes()?;
    let counted = CountedDay { summary, classes, shadows, order_figures, comparability, draws };
    Ok(NormalCensus::CountedDay { before, counted: Box::new(counted) })
}
