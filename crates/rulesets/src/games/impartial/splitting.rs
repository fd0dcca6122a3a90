//! The Grundy values of games in which a move may split a heap in two.
//!
//! Trying every split of every heap takes quadratic time. In many such games nearly all heaps are
//! *common*: their values have an odd number of bits within some mask. Call such values odd. Two odd
//! values add to an even value, so an odd value can come only from a split with a *rare* heap in it,
//! and those are few. The other splits are tried only until they have given every even value below the
//! first odd value that is missing. This is the sparse-space method of *Winning Ways*. Any mask gives
//! the right values, and a good mask gives them in linear time.

use std::ops::RangeInclusive;

use crate::error::Result;
use crate::sequence::Spend;

/// The splits that are tried between two looks at what is still missing.
const SPLITS_PER_BLOCK: usize = 32;

/// One digit of an octal code: what a move that takes a certain number of tokens may leave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Digit {
    may_leave_nothing: bool,
    may_leave_one_heap: bool,
    may_leave_two_heaps: bool,
}

impl Digit {
    pub(super) fn new(digit: u8) -> Digit {
        Digit {
            may_leave_nothing: digit & 1 != 0,
            may_leave_one_heap: digit & 2 != 0,
            may_leave_two_heaps: digit & 4 != 0,
        }
    }

    /// Whether the move may leave `rest` tokens without splitting them.
    pub(super) fn may_leave_whole(self, rest: u64) -> bool {
        if rest == 0 { self.may_leave_nothing } else { self.may_leave_one_heap }
    }

    pub(super) fn may_split(self) -> bool {
        self.may_leave_two_heaps
    }
}

/// The moves in one heap.
pub(super) struct OctalCode {
    /// The digit at place k is that of the moves that take k tokens.
    pub(super) digits: Vec<Digit>,
    /// Whether the two heaps of a split must differ, as in Grundy's game.
    pub(super) parts_must_differ: bool,
}

/// Which heaps are common. The parity of the heap itself may count as one more bit of its value.
struct SparseSpace {
    mask: u32,
    /// The parity of the tokens that a split takes, if the parity of heaps counts.
    taken_parity: Option<usize>,
}

impl SparseSpace {
    /// Whether `value` is odd for `heap`, so that no split of that heap into two common heaps has the
    /// value. A heap is common if its own value is odd.
    fn is_odd(&self, heap: usize, value: u32) -> bool {
        let bits_of_value = (value & self.mask).count_ones() as usize;
        let bit_of_heap = self.taken_parity.map_or(0, |taken| heap + taken);
        (bits_of_value + bit_of_heap) % 2 == 1
    }

    /// The nonempty heaps that are not common, among those whose `values` are known.
    fn rare_heaps(&self, values: &[u32]) -> Vec<usize> {
        (1..values.len()).filter(|&heap| !self.is_odd(heap, values[heap])).collect()
    }
}

/// The values of all the splits of some number of tokens.
#[derive(Clone, Default)]
struct KnownSplits {
    tokens: Option<usize>,
    seen: Vec<bool>,
}

/// A power of two above every value, and so above the nim-sum of any two values.
fn bound_of(values: &[u32]) -> usize {
    (values.iter().max().unwrap_or(&0) + 1).next_power_of_two() as usize
}

/// The first value from `start` on that has not been `seen`.
fn first_missing(seen: &[bool], start: usize) -> usize {
    start + seen[start..].iter().take_while(|&&seen| seen).count()
}

/// The Walsh-Hadamard transform, in place. Entry m becomes the sum of all the entries, each negated if
/// its place has an odd number of bits within m.
fn hadamard_transform(entries: &mut [i64]) {
    for level in 0..entries.len().ilog2() {
        let bit = 1 << level;
        for low in (0..entries.len()).filter(|place| place & bit == 0) {
            let without_bit = entries[low];
            let with_bit = entries[low | bit];
            entries[low] = without_bit + with_bit;
            entries[low | bit] = without_bit - with_bit;
        }
    }
}

impl OctalCode {
    /// The numbers of tokens that a split may take.
    pub(super) fn splitting_places(&self) -> impl Iterator<Item = usize> {
        (0..self.digits.len()).filter(|&place| self.digits[place].may_split())
    }

