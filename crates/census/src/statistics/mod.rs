//! The figures of a day, and the rows that hold them.

pub(crate) mod fields;
pub(crate) mod listed;
pub(crate) mod rows;
