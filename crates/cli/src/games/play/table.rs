//! `daybook play --table`.

use std::io::{BufWriter, Write};

use anyhow::Result;
use daybook::Inquiry;
use daybook::tables::counted;

use crate::console::{Console, Format, Stdout};

/// A table is for a spreadsheet, so it is CSV unless JSON or LaTeX is asked for.
pub fn print(
    inquiry: &Inquiry,
    ruleset: &str,
    bound: u64,
    like: Option<&str>,
    console: &Console,
) -> Result<()> {
    let heaps =
        console.with_progress(|progress| inquiry.heap_table(ruleset, bound, like, progress))?;
    if let Some(rows) = heaps.rows_in_reach {
        let rows = counted(rows, "row");
        console.remark(format_args!(
            "note: values under misère play are in reach for the first {rows}"
        ));
    }
    match console.format {
        Format::Json | Format::Latex => console.print(&heaps.table)?,
        Format::Table | Format::Csv => {
            let mut out = BufWriter::new(Stdout);
            heaps.table.write_csv(&mut out)?;
            out.flush()?;
        }
    }
    if let Some(found) = heaps.period {
        console.remark(format_args!(
            "Proved: period {} from heap {} on.",
            found.period, found.preperiod
        ));
    }
    Ok(())
}
