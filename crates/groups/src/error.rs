//! Why a group cannot be found.

/// Why a group cannot be found.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The values and their followers have more moves than this limit.
    #[error("these values and their followers have more than {} moves, the limit for a group", tables::grouped(.0))]
    TooManyMoves(usize),
    /// Arithmetic on values failed.
    #[error(transparent)]
    Value(#[from] value_core::Error),
    /// A day cannot be listed.
    #[error(transparent)]
    Census(#[from] census::Error),
    /// A count of day 4 cannot be read or made.
    #[error(transparent)]
    Count(#[from] counting::CountError),
    /// The caller stopped the work.
    #[error(transparent)]
    Cancelled(#[from] work::Cancelled),
}

pub(crate) type Result<T> = std::result::Result<T, Error>;
