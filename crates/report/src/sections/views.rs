//! The part of each value's view that depends on the day. Together they are large, so they are packed.

use base64::engine::general_purpose::STANDARD;
use base64::write::EncoderStringWriter;
use essays::Witness;
use flate2::Compression;
use flate2::write::GzEncoder;
use itertools::Itertools;
use maud::{Markup, PreEscaped, html};
use rulesets::{CATALOGUE, Convention, Game};
use tables::{counted, grouped};
use value_core::Spelling;
use value_view::term;
use value_view::typeset::listed;
use work::parallel;

use crate::error::Result;
use crate::figures;
use crate::page::Page;
use crate::pictured::{Pictured, Shown};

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
            dt { (term("id", "id")) } dd { (of.id) }
            dt { (term("cover", "just above")) } dd #above { (listed(above)) }
            dt { (term("cover", "just below")) } dd #below { (listed(below)) }
            dt { (term("level", "level")) } dd { a #level href={ "#values?level=" (structure.rank(of.id)) } { (structure.rank(of.id)) } }
            dt { (term("confused", "other values")) }
            dd { (grouped(greater)) " greater, " (grouped(less)) " less, " (grouped(day.len() - 1 - greater - less)) " confused" }
            dt { (term("form", "written by")) } dd { (counted(day.forms(of.id), "form")) }
        }
        button #choose type="button" { "Choose it for join and meet" }
    }
}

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

fn view(pictured: &Pictured<'_>, of: &Shown, witnesses: &[&Witness]) -> Result<Markup> {
    Ok(html! {
        (place_in_order(pictured, of))
        h3 { (term("position", "Positions")) " that have it" }
        @if witnesses.is_empty() {
            p { "None is on record. " code { "daybook find '" (pictured.store.name(of.value, Spelling::Ascii)?) "'" } " looks for one." }
        } @else { p { "The players move in turn, and whoever cannot move loses." } }
        div.positions {
            @for witness in witnesses.iter().sorted_by_key(|witness| witness.size) { (position(pictured, witness)?) }
        }
    })
}
