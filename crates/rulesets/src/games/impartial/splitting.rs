//! The Grundy values of games in which a move may split a heap in two.
//!
//! Trying every split of every heap takes quadratic time. In many such games nearly all heaps are
//! *common*: their values have an odd number of bits within some mask. Two common values add to an
//! even one, so an odd value can come only from a split with a *rare* heap in it, and those are few.
//! The other splits are tried only until they have given every even value below the first odd one
//! that is missing. This is the sparse-space method of *Winning Ways*. Any mask gives the right
//! values, and a good one gives them in linear time.

use crate::error::Result;
use crate::period::Spend;

/// The splits that are tried between two looks at what is still missing.
const BLOCK: usize = 32;

/// The moves in one heap.
pub(super) struct Code {
    /// Digit k says how k tokens may be taken: 1 if nothing is left, 2 if one heap is, 4 if two are.
    pub(super) digits: Vec<u8>,
    /// Whether the two heaps of a split must differ.
    pub(super) is_unequal: bool,
}

/// Which heaps are common. The parity of the heap itself may count as one more bit of its value.
struct Space {
    mask: u32,
    /// The parity of the tokens that a split takes, if the parity of heaps counts.
    taken: Option<usize>,
}

impl Space {
    /// Whether no split of `heap` into two common heaps has `value`. A heap is common if that
    /// holds of its own value.
    fn is_common(&self, heap: usize, value: u32) -> bool {
        let rest = self.taken.map_or(0, |taken| heap + taken);
        ((value & self.mask).count_ones() as usize + rest) % 2 == 1
    }
}

/// A power of two above every value, and so above the sum of any two.
fn bound_of(values: &[u32]) -> usize {
    (values.iter().max().unwrap_or(&0) + 1).next_power_of_two() as usize
}

impl Code {
    /// The numbers of tokens that a split may take.
    pub(super) fn splitting_places(&self) -> impl Iterator<Item = usize> {
        (0..self.digits.len()).filter(|&place| self.digits[place] & 4 != 0)
    }

    /// The largest that the smaller heap can be when `rest` tokens are split.
    pub(super) fn largest_smaller(&self, rest: u64) -> u64 {
        rest.saturating_sub(self.is_unequal.into()) / 2
    }

    /// Extends the values of the heaps from 0 to `length` of them. `spend` hears, for each heap, how
    /// many moves were tried.
    pub(super) fn extend(
        &self,
        values: &mut Vec<u32>,
        length: usize,
        spend: Spend<'_>,
    ) -> Result<()> {
        let places = self.splitting_places().count();
        if let Some(space) = self.sparsest_space(values) {
            let is_rare = |&heap: &usize| !space.is_common(heap, values[heap]);
            let rare: Vec<usize> = (1..values.len()).filter(is_rare).collect();
            if 8 * places * rare.len() < values.len() {
                return self.extend_sparsely(values, length, &space, rare, spend);
            }
        }
        self.extend_plainly(values, length, spend)
    }

    /// The space with the fewest rare heaps. A Walsh-Hadamard transform counts them for every mask.
    fn sparsest_space(&self, values: &[u32]) -> Option<Space> {
        let taken = self.splitting_places().next()? % 2;
        let mut even_lead = vec![0_i64; 2 * bound_of(values)];
        for (heap, &value) in values.iter().enumerate() {
            even_lead[2 * value as usize + (heap + taken) % 2] += 1;
        }
        for level in 0..even_lead.len().ilog2() {
            for low in (0..even_lead.len()).filter(|index| index >> level & 1 == 0) {
                let (a, b) = (even_lead[low], even_lead[low | 1 << level]);
                (even_lead[low], even_lead[low | 1 << level]) = (a + b, a - b);
            }
        }
        let may_count_heaps = self.splitting_places().all(|place| place % 2 == taken);
        let best = (1..even_lead.len())
            .filter(|index| may_count_heaps || index % 2 == 0)
            .min_by_key(|&index| even_lead[index])?;
        Some(Space { mask: best as u32 / 2, taken: (best % 2 == 1).then_some(taken) })
    }

    /// Marks the values of the moves from the next heap that do not split it.
    fn mark_takings(&self, values: &[u32], seen: &mut [bool]) {
        for (rest, &digit) in (0..=values.len()).rev().zip(&self.digits) {
            if digit & if rest == 0 { 1 } else { 2 } != 0 {
                seen[values[rest] as usize] = true;
            }
        }
    }

