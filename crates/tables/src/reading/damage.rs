//! What spreadsheets make of expressions.
//!
//! A date cannot be turned back, because `2-Jan` may have been `1/2` or `2/1`. It must still be
//! caught: `2026-01-02` would otherwise read as a difference of three numbers.

use expressions::is_function;

use super::shapes::is_error_code;

/// What a spreadsheet has done to the cell `text`, if it shows. A spreadsheet that parts cells by
/// semicolons writes a decimal comma, and may put a point between thousands.
pub fn diagnose(text: &str, has_semicolons: bool) -> Option<&'static str> {
    // Each run of digits becomes `9` and each run of letters `a`, so `2-Jan` is `9-a`.
    let class = |c: char| match c {
        '0'..='9' => '9',
        _ if c.is_alphabetic() => 'a',
        _ => c,
    };
    const LONGEST_DAMAGED_CELL: usize = 40;
    if text.len() > LONGEST_DAMAGED_CELL {
        return None;
    }
    let mut shape: Vec<char> = text.chars().map(class).collect();
    shape.dedup();
    let shape = String::from_iter(shape);
    if is_error_code(text) {
        Some(
            "is a spreadsheet's error code: the cell was taken for a formula; format the column as text and type it again",
        )
    } else if is_date(text, &shape) {
        Some(
            "is a date: a spreadsheet has turned a fraction such as 1/2 into it; format the column as text and type it again, or write 0.5",
        )
    } else if matches!(
        shape.trim_start_matches('-'),
        "9.9a+9" | "9,9a+9" | "9a+9" | "9.9a-9" | "9,9a-9"
    ) && text.contains(['E', 'e'])
    {
        Some(
            "is a number that a spreadsheet has rounded; format the column as text and type all its digits",
        )
    } else if matches!(shape.trim_start_matches('-'), "9,9" | "9,9,9" | "9,9.9") {
        Some("has a decimal comma or a thousands separator; write a number as 0.75, 3/4 or 1000")
    } else if shape.trim_start_matches('-') == "9 9/9" {
        Some("is a spreadsheet's mixed fraction; write 1 1/2 as 3/2")
    } else if matches!(&*shape, "(9)" | "(9.9)" | "(9,9)" | "(9,9.9)" | "(9.9,9)" | "(9/9)") {
        Some(
            "is ambiguous: to an accountant the brackets mean a negative number; write it with a minus sign, or without them",
        )
    } else if has_semicolons && is_in_thousands(text) {
        Some(
            "is ambiguous in a file with semicolons: the point may mark thousands or decimals; write a whole number or a fraction",
        )
    } else {
        None
    }
}

/// Such as `1.000` or `-12.500`.
fn is_in_thousands(text: &str) -> bool {
    let is_digits = |digits: &str| digits.bytes().all(|byte| byte.is_ascii_digit());
    text.trim_start_matches(['-', '−', '+']).split_once('.').is_some_and(|(first, last)| {
        let is_leading_group = (1..=3).contains(&first.len()) && !first.starts_with('0');
        is_leading_group && last.len() == 3 && is_digits(first) && is_digits(last)
    })
}

fn is_date(text: &str, shape: &str) -> bool {
    let numbers: Vec<&str> =
        text.split(|c: char| !c.is_ascii_digit()).filter(|x| !x.is_empty()).collect();
    let is_padded = |number: &&str| number.len() == 2 && number.starts_with('0');
    let is_year =
        |number: &&str| number.len() == 4 && (number.starts_with("19") || number.starts_with("20"));
    let names_month = || {
        let word = text.trim_matches(|c: char| !c.is_alphabetic()).to_lowercase();
        word.chars().count() >= 3 && word.contains(|c| c != 'v') && !is_function(&word)
    };
    // The months of English are told from stray words; other languages go by the shape alone.
    let english = || {
        const MONTHS: &str = "jan feb mar apr may jun jul aug sep oct nov dec";
        MONTHS.split(' ').any(|month| text.to_lowercase().contains(month))
    };
    let with_time = shape.strip_suffix(" a").unwrap_or(shape);
    let date = [" 9:9:9", "a9:9:9", " 9:9"].iter().find_map(|time| with_time.strip_suffix(time));
    match date.unwrap_or(shape) {
        "9/9/9" | "9.9.9" => true,
        "9a9a" | "9a9a9a" => text.contains(['月', '월']),
        "9-9-9" => {
            let is_small = |number: &&&str| number.len() <= 2;
            numbers.iter().any(is_padded)
                || numbers[2].len() == 2 && numbers.iter().all(|number| number.len() <= 2)
                || numbers.iter().any(is_year) && numbers.iter().filter(is_small).count() >= 2
        }
        "9/9" => numbers.iter().any(is_padded),
        "9-a" | "9-a." | "a-9" | "a.-9" | "9-a-9" | "9-a.-9" | "9. a" | "9.a" | "9/a" | "a/9" => {
            names_month()
        }
        "9 a" | "a 9" | "9 a 9" | "a 9, 9" | "9. a 9" => english(),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::diagnose;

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
            assert!(diagnose(text, false).is_some_and(|cause| cause.contains("date")), "{text}");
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
            assert!(diagnose(text, false).is_some_and(|found| found.contains(cause)), "{text}");
        }
    }

    #[test]
    fn expressions_are_left_alone() {
        for text in
            ["1/2", "3-2-1", "2026-1", "1-v", "1-vvv", "1v3", "vvv-1", "1v+2", "0.75", "1/2 junk"]
        {
            assert_eq!(diagnose(text, false), None, "{text}");
        }
    }
}
