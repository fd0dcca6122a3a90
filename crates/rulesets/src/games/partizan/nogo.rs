//! NoGo: Go in which no stone may be captured.
//!
//! A *chain* is a connected group of stones of one colour, and its *liberties* are the empty squares
//! beside it. A move is legal if every chain keeps a liberty.

use smallvec::{SmallVec, smallvec};
use value_core::Player;

use crate::error::{Result, invalid};
use crate::games::entry::{Entry, Kind};
use crate::positions::bitsets;
use crate::positions::grid::{EMPTY, Grid, HOLE, PIECES, ROOK, Symmetries};
use crate::positions::grid_classes::rectangles;
use crate::positions::position::{Listing, Visit};
use crate::ruleset::{PROSPECTS_OF_A_MOVE, Ruleset};

pub(crate) const ENTRY: Entry = Entry {
    name: "nogo",
    parameters: "",
    kind: Kind::Partizan,
    example: "x..|..o",
    rule: "place a stone so that every group, of either colour, still touches an empty square",
    population: "rectangles of n squares without holes",
    usual_size: 8,
    largest_size: 12,
    build: |setup, _| setup.partizan(NoGo),
};

/// What a square that is in play may hold.
const OPEN: &[u8] = b".xo";

struct NoGo;

/// How many liberties a chain has.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Liberties {
    Zero,
    /// Only this square.
    One(usize),
    Several,
}

impl Liberties {
    /// The liberties with `square` among them.
    fn with(self, square: usize) -> Liberties {
        match self {
            Liberties::Zero => Liberties::One(square),
            Liberties::One(only) if only == square => self,
            _ => Liberties::Several,
        }
    }
}

/// For each square that holds a stone, the liberties of its chain.
fn liberties(board: &Grid) -> SmallVec<[Option<Liberties>; 64]> {
    let mut of_squares: SmallVec<[Option<Liberties>; 64]> = smallvec![None; board.squares().len()];
    for first in 0..of_squares.len() {
        if of_squares[first].is_some() || !PIECES.contains(&board[first]) {
            continue;
        }
        // The chain is its own queue. Its stones are marked as they join it, and get their true
        // liberties once it is complete.
        let mut chain: SmallVec<[usize; 32]> = smallvec![first];
        let mut of_chain = Liberties::Zero;
        of_squares[first] = Some(of_chain);
        let mut next = 0;
        while let Some(&stone) = chain.get(next) {
            next += 1;
            for square in board.neighbours(stone, ROOK) {
                if board[square] == EMPTY {
                    of_chain = of_chain.with(square);
                } else if board[square] == board[first] && of_squares[square].is_none() {
                    of_squares[square] = Some(of_chain);
                    chain.push(square);
                }
            }
        }
        for stone in chain {
            of_squares[stone] = Some(of_chain);
        }
    }
    of_squares
}

/// Whether `side` may play on the empty `square`, given the [`liberties`] of the board.
fn is_legal(board: &Grid, liberties: &[Option<Liberties>], side: Player, square: usize) -> bool {
    let mut has_liberty = false;
    for next in board.neighbours(square, ROOK) {
        let is_last_liberty = liberties[next] == Some(Liberties::One(square));
        if board[next] == PIECES[side.opponent()] && is_last_liberty {
            return false;
        }
        has_liberty |= board[next] == EMPTY || (board[next] == PIECES[side] && !is_last_liberty);
    }
    has_liberty
}

/// A board that fits into [bits](Grid::as_bits), on which the rules are far quicker.
#[derive(Clone, Copy)]
struct Bits {
    empty: u128,
    /// Left's stones, then Right's.
    stones: [u128; 2],
    stride: bitsets::Stride,
}

impl Bits {
    fn of(board: &Grid) -> Option<Bits> {
        let [empty, left, right] =
            board.as_bits([EMPTY, PIECES[Player::Left], PIECES[Player::Right]])?;
        Some(Bits { empty, stones: [left, right], stride: board.stride() })
    }

    /// The squares on which Left, then Right, may play.
    fn legal_squares(self) -> [u128; 2] {
        // Where a new stone of each player would have a liberty, of its own or through a chain.
        let mut with_liberty = [self.stride.beside(self.empty); 2];
        // The squares that are the last liberty of one of each player's chains.
        let mut last_liberties = [0; 2];
        for side in Player::BOTH {
            for chain in self.stride.groups(self.stones[side]) {
                let liberties = self.stride.beside(chain) & self.empty;
                if liberties.is_power_of_two() {
                    last_liberties[side] |= liberties;
                } else {
                    with_liberty[side] |= liberties;
                }
            }
        }
        Player::BOTH.map(|side| self.empty & with_liberty[side] & !last_liberties[side.opponent()])
    }

    /// The squares of each part. Nothing passes between two stones of different colours.
    fn parts(self) -> impl Iterator<Item = u128> {
        let [left, right] = self.stones;
        bitsets::groups(self.empty | left | right, move |group| {
            let avoiding_right = self.stride.beside(group & !right) & !right;
            let avoiding_left = self.stride.beside(group & !left) & !left;
            avoiding_right | avoiding_left
        })
    }
}

