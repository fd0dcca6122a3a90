//! Running copies of the chain forwards, to measure how likely an event is.

use crate::chain::{Diagram, LANES, Lanes, Random, Range};

/// An element, and whether a down-set holds it.
pub type Pin = (usize, bool);

/// Copies of the chain within a range that can be narrowed as they run.
pub struct Walk<'a> {
    diagram: &'a Diagram,
    range: Range,
    states: Vec<[Lanes; 1]>,
}

impl<'a> Walk<'a> {
    /// Half of the copies start empty and half full, so that what remains of the start cancels to
    /// first order.
    pub fn new(diagram: &'a Diagram) -> Self {
        let states = vec![[Lanes::default().map(|_| 0x5555_5555_5555_5555)]; diagram.len()];
        Self { diagram, range: Range::whole(diagram.len()), states }
    }

    /// Runs every copy for some rounds.
    pub fn advance(&mut self, rounds: usize, random: &mut Random) {
        (0..rounds).for_each(|_| self.diagram.round(&mut self.states, &self.range, random));
    }

    /// Fixes an element in every copy. The caller fixes all that follows from it too.
    pub fn fix(&mut self, (element, is_held): Pin) {
        let lanes = Lanes::default().map(|_| if is_held { !0 } else { 0 });
        (self.range.least[element], self.range.greatest[element]) = (lanes, lanes);
        self.states[element] = [lanes];
    }

    /// How many copies meet all the pins of `event`.
    pub fn copies(&self, event: &[Pin]) -> u64 {
        let meeting = |word: usize| {
            event.iter().fold(!0, |all, &(element, is_held)| {
                let holding = self.states[element][0][word];
                all & if is_held { holding } else { !holding }
            })
        };
        (0..LANES / 64).map(|word| u64::from(u64::count_ones(meeting(word)))).sum()
    }

    /// The share of copies and of the next `rounds` in which one of the disjoint `events`
    /// happens.
    pub fn frequency(&mut self, events: &[Vec<Pin>], rounds: usize, random: &mut Random) -> f64 {
        let mut hits = 0;
        for _ in 0..rounds {
            self.advance(1, random);
            hits += events.iter().map(|event| self.copies(event)).sum::<u64>();
        }
        hits as f64 / (rounds * LANES) as f64
    }
}
