//! Circular Nim.

use value_core::Player;

use crate::error::Result;
use crate::games::entry::{Entry, Kind};
use crate::games::heap_game::{HeapGame, Lengths, Shape};
use crate::games::parameters;
use crate::limits;
use crate::positions::heaps::Heaps;
use crate::positions::position::Visit;

pub(crate) const ENTRY: Entry = Entry {
    name: "circular-nim",
    parameters: "2",
    kind: Kind::Impartial,
    example: "[1,2,3,4]",
    rule: "take at least one token in all from k consecutive heaps on a circle",
    population: "2k heaps with n tokens in all",
    usual_size: 15,
    largest_size: 60,
    build: |setup, text| {
        let span = parameters::count(text, limits::HEAPS / 2, "consecutive heaps")?;
        setup.impartial(CircularNim { span })
    },
};

struct CircularNim {
    /// How many consecutive heaps a move may take from.
    span: usize,
}

impl HeapGame for CircularNim {
    fn shape(&self) -> Shape {
        Shape::Row(Lengths { fewest: self.span, usual: 2 * self.span, most: limits::HEAPS })
    }

    fn moves(&self, heaps: &Heaps, _: Player, visit: Visit<Heaps>) -> Result<()> {
        for first in 0..heaps.len() {
            let arc: Vec<usize> =
                (first..first + self.span).map(|index| index % heaps.len()).collect();
            for amount in (1..=heaps.total_at(&arc)).rev() {
                heaps.takings(&arc, amount, visit)?;
            }
        }
        Ok(())
    }

    fn simplest(&self, mut heaps: Heaps) -> Heaps {
        let mut mirrored: Heaps = heaps.iter().rev().copied().collect();
        turn_to_greatest(&mut heaps);
        turn_to_greatest(&mut mirrored);
        heaps.max(mirrored)
    }

    fn least_moves(&self, heaps: &Heaps) -> f64 {
        heaps.least_nim_moves()
    }
}

/// Turns a circle to its greatest rotation, in linear time. Of two starts that agree for some heaps and
/// then differ, the lesser is beaten, and so is each start within its agreeing run.
fn turn_to_greatest(circle: &mut [u64]) {
    let length = circle.len();
    let mut first_start = 0;
    let mut second_start = 1;
    // The number of heaps for which the two starts agree.
    let mut run = 0;
    while first_start < length && second_start < length && run < length {
        let first = circle[(first_start + run) % length];
        let second = circle[(second_start + run) % length];
        if first == second {
            run += 1;
            continue;
        }
        let (beaten, other) = if first < second {
            (&mut first_start, second_start)
        } else {
            (&mut second_start, first_start)
        };
        *beaten += run + 1;
        if *beaten == other {
            *beaten += 1;
        }
        run = 0;
    }
    circle.rotate_left(first_start.min(second_start));
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn a_circle_turns_to_the_greatest_of_its_rotations() {
        for mut circle in (1..=7).flat_map(|size| (0..size).map(|_| 0..3).multi_cartesian_product())
        {
            let rotations = (0..circle.len()).map(|at| [&circle[at..], &circle[..at]].concat());
            let greatest = rotations.max().unwrap();
            turn_to_greatest(&mut circle);
            assert_eq!(circle, greatest);
        }
    }
}
