//! How the values of a listed day stand to each other, under either convention of play.

use itertools::Itertools;
use posets::{Direction, Id, Order, PairBounds, Structure, bits};
use value_core::Outcome;

use super::summary::{ComparabilityRow, SummaryRow};
use crate::day::Day;

/// The join and the meet of every pair are found on days of up to this many values.
const JOINED_VALUES: usize = 8_192;

/// The negatives, covers, joins and meets of a listed day.
pub struct Relations {
    /// One for each id.
    pub(crate) negatives: Vec<Option<Id>>,
    /// Absent unless all pairs are compared.
    pub(crate) structure: Option<Structure>,
    pub(crate) bounds: Option<PairBounds>,
    pub(crate) is_lattice: Option<bool>,
}

fn pairs(count: usize) -> u64 {
    count as u64 * count.saturating_sub(1) as u64 / 2
}

/// The pairs of a member of `lower` and a member of `upper` that is at least as great.
fn at_most(order: &Order, lower: &[u64], upper: &[u64]) -> u64 {
    bits::members(lower).map(|id| bits::count_common(order.up_set(id), upper) as u64).sum()
}

/// The part of a summary row that is known without listing the day.
pub(crate) fn summary_of_counts(
    day: u32,
    base: Option<&Day>,
    option_sets: Option<usize>,
) -> SummaryRow {
    SummaryRow {
        day,
        universe: base.map(Day::universe).unwrap_or_default(),
        option_sets: option_sets.map(|count| count as u64),
        ..SummaryRow::default()
    }
}

impl Relations {
    /// Works them out, on all threads.
    pub fn of(day: &Day) -> Relations {
        let order = day.order().ok();
        let structure = order.map(Structure::of);
        let joined = order.filter(|order| order.len() <= JOINED_VALUES).zip(structure.as_ref());
        let bounds = joined.map(|(order, structure)| PairBounds::of(order, structure));
        let is_lattice = match (&bounds, &structure) {
            (Some(bounds), _) => {
                Some(Direction::BOTH.iter().all(|&way| bounds.total(way) == pairs(day.len())))
            }
            (_, Some(structure)) if structure.is_distributive() => Some(true),
            _ => None,
        };
        Relations { negatives: day.negatives(), structure, bounds, is_lattice }
    }

    pub(crate) fn is_self_negative(&self, id: Id) -> bool {
        self.negatives[id.index()] == Some(id)
    }

    /// How many covers, each a lower and an upper value, pass `test`.
    pub(crate) fn count_covers(&self, test: &dyn Fn(Id, Id) -> bool) -> Option<usize> {
        let covers = self.structure.as_ref()?.covers();
        Some(covers.iter().filter(|&&(lower, upper)| test(lower, upper)).count())
    }

    /// The shape of the order, if it is a lattice.
    pub(crate) fn lattice(&self) -> Option<&Structure> {
        self.structure.as_ref().filter(|_| self.is_lattice == Some(true))
    }

    /// The joins and meets, if they are found and the order is a lattice.
    pub(crate) fn lattice_bounds(&self) -> Option<&PairBounds> {
        self.lattice().and(self.bounds.as_ref())
    }

    /// The figures that need no value's own fields.
    pub(crate) fn summary(&self, day: &Day) -> SummaryRow {
        let count =
            |test: &dyn Fn(Id) -> bool| Some(day.ids().filter(|&id| test(id)).count() as u64);
        let is_new = |id| day.birthday(id) == day.number();
        let mut row = SummaryRow {
            universe: day.universe(),
            max_left: day.max_options().map(|max| max.left),
            max_right: day.max_options().map(|max| max.right),
            complete: day.max_options().is_none(),
            forms: day.ids().map(|id| day.forms(id)).sum(),
            values: day.len() as u64,
            new_values: count(&is_new),
            self_negatives: count(&|id| self.is_self_negative(id)),
            new_self_negatives: count(&|id| is_new(id) && self.is_self_negative(id)),
            ..summary_of_counts(
                day.number(),
                day.base(),
                day.antichains.as_ref().map(|all| all.len()),
            )
        };
        if let (Ok(order), Some(structure)) = (day.order(), &self.structure) {
            let all = bits::full(day.len());
            row.pairs = Some(pairs(day.len()));
            row.comparable_pairs = Some(at_most(order, &all, &all) - day.len() as u64);
            row.comparable_with_zero = count(&|id| order.comparable(id, Id::new(0)));
            [row.joins, row.meets] = Direction::BOTH.map(|way| match &self.bounds {
                Some(bounds) => Some(bounds.total(way)),
                None => self.lattice().and(row.pairs),
            });
            row.is_lattice = self.is_lattice;
            row.is_distributive = Some(structure.is_distributive());
            row.covers = Some(structure.covers().len() as u64);
            row.levels = Some(structure.levels());
            row.width = Some(structure.widest_antichain().len() as u64);
            row.join_irreducibles =
                self.lattice().map(|lattice| lattice.join_irreducibles().len() as u64);
        }
        row
    }
}

/// The rows of a day whose values have these `outcomes`; none unless its pairs are compared.
pub(crate) fn comparability(
    day: &Day,
    outcomes: impl Iterator<Item = Outcome>,
) -> Vec<ComparabilityRow> {
    let Ok(order) = day.order() else {
        return Vec::new();
    };
    let mut classes = Outcome::ALL.map(|outcome| (outcome, bits::empty(day.len())));
    for (id, outcome) in day.ids().zip(outcomes) {
        bits::insert(&mut classes[outcome as usize].1, id);
    }
    let at_most = |lower, upper| at_most(order, lower, upper);
    let row = |pair: Vec<usize>| {
        let ((outcome_a, a), (outcome_b, b)) = (&classes[pair[0]], &classes[pair[1]]);
        let (pairs, comparable_pairs) = match outcome_a == outcome_b {
            true => (pairs(bits::count(a)), at_most(a, a) - bits::count(a) as u64),
            false => ((bits::count(a) * bits::count(b)) as u64, at_most(a, b) + at_most(b, a)),
        };
        let share = (pairs > 0).then(|| comparable_pairs as f64 / pairs as f64);
        let (day, outcome_a, outcome_b) = (day.number(), *outcome_a, *outcome_b);
        ComparabilityRow { day, outcome_a, outcome_b, pairs, comparable_pairs, share }
    };
    (0..classes.len()).combinations_with_replacement(2).map(row).collect()
}
