//! Counting the antichains of an order that is laid out on the corners of a 4-cube.
//!
//! A *corner* is a number below 16, read as a set of four bits. The six corners of two bits are the
//! *middle* ones, and the eight of one or three bits are *sides*; each side is next to three middle
//! corners. Suppose that every cover stays in its corner or joins two neighbours. Once a down-set is
//! fixed on the middle corners the sides are then independent, and the sum over four of the six is
//! the trace of a product of matrices (Jäkel, arXiv 2304.00895).
//!
//! Any other cover is removed first, by the split N(P) = N(P∖↑x) + N(P∖↓x) at one of its ends. So
//! every layout gives the right count, and a good one gives it quickly.

mod recount;
mod shape;
#[cfg(test)]
mod tests;
mod trace;

use itertools::Itertools;
use num_traits::ToPrimitive;
use posets::{Id, Order, Structure, bits};
use rustc_hash::FxHashMap;

pub use self::recount::CubeRecounter;

use self::shape::Shape;
use crate::error::{Error, Result};
use crate::layered::Advance;
use crate::plain::count_antichains_plainly;

const BOTTOM: u8 = 0;
const TOP: u8 = 15;

/// The most down-sets of a corner. An entry of a product of matrices then stays below 2^53.
const STATES: usize = 400;

/// Counts antichains by traces. It remembers each part that it has counted, up to isomorphism.
#[derive(Default)]
pub struct CubeCounter {
    known: FxHashMap<Shape, u128>,
}

/// An order with a corner for each element.
struct Layout {
    order: Order,
    corners: Vec<u8>,
    covers: Vec<(Id, Id)>,
}

/// A convex set of elements, and how often its antichains count.
struct Part {
    shape: Shape,
    elements: Vec<u64>,
    weight: u128,
}

impl CubeCounter {
    /// The number of antichains among `members`. `corners` has a corner for each id of `order`, and
    /// `advance` is told each share that is done.
    pub fn count(
        &mut self,
        order: &Order,
        corners: &[u8],
        members: &[Id],
        advance: Advance<'_>,
    ) -> Result<u128> {
        let order = order.restricted(members);
        let covers = Structure::of(&order).covers().to_vec();
        let corners = members.iter().map(|id| corners[id.index()] & TOP).collect();
        let layout = Layout { order, corners, covers };
        let parts = layout.parts(bits::full(members.len()), BOTTOM)?;
        let mut total = 0;
        for part in &parts {
            if !self.known.contains_key(&part.shape) {
                let advance = |share| advance(share / parts.len() as f64);
                let count = self.count_by_traces(&layout, part, &advance)?;
                self.known.insert(part.shape.clone(), count);
            }
            total = add_multiple(total, part.weight, self.known[&part.shape])?;
        }
        Ok(total)
    }

    fn count_by_traces(
        &mut self,
        layout: &Layout,
        whole: &Part,
        advance: Advance<'_>,
    ) -> Result<u128> {
        let parts = layout.parts(whole.elements.clone(), TOP)?;
        let mut total = 0;
        for part in &parts {
            let count = self.known.entry(part.shape.clone());
            let count = *count.or_insert_with(|| trace::count(layout, &part.elements));
            total = add_multiple(total, part.weight, count)?;
            advance(1.0 / parts.len() as f64)?;
        }
        Ok(total)
    }
}

fn add_multiple(total: u128, weight: u128, count: u128) -> Result<u128> {
    weight.checked_mul(count).and_then(|term| term.checked_add(total)).ok_or(Error::Overflow)
}

impl Layout {
    fn corner(&self, id: Id) -> u8 {
        self.corners[id.index()]
    }

    fn in_corner(&self, elements: &[u64], corner: u8) -> Vec<Id> {
        bits::members(elements).filter(|&id| self.corner(id) == corner).collect()
    }

