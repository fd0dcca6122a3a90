//! The sections of the page.

pub(crate) mod claims;
mod clouds;
pub(crate) mod counted;
pub(crate) mod coverage;
pub(crate) mod days;
pub(crate) mod group;
pub(crate) mod key;
pub(crate) mod lookup;
pub(crate) mod order;
mod rules;
mod shares;
pub(crate) mod table;
pub(crate) mod values;
pub(crate) mod views;
