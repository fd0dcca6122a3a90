//! `daybook sample`.

use anyhow::Result;
use counting::{Statistic, StatisticRow};
use daybook::Draws;
use tables::{Name, Table};
use value_core::{Dyadic, Outcome, Player, Store};
use work::parallel;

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

tables::row! {
    struct DrawRow {
        /// The place in the sequence, from 1.
        draw: usize,
        /// The day on which the value is born.
        birthday: u64,
        /// Who wins.
        outcome: Outcome,
        /// The mean value.
        mean: Dyadic,
        /// The temperature.
        temperature: Dyadic,
        /// Left's canonical options.
        left_option_count: usize,
        /// Right's canonical options.
        right_option_count: usize,
        /// The canonical form.
        value: Name,
    }
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<()> {
    let Arguments { day, count, seed, self_negative, statistics } = *arguments;
    let (count, store) = (count as usize, Store::new());
    let sampler = Draws { count, seed, are_self_negative: self_negative }.sampler(day)?;
    let draws = console.with_progress(|progress| sampler.draw(count, seed, progress))?;
    let values = console.with_progress(|progress| sampler.values(&store, &draws, progress))?;
    if statistics {
        let statistics = Statistic::of_sample(&store, &draws, &values)?;
        return Ok(
            console.print(&Table::new("", statistics.iter().map(StatisticRow::from).collect()))?
        );
    }
    let row = |place: usize| {
        let value = values[place];
        anyhow::Ok(DrawRow {
            draw: place + 1,
            birthday: store.birthday(value),
            outcome: store.outcome(value),
            mean: store.mean(value)?,
            temperature: store.temperature(value)?,
            left_option_count: store.options(value, Player::Left)?.len(),
            right_option_count: store.options(value, Player::Right)?.len(),
            value: Name::new(&store, value, console.spelling())?,
        })
    };
    let rows = parallel::try_map(values.len(), &row)?;
    Ok(console.print(&Table::new("", rows))?)
}
