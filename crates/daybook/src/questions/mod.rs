//! Questions about the values of a [`Domain`]: which meet a condition, and whether a law holds.

mod domain;
mod laws;
mod selections;

pub use self::domain::Domain;
pub use self::laws::{Checked, Counterexample, Coverage, Trial, Verdict, check};
pub use self::selections::{Selected, select};
