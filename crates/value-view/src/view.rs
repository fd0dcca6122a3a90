//! The view of one value, as HTML.

use maud::{Markup, PreEscaped, html};
use value_core::{Datum, Field, FieldType, Handle, Spelling, Store, budget};

use crate::canvas::Medium;
use crate::error::Result;
use crate::{thermographs, typeset};

/// The fields that stand beside the thermograph, and those that only repeat the title or the options.
const FIRST: [Field; 6] = [
    Field::LeftOptions,
    Field::RightOptions,
    Field::LeftStop,
    Field::RightStop,
    Field::Mean,
    Field::Temperature,
];
const REPEATED: [Field; 6] =
    [Field::Value, Field::Name, Field::Number, Field::Birthday, Field::Outcome, Field::Followers];

/// One dear field must not keep the reader from the others.
const STEPS_OF_A_FIELD: u64 = 2_000_000;

/// `words`, as a link to the entry `name` of the page's key.
pub fn term(name: &str, words: &str) -> Markup {
    html! { a.term href={ "#term-" (name.replace([' ', '_'], "-")) } { (words) } }
}

/// What is true of `value` on any day. The page adds the rest in `#of-day`, and gives each name its address.
pub fn view(store: &Store, value: Handle) -> Result<Markup> {
    let is_further = |field: &&Field| {
        field.field_type() != FieldType::Truth
            && !FIRST.contains(field)
            && !REPEATED.contains(field)
    };
    let of = |field: Field| {
        entry(term(field.name(), &typeset::heading(field.name())), &|| {
            field.of(store, value)?.map(|datum| shown(store, datum)).transpose()
        })
    };
    let shorter = || {
        store
            .shorter_sum(value, Spelling::Unicode)?
            .map(|sum| shown(store, Datum::Sum(sum)))
            .transpose()
    };
    Ok(html! {
        h2.name { (typeset::value(store, value)?) }
        p {
            "Born on day " (store.birthday(value)) "; " (typeset::who_wins(store.outcome(value)))
            ". It is typed " code { (store.name(value, Spelling::Ascii)?) } "."
        }
        div.beside {
            dl {
                @for first in FIRST { (of(first)) }
                (entry(html! { "shorter, as a sum" }, &shorter))
                dt { (term("negative", "negative")) } dd #negative { (link(store, store.negative(value)?)?) }
                (kinds(store, value))
            }
            figure { (PreEscaped(thermographs(store, &[value], Medium::Svg)?)) }
        }
        div #of-day {}
        h3 { "Further fields" }
        dl { @for &further in Field::ALL.iter().filter(is_further) { (of(further)) } }
    })
}

/// Nothing where there is no `content`.
fn entry(label: Markup, content: &dyn Fn() -> Result<Option<Markup>>) -> Markup {
    match budget::within(STEPS_OF_A_FIELD, content).0 {
        Ok(None) => html! {},
        Ok(Some(content)) => html! { dt { (label) } dd { (content) } },
        Err(_) => html! { dt { (label) } dd { "too much work for this page" } },
    }
}

fn link(store: &Store, value: Handle) -> Result<Markup> {
    Ok(
        html! { a.name data-typed=(store.name(value, Spelling::Ascii)?) { (typeset::value(store, value)?) } },
    )
}

fn shown(store: &Store, datum: Datum) -> Result<Markup> {
    let text = match datum {
        Datum::Value(value) => return link(store, value),
        Datum::Values(values) => {
            let links = values.into_iter().map(|value| link(store, value));
            return Ok(typeset::listed(links.collect::<Result<Vec<_>>>()?));
        }
        Datum::Sum(sum) => typeset::formula(sum.name(store, Spelling::Unicode)?),
        Datum::Uptimal(sum) => typeset::formula(sum.name(Spelling::Unicode)),
        Datum::Count(count) => count.to_string(),
        Datum::Number(number) => typeset::numbers(number),
        Datum::Text(text) => typeset::numbers(text),
        Datum::Infinite => "infinite".to_owned(),
        other => unreachable!("the view has no field like {other:?}"),
    };
    Ok(html! { (text) })
}

/// The fields that are true or false, as lists.
fn kinds(store: &Store, value: Handle) -> Markup {
    let mut kinds = [Vec::new(), Vec::new(), Vec::new()];
    for field in Field::ALL.iter().filter(|field| field.field_type() == FieldType::Truth) {
        let truth = budget::within(STEPS_OF_A_FIELD, || field.of(store, value)).0;
        let list = truth.map_or(2, |truth| usize::from(truth != Some(Datum::Truth(true))));
        kinds[list]
            .push(term(field.name(), &typeset::heading(field.name().trim_start_matches("is_"))));
    }
    html! { @for (label, kinds) in ["it is", "it is not", "not worked out"].into_iter().zip(kinds) {
        @if !kinds.is_empty() { dt { (label) } dd { (typeset::listed(kinds)) } }
    } }
}
