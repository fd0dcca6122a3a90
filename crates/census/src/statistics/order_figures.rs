//! The figures of a day for which no exact method is known unless it is listed: its comparable
//! pairs, its width and the size of each level.

use std::fmt;

use posets::{Id, Structure};
use tables::{Cell, Table, row};

use super::count::Count;
use super::summary::SummaryRow;

/// What an [`OrderFigure`] counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum OrderStatistic {
    /// Pairs in which one value is greater than the other.
    ComparablePairs,
    /// The values of a largest antichain.
    Width,
    /// The values of the level that has most.
    FullestLevel,
    /// The values of the level of 0.
    MiddleLevel,
    /// The values of this rank.
    Level(usize),
}

impl fmt::Display for OrderStatistic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ComparablePairs => f.pad("comparable_pairs"),
            Self::Width => f.pad("width"),
            Self::FullestLevel => f.pad("fullest_level"),
            Self::MiddleLevel => f.pad("middle_level"),
            Self::Level(rank) => write!(f, "level_{rank}"),
        }
    }
}

/// What is known of the order of a census's last day, beyond its summary.
#[derive(Clone, Debug)]
pub struct OrderFigure {
    /// What is counted.
    pub statistic: OrderStatistic,
    /// What is known. A statistic may come twice, with its bounds and with its estimate.
    pub count: Count,
    /// The uniform draws behind an estimate.
    pub draws: Option<usize>,
}

impl OrderFigure {
    /// One for each statistic, from the comparable pairs, the width, the fullest level and all levels.
    pub fn all(
        [pairs, width, fullest]: [Count; 3],
        levels: Vec<Count>,
        draws: Option<usize>,
    ) -> Vec<OrderFigure> {
        let whole = [
            (OrderStatistic::ComparablePairs, pairs),
            (OrderStatistic::Width, width),
            (OrderStatistic::FullestLevel, fullest),
            (OrderStatistic::MiddleLevel, levels[levels.len() / 2].clone()),
        ];
        let levels = (0..).map(OrderStatistic::Level).zip(levels);
        let all = whole.into_iter().chain(levels);
        all.map(|(statistic, count)| OrderFigure { statistic, count, draws }).collect()
    }
}

row! {
    /// Of independent pairs of uniform draws, those in one level.
    #[derive(Copy, Default, PartialEq, Eq, serde::Deserialize)]
    pub struct LevelRow {
        /// The rank of the level, from 0.
        level: usize,
        /// The pairs whose first draw lies in it.
        first_draws: usize,
        /// The pairs whose second draw does.
        second_draws: usize,
        /// The pairs whose first draw lies in it and is comparable with the second, or equal to it.
        comparable: usize,
    }
}

row! {
    struct EstimateRow {
        /// `comparable_pairs`, `width`, or the values in `middle_level`, `fullest_level` or the level of one rank.
        statistic: String,
        /// `exact`, `bounds` or `estimate`.
        kind: &'static str,
        /// The exact count, or the estimate in its significant digits.
        estimate: Cell<'static>,
        /// The proved lower bound, or the lower end of the 95% confidence interval.
        lower: Cell<'static>,
        /// The proved upper bound, or the upper end of the 95% confidence interval.
        upper: Cell<'static>,
        /// The uniform draws behind an estimate.
        draws: Option<usize>,
    }
}

/// The table `estimates`.
pub(crate) fn table(figures: &[OrderFigure]) -> Table<'static> {
    let rows = figures.iter().map(|figure| {
        let (kind, [estimate, lower, upper]) = figure.count.cells();
        let statistic = figure.statistic.to_string();
        EstimateRow { statistic, kind, estimate, lower, upper, draws: figure.draws }
    });
    Table::new("estimates", rows.collect())
}

/// The figures of a listed day, which are all exact.
pub(crate) fn exact(summary: &SummaryRow, structure: &Structure) -> Vec<OrderFigure> {
    let mut level_sizes = vec![0_u64; structure.levels() as usize];
    for id in Id::range(summary.values as usize) {
        level_sizes[structure.rank(id) as usize] += 1;
    }
    let fullest = level_sizes.iter().copied().max();
    let whole = [summary.comparable_pairs, summary.width, fullest]
        .map(|count| Count::Exact(count.unwrap_or(0).into()));
    let levels = level_sizes.into_iter().map(|size| Count::Exact(size.into())).collect();
    OrderFigure::all(whole, levels, None)
}
