//! Reducing many option sets at once, as far as their widths.
//!
//! Each lane of a vector is one option set. A table gives every base value one word: 0 if it is
//! reversible, and otherwise a flag and the fallback options that it dominates. The width after
//! reduction is the number of flags plus the number of fallback options that nobody dominates.
#![allow(unsafe_code, reason = "vector loads and gathers have no safe form")]

use std::ops::RangeInclusive;

use posets::{Instructions, Width, bits};

use super::signature::Mask;

/// The flag of a value that is not reversible.
const LASTING: u32 = 1 << 31;

/// Each fallback option has the lowest bit of a nibble, so that one multiplication by this adds
/// them up in the top nibble.
const NIBBLES: u32 = 0x1111_1111;

/// Finds the widths that one player's option sets have after reduction, within one family.
pub(super) struct Sieve {
    /// Its length is a power of two, so that a mask keeps every gather inside it.
    table: Vec<u32>,
    fallback: u32,
    least_width: u32,
    /// The greatest width less the least.
    width_span: u32,
    instructions: Instructions,
}

/// How far the vector code has come.
struct Sifted {
    /// The option sets with no reversible member.
    unchanged: u64,
    /// The lanes that are done, from the first on.
    lanes: usize,
}

/// The bits of `mask` at `places`, each moved to a nibble of its own.
fn spread(mask: Mask, places: &[usize]) -> u32 {
    places.iter().fold(0, |word, place| word << 4 | mask >> place & 1)
}

impl Sieve {
    /// `lasting_traces` gives, for each base value, its trace unless it is reversible.
    pub(super) fn new(
        lasting_traces: impl ExactSizeIterator<Item = Option<Mask>>,
        fallback: Mask,
        widths: RangeInclusive<u32>,
        instructions: Instructions,
    ) -> Sieve {
        assert!(fallback.count_ones() < 8, "the older values have no antichain of eight");
        let places: Vec<usize> = bits::ones(fallback.into()).collect();
        let mut table = vec![0; lasting_traces.len().next_power_of_two()];
        for (word, trace) in table.iter_mut().zip(lasting_traces) {
            *word = trace.map_or(0, |trace| LASTING | spread(trace, &places));
        }
        Sieve {
            table,
            fallback: spread(fallback, &places),
            least_width: *widths.start(),
            width_span: widths.end().saturating_sub(*widths.start()),
            instructions,
        }
    }

    /// Counts the option sets with no reversible member, and adds to `outliers` the lanes whose
    /// width after reduction is out of bounds. Each column holds one member of all `len` sets.
    pub(super) fn sift(&self, columns: &[Vec<u16>], len: usize, outliers: &mut Vec<usize>) -> u64 {
        let Sifted { unchanged, lanes } = match self.instructions.width() {
            Width::Portable => Sifted { unchanged: 0, lanes: 0 },
            // SAFETY: `Instructions::available` has seen that the processor has AVX2.
            #[cfg(target_arch = "x86_64")]
            Width::Avx2 => unsafe { self.sift_avx2(columns, len, outliers) },
            // SAFETY: `Instructions::available` has seen that the processor has AVX-512F.
            #[cfg(target_arch = "x86_64")]
            Width::Avx512 => unsafe { self.sift_avx512(columns, len, outliers) },
        };
        // The vectors leave a few lanes over.
        unchanged + self.sift_portable(columns, lanes..len, outliers)
    }

    /// The plain twin of the vector code, which follows it step by step.
    fn sift_portable(
        &self,
        columns: &[Vec<u16>],
        lanes: std::ops::Range<usize>,
        outliers: &mut Vec<usize>,
    ) -> u64 {
        let mut unchanged = 0;
        for lane in lanes {
            let mut kept = 0;
            let mut dominated = 0;
            for column in columns {
                let word = self.table[usize::from(column[lane])];
                kept += word >> 31;
                dominated |= word;
            }
            let added = (self.fallback & !dominated).wrapping_mul(NIBBLES) >> 28;
            let width = kept + added;
            unchanged += u64::from(kept as usize == columns.len());
            // A width below the least wraps round, so one comparison tests both ends.
            if width.wrapping_sub(self.least_width) > self.width_span {
                outliers.push(lane);
            }
        }
        unchanged
    }

