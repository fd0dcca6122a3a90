//! `daybook join` and `meet`.

use anyhow::Result;
use daybook::tables::row;
use daybook::{Cell, Field, Table, Value};

use crate::console::{Console, Format};

#[derive(clap::Args)]
pub struct Arguments {
    /// An expression
    #[arg(allow_hyphen_values = true)]
    a: String,
    /// Another
    #[arg(allow_hyphen_values = true)]
    b: String,
    /// The day whose lattice is meant; up to 4 if the two are confused
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = crate::days::day)]
    day: u32,
}

row! {
    struct BoundRow {
        /// The first value.
        a: Cell<'static>,
        /// The second value.
        b: Cell<'static>,
        /// The day.
        day: u32,
        /// Their join or meet on that day.
        value: Cell<'static>,
    }
}

/// [`Value::join`] or [`Value::meet`].
type Bound = fn(&Value, &Value, u32) -> daybook::Result<Value>;

pub fn run(bound: Bound, arguments: &Arguments, console: &Console) -> Result<()> {
    let spelling = console.spelling();
    let a: Value = arguments.a.parse()?;
    let b: Value = arguments.b.parse()?;
    let value = bound(&a, &b, arguments.day)?.field(Field::Value, spelling)?;
    if console.format == Format::Table {
        return Ok(console.line(value)?);
    }
    let a = a.field(Field::Value, spelling)?;
    let b = b.field(Field::Value, spelling)?;
    Ok(console.print(&Table::new("", vec![BoundRow { a, b, day: arguments.day, value }]))?)
}
