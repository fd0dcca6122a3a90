//! `daybook decompose`.

use anyhow::Result;
use daybook::{Cell, Decomposer, Decomposition, Field, Value};
use itertools::Itertools;
use tables::{Name, Table};

use crate::calculator::unshielded;
use crate::console::{Console, Format, Status, complain};

#[derive(clap::Args)]
#[command(
    after_help = "With neither --day nor --into the terms are the familiar values: numbers, switches, powers of up, tinies and nimbers."
)]
pub struct Arguments {
    /// Expressions, such as '{{{3|1}|1}|-1}'
    #[arg(value_name = "VALUE", required = true, value_parser = unshielded)]
    values: Vec<String>,

    /// Let the values born by this day be terms
    #[arg(long, value_name = "N", value_parser = crate::days::day)]
    day: Vec<u32>,

    /// Let this value and its negative be terms; give it once for each
    #[arg(long, value_name = "VALUE", value_parser = unshielded)]
    into: Vec<String>,
}

tables::row! {
    struct SumRow {
        /// The value.
        value: Cell<'static>,
        /// A sum that it equals; empty if there is none.
        sum: Option<Name>,
        /// How many copies the sum has in all.
        terms: Option<u64>,
    }
}

pub fn run(
    Arguments { values: texts, day, into }: &Arguments,
    console: &Console,
) -> Result<Status> {
    let read = |texts: &[String]| {
        texts.iter().map(|text| text.parse()).collect::<daybook::Result<Vec<Value>>>()
    };
    let (values, terms, day, spelling) =
        (read(texts)?, read(into)?, day.iter().copied().max(), console.spelling());
    let decomposer = console.with_progress(|progress| Decomposer::new(day, &terms, progress))?;
    let of_day = day.map(|day| format!("values born by day {day}"));
    let allowed = of_day
        .into_iter()
        .chain((!terms.is_empty()).then(|| "the given values".to_owned()))
        .join(" and ");
    let allowed = if allowed.is_empty() { "familiar values" } else { &allowed };

    let (mut rows, mut status) = (Vec::new(), Status::Passed);
    for (text, value) in texts.iter().zip(values) {
        let sum = match decomposer.sum(&value, spelling) {
            Err(error) if error.is_too_much_work() => {
                complain(format_args!(
                    "it is not known whether `{text}` is a sum of {allowed}: {error}"
                ));
                status = Status::BadInput;
                continue;
            }
            sum => sum?,
        };
        match &sum {
            Some(sum) if console.format == Format::Table => console.line(&sum.name)?,
            Some(_) => {}
            None => {
                let simpler = decomposer
                    .simpler_sum(&value, spelling)
                    .ok()
                    .flatten()
                    .map(|sum| format!(", but it is {}", sum.name));
                let answer =
                    format!("{text} is no sum of {allowed}{}", simpler.unwrap_or_default());
                if console.format == Format::Table {
                    console.line(answer)
                } else {
                    console.note(answer)
                }?;
                status = if status == Status::Passed { Status::Failed } else { status };
            }
        }
        rows.push(SumRow {
            value: value.field(Field::Value, spelling)?,
            terms: sum.as_ref().map(Decomposition::copies),
            sum: sum.map(|sum| sum.name),
        });
    }
    if console.format != Format::Table {
        console.print(&Table::new("", rows))?;
    }
    Ok(status)
}
