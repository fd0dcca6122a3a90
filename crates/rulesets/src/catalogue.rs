//! The rulesets, by name.

use itertools::Itertools;

use crate::entry::Entry;
use crate::error::{Result, invalid, quoted};
use crate::{impartial, partizan};

/// Every ruleset: the partizan ones, then the impartial ones.
pub const CATALOGUE: &[Entry] = &[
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
];

pub(crate) fn named(name: &str) -> Result<&'static Entry> {
    let wanted = name.trim().to_lowercase().replace(['_', ' '], "-");
    CATALOGUE.iter().find(|entry| entry.name == wanted).ok_or_else(|| {
        let names = CATALOGUE.iter().map(|entry| entry.name).join(", ");
        invalid!("there is no ruleset {}; the rulesets are {names}", quoted(name))
    })
}
