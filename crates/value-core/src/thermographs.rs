//! The store's memory of thermographs.
//!
//! Values far outnumber their different thermographs. So the store keeps each thermograph once, and a
//! value's node has its number.

use std::sync::atomic::Ordering::{Acquire, Release};

use work::{SharedMap, shared_map};

use crate::error::Result;
use crate::node::Node;
use crate::thermograph::Thermograph;

/// The different thermographs of a store's values. They are numbered from 1.
pub(crate) struct Thermographs {
    all: boxcar::Vec<Thermograph>,
    numbers: SharedMap<Thermograph, u32>,
}

impl Thermographs {
    pub(crate) fn new() -> Thermographs {
        Thermographs { all: boxcar::Vec::new(), numbers: shared_map() }
    }

    /// The thermograph of the value that has `node`, if it has been worked out.
    #[inline]
    pub(crate) fn of(&self, node: &Node) -> Option<&Thermograph> {
        let place = node.thermograph.load(Acquire).checked_sub(1)?;
        Some(&self.all[place as usize])
    }

    /// Gives `node` its `thermograph`. If no value had that one yet, `allocate` must first grant its bytes.
    pub(crate) fn give(
        &self,
        node: &Node,
        thermograph: Thermograph,
        allocate: impl FnOnce(usize) -> Result<()>,
    ) -> Result<&Thermograph> {
        let number = match self.numbers.entry(thermograph) {
            dashmap::Entry::Occupied(known) => *known.get(),
            dashmap::Entry::Vacant(vacancy) => {
                // The thermograph is held twice: in the list, and as the key of the map.
                allocate(2 * vacancy.key().bytes())?;
                let place = self.all.push(vacancy.key().clone());
                *vacancy.insert(place as u32 + 1)
            }
        };
        node.thermograph.store(number, Release);
        Ok(&self.all[number as usize - 1])
    }
}
