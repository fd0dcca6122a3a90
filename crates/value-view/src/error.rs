//! Why a picture cannot be made.

/// The medium does not fit, or the value is out of reach.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The name of a file does not say which [`Medium`](crate::canvas::Medium) it is for.
    #[error(
        "cannot tell how to draw {}: a picture's name ends in .svg, in .tex for TikZ, \
         or in .dot for Graphviz",
        .0.display()
    )]
    Ending(std::path::PathBuf),
    /// A drawing was asked for in the language of graphs.
    #[error("this picture is no graph, so its name ends in .svg or .tex")]
    NoGraph,
    /// A calculation passed a limit.
    #[error(transparent)]
    Value(#[from] value_core::Error),
}

pub(crate) type Result<T> = std::result::Result<T, Error>;
