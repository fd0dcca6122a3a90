//! Pictures of values.

use std::path::Path;

use report::MOST_VALUES;
use tables::Overwrite;
use value_core::{Handle, Store};
use value_view::canvas::Medium;

use crate::error::Result;
use crate::value::Value;
use crate::value::shelf::snapshot;

/// What is drawn of up to 2,048 values.
///
/// ```
/// use daybook::{Medium, Picture};
///
/// let svg = Picture::Hasse.of(&daybook::day(2)?, Medium::Svg)?;
/// assert!(svg.contains("<svg"));
/// # Ok::<(), daybook::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picture {
    /// The game tree of each canonical form, side by side.
    Trees,
    /// Their thermographs, on the same axes.
    Thermographs,
    /// The order among them.
    Hasse,
}

impl Picture {
    /// The text of the picture's file.
    pub fn of(self, values: &[Value], medium: Medium) -> Result<String> {
        let (store, handles) = snapshot(values)?;
        self.of_handles(&store, &handles, medium)
    }

    pub(crate) fn of_handles(
        self,
        store: &Store,
        values: &[Handle],
        medium: Medium,
    ) -> Result<String> {
        if !(1..=MOST_VALUES).contains(&values.len()) {
            return Err(report::Error::TooMany(values.len()).into());
        }
        Ok(match self {
            Picture::Trees => report::trees(store, values, medium)?,
            Picture::Thermographs => report::thermographs(store, values, medium)?,
            Picture::Hasse => report::hasse_diagram(store, values, medium)?,
        })
    }
}

/// Saves the `text` of a picture, in the language that the ending of `path` names.
///
/// The file gets a mark in its first line. A file without that mark is the user's own, and is replaced
/// only if `overwrite` allows anything.
pub fn save_picture(path: impl AsRef<Path>, text: &str, overwrite: Overwrite) -> Result<()> {
    let path = path.as_ref();
    Ok(tables::save_picture(path, Medium::of_path(path)?, text, overwrite)?)
}

/// Refuses now a `path` that [`save_picture`] would refuse later.
pub fn check_picture(path: impl AsRef<Path>, overwrite: Overwrite) -> Result<()> {
    Ok(tables::check_picture(path.as_ref(), overwrite)?)
}
