//! Who wins, and which moves win, as the values tell it under normal play.
//!
//! Left wins by moving to a value that is at least 0. In a sum S, her move from a part G to G' leaves
//! S − G + G'. So it wins if G' is at least G − S, which is called the *bar* of that part. The same
//! holds for Right with "at most".

use value_core::{Handle, Outcome, Player, Relation, Store};

use crate::error::Result;

/// Whether a part is added to its sum or subtracted from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sign {
    Plus,
    Minus,
}

impl Sign {
    /// What a part with this sign and this value adds to its sum.
    pub(crate) fn apply(self, store: &Store, value: Handle) -> Result<Handle> {
        match self {
            Sign::Plus => Ok(value),
            Sign::Minus => Ok(store.negative(value)?),
        }
    }

    /// The player whose moves in the part are the moves of `side` in the sum.
    pub(crate) fn side_in_part(self, side: Player) -> Player {
        match self {
            Sign::Plus => side,
            Sign::Minus => side.opponent(),
        }
    }
}

/// Whether `side`, moving first, wins a game with this outcome.
pub(crate) fn wins_by_starting(outcome: Outcome, side: Player) -> bool {
    match outcome {
        Outcome::Left => side == Player::Left,
        Outcome::Right => side == Player::Right,
        Outcome::Next => true,
        Outcome::Previous => false,
    }
}

/// The outcome of an impartial game.
pub(crate) fn impartial_outcome(mover_wins: bool) -> Outcome {
    if mover_wins { Outcome::Next } else { Outcome::Previous }
}

/// The bar that an option of `part` must reach, for the move to win a sum whose value is `total`.
/// Both `part` and the bar are taken without the sign that the part has in the sum.
pub(crate) fn winning_bar(
    store: &Store,
    part: Handle,
    sign: Sign,
    total: Handle,
) -> Result<Handle> {
    let total = sign.apply(store, total)?;
    Ok(store.sum(part, store.negative(total)?)?)
}

/// Whether `value` is at least as good for `side` as `bar`.
pub(crate) fn reaches(store: &Store, side: Player, value: Handle, bar: Handle) -> Result<bool> {
    let better = match side {
        Player::Left => Relation::Greater,
        Player::Right => Relation::Less,
    };
    let relation = store.compare(value, bar)?;
    Ok(relation == better || relation == Relation::Equal)
}
