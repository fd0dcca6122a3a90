//! The section on how a day's values add.

use groups::{Group, Modulo, Span};
use itertools::Itertools;
use maud::{Markup, html};
use tables::{counted, grouped};
use value_core::{Combination, Spelling};
use work::{Progress, parallel};

use crate::error::Result;
use crate::page::Page;
use crate::pictured::{Pictured, Shown};
use value_view::typeset::{self, listed};

/// So many generators of infinite order are named.
const MOST_NAMED: usize = 12;

pub(crate) fn section(
    page: &mut Page,
    pictured: &Pictured<'_>,
    progress: Progress<'_>,
) -> Result<()> {
    let Pictured { store, day, values, .. } = pictured;
    let handles = values.iter().map(|shown| shown.value).collect_vec();
    let group = Group::of(store, Span::new(store, &handles, Modulo::Nothing, progress)?)?;
    let (number, structure) = (day.number(), group.structure());
    page.section("group", "Sums");
    page.add(html! { p {
        "The sums of the values of day " (number) " form the group " b #structure { (typeset::structure(&structure)) }
        ". So each is, in just one way, a sum of copies of " (counted(group.factors().len(), "generator"))
        ". The order of a generator is the number of its copies that add up to 0."
    } });
    let mut orders = Vec::new();
    for (order, factors) in &group.factors().iter().chunk_by(|factor| factor.order) {
        let named = factors.take(if order.is_some() { usize::MAX } else { MOST_NAMED });
        orders.push((
            order,
            named.map(|factor| sum(pictured, &factor.generator)).collect::<Result<Vec<_>>>()?,
        ));
    }
    page.add(html! { dl { @for (order, names) in orders {
        dt {
            @if let Some(order) = order { "of order " (order) }
            @else if structure.rank > MOST_NAMED { "the simplest of the " (grouped(structure.rank)) " of infinite order" }
            @else { "of infinite order" }
        }
        dd { (listed(names)) }
    } } });

    let familiar = parallel::try_map(handles.len(), &|at| store.familiar_sum(handles[at]))?;
    let ids = values
        .iter()
        .zip(&familiar)
        .filter(|pair| pair.1.is_some())
        .map(|pair| pair.0.id)
        .collect_vec();
    let address = page.set("that are sums of familiar values", ids.iter().copied());
    page.add(html! { p {
        "The familiar values are the numbers, the nimbers, the powers of ↑, the switches and the tinies. Day "
        (number) " has " a href=(address) { (counted(ids.len(), "value")) } " that can be written with those alone. \
        Each value's view has it as a sum, where that is shorter than its form."
    } });
    let shorter = parallel::try_map(values.len(), &|at| shorter_sum(pictured, &values[at]))?;
    let rows = values
        .iter()
        .zip(shorter)
        .filter_map(|(shown, sum)| Some(html! { (shown.link()) " = " (sum?) }))
        .collect_vec();
    if !rows.is_empty() {
        page.add(html! { details { summary { "The " (counted(rows.len(), "value")) " with such a shorter sum" } (listed(rows)) } });
    }
    Ok(())
}

fn sum(pictured: &Pictured<'_>, sum: &Combination) -> Result<Markup> {
    match sum.0[..] {
        [(1, value)] => pictured.link(value),
        _ => Ok(
            html! { span.sum { (typeset::formula(sum.name(pictured.store, Spelling::Unicode)?)) } },
        ),
    }
}

/// A value as a sum of familiar ones and at most one other, if that is shorter than its name.
fn shorter_sum(pictured: &Pictured<'_>, of: &Shown) -> Result<Option<Markup>> {
    let found = pictured.store.shorter_sum(of.value, Spelling::Unicode)?;
    found.map(|found| sum(pictured, &found)).transpose()
}
