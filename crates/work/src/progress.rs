//! Hearing how a long call is getting on, and stopping it.

/// Told, from any thread, the stage of a long call, the units of it that are done, and their total.
/// If it answers [`Cancelled`], the call soon returns that as its error.
pub type Progress<'a> = &'a (dyn Fn(&str, u64, u64) -> Result<(), Cancelled> + Sync);

/// Shows nothing, and never cancels.
pub const UNWATCHED: Progress<'static> = &|_, _, _| Ok(());

/// The caller stopped a long call, through its [`Progress`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cancelled")]
pub struct Cancelled;
