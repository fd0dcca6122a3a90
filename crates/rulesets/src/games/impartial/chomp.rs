//! Chomp. A position is the lengths of the rows. The first row counts the corner, which nobody takes.

use value_core::Player;

use crate::error::Result;
use crate::games::entry::{Entry, Kind};
use crate::games::heap_game::{HeapGame, Shape};
use crate::positions::heaps::Heaps;
use crate::positions::position::Visit;
use crate::positions::text::Dimensions;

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
        Shape::Unordered { fewest: 1 }
    }

    fn moves(&self, rows: &Heaps, _: Player, visit: Visit<Heaps>) -> Result<()> {
        for (row, &length) in rows.iter().enumerate() {
            let first_column = if row == 0 { 1 } else { 0 };
            for column in first_column..length {
                let mut option = rows.clone();
                for lower_row in &mut option[row..] {
                    *lower_row = column.min(*lower_row);
                }
                visit(option.nonempty())?;
            }
        }
        Ok(())
    }

    fn board(&self, size: Dimensions) -> Option<Heaps> {
        Some(std::iter::repeat_n(size.columns as u64, size.rows).collect())
    }

    fn fault(&self, rows: &Heaps) -> Option<&'static str> {
        let is_bar = rows[0] > 0 && rows.is_sorted_by(|a, b| a >= b);
        (!is_bar).then_some("the rows must come longest first, and the first must hold the corner")
    }

    /// The bar or its transpose, whichever is wider.
    fn simplest(&self, rows: Heaps) -> Heaps {
        let rows = rows.nonempty();
        let width = rows[0];
        if width > rows.len() as u64 {
            return rows;
        }
        let columns: Heaps = (0..width)
            .map(|column| rows.iter().take_while(|&&length| length > column).count() as u64)
            .collect();
        columns.max(rows)
    }

    /// Every smaller bar can be reached. A bar may be the transpose of another, and the corner is no
    /// move: each of these costs a factor of at most 2.
    fn least_moves(&self, heaps: &Heaps) -> f64 {
        heaps.least_nim_moves() / 4.0
    }
}
