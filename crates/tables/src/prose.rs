//! Numbers and words for a person to read.

use std::fmt::Display;

use unicode_width::UnicodeWidthStr;

/// The columns of a terminal that `text` takes.
pub fn display_width(text: &str) -> usize {
    text.width()
}

/// `digits` in groups of three.
pub(crate) fn in_threes(digits: &str, separator: &str) -> String {
    let mut text = String::with_capacity(2 * digits.len());
    for (place, digit) in digits.chars().enumerate() {
        if place > 0 && (digits.len() - place).is_multiple_of(3) {
            text.push_str(separator);
        }
        text.push(digit);
    }
    text
}

/// `1474` as `1,474`, for prose.
pub fn grouped(count: impl Display) -> String {
    in_threes(&count.to_string(), ",")
}

/// `1 job` or `1,474 jobs`.
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = grouped(count);
    let ending = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{ending}")
}
