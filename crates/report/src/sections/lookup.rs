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
        // The script takes this away, or says what else is missing.
        p #missing {
            "This page's script is not running. Its figures and tables are all here, but no value can be \
             opened, and nothing can be filtered or saved."
        }
        div.controls hidden {
            label { "Type any value, and press Enter to open it" (value_input("search", "{0|*}, up, 0.5, {3|-1} + ^")) }
        }
        p #found aria-live="polite" {}
    });
}
