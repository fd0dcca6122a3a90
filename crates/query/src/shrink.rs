//! Making a counterexample simple, as a property tester does.

use value_core::{Datum, Handle, Player, Store};

use crate::error::Result;
use crate::law::Law;

impl Law<'_> {
    /// A counterexample of normal play that is no less simple than `values`, and in which no value can lose
    /// an option, or move on to one, or have an option do so.
    pub fn shrunk(&self, store: &Store, mut values: [Handle; 3]) -> Result<[Handle; 3]> {
        let variables = self.variables();
        'shrinking: loop {
            for at in (0..values.len()).filter(|at| variables >> at & 1 == 1) {
                for candidate in neighbours(store, values[at])? {
                    let mut tried = values;
                    tried[at] = candidate;
                    if size(store, candidate)? < size(store, values[at])? && self.fails(tried) {
                        values = tried;
                        continue 'shrinking;
                    }
                }
            }
            return Ok(values);
        }
    }

    /// A choice that cannot be worked out is no counterexample.
    fn fails(&self, values: [Handle; 3]) -> bool {
        let variables = values.map(|value| Some(Datum::Value(value)));
        self.conditions.iter().all(|condition| condition.holds(&variables) == Ok(true))
            && self.claim.evaluate(&variables) == Ok(Some(Datum::Truth(false)))
    }
}

/// The birthday, and then the options with their birthdays.
fn size(store: &Store, value: Handle) -> Result<[u64; 2]> {
    let options =
        [store.options(value, Player::Left)?, store.options(value, Player::Right)?].concat();
    Ok([store.birthday(value), options.iter().map(|&option| 1 + store.birthday(option)).sum()])
}

/// The boldest changes come first.
fn neighbours(store: &Store, value: Handle) -> Result<Vec<Handle>> {
    let options = [store.options(value, Player::Left)?, store.options(value, Player::Right)?];
    let mut found = options.concat();
    let mut replace = |side: Player, range: std::ops::Range<usize>, by: &[Handle]| -> Result<()> {
        let own = [&options[side][..range.start], by, &options[side][range.end..]].concat();
        let [left, right] =
            [[&own[..], options[Player::Right]], [options[Player::Left], &own[..]]][side];
        found.push(store.canonical(left, right)?);
        Ok(())
    };
    for run in [32, 8, 2, 1] {
        for side in Player::BOTH {
            for start in (0..options[side].len()).step_by(run) {
                replace(side, start..options[side].len().min(start + run), &[])?;
            }
        }
    }
    for side in Player::BOTH {
        for (at, &option) in options[side].iter().enumerate() {
            for next in
                [store.options(option, side)?, store.options(option, side.opponent())?].concat()
            {
                replace(side, at..at + 1, &[next])?;
            }
        }
    }
    Ok(found)
}
