//! The values at which a false law most often fails: those that it mentions, and those that have names.

use census::{Day, Universe};
use expressions::{Node, Parse};
use itertools::{Itertools, iproduct};
use value_core::{Dyadic, Handle, NumberUpStar, Player, Store, budget};

use super::shrink::all_options;
use crate::error::Result;
use crate::law::Law;

/// Only so many constants of a law are looked at.
const MOST_CONSTANTS: usize = 16;
/// The steps that one sum of constants may take. A sum that takes more is not born by day 4.
const STEPS_OF_A_SUM: u64 = 100_000;

/// The constants of `law` and their neighbours, and then the named values, as far as they are born by
/// `day`. No value comes twice.
pub(super) fn suspects(store: &Store, law: &Law<'_>, day: u32) -> Result<Vec<Handle>> {
    let day_two = Day::complete(2, Universe::All)?.values(store)?;
    let mut near = near_constants(store, &constants(store, law), &day_two)?;
    let mut named = [named_values(store, day, &day_two)?, day_two].concat();
    for values in [&mut near, &mut named] {
        values.retain(|&value| store.birthday(value) <= day.into());
    }
    store.sort(&mut named);
    Ok(near.into_iter().chain(named).unique().collect())
}

/// The games that are written in `law`.
fn constants(store: &Store, law: &Law<'_>) -> Vec<Handle> {
    let terms = law.formulas().flat_map(|formula| formula.root().parts());
    let games = terms.filter_map(|term| match &term.node {
        Node::Constant(Some(datum)) => datum.game(store).ok()?,
        _ => None,
    });
    games.unique().take(MOST_CONSTANTS).collect()
}

/// The constants and their negatives, the sums of two of those, their options, and each of them moved by
/// a value of day 2. So the G that makes `G + A` equal to `B` is among them.
fn near_constants(store: &Store, constants: &[Handle], day_two: &[Handle]) -> Result<Vec<Handle>> {
    let mut signed = constants.to_vec();
    signed.extend(constants.iter().filter_map(|&constant| store.negative(constant).ok()));

    let mut near = signed.clone();
    near.extend(iproduct!(&signed, &signed).filter_map(|(&a, &b)| quick_sum(store, a, b)));
    for &constant in &signed {
        // The options of a large nimber are too many to list, and are all named values anyway.
        if store.as_nimber(constant).is_none() {
            near.extend(all_options(store, constant).unwrap_or_default());
        }
    }
    near.extend(iproduct!(&signed, day_two).filter_map(|(&a, &b)| quick_sum(store, a, b)));
    Ok(near)
}

fn quick_sum(store: &Store, a: Handle, b: Handle) -> Option<Handle> {
    let (sum, _steps) = budget::within(STEPS_OF_A_SUM, || store.sum(a, b));
    sum.ok()
}

/// Numbers, alone or with a named infinitesimal, and switches. Some are born after `day`.
fn named_values(store: &Store, day: u32, day_two: &[Handle]) -> Result<Vec<Handle>> {
    let numbers = Day::complete(day, Universe::Numbers)?.values(store)?;
    let mut named = Vec::new();
    for (&number, infinitesimal) in iproduct!(&numbers, named_infinitesimals(store, day, day_two)?)
    {
        named.push(store.sum(number, infinitesimal)?);
    }
    named.retain(|&value| store.birthday(value) <= day.into());

    // ±x for each older named x, and ±(x, y) for the values of day 2.
    let older = named.iter().filter(|&&value| store.birthday(value) < day.into());
    let mut option_sets = older.map(|&value| vec![value]).collect_vec();
    option_sets.extend(day_two.iter().copied().combinations(2));
    for left in option_sets {
        let right: Vec<Handle> = left.iter().map(|&x| store.negative(x)).try_collect()?;
        named.push(store.canonical(&left, &right)?);
    }
    Ok(named)
}

/// Ups and nimbers; and tinies, powers of up and the negatives of both, with a star and without.
fn named_infinitesimals(store: &Store, day: u32, day_two: &[Handle]) -> Result<Vec<Handle>> {
    let mut infinitesimals = Vec::new();
    let most = i64::from(day);
    for (ups, nimber) in iproduct!(-most..=most, 0..=u64::from(day)) {
        infinitesimals.push(store.number_up_star(NumberUpStar {
            number: Dyadic::ZERO,
            ups,
            nimber,
        })?);
    }

    let zero = [store.zero()];
    let mut positive = Vec::new();
    for &threat in day_two.iter().filter(|&&x| store.stop(x, Player::Left) > Dyadic::ZERO) {
        // tiny(x) is {0 || 0 | −x}.
        let answer = store.canonical(&zero, &[store.negative(threat)?])?;
        positive.push(store.canonical(&zero, &[answer])?);
    }
    for (power, exponent) in iproduct!(["pow", "pow_to"], 2..=day) {
        let text = format!("{power}(^, {exponent})");
        positive.push(store.parse(&text).expect("up has every power"));
    }
    let star = store.nimber(1)?;
    for value in positive {
        for signed in [value, store.negative(value)?] {
            infinitesimals.extend([signed, store.sum(signed, star)?]);
        }
    }
    Ok(infinitesimals)
}
