//! `daybook census`.

use anyhow::{Result, anyhow, ensure};
use daybook::{Begun, Census, MaxOptions, Range};

use crate::brief;
use crate::census_folder::Folder;
use crate::console::{Console, Status};
use crate::days::{Days, days};
use crate::jobs::{Memory, Scratch, Sharing};
use crate::rules::Rules;

#[derive(clap::Args)]
pub struct Arguments {
    /// The day, or a batch of days with a folder for each, such as 0..3 [default: 3, or 2
    /// where misère play is listed no further]
    #[arg(long, value_name = "N|A..B", value_parser = days, allow_hyphen_values = true)]
    day: Option<Days>,
    /// On the last day, take only forms with at most L Left and R Right options
    #[arg(long, value_name = "L,R", conflicts_with = "misere")]
    max_options: Option<MaxOptions>,
    #[command(flatten)]
    rules: Rules,
    /// Compute day 4 afresh, which takes an hour or two, and do not read it from the record
    #[arg(long, conflicts_with = "misere")]
    recompute: bool,
    #[command(flatten)]
    memory: Memory,
    #[command(flatten)]
    folder: Folder,
    #[command(flatten)]
    sharing: Sharing,
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<Status> {
    let Arguments { rules, folder, sharing, .. } = arguments;
    let usual = rules.range(None).day_number()?;
    let Days { range: days, is_batch } =
        arguments.day.clone().unwrap_or(Days { range: usual..=usual, is_batch: false });
    let range = Range { max_options: arguments.max_options, ..rules.range(Some(*days.end())) };
    folder.check_report(&range)?;
    ensure!(
        !(rules.misere && sharing.is_given()),
        "--shard and --checkpoint are for `count`, under misère play"
    );
    ensure!(
        range.has_jobs() || !sharing.is_given(),
        "--shard and --checkpoint need --max-options, or the whole of day 4"
    );
    ensure!(
        !(sharing.is_shard() && (folder.is_given() || is_batch)),
        "a shard writes only its own file, which --checkpoint names; give --out, --names, --xlsx, --report and --force to `daybook merge`, and one --day"
    );
    // The last day goes first: if it is out of reach, nothing has been written.
    let Some((last, scratch)) = arguments.last_census(&range, is_batch, console)? else {
        return Ok(Status::Passed);
    };
    for day in *days.start()..*days.end() {
        let census = console.with_progress(|progress| {
            rules.range(Some(day)).census(console.spelling(), progress)
        })?;
        folder.write(&census, true, console)?;
    }
    folder.write(&last, is_batch, console)?;
    scratch.remove()?;
    brief::print(&last, console)?;
    Ok(Status::Passed)
}

impl Arguments {
    /// Nothing if only a shard was asked for.
    fn last_census(
        &self,
        range: &Range,
        is_batch: bool,
        console: &Console,
    ) -> Result<Option<(Census, Scratch)>> {
        let (recompute, spelling) = (self.recompute || self.sharing.is_given(), console.spelling());
        let begun =
            console.with_progress(|progress| range.begin_census(recompute, spelling, progress));
        let run = match begun.map_err(advise)? {
            Begun::Answered(census) => return Ok(Some((census, Scratch::default()))),
            Begun::Open(run) => self.memory.limit(run),
        };
        if !self.sharing.is_shard() {
            self.folder.check(range, is_batch)?;
        }
        let Some((ledger, scratch)) = self.sharing.finish(&run, console)? else { return Ok(None) };
        Ok(Some((
            console.with_progress(|progress| run.census(&ledger, spelling, progress))?,
            scratch,
        )))
    }
}

/// Adds what would work to a refusal.
fn advise(error: daybook::Error) -> anyhow::Error {
    let daybook::Error::Census(cause) = &error else { return error.into() };
    match cause {
        census::Error::TooWide { day, .. } => anyhow!(
            "{error}, so no later day can be built on it.\nThese work instead:\n  \
             daybook census --day {day}                         the whole day, counted\n  \
             daybook census --day {day} --max-options 1,1       the forms with few options\n  \
             daybook census --day {day} --universe all-small    a smaller universe, in full"
        ),
        census::Error::TooManyOptionSets { .. } => anyhow!("{error}; give smaller --max-options"),
        _ => error.into(),
    }
}
