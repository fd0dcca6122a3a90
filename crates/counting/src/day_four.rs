//! All that is on record about day 4.

use std::path::Path;

use census::{Count, Estimate, NormalCensus, Shadow, Source, Tally, Thermal};
use expressions::Parse;
use num_bigint::BigUint;
use serde::Deserialize;
use value_core::{Spelling, Store};
use work::parallel;

use crate::cells::lattice::{LAST_DAY, Lattice};
use crate::cells::record::{self, Record};
use crate::counted::census::of_shadows;
use crate::counter::Counter;
use crate::draws::statistics::Statistic;
use crate::error::Result;
use crate::figure::Figure;
use crate::jobs::ledger::Ledger;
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
        for record in [record::BOUNDS, record::ESTIMATE] {
            let ledger = Ledger::recorded(record.name, record.text)?;
            let Task::Count(question) = ledger.task() else {
                return Err(complaint(Path::new(record.name), "not a count"));
            };
            let figure = Counter::new(question.clone())?.figure(&ledger)?;
            figures.push(Figure { source: Source::Recorded, ..figure });
        }
        Ok(Self { figures, statistics: statistics(record::STATISTICS)? })
    }

    /// The census of day 4. A [`Survey`](crate::Survey) computes it afresh.
    pub fn census(spelling: Spelling) -> Result<NormalCensus> {
        let (lattice, shadows) = parallel::join(|| Lattice::new(LAST_DAY), Self::shadows);
        let drawn = record::DRAWS.rows()?.into_iter().collect();
        of_shadows(&lattice?, shadows?, &drawn, Source::Recorded, spelling)
    }

    /// The values of day 4 by their shadow: one for each value of day 3.
    pub fn shadows() -> Result<Vec<Shadow>> {
        let (store, damaged) =
            (Store::new(), || complaint(Path::new(record::CLASSES.name), "not a class"));
        let count = |digits: String| digits.parse::<BigUint>().map_err(|_| damaged());
        let number = |text: String| store.as_number(store.parse(&text)?).ok_or_else(damaged);
        let mut shadows = Vec::new();
        for row in record::SHADOWS.rows::<ShadowRow>()? {
            let (antichains, maximal_members) =
                (count(row.antichains)?, count(row.maximal_members)?);
            shadows.push(Shadow { antichains, maximal_members, ..Shadow::default() });
        }
        for row in record::CLASSES.rows::<ClassRow>()? {
            let thermal = Thermal {
                left_stop: number(row.left_stop)?,
                right_stop: number(row.right_stop)?,
                temperature: number(row.temperature)?,
                mean: number(row.mean)?,
            };
            let tally =
                Tally { values: count(row.values)?, self_negatives: count(row.self_negatives)? };
            shadows.get_mut(row.shadow_id).ok_or_else(damaged)?.classes.insert(thermal, tally);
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

fn statistics(record: Record) -> Result<Vec<Statistic>> {
    let statistic = |(name, value, lower, upper, samples)| Statistic {
        name,
        estimate: Estimate { value, lower, upper },
        samples,
    };
    Ok(record.rows()?.into_iter().map(statistic).collect())
}

#[derive(Deserialize)]
struct ShadowRow {
    antichains: String,
    maximal_members: String,
}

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
