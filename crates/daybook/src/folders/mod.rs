//! What the result folders of all kinds of run have in common.

mod command_line;
mod extras;
mod readme;

pub(crate) use self::command_line::{CommandLine, spelling_name};
pub use self::extras::Extras;
pub(crate) use self::readme::Readme;
