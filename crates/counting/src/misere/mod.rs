//! The day after the last that is listed under misère play.

mod by_parts;
pub(crate) mod count;
mod estimate;
mod inversion;
#[cfg(test)]
mod tests;
