//! The transposition table: who wins the positions settled so far, in bounded memory.
//!
//! A position is known by a hash, of which 120 bits are kept. The table doubles until it reaches its
//! bound. In a full bucket, a newcomer replaces the result that took least work.

use std::hash::{Hash, Hasher};

use xxhash_rust::xxh3::xxh3_128_with_seed;

/// The key of a sum is the sum of the keys of its parts, so their order does not matter.
pub(super) type Key = u128;

/// What a key is made of. Things of different kinds have different keys, even if they hash alike.
#[derive(Clone, Copy)]
pub(super) enum KeyKind {
    /// A part of the component that has this place in the sum.
    Part(u32),
    /// A value that is a number plus ups plus a nimber.
    NumberUpStar,
    /// Any other value, by the keys of its options.
    Form,
}

impl KeyKind {
    /// A word that differs for each kind.
    fn tag(self) -> u64 {
        match self {
            KeyKind::Part(component) => component.into(),
            KeyKind::NumberUpStar => u64::MAX,
            KeyKind::Form => u64::MAX - 1,
        }
    }
}

/// Makes keys. It gathers the bytes that a thing hashes as, in a buffer that it keeps for the next key.
#[derive(Default)]
pub(super) struct KeyMaker {
    bytes: Vec<u8>,
}

impl Hasher for KeyMaker {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes);
    }

    fn finish(&self) -> u64 {
        xxh3_128_with_seed(&self.bytes, 0) as u64
    }
}

impl KeyMaker {
    pub(super) fn key(&mut self, thing: &impl Hash, kind: KeyKind) -> Key {
        self.bytes.clear();
        thing.hash(self);
        self.write_u64(kind.tag());
        xxh3_128_with_seed(&self.bytes, 0)
    }
}

/// Whether the player to move wins a position, and how long it took to find out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Finding {
    /// The lowest bit says whether the mover wins. Above it is the logarithm of the steps, which is at
    /// least 1. So a finding that took less work is less, and the byte is never 0.
    byte: u8,
}

impl Finding {
    pub(super) fn new(mover_wins: bool, steps: u64) -> Finding {
        let work = steps.max(2).ilog2() as u8;
        Finding { byte: work << 1 | u8::from(mover_wins) }
    }

    pub(super) fn mover_wins(self) -> bool {
        self.byte & 1 == 1
    }
}

/// A key whose lowest byte has been replaced by a [`Finding`]. An empty slot is all zeros.
#[derive(Clone, Copy, Default)]
struct Slot {
    bits: u128,
}

impl Slot {
    fn new(key: Key, finding: Finding) -> Slot {
        Slot { bits: key & !0xFF | u128::from(finding.byte) }
    }

    fn has_key(self, key: Key) -> bool {
        (self.bits ^ key) >> 8 == 0
    }

    fn finding(self) -> Option<Finding> {
        let byte = self.bits as u8;
        (byte != 0).then_some(Finding { byte })
    }
}

/// The bits of a key that choose its bucket.
fn address(key: Key) -> usize {
    (key >> 64) as usize
}

/// The slots that fill one cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket {
    slots: [Slot; 4],
}

const FIRST_BUCKETS: usize = 16;

pub(super) struct TranspositionTable {
    /// Their number is a power of two.
    buckets: Vec<Bucket>,
    most_buckets: usize,
    filled_slots: usize,
}

impl TranspositionTable {
    /// An empty table that may grow to `bytes`.
    pub(super) fn new(bytes: u64) -> TranspositionTable {
        TranspositionTable {
            buckets: vec![Bucket::default(); FIRST_BUCKETS],
            most_buckets: bytes as usize / size_of::<Bucket>(),
            filled_slots: 0,
        }
    }

    fn bucket_of(&self, key: Key) -> usize {
        address(key) & (self.buckets.len() - 1)
    }

    pub(super) fn get(&self, key: Key) -> Option<Finding> {
        let slots = &self.buckets[self.bucket_of(key)].slots;
        slots.iter().find(|slot| slot.has_key(key))?.finding()
    }

    pub(super) fn insert(&mut self, key: Key, finding: Finding) {
        // While it can, the table stays about a quarter full, so that few buckets overflow.
        let may_double = 2 * self.buckets.len() <= self.most_buckets;
        if may_double && self.filled_slots > self.buckets.len() {
            self.double();
        }
        // Take the slot that has this key, or else an empty slot, or else the slot of least work.
        let bucket = self.bucket_of(key);
        let slots = self.buckets[bucket].slots.iter_mut();
        let slot = slots
            .min_by_key(|slot| (!slot.has_key(key), slot.finding()))
            .expect("a bucket has slots");
        if slot.finding().is_none() {
            self.filled_slots += 1;
        }
        *slot = Slot::new(key, finding);
    }

    /// Splits each bucket in two, by one more bit of the address.
    fn double(&mut self) {
        let half = self.buckets.len();
        self.buckets.resize(2 * half, Bucket::default());
        let (old_buckets, new_buckets) = self.buckets.split_at_mut(half);
        for (old, new) in old_buckets.iter_mut().zip(new_buckets) {
            for (slot, empty_slot) in old.slots.iter_mut().zip(&mut new.slots) {
                if address(slot.bits) & half != 0 {
                    std::mem::swap(slot, empty_slot);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_dear(number: u64) -> bool {
        number.is_multiple_of(1_000)
    }

    #[test]
    fn a_full_table_keeps_its_size_and_the_results_that_took_most_work() {
        let mut table = TranspositionTable::new(1 << 14);
        let mut key_maker = KeyMaker::default();
        for number in 0..100_000_u64 {
            let steps = if is_dear(number) { 1 << 20 } else { 9 };
            let finding = Finding::new(number % 3 == 0, steps);
            table.insert(key_maker.key(&number, KeyKind::Part(0)), finding);
        }
        assert_eq!(size_of_val(&table.buckets[..]), 1 << 14);
        for number in 0..100_000_u64 {
            match table.get(key_maker.key(&number, KeyKind::Part(0))) {
                Some(finding) => assert_eq!(finding.mover_wins(), number % 3 == 0),
                None => assert!(!is_dear(number)),
            }
            assert!(table.get(key_maker.key(&number, KeyKind::Part(1))).is_none());
        }
    }
}
