//! A complete day as a lattice of bit sets.
//!
//! The join-irreducibles of day n are y and `{y | 1−n}` for each y of the day before (Fraser,
//! Hirshberg and Wolfe). The first is below x when y ≤ x, and the second when y is not ≥ x. So a
//! value is one word: the first kind in its high half and the second in its low half.

use std::fmt;
use std::sync::Arc;

use census::{Day, Universe};
use down_sets::Atlas;
use down_sets::region::{LOW_HALF, Region, Symmetry, is_below};
use itertools::Itertools;
use posets::{Id, Order, bits};
use rustc_hash::FxHashMap;
use value_core::{Handle, Store};

use crate::error::Result;

/// The last day whose values fit a word each.
pub const LAST_DAY: u32 = 3;

/// The bits in half a word.
const HALF: u32 = u32::BITS;

/// A day up to [`LAST_DAY`] in the universe of all games, with a word for each value.
///
/// One value is at most another exactly when its word has no bit that the other lacks.
pub struct Lattice {
    /// The day itself.
    pub day: Arc<Day>,
    /// The word of each id.
    words: Vec<u64>,
    ids: FxHashMap<u64, Id>,
    negatives: Vec<Id>,
    automorphisms: Vec<Automorphism>,
}

/// What an automorphism of the day before does to the words of this day.
struct Automorphism {
    upright: Symmetry,
    /// Negation and then the automorphism, which turns the day over.
    negating: Symmetry,
}

impl fmt::Debug for Lattice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Lattice").field("day", &self.day.number()).finish_non_exhaustive()
    }
}

impl Lattice {
    /// The lattice of the day `number`.
    pub fn new(number: u32) -> Result<Self> {
        let day = Day::complete(number, Universe::All)?;
        let order = day.order()?;
        let older = Id::range(day.base().map_or(0, Day::len)).collect_vec();
        let words: Vec<u64> = day.ids().map(|x| word_of(order, &older, x)).collect();
        let ids = words.iter().copied().zip(day.ids()).collect();
        let negatives: Vec<Id> = day.negatives().into_iter().flatten().collect();

        let mut automorphisms = Vec::new();
        for images in automorphisms_of(order, &older) {
            let upright = words.iter().map(|&word| (word, image(&images, word))).collect();
            let negating = words
                .iter()
                .zip(&negatives)
                .map(|(&word, negative)| (word, image(&images, words[negative.index()])))
                .collect();
            automorphisms.push(Automorphism { upright, negating });
        }
        Ok(Self { day: day.into(), words, ids, negatives, automorphisms })
    }

    /// The word of each id in turn.
    pub fn words(&self) -> &[u64] {
        &self.words
    }

    /// The next day is the lattice of the down-sets of two copies of this day, and has a level for
    /// each size of down-set.
    pub(crate) fn levels_of_next_day(&self) -> usize {
        2 * self.day.len() + 1
    }

    fn word(&self, id: Id) -> u64 {
        self.words[id.index()]
    }

    pub(crate) fn negative(&self, id: Id) -> Id {
        self.negatives[id.index()]
    }

    /// The ids of the day before, which are the first ids of this day.
    pub(crate) fn older_ids(&self) -> impl Iterator<Item = Id> + use<> {
        Id::range(self.day.base().map_or(0, Day::len))
    }

    pub(crate) fn self_negative_ids(&self) -> impl Iterator<Item = Id> {
        self.day.ids().filter(|&id| self.negative(id) == id)
    }

    /// The values that `keep` accepts; they must be a convex set.
    pub(crate) fn region(&self, keep: impl Fn(Id) -> bool) -> Region {
        Region::new(self.day.ids().filter(|&id| keep(id)).map(|id| self.word(id)).collect())
    }

    /// The older values that are ≤ `id`, as a set of their ids.
    pub(crate) fn older_below(&self, id: Id) -> u64 {
        self.word(id) >> HALF
    }

    /// Whether a down-set whose older values are exactly `older` is free to hold `id` or not: `id`
    /// is below none of them, and above no other older value.
    pub(crate) fn is_free(&self, older: u64, id: Id) -> bool {
        is_below(older, self.word(id)) && is_below(self.older_below(id), older)
    }

    /// Whether `id` is ≤ every later value with this shadow: it is ≤ an older value ≤ `shadow`.
    pub(crate) fn is_forced(&self, shadow: Id, id: Id) -> bool {
        !is_below(self.older_below(shadow), self.word(id))
    }

    /// Whether `id` is ≤ some later value with this shadow: it is ≤ `shadow`.
    pub(crate) fn is_allowed(&self, shadow: Id, id: Id) -> bool {
        self.leq(id, shadow)
    }

    /// Whether `id` is allowed but not forced.
    pub(crate) fn is_in_cell(&self, shadow: Id, id: Id) -> bool {
        self.is_allowed(shadow, id) && !self.is_forced(shadow, id)
    }

    /// The values that some later values with this shadow have below them, and others do not.
    pub(crate) fn cell(&self, shadow: Id) -> Region {
        Region::between(&self.words, self.older_below(shadow), self.word(shadow))
    }

    /// For each set of older values that can lie below a value, the greatest shadow that has it.
    /// Every down-set of the day goes with exactly one of these.
    pub(crate) fn greatest_shadows(&self) -> impl Iterator<Item = Id> {
        let by_older = self.day.ids().into_grouping_map_by(|&id| self.older_below(id));
        by_older.max_by_key(|_, &id| self.word(id)).into_values()
    }

