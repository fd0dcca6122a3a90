//! The sliding coins of Miyadera, Manabe and Lee (arXiv 2504.18606). Squares are numbered from 0.

use value_core::Player;

use crate::error::Result;
use crate::games::entry::{Entry, Kind};
use crate::games::heap_game::{HeapGame, Shape};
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

impl HeapGame for SlidingCoins {
    fn shape(&self) -> Shape {
        Shape::Row(0, 2, 2)
    }

    fn moves(&self, heaps: &Heaps, _: Player, visit: Visit<Heaps>) -> Result<()> {
        // Counted from 1, so that 0 is off the end.
        let place = |coin: Option<&u64>| coin.map_or(0, |square| square + 1);
        let upper = place(heaps.iter().max());
        let lower = place(heaps.iter().min().filter(|_| heaps.len() == 2));
        let coins = |places: [u64; 2]| places.iter().filter_map(|p| p.checked_sub(1)).collect();
        (0..lower).try_for_each(|to| visit(coins([to, upper])))?;
        (0..upper).try_for_each(|to| visit(coins([lower.min(to.saturating_sub(1)), to])))
    }

    fn fault(&self, coins: &Heaps) -> Option<&'static str> {
        matches!(coins[..], [a, b] if a == b).then_some("two coins cannot share a square")
    }

    fn simplest(&self, mut coins: Heaps) -> Heaps {
        coins.sort_unstable();
        coins
    }

    fn lists(&self, size: u64) -> Listing<'_, Heaps> {
        let upper = size.checked_sub(1);
        let lowers = [None].into_iter().chain((0..upper.unwrap_or(0)).map(Some));
        Box::new(lowers.map(move |lower| lower.into_iter().chain(upper).collect()))
    }

    /// The moves are those of Nim, except that the coins cannot meet.
    fn least_moves(&self, heaps: &Heaps) -> f64 {
        heaps.least_nim_moves() / 2.0
    }
}
