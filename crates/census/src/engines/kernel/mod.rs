//! The day kernel: canonical forms of all `{A | B}` over one base day, by bit masks.
//!
//! Call *older* the values of the day before the base. They are the only answers to an option, so
//! whether an option of G is reversible depends on nothing but G's *signature*: which older values
//! are ≤ G and which are ≥ G. The signature in turn depends only on the *traces* of A and B, the
//! older values that each dominates.
//!
//! For a given signature the conditions on the two traces separate. So the forms with that signature
//! make a *family*: every A of some traces against every B of some traces. Within a family each side
//! reduces without regard to the other, and the family's values are all pairs of a reduced A and a
//! reduced B. Equal values have equal signatures, so no two families share a value.
//!
//! One reduction thus canonicalises a whole row of forms, and deduplication is one-sided and local.

mod count;
mod list;
mod sieve;
mod signature;

use std::collections::BTreeMap;

pub use count::CornerCount;
use posets::{Antichains, Id, Order};
use rustc_hash::FxHashMap;
use signature::{Mask, Masks, Signature};
use value_core::Player;
use work::parallel;

use crate::day::Day;
use crate::day::listing::OptionSet;
use crate::universe::Universe;

/// Antichains of one size and one trace, laid out for vector loads.
struct Block {
    /// Their numbers among all antichains.
    numbers: Vec<u32>,
    /// Column `j` holds the `j`th member of each.
    columns: Vec<Vec<u16>>,
}

impl Block {
    fn members(&self, lane: usize) -> impl Iterator<Item = Id> + '_ {
        self.columns.iter().map(move |column| Id::new(column[lane].into()))
    }
}

/// All of one player's antichains that have one trace.
struct Class {
    trace: Mask,
    blocks: Vec<Block>,
}

struct Family {
    signature: Signature,
    /// Places in [`Kernel::classes`], increasing.
    classes: [Vec<usize>; 2],
}

pub(crate) struct Kernel {
    masks: Masks,
    bounds: [usize; 2],
    classes: [Vec<Class>; 2],
    /// Sorted by signature.
    families: Vec<Family>,
    /// An all-small form has two nonempty sides, which the families cover, or is `{|}`.
    empty_form_apart: bool,
}

/// The most antichains that one thread sorts into blocks at a time.
const SORTED_AT_ONCE: usize = 1 << 16;

impl Kernel {
    pub(crate) fn new(
        base: &Day,
        order: &Order,
        antichains: &Antichains,
        bounds: [usize; 2],
    ) -> Kernel {
        let masks = Masks::new(base, order);
        let empty_form_apart = base.universe() == Universe::AllSmall;
        let classes = Player::BOTH.map(|side| {
            let sizes = antichains.by_size(bounds[side]).skip(empty_form_apart.into());
            sort_by_trace(masks.traces(side), sizes)
        });
        let mut families: FxHashMap<Signature, [Vec<usize>; 2]> = FxHashMap::default();
        for (a, left) in classes[Player::Left].iter().enumerate() {
            for (b, right) in classes[Player::Right].iter().enumerate() {
                let [lefts, rights] =
                    families.entry(masks.signature([left.trace, right.trace])).or_default();
                if lefts.last() != Some(&a) {
                    lefts.push(a);
                }
                // A family is a product, so its first row has all its columns.
                if lefts.len() == 1 {
                    rights.push(b);
                }
            }
        }
        let mut families: Vec<Family> = families
            .into_iter()
            .map(|(signature, classes)| Family { signature, classes })
            .collect();
        families.sort_unstable_by_key(|family| family.signature);
        Kernel { masks, bounds, classes, families, empty_form_apart }
    }

    fn blocks<'a>(&'a self, family: &'a Family, side: Player) -> impl Iterator<Item = &'a Block> {
        family.classes[side].iter().flat_map(move |&class| &self.classes[side][class].blocks)
    }

    /// The canonical options of `side` in every form of `family` that has `members` on that side.
    ///
    /// `fallback` must be the family's. The members that are not reversible stay, and the fallback
    /// options that none of those dominates join them.
    fn reduce(
        &self,
        family: &Family,
        side: Player,
        fallback: Mask,
        members: impl Iterator<Item = Id>,
    ) -> OptionSet {
        let mut set: OptionSet =
            members.filter(|&id| !self.masks.is_reversible(family.signature, side, id)).collect();
        let added =
            set.iter().fold(fallback, |rest, id| rest & !self.masks.traces(side)[id.index()]);
        if added != 0 {
            set.extend(posets::bits::ones(added.into()).map(Id::new));
            set.sort_unstable();
        }
        set
    }
}

