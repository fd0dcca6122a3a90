//! Three variants of Wythoff's game.

use value_core::Player;

use crate::error::Result;
use crate::games::entry::{Entry, Kind};
use crate::games::heap_game::{HeapGame, Shape};
use crate::games::impartial::wythoff::queen_moves;
use crate::positions::heaps::{self, Heaps};
use crate::positions::position::Visit;

pub(crate) const TERMINAL: Entry = Entry {
    name: "wythoff-terminal",
    parameters: "2",
    kind: Kind::Impartial,
    example: "[10,15]",
    rule: "Wythoff's game, which ends once the heaps total at most k",
    population: "two heaps with n tokens in all",
    usual_size: 100,
    largest_size: 1_000,
    build: |setup, k| setup.impartial(Variant::Terminal(heaps::parameters::<1>(k, 0)?[0])),
};

pub(crate) const MULTIPLES: Entry = Entry {
    name: "wythoff-multiples",
    parameters: "2",
    kind: Kind::Impartial,
    example: "[10,15]",
    rule: "Wythoff's game, in which what comes off both heaps is a multiple of b",
    population: "two heaps with n tokens in all",
    usual_size: 100,
    largest_size: 1_000,
    build: |setup, b| setup.impartial(Variant::Multiples(heaps::parameters::<1>(b, 1)?[0])),
};

pub(crate) const SPLYTHOFF: Entry = Entry {
    name: "splythoff",
    parameters: "",
    kind: Kind::Impartial,
    example: "[10,15]",
    rule: "Wythoff's game; a move on both heaps that empties one may also split the other",
    population: "two heaps with n tokens in all",
    usual_size: 100,
    largest_size: 1_000,
    build: |setup, _| setup.impartial(Variant::Splitting),
};

enum Variant {
    Terminal(u64),
    Multiples(u64),
    Splitting,
}

impl HeapGame for Variant {
    fn shape(&self) -> Shape {
        Shape::Pair
    }

    fn moves(&self, heaps: &Heaps, _: Player, visit: Visit<Heaps>) -> Result<()> {
        match *self {
            Variant::Terminal(end) if heaps[0] + heaps[1] <= end => Ok(()),
            Variant::Terminal(_) => queen_moves(heaps, 1, visit),
            Variant::Multiples(step) => queen_moves(heaps, step, visit),
            Variant::Splitting => {
                queen_moves(heaps, 1, visit)?;
                let rest = if heaps.contains(&0) { 0 } else { heaps[0].abs_diff(heaps[1]) };
                (1..=rest / 2).try_for_each(|part| visit(Heaps::of(&[part, rest - part])))
            }
        }
    }

    fn least_moves(&self, heaps: &Heaps) -> f64 {
        match *self {
            Variant::Terminal(end) if heaps[0] + heaps[1] <= end => 0.0,
            Variant::Terminal(end) => heaps.least_nim_moves() - (end as f64 + 1.0).powi(3),
            _ => heaps.least_nim_moves(),
        }
    }
}
