//! A day that the report has pictures of.

use census::{Census, Day, Id, Order, Structure};
use tables::Name;
use value_core::{Dyadic, Store, Value};

use crate::error::Result;

/// A complete day with all its pairs compared.
pub(crate) struct Pictured<'c> {
    pub store: &'c Store,
    pub day: &'c Day,
    pub order: &'c Order,
    pub structure: &'c Structure,
    /// In the order of their ids.
    pub values: Vec<Shown<'c>>,
}

/// One value, with what the pictures need of it.
pub(crate) struct Shown<'c> {
    pub id: Id,
    pub value: Value,
    pub name: &'c Name,
    pub mean: Dyadic,
    pub temperature: Dyadic,
}

impl Pictured<'_> {
    /// The last day of `census`, which must be such a day.
    pub fn new(census: &Census) -> Result<Pictured<'_>> {
        let (day, structure) = census.day().zip(census.structure()).expect("the day is ordered");
        let store = census.store();
        let shown = |(id, (value, name))| {
            Ok(Shown {
                id,
                value,
                name,
                mean: store.mean(value)?,
                temperature: store.temperature(value)?,
            })
        };
        let values = day.ids().zip(census.named_values()).map(shown).collect::<Result<_>>()?;
        Ok(Pictured { store, day, order: day.order()?, structure, values })
    }

    /// The short name of each id in turn.
    pub fn names(&self) -> Vec<&str> {
        self.values.iter().map(|shown| shown.name.short()).collect()
    }
}
