//! The one store behind every [`Value`].
//!
//! A value points to a *slot*, and the slot holds a handle of the shared store. Equal values share a
//! slot. When the store has grown large, the values that are still held are copied to a fresh store and
//! their slots are updated, which frees everything else.

use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, LazyLock, OnceLock, PoisonError};

use crossbeam_utils::sync::{ShardedLock, ShardedLockReadGuard};
use rustc_hash::FxBuildHasher;
use value_core::{Handle, Store, limits};
use work::{SharedMap, shared_map};

use super::followers::{Shape, copied, fold};
use crate::error::Result;

/// The store is renewed when it has grown by so many bytes.
const GROWTH: u64 = limits::STORE_BYTES / 4;

/// Each thread reads through a lock of its own, so threads wait for each other only during a renewal.
static SHELF: LazyLock<ShardedLock<Shelf>> =
    LazyLock::new(|| ShardedLock::new(Shelf::new(Store::new())));

struct Shelf {
    store: Arc<Store>,
    /// The slot of each handle that has been made into a value.
    slots: SharedMap<Handle, Arc<Slot>>,
    /// The digest of each follower of the values that have been hashed.
    digests: std::sync::Mutex<rustc_hash::FxHashMap<Handle, u64>>,
    /// The size of the store when it was renewed.
    held_bytes: u64,
}

struct Slot {
    /// The bits of a handle. They change only while the shelf is locked for a renewal.
    handle: AtomicU64,
    digest: OnceLock<u64>,
}

/// The value of a short game under normal play.
///
/// It is read from any expression of the calculator, and prints as its name. `+`, `-` and `*` add,
/// subtract and take copies, and `<` compares. The order is partial: `!(g < h)` does not mean `g >= h`.
///
/// ```
/// use daybook::{Outcome, Value};
///
/// let mut total: Value = "^".parse()?;
/// total += "*".parse::<Value>()?;
/// assert_eq!(total.outcome(), Outcome::Next);
/// assert_eq!((2 * &total).to_string(), "^^");
/// assert!(2 * total > Value::from(0));
/// # Ok::<(), daybook::Error>(())
/// ```
///
/// # Panics
///
/// The operators panic where the work passes one of the [`limits`], as those of integers do on
/// overflow. [`Value::checked_add`] and the like, and [`Value::compare`], return an error instead.
#[derive(Clone)]
pub struct Value {
    slot: Arc<Slot>,
}

impl Shelf {
    fn new(store: Store) -> Shelf {
        let held_bytes = store.bytes();
        Shelf {
            store: Arc::new(store),
            slots: shared_map(),
            digests: Default::default(),
            held_bytes,
        }
    }

    /// A thread must not ask for the shelf again while it has it, since a renewal may be waiting.
    fn read() -> ShardedLockReadGuard<'static, Shelf> {
        SHELF.read().unwrap_or_else(PoisonError::into_inner)
    }

    /// The same, after a renewal if one is due.
    fn read_with_room() -> Result<ShardedLockReadGuard<'static, Shelf>> {
        let shelf = Shelf::read();
        if !shelf.is_due() {
            return Ok(shelf);
        }
        drop(shelf);
        let mut locked = SHELF.write().unwrap_or_else(PoisonError::into_inner);
        // Another thread may have renewed it in between.
        if locked.is_due() {
            locked.renew()?;
        }
        drop(locked);
        Ok(Shelf::read())
    }

    fn is_due(&self) -> bool {
        self.store.bytes() > self.held_bytes + GROWTH
    }

    fn renew(&mut self) -> Result<()> {
        // The map itself has one reference to each slot.
        let held = self.slots.iter().filter(|entry| Arc::strong_count(entry.value()) > 1);
        let (handles, slots): (Vec<Handle>, Vec<Arc<Slot>>) =
            held.map(|entry| (*entry.key(), entry.value().clone())).unzip();
        let store = Store::new();
        let copies = copied(&self.store, &handles, &store)?;
        *self = Shelf::new(store);
        for (slot, copy) in slots.into_iter().zip(copies) {
            slot.handle.store(copy.to_bits(), Relaxed);
            self.slots.insert(copy, slot);
        }
        Ok(())
    }

    fn handle(&self, value: &Value) -> Handle {
        Handle::from_bits(value.slot.handle.load(Relaxed))
    }

    fn value(&self, handle: Handle) -> Value {
        let slot = self.slots.entry(handle).or_insert_with(|| {
            Arc::new(Slot { handle: AtomicU64::new(handle.to_bits()), digest: OnceLock::new() })
        });
        Value { slot: slot.clone() }
    }
}

impl PartialEq for Value {
    fn eq(&self, other: &Value) -> bool {
        Arc::ptr_eq(&self.slot, &other.slot)
    }
}

impl Eq for Value {}

impl Hash for Value {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.digest());
    }
}

