//! `daybook explain`.

use anyhow::{Result, anyhow};
use query::Library;
use tables::{Cell, Name, Table};
use value_core::{Form, Player, Reason, Spelling, Step, Store};

use super::expression::pointed;
use crate::console::{Console, Format};

#[derive(clap::Args)]
pub struct Arguments {
    /// An expression
    #[arg(value_name = "EXPR", allow_hyphen_values = true)]
    expression: String,
}

tables::row! {
    struct StepRow {
        /// The form before the step.
        form: Cell<'static>,
        /// `delete` or `bypass`.
        action: &'static str,
        /// Whose option goes.
        player: Player,
        /// The option.
        option: Name,
        /// The option that dominates it, or the answer that reverses it.
        witness: Name,
        /// The comparison that allows the step.
        comparison: Cell<'static>,
        /// The form after the step.
        result: Cell<'static>,
    }
}

impl StepRow {
    fn new(store: &Store, form: &Form, step: &Step, spelling: Spelling) -> Result<StepRow> {
        let form = store.form_name(form, spelling)?;
        let option = Name::new(store, step.option, spelling)?;
        let no_better = match spelling {
            Spelling::Unicode => ["≤", "≥"],
            Spelling::Latex => [r"\le", r"\ge"],
            _ => ["<=", ">="],
        }[step.side];
        let (Reason::DominatedBy(value) | Reason::ReversibleThrough(value)) = step.reason;
        let witness = Name::new(store, value, spelling)?;
        let (action, comparison) = match step.reason {
            Reason::DominatedBy(_) => ("delete", format!("{option} {no_better} {witness}")),
            Reason::ReversibleThrough(_) => ("bypass", format!("{witness} {no_better} {form}")),
        };
        let result = store.form_name(&step.result, spelling)?;
        let [form, comparison, result] =
            [form, comparison, result].map(|formula| Cell::of_formula(formula, spelling));
        Ok(StepRow { form, action, player: step.side, option, witness, comparison, result })
    }

    fn sentence(&self) -> String {
        let StepRow { action, player, option, witness, comparison, result, .. } = self;
        let reason = match *action {
            "delete" => format!("dominated by {witness}"),
            _ => format!("reversible through {}'s answer {witness}", player.opponent()),
        };
        format!("  {action} {player}'s {option}: {reason}, since {comparison}\n  = {result}")
    }
}

pub fn run(Arguments { expression }: &Arguments, console: &Console) -> Result<()> {
    let (store, spelling) = (Store::new(), console.spelling());
    let (value, reductions) = Library::new(&store)
        .scope()
        .explain(expression)
        .map_err(|error| anyhow!(pointed(expression, &error)))?;
    let mut blocks = Vec::new();
    for reduction in reductions.iter().filter(|reduction| !reduction.steps.is_empty()) {
        let forms =
            [&reduction.form].into_iter().chain(reduction.steps.iter().map(|step| &step.result));
        let rows = forms
            .zip(&reduction.steps)
            .map(|(form, step)| StepRow::new(&store, form, step, spelling));
        blocks.push((rows.collect::<Result<Vec<_>>>()?, store.name(reduction.value, spelling)?));
    }
    if console.format != Format::Table {
        let rows = blocks.into_iter().flat_map(|(rows, _)| rows).collect();
        return Ok(console.print(&Table::new("", rows))?);
    }
    for (rows, name) in &blocks {
        console.line(&rows[0].form)?;
        rows.iter().try_for_each(|row| console.line(row.sentence()))?;
        if rows.last().is_some_and(|row| row.result.to_string() != *name) {
            console.line(format_args!("  = {name}"))?;
        }
        console.line("")?;
    }
    if blocks.is_empty() {
        console.line(match reductions.last() {
            Some(last) if last.value == value => "No option is dominated or reversible.",
            _ => "There is no form to reduce: the value follows from the notation and arithmetic.",
        })?;
    }
    Ok(console.line(format_args!("value: {}", store.name(value, spelling)?))?)
}
