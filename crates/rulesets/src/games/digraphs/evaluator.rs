//! Values of digraphs on at most eight vertices.
//!
//! A subposition is a set of vertices, so one digraph's subpositions under all colourings fit one
//! small array. Different digraphs share few subpositions but most of their forms, so it is the
//! forms that are remembered.

use rustc_hash::FxHashMap;
use value_core::{Handle, Player, Store};

use crate::error::Result;
use crate::positions::bitsets::bits;

pub(super) const MOST_VERTICES: usize = 8;

/// For each vertex, the set of the vertices that its arcs lead to.
pub(super) type Arcs = [u8; MOST_VERTICES];

/// The place of a value in [`Evaluator::values`]. It is half the size of a handle.
type ValueIndex = u32;

/// The options of a position, in ascending order. An option is twice the index of its value, plus 1
/// if it is Right's. A position has at most one move for each vertex, and the rest is [`PADDING`].
type PackedForm = [u32; MOST_VERTICES];

/// It is greater than any option, so it stays at the end of a form.
const PADDING: u32 = u32::MAX;

/// What is remembered of one set of vertices under one colouring.
#[derive(Clone, Copy, Default)]
struct Subposition {
    /// The [`Evaluator::serial`] of the digraph for which it was last solved.
    serial: u32,
    value: ValueIndex,
}

/// Finds the values of one digraph after another.
pub(super) struct Evaluator<'s> {
    store: &'s Store,
    /// The distinct values that have been found.
    values: Vec<Handle>,
    indices: FxHashMap<Handle, ValueIndex>,
    forms: FxHashMap<PackedForm, ValueIndex>,
    /// The arcs of the loaded digraph.
    arcs: Arcs,
    /// The number of the loaded digraph, from 1. It saves clearing the subpositions for each digraph.
    serial: u32,
    /// The subpositions, by their vertices and by which of those are Right's.
    subpositions: Vec<Subposition>,
}

impl<'s> Evaluator<'s> {
    pub(super) fn new(store: &'s Store) -> Evaluator<'s> {
        Evaluator {
            store,
            values: Vec::new(),
            indices: FxHashMap::default(),
            forms: FxHashMap::default(),
            arcs: Arcs::default(),
            serial: 0,
            subpositions: vec![Subposition::default(); 1 << (2 * MOST_VERTICES)],
        }
    }

    /// Turns to another digraph.
    pub(super) fn load(&mut self, arcs: Arcs) {
        if self.serial == u32::MAX {
            self.subpositions.fill(Subposition::default());
            self.serial = 0;
        }
        self.arcs = arcs;
        self.serial += 1;
    }

    /// The value of the loaded digraph on the vertices `present`, of which `rights` are Right's.
    pub(super) fn value(&mut self, present: u8, rights: u8) -> Result<Handle> {
        let index = self.value_index(present, rights)?;
        Ok(self.values[index as usize])
    }

    #[inline]
    fn value_index(&mut self, present: u8, rights: u8) -> Result<ValueIndex> {
        let place = usize::from(present) << MOST_VERTICES | usize::from(rights & present);
        let known = self.subpositions[place];
        if known.serial == self.serial {
            return Ok(known.value);
        }
        let value = self.value_from_options(present, rights)?;
        self.subpositions[place] = Subposition { serial: self.serial, value };
        Ok(value)
    }

    fn value_from_options(&mut self, present: u8, rights: u8) -> Result<ValueIndex> {
        let mut form = [PADDING; MOST_VERTICES];
        for vertex in bits(present.into()) {
            let rest = present & !(1 << vertex | self.arcs[vertex]);
            let is_rights = rights >> vertex & 1;
            insert(&mut form, 2 * self.value_index(rest, rights)? + u32::from(is_rights));
        }
        match self.forms.get(&form) {
            Some(&known) => Ok(known),
            None => self.learn(form),
        }
    }

    /// Simplifies a form that has not been seen before, and remembers its value.
    #[cold]
    fn learn(&mut self, form: PackedForm) -> Result<ValueIndex> {
        let mut options = [Vec::new(), Vec::new()];
        for option in form.into_iter().take_while(|&option| option != PADDING) {
            let side = if option % 2 == 1 { Player::Right } else { Player::Left };
            options[side].push(self.values[option as usize / 2]);
        }
        let value = self.store.canonical(&options[Player::Left], &options[Player::Right])?;
        let index = *self.indices.entry(value).or_insert_with(|| {
            self.values.push(value);
            self.values.len() as ValueIndex - 1
        });
        self.forms.insert(form, index);
        Ok(index)
    }
}

/// Puts an option in its place in a form, unless it is there already. The loop has no branches: each
/// place keeps the lesser of two options, and the greater is carried on.
fn insert(form: &mut PackedForm, option: u32) {
    let mut carried = if form.contains(&option) { PADDING } else { option };
    for place in form {
        let lesser = carried.min(*place);
        carried = carried.max(*place);
        *place = lesser;
    }
}
