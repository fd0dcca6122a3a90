//! Lists of expressions.

/// The items of a list, split at the commas outside brackets and quotation marks, and trimmed.
pub fn split_items(list: &str) -> Vec<&str> {
    let mut items = Vec::new();
    let mut start = 0;
    let mut open_brackets = 0_i64;
    let mut open_quotation = None;
    for (at, character) in list.char_indices() {
        if let Some(mark) = open_quotation {
            if character == mark {
                open_quotation = None;
            }
            continue;
        }
        match character {
            '"' | '\'' => open_quotation = Some(character),
            '{' | '(' | '[' => open_brackets += 1,
            '}' | ')' | ']' => open_brackets -= 1,
            ',' if open_brackets <= 0 => {
                items.push(list[start..at].trim());
                start = at + 1;
            }
            _ => {}
        }
    }
    items.push(list[start..].trim());
    items
}
