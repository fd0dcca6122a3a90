//! Sharing one vector among threads.

/// Cuts `items` into consecutive slices, which threads can then fill side by side.
pub(crate) fn split_by_lengths<'a, T>(
    mut items: &'a mut [T],
    lengths: &[usize],
) -> Vec<&'a mut [T]> {
    lengths.iter().map(|&length| items.split_off_mut(..length).expect("the lengths fit")).collect()
}
