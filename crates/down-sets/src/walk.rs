//! Running copies of the chain forwards, to measure how likely an event is.

use crate::chain::{HasseDiagram, LANES, Lanes, Limits, Random, WORDS};

/// The condition that a down-set holds an element, or that it lacks the element.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pin {
    /// The number of the element.
    pub element: usize,
    /// Whether the down-set holds it.
    pub is_held: bool,
}

/// Copies of the chain, within limits that can be narrowed as they run.
#[derive(Debug)]
pub struct Walk<'a> {
    diagram: &'a HasseDiagram,
    limits: Limits,
    /// For each element, the copies that hold it.
    states: Vec<[Lanes; 1]>,
}

impl<'a> Walk<'a> {
    /// Starts half of the copies empty and half full, so that what remains of the start cancels to
    /// first order.
    pub fn new(diagram: &'a HasseDiagram) -> Self {
        let every_other_copy = [0x5555_5555_5555_5555; WORDS];
        let states = vec![[every_other_copy]; diagram.len()];
        Self { diagram, limits: Limits::none(diagram.len()), states }
    }

    /// Runs every copy for some rounds.
    pub fn advance(&mut self, rounds: usize, random: &mut Random) {
        for _ in 0..rounds {
            self.diagram.round(&mut self.states, &self.limits, random);
        }
    }

    /// Makes every copy meet `pin` from now on. The caller must fix all that follows from it too.
    pub fn fix(&mut self, pin: Pin) {
        let holders = if pin.is_held { [!0; WORDS] } else { [0; WORDS] };
        self.limits.least[pin.element] = holders;
        self.limits.greatest[pin.element] = holders;
        self.states[pin.element] = [holders];
    }

    /// How many copies meet all the pins of `event`.
    pub fn copies(&self, event: &[Pin]) -> u64 {
        let mut meeting: Lanes = [!0; WORDS];
        for pin in event {
            let [holders] = self.states[pin.element];
            for (meeting, holders) in meeting.iter_mut().zip(holders) {
                *meeting &= if pin.is_held { holders } else { !holders };
            }
        }
        posets::bits::count(&meeting) as u64
    }

    /// Runs for some `rounds`, and gives the share of all copies and rounds in which one of the
    /// disjoint `events` happens.
    pub fn frequency(&mut self, events: &[Vec<Pin>], rounds: usize, random: &mut Random) -> f64 {
        let mut hits = 0;
        for _ in 0..rounds {
            self.advance(1, random);
            hits += events.iter().map(|event| self.copies(event)).sum::<u64>();
        }
        hits as f64 / (rounds * LANES) as f64
    }

    /// Runs for a while, and gives the pin of `element` that most copies have met.
    pub(crate) fn likelier_pin(&mut self, element: usize, random: &mut Random) -> Pin {
        let holding = vec![Pin { element, is_held: true }];
        let frequency = self.frequency(&[holding], self.diagram.settling(), random);
        Pin { element, is_held: frequency > 0.5 }
    }
}
