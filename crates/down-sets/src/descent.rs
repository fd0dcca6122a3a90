//! Estimating the antichains of any order, as a [`Route`](crate::Route) does those of a region.
//!
//! One element after another is pinned, each the likelier way, until little is left. The chain
//! measures the probability of each pin given those before, and their product is the share of all
//! down-sets that the rest has.

use itertools::Itertools;
use num_traits::ToPrimitive;
use posets::{Id, Order, Structure, bits};

use crate::chain::{HasseDiagram, Random};
use crate::error::Result;
use crate::plain::count_antichains_plainly;
use crate::walk::{Pin, Walk};

/// Once no more than this many elements are undecided, their down-sets are counted exactly.
const END: usize = 40;

/// The first settling is this many times as long as the others, since it starts from the extremes.
const FIRST_SETTLING: usize = 16;

/// The way from an order of fewer than 2^16 elements to a part of it whose count is known.
#[derive(Debug)]
pub struct Descent {
    diagram: HasseDiagram,
    decisions: Vec<Decision>,
    /// The number of down-sets that meet all the pins.
    end: f64,
}

/// A pin, with all the elements that it decides.
#[derive(Debug)]
struct Decision {
    pin: Pin,
    decided: Vec<Id>,
}

impl Decision {
    fn fix_in(&self, walk: &mut Walk<'_>) {
        for id in &self.decided {
            walk.fix(Pin { element: id.index(), ..self.pin });
        }
    }
}

impl Descent {
    /// Chooses the pins by a first walk.
    pub fn new(order: &Order, random: &mut Random) -> Result<Self> {
        let structure = Structure::of(order);
        let covers = structure.covers().iter().map(|(lower, upper)| (lower.index(), upper.index()));
        let diagram = HasseDiagram::new(order.len(), covers);

        let mut walk = Walk::new(&diagram);
        let mut undecided = bits::full(order.len());
        let mut decisions = Vec::new();
        while bits::count(&undecided) > END {
            let pivot = most_central(order, &undecided);
            let pin = walk.likelier_pin(pivot.index(), random);
            let decided = if pin.is_held { order.down_set(pivot) } else { order.up_set(pivot) };
            bits::subtract(&mut undecided, decided);
            let decision = Decision { pin, decided: bits::members(decided).collect() };
            decision.fix_in(&mut walk);
            decisions.push(decision);
        }
        let end = count_antichains_plainly(order, &bits::members(&undecided).collect_vec())?;
        Ok(Self { diagram, decisions, end: end.to_f64().unwrap_or(f64::INFINITY) })
    }

    /// The diagram of the order, for drawing antichains.
    pub fn diagram(&self) -> &HasseDiagram {
        &self.diagram
    }

    /// One estimate of 1 over the number of antichains, independent of any other.
    ///
    /// It has no bias once the chain has settled, which is not true of its reciprocal.
    pub fn reciprocal(&self, random: &mut Random) -> f64 {
        let mut walk = Walk::new(&self.diagram);
        let rounds = self.diagram.settling();
        walk.advance(FIRST_SETTLING * rounds, random);
        let mut share = 1.0;
        for decision in &self.decisions {
            share *= walk.frequency(&[vec![decision.pin]], 2 * rounds, random);
            decision.fix_in(&mut walk);
            walk.advance(rounds, random);
        }
        share / self.end
    }
}

/// The member of `set` with much of `set` both above it and below it, so that either pin decides
/// many elements.
fn most_central(order: &Order, set: &[u64]) -> Id {
    let central = bits::members(set).max_by_key(|&id| {
        let above = bits::count_common(set, order.up_set(id));
        let below = bits::count_common(set, order.down_set(id));
        above * below
    });
    central.expect("the set is not empty")
}
