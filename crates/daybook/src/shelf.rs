//! The one store behind every [`Value`].
//!
//! A value is a slot on the shelf, and never holds a handle itself. So the values that are still held
//! can move to a fresh store, which frees all the others. A computation [takes](taken) handles together
//! with their store, and [hands its results back](kept) together with theirs.
//!
//! ```
//! use daybook::{Value, shelf};
//!
//! let (store, handles) = shelf::taken(&daybook::day(2)?[..])?;
//! let total = handles.iter().try_fold(store.zero(), |sum, &handle| store.sum(sum, handle))?;
//! assert_eq!(shelf::keep(&store, total)?, daybook::day(2)?.iter().cloned().sum::<Value>());
//! # Ok::<(), daybook::Error>(())
//! ```

use std::hash::BuildHasher;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use rustc_hash::{FxBuildHasher, FxHashMap};
use slab::Slab;
use value_core::{Handle, Store, limits};

use crate::error::Result;
use crate::followers::{Shape, copied, fold};

/// The store is renewed when it has grown by so many bytes.
const GROWTH: u64 = limits::STORE_BYTES / 4;

#[derive(Default)]
struct Shelf {
    store: Arc<Store>,
    slots: Slab<Handle>,
    digests: FxHashMap<Handle, u64>,
    /// The size of the store when it was renewed.
    held_bytes: u64,
}

/// Nothing may drop a [`Value`] while it has the shelf.
fn shelf() -> MutexGuard<'static, Shelf> {
    static SHELF: LazyLock<Mutex<Shelf>> = LazyLock::new(Mutex::default);
    SHELF.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Shelf {
    fn renew(&mut self) -> Result<()> {
        let store = Store::new();
        let held: Vec<_> = self.slots.iter().map(|(_, &value)| value).collect();
        let copies = copied(&self.store, &held, &store)?;
        self.slots.iter_mut().zip(copies).for_each(|((_, slot), copy)| *slot = copy);
        (self.held_bytes, self.digests) = (store.bytes(), FxHashMap::default());
        self.store = Arc::new(store);
        Ok(())
    }
}

/// The value of a short game under normal play.
///
/// `"{2|0} + ^".parse()` reads any expression of the calculator. `+` and `-` add, subtract and negate,
/// and `<` compares. The order is partial: `!(g < h)` does not mean `g >= h`.
///
/// # Panics
///
/// The operators panic where the work passes one of the [`limits`], as those of integers do on
/// overflow. [`Value::checked_add`] and [`Value::compare`] return an error instead.
pub struct Value(usize);

impl Drop for Value {
    fn drop(&mut self) {
        shelf().slots.remove(self.0);
    }
}

impl Clone for Value {
    fn clone(&self) -> Value {
        let slots = &mut shelf().slots;
        Value(slots.insert(slots[self.0]))
    }
}

impl PartialEq for Value {
    fn eq(&self, other: &Value) -> bool {
        let slots = &shelf().slots;
        slots[self.0] == slots[other.0]
    }
}

impl Value {
    /// A hash that is the same in every store and every run.
    pub fn digest(&self) -> u64 {
        let digest = |_, shape: Shape<u64>| match shape {
            Shape::Compact(parts) => Ok(FxBuildHasher.hash_one(parts)),
            Shape::Tree(options) => Ok(FxBuildHasher.hash_one(options)),
        };
        let Shelf { store, slots, digests, .. } = &mut *shelf();
        fold(store, slots[self.0], digests, digest).expect("a tree is stored with its options")
    }

    /// Its handle, with the store that holds it.
    pub fn handle(&self) -> (Arc<Store>, Handle) {
        let shelf = shelf();
        (shelf.store.clone(), shelf.slots[self.0])
    }
}

/// The store, and the handles in it of `values`.
pub fn taken<'v>(values: impl IntoIterator<Item = &'v Value>) -> Result<(Arc<Store>, Vec<Handle>)> {
    // The caller's iterator runs before the shelf is locked.
    let slots: Vec<usize> = values.into_iter().map(|value| value.0).collect();
    let mut shelf = shelf();
    if shelf.store.bytes() > shelf.held_bytes + GROWTH {
        shelf.renew()?;
    }
    Ok((shelf.store.clone(), slots.into_iter().map(|slot| shelf.slots[slot]).collect()))
}

/// Puts `handles` on the shelf. They are of `store`, which may be any.
pub fn kept(store: &Store, mut handles: Vec<Handle>) -> Result<Vec<Value>> {
    let mut shelf = shelf();
    if !std::ptr::eq(store, &*shelf.store) {
        handles = copied(store, &handles, &shelf.store)?;
    }
    Ok(handles.into_iter().map(|handle| Value(shelf.slots.insert(handle))).collect())
}

/// The same for one handle.
pub fn keep(store: &Store, handle: Handle) -> Result<Value> {
    Ok(kept(store, vec![handle])?.remove(0))
}

/// Frees the values that nothing refers to any more, and all remembered sums and comparisons.
///
/// This happens by itself whenever they have grown by a gibibyte.
pub fn collect() -> Result<()> {
    shelf().renew()
}

/// Roughly how many bytes the values and what is remembered of them take.
pub fn memory() -> u64 {
    shelf().store.bytes()
}
