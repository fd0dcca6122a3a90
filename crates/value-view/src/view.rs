//! The view of one value, as HTML.

use maud::{Markup, PreEscaped, html};
use value_core::{Datum, Field, FieldType, Handle, Spelling, Store, budget};

use crate::canvas::Medium;
use crate::error::Result;
use crate::thermograph::thermographs;
use crate::typeset;

/// The fields that stand beside the thermograph.
const FIRST: [Field; 6] = [
    Field::LeftOptions,
    Field::RightOptions,
    Field::LeftStop,
    Field::RightStop,
    Field::Mean,
    Field::Temperature,
];

/// The fields that would only repeat the title or the options.
const REPEATED: [Field; 6] =
    [Field::Value, Field::Name, Field::Number, Field::Birthday, Field::Outcome, Field::Followers];

/// The work that one field may take. One dear field must not keep the reader from the others.
const STEPS_OF_A_FIELD: u64 = 5_000_000;

/// The most values that one field names. A browser takes seconds to lay out the options of a large nimber.
const MOST_LISTED: usize = 100;

/// `words`, as a link to the entry `name` of the page's key.
pub fn term(name: &str, words: &str) -> Markup {
    html! { a.term href={ "#term-" (name.replace([' ', '_'], "-")) } { (words) } }
}

/// What is true of `value` on any day. The page adds the rest in `#of-day`, and gives each name its address.
pub fn view(store: &Store, value: Handle) -> Result<Markup> {
    let further = Field::ALL.iter().filter(|field| {
        field.field_type() != FieldType::Truth
            && !FIRST.contains(field)
            && !REPEATED.contains(field)
    });
    Ok(html! {
        h2.name { (typeset::value(store, value)?) }
        p {
            "Born on day " (store.birthday(value)) "; " (typeset::who_wins(store.outcome(value)))
            ". It is typed " code { (store.name(value, Spelling::Ascii)?) } "."
        }
        div.beside {
            dl {
                @for first in FIRST { (field_entry(store, value, first)) }
                (shorter_sum_entry(store, value))
                dt { (term("negative", "negative")) } dd #negative { (link(store, store.negative(value)?)?) }
                (truth_entries(store, value))
            }
            figure { (PreEscaped(thermographs(store, &[value], Medium::Svg)?)) }
        }
        div #of-day {}
        h3 { "Further fields" }
        dl { @for &field in further { (field_entry(store, value, field)) } }
    })
}

fn field_entry(store: &Store, value: Handle, field: Field) -> Markup {
    let label = term(field.name(), &typeset::heading(field.name()));
    entry(store, label, || Ok(field.of(store, value)?))
}

fn shorter_sum_entry(store: &Store, value: Handle) -> Markup {
    let label = html! { "shorter, as a sum" };
    entry(store, label, || Ok(store.shorter_sum(value, Spelling::Unicode)?.map(Datum::Sum)))
}

/// A `label` and the datum that `find` gives, as an entry of a list. With no datum there is no entry.
fn entry(store: &Store, label: Markup, find: impl FnOnce() -> Result<Option<Datum>>) -> Markup {
    let content =
        budget::limited(STEPS_OF_A_FIELD, || find()?.map(|datum| shown(store, datum)).transpose());
    match content {
        Ok(None) => html! {},
        Ok(Some(content)) => html! { dt { (label) } dd { (content) } },
        Err(_) => html! { dt { (label) } dd { "too much work for this page" } },
    }
}

/// The name of `value`, which the page's script makes into a link to the value's own view.
fn link(store: &Store, value: Handle) -> Result<Markup> {
    let typed = store.name(value, Spelling::Ascii)?;
    Ok(html! { a.name data-typed=(typed) { (typeset::value(store, value)?) } })
}

/// Links to the first of `values`, and the number of the others.
fn links(store: &Store, values: &[Handle]) -> Result<Markup> {
    let (named, others) = values.split_at(values.len().min(MOST_LISTED));
    let links = named.iter().map(|&value| link(store, value)).collect::<Result<Vec<_>>>()?;
    Ok(html! {
        (typeset::listed(links))
        @if !others.is_empty() { "and " (others.len()) " more" }
    })
}

/// A datum, typeset.
fn shown(store: &Store, datum: Datum) -> Result<Markup> {
    let text = match datum {
        Datum::Value(value) => return link(store, value),
        Datum::Values(values) => return links(store, &values),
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

/// The fields that are true or false, sorted into lists by their answers.
fn truth_entries(store: &Store, value: Handle) -> Markup {
    let mut holding = Vec::new();
    let mut failing = Vec::new();
    let mut too_dear = Vec::new();
    for field in Field::ALL.iter().filter(|field| field.field_type() == FieldType::Truth) {
        let list = match budget::limited(STEPS_OF_A_FIELD, || field.of(store, value)) {
            Ok(Some(Datum::Truth(true))) => &mut holding,
            Ok(_) => &mut failing,
            Err(_) => &mut too_dear,
        };
        let words = typeset::heading(field.name().trim_start_matches("is_"));
        list.push(term(field.name(), &words));
    }
    html! {
        @for (label, terms) in [("it is", holding), ("it is not", failing), ("not worked out", too_dear)] {
            @if !terms.is_empty() { dt { (label) } dd { (typeset::listed(terms)) } }
        }
    }
}
