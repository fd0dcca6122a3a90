//! What spreadsheets make of expressions.
//!
//! A date cannot be turned back, because `2-Jan` may have been `1/2` or `2/1`. It must still be
//! caught: `2026-01-02` would otherwise read as a difference of three numbers.

use expressions::is_function;
use itertools::Itertools;

use super::shapes::is_error_code;

/// No spreadsheet turns a cell into anything longer than so many bytes.
const LONGEST_DAMAGED_CELL: usize = 40;

/// What a spreadsheet has done to a cell. It displays as the rest of a sentence about the cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Damage {
    #[error(
        "is a spreadsheet's error code: the cell was taken for a formula; format the column as text and type it again"
    )]
    ErrorCode,
    #[error(
        "is a date: a spreadsheet has turned a fraction such as 1/2 into it; format the column as text and type it again, or write 0.5"
    )]
    Date,
    #[error(
        "is a number that a spreadsheet has rounded; format the column as text and type all its digits"
    )]
    Rounded,
    #[error("has a decimal comma or a thousands separator; write a number as 0.75, 3/4 or 1000")]
    Comma,
    #[error("is a spreadsheet's mixed fraction; write 1 1/2 as 3/2")]
    MixedFraction,
    #[error(
        "is ambiguous: to an accountant the brackets mean a negative number; write it with a minus sign, or without them"
    )]
    AccountantsBrackets,
    #[error(
        "is ambiguous in a file with semicolons: the point may mark thousands or decimals; write a whole number or a fraction"
    )]
    AmbiguousPoint,
}

/// What a point between digits means in a file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Point {
    Decimal,
    DecimalOrThousands,
}

impl Point {
    /// A spreadsheet that parts cells by semicolons writes a decimal comma, and may put a point between
    /// thousands.
    pub fn in_file(has_semicolons: bool) -> Point {
        if has_semicolons { Point::DecimalOrThousands } else { Point::Decimal }
    }
}

/// What a spreadsheet has done to the cell `text`, if it shows.
pub(super) fn diagnose(text: &str, point: Point) -> Option<Damage> {
    if text.len() > LONGEST_DAMAGED_CELL {
        return None;
    }
    if is_error_code(text) {
        return Some(Damage::ErrorCode);
    }
    if is_date(text) {
        return Some(Damage::Date);
    }
    let shape = shape_of(text);
    if ["(9)", "(9.9)", "(9,9)", "(9,9.9)", "(9.9,9)"].contains(&shape.as_str()) {
        return Some(Damage::AccountantsBrackets);
    }
    let has_exponent = text.contains(['E', 'e']);
    match shape.trim_start_matches('-') {
        "9a+9" | "9.9a+9" | "9.9a-9" if has_exponent => Some(Damage::Rounded),
        "9,9a+9" | "9,9a-9" if has_exponent => Some(Damage::Comma),
        "9,9" | "9,9,9" | "9,9.9" => Some(Damage::Comma),
        "9 9/9" => Some(Damage::MixedFraction),
        _ if point == Point::DecimalOrThousands && is_in_thousands(text) => {
            Some(Damage::AmbiguousPoint)
        }
        _ => None,
    }
}

/// The plain decimal for a number in scientific notation, such as `-1E+00` or `2.50E-01`. There is none
/// if the digits stop short of the units, as in `1.8E+12`, since those that are missing need not be zeros.
pub(super) fn scientific_as_decimal(text: &str) -> Option<String> {
    let (mantissa, exponent) = text.split_once(['E', 'e'])?;
    let exponent: i8 = exponent.parse().ok()?;
    let (sign, unsigned) = match mantissa.strip_prefix('-') {
        Some(unsigned) => ("-", unsigned),
        None => ("", mantissa),
    };
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    if whole.is_empty() || !is_digits(whole) || !is_digits(fraction) {
        return None;
    }
    // This is negative, and so refused, if the last digit stands left of the units.
    let decimal_places = usize::try_from(fraction.len() as i64 - i64::from(exponent)).ok()?;
    let digits = format!("{:0>width$}", format!("{whole}{fraction}"), width = decimal_places + 1);
    let (before_point, after_point) = digits.split_at(digits.len() - decimal_places);
    Some(match after_point.trim_end_matches('0') {
        "" => format!("{sign}{before_point}"),
        decimals => format!("{sign}{before_point}.{decimals}"),
    })
}

