//! How a count reports its progress.

/// A callback that is told each further amount of work that is done. It may cancel the rest.
pub type Advance<'a> = &'a (dyn Fn(f64) -> Result<(), work::Cancelled> + Sync);
