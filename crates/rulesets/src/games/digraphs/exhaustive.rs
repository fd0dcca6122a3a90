//! Every two-coloured digraph of an order.

use value_core::Store;
use work::parallel;

use super::evaluator::{Arcs, Evaluator};
use crate::error::Result;
use crate::positions::edge_list::Colour;
use crate::positions::graph::Graph;
use crate::positions::graph_classes::{Family, colourings, painted};
use crate::spectrum::Spectrum;

/// The spectrum that the solver would make, in the same order.
pub(crate) fn spectrum(store: &Store, order: usize) -> Result<Spectrum> {
    let digraphs = Family::Digraphs.members(order);
    // Each share learns its forms afresh, so there are no more shares than threads.
    let share = digraphs.len().div_ceil(rayon::current_num_threads());
    let spectra =
        parallel::try_runs(digraphs.len(), share, &|run| spectrum_of(store, &digraphs[run]))?;
    let mut whole = Spectrum::default();
    spectra.into_iter().for_each(|spectrum| whole.append(spectrum));
    Ok(whole)
}

fn spectrum_of(store: &Store, digraphs: &[Graph]) -> Result<Spectrum> {
    let mut evaluator = Evaluator::new(store);
    let mut spectrum = Spectrum::default();
    for digraph in digraphs {
        let mut arcs = Arcs::default();
        arcs.iter_mut().zip(&digraph.arcs).for_each(|(byte, &word)| *byte = word as u8);
        evaluator.load(arcs);
        for rights in colourings(digraph, 2) {
            let id = evaluator.value(digraph.present as u8, rights as u8)?;
            let position = || painted(digraph, &Colour::OWNED, rights).to_string();
            spectrum.add(evaluator.values[id as usize], 1, position);
        }
    }
    Ok(spectrum)
}
