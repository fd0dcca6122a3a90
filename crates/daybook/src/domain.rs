//! The values that a question or a group is about.

use query::Population;
use tables::counted;
use value_core::Store;
use work::Progress;

use crate::error::{Result, refuse};
use crate::followers::copied;
use crate::range::Range;
use crate::shelf::{Value, taken};

/// A store of more bytes than this is freed on a thread of its own, since that takes a while.
const LARGE_STORE: u64 = 1 << 20;

/// A [`Range`] or a list of one's own, or the values that an expression takes on either.
#[derive(Clone, Debug, Default)]
pub struct Domain {
    /// It is left at its default beside a list.
    pub range: Range,
    /// Up to [`Domain::MOST_LISTED`] values. The id of each is its number, from 1.
    pub list: Option<Vec<Value>>,
    /// An expression in G, H and K, whose distinct values take the place of those that it ranges over.
    pub from: Option<String>,
}

impl From<Range> for Domain {
    fn from(range: Range) -> Domain {
        Domain { range, ..Domain::default() }
    }
}

impl From<Vec<Value>> for Domain {
    fn from(list: Vec<Value>) -> Domain {
        Domain { list: Some(list), ..Domain::default() }
    }
}

impl Domain {
    /// The longest list.
    pub const MOST_LISTED: usize = census::LISTED_VALUES as usize;

    /// Its range, if it is nothing else.
    pub(crate) fn as_range(&self) -> Option<Range> {
        (self.list.is_none() && self.from.is_none()).then_some(self.range)
    }

    /// Its values, and what they are in words.
    pub(crate) fn population<'s>(
        &self,
        store: &'s Store,
        progress: Progress<'_>,
    ) -> Result<(Population<'s>, String)> {
        let (population, among) = match &self.list {
            Some(list) => {
                refuse(
                    self.range != Range::default(),
                    "a list of values has no day, universe, corner, sample or misère play",
                )?;
                refuse(list.len() > Domain::MOST_LISTED, "a list has at most two million values")?;
                let (shelved, handles) = taken(list)?;
                (
                    Population::of_values(store, copied(&shelved, &handles, store)?),
                    format!("the {} given", counted(list.len(), "value")),
                )
            }
            None => {
                let population = self.range.population(store, progress)?;
                let among = self.range.description(population.size())?;
                (population, among)
            }
        };
        let Some(text) = &self.from else { return Ok((population, among)) };
        let values = population.image(text, progress)?;
        let among = format!("the {} of `{text}` over {among}", counted(values.len(), "value"));
        Ok((Population::of_values(store, values), among))
    }

    /// Asks in a store of its own, since a search leaves much behind.
    pub(crate) fn ask<T>(
        &self,
        progress: Progress<'_>,
        ask: &dyn Fn(&Store, &Population<'_>, String) -> Result<T>,
    ) -> Result<T> {
        let store = Store::new();
        let answer = self
            .population(&store, progress)
            .and_then(|(population, among)| ask(&store, &population, among));
        if store.bytes() > LARGE_STORE {
            _ = std::thread::Builder::new().spawn(move || drop(store));
        }
        answer
    }
}
