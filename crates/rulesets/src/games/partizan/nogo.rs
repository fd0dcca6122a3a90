//! NoGo: Go in which no stone may be captured.
//!
//! A *chain* is a connected group of stones of one colour, and its *liberties* are the empty squares
//! beside it. A move is legal if every chain keeps a liberty.

use smallvec::{SmallVec, smallvec};
use value_core::Player;

use crate::error::{Result, invalid};
use crate::games::entry::{Entry, Kind};
use crate::positions::grid::{EMPTY, Grid, HOLE, PIECES, ROOK};
use crate::positions::grid_classes::rectangles;
use crate::positions::position::{Listing, Visit};
use crate::positions::squares;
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

const OPEN: &[u8] = b".xo";

struct NoGo;

fn neighbours(board: &Grid, square: usize) -> impl Iterator<Item = usize> {
    ROOK.iter().filter_map(move |&direction| board.step(square, direction))
}

/// For each stone the liberties of its chain, counted up to 2.
fn liberties(board: &Grid) -> SmallVec<[Option<u8>; 64]> {
    let mut counts: SmallVec<[Option<u8>; 64]> = smallvec![None; board.squares().len()];
    for first in 0..counts.len() {
        if counts[first].is_some() || !PIECES.contains(&board[first]) {
            continue;
        }
        let mut chain: SmallVec<[usize; 32]> = smallvec![first];
        let (mut next, mut liberty, mut count) = (0, None, 0);
        counts[first] = Some(0);
        while let Some(&stone) = chain.get(next) {
            next += 1;
            for square in neighbours(board, stone) {
                if board[square] == EMPTY {
                    count = count.max(if *liberty.get_or_insert(square) == square { 1 } else { 2 });
                } else if board[square] == board[first] && counts[square].replace(0).is_none() {
                    chain.push(square);
                }
            }
        }
        chain.iter().for_each(|&stone| counts[stone] = Some(count));
    }
    counts
}

/// The squares on which `side` may play, given the `liberties`.
fn legal_squares(
    board: &Grid,
    liberties: &[Option<u8>],
    side: Player,
) -> impl Iterator<Item = usize> {
    board.find(EMPTY).filter(move |&square| {
        let mut breathes = false;
        for next in neighbours(board, square) {
            if board[next] == PIECES[side.opponent()] && liberties[next] == Some(1) {
                return false;
            }
            breathes |=
                board[next] == EMPTY || board[next] == PIECES[side] && liberties[next] == Some(2);
        }
        breathes
    })
}

/// The same for both players at once, if the board fits into bits.
fn legal_bits(board: &Grid) -> Option<[u128; 2]> {
    let ([empty, left, right], stride) =
        (board.as_bits([EMPTY, PIECES[0], PIECES[1]])?, board.stride());
    let (mut breathing, mut last_liberties) = ([stride.beside(empty); 2], [0; 2]);
    for side in Player::BOTH {
        for chain in stride.groups([left, right][side]) {
            let liberties = stride.beside(chain) & empty;
            let sets =
                if liberties.is_power_of_two() { &mut last_liberties } else { &mut breathing };
            sets[side] |= liberties;
        }
    }
    Some(Player::BOTH.map(|side| empty & breathing[side] & !last_liberties[side.opponent()]))
}

/// The parts of a board that fits into bits.
fn part_bits(board: &Grid) -> Option<impl Iterator<Item = u128>> {
    let ([empty, left, right], stride) =
        (board.as_bits([EMPTY, PIECES[0], PIECES[1]])?, board.stride());
    let reaches = move |group: u128| {
        stride.beside(group & !right) & !right | stride.beside(group & !left) & !left
    };
    Some(squares::groups(empty | left | right, reaches))
}

fn captured_stone(board: &Grid) -> Option<usize> {
    liberties(board).iter().position(|&count| count == Some(0))
}

impl Ruleset for NoGo {
    type Position = Grid;

    fn read(&self, text: &str) -> Result<Grid> {
        let board = Grid::read(text, b".#xo")?;
        match captured_stone(&board) {
            Some(stone) => {
                let (row, column) = (stone / board.columns() + 1, stone % board.columns() + 1);
                Err(invalid!("the group at row {row}, column {column} touches no empty square"))
            }
            None => Ok(board),
        }
    }

