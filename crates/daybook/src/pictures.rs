//! Pictures of values.

use report::MOST_VALUES;
use value_core::{Handle, Store};
use value_view::canvas::Medium;

use crate::error::Result;
use crate::shelf::{Value, taken};

/// What is drawn of up to 2,048 values.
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
        let (store, handles) = taken(values)?;
        self.of_handles(&store, &handles, medium)
    }

    pub(crate) fn of_handles(
        self,
        store: &Store,
        values: &[Handle],
        medium: Medium,
    ) -> Result<String> {
        Ok(match self {
            _ if !(1..=MOST_VALUES).contains(&values.len()) => {
                Err(report::Error::TooMany(values.len()))
            }
            Picture::Trees => report::trees(store, values, medium),
            Picture::Thermographs => Ok(value_view::thermographs(store, values, medium)?),
            Picture::Hasse => report::hasse_diagram(store, values, medium),
        }?)
    }
}
