//! A complete day as a lattice of bit sets.
//!
//! The join-irreducibles of day n are y and `{y | 1−n}` for each y of the day before (Fraser,
//! Hirshberg and Wolfe). The first is below x when y ≤ x, and the second when y is not ≥ x. So a
//! value is one word: the first kind in its high half and the second in its low half.

use census::{Day, Universe};
use down_sets::Atlas;
use down_sets::region::{LOW_HALF, Region, bits, is_below};
use itertools::{Itertools, iproduct};
use posets::{Id, Order};
use rustc_hash::FxHashMap;
use value_core::{Handle, Store};

use crate::error::Result;

/// The last day whose values fit a word each.
pub const LAST_DAY: u32 = 3;

const HALF: u32 = u32::BITS;

/// A day up to [`LAST_DAY`], in the universe of all games.
pub struct Lattice {
    /// The day itself.
    pub day: std::sync::Arc<Day>,
    /// The word of each id.
    words: Vec<u64>,
    ids: FxHashMap<u64, Id>,
    negatives: Vec<Id>,
    /// The image of each word under each automorphism of the day before, and then under that and negation.
    images: Vec<FxHashMap<u64, u64>>,
}

impl Lattice {
    /// That of the day `number`.
    pub fn new(number: u32) -> Result<Self> {
        let day = Day::complete(number, Universe::All)?;
        let order = day.order()?;
        let older: Vec<Id> = day.base().map_or_else(Vec::new, |base| base.ids().collect());
        let word = |x| {
            let half = |y: Id| u64::from(order.leq(y, x)) << HALF | u64::from(!order.leq(x, y));
            older.iter().fold(0, |word, &y| word | half(y) << y.index())
        };
        let words: Vec<u64> = day.ids().map(word).collect();
        let ids = words.iter().copied().zip(day.ids()).collect();
        let negatives: Vec<Id> = day.negatives().into_iter().flatten().collect();
        let mut symmetries = Vec::new();
        extend_symmetry(order, &older, &mut Vec::new(), &mut symmetries);
        let images = iproduct!(&symmetries, [false, true]).map(|(symmetry, is_negated)| {
            let source = |at: usize| words[if is_negated { negatives[at].index() } else { at }];
            (0..words.len()).map(|at| (words[at], image(symmetry, source(at)))).collect()
        });
        Ok(Self { day: day.into(), images: images.collect(), words, ids, negatives })
    }

    /// The word of each id in turn.
    pub fn words(&self) -> &[u64] {
        &self.words
    }

    fn word(&self, id: Id) -> u64 {
        self.words[id.index()]
    }

    pub(crate) fn negative(&self, id: Id) -> Id {
        self.negatives[id.index()]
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
        is_below(self.word(id), self.word(shadow))
    }

    /// Whether `id` is allowed but not forced.
    pub(crate) fn is_in_cell(&self, shadow: Id, id: Id) -> bool {
        self.is_allowed(shadow, id) && !self.is_forced(shadow, id)
    }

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
        let older = move || posets::bits::ones(self.older_below(shadow)).map(Id::new);
        let maximal = older().filter(move |&y| older().all(|z| z == y || !self.is_allowed(z, y)));
        maximal.map(move |y| self.region(|x| self.is_in_cell(shadow, x) && !self.is_allowed(x, y)))
    }

    /// The shadow of `game`, which is born by the next day. `values` are the day's, in `store`.
    pub(crate) fn shadow(&self, store: &Store, values: &[Handle], game: Handle) -> Result<Id> {
        let mut word = 0;
        for (place, &y) in values[..self.day.base().map_or(0, Day::len)].iter().enumerate() {
            word |=
                (u64::from(store.leq(y, game)?) << HALF | u64::from(!store.leq(game, y)?)) << place;
        }
        Ok(self.ids[&word])
    }

    /// The least image of `region` under the symmetries, all of which have the same count.
    pub(crate) fn representative(&self, region: &Region) -> Region {
        let images = self.images.iter().step_by(2).map(|images| region.image(images));
        images.min().expect("the identity is a symmetry")
    }

    /// The same with negation too, which turns a region over and so keeps its count.
    pub(crate) fn least_image(&self, region: &Region) -> Region {
        self.images
            .iter()
            .map(|images| region.image(images))
            .min()
            .expect("the identity is a symmetry")
    }

    pub(crate) fn atlas(&self) -> Atlas {
        let listed =
            |images: &FxHashMap<u64, u64>| self.words.iter().map(|word| images[word]).collect();
        Atlas::new(&self.words, &self.images.iter().map(listed).collect_vec())
    }
}

/// The word of the value to which a `symmetry` of the day before sends that of `word`.
fn image(symmetry: &[Id], word: u64) -> u64 {
    let half = |half: u64| {
        bits(half).fold(0, |all, bit| all | 1 << symmetry[bit.ilog2() as usize].index())
    };
    half(word >> HALF) << HALF | half(word & LOW_HALF)
}

/// Finds every automorphism of `ids` that sends the first of them to `images`.
fn extend_symmetry(order: &Order, ids: &[Id], images: &mut Vec<Id>, found: &mut Vec<Vec<Id>>) {
    let Some(&next) = ids.get(images.len()) else {
        return found.push(images.clone());
    };
    let relation = |a, b| (order.leq(a, b), order.leq(b, a));
    for &image in ids {
        if ids.iter().zip(&*images).all(|(&a, &b)| relation(a, next) == relation(b, image)) {
            images.push(image);
            extend_symmetry(order, ids, images, found);
            images.pop();
        }
    }
}

#[cfg(test)]
mod tests {
    use posets::Structure;

    use super::*;

    /// A symmetry of a distributive lattice is one of its join-irreducibles.
    #[test]
    fn the_companion_is_the_one_symmetry_of_day_three() {
        let (day, store) = (Lattice::new(3).unwrap().day, Store::new());
        let (order, values) = (day.order().unwrap(), day.values(&store).unwrap());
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
        let mut symmetries = Vec::new();
        extend_symmetry(order, &irreducibles, &mut Vec::new(), &mut symmetries);
        assert_eq!(
            symmetries,
            [irreducibles.clone(), irreducibles.into_iter().map(companion).collect()]
        );
    }
}
