//! `daybook count`.

use anyhow::{Result, anyhow, bail, ensure};
use counting::{CountError, CountRow};
use daybook::{Begun, Counting, Figure, Ledger, Method, Question, Run, Subject, Task};
use tables::Table;

use crate::console::Console;
use crate::days::{Days, days};
use crate::jobs::{ForecastRow, Memory, Scratch, Sharing};
use crate::rules::Rules;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("method").args(["bounds", "estimate"]))]
pub struct Arguments {
    /// values, self-negatives, or antichains (those of the day itself)
    #[arg(value_name = "WHAT")]
    subject: Subject,
    /// The day, or a batch of days with a row for each, such as 0..4
    #[arg(long, value_name = "N|A..B", default_value = "3", value_parser = days, allow_hyphen_values = true)]
    day: Days,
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
    /// Count only the values G that meet this condition, such as 'G > 0 and temperature(G) == 1/2'
    #[arg(long = "where", value_name = "CONDITION", allow_hyphen_values = true,
        conflicts_with_all = ["bounds", "below", "recompute", "verify", "forecast", "shard", "checkpoint"])]
    condition: Option<String>,
    #[command(flatten)]
    rules: Rules,
    /// Compute an exact count even if it is on record
    #[arg(long)]
    recompute: bool,
    /// Check every term of an exact count by a second decomposition
    #[arg(long, conflicts_with_all = ["method", "recompute"])]
    verify: bool,
    /// Only say what computing the exact count would take
    #[arg(long, conflicts_with_all = ["method", "checkpoint"])]
    forecast: bool,
    #[command(flatten)]
    memory: Memory,
    #[command(flatten)]
    sharing: Sharing,
}

impl Arguments {
    fn question(&self, day: u32) -> Question {
        let Self { subject, rules: Rules { universe, misere }, effort, seed, .. } = *self;
        let method = match (self.bounds, self.estimate) {
            (true, _) => Method::Bounds { effort },
            (_, true) => Method::Estimate { effort, seed },
            _ if self.verify => Method::Verified,
            _ => Method::Exact,
        };
        Question { subject, day, universe, is_misere: misere, below: self.below.clone(), method }
    }
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<()> {
    let Days { range, is_batch } = arguments.day.clone();
    ensure!(
        !is_batch || !(arguments.forecast || arguments.sharing.is_given()),
        "--forecast, --shard and --checkpoint take one day"
    );
    // The last day goes first, in case it is out of reach.
    let mut counted = Vec::new();
    for day in range.rev() {
        counted.extend(of_day(arguments, day, console)?);
    }
    let (figures, scratches): (Vec<_>, Vec<_>) = counted.into_iter().rev().unzip();
    if !figures.is_empty() {
        print(&figures, console)?;
    }
    scratches.into_iter().try_for_each(Scratch::remove)
}

/// Nothing if only a shard or a forecast was asked for.
fn of_day(arguments: &Arguments, day: u32, console: &Console) -> Result<Option<(Figure, Scratch)>> {
    let recompute = arguments.recompute || arguments.forecast || arguments.sharing.is_given();
    let counting = Counting {
        question: arguments.question(day),
        condition: arguments.condition.clone(),
        recompute,
    };
    let begun =
        console.with_progress(|progress| counting.begin(progress)).map_err(
            |error| match error {
                daybook::Error::Count(CountError::Parse(_)) => anyhow!("--below: {error}"),
                _ => error.into(),
            },
        )?;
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
        return Ok(None);
    }
    let Some((ledger, scratch)) = arguments.sharing.finish(&run, console)? else { return Ok(None) };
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
