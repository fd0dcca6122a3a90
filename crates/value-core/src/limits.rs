//! The limits past which an operation is an error.

/// The deepest nesting of brackets in an expression, and of braces in a value's name.
pub const NESTING: usize = 4_096;

/// The most operators that a variable lies under in an expression.
pub const OPERATORS: usize = 256;

/// The longest expression that is read, and the longest name that is written, in bytes.
pub const TEXT_BYTES: usize = 4 << 20;

/// The most steps that one operation, or one whole expression, may take. A step is one comparison
/// of two subpositions, or four bytes added to the store.
pub const STEPS: u64 = 100_000_000;

/// The most memory that one store may hold, in bytes.
pub const STORE_BYTES: u64 = 4 << 30;

/// The largest nimber whose options are listed. Larger ones still add to and compare with any
/// number, ups and nimber.
pub const LISTED_NIMBER: u64 = 1 << 16;

/// The longest chain of subpositions that one operation follows.
pub(crate) const RECURSION: u32 = 8 * NESTING as u32;
