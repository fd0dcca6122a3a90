//! Essays 2, 4, 10 and 11: forms, and what reduction does to them.

use census::OptionSets;
use itertools::{Itertools, iproduct};
use query::Pairs;
use rustc_hash::FxHashSet;
use tables::{Name, row};
use value_core::{Form, Handle, Reason, Store};

use crate::days::{Days, Fallible};
use crate::recipe::{Answer, Shown, Subject, on_day};
use crate::results::Results;

/// The forms whose two sides are any subsets of day 1.
fn small_forms() -> Subject {
    on_day(2).forms(OptionSets::Subsets)
}

/// The same forms, for the tables that follow their reductions.
fn forms_of_day_two(days: &Days) -> Vec<Form> {
    let subsets: Vec<Vec<Handle>> = days.values(1).iter().copied().powerset().collect();
    iproduct!(&subsets, &subsets).map(|(left, right)| Form::new(&days.store, left, right)).collect()
}

/// Where the reductions of a form can lead, if they are made in every possible order.
struct Reachable {
    /// The forms that some order passes through, the first form included.
    forms: usize,
    /// The forms at which some order ends.
    ends: usize,
}

fn follow_every_order(store: &Store, start: &Form) -> Fallible<Reachable> {
    let mut seen = FxHashSet::default();
    let mut pending = vec![start.clone()];
    let mut ends = 0;
    while let Some(form) = pending.pop() {
        if seen.insert(form.clone()) {
            let steps = store.steps(&form)?;
            ends += usize::from(steps.is_empty());
            pending.extend(steps.into_iter().map(|step| step.result));
        }
    }
    Ok(Reachable { forms: seen.len(), ends })
}

row! {
    struct ConfluenceRow {
        /// A pair of subsets of day 1.
        form: String,
        /// Its value.
        value: Name,
        /// The forms that some order of reductions passes through, itself included.
        forms_reached: usize,
        /// The forms at which some order ends.
        ends: usize,
    }
}

/// Essay 2: the order of the reductions does not matter.
pub(super) fn confluence(days: &Days, results: &mut Results) -> Fallible {
    let mut rows = Vec::new();
    for form in forms_of_day_two(days) {
        let Reachable { forms: forms_reached, ends } = follow_every_order(&days.store, &form)?;
        let value = days.name(days.value_of(&form)?)?;
        rows.push(ConfluenceRow { form: days.form_name(&form)?, value, forms_reached, ends });
    }
    results.same("forms", small_forms().count().run(days)?);
    results.same("values", small_forms().distinct("value").run(days)?);
    results.same("confluent", rows.iter().all(|row| row.ends == 1));
    results.table("forms", rows);
    if results.is_full() {
        let mut holds = true;
        for ([left, right], _) in days.day(3).form_values() {
            let form = Form::new(&days.store, &days.values_of(&left), &days.values_of(&right));
            holds &= follow_every_order(&days.store, &form)?.ends == 1;
        }
        results.wider("confluent", holds, "every pair of antichains of day 2");
    }
    Ok(())
}

/// Essay 4: the depth of a form against the birthday of its value.
pub(super) fn depth(days: &Days, results: &mut Results) -> Fallible {
    let forms = small_forms();
    results.same("depth_bounds_birthday", forms.law("depth >= birthday").run(days)?);
    results.same("attained", forms.when("depth == birthday").distinct("value").run(days)?);
    results.same("older", forms.when("depth > birthday").count().run(days)?);
    let option_sets = on_day(3).option_sets(OptionSets::Antichains, days.day(2).len() as u32);
    results.same("option_sets", option_sets.count().run(days)?);
    results.same("forms", on_day(3).forms(OptionSets::Antichains).count().run(days)?);
    results.same("values", on_day(3).count().run(days)?);
    let columns = [
        Shown::item("form", "form", "A pair of subsets of day 1."),
        Shown::item("value", "value", "Its value."),
        Shown::count("depth", "depth", "The depth of the form."),
        Shown::count("birthday", "birthday", "The birthday of the value."),
    ];
    results.selected_table("depths", forms.table(days, &columns)?);
    Ok(())
}

row! {
    struct WideningRow {
        /// A form with one option on each side.
        form: String,
        /// Its value.
        value: Name,
        /// The number of options in the canonical form.
        width: usize,
    }
}

