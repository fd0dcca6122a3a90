//! Splitting an order into parts that fit the cube, and adding up their counts.

use itertools::Itertools;
use num_traits::ToPrimitive;
use posets::{Id, Order, bits};
use rustc_hash::FxHashMap;

use super::fingerprint::Fingerprint;
use super::layout::{BOTTOM, CubeLayout, TOP};
use super::trace;
use crate::advance::Advance;
use crate::error::{Error, Result};
use crate::plain::count_antichains_plainly;

/// Counts antichains by traces. It remembers each part that it has counted, up to isomorphism.
#[derive(Debug, Default)]
pub struct CubeCounter {
    known: FxHashMap<Fingerprint, u128>,
}

/// A convex set of elements, and how often its antichains count.
struct WeightedPart {
    fingerprint: Fingerprint,
    elements: Vec<u64>,
    weight: u128,
}

impl CubeCounter {
    /// The number of antichains among `members`.
    ///
    /// `corners` has a corner for each id of `order`, and `advance` is told each share that is done.
    pub fn count(
        &mut self,
        order: &Order,
        corners: &[u8],
        members: &[Id],
        advance: Advance<'_>,
    ) -> Result<u128> {
        let layout = CubeLayout::new(order, corners, members);
        let parts = cut_off(&layout, bits::full(members.len()), BOTTOM)?;
        let mut total = 0;
        for part in &parts {
            if !self.known.contains_key(&part.fingerprint) {
                let advance_in_part = |share| advance(share / parts.len() as f64);
                let count = self.count_without_bottom(&layout, &part.elements, &advance_in_part)?;
                self.known.insert(part.fingerprint.clone(), count);
            }
            total = add_multiple(total, part.weight, self.known[&part.fingerprint])?;
        }
        Ok(total)
    }

    /// The number of antichains among `elements`, none of which lies in the bottom corner.
    fn count_without_bottom(
        &mut self,
        layout: &CubeLayout,
        elements: &[u64],
        advance: Advance<'_>,
    ) -> Result<u128> {
        let parts = cut_off(layout, elements.to_vec(), TOP)?;
        let mut total = 0;
        for part in &parts {
            let known = self.known.entry(part.fingerprint.clone());
            let count = *known.or_insert_with(|| trace::count(layout, &part.elements));
            total = add_multiple(total, part.weight, count)?;
            advance(1.0 / parts.len() as f64)?;
        }
        Ok(total)
    }
}

fn add_multiple(total: u128, weight: u128, count: u128) -> Result<u128> {
    weight.checked_mul(count).and_then(|term| term.checked_add(total)).ok_or(Error::Overflow)
}

/// Splits `elements` until no cover leaves `corner`, which is the bottom or the top.
///
/// The elements in that corner are then independent of the rest, so they leave the part, and their
/// antichains go into its weight. Parts with the same fingerprint are taken together.
fn cut_off(layout: &CubeLayout, elements: Vec<u64>, corner: u8) -> Result<Vec<WeightedPart>> {
    let mut open = vec![elements];
    let mut parts = Vec::new();
    let mut place_of_part = FxHashMap::default();
    let mut antichains_of_corner = FxHashMap::default();
    while let Some(mut elements) = open.pop() {
        if let Some(pivot) = next_pivot(layout, &elements, corner) {
            for decided in [layout.order.up_set(pivot), layout.order.down_set(pivot)] {
                let mut rest = elements.clone();
                bits::subtract(&mut rest, decided);
                open.push(rest);
            }
            continue;
        }

        let in_corner = layout.in_corner(&elements, corner);
        for &id in &in_corner {
            bits::remove(&mut elements, id);
        }
        if !antichains_of_corner.contains_key(&in_corner) {
            let count = count_antichains_plainly(&layout.order, &in_corner)?;
            antichains_of_corner.insert(in_corner.clone(), count.to_u128().ok_or(Error::Overflow)?);
        }

        let fingerprint = Fingerprint::of(&elements, layout.covers_within(&elements));
        let place = *place_of_part.entry(fingerprint.clone()).or_insert(parts.len());
        if place == parts.len() {
            parts.push(WeightedPart { fingerprint, elements, weight: 0 });
        }
        let weight = &mut parts[place].weight;
        *weight = weight.checked_add(antichains_of_corner[&in_corner]).ok_or(Error::Overflow)?;
    }
    Ok(parts)
}

/// How good an element is as a pivot. The fields are compared in turn, and the greatest wins.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    /// The top corner is cut off at its own elements.
    cuts_off_top: bool,
    /// The covers in the way that a split at this element removes.
    covers: usize,
    /// Among equals, a pivot outside the bottom corner leaves the parts symmetric.
    spares_bottom: bool,
    id: Id,
}

/// The element at which to split next, on the way to cutting off `corner`.
///
/// The top is cut off last, so its splits must also leave every corner small enough for a trace.
fn next_pivot(layout: &CubeLayout, elements: &[u64], corner: u8) -> Option<Id> {
    let ends = layout
        .covers_within(elements)
        .filter(|&(lower, upper)| is_in_the_way(layout.corner(lower), layout.corner(upper), corner))
        .flat_map(<[Id; 2]>::from);
    let merits = ends.sorted().dedup_with_count().map(|(covers, id)| Merit {
        cuts_off_top: corner == TOP && layout.corner(id) == TOP,
        covers,
        spares_bottom: corner == TOP || layout.corner(id) != BOTTOM,
        id,
    });
    match merits.max() {
        Some(best) => Some(best.id),
        None if corner == TOP => middle_of_crowded_corner(layout, elements),
        None => None,
    }
}

/// Whether a cover between the corners `a` and `b` must go before `corner` is cut off: it leaves
/// that corner, or it joins two corners below the top that are not neighbours.
fn is_in_the_way(a: u8, b: u8, corner: u8) -> bool {
    let skips_a_corner = a != TOP && b != TOP && (a ^ b).count_ones() > 1;
    a != b && (a == corner || b == corner || skips_a_corner)
}

/// An element from the middle of a corner that has too many down-sets, if there is such a corner.
fn middle_of_crowded_corner(layout: &CubeLayout, elements: &[u64]) -> Option<Id> {
    let mut corners = (BOTTOM + 1..TOP).map(|corner| layout.in_corner(elements, corner));
    let crowded = corners.find(|members| layout.down_sets(members).is_none())?;
    Some(crowded[crowded.len() / 2])
}
