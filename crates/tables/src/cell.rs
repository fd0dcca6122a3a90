//! Typed cells.

use std::borrow::Cow;
use std::fmt;

use num_bigint::BigUint;
use num_traits::ToPrimitive;
use posets::Id;
use value_core::{Datum, Dyadic, Error, Field, Handle, Outcome, Player, Spelling, Store};

use crate::name::Name;
use crate::sheet::SHEET_DIGITS;

/// The content of one cell. It displays as a person would write it.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Cell<'a> {
    /// The column does not apply to this row.
    #[default]
    Empty,
    /// `true` or `false`.
    Bool(bool),
    /// A count or an id.
    Natural(u64),
    /// An integer that may be negative.
    Integer(i64),
    /// A count of any size.
    Count(Cow<'a, BigUint>),
    /// A count that has no end: `inf`.
    Infinite,
    /// Its negative: `-inf`.
    NegativeInfinite,
    /// An exact fraction: `3/4` in text, `0.75` elsewhere.
    Dyadic(Dyadic),
    /// A share or an estimate, rounded to this many significant digits.
    Real(f64, u8),
    /// Any text, a user's too. In CSV an apostrophe goes before text that would be misread.
    Text(Cow<'a, str>),
    /// A game value, or a list of them.
    Name(Cow<'a, Name>),
}

impl Cell<'_> {
    /// The cell that shows `field` of `value`.
    pub fn of_field(
        field: Field,
        store: &Store,
        value: Handle,
        spelling: Spelling,
    ) -> Result<Cell<'static>, Error> {
        Cell::of_datum(field.of(store, value)?, store, spelling)
    }

    /// The cell that shows a field, or the result of an expression.
    pub fn of_datum(
        datum: Option<Datum>,
        store: &Store,
        spelling: Spelling,
    ) -> Result<Cell<'static>, Error> {
        Ok(match datum {
            Some(Datum::Truth(truth)) => Cell::Bool(truth),
            Some(Datum::Count(count)) => Cell::Natural(count),
            Some(Datum::Infinite) => Cell::Infinite,
            Some(Datum::NegativeInfinite) => Cell::NegativeInfinite,
            Some(Datum::Uptimal(sum)) => Cell::of_formula(sum.name(spelling), spelling),
            Some(Datum::Sum(sum)) => Name::of_sum(store, &sum, "", spelling)?.into(),
            Some(Datum::Number(number)) => Cell::Dyadic(number),
            Some(Datum::Outcome(outcome)) => Cell::Text(outcome.letter().into()),
            Some(Datum::Value(value)) => Name::new(store, value, spelling)?.into(),
            Some(Datum::Values(values)) => Name::list(store, &values, spelling)?.into(),
            Some(Datum::Name(value)) => {
                Cell::of_name_as_text(&Name::new(store, value, spelling)?, spelling).into_owned()
            }
            Some(Datum::Text(text)) => Cell::Text(text.into()),
            None => Cell::Empty,
        })
    }

    /// The cell of the field `name`. It is text, except in LaTeX, where it must be set as mathematics.
    pub fn of_name_as_text(name: &Name, spelling: Spelling) -> Cell<'_> {
        match spelling {
            Spelling::Latex => Cell::Name(Cow::Borrowed(name)),
            _ => Cell::Text(name.short().into()),
        }
    }

    /// The cell of a `formula` whose values are in `spelling`. LaTeX typesets it as mathematics.
    pub fn of_formula(formula: String, spelling: Spelling) -> Cell<'static> {
        match spelling {
            Spelling::Latex => Name::of_formula(formula).into(),
            _ => Cell::Text(formula.into()),
        }
    }

    /// The cell as a person reads it. A fraction is written in `spelling`, to match the names.
    pub fn spelled(&self, spelling: Spelling) -> String {
        match self {
            Cell::Dyadic(number) => spelling.number(*number),
            _ => self.to_string(),
        }
    }

    /// The same cell, borrowing nothing.
    pub fn into_owned(self) -> Cell<'static> {
        match self {
            Cell::Empty => Cell::Empty,
            Cell::Infinite => Cell::Infinite,
            Cell::NegativeInfinite => Cell::NegativeInfinite,
            Cell::Bool(truth) => Cell::Bool(truth),
            Cell::Natural(number) => Cell::Natural(number),
            Cell::Integer(number) => Cell::Integer(number),
            Cell::Dyadic(number) => Cell::Dyadic(number),
            Cell::Real(number, digits) => Cell::Real(number, digits),
            Cell::Count(count) => Cell::Count(Cow::Owned(count.into_owned())),
            Cell::Text(text) => Cell::Text(Cow::Owned(text.into_owned())),
            Cell::Name(name) => Cell::Name(Cow::Owned(name.into_owned())),
        }
    }

    /// The nearest floating-point number, if the cell holds a number that has a finite one.
    pub fn to_f64(&self) -> Option<f64> {
        let number = match self {
            Cell::Natural(number) => *number as f64,
            Cell::Integer(number) => *number as f64,
            Cell::Count(count) => count.to_f64()?,
            Cell::Dyadic(number) => number.to_f64(),
            Cell::Real(number, _) => *number,
            _ => return None,
        };
        number.is_finite().then_some(number)
    }

    /// Whether the cell holds words or a name. A column that has such a cell is aligned to the left.
    pub(crate) fn is_words(&self) -> bool {
        matches!(self, Cell::Text(_) | Cell::Name(_) | Cell::Bool(_))
    }

    /// The plain decimal digits of a numeric cell.
    pub(crate) fn numeral(&self) -> Option<String> {
        match self {
            Cell::Dyadic(number) => Some(number.decimal()),
            Cell::Real(number, _) if !number.is_finite() => None,
            Cell::Natural(_) | Cell::Integer(_) | Cell::Count(_) | Cell::Real(..) => {
                Some(self.to_string())
            }
            Cell::Empty
            | Cell::Infinite
            | Cell::NegativeInfinite
            | Cell::Bool(_)
            | Cell::Text(_)
            | Cell::Name(_) => None,
        }
    }
}

