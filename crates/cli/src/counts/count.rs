//! `daybook count`.

use anyhow::{Result, anyhow, bail};
use counting::{CountError, CountRow};
use daybook::{Begun, Counting, Figure, Ledger, Method, Question, Run, Subject, Task};
use tables::Table;

use crate::console::Console;
use crate::jobs::{ForecastRow, Memory, Sharing};
use crate::rules::Rules;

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
    fn question(&self) -> Question {
        let Self { subject, day, rules: Rules { universe, misere }, effort, seed, .. } = *self;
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
    let recompute = arguments.recompute || arguments.forecast || arguments.sharing.is_given();
    let counting = Counting {
        question: arguments.question(),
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
        Begun::Answered(figure) => return print(&figure, console),
        Begun::Open(run) => run.with_memory(arguments.memory.bytes()),
    };
    if arguments.forecast {
        let Some(forecast) = run.forecast(&run.ledger(arguments.sharing.shard()))? else {
            bail!(
                "there is nothing to forecast: that is for the exact counts of all games under normal play"
            );
        };
        return Ok(console.print(&Table::new("", vec![ForecastRow::from(forecast)]))?);
    }
    match arguments.sharing.finish(&run, console)? {
        Some(ledger) => conclude(&run, &ledger, console),
        None => Ok(()),
    }
}

/// Prints the answer from a ledger that holds every job.
pub fn conclude(run: &Run, ledger: &Ledger, console: &Console) -> Result<()> {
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
    print(&figure, console)
}

fn print(figure: &Figure, console: &Console) -> Result<()> {
    Ok(console.print(&Table::new("", vec![CountRow::from(figure)]))?)
}
