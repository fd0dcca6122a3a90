//! Typed cells.

use std::borrow::Cow;
use std::fmt;

use num_bigint::BigUint;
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
        let named = |name| Cell::Name(Cow::Owned(name));
        Ok(match datum {
            Some(Datum::Truth(truth)) => Cell::Bool(truth),
            Some(Datum::Count(count)) => Cell::Natural(count),
            Some(Datum::Infinite) => Cell::Infinite,
            Some(Datum::Uptimal(sum)) => Cell::of_formula(sum.name(spelling), spelling),
            Some(Datum::Sum(sum)) => named(Name::of_sum(store, &sum, "", spelling)?),
            Some(Datum::Number(number)) => Cell::Dyadic(number),
            Some(Datum::Outcome(outcome)) => Cell::Text(outcome.letter().into()),
            Some(Datum::Value(value)) => named(Name::new(store, value, spelling)?),
            Some(Datum::Values(values)) => named(Name::list(store, &values, spelling)?),
            Some(Datum::Name(value)) if spelling == Spelling::Latex => {
                named(Name::new(store, value, spelling)?)
            }
            Some(Datum::Name(value)) => Cell::Text(store.name(value, spelling)?.into()),
            Some(Datum::Text(text)) => Cell::Text(text.into()),
            _ => Cell::Empty,
        })
    }

    /// The cell of a `formula` whose values are in `spelling`. LaTeX typesets it as mathematics.
    pub fn of_formula(formula: String, spelling: Spelling) -> Cell<'static> {
        match spelling {
            Spelling::Latex => Cell::Name(Cow::Owned(Name::of_formula(formula))),
            _ => Cell::Text(formula.into()),
        }
    }

    /// It for a person, with a fraction in `spelling` as the names are.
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
            Cell::Bool(x) => Cell::Bool(x),
            Cell::Natural(x) => Cell::Natural(x),
            Cell::Integer(x) => Cell::Integer(x),
            Cell::Dyadic(x) => Cell::Dyadic(x),
            Cell::Real(x, digits) => Cell::Real(x, digits),
            Cell::Count(x) => Cell::Count(Cow::Owned(x.into_owned())),
            Cell::Text(x) => Cell::Text(Cow::Owned(x.into_owned())),
            Cell::Name(x) => Cell::Name(Cow::Owned(x.into_owned())),
        }
    }

    /// The plain decimal digits of a numeric cell.
    pub(crate) fn numeral(&self) -> Option<String> {
        match self {
            Cell::Dyadic(number) => Some(number.decimal()),
            Cell::Real(number, _) if !number.is_finite() => None,
            Cell::Natural(_) | Cell::Integer(_) | Cell::Count(_) | Cell::Real(..) => {
                Some(self.to_string())
            }
            Cell::Empty | Cell::Infinite | Cell::Bool(_) | Cell::Text(_) | Cell::Name(_) => None,
        }
    }
}

impl fmt::Display for Cell<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Cell::Empty => Ok(()),
            Cell::Infinite => f.pad("inf"),
            Cell::Bool(x) => x.fmt(f),
            Cell::Natural(x) => x.fmt(f),
            Cell::Integer(x) => x.fmt(f),
            Cell::Count(x) => x.fmt(f),
            Cell::Dyadic(x) => x.fmt(f),
            Cell::Real(x, digits) => {
                let digits = usize::from(*digits).clamp(1, SHEET_DIGITS);
                let scientific = format!("{x:.*e}", digits - 1);
                let rounded: f64 = scientific.parse().unwrap_or(*x);
                // Written out, a large estimate would show zeros that are not significant.
                if rounded == 0.0 || (1e-5..10_f64.powi(digits as i32)).contains(&rounded.abs()) {
                    (rounded + 0.0).fmt(f)
                } else {
                    scientific.fmt(f)
                }
            }
            Cell::Text(x) => x.fmt(f),
            Cell::Name(x) => x.fmt(f),
        }
    }
}

/// What can be the type of a column.
pub trait ToCell {
    /// Whether it can be a count of more digits than a spreadsheet keeps.
    const MAY_BE_LONG: bool = false;

    /// The cell that shows it.
    fn to_cell(&self) -> Cell<'_>;
}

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
    bool => |x| Cell::Bool(*x);
    u32 => |x| Cell::Natural((*x).into());
    u64 => |x| Cell::Natural(*x);
    usize => |x| Cell::Natural(*x as u64);
    i64 => |x| Cell::Integer(*x);
    f64 => |x| Cell::Real(*x, 6);
    Dyadic => |x| Cell::Dyadic(*x);
    Id => |x| Cell::Natural(x.index() as u64);
    String => |x| Cell::Text(Cow::Borrowed(x));
    &'static str => |x| Cell::Text(Cow::Borrowed(x));
    Name => |x| Cell::Name(Cow::Borrowed(x));
    Outcome => |x| Cell::Text(x.letter().into());
    Player => |x| Cell::Text(x.to_string().into());
    Cell<'_> => |x| x.clone();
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

    #[test]
    fn a_real_shows_only_its_significant_digits() {
        let shown = |x, digits| Cell::Real(x, digits).to_string();
        assert_eq!(shown(653_173.0 / 1_085_601.0, 6), "0.601669");
        assert_eq!(shown(2.9347e40, 3), "2.93e40");
        assert_eq!(shown(1474.2, 3), "1.47e3");
        assert_eq!(shown(1.0, 6), "1");
        assert_eq!(shown(-0.0, 6), "0");
    }
}
