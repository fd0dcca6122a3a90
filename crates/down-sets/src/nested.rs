//! Drawing many down-sets as bit sets, and counting the pairs in which one holds the other.

use posets::{Id, bits};

use crate::chain::{HasseDiagram, LANES, Limits, Random, has_lane, lanes_where};
use crate::region::is_below;

/// All the down-sets that lie between two given ones.
#[derive(Clone, Debug)]
pub struct Span {
    /// The elements that each of them holds, as a bit set.
    pub least: Vec<u64>,
    /// The elements that any of them holds.
    pub greatest: Vec<u64>,
}

/// A uniform down-set from each of `spans`, as a bit set. The draws are independent.
pub fn draw_from_each(
    diagram: &HasseDiagram,
    spans: &[&Span],
    random: &mut Random,
) -> Vec<Vec<u64>> {
    let mut sets = Vec::new();
    for batch in spans.chunks(LANES) {
        // A copy of the chain that has no span is allowed nothing, so it has nothing to settle.
        let mut limits = Limits { least: Vec::new(), greatest: Vec::new() };
        for x in Id::range(diagram.len()) {
            limits.least.push(lanes_where(|lane| {
                batch.get(lane).is_some_and(|span| bits::contains(&span.least, x))
            }));
            limits.greatest.push(lanes_where(|lane| {
                batch.get(lane).is_some_and(|span| bits::contains(&span.greatest, x))
            }));
        }
        let holders = diagram.draw(&limits, random);
        for lane in 0..batch.len() {
            let mut set = bits::empty(holders.len());
            for x in Id::range(holders.len()).filter(|x| has_lane(&holders[x.index()], lane)) {
                bits::insert(&mut set, x);
            }
            sets.push(set);
        }
    }
    sets
}

/// The number of ways to pick one of the sets `inner` and one of the sets `outer` that holds it.
pub fn count_nested(inner: &[Vec<u64>], outer: &[Vec<u64>]) -> usize {
    let mut nested = 0;
    for small in inner {
        for large in outer {
            nested += usize::from(small.iter().zip(large).all(|(&x, &y)| is_below(x, y)));
        }
    }
    nested
}