    fn covers_within(&self, elements: &[u64]) -> impl Iterator<Item = (Id, Id)> {
        let holds = |id| bits::contains(elements, id);
        self.covers.iter().copied().filter(move |&(lower, upper)| holds(lower) && holds(upper))
    }

    /// Splits `elements` until no cover leaves the corner `loose`, whose antichains then go into the
    /// weight. With the bottom go the covers that skip a corner, and with the top the corners that
    /// have too many down-sets.
    fn parts(&self, elements: Vec<u64>, loose: u8) -> Result<Vec<Part>> {
        let (mut open, mut parts) = (vec![elements], Vec::<Part>::new());
        let (mut places, mut weights) = (FxHashMap::default(), FxHashMap::default());
        while let Some(mut elements) = open.pop() {
            if let Some(pivot) = self.pivot(&elements, loose) {
                for decided in [self.order.up_set(pivot), self.order.down_set(pivot)] {
                    let mut rest = elements.clone();
                    bits::subtract(&mut rest, decided);
                    open.push(rest);
                }
                continue;
            }
            let apart = self.in_corner(&elements, loose);
            apart.iter().for_each(|&id| bits::remove(&mut elements, id));
            if !weights.contains_key(&apart) {
                let count = count_antichains_plainly(&self.order, &apart)?;
                weights.insert(apart.clone(), count.to_u128().ok_or(Error::Overflow)?);
            }
            let shape = Shape::of(&elements, self.covers_within(&elements));
            let place = *places.entry(shape.clone()).or_insert(parts.len());
            if place == parts.len() {
                parts.push(Part { shape, elements, weight: 0 });
            }
            parts[place].weight = add_multiple(parts[place].weight, 1, weights[&apart])?;
        }
        Ok(parts)
    }

    /// The element at which to split next, on the way to cutting off the corner `loose`.
    fn pivot(&self, elements: &[u64], loose: u8) -> Option<Id> {
        let is_in_the_way = |&(lower, upper): &(Id, Id)| {
            let pair = [self.corner(lower), self.corner(upper)];
            let skips = !pair.contains(&TOP) && (pair[0] ^ pair[1]).count_ones() > 1;
            pair[0] != pair[1] && (pair.contains(&loose) || skips)
        };
        let ends = self.covers_within(elements).filter(is_in_the_way).flat_map(<[Id; 2]>::from);
        // Among equals, those are taken that leave the parts symmetric.
        let merit = |&(covers, id): &(usize, Id)| match loose {
            TOP => (self.corner(id) == TOP, covers, true, id),
            _ => (true, covers, self.corner(id) != BOTTOM, id),
        };
        let busiest = ends.sorted().dedup_with_count().max_by_key(merit).map(|(_, id)| id);
        let crowded = || {
            let mut corners = (BOTTOM + 1..TOP).map(|corner| self.in_corner(elements, corner));
            corners.find(|members| self.down_sets(members).is_none()).map(|all| all[all.len() / 2])
        };
        busiest.or_else(|| if loose == TOP { crowded() } else { None })
    }

    /// The down-sets of `members`, with a bit for each of those; `None` if they are too many.
    fn down_sets(&self, members: &[Id]) -> Option<Vec<u64>> {
        let size = |&place: &usize| bits::count(self.order.down_set(members[place]));
        let mut sets = (members.len() <= 64).then(|| vec![0_u64])?;
        for place in (0..members.len()).sorted_by_cached_key(size) {
            let below = mask(members, self.order.down_set(members[place])) & !(1 << place);
            let larger = sets.iter().filter(|&set| below & !set == 0).map(|set| set | 1 << place);
            sets.extend(larger.collect_vec());
            if sets.len() > STATES {
                return None;
            }
        }
        Some(sets)
    }
}

/// A bit for each of `members` that is in `set`.
fn mask(members: &[Id], set: &[u64]) -> u64 {
    members.iter().positions(|&id| bits::contains(set, id)).map(|place| 1 << place).sum()
}
