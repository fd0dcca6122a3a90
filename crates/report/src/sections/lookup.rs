//! The box in which any value is typed.

use maud::{Markup, html};

use crate::page::Page;

pub(crate) fn value_input(id: &str, example: &str) -> Markup {
    html! {
        input id=(id) type="search" placeholder=(example) autocomplete="off" autocapitalize="off"
            autocorrect="off" spellcheck="false";
    }
}

pub(crate) fn add(page: &mut Page) {
    page.add(html! {
        div.controls hidden {
            label { "Type any value, and press Enter to open it" (value_input("search", "{0|*}, up, 0.5, {3|-1} + ^")) }
        }
        p #found aria-live="polite" {}
    });
}
