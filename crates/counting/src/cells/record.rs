//! The results of long runs, from `data/counts`, built into the program.

use std::path::Path;

use census::Universe;
use down_sets::DownSetCounter;
use num_bigint::BigUint;
use rustc_hash::FxHashMap;
use serde::de::DeserializeOwned;

use crate::cells::formula::Formula;
use crate::cells::lattice::{LAST_DAY, Lattice};
use crate::error::Result;
use crate::jobs::ledger::Ledger;
use crate::jobs::ledger_file::complaint;
use crate::jobs::task::Task;
use crate::question::{Question, Subject};

/// A file in `data/counts`.
#[derive(Clone, Copy)]
pub(crate) struct Record {
    pub name: &'static str,
    pub text: &'static str,
}

macro_rules! record {
    ($name:literal) => {
        Record {
            name: concat!("data/counts/", $name),
            text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../data/counts/", $name)),
        }
    };
}

const CELLS: Record = record!("values-day-4.json");
pub(crate) const BOUNDS: Record = record!("values-day-4-bounds.json");
pub(crate) const ESTIMATE: Record = record!("values-day-4-estimate.json");
pub(crate) const PAIR_BOUNDS: Record = record!("pairs-day-4-bounds.json");
pub(crate) const PAIR_ESTIMATE: Record = record!("pairs-day-4-estimate.json");
pub(crate) const STATISTICS: Record = record!("sample-day-4.csv");
pub(crate) const SHADOWS: Record = record!("day-4/shadows.csv");
pub(crate) const CLASSES: Record = record!("day-4/classes.csv");
pub(crate) const DRAWS: Record = record!("day-4/draws.csv");

/// The count of day 3 under misère play, if `universe` has one on record.
pub(crate) fn misere(universe: Universe) -> Option<Record> {
    match universe {
        Universe::All => Some(record!("misere-day-3.json")),
        Universe::DeadEnding => Some(record!("misere-day-3-dead-ending.json")),
        _ => None,
    }
}

impl Record {
    /// The ledger that the file holds.
    pub fn ledger(self) -> Result<Ledger> {
        Ledger::recorded(self.name, self.text)
    }

    /// The rows of the table that the file holds.
    pub fn rows<R: DeserializeOwned>(self) -> Result<Vec<R>> {
        let rows = csv::Reader::from_reader(self.text.as_bytes()).into_deserialize();
        rows.collect::<csv::Result<_>>().map_err(|cause| complaint(Path::new(self.name), cause))
    }
}

/// The recorded count of each region of `formula`, if all its regions are cells of day 3.
pub(crate) fn counts(lattice: &Lattice, formula: &Formula) -> Result<Option<Vec<BigUint>>> {
    if lattice.day.number() != LAST_DAY {
        return Ok(None);
    }
    let ledger = CELLS.ledger()?;
    let cells = Formula::values(lattice).regions;
    ledger.check(Task::Count(Question::new(Subject::Values, LAST_DAY + 1)), cells.len())?;
    let known: FxHashMap<_, _> = cells.iter().zip(ledger.column(0)?).collect();
    Ok(formula.regions.iter().map(|region| known.get(region).cloned()).collect())
}

/// The number of down-sets of each region of `formula`, from the record if it has them.
pub(crate) fn counts_or_count(lattice: &Lattice, formula: &Formula) -> Result<Vec<BigUint>> {
    if let Some(counts) = counts(lattice, formula)? {
        return Ok(counts);
    }
    let mut counter = DownSetCounter::default();
    formula.regions.iter().map(|region| Ok(counter.count_region(region)?.into())).collect()
}

#[cfg(test)]
mod tests {
    use down_sets::chain::random;
    use down_sets::{PRIME, count_antichains_plainly};
    use expressions::Parse;
    use itertools::Itertools;
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::question::Method;

    fn record() -> (Lattice, Formula, Vec<BigUint>) {
        let lattice = Lattice::new(LAST_DAY).unwrap();
        let formula = Formula::values(&lattice);
        let counts = counts(&lattice, &formula).unwrap().unwrap();
        (lattice, formula, counts)
    }

    #[test]
    fn a_seeded_few_recorded_cells_are_recomputed() {
        let (_, formula, counts) = record();
        let mut counter = DownSetCounter::default();
        let random = &mut random(1, 0);
        for (sizes, few) in [(0..300, 40), (300..450, 8), (450..520, 1)] {
            let cells =
                formula.regions.iter().zip(&counts).filter(|(cell, _)| sizes.contains(&cell.len()));
            for (cell, count) in cells.collect_vec().choose_multiple(random, few) {
                assert_eq!(BigUint::from(counter.count_region(cell).unwrap()), **count);
            }
        }
    }

    #[test]
    fn every_recorded_cell_has_the_residue_of_the_recorded_verification() {
        let ledger = record!("values-day-4-verified.json").ledger().unwrap();
        let (_, _, counts) = record();
        let question = Question { method: Method::Verified, ..Question::new(Subject::Values, 4) };
        ledger.check(Task::Count(question), counts.len()).unwrap();
        let residues = counts.iter().map(|count| count % PRIME).collect_vec();
        assert_eq!(ledger.column(1).unwrap(), residues);
    }

    /// `scripts/recount` names each shadow by a form of its own.
    #[test]
    fn every_recorded_cell_has_the_residue_that_the_second_program_found() {
        let (lattice, formula, counts) = record();
        let store = value_core::Store::new();
        let rows = record!("recount-day-4.csv").rows::<(String, usize, u32, u32)>().unwrap();
        let mut compared = Vec::new();
        for (shadow, size, prime, residue) in rows {
            let id = lattice.day.id_of(&store, store.parse(&shadow).unwrap()).unwrap();
            assert_eq!(lattice.cell(id).len(), size);
            assert_eq!(&counts[formula.terms[id.index()][0]] % prime, residue.into());
            compared.push(id);
        }
        assert!(compared.into_iter().sorted().eq(lattice.day.ids()));
    }

    /// The cells come straight from their definition here, without words or symmetry.
    #[test]
    fn small_recorded_cells_have_the_count_of_the_plain_count() {
        let (Lattice { day, .. }, formula, counts) = record();
        let order = day.order().unwrap();
        let mut compared = 0;
        for a in day.ids() {
            let older = day.base().unwrap().ids().filter(|&y| order.leq(y, a)).collect_vec();
            let is_in_cell = |&x: &_| order.leq(x, a) && !older.iter().any(|&y| order.leq(x, y));
            let cell = day.ids().filter(is_in_cell).collect_vec();
            if cell.len() <= 100 {
                let plain = count_antichains_plainly(order, &cell).unwrap();
                assert_eq!(plain, counts[formula.terms[a.index()][0]]);
                compared += 1;
            }
        }
        assert!(compared > 300, "{compared}");
    }

    /// Negation turns some cells upside down into others, the largest among them. The record
    /// counted the two apart, so each checks the other.
    #[test]
    fn recorded_cells_that_are_negatives_of_each_other_agree() {
        let (lattice, formula, counts) = record();
        let mut sizes = Vec::new();
        for (cell, count) in formula.regions.iter().zip(&counts) {
            let negative =
                lattice.region(|id| cell.holds(lattice.words()[lattice.negative(id).index()]));
            let negative = lattice.representative(&negative);
            if let Some(other) = formula.regions.iter().position(|other| *other == negative)
                && negative != *cell
            {
                assert_eq!(*count, counts[other]);
                sizes.push(cell.len());
            }
        }
        assert_eq!((sizes.len(), sizes[0]), (70, 919));
    }
}
