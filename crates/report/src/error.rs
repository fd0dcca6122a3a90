//! Why a report cannot be made.

/// A computation behind the report has failed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant is the error that it holds")]
pub enum Error {
    #[error(transparent)]
    Drawing(#[from] value_view::Error),
    #[error("a picture has 1 to {most} values, not {0}", most = crate::MOST_VALUES)]
    TooMany(usize),
    #[error(transparent)]
    Group(#[from] groups::Error),
    #[error(transparent)]
    Census(#[from] census::Error),
    #[error(transparent)]
    Count(#[from] counting::CountError),
    #[error(transparent)]
    Essay(#[from] essays::EssayError),
    #[error(transparent)]
    Games(#[from] essays::GamesError),
    #[error(transparent)]
    Rules(#[from] rulesets::Error),
    #[error(transparent)]
    Value(#[from] value_core::Error),
    #[error(transparent)]
    Picture(#[from] png::EncodingError),
    #[error(transparent)]
    Cancelled(#[from] work::Cancelled),
}

pub(crate) type Result<T> = std::result::Result<T, Error>;
