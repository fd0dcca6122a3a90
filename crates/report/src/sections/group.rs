//! The section on how a day's values add.

use groups::{Group, Modulo, Span};
use itertools::Itertools;
use maud::{Markup, html};
use rayon::prelude::*;
use tables::{counted, grouped};
use value_core::{Combination, Spelling};
use value_view::typeset::{self, listed};
use work::{Progress, TryMapInOrder};

use crate::error::Result;
use crate::page::Page;
use crate::pictured::Pictured;

/// So many generators of infinite order are named.
const MOST_NAMED: usize = 12;

/// Adds the section: the group that the day generates, and the values that are sums of familiar ones.
pub(crate) fn section(
    page: &mut Page,
    pictured: &Pictured<'_>,
    progress: Progress<'_>,
) -> Result<()> {
    let Pictured { store, day, values, .. } = pictured;
    let handles = values.iter().map(|entry| entry.value).collect_vec();
    let group = Group::of(store, Span::new(store, &handles, Modulo::Nothing, progress)?)?;
    let structure = group.structure();
    page.section("group", "Sums");
    page.add(html! { p {
        "The sums of the values of day " (day.number()) " form the group " b #structure { (typeset::structure(&structure)) }
        ". So each is, in just one way, a sum of copies of " (counted(group.factors().len(), "generator"))
        ". The order of a generator is the number of its copies that add up to 0. In the group's name, ℤ \
        stands for a generator of infinite order and ℤ₈ for one of order 8, and a raised number counts such generators."
    } });
    let mut orders = Vec::new();
    for (order, factors) in &group.factors().iter().chunk_by(|factor| factor.order) {
        let most = if order.is_some() { usize::MAX } else { MOST_NAMED };
        let names: Vec<Markup> =
            factors.take(most).map(|factor| sum(pictured, &factor.generator)).try_collect()?;
        orders.push((order, names));
    }
    page.add(html! { dl { @for (order, names) in orders {
        dt {
            @if let Some(order) = order { "of order " (order) }
            @else if structure.rank > MOST_NAMED { "the simplest of the " (grouped(structure.rank)) " of infinite order" }
            @else { "of infinite order" }
        }
        dd { (listed(names)) }
    } } });
    familiar_sums(page, pictured)?;
    shorter_sums(page, pictured)
}

/// Adds how many values are sums of familiar values alone.
fn familiar_sums(page: &mut Page, pictured: &Pictured<'_>) -> Result<()> {
    let Pictured { store, day, values, .. } = pictured;
    let sums = values.par_iter().try_map_in_order(|entry| store.familiar_sum(entry.value))?;
    let ids = values
        .iter()
        .zip(sums)
        .filter(|(_, sum)| sum.is_some())
        .map(|(entry, _)| entry.id)
        .collect_vec();
    let address = page.set("that are sums of familiar values", ids.iter().copied());
    page.add(html! { p {
        "The familiar values are the numbers, the nimbers, the powers of ↑, the switches and the tinies. Day "
        (day.number()) " has " a href=(address) { (counted(ids.len(), "value")) } " that can be written with those alone. \
        Each value's view has it as a sum, where that is shorter than its form."
    } });
    Ok(())
}

/// Adds the list of the values that are shorter as a sum of familiar values and at most one other.
fn shorter_sums(page: &mut Page, pictured: &Pictured<'_>) -> Result<()> {
    let Pictured { store, values, .. } = pictured;
    let sums = values
        .par_iter()
        .try_map_in_order(|entry| store.shorter_sum(entry.value, Spelling::Unicode))?;
    let mut equations = Vec::new();
    for (entry, shorter) in values.iter().zip(sums) {
        if let Some(shorter) = shorter {
            equations.push(html! { (entry.link()) " = " (sum(pictured, &shorter)?) });
        }
    }
    if !equations.is_empty() {
        page.add(html! { details {
            summary { "The " (counted(equations.len(), "value")) " with such a shorter sum" }
            (listed(equations))
        } });
    }
    Ok(())
}

/// A `sum`, typeset. One copy of a single value is a link to that value.
fn sum(pictured: &Pictured<'_>, sum: &Combination) -> Result<Markup> {
    let Combination(terms) = sum;
    if let [(1, value)] = terms[..] {
        return pictured.link(value);
    }
    let name = sum.name(pictured.store, Spelling::Unicode)?;
    Ok(html! { span.sum { (typeset::formula(name)) } })
}