/// The first stone whose chain has no liberty, if there is any.
fn captured_stone(board: &Grid) -> Option<usize> {
    liberties(board).iter().position(|&liberties| liberties == Some(Liberties::Zero))
}

impl Ruleset for NoGo {
    type Position = Grid;

    fn read(&self, text: &str) -> Result<Grid> {
        let board = Grid::read(text, b".#xo")?;
        if let Some(stone) = captured_stone(&board) {
            let stone = board.placed_symbol(stone);
            return Err(invalid!(
                "the group at row {}, column {} touches no empty square",
                stone.row + 1,
                stone.column + 1
            ));
        }
        Ok(board)
    }

    fn options(&self, board: &Grid, side: Player, visit: Visit<Grid>) -> Result<()> {
        if let Some(bits) = Bits::of(board) {
            let mut legal = bits.legal_squares()[side];
            while legal != 0 {
                let bit = legal.trailing_zeros();
                legal &= legal - 1;
                let square = bits.stride.square_of(bit);
                visit(board.with([(square, PIECES[side])]))?;
            }
        } else {
            let liberties = liberties(board);
            for square in board.find(EMPTY) {
                if is_legal(board, &liberties, side, square) {
                    visit(board.with([(square, PIECES[side])]))?;
                }
            }
        }
        Ok(())
    }

    fn positions(&self, size: usize) -> Listing<'_, Grid> {
        Box::new(rectangles(size, OPEN).filter(|board| {
            captured_stone(board).is_none() && board.is_least_image(Symmetries::ReflectionsAndTurns)
        }))
    }

    /// Nothing passes between two stones of different colours.
    fn parts(&self, board: Grid, visit: Visit<Grid>) -> Result<()> {
        match Bits::of(&board) {
            Some(bits) => bits.parts().try_for_each(|part| visit(board.cut_out(part, HOLE))),
            None => board.groups_linked_by(are_no_enemies, OPEN, ROOK, HOLE, visit),
        }
    }

    /// In one row, the length of a chain does not matter.
    fn representative(&self, board: Grid) -> Grid {
        let board = board.least_image(Symmetries::ReflectionsAndTurns);
        if board.rows() > 1 {
            return board;
        }
        let mut squares = SmallVec::<[u8; 32]>::from_slice(board.squares());
        squares.dedup_by(|symbol, previous| symbol == previous && *symbol != EMPTY);
        Grid::strip(&squares).least_image(Symmetries::Reflections)
    }

    fn is_small(&self, board: &Grid) -> bool {
        let most_empty = if board.is_line() { 8 } else { 4 };
        board.find(EMPTY).count() <= most_empty
    }

    /// It is good to lead in moves, to have them beside one's own stones, and to leave small parts.
    fn prospects(&self, board: &Grid, side: Player) -> i32 {
        let Some(bits) = Bits::of(board) else { return 0 };
        let legal = bits.legal_squares();
        let lead = legal[side].count_ones() as i32 - legal[side.opponent()].count_ones() as i32;
        let beside_own = (bits.stride.beside(bits.stones[side]) & legal[side]).count_ones();
        let playable = legal[Player::Left] | legal[Player::Right];
        let largest_part = bits.parts().map(|part| (part & playable).count_ones()).max();
        lead * PROSPECTS_OF_A_MOVE + 6 * beside_own as i32 - 2 * largest_part.unwrap_or(0) as i32
    }

    fn negative(&self, board: &Grid) -> Option<Grid> {
        Some(board.recoloured())
    }
}

fn are_no_enemies(first: u8, second: u8) -> bool {
    first == second || first == EMPTY || second == EMPTY
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether a path of its own colour leads from `stone` to an empty square.
    fn has_liberty(board: &Grid, stone: usize) -> bool {
        let rest = board.with([(stone, HOLE)]);
        board.neighbours(stone, ROOK).any(|next| {
            rest[next] == EMPTY || (rest[next] == board[stone] && has_liberty(&rest, next))
        })
    }

    fn every_stone_has_a_liberty(board: &Grid) -> bool {
        PIECES.iter().all(|&piece| board.find(piece).all(|stone| has_liberty(board, stone)))
    }

    #[test]
    fn a_move_is_legal_when_every_stone_still_reaches_an_empty_square() {
        for board in [6, 8].into_iter().flat_map(|size| NoGo.positions(size)) {
            let liberties = liberties(&board);
            for side in Player::BOTH {
                let mut expected = Vec::new();
                for square in board.find(EMPTY) {
                    let option = board.with([(square, PIECES[side])]);
                    let is_allowed = every_stone_has_a_liberty(&option);
                    assert_eq!(is_legal(&board, &liberties, side, square), is_allowed, "{board}");
                    if is_allowed {
                        expected.push(option);
                    }
                }
                let mut listed = Vec::new();
                let listing = NoGo.options(&board, side, &mut |option| {
                    listed.push(option);
                    Ok(())
                });
                listing.unwrap();
                assert_eq!(listed, expected, "{board}");
            }
        }
    }
}
