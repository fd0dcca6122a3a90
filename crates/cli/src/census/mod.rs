//! `daybook census`.
//!
//! The usual census takes these steps, from `run_one`:
//!
//! 1. `daybook/src/census/mod.rs` chooses how to make the census of a range.
//! 2. `census/src/day_by_day.rs` builds each day from the antichains of the day before.
//! 3. `census/src/listed.rs` works out the statistics, and makes them into tables.
//! 4. `daybook/src/census/folder.rs` says which files the folder gets.
//! 5. `tables/src/writing/output.rs` writes them.

mod batch;
pub mod brief;
pub mod folder;
mod long_run;

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use daybook::causes::CensusError;
use daybook::{Batch, Error, MaxOptions, PlayKind, Range, Universe};

use self::folder::FolderOptions;
use self::long_run::LongRun;
use crate::console::{Console, Status};
use crate::days::{DaySpan, days};

#[derive(clap::Args)]
pub struct Arguments {
    /// The day, or a batch of days such as 0..3 [default: 3, or 2 where misère play is listed no further]
    #[arg(long, value_name = "N|A..B", value_parser = days, allow_hyphen_values = true)]
    day: Option<DaySpan>,

    /// Which games to admit: all, all-small (or dicot) or impartial; under normal play also numbers,
    /// reduced or transitive; under misère play also dead-ending. Several make a batch
    #[arg(long, value_name = "U,...", value_delimiter = ',', default_value = "all")]
    universe: Vec<Universe>,

    /// Take only the forms with at most L Left and R Right options, or `all`. Given again, it makes a batch
    #[arg(long, alias = "corner", value_name = "L,R", value_parser = corner, conflicts_with = "misere")]
    max_options: Vec<CornerOrAll>,

    /// Misère play: whoever cannot move wins, and games are compared within the universe
    #[arg(long)]
    misere: bool,

    /// Run a batch with a census for each row of this CSV file, which may have the columns day, universe,
    /// max_left, max_right and play; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["day", "universe", "max_options", "misere"])]
    input: Option<PathBuf>,

    #[command(flatten)]
    folder: FolderOptions,

    #[command(flatten, next_help_heading = "For a long run")]
    long_run: LongRun,
}

/// What one `--max-options` names: a corner, or nothing for the whole day.
type CornerOrAll = Option<MaxOptions>;

fn corner(text: &str) -> Result<CornerOrAll, String> {
    if text.eq_ignore_ascii_case("all") { Ok(None) } else { text.parse().map(Some) }
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<Status> {
    let ranges = arguments.ranges();
    let is_batch =
        arguments.input.is_some() || arguments.day.as_ref().is_some_and(|days| days.is_batch);
    let outcome = match ranges[..] {
        [range] if !is_batch => run_one(range, arguments, console),
        _ => batch::run(ranges, arguments, console),
    };
    outcome.map(|()| Status::Passed).map_err(advise)
}

/// Makes the census of `range`, writes its folder and prints its summary.
fn run_one(range: Range, arguments: &Arguments, console: &Console) -> Result<()> {
    range.check_extras(&arguments.folder.extras())?;
    if let Some(task) = arguments.long_run.task_of(&range)? {
        return arguments.long_run.run_alone(&task, &range, &arguments.folder, console);
    }
    let census = console.with_progress(|progress| range.census(console.spelling(), progress))?;
    arguments.folder.deliver(census, console)
}

impl Arguments {
    /// Every combination of the days, the universes and the corners.
    fn ranges(&self) -> Vec<Range> {
        let days: Vec<u32> = self.day.iter().flat_map(DaySpan::numbers).collect();
        let play = if self.misere { PlayKind::Misere } else { PlayKind::Normal };
        Batch::combinations(&days, &self.universe, &self.max_options, play)
    }
}

/// Adds what would work to the refusal of a day that is too large.
fn advise(error: anyhow::Error) -> anyhow::Error {
    let cause = match error.downcast_ref() {
        Some(Error::InBatch { cause, .. }) => Some(&**cause),
        cause => cause,
    };
    match cause {
        Some(Error::Census(CensusError::TooWide { day, .. })) => anyhow!(
            "{error}, so no later day can be built on it.\nThese work instead:\n  \
             daybook census --day {day}                         the whole day, counted\n  \
             daybook census --day {day} --max-options 1,1       the forms with few options\n  \
             daybook census --day {day} --universe all-small    a smaller universe, in full"
        ),
        Some(Error::Census(CensusError::TooManyOptionSets { .. })) => {
            anyhow!("{error}; give smaller --max-options")
        }
        _ => error,
    }
}