/// Essay 10: a canonical form can have more options than the form that it came from.
pub(super) fn widening(days: &Days, results: &mut Results) -> Fallible {
    let forms = on_day(3).when("birthday(H) <= 2");
    // With H alone in the question, a row would be a value and not a pair.
    let forms = forms.pairs(Pairs::Ordered);
    results.same("forms", forms.count().run(days)?);
    let wider = forms.when("left_option_count({G|H}) + right_option_count({G|H}) > 2");
    let wider = wider.list(days, &["{G|H}", "id(G)", "id(H)"])?;
    results.same("wider", Answer::new(wider.len(), &wider.command));

    let mut rows = Vec::new();
    for index in 0..wider.len() {
        let left = days.values(3)[wider.cell(index, "id(G)")?.to_string().parse::<usize>()?];
        let right = days.values(3)[wider.cell(index, "id(H)")?.to_string().parse::<usize>()?];
        let form = Form::new(&days.store, &[left], &[right]);
        let value = days.value_of(&form)?;
        let width = days.canonical_form(value)?.width();
        rows.push(WideningRow { form: days.form_name(&form)?, value: days.name(value)?, width });
    }
    results.table("wider_forms", rows);
    Ok(())
}

row! {
    struct DeletionRow {
        /// A pair of subsets of day 1.
        form: String,
        /// What is left when every dominated option is deleted.
        after_deletion: String,
        /// Its value.
        value: Name,
        /// Whether what is left is canonical.
        deletion_is_enough: bool,
        /// How many options deletion removes.
        deleted: usize,
        /// How many fewer options the canonical form has.
        removed: i64,
    }
}

/// Essay 11: how much of a reduction is done by deleting dominated options.
pub(super) fn deletion(days: &Days, results: &mut Results) -> Fallible {
    let forms = small_forms();
    results.same("enough", forms.when("not needs_bypass").count().run(days)?);
    let unfinished = forms.when("needs_bypass").count().run(days)?;
    let has_star = "any(X in form_left_options, X == *) or any(X in form_right_options, X == *)";
    let starred = forms.when("needs_bypass").when(&format!("({has_star})")).count().run(days)?;
    let are_almost_all = 10 * starred.count()? >= 9 * unfinished.count()?;
    results.same("starred", Answer::new(are_almost_all, &starred.command)).note(format!(
        "{} of the {} have `*` as an option; we ask for nine in ten",
        starred.figure, unfinished.figure
    ));
    results.same("not_enough", unfinished);
    results.same("deleted", forms.total("dominated_count").run(days)?);
    let removed = forms.total("form_width - left_option_count - right_option_count");
    results.same("removed", removed.run(days)?);
    results.table("deletions", deletion_rows(days)?);
    if results.is_full() {
        deletion_on_day_three(days, results)?;
    }
    Ok(())
}

/// What deletion alone leaves of each form with options from day 1.
fn deletion_rows(days: &Days) -> Fallible<Vec<DeletionRow>> {
    let mut rows = Vec::new();
    for form in forms_of_day_two(days) {
        let reduction = days.store.reduce(&form)?;
        let deletions =
            reduction.steps.iter().take_while(|step| matches!(step.reason, Reason::DominatedBy(_)));
        let pruned = deletions.last().map_or(&form, |step| &step.result);
        let canonical = days.canonical_form(reduction.value)?;
        rows.push(DeletionRow {
            form: days.form_name(&form)?,
            after_deletion: days.form_name(pruned)?,
            value: days.name(reduction.value)?,
            deletion_is_enough: *pruned == canonical,
            deleted: form.width() - pruned.width(),
            removed: form.width() as i64 - canonical.width() as i64,
        });
    }
    Ok(rows)
}

/// The same figures for all pairs of subsets of day 2. Those are too many to list, so each pair of
/// antichains stands for the pairs of subsets that deletion takes to it.
fn deletion_on_day_three(days: &Days, results: &mut Results) -> Fallible {
    let forms = on_day(3).forms(OptionSets::Antichains);
    // Each value of day 2 is an option in half the pairs of subsets, on either side.
    let mean_width = days.day(2).len();
    let population = &format!("all 2^{} pairs of subsets of day 2", 2 * days.day(2).len());
    let enough = forms.when("not needs_bypass").total("form_weight");
    results.wider("enough", enough.run(days)?, population);
    let not_enough = forms.when("needs_bypass").total("form_weight");
    results.wider("not_enough", not_enough.run(days)?, population);
    let deleted = forms.total(&format!("times(form_weight, {mean_width} - form_width)"));
    results.wider("deleted", deleted.run(days)?, population);
    let removed = forms.total(&format!(
        "times(form_weight, {mean_width} - left_option_count - right_option_count)"
    ));
    results.wider("removed", removed.run(days)?, population);
    Ok(())
}
