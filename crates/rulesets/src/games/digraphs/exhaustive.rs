//! Every two-coloured digraph of an order.

use rayon::prelude::*;
use value_core::Store;
use work::TryMapInOrder;

use super::evaluator::{Arcs, Evaluator};
use crate::error::Result;
use crate::positions::edge_list::Colour;
use crate::positions::graph::Graph;
use crate::positions::graph_classes::{GraphClass, colourings, painted};
use crate::spectrum::Spectrum;

/// The spectrum that the solver would make, in the same order.
pub(crate) fn spectrum(store: &Store, order: usize) -> Result<Spectrum> {
    let digraphs = GraphClass::Digraphs.members(order);
    // Each share learns its forms afresh, so there are no more shares than threads.
    let share = digraphs.len().div_ceil(rayon::current_num_threads());
    let spectra = digraphs.par_chunks(share).try_map_in_order(|chunk| spectrum_of(store, chunk))?;
    let mut whole = Spectrum::default();
    for spectrum in spectra {
        whole.append(spectrum);
    }
    Ok(whole)
}

/// The spectrum of all the colourings of these digraphs.
fn spectrum_of(store: &Store, digraphs: &[Graph]) -> Result<Spectrum> {
    let mut evaluator = Evaluator::new(store);
    let mut spectrum = Spectrum::default();
    for digraph in digraphs {
        let mut arcs = Arcs::default();
        for (byte, &word) in arcs.iter_mut().zip(&digraph.arcs) {
            *byte = word as u8;
        }
        evaluator.load(arcs);
        // With two colours, the code of a colouring is the set of Right's vertices.
        for rights in colourings(digraph, 2) {
            let value = evaluator.value(digraph.present as u8, rights as u8)?;
            spectrum.add(value, 1, || painted(digraph, &Colour::OWNED, rights).to_string());
        }
    }
    Ok(spectrum)
}
