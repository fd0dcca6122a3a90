//! What the solver needs to know about a game.

use value_core::{Player, Store};

use crate::convention::Convention;
use crate::error::Result;
use crate::period::Period;
use crate::positions::position::{Listing, Position, Visit};
use crate::spectrum::Spectrum;
use crate::watch::Watch;

/// What [`Ruleset::prospects`] counts for a lead of one move.
pub const PROSPECTS_OF_A_MOVE: i32 = 16;

/// The rules of a game. [`Game::partizan`](crate::Game::partizan) and
/// [`Game::impartial`](crate::Game::impartial) put the searches behind them.
///
/// Only [`read`](Ruleset::read) and [`options`](Ruleset::options) are needed. The rest makes a search
/// shorter, and the searches trust it.
pub trait Ruleset: Send + Sync + 'static {
    /// A position of the game.
    type Position: Position;

    /// The position in `text`, or an [`Error::Invalid`](crate::Error::Invalid) that names the fault
    /// and its place.
    fn read(&self, text: &str) -> Result<Self::Position>;

    /// Lists the positions that `side` can move to. An impartial game is asked only for Left's.
    /// Every error of `visit` must be passed on, since that is how a limit stops a search.
    fn options(
        &self,
        position: &Self::Position,
        side: Player,
        visit: Visit<Self::Position>,
    ) -> Result<()>;

    /// Every position of a size, one of each symmetry class, in a fixed order.
    fn positions(&self, _size: usize) -> Listing<'_, Self::Position> {
        Box::new(std::iter::empty())
    }

    /// Lists positions whose disjunctive sum is `position`. A part with no move may be left out.
    fn parts(&self, position: Self::Position, visit: Visit<Self::Position>) -> Result<()> {
        visit(position)
    }

    /// A position with the same game tree, under which `position` is remembered.
    fn representative(&self, position: Self::Position) -> Self::Position {
        position
    }

    /// Whether the value of a part is cheap. The search for who wins then uses it instead of the part.
    fn is_small(&self, _part: &Self::Position) -> bool {
        false
    }

    /// A guess at how well `side`, who has just moved, stands; see [`PROSPECTS_OF_A_MOVE`]. The search
    /// for who wins tries first the moves that raise it most. A bad guess costs only time.
    fn prospects(&self, _position: &Self::Position, _side: Player) -> i32 {
        0
    }

    /// Integers `[a, b]` such that the value of a part is at least a and at most −b.
    fn sure_leads(&self, _part: &Self::Position) -> Option<[i32; 2]> {
        None
    }

    /// The position with the players' roles exchanged. In a sum the two cancel. Where it has the same
    /// [`representative`](Ruleset::representative), one search settles both starts.
    fn negative(&self, _position: &Self::Position) -> Option<Self::Position> {
        None
    }

    /// A lower bound on the options of all the distinct parts that play in `part` can lead to. A value
    /// is refused at once if that passes the limit on steps.
    fn least_steps(&self, _part: &Self::Position) -> f64 {
        0.0
    }

    /// The rows of the table up to `bound`, shaped like a given position if that matters. `None`
    /// stands for every position whose size is at most `bound`.
    fn table(
        &self,
        _: u64,
        _like: Option<&Self::Position>,
    ) -> Result<Option<Listing<'_, Self::Position>>> {
        Ok(None)
    }

    /// Whether the parameters leave few enough positions of a size to list.
    fn can_list(&self, _size: usize) -> bool {
        true
    }

    #[doc(hidden)]
    fn theory(&self) -> Option<&dyn Theory<Self::Position>> {
        None
    }
}

/// Answers that need no search of the game tree. `None` leaves the question to the solver.
pub trait Theory<P> {
    /// The Grundy value of one part under normal play.
    fn grundy(&self, _part: &P, _: Watch) -> Result<Option<u64>> {
        Ok(None)
    }

    /// The Grundy value of a whole position in the game tree of another convention.
    fn grundy_under(&self, _position: &P, _: Convention, _: Watch) -> Option<u64> {
        None
    }

    /// The winning moves of an impartial position whose options are too many to try.
    fn solution(&self, _position: &P, _: Convention, _: Watch) -> Result<Option<Solution<P>>> {
        Ok(None)
    }

    /// The same under normal play, in a sum whose other parts have the Grundy value `rest`.
    fn solution_beside(&self, _position: &P, _rest: u64, _: Watch) -> Result<Option<Solution<P>>> {
        Ok(None)
    }

    /// The moves in `position` that win its sum with `others`, and who wins that sum.
    fn solution_among(
        &self,
        _position: &P,
        _others: &[&P],
        _: Convention,
        _: Watch,
    ) -> Result<Option<Solution<P>>> {
        Ok(None)
    }

    /// The proved period of the values of single heaps.
    fn period(&self, _: Convention, _: Watch) -> Option<Period> {
        None
    }

    /// The values of every position of a size.
    fn spectrum(&self, _: &Store, _size: usize) -> Result<Option<Spectrum>> {
        Ok(None)
    }
}

pub struct Solution<P> {
    pub(crate) grundy: Option<u64>,
    pub(crate) mover_wins: bool,
    pub(crate) winning_moves: Vec<P>,
    /// Whether `winning_moves` holds them all.
    pub(crate) is_complete: bool,
}
