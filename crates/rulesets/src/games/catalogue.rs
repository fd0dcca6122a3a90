//! The rulesets, by name.

use itertools::Itertools;

use super::{impartial, partizan};
use crate::error::{Result, invalid, quoted};
use crate::games::entry::Entry;

/// Every ruleset: the partizan ones, then the impartial ones.
pub static CATALOGUE: &[Entry] = &[
    partizan::domineering::ENTRY,
    partizan::toads_and_frogs::ENTRY,
    partizan::clobber::ENTRY,
    partizan::amazons::ENTRY,
    partizan::konane::ENTRY,
    partizan::hackenbush::ENTRY,
    partizan::toppling_dominoes::ENTRY,
    partizan::colouring::COL,
    partizan::colouring::SNORT,
    partizan::push::PUSH,
    partizan::push::SHOVE,
    partizan::cutcake::ENTRY,
    partizan::ski_jumps::ENTRY,
    partizan::digraph_placement::ENTRY,
    partizan::subtraction::ENTRY,
    partizan::golden_nugget::ENTRY,
    partizan::nogo::ENTRY,
    impartial::nim::ENTRY,
    impartial::wythoff::ENTRY,
    impartial::wythoff_variants::TERMINAL,
    impartial::wythoff_variants::MULTIPLES,
    impartial::wythoff_variants::SPLYTHOFF,
    impartial::subtraction::ENTRY,
    impartial::scoring_nim::ENTRY,
    impartial::cash_nim::ENTRY,
    impartial::transfer::ENTRY,
    impartial::hypergraph_nim::ENTRY,
    impartial::circular_nim::ENTRY,
    impartial::modular_nim::ENTRY,
    impartial::building_nim::ENTRY,
    impartial::fibonacci_nim::ENTRY,
    impartial::delete_nim::ENTRY,
    impartial::delete_nim::VARIANT,
    impartial::geography::ENTRY,
    impartial::poset::ENTRY,
    impartial::chomp::ENTRY,
    impartial::chocolate::ENTRY,
    impartial::sliding_coins::ENTRY,
    impartial::octal::ENTRY,
    partizan::domineering::CRAM,
    partizan::hackenbush::GREEN,
    impartial::octal::KAYLES,
    impartial::octal::DAWSONS_KAYLES,
    impartial::octal::DAWSONS_CHESS,
    impartial::octal::GRUNDYS_GAME,
];

/// The ruleset that `name` stands for. Letter case and apostrophes do not matter, and a space or an
/// underscore stands for a hyphen.
pub(crate) fn named(name: &str) -> Result<&'static Entry> {
    let wanted = name.trim().to_lowercase().replace(['_', ' '], "-").replace(['\'', '’'], "");
    if let Some(entry) = CATALOGUE.iter().find(|entry| entry.name == wanted) {
        return Ok(entry);
    }
    let guess = match nearest(&wanted) {
        Some(guess) => format!(" (did you mean `{guess}`?)"),
        None => String::new(),
    };
    let names = CATALOGUE.iter().map(|entry| entry.name).join(", ");
    Err(invalid!("there is no ruleset {}{guess}; the rulesets are {names}", quoted(name)))
}

/// The name that is most like `typed`, if any is much like it.
fn nearest(typed: &str) -> Option<&'static str> {
    let typed: String = typed.chars().take(64).collect();
    let scored =
        CATALOGUE.iter().map(|entry| (strsim::jaro_winkler(&typed, entry.name), entry.name));
    let (likeness, name) = scored.rev().max_by(|a, b| a.0.total_cmp(&b.0))?;
    (likeness > 0.8).then_some(name)
}
