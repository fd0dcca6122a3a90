//! The key to the notation and the terms.

use itertools::Itertools;
use maud::html;
use value_core::Field;
use value_view::typeset::heading;

use crate::page::Page;

/// A symbol, how it is typed, and what it means.
const NOTATION: [(&str, &str, &str); 9] = [
    ("{a,b|c}", "{a,b|c}", "Left can move to a or b, and Right to c."),
    ("0, 1, ½", "0 1 1/2", "Numbers: so many spare moves for Left. In 0 nobody can move."),
    ("∗, ∗2", "* *2", "Star is {0|0}, a heap of one token in Nim; ∗2 is a heap of two."),
    ("↑, ⇑, ↑3", "^ ^^ ^3", "Up is {0|∗}: above 0, and below every positive number. ⇑ is two ups."),
    ("↓, ⇓", "v vv", "Down is the negative of up."),
    (
        "±1, ±(a,b)",
        "+-1 +-(a,b)",
        "Right's options are the negatives of Left's: ±1 is {1|−1}, a switch.",
    ),
    (
        "↑², ↑³",
        "^<2> ^<3>",
        "The powers of up. Each is positive, and far smaller than the one before.",
    ),
    (
        "Tiny(1), Miny(1)",
        "tiny(1) miny(1)",
        "Tiny-one is {0|{0|−1}}: positive, and smaller still. Miny-one is its negative.",
    ),
    ("1↑∗", "1^*", "A number, ups and a star side by side are added."),
];

/// A line for each term: `term: meaning`.
const TERMS: &str = include_str!("terms.txt");

pub(crate) fn section(page: &mut Page) {
    page.section("key", "Key");
    page.paragraph(
        "Left and Right move in turn, and whoever cannot move loses. Greater is better for Left.",
    );
    page.heading("Notation");
    page.add(html! { div.scroll { table #notation {
        thead { tr { th { "printed" } th { "typed" } th { "meaning" } } }
        tbody { @for (printed, typed, meaning) in NOTATION {
            tr { td.name { (printed) } td { code { (typed) } } td { (meaning) } }
        } }
    } } });
    let terms = TERMS.lines().filter_map(|line| line.split_once(": ")).collect_vec();
    let is_new =
        |field: &&Field| **field != Field::Name && terms.iter().all(|term| term.0 != field.name());
    let fields =
        Field::ALL.iter().filter(is_new).map(|field| (field.name(), field.meaning())).collect_vec();
    for (title, entries) in [("Terms", terms), ("Fields in the view of a value", fields)] {
        page.heading(title);
        page.add(html! { dl { @for (name, meaning) in entries {
            dt id={ "term-" (name.replace([' ', '_'], "-")) } { (heading(name)) }
            dd { (meaning.replace("`inf`", "infinite").replace("empty if", "left out if").replace('`', "")) }
        } } });
    }
}
