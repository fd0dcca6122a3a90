//! The view of each value. Together they are many times the size of the page, so they are packed.

use base64::engine::general_purpose::STANDARD;
use base64::write::EncoderStringWriter;
use flate2::Compression;
use flate2::write::GzEncoder;
use itertools::Itertools;
use maud::{Markup, PreEscaped, html};
use query::Witness;
use rulesets::{Convention, Game};
use tables::{Cell, counted, grouped};
use value_core::{Datum, Field, FieldType, Spelling, parallel};

use super::key::who_wins;
use crate::error::Result;
use crate::page::Page;
use crate::page::cells::{heading, shown};
use crate::pictured::{Pictured, Shown, listed};
use crate::{figures, typeset};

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

pub(crate) fn add(page: &mut Page, pictured: &Pictured<'_>, witnesses: &[Witness]) -> Result<()> {
    let by_value = witnesses.iter().into_group_map_by(|witness| witness.value);
    let own = |shown: &Shown| by_value.get(&shown.value).map_or(&[][..], Vec::as_slice);
    let of = |shown: &Shown| view(pictured, shown, own(shown)).map(String::from);
    let views = parallel::try_map(pictured.values.len(), &|at| of(&pictured.values[at]))?;

    let mut packer = GzEncoder::new(EncoderStringWriter::new(&STANDARD), Compression::default());
    let json = serde_json::to_vec(&views).expect("texts make JSON");
    let packed = std::io::Write::write_all(&mut packer, &json).and_then(|()| packer.finish());
    page.data("views", packed.expect("memory takes any bytes").into_inner().into());
    Ok(())
}

/// Nothing where the field does not apply.
fn field(pictured: &Pictured<'_>, of: &Shown, field: Field) -> Result<Markup> {
    let content = match field.of(pictured.store, of.value)? {
        None => return Ok(html! {}),
        Some(Datum::Value(value)) => pictured.link(value)?,
        Some(Datum::Values(values)) => listed(
            values.into_iter().map(|value| pictured.link(value)).collect::<Result<Vec<_>>>()?,
        ),
        Some(Datum::Sum(sum)) => {
            html! { (typeset::formula(sum.name(pictured.store, Spelling::Unicode)?)) }
        }
        Some(Datum::Infinite) => html! { "infinite" },
        Some(Datum::Text(text)) => html! { (typeset::numbers(text).replace('*', "∗")) },
        datum => shown(Cell::of_datum(datum, pictured.store, Spelling::Unicode)?).1,
    };
    Ok(
        html! { dt title=(field.meaning().replace('`', "")) { (heading(field.name())) } dd { (content) } },
    )
}

/// The fields that are true or false, as two lists.
fn kinds(pictured: &Pictured<'_>, of: &Shown) -> Result<Markup> {
    let mut kinds = [Vec::new(), Vec::new()];
    for field in Field::ALL.iter().copied().filter(|field| field.field_type() == FieldType::Truth) {
        let holds = field.of(pictured.store, of.value)? == Some(Datum::Truth(true));
        kinds[usize::from(!holds)].push(heading(field.name().trim_start_matches("is_")));
    }
    Ok(html! { @for (label, kinds) in ["it is", "it is not"].into_iter().zip(kinds) {
        @if !kinds.is_empty() { dt { (label) } dd { (kinds.join(", ")) } }
    } })
}

fn place_in_order(
    Pictured { day, order, structure, values, .. }: &Pictured<'_>,
    of: &Shown,
) -> Markup {
    let covers = || structure.covers().iter();
    let above =
        covers().filter(|cover| cover.0 == of.id).map(|cover| values[cover.1.index()].link());
    let below =
        covers().filter(|cover| cover.1 == of.id).map(|cover| values[cover.0.index()].link());
    let [greater, less] =
        [order.up_set(of.id), order.down_set(of.id)].map(|set| posets::bits::count(set) - 1);
    html! {
        h3 { "In the order of day " (day.number()) }
        dl {
            dt { "just above" } dd #above { (listed(above)) }
            dt { "just below" } dd #below { (listed(below)) }
            dt { "level" } dd { a href={ "#values?rank=" (structure.rank(of.id)) } { (structure.rank(of.id)) } }
            dt { "other values" }
            dd { (grouped(greater)) " greater, " (grouped(less)) " less, " (grouped(day.len() - 1 - greater - less)) " confused" }
            dt { "written by" } dd { (counted(day.forms(of.id), "form")) }
        }
        button #choose type="button" { "Choose it for join and meet" }
    }
}

fn position(
    pictured: &Pictured<'_>,
    Witness { ruleset, position, .. }: &Witness,
) -> Result<Markup> {
    let diagram = Game::new(pictured.store, ruleset, Convention::NORMAL)?.diagram(position)?;
    Ok(html! { figure {
        (PreEscaped(figures::position(&diagram, ruleset)))
        figcaption { (ruleset) " " code { (position) } }
    } })
}

fn view(pictured: &Pictured<'_>, of: &Shown, witnesses: &[&Witness]) -> Result<Markup> {
    let store = pictured.store;
    let typed = store.name(of.value, Spelling::Ascii)?;
    let is_further = |field: &Field| {
        field.field_type() != FieldType::Truth
            && !FIRST.contains(field)
            && !REPEATED.contains(field)
    };
    Ok(html! {
        h2.name { (of.name) }
        p {
            "Born on day " (store.birthday(of.value)) "; " (who_wins(store.outcome(of.value)))
            ". Its id is " (of.id) ", and it is typed " code { (typed) } "."
        }
        div.beside {
            dl {
                @for first in FIRST { (field(pictured, of, first)?) }
                @if let Some(sum) = super::group::shorter_sum(pictured, of)? { dt { "shorter, as a sum" } dd #sum { (sum) } }
                dt { "negative" } dd #negative { (pictured.link(store.negative(of.value)?)?) }
                (kinds(pictured, of)?)
            }
            figure { (PreEscaped(figures::thermographs(store, &[of.value], figures::Medium::Svg)?)) }
        }
        (place_in_order(pictured, of))
        h3 { "Positions that have it" }
        @if witnesses.is_empty() {
            p { "None is on record. " code { "daybook find '" (typed) "'" } " looks for one." }
        }
        div.positions {
            @for witness in witnesses.iter().sorted_by_key(|witness| witness.size) { (position(pictured, witness)?) }
        }
        h3 { "Further fields" }
        dl { @for further in Field::ALL.iter().copied().filter(is_further) { (field(pictured, of, further)?) } }
    })
}
