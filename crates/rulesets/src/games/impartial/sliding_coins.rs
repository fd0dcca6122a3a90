//! The sliding coins of Miyadera, Manabe and Lee (arXiv 2504.18606). Squares are numbered from 0.

use value_core::Player;

use crate::error::Result;
use crate::games::entry::{Entry, Kind};
use crate::games::heap_game::{HeapGame, Lengths, Shape};
use crate::positions::heaps::Heaps;
use crate::positions::position::{Listing, Visit};

pub(crate) const ENTRY: Entry = Entry {
    name: "sliding-coins",
    parameters: "",
    kind: Kind::Impartial,
    example: "[2,5]",
    rule: "slide a coin down without jumping, or let the upper push the lower; coins may drop off the end",
    population: "one or two coins, the upper on the last of n squares",
    usual_size: 60,
    largest_size: 500,
    build: |setup, _| setup.impartial(SlidingCoins),
};

struct SlidingCoins;

/// The position with coins at these heights. A coin's *height* is one more than its square, so a coin
/// that has dropped off the end has the height 0.
fn at_heights(lower: u64, upper: u64) -> Heaps {
    [lower, upper].iter().filter_map(|height| height.checked_sub(1)).collect()
}

impl HeapGame for SlidingCoins {
    fn shape(&self) -> Shape {
        Shape::Row(Lengths { fewest: 0, usual: 2, most: 2 })
    }

    fn moves(&self, coins: &Heaps, _: Player, visit: Visit<Heaps>) -> Result<()> {
        let (lower, upper) = match coins[..] {
            [first, second] => (first.min(second) + 1, first.max(second) + 1),
            [only] => (0, only + 1),
            _ => return Ok(()),
        };
        for new_lower in 0..lower {
            visit(at_heights(new_lower, upper))?;
        }
        for new_upper in 0..upper {
            let pushed_lower = lower.min(new_upper.saturating_sub(1));
            visit(at_heights(pushed_lower, new_upper))?;
        }
        Ok(())
    }

    fn fault(&self, coins: &Heaps) -> Option<&'static str> {
        matches!(coins[..], [a, b] if a == b).then_some("two coins cannot share a square")
    }

    fn simplest(&self, mut coins: Heaps) -> Heaps {
        coins.sort_unstable();
        coins
    }

    fn lists(&self, size: u64) -> Listing<'_, Heaps> {
        Box::new((0..size.max(1)).map(move |lower| at_heights(lower, size)))
    }

    /// The moves are those of Nim, except that the coins cannot meet.
    fn least_moves(&self, heaps: &Heaps) -> f64 {
        heaps.least_nim_moves() / 2.0
    }
}
