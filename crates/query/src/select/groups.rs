//! A selection that counts its choices in groups, or adds up a number over them. It keeps no choice.

use std::cmp::Ordering;

use census::LISTED_VALUES;
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use tables::Cell;
use value_core::{Datum, Dyadic};

use super::layout::Row;
use super::{SelectedRows, Selector};
use crate::error::{QueryError, Result, Unit};
use crate::formula::Formula;
use crate::members::{Evaluator, Item};
use crate::variables::Places;

/// A sum of numbers, of which some may be infinite, as the order of a value is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Total {
    /// Both infinities have been added.
    Undefined,
    NegativeInfinite,
    Finite(Dyadic),
    Infinite,
}

impl Total {
    pub const ZERO: Total = Total::Finite(Dyadic::ZERO);

    pub fn plus(self, other: Total) -> Result<Total> {
        Ok(match (self, other) {
            (Total::Finite(a), Total::Finite(b)) => Total::Finite(a.plus(b)?),
            (Total::Finite(_), other) | (other, Total::Finite(_)) => other,
            (a, b) if a == b => a,
            _ => Total::Undefined,
        })
    }

    /// Its cell. A column of whole numbers has integers, and any other has fractions throughout.
    pub fn cell(self, are_all_whole: bool) -> Cell<'static> {
        match self {
            Total::Undefined => Cell::Empty,
            Total::NegativeInfinite => Cell::NegativeInfinite,
            Total::Infinite => Cell::Infinite,
            Total::Finite(number) => match number.to_integer().filter(|_| are_all_whole) {
                Some(integer) => Cell::Integer(integer),
                None => Cell::Dyadic(number),
            },
        }
    }

    pub fn is_whole(self) -> bool {
        !matches!(self, Total::Finite(number) if number.to_integer().is_none())
    }
}

/// What is known of the choices that agree in all their items.
#[derive(Clone, Copy)]
pub(super) struct Sums {
    pub count: u64,
    pub total: Total,
}

impl Sums {
    pub const NONE: Sums = Sums { count: 0, total: Total::ZERO };

    pub fn add(&mut self, other: Sums) -> Result<()> {
        self.count += other.count;
        self.total = self.total.plus(other.total)?;
        Ok(())
    }
}

pub(super) struct Group {
    pub items: Vec<Option<Item>>,
    pub sums: Sums,
}

type Groups = FxHashMap<Vec<Option<Item>>, Sums>;

impl Selector<'_> {
    /// The groups, sorted by their items.
    pub(super) fn groups(&self) -> Result<Vec<Group>> {
        let mut all = Groups::default();
        self.population.in_parts(
            self.choices.len() as u64,
            &self.formulas(),
            self.progress,
            |evaluator, numbers, pace| {
                let mut part = Groups::default();
                let mut items = Vec::new();
                for number in numbers {
                    if let Some(places) = self.selected(evaluator, number)? {
                        self.layout.evaluate(evaluator, places, self.spelling, &mut items)?;
                        let total = match self.layout.total() {
                            Some(formula) => self.summand(evaluator, formula, places)?,
                            None => Total::ZERO,
                        };
                        // Most choices fall into a group that is there, and need no copy of their items.
                        let one = Sums { count: 1, total };
                        match part.get_mut(&items) {
                            Some(sums) => sums.add(one)?,
                            None => _ = part.insert(items.clone(), one),
                        }
                    }
                    pace.advance(1)?;
                }
                Ok(part)
            },
            |part| {
                for (items, sums) in part {
                    all.entry(items).or_insert(Sums::NONE).add(sums)?;
                }
                QueryError::at_most(all.len() as u128, Unit::Groups, LISTED_VALUES)
            },
        )?;

        let mut sorted: Vec<Group> =
            all.into_iter().map(|(items, sums)| Group { items, sums }).collect();
        sorted.par_sort_unstable_by(|a, b| self.compare_groups(a, b));

        // One number can come as a count and as a game, which hash apart but sort together.
        let mut groups: Vec<Group> = Vec::with_capacity(sorted.len());
        for group in sorted {
            match groups.last_mut() {
                Some(last) if self.compare_groups(last, &group).is_eq() => {
                    last.sums.add(group.sums)?
                }
                _ => groups.push(group),
            }
        }
        Ok(groups)
    }

    fn compare_groups(&self, a: &Group, b: &Group) -> Ordering {
        let mut by_items = (a.items.iter().zip(&b.items).enumerate())
            .map(|(place, (a, b))| self.layout.compare_items(place, a, b));
        by_items.find(|ordering| ordering.is_ne()).unwrap_or(Ordering::Equal)
    }

    /// What one choice adds to the total. An empty cell adds nothing, as in a spreadsheet.
    fn summand(
        &self,
        evaluator: &mut dyn Evaluator,
        formula: &Formula<'_>,
        places: Places,
    ) -> Result<Total> {
        match evaluator.show(formula, places, self.spelling)? {
            None => Ok(Total::ZERO),
            Some(Item::Datum(Datum::Infinite)) => Ok(Total::Infinite),
            Some(Item::Datum(Datum::NegativeInfinite)) => Ok(Total::NegativeInfinite),
            Some(item) => {
                self.population.members().number(&item).map(Total::Finite).ok_or_else(|| {
                    let fault = formula
                        .expression
                        .fault(formula.root(), "is no number, so it has no total");
                    evaluator.fault(formula, places, fault)
                })
            }
        }
    }

    /// The table of the first `limit` groups. With no item to group by, it is the one row of a total.
    pub(super) fn grouped_table(&self, limit: usize) -> Result<SelectedRows> {
        let layout = &self.layout;
        let mut groups = self.groups()?;
        let is_total_alone = layout.columns().len() == 1;
        if groups.is_empty() && is_total_alone {
            groups.push(Group { items: Vec::new(), sums: Sums::NONE });
        }
        let matches = groups.iter().map(|group| group.sums.count).sum();

        let are_all_whole = groups.iter().all(|group| group.sums.total.is_whole());
        let mut rows = Vec::with_capacity(groups.len());
        for Group { mut items, sums } in groups {
            if layout.total().is_some() {
                items.push(Some(Item::Spelled { rank: 0, cell: sums.total.cell(are_all_whole) }));
            }
            rows.push(Row { items, number: sums.count });
        }
        layout.sort(&mut rows);
        rows.truncate(limit);

        let mut unnamed = Vec::new();
        let table = layout.table(rows, 0, self.spelling, &mut unnamed, self.progress)?;
        Ok(SelectedRows {
            table,
            matches,
            variables: layout.variables,
            places: Vec::new(),
            unnamed,
        })
    }
}
