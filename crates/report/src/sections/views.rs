//! The part of each value's view that depends on the day. Together they are large, so they are packed.

use std::io::{self, Write};

use base64::engine::general_purpose::STANDARD;
use base64::write::EncoderStringWriter;
use essays::Witness;
use flate2::Compression;
use flate2::write::GzEncoder;
use itertools::Itertools;
use maud::{Markup, PreEscaped, html};
use rayon::prelude::*;
use rulesets::{CATALOGUE, Convention, Game};
use tables::{counted, grouped};
use value_core::Spelling;
use value_view::term;
use value_view::typeset::listed;
use work::TryMapInOrder;

use crate::error::Result;
use crate::figures;
use crate::page::Page;
use crate::pictured::{Pictured, PicturedValue};

/// Hands the views to the script, in the order of the ids.
pub(crate) fn add(page: &mut Page, pictured: &Pictured<'_>, witnesses: &[Witness]) -> Result<()> {
    let by_value = witnesses.iter().into_group_map_by(|witness| witness.value);
    let views = pictured.values.par_iter().try_map_in_order(|entry| {
        let own = by_value.get(&entry.value).map(Vec::as_slice).unwrap_or_default();
        view(pictured, entry, own).map(Markup::into_string)
    })?;
    page.data("views", packed(&views).expect("memory takes any text").into());
    Ok(())
}

/// `views` as a JSON array, compressed by gzip and written in Base64.
fn packed(views: &[String]) -> io::Result<String> {
    let mut packer = GzEncoder::new(EncoderStringWriter::new(&STANDARD), Compression::default());
    packer.write_all(&serde_json::to_vec(views)?)?;
    Ok(packer.finish()?.into_inner())
}

/// Where the value `entry` stands in the order of the day.
fn place_in_order(pictured: &Pictured<'_>, entry: &PicturedValue) -> Markup {
    let Pictured { day, order, structure, values, .. } = pictured;
    let id = entry.id;
    let mut above = Vec::new();
    let mut below = Vec::new();
    for &(lower, upper) in structure.covers() {
        if lower == id {
            above.push(values[upper.index()].link());
        } else if upper == id {
            below.push(values[lower.index()].link());
        }
    }
    // Both sets hold the value itself.
    let greater = posets::bits::count(order.up_set(id)) - 1;
    let less = posets::bits::count(order.down_set(id)) - 1;
    let confused = day.len() - 1 - greater - less;
    html! {
        h3 { "In the order of day " (day.number()) }
        dl {
            dt { (term("id", "id")) } dd { (id) }
            dt { (term("cover", "just above")) } dd #above { (listed(above)) }
            dt { (term("cover", "just below")) } dd #below { (listed(below)) }
            dt { (term("level", "level")) } dd { a #level href={ "#values?level=" (structure.rank(id)) } { (structure.rank(id)) } }
            dt { (term("confused", "other values")) }
            dd { (grouped(greater)) " greater, " (grouped(less)) " less, " (grouped(confused)) " confused" }
            dt { (term("form", "written by")) } dd { (counted(day.forms(id), "form")) }
        }
        button #choose type="button" { "Choose it for join and meet" }
    }
}

/// The picture of a position, with its rule and its legend.
fn position(
    pictured: &Pictured<'_>,
    Witness { ruleset, position, .. }: &Witness,
) -> Result<Markup> {
    let diagram = Game::new(pictured.store, ruleset, Convention::NORMAL)?.diagram(position)?;
    let entry = CATALOGUE.iter().find(|entry| ruleset.split(':').next() == Some(entry.name));
    Ok(html! { figure {
        (PreEscaped(figures::position(&diagram, ruleset)))
        figcaption {
            b { (ruleset) } " " code { (position) }
            @if let Some(entry) = entry { div.rule { "The rule: " (entry.rule) "." } }
            div.legend { (figures::legend(&diagram)) }
        }
    } })
}

/// What the day adds to the view of the value `entry`, which `witnesses` have.
fn view(pictured: &Pictured<'_>, entry: &PicturedValue, witnesses: &[&Witness]) -> Result<Markup> {
    Ok(html! {
        (place_in_order(pictured, entry))
        h3 { (term("position", "Positions")) " that have it" }
        @if witnesses.is_empty() {
            p { "None is on record. " code { "daybook find '" (pictured.store.name(entry.value, Spelling::Ascii)?) "'" } " looks for one." }
        } @else { p { "The players move in turn, and whoever cannot move loses." } }
        div.positions {
            @for witness in witnesses.iter().sorted_by_key(|witness| witness.size) { (position(pictured, witness)?) }
        }
    })
}
