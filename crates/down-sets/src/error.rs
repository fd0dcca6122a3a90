//! Why the down-sets of an order cannot be counted.

use std::io;

/// A count that is out of reach.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The plain count gave up.
    #[error("the antichains of these {elements} elements need more than {limit} states")]
    TooManyStates {
        /// The size of the order.
        elements: usize,
        /// The most states that are held.
        limit: usize,
    },
    /// A region has 2^128 down-sets or more.
    #[error("a count outgrew 128 bits")]
    Overflow,
    /// The system has no room for an array.
    #[error("no memory for {bytes} bytes: {cause}")]
    Memory {
        /// The size of the array.
        bytes: usize,
        /// What the system said.
        cause: io::Error,
    },
    /// The caller stopped the count.
    #[error(transparent)]
    Cancelled(#[from] work::Cancelled),
}

pub(crate) type Result<T> = std::result::Result<T, Error>;
