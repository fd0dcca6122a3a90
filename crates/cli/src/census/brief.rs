//! The summary of a census, or of a batch, on the terminal.

use std::io;

use daybook::tables::{grouped, row};
use daybook::{
    BigUint, Census, Column, Comparison, Count, Estimate, OrderStatistic, Summary, Table,
};

use crate::console::{Console, Format, Stdout};

/// A day with so many forms is too wide for the table, and has a line for each count.
const LONG: u64 = 10_000_000_000_000_000;

const FORMS_NOTE: &str = "Only forms without dominated options are counted. So day 2 of all games has 36 forms, and not 256.";

row! {
    struct BriefRow {
        /// Pairs of option sets.
        forms: String,
        /// Distinct values.
        values: String,
        /// Values that are their own negatives.
        self_negatives: String,
        /// Comparable pairs.
        comparable: String,
        /// Values in a largest antichain.
        width: String,
        /// What kind of order the day is.
        order: &'static str,
    }
}

impl From<&Summary<BigUint>> for BriefRow {
    fn from(row: &Summary<BigUint>) -> BriefRow {
        BriefRow {
            forms: grouped(&row.forms),
            values: grouped(&row.values),
            self_negatives: row.self_negatives.as_ref().map(grouped).unwrap_or_default(),
            comparable: row
                .comparable_share()
                .map(|share| format!("{:.1}%", 100.0 * share))
                .unwrap_or_default(),
            width: row.width.as_ref().map(grouped).unwrap_or_default(),
            order: row.kind_of_order().unwrap_or("(too large to compare)"),
        }
    }
}

/// Prints a row for each day of `census`.
pub fn print(census: &Census, console: &Console) -> io::Result<()> {
    if console.format == Format::Table {
        let days = census.days();
        let labels = days.iter().map(|row| match row.max_left.zip(row.max_right) {
            Some((left, right)) => format!("{}, corner {left},{right}", row.day),
            None => row.day.to_string(),
        });
        print_for_a_person("day", labels.zip(&days), console)?;
    } else {
        print_for_a_program(Table::new("", census.days()), console)?;
    }
    notes(census).into_iter().try_for_each(|note| console.note(note))
}

/// Prints a row for each census of a batch.
pub fn print_batch(comparison: &Comparison, console: &Console) -> io::Result<()> {
    if console.format != Format::Table {
        return print_for_a_program(comparison.exact_table(), console);
    }
    let rows = comparison.censuses().iter().map(|census| (census.folder.clone(), &census.summary));
    print_for_a_person("folder", rows, console)
}

/// Each of `rows` has a label, and the labels have this `heading`.
fn print_for_a_person<'r>(
    heading: &'static str,
    rows: impl Iterator<Item = (String, &'r Summary<BigUint>)>,
    console: &Console,
) -> io::Result<()> {
    let (short, long): (Vec<_>, Vec<_>) = rows.partition(|(_, row)| row.forms < LONG.into());
    if !short.is_empty() {
        let (labels, rows): (Vec<_>, Vec<_>) =
            short.into_iter().map(|(label, row)| (label, BriefRow::from(row))).unzip();
        console.print(&Table::new("", rows).with_labels(Column::new(heading, ""), labels))?;
    }
    for (_, row) in long {
        let brief = BriefRow::from(row);
        console.line(format_args!(
            "\nDay {} is {}, and these counts are exact:",
            row.day, row.source
        ))?;
        let lines = [
            ("values", &*brief.values),
            ("self-negatives", &brief.self_negatives),
            ("forms", &brief.forms),
            ("order", brief.order),
        ];
        for (name, text) in lines.into_iter().filter(|(_, text)| !text.is_empty()) {
            console.line(format_args!("  {name:14}  {text}"))?;
        }
    }
    console.note(format_args!("\n{FORMS_NOTE}"))
}

/// CSV has the very cells of the file in the folder.
fn print_for_a_program(table: Table<'_>, console: &Console) -> io::Result<()> {
    match console.format {
        Format::Csv => table.with_approximations().write_csv_file(&mut Stdout),
        Format::Json => console.print(&table.with_approximations()),
        _ => console.print(&table),
    }
}

/// What the table does not say of a last day that is not listed.
fn notes(census: &Census) -> Vec<String> {
    if census.is_listed() {
        return Vec::new();
    }
    if !census.today().complete {
        return vec!["The last day has too many values to list, so they are only counted.".into()];
    }
    let mut notes = vec!["Its comparable pairs, width and levels are in estimates.csv.".into()];
    if let Some(middle) = estimate(census, OrderStatistic::MiddleLevel)
        && let Some(fullest) = estimate(census, OrderStatistic::FullestLevel)
        && middle.upper < fullest.lower
    {
        let times = (fullest.lower / middle.upper).floor();
        notes.push(format!(
            "Its middle level is not its widest: by estimate, another is over {times} times as full."
        ));
    }
    notes
}

fn estimate(census: &Census, statistic: OrderStatistic) -> Option<Estimate> {
    census.order_figures().iter().find_map(|figure| match figure.count {
        Count::Estimate(estimate) if figure.statistic == statistic => Some(estimate),
        _ => None,
    })
}
