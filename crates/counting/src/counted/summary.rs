//! The exact figures of a day that is not listed, from its shadows.

use census::{Classes, Corner, MaxOptions, Shadow, Summary, SummaryRow, Thermal, Universe};
use num_bigint::BigUint;
use value_core::{Handle, Outcome, Store};
use work::UNWATCHED;

use crate::cells::lattice::Lattice;
use crate::error::Result;

/// The outcome of a value, from that of its shadow.
///
/// A value compares with 0 as its shadow does, except on day 1, where 0 is not older than the one
/// shadow. There the values are the numbers and *.
pub fn outcome(of_shadow: Outcome, thermal: &Thermal) -> Outcome {
    if thermal.is_number() {
        Outcome::from_first_moves(thermal.mean > 0.into(), thermal.mean < 0.into())
    } else if of_shadow == Outcome::Previous {
        Outcome::Next
    } else {
        of_shadow
    }
}

/// The classes of the next day. `values` are the shadows themselves.
pub(crate) fn classes(shadows: &[Shadow], store: &Store, values: &[Handle]) -> Classes {
    let mut classes = Classes::default();
    for (shadow, &value) in shadows.iter().zip(values) {
        for (thermal, tally) in &shadow.classes {
            classes.add(outcome(store.outcome(value), thermal), *thermal, tally);
        }
    }
    classes
}

/// The covers of the next day. Each takes a maximal member from {x ≤ G}, or is the negative of such
/// a cover.
fn covers(lattice: &Lattice, shadows: &[Shadow]) -> BigUint {
    let lowerings = lattice.day.ids().zip(shadows).map(|(a, shadow)| {
        &shadow.maximal_members * &shadows[lattice.negative(a).index()].antichains
    });
    lowerings.sum::<BigUint>() * 2_u32
}

/// How many values are in the classes that `keep` accepts.
fn count_where(classes: &Classes, keep: fn(&Thermal) -> bool) -> BigUint {
    classes.tally(|_, thermal| keep(thermal)).values
}

/// How many values of a small universe are born by `day`.
fn count_in(day: u32, universe: Universe) -> Result<BigUint> {
    // A corner with no bound is the whole day, and a corner can be counted without being listed.
    let unbounded = MaxOptions { left: u32::MAX, right: u32::MAX };
    Ok(Corner::new(day, universe, unbounded)?.count(UNWATCHED)?.values.into())
}

/// The summary of the day after `lattice`. `before` is the row of the day of `lattice` itself.
pub(crate) fn summary(
    lattice: &Lattice,
    before: &SummaryRow,
    shadows: &[Shadow],
    classes: &Classes,
) -> Result<Summary<BigUint>> {
    let day = before.day + 1;
    let all = classes.tally(|_, _| true);
    let pairs = &all.values * (&all.values - 1_u32) / 2_u32;
    // The down-sets of the day before that hold the same older values are those of any shadow
    // that allows them all.
    let widest = lattice.greatest_shadows();
    let option_sets: BigUint = widest.map(|shadow| &shadows[shadow.index()].antichains).sum();
    Ok(Summary {
        day,
        complete: true,
        forms: &option_sets * &option_sets,
        option_sets: Some(option_sets),
        new_values: Some(&all.values - before.values),
        new_self_negatives: before.self_negatives.map(|earlier| &all.self_negatives - earlier),
        values: all.values,
        self_negatives: Some(all.self_negatives),
        numbers: Some(count_where(classes, Thermal::is_number)),
        nimbers: Some(count_in(day, Universe::Impartial)?),
        comparable_with_zero: Some(classes.tally(|outcome, _| outcome != Outcome::Next).values),
        // The day is the lattice of the down-sets of two copies of the day before.
        joins: Some(pairs.clone()),
        meets: Some(pairs.clone()),
        pairs: Some(pairs),
        is_lattice: Some(true),
        is_distributive: Some(true),
        levels: Some(lattice.levels_of_next_day() as u32),
        join_irreducibles: Some((2 * lattice.day.len()).into()),
        covers: Some(covers(lattice, shadows)),
        infinitesimals: Some(count_where(classes, Thermal::is_infinitesimal)),
        all_small: Some(count_in(day, Universe::AllSmall)?),
        tepid: Some(count_where(classes, Thermal::is_tepid)),
        hot: Some(count_where(classes, Thermal::is_hot)),
        ..Summary::default()
    })
}
