//! The hash map that threads share.

use std::hash::{BuildHasherDefault, Hash, Hasher};

use xxhash_rust::xxh3::xxh3_64_with_seed;

/// A concurrent map whose keys are hashed by XXH3.
pub type SharedMap<K, V> = dashmap::DashMap<K, V, BuildHasherDefault<KeyHasher>>;

/// An empty [`SharedMap`].
pub fn shared_map<K: Eq + Hash, V>() -> SharedMap<K, V> {
    // The default number of shards comes from asking the system, which takes longer than most sums.
    SharedMap::with_hasher_and_shard_amount(BuildHasherDefault::new(), 64)
}

/// XXH3 for keys of a few words, each piece seeded by the hash of those before it.
///
/// The library's own `Hasher` sets up a state of over 500 bytes, which costs more than a look-up.
#[derive(Clone, Copy, Debug, Default)]
pub struct KeyHasher(u64);

impl Hasher for KeyHasher {
    #[inline(always)]
    fn write(&mut self, bytes: &[u8]) {
        self.0 = xxh3_64_with_seed(bytes, self.0);
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}
