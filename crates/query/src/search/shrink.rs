//! Making a counterexample simple, as a property tester does.

use std::ops::Range;

use value_core::{Datum, Handle, Player, Store};

use crate::error::Result;
use crate::law::Law;

/// Options are dropped in runs of these lengths.
const RUNS: [usize; 4] = [32, 8, 2, 1];

/// How large a value is. Each step of shrinking makes this less, so shrinking ends.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Size {
    birthday: u64,
    /// The options, each weighted by one more than its birthday.
    options: u64,
}

impl Law<'_> {
    /// A counterexample that is at least as simple as `values`, and in which no value can lose an
    /// option, be replaced by an option, or have an option replaced by one of its own.
    pub(crate) fn shrunk(&self, store: &Store, mut values: [Handle; 3]) -> Result<[Handle; 3]> {
        while let Some(simpler) = self.simpler_failure(store, values)? {
            values = simpler;
        }
        Ok(values)
    }

    /// A counterexample that differs from `values` by one step in one variable, if there is one.
    fn simpler_failure(&self, store: &Store, values: [Handle; 3]) -> Result<Option<[Handle; 3]>> {
        for variable in self.variables().iter() {
            let present = size(store, values[variable])?;
            for candidate in neighbours(store, values[variable])? {
                let mut tried = values;
                tried[variable] = candidate;
                if size(store, candidate)? < present && self.fails(tried) {
                    return Ok(Some(tried));
                }
            }
        }
        Ok(None)
    }

    /// A choice that cannot be worked out is no counterexample.
    fn fails(&self, values: [Handle; 3]) -> bool {
        let variables = values.map(|value| Some(Datum::Value(value)));
        self.conditions.iter().all(|condition| condition.expression.holds(&variables) == Ok(true))
            && self.claim.expression.evaluate(&variables) == Ok(Some(Datum::Truth(false)))
    }
}

/// The options of both players.
pub(super) fn all_options(store: &Store, value: Handle) -> Result<Vec<Handle>> {
    Ok([store.options(value, Player::Left)?, store.options(value, Player::Right)?].concat())
}

fn size(store: &Store, value: Handle) -> Result<Size> {
    let options = all_options(store, value)?.iter().map(|&option| 1 + store.birthday(option)).sum();
    Ok(Size { birthday: store.birthday(value), options })
}

/// The values that are one step from `value`. The boldest changes come first.
fn neighbours(store: &Store, value: Handle) -> Result<Vec<Handle>> {
    let mut found = all_options(store, value)?;
    for run in RUNS {
        for side in Player::BOTH {
            let count = store.options(value, side)?.len();
            for start in (0..count).step_by(run) {
                found.push(replaced(store, value, side, start..count.min(start + run), None)?);
            }
        }
    }
    for side in Player::BOTH {
        for (place, &option) in store.options(value, side)?.iter().enumerate() {
            for mover in [side, side.opponent()] {
                for &next in store.options(option, mover)? {
                    found.push(replaced(store, value, side, place..place + 1, Some(next))?);
                }
            }
        }
    }
    Ok(found)
}

/// `value` without the options of `side` at `places`, and with the option `new` if there is one.
fn replaced(
    store: &Store,
    value: Handle,
    side: Player,
    places: Range<usize>,
    new: Option<Handle>,
) -> Result<Handle> {
    let mut options = [
        store.options(value, Player::Left)?.to_vec(),
        store.options(value, Player::Right)?.to_vec(),
    ];
    options[side].splice(places, new);
    Ok(store.canonical(&options[Player::Left], &options[Player::Right])?)
}
