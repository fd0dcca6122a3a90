//! The axes of a layering's arrays, for a rising and a falling pass and the layer where they meet.

use itertools::Itertools;

use super::axis::{Axis, StoredAxis, laid_out, walk_of};
use super::fibre::{Fibre, layers, link};
use super::layout::{Approach, MeetingTime, best_order, filling_time, meeting_time, scattering};
use super::measure::Measure;
use super::plan::Layering;

/// How much longer an array takes to fill if it counts covers too.
const FILLING_WITH_COVERS: f64 = 2.5;

/// The layers of a count, each with its axes in the order in which they are walked.
pub(super) struct Halves {
    /// From the bottom up.
    pub rising: Half,
    /// From the top down, in the dual order.
    pub falling: Half,
    /// How many axes of the meeting layer are walked state by state.
    pub hubs: usize,
    /// The expected time of the count, in look-ups.
    pub time: f64,
}

/// The layers of one pass. Each has two axes or more.
pub(super) struct Half {
    pub layers: Vec<Vec<StoredAxis>>,
    /// The meeting layer, as this pass sees it.
    pub meeting: Vec<Axis>,
}

impl Halves {
    /// Arranges the layers of `layering` to count `measure`. An empty region has none.
    pub fn of(layering: &Layering, measure: Measure) -> Option<Self> {
        let base = layering.base;
        let mut lower = linked_layers(layering);
        let upper = lower.split_off(lower.len().min(layering.cost.meeting + 1));
        let middle = lower.pop()?.into_iter().map(Axis::new).collect_vec();

        let mut falling = Half::new(
            upper.iter().rev().map(|layer| layer.iter().map(|fibre| fibre.dual(base)).collect()),
            middle.iter().map(|axis| axis.dual(base)).collect(),
        );
        let mut rising = Half::new(lower.into_iter(), middle);

        // The order of a layer depends on the layer that reads it, so the meeting is ordered first.
        let MeetingTime { time, hubs } = order_meeting(&mut rising, &mut falling, measure);
        let filling = rising.order_layers() + falling.order_layers();
        let slowing = if measure == Measure::Covers { FILLING_WITH_COVERS } else { 1.0 };
        Some(Self { rising, falling, hubs, time: time + slowing * filling })
    }
}

impl Half {
    fn new(layers: impl Iterator<Item = Vec<Fibre>>, meeting: Vec<Axis>) -> Half {
        let layers = layers.map(|layer| layer.into_iter().map(StoredAxis::new).collect());
        Half { layers: layers.collect(), meeting }
    }

    /// The entries of the array in which the pass ends.
    pub fn last_entries(&self) -> usize {
        last_layer(&self.layers).first().map_or(0, StoredAxis::span)
    }

    /// How this pass would come to the meeting layer, if that had its axes in `order`.
    fn approach(&self, order: &[usize]) -> Approach<'_> {
        Approach { walk: ordered(&self.meeting, order), source: last_layer(&self.layers) }
    }

    /// Orders and lays out each layer, to read the layer before it and be read by the layer after.
    /// Gives the expected time to fill them all.
    fn order_layers(&mut self) -> f64 {
        let mut total = 0.0;
        for layer in (0..self.layers.len()).rev() {
            let axes = &self.layers[layer];
            let source = last_layer(&self.layers[..layer]);
            let row_of_reader = match self.layers.get(layer + 1) {
                Some(reader) => &reader[reader.len() - 1].axis,
                None => &self.meeting[self.meeting.len() - 1],
            };
            let time = |order: &[usize]| {
                let axes = ordered(axes, order);
                filling_time(&axes, source) + scattering(&axes, row_of_reader)
            };
            let order = best_order(&walk_of(axes), time);
            total += time(&order);
            self.layers[layer] = laid_out(reordered(axes, &order));
        }
        total
    }
}

/// The fibres of `layering` with their links, layer by layer from the bottom.
fn linked_layers(layering: &Layering) -> Vec<Vec<Fibre>> {
    let mut layers = layers(&layering.region, layering.base);
    link(&mut layers);
    // The kernels work on two axes at a time. An empty fibre has one state, and so changes no count.
    for layer in layers.iter_mut().filter(|layer| layer.len() == 1) {
        layer.push(Fibre::new(layer[0].point, Vec::new()));
    }
    layers
}

/// Puts the axes of the meeting layer into their quickest order, in both halves alike.
fn order_meeting(rising: &mut Half, falling: &mut Half, measure: Measure) -> MeetingTime {
    let time =
        |order: &[usize]| meeting_time(&rising.approach(order), &falling.approach(order), measure);
    let order = best_order(&rising.meeting.iter().collect_vec(), |order| time(order).time);
    let least = time(&order);
    rising.meeting = reordered(&rising.meeting, &order);
    falling.meeting = reordered(&falling.meeting, &order);
    least
}

fn ordered<'a, T>(axes: &'a [T], order: &[usize]) -> Vec<&'a T> {
    order.iter().map(|&place| &axes[place]).collect()
}

fn reordered<T: Clone>(axes: &[T], order: &[usize]) -> Vec<T> {
    order.iter().map(|&place| axes[place].clone()).collect()
}

/// The axes of the last of `layers`. Without a layer there are none, and the array has one entry.
pub(super) fn last_layer(layers: &[Vec<StoredAxis>]) -> &[StoredAxis] {
    layers.last().map_or(&[], |axes| axes)
}
