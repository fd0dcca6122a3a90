//! Rulesets whose position is a list of numbers.
//!
//! Such a ruleset states its [`Shape`] and its moves. Reading, splitting and listing follow.

use itertools::Itertools;
use value_core::Player;

use crate::convention::Convention;
use crate::error::{Error, Result, at_most, invalid};
use crate::limits;
use crate::positions::heaps::{Heaps, compositions, partitions};
use crate::positions::position::{Listing, Visit};
use crate::positions::text::Dimensions;
use crate::ruleset::Ruleset;
use crate::settings::SearchSettings;
use crate::theory::{Solution, Theory};

/// The most lists that are tried for one table or one size. Faults and symmetries drop most of them.
const MOST_LISTS: f64 = 1e8;

/// What the numbers of a position are to each other.
#[derive(Clone, Copy)]
pub(crate) enum Shape {
    /// Any number of heaps, each a game of its own.
    Sum,
    /// Heaps in an order that does not matter.
    Unordered {
        /// How many heaps a position must have.
        fewest: usize,
    },
    /// Two heaps in either order.
    Pair,
    /// Numbers whose places matter.
    Row(Lengths),
}

/// How many numbers a position has.
#[derive(Clone, Copy)]
pub(crate) struct Lengths {
    pub(crate) fewest: usize,
    /// How many it has in a table, and in the sweep of a row.
    pub(crate) usual: usize,
    pub(crate) most: usize,
}

impl Lengths {
    const fn exactly(count: usize) -> Lengths {
        Lengths { fewest: count, usual: count, most: count }
    }

    /// Refuses a list of `length` numbers if that is too few or too many.
    fn check(self, length: usize) -> Result<()> {
        let Lengths { fewest, most, .. } = self;
        if (fewest..=most).contains(&length) {
            return Ok(());
        }
        let wanted = if fewest == most {
            most.to_string()
        } else if most == limits::HEAPS {
            format!("at least {fewest}")
        } else {
            format!("{fewest} to {most}")
        };
        Err(invalid!("a position has {wanted} numbers, not {length}"))
    }
}

impl Shape {
    /// A row of exactly `count` numbers.
    pub(crate) const fn row_of(count: usize) -> Shape {
        Shape::Row(Lengths::exactly(count))
    }

    fn lengths(self) -> Lengths {
        match self {
            Shape::Sum => Lengths { fewest: 0, usual: 1, most: limits::HEAPS },
            Shape::Unordered { fewest } => Lengths { fewest, usual: 2, most: limits::HEAPS },
            Shape::Pair => Lengths::exactly(2),
            Shape::Row(lengths) => lengths,
        }
    }
}

/// The rules of a game on a list of numbers. Only its shape and its moves are needed.
pub(crate) trait HeapGame: Send + Sync + 'static {
    fn shape(&self) -> Shape;

    /// See [`Ruleset::options`].
    fn moves(&self, heaps: &Heaps, side: Player, visit: Visit<Heaps>) -> Result<()>;

    /// The list that a size such as `3x4` stands for, in a game that has boards.
    fn board(&self, _: Dimensions) -> Option<Heaps> {
        None
    }

    /// Adds to a typed list the numbers that may be left out.
    fn completed(&self, heaps: Heaps) -> Heaps {
        heaps
    }

    /// What is wrong with a list of the right length, if anything.
    fn fault(&self, _: &Heaps) -> Option<&'static str> {
        None
    }

    /// See [`Ruleset::representative`].
    fn simplest(&self, heaps: Heaps) -> Heaps {
        match self.shape() {
            Shape::Sum | Shape::Unordered { .. } => heaps.nonempty().sorted(),
            Shape::Pair => heaps.sorted(),
            Shape::Row(_) => heaps,
        }
    }

    /// Lists of one size. They must include the [simplest](HeapGame::simplest) list of every position
    /// of that size.
    fn lists(&self, size: u64) -> Listing<'_, Heaps> {
        match self.shape() {
            Shape::Sum | Shape::Unordered { .. } => Box::new(partitions(size)),
            shape => Box::new(compositions(size, shape.lengths().usual)),
        }
    }

    /// How many heaps a table has unless it is given a position to go by.
    fn table_width(&self) -> usize {
        self.shape().lengths().usual
    }

    /// See [`Ruleset::least_steps`].
    fn least_moves(&self, _: &Heaps) -> f64 {
        0.0
    }

    /// See [`Ruleset::theory`].
    fn shortcuts(&self) -> Option<&dyn Theory<Heaps>> {
        None
    }
}