impl From<Name> for Cell<'_> {
    fn from(name: Name) -> Self {
        Cell::Name(Cow::Owned(name))
    }
}

impl fmt::Display for Cell<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Cell::Empty => Ok(()),
            Cell::Infinite => f.pad("inf"),
            Cell::NegativeInfinite => f.pad("-inf"),
            Cell::Bool(truth) => truth.fmt(f),
            Cell::Natural(number) => number.fmt(f),
            Cell::Integer(number) => number.fmt(f),
            Cell::Count(count) => count.fmt(f),
            Cell::Dyadic(number) => number.fmt(f),
            Cell::Real(number, digits) => write_rounded(*number, *digits, f),
            Cell::Text(text) => text.fmt(f),
            Cell::Name(name) => name.fmt(f),
        }
    }
}

/// Writes `number` rounded to so many significant `digits`.
fn write_rounded(number: f64, digits: u8, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let digits = usize::from(digits).clamp(1, SHEET_DIGITS);
    let scientific = format!("{number:.*e}", digits - 1);
    let rounded: f64 = scientific.parse().unwrap_or(number);
    // Written out, a larger estimate would show zeros that are not significant.
    let written_out = 1e-5..10_f64.powi(digits as i32);
    if rounded == 0.0 {
        // A negative zero loses its sign.
        fmt::Display::fmt(&0.0, f)
    } else if written_out.contains(&rounded.abs()) {
        fmt::Display::fmt(&rounded, f)
    } else {
        f.pad(&scientific)
    }
}

/// A type that a column of a table can have.
pub trait ToCell {
    /// Whether the type can hold a count of more digits than a spreadsheet keeps.
    const MAY_BE_LONG: bool = false;

    /// The cell that shows `self`.
    fn to_cell(&self) -> Cell<'_>;
}

/// Implements [`ToCell`] for each type, by the expression beside it.
macro_rules! to_cell {
    ($($type:ty => |$this:ident| $cell:expr;)+) => {$(
        impl ToCell for $type {
            #[inline]
            fn to_cell(&self) -> Cell<'_> {
                let $this = self;
                $cell
            }
        }
    )+};
}

to_cell! {
    bool => |truth| Cell::Bool(*truth);
    u32 => |number| Cell::Natural((*number).into());
    u64 => |number| Cell::Natural(*number);
    usize => |number| Cell::Natural(*number as u64);
    i64 => |number| Cell::Integer(*number);
    f64 => |number| Cell::Real(*number, 6);
    Dyadic => |number| Cell::Dyadic(*number);
    Id => |id| Cell::Natural(id.index() as u64);
    String => |text| Cell::Text(Cow::Borrowed(text));
    &'static str => |text| Cell::Text(Cow::Borrowed(text));
    Name => |name| Cell::Name(Cow::Borrowed(name));
    Outcome => |outcome| Cell::Text(outcome.letter().into());
    Player => |player| Cell::Text(player.to_string().into());
    Cell<'_> => |cell| cell.clone();
}

impl ToCell for BigUint {
    const MAY_BE_LONG: bool = true;

    fn to_cell(&self) -> Cell<'_> {
        Cell::Count(Cow::Borrowed(self))
    }
}

impl<T: ToCell> ToCell for Option<T> {
    const MAY_BE_LONG: bool = T::MAY_BE_LONG;

    #[inline]
    fn to_cell(&self) -> Cell<'_> {
        self.as_ref().map_or(Cell::Empty, T::to_cell)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(number: f64, digits: u8) -> String {
        Cell::Real(number, digits).to_string()
    }

    #[test]
    fn a_real_shows_only_its_significant_digits() {
        assert_eq!(shown(653_173.0 / 1_085_601.0, 6), "0.601669");
        assert_eq!(shown(2.9347e40, 3), "2.93e40");
        assert_eq!(shown(1474.2, 3), "1.47e3");
        assert_eq!(shown(1.0, 6), "1");
        assert_eq!(shown(-0.0, 6), "0");
    }
}
