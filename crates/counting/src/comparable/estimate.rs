//! Independent estimates of the comparable pairs, each without bias.
//!
//! Every two shadows are weighed exactly, and only the share of their sides that are nested is
//! measured, by comparing every drawn side of one with every drawn side of the other. That uses each
//! draw many times, so the interval comes from the scatter of whole replicates.

use down_sets::chain::{HasseDiagram, Random, covers, random};
use down_sets::{Span, count_nested, draw_from_each};
use itertools::Itertools;
use posets::{Id, bits};

use super::sides::Sides;
use crate::cells::lattice::Lattice;
use crate::jobs::task::OUTCOME_PAIRS;

/// A shadow needs two draws to measure the sides that are nested among its own.
const LEAST_DRAWS: usize = 2;

/// How many values with the shadow `a` one replicate draws.
///
/// The number grows as the root of the shadow's share, so that rare outcomes are measured too.
pub(super) fn draws_of(sides: &Sides<'_>, a: Id) -> usize {
    let of_whole_day = sides.lattice.day.len() as f64 / 2.0;
    LEAST_DRAWS + (of_whole_day * sides.share(a).sqrt()) as usize
}

/// Estimates the comparable pairs of one day.
pub(super) struct PairEstimator<'a> {
    sides: &'a Sides<'a>,
    diagram: HasseDiagram,
    /// The sides that go with each shadow.
    spans: Vec<Span>,
}

/// Some uniform sides of each shadow, as bit sets.
struct DrawnSides {
    by_shadow: Vec<Vec<Vec<u64>>>,
}

impl<'a> PairEstimator<'a> {
    pub fn new(sides: &'a Sides<'a>) -> Self {
        let lattice = sides.lattice;
        let diagram = HasseDiagram::new(lattice.day.len(), covers(lattice.words()));
        let spans = lattice.day.ids().map(|shadow| span(lattice, shadow)).collect();
        Self { sides, diagram, spans }
    }

    /// For each pair of outcomes, the estimate that the replicate `number` of `seed` gives.
    pub fn replicate(&self, seed: u64, number: usize) -> [f64; OUTCOME_PAIRS] {
        let sides = self.sides;
        let lattice = sides.lattice;
        let random = &mut random(seed, number as u64);
        // The two factors of a term come from different draws, so that their product has no bias.
        let below = self.draw(random);
        let above = self.draw(random);

        let mut sums = [0.0; OUTCOME_PAIRS];
        for a in lattice.day.ids() {
            let of_a = sides.total * sides.share(a);
            for b in sides.at_least(a) {
                let mut pairs = of_a * sides.total * sides.share(b);
                // If an older value lies between the two shadows, all their sides are nested.
                if !lattice.is_forced(b, a) {
                    pairs *= below.nested_share(a, b);
                    pairs *= above.nested_share(lattice.negative(b), lattice.negative(a));
                }
                // Each value is at most itself, and that is no pair.
                let equal = if a == b { of_a } else { 0.0 };
                sums[sides.place_of_outcomes(a, b)] += pairs - equal;
            }
        }
        sums
    }

    fn draw(&self, random: &mut Random) -> DrawnSides {
        let counts = self.sides.lattice.day.ids().map(|a| draws_of(self.sides, a)).collect_vec();
        let mut spans = Vec::new();
        for (span, &count) in self.spans.iter().zip(&counts) {
            spans.extend(std::iter::repeat_n(span, count));
        }
        let mut sets = draw_from_each(&self.diagram, &spans, random).into_iter();
        let by_shadow = counts.iter().map(|&count| sets.by_ref().take(count).collect()).collect();
        DrawnSides { by_shadow }
    }
}

impl DrawnSides {
    /// How often a side of `a` lies in an independent side of `b`.
    fn nested_share(&self, a: Id, b: Id) -> f64 {
        let inner = &self.by_shadow[a.index()];
        let outer = &self.by_shadow[b.index()];
        // A draw is not independent of itself, so those comparisons are left out.
        let with_itself = if a == b { inner.len() } else { 0 };
        let nested = count_nested(inner, outer) - with_itself;
        nested as f64 / (inner.len() * outer.len() - with_itself) as f64
    }
}

/// The sides that go with `shadow`.
fn span(lattice: &Lattice, shadow: Id) -> Span {
    let mut least = bits::empty(lattice.day.len());
    let mut greatest = bits::empty(lattice.day.len());
    for x in lattice.day.ids().filter(|&x| lattice.is_allowed(shadow, x)) {
        bits::insert(&mut greatest, x);
        if lattice.is_forced(shadow, x) {
            bits::insert(&mut least, x);
        }
    }
    Span { least, greatest }
}
