//! Where the values of a Hasse diagram stand.

use itertools::Itertools;
use posets::{Id, Structure};
use value_view::svg::Point;

const LEAST_ROW_HEIGHT: f64 = 56.0;

/// Wider levels have too many arrangements to try them all.
const WIDEST_SEARCHED: usize = 6;

/// The size of a diagram and the centre of each value, in pixels.
pub(super) struct HasseLayout {
    pub width: f64,
    pub height: f64,
    /// In the order of the ids.
    pub centres: Vec<Point>,
}

impl HasseLayout {
    /// The layout of `count` values, whose widest name takes `widest_name` pixels.
    pub fn new(structure: &Structure, count: usize, widest_name: f64) -> HasseLayout {
        let levels = levels(structure, count);
        let offsets = offsets(structure, &levels);
        let column_width = widest_name + 16.0;
        let width = column_width * levels.iter().map(Vec::len).max().unwrap_or(1) as f64;
        // A wide diagram is taller too, so that its covers keep some slope.
        let row_height = LEAST_ROW_HEIGHT.max(width / 2.0 / levels.len().max(6) as f64).round();
        let height = row_height * levels.len() as f64;
        let centres = Id::range(count).map(|id| {
            let x = width / 2.0 + column_width * offsets[id.index()];
            let y = height - row_height * (f64::from(structure.rank(id)) + 0.5);
            (x, y)
        });
        HasseLayout { width, height, centres: centres.collect() }
    }

    /// The line for the cover between `lower` and `upper`.
    pub fn line(&self, lower: Id, upper: Id) -> [Point; 2] {
        [self.centres[lower.index()], self.centres[upper.index()]]
    }
}

/// The ids of each rank, from the bottom up.
pub(super) fn levels(structure: &Structure, count: usize) -> Vec<Vec<Id>> {
    let mut levels = vec![Vec::new(); structure.levels() as usize];
    for id in Id::range(count) {
        levels[structure.rank(id) as usize].push(id);
    }
    levels
}

/// A cover from a value that has its place to a value of the level that is being arranged.
struct RisingCover {
    lower_offset: f64,
    upper: Id,
}

/// Each value's offset from the centre line, in columns.
///
/// From the bottom up, each level takes the arrangement whose covers run straightest.
fn offsets(structure: &Structure, levels: &[Vec<Id>]) -> Vec<f64> {
    let mut offsets = vec![0.0; levels.iter().map(Vec::len).sum()];
    for level in levels {
        let covers = (structure.covers().iter())
            .filter(|(_, upper)| level.contains(upper))
            .map(|&(lower, upper)| RisingCover { lower_offset: offsets[lower.index()], upper })
            .collect_vec();
        let arrangement = if level.len() <= WIDEST_SEARCHED {
            straightest(level, &covers)
        } else {
            by_middles(level, &covers)
        };
        for (place, id) in arrangement.into_iter().enumerate() {
            offsets[id.index()] = offset(place, level.len());
        }
    }
    offsets
}

/// The offset from the centre line of the value at `place` in a level of `width` values.
fn offset(place: usize, width: usize) -> f64 {
    place as f64 - (width - 1) as f64 / 2.0
}

/// The arrangement of `level` whose `covers` slant least.
fn straightest(level: &[Id], covers: &[RisingCover]) -> Vec<Id> {
    let arrangements = level.iter().copied().permutations(level.len());
    let best =
        arrangements.min_by(|one, other| slant(one, covers).total_cmp(&slant(other, covers)));
    best.unwrap_or_default()
}

/// The sum of the squares of how far each of the `covers` runs sideways, under `arrangement`.
fn slant(arrangement: &[Id], covers: &[RisingCover]) -> f64 {
    let mut slant = 0.0;
    for (place, &id) in arrangement.iter().enumerate() {
        for cover in covers.iter().filter(|cover| cover.upper == id) {
            slant += (offset(place, arrangement.len()) - cover.lower_offset).powi(2);
        }
    }
    slant
}

/// The values of `level`, each as near as their order allows to the middle of those that it covers.
fn by_middles(level: &[Id], covers: &[RisingCover]) -> Vec<Id> {
    let mut middles = Vec::new();
    for &id in level {
        let own = covers.iter().filter(|cover| cover.upper == id);
        let below = own.map(|cover| cover.lower_offset).collect_vec();
        middles.push((id, below.iter().sum::<f64>() / below.len().max(1) as f64));
    }
    middles.sort_by(|(_, middle), (_, other)| middle.total_cmp(other));
    middles.into_iter().map(|(id, _)| id).collect()
}
