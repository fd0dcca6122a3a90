//! Cutcake.

use std::fmt;

use itertools::Itertools;
use smallvec::{SmallVec, smallvec};
use value_core::Player;

use crate::error::{Result, at_most, invalid};
use crate::games::entry::{Entry, Kind};
use crate::limits;
use crate::positions::diagram::{Diagram, Square};
use crate::positions::position::{Listing, Position, Visit};
use crate::positions::spilled_bytes;
use crate::positions::text::{numbers, unbracketed};
use crate::ruleset::Ruleset;

pub(crate) const ENTRY: Entry = Entry {
    name: "cutcake",
    parameters: "",
    kind: Kind::Partizan,
    example: "[3,8]",
    rule: "Left cuts a piece along a vertical line, Right along a horizontal one",
    population: "single cakes of n squares",
    usual_size: 200,
    largest_size: 10_000,
    build: |setup, _| setup.partizan(Cutcake),
};

/// A piece is drawn square by square if neither side is longer than this.
const DRAWN_SIDE: u64 = 32;

struct Cutcake;

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct Piece {
    rows: u64,
    columns: u64,
}

impl Piece {
    /// The length of the side that the cuts of `side` divide.
    fn length_for(self, side: Player) -> u64 {
        match side {
            Player::Left => self.columns,
            Player::Right => self.rows,
        }
    }

    /// The piece with that side of another length.
    fn with_length_for(self, side: Player, length: u64) -> Piece {
        match side {
            Player::Left => Piece { columns: length, ..self },
            Player::Right => Piece { rows: length, ..self },
        }
    }

    fn can_be_drawn(self) -> bool {
        self.rows.max(self.columns) <= DRAWN_SIDE
    }

    fn draw(self) -> String {
        if !self.can_be_drawn() {
            return format!("[{} rows of {}]", self.rows, self.columns);
        }
        vec!["[]".repeat(self.columns as usize); self.rows as usize].join("\n")
    }

    /// The number of cuts in this piece and all the smaller pieces, each of which can be cut from it.
    fn cuts_in_all(self) -> f64 {
        self.rows as f64 * cuts_up_to(self.columns) + self.columns as f64 * cuts_up_to(self.rows)
    }
}

/// A side of n has ⌊n/2⌋ distinct cuts. This is their sum over the sides up to `length`.
fn cuts_up_to(length: u64) -> f64 {
    (length / 2) as f64 * length.div_ceil(2) as f64
}

/// The pieces of a cake, typed `2,3+2,1`.
#[derive(PartialEq, Eq, Hash)]
struct Cake {
    pieces: SmallVec<[Piece; 2]>,
}

impl Clone for Cake {
    fn clone(&self) -> Cake {
        // The derived clone would copy the pieces one by one.
        Cake { pieces: SmallVec::from_slice(&self.pieces) }
    }
}

impl fmt::Display for Cake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pieces = self.pieces.iter().map(|piece| format!("{},{}", piece.rows, piece.columns));
        write!(f, "[{}]", pieces.format("+"))
    }
}

impl Position for Cake {
    fn draw(&self) -> String {
        self.pieces.iter().map(|piece| piece.draw()).join("\n\n")
    }

    fn diagram(&self) -> Diagram {
        match self.pieces[..] {
            [piece] if piece.can_be_drawn() => {
                let row = vec![Square::Empty; piece.columns as usize];
                Diagram::Board(vec![row; piece.rows as usize])
            }
            _ => Diagram::Text(self.draw()),
        }
    }

    fn spilled_bytes(&self) -> usize {
        spilled_bytes(&self.pieces)
    }
}

impl Ruleset for Cutcake {
    type Position = Cake;

    fn read(&self, text: &str) -> Result<Cake> {
        let mut pieces = SmallVec::new();
        for (number, typed) in (1..).zip(unbracketed(text)?.split('+')) {
            let sides: Vec<u64> = numbers(text, typed, &[',', 'x'])?;
            let [rows @ (1..), columns @ (1..)] = sides[..] else {
                return Err(invalid!("piece {number} must be rows,columns, each at least 1"));
            };
            at_most(number, limits::HEAPS, "pieces")?;
            pieces.push(Piece { rows, columns });
        }
        Ok(Cake { pieces })
    }

    fn options(&self, cake: &Cake, side: Player, visit: Visit<Cake>) -> Result<()> {
        for (index, piece) in cake.pieces.iter().enumerate() {
            let length = piece.length_for(side);
            for shorter in 1..=length / 2 {
                let mut option = cake.clone();
                option.pieces[index] = piece.with_length_for(side, shorter);
                option.pieces.insert(index + 1, piece.with_length_for(side, length - shorter));
                visit(option)?;
            }
        }
        Ok(())
    }

    fn positions(&self, size: usize) -> Listing<'_, Cake> {
        let area = size as u64;
        let heights = (1..=area).filter(move |&rows| area.is_multiple_of(rows));
        let pieces = heights.map(move |rows| Piece { rows, columns: area / rows });
        Box::new(pieces.map(|piece| Cake { pieces: smallvec![piece] }))
    }

    fn parts(&self, cake: Cake, visit: Visit<Cake>) -> Result<()> {
        cake.pieces.iter().try_for_each(|&piece| visit(Cake { pieces: smallvec![piece] }))
    }

    /// Under misère play the pieces stay together, in any order.
    fn representative(&self, mut cake: Cake) -> Cake {
        cake.pieces.sort_unstable();
        cake
    }

    /// A cake has few distinct pieces, and very many sums of them.
    fn is_small(&self, _: &Cake) -> bool {
        true
    }

    fn least_steps(&self, cake: &Cake) -> f64 {
        cake.pieces.iter().map(|piece| piece.cuts_in_all()).fold(0.0, f64::max)
    }
}
