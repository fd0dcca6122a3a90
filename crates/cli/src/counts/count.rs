//! `daybook count`.

use anyhow::{Result, bail, ensure};
use daybook::causes::CountError;
use daybook::jobs::{Ledger, Task};
use daybook::{Begun, CountRow, Counting, Error, Figure, Method, Question, Run, Subject, Table};

use crate::console::Console;
use crate::days::{DaySpan, days};
use crate::jobs::{Finished, ForecastRow, Memory, Scratch, Sharing, say_if_memory_limits};
use crate::rules::Rules;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("method").args(["bounds", "estimate"]))]
pub struct Arguments {
    /// values, self-negatives, comparable-pairs, or antichains (those of the day itself)
    #[arg(value_name = "WHAT")]
    subject: Subject,
    /// The day, or a batch of days with a row for each, such as 0..4
    #[arg(long, value_name = "N|A..B", default_value = "3", value_parser = days, allow_hyphen_values = true)]
    day: DaySpan,
    /// Count only the values G that meet this condition, such as 'G > 0 and temperature(G) == 1/2'
    #[arg(long = "where", value_name = "CONDITION", allow_hyphen_values = true,
        conflicts_with_all = ["bounds", "below", "recompute", "verify", "forecast", "shard", "checkpoint"])]
    condition: Option<String>,
    #[command(flatten)]
    rules: Rules,
    /// Give a proved lower and upper bound
    #[arg(long)]
    bounds: bool,
    /// Give a statistical estimate with a 95% confidence interval
    #[arg(long)]
    estimate: bool,
    /// From 0 to 6, for bounds and estimates; each step allows four times the work
    #[arg(
        long,
        value_name = "E",
        default_value = "1",
        requires = "method",
        allow_negative_numbers = true
    )]
    effort: u32,
    /// Fixes the random choices of an estimate
    #[arg(
        long,
        value_name = "S",
        default_value = "1",
        requires = "estimate",
        allow_negative_numbers = true
    )]
    seed: u64,
    /// Count only the antichains of values less than or equal to this
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true)]
    below: Option<String>,
    /// Compute an exact count even if it is on record
    #[arg(long, help_heading = "For a long run")]
    recompute: bool,
    /// Check every term of an exact count by a second decomposition
    #[arg(long, help_heading = "For a long run", conflicts_with_all = ["method", "recompute"])]
    verify: bool,
    /// Only say what computing the exact count would take
    #[arg(long, help_heading = "For a long run", conflicts_with_all = ["method", "checkpoint"])]
    forecast: bool,
    #[command(flatten, next_help_heading = "For a long run")]
    memory: Memory,
    #[command(flatten)]
    sharing: Sharing,
}

impl Arguments {
    fn question(&self, day: u32) -> Question {
        let method = if self.bounds {
            Method::Bounds { effort: self.effort }
        } else if self.estimate {
            Method::Estimate { effort: self.effort, seed: self.seed }
        } else if self.verify {
            Method::Verified
        } else {
            Method::Exact
        };
        Question {
            subject: self.subject,
            day,
            universe: self.rules.universe,
            is_misere: self.rules.misere,
            below: self.below.clone(),
            method,
        }
    }
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<()> {
    ensure!(
        !arguments.day.is_batch || !(arguments.forecast || arguments.sharing.is_given()),
        "--forecast, --shard and --checkpoint take one day"
    );
    let mut figures = Vec::new();
    let mut scratches = Vec::new();
    // The last day goes first, in case it is out of reach.
    for day in arguments.day.numbers().rev() {
        if let Some((figure, scratch)) = of_day(arguments, day, console)? {
            figures.insert(0, figure);
            scratches.push(scratch);
        }
    }
    if !figures.is_empty() {
        print(&figures, console)?;
    }
    scratches.into_iter().try_for_each(Scratch::remove)
}

/// The figure of one day, and the checkpoint to remove once it is printed.
/// Nothing if only a shard or a forecast was asked for.
fn of_day(arguments: &Arguments, day: u32, console: &Console) -> Result<Option<(Figure, Scratch)>> {
    let recompute = arguments.recompute || arguments.forecast || arguments.sharing.is_given();
    let counting = Counting {
        question: arguments.question(day),
        condition: arguments.condition.clone(),
        recompute,
    };
    let begun = match console.with_progress(|progress| counting.begin(progress)) {
        Err(error @ Error::Count(CountError::Parse(_))) => bail!("--below: {error}"),
        begun => begun?,
    };
    let run = match begun {
        Begun::Answered(figure) => return Ok(Some((figure, Scratch::default()))),
        Begun::Open(run) => arguments.memory.limit(run),
    };
    if arguments.forecast {
        let Some(forecast) = run.forecast(&run.ledger(arguments.sharing.shard()))? else {
            bail!(
                "there is nothing to forecast: that is for the exact counts of all games under normal play"
            );
        };
        console.print(&Table::new("", vec![ForecastRow::from(forecast)]))?;
        say_if_memory_limits(forecast, console);
        return Ok(None);
    }
    let Some(Finished { ledger, scratch }) = arguments.sharing.finish(&run, console)? else {
        return Ok(None);
    };
    Ok(Some((conclude(&run, &ledger, console)?, scratch)))
}

/// The answer from a ledger that holds every job.
pub fn conclude(run: &Run, ledger: &Ledger, console: &Console) -> Result<Figure> {
    let figure = run.figure(ledger)?;
    if let Task::Count(Question { method: Method::Verified, is_misere, .. }) = ledger.task() {
        let jobs = ledger.finished();
        let extent = if *is_misere {
            "in every digit".to_owned()
        } else {
            format!("modulo {}", Method::PRIME)
        };
        console.remark(format_args!("Jobs that agree {extent}: {jobs} of {jobs}."));
    }
    Ok(figure)
}

pub fn print(figures: &[Figure], console: &Console) -> Result<()> {
    Ok(console.print(&Table::new("", figures.iter().map(CountRow::from).collect()))?)
}
