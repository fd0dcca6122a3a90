//! Every graph of a size, up to isomorphism.
//!
//! Deleting a vertex leaves a graph of the same family, so each family grows a vertex at a time.

use super::bits;
use super::edge_list::Colour;
use super::graph::Graph;
use super::isomorphism::Labels;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Family {
    Graphs,
    Digraphs,
    /// An arc leads from each element to each below it.
    Posets,
}

impl Family {
    /// The uncoloured members on `order` vertices.
    pub(crate) fn members(self, order: usize) -> Vec<Graph> {
        let mut members = vec![Graph::default()];
        for _ in 0..order {
            let canonical = |graph: Graph| graph.renumbered(&labels(&graph).canonical_order());
            let images = |graph: &Graph| self.extensions(graph).map(canonical).collect();
            members = super::distinct_images(&members, &images, |a, b| {
                (size(a), &a.arcs).cmp(&(size(b), &b.arcs))
            });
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

    /// The members with one more vertex, among those in which the new vertex is greatest in some
    /// way that some vertex of every member is.
    fn extensions(self, graph: &Graph) -> impl Iterator<Item = Graph> {
        let new = graph.arcs.len();
        let degrees: Vec<u32> = (0..new)
            .map(|v| graph.arcs[v].count_ones() + graph.predecessors(1 << v).count_ones())
            .collect();
        let choices = (0..1_u64 << new).flat_map(move |outward| {
            let inward = match self {
                Family::Graphs => outward..=outward,
                Family::Digraphs => 0..=graph.present,
                Family::Posets => 0..=0,
            };
            inward.map(move |inward| (outward, inward))
        });
        let is_greatest = move |&(outward, inward): &(u64, u64)| {
            if self == Family::Posets {
                return graph.successors(outward) & !outward == 0;
            }
            let gain = |v: usize| (outward >> v & 1) as u32 + (inward >> v & 1) as u32;
            (0..new).all(|v| degrees[v] + gain(v) <= outward.count_ones() + inward.count_ones())
        };
        choices.filter(is_greatest).map(move |(outward, inward)| {
            let mut arcs = graph.arcs.clone();
            bits(inward).for_each(|v| arcs[v] |= 1 << new);
            arcs.push(outward);
            Graph::new(arcs)
        })
    }
}

fn size(graph: &Graph) -> u32 {
    graph.arcs.iter().map(|arcs| arcs.count_ones()).sum()
}

fn labels(graph: &Graph) -> Labels {
    Labels::new(graph.arcs.len(), |from, to| graph.arcs[from] >> to & 1)
}

/// The colourings of an uncoloured graph up to its automorphisms. A colouring has one digit in base
/// `colours` for each vertex, the first vertex lowest.
pub(crate) fn colourings(graph: &Graph, colours: u32) -> Vec<u32> {
    let automorphisms = labels(graph).automorphisms();
    let image = |mut code: u32, images: &[usize]| {
        let mut image = 0;
        for &to in images {
            image += code % colours * colours.pow(to as u32);
            code /= colours;
        }
        image
    };
    (0..colours.pow(graph.arcs.len() as u32))
        .filter(|&code| automorphisms.iter().all(|images| image(code, images) >= code))
        .collect()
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