    /// The largest that the smaller heap can be when `rest` tokens are split.
    pub(super) fn largest_smaller_part(&self, rest: u64) -> u64 {
        if self.parts_must_differ { rest.saturating_sub(1) / 2 } else { rest / 2 }
    }

    /// See [`Recurrence::extend`](crate::sequence::Recurrence::extend).
    pub(super) fn extend(
        &self,
        values: &mut Vec<u32>,
        length: usize,
        spend: Spend<'_>,
    ) -> Result<()> {
        if let Some(space) = self.sparsest_space(values) {
            // The method pays only if the splits with a rare heap are a small share of all splits.
            let rare_splits = self.splitting_places().count() * space.rare_heaps(values).len();
            if 8 * rare_splits < values.len() {
                return self.extend_sparsely(values, length, &space, spend);
            }
        }
        self.extend_plainly(values, length, spend)
    }

    /// The space with the fewest rare heaps, unless no move splits a heap.
    fn sparsest_space(&self, values: &[u32]) -> Option<SparseSpace> {
        let taken_parity = self.splitting_places().next()? % 2;
        // Count the heaps of each value, with the parity of the heap as an extra, lowest bit.
        let mut counts = vec![0_i64; 2 * bound_of(values)];
        for (heap, &value) in values.iter().enumerate() {
            counts[2 * value as usize + (heap + taken_parity) % 2] += 1;
        }
        // For every mask, this gives the number of rare heaps less the number of common heaps.
        hadamard_transform(&mut counts);

        // The parity of heaps may count only if all splits take tokens of the same parity.
        let may_count_heaps = self.splitting_places().all(|place| place % 2 == taken_parity);
        let masks = (1..counts.len()).filter(|mask| may_count_heaps || mask % 2 == 0);
        let best = masks.min_by_key(|&mask| counts[mask])?;
        let counts_heaps = best % 2 == 1;
        Some(SparseSpace {
            mask: best as u32 / 2,
            taken_parity: counts_heaps.then_some(taken_parity),
        })
    }

    /// Marks the values of the moves from the next heap that do not split it.
    fn mark_takings(&self, values: &[u32], seen: &mut [bool]) {
        for (rest, digit) in (0..=values.len()).rev().zip(&self.digits) {
            if digit.may_leave_whole(rest as u64) {
                seen[values[rest] as usize] = true;
            }
        }
    }

    /// Marks the values of the splits of `rest` tokens whose smaller heap is among `smaller`, and says
    /// how many such splits there are.
    // Inlined into its callers, this hottest loop runs out of registers.
    #[inline(never)]
    fn mark_splits(
        &self,
        values: &[u32],
        rest: usize,
        smaller: RangeInclusive<usize>,
        seen: &mut [bool],
    ) -> u64 {
        let (first, last) = smaller.into_inner();
        let last = last.min(self.largest_smaller_part(rest as u64) as usize);
        if first > last {
            return 0;
        }
        // The length is a power of two, so this mask changes no index. It spares the check of bounds.
        let mask = seen.len().checked_sub(1).expect("a power of two is not 0");
        let smaller_values = &values[first..=last];
        let larger_values = values[rest - last..=rest - first].iter().rev();
        for (smaller, larger) in smaller_values.iter().zip(larger_values) {
            seen[(smaller ^ larger) as usize & mask] = true;
        }
        smaller_values.len() as u64
    }

    /// Marks the values of the splits of `rest` tokens that have one of the `rare` heaps in them.
    fn mark_rare_splits(&self, values: &[u32], rest: usize, rare: &[usize], seen: &mut [bool]) {
        for &part in rare.iter().take_while(|&&part| part < rest) {
            if !(self.parts_must_differ && 2 * part == rest) {
                seen[(values[part] ^ values[rest - part]) as usize] = true;
            }
        }
    }

