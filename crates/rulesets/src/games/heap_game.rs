//! Rulesets whose position is a list of numbers.
//!
//! Such a ruleset states its [`Shape`] and its moves. Reading, splitting and listing follow.

use itertools::Itertools;
use value_core::Player;

use crate::convention::Convention;
use crate::error::{Error, Result, at_most, invalid};
use crate::limits;
use crate::positions::grid::dimensions;
use crate::positions::heaps::{self, Heaps};
use crate::positions::position::{Listing, Visit};
use crate::ruleset::{Ruleset, Solution, Theory};
use crate::watch::Watch;

/// The most lists that are tried for one table or one size. Faults and symmetries drop most of them.
const MOST_LISTS: f64 = 1e8;

#[derive(Clone, Copy)]
pub(crate) enum Shape {
    /// Any number of heaps, each a game of its own.
    Sum,
    /// At least this many heaps, in an order that does not matter.
    Pile(usize),
    /// Two heaps in either order.
    Pair,
    /// Numbers whose places matter: the fewest, how many a sweep or a table has, and the most.
    Row(usize, usize, usize),
}

impl Shape {
    pub(crate) const fn exactly(count: usize) -> Shape {
        Shape::Row(count, count, count)
    }

    #[inline(never)]
    fn lists(self, size: u64) -> Listing<'static, Heaps> {
        match self {
            Shape::Sum | Shape::Pile(_) => Box::new(heaps::partitions(size)),
            shape => Box::new(heaps::compositions(size, shape.counts()[1])),
        }
    }

    fn can_list(self, size: usize) -> bool {
        let Shape::Row(_, count, _) = self else { return true };
        let compositions: f64 = (1..count).map(|bar| (size + bar) as f64 / bar as f64).product();
        compositions * count as f64 <= MOST_LISTS
    }

    fn counts(self) -> [usize; 3] {
        match self {
            Shape::Sum => [0, 1, limits::HEAPS],
            Shape::Pile(fewest) => [fewest, 2, limits::HEAPS],
            Shape::Pair => [2; 3],
            Shape::Row(fewest, usual, most) => [fewest, usual, most],
        }
    }
}

pub(crate) trait HeapGame: Send + Sync + 'static {
    fn shape(&self) -> Shape;

    fn moves(&self, heaps: &Heaps, side: Player, visit: Visit<Heaps>) -> Result<()>;

    /// The list for a board of `RxC`, in a game that has boards.
    fn board(&self, _rows: usize, _columns: usize) -> Option<Heaps> {
        None
    }

    /// A typed list with the numbers that may be left out.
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
            Shape::Sum | Shape::Pile(_) => heaps.nonempty().sorted(),
            Shape::Pair => heaps.sorted(),
            Shape::Row(..) => heaps,
        }
    }

    /// Lists of one size, among which are the simplest of all its positions.
    fn lists(&self, size: u64) -> Listing<'_, Heaps> {
        self.shape().lists(size)
    }

    /// How many heaps a table has unless it is told.
    fn table_width(&self) -> usize {
        self.shape().counts()[1]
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
        read(self, text)
    }

    fn options(&self, heaps: &Heaps, side: Player, visit: Visit<Heaps>) -> Result<()> {
        self.moves(heaps, side, visit)
    }

    fn positions(&self, size: usize) -> Listing<'_, Heaps> {
        positions(self, size)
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
        table(self, bound, like).map(Some)
    }

    fn can_list(&self, size: usize) -> bool {
        self.shape().can_list(size)
    }

    fn theory(&self) -> Option<&dyn Theory<Heaps>> {
        self.shortcuts()
    }
}

/// [`Theory::solution_among`] for a game in which each heap is a game of its own.
pub(crate) fn solution_among(
    theory: &dyn Theory<Heaps>,
    heaps: &Heaps,
    others: &[&Heaps],
    convention: Convention,
    watch: Watch,
) -> Result<Option<Solution<Heaps>>> {
    let others: Vec<u64> = others.iter().flat_map(|heaps| heaps.iter().copied()).collect();
    let Some(mut all) =
        theory.solution(&Heaps::of(&[heaps, &others[..]].concat()), convention, watch)?
    else {
        return Ok(None);
    };
    all.winning_moves = all
        .winning_moves
        .iter()
        .filter_map(|to| to.strip_suffix(&others[..]).map(Heaps::of))
        .collect();
    Ok(Some(all))
}

#[inline(never)]
fn read(game: &dyn HeapGame, text: &str) -> Result<Heaps> {
    let size = dimensions(text.trim());
    at_most(
        size.map_or(0, |[rows, columns]| rows.saturating_mul(columns).max(rows)),
        limits::SQUARES,
        "squares",
    )?;
    let board = size.and_then(|[rows, columns]| game.board(rows, columns));
    let heaps = game.completed(board.map_or_else(|| Heaps::read(text), Ok)?);
    let [fewest, _, most] = game.shape().counts();
    if !(fewest..=most).contains(&heaps.len()) {
        let wanted = match most {
            _ if fewest == most => most.to_string(),
            limits::HEAPS => format!("at least {fewest}"),
            _ => format!("{fewest} to {most}"),
        };
        return Err(invalid!("a position has {wanted} numbers, not {}", heaps.len()));
    }
    game.fault(&heaps).map_or(Ok(heaps), |fault| Err(invalid!("{fault}")))
}

#[inline(never)]
fn positions(game: &dyn HeapGame, size: usize) -> Listing<'_, Heaps> {
    let [fewest, ..] = game.shape().counts();
    Box::new(game.lists(size as u64).filter(move |heaps| {
        heaps.len() >= fewest
            && game.fault(heaps).is_none()
            && game.simplest(heaps.clone()) == *heaps
    }))
}

#[inline(never)]
fn table<'g>(
    game: &'g dyn HeapGame,
    bound: u64,
    like: Option<&Heaps>,
) -> Result<Listing<'g, Heaps>> {
    let count = like.map_or(game.table_width(), |heaps| heaps.len());
    if (bound as f64 + 1.0).powi(count as i32) > MOST_LISTS {
        return Err(Error::TooLarge { limit: limits::TABLE_ROWS as u64, unit: "rows of a table" });
    }
    let lists = (0..count).map(|_| 0..=bound).multi_cartesian_product().map(Heaps::from_iter);
    Ok(Box::new(lists.filter(|heaps| game.fault(heaps).is_none())))
}
