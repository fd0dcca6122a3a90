//! The options that say which values a question ranges over.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use daybook::causes::{QueryError, Unit};
use daybook::{Domain, Draws, Error, MaxOptions, OptionSets, Pairs, Range, Universe};

use crate::console::Console;
use crate::input::read_list;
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
    #[arg(long, alias = "corner", value_name = "L,R", conflicts_with = "misere")]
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
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true, conflicts_with = "misere")]
    from: Option<String>,
}

// The options that `select` and `check` have beside those of a range. Clap would take a doc comment here
// for the summary of those commands.
#[derive(clap::Args)]
#[command(next_help_heading = "The values to range over")]
pub struct ChoiceOptions {
    /// Which pairs G, H to take: ordered; unordered, each pair once; or distinct, which also leaves out G, G
    /// [default: ordered]
    #[arg(long, value_name = "KIND")]
    pub pairs: Option<Pairs>,

    /// Range over the day's forms: all pairs of `subsets`, or of `antichains`, of the day before. G is then a
    /// form's value, and has the fields form, depth, form_width, is_canonical, dominated_count, needs_bypass,
    /// form_left_options, form_right_options and form_weight
    #[arg(long, value_name = "KIND", conflicts_with_all = ["misere", "sample", "input"])]
    pub forms: Option<OptionSets>,
}

impl RangeOptions {
    /// Adds what would work to the refusal of a search that is too large.
    pub fn advise(&self, error: Error) -> anyhow::Error {
        let Error::Query(QueryError::TooLarge { of: unit, .. }) = &error else {
            return error.into();
        };
        match unit {
            Unit::Values => anyhow!("{error}; give smaller --max-options"),
            Unit::Rows => anyhow!("{error}; give --where, --by or --limit"),
            Unit::Groups => anyhow!("{error}; group by fewer items"),
            Unit::Cases => anyhow!(
                "{error}; take {}, or narrow each variable by itself with --where",
                self.smaller_range()
            ),
        }
    }

    /// How to ask for fewer values.
    fn smaller_range(&self) -> &'static str {
        let is_whole_day = !self.rules.misere
            && self.rules.universe == Universe::All
            && self.max_options.is_none();
        if self.input.is_some() {
            "a shorter list"
        } else if self.sample.is_some() {
            "a smaller --sample"
        } else if is_whole_day {
            "an earlier --day or a --sample"
        } else {
            "an earlier --day"
        }
    }

    pub fn domain(&self, console: &Console) -> Result<Domain> {
        let domain = match &self.input {
            Some(path) => read_list(path, self.column.as_deref(), console)?,
            None => self.range().into(),
        };
        Ok(Domain { from: self.from.clone(), ..domain })
    }

    fn range(&self) -> Range {
        let sample =
            self.sample.map(|count| Draws { seed: self.seed, ..Draws::new(count as usize) });
        Range { max_options: self.max_options, sample, ..self.rules.range(self.day) }
    }
}
