//! The further columns of a user's file, which a selection can show and group by.

use std::cmp::Ordering;

use tables::Cell;

use crate::members::Item;

/// A column that stands beside a list of values.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnColumn {
    /// Its heading.
    pub name: String,
    /// Its text in the row of each value.
    pub cells: Vec<String>,
}

impl OwnColumn {
    /// The cell at `place`, or `None` if it is empty. It is a number only if that prints as the very
    /// same text, so that `007` and `1.50` come back as they were given.
    pub(crate) fn item(&self, place: usize) -> Option<Item> {
        let text = self.cells.get(place).filter(|text| !text.is_empty())?;
        let integer = text.parse().ok().map(Cell::Integer);
        let real = text.parse().ok().filter(|x: &f64| x.is_finite()).map(|x| Cell::Real(x, 15));
        let number = integer.or(real).filter(|cell| cell.to_string() == *text);
        Some(Item::Spelled {
            rank: 0,
            cell: number.unwrap_or_else(|| Cell::Text(text.clone().into())),
        })
    }
}

/// Numbers come first, by size, and then text in alphabetical order.
pub(crate) fn ordering(a: &Item, b: &Item) -> Ordering {
    let (Item::Spelled { cell: a, .. }, Item::Spelled { cell: b, .. }) = (a, b) else {
        return Ordering::Equal;
    };
    let by_size = match (size(a), size(b)) {
        (Some(a), Some(b)) => a.total_cmp(&b),
        (a, b) => a.is_none().cmp(&b.is_none()),
    };
    by_size.then_with(|| match (a, b) {
        (Cell::Text(a), Cell::Text(b)) => a.cmp(b),
        _ => a.to_string().cmp(&b.to_string()),
    })
}

fn size(cell: &Cell<'_>) -> Option<f64> {
    match cell {
        Cell::Integer(integer) => Some(*integer as f64),
        Cell::Real(real, _) => Some(*real),
        Cell::Text(text) => text.parse().ok().filter(|x: &f64| x.is_finite()),
        _ => None,
    }
}
