//! The options that say which values a question ranges over.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use daybook::{Domain, Draws, Error, MaxOptions, Range, Universe};
use query::{QueryError, Unit};

use crate::calculator::{read_values, unshielded};
use crate::console::Console;
use crate::rules::Rules;

#[derive(clap::Args)]
#[command(next_help_heading = "The values to range over")]
pub struct RangeOptions {
    /// The values born by this day [default: 3; 4 for a sample; 2 where misère play is listed no
    /// further]
    #[arg(long, value_name = "N", value_parser = crate::days::day, allow_negative_numbers = true)]
    day: Option<u32>,
    #[command(flatten)]
    rules: Rules,
    /// Only the forms with at most L Left and R Right options
    #[arg(long, value_name = "L,R", conflicts_with = "misere")]
    max_options: Option<MaxOptions>,
    /// So many uniform draws from the day, up to a million
    #[arg(long, value_name = "K", conflicts_with_all = ["universe", "misere", "max_options"],
        value_parser = clap::value_parser!(u32).range(1..=Draws::MOST as i64))]
    sample: Option<u32>,
    /// Fixes the draws
    #[arg(long, value_name = "S", default_value = "1", requires = "sample")]
    seed: u64,

    /// Your own values, from a list or a CSV file; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["day", "universe", "misere", "max_options", "sample"])]
    input: Option<PathBuf>,

    /// The column of the CSV file [default: the one headed `expression`, else `value`]
    #[arg(long, value_name = "NAME", requires = "input", conflicts_with_all = ["day", "universe", "misere", "max_options", "sample"])]
    column: Option<String>,

    /// The distinct values of this expression, such as 'G+H', as G, H and K range over the others
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true, conflicts_with = "misere", value_parser = unshielded)]
    from: Option<String>,
}

impl RangeOptions {
    /// Adds what would work to the refusal of a search that is too large.
    pub fn advise(&self, error: Error) -> anyhow::Error {
        let is_whole = !self.rules.misere
            && self.rules.universe == Universe::All
            && self.max_options.is_none();
        let advice = match &error {
            Error::Query(QueryError::TooLarge { of: Unit::Values, .. }) => {
                "give smaller --max-options"
            }
            Error::Query(QueryError::TooLarge { of: Unit::Rows, .. }) => {
                "give --where, --by or --limit"
            }
            Error::Query(QueryError::TooLarge { .. }) => {
                let fewer = match self.sample {
                    _ if self.input.is_some() => "a shorter list",
                    Some(_) => "a smaller --sample",
                    None if is_whole => "an earlier --day or a --sample",
                    None => "an earlier --day",
                };
                &format!("take {fewer}, or narrow each variable by itself with --where")
            }
            _ => return error.into(),
        };
        anyhow!("{error}; {advice}")
    }

    pub fn domain(&self, console: &Console) -> Result<Domain> {
        let list =
            self.input.as_deref().map(|path| read_values(path, self.column.as_deref(), console));
        Ok(Domain { range: self.range(), list: list.transpose()?, from: self.from.clone() })
    }

    fn range(&self) -> Range {
        let draws =
            |count: u32| Draws { count: count as usize, seed: self.seed, are_self_negative: false };
        Range {
            max_options: self.max_options,
            sample: self.sample.map(draws),
            ..self.rules.range(self.day)
        }
    }
}
