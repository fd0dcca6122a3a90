//! The options that say which values a question ranges over.

use anyhow::Result;
use census::counting::Sampler;
use census::query::Population;
use census::{MaxOptions, Universe};
use tables::counted;
use value_core::Store;

use crate::console::Console;
use crate::counting::MAX_DRAWS;

#[derive(clap::Args)]
#[command(next_help_heading = "The values to range over")]
pub struct Range {
    /// The values born by this day [default: 3, or 4 for a sample]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    day: Option<u32>,
    /// Which games to admit: all, all-small, impartial or numbers
    #[arg(long, value_name = "U", default_value = "all")]
    universe: Universe,
    /// Only the forms with at most L Left and R Right options
    #[arg(long, value_name = "L,R")]
    max_options: Option<MaxOptions>,
    /// So many uniform draws from the day, up to a million
    #[arg(long, value_name = "K", conflicts_with_all = ["universe", "max_options"],
        value_parser = clap::value_parser!(u32).range(1..=MAX_DRAWS))]
    sample: Option<u32>,
    /// Fixes the draws
    #[arg(long, value_name = "S", default_value = "1", requires = "sample")]
    seed: u64,
}

impl Range {
    fn day(&self) -> u32 {
        self.day.unwrap_or(if self.sample.is_some() { 4 } else { 3 })
    }

    pub fn population<'s>(&self, store: &'s Store, console: &Console) -> Result<Population<'s>> {
        console.with_progress(|progress| {
            Ok(match self.sample {
                Some(draws) => Population::sample(
                    store,
                    &Sampler::all(self.day())?,
                    draws as usize,
                    self.seed,
                    progress,
                )?,
                None => Population::listed(
                    store,
                    self.day(),
                    self.universe,
                    self.max_options,
                    progress,
                )?,
            })
        })
    }

    /// Whether what is found holds of a sample only.
    pub fn is_sample(&self) -> bool {
        self.sample.is_some()
    }

    /// Such as "the 1,474 values born by day 3".
    pub fn description(&self, population: &Population<'_>) -> String {
        let (size, day) = (population.values().len(), self.day());
        if self.is_sample() {
            return format!(
                "a sample of {} from day {day}, with seed {}",
                counted(size, "uniform draw"),
                self.seed
            );
        }
        let universe = if self.universe == Universe::All {
            String::new()
        } else {
            format!(" in the universe {}", self.universe)
        };
        let corner = self
            .max_options
            .map(|bound| format!(", within the corner {bound}"))
            .unwrap_or_default();
        format!("the {} born by day {day}{universe}{corner}", counted(size, "value"))
    }
}
