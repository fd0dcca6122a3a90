//! Essays 2, 4, 10 and 11: forms, and what reduction does to them.

use census::ForPlayers;
use itertools::{Itertools, iproduct};
use rustc_hash::FxHashSet;
use tables::{Name, row};
use value_core::{Form, Handle, Player, Reason, Store};

use crate::results::{Days, Fallible, Results, count};

/// Every pair of subsets of day 1.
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
    results.same("forms", rows.len());
    results.same("values", rows.iter().map(|row| row.value.short()).unique().count());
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

row! {
    struct DepthRow {
        /// A pair of subsets of day 1.
        form: String,
        /// Its value.
        value: Name,
        /// The depth of the form.
        depth: u64,
        /// The birthday of the value.
        birthday: u64,
    }
}

/// Essay 4: the depth of a form against the birthday of its value.
pub(super) fn depth(days: &Days, results: &mut Results) -> Fallible {
    let store = &days.store;
    let today = days.day(3);
    let mut rows = Vec::new();
    for form in forms_of_day_two(days) {
        let options = Player::BOTH.into_iter().flat_map(|side| form.options(side));
        let depth = options.map(|&option| store.birthday(option) + 1).max().unwrap_or(0);
        let value = days.value_of(&form)?;
        let birthday = store.birthday(value);
        rows.push(DepthRow {
            form: days.form_name(&form)?,
            value: days.name(value)?,
            depth,
            birthday,
        });
    }
    let attained = rows.iter().filter(|row| row.depth == row.birthday).map(|row| row.value.short());
    results.same("depth_bounds_birthday", rows.iter().all(|row| row.depth >= row.birthday));
    results.same("attained", attained.unique().count());
    results.same("older", count(&rows, |row| row.depth > row.birthday));
    results.same("option_sets", today.form_values().map(|([left, _], _)| left).unique().count());
    results.same("forms", today.form_values().len());
    results.same("values", today.len());
    results.table("depths", rows);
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
    let mut forms = 0_usize;
    let mut rows = Vec::new();
    for (&left, &right) in iproduct!(days.values(3), days.values(2)) {
        let form = Form::new(&days.store, &[left], &[right]);
        let value = days.value_of(&form)?;
        let width = days.canonical_form(value)?.width();
        forms += 1;
        if width > form.width() {
            rows.push(WideningRow {
                form: days.form_name(&form)?,
                value: days.name(value)?,
                width,
            });
        }
    }
    results.same("forms", forms);
    results.same("wider", rows.len());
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
    let star = days.store.nimber(1)?;
    let mut rows = Vec::new();
    let mut starred = 0_usize;
    for form in forms_of_day_two(days) {
        let reduction = days.store.reduce(&form)?;
        let deletions =
            reduction.steps.iter().take_while(|step| matches!(step.reason, Reason::DominatedBy(_)));
        let pruned = deletions.last().map_or(&form, |step| &step.result);
        let canonical = days.canonical_form(reduction.value)?;
        let has_star = Player::BOTH.into_iter().any(|side| form.options(side).contains(&star));
        starred += usize::from(has_star && *pruned != canonical);
        rows.push(DeletionRow {
            form: days.form_name(&form)?,
            after_deletion: days.form_name(pruned)?,
            value: days.name(reduction.value)?,
            deletion_is_enough: *pruned == canonical,
            deleted: form.width() - pruned.width(),
            removed: form.width() as i64 - canonical.width() as i64,
        });
    }
    results.same("enough", count(&rows, |row| row.deletion_is_enough));
    let unfinished = count(&rows, |row| !row.deletion_is_enough);
    results.same("not_enough", unfinished);
    results.same("starred", 10 * starred >= 9 * unfinished).note(format!(
        "{starred} of the {unfinished} have `*` as an option; we ask for nine in ten"
    ));
    results.same("deleted", rows.iter().map(|row| row.deleted).sum::<usize>());
    results.same("removed", rows.iter().map(|row| row.removed).sum::<i64>());
    results.table("deletions", rows);
    if results.is_full() {
        let population = format!("all 2^{} pairs of subsets of day 2", 2 * days.day(2).len());
        let totals = deletion_by_weights(days, 3)?;
        results.wider("enough", totals.enough, &population);
        results.wider("not_enough", totals.not_enough, &population);
        results.wider("deleted", totals.deleted, &population);
        results.wider("removed", totals.removed, &population);
    }
    Ok(())
}

/// The four figures of essay 11.
#[derive(Debug, PartialEq)]
struct DeletionTotals {
    /// The forms that deletion alone makes canonical.
    enough: u64,
    /// The forms that need a bypass too.
    not_enough: u64,
    /// The options that deletion removes from all the forms together.
    deleted: u64,
    /// How many fewer options their canonical forms have.
    removed: u64,
}

/// The figures for all raw forms of a day. Each pair of antichains stands for the pairs of subsets that
/// deletion takes to it.
fn deletion_by_weights(days: &Days, number: u32) -> Fallible<DeletionTotals> {
    let day = days.day(number);
    let base = days.day(number - 1);
    let order = base.order()?;
    // Each value of the base is an option in half the raw forms, on either side.
    let all_options = (base.len() as u64) << (2 * base.len());
    // The options that remain are taken off these two totals.
    let mut totals =
        DeletionTotals { enough: 0, not_enough: 0, deleted: all_options, removed: all_options };
    for ([left, right], value) in day.form_values() {
        // A raw form may have or lack each dominated value.
        let dominated = order.dominated_count(Player::Left, &left)
            + order.dominated_count(Player::Right, &right);
        let weight = 1_u64 << dominated;
        let canonical_left = day.options(value, Player::Left);
        let canonical_right = day.options(value, Player::Right);
        if canonical_left == left && canonical_right == right {
            totals.enough += weight;
        } else {
            totals.not_enough += weight;
        }
        totals.deleted -= weight * (left.len() + right.len()) as u64;
        totals.removed -= weight * (canonical_left.len() + canonical_right.len()) as u64;
    }
    Ok(totals)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weights_give_on_day_two_what_the_256_forms_give() {
        let days = Days::new(Default::default()).unwrap();
        let totals = DeletionTotals { enough: 225, not_enough: 31, deleted: 480, removed: 520 };
        assert_eq!(deletion_by_weights(&days, 2).unwrap(), totals);
    }
}
