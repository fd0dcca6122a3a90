//! Convex parts of a distributive lattice.
//!
//! An element is the bit set of the join-irreducibles below it, so the order is inclusion. In a
//! convex part, one that holds everything between two of its elements, every cover adds one bit.
//! Removing an up-set or a down-set keeps a part convex.

/// The low half of a word. Each half holds one of the two kinds of irreducible.
pub const LOW_HALF: u64 = u32::MAX as u64;

/// The image of every element of a lattice.
pub type Symmetry = rustc_hash::FxHashMap<u64, u64>;

/// Whether `lower` ≤ `upper`.
pub fn is_below(lower: u64, upper: u64) -> bool {
    lower & !upper == 0
}

/// The single bits of `mask`, lowest first.
pub fn bits(mask: u64) -> impl Iterator<Item = u64> {
    posets::bits::ones(mask).map(|place| 1 << place)
}

/// A convex part of a distributive lattice. Its elements ascend, which is a linear extension.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Region {
    elements: Vec<u64>,
}

impl Region {
    /// The region of those `words` that are at least `low` and at most `high`.
    pub fn between(words: &[u64], low: u64, high: u64) -> Region {
        Region::new(
            words.iter().copied().filter(|&x| is_below(low, x) && is_below(x, high)).collect(),
        )
    }

    /// The image of this region under `symmetry`.
    #[must_use]
    pub fn image(&self, symmetry: &Symmetry) -> Region {
        Region::new(self.elements().iter().map(|word| symmetry[word]).collect())
    }

    /// The region of `elements`, which must be convex.
    pub fn new(mut elements: Vec<u64>) -> Self {
        elements.sort_unstable();
        Self { elements }
    }

    /// The elements, ascending.
    pub fn elements(&self) -> &[u64] {
        &self.elements
    }

    /// The number of elements.
    #[allow(
        clippy::len_without_is_empty,
        reason = "a count treats the empty region like any other"
    )]
    pub fn len(&self) -> usize {
        self.elements.len()
    }

    /// Whether `element` lies in the region.
    pub fn holds(&self, element: u64) -> bool {
        self.elements.binary_search(&element).is_ok()
    }

    /// The elements that `keep` accepts; they must be a convex set.
    pub fn part(&self, keep: impl Fn(u64) -> bool) -> Self {
        Self { elements: self.elements.iter().copied().filter(|&element| keep(element)).collect() }
    }

    /// What is left to decide in a down-set that lacks `pivot`, and in one that holds it. The
    /// down-sets of the region are those of the two parts together.
    pub fn split(&self, pivot: u64) -> [Self; 2] {
        [self.part(|x| !is_below(pivot, x)), self.part(|x| !is_below(x, pivot))]
    }

    /// The element whose split leaves the smallest parts; `None` if there is no element.
    pub fn centre(&self) -> Option<u64> {
        self.elements.iter().copied().min_by_key(|&pivot| {
            let [lacking, holding] = self.split(pivot);
            lacking.len().max(holding.len())
        })
    }

    /// The elements that are incomparable with `element`.
    pub(crate) fn beside(&self, element: u64) -> Self {
        self.part(|x| !is_below(x, element) && !is_below(element, x))
    }

    /// The irreducibles that some elements hold and others lack.
    pub fn varying(&self) -> u64 {
        let held_by_some = self.elements.iter().fold(0, |held, x| held | x);
        let held_by_all = self.elements.iter().fold(held_by_some, |held, x| held & x);
        held_by_some & !held_by_all
    }
}
