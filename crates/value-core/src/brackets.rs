//! The parentheses that a name needs when it does not stand alone.

/// The arrows of Unicode and of LaTeX.
const ARROWS: [&str; 8] =
    ["↑", "↓", "⇑", "⇓", r"{\uparrow}", r"{\downarrow}", r"{\Uparrow}", r"{\Downarrow}"];

/// `name`, in parentheses if it has definitions, so that it can stand within a list.
pub fn enclosed(name: String) -> String {
    if name.contains(":=") { format!("({name})") } else { name }
}

/// `name`, in parentheses where it needs them as a term of a sum or a side of a comparison.
///
/// Beside a sign, `1/2^3` looks like a power of two and `2↑` like two ups, so an expression refuses them.
///
/// ```
/// use value_core::as_operand;
///
/// assert_eq!(as_operand("-1/2^3".into()), "(-1/2^3)");
/// assert_eq!(as_operand("2↑".into()), "(2↑)");
/// assert_eq!(as_operand("2^".into()), "2^");
/// ```
pub fn as_operand(name: String) -> String {
    if looks_like_arithmetic(&name) { format!("({name})") } else { enclosed(name) }
}

/// Whether `name` starts with a number other than 1 that a power or a multiple seems to be made of.
fn looks_like_arithmetic(name: &str) -> bool {
    let unsigned = name.trim_start_matches(['-', '−']);
    let rest = unsigned.trim_start_matches(|next: char| next.is_ascii_digit() || next == '/');
    let number = &unsigned[..unsigned.len() - rest.len()];
    if matches!(number, "" | "1") {
        return false;
    }
    let exponent = rest.strip_prefix('^');
    let is_power =
        exponent.is_some_and(|digits| digits.starts_with(|next: char| next.is_ascii_digit()));
    let is_multiple = !number.contains('/') && ARROWS.iter().any(|arrow| rest.starts_with(arrow));
    is_power || is_multiple
}
