//! What a spreadsheet would do to a cell, and the spellings that it leaves alone.

use crate::prose::in_threes;

/// The digits that a spreadsheet keeps of a number.
pub(crate) const SHEET_DIGITS: usize = 15;

/// The least count that has more digits than a spreadsheet keeps.
pub(crate) const LEAST_LONG_COUNT: u64 = 10_u64.pow(SHEET_DIGITS as u32);

/// Whether a spreadsheet keeps every digit of `numeral`.
pub(crate) fn fits_sheet(numeral: &str) -> bool {
    let significant = numeral.trim_start_matches(['-', '0', '.']);
    let before_exponent = significant.bytes().take_while(|&byte| byte != b'e');
    before_exponent.filter(u8::is_ascii_digit).count() <= SHEET_DIGITS
}

/// A long numeral as text: `1_234_567_890_123_456`, which Python and Rust read as they stand.
pub(crate) fn long_numeral_as_text(numeral: &str) -> String {
    if numeral.bytes().all(|byte| byte.is_ascii_digit()) {
        in_threes(numeral, "_")
    } else {
        format!("'{numeral}")
    }
}

/// Whether a spreadsheet could take `text` for a formula, a date, a time or another number.
pub(crate) fn is_misread(text: &str) -> bool {
    if is_plain_number(text) {
        return !fits_sheet(text);
    }
    let trimmed = text.trim();
    text.starts_with(['\t', '\r', '\n'])
        || trimmed.starts_with(['=', '+', '-', '@', '\''])
        || trimmed.eq_ignore_ascii_case("true")
        || trimmed.eq_ignore_ascii_case("false")
        || looks_numeric(trimmed)
}

/// Whether `text` is a number just as a spreadsheet would write it back: `0.5`, but not `0.50` or `-0`.
fn is_plain_number(text: &str) -> bool {
    let Ok(number) = text.parse::<f64>() else { return false };
    number.is_finite() && text != "-0" && number.to_string() == text
}

/// Whether `text` has a digit, and otherwise only what dates, times and amounts are written with.
fn looks_numeric(text: &str) -> bool {
    const PUNCTUATION: &str = " /-−+.,:%$€£()";
    let mut words = text.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty());
    text.contains(|c: char| c.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || PUNCTUATION.contains(c))
        && words.all(is_part_of_number)
}

/// Whether `word` can stand in a date, a time or a number with an exponent.
fn is_part_of_number(word: &str) -> bool {
    const MARKS: [&str; 4] = ["e", "t", "am", "pm"];
    const MONTHS: &str =
        "january february march april may june july august september october november december";
    let word = word.to_ascii_lowercase();
    let is_month = word.len() >= 3 && MONTHS.split(' ').any(|month| month.starts_with(&word));
    is_month || MARKS.contains(&word.as_str())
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
}
