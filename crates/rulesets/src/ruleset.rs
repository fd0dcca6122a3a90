//! What the solver needs to know about a game.

use value_core::Player;

use crate::error::Result;
use crate::positions::position::{Listing, Position, Visit};
use crate::theory::Theory;

/// What [`Ruleset::prospects`] counts for a lead of one move.
pub const PROSPECTS_OF_A_MOVE: i32 = 16;

/// The rules of a game. [`Game::partizan`](crate::Game::partizan) and
/// [`Game::impartial`](crate::Game::impartial) put the searches behind them.
///
/// Only [`read`](Ruleset::read) and [`options`](Ruleset::options) are needed. The other methods make a
/// search shorter, and the searches trust what they say.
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

    /// Whether the value of a part is cheap. The search for who wins then uses the value in place
    /// of the part.
    fn is_small(&self, _part: &Self::Position) -> bool {
        false
    }

    /// A guess at how well `side`, who has just moved, stands; see [`PROSPECTS_OF_A_MOVE`]. The search
    /// for who wins tries first the moves that raise it most. A bad guess costs only time.
    fn prospects(&self, _position: &Self::Position, _side: Player) -> i32 {
        0
    }

    /// The number of moves by which Left, then Right, is sure to lead in a part. For `[a, b]`, the value
    /// of the part is at least a and at most −b.
    fn sure_leads(&self, _part: &Self::Position) -> Option<[i32; 2]> {
        None
    }

    /// The position with the players' roles exchanged. In a sum the two positions cancel. Where they
    /// have the same [`representative`](Ruleset::representative), one search settles both starts.
    fn negative(&self, _position: &Self::Position) -> Option<Self::Position> {
        None
    }

    /// A lower bound on the number of options, in all, of the distinct parts that play in `part` can lead
    /// to. A value is refused at once if the bound passes the limit on steps.
    fn least_steps(&self, _part: &Self::Position) -> f64 {
        0.0
    }

    /// The rows of the table up to `bound`, shaped like a given position if that matters. `None`
    /// stands for every position whose size is at most `bound`.
    fn table(
        &self,
        _bound: u64,
        _like: Option<&Self::Position>,
    ) -> Result<Option<Listing<'_, Self::Position>>> {
        Ok(None)
    }

    /// Whether the parameters leave few enough positions of a size to list.
    fn can_list(&self, _size: usize) -> bool {
        true
    }

    /// The answers that need no search. Only the built-in rulesets have any.
    #[doc(hidden)]
    fn theory(&self) -> Option<&dyn Theory<Self::Position>> {
        None
    }
}
