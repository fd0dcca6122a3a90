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
use std::ops::RangeInclusive;

pub use count::CornerCount;
use posets::{Antichains, Id, Order};
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use signature::{Mask, Masks, Signature};
use value_core::Player;

use crate::day::Day;
use crate::day::listing::OptionSet;
use crate::day::max_options::MaxOptions;
use crate::universe::Universe;

/// Antichains of one size and one trace, laid out for vector loads.
#[derive(Debug)]
struct Block {
    /// Their numbers among all antichains.
    numbers: Vec<u32>,
    /// Column `j` holds the `j`th member of each.
    columns: Vec<Vec<u16>>,
}

impl Block {
    /// An empty block for antichains of `size` members.
    fn of_size(size: usize) -> Block {
        Block { numbers: Vec::new(), columns: vec![Vec::new(); size] }
    }

    fn push(&mut self, number: usize, members: &[u16]) {
        self.numbers.push(number as u32);
        for (column, &id) in self.columns.iter_mut().zip(members) {
            column.push(id);
        }
    }

    /// The members of the antichain in this `lane` of the columns.
    fn members(&self, lane: usize) -> impl Iterator<Item = Id> + '_ {
        self.columns.iter().map(move |column| Id::new(column[lane].into()))
    }
}

/// All of one player's antichains that have one trace.
#[derive(Debug)]
struct TraceClass {
    trace: Mask,
    blocks: Vec<Block>,
}

/// The forms that have one signature.
#[derive(Debug)]
struct Family {
    signature: Signature,
    /// For each player, places in [`Kernel::classes`], increasing.
    classes: [Vec<usize>; 2],
}

/// The forms over one base day, sorted into families.
#[derive(Debug)]
pub(crate) struct Kernel {
    masks: Masks,
    /// The bound on the forms, if they are only those of a corner.
    max_options: Option<MaxOptions>,
    classes: [Vec<TraceClass>; 2],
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
        max_options: Option<MaxOptions>,
    ) -> Kernel {
        let masks = Masks::new(base, order);
        let empty_form_apart = base.universe() == Universe::AllSmall;
        let classes = Player::BOTH.map(|side| {
            let sizes = usize::from(empty_form_apart)..=MaxOptions::size_limit(max_options, side);
            sort_by_trace(masks.traces(side), antichains, sizes)
        });
        let families = sort_into_families(&masks, &classes);
        Kernel { masks, max_options, classes, families, empty_form_apart }
    }

    /// The antichains that `side` has in `family`.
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

/// Gathers the pairs of a class of Left's and a class of Right's by the signature of their forms.
fn sort_into_families(masks: &Masks, classes: &[Vec<TraceClass>; 2]) -> Vec<Family> {
    let mut by_signature: FxHashMap<Signature, [Vec<usize>; 2]> = FxHashMap::default();
    for (row, left) in classes[Player::Left].iter().enumerate() {
        for (column, right) in classes[Player::Right].iter().enumerate() {
            let signature = masks.signature([left.trace, right.trace]);
            let [rows, columns] = by_signature.entry(signature).or_default();
            if rows.last() != Some(&row) {
                rows.push(row);
            }
            // A family is a product, so its first row has all its columns.
            if rows.len() == 1 {
                columns.push(column);
            }
        }
    }
    let mut families: Vec<Family> = (by_signature.into_iter())
        .map(|(signature, classes)| Family { signature, classes })
        .collect();
    families.sort_unstable_by_key(|family| family.signature);
    families
}

/// Gathers the antichains of these `sizes` by their trace. `traces` has that of each single value.
fn sort_by_trace(
    traces: &[Mask],
    antichains: &Antichains,
    sizes: RangeInclusive<usize>,
) -> Vec<TraceClass> {
    let mut classes: BTreeMap<Mask, Vec<Block>> = BTreeMap::new();
    for (size, numbers, members) in antichains.by_size(*sizes.end()).skip(*sizes.start()) {
        let chunks: Vec<FxHashMap<Mask, Block>> = (0..numbers.len())
            .into_par_iter()
            .step_by(SORTED_AT_ONCE)
            .map(|start| {
                let mut blocks: FxHashMap<Mask, Block> = FxHashMap::default();
                for index in start..numbers.len().min(start + SORTED_AT_ONCE) {
                    let antichain = &members[index * size..][..size];
                    let trace = antichain.iter().fold(0, |all, &id| all | traces[usize::from(id)]);
                    let block = blocks.entry(trace).or_insert_with(|| Block::of_size(size));
                    block.push(numbers.start + index, antichain);
                }
                blocks
            })
            .collect();
        for (trace, block) in chunks.into_iter().flatten() {
            classes.entry(trace).or_default().push(block);
        }
    }
    classes.into_iter().map(|(trace, blocks)| TraceClass { trace, blocks }).collect()
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::day_by_day::Forms;
    use crate::engines::by_store;

    /// Each value's canonical options, forms and raw forms, and the value of each form.
    fn contents(day: &Day) -> impl PartialEq + std::fmt::Debug {
        let values = day.ids().map(|id| {
            let options = Player::BOTH.map(|side| day.options(id, side).to_vec());
            (options, day.birthday(id), day.forms(id), day.raw_forms(id).cloned())
        });
        (values.collect::<Vec<_>>(), day.form_values().collect::<Vec<_>>())
    }

    fn corner(left: u32, right: u32) -> Option<MaxOptions> {
        Some(MaxOptions { left, right })
    }

    fn assert_engines_agree(number: u32, universe: Universe, max_options: Option<MaxOptions>) {
        let base = Arc::new(Day::complete(number - 1, universe).unwrap());
        let forms = Forms::after(base.clone(), max_options).unwrap();
        let listing = by_store::list(&base, &forms.origin.antichains, max_options).unwrap();
        let plain = Day::new(universe, max_options, Some(forms.origin.clone()), listing);
        assert!(contents(&forms.canonicalise().unwrap()) == contents(&plain));

        let kernel = forms.kernel().unwrap();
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
            assert_engines_agree(number, universe, None);
        }
    }

    #[test]
    fn kernel_and_store_agree_on_every_corner_of_day_three() {
        for (left, right) in itertools::iproduct!(0..=4, 0..=4) {
            assert_engines_agree(3, Universe::All, corner(left, right));
            assert_engines_agree(3, Universe::AllSmall, corner(left, right));
        }
    }

    #[test]
    fn kernel_and_store_agree_on_corners_of_day_four() {
        assert_engines_agree(4, Universe::All, corner(1, 1));
        assert_engines_agree(4, Universe::All, corner(0, 2));
        assert_engines_agree(4, Universe::AllSmall, corner(2, 2));
        assert_engines_agree(4, Universe::AllSmall, corner(9, 1));
    }
}
