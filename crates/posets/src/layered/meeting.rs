//! The layer in which a rising and a falling pass meet. Its array is walked but never stored.

use super::axis::{Axis, axes};
use super::fibre::{Fibre, layers};
use super::lookup::Lookup;
use super::plan::Layering;

/// The layers of a layering, divided at its meeting.
pub(super) struct Halves {
    /// From the bottom up.
    pub rising: Vec<Vec<Fibre>>,
    /// From the top down, in the dual order.
    pub falling: Vec<Vec<Fibre>>,
    pub meeting: Meeting,
}

pub(super) struct Meeting {
    axes: Vec<Axis>,
    base: u64,
}

impl Halves {
    /// `None` for an empty region.
    pub fn of(layering: &Layering) -> Option<Self> {
        let (base, mut rising) = (layering.base, layers(&layering.region, layering.base));
        let upper = rising.split_off(rising.len().min(layering.cost.meeting + 1));
        let meeting = Meeting { axes: axes(rising.pop()?), base };
        let dual = |layer: &Vec<Fibre>| layer.iter().map(|fibre| fibre.dual(base)).collect();
        Some(Self { rising, falling: upper.iter().rev().map(dual).collect(), meeting })
    }
}

impl Meeting {
    /// Adds up `row` over the rows of the layer; `None` as soon as it gives that or the sum
    /// overflows. `row` gets the offsets of each entry in the arrays with the axes `below` and
    /// `above`.
    pub fn sum(
        &self,
        below: &[Axis],
        above: &[Axis],
        row: impl Fn(&[u32], &[u32]) -> Option<u128>,
    ) -> Option<u128> {
        let complement = |Axis { fibre, states, .. }: &Axis| -> (Fibre, Vec<u64>) {
            (fibre.dual(self.base), states.iter().map(|&state| fibre.complement(state)).collect())
        };
        let complements: Vec<_> = self.axes.iter().map(complement).collect();
        let complements: Vec<_> = complements.iter().map(|(f, states)| (f, &states[..])).collect();
        let mut lookups = [Lookup::between(below, &self.axes), Lookup::new(above, &complements)];
        self.sum_from(0, &mut lookups, &row)
    }

    /// The sum over all choices for the axes from `depth` on.
    fn sum_from(
        &self,
        depth: usize,
        lookups: &mut [Lookup; 2],
        row: &impl Fn(&[u32], &[u32]) -> Option<u128>,
    ) -> Option<u128> {
        if depth + 1 == self.axes.len() {
            let [below, above] = lookups;
            return row(below.row(), above.row());
        }
        (0..self.axes[depth].states.len()).try_fold(0_u128, |total, state| {
            lookups.iter_mut().for_each(|lookup| lookup.choose(depth, state));
            total.checked_add(self.sum_from(depth + 1, lookups, row)?)
        })
    }
}