    /// Extends the values by trying every move.
    fn extend_plainly(&self, values: &mut Vec<u32>, length: usize, spend: Spend<'_>) -> Result<()> {
        let mut bound = bound_of(values);
        // The splits of some tokens serve every digit that allows splits, so the latest are kept.
        let mut latest_splits = vec![KnownSplits::default(); self.digits.len()];
        for heap in values.len()..length {
            let mut seen = vec![false; bound];
            let mut tried = self.digits.len() as u64;
            self.mark_takings(values, &mut seen);
            for rest in self.splitting_places().filter_map(|place| heap.checked_sub(place)) {
                let splits = &mut latest_splits[rest % self.digits.len()];
                if splits.tokens != Some(rest) {
                    *splits = KnownSplits { tokens: Some(rest), seen: vec![false; bound] };
                    tried += self.mark_splits(values, rest, 1..=rest, &mut splits.seen);
                }
                for (seen, seen_in_splits) in seen.iter_mut().zip(&splits.seen) {
                    *seen |= seen_in_splits;
                }
            }
            let value = first_missing(&seen, 0);
            bound = bound.max((value + 1).next_power_of_two());
            values.push(value as u32);
            spend(tried)?;
        }
        Ok(())
    }

    /// Extends the values by the sparse-space method.
    fn extend_sparsely(
        &self,
        values: &mut Vec<u32>,
        length: usize,
        space: &SparseSpace,
        spend: Spend<'_>,
    ) -> Result<()> {
        let places: Vec<usize> = self.splitting_places().collect();
        let mut rare = space.rare_heaps(values);
        let mut seen = vec![false; bound_of(values)];
        for heap in values.len()..length {
            let rests = places.iter().filter_map(|&place| heap.checked_sub(place));
            seen.fill(false);
            self.mark_takings(values, &mut seen);
            for rest in rests.clone() {
                self.mark_rare_splits(values, rest, &rare, &mut seen);
            }
            let mut tried = (self.digits.len() + places.len() * rare.len()) as u64;

            // Every odd value of an option has now been seen. So the first missing value is the answer
            // if it is odd, and otherwise more splits must be tried.
            let mut value = first_missing(&seen, 0);
            let mut next_smaller = 1;
            while value < seen.len()
                && !space.is_odd(heap, value as u32)
                && 2 * next_smaller <= heap
            {
                let block = next_smaller..=next_smaller + SPLITS_PER_BLOCK - 1;
                for rest in rests.clone() {
                    tried += self.mark_splits(values, rest, block.clone(), &mut seen);
                }
                next_smaller += SPLITS_PER_BLOCK;
                value = first_missing(&seen, value);
            }

            if !space.is_odd(heap, value as u32) {
                rare.push(heap);
            }
            if value == seen.len() {
                seen.resize(2 * value, false);
            }
            values.push(value as u32);
            spend(tried)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plain_values(code: &OctalCode, length: usize) -> Vec<u32> {
        let mut values = Vec::new();
        code.extend_plainly(&mut values, length, &mut |_| Ok(())).unwrap();
        values
    }

    /// The codes from 0.000 to 4.777, by a number below 1,024.
    fn numbered_code(number: u32) -> OctalCode {
        let digits = [number / 512 * 4, number / 64 % 8, number / 8 % 8, number % 8];
        OctalCode {
            digits: digits.map(|digit| Digit::new(digit as u8)).into(),
            parts_must_differ: number.is_multiple_of(5),
        }
    }

    #[test]
    fn any_space_gives_the_values_that_trying_every_split_does() {
        let codes = (0..1_024).step_by(3).map(numbered_code);
        for (code, mask) in codes.zip((0..16).cycle()) {
            let expected = plain_values(&code, 200);
            let mut values = expected[..20].to_vec();
            let Some(best) = code.sparsest_space(&expected) else { continue };
            let arbitrary = SparseSpace { mask, taken_parity: None };
            code.extend_sparsely(&mut values, 110, &arbitrary, &mut |_| Ok(())).unwrap();
            code.extend_sparsely(&mut values, 200, &best, &mut |_| Ok(())).unwrap();
            assert_eq!(values, expected, "{:?}", code.digits);
        }
    }

    #[test]
    fn a_sparse_space_saves_most_splits() {
        for digits in [&[0, 1, 6][..], &[0, 5, 6], &[0, 3, 5, 4]] {
            let code = OctalCode {
                digits: digits.iter().copied().map(Digit::new).collect(),
                parts_must_differ: false,
            };
            let expected = plain_values(&code, 8_000);
            let mut values = expected[..7_000].to_vec();
            let mut tried = 0;
            let extended = code.extend(&mut values, 8_000, &mut |moves| {
                tried += moves;
                Ok(())
            });
            extended.unwrap();
            assert_eq!(values, expected);
            assert!(tried < 1_000 * 1_500, "{digits:?}: {tried}");
        }
    }
}
