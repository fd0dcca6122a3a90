//! Values and numbers as a book prints them. The calculator reads the values back.

use std::fmt::Display;

use itertools::Itertools;
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use value_core::{Spelling, Store, Value};

const EIGHTHS: [char; 7] = ['⅛', '¼', '⅜', '½', '⅝', '¾', '⅞'];
const SUBSCRIPTS: [char; 10] = ['₀', '₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'];
const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// `{1½|↓∗}`.
pub(crate) fn value(store: &Store, value: Value) -> Result<String, value_core::Error> {
    store.name(value, Spelling::Unicode).map(formula)
}

/// A name or a sum in Unicode. Few fonts have the signs of a tiny and a miny, so those are spelled out.
pub(crate) fn formula(mut text: String) -> String {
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
pub(crate) fn numbers(text: impl Display) -> String {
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
pub(crate) fn scientific(number: impl Display) -> String {
    let text = number.to_string();
    let Some((digits, power)) = text.split_once('e') else { return numbers(text) };
    let raised = |c: char| c.to_digit(10).map_or('⁻', |digit| SUPERSCRIPTS[digit as usize]);
    format!("{}\u{a0}×\u{a0}10{}", numbers(digits), String::from_iter(power.chars().map(raised)))
}

/// `Z^3 x Z4` as `ℤ³ × ℤ₄`.
pub(crate) fn structure(structure: &groups::Structure) -> String {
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

/// The size of a count that is too long to take in at a glance.
pub(crate) fn magnitude(count: &BigUint) -> Option<String> {
    let size = count.to_f64().filter(|&size| size >= 1e9)?;
    Some(format!("≈\u{a0}{}", scientific(format!("{size:.1e}"))))
}

#[cfg(test)]
mod tests {
    use census::{Day, Universe};

    use super::*;

    #[test]
    fn every_typeset_value_of_day_three_reads_back() {
        let store = Store::new();
        for game in Day::complete(3, Universe::All).unwrap().values(&store).unwrap() {
            assert_eq!(store.parse(&value(&store, game).unwrap()).unwrap(), game);
        }
    }

    #[test]
    fn only_fractions_down_to_eighths_become_one_character() {
        assert_eq!(numbers("{-11/2|3/8, 3/16} 4/2 1/2/4"), "{−5½|⅜, 3/16} 4/2 1/2/4");
        assert_eq!(scientific("2.5e-12").replace('\u{a0}', " "), "2.5 × 10⁻¹²");
    }
}
