//! All that is on record about day 4.

use std::path::Path;

use census::{Count, Estimate, NormalCensus, Shadow, Source, Tally, Thermal};
use expressions::Parse;
use num_bigint::BigUint;
use rustc_hash::FxHashMap;
use serde::Deserialize;
use value_core::{Dyadic, Spelling, Store};

use crate::cells::lattice::{LAST_DAY, Lattice};
use crate::cells::record::{self};
use crate::counted::census::of_shadows;
use crate::counter::Counter;
use crate::draws::statistics::Statistic;
use crate::error::{CountError, Result};
use crate::figure::Figure;
use crate::jobs::ledger_file::complaint;
use crate::jobs::task::Task;
use crate::question::{Question, Subject};

/// The figures of `data/counts`. Each has the source [`Source::Recorded`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DayFour {
    /// The exact values and self-negatives of day 4 and antichains of day 3; then the bounds and
    /// the estimate, which come from runs of their own.
    pub figures: Vec<Figure>,
    /// The statistics of a uniform sample of the values.
    pub statistics: Vec<Statistic>,
}

impl DayFour {
    /// Reads the record, which is built into the program, and adds up its terms.
    pub fn recorded() -> Result<Self> {
        let mut figures = Vec::new();
        for (subject, day) in
            [(Subject::Values, 4), (Subject::SelfNegatives, 4), (Subject::Antichains, 3)]
        {
            figures.extend(Counter::new(Question::new(subject, day))?.recorded()?);
        }
        for record in [record::BOUNDS, record::ESTIMATE] {
            let ledger = record.ledger()?;
            let Task::Count(question) = ledger.task() else {
                return Err(complaint(Path::new(record.name), "not a count"));
            };
            let figure = Counter::new(question.clone())?.figure(&ledger)?;
            figures.push(Figure { source: Source::Recorded, ..figure });
        }
        Ok(Self { figures, statistics: statistics()? })
    }

    /// The census of day 4. A [`Survey`](crate::Survey) computes it afresh.
    pub fn census(spelling: Spelling) -> Result<NormalCensus> {
        let (lattice, shadows) = rayon::join(|| Lattice::new(LAST_DAY), Self::shadows);
        let drawn = record::DRAWS.rows()?.into_iter().collect();
        of_shadows(&lattice?, shadows?, &drawn, Source::Recorded, spelling)
    }

    /// The values of day 4 by their shadow: one for each value of day 3.
    pub fn shadows() -> Result<Vec<Shadow>> {
        let mut shadows = Vec::new();
        for row in record::SHADOWS.rows::<ShadowRow>()? {
            shadows.push(Shadow {
                antichains: read_count(&row.antichains)?,
                maximal_members: read_count(&row.maximal_members)?,
                ..Shadow::default()
            });
        }
        let mut numbers = NumberReader::default();
        for row in record::CLASSES.rows::<ClassRow>()? {
            let thermal = Thermal {
                left_stop: numbers.read(&row.left_stop)?,
                right_stop: numbers.read(&row.right_stop)?,
                temperature: numbers.read(&row.temperature)?,
                mean: numbers.read(&row.mean)?,
            };
            let tally = Tally {
                values: read_count(&row.values)?,
                self_negatives: read_count(&row.self_negatives)?,
            };
            let shadow = shadows.get_mut(row.shadow_id).ok_or_else(damaged_classes)?;
            shadow.classes.insert(thermal, tally);
        }
        Ok(shadows)
    }

    /// The exact count of `subject` among the figures.
    pub fn exact(&self, subject: Subject) -> Option<&BigUint> {
        self.figures.iter().find_map(|figure| match &figure.count {
            Count::Exact(count) if figure.subject == subject => Some(count),
            _ => None,
        })
    }
}

fn read_count(digits: &str) -> Result<BigUint> {
    digits.parse().map_err(|_| damaged_classes())
}

/// Reads the numbers of the classes. The classes are many and their numbers few, so each is parsed once.
#[derive(Default)]
struct NumberReader {
    store: Store,
    known: FxHashMap<String, Dyadic>,
}

impl NumberReader {
    fn read(&mut self, text: &str) -> Result<Dyadic> {
        if let Some(&number) = self.known.get(text) {
            return Ok(number);
        }
        let number = self.store.as_number(self.store.parse(text)?).ok_or_else(damaged_classes)?;
        self.known.insert(text.to_owned(), number);
        Ok(number)
    }
}

fn damaged_classes() -> CountError {
    complaint(Path::new(record::CLASSES.name), "not a class")
}

fn statistics() -> Result<Vec<Statistic>> {
    let mut statistics = Vec::new();
    for (name, value, lower, upper, samples) in record::STATISTICS.rows()? {
        statistics.push(Statistic { name, estimate: Estimate { value, lower, upper }, samples });
    }
    Ok(statistics)
}

/// The columns of `shadows.csv` that the other records do not imply.
#[derive(Deserialize)]
struct ShadowRow {
    antichains: String,
    maximal_members: String,
}

/// A row of `classes.csv`.
#[derive(Deserialize)]
struct ClassRow {
    shadow_id: usize,
    left_stop: String,
    right_stop: String,
    temperature: String,
    mean: String,
    values: String,
    self_negatives: String,
}
