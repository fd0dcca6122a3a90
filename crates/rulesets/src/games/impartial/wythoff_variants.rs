//! Three variants of Wythoff's game.

use value_core::Player;

use crate::error::Result;
use crate::games::entry::{Entry, Kind};
use crate::games::heap_game::{HeapGame, Shape};
use crate::games::impartial::wythoff::queen_moves;
use crate::games::parameters;
use crate::positions::heaps::Heaps;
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
    build: |setup, text| {
        let [final_total] = parameters::exactly(text, 0)?;
        setup.impartial(WythoffVariant::Terminal { final_total })
    },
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
    build: |setup, text| {
        let [step] = parameters::exactly(text, 1)?;
        setup.impartial(WythoffVariant::Multiples { step })
    },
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
    build: |setup, _| setup.impartial(WythoffVariant::Splitting),
};

enum WythoffVariant {
    Terminal { final_total: u64 },
    Multiples { step: u64 },
    Splitting,
}

impl HeapGame for WythoffVariant {
    fn shape(&self) -> Shape {
        Shape::Pair
    }

    fn moves(&self, heaps: &Heaps, _: Player, visit: Visit<Heaps>) -> Result<()> {
        let [a, b] = heaps.as_array();
        match *self {
            WythoffVariant::Terminal { final_total } if a + b <= final_total => Ok(()),
            WythoffVariant::Terminal { .. } => queen_moves(heaps, 1, visit),
            WythoffVariant::Multiples { step } => queen_moves(heaps, step, visit),
            WythoffVariant::Splitting => {
                queen_moves(heaps, 1, visit)?;
                // A move on both heaps that empties one of them leaves their difference.
                if a > 0 && b > 0 {
                    let rest = a.abs_diff(b);
                    for part in 1..=rest / 2 {
                        visit(Heaps::of(&[part, rest - part]))?;
                    }
                }
                Ok(())
            }
        }
    }

    fn least_moves(&self, heaps: &Heaps) -> f64 {
        let [a, b] = heaps.as_array();
        match *self {
            WythoffVariant::Terminal { final_total } if a + b <= final_total => 0.0,
            // The final positions have lost their moves, which are fewer than this cube.
            WythoffVariant::Terminal { final_total } => {
                heaps.least_nim_moves() - (final_total as f64 + 1.0).powi(3)
            }
            _ => heaps.least_nim_moves(),
        }
    }
}
