//! How the values of a listed day stand to each other, under either convention of play.

use posets::{Direction, Id, Order, PairBounds, Structure, bits};
use value_core::Outcome;

use super::summary::{ComparabilityRow, SummaryRow};
use crate::day::Day;

/// The join and the meet of every pair are found on days of up to this many values.
const JOINED_VALUES: usize = 8_192;

/// A spreadsheet's `BITOR` and `BITAND` take numbers of up to this many bits.
const MASK_BITS: usize = 48;

/// The negatives, covers, joins and meets of a listed day.
#[derive(Debug)]
pub struct Relations {
    /// One for each id.
    pub(crate) negatives: Vec<Option<Id>>,
    /// Absent unless all pairs are compared.
    pub(crate) structure: Option<Structure>,
    /// The join and the meet of each pair. Absent on a day of more than [`JOINED_VALUES`].
    pub(crate) bounds: Option<PairBounds>,
    /// Absent where it is not known.
    pub(crate) is_lattice: Option<bool>,
}

/// The unordered pairs of distinct members of a set.
fn pairs(count: usize) -> u64 {
    count as u64 * count.saturating_sub(1) as u64 / 2
}

/// The pairs of a member of `lower` and a member of `upper` that is at least as great.
fn at_most(order: &Order, lower: &[u64], upper: &[u64]) -> u64 {
    bits::members(lower).map(|id| bits::count_common(order.up_set(id), upper) as u64).sum()
}

/// How many values of `day` pass `test`.
fn count(day: &Day, test: impl Fn(Id) -> bool) -> u64 {
    day.ids().filter(|&id| test(id)).count() as u64
}

impl Relations {
    /// Works them out, on all threads.
    pub fn of(day: &Day) -> Relations {
        let negatives = day.negatives();
        let Ok(order) = day.order() else {
            return Relations { negatives, structure: None, bounds: None, is_lattice: None };
        };
        let structure = Structure::of(order);
        let bounds = (order.len() <= JOINED_VALUES).then(|| PairBounds::of(order, &structure));
        let is_lattice = match &bounds {
            Some(bounds) => {
                Some(Direction::BOTH.iter().all(|&way| bounds.total(way) == pairs(day.len())))
            }
            // Birkhoff's test needs no joins, but it recognises only the distributive lattices.
            None => structure.is_distributive().then_some(true),
        };
        Relations { negatives, structure: Some(structure), bounds, is_lattice }
    }

    pub(crate) fn is_self_negative(&self, id: Id) -> bool {
        self.negatives[id.index()] == Some(id)
    }

    /// How many covers, each a lower and an upper value, pass `test`.
    pub(crate) fn count_covers(&self, test: impl Fn(Id, Id) -> bool) -> Option<usize> {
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

    /// For each value, a bit for each join-irreducible that is at most that value. By Birkhoff's theorem
    /// the join is then OR and the meet is AND. Only a distributive lattice with up to [`MASK_BITS`]
    /// join-irreducibles has these masks.
    pub(crate) fn irreducibles_masks(&self, day: &Day) -> Option<Vec<u64>> {
        let lattice = self.lattice().filter(|lattice| lattice.is_distributive())?;
        if lattice.join_irreducibles().len() > MASK_BITS {
            return None;
        }
        let order = day.order().ok()?;
        let mut masks = vec![0; day.len()];
        for (bit, irreducible) in lattice.join_irreducibles().enumerate() {
            for id in bits::members(order.up_set(irreducible)) {
                masks[id.index()] |= 1 << bit;
            }
        }
        Some(masks)
    }

    /// How many pairs have a least bound in `direction`, if that is known.
    fn bounded_pairs(&self, day: &Day, direction: Direction) -> Option<u64> {
        match &self.bounds {
            Some(bounds) => Some(bounds.total(direction)),
            None => self.lattice().map(|_| pairs(day.len())),
        }
    }

    /// The figures of the day's summary that need no value's own fields.
    pub(crate) fn summary(&self, day: &Day) -> SummaryRow {
        let today = day.number();
        let new_self_negatives =
            count(day, |id| day.birthday(id) == today && self.is_self_negative(id));
        let counts = SummaryRow {
            day: today,
            universe: day.universe(),
            max_left: day.max_options().map(|max| max.left),
            max_right: day.max_options().map(|max| max.right),
            complete: day.max_options().is_none(),
            option_sets: day.origin().map(|origin| origin.antichains.len() as u64),
            forms: day.ids().map(|id| day.forms(id)).sum(),
            values: day.len() as u64,
            new_values: Some(count(day, |id| day.birthday(id) == today)),
            self_negatives: Some(count(day, |id| self.is_self_negative(id))),
            new_self_negatives: Some(new_self_negatives),
            ..SummaryRow::default()
        };
        let Some((order, structure)) = day.order().ok().zip(self.structure.as_ref()) else {
            return counts;
        };
        let zero = Id::new(0);
        SummaryRow {
            pairs: Some(pairs(day.len())),
            comparable_pairs: Some(comparable_within(order, &bits::full(day.len()))),
            comparable_with_zero: Some(count(day, |id| order.comparable(id, zero))),
            joins: self.bounded_pairs(day, Direction::Up),
            meets: self.bounded_pairs(day, Direction::Down),
            is_lattice: self.is_lattice,
            is_distributive: Some(structure.is_distributive()),
            covers: Some(structure.covers().len() as u64),
            levels: Some(structure.levels()),
            width: Some(structure.widest_antichain().len() as u64),
            join_irreducibles: self
                .lattice()
                .map(|lattice| lattice.join_irreducibles().len() as u64),
            ..counts
        }
    }
}

/// The pairs of distinct members of `set` that are comparable.
fn comparable_within(order: &Order, set: &[u64]) -> u64 {
    // Each member is at most itself, and that is no pair.
    at_most(order, set, set) - bits::count(set) as u64
}

/// The rows of a day whose values have these `outcomes`; none unless its pairs are compared.
pub(crate) fn comparability(
    day: &Day,
    outcomes: impl Iterator<Item = Outcome>,
) -> Vec<ComparabilityRow> {
    let Ok(order) = day.order() else {
        return Vec::new();
    };
    let mut with_outcome = Outcome::ALL.map(|_| bits::empty(day.len()));
    for (id, outcome) in day.ids().zip(outcomes) {
        bits::insert(&mut with_outcome[outcome as usize], id);
    }

    let mut rows = Vec::new();
    for (place, &outcome_a) in Outcome::ALL.iter().enumerate() {
        for &outcome_b in &Outcome::ALL[place..] {
            let a = &with_outcome[outcome_a as usize];
            let b = &with_outcome[outcome_b as usize];
            let all_pairs;
            let comparable_pairs;
            if outcome_a == outcome_b {
                all_pairs = pairs(bits::count(a));
                comparable_pairs = comparable_within(order, a);
            } else {
                all_pairs = (bits::count(a) * bits::count(b)) as u64;
                comparable_pairs = at_most(order, a, b) + at_most(order, b, a);
            }
            rows.push(ComparabilityRow {
                day: day.number(),
                outcome_a,
                outcome_b,
                pairs: all_pairs,
                comparable_pairs,
                share: (all_pairs > 0).then(|| comparable_pairs as f64 / all_pairs as f64),
            });
        }
    }
    rows
}
