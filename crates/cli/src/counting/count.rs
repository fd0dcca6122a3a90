//! `daybook count`.

use anyhow::{Result, anyhow, bail};
use census::Universe;
use census::counting::{
    CountError, CountRow, Counter, Figure, Ledger, Method, PRIME, Question, Subject, Task,
};
use tables::Table;

use super::forecast::{ForecastRow, Memory, announce};
use super::sharing::Sharing;
use crate::console::Console;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("method").args(["bounds", "estimate"]))]
pub struct Arguments {
    /// values, self-negatives, or antichains (those of the day itself)
    #[arg(value_name = "WHAT")]
    subject: Subject,
    /// The day
    #[arg(long, value_name = "N", default_value = "3", allow_negative_numbers = true)]
    day: u32,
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
    #[arg(long, value_name = "S", default_value = "1", allow_negative_numbers = true)]
    seed: u64,
    /// Count only the antichains of values less than or equal to this
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true)]
    below: Option<String>,
    /// Count only the values G that meet this condition, such as 'G > 0 and temperature(G) == 1/2'
    #[arg(long = "where", value_name = "CONDITION", allow_hyphen_values = true,
        conflicts_with_all = ["bounds", "below", "recompute", "verify", "forecast", "shard", "checkpoint"])]
    condition: Option<String>,
    /// Which games to admit: all, all-small, impartial or numbers
    #[arg(long, value_name = "U", default_value = "all")]
    universe: Universe,
    /// Compute an exact count even if it is on record
    #[arg(long)]
    recompute: bool,
    /// Check every term of an exact count modulo a spare prime, by a second decomposition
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
    fn question(&self) -> Question {
        let Self { subject, day, universe, effort, seed, .. } = *self;
        let method = match (self.bounds, self.estimate) {
            (true, _) => Method::Bounds { effort },
            (_, true) => Method::Estimate { effort, seed },
            _ if self.verify => Method::Verified,
            _ => Method::Exact,
        };
        Question { subject, day, universe, below: self.below.clone(), method }
    }
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<()> {
    if let Some(condition) = &arguments.condition {
        let figure = console.with_progress(|progress| {
            census::query::count(&arguments.question(), condition, progress)
        })?;
        return print(&figure, console);
    }
    let counter = Counter::new(arguments.question()).map_err(|error| match error {
        CountError::Parse(_) => anyhow!("--below: {error}"),
        _ => error.into(),
    })?;
    let counter = counter.with_memory(arguments.memory.bytes());
    let ledger = counter.ledger(arguments.sharing.shard());
    if arguments.forecast {
        let Some(forecast) = counter.forecast(&ledger)? else {
            bail!("there is nothing to forecast: this count comes from listing the day");
        };
        return Ok(console.print(&Table::new("", vec![ForecastRow::from(forecast)]))?);
    }
    if counter.is_long()
        && !arguments.recompute
        && !arguments.sharing.is_given()
        && let Some(figure) = counter.recorded()?
    {
        return print(&figure, console);
    }
    let run = |ledger: &mut Ledger| {
        if counter.is_long()
            && !console.quiet
            && let Some(forecast) = counter.forecast(ledger)?
        {
            announce(forecast, console);
        }
        Ok(console.with_progress(|progress| counter.run(ledger, progress))?)
    };
    match arguments.sharing.finish(ledger, counter.is_long(), console, run)? {
        Some(ledger) => conclude(&counter, &ledger, console),
        None => Ok(()),
    }
}

/// Prints the answer from a ledger that holds every job.
pub fn conclude(counter: &Counter, ledger: &Ledger, console: &Console) -> Result<()> {
    let figure = counter.figure(ledger)?;
    if let Task::Count(Question { method: Method::Verified, .. }) = ledger.task() {
        let jobs = ledger.finished();
        console.remark(format_args!("Jobs that agree modulo {PRIME}: {jobs} of {jobs}."));
    }
    print(&figure, console)
}

fn print(figure: &Figure, console: &Console) -> Result<()> {
    Ok(console.print(&Table::new("", vec![CountRow::from(figure)]))?)
}
