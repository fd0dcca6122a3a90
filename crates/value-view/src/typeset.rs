//! Values and numbers as a book prints them. The calculator reads the values back.

use std::fmt::Display;

use itertools::Itertools;
use maud::{Markup, html};
use value_core::{Handle, Outcome, Spelling, Store};

const EIGHTHS: [char; 7] = ['⅛', '¼', '⅜', '½', '⅝', '¾', '⅞'];
const SUBSCRIPTS: [char; 10] = ['₀', '₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'];
const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// The name of `value`, such as `{1½|↓∗}`.
pub fn value(store: &Store, value: Handle) -> Result<String, value_core::Error> {
    store.name(value, Spelling::Unicode).map(formula)
}

/// A name or a sum that is spelled in Unicode, typeset. Few fonts have the signs of a tiny and a miny,
/// so those are spelled out.
pub fn formula(mut text: String) -> String {
    for (sign, word) in [('⧾', "Tiny"), ('⧿', "Miny")] {
        while let Some((before, after)) = text.split_once(sign) {
            let rest = after.trim_start_matches(is_in_fraction);
            let size = &after[..after.len() - rest.len()];
            text = format!("{before}{word}({size}){rest}");
        }
    }
    numbers(text)
}

fn is_in_fraction(character: char) -> bool {
    character.is_ascii_digit() || character == '/'
}

/// `text` with true minus signs, and with its halves, quarters and eighths as single characters.
pub fn numbers(text: impl Display) -> String {
    let text = text.to_string().replace('-', "−");
    let mut typeset = String::new();
    for (_, run) in &text.chars().chunk_by(|&character| is_in_fraction(character)) {
        let run = String::from_iter(run);
        typeset += &mixed_number(&run).unwrap_or(run);
    }
    typeset
}

/// `9/4` as `2¼`, if `text` is a fraction in halves, quarters or eighths.
fn mixed_number(text: &str) -> Option<String> {
    let (numerator, denominator) = text.split_once('/')?;
    let numerator: u128 = numerator.parse().ok()?;
    let denominator: u128 = denominator.parse().ok()?;
    if ![2, 4, 8].contains(&denominator) {
        return None;
    }
    let eighths = numerator % denominator * 8 / denominator;
    let part = EIGHTHS[eighths.checked_sub(1)? as usize];
    match numerator / denominator {
        0 => Some(part.to_string()),
        whole => Some(format!("{whole}{part}")),
    }
}

/// `6.0e40` as `6.0 × 10⁴⁰`. Any other number only gets a true minus sign.
pub fn scientific(number: impl Display) -> String {
    let text = number.to_string();
    let Some((digits, exponent)) = text.split_once('e') else { return numbers(text) };
    let sign = if exponent.starts_with('-') { "⁻" } else { "" };
    format!("{}\u{a0}×\u{a0}10{sign}{}", numbers(digits), digits_in(SUPERSCRIPTS, exponent))
}

/// `Z^3 x Z4` as `ℤ³ × ℤ₄`.
pub fn structure(structure: impl Display) -> String {
    structure.to_string().split(" x ").map(group_factor).join(" × ")
}

/// `Z2^8` as `ℤ₂⁸`. Anything that is no cyclic group stays as it is.
fn group_factor(text: &str) -> String {
    let Some(rest) = text.strip_prefix('Z') else { return text.to_owned() };
    let (order, exponent) = rest.split_once('^').unwrap_or((rest, ""));
    format!("ℤ{}{}", digits_in(SUBSCRIPTS, order), digits_in(SUPERSCRIPTS, exponent))
}

/// The digits of `text` in a raised or lowered `script`, without its other characters.
fn digits_in(script: [char; 10], text: &str) -> String {
    let digits = text.chars().filter_map(|character| character.to_digit(10));
    digits.map(|digit| script[digit as usize]).collect()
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
