//! A position that exhibits a value.

use tables::Name;
use value_core::{Error, Handle, Outcome, Player, Spelling, Store};

/// A position of a ruleset, and its value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Witness {
    /// The ruleset, with its parameters.
    pub ruleset: String,
    /// The position, as it is typed.
    pub position: String,
    /// The squares, edges, vertices or tokens in play.
    pub size: usize,
    /// The value.
    pub value: Handle,
}

tables::row! {
    /// The smallest position found with a value in one ruleset.
    pub struct WitnessRow {
        /// The ruleset, with its parameters.
        ruleset: String,
        /// The value; empty if its name is too long for a cell.
        value: Option<Name>,
        /// The smallest position found with that value.
        position: String,
        /// The squares, edges, vertices or tokens in play.
        size: usize,
        /// The value's birthday.
        birthday: u64,
        /// The number of options of the value's canonical form.
        width: u64,
        /// The size less the birthday.
        excess: i64,
        /// Who wins: L, R, P or N.
        outcome: Outcome,
    }
}

/// The characters that a spreadsheet's cell holds.
const CELL_CHARACTERS: usize = 32_767;

/// The last day that can be listed.
pub(super) const LAST_DAY: u32 = 3;

impl Witness {
    /// Whether the value is born by the last day that can be listed.
    pub(super) fn is_listed(&self, store: &Store) -> bool {
        store.birthday(self.value) <= LAST_DAY.into()
    }

    /// The size less the value's birthday.
    pub fn excess(&self, store: &Store) -> i64 {
        (self.size as i64).saturating_sub_unsigned(store.birthday(self.value))
    }

    /// The witness as a row of a table.
    pub fn row(&self, store: &Store, spelling: Spelling) -> Result<WitnessRow, Error> {
        let value = match Name::new(store, self.value, spelling) {
            Err(Error::NameTooLong) => None,
            Err(error) => return Err(error),
            Ok(name) if name.in_csv().len() > CELL_CHARACTERS => None,
            Ok(name) => Some(name),
        };
        Ok(WitnessRow {
            ruleset: self.ruleset.clone(),
            value,
            position: self.position.clone(),
            size: self.size,
            birthday: store.birthday(self.value),
            width: width(store, self.value)?,
            excess: self.excess(store),
            outcome: store.outcome(self.value),
        })
    }
}

/// The birthday and the width of a value, by which a search can pass over most positions on file unsolved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Shape {
    pub(super) birthday: u64,
    pub(super) width: u64,
}

impl Shape {
    pub(super) fn of(store: &Store, value: Handle) -> Result<Shape, Error> {
        Ok(Shape { birthday: store.birthday(value), width: width(store, value)? })
    }
}

/// The number of options of a canonical form.
pub fn width(store: &Store, value: Handle) -> Result<u64, Error> {
    // A number plus *n has n options on each side, and these may be too many to list.
    if let Some(parts) = store.as_number_up_star(value)
        && parts.ups == 0
        && parts.nimber > 0
    {
        return Ok(2 * parts.nimber);
    }
    let left = store.options(value, Player::Left)?;
    let right = store.options(value, Player::Right)?;
    Ok((left.len() + right.len()) as u64)
}
