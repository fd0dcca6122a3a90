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

/// A cell's style class and its content.
pub(crate) fn shown(cell: Cell<'_>) -> (&'static str, Markup) {
    match cell {
        Cell::Natural(whole) => ("number", count(&whole.into())),
        Cell::Count(whole) => ("number", count(&whole)),
        Cell::Integer(_) | Cell::Dyadic(_) => ("number", html! { (typeset::numbers(cell)) }),
        Cell::Real(..) => ("number", html! { (typeset::scientific(cell)) }),
        Cell::Bool(flag) => ("number", html! { @if flag { "yes" } @else { "no" } }),
        _ => ("text", html! { (cell) }),
    }
}
