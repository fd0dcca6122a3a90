//! Canonical orders of the vertices of small labelled digraphs.
//!
//! Vertices are told apart by a hash of their surroundings, round after round. Where some stay
//! alike, each in turn is singled out, and the order with the least table of labels wins. A clash
//! of hashes would only lengthen the search.

use smallvec::SmallVec;

/// A hash for each vertex. An isomorphism takes a vertex to a vertex with the same hash.
type Hashes = SmallVec<[u64; 12]>;

/// A permutation of the vertices.
pub(crate) type VertexOrder = SmallVec<[usize; 12]>;

/// A label for each ordered pair of vertices. The label of a vertex with itself is its colour.
pub(crate) struct LabelledDigraph {
    vertices: usize,
    labels: SmallVec<[u64; 64]>,
}

/// Scrambles a word.
fn mix(word: u64) -> u64 {
    let word = (word ^ word >> 31).wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    word ^ word >> 29
}

fn count_distinct(hashes: &[u64]) -> usize {
    (0..hashes.len()).filter(|&vertex| !hashes[..vertex].contains(&hashes[vertex])).count()
}

impl LabelledDigraph {
    pub(crate) fn new(vertices: usize, label: impl Fn(usize, usize) -> u64) -> LabelledDigraph {
        let mut labels = SmallVec::with_capacity(vertices * vertices);
        for from in 0..vertices {
            labels.extend((0..vertices).map(|to| label(from, to)));
        }
        LabelledDigraph { vertices, labels }
    }

    /// An order of the vertices in which isomorphic digraphs have the same table of labels.
    pub(crate) fn canonical_order(&self) -> VertexOrder {
        self.least_order(self.hashes_of_colours())
    }

    /// The permutations other than the identity that keep every label, each as the image of one vertex
    /// after another.
    pub(crate) fn automorphisms(&self) -> Vec<VertexOrder> {
        let hashes = self.refined(self.hashes_of_colours());
        let mut found = Vec::new();
        self.extend_automorphism(&hashes, &mut VertexOrder::new(), &mut found);
        // The identity is found first.
        found.remove(0);
        found
    }

    fn label(&self, from: usize, to: usize) -> u64 {
        self.labels[from * self.vertices + to]
    }

    fn hashes_of_colours(&self) -> Hashes {
        (0..self.vertices).map(|vertex| mix(self.label(vertex, vertex))).collect()
    }

    /// Mixes each vertex's surroundings into its hash, for as long as that tells more vertices apart.
    fn refined(&self, mut hashes: Hashes) -> Hashes {
        let mut classes = count_distinct(&hashes);
        while classes < self.vertices {
            let next: Hashes = (0..self.vertices)
                .map(|vertex| self.hash_of_surroundings(vertex, &hashes))
                .collect();
            let next_classes = count_distinct(&next);
            if next_classes <= classes {
                break;
            }
            hashes = next;
            classes = next_classes;
        }
        hashes
    }

    /// The next hash of a vertex. It is a sum, so the order of the other vertices does not matter.
    fn hash_of_surroundings(&self, vertex: usize, hashes: &[u64]) -> u64 {
        let mut sum = hashes[vertex];
        for (other, hash) in hashes.iter().enumerate() {
            let outward = mix(hash ^ self.label(vertex, other));
            sum = sum.wrapping_add(mix(outward ^ self.label(other, vertex)));
        }
        sum
    }

    /// Of the orders that sort the vertices by their refined hashes, that with the least table.
    fn least_order(&self, hashes: Hashes) -> VertexOrder {
        let hashes = self.refined(hashes);
        let mut order: VertexOrder = (0..self.vertices).collect();
        order.sort_unstable_by_key(|&vertex| hashes[vertex]);
        let first_tie =
            order.chunk_by(|&a, &b| hashes[a] == hashes[b]).find(|class| class.len() > 1);
        let Some(alike) = first_tie else { return order };

        let mut least: Option<VertexOrder> = None;
        for (index, &vertex) in alike.iter().enumerate() {
            // Singling out either of two twins gives the same table.
            if alike[..index].iter().any(|&earlier| self.are_twins(earlier, vertex)) {
                continue;
            }
            let mut singled_out = hashes.clone();
            singled_out[vertex] = mix(hashes[vertex]);
            let candidate = self.least_order(singled_out);
            if least.as_ref().is_none_or(|least| self.table_in(&candidate).lt(self.table_in(least)))
            {
                least = Some(candidate);
            }
        }
        least.expect("the first of a class has no twin before it")
    }

    /// The labels row by row, with the vertices in this order.
    fn table_in(&self, order: &[usize]) -> impl Iterator<Item = u64> {
        order.iter().flat_map(move |&from| order.iter().map(move |&to| self.label(from, to)))
    }

    /// Whether swapping two vertices keeps every label.
    fn are_twins(&self, a: usize, b: usize) -> bool {
        (0..self.vertices).all(|other| {
            let image = match other {
                _ if other == a => b,
                _ if other == b => a,
                _ => other,
            };
            self.label(a, other) == self.label(b, image)
                && self.label(other, a) == self.label(image, b)
        })
    }

    /// Finds the automorphisms that start with `images`, in the order of a dictionary.
    fn extend_automorphism(
        &self,
        hashes: &[u64],
        images: &mut VertexOrder,
        found: &mut Vec<VertexOrder>,
    ) {
        let vertex = images.len();
        if vertex == self.vertices {
            found.push(images.clone());
            return;
        }
        for image in 0..self.vertices {
            if hashes[image] != hashes[vertex] || images.contains(&image) {
                continue;
            }
            images.push(image);
            if self.keeps_labels_of(vertex, images) {
                self.extend_automorphism(hashes, images, found);
            }
            images.pop();
        }
    }

    /// Whether the map `images` keeps the labels between `vertex` and each vertex that it maps so far.
    fn keeps_labels_of(&self, vertex: usize, images: &[usize]) -> bool {
        let image = images[vertex];
        images.iter().enumerate().all(|(other, &other_image)| {
            self.label(vertex, other) == self.label(image, other_image)
                && self.label(other, vertex) == self.label(other_image, image)
        })
    }
}
