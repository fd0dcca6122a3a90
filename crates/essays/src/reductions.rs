//! Essays 2, 4, 10 and 11: forms, and what reduction does to them.

use census::ForPlayers;
use itertools::{Itertools, iproduct};
use posets::Id;
use rustc_hash::FxHashSet;
use tables::{Name, row};
use value_core::{Form, Handle, Player, Reason, Store};

use super::results::{Checked, Days, Results, count};

/// Every pair of subsets of day 1.
fn forms_of_day_two(days: &Days) -> Vec<Form> {
    let subsets: Vec<Vec<Handle>> = days.values(1).iter().copied().powerset().collect();
    iproduct!(&subsets, &subsets).map(|(left, right)| Form::new(&days.store, left, right)).collect()
}

/// How many forms some order of reductions passes through, and at how many one can end.
fn follow_every_order(store: &Store, start: &Form) -> Checked<(usize, usize)> {
    let (mut seen, mut pending, mut ends) = (FxHashSet::default(), vec![start.clone()], 0);
    while let Some(form) = pending.pop() {
        if seen.insert(form.clone()) {
            let steps = store.steps(&form)?;
            ends += usize::from(steps.is_empty());
            pending.extend(steps.into_iter().map(|step| step.result));
        }
    }
    Ok((seen.len(), ends))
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

pub(super) fn confluence(days: &Days, results: &mut Results) -> Checked {
    let mut rows = Vec::new();
    for form in forms_of_day_two(days) {
        let (forms_reached, ends) = follow_every_order(&days.store, &form)?;
        let value = days.name(days.value_of(&form)?)?;
        rows.push(ConfluenceRow { form: days.form_name(&form)?, value, forms_reached, ends });
    }
    results.same("forms", rows.len());
    results.same("values", rows.iter().map(|row| row.value.short()).unique().count());
    results.same("confluent", rows.iter().all(|row| row.ends == 1));
    results.table("forms", rows);
    if results.is_full() {
        let values = |ids: &[Id]| ids.iter().map(|id| days.values(2)[id.index()]).collect_vec();
        let mut holds = true;
        for ([left, right], _) in days.day(3).form_values() {
            let form = Form::new(&days.store, &values(&left), &values(&right));
            holds &= follow_every_order(&days.store, &form)?.1 == 1;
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

pub(super) fn depth(days: &Days, results: &mut Results) -> Checked {
    let (store, today) = (&days.store, days.day(3));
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

pub(super) fn widening(days: &Days, results: &mut Results) -> Checked {
    let (mut forms, mut rows) = (0_usize, Vec::new());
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

pub(super) fn deletion(days: &Days, results: &mut Results) -> Checked {
    let (mut rows, star, mut starred) = (Vec::new(), days.store.nimber(1)?, 0_usize);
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
        let keys = ["enough", "not_enough", "deleted", "removed"];
        for (key, total) in keys.into_iter().zip(deletion_by_weights(days, 3)?) {
            results.wider(key, total, &population);
        }
    }
    Ok(())
}

/// The four figures of essay 11 for all raw forms of a day, each pair of antichains standing for the
/// pairs of subsets that deletion takes to it.
fn deletion_by_weights(days: &Days, number: u32) -> Checked<[u64; 4]> {
    let (day, base) = (days.day(number), days.day(number - 1));
    let order = base.order()?;
    // Each value of the base is an option in half the raw forms, on either side.
    let all_options = (base.len() as u64) << (2 * base.len());
    let mut totals = [0, 0, all_options, all_options];
    for (sets, value) in day.form_values() {
        let weight: u64 = Player::BOTH
            .iter()
            .map(|&side| 1 << order.dominated_count(side, &sets[side]))
            .product();
        let canonical = Player::BOTH.map(|side| day.options(value, side));
        totals[usize::from(canonical != [&sets[0], &sets[1]])] += weight;
        totals[2] -= weight * (sets[0].len() + sets[1].len()) as u64;
        totals[3] -= weight * (canonical[0].len() + canonical[1].len()) as u64;
    }
    Ok(totals)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weights_give_on_day_two_what_the_256_forms_give() {
        let days = Days::new(Default::default()).unwrap();
        assert_eq!(deletion_by_weights(&days, 2).unwrap(), [225, 31, 480, 520]);
    }
}
