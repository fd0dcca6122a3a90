//! Listing the values of every family, with the forms that carry each.

use num_bigint::BigUint;
use posets::{Antichains, Id, Order};
use rustc_hash::FxHashMap;
use value_core::Player;
use work::parallel;

use super::{Family, Kernel};
use crate::day::listing::{FormValue, Listing, OptionSet, TABULATED_FORMS};
use crate::day::order::ForPlayers;

/// One reduced option set, and how many option sets of its family reduce to it.
struct Image {
    set: OptionSet,
    antichains: u64,
    /// A complete day has a base of fewer than 128 values.
    subsets: u128,
}

/// One side of a family.
#[derive(Default)]
struct Images {
    images: Vec<Image>,
    /// Each antichain's number and the place of its image, if forms are tabulated.
    places: Vec<(u32, usize)>,
}

/// Below this many antichains in all, waking another thread costs more than it saves.
const ANTICHAINS_PER_THREAD: usize = 1 << 10;

impl Kernel {
    pub(crate) fn list(&self, order: &Order, antichains: &Antichains, complete: bool) -> Listing {
        let count = antichains.len();
        let tabulated = complete && (count as u64).pow(2) <= TABULATED_FORMS;
        let subsets = Player::BOTH.map(|side| {
            let weight = |index| 1 << order.dominated_count(side, &antichains.get(index));
            (0..if complete { count } else { 0 }).map(weight).collect::<Vec<u128>>()
        });
        let images =
            |family| Player::BOTH.map(|side| self.images(family, side, &subsets[side], tabulated));
        let len = self.families.len();
        let run = parallel::run_size(len).max(len * ANTICHAINS_PER_THREAD / count);
        let families: Vec<[Images; 2]> = parallel::concat(parallel::runs(len, run, &|run| {
            self.families[run].iter().map(images).collect()
        }));

        let mut listing = Listing::default();
        let mut table: Vec<Option<Id>> = vec![None; if tabulated { count * count } else { 0 }];
        for [left, right] in families {
            let (first, row_length) = (listing.values.len(), right.images.len());
            for &(a, row) in &left.places {
                let forms = &mut table[a as usize * count..][..count];
                for &(b, column) in &right.places {
                    forms[b as usize] = Some(Id::new(first + row * row_length + column));
                }
            }
            add_products(&mut listing, left.images, right.images, complete);
        }
        if self.empty_form_apart {
            let zero = add_empty_form(&mut listing, complete);
            table.iter_mut().take(1).for_each(|form| *form = Some(zero));
        }
        listing.forms.reserve(table.len());
        for (a, row) in (0..).zip(table.chunks(count)) {
            let form = |(b, value): (u32, &Option<Id>)| {
                Some(FormValue { antichains: [a, b], value: (*value)? })
            };
            listing.forms.extend((0..).zip(row).filter_map(form));
        }
        listing
    }

    fn images(&self, family: &Family, side: Player, subsets: &[u128], tabulated: bool) -> Images {
        let fallback = self.masks.fallback(family.signature, side);
        let mut result = Images::default();
        let mut places: FxHashMap<OptionSet, usize> = FxHashMap::default();
        for block in self.blocks(family, side) {
            for (lane, &number) in block.numbers.iter().enumerate() {
                let set = self.reduce(family, side, fallback, block.members(lane));
                let place = *places.entry(set).or_insert_with_key(|set| {
                    result.images.push(Image { set: set.clone(), antichains: 0, subsets: 0 });
                    result.images.len() - 1
                });
                result.images[place].antichains += 1;
                result.images[place].subsets += subsets.get(number as usize).unwrap_or(&0);
                if tabulated {
                    result.places.push((number, place));
                }
            }
        }
        result
    }
}

fn add_products(listing: &mut Listing, left: Vec<Image>, right: Vec<Image>, complete: bool) {
    let first = listing.sets.len() as u32;
    for (a, row) in (first..).zip(&left) {
        for (b, column) in (first + left.len() as u32..).zip(&right) {
            listing.values.push(([a, b], row.antichains * column.antichains));
            if complete {
                listing.raw_forms.push(match row.subsets.checked_mul(column.subsets) {
                    Some(product) => product.into(),
                    None => BigUint::from(row.subsets) * column.subsets,
                });
            }
        }
    }
    listing.sets.extend(left.into_iter().chain(right).map(|image| image.set));
}

/// Counts `{|}` as one more form of 0, and returns 0's place.
fn add_empty_form(listing: &mut Listing, complete: bool) -> Id {
    let is_zero =
        |(sets, _): &([u32; 2], u64)| sets.iter().all(|&i| listing.sets[i as usize].is_empty());
    let place = listing.values.iter().position(is_zero).unwrap_or_else(|| {
        let none = || vec![Image { set: OptionSet::new(), antichains: 0, subsets: 0 }];
        add_products(listing, none(), none(), complete);
        listing.values.len() - 1
    });
    listing.values[place].1 += 1;
    if complete {
        listing.raw_forms[place] += 1_u32;
    }
    Id::new(place)
}
