//! Values and numbers as a book prints them. The calculator reads the values back.

use std::fmt::Display;

use itertools::Itertools;
use maud::{Markup, html};
use value_core::{Handle, Outcome, Spelling, Store};

const EIGHTHS: [char; 7] = ['⅛', '¼', '⅜', '½', '⅝', '¾', '⅞'];
const SUBSCRIPTS: [char; 10] = ['₀', '₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'];
const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// `{1½|↓∗}`.
pub fn value(store: &Store, value: Handle) -> Result<String, value_core::Error> {
    store.name(value, Spelling::Unicode).map(formula)
}

/// A name or a sum in Unicode. Few fonts have the signs of a tiny and a miny, so those are spelled out.
pub fn formula(mut text: String) -> String {
    for (sign, word) in [('⧾', "Tiny"), ('⧿', "Miny")] {
        while let Some((before, after)) = text.split_once(sign) {
            let (size, rest) = after.split_at(
                after.find(|c: char| !c.is_ascii_digit() && c != '/').unwrap_or(after.len()),
            );
            text = format!("{before}{word}({size}){rest}");
        }
    }
    numbers(text)
}

/// `text` with true minus signs, and with its halves, quarters and eighths as single characters.
pub fn numbers(text: impl Display) -> String {
    let runs = text.to_string().replace('-', "−");
    let runs = runs.chars().chunk_by(|&c| c.is_ascii_digit() || c == '/');
    runs.into_iter()
        .map(|(_, run)| String::from_iter(run))
        .map(|run| mixed(&run).unwrap_or(run))
        .collect()
}

/// `9/4` as `2¼`.
fn mixed(fraction: &str) -> Option<String> {
    let (above, below) = fraction.split_once('/')?;
    let (above, below): (u128, u128) = (above.parse().ok()?, below.parse().ok()?);
    let eighths = [2, 4, 8].contains(&below).then(|| above % below * 8 / below)?;
    let whole = if above > below { (above / below).to_string() } else { String::new() };
    Some(format!("{whole}{}", EIGHTHS[eighths.checked_sub(1)? as usize]))
}

/// `6.0e40` as `6.0 × 10⁴⁰`. Any other number only gets a true minus sign.
pub fn scientific(number: impl Display) -> String {
    let text = number.to_string();
    let Some((digits, power)) = text.split_once('e') else { return numbers(text) };
    let raised = |c: char| c.to_digit(10).map_or('⁻', |digit| SUPERSCRIPTS[digit as usize]);
    format!("{}\u{a0}×\u{a0}10{}", numbers(digits), String::from_iter(power.chars().map(raised)))
}

/// `Z^3 x Z4` as `ℤ³ × ℤ₄`.
pub fn structure(structure: impl Display) -> String {
    let in_script = |digits: &str, script: [char; 10]| {
        String::from_iter(digits.chars().filter_map(|c| Some(script[c.to_digit(10)? as usize])))
    };
    let factor =
        |text: &str| match (text.strip_prefix('Z'), text.split_once('^').unwrap_or((text, ""))) {
            (Some(_), (order, power)) => {
                format!("ℤ{}{}", in_script(order, SUBSCRIPTS), in_script(power, SUPERSCRIPTS))
            }
            (None, _) => text.to_owned(),
        };
    structure.to_string().split(" x ").map(factor).join(" × ")
}

/// The name of a column or a field in words.
pub fn heading(name: &str) -> String {
    let words = name.replace("self_neg", "self-neg").replace("all_small", "all-small");
    words.replace('_', " ").replace("left ", "Left ").replace("right ", "Right ")
}

/// An outcome in words.
pub fn who_wins(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Left => "Left wins",
        Outcome::Right => "Right wins",
        Outcome::Previous => "the second player wins",
        Outcome::Next => "the first player wins",
    }
}

/// Names in a row, or a word for none.
pub fn listed(names: impl IntoIterator<Item = Markup>) -> Markup {
    let names = Vec::from_iter(names);
    html! {
        @if names.is_empty() { "none" } @else { ul.names { @for name in names { li { (name) } } } }
    }
}