    /// For each maximal older value y ≤ `shadow`, the part of the cell that is not above y. The
    /// down-sets of that part are those that leave y maximal.
    pub(crate) fn cells_beside_older(&self, shadow: Id) -> impl Iterator<Item = Region> {
        let older = bits::ones(self.older_below(shadow)).map(Id::new).collect_vec();
        let mut maximal = older.clone();
        maximal.retain(|&y| older.iter().all(|&z| z == y || !self.leq(y, z)));
        maximal
            .into_iter()
            .map(move |y| self.region(|x| self.is_in_cell(shadow, x) && !self.leq(y, x)))
    }

    pub(crate) fn leq(&self, lower: Id, upper: Id) -> bool {
        is_below(self.word(lower), self.word(upper))
    }

    /// The shadow of `game`, which is born by the next day. `values` are the day's, in `store`.
    pub(crate) fn shadow(&self, store: &Store, values: &[Handle], game: Handle) -> Result<Id> {
        let mut word = 0;
        for y in self.older_ids() {
            let older = values[y.index()];
            word |= u64::from(store.leq(older, game)?) << (HALF as usize + y.index());
            word |= u64::from(!store.leq(game, older)?) << y.index();
        }
        Ok(self.ids[&word])
    }

    /// The least image of `region` under the automorphisms. All its images have the same count.
    pub(crate) fn representative(&self, region: &Region) -> Region {
        let images = self.automorphisms.iter().map(|map| region.image(&map.upright));
        images.min().expect("the identity is a symmetry")
    }

    /// The least image of `region` under the automorphisms and negation. Negation turns a region
    /// over, and so keeps its count too.
    pub(crate) fn least_image(&self, region: &Region) -> Region {
        let images = self.symmetries().map(|symmetry| region.image(symmetry));
        images.min().expect("the identity is a symmetry")
    }

    /// Every automorphism, with and without negation.
    fn symmetries(&self) -> impl Iterator<Item = &Symmetry> {
        self.automorphisms.iter().flat_map(|map| [&map.upright, &map.negating])
    }

    /// This lattice, in the form in which the counts of its regions are derived from each other.
    pub(crate) fn atlas(&self) -> Atlas {
        let images = self
            .symmetries()
            .map(|symmetry| self.words.iter().map(|word| symmetry[word]).collect())
            .collect_vec();
        Atlas::new(&self.words, &images)
    }
}

/// The word of `x`, from how it compares with the `older` values.
fn word_of(order: &Order, older: &[Id], x: Id) -> u64 {
    let mut word = 0;
    for &y in older {
        word |= u64::from(order.leq(y, x)) << (HALF as usize + y.index());
        word |= u64::from(!order.leq(x, y)) << y.index();
    }
    word
}

/// The image of `word` under the automorphism that sends the older values to `images`.
fn image(images: &[Id], word: u64) -> u64 {
    image_of_set(images, word >> HALF) << HALF | image_of_set(images, word & LOW_HALF)
}

fn image_of_set(images: &[Id], set: u64) -> u64 {
    bits::ones(set).fold(0, |image, member| image | 1 << images[member].index())
}

/// Every automorphism of the order among `ids`, as the list of their images.
fn automorphisms_of(order: &Order, ids: &[Id]) -> Vec<Vec<Id>> {
    let mut found = Vec::new();
    extend_automorphism(order, ids, &mut Vec::new(), &mut found);
    found
}

/// Adds to `found` every automorphism of `ids` that sends the first of them to `images`.
fn extend_automorphism(order: &Order, ids: &[Id], images: &mut Vec<Id>, found: &mut Vec<Vec<Id>>) {
    let Some(&next) = ids.get(images.len()) else {
        found.push(images.clone());
        return;
    };
    for &candidate in ids {
        let keeps_the_order = ids.iter().zip(&*images).all(|(&earlier, &image)| {
            order.leq(earlier, next) == order.leq(image, candidate)
                && order.leq(next, earlier) == order.leq(candidate, image)
        });
        if keeps_the_order {
            images.push(candidate);
            extend_automorphism(order, ids, images, found);
            images.pop();
        }
    }
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;
    use posets::Structure;

    use super::*;

    /// A symmetry of a distributive lattice is one of its join-irreducibles.
    #[test]
    fn the_companion_is_the_one_symmetry_of_day_three() {
        let day = Lattice::new(3).unwrap().day;
        let store = Store::new();
        let order = day.order().unwrap();
        let values = day.values(&store).unwrap();
        let companion =
            |id: Id| day.id_of(&store, store.companion(values[id.index()]).unwrap()).unwrap();
        let images = day.ids().map(companion).collect_vec();
        assert!(
            iproduct!(day.ids(), day.ids())
                .all(|(a, b)| order.leq(a, b) == order.leq(images[a.index()], images[b.index()]))
        );

        let structure = Structure::of(order);
        let irreducibles =
            structure.join_irreducibles().sorted_by_key(|&id| structure.rank(id)).collect_vec();
        let symmetries = automorphisms_of(order, &irreducibles);
        assert_eq!(
            symmetries,
            [irreducibles.clone(), irreducibles.into_iter().map(companion).collect()]
        );
    }
}
