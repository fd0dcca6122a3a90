//! The sections of the page.

pub(crate) mod claims;
pub(crate) mod coverage;
pub(crate) mod day_four;
pub(crate) mod days;
pub(crate) mod group;
pub(crate) mod key;
pub(crate) mod order;
pub(crate) mod table;
pub(crate) mod values;
pub(crate) mod views;
