//! `daybook check`.

use anyhow::Result;
use daybook::tables::{Row, counted, grouped, row};
use daybook::{
    BigUint, Cell, Checked, Counterexample, Coverage, Domain, Spelling, Table, Trial, Verdict,
};
use itertools::Itertools;

use super::range::{ChoiceOptions, RangeOptions};
use super::select::items;
use crate::console::{Console, Format, Status};

#[derive(clap::Args)]
pub struct Arguments {
    /// A condition in up to three variables G, H and K, such as 'mean(G+H) == mean(G) + mean(H)'
    #[arg(allow_hyphen_values = true)]
    law: String,
    /// Only the cases that meet this condition
    #[arg(long = "where", value_name = "CONDITION", allow_hyphen_values = true)]
    condition: Option<String>,
    /// Fields of G, or expressions in the variables, to print for each counterexample
    #[arg(long, value_name = "ITEM,...", allow_hyphen_values = true)]
    show: Vec<String>,

    /// How many counterexamples to show
    #[arg(long, value_name = "K", default_value = "5", value_parser = clap::value_parser!(u16).range(1..=1000))]
    limit: u16,
    #[command(flatten)]
    range: RangeOptions,
    #[command(flatten)]
    choices: ChoiceOptions,
}

row! {
    struct CheckRow {
        /// The law, as it was given.
        law: String,
        /// The choices of values that meet the condition, and for which the law is defined.
        cases: BigUint,
        /// Those in which the law does not hold.
        failures: BigUint,
        /// One of the simplest of them.
        counterexample: Option<Cell<'static>>,
        /// The choices that meet the condition, but for which a field in the law does not apply.
        undefined: BigUint,
        /// `holds` in every case, `fails` in one, or is `undecided` since not all were tried or there is none.
        verdict: String,
    }
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<Status> {
    let trial = Trial {
        condition: arguments.condition.as_deref(),
        pairs: arguments.choices.pairs,
        items: items(&arguments.show),
        wanted: arguments.limit.into(),
        spelling: console.spelling(),
        ..Trial::of(&arguments.law)
    };
    let domain = Domain { forms: arguments.choices.forms, ..arguments.range.domain(console)? };
    let checked = console
        .with_progress(|progress| domain.check(&trial, progress))
        .map_err(|error| arguments.range.advise(error))?;

    if console.format == Format::Table {
        console.line(in_words(&checked))?;
        for example in checked.counterexamples.iter().filter(|example| !example.words.is_empty()) {
            console
                .line(format_args!("  {}", example_in_words(example, &checked, trial.spelling)))?;
        }
    } else {
        console.print(&table(&trial, &checked))?;
        if checked.coverage != Coverage::Whole || checked.cases == BigUint::ZERO {
            console.note(in_words(&checked))?;
        }
    }

    Ok(match checked.verdict() {
        Verdict::Holds => Status::Passed,
        Verdict::Fails => Status::Failed,
        Verdict::Undecided if checked.cases == BigUint::ZERO => Status::Failed,
        // Whoever asks for a sample expects no proof.
        Verdict::Undecided if domain.range.sample.is_some() => Status::Passed,
        Verdict::Undecided => Status::Undecided,
    })
}

/// A row for each counterexample, or one row if there is none.
fn table(trial: &Trial<'_>, checked: &Checked) -> Table<'static> {
    let mut rows = Vec::new();
    for example in &checked.counterexamples {
        let words = Cell::of_formula(example.words.clone(), trial.spelling);
        rows.push([cells(trial, checked, Some(words)), example.cells.clone()].concat());
    }
    if rows.is_empty() {
        rows.push([cells(trial, checked, None), vec![Cell::Empty; checked.columns.len()]].concat());
    }
    Table::of_rows("", [CheckRow::columns(), checked.columns.clone()].concat(), rows)
}

/// The cells of a [`CheckRow`].
fn cells(
    trial: &Trial<'_>,
    checked: &Checked,
    counterexample: Option<Cell<'static>>,
) -> Vec<Cell<'static>> {
    let row = CheckRow {
        law: trial.law.to_owned(),
        cases: checked.cases.clone(),
        failures: checked.failures.clone(),
        counterexample,
        undefined: checked.undefined.clone(),
        verdict: checked.verdict().to_string(),
    };
    row.cells()
}

/// Such as `G = *, H = 1: mean = 0`.
fn example_in_words(example: &Counterexample, checked: &Checked, spelling: Spelling) -> String {
    if example.cells.is_empty() {
        return example.words.clone();
    }
    let mut shown = checked.columns.iter().zip(&example.cells).map(|(column, cell)| match cell {
        Cell::Empty => format!("{} = none", column.name()),
        _ => format!("{} = {}", column.name(), cell.spelled(spelling)),
    });
    format!("{}: {}", example.words, shown.join(", "))
}

/// The verdict, and what it rests on.
fn in_words(checked: &Checked) -> String {
    let Checked { failures, undefined, among, coverage, .. } = checked;
    let cases = counted(&checked.cases, "case");
    let mut words = match checked.verdict() {
        Verdict::Holds => format!("It holds in {cases}: all that there are among {among}."),
        Verdict::Fails => format!("It fails in {} of {cases} among {among}.", grouped(failures)),
        Verdict::Undecided if checked.cases == BigUint::ZERO => {
            format!("Undecided: there is no case among {among}.")
        }
        Verdict::Undecided => format!(
            "Undecided: no counterexample was found in {cases} among {among}. That proves nothing of the rest."
        ),
    };
    if *undefined > BigUint::ZERO {
        words += &format!(
            " It is undefined in {} more, where a field does not apply.",
            grouped(undefined)
        );
    }
    if *coverage == Coverage::Record {
        words += " That is exact, from the recorded census of day 4.";
        if *failures > BigUint::ZERO && checked.counterexamples.is_empty() {
            words += " The search for a counterexample met none of them.";
        }
    }
    words
}
