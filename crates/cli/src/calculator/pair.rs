//! `daybook join` and `meet`.

use anyhow::{Result, anyhow};
use tables::{Name, Table};
use value_core::{Player, Store};

use super::expression::parse;
use crate::console::{Console, Format};

#[derive(clap::Args)]
struct Pair {
    /// An expression
    #[arg(allow_hyphen_values = true)]
    a: String,
    /// Another
    #[arg(allow_hyphen_values = true)]
    b: String,
}

#[derive(clap::Args)]
pub struct PairOnDay {
    #[command(flatten)]
    pair: Pair,
    /// The day whose lattice is meant; up to 4 if the two are confused
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = crate::days::day)]
    day: u32,
}

tables::row! {
    struct BoundRow {
        /// The first value.
        a: Name,
        /// The second value.
        b: Name,
        /// The day.
        day: u32,
        /// Their join or meet on that day.
        value: Name,
    }
}

/// The join for Left, the meet for Right.
pub fn bound(side: Player, PairOnDay { pair, day }: &PairOnDay, console: &Console) -> Result<()> {
    let store = Store::new();
    let (a, b) = (parse(&store, &pair.a)?, parse(&store, &pair.b)?);
    let value =
        census::Bounds::new(&store).bound(*day, side, [a, b]).map_err(|error| match error {
            census::Error::BornLater { value, .. } => {
                let text = if value == a { &pair.a } else { &pair.b };
                anyhow!("`{text}` is not in the lattice of day {day}: {error}")
            }
            census::Error::TooWide { day: last, .. } => {
                anyhow!("joins and meets go up to day {last}, as they need the day before; {error}")
            }
            _ => error.into(),
        })?;
    let name = |value| Name::new(&store, value, console.spelling());
    if console.format == Format::Table {
        return Ok(console.line(name(value)?)?);
    }
    let row = BoundRow { a: name(a)?, b: name(b)?, day: *day, value: name(value)? };
    Ok(console.print(&Table::new("", vec![row]))?)
}
