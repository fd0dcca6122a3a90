//! The search for who wins.
//!
//! A value needs every option of every position. An outcome needs only one winning move wherever the
//! player to move has any, so this search tries the likeliest moves first and stops at the first that
//! wins. A position is held as its large parts and one value, the sum of its small parts.
//!
//! Two [lanes](lane), a leader and a helper, search the same tree, and the helper keeps out of the
//! leader's way. They run in [`rounds`] of a fixed number of steps, and learn of each other's results
//! only between rounds. So the steps taken, the move found and any refusal are the same however the
//! threads are timed, and on any number of threads.
//!
//! Sometimes the value is cheaper than the search. So it gets a share of the steps, which the [`pace`]
//! sets, and the answer comes [from the values](by_values) if they are found first.

pub(crate) mod by_values;
pub(crate) mod component;
mod lane;
mod pace;
mod rounds;
pub(crate) mod stack;
mod sums;
mod transpositions;

use std::cell::OnceCell;

use value_core::{Outcome, Player, Store};

use self::component::{FirstMove, SignedComponent};
pub(crate) use self::pace::Pace;
use self::rounds::Rounds;
use crate::analysis::Analysis;
use crate::error::Result;
use crate::settings::SearchSettings;
use crate::winning::Sign;

/// Who wins a sum.
pub(crate) struct Winner {
    /// A winning move for each player who wins by starting.
    pub(crate) moves: [Option<NamedMove>; 2],
}

impl Winner {
    pub(crate) fn outcome(&self) -> Outcome {
        let [left, right] = &self.moves;
        Outcome::from_first_moves(left.is_some(), right.is_some())
    }
}

/// A move in a sum.
#[derive(Clone)]
pub(crate) struct NamedMove {
    /// The place of the component that is moved in.
    pub(crate) component: usize,
    /// What the move leaves of that component. The extra move of misère play has no name.
    pub(crate) option: Option<String>,
}

/// Searches for who wins the sum of `components`.
pub(crate) fn winner(
    components: &[SignedComponent],
    pace: Pace,
    settings: SearchSettings,
) -> Result<Winner> {
    let leaders_store = Store::new();
    let helpers_store = OnceCell::new();
    let mut rounds = Rounds::new(components, pace, settings, &leaders_store, &helpers_store);

    let left_move = rounds.winning_move(Player::Left)?;
    let left = named(components, Player::Left, left_move)?;

    // Where the players' roles are alike, Left's search has settled Right's start too.
    let right = if components.iter().all(|signed| signed.component.is_impartial()) {
        left.clone()
    } else if let [SignedComponent { component, sign: Sign::Plus }] = components
        && component.is_own_negative()
    {
        match left_move {
            Some(found) => {
                Some(NamedMove { component: 0, option: component.mirrored_name(found.option)? })
            }
            None => None,
        }
    } else {
        named(components, Player::Right, rounds.winning_move(Player::Right)?)?
    };
    Ok(Winner { moves: [left, right] })
}

/// The move that was found for `side`, if any, by name.
fn named(
    components: &[SignedComponent],
    side: Player,
    found: Option<FirstMove>,
) -> Result<Option<NamedMove>> {
    let Some(found) = found else { return Ok(None) };
    let SignedComponent { component, sign } = components[found.component];
    let option = component.option_name(sign.side_in_part(side), found.option)?;
    Ok(Some(NamedMove { component: found.component, option }))
}

/// The result of this search, or, if it ran out of room, the outcome that `analyse` finds from the value.
/// The search for a value keeps no untried moves, so it may still have room.
pub(crate) fn or_by_value(
    searched: Result<Analysis>,
    analyse: impl FnOnce() -> Result<Analysis>,
) -> Result<Analysis> {
    match searched {
        Err(error) if error.is_out_of_room() => {
            analyse().map(Analysis::without_values).map_err(|_| error)
        }
        searched => searched,
    }
}
