//! Estimating the down-sets of a region from the probability of a part that is counted exactly.
//!
//! A *route* pins one element after another, each the likelier way, until what is left is cheap to
//! count. The chain measures the probability of each leg given those before.

use crate::chain::{HasseDiagram, Random, covers};
use crate::error::Result;
use crate::layered::DownSetCounter;
use crate::region::{Region, is_below};
use crate::walk::{Pin, Walk};

/// The most work for the exact count at the end of a route.
const END_WORK: f64 = 5e7;

/// The pins of one leg, which are measured together. Two give the least variance for the time.
const LEG_PINS: usize = 2;

/// The way from a region to a part of it whose count is known.
#[derive(Debug)]
pub struct Route {
    region: Region,
    diagram: HasseDiagram,
    pins: Vec<Pin>,
    /// The number of down-sets that meet all the pins.
    end: f64,
}

impl Route {
    /// Finds a route to a part that takes at least `saving` times less work to count than `region`.
    pub fn new(
        region: &Region,
        saving: f64,
        counter: &mut DownSetCounter,
        random: &mut Random,
    ) -> Result<Self> {
        let diagram = HasseDiagram::new(region.len(), covers(region.elements()));
        let mut rest = counter.planner.layering(region.clone());
        let end_work = END_WORK.min(rest.cost.work / saving);
        let mut walk = Walk::new(&diagram);
        let mut pins = Vec::new();
        while rest.cost.work > end_work {
            let pivot = rest.pivots()[0];
            let element = region.elements().partition_point(|&x| x < pivot);
            let pin = walk.likelier_pin(element, random);
            pins.push(pin);
            fix_with_consequences(&mut walk, region, pin);
            let [lacking, holding] = counter.planner.split(&rest, pivot);
            rest = if pin.is_held { holding } else { lacking };
        }
        let end = counter.count(&rest)? as f64;
        Ok(Self { region: region.clone(), diagram, pins, end })
    }

    /// One estimate of the number of down-sets, independent of any other.
    pub fn estimate(&self, random: &mut Random) -> f64 {
        let mut walk = Walk::new(&self.diagram);
        let rounds = self.diagram.settling();
        let mut count = self.end;
        for leg in self.pins.chunks(LEG_PINS) {
            walk.advance(rounds, random);
            count /= walk.frequency(&[leg.to_vec()], 4 * rounds, random);
            for &pin in leg {
                fix_with_consequences(&mut walk, &self.region, pin);
            }
        }
        count
    }
}

/// Fixes `pin`, with all that is below an element that is held, or above an element that is not.
fn fix_with_consequences(walk: &mut Walk<'_>, region: &Region, pin: Pin) {
    let pivot = region.elements()[pin.element];
    for (element, &x) in region.elements().iter().enumerate() {
        let follows = if pin.is_held { is_below(x, pivot) } else { is_below(pivot, x) };
        if follows {
            walk.fix(Pin { element, ..pin });
        }
    }
}
