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
    let guess = match near_miss(&wanted) {
        Some(guess) => format!(" (did you mean `{guess}`?)"),
        None => String::new(),
    };
    let names = CATALOGUE.iter().map(|entry| entry.name).join(", ");
    Err(invalid!("there is no ruleset {}{guess}; the rulesets are {names}", quoted(name)))
}

/// The name that `typed` is a slip for or a short form of, if there is any.
fn near_miss(typed: &str) -> Option<&'static str> {
    let names = CATALOGUE.iter().map(|entry| entry.name);
    let slips = names.clone().filter(|name| is_slip_for(typed, name));
    let nearest = slips.min_by_key(|name| strsim::osa_distance(typed, name));
    nearest.or_else(|| names.filter(|name| is_short_for(typed, name)).exactly_one().ok())
}

/// Whether `typed` differs from `name` by at most one wrong, missing, extra or swapped letter in four,
/// and by at most two in all.
fn is_slip_for(typed: &str, name: &str) -> bool {
    let length = typed.chars().count();
    let allowed = (length / 4).min(2);
    // The lengths are compared first, so that a long text costs nothing.
    length.abs_diff(name.len()) <= allowed && strsim::osa_distance(typed, name) <= allowed
}

/// Whether the words of `typed` begin some words of `name`, in order and starting with the first:
/// `grundy` or `toads-frogs`. Fewer than four letters are too little to go by.
fn is_short_for(typed: &str, name: &str) -> bool {
    let mut words = name.split('-');
    let first_typed = typed.split('-').next().unwrap_or(typed);
    first_typed.len() >= 4
        && name.starts_with(first_typed)
        && typed.split('-').all(|start| words.any(|word| word.starts_with(start)))
}
