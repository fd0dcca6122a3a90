//! Sets of squares as the bits of one word. Each row is followed by a clear bit.

/// The bits of a row, with the clear one.
#[derive(Clone, Copy)]
pub(crate) struct Stride(pub u32);

impl Stride {
    /// The squares beside any of `squares`, and some that are off the board.
    #[inline]
    pub(crate) fn beside(self, squares: u128) -> u128 {
        squares << 1 | squares >> 1 | squares.unbounded_shl(self.0) | squares.unbounded_shr(self.0)
    }

    /// The connected groups of `squares`, in reading order.
    #[inline]
    pub(crate) fn groups(self, squares: u128) -> impl Iterator<Item = u128> {
        groups(squares, move |group| self.beside(group))
    }
}

/// The same, where a group takes in the squares that it `reaches`.
#[inline]
pub(crate) fn groups(
    mut squares: u128,
    reaches: impl Fn(u128) -> u128,
) -> impl Iterator<Item = u128> {
    std::iter::from_fn(move || {
        let (mut group, mut grown) = (0, squares & squares.wrapping_neg());
        while grown != group {
            group = grown;
            grown |= reaches(group) & squares;
        }
        squares ^= group;
        (group != 0).then_some(group)
    })
}

/// The places of up to 128 `bytes` that equal `symbol`, found eight at a time.
pub(super) fn places_of(bytes: &[u8], symbol: u8) -> u128 {
    const ONES: u64 = u64::MAX / 255;
    let (words, rest) = bytes.as_chunks::<8>();
    let last = rest.iter().rfold(0_u8, |bits, &byte| bits << 1 | u8::from(byte == symbol));
    words.iter().rfold(last.into(), |places: u128, &word| {
        // Symbols are ASCII, so the top bit of each byte is free to show whether the rest is 0.
        let equal =
            !((u64::from_le_bytes(word) ^ (ONES * u64::from(symbol))) + 127 * ONES) >> 7 & ONES;
        places << 8 | u128::from(equal.wrapping_mul(0x0102_0408_1020_4080) >> 56)
    })
}
