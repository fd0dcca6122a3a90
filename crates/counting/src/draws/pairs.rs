//! Independent pairs of uniform draws, as the levels that they lie in and how many are comparable.

use std::collections::BTreeMap;

use census::LevelRow;
use itertools::Itertools;
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::draw::Draw;

/// The levels in which something was drawn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct DrawnPairs {
    levels: BTreeMap<usize, LevelRow>,
}

impl FromIterator<LevelRow> for DrawnPairs {
    fn from_iter<I: IntoIterator<Item = LevelRow>>(rows: I) -> Self {
        let mut levels = BTreeMap::new();
        for LevelRow { level, first_draws, second_draws, comparable } in rows {
            let sum = levels.entry(level).or_insert(LevelRow { level, ..LevelRow::default() });
            sum.first_draws += first_draws;
            sum.second_draws += second_draws;
            sum.comparable += comparable;
        }
        Self { levels }
    }
}

impl DrawnPairs {
    /// How many numbers a level takes in the result of a job.
    pub const NUMBERS_IN_A_ROW: usize = 4;

    /// Pairs up `draws` from a day whose middle level has the rank `middle`.
    pub fn of(draws: &[Draw], middle: usize) -> Self {
        let mut rows = Vec::new();
        for (first, second) in draws.iter().tuples() {
            // A comparable pair is counted in the level of its first draw.
            rows.push(LevelRow {
                level: middle.saturating_add_signed(first.height() as isize),
                first_draws: 1,
                comparable: first.is_comparable_with(second).into(),
                ..LevelRow::default()
            });
            rows.push(LevelRow {
                level: middle.saturating_add_signed(second.height() as isize),
                second_draws: 1,
                ..LevelRow::default()
            });
        }
        rows.into_iter().collect()
    }

    /// These pairs as the result of a job.
    pub fn to_numbers(&self) -> Vec<BigUint> {
        let rows =
            self.rows().map(|row| [row.level, row.first_draws, row.second_draws, row.comparable]);
        rows.flatten().map(BigUint::from).collect()
    }

    /// The pairs of some jobs together, from the `numbers` of one result after another.
    pub fn from_numbers<'a>(numbers: impl Iterator<Item = &'a BigUint>) -> Self {
        numbers
            .map(|number| number.to_u32().unwrap_or(u32::MAX) as usize)
            .tuples()
            .map(|(level, first_draws, second_draws, comparable)| LevelRow {
                level,
                first_draws,
                second_draws,
                comparable,
            })
            .collect()
    }

    pub fn rows(&self) -> impl Iterator<Item = LevelRow> {
        self.levels.values().copied()
    }

    /// The row of `level`, which is all 0 if nothing was drawn there.
    pub fn at(&self, level: usize) -> LevelRow {
        self.levels.get(&level).copied().unwrap_or_default()
    }

    pub fn pairs(&self) -> usize {
        self.rows().map(|row| row.first_draws).sum()
    }
}
