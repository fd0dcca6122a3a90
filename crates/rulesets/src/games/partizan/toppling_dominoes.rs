//! Toppling Dominoes.

use value_core::Player;

use crate::error::Result;
use crate::games::entry::{Entry, Kind};
use crate::positions::grid::{Grid, Symmetries};
use crate::positions::grid_classes::strips;
use crate::positions::position::{Listing, Visit};
use crate::ruleset::Ruleset;

pub(crate) const ENTRY: Entry = Entry {
    name: "toppling-dominoes",
    parameters: "",
    kind: Kind::Partizan,
    example: "brgb",
    rule: "topple a blue (Left), red (Right) or green domino, with all on one side of it",
    population: "rows of n dominoes",
    usual_size: 9,
    largest_size: 12,
    build: |setup, _| setup.partizan(TopplingDominoes),
};

const COLOURS: &[u8] = b"brg";

/// The colour that only Left may topple, then the colour that only Right may.
const OWN_COLOURS: [u8; 2] = *b"br";

struct TopplingDominoes;

impl Ruleset for TopplingDominoes {
    type Position = Grid;

    fn read(&self, text: &str) -> Result<Grid> {
        Grid::read_strip(text, COLOURS)
    }

    fn options(&self, row: &Grid, side: Player, visit: Visit<Grid>) -> Result<()> {
        let dominoes = row.squares();
        for (index, &colour) in dominoes.iter().enumerate() {
            if colour != OWN_COLOURS[side.opponent()] {
                visit(Grid::strip(&dominoes[..index]))?;
                visit(Grid::strip(&dominoes[index + 1..]))?;
            }
        }
        Ok(())
    }

    fn positions(&self, size: usize) -> Listing<'_, Grid> {
        Box::new(strips(size, COLOURS).filter(|row| row.is_least_image(Symmetries::Reflections)))
    }

    fn representative(&self, row: Grid) -> Grid {
        row.least_image(Symmetries::Reflections)
    }

    /// Play in a row leads only to its runs, and those are few.
    fn is_small(&self, row: &Grid) -> bool {
        row.columns() <= 24
    }
}
