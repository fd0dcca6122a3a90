//! The values of a day as a sum over the cells of the day before.

mod estimate;
pub(crate) mod formula;
pub(crate) mod lattice;
pub(crate) mod record;
pub(crate) mod regions;
pub(crate) mod sum;
pub(crate) mod trims;
mod walls;
