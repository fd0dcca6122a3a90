//! Domineering, and its impartial twin Cram.
//!
//! A quarter turn swaps the players of Domineering, so it gives the negative of a board. In Cram it
//! is a symmetry.

use value_core::Player;

use super::safe_moves::MoveCounter;
use crate::error::Result;
use crate::games::entry::{Entry, Kind};
use crate::positions::domino_board::{DominoBoard, Orientation};
use crate::positions::grid::{EMPTY, HOLE, ROOK, Symmetries};
use crate::positions::grid_classes::Islands;
use crate::positions::position::{Listing, Visit};
use crate::ruleset::{PROSPECTS_OF_A_MOVE, Ruleset};

pub(crate) const ENTRY: Entry = Entry {
    name: "domineering",
    parameters: "",
    kind: Kind::Partizan,
    example: "...|...",
    rule: "Left places vertical dominoes, Right horizontal ones",
    population: "any regions with n empty squares in all",
    usual_size: 10,
    largest_size: 14,
    build: |setup, _| setup.partizan(Dominoes::Domineering),
};

pub(crate) const CRAM: Entry = Entry {
    name: "cram",
    parameters: "",
    kind: Kind::Impartial,
    example: "....|....|....",
    rule: "place a domino either way",
    population: "any regions with n empty squares in all",
    usual_size: 10,
    largest_size: 14,
    build: |setup, _| setup.impartial(Dominoes::Cram),
};

enum Dominoes {
    Domineering,
    Cram,
}

impl Dominoes {
    fn symmetries(&self) -> Symmetries {
        match self {
            Dominoes::Domineering => Symmetries::Reflections,
            Dominoes::Cram => Symmetries::ReflectionsAndTurns,
        }
    }
}

/// The way that a player's dominoes lie in Domineering.
fn orientation_of(side: Player) -> Orientation {
    match side {
        Player::Left => Orientation::Vertical,
        Player::Right => Orientation::Horizontal,
    }
}

impl Ruleset for Dominoes {
    type Position = DominoBoard;

    fn read(&self, text: &str) -> Result<DominoBoard> {
        DominoBoard::read(text)
    }

    fn options(&self, board: &DominoBoard, side: Player, visit: Visit<DominoBoard>) -> Result<()> {
        board.placements(orientation_of(side), visit)?;
        match self {
            Dominoes::Domineering => Ok(()),
            Dominoes::Cram => board.placements(orientation_of(side.opponent()), visit),
        }
    }

    fn positions(&self, size: usize) -> Listing<'_, DominoBoard> {
        let symmetries = self.symmetries();
        let islands = Islands { symbols: &[EMPTY], blank: HOLE, directions: ROOK, symmetries };
        Box::new(islands.boards(size).map(DominoBoard::from))
    }

    fn parts(&self, board: DominoBoard, visit: Visit<DominoBoard>) -> Result<()> {
        board.parts(visit)
    }

    fn representative(&self, board: DominoBoard) -> DominoBoard {
        board.least_image(self.symmetries())
    }

    fn is_small(&self, board: &DominoBoard) -> bool {
        board.count_empty() <= 12 || board.is_long_line()
    }

    fn prospects(&self, board: &DominoBoard, side: Player) -> i32 {
        let Some(places) = board.places() else { return 0 };
        match self {
            Dominoes::Domineering => {
                MoveCounter::new(&places).twice_likely_lead(side) * PROSPECTS_OF_A_MOVE / 2
            }
            // To leave a board that can be mirrored wins, and to leave few moves makes the search short.
            Dominoes::Cram if places.can_be_mirrored() => 0,
            Dominoes::Cram => {
                -((places.horizontal.count_ones() + places.vertical.count_ones()) as i32)
            }
        }
    }

    fn sure_leads(&self, board: &DominoBoard) -> Option<[i32; 2]> {
        let places = board.places()?;
        match self {
            Dominoes::Domineering => {
                let counter = MoveCounter::new(&places);
                Some(Player::BOTH.map(|side| counter.sure_lead(side)))
            }
            // The second player answers each domino with its image, so the value is 0.
            Dominoes::Cram => places.can_be_mirrored().then_some([0, 0]),
        }
    }

    fn negative(&self, board: &DominoBoard) -> Option<DominoBoard> {
        match self {
            Dominoes::Domineering => Some(board.transposed()),
            Dominoes::Cram => Some(board.clone()),
        }
    }

    fn least_steps(&self, board: &DominoBoard) -> f64 {
        let Some(size) = board.as_large_rectangle() else { return 0.0 };
        // So many dominoes fit without touching each other or the edge. Any set of them leaves one
        // part, and at most eight such parts are images of each other.
        let apart = (size.rows.saturating_sub(1) / 2) * (size.columns.saturating_sub(1) / 3);
        ((apart as f64).exp2() / 8.0).floor()
    }
}
