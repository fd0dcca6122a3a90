//! The last step of every picture that can be TikZ: one that would not compile is refused.

use value_core::{Handle, Store};
use value_view::canvas::Medium;

use crate::error::{Error, Result};
use crate::limits::fits_tex;

/// The `text` of a picture in `medium`, unless it is too large to be used.
pub(super) fn checked(text: String, medium: Medium) -> Result<String> {
    if medium == Medium::Tikz && !fits_tex(&text) {
        return Err(Error::TooLargeForTex);
    }
    Ok(text)
}

/// The thermographs of `values` on the same axes, as [`value_view::thermographs`] draws them. A picture in
/// TikZ is refused if it is too large for TeX.
pub fn thermographs(store: &Store, values: &[Handle], medium: Medium) -> Result<String> {
    checked(value_view::thermographs(store, values, medium)?, medium)
}
