//! Sets of vertices and of squares, as the bits of one word.
//!
//! The squares of a board lie in a word in reading order, and each row is followed by a clear bit. So a
//! shift by one place never carries a square into the next row.

/// The places of the set bits of `set`, lowest first.
pub(crate) fn bits(mut set: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let lowest = set.trailing_zeros() as usize;
        set &= set - 1;
        Some(lowest)
    })
}

/// Whether `set` has the bit at `place`.
pub(crate) fn has_bit(set: u64, place: usize) -> bool {
    set >> place & 1 == 1
}

/// The set that has the bits at these distinct `places`.
pub(crate) fn set_of(places: impl Iterator<Item = usize>) -> u64 {
    places.map(|place| 1 << place).sum()
}

/// The least set that holds `start` and is closed under `next`.
pub(crate) fn closure(start: u64, next: impl Fn(u64) -> u64) -> u64 {
    let mut all = start;
    let mut newest = start;
    while newest != 0 {
        newest = next(newest) & !all;
        all |= newest;
    }
    all
}

/// The distance from a square to the square below it.
#[derive(Clone, Copy)]
pub(crate) struct Stride {
    /// The bits of a row, with its clear bit.
    pub(crate) bits: u32,
}

impl Stride {
    /// The number of the square that has this `bit`, counting along the rows.
    #[inline]
    pub(crate) fn square_of(self, bit: u32) -> usize {
        // Each earlier row has one clear bit, which is no square.
        let earlier_rows = bit / self.bits;
        (bit - earlier_rows) as usize
    }

    /// The squares beside any of `squares`, and some bits that are off the board.
    #[inline]
    pub(crate) fn beside(self, squares: u128) -> u128 {
        let sideways = squares << 1 | squares >> 1;
        sideways | squares.unbounded_shl(self.bits) | squares.unbounded_shr(self.bits)
    }

    /// The connected groups of `squares`, in reading order.
    #[inline]
    pub(crate) fn groups(self, squares: u128) -> impl Iterator<Item = u128> {
        groups(squares, move |group| self.beside(group))
    }
}

/// The groups of `squares`, in reading order, where a group takes in every square that it `reaches`.
#[inline]
pub(crate) fn groups(
    mut squares: u128,
    reaches: impl Fn(u128) -> u128,
) -> impl Iterator<Item = u128> {
    std::iter::from_fn(move || {
        let first_square = squares & squares.wrapping_neg();
        let mut group = 0;
        let mut grown = first_square;
        while grown != group {
            group = grown;
            grown |= reaches(group) & squares;
        }
        squares ^= group;
        (group != 0).then_some(group)
    })
}

/// The set of the places at which `bytes` has `symbol`. There may be up to 128 bytes, all ASCII.
pub(super) fn places_of(bytes: &[u8], symbol: u8) -> u128 {
    let (words, rest) = bytes.as_chunks::<8>();
    let mut places_in_rest = 0_u8;
    for &byte in rest.iter().rev() {
        places_in_rest = places_in_rest << 1 | u8::from(byte == symbol);
    }
    let mut places = u128::from(places_in_rest);
    for &word in words.iter().rev() {
        places = places << 8 | u128::from(places_in_word(u64::from_le_bytes(word), symbol));
    }
    places
}

/// [`places_of`] for the eight bytes of `word`, all at once.
fn places_in_word(word: u64, symbol: u8) -> u8 {
    const ONE_IN_EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    let differences = word ^ (ONE_IN_EACH_BYTE * u64::from(symbol));
    // The bytes are below 128, so adding 127 sets the top bit of exactly those that are not 0.
    let unequal = differences + 127 * ONE_IN_EACH_BYTE;
    let equal = !unequal >> 7 & ONE_IN_EACH_BYTE;
    // This product gathers the lowest bit of each byte in the top byte.
    (equal.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
}
