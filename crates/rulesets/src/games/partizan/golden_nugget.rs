//! Golden Nugget. The sequences ⌊kφ⌋ and ⌊kφ⌋ + k share out the positive integers.

use value_core::Player;

use crate::error::Result;
use crate::games::entry::{Entry, Kind};
use crate::games::heap_game::{HeapGame, Shape};
use crate::games::impartial::wythoff::golden_multiple;
use crate::positions::heaps::Heaps;
use crate::positions::position::Visit;

pub(crate) const ENTRY: Entry = Entry {
    name: "golden-nugget",
    parameters: "",
    kind: Kind::Partizan,
    example: "[5]",
    rule: "Left takes an amount floor(k*phi) from a heap, Right any other amount",
    population: "any heaps with n tokens in all",
    usual_size: 16,
    largest_size: 30,
    build: |setup, _| setup.partizan(GoldenNugget),
};

struct GoldenNugget;

impl HeapGame for GoldenNugget {
    fn shape(&self) -> Shape {
        Shape::Sum
    }

    fn moves(&self, heaps: &Heaps, side: Player, visit: Visit<Heaps>) -> Result<()> {
        let amounts = (1..).map(|k| match side {
            Player::Left => golden_multiple(k),
            Player::Right => golden_multiple(k) + k,
        });
        heaps.subtractions(amounts, visit)
    }

    /// Each amount is a move for one of the players, so a heap of h has h moves.
    fn least_moves(&self, heaps: &Heaps) -> f64 {
        (heaps.largest() as f64).powi(2) / 2.0
    }
}
