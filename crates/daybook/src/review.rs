//! How far a review of the essays goes.

use essays::Extent;

use crate::error::{Result, refuse};

/// By default a review is whole, and takes its slow parts from the record.
pub fn extent(published_only: bool, recompute: bool) -> Result<Extent> {
    refuse(published_only && recompute, "the published figures are always computed afresh")?;
    Ok(match (published_only, recompute) {
        (true, _) => Extent::Published,
        (_, true) => Extent::Full,
        _ => Extent::Recorded,
    })
}
