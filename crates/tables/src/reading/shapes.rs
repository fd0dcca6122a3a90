//! What a cell is, by its characters alone.

use std::borrow::Cow;

use csv::StringRecord;
use expressions::is_function;
use itertools::Itertools;

/// `cell` without the spaces and invisible marks around it.
pub fn tidy(cell: &str) -> &str {
    cell.trim_matches(|c: char| {
        c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
    })
}

/// The cells of a row that are not blank.
pub fn filled_cells(cells: &StringRecord) -> impl Iterator<Item = &str> {
    cells.iter().map(tidy).filter(|cell| !cell.is_empty())
}

/// The one cell on a line. A spreadsheet pads short rows with delimiters, and quotes a cell that has a
/// delimiter in it.
pub fn unpadded(line: &str) -> Cow<'_, str> {
    let text = tidy(line.trim_end_matches([',', ';', '\t', ' ']));
    let Some(inside) = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) else {
        return text.into();
    };
    // A spreadsheet doubles every quotation mark within a quoted cell, and a person may not.
    let are_marks_doubled = !inside.replace("\"\"", "").contains('"');
    if are_marks_doubled { tidy(inside).replace("\"\"", "\"").into() } else { tidy(inside).into() }
}

/// What a leading apostrophe or `="..."` marks as text, which no spreadsheet has altered.
pub fn marked_as_text(cell: &str) -> Option<&str> {
    let as_formula = cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    as_formula.map(|text| text.trim_matches('"')).or(cell.strip_prefix('\''))
}

/// Whether `text` is a comment. A lone `#` heads a column of numbers, and `#3` stands in such a column.
pub fn is_comment(text: &str) -> bool {
    text.strip_prefix('#').is_some_and(|rest| rest.starts_with(|c: char| !c.is_ascii_digit()))
        && !is_error_code(text.trim_end())
}

/// Whether a row starts with a comment, rather than with a board such as `#.|..`.
pub fn is_comment_row(cells: &StringRecord) -> bool {
    is_comment(&cells[0]) && !is_board(&cells[0])
}

/// Whether `cell` says `name`, in any letter case and with spaces or underscores between its words.
pub fn is_heading(cell: &str, name: &str) -> bool {
    // Every cell of a file is tested, and most are ruled out by their first letter.
    let starts = cell.bytes().next().zip(name.bytes().next());
    if let Some((start, wanted)) = starts
        && start.is_ascii_alphanumeric()
        && wanted.is_ascii_alphanumeric()
        && !start.eq_ignore_ascii_case(&wanted)
    {
        return false;
    }
    heading_characters(cell).eq(heading_characters(name))
}

fn heading_characters(heading: &str) -> impl Iterator<Item = char> {
    let lower_case = tidy(heading).trim_matches('"').chars().flat_map(char::to_lowercase);
    lower_case.map(|c| if matches!(c, '_' | '\u{a0}') { ' ' } else { c })
}

/// The places of the cells that are the heading `name`. NumPy puts `# ` before the first heading.
pub fn places_of_heading(cells: &StringRecord, name: &str) -> impl Iterator<Item = usize> {
    cells.iter().positions(move |cell| {
        is_heading(cell, name)
            || cell.starts_with('#') && is_heading(cell.trim_start_matches('#'), name)
    })
}

/// Whether a cell is data rather than a label. This goes by its look, since working it out could be slow.
pub fn is_expression(cell: &str) -> bool {
    // A quoted position may hold anything, so it is known by the call around it.
    if cell.contains("(\"") && cell.contains("\")") {
        return true;
    }
    let is_balanced = cell.matches(['{', '(']).count() == cell.matches(['}', ')']).count();
    let mut words = cell.split(|c: char| !c.is_alphabetic() && c != '_');
    is_balanced
        && words.all(|word| is_notation(word, cell))
        && cell.contains(|c: char| c.is_numeric() || "|*∗^v↑↓⇑⇓".contains(c))
}

/// Whether `word` of `cell` is a run of downs, or a function that `cell` calls.
fn is_notation(word: &str, cell: &str) -> bool {
    if word.chars().all(|c| c == 'v') {
        return true;
    }
    let is_called = cell.contains(&format!("{word}(")) || cell.contains(&format!(".{word}"));
    is_called && is_function(word)
}

/// Whether `text` is a spreadsheet's code for an error, such as `#NAME?`, `###` or `Err:509`.
pub fn is_error_code(text: &str) -> bool {
    let Some(code) = text.strip_prefix('#') else { return text.starts_with("Err:") };
    let is_one_word_in_capitals = !code.contains(|c: char| c.is_lowercase() || c == ' ');
    is_one_word_in_capitals
        && (code.ends_with(['?', '!']) || code == "N/A" || code.starts_with("##"))
}

/// Whether `cell` could be a board such as `#.|..` or `#LR`, in which `#` is a square that is gone, or a
/// sum of boards.
pub fn is_board(cell: &str) -> bool {
    cell.split('+').map(tidy).all(|board| !board.is_empty() && board.chars().all(is_on_boards))
}

/// Whether some ruleset writes its boards with `character`.
fn is_on_boards(character: char) -> bool {
    character.is_ascii_digit() || "#.|/xotflrbg□_[]×".contains(character.to_ascii_lowercase())
}

/// The characters of `line` that lie outside every bracket.
pub fn outside_brackets(line: &str) -> impl Iterator<Item = char> {
    let mut depth = 0;
    line.chars().filter(move |character| {
        match character {
            '{' | '(' => depth += 1,
            '}' | ')' => depth -= 1,
            _ => {}
        }
        depth == 0
    })
}
