//! Estimating the antichains of any order, as a [`Route`](crate::Route) does those of a region.
//!
//! One element after another is pinned, each the likelier way, until little is left. The chain
//! measures the probability of each pin given those before, and their product is the share of all
//! down-sets that the rest has.

use itertools::Itertools;
use num_traits::ToPrimitive;
use posets::{Id, Order, Structure, bits};

use crate::chain::{Diagram, Random};
use crate::error::Result;
use crate::plain::count_antichains_plainly;
use crate::walk::{Pin, Walk};

/// So many elements are counted exactly.
const END: usize = 40;

/// The first settling is so many times as long as the others, since it starts from the extremes.
const FIRST_SETTLING: usize = 16;

/// The way from an order of fewer than 2^16 elements to a part of it whose count is known.
pub struct Descent {
    diagram: Diagram,
    /// Each pin, with the elements that it decides.
    steps: Vec<(Pin, Vec<Id>)>,
    end: f64,
}

impl Descent {
    /// Chooses the pins by a first walk.
    pub fn new(order: &Order, random: &mut Random) -> Result<Self> {
        let structure = Structure::of(order);
        let covers = structure.covers().iter().map(|(lower, upper)| (lower.index(), upper.index()));
        let diagram = Diagram::new(order.len(), covers);
        let (mut walk, mut rest, mut steps) =
            (Walk::new(&diagram), bits::full(order.len()), vec![]);
        while bits::count(&rest) > END {
            let reach = |&id: &Id| {
                bits::count_common(&rest, order.up_set(id))
                    * bits::count_common(&rest, order.down_set(id))
            };
            let pivot = bits::members(&rest).max_by_key(reach).expect("some are left");
            let holding = [vec![(pivot.index(), true)]];
            let is_held = walk.frequency(&holding, diagram.settling(), random) > 0.5;
            let decided = if is_held { order.down_set(pivot) } else { order.up_set(pivot) };
            bits::members(decided).for_each(|id| walk.fix((id.index(), is_held)));
            bits::subtract(&mut rest, decided);
            steps.push(((pivot.index(), is_held), bits::members(decided).collect()));
        }
        let end = count_antichains_plainly(order, &bits::members(&rest).collect_vec())?;
        Ok(Self { diagram, steps, end: end.to_f64().unwrap_or(f64::INFINITY) })
    }

    /// The covers, for drawing antichains.
    pub fn diagram(&self) -> &Diagram {
        &self.diagram
    }

    /// One estimate of 1 over the number of antichains, independent of any other. Unlike its
    /// reciprocal, it has no bias once the chain has settled.
    pub fn reciprocal(&self, random: &mut Random) -> f64 {
        let (mut walk, rounds) = (Walk::new(&self.diagram), self.diagram.settling());
        walk.advance(FIRST_SETTLING * rounds, random);
        let mut share = 1.0;
        for (pin, decided) in &self.steps {
            share *= walk.frequency(&[vec![*pin]], 2 * rounds, random);
            decided.iter().for_each(|id| walk.fix((id.index(), pin.1)));
            walk.advance(rounds, random);
        }
        share / self.end
    }
}
