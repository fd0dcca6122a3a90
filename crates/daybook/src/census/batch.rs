//! Several censuses at once, and the table that compares them.

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use census::{Days, MaxOptions, PlayKind, Summary, Universe};
use counting::LAST_DAY;
use itertools::{Itertools, iproduct};
use num_bigint::BigUint;
use rayon::prelude::*;
use report::ComparedCensus;
use tables::{Output, README, Table, Written, grouped};
use value_core::Spelling;
use work::{Progress, TryMapInOrder, UNWATCHED};

use super::contents::about;
use super::{Census, Prepared, folder, workbook};
use crate::error::{Error, Result};
use crate::folders::{CommandLine, Extras, Readme, spelling_name};
use crate::range::Range;

/// The kind of run that the manifest of a batch names.
const COMMAND: &str = "census batch";
const TABLE: &str = "censuses";
const WORKBOOK: &str = "censuses.xlsx";
const PAGE: &str = "censuses.html";

/// Censuses that are run together. They share the days that they have in common.
///
/// ```
/// use daybook::{Batch, PlayKind, Spelling, UNWATCHED, Universe};
///
/// let universes = [Universe::All, Universe::AllSmall];
/// let ranges = Batch::combinations(&[2, 3], &universes, &[], PlayKind::Normal);
/// let comparison = Batch::new(&ranges, Spelling::Ascii, UNWATCHED)?.compare(UNWATCHED)?;
/// assert_eq!(comparison.censuses()[3].folder, "day-3-all-small");
/// assert_eq!(comparison.censuses()[3].summary.values, 67_u32.into());
/// # Ok::<(), daybook::Error>(())
/// ```
#[derive(Debug)]
pub struct Batch {
    members: Vec<Member>,
    spelling: Spelling,
}

/// One census of a batch.
#[derive(Debug)]
struct Member {
    range: Range,
    /// The name of its folder.
    folder: String,
    state: State,
}

#[derive(Debug)]
enum State {
    Prepared(Prepared),
    /// The caller has made it.
    Provided(Census),
}

/// The last day of one census of a batch.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct BatchRow {
    /// The name of its folder.
    pub folder: String,
    /// Its figures.
    pub summary: Summary<BigUint>,
}

/// The censuses of a batch, side by side.
#[derive(Debug)]
pub struct Comparison {
    rows: Vec<BatchRow>,
    written: Vec<(PathBuf, Written)>,
}

impl Batch {
    /// A range for each combination of a day, a universe and a corner, where `None` is the whole day. An
    /// empty list stands for the usual choice.
    pub fn combinations(
        days: &[u32],
        universes: &[Universe],
        corners: &[Option<MaxOptions>],
        play: PlayKind,
    ) -> Vec<Range> {
        let days = or_usual(days.iter().copied().map(Some).collect());
        let combinations =
            iproduct!(or_usual(universes.to_vec()), or_usual(corners.to_vec()), days);
        combinations
            .map(|(universe, max_options, day)| Range {
                day,
                universe,
                play,
                max_options,
                sample: None,
            })
            .collect()
    }

    /// Checks that every one of `ranges` has a census, and builds the days that they need. A range that
    /// is named twice runs once.
    pub fn new(ranges: &[Range], spelling: Spelling, progress: Progress<'_>) -> Result<Batch> {
        if ranges.is_empty() {
            return Err(Error::Refused("a batch needs at least one census"));
        }
        let mut days = Days::default();
        let mut members: Vec<Member> = Vec::new();
        for (done, &range) in (0..).zip(ranges) {
            progress("checking the batch", done, ranges.len() as u64)?;
            let range = Range { day: Some(range.day_number()?), ..range };
            if members.iter().any(|member| member.range == range) {
                continue;
            }
            let folder = range.folder_name()?;
            let prepared = range.build_days(&mut days).map_err(in_folder(&folder))?;
            members.push(Member { range, folder, state: State::Prepared(prepared) });
        }
        Ok(Batch { members, spelling })
    }

