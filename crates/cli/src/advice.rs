//! What to type instead. The libraries say what went wrong, and know nothing of flags.

use tables::{ColumnError, FolderError, ReadError};

/// The message for `error`, with the options that would help.
pub fn explained(error: &anyhow::Error) -> String {
    const CHOICES: &str = "choose another --out, or replace them with --force";
    match (error.downcast_ref(), error.downcast_ref()) {
        (Some(FolderError::NotOurs(_)), _) => format!("{error:#}; move these, {CHOICES}"),
        (Some(FolderError::OtherCommand { path, command }), _) => {
            format!("{} holds the results of `daybook {command}`; {CHOICES}", path.display())
        }
        (Some(FolderError::LaterFormat { .. }), _) => {
            format!("{error:#}; upgrade, or choose another --out")
        }
        (_, Some(ReadError::Column(cause))) => match cause {
            ColumnError::Unnamed(_) => format!("{error}: name a column with --column; {cause}"),
            ColumnError::Missing { name, .. } if name.parse::<u32>().is_ok() => {
                format!("{error:#} (--column takes a heading, not a position)")
            }
            ColumnError::Ambiguous(_) => {
                format!("{error:#}; name its column with --column, or take the comment out")
            }
            _ => format!("{error:#}"),
        },
        _ => format!("{error:#}"),
    }
}
