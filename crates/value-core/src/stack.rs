//! Recursion that cannot overflow the stack of whichever thread calls it.

/// The stack that one level of a recursion may need, in bytes.
const MARGIN: usize = 256 << 10;
/// The size of a fresh stack segment, in bytes.
const SEGMENT: usize = 8 << 20;

/// Runs one `level` of a recursion, on a fresh stack segment if less than 256 KiB is left.
#[inline]
pub fn with_stack<T>(level: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(MARGIN, SEGMENT, level)
}
