//! Games in which both players have the same moves.

pub(crate) mod building_nim;
pub(crate) mod cash_nim;
pub(crate) mod chocolate;
pub(crate) mod chomp;
pub(crate) mod circular_nim;
pub(crate) mod delete_nim;
pub(crate) mod fibonacci_nim;
pub(crate) mod geography;
pub(crate) mod hypergraph_nim;
mod misere_kayles;
pub(crate) mod modular_nim;
pub(crate) mod nim;
pub(crate) mod octal;
pub(crate) mod poset;
pub(crate) mod scoring_nim;
pub(crate) mod sliding_coins;
mod splitting;
pub(crate) mod subtraction;
pub(crate) mod transfer;
pub(crate) mod wythoff;
pub(crate) mod wythoff_variants;
