//! The part of each value's view that depends on the day. Together they are large, so they are packed.

use essays::Witness;
use itertools::Itertools;
use maud::{Markup, PreEscaped, html};
use rayon::prelude::*;
use rulesets::{Convention, Game};
use serde_json::{Map, Value as Json, json};
use tables::{counted, grouped};
use value_core::Spelling;
use value_view::term;
use value_view::typeset::listed;
use work::TryMapInOrder;

use super::rules::{self, Rules};
use crate::error::Result;
use crate::figures;
use crate::page::packed;
use crate::pictured::{Pictured, PicturedValue};

/// So many views are packed together. The script unpacks only the pack that it needs.
const VIEWS_IN_PACK: usize = 128;

/// What stands between two views of a pack. No view holds a control character like this.
const SEPARATOR: &str = "\u{1e}";

/// The views in the order of the ids, as the script takes them.
pub(crate) fn for_script(pictured: &Pictured<'_>, witnesses: &[Witness]) -> Result<Json> {
    let by_value = witnesses.iter().into_group_map_by(|witness| witness.value);
    let neighbours = Neighbours::of_each(pictured);
    let packs =
        pictured.values.par_chunks(VIEWS_IN_PACK).try_map_in_order(|entries| -> Result<_> {
            let mut views = Vec::new();
            for entry in entries {
                let own = by_value.get(&entry.value).map(Vec::as_slice).unwrap_or_default();
                let in_order = place_in_order(pictured, entry, &neighbours[entry.id.index()]);
                views.push(html! { (in_order) (positions(pictured, entry, own)?) }.into_string());
            }
            Ok(packed(views.join(SEPARATOR).as_bytes()))
        })?;
    Ok(
        json!({ "packs": packs, "viewsInPack": VIEWS_IN_PACK, "separator": SEPARATOR, "rules": captions() }),
    )
}

/// For each ruleset, the words that the script adds under the pictures of its positions.
fn captions() -> Map<String, Json> {
    let mut captions = Map::new();
    for Rules { ruleset, moves, legend } in rules::all() {
        let caption = html! { div.rule { (moves) } div.legend { (legend) } };
        captions.insert(ruleset.to_owned(), caption.into_string().into());
    }
    captions
}

/// The values just above one value, and just below it.
#[derive(Clone, Default)]
struct Neighbours<'p> {
    above: Vec<&'p PicturedValue>,
    below: Vec<&'p PicturedValue>,
}

impl<'p> Neighbours<'p> {
    /// Those of each value, in the order of the ids.
    fn of_each(Pictured { structure, values, .. }: &'p Pictured<'_>) -> Vec<Neighbours<'p>> {
        let mut all = vec![Neighbours::default(); values.len()];
        for &(lower, upper) in structure.covers() {
            all[lower.index()].above.push(&values[upper.index()]);
            all[upper.index()].below.push(&values[lower.index()]);
        }
        all
    }
}

/// Where the value `entry` stands in the order of the day.
fn place_in_order(
    pictured: &Pictured<'_>,
    entry: &PicturedValue,
    neighbours: &Neighbours<'_>,
) -> Markup {
    let Pictured { day, order, structure, .. } = pictured;
    let id = entry.id;
    let above = neighbours.above.iter().map(|entry| entry.link());
    let below = neighbours.below.iter().map(|entry| entry.link());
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

/// The picture of a position. The script adds the rules to its caption.
fn position(
    pictured: &Pictured<'_>,
    Witness { ruleset, position, .. }: &Witness,
) -> Result<Markup> {
    let diagram = Game::new(pictured.store, ruleset, Convention::NORMAL)?.diagram(position)?;
    Ok(html! { figure {
        (PreEscaped(figures::position(&diagram, ruleset)))
        figcaption data-ruleset=(ruleset) { b { (ruleset) } " " code { (position) } }
    } })
}

/// The pictures of the `witnesses`, which have the value `entry`.
fn positions(
    pictured: &Pictured<'_>,
    entry: &PicturedValue,
    witnesses: &[&Witness],
) -> Result<Markup> {
    Ok(html! {
        h3 { (term("position", "Positions")) " that have it" }
        @if witnesses.is_empty() {
            p { "None is on record. " code { "daybook find '" (pictured.store.name(entry.value, Spelling::Ascii)?) "'" } " looks for one." }
        } @else { p { "The players move in turn, and whoever cannot move loses." } }
        div.positions {
            @for witness in witnesses.iter().sorted_by_key(|witness| witness.size) { (position(pictured, witness)?) }
        }
    })
}
