//! `daybook explain`.

use anyhow::Result;

use crate::console::{Console, Format};

#[derive(clap::Args)]
pub struct Arguments {
    /// An expression, or a comparison such as '^ >= *'
    #[arg(value_name = "EXPR", allow_hyphen_values = true)]
    expression: String,
}

pub fn run(Arguments { expression }: &Arguments, console: &Console) -> Result<()> {
    let explanation = daybook::explain(expression, console.spelling())?;
    match console.format {
        Format::Table => console.line(explanation.text)?,
        _ => console.print(&explanation.table)?,
    }
    Ok(())
}
