//! The key to the notation and the terms.

use maud::html;
use value_core::Outcome;

use crate::page::Page;

/// A symbol, how it is typed, and what it means.
const NOTATION: [(&str, &str, &str); 9] = [
    ("{a,b|c}", "{a,b|c}", "Left can move to a or b, and Right to c."),
    ("0, 1, ½", "0 1 1/2", "Numbers: so many spare moves for Left. In 0 nobody can move."),
    ("∗, ∗2", "* *2", "Star is {0|0}, a heap of one token in Nim; ∗2 is a heap of two."),
    ("↑, ⇑, ↑3", "^ ^^ ^3", "Up is {0|∗}: above 0, and below every positive number. ⇑ is two ups."),
    ("↓, ⇓", "v vv", "Down is the negative of up."),
    ("±1, ±(a,b)", "+-1 +-(a,b)", "Right's options are the negatives of Left's: ±1 is {1|−1}."),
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

const TERMS: [(&str, &str); 14] = [
    ("birthday", "The first day by which a value is born."),
    ("form", "A way to write a value. The canonical form is the simplest, and the one shown."),
    ("negative", "The same game with the players swapped. The two add up to 0."),
    ("confused", "Neither greater, less nor equal; otherwise two values are comparable."),
    ("antichain", "A set of values that are all confused. The width is the size of a largest one."),
    ("cover", "A pair of values, one just above the other with none of the day between."),
    ("level", "The length of the longest chain of values below a value."),
    ("stop", "The number that best play reaches: the Left stop if Left starts."),
    ("mean", "What a game is worth on average, over many copies."),
    (
        "temperature",
        "How urgent it is to move: above 0 for a hot value, 0 for a tepid one, below 0 for a number.",
    ),
    (
        "thermograph",
        "The two stops as a tax on moving rises. They meet at the mean, when the tax is the temperature.",
    ),
    ("infinitesimal", "Between all the negative numbers and all the positive ones."),
    ("all-small", "Wherever play leads, both players can move or neither can."),
    ("nimber", "The value of a heap in Nim."),
];

pub(crate) fn who_wins(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Left => "Left wins",
        Outcome::Right => "Right wins",
        Outcome::Previous => "the second player wins",
        Outcome::Next => "the first player wins",
    }
}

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
    page.heading("Terms");
    page.add(html! { dl {
        dt { "outcome" }
        dd { @for outcome in Outcome::ALL { (outcome) ": " (who_wins(outcome)) ". " } }
        @for (term, meaning) in TERMS { dt { (term) } dd { (meaning) } }
    } });
}
