//! Kayles under misère play.
//!
//! Its winner is that of normal play, except in nine families of positions (Sibert and Conway,
//! *Mathematical Kayles*, 1992).

const EVEN: usize = 0;
const ODD: usize = 1;

/// Some sizes of heap, and the parity of the number of such heaps.
type Group = (&'static [u64], usize);

/// A position of a family has its one lone heap, unless that is 0, and otherwise only heaps of its groups.
const FAMILIES: [(u64, [Group; 2]); 9] = [
    (0, [(&[5], EVEN), (&[4, 1], EVEN)]),
    (0, [(&[17, 12, 9], EVEN), (&[20, 4, 1], EVEN)]),
    (25, [(&[17, 12, 9], EVEN), (&[20, 4, 1], ODD)]),
    (0, [(&[5], ODD), (&[4, 1], ODD)]),
    (0, [(&[5], EVEN), (&[4, 1], ODD)]),
    (0, [(&[9], ODD), (&[4, 1], EVEN)]),
    (12, [(&[], EVEN), (&[4, 1], EVEN)]),
    (0, [(&[17, 12, 9], EVEN), (&[20, 4, 1], ODD)]),
    (25, [(&[9], ODD), (&[4, 1], ODD)]),
];

/// Whether misère play changes who wins these `lists` of heaps together.
pub(super) fn is_exception(lists: &[&[u64]]) -> bool {
    let mut counts = [0; 26];
    for &heap in lists.iter().copied().flatten() {
        let Some(count) = counts.get_mut(heap.min(99) as usize) else { return false };
        *count += usize::from(heap > 0);
    }
    FAMILIES.iter().any(|&(lone, groups)| {
        let counted =
            groups.map(|(sizes, _)| sizes.iter().map(|&size| counts[size as usize]).sum::<usize>());
        let lones = usize::from(lone > 0);
        counts[lone as usize] == lones
            && counted[0] + counted[1] + lones == counts.iter().sum()
            && [counted[0] % 2, counted[1] % 2] == groups.map(|(_, parity)| parity)
    })
}