    fn options(&self, board: &Grid, side: Player, visit: Visit<Grid>) -> Result<()> {
        let mut place = |square| visit(board.with([(square, PIECES[side])]));
        let Some(legal) = legal_bits(board) else {
            return legal_squares(board, &liberties(board), side).try_for_each(place);
        };
        let mut rest = legal[side];
        while rest != 0 {
            let bit = rest.trailing_zeros();
            place((bit - bit / board.stride().0) as usize)?;
            rest &= rest - 1;
        }
        Ok(())
    }

    fn positions(&self, size: usize) -> Listing<'_, Grid> {
        Box::new(rectangles(size, OPEN).filter(|board| {
            captured_stone(board).is_none() && board.clone().least_image(true) == *board
        }))
    }

    /// Nothing passes between two stones of different colours.
    fn parts(&self, board: Grid, visit: Visit<Grid>) -> Result<()> {
        if let Some(mut parts) = part_bits(&board) {
            return board.list(&mut parts, HOLE, visit);
        }
        let linked = |a, b| a == b || a == EMPTY || b == EMPTY;
        board.groups_linked_by(linked, OPEN, ROOK, HOLE, visit)
    }

    /// In one row, the length of a chain does not matter.
    fn representative(&self, board: Grid) -> Grid {
        let board = board.least_image(true);
        if board.rows() > 1 {
            return board;
        }
        let mut squares = SmallVec::<[u8; 32]>::from_slice(board.squares());
        squares.dedup_by(|a, b| a == b && *a != EMPTY);
        Grid::strip(&squares).least_image(false)
    }

    fn is_small(&self, board: &Grid) -> bool {
        board.find(EMPTY).count() <= if board.rows().min(board.columns()) == 1 { 8 } else { 4 }
    }

    /// It is good to lead in moves, to have them beside one's own stones, and to leave small parts.
    fn prospects(&self, board: &Grid, side: Player) -> i32 {
        let (Some(legal), Some(parts)) = (legal_bits(board), part_bits(board)) else { return 0 };
        let moves = legal.map(|squares| squares.count_ones() as i32);
        let largest =
            parts.map(|part| (part & (legal[0] | legal[1])).count_ones()).max().unwrap_or(0);
        let own = board.as_bits([PIECES[side]]).map_or(0, |[own]| own);
        let beside_own = (board.stride().beside(own) & legal[side]).count_ones();
        (moves[side] - moves[side.opponent()]) * PROSPECTS_OF_A_MOVE + 6 * beside_own as i32
            - 2 * largest as i32
    }

    fn negative(&self, board: &Grid) -> Option<Grid> {
        Some(board.recoloured())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether a path of its own colour leads from `stone` to an empty square.
    fn breathes(board: &Grid, stone: usize) -> bool {
        let rest = board.with([(stone, HOLE)]);
        neighbours(board, stone)
            .any(|next| rest[next] == EMPTY || rest[next] == board[stone] && breathes(&rest, next))
    }

    #[test]
    fn a_move_is_legal_when_every_stone_still_reaches_an_empty_square() {
        for board in [6, 8].into_iter().flat_map(|size| NoGo.positions(size)) {
            for side in Player::BOTH {
                let plain = board.find(EMPTY).filter(|&square| {
                    let option = board.with([(square, PIECES[side])]);
                    PIECES.iter().all(|&piece| option.find(piece).all(|at| breathes(&option, at)))
                });
                let (plain, mut placed) = (Vec::from_iter(plain), Vec::new());
                assert!(
                    legal_squares(&board, &liberties(&board), side).eq(plain.clone()),
                    "{board}"
                );
                let mut visit = |option: Grid| {
                    placed.extend(board.find(EMPTY).filter(|&square| option[square] != EMPTY));
                    Ok(())
                };
                NoGo.options(&board, side, &mut visit).unwrap();
                assert_eq!(placed, plain, "{board}");
            }
        }
    }
}
