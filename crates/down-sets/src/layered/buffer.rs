//! Memory for dense arrays.

use bytemuck::Pod;
use memmap2::MmapMut;

use crate::error::Error;

/// The size of a buffer at first. It then grows in one step, since fresh pages are slow.
const SMALL_BYTES: usize = 1 << 23;

/// The most bytes in an array of exact counts.
pub(super) const ARRAY_BYTES: usize = 1 << 30;

/// The most entries in a stored array, with room to spare for padding. Splitting to a quarter of
/// this takes half as long again.
pub(crate) const ARRAY_ENTRIES: f64 = 0.9 * (ARRAY_BYTES / size_of::<u64>()) as f64;

/// The most memory for the arrays of one thread, if the largest has `peak` entries before any split.
pub fn array_bytes(peak: f64) -> u64 {
    // A thread has three arrays, of up to two words an entry.
    3 * (16.0 * peak).min(ARRAY_BYTES as f64) as u64
}

/// Room for one array, kept from one layer to the next.
#[derive(Debug, Default)]
pub(super) struct Buffer {
    map: Option<MmapMut>,
    /// The bytes of the array that it holds.
    bytes: usize,
}

impl Buffer {
    /// Room for `entries` entries of unspecified value.
    pub fn room<E: Pod>(&mut self, entries: usize) -> Result<&mut [E], Error> {
        let bytes = entries * size_of::<E>();
        let map = match self.map.take() {
            Some(map) if map.len() >= bytes => map,
            smaller => {
                // Pages that are never touched cost nothing, but a cluster may limit what is reserved.
                let reserved = bytes.next_power_of_two().max(SMALL_BYTES);
                let map =
                    grown(smaller, reserved).map_err(|cause| Error::Memory { bytes, cause })?;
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

/// A map of `bytes` bytes. Fresh pages are slow, so on Linux it keeps those of the `smaller` map.
fn grown(smaller: Option<MmapMut>, bytes: usize) -> std::io::Result<MmapMut> {
    #[cfg(target_os = "linux")]
    if let Some(mut map) = smaller {
        let options = memmap2::RemapOptions::new().may_move(true);
        #[allow(unsafe_code, reason = "a map has no safe way to grow")]
        // SAFETY: the map is anonymous, so no file ends within it, and nothing borrows it.
        let remapped = unsafe { map.remap(bytes, options) };
        return remapped.map(|()| map);
    }
    #[cfg(not(target_os = "linux"))]
    drop(smaller);
    MmapMut::map_anon(bytes)
}
