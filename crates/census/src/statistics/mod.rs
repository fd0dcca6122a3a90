//! The figures of a day.

pub(crate) mod classes;
pub(crate) mod count;
pub(crate) mod facts;
pub(crate) mod fields;
pub(crate) mod order_figures;
pub(crate) mod outcome_pairs;
pub(crate) mod relations;
pub(crate) mod shadows;
pub(crate) mod summary;
