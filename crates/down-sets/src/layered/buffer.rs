//! Memory for dense arrays.

use bytemuck::Pod;
use memmap2::MmapMut;

use crate::error::Error;

/// The size of a buffer at first. It then grows in one step, since fresh pages are slow.
const SMALL_BYTES: usize = 1 << 23;

/// The most bytes in an array of exact counts.
pub(super) const ARRAY_BYTES: usize = 1 << 30;

/// Room for one array, kept from one layer to the next.
#[derive(Default)]
pub(super) struct Buffer {
    map: Option<MmapMut>,
    /// The bytes of the array that it holds.
    bytes: usize,
}

impl Buffer {
    /// Room for `entries` entries of unspecified value.
    pub fn room<E: Pod>(&mut self, entries: usize) -> Result<&mut [E], Error> {
        let bytes = entries * size_of::<E>();
        let map = match self.map.take().filter(|map| map.len() >= bytes) {
            Some(map) => map,
            None => {
                // Pages that are never touched cost nothing.
                let map = MmapMut::map_anon(if bytes > SMALL_BYTES {
                    bytes.max(ARRAY_BYTES)
                } else {
                    SMALL_BYTES
                })
                .map_err(|cause| Error::Memory { bytes, cause })?;
                // Look-ups are scattered: with small pages most would miss the address cache.
                #[cfg(target_os = "linux")]
                let _only_a_hint = map.advise(memmap2::Advice::HugePage);
                map
            }
        };
        self.bytes = bytes;
        Ok(bytemuck::cast_slice_mut(&mut self.map.insert(map)[..bytes]))
    }

    /// What was last written.
    pub fn entries<E: Pod>(&self) -> &[E] {
        self.map.as_deref().map_or(&[], |map| bytemuck::cast_slice(&map[..self.bytes]))
    }
}
