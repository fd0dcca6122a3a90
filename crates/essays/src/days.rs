//! What the essays' computations start from.

use census::{Day, Universe};
use posets::Id;
use tables::Name;
use value_core::{Form, Handle, Player, Spelling, Store};

/// The result of a step of an essay's computation, which may fail for a reason of any crate.
pub(super) type Fallible<T = ()> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// Days 0 to 3, and their values in one store.
pub(super) struct Days {
    pub(super) store: Store,
    last: Day,
    values: Vec<Handle>,
    pub(super) spelling: Spelling,
}

impl Days {
    pub(super) fn new(spelling: Spelling) -> Fallible<Days> {
        let store = Store::new();
        let last = Day::complete(3, Universe::All)?;
        Ok(Days { values: last.values(&store)?, store, last, spelling })
    }

    /// One of the days 0 to 3.
    pub(super) fn day(&self, number: u32) -> &Day {
        let mut earlier = std::iter::successors(Some(&self.last), |day| day.base());
        earlier.find(|day| day.number() == number).expect("the essays go up to day 3")
    }

    /// The values born by a day, in the order of their ids.
    pub(super) fn values(&self, number: u32) -> &[Handle] {
        &self.values[..self.day(number).len()]
    }

    /// The values that have these `ids`, which are the same on every day.
    pub(super) fn values_of(&self, ids: &[Id]) -> Vec<Handle> {
        ids.iter().map(|id| self.values[id.index()]).collect()
    }

    pub(super) fn name(&self, value: Handle) -> Fallible<Name> {
        Ok(Name::new(&self.store, value, self.spelling)?)
    }

    pub(super) fn form_name(&self, form: &Form) -> Fallible<String> {
        Ok(self.store.form_name(form, self.spelling)?)
    }

    pub(super) fn value_of(&self, form: &Form) -> Fallible<Handle> {
        Ok(self.store.canonical(form.options(Player::Left), form.options(Player::Right))?)
    }

    pub(super) fn canonical_form(&self, value: Handle) -> Fallible<Form> {
        let store = &self.store;
        Ok(Form::new(
            store,
            store.options(value, Player::Left)?,
            store.options(value, Player::Right)?,
        ))
    }
}
