//! The kinds of position that rulesets share.

pub(crate) mod diagram;
pub(crate) mod edge_list;
pub(crate) mod graph;
pub(crate) mod graph_classes;
pub(crate) mod grid;
pub(crate) mod grid_classes;
pub(crate) mod heaps;
pub(crate) mod isomorphism;
pub(crate) mod picture;
pub(crate) mod position;
pub(crate) mod region;
pub(crate) mod squares;

use std::cmp::Ordering;
use std::ops::Range;

use rayon::slice::ParallelSliceMut;
use work::parallel;

use crate::error::{Error, Result, at_most, invalid};
use crate::limits;

/// A typed position without its spaces and its optional brackets. Only `[]` leaves nothing.
pub(crate) fn unbracketed(text: &str) -> Result<&str> {
    let text = text.trim();
    if text.is_empty() {
        return Err(invalid!("nothing is given; the empty position is []"));
    }
    let inside = |(open, close)| text.strip_prefix(open)?.strip_suffix(close);
    Ok([('[', ']'), ('(', ')')].into_iter().find_map(inside).map_or(text, str::trim))
}

/// The one position in `text`, or else those that `+` joins outside all brackets.
pub(crate) fn read_parts<T>(text: &str, read: impl Fn(&str) -> Result<T>) -> Result<Vec<T>> {
    let mut parts = Vec::new();
    visit_parts(text, &mut |part| read(part).map(|part| parts.push(part)))?;
    Ok(parts)
}

#[inline(never)]
fn visit_parts(text: &str, read: &mut dyn FnMut(&str) -> Result<()>) -> Result<()> {
    let Err(fault) = read(text) else { return Ok(()) };
    let mut depth = 0_i64;
    let is_plus = |symbol: char| {
        depth += i64::from("[(".contains(symbol)) - i64::from("])".contains(symbol));
        symbol == '+' && depth == 0
    };
    let parts: Vec<&str> = text.split(is_plus).take(limits::PARTS + 1).collect();
    if parts.len() == 1 {
        return Err(fault);
    }
    at_most(parts.len(), limits::PARTS, "parts of a sum")?;
    (1..).zip(parts).try_for_each(|(number, part)| match read(part.trim()) {
        Err(Error::Invalid(fault)) => Err(invalid!("in part {number}: {fault}")),
        other => other,
    })
}

/// The distinct `images` of `items`, in `order`.
fn distinct_images<T: Send + Sync + PartialEq>(
    items: &[T],
    images: &(dyn Fn(&T) -> Vec<T> + Sync),
    order: impl Fn(&T, &T) -> Ordering + Sync,
) -> Vec<T> {
    let of_run = |run: Range<usize>| {
        let mut all = Vec::new();
        items[run].iter().for_each(|item| all.append(&mut images(item)));
        all
    };
    let mut all =
        parallel::concat(parallel::runs(items.len(), parallel::run_size(items.len()), &of_run));
    all.par_sort_unstable_by(order);
    all.dedup();
    all
}

/// The places of the set bits of `mask`, lowest first.
pub(crate) fn bits(mut mask: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let place = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        place
    })
}

/// What a small vector holds outside itself.
fn spilled_bytes<A: smallvec::Array>(items: &smallvec::SmallVec<A>) -> usize {
    if items.spilled() { size_of_val(&items[..]) } else { 0 }
}
