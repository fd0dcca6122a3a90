//! The figures of one listed day.

use itertools::Itertools;
use posets::{Direction, Id, Order, PairBounds, Structure, bits};
use rayon::prelude::*;
use tables::Name;
use value_core::{Outcome, Spelling, Store, Value};

use super::classes::Thermal;
use super::rows::{ComparabilityRow, SummaryRow};
use crate::day::Day;
use crate::error::Result;

/// What is known of a day whose pairs are all compared.
pub(crate) struct Ordered {
    pub(crate) structure: Structure,
    pub(crate) bounds: PairBounds,
    pub(crate) is_lattice: bool,
}

impl Ordered {
    fn of(order: &Order) -> Ordered {
        let structure = Structure::of(order);
        let bounds = PairBounds::of(order, &structure);
        let is_lattice = Direction::BOTH.iter().all(|&way| bounds.total(way) == pairs(order.len()));
        Ordered { structure, bounds, is_lattice }
    }
}

/// What only the store knows of a value.
pub(crate) struct Facts {
    pub(crate) value: Value,
    pub(crate) name: Name,
    pub(crate) thermal: Thermal,
}

/// Every vector has one entry for each id.
pub(crate) struct Statistics {
    pub(crate) facts: Vec<Facts>,
    pub(crate) negatives: Vec<Option<Id>>,
    pub(crate) ordered: Option<Ordered>,
    pub(crate) spelling: Spelling,
}

fn pairs(count: usize) -> u64 {
    count as u64 * count.saturating_sub(1) as u64 / 2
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

impl Statistics {
    pub(crate) fn of(day: &Day, store: &Store, spelling: Spelling) -> Result<Statistics> {
        let facts = |value: Value| {
            let thermal = Thermal::of(store, value)?;
            Ok(Facts { value, name: Name::new(store, value, spelling)?, thermal })
        };
        let (ordered, facts) = rayon::join(
            || day.order().ok().map(Ordered::of),
            || {
                day.values(store)?
                    .into_par_iter()
                    .with_min_len(256)
                    .map(facts)
                    .collect::<Result<_>>()
            },
        );
        Ok(Statistics { facts: facts?, negatives: day.negatives(), ordered, spelling })
    }

    pub(crate) fn is_self_negative(&self, id: Id) -> bool {
        self.negatives[id.index()] == Some(id)
    }

    pub(crate) fn summary(&self, day: &Day, store: &Store) -> SummaryRow {
        let count =
            |test: &dyn Fn(Id) -> bool| Some(day.ids().filter(|&id| test(id)).count() as u64);
        let value = |id: Id| self.facts[id.index()].value;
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
            numbers: count(&|id| store.as_number(value(id)).is_some()),
            nimbers: count(&|id| store.as_nimber(value(id)).is_some()),
            infinitesimals: count(&|id| self.facts[id.index()].thermal.is_infinitesimal()),
            all_small: count(&|id| store.is_all_small(value(id))),
            tepid: count(&|id| self.facts[id.index()].thermal.is_tepid()),
            hot: count(&|id| self.facts[id.index()].thermal.is_hot()),
            ..summary_of_counts(
                day.number(),
                day.base(),
                day.antichains.as_ref().map(|all| all.len()),
            )
        };
        if let Some(Ordered { structure, bounds, is_lattice }) = &self.ordered {
            row.pairs = Some(pairs(day.len()));
            row.comparable_pairs = Some(pairs(day.len()) - bounds.incomparable().len() as u64);
            row.comparable_with_zero = count(&|id| store.outcome(value(id)) != Outcome::Next);
            [row.joins, row.meets] = Direction::BOTH.map(|way| Some(bounds.total(way)));
            row.is_lattice = Some(*is_lattice);
            row.is_distributive = Some(structure.is_distributive());
            row.covers = Some(structure.covers().len() as u64);
            row.levels = Some(structure.levels());
            row.width = Some(structure.widest_antichain().len() as u64);
            row.join_irreducibles = is_lattice.then(|| structure.join_irreducibles().len() as u64);
        }
        row
    }

    pub(crate) fn comparability(&self, day: &Day, store: &Store) -> Vec<ComparabilityRow> {
        let Ok(order) = day.order() else {
            return Vec::new();
        };
        let mut classes = Outcome::ALL.map(|outcome| (outcome, bits::empty(day.len())));
        for (id, facts) in day.ids().zip(&self.facts) {
            bits::insert(&mut classes[store.outcome(facts.value) as usize].1, id);
        }
        let at_most = |lower: &[u64], upper: &[u64]| -> u64 {
            bits::members(lower).map(|id| bits::count_common(order.up_set(id), upper) as u64).sum()
        };
        let row = |pair: Vec<&(Outcome, Vec<u64>)>| {
            let ((outcome_a, a), (outcome_b, b)) = (pair[0], pair[1]);
            let (pairs, comparable_pairs) = match outcome_a == outcome_b {
                true => (pairs(bits::count(a)), at_most(a, a) - bits::count(a) as u64),
                false => ((bits::count(a) * bits::count(b)) as u64, at_most(a, b) + at_most(b, a)),
            };
            let share = (pairs > 0).then(|| comparable_pairs as f64 / pairs as f64);
            let (day, outcome_a, outcome_b) = (day.number(), *outcome_a, *outcome_b);
            ComparabilityRow { day, outcome_a, outcome_b, pairs, comparable_pairs, share }
        };
        classes.iter().combinations_with_replacement(2).map(row).collect()
    }

    /// The shape of the order, if the pairs are compared.
    pub(crate) fn structure(&self) -> Option<&Structure> {
        self.ordered.as_ref().map(|ordered| &ordered.structure)
    }

    /// The order, if it is a lattice.
    pub(crate) fn lattice(&self) -> Option<&Ordered> {
        self.ordered.as_ref().filter(|ordered| ordered.is_lattice)
    }
}
