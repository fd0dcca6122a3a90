//! `daybook census`.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use census::{Census, Corner, MaxOptions, Universe};
use itertools::Itertools;
use tables::{Output, Progress, Table};

use crate::brief::BriefRow;
use crate::console::{Console, Format, Status};
use crate::counting::Sharing;

#[derive(clap::Args)]
pub struct Arguments {
    /// The day, or a batch of days with a folder for each, such as 0..3
    #[arg(long, value_name = "N|A..B", default_value = "3", value_parser = days, allow_hyphen_values = true)]
    day: Days,
    /// The folder to write; for a batch, the folder that holds the days' folders [default:
    /// out/day-N]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// On the last day, take only forms with at most L Left and R Right options
    #[arg(long, value_name = "L,R")]
    max_options: Option<MaxOptions>,
    /// Which games to admit: all, all-small, impartial or numbers
    #[arg(long, value_name = "U", default_value = "all")]
    universe: Universe,
    /// Put each id's value in a column beside it
    #[arg(long)]
    names: bool,
    /// Also write the tables as census.xlsx
    #[arg(long)]
    xlsx: bool,
    /// Also write report.html, its figures as SVG, and the order as Graphviz DOT
    #[arg(long)]
    report: bool,
    /// Replace files that have been edited since they were written
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    sharing: Sharing,
}

#[derive(Clone)]
struct Days {
    range: RangeInclusive<u32>,
    is_batch: bool,
}

fn days(text: &str) -> Result<Days, String> {
    let day = |text: &str| {
        text.trim().parse::<u32>().map_err(|_| "give a day such as 3, or a batch such as 0..3")
    };
    let Some((first, last)) = text.split_once("..") else {
        return Ok(Days { range: day(text)?..=day(text)?, is_batch: false });
    };
    let (first, last) = (day(first)?, day(last.trim_start_matches('='))?);
    if first > last {
        return Err(format!("the earlier day comes first: {last}..{first}"));
    }
    Ok(Days { range: first..=last, is_batch: true })
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<Status> {
    let last_day = *arguments.day.range.end();
    // The last day goes first: if it is out of reach, nothing has been written.
    let Some(last) = arguments.last_census(console)? else {
        return Ok(Status::Passed);
    };
    for day in *arguments.day.range.start()..last_day {
        arguments.write(day, &arguments.complete(day, console)?, console)?;
    }
    arguments.write(last_day, &last, console)?;
    match console.format {
        Format::Table if console.quiet => {}
        Format::Table => {
            console.line("")?;
            console.print(&Table::new("", last.summary().iter().map(BriefRow::from).collect()))?;
        }
        Format::Csv | Format::Json => console.print(&Table::new("", last.summary().to_vec()))?,
    }
    if last.day().is_none() {
        console.note("The last day has too many values to list, so they are only counted.")?;
    }
    Ok(Status::Passed)
}

impl Arguments {
    fn bound_on(&self, day: u32) -> Option<MaxOptions> {
        self.max_options.filter(|_| day == *self.day.range.end())
    }

    fn complete(&self, day: u32, console: &Console) -> Result<Census> {
        console
            .with_progress(|progress| {
                Census::complete(day, self.universe, console.spelling(), progress)
            })
            .map_err(advise)
    }

    /// Nothing if only a shard was asked for.
    fn last_census(&self, console: &Console) -> Result<Option<Census>> {
        let day = *self.day.range.end();
        let Some(max_options) = self.max_options else {
            ensure!(!self.sharing.is_given(), "--shard and --checkpoint need --max-options");
            return self.complete(day, console).map(Some);
        };
        let corner = console.with_progress(|progress| {
            progress("listing option sets", 0, 1);
            Corner::new(day, self.universe, max_options).map_err(advise)
        })?;
        let count = self.sharing.count_corner(&corner, day, self.universe, max_options, console)?;
        let census = |count| {
            console.with_progress(|progress| {
                Census::of_corner(&corner, count, console.spelling(), progress)
            })
        };
        Ok(count.map(census).transpose()?)
    }

    fn folder(&self, day: u32) -> PathBuf {
        let mut name = format!("day-{day}");
        if self.universe != Universe::All {
            name += &format!("-{}", self.universe);
        }
        if let Some(MaxOptions { left, right }) = self.bound_on(day) {
            name += &format!("-{left}x{right}");
        }
        match &self.out {
            Some(out) if self.day.is_batch => out.join(name),
            Some(out) => out.clone(),
            None => Path::new("out").join(name),
        }
    }

    /// Writes one day's folder, and says so.
    fn write(&self, day: u32, census: &Census, console: &Console) -> Result<()> {
        let (folder, tables) = (self.folder(day), census.tables(self.names));
        let mut output = Output::new("census");
        output
            .parameter("day", day)
            .parameter("universe", self.universe.to_string())
            .parameter("max_left", self.bound_on(day).map(|max| max.left))
            .parameter("max_right", self.bound_on(day).map(|max| max.right))
            .parameter("names", self.names)
            .parameter("spelling", console.spelling_name())
            .tables(&tables);
        if self.xlsx {
            output.workbook("census.xlsx", &tables);
        }
        if self.report {
            let files =
                |progress: Progress<'_>| report::files(census, console.spelling(), progress);
            for (name, text) in console.with_progress(files)? {
                output.file(&name, text);
            }
        }
        let files = console.write(output, &folder, self.force)?;
        let names = files.iter().map(|file| &file.name).join(", ");
        // A reader that has gone away must not cut a batch short.
        _ = console.note(format_args!("Wrote {}: {names}, manifest.json", folder.display()));
        Ok(())
    }
}

/// Adds what would work to a refusal.
fn advise(error: census::Error) -> anyhow::Error {
    match error {
        census::Error::TooWide { day, .. } => anyhow!(
            "{error}.\nThese work instead:\n  \
             daybook census --day {day} --max-options 1,1       the forms with few options\n  \
             daybook census --day {day} --universe all-small    a smaller universe, in full\n  \
             daybook count values --day {day}                   the size of the whole day"
        ),
        census::Error::TooManyOptionSets { .. } => anyhow!("{error}; give smaller --max-options"),
        _ => error.into(),
    }
}
