//! The cells of tables, as a person reads them.

use maud::{Markup, html};
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use tables::{Cell, grouped};
use value_view::typeset;

/// Every digit, and then the count's size if it is long. A line may break after any comma.
pub(crate) fn count(count: &BigUint) -> Markup {
    let digits = grouped(count);
    html! {
        @if let Some(size) = count.to_f64().filter(|&size| size >= 1e9) {
            span.digits { @for group in digits.split_inclusive(',') { (group) wbr; } } " "
            span.size { "(" (typeset::scientific(format!("{size:.1e}"))) ")" }
        } @else { (digits) }
    }
}

/// A cell as the page shows it.
pub(crate) fn content(cell: &Cell<'_>) -> Markup {
    match cell {
        Cell::Natural(whole) => count(&BigUint::from(*whole)),
        Cell::Count(whole) => count(whole),
        Cell::Integer(_) | Cell::Dyadic(_) => html! { (typeset::numbers(cell)) },
        Cell::Real(..) => html! { (typeset::scientific(cell)) },
        Cell::Bool(true) => html! { "yes" },
        Cell::Bool(false) => html! { "no" },
        _ => html! { (cell) },
    }
}

/// Whether `cell` is aligned as numbers are.
pub(crate) fn is_numeric(cell: &Cell<'_>) -> bool {
    !matches!(cell, Cell::Empty | Cell::Infinite | Cell::Text(_) | Cell::Name(_))
}
