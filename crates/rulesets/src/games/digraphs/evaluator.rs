//! Values of digraphs on at most eight vertices.
//!
//! A subposition is a set of vertices, so one digraph's subpositions under all colourings fit one
//! small array. Different digraphs share few subpositions but most of their forms, so it is the
//! forms that are remembered.

use rustc_hash::FxHashMap;
use value_core::{Handle, Store};

use crate::error::Result;
use crate::positions::bits;

pub(super) const MOST_VERTICES: usize = 8;

/// For each vertex, where its arcs lead.
pub(super) type Arcs = [u8; MOST_VERTICES];

/// A value's place in [`Evaluator::values`].
pub(super) type Id = u32;

/// The options of a form, ascending and then padded: twice each id, plus 1 if it is Right's.
type Form = [u32; MOST_VERTICES];
const PADDING: u32 = u32::MAX;

pub(super) struct Evaluator<'s> {
    store: &'s Store,
    pub(super) values: Vec<Handle>,
    ids: FxHashMap<Handle, Id>,
    forms: FxHashMap<Form, Id>,
    arcs: Arcs,
    /// By vertices and Right's among them: the `digraph` last solved there, and its value.
    subpositions: Vec<(u32, Id)>,
    digraph: u32,
}

impl<'s> Evaluator<'s> {
    pub(super) fn new(store: &'s Store) -> Evaluator<'s> {
        Evaluator {
            store,
            values: Vec::new(),
            ids: FxHashMap::default(),
            forms: FxHashMap::default(),
            arcs: Arcs::default(),
            subpositions: vec![(0, 0); 1 << (2 * MOST_VERTICES)],
            digraph: 0,
        }
    }

    pub(super) fn load(&mut self, arcs: Arcs) {
        if self.digraph == u32::MAX {
            self.subpositions.fill((0, 0));
            self.digraph = 0;
        }
        (self.arcs, self.digraph) = (arcs, self.digraph + 1);
    }

    /// The value of the loaded digraph on the vertices `present`, of which `rights` are Right's.
    #[inline]
    pub(super) fn value(&mut self, present: u8, rights: u8) -> Result<Id> {
        let slot = usize::from(present) << MOST_VERTICES | usize::from(rights & present);
        let (digraph, known) = self.subpositions[slot];
        if digraph == self.digraph {
            return Ok(known);
        }
        let id = self.value_of_options(present, rights)?;
        self.subpositions[slot] = (self.digraph, id);
        Ok(id)
    }

    fn value_of_options(&mut self, present: u8, rights: u8) -> Result<Id> {
        let mut form = [PADDING; MOST_VERTICES];
        for vertex in bits(present.into()) {
            let rest = present & !(1 << vertex | self.arcs[vertex]);
            let option = 2 * self.value(rest, rights)? + u32::from(rights >> vertex & 1);
            // An insertion without branches, which leaves a repeated option out.
            let mut carried = if form.contains(&option) { PADDING } else { option };
            for place in &mut form {
                (*place, carried) = (carried.min(*place), carried.max(*place));
            }
        }
        match self.forms.get(&form) {
            Some(&known) => Ok(known),
            None => self.learn(form),
        }
    }

    #[cold]
    fn learn(&mut self, form: Form) -> Result<Id> {
        let mut options = [Vec::new(), Vec::new()];
        for option in form.into_iter().take_while(|&option| option != PADDING) {
            options[option as usize % 2].push(self.values[option as usize / 2]);
        }
        let value = self.store.canonical(&options[0], &options[1])?;
        let id = *self.ids.entry(value).or_insert_with(|| {
            self.values.push(value);
            self.values.len() as Id - 1
        });
        self.forms.insert(form, id);
        Ok(id)
    }
}
