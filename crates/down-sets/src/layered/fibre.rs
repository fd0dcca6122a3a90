//! A region cut into fibres.
//!
//! Choose a set of irreducibles, the *base*. Elements that agree on the base form a fibre, and
//! fibres that hold equally many base irreducibles form a layer. A cover stays within a fibre or
//! leads to the next layer, so the fibres of one layer are independent of each other.

use crate::region::{Region, is_below};

/// The most elements in a fibre: a down-set of it is one word.
pub(super) const MAX_ELEMENTS: usize = 64;

/// The most down-sets of a fibre.
pub(super) const MAX_STATES: usize = 4096;

/// The elements of a region that agree on the base.
#[derive(Clone)]
pub(super) struct Fibre {
    /// The base irreducibles that the elements hold.
    pub point: u64,
    /// The other irreducibles of each element, ascending. An element's place here is its *position*.
    pub elements: Vec<u64>,
    /// The positions of the elements that cover an element of the layer before. Nothing else of a
    /// down-set matters to that layer.
    pub linked_before: u64,
    /// The positions of the elements that an element of the layer after covers.
    pub linked_after: u64,
}

/// The fibres of `region`, layer by layer from the bottom. They have no links yet.
pub(super) fn layers(region: &Region, base: u64) -> Vec<Vec<Fibre>> {
    let mut layers: Vec<Vec<Fibre>> = (0..=base.count_ones()).map(|_| Vec::new()).collect();
    for &element in region.elements() {
        let point = element & base;
        let layer = &mut layers[point.count_ones() as usize];
        let place = match layer.iter().rposition(|fibre| fibre.point == point) {
            Some(place) => place,
            None => {
                layer.push(Fibre::new(point, Vec::with_capacity(MAX_ELEMENTS)));
                layer.len() - 1
            }
        };
        layer[place].elements.push(element & !base);
    }
    layers.retain(|layer| !layer.is_empty());
    layers
}

/// Finds the links between the fibres of `layers`.
pub(super) fn link(layers: &mut [Vec<Fibre>]) {
    for layer in 1..layers.len() {
        let [below, above] = layers.get_disjoint_mut([layer - 1, layer]).expect("they differ");
        for lower in below {
            for upper in above.iter_mut().filter(|upper| is_below(lower.point, upper.point)) {
                // A cover between fibres adds a base irreducible, and leaves the others as they are.
                lower.linked_after |= lower.positions(|x| upper.holds(x));
                upper.linked_before |= upper.positions(|x| lower.holds(x));
            }
        }
    }
}

impl Fibre {
    /// A fibre that has no links yet.
    pub fn new(point: u64, elements: Vec<u64>) -> Self {
        Self { point, elements, linked_before: 0, linked_after: 0 }
    }

    fn holds(&self, element: u64) -> bool {
        self.elements.binary_search(&element).is_ok()
    }

    /// The positions of the elements at or below `element`.
    pub fn closure(&self, element: u64) -> u64 {
        self.positions(|x| is_below(x, element))
    }

    /// The positions of the elements that `keep` accepts.
    pub fn positions(&self, keep: impl Fn(u64) -> bool) -> u64 {
        self.elements.iter().enumerate().fold(0, |set, (at, &x)| set | u64::from(keep(x)) << at)
    }

    /// The same fibre in the dual order, in which an element is the irreducibles that it lacks.
    pub fn dual(&self, base: u64) -> Self {
        Self {
            point: !self.point & base,
            elements: self.elements.iter().rev().map(|x| !x & !base).collect(),
            linked_before: self.positions_in_dual(self.linked_after),
            linked_after: self.positions_in_dual(self.linked_before),
        }
    }

    /// The positions that some elements have in the dual, which lists the elements backwards.
    fn positions_in_dual(&self, positions: u64) -> u64 {
        positions.reverse_bits().unbounded_shr((MAX_ELEMENTS - self.elements.len()) as u32)
    }

    /// The complement of the down-set `state`, as a down-set of the dual.
    pub fn complement(&self, state: u64) -> u64 {
        self.positions_in_dual(!state)
    }

    /// Whether the fibre is too large to list, by a test that is quicker than listing it.
    fn is_surely_too_large(&self) -> bool {
        // Every subset of a level has a down-set of its own.
        let mut level_sizes = [0; u64::BITS as usize + 1];
        for element in &self.elements {
            level_sizes[element.count_ones() as usize] += 1;
        }
        self.elements.len() > MAX_ELEMENTS
            || level_sizes.iter().any(|&size| size > MAX_STATES.ilog2())
    }

    /// The down-sets as sets of positions, ascending; `None` if the fibre is too large.
    pub fn states(&self) -> Option<Vec<u64>> {
        if self.is_surely_too_large() {
            return None;
        }
        let mut states = Vec::with_capacity(2 * MAX_STATES);
        states.push(0);
        for (position, &element) in self.elements.iter().enumerate() {
            let earlier_elements = self.elements[..position].iter().rev();
            let below =
                earlier_elements.fold(0, |set, &x| set << 1 | u64::from(is_below(x, element)));
            // Each state is written with the element added, and is kept only if it holds all that
            // is below the element. That spares the loop a branch which could not be predicted.
            let without_element = states.len();
            let mut end = without_element;
            states.resize(2 * without_element, 0);
            for earlier in 0..without_element {
                states[end] = states[earlier] | 1 << position;
                end += usize::from(is_below(below, states[earlier]));
            }
            states.truncate(end);
            if states.len() > MAX_STATES {
                return None;
            }
        }
        // The copy is no larger than it must be, and the large vector is free for the next fibre.
        Some(states.to_vec())
    }
}
