//! Memory for dense arrays.

use bytemuck::Pod;
use memmap2::MmapMut;
use num_traits::{PrimInt, WrappingAdd};

use crate::error::Error;

/// An entry of an exact array: one word where the array's total allows, else two.
pub(super) trait Entry: Pod + PrimInt + WrappingAdd + Into<u128> {}

impl Entry for u64 {}
impl Entry for u128 {}

/// Room for one array, kept from one layer to the next.
#[derive(Default)]
pub(super) struct Buffer(Option<MmapMut>);

impl Buffer {
    /// Room for `entries` entries of unspecified value.
    pub fn room<E: Pod>(&mut self, entries: usize) -> Result<&mut [E], Error> {
        let bytes = entries * size_of::<E>();
        let map = match self.0.take().filter(|map| map.len() >= bytes) {
            Some(map) => map,
            None => {
                // Pages that are never touched cost nothing, and growing in steps is rare.
                let map = MmapMut::map_anon(bytes.next_power_of_two().max(size_of::<u128>()))
                    .map_err(|cause| Error::Memory { bytes, cause })?;
                // Look-ups are scattered: with small pages most would miss the address cache.
                #[cfg(target_os = "linux")]
                let _only_a_hint = map.advise(memmap2::Advice::HugePage);
                map
            }
        };
        Ok(bytemuck::cast_slice_mut(&mut self.0.insert(map)[..bytes]))
    }

    /// What was last written, followed by unused room.
    pub fn entries<E: Pod>(&self) -> &[E] {
        self.0.as_deref().map_or(&[], bytemuck::cast_slice)
    }
}