impl Value {
    /// A hash that is the same in every store and every run.
    pub fn digest(&self) -> u64 {
        *self.slot.digest.get_or_init(|| {
            let shelf = Shelf::read();
            let mut digests = shelf.digests.lock().unwrap_or_else(PoisonError::into_inner);
            let digest =
                fold(&shelf.store, shelf.handle(self), &mut digests, |_, shape| match shape {
                    Shape::Compact(parts) => Ok(FxBuildHasher.hash_one(parts)),
                    Shape::Tree(options) => Ok(FxBuildHasher.hash_one(options)),
                });
            digest.expect("a tree is stored with its options")
        })
    }

    /// Its handle in `store`, into which it is copied. That is how a hot loop leaves values for handles.
    ///
    /// ```
    /// use daybook::{Store, Value};
    ///
    /// let store = Store::new();
    /// let up = "^".parse::<Value>()?.copy_to(&store)?;
    /// let doubled = store.sum(up, up)?;
    /// assert_eq!(Value::copy_from(&store, doubled)?.to_string(), "^^");
    /// # Ok::<(), daybook::Error>(())
    /// ```
    pub fn copy_to(&self, store: &Store) -> Result<Handle> {
        Ok(copy_all_to(std::slice::from_ref(self), store)?[0])
    }

    /// The value that `handle` has in `store`.
    pub fn copy_from(store: &Store, handle: Handle) -> Result<Value> {
        let shelf = Shelf::read();
        if std::ptr::eq(store, &*shelf.store) {
            return Ok(shelf.value(handle));
        }
        Ok(shelf.value(copied(store, &[handle], &shelf.store)?[0]))
    }
}

/// What `ask` says of `values` in the shared store. It must not touch any [`Value`] or use other threads.
#[inline]
pub(crate) fn asked<const N: usize, T>(
    values: [&Value; N],
    ask: impl FnOnce(&Store, [Handle; N]) -> T,
) -> T {
    let shelf = Shelf::read();
    ask(&shelf.store, values.map(|value| shelf.handle(value)))
}

/// The same for work that adds to the store, which is renewed first if it has grown large.
#[inline]
pub(crate) fn worked_out<const N: usize, T>(
    values: [&Value; N],
    work: impl FnOnce(&Store, [Handle; N]) -> std::result::Result<T, value_core::Error>,
) -> Result<T> {
    let shelf = Shelf::read_with_room()?;
    Ok(work(&shelf.store, values.map(|value| shelf.handle(value)))?)
}

/// The value that `make` makes of `operands`, on the same terms.
#[inline]
pub(crate) fn made<const N: usize>(
    operands: [&Value; N],
    make: impl FnOnce(&Store, [Handle; N]) -> std::result::Result<Handle, value_core::Error>,
) -> Result<Value> {
    let shelf = Shelf::read_with_room()?;
    let handle = make(&shelf.store, operands.map(|value| shelf.handle(value)))?;
    Ok(shelf.value(handle))
}

/// The value that `make` makes of two `lists` of operands, on the same terms.
pub(crate) fn made_of_lists(
    lists: [&[Value]; 2],
    make: impl FnOnce(&Store, [&[Handle]; 2]) -> std::result::Result<Handle, value_core::Error>,
) -> Result<Value> {
    let shelf = Shelf::read_with_room()?;
    let [first, second] =
        lists.map(|list| list.iter().map(|value| shelf.handle(value)).collect::<Vec<_>>());
    Ok(shelf.value(make(&shelf.store, [&first, &second])?))
}

/// The shared store as it is now, and the handles of `values` in it, for work of any kind. A renewal
/// meanwhile leaves that store as it is.
pub(crate) fn snapshot<'v>(
    values: impl IntoIterator<Item = &'v Value>,
) -> Result<(Arc<Store>, Vec<Handle>)> {
    let shelf = Shelf::read_with_room()?;
    let handles = values.into_iter().map(|value| shelf.handle(value)).collect();
    Ok((shelf.store.clone(), handles))
}

/// [`Value::copy_to`] for many values, whose common followers are copied once.
pub(crate) fn copy_all_to(values: &[Value], store: &Store) -> Result<Vec<Handle>> {
    let (shared, handles) = snapshot(values)?;
    Ok(copied(&shared, &handles, store)?)
}

/// [`Value::copy_from`] for many handles.
pub(crate) fn copy_all_from(store: &Store, handles: &[Handle]) -> Result<Vec<Value>> {
    let shelf = Shelf::read();
    if std::ptr::eq(store, &*shelf.store) {
        return Ok(handles.iter().map(|&handle| shelf.value(handle)).collect());
    }
    let copies = copied(store, handles, &shelf.store)?;
    Ok(copies.into_iter().map(|handle| shelf.value(handle)).collect())
}

/// Frees the values that nothing refers to any more, and all remembered sums and comparisons.
///
/// This happens by itself whenever they have grown by a gibibyte.
pub fn collect() -> Result<()> {
    SHELF.write().unwrap_or_else(PoisonError::into_inner).renew()
}

/// Roughly how many bytes the values and what is remembered of them take.
pub fn memory() -> u64 {
    Shelf::read().store.bytes()
}
