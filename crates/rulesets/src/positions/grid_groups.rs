//! Splitting a [`Grid`] into connected groups of squares.

use smallvec::{SmallVec, smallvec};

use super::grid::{Direction, Grid, ROOK, Squares};
use super::position::Visit;
use crate::error::Result;

impl Grid {
    /// Lists the connected groups of squares that hold one of `symbols`. Each comes on the smallest
    /// board that takes it, filled up with `blank`.
    pub(crate) fn groups(
        &self,
        symbols: &[u8],
        directions: &[Direction],
        blank: u8,
        visit: Visit<Grid>,
    ) -> Result<()> {
        if directions != ROOK || !self.fits_bits() {
            return self.groups_linked_by(|_, _| true, symbols, directions, blank, visit);
        }
        let held = symbols.iter().fold(0, |held, &symbol| held | self.bits_of(symbol));
        for group in self.stride().groups(held) {
            visit(self.cut_out(group, blank))?;
        }
        Ok(())
    }

    /// [`Grid::groups`] square by square, where neighbours are connected only if their symbols are
    /// `linked`.
    pub(crate) fn groups_linked_by(
        &self,
        linked: impl Fn(u8, u8) -> bool,
        symbols: &[u8],
        directions: &[Direction],
        blank: u8,
        visit: Visit<Grid>,
    ) -> Result<()> {
        // The slice's own `contains` is slower on so few symbols.
        let mut is_waiting: SmallVec<[bool; 64]> =
            self.squares().iter().map(|held| symbols.iter().any(|symbol| symbol == held)).collect();
        for first in 0..is_waiting.len() {
            if !is_waiting[first] {
                continue;
            }
            is_waiting[first] = false;
            // The group is its own queue: the squares from `next` on have not had their neighbours added.
            let mut group: SmallVec<[usize; 32]> = smallvec![first];
            let mut next = 0;
            while let Some(&square) = group.get(next) {
                next += 1;
                for neighbour in self.neighbours(square, directions) {
                    if is_waiting[neighbour] && linked(self[square], self[neighbour]) {
                        is_waiting[neighbour] = false;
                        group.push(neighbour);
                    }
                }
            }
            visit(Grid::around(group.iter().map(|&square| self.placed_symbol(square)), blank))?;
        }
        Ok(())
    }

    /// The smallest board that has the squares `group` of this board, filled up with `blank`. The
    /// group is given as [bits](Grid::as_bits), and must not be empty.
    pub(crate) fn cut_out(&self, group: u128, blank: u8) -> Grid {
        let stride = self.stride().bits;
        let rows = group.trailing_zeros() / stride..group.ilog2() / stride + 1;
        let first_row = (1 << self.columns()) - 1;
        let used_columns =
            rows.clone().fold(0, |used, row| used | group >> (row * stride)) & first_row;
        let left = used_columns.trailing_zeros();
        let width = (used_columns.ilog2() + 1 - left) as usize;

        let mut squares: Squares = smallvec![blank; rows.len() * width];
        for (row, new_row) in rows.zip(squares.chunks_exact_mut(width)) {
            let old_row = &self.squares()[row as usize * self.columns() + left as usize..];
            let mut in_group = group >> (row * stride + left);
            for (new_square, &symbol) in new_row.iter_mut().zip(old_row) {
                *new_square = if in_group & 1 == 1 { symbol } else { blank };
                in_group >>= 1;
            }
        }
        Grid::new(width, squares)
    }
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};

    use super::super::grid::HOLE;
    use super::*;

    /// The boards that `list` visits.
    fn listed(list: impl FnOnce(Visit<Grid>) -> Result<()>) -> Vec<Grid> {
        let mut all = Vec::new();
        let listing = list(&mut |group| {
            all.push(group);
            Ok(())
        });
        listing.unwrap();
        all
    }

    #[test]
    fn groups_found_as_bits_are_those_found_square_by_square() {
        let mut random = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(1);
        for (rows, columns) in [(1, 127), (64, 1), (8, 15), (3, 7), (2, 63), (1, 1)].repeat(50) {
            let squares = (0..rows * columns).map(|_| b".#xo"[random.random_range(0..4)]);
            let board = Grid::new(columns, squares.collect());
            assert_eq!(
                listed(|visit| board.groups(b".xo", ROOK, HOLE, visit)),
                listed(|visit| board.groups_linked_by(|_, _| true, b".xo", ROOK, HOLE, visit))
            );
        }
    }
}