fn sort_by_trace<'a>(
    traces: &[Mask],
    sizes: impl Iterator<Item = (usize, std::ops::Range<usize>, &'a [u16])>,
) -> Vec<Class> {
    let mut classes: BTreeMap<Mask, Vec<Block>> = BTreeMap::new();
    for (size, numbers, members) in sizes {
        let sort_chunk = |chunk: usize| {
            let mut blocks: FxHashMap<Mask, Block> = FxHashMap::default();
            for index in chunk * SORTED_AT_ONCE..numbers.len().min((chunk + 1) * SORTED_AT_ONCE) {
                let antichain = &members[index * size..][..size];
                let trace = antichain.iter().fold(0, |trace, &id| trace | traces[usize::from(id)]);
                let block = (blocks.entry(trace)).or_insert_with(|| Block {
                    numbers: Vec::new(),
                    columns: vec![Vec::new(); size],
                });
                block.numbers.push((numbers.start + index) as u32);
                block.columns.iter_mut().zip(antichain).for_each(|(column, &id)| column.push(id));
            }
            blocks
        };
        let chunks = parallel::map(numbers.len().div_ceil(SORTED_AT_ONCE), &sort_chunk);
        for (trace, block) in chunks.into_iter().flatten() {
            classes.entry(trace).or_default().push(block);
        }
    }
    classes.into_iter().map(|(trace, blocks)| Class { trace, blocks }).collect()
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::engines::by_store;

    /// Each value's canonical options, forms and raw forms, and the value of each form.
    fn contents(day: &Day) -> impl PartialEq + std::fmt::Debug {
        let value = |id| {
            let options = Player::BOTH.map(|side| day.options(id, side).to_vec());
            (options, day.birthday(id), day.forms(id), day.raw_forms(id).cloned())
        };
        (day.ids().map(value).collect::<Vec<_>>(), day.form_values().collect::<Vec<_>>())
    }

    fn assert_engines_agree(number: u32, universe: Universe, bounds: [usize; 2]) {
        let base = Arc::new(Day::complete(number - 1, universe).unwrap());
        let (order, complete) = (base.order().unwrap(), bounds == [usize::MAX; 2]);
        let antichains =
            Arc::new(Antichains::list(order, bounds[0].max(bounds[1]), u64::MAX).unwrap());
        let day =
            |listing| Day::new(universe, None, Some((base.clone(), antichains.clone())), listing);
        let plain = day(by_store::list(&base, &antichains, bounds, complete).unwrap());
        let kernel = Kernel::new(&base, order, &antichains, bounds);
        assert!(contents(&day(kernel.list(order, &antichains, complete))) == contents(&plain));
        for instructions in posets::Instructions::available() {
            let count: crate::CornerCount =
                (0..kernel.jobs()).map(|job| kernel.count(job, instructions)).sum();
            assert_eq!(count.values, plain.len() as u64, "{instructions}");
            assert_eq!(count.forms, plain.ids().map(|id| plain.forms(id)).sum::<u64>());
        }
    }

    #[test]
    fn kernel_and_store_agree_on_every_form_up_to_day_three() {
        for (number, universe) in itertools::iproduct!(1..=3, [Universe::All, Universe::AllSmall]) {
            assert_engines_agree(number, universe, [usize::MAX; 2]);
        }
    }

    #[test]
    fn kernel_and_store_agree_on_every_corner_of_day_three() {
        for (left, right) in itertools::iproduct!(0..=4, 0..=4) {
            assert_engines_agree(3, Universe::All, [left, right]);
            assert_engines_agree(3, Universe::AllSmall, [left, right]);
        }
    }

    #[test]
    fn kernel_and_store_agree_on_corners_of_day_four() {
        assert_engines_agree(4, Universe::All, [1, 1]);
        assert_engines_agree(4, Universe::All, [0, 2]);
        assert_engines_agree(4, Universe::AllSmall, [2, 2]);
        assert_engines_agree(4, Universe::AllSmall, [9, 1]);
    }
}
