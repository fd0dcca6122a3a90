//! Why an expression has its value, or why a comparison holds or fails.

use query::Library;
use tables::{Cell, Name, Table};
use value_core::{Form, Player, Reason, Spelling, Step, Store};

use crate::error::{Error, Result};

/// The steps to a canonical form, or the moves of a winning strategy.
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

/// For a comparison such as `^ >= 0`, how its difference is won. For any other expression, each deletion and
/// bypass in its forms, sums and positions, inner ones first.
pub fn explain(text: &str, spelling: Spelling) -> Result<Explanation> {
    let store = &Store::new();
    let library = Library::new(store);
    if let Some((comparison, sides)) =
        library.scope().comparison(text).map_err(Error::reading(text))?
    {
        let (table, lines) = crate::strategy::explained(store, comparison, sides, spelling)?;
        return Ok(Explanation { table, text: lines.join("\n") });
    }
    let (value, reductions) = library.scope().explain(text).map_err(Error::reading(text))?;
    let (mut rows, mut lines) = (Vec::new(), Vec::new());
    for reduction in reductions
        .iter()
        .filter(|reduction| !reduction.steps.is_empty() || reduction.position.is_some())
    {
        let (mut form, name) = (&reduction.form, store.name(reduction.value, spelling)?);
        lines.push(
            reduction
                .position
                .iter()
                .map(|position| format!("{position} = "))
                .chain([store.form_name(form, spelling)?])
                .collect(),
        );
        for step in &reduction.steps {
            let row = StepRow::new(store, form, step, spelling)?;
            lines.push(row.sentence());
            rows.push(row);
            form = &step.result;
        }
        lines.extend((store.form_name(form, spelling)? != name).then(|| format!("  = {name}")));
        lines.push(String::new());
    }
    if lines.is_empty() {
        lines.push(match reductions.last() {
            Some(last) if last.value == value => "No option is dominated or reversible.".into(),
            _ => "There is no form to reduce: the value follows from the notation and arithmetic."
                .into(),
        });
    }
    lines.push(format!("value: {}", store.name(value, spelling)?));
    Ok(Explanation { table: Table::new("", rows), text: lines.join("\n") })
}
