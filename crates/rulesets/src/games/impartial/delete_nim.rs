//! Delete Nim and its variant, in which one heap is discarded and another split.

use value_core::Player;

use crate::error::Result;
use crate::games::entry::{Entry, Kind};
use crate::games::heap_game::{HeapGame, Shape};
use crate::positions::heaps::Heaps;
use crate::positions::position::Visit;

pub(crate) const ENTRY: Entry = Entry {
    name: "delete-nim",
    parameters: "",
    kind: Kind::Impartial,
    example: "[7,9]",
    rule: "discard one heap, take a token from the other and split the rest; a part may be empty",
    population: "two heaps with n tokens in all",
    usual_size: 100,
    largest_size: 1_000,
    build: |setup, _| setup.impartial(DeleteNim),
};

pub(crate) const VARIANT: Entry = Entry {
    name: "variant-delete-nim",
    parameters: "",
    kind: Kind::Impartial,
    example: "[4,6,9]",
    rule: "discard one heap and split another into two nonempty heaps",
    population: "two or more heaps with n tokens in all",
    usual_size: 20,
    largest_size: 45,
    build: |setup, _| setup.impartial(VariantDeleteNim),
};

/// A lower bound on the moves of all the positions that play leads to. A heap of h leads to nearly
/// every pair with fewer tokens: some h²/4 pairs, with some h/3 splits each.
fn least_splits(heaps: &Heaps) -> f64 {
    (heaps.largest() as f64).powi(3) / 32.0
}

struct DeleteNim;

impl HeapGame for DeleteNim {
    fn shape(&self) -> Shape {
        Shape::Pair
    }

    fn moves(&self, heaps: &Heaps, _: Player, visit: Visit<Heaps>) -> Result<()> {
        for rest in heaps.iter().filter_map(|heap| heap.checked_sub(1)) {
            for part in 0..=rest / 2 {
                visit(Heaps::of(&[part, rest - part]))?;
            }
        }
        Ok(())
    }

    fn least_moves(&self, heaps: &Heaps) -> f64 {
        least_splits(heaps)
    }
}

struct VariantDeleteNim;

impl HeapGame for VariantDeleteNim {
    fn shape(&self) -> Shape {
        Shape::Unordered { fewest: 2 }
    }

    fn moves(&self, heaps: &Heaps, _: Player, visit: Visit<Heaps>) -> Result<()> {
        for (split, &heap) in heaps.iter().enumerate() {
            for discarded in (0..heaps.len()).filter(|&index| index != split) {
                for part in 1..=heap / 2 {
                    visit(heaps.with(discarded, part).with(split, heap - part))?;
                }
            }
        }
        Ok(())
    }

    fn fault(&self, heaps: &Heaps) -> Option<&'static str> {
        heaps.contains(&0).then_some("no heap may be empty")
    }

    fn least_moves(&self, heaps: &Heaps) -> f64 {
        least_splits(heaps)
    }
}
