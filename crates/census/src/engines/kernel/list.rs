//! Listing the values of every family, with the forms that carry each.

use num_bigint::BigUint;
use posets::{Antichains, Id, Order};
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use value_core::Player;

use super::{Family, Kernel};
use crate::day::listing::{FormValue, ListedValue, Listing, OptionSet, TABULATED_FORMS};
use crate::day::order::ForPlayers;

/// Below this many antichains in all, waking another thread costs more than it saves.
const ANTICHAINS_PER_THREAD: usize = 1 << 10;

/// One reduced option set, and how many option sets of its family reduce to it.
#[derive(Default)]
struct Image {
    set: OptionSet,
    antichains: u64,
    /// The arbitrary subsets that those antichains stand for. They are counted only on a complete
    /// day, whose base has fewer than 128 values.
    subsets: u128,
}

/// One player's side of a family, reduced.
#[derive(Default)]
struct ReducedSide {
    images: Vec<Image>,
    /// What each antichain reduces to. Empty unless the forms are tabulated.
    reductions: Vec<Reduction>,
}

struct Reduction {
    antichain: u32,
    /// A place in [`ReducedSide::images`].
    image: usize,
}

impl Kernel {
    /// The values of all the forms.
    pub(crate) fn list(&self, order: &Order, antichains: &Antichains) -> Listing {
        let is_tabulated =
            self.max_options.is_none() && (antichains.len() as u64).pow(2) <= TABULATED_FORMS;
        let subsets = Player::BOTH.map(|side| self.subset_counts(order, antichains, side));

        // Families share no value, so each is reduced by itself.
        let families: Vec<[ReducedSide; 2]> = (self.families.par_iter())
            .with_min_len(self.families.len() * ANTICHAINS_PER_THREAD / antichains.len())
            .map(|family| {
                Player::BOTH
                    .map(|side| self.reduce_side(family, side, &subsets[side], is_tabulated))
            })
            .collect();

        let mut listing = Listing::default();
        let mut table = FormTable::new(if is_tabulated { antichains.len() } else { 0 });
        for [left, right] in families {
            table.add_family(listing.values.len(), &left, &right);
            self.add_products(&mut listing, left.images, right.images);
        }
        if self.empty_form_apart {
            let zero = self.add_empty_form(&mut listing);
            if is_tabulated {
                table.values[0] = Some(zero);
            }
        }
        listing.forms = table.into_forms();
        listing
    }

    /// For each antichain, how many arbitrary option sets of `side` it stands for. A corner does not
    /// count those.
    fn subset_counts(&self, order: &Order, antichains: &Antichains, side: Player) -> Vec<u128> {
        if self.max_options.is_some() {
            return Vec::new();
        }
        (0..antichains.len())
            .map(|number| 1 << order.dominated_count(side, &antichains.get(number)))
            .collect()
    }

    /// Reduces every antichain that `side` has in `family`, and gathers the equal results.
    fn reduce_side(
        &self,
        family: &Family,
        side: Player,
        subsets: &[u128],
        is_tabulated: bool,
    ) -> ReducedSide {
        let fallback = self.masks.fallback(family.signature, side);
        let mut reduced = ReducedSide::default();
        let mut place_of_set: FxHashMap<OptionSet, usize> = FxHashMap::default();
        for block in self.blocks(family, side) {
            for (lane, &antichain) in block.numbers.iter().enumerate() {
                let set = self.reduce(family, side, fallback, block.members(lane));
                let image = *place_of_set.entry(set).or_insert_with_key(|set| {
                    reduced.images.push(Image { set: set.clone(), ..Image::default() });
                    reduced.images.len() - 1
                });
                reduced.images[image].antichains += 1;
                reduced.images[image].subsets += subsets.get(antichain as usize).unwrap_or(&0);
                if is_tabulated {
                    reduced.reductions.push(Reduction { antichain, image });
                }
            }
        }
        reduced
    }

    /// Adds a value for each pair of an image of Left's and an image of Right's, row by row.
    fn add_products(&self, listing: &mut Listing, lefts: Vec<Image>, rights: Vec<Image>) {
        let first_left = listing.sets.len() as u32;
        let first_right = first_left + lefts.len() as u32;
        for (left_set, left) in (first_left..).zip(&lefts) {
            for (right_set, right) in (first_right..).zip(&rights) {
                let forms = left.antichains * right.antichains;
                listing.values.push(ListedValue { sets: [left_set, right_set], forms });
                if self.max_options.is_none() {
                    listing.raw_forms.push(product(left.subsets, right.subsets));
                }
            }
        }
        listing.sets.extend(lefts.into_iter().chain(rights).map(|image| image.set));
    }

    /// Counts `{|}` as one more form of 0, and gives the place of 0 in the listing.
    fn add_empty_form(&self, listing: &mut Listing) -> Id {
        let listed_zero = listing
            .values
            .iter()
            .position(|value| value.sets.iter().all(|&set| listing.sets[set as usize].is_empty()));
        let place = listed_zero.unwrap_or_else(|| {
            self.add_products(listing, vec![Image::default()], vec![Image::default()]);
            listing.values.len() - 1
        });
        listing.values[place].forms += 1;
        if self.max_options.is_none() {
            listing.raw_forms[place] += 1_u32;
        }
        Id::new(place)
    }
}

/// Most products fit in 128 bits, which saves a long multiplication.
fn product(a: u128, b: u128) -> BigUint {
    a.checked_mul(b).map_or_else(|| BigUint::from(a) * b, BigUint::from)
}

/// The value of every form, in a square with a row for each of Left's antichains.
struct FormTable {
    antichains: usize,
    /// Places in the listing. A pair that the universe does not admit has none.
    values: Vec<Option<Id>>,
}

impl FormTable {
    fn new(antichains: usize) -> FormTable {
        FormTable { antichains, values: vec![None; antichains * antichains] }
    }

    /// Enters the forms of a family whose values are listed, row by row, from `first_value` on.
    fn add_family(&mut self, first_value: usize, left: &ReducedSide, right: &ReducedSide) {
        for row in &left.reductions {
            let first_in_row = first_value + row.image * right.images.len();
            let forms = &mut self.values[row.antichain as usize * self.antichains..];
            for column in &right.reductions {
                forms[column.antichain as usize] = Some(Id::new(first_in_row + column.image));
            }
        }
    }

    fn into_forms(self) -> Vec<FormValue> {
        let mut forms = Vec::with_capacity(self.values.len());
        for left in 0..self.antichains {
            let row = &self.values[left * self.antichains..][..self.antichains];
            for (right, &value) in (0..).zip(row) {
                if let Some(value) = value {
                    forms.push(FormValue { antichains: [left as u32, right], value });
                }
            }
        }
        forms
    }
}
