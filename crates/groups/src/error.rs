//! Why a group cannot be found.

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says it")]
/// Why a group cannot be found.
pub enum Error {
    #[error("these values and their followers have more than {} moves, the limit for a group", tables::grouped(.0))]
    TooManyMoves(usize),
    #[error(transparent)]
    Value(#[from] value_core::Error),
    #[error(transparent)]
    Census(#[from] census::Error),
    #[error(transparent)]
    Count(#[from] counting::CountError),
    #[error(transparent)]
    Cancelled(#[from] work::Cancelled),
}

pub(crate) type Result<T> = std::result::Result<T, Error>;