    /// Marks the values of the splits of `rest` whose smaller heap is from `first` to `last`, and
    /// says how many there are.
    fn mark_splits(
        &self,
        values: &[u32],
        rest: usize,
        [first, last]: [usize; 2],
        seen: &mut [bool],
    ) -> u64 {
        let last = last.min(self.largest_smaller(rest as u64) as usize);
        if first > last {
            return 0;
        }
        let within = seen.len() - 1;
        for (small, large) in values[first..=last].iter().zip(values[..=rest - first].iter().rev())
        {
            seen[(small ^ large) as usize & within] = true;
        }
        (last + 1 - first) as u64
    }

    fn extend_plainly(&self, values: &mut Vec<u32>, length: usize, spend: Spend<'_>) -> Result<()> {
        let mut bound = bound_of(values);
        // The splits of a heap serve every digit that allows them, so the latest are kept.
        let mut splits = vec![(usize::MAX, Vec::new()); self.digits.len()];
        for heap in values.len()..length {
            let (mut seen, mut tried) = (vec![false; bound], self.digits.len() as u64);
            self.mark_takings(values, &mut seen);
            for rest in self.splitting_places().filter_map(|place| heap.checked_sub(place)) {
                let kept = &mut splits[rest % self.digits.len()];
                if kept.0 != rest {
                    *kept = (rest, vec![false; bound]);
                    tried += self.mark_splits(values, rest, [1, rest], &mut kept.1);
                }
                seen.iter_mut().zip(&kept.1).for_each(|(seen, split)| *seen |= split);
            }
            let value = seen.iter().take_while(|&&seen| seen).count();
            bound = bound.max((value + 1).next_power_of_two());
            values.push(value as u32);
            spend(tried)?;
        }
        Ok(())
    }

    fn extend_sparsely(
        &self,
        values: &mut Vec<u32>,
        length: usize,
        space: &Space,
        mut rare: Vec<usize>,
        spend: Spend<'_>,
    ) -> Result<()> {
        let places: Vec<usize> = self.splitting_places().collect();
        let mut seen = vec![false; bound_of(values)];
        for heap in values.len()..length {
            let rests = || places.iter().filter_map(|&place| heap.checked_sub(place));
            let mut tried = (self.digits.len() + places.len() * rare.len()) as u64;
            seen.fill(false);
            self.mark_takings(values, &mut seen);
            for rest in rests() {
                for &part in rare.iter().take_while(|&&part| part < rest) {
                    if !(self.is_unequal && 2 * part == rest) {
                        seen[(values[part] ^ values[rest - part]) as usize] = true;
                    }
                }
            }
            let (mut value, mut first) = (0, 1);
            loop {
                value += seen[value..].iter().take_while(|&&seen| seen).count();
                if value == seen.len() || space.is_common(heap, value as u32) || 2 * first > heap {
                    break;
                }
                for rest in rests() {
                    tried += self.mark_splits(values, rest, [first, first + BLOCK - 1], &mut seen);
                }
                first += BLOCK;
            }
            if !space.is_common(heap, value as u32) {
                rare.push(heap);
            }
            seen.resize(seen.len().max((value + 1).next_power_of_two()), false);
            values.push(value as u32);
            spend(tried)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plain_values(code: &Code, length: usize) -> Vec<u32> {
        let mut values = Vec::new();
        code.extend_plainly(&mut values, length, &mut |_| Ok(())).unwrap();
        values
    }

    #[test]
    fn any_space_gives_the_values_that_trying_every_split_does() {
        let codes = (0..2 * 512).step_by(3).map(|n: u32| {
            let digits = [n >> 9 << 2, n >> 6 & 7, n >> 3 & 7, n & 7].map(|digit| digit as u8);
            Code { digits: digits.into(), is_unequal: n.is_multiple_of(5) }
        });
        for (code, mask) in codes.zip((0..16).cycle()) {
            let expected = plain_values(&code, 200);
            let mut values = expected[..20].to_vec();
            let Some(best) = code.sparsest_space(&expected) else { continue };
            for (space, length) in [(Space { mask, taken: None }, 110), (best, 200)] {
                let rare = (1..values.len()).filter(|&heap| !space.is_common(heap, values[heap]));
                let rare = rare.collect();
                code.extend_sparsely(&mut values, length, &space, rare, &mut |_| Ok(())).unwrap();
            }
            assert_eq!(values, expected, "{:?}", code.digits);
        }
    }

    #[test]
    fn a_sparse_space_saves_most_splits() {
        for digits in [vec![0, 1, 6], vec![0, 5, 6], vec![0, 3, 5, 4]] {
            let code = Code { digits, is_unequal: false };
            let expected = plain_values(&code, 8_000);
            let (mut values, mut tried) = (expected[..7_000].to_vec(), 0);
            code.extend(&mut values, 8_000, &mut |moves| {
                tried += moves;
                Ok(())
            })
            .unwrap();
            assert_eq!(values, expected);
            assert!(tried < 1_000 * 1_500, "{:?}: {tried}", code.digits);
        }
    }
}
