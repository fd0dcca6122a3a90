//! Why an expression has its value, or why a comparison holds or fails.

use query::Library;
use tables::{Cell, Name, Table};
use value_core::{Form, Player, Reason, Reduction, Spelling, Step, Store, as_operand};

use super::strategy;
use crate::error::{Error, Result};

/// The steps to a canonical form, or the moves of a winning strategy.
#[derive(Debug)]
#[non_exhaustive]
pub struct Explanation {
    /// A row for each.
    pub table: Table<'static>,
    /// The same for a person.
    pub text: String,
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

/// Two names with a sign of comparison between them, as an expression that reads back.
fn compared(a: &impl ToString, sign: &str, b: &impl ToString) -> String {
    format!("{} {sign} {}", as_operand(a.to_string()), as_operand(b.to_string()))
}

impl StepRow {
    fn new(store: &Store, form: &Form, step: &Step, spelling: Spelling) -> Result<StepRow> {
        let form = store.form_name(form, spelling)?;
        let option = Name::new(store, step.option, spelling)?;
        let no_better = no_better_sign(step.side, spelling);
        let (Reason::DominatedBy(value) | Reason::ReversibleThrough(value)) = step.reason;
        let witness = Name::new(store, value, spelling)?;
        let (action, comparison) = match step.reason {
            Reason::DominatedBy(_) => ("delete", compared(&option, no_better, &witness)),
            Reason::ReversibleThrough(_) => ("bypass", compared(&witness, no_better, &form)),
        };
        Ok(StepRow {
            form: Cell::of_formula(form, spelling),
            action,
            player: step.side,
            option,
            witness,
            comparison: Cell::of_formula(comparison, spelling),
            result: Cell::of_formula(store.form_name(&step.result, spelling)?, spelling),
        })
    }

    /// The step for a person, in two lines.
    fn sentence(&self, reason: &Reason) -> String {
        let StepRow { action, player, option, witness, comparison, result, .. } = self;
        let reason = match reason {
            Reason::DominatedBy(_) => format!("dominated by {witness}"),
            Reason::ReversibleThrough(_) => {
                format!("reversible through {}'s answer {witness}", player.opponent())
            }
        };
        format!("  {action} {player}'s {option}: {reason}, since {comparison}\n  = {result}")
    }
}

/// The sign that says that what is before it is no better for `side` than what is after it.
fn no_better_sign(side: Player, spelling: Spelling) -> &'static str {
    let signs = match spelling {
        Spelling::Unicode => ["≤", "≥"],
        Spelling::Latex => [r"\le", r"\ge"],
        _ => ["<=", ">="],
    };
    signs[side]
}

/// For a comparison such as `^ >= 0`, how its difference is won. For any other expression, each deletion and
/// bypass in its forms, sums and positions, inner ones first.
///
/// ```
/// let explanation = daybook::explain("{0,-1|}", daybook::Spelling::Ascii)?;
/// assert!(explanation.text.contains("delete Left's -1: dominated by 0"));
/// # Ok::<(), daybook::Error>(())
/// ```
pub fn explain(text: &str, spelling: Spelling) -> Result<Explanation> {
    let store = &Store::new();
    let library = Library::new(store);
    if let Some((comparison, sides)) =
        library.scope().comparison(text).map_err(Error::reading(text))?
    {
        let (table, lines) = strategy::explained(store, comparison, sides, spelling)?;
        return Ok(Explanation { table, text: lines.join("\n") });
    }

    let (value, reductions) = library.scope().explain(text).map_err(Error::reading(text))?;
    let mut rows = Vec::new();
    let mut lines = Vec::new();
    for reduction in &reductions {
        if !reduction.steps.is_empty() || reduction.position.is_some() {
            add_reduction(store, reduction, spelling, &mut rows, &mut lines)?;
        }
    }
    if lines.is_empty() {
        let is_a_form = reductions.last().is_some_and(|last| last.value == value);
        lines.push(if is_a_form {
            "No option is dominated or reversible.".into()
        } else {
            "There is no form to reduce: the value follows from the notation and arithmetic.".into()
        });
    }
    lines.push(format!("value: {}", store.name(value, spelling)?));
    Ok(Explanation { table: Table::new("", rows), text: lines.join("\n") })
}

/// Adds a row for each step of one reduction, and a paragraph for the whole.
fn add_reduction(
    store: &Store,
    reduction: &Reduction,
    spelling: Spelling,
    rows: &mut Vec<StepRow>,
    lines: &mut Vec<String>,
) -> Result<()> {
    let mut form = &reduction.form;
    let start = store.form_name(form, spelling)?;
    lines.push(match &reduction.position {
        Some(position) => format!("{position} = {start}"),
        None => start,
    });
    for step in &reduction.steps {
        let row = StepRow::new(store, form, step, spelling)?;
        lines.push(row.sentence(&step.reason));
        rows.push(row);
        form = &step.result;
    }
    // The canonical form may have a shorter name than its braces.
    let name = store.name(reduction.value, spelling)?;
    if store.form_name(form, spelling)? != name {
        lines.push(format!("  = {name}"));
    }
    lines.push(String::new());
    Ok(())
}
