//! Writing a census to its folder.

use std::path::Path;

use census::{IdColumns, Universe};
use counting::LAST_DAY;
use tables::{Output, Written};
use value_core::Spelling;
use work::{Progress, UNWATCHED};

use super::contents::about;
use super::{Census, Kind};
use crate::error::{Error, Result};
use crate::folders::{CommandLine, Extras, Readme, spelling_name};
use crate::range::Range;

/// The kind of run that a census's manifest names.
const COMMAND: &str = "census";
const WORKBOOK: &str = "census.xlsx";
pub(super) const PAGE: &str = "report.html";

impl Census {
    /// Writes its tables, and any `extras`, to `folder`. The files arrive all together or not at all.
    pub fn write(&self, folder: impl AsRef<Path>, extras: &Extras) -> Result<Written> {
        self.write_with_progress(folder, extras, UNWATCHED)
    }

    /// The same. If `progress` cancels the call, the folder is left as it was.
    pub fn write_with_progress(
        &self,
        folder: impl AsRef<Path>,
        extras: &Extras,
        progress: Progress<'_>,
    ) -> Result<Written> {
        let range = self.range;
        range.check_extras(extras)?;
        let mut output = Output::new(COMMAND);
        output
            .parameter("day", range.day)
            .parameter("universe", range.universe.to_string())
            .parameter("max_left", range.max_options.map(|most| most.left))
            .parameter("max_right", range.max_options.map(|most| most.right))
            .parameter("names", extras.names)
            .parameter("spelling", spelling_name(self.spelling));
        if range.is_misere() {
            output.parameter("misere", true);
        }

        let ids = if extras.names { IdColumns::WithNames } else { IdColumns::Alone };
        let tables = self.tables(ids);
        output.tables(&tables);
        let workbook = extras.xlsx.then(|| self.workbook(self.title()));
        if let Some(workbook) = &workbook {
            output.workbook(WORKBOOK, workbook);
        }
        if extras.report
            && let Kind::Normal(census) = &self.kind
        {
            for (name, text) in report::files(census, self.spelling, ids, progress)? {
                output.file(&name, text);
            }
        }
        Ok(output.write_explained(folder.as_ref(), extras.overwrite(), progress, |files| {
            let command =
                CommandLine::census(&range, self.today().source, &extras.for_files(files));
            let command = Some(command.spelled(self.spelling));
            Readme { title: self.title(), command, tables: &tables, about }.text(files)
        })?)
    }

    /// What it counts, in a line.
    fn title(&self) -> String {
        format!("The game values born by day {}{}", self.today().day, self.range.qualifiers())
    }
}

impl Range {
    /// The usual name of its census's folder, such as `day-3` or `day-4-all-small-2x1`.
    pub fn folder_name(&self) -> Result<String> {
        let mut name = format!("day-{}", self.day_number()?);
        if self.universe != Universe::All {
            name += &format!("-{}", self.universe);
        }
        if let Some(most) = self.max_options {
            name += &format!("-{}x{}", most.left, most.right);
        }
        if self.is_misere() {
            name += "-misere";
        }
        Ok(name)
    }

    /// Refuses `extras` that its census cannot have, before any work is done.
    pub fn check_extras(&self, extras: &Extras) -> Result<()> {
        let obstacle = match self.universe {
            _ if !extras.report => return Ok(()),
            _ if self.is_misere() => "the page knows only normal play",
            Universe::Reduced => "the page does not compare values up to an infinitesimal",
            Universe::Transitive if self.day > Some(LAST_DAY) => {
                "the transitive values are drawn up to day 3"
            }
            _ => return Ok(()),
        };
        Err(Error::NoReport(obstacle))
    }

    /// Refuses a `folder` that could not take its census, before a long run is spent on that.
    pub fn check_folder(&self, folder: impl AsRef<Path>, extras: &Extras) -> Result<()> {
        self.check_extras(extras)?;
        // Which tables a corner has shows only once it is counted. Day 4 has those of its record.
        let mut files = vec!["summary.csv".to_owned()];
        if self.is_day_four() {
            let recorded = self.census(Spelling::Ascii, UNWATCHED)?;
            let tables = recorded.tables(IdColumns::Alone);
            files = tables.iter().map(|table| format!("{}.csv", table.name())).collect();
        }
        if extras.xlsx {
            files.push(WORKBOOK.to_owned());
        }
        if extras.report {
            files.push(PAGE.to_owned());
        }
        Ok(Output::check(COMMAND, folder.as_ref(), &files, extras.overwrite())?)
    }
}
