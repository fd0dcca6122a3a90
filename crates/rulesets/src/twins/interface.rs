//! What the tests can ask of an engine, whatever the type of its positions.

use crate::outcome::Pace;

/// The assertions that can be made of one engine.
pub(crate) trait CrossChecks {
    /// Every position of a size, as it is typed.
    fn texts(&self, size: usize) -> Vec<String>;

    /// Holds the solver to the textbook on every position of a size. Gives the number of positions that
    /// the textbook has solved on the way.
    fn check_against_textbook(&self, size: usize) -> usize;

    /// Holds the search for who wins, and all that the ruleset tells it, to the value.
    fn check_search(&self, text: &str, pace: Pace);

    /// Checks that the ruleset's own bound does not exclude a value at the steps that the value takes.
    fn check_least_steps(&self, text: &str);

    /// Checks that neither that bound nor the estimate of its reach excludes it.
    fn check_estimate(&self, text: &str);
}
