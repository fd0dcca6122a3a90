//! Which values real games produce.

pub(crate) mod coverage;
pub(crate) mod error;
pub(crate) mod roster;
pub(crate) mod rows;
pub(crate) mod search;
pub(crate) mod sweep;
pub(crate) mod witness;
pub(crate) mod witness_file;
