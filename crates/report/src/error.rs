//! Why a report cannot be made.

use crate::limits::MOST_VALUES;

/// Why a report or a picture cannot be made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A picture cannot be drawn in the language that is asked for.
    #[error(transparent)]
    Drawing(#[from] value_view::Error),
    /// A picture would have this many values, which is none or too many.
    #[error("a picture has 1 to {MOST_VALUES} values, not {0}")]
    TooMany(usize),
    /// A picture in TikZ would not compile.
    #[error("the picture is too large for TeX's memory; draw fewer values, or draw it as .svg")]
    TooLargeForTex,
    /// The group of the day cannot be worked out.
    #[error(transparent)]
    Group(#[from] groups::Error),
    /// A day cannot be built.
    #[error(transparent)]
    Census(#[from] census::Error),
    /// A day cannot be counted or drawn from.
    #[error(transparent)]
    Count(#[from] counting::CountError),
    /// The essays cannot be reviewed.
    #[error(transparent)]
    Essay(#[from] essays::EssayError),
    /// The recorded positions cannot be solved.
    #[error(transparent)]
    Games(#[from] essays::GamesError),
    /// A position cannot be drawn.
    #[error(transparent)]
    Rules(#[from] rulesets::Error),
    /// Arithmetic on values has failed.
    #[error(transparent)]
    Value(#[from] value_core::Error),
    /// The image of an order cannot be encoded.
    #[error(transparent)]
    Picture(#[from] png::EncodingError),
    /// The caller has stopped the work.
    #[error(transparent)]
    Cancelled(#[from] work::Cancelled),
}

pub(crate) type Result<T> = std::result::Result<T, Error>;