    /// The range of each of its censuses.
    pub fn ranges(&self) -> Vec<Range> {
        self.members.iter().map(|member| member.range).collect()
    }

    /// Takes a census that the caller has made, perhaps with checkpoints, in place of making it again.
    pub fn provide(&mut self, census: Census) {
        if let Some(member) = self.members.iter_mut().find(|member| member.range == census.range) {
            member.state = State::Provided(census);
        }
    }

    /// Runs the censuses, and writes nothing.
    pub fn compare(&self, progress: Progress<'_>) -> Result<Comparison> {
        let rows = self.for_each_census(progress, |member, census, _| Ok(member.row(census)))?;
        Ok(Comparison { rows, written: Vec::new() })
    }

    /// Runs the censuses, and gives each its usual folder inside `folder`. That gets `censuses.csv` too,
    /// and with the `extras` a workbook and a page that compare them.
    ///
    /// Every folder is checked before any is written, and each arrives whole or not at all.
    pub fn write(&self, folder: impl AsRef<Path>, extras: &Extras) -> Result<Comparison> {
        self.write_with_progress(folder, extras, UNWATCHED)
    }

    /// The same, with progress.
    pub fn write_with_progress(
        &self,
        folder: impl AsRef<Path>,
        extras: &Extras,
        progress: Progress<'_>,
    ) -> Result<Comparison> {
        let parent = folder.as_ref();
        self.check_folder(parent, extras)?;
        let results = self.for_each_census(progress, |member, census, progress| {
            let folder = parent.join(&member.folder);
            let written = census.write_with_progress(&folder, &member.extras(extras), progress)?;
            Ok((member.row(census), (folder, written)))
        })?;
        let (rows, written) = results.into_iter().unzip();
        let mut comparison = Comparison { rows, written };

        let written = self.write_comparison(&comparison, parent, extras, progress)?;
        comparison.written.push((parent.to_owned(), written));
        Ok(comparison)
    }

    /// Writes the files that compare the censuses, whose own folders are in `parent` already.
    fn write_comparison(
        &self,
        comparison: &Comparison,
        parent: &Path,
        extras: &Extras,
        progress: Progress<'_>,
    ) -> Result<Written> {
        let title = format!("The game values of {} side by side", comparison.how_many());
        let folders = self.members.iter().map(|member| member.folder.clone()).collect_vec();
        let tables = [comparison.table()];
        let mut output = Output::new(COMMAND);
        output
            .parameter("folders", folders.clone())
            .parameter("names", extras.names)
            .parameter("spelling", spelling_name(self.spelling))
            .tables(&tables);

        let workbook = extras.xlsx.then(|| {
            let summaries = comparison.rows.iter().map(|row| row.summary.clone()).collect();
            workbook::of_batch(title.clone(), comparison.table(), folders, summaries)
        });
        if let Some(workbook) = &workbook {
            output.workbook(WORKBOOK, workbook);
        }
        if extras.report {
            output.file(PAGE, report::comparison(&title, &self.on_page(comparison, extras)));
        }

        let day_four = self.members.iter().position(|member| member.range.is_day_four());
        let source = day_four.map(|place| comparison.rows[place].summary.source);
        Ok(output.write_explained(parent, extras.overwrite(), progress, |files| {
            let command =
                CommandLine::batch(&format!("{TABLE}.csv"), source, &extras.for_files(files));
            let command = Some(command.spelled(self.spelling));
            Readme { title: title.clone(), command, tables: &tables, about }.text(files)
        })?)
    }

