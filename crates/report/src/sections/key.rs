//! The key to the notation and the terms.

use itertools::Itertools;
use maud::html;
use value_core::Field;
use value_view::typeset::heading;

use crate::page::Page;

/// Some symbols as the page prints them, how they are typed, and what they mean.
struct Notation {
    printed: &'static str,
    typed: &'static str,
    meaning: &'static str,
}

const NOTATION: [Notation; 12] = [
    Notation {
        printed: "{a,b|c}",
        typed: "{a,b|c}",
        meaning: "Left can move to a or b, and Right to c.",
    },
    Notation {
        printed: "0, 1, ½",
        typed: "0 1 1/2",
        meaning: "Numbers: so many spare moves for Left. In 0 nobody can move.",
    },
    Notation {
        printed: "∗, ∗2",
        typed: "* *2",
        meaning: "Star is {0|0}, a heap of one token in Nim; ∗2 is a heap of two.",
    },
    Notation {
        printed: "↑, ⇑, ↑3",
        typed: "^ ^^ ^3",
        meaning: "Up is {0|∗}: above 0, and below every positive number. ⇑ is two ups.",
    },
    Notation { printed: "↓, ⇓", typed: "v vv", meaning: "Down is the negative of up." },
    Notation {
        printed: "±1, ±(a,b)",
        typed: "+-1 +-(a,b)",
        meaning: "Right's options are the negatives of Left's: ±1 is {1|−1}, a switch.",
    },
    Notation {
        printed: "↑², ↑³",
        typed: "^<2> ^<3>",
        meaning: "The powers of up. Each is positive, and far smaller than the one before.",
    },
    Notation {
        printed: "↓², ↓³",
        typed: "v<2> v<3>",
        meaning: "The negatives of ↑² and ↑³. Each is below 0.",
    },
    Notation {
        printed: "2·↑²",
        typed: "2·^<2>",
        meaning: "A count and a dot stand for so many copies, added up.",
    },
    Notation {
        printed: "Tiny(1), Miny(1)",
        typed: "tiny(1) miny(1)",
        meaning: "Tiny-one is {0|{0|−1}}: positive, and smaller still. Miny-one is its negative.",
    },
    Notation {
        printed: "1↑∗",
        typed: "1^*",
        meaning: "A number, ups and a star side by side are added.",
    },
    Notation {
        printed: "ℤ, ℤ₈, ℤ₂³",
        typed: "",
        meaning: "Groups, not values. ℤ is the multiples of a generator that never add up to 0, and ℤ₈ those \
                  of one whose 8 copies do. ℤ₂³ is the sums of 3 generators, each of which is its own negative.",
    },
];

/// A line for each term: `term: meaning`.
const TERMS: &str = include_str!("terms.txt");

/// Adds the key.
pub(crate) fn section(page: &mut Page) {
    page.section("key", "Key");
    page.paragraph(
        "Left and Right move in turn, and whoever cannot move loses. Greater is better for Left.",
    );
    page.heading("Notation");
    page.add(html! { div.scroll { table #notation {
        thead { tr { th { "printed" } th { "typed" } th { "meaning" } } }
        tbody { @for Notation { printed, typed, meaning } in NOTATION {
            tr { td.name { (printed) } td { code { (typed) } } td { (meaning) } }
        } }
    } } });
    let terms = TERMS.lines().filter_map(|line| line.split_once(": ")).collect_vec();
    definitions(page, "Terms", &terms);
    // A view is headed by its value's name, so that field needs no entry. Nor does a field that is a term.
    let fields = (Field::ALL.iter())
        .filter(|&&field| {
            field != Field::Name && terms.iter().all(|(term, _)| *term != field.name())
        })
        .map(|field| (field.name(), field.meaning()))
        .collect_vec();
    definitions(page, "Fields in the view of a value", &fields);
}

/// Adds a list of names and their meanings under `title`. Each name can be linked to.
fn definitions(page: &mut Page, title: &str, entries: &[(&str, &str)]) {
    page.heading(title);
    page.add(html! { dl { @for (name, meaning) in entries {
        dt id={ "term-" (name.replace([' ', '_'], "-")) } { (heading(name)) }
        dd { (for_page(meaning)) }
    } } });
}

/// The `meaning` of a field, which is written about the cells of a table, reworded for the page.
fn for_page(meaning: &str) -> String {
    meaning.replace("`inf`", "infinite").replace("empty if", "left out if").replace('`', "")
}
