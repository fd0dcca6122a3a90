//! Independent pairs of uniform draws, as the levels that they lie in and how many are comparable.

use std::collections::BTreeMap;

use census::LevelRow;
use itertools::Itertools;

use super::sampler::Draw;

/// The levels in which something was drawn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct DrawnPairs(BTreeMap<usize, LevelRow>);

impl FromIterator<LevelRow> for DrawnPairs {
    fn from_iter<I: IntoIterator<Item = LevelRow>>(rows: I) -> Self {
        let mut levels = BTreeMap::new();
        for LevelRow { level, first_draws, second_draws, comparable } in rows {
            let sum = levels.entry(level).or_insert(LevelRow { level, ..LevelRow::default() });
            sum.first_draws += first_draws;
            sum.second_draws += second_draws;
            sum.comparable += comparable;
        }
        Self(levels)
    }
}

impl DrawnPairs {
    /// Pairs up `draws` from a day whose middle level has the rank `middle`.
    pub fn of(draws: &[Draw], middle: usize) -> Self {
        let at = |draw: &Draw| LevelRow {
            level: middle.saturating_add_signed(draw.height() as isize),
            ..LevelRow::default()
        };
        let rows = |(a, b): (&Draw, &Draw)| {
            [
                LevelRow { first_draws: 1, comparable: (a.leq(b) || b.leq(a)).into(), ..at(a) },
                LevelRow { second_draws: 1, ..at(b) },
            ]
        };
        draws.iter().tuples().flat_map(rows).collect()
    }

    pub fn rows(&self) -> impl Iterator<Item = LevelRow> {
        self.0.values().copied()
    }

    pub fn at(&self, level: usize) -> LevelRow {
        self.0.get(&level).copied().unwrap_or_default()
    }

    pub fn pairs(&self) -> usize {
        self.rows().map(|row| row.first_draws).sum()
    }

    pub fn comparable(&self) -> usize {
        self.rows().map(|row| row.comparable).sum()
    }
}
