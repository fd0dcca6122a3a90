//! The census of a day, by whichever means that day takes.

use census::{Summary, Universe};
use counting::{DayFour, LAST_DAY, Ledger, Task};
use num_bigint::BigUint;
use tables::Table;
use value_core::Spelling;
use work::{Progress, UNWATCHED};

use crate::error::{Error, Result, refuse};
use crate::range::Range;
use crate::run::{Begun, Finished, Run};

/// Everything that is known of one day, with a summary of the days before it.
pub enum Census {
    /// Under normal play.
    Normal(Box<census::NormalCensus>),
    /// Under misère play.
    Misere(Box<census::misere::MisereCensus>),
}

/// The census of all the values born by `day`. That of day 4 is the recorded one.
pub fn census(day: u32) -> Result<Census> {
    Range::of_day(day).census(Spelling::Ascii, UNWATCHED)
}

impl Range {
    /// Whether it is the whole of the one day that is counted and not listed.
    fn is_counted(&self) -> bool {
        *self == Range::of_day(LAST_DAY + 1)
    }

    /// Whether its census falls into jobs: that of a corner does, and that of all of day 4.
    pub fn has_jobs(&self) -> bool {
        self.is_counted() || self.max_options.is_some()
    }

    /// Its census with names in `spelling`, if that needs no jobs. That of day 4 is on record, and has
    /// jobs only if it is to be `recompute`d.
    pub fn begin_census(
        &self,
        recompute: bool,
        spelling: Spelling,
        progress: Progress<'_>,
    ) -> Result<Begun<Census>> {
        let (day, universe) = (self.day_number()?, self.universe);
        refuse(self.sample.is_some(), "a sample has no census")?;
        let normal = |census: census::NormalCensus| Begun::Answered(Census::Normal(census.into()));
        Ok(match self.max_options {
            Some(max_options) => {
                Begun::Open(Run::new(&Task::Corner { day, universe, max_options }, progress)?)
            }
            None if self.is_misere => {
                let census =
                    census::misere::MisereCensus::complete(day, universe, spelling, progress)?;
                Begun::Answered(Census::Misere(census.into()))
            }
            None if !self.is_counted() => {
                normal(census::NormalCensus::complete(day, universe, spelling, progress)?)
            }
            None if recompute => Begun::Open(Run::new(&Task::Survey { day }, progress)?),
            None => normal(DayFour::census(spelling)?),
        })
    }

    /// Its census, with any jobs run in memory.
    pub fn census(&self, spelling: Spelling, progress: Progress<'_>) -> Result<Census> {
        match self.begin_census(false, spelling, progress)? {
            Begun::Answered(census) => Ok(census),
            Begun::Open(run) => run.census(&run.run_all(progress)?, spelling, progress),
        }
    }

    /// The names of the tables that its census is sure to have, told without running any job.
    pub fn sure_tables(&self) -> Result<Vec<String>> {
        if !self.is_counted() {
            return Ok(vec!["summary".to_owned()]);
        }
        Ok(DayFour::census(Spelling::Ascii)?
            .tables(false)
            .iter()
            .map(|table| table.name().to_owned())
            .collect())
    }

    /// Why its census can have no report, if it cannot.
    pub fn obstacle_to_report(&self) -> Option<&'static str> {
        match self.universe {
            _ if self.is_misere => Some("the page knows only normal play"),
            Universe::Reduced => Some("the page does not compare values up to an infinitesimal"),
            Universe::Transitive if self.day > Some(LAST_DAY) => {
                Some("the transitive values are drawn up to day 3")
            }
            _ => None,
        }
    }
}

impl Run {
    /// The census of a corner or of day 4, from a ledger that holds every job.
    pub fn census(
        &self,
        ledger: &Ledger,
        spelling: Spelling,
        progress: Progress<'_>,
    ) -> Result<Census> {
        Ok(Census::Normal(match (self.finish(ledger, spelling)?, self.corner()) {
            (Finished::Survey(census), _) => census,
            (Finished::Corner(count), Some(corner)) => {
                census::NormalCensus::of_corner(corner, count, spelling, progress)?.into()
            }
            _ => return Err(Error::Refused("these are not the jobs of a census")),
        }))
    }
}

impl Census {
    /// One row for each day from 0 on.
    pub fn days(&self) -> Vec<Summary<BigUint>> {
        match self {
            Census::Normal(census) => census.days(),
            Census::Misere(census) => census.days(),
        }
    }

    /// The row of the last day.
    pub fn today(&self) -> Summary<BigUint> {
        self.days().pop().expect("day 0 has a row")
    }

    /// The values that it is of.
    pub fn range(&self) -> Range {
        let Summary { day, universe, max_left, max_right, .. } = self.today();
        let max_options =
            max_left.zip(max_right).map(|(left, right)| census::MaxOptions { left, right });
        let is_misere = matches!(self, Census::Misere(_));
        Range { day: Some(day), universe, is_misere, max_options, sample: None }
    }

    /// The tables of its folder. With `names`, each id has its value in a column beside it.
    pub fn tables(&self, names: bool) -> Vec<Table<'_>> {
        match self {
            Census::Normal(census) => census.tables(names),
            Census::Misere(census) => census.tables(names),
        }
    }

    /// The name and the content of each file of its report: the page, and its figures.
    pub fn report(
        &self,
        spelling: Spelling,
        progress: Progress<'_>,
    ) -> Result<Vec<(String, String)>> {
        match (self, self.range().obstacle_to_report()) {
            (Census::Normal(census), None) => Ok(report::files(census, spelling, progress)?),
            (_, obstacle) => Err(Error::Refused(obstacle.unwrap_or_default())),
        }
    }
}