impl<G: HeapGame> Ruleset for G {
    type Position = Heaps;

    fn read(&self, text: &str) -> Result<Heaps> {
        let mut board = None;
        if let Some(size) = Dimensions::read(text) {
            // A board has a heap for each row, even if it has no columns.
            at_most(size.area().max(size.rows), limits::SQUARES, "squares")?;
            board = self.board(size);
        }
        let typed = match board {
            Some(heaps) => heaps,
            None => Heaps::read(text)?,
        };
        let heaps = self.completed(typed);
        self.shape().lengths().check(heaps.len())?;
        match self.fault(&heaps) {
            Some(fault) => Err(invalid!("{fault}")),
            None => Ok(heaps),
        }
    }

    fn options(&self, heaps: &Heaps, side: Player, visit: Visit<Heaps>) -> Result<()> {
        self.moves(heaps, side, visit)
    }

    fn positions(&self, size: usize) -> Listing<'_, Heaps> {
        let fewest = self.shape().lengths().fewest;
        Box::new(self.lists(size as u64).filter(move |heaps| {
            heaps.len() >= fewest
                && self.fault(heaps).is_none()
                && self.simplest(heaps.clone()) == *heaps
        }))
    }

    fn parts(&self, heaps: Heaps, visit: Visit<Heaps>) -> Result<()> {
        match self.shape() {
            Shape::Sum => heaps.iter().try_for_each(|&heap| visit(Heaps::of(&[heap]))),
            _ => visit(heaps),
        }
    }

    fn representative(&self, heaps: Heaps) -> Heaps {
        self.simplest(heaps)
    }

    fn least_steps(&self, heaps: &Heaps) -> f64 {
        self.least_moves(heaps)
    }

    fn table(&self, bound: u64, like: Option<&Heaps>) -> Result<Option<Listing<'_, Heaps>>> {
        let width = like.map_or(self.table_width(), |heaps| heaps.len());
        if (bound as f64 + 1.0).powi(width as i32) > MOST_LISTS {
            let limit = limits::TABLE_ROWS as u64;
            return Err(Error::TooLarge { limit, unit: "rows of a table" });
        }
        let lists = (0..width).map(|_| 0..=bound).multi_cartesian_product().map(Heaps::from_iter);
        Ok(Some(Box::new(lists.filter(|heaps| self.fault(heaps).is_none()))))
    }

    fn can_list(&self, size: usize) -> bool {
        let Shape::Row(Lengths { usual: length, .. }) = self.shape() else { return true };
        // The number of compositions is the binomial coefficient C(size + length − 1, length − 1).
        let lists: f64 = (1..length).map(|k| (size + k) as f64 / k as f64).product();
        lists * length as f64 <= MOST_LISTS
    }

    fn theory(&self) -> Option<&dyn Theory<Heaps>> {
        self.shortcuts()
    }
}

/// [`Theory::solution_among`] for a game in which each heap is a game of its own. The sum is then one
/// long list of heaps.
pub(crate) fn solution_among(
    theory: &impl Theory<Heaps>,
    heaps: &Heaps,
    others: &[&Heaps],
    convention: Convention,
    settings: SearchSettings,
) -> Result<Option<Solution<Heaps>>> {
    let other_heaps: Vec<u64> = others.iter().flat_map(|heaps| heaps.iter().copied()).collect();
    let whole: Heaps = heaps.iter().chain(&other_heaps).copied().collect();
    let Some(solution) = theory.solution(&whole, convention, settings)? else { return Ok(None) };
    // The moves in `heaps` are those that leave the other heaps as they are.
    let winning_moves = solution
        .winning_moves
        .iter()
        .filter_map(|option| option.strip_suffix(&other_heaps[..]))
        .map(Heaps::of)
        .collect();
    Ok(Some(Solution { winning_moves, ..solution }))
}
