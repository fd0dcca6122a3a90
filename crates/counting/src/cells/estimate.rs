//! Estimating a count from the probability of a part that is counted exactly.
//!
//! A [`Route`] estimates each region. For a day, the chain runs on the down-sets of its irreducibles,
//! which are its values, and measures how often the shadow is a or −a, for one common shadow a. Day 4
//! has two modes that the chain never crosses, but negation swaps them and fixes that event, so it is
//! equally likely in both. The values with shadow a are the product of two regions.

use down_sets::chain::{HasseDiagram, Random, covers, random};
use down_sets::region::bits;
use down_sets::{DownSetCounter, Pin, Route, Walk};
use itertools::Itertools;
use posets::Id;

use crate::cells::formula::Formula;
use crate::cells::lattice::Lattice;
use crate::error::Result;

/// A route in a sum ends at a part that is at least this much cheaper than its region, so that the
/// estimate stays independent of the exact count.
const END_SAVING: f64 = 64.0;

/// The order of the irreducibles of the day after `lattice`.
///
/// They are numbered in two runs: first `{x | −n}` for each id x, and then x itself.
fn irreducibles(lattice: &Lattice) -> HasseDiagram {
    let words = lattice.words();
    let len = words.len();
    // Each run is ordered as the day is.
    let mut pairs = Vec::new();
    for (lower, upper) in covers(words) {
        pairs.push((lower, upper));
        pairs.push((len + lower, len + upper));
    }
    // `{x | −n}` ≤ y when x is not ≥ y: when y holds an irreducible that x lacks. It is enough to
    // say so for the greatest x and the least y.
    for bit in bits(words.iter().fold(0, |all, word| all | word)) {
        let greatest_lacking = (0..len).filter(|&x| words[x] & bit == 0).max_by_key(|&x| words[x]);
        let least_holding = (0..len).filter(|&y| words[y] & bit != 0).min_by_key(|&y| words[y]);
        if let Some((x, y)) = greatest_lacking.zip(least_holding) {
            pairs.push((x, len + y));
        }
    }
    HasseDiagram::new(2 * len, pairs)
}

/// The event that a value of the day after `lattice` has the shadow `shadow`.
fn shadow_pins(lattice: &Lattice, shadow: Id) -> Result<Vec<Pin>> {
    let order = lattice.day.order()?;
    let mut pins = Vec::new();
    for y in lattice.older_ids() {
        pins.push(Pin { element: y.index(), is_held: !order.leq(shadow, y) });
        pins.push(Pin { element: lattice.day.len() + y.index(), is_held: order.leq(y, shadow) });
    }
    Ok(pins)
}

/// The shadow that, with its negative, most copies of the chain have once they have settled.
pub(crate) fn commonest_shadow(lattice: &Lattice, random: &mut Random) -> Result<Id> {
    let diagram = irreducibles(lattice);
    let mut walk = Walk::new(&diagram);
    walk.advance(diagram.settling(), random);
    let mut copies = Vec::new();
    for shadow in lattice.day.ids() {
        copies.push(walk.copies(&shadow_pins(lattice, shadow)?));
    }
    let commonest =
        lattice.day.ids().max_by_key(|&a| copies[a.index()] + copies[lattice.negative(a).index()]);
    Ok(commonest.expect("every day holds 0"))
}

/// Makes independent estimates of one count.
pub(crate) struct CellEstimator {
    seed: u64,
    routes: Vec<Route>,
    /// The factors of each term, as places in `routes`.
    terms: Vec<Vec<usize>>,
    /// Present if the terms count only some of the values of a day.
    counted_part: Option<PartOfDay>,
}

/// Some of the values of a day, as disjoint events in the chain on its irreducibles.
struct PartOfDay {
    irreducibles: HasseDiagram,
    events: Vec<Vec<Pin>>,
}

impl PartOfDay {
    /// An estimate of the share of the day that this part has.
    fn share(&self, random: &mut Random) -> f64 {
        let rounds = self.irreducibles.settling();
        let mut walk = Walk::new(&self.irreducibles);
        walk.advance(rounds, random);
        walk.frequency(&self.events, 4 * rounds, random)
    }
}

impl CellEstimator {
    /// The estimator of the values of the day after `lattice`.
    pub fn of_values(lattice: &Lattice, seed: u64) -> Result<Self> {
        let random = &mut random(seed, 0);
        let common = commonest_shadow(lattice, random)?;
        let shadows = [common, lattice.negative(common)];

        let counter = &mut DownSetCounter::default();
        let routes = shadows
            .iter()
            .map(|&a| Route::new(&lattice.cell(a), 1.0, counter, random))
            .try_collect()?;
        // The shadow may be its own negative. Each distinct one has the product of the two cells.
        let events: Vec<_> =
            shadows.iter().dedup().map(|&a| shadow_pins(lattice, a)).try_collect()?;
        Ok(Self {
            seed,
            routes,
            terms: vec![vec![0, 1]; events.len()],
            counted_part: Some(PartOfDay { irreducibles: irreducibles(lattice), events }),
        })
    }

    /// The estimator of the total of `formula`, with a route for each of its regions.
    pub fn of_sum(formula: &Formula, seed: u64) -> Result<Self> {
        let counter = &mut DownSetCounter::default();
        let random = &mut random(seed, 0);
        let routes = formula
            .regions
            .iter()
            .map(|region| Route::new(region, END_SAVING, counter, random))
            .try_collect()?;
        Ok(Self { seed, routes, terms: formula.terms.clone(), counted_part: None })
    }

    /// The estimate numbered `replicate`.
    pub fn estimate(&self, replicate: usize) -> f64 {
        let random = &mut random(self.seed, 1 + replicate as u64);
        let counts = self.routes.iter().map(|route| route.estimate(random)).collect_vec();
        let total: f64 = self
            .terms
            .iter()
            .map(|factors| factors.iter().map(|&route| counts[route]).product::<f64>())
            .sum();
        match &self.counted_part {
            Some(part) => total / part.share(random),
            None => total,
        }
    }
}