    /// Each census as the page shows it. One that can have no page of its own leads to its README.
    fn on_page<'c>(&self, comparison: &'c Comparison, extras: &Extras) -> Vec<ComparedCensus<'c>> {
        let censuses = self.members.iter().zip(&comparison.rows).map(|(member, row)| {
            let file = if member.extras(extras).report { folder::PAGE } else { README };
            ComparedCensus { folder: &row.folder, file, summary: &row.summary }
        });
        censuses.collect()
    }

    /// Refuses a `folder` that could not take the batch.
    pub fn check_folder(&self, folder: impl AsRef<Path>, extras: &Extras) -> Result<()> {
        let parent = folder.as_ref();
        let mut files = vec![format!("{TABLE}.csv")];
        if extras.xlsx {
            files.push(WORKBOOK.to_owned());
        }
        if extras.report {
            files.push(PAGE.to_owned());
        }
        Output::check(COMMAND, parent, &files, extras.overwrite())?;
        for member in &self.members {
            member.range.check_folder(parent.join(&member.folder), &member.extras(extras))?;
        }
        Ok(())
    }

    /// Makes each census, and gives what `use_census` makes of it. Only that is kept.
    fn for_each_census<T: Send>(
        &self,
        progress: Progress<'_>,
        use_census: impl Fn(&Member, &Census, Progress<'_>) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        // There is one bar for the whole batch, which counts censuses.
        let done = AtomicU64::new(0);
        let report: Progress<'_> = &|_, _, _| {
            progress("running the censuses", done.load(Relaxed), self.members.len() as u64)
        };

        let mut results = Vec::new();
        // A large census keeps all the threads busy and takes much memory, so it runs by itself.
        for together in self.members.chunk_by(|a, b| a.is_small() && b.is_small()) {
            results.extend(together.par_iter().with_max_len(1).try_map_in_order(|member| {
                let result = match &member.state {
                    State::Provided(census) => use_census(member, census, report),
                    State::Prepared(prepared) => use_census(
                        member,
                        &member.range.finish(prepared, self.spelling, report)?,
                        report,
                    ),
                };
                done.fetch_add(1, Relaxed);
                result
            })?);
        }
        Ok(results)
    }
}

/// `choices`, or the usual choice alone if there is none.
fn or_usual<T: Default>(choices: Vec<T>) -> Vec<T> {
    if choices.is_empty() { vec![T::default()] } else { choices }
}

/// Says which census of a batch an error is about.
fn in_folder(folder: &str) -> impl FnOnce(Error) -> Error {
    move |cause| Error::InBatch { folder: folder.to_owned(), cause: Box::new(cause) }
}

impl Member {
    fn is_small(&self) -> bool {
        self.range.day <= Some(LAST_DAY)
    }

    fn row(&self, census: &Census) -> BatchRow {
        BatchRow { folder: self.folder.clone(), summary: census.today() }
    }

    /// The extras of its own folder. A census that can have no page is still compared on the page of the batch.
    fn extras(&self, of_batch: &Extras) -> Extras {
        Extras { report: of_batch.report && self.range.check_extras(of_batch).is_ok(), ..*of_batch }
    }
}

impl Comparison {
    /// One for each census, in the order of the batch.
    pub fn censuses(&self) -> &[BatchRow] {
        &self.rows
    }

    /// The table `censuses.csv`: the column `folder`, and then those of `summary.csv`.
    pub fn table(&self) -> Table<'static> {
        self.exact_table().with_approximations()
    }

    /// The same without the columns that repeat its long counts as rounded numbers.
    pub fn exact_table(&self) -> Table<'static> {
        let summaries = self.rows.iter().map(|row| row.summary.clone()).collect();
        let folders = self.rows.iter().map(|row| row.folder.clone()).collect();
        let column = tables::Column::new("folder", "The folder that holds the census.");
        Table::new(TABLE, summaries).with_labels(column, folders)
    }

    /// Such as `6 censuses`.
    fn how_many(&self) -> String {
        match self.rows.len() {
            1 => "1 census".to_owned(),
            many => format!("{} censuses", grouped(many)),
        }
    }

    /// Each folder that was written, with what it now holds. That of the whole batch is the last.
    pub fn written(&self) -> impl Iterator<Item = (&Path, &Written)> {
        self.written.iter().map(|(folder, written)| (&**folder, written))
    }
}
