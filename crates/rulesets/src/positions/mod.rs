//! The kinds of position that rulesets share.

pub(crate) mod bitsets;
pub(crate) mod diagram;
pub(crate) mod domino_board;
pub(crate) mod edge_list;
pub(crate) mod graph;
pub(crate) mod graph_classes;
pub(crate) mod grid;
pub(crate) mod grid_classes;
mod grid_groups;
mod grid_reading;
pub(crate) mod heaps;
pub(crate) mod isomorphism;
pub(crate) mod picture;
pub(crate) mod position;
pub(crate) mod text;

use std::cmp::Ordering;

use rayon::prelude::*;
use smallvec::SmallVec;

/// The distinct `images` of all the `items`, sorted by `order`. They are found on all threads.
fn distinct_images<'a, T, I>(
    items: &'a [T],
    images: impl Fn(&'a T) -> I + Send + Sync,
    order: impl Fn(&T, &T) -> Ordering + Sync,
) -> Vec<T>
where
    T: Send + Sync + PartialEq,
    I: IntoIterator<Item = T>,
{
    let mut all: Vec<T> = items.par_iter().flat_map_iter(images).collect();
    all.par_sort_unstable_by(order);
    all.dedup();
    all
}

/// The memory that a small vector holds outside itself.
pub(crate) fn spilled_bytes<A: smallvec::Array>(items: &SmallVec<A>) -> usize {
    if items.spilled() { size_of_val(&items[..]) } else { 0 }
}
