//! All that is on record about day 4, for a report that cannot wait for it.

use std::path::Path;

use num_bigint::BigUint;

use crate::counting::counter::Counter;
use crate::counting::figure::{Count, Estimate, Figure, Source};
use crate::counting::recorded::{self, Record};
use crate::jobs::error::Result;
use crate::jobs::ledger::Ledger;
use crate::jobs::ledger_file::complaint;
use crate::jobs::question::{Question, Subject};
use crate::jobs::task::Task;
use crate::sampling::statistics::Statistic;

/// The figures of `data/counts`. Each has the source [`Source::Recorded`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DayFour {
    /// The exact values and self-negatives of day 4 and antichains of day 3; then the bounds and
    /// the estimate, which come from runs of their own.
    pub figures: Vec<Figure>,
    /// From a uniform sample of the values.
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
        for record in [recorded::BOUNDS, recorded::ESTIMATE] {
            let ledger = Ledger::recorded(record.name, record.text)?;
            let Task::Count(question) = ledger.task() else {
                return Err(complaint(Path::new(record.name), "not a count"));
            };
            let figure = Counter::new(question.clone())?.figure(&ledger)?;
            figures.push(Figure { source: Source::Recorded, ..figure });
        }
        Ok(Self { figures, statistics: statistics(recorded::STATISTICS)? })
    }

    /// The exact count of `subject` among the figures.
    pub fn exact(&self, subject: Subject) -> Option<&BigUint> {
        self.figures.iter().find_map(|figure| match &figure.count {
            Count::Exact(count) if figure.subject == subject => Some(count),
            _ => None,
        })
    }
}

fn statistics(record: Record) -> Result<Vec<Statistic>> {
    let statistic = |row: csv::Result<_>| {
        let (name, value, lower, upper, samples) =
            row.map_err(|e| complaint(Path::new(record.name), e))?;
        Ok(Statistic { name, estimate: Estimate { value, lower, upper }, samples })
    };
    csv::Reader::from_reader(record.text.as_bytes()).deserialize().map(statistic).collect()
}
