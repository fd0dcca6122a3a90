//! Circular Nim.

use value_core::Player;

use crate::error::{Result, at_most};
use crate::games::entry::{Entry, Kind};
use crate::games::heap_game::{HeapGame, Shape};
use crate::limits;
use crate::positions::heaps::{self, Heaps};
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
    build: |setup, k| {
        let [k] = heaps::parameters(k, 1)?.map(|k| usize::try_from(k).unwrap_or(usize::MAX));
        at_most(k, limits::HEAPS / 2, "consecutive heaps")?;
        setup.impartial(CircularNim(k))
    },
};

struct CircularNim(usize);

impl HeapGame for CircularNim {
    fn shape(&self) -> Shape {
        Shape::Row(self.0, 2 * self.0, limits::HEAPS)
    }

    fn moves(&self, heaps: &Heaps, _: Player, visit: Visit<Heaps>) -> Result<()> {
        for first in 0..heaps.len() {
            let arc: Vec<usize> =
                (first..first + self.0).map(|index| index % heaps.len()).collect();
            let tokens: u128 = arc.iter().map(|&index| u128::from(heaps[index])).sum();
            (1..=tokens).rev().try_for_each(|amount| heaps.takings(&arc, amount, visit))?;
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
    let (mut starts, mut run) = ([0, 1], 0);
    while starts[0].max(starts[1]).max(run) < circle.len() {
        let [first, second] = starts.map(|start| circle[(start + run) % circle.len()]);
        if first == second {
            run += 1;
            continue;
        }
        let beaten = usize::from(first > second);
        starts[beaten] += std::mem::take(&mut run) + 1;
        starts[beaten] += usize::from(starts[0] == starts[1]);
    }
    circle.rotate_left(starts[0].min(starts[1]));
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
