//! Estimating the down-sets of a region from the probability of a part that is counted exactly.
//!
//! A *route* pins one element after another, each the likelier way, until what is left is cheap to
//! count. The chain measures the probability of each leg given those before.

use crate::chain::{Diagram, Random, covers};
use crate::error::Result;
use crate::layered::{DownSetCounter, Planner};
use crate::region::{Region, is_below};
use crate::walk::{Pin, Walk};

/// The most work for the exact count at the end of a route.
const END_WORK: f64 = 5e7;

/// Pins in a leg. Two give the least variance for the time.
const LEG_PINS: usize = 2;

/// The way from a region to a part of it whose count is known.
pub struct Route {
    region: Region,
    diagram: Diagram,
    pins: Vec<Pin>,
    end: f64,
}

impl Route {
    /// Finds a route to a part that takes at most the region's work over `saving` to count.
    pub fn new(
        region: &Region,
        saving: f64,
        counter: &mut DownSetCounter,
        random: &mut Random,
    ) -> Result<Self> {
        let diagram = Diagram::new(region.len(), covers(region.elements()));
        let mut rest = counter.planner.layering(region.clone());
        let end_work = END_WORK.min(rest.cost.work / saving);
        let (mut walk, mut pins) = (Walk::new(&diagram), Vec::new());
        while rest.cost.work > end_work {
            let pivot = Planner::pivots(&rest)[0];
            let element = region.elements().partition_point(|&x| x < pivot);
            let is_held =
                walk.frequency(&[vec![(element, true)]], diagram.settling(), random) > 0.5;
            pins.push((element, is_held));
            pin(&mut walk, region, (element, is_held));
            let [lacking, holding] = counter.planner.split(&rest, pivot);
            rest = if is_held { holding } else { lacking };
        }
        let end = counter.count(&rest)? as f64;
        Ok(Self { region: region.clone(), diagram, pins, end })
    }

    /// One estimate of the number of down-sets, independent of any other.
    pub fn estimate(&self, random: &mut Random) -> f64 {
        let (mut walk, rounds) = (Walk::new(&self.diagram), self.diagram.settling());
        let mut count = self.end;
        for leg in self.pins.chunks(LEG_PINS) {
            walk.advance(rounds, random);
            count /= walk.frequency(&[leg.to_vec()], 4 * rounds, random);
            leg.iter().for_each(|&leg_pin| pin(&mut walk, &self.region, leg_pin));
        }
        count
    }
}

/// Fixes an element of `region` and all that follows from it.
fn pin(walk: &mut Walk<'_>, region: &Region, (element, is_held): Pin) {
    let pivot = region.elements()[element];
    for (other, &x) in region.elements().iter().enumerate() {
        let follows = if is_held { is_below(x, pivot) } else { is_below(pivot, x) };
        if follows {
            walk.fix((other, is_held));
        }
    }
}
