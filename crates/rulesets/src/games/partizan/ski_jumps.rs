//! Ski-Jumps. A capital letter is a skier who may still jump.

use value_core::Player;

use crate::error::Result;
use crate::games::entry::{Entry, Kind};
use crate::positions::grid::{Direction, EMPTY, Grid, PIECES};
use crate::positions::grid_classes::rectangles;
use crate::positions::position::{Listing, Visit};
use crate::ruleset::Ruleset;

pub(crate) const ENTRY: Entry = Entry {
    name: "ski-jumps",
    parameters: "",
    kind: Kind::Partizan,
    example: ".X...|.O...|.....",
    rule: "ski right (Left) or left (Right), even off the board; a capital may jump down over an enemy, who turns small",
    population: "rectangles of n squares",
    usual_size: 6,
    largest_size: 9,
    build: |setup, _| setup.partizan(SkiJumps),
};

const SYMBOLS: &[u8] = b".xoXO";

struct SkiJumps;

impl Ruleset for SkiJumps {
    type Position = Grid;

    fn read(&self, text: &str) -> Result<Grid> {
        Grid::read_with_pieces(text, SYMBOLS)
    }

    fn options(&self, slope: &Grid, side: Player, visit: Visit<Grid>) -> Result<()> {
        let forward = Direction::forward(side);
        let enemy = PIECES[side.opponent()];
        let jumper = PIECES[side].to_ascii_uppercase();
        for from in slope.find(PIECES[side]).chain(slope.find(jumper)) {
            let mut last = from;
            for to in slope.free_run(from, forward) {
                visit(slope.with([(from, EMPTY), (to, slope[from])]))?;
                last = to;
            }
            // A skier with a clear way to the edge may leave the slope.
            if slope.step(last, forward).is_none() {
                visit(slope.with([(from, EMPTY)]))?;
            }
            if slope[from] == jumper
                && let Some(over) = slope.step(from, Direction::DOWN)
                && slope[over].to_ascii_lowercase() == enemy
                && let Some(to) = slope.free_run(over, Direction::DOWN).next()
            {
                visit(slope.with([(from, EMPTY), (over, enemy), (to, jumper)]))?;
            }
        }
        Ok(())
    }

    fn positions(&self, size: usize) -> Listing<'_, Grid> {
        Box::new(rectangles(size, SYMBOLS))
    }

    /// A jump needs two rows below the jumper, so in the lowest two rows all skiers are alike.
    fn representative(&self, slope: Grid) -> Grid {
        let first_low_square = slope.rows().saturating_sub(2) * slope.columns();
        let low_squares = first_low_square..slope.squares().len();
        slope.with(low_squares.map(|square| (square, slope[square].to_ascii_lowercase())))
    }
}
