//! What a cell is, by its characters alone.

use std::borrow::Cow;

use expressions::is_function;

/// Without spaces and invisible marks around it.
pub fn tidy(cell: &str) -> &str {
    cell.trim_matches(|c: char| {
        c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
    })
}

/// The one cell on a line. A spreadsheet pads short rows with delimiters, and quotes a cell that has one
/// in it.
pub fn unpadded(line: &str) -> Cow<'_, str> {
    let text = tidy(line.trim_end_matches([',', ';', '\t', ' ']));
    match text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inside) if !inside.replace("\"\"", "").contains('"') => {
            tidy(inside).replace("\"\"", "\"").into()
        }
        Some(inside) => tidy(inside).into(),
        None => text.into(),
    }
}

/// What a leading apostrophe or `="..."` marks as text, which no spreadsheet has altered.
pub fn marked_as_text(cell: &str) -> Option<&str> {
    let as_formula = cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    as_formula.map(|text| text.trim_matches('"')).or(cell.strip_prefix('\''))
}

/// `#` alone heads a column of numbers, and `#3` stands in one.
pub fn is_comment(text: &str) -> bool {
    text.strip_prefix('#').is_some_and(|rest| rest.starts_with(|c: char| !c.is_ascii_digit()))
        && !is_error_code(text.trim_end())
}

/// Whether `cell` says `name`, in any letter case.
pub fn is_heading(cell: &str, name: &str) -> bool {
    let words =
        |text: &str| tidy(text).trim_matches('"').to_lowercase().replace(['_', '\u{a0}'], " ");
    words(cell) == words(name)
}

/// Whether a cell is data rather than a label. Working it out could be slow.
pub fn is_expression(cell: &str) -> bool {
    // What is quoted is a position, and so is known by the call around it.
    let has_position = cell.contains("(\"") && cell.contains("\")");
    let is_notation = |word: &str| {
        let is_called = || cell.contains(&format!("{word}(")) || cell.contains(&format!(".{word}"));
        word.chars().all(|c| c == 'v') || is_called() && is_function(word)
    };
    let is_balanced = cell.matches(['{', '(']).count() == cell.matches(['}', ')']).count();
    has_position
        || is_balanced
            && cell.split(|c: char| !c.is_alphabetic() && c != '_').all(is_notation)
            && cell.contains(|c: char| c.is_numeric() || "|*∗^v↑↓⇑⇓".contains(c))
}

/// Such as `#NAME?` or `Err:509`.
pub fn is_error_code(text: &str) -> bool {
    let shouts = |code: &str| !code.contains(|c: char| c.is_lowercase() || c == ' ');
    text.starts_with("Err:")
        || text.strip_prefix('#').is_some_and(|code| {
            shouts(code) && (code.ends_with(['?', '!']) || code == "N/A" || code.starts_with("##"))
        })
}

/// Whether `cell` could be a board such as `#.|..` or `#LR`, in which `#` is a square that is gone, or a
/// sum of boards.
pub fn is_board(cell: &str) -> bool {
    let is_square =
        |c: char| "#.|/xotflrbg□_[]×".contains(c.to_ascii_lowercase()) || c.is_ascii_digit();
    cell.split('+').map(tidy).all(|part| !part.is_empty() && part.chars().all(is_square))
}

/// The characters of `line` that lie outside every bracket.
pub fn outside_brackets(line: &str) -> impl Iterator<Item = char> {
    let mut depth = 0;
    line.chars().filter(move |c| {
        depth += i64::from("{(".contains(*c)) - i64::from("})".contains(*c));
        depth == 0
    })
}
