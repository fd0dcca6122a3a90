//! `daybook check`.

use super::range::RangeOptions;
use crate::console::{Console, Format, Status};
use anyhow::Result;
use daybook::Checked;
use tables::{Cell, Table, counted, grouped};

#[derive(clap::Args)]
pub struct Arguments {
    /// A condition in up to three variables G, H and K, such as 'mean(G+H) == mean(G) + mean(H)'
    #[arg(allow_hyphen_values = true)]
    law: String,
    /// Only the cases that meet this condition
    #[arg(long = "where", value_name = "CONDITION", allow_hyphen_values = true)]
    condition: Option<String>,
    /// How many counterexamples to show
    #[arg(long, value_name = "K", default_value = "5", value_parser = clap::value_parser!(u16).range(1..=1000))]
    limit: u16,
    #[command(flatten)]
    range: RangeOptions,
}

tables::row! {
    struct CheckRow {
        /// The law, as it was given.
        law: String,
        /// The choices of values that meet the condition, and for which the law is defined.
        cases: u64,
        /// Those in which the law does not hold.
        failures: u64,
        /// The simplest of them.
        counterexample: Option<Cell<'static>>,
        /// The choices that meet the condition, but for which a field in the law does not apply.
        undefined: u64,
    }
}

pub fn run(
    Arguments { law, condition, limit, range: options }: &Arguments,
    console: &Console,
) -> Result<Status> {
    let (range, spelling) = (options.range(), console.spelling());
    let checked = console.with_progress(|progress| {
        range.check(law, condition.as_deref(), (*limit).into(), spelling, progress)
    });
    let checked = checked.map_err(|error| options.advise(error))?;
    let (cases, among) = (counted(checked.cases, "case"), &checked.among);
    let mut examples = checked.counterexamples.iter().map(|example| example.words.clone());
    let mut verdict = match (checked.cases, checked.failures) {
        (0, _) => format!("There is no case among {among}, so nothing is shown."),
        (_, 0) if range.sample.is_some() => {
            format!("It holds in {cases} among {among}; a sample proves nothing of the rest.")
        }
        (_, 0) => format!("It holds in {cases}: all that there are among {among}."),
        (_, failures) => format!("It fails in {} of {cases} among {among}.", grouped(failures)),
    };
    if checked.undefined > 0 {
        verdict += &format!(
            " It is undefined in {} more, where a field does not apply.",
            grouped(checked.undefined)
        );
    }
    if console.format == Format::Table {
        console.line(verdict)?;
        examples
            .filter(|example| !example.is_empty())
            .try_for_each(|example| console.line(format_args!("  {example}")))?;
    } else {
        let Checked { cases, undefined, failures, .. } = checked;
        let counterexample = examples.next().map(|words| Cell::of_formula(words, spelling));
        console.print(&Table::new(
            "",
            vec![CheckRow { law: law.clone(), cases, failures, counterexample, undefined }],
        ))?;
        if range.sample.is_some() || cases == 0 {
            console.note(verdict)?;
        }
    }
    Ok(if checked.holds() { Status::Passed } else { Status::Failed })
}
