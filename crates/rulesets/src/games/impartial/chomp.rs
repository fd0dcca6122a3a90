//! Chomp. A position is the lengths of the rows. The first counts the corner, which nobody takes.

use value_core::Player;

use crate::error::Result;
use crate::games::entry::{Entry, Kind};
use crate::games::heap_game::{HeapGame, Shape};
use crate::positions::heaps::Heaps;
use crate::positions::position::Visit;

pub(crate) const ENTRY: Entry = Entry {
    name: "chomp",
    parameters: "",
    kind: Kind::Impartial,
    example: "[4,4,4]",
    rule: "row lengths: take a square other than the corner, with all below it and to its right",
    population: "bars of n squares, the corner included",
    usual_size: 25,
    largest_size: 60,
    build: |setup, _| setup.impartial(Chomp),
};

struct Chomp;

impl HeapGame for Chomp {
    fn shape(&self) -> Shape {
        Shape::Pile(1)
    }

    fn moves(&self, heaps: &Heaps, _: Player, visit: Visit<Heaps>) -> Result<()> {
        for (row, &length) in heaps.iter().enumerate() {
            for left in u64::from(row == 0)..length {
                let mut option = heaps.clone();
                option[row..].iter_mut().for_each(|length| *length = left.min(*length));
                visit(option.nonempty())?;
            }
        }
        Ok(())
    }

    fn board(&self, rows: usize, columns: usize) -> Option<Heaps> {
        Some(std::iter::repeat_n(columns as u64, rows).collect())
    }

    fn fault(&self, rows: &Heaps) -> Option<&'static str> {
        let is_bar = rows[0] > 0 && rows.is_sorted_by(|a, b| a >= b);
        (!is_bar).then_some("the rows must come longest first, and the first must hold the corner")
    }

    /// The bar or its transpose, whichever is wider.
    fn simplest(&self, rows: Heaps) -> Heaps {
        let rows = rows.nonempty();
        if rows[0] > rows.len() as u64 {
            return rows;
        }
        let height = |column| rows.iter().take_while(|&&length| length > column).count() as u64;
        (0..rows[0]).map(height).collect::<Heaps>().max(rows)
    }

    /// Every smaller bar can be reached. A bar may be the transpose of another, and the corner is no move.
    fn least_moves(&self, heaps: &Heaps) -> f64 {
        heaps.least_nim_moves() / 4.0
    }
}
