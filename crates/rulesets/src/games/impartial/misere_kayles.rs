//! Kayles under misère play.
//!
//! Its winner is that of normal play, except in nine families of positions (Sibert and Conway,
//! *Mathematical Kayles*, 1992).

/// No exception has a larger heap than this.
const LARGEST_HEAP: usize = 25;

/// How many heaps a position has of each size.
type HeapCounts = [usize; LARGEST_HEAP + 1];

/// A condition on the number of heaps that have one of some sizes.
#[derive(Clone, Copy)]
enum Count {
    Even(&'static [usize]),
    Odd(&'static [usize]),
    One(&'static [usize]),
}

/// A position is in a family if it meets all the family's conditions, and has no heap of another size.
const FAMILIES: [&[Count]; 9] = {
    use Count::{Even, Odd, One};
    [
        &[Even(&[5]), Even(&[4, 1])],
        &[Even(&[17, 12, 9]), Even(&[20, 4, 1])],
        &[One(&[25]), Even(&[17, 12, 9]), Odd(&[20, 4, 1])],
        &[Odd(&[5]), Odd(&[4, 1])],
        &[Even(&[5]), Odd(&[4, 1])],
        &[Odd(&[9]), Even(&[4, 1])],
        &[One(&[12]), Even(&[4, 1])],
        &[Even(&[17, 12, 9]), Odd(&[20, 4, 1])],
        &[One(&[25]), Odd(&[9]), Odd(&[4, 1])],
    ]
};

/// Whether misère play changes who wins the heaps of all these `lists` together.
pub(super) fn is_exception(lists: &[&[u64]]) -> bool {
    let mut counts: HeapCounts = [0; LARGEST_HEAP + 1];
    for &heap in lists.iter().copied().flatten() {
        if heap > LARGEST_HEAP as u64 {
            return false;
        }
        if heap > 0 {
            counts[heap as usize] += 1;
        }
    }
    FAMILIES.iter().any(|family| is_in_family(&counts, family))
}

fn is_in_family(counts: &HeapCounts, family: &[Count]) -> bool {
    let mut uncounted: usize = counts.iter().sum();
    for &condition in family {
        let (Count::Even(sizes) | Count::Odd(sizes) | Count::One(sizes)) = condition;
        let count: usize = sizes.iter().map(|&size| counts[size]).sum();
        let is_met = match condition {
            Count::Even(_) => count.is_multiple_of(2),
            Count::Odd(_) => !count.is_multiple_of(2),
            Count::One(_) => count == 1,
        };
        if !is_met {
            return false;
        }
        uncounted -= count;
    }
    uncounted == 0
}
