//! The box in which any value is typed.

use maud::{Markup, html};

use crate::page::Page;

/// A box for a value, in which the browser corrects nothing.
pub(crate) fn value_input(id: &str, example: &str) -> Markup {
    html! {
        input id=(id) type="search" placeholder=(example) autocomplete="off" autocapitalize="off"
            autocorrect="off" spellcheck="false";
    }
}

/// Adds the box and the place for its answer. The script shows the box once it can answer.
pub(crate) fn add(page: &mut Page) {
    page.add(html! {
        div.controls hidden {
            label { "Type any value, and press Enter to open it" (value_input("search", "{0|*}, up, 0.5, {3|-1} + ^")) }
        }
        p #found aria-live="polite" {}
    });
}