/// `text` with `9` for each run of digits and `a` for each run of letters, so that `2-Jan` is `9-a`.
fn shape_of(text: &str) -> String {
    let classes = text.chars().map(|character| match character {
        '0'..='9' => '9',
        _ if character.is_alphabetic() => 'a',
        _ => character,
    });
    classes.dedup().collect()
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether `text` is such as `1.000` or `-12.500`.
fn is_in_thousands(text: &str) -> bool {
    let unsigned = text.trim_start_matches(['-', '−', '+']);
    let Some((first, last)) = unsigned.split_once('.') else { return false };
    let is_leading_group = (1..=3).contains(&first.len()) && !first.starts_with('0');
    is_leading_group && last.len() == 3 && is_digits(first) && is_digits(last)
}

/// Whether `text` is a date in one of the formats of spreadsheets, perhaps with a time.
pub(super) fn is_date(text: &str) -> bool {
    let numbers =
        text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()).collect_vec();
    match without_time(&shape_of(text)) {
        "9/9/9" | "9.9.9" => true,
        // The signs for a month in Chinese and Japanese, and in Korean.
        "9a9a" | "9a9a9a" => text.contains(['月', '월']),
        "9-9-9" => is_date_rather_than_difference(&numbers),
        "9/9" => numbers.iter().any(|number| is_padded(number)),
        // These shapes are hardly anything but dates, so the month may be in any language.
        "9-a" | "9-a." | "a-9" | "a.-9" | "9-a-9" | "9-a.-9" | "9. a" | "9.a" | "9/a" | "a/9" => {
            could_name_month(text)
        }
        // These could be a number beside a stray word.
        "9 a" | "a 9" | "9 a 9" | "a 9, 9" | "9. a 9" => names_english_month(text),
        _ => false,
    }
}

/// The `shape` of a date without the time at its end, such as ` 12:00:00 AM` or `T00:00:00`.
fn without_time(shape: &str) -> &str {
    let without_am_or_pm = shape.strip_suffix(" a").unwrap_or(shape);
    let times = [" 9:9:9", "a9:9:9", " 9:9"];
    times.iter().find_map(|time| without_am_or_pm.strip_suffix(time)).unwrap_or(shape)
}

/// Whether three or more `numbers` with dashes between them look like `2026-1-2` rather than `3-2-1`.
fn is_date_rather_than_difference(numbers: &[&str]) -> bool {
    let short_numbers = numbers.iter().filter(|number| number.len() <= 2).count();
    let ends_in_short_year = numbers[2].len() == 2 && short_numbers == numbers.len();
    let has_full_year = numbers.iter().any(|number| is_year(number)) && short_numbers >= 2;
    ends_in_short_year || has_full_year || numbers.iter().any(|number| is_padded(number))
}

/// Whether `number` is such as `02`.
fn is_padded(number: &str) -> bool {
    number.len() == 2 && number.starts_with('0')
}

fn is_year(number: &str) -> bool {
    number.len() == 4 && (number.starts_with("19") || number.starts_with("20"))
}

/// Whether the one word in `text` is long enough for a month, and is neither downs nor a function.
fn could_name_month(text: &str) -> bool {
    let word = text.trim_matches(|c: char| !c.is_alphabetic()).to_lowercase();
    word.chars().count() >= 3 && word.contains(|c| c != 'v') && !is_function(&word)
}

fn names_english_month(text: &str) -> bool {
    const MONTHS: &str = "jan feb mar apr may jun jul aug sep oct nov dec";
    let text = text.to_lowercase();
    MONTHS.split(' ').any(|month| text.contains(month))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_are_named_in_every_common_format() {
        for text in [
            "2-Jan",
            "02-Jan",
            "Jan-02",
            "Jan-16",
            "2-Jan-26",
            "1/2/2026",
            "01/02/26",
            "01/02",
            "2026-01-02",
            "2026-12-16",
            "1-2-2026",
            "1-2-26",
            "02.01.2026",
            "02. Jan",
            "2-janv.",
            "4-Mär",
            "2026-01-02 00:00:00",
            "2026-01-02T00:00:00",
            "1/2/2026 0:00",
            "Jan 2",
            "2 January 2026",
            "1/2/2026 12:00:00 AM",
            "1月2日",
        ] {
            assert_eq!(diagnose(text, Point::Decimal), Some(Damage::Date), "{text}");
        }
    }

    #[test]
    fn other_damage_is_named() {
        for (text, cause) in [
            ("#NAME?", "formula"),
            ("Err:509", "formula"),
            ("1.82344E+12", "rounded"),
            ("-0,75", "decimal comma"),
            ("1 1/2", "mixed fraction"),
        ] {
            let damage = diagnose(text, Point::Decimal).unwrap();
            assert!(damage.to_string().contains(cause), "{text}");
        }
    }

    #[test]
    fn scientific_notation_reads_only_if_its_digits_reach_the_units() {
        for (text, decimal) in [
            ("-1E+00", "-1"),
            ("0.00E+00", "0"),
            ("1.20E+02", "120"),
            ("6.25E-02", "0.0625"),
            ("5e-1", "0.5"),
            ("-1.500000000000000000e+00", "-1.5"),
        ] {
            assert_eq!(scientific_as_decimal(text).as_deref(), Some(decimal));
        }
        for text in ["1E+01", "1.8E+12", "e+00", "1e", "1,5E+00", "1-1e+00", "1e-999"] {
            assert_eq!(scientific_as_decimal(text), None, "{text}");
        }
    }

    #[test]
    fn expressions_are_left_alone() {
        for text in
            ["1/2", "3-2-1", "2026-1", "1-v", "1-vvv", "1v3", "vvv-1", "1v+2", "0.75", "1/2 junk"]
        {
            assert_eq!(diagnose(text, Point::Decimal), None, "{text}");
        }
    }
}
