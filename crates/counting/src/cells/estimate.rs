//! Estimating a count from the probability of a part that is counted exactly.
//!
//! A [`Route`] estimates each region. For a day, the chain runs on the down-sets of its irreducibles, which are its values, and
//! measures how often the shadow is a or −a, for one common shadow a. Day 4 has two modes that the
//! chain never crosses, but negation swaps them and fixes that event, so it is equally likely in
//! both. The values with shadow a are the product of two regions.

use down_sets::chain::{Diagram, Random, covers, random};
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

/// The number of independent replicates at `effort`.
pub(crate) fn replicates(effort: u32) -> usize {
    8 << (2 * effort)
}

/// The irreducibles of the day after `lattice`: first `{x | −n}` for each id x, and then x itself.
fn irreducibles(lattice: &Lattice) -> Diagram {
    let words = lattice.words();
    let (len, all) = (words.len(), words.iter().fold(0, |all, word| all | word));
    let within = covers(words).into_iter().flat_map(|(a, b)| [(a, b), (len + a, len + b)]);
    // `{x | −n}` ≤ y when x is not ≥ y: when y holds an irreducible that x lacks. It is enough to
    // say so for the greatest x and the least y.
    let across = bits(all).filter_map(|bit| {
        let places =
            |is_held| (0..len).filter(|&at| (words[at] & bit != 0) == is_held).collect_vec();
        let greatest = places(false).into_iter().max_by_key(|&at| words[at])?;
        Some((greatest, len + places(true).into_iter().min_by_key(|&at| words[at])?))
    });
    Diagram::new(2 * len, within.chain(across))
}

/// The event that a value of the day after `lattice` has the shadow `shadow`.
fn shadow_pins(lattice: &Lattice, shadow: Id) -> Result<Vec<Pin>> {
    let (order, len) = (lattice.day.order()?, lattice.day.len());
    let older = lattice.day.base().into_iter().flat_map(|base| base.ids());
    let pins =
        |y: Id| [(y.index(), !order.leq(shadow, y)), (len + y.index(), order.leq(y, shadow))];
    Ok(older.flat_map(pins).collect())
}

/// The shadow that, with its negative, most copies of the chain have once they have settled.
pub(crate) fn commonest_shadow(lattice: &Lattice, random: &mut Random) -> Result<Id> {
    let diagram = irreducibles(lattice);
    let mut walk = Walk::new(&diagram);
    walk.advance(diagram.settling(), random);
    let events: Vec<_> = lattice.day.ids().map(|a| shadow_pins(lattice, a)).try_collect()?;
    let copies = |&a: &Id| {
        walk.copies(&events[a.index()]) + walk.copies(&events[lattice.negative(a).index()])
    };
    Ok(lattice.day.ids().max_by_key(copies).expect("every day holds 0"))
}

/// Makes independent estimates of one count.
pub(crate) struct Estimator {
    seed: u64,
    routes: Vec<Route>,
    /// The factors of each term, as places in `routes`.
    terms: Vec<Vec<usize>>,
    /// For the values of a day: its irreducibles, and the events whose count is the sum of `terms`.
    whole: Option<(Diagram, Vec<Vec<Pin>>)>,
}

impl Estimator {
    /// For the values of the day after `lattice`.
    pub fn of_values(lattice: &Lattice, seed: u64) -> Result<Self> {
        let random = &mut random(seed, 0);
        let common = commonest_shadow(lattice, random)?;
        let shadows = [common, lattice.negative(common)];

        let counter = &mut DownSetCounter::default();
        let routes = shadows
            .iter()
            .map(|&a| Route::new(&lattice.cell(a), 1.0, counter, random))
            .try_collect()?;
        let events: Vec<_> =
            shadows.iter().dedup().map(|&a| shadow_pins(lattice, a)).try_collect()?;
        Ok(Self {
            seed,
            routes,
            terms: vec![vec![0, 1]; events.len()],
            whole: Some((irreducibles(lattice), events)),
        })
    }

    /// For the total of `formula`, with a route for each of its regions.
    pub fn of_sum(formula: &Formula, seed: u64) -> Result<Self> {
        let (counter, random) = (&mut DownSetCounter::default(), &mut random(seed, 0));
        let routes = formula.regions.iter().map(|r| Route::new(r, END_SAVING, counter, random));
        Ok(Self { seed, routes: routes.try_collect()?, terms: formula.terms.clone(), whole: None })
    }

    /// The estimate numbered `replicate`.
    pub fn estimate(&self, replicate: usize) -> f64 {
        let random = &mut random(self.seed, 1 + replicate as u64);
        let counts = self.routes.iter().map(|route| route.estimate(random)).collect_vec();
        let product = |term: &Vec<usize>| term.iter().map(|&route| counts[route]).product::<f64>();
        let share = self.whole.as_ref().map_or(1.0, |(diagram, events)| {
            let mut walk = Walk::new(diagram);
            walk.advance(diagram.settling(), random);
            walk.frequency(events, 4 * diagram.settling(), random)
        });
        self.terms.iter().map(product).sum::<f64>() / share
    }
}