    /// [`Self::sift_portable`] on 8 lanes at a time.
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    fn sift_avx2(&self, columns: &[Vec<u16>], len: usize, outliers: &mut Vec<usize>) -> Sifted {
        use std::arch::x86_64::*;

        /// `word` in every lane.
        #[target_feature(enable = "avx2")]
        fn splat(word: u32) -> __m256i {
            _mm256_set1_epi32(word as i32)
        }

        /// A bit for each lane in which a comparison holds.
        #[target_feature(enable = "avx2")]
        fn lanes(comparison: __m256i) -> u32 {
            _mm256_movemask_ps(_mm256_castsi256_ps(comparison)) as u32
        }

        let index_mask = splat(self.table.len() as u32 - 1);
        let done = len / 8 * 8;
        let mut unchanged = 0;
        for start in (0..done).step_by(8) {
            let mut kept = splat(0);
            let mut dominated = splat(0);
            for column in columns {
                // SAFETY: the slice holds the 16 bytes that are read.
                let ids = unsafe { _mm_loadu_si128(column[start..start + 8].as_ptr().cast()) };
                let ids = _mm256_and_si256(_mm256_cvtepu16_epi32(ids), index_mask);
                // SAFETY: the mask has put every index inside the table.
                let words = unsafe { _mm256_i32gather_epi32::<4>(self.table.as_ptr().cast(), ids) };
                kept = _mm256_add_epi32(kept, _mm256_srli_epi32::<31>(words));
                dominated = _mm256_or_si256(dominated, words);
            }
            let added = _mm256_andnot_si256(dominated, splat(self.fallback));
            let added = _mm256_srli_epi32::<28>(_mm256_mullo_epi32(added, splat(NIBBLES)));
            let excess = _mm256_sub_epi32(_mm256_add_epi32(kept, added), splat(self.least_width));
            let within =
                _mm256_cmpeq_epi32(_mm256_min_epu32(excess, splat(self.width_span)), excess);
            let whole = _mm256_cmpeq_epi32(kept, splat(columns.len() as u32));
            unchanged += u64::from(lanes(whole).count_ones());
            outliers.extend(bits::ones((lanes(within) ^ 0xFF).into()).map(|lane| start + lane));
        }
        Sifted { unchanged, lanes: done }
    }

    /// [`Self::sift_portable`] on 16 lanes at a time.
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx512f")]
    fn sift_avx512(&self, columns: &[Vec<u16>], len: usize, outliers: &mut Vec<usize>) -> Sifted {
        use std::arch::x86_64::*;

        /// `word` in every lane.
        #[target_feature(enable = "avx512f")]
        fn splat(word: u32) -> __m512i {
            _mm512_set1_epi32(word as i32)
        }

        let index_mask = splat(self.table.len() as u32 - 1);
        let done = len / 16 * 16;
        let mut unchanged = 0;
        for start in (0..done).step_by(16) {
            let mut kept = splat(0);
            let mut dominated = splat(0);
            for column in columns {
                // SAFETY: the slice holds the 32 bytes that are read.
                let ids = unsafe { _mm256_loadu_si256(column[start..start + 16].as_ptr().cast()) };
                let ids = _mm512_and_si512(_mm512_cvtepu16_epi32(ids), index_mask);
                // SAFETY: the mask has put every index inside the table.
                let words = unsafe { _mm512_i32gather_epi32::<4>(ids, self.table.as_ptr().cast()) };
                kept = _mm512_add_epi32(kept, _mm512_srli_epi32::<31>(words));
                dominated = _mm512_or_si512(dominated, words);
            }
            let added = _mm512_andnot_si512(dominated, splat(self.fallback));
            let added = _mm512_srli_epi32::<28>(_mm512_mullo_epi32(added, splat(NIBBLES)));
            let excess = _mm512_sub_epi32(_mm512_add_epi32(kept, added), splat(self.least_width));
            let outside = _mm512_cmpgt_epu32_mask(excess, splat(self.width_span));
            let whole = _mm512_cmpeq_epi32_mask(kept, splat(columns.len() as u32));
            unchanged += u64::from(whole.count_ones());
            outliers.extend(bits::ones(outside.into()).map(|lane| start + lane));
        }
        Sifted { unchanged, lanes: done }
    }
}
