//! The summary of a census on the terminal.

use std::io;

use census::{Count, OrderStatistic, Summary};
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use tables::{Table, grouped};

use crate::console::{Console, Format, Stdout};

/// A day with a count from this on is too wide for the table, and has a line for each count.
const LONG: u64 = 10_000_000_000_000_000;

tables::row! {
    struct BriefRow {
        /// The day.
        day: u32,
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
        let known = |count: &Option<BigUint>| count.as_ref().map(grouped).unwrap_or_default();
        let real = |count: &Option<BigUint>| count.as_ref()?.to_f64();
        let share = real(&row.comparable_pairs).zip(real(&row.pairs)).map(|(part, all)| part / all);
        let share = share.filter(|share| share.is_finite());
        BriefRow {
            day: row.day,
            forms: grouped(&row.forms),
            values: grouped(&row.values),
            self_negatives: known(&row.self_negatives),
            comparable: share.map(|share| format!("{:.1}%", 100.0 * share)).unwrap_or_default(),
            width: known(&row.width),
            order: match (row.is_lattice, row.is_distributive) {
                _ if !row.complete => "(part of the day)",
                (_, Some(true)) => "distributive lattice",
                (Some(true), _) => "lattice",
                (Some(false), _) => "not a lattice",
                (None, Some(false)) => "no distributive lattice",
                (None, _) => "(too large to compare)",
            },
        }
    }
}

pub fn print(census: &daybook::Census, console: &Console) -> io::Result<()> {
    if console.format == Format::Table {
        let (short, long): (Vec<_>, _) =
            census.days().into_iter().partition(|row| row.forms < LONG.into());
        console.note("")?;
        console.print(&Table::new("", short.iter().map(BriefRow::from).collect()))?;
        for row in &long {
            let BriefRow { day, forms, values, self_negatives, order, .. } = row.into();
            console
                .line(format_args!("\nDay {day} is {}, and these counts are exact:", row.source))?;
            let counts = [("values", values), ("self-negatives", self_negatives), ("forms", forms)];
            for (name, count) in counts
                .into_iter()
                .chain([("order", order.to_owned())])
                .filter(|line| !line.1.is_empty())
            {
                console.line(format_args!("  {name:14}  {count}"))?;
            }
        }
    } else {
        let summary = Table::new("", census.days());
        match console.format {
            Format::Csv => summary.with_approximations().write_csv_file(&mut Stdout)?,
            Format::Json => console.print(&summary.with_approximations())?,
            _ => console.print(&summary)?,
        }
    }
    let daybook::Census::Normal(census) = census else { return Ok(()) };
    notes(census).into_iter().try_for_each(|note| console.note(note))
}

/// What the table does not say of a last day that is not listed.
fn notes(census: &census::NormalCensus) -> Vec<String> {
    if census.day().is_some() {
        return Vec::new();
    }
    if !census.today().complete {
        return vec!["The last day has too many values to list, so they are only counted.".into()];
    }
    let mut notes = vec!["Its comparable pairs, width and levels are in estimates.csv.".into()];
    let estimate = |statistic| {
        census.order_figures().iter().find_map(|figure| match figure.count {
            Count::Estimate(estimate) if figure.statistic == statistic => Some(estimate),
            _ => None,
        })
    };
    if let Some((middle, fullest)) =
        estimate(OrderStatistic::MiddleLevel).zip(estimate(OrderStatistic::FullestLevel))
        && middle.upper < fullest.lower
    {
        let times = (fullest.lower / middle.upper).floor();
        notes.push(format!("Its middle level is not its widest: by estimate, another is over {times} times as full."));
    }
    notes
}
