//! `daybook decompose`.

use anyhow::Result;
use daybook::tables::row;
use daybook::{Cell, Decomposer, Decomposition, Field, Name, Table, Value};
use itertools::Itertools;

use crate::console::{Console, Format, Status, complain};

#[derive(clap::Args)]
#[command(
    after_help = "With neither --day nor --into the terms are the familiar values: numbers, switches, powers of up, tinies and nimbers."
)]
pub struct Arguments {
    /// Expressions, such as '{{{3|1}|1}|-1}'
    #[arg(value_name = "VALUE", required = true)]
    values: Vec<String>,

    /// Let the values born by this day be terms
    #[arg(long, value_name = "N", value_parser = crate::days::day)]
    day: Vec<u32>,

    /// Let this value and its negative be terms; give it once for each
    #[arg(long, value_name = "VALUE", allow_hyphen_values = true)]
    into: Vec<String>,
}

row! {
    struct SumRow {
        /// The value.
        value: Cell<'static>,
        /// A sum that it equals; empty if there is none.
        sum: Option<Name>,
        /// How many copies the sum has in all.
        terms: Option<u64>,
    }
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<Status> {
    let values: Vec<Value> = arguments.values.iter().map(|text| text.parse()).try_collect()?;
    let terms: Vec<Value> = arguments.into.iter().map(|text| text.parse()).try_collect()?;
    let day = arguments.day.iter().copied().max();
    let decomposer = console.with_progress(|progress| Decomposer::new(day, &terms, progress))?;
    let allowed = terms_in_words(day, &terms);
    let spelling = console.spelling();

    let mut rows = Vec::new();
    let mut status = Status::Passed;
    for (text, value) in arguments.values.iter().zip(values) {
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
                let mut answer = format!("{text} is no sum of {allowed}");
                if let Ok(Some(simpler)) = decomposer.simpler_sum(&value, spelling) {
                    answer += &format!(", but it is {}", simpler.name);
                }
                match console.format {
                    Format::Table => console.line(answer)?,
                    _ => console.note(answer)?,
                }
                if status == Status::Passed {
                    status = Status::Failed;
                }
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

/// What may be a term of a sum.
fn terms_in_words(day: Option<u32>, given: &[Value]) -> String {
    match (day, given) {
        (None, []) => "familiar values".to_owned(),
        (None, _) => "the given values".to_owned(),
        (Some(day), []) => format!("values born by day {day}"),
        (Some(day), _) => format!("values born by day {day} and the given values"),
    }
}
