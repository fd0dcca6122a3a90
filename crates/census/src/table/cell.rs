//! Typed cells, and how each is spelled so that a spreadsheet reads it as it is meant.

use std::borrow::Cow;
use std::fmt;

use num_bigint::BigUint;
use value_core::{Dyadic, Outcome, Player};

use super::Name;
use crate::day::universe::Universe;
use posets::Id;

/// The digits that a spreadsheet keeps of a number.
pub(super) const SHEET_DIGITS: usize = 15;

/// The content of one cell. It displays as a person would write it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Cell<'a> {
    /// The column does not apply to this row.
    Empty,
    /// `true` or `false`.
    Bool(bool),
    /// A count or an id.
    Natural(u64),
    /// An integer that may be negative.
    Integer(i64),
    /// A count of any size.
    Count(Cow<'a, BigUint>),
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
    /// The plain decimal digits of a numeric cell.
    pub(super) fn numeral(&self) -> Option<String> {
        match self {
            Cell::Dyadic(number) => Some(number.decimal()),
            Cell::Real(number, _) if !number.is_finite() => None,
            Cell::Natural(_) | Cell::Integer(_) | Cell::Count(_) | Cell::Real(..) => {
                Some(self.to_string())
            }
            Cell::Empty | Cell::Bool(_) | Cell::Text(_) | Cell::Name(_) => None,
        }
    }
}

impl fmt::Display for Cell<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Cell::Empty => Ok(()),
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

/// Whether a spreadsheet keeps every digit of `numeral`.
pub(super) fn fits_sheet(numeral: &str) -> bool {
    let digits = numeral.trim_start_matches(['-', '0', '.']).split('e').next().unwrap_or("");
    digits.bytes().filter(u8::is_ascii_digit).count() <= SHEET_DIGITS
}

/// A long numeral as text: `1_234_567_890_123_456`, which Python and Rust read as they stand.
pub(super) fn long_numeral_as_text(numeral: &str) -> String {
    if !numeral.bytes().all(|b| b.is_ascii_digit()) {
        return format!("'{numeral}");
    }
    let groups = numeral.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    groups.collect::<Vec<_>>().join("_")
}

/// Whether a spreadsheet could take `text` for a formula, a date, a time or another number.
pub(super) fn is_misread(text: &str) -> bool {
    let is_own_number =
        text.parse::<f64>().is_ok_and(|x| x.is_finite() && (x + 0.0).to_string() == text);
    if is_own_number {
        return !fits_sheet(text);
    }
    let trimmed = text.trim();
    let numeric_word = |word: &str| {
        const WORDS: &str = "e t am pm january february march april may june july august \
            september october november december";
        let word = word.to_ascii_lowercase();
        let abbreviates = |known: &str| word.len() >= 3 && known.starts_with(&word);
        word.is_empty() || WORDS.split(' ').any(|known| known == word || abbreviates(known))
    };
    let looks_numeric = || {
        trimmed.contains(|c: char| c.is_ascii_digit())
            && trimmed.chars().all(|c| c.is_ascii_alphanumeric() || " /-−+.,:%$€£()".contains(c))
            && trimmed.split(|c: char| !c.is_ascii_alphabetic()).all(numeric_word)
    };
    text.starts_with(['\t', '\r', '\n'])
        || trimmed.starts_with(['=', '+', '-', '@', '\''])
        || ["true", "false"].iter().any(|word| trimmed.eq_ignore_ascii_case(word))
        || looks_numeric()
}

/// What can be the type of a column.
pub trait ToCell {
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
    BigUint => |x| Cell::Count(Cow::Borrowed(x));
    Dyadic => |x| Cell::Dyadic(*x);
    Id => |x| Cell::Natural(x.index() as u64);
    String => |x| Cell::Text(Cow::Borrowed(x));
    &'static str => |x| Cell::Text(Cow::Borrowed(x));
    Name => |x| Cell::Name(Cow::Borrowed(x));
    Outcome => |x| Cell::Text(x.letter().into());
    Player => |x| Cell::Text(x.to_string().into());
    Universe => |x| Cell::Text(x.to_string().into());
    Cell<'_> => |x| x.clone();
}

impl<T: ToCell> ToCell for Option<T> {
    #[inline]
    fn to_cell(&self) -> Cell<'_> {
        self.as_ref().map_or(Cell::Empty, T::to_cell)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formulas_dates_and_altered_numbers_are_misread() {
        for text in [
            "=1+1",
            " =1",
            "+-1",
            "-1*",
            "@A1",
            "\t1",
            "1/2",
            "2-Jan",
            "March 3",
            "1,234",
            "1e5",
            "007",
            "0.50",
            "(5)",
            "12:30",
            "50%",
            "TRUE",
            "-0",
            "'x",
            "1234567890123456",
        ] {
            assert!(is_misread(text), "{text}");
        }
        for text in ["", "-3", "0.75", "*2", "1*", "{1|0}", "[1,234]", "day 3", "nim", "may", "1^"]
        {
            assert!(!is_misread(text), "{text}");
        }
    }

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
