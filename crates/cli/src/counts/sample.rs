//! `daybook sample`.

use anyhow::Result;
use daybook::Draws;

use crate::console::Console;

#[derive(clap::Args)]
pub struct Arguments {
    /// Draw from the values born by this day
    #[arg(long, value_name = "N", default_value = "4", value_parser = crate::days::day, allow_negative_numbers = true)]
    day: u32,
    /// How many independent draws, up to a million
    #[arg(long, value_name = "K", default_value = "1", allow_negative_numbers = true,
        value_parser = clap::value_parser!(u32).range(0..=Draws::MOST as i64))]
    count: u32,
    /// Fixes the draws; a larger count continues the same sequence
    #[arg(long, value_name = "S", default_value = "1", allow_negative_numbers = true)]
    seed: u64,
    /// Draw only from the values that are their own negatives
    #[arg(long)]
    self_negative: bool,
    /// Print shares and means, with 95% confidence intervals, in place of the draws
    #[arg(long)]
    statistics: bool,
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<()> {
    let Arguments { day, count, seed, self_negative, statistics } = *arguments;
    let draws = Draws { count: count as usize, seed, are_self_negative: self_negative };
    if statistics {
        return Ok(
            console.print(&console.with_progress(|progress| draws.statistics(day, progress))?)?
        );
    }
    let mut printer = console.printer();
    console.print_in_batches(&mut printer, |sink, progress| {
        draws.rows(day, console.spelling(), sink, progress)
    })?;
    Ok(printer.finish()?)
}
