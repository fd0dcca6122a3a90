//! The census of a day, by whichever means that day takes.

mod batch;
mod charts;
mod contents;
mod folder;
mod plan;
mod workbook;

use std::sync::Arc;

use census::misere::MisereCensus;
use census::{Corner, Days, IdColumns, NormalCensus, OrderFigure, Summary};
use counting::DayFour;
use num_bigint::BigUint;
use tables::Table;
use value_core::Spelling;
use work::{Progress, UNWATCHED};

pub use self::batch::{Batch, BatchRow, Comparison};
pub use self::plan::read_plan;
use crate::error::{Error, Result};
use crate::range::Range;

/// Everything that is known of one day, with a summary of the days before it.
///
/// ```
/// use daybook::Extras;
///
/// let census = daybook::census(3)?;
/// assert_eq!(census.today().width, Some(86_u32.into()));
/// assert_eq!(census.table("values").map(|table| table.len()), Some(1474));
///
/// # let folder = tempfile::tempdir()?;
/// # let folder = folder.path();
/// census.write(folder, &Extras::default())?;
/// assert!(folder.join("covers.csv").exists());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Census {
    range: Range,
    spelling: Spelling,
    kind: Kind,
}

#[derive(Debug)]
enum Kind {
    Normal(Box<NormalCensus>),
    Misere(Box<MisereCensus>),
}

/// The census of all the values born by `day`. That of day 4 is the recorded one.
pub fn census(day: u32) -> Result<Census> {
    Range::of_day(day).census(Spelling::Ascii, UNWATCHED)
}

/// A census that is known to be in reach, with all that is quick to work out.
#[derive(Debug)]
enum Prepared {
    /// A complete day, which has been listed.
    Day(Arc<census::Day>),
    /// A corner, whose forms are still to be counted.
    Corner(Box<Corner>),
    /// All of day 4, which is on record.
    DayFour,
    /// A day of misère play.
    Misere,
}

impl Range {
    /// Its census, with names in `spelling`.
    pub fn census(&self, spelling: Spelling, progress: Progress<'_>) -> Result<Census> {
        progress("canonicalising forms", 0, 1)?;
        let prepared = self.build_days(&mut Days::default())?;
        self.finish(&prepared, spelling, progress)
    }

    /// Builds the days that its census needs, unless `days` has them. Refuses a census that is out of reach.
    fn build_days(&self, days: &mut Days) -> Result<Prepared> {
        let day = self.day_number()?;
        if self.sample.is_some() {
            return Err(Error::Refused("a sample has no census"));
        }
        Ok(match self.max_options {
            Some(max_options) => {
                Prepared::Corner(days.corner(day, self.universe, max_options)?.into())
            }
            None if self.is_day_four() => Prepared::DayFour,
            None if self.is_misere() => {
                census::misere::check_reach(day, self.universe)?;
                Prepared::Misere
            }
            None => Prepared::Day(days.complete(day, self.universe)?),
        })
    }

    /// Works out the statistics of a census that has been prepared.
    fn finish(
        &self,
        prepared: &Prepared,
        spelling: Spelling,
        progress: Progress<'_>,
    ) -> Result<Census> {
        let day = self.day_number()?;
        let range = Range { day: Some(day), ..*self };
        let census = match prepared {
            Prepared::Day(listed) => NormalCensus::of_day(listed.clone(), spelling, progress)?,
            Prepared::Corner(corner) => {
                NormalCensus::of_corner(corner, corner.count(progress)?, spelling, progress)?
            }
            Prepared::DayFour => DayFour::census(spelling)?,
            Prepared::Misere => {
                let census = MisereCensus::complete(day, self.universe, spelling, progress)?;
                return Ok(Census { range, spelling, kind: Kind::Misere(Box::new(census)) });
            }
        };
        Ok(Census::of_normal(range, spelling, census))
    }
}

impl Census {
    pub(crate) fn of_normal(range: Range, spelling: Spelling, census: NormalCensus) -> Census {
        Census { range, spelling, kind: Kind::Normal(Box::new(census)) }
    }

    /// The values that it is of.
    pub fn range(&self) -> Range {
        self.range
    }

    /// One row for each day from 0 on.
    pub fn days(&self) -> Vec<Summary<BigUint>> {
        match &self.kind {
            Kind::Normal(census) => census.days(),
            Kind::Misere(census) => census.days(),
        }
    }

    /// The row of the last day.
    pub fn today(&self) -> Summary<BigUint> {
        self.days().pop().expect("day 0 has a row")
    }

    /// Whether the values of the last day are listed, and not only counted.
    pub fn is_listed(&self) -> bool {
        match &self.kind {
            Kind::Normal(census) => matches!(**census, NormalCensus::Listed(_)),
            Kind::Misere(_) => true,
        }
    }

    /// What is known of the comparable pairs, the width and the levels of a complete day of all games.
    pub fn order_figures(&self) -> &[OrderFigure] {
        match &self.kind {
            Kind::Normal(census) => census.order_figures(),
            Kind::Misere(_) => &[],
        }
    }

    /// The table of its folder that has this name, such as `"values"`.
    pub fn table(&self, name: &str) -> Option<Table<'_>> {
        self.tables(IdColumns::Alone).into_iter().find(|table| table.name() == name)
    }

    /// All the tables of its folder. Their rows are made only when they are read.
    pub fn tables(&self, ids: IdColumns) -> Vec<Table<'_>> {
        match &self.kind {
            Kind::Normal(census) => census.tables(ids),
            Kind::Misere(census) => census.tables(ids),
        }
    }
}
