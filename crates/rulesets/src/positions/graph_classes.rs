//! Every graph of a size, up to isomorphism.
//!
//! Deleting a vertex of greatest degree leaves a graph of the same class, and deleting a maximal
//! element leaves a poset. So each class grows a vertex at a time, and only such vertices are added.

use std::cmp::Ordering;

use super::bitsets::{bits, has_bit};
use super::distinct_images;
use super::edge_list::Colour;
use super::graph::Graph;
use super::isomorphism::LabelledDigraph;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum GraphClass {
    Graphs,
    Digraphs,
    /// An arc leads from each element to every element below it.
    Posets,
}

/// The arcs of a vertex that is added to a graph.
#[derive(Clone, Copy)]
struct NewVertex {
    /// The vertices that its arcs lead to.
    outward: u64,
    /// The vertices that have an arc to it.
    inward: u64,
}

impl NewVertex {
    /// Whether no old vertex would have more arcs. `degrees` counts their arcs before the new vertex.
    fn has_greatest_degree(self, degrees: &[u32]) -> bool {
        let own_degree = self.outward.count_ones() + self.inward.count_ones();
        degrees.iter().enumerate().all(|(vertex, degree)| {
            let gain =
                u32::from(has_bit(self.outward, vertex)) + u32::from(has_bit(self.inward, vertex));
            degree + gain <= own_degree
        })
    }

    fn added_to(self, graph: &Graph) -> Graph {
        let mut arcs = graph.arcs.clone();
        for vertex in bits(self.inward) {
            arcs[vertex] |= 1 << graph.arcs.len();
        }
        arcs.push(self.outward);
        Graph::new(arcs)
    }
}

impl GraphClass {
    /// The uncoloured members on `order` vertices.
    pub(crate) fn members(self, order: usize) -> Vec<Graph> {
        let mut members = vec![Graph::default()];
        for _ in 0..order {
            members = distinct_images(&members, |graph| self.extensions(graph), fewest_arcs_first);
        }
        members
    }

    /// The members on `order` vertices, with each vertex in one of the colours of `palette`.
    pub(crate) fn coloured(
        self,
        order: usize,
        palette: &'static [Colour],
    ) -> impl Iterator<Item = Graph> {
        self.members(order).into_iter().flat_map(move |graph| {
            let codes = colourings(&graph, palette.len() as u32);
            codes.into_iter().map(move |code| painted(&graph, palette, code))
        })
    }

    /// The members that grow from `graph` by one vertex, each in its canonical order.
    fn extensions(self, graph: &Graph) -> Vec<Graph> {
        let degrees: Vec<u32> = (0..graph.arcs.len()).map(|vertex| degree(graph, vertex)).collect();
        let mut extensions = Vec::new();
        // Counting up to the set of all vertices runs through every subset.
        for outward in 0..=graph.present {
            let inward_sets = match self {
                GraphClass::Graphs => outward..=outward,
                GraphClass::Digraphs => 0..=graph.present,
                GraphClass::Posets => 0..=0,
            };
            for inward in inward_sets {
                let vertex = NewVertex { outward, inward };
                let is_wanted = match self {
                    // What lies below the new element must be a down-set.
                    GraphClass::Posets => graph.successors(outward) & !outward == 0,
                    _ => vertex.has_greatest_degree(&degrees),
                };
                if is_wanted {
                    let extended = vertex.added_to(graph);
                    extensions.push(extended.renumbered(&labelled(&extended).canonical_order()));
                }
            }
        }
        extensions
    }
}

/// The number of arcs that start or end at a vertex.
fn degree(graph: &Graph, vertex: usize) -> u32 {
    graph.arcs[vertex].count_ones() + graph.predecessors(1 << vertex).count_ones()
}

fn count_arcs(graph: &Graph) -> u32 {
    graph.arcs.iter().map(|arcs| arcs.count_ones()).sum()
}

fn fewest_arcs_first(first: &Graph, second: &Graph) -> Ordering {
    count_arcs(first).cmp(&count_arcs(second)).then_with(|| first.arcs.cmp(&second.arcs))
}

/// An uncoloured graph, with the label 1 on each arc.
fn labelled(graph: &Graph) -> LabelledDigraph {
    LabelledDigraph::new(graph.arcs.len(), |from, to| has_bit(graph.arcs[from], to).into())
}

/// The colourings of an uncoloured graph, up to its automorphisms. A colouring is coded by one digit
/// in base `colours` for each vertex, the first vertex lowest. Of equivalent codes the least is given.
pub(crate) fn colourings(graph: &Graph, colours: u32) -> Vec<u32> {
    let automorphisms = labelled(graph).automorphisms();
    let codes = 0..colours.pow(graph.arcs.len() as u32);
    codes
        .filter(|&code| automorphisms.iter().all(|images| permuted(code, colours, images) >= code))
        .collect()
}

/// The code of a colouring after each vertex has been sent to its place in `images`.
fn permuted(mut code: u32, colours: u32, images: &[usize]) -> u32 {
    let mut permuted = 0;
    for &image in images {
        permuted += code % colours * colours.pow(image as u32);
        code /= colours;
    }
    permuted
}

/// The graph under one of its [`colourings`].
pub(crate) fn painted(graph: &Graph, palette: &[Colour], mut code: u32) -> Graph {
    let mut graph = graph.clone();
    for colour in &mut graph.colours {
        *colour = palette[code as usize % palette.len()];
        code /= palette.len() as u32;
    }
    graph
}
