//! What a spreadsheet would do to a cell, and the spellings that it leaves alone.

use crate::prose::in_threes;

/// The digits that a spreadsheet keeps of a number.
pub(crate) const SHEET_DIGITS: usize = 15;

/// Whether a spreadsheet keeps every digit of `numeral`.
pub(crate) fn fits_sheet(numeral: &str) -> bool {
    let digits = numeral.trim_start_matches(['-', '0', '.']).split('e').next().unwrap_or("");
    digits.bytes().filter(u8::is_ascii_digit).count() <= SHEET_DIGITS
}

/// A long numeral as text: `1_234_567_890_123_456`, which Python and Rust read as they stand.
pub(crate) fn long_numeral_as_text(numeral: &str) -> String {
    if !numeral.bytes().all(|b| b.is_ascii_digit()) {
        return format!("'{numeral}");
    }
    in_threes(numeral, "_")
}

/// Whether a spreadsheet could take `text` for a formula, a date, a time or another number.
pub(crate) fn is_misread(text: &str) -> bool {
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
