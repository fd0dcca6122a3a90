//! A value as a sum of others.

use census::{Day, Universe};
use groups::{Modulo, Span};
use tables::Name;
use value_core::{Combination, Spelling, Store};
use work::{Progress, UNWATCHED};

use crate::error::Result;
use crate::followers::copied;
use crate::shelf::{Value, keep, taken};

/// Writes values as sums: of familiar values, or of some that are given.
pub struct Decomposer {
    store: Store,
    /// Absent for the familiar values.
    span: Option<Span>,
}

/// A sum that has been confirmed by adding.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Decomposition {
    /// So many copies of each value.
    pub terms: Vec<(u64, Value)>,
    /// As it is written.
    pub name: Name,
}

impl Decomposition {
    /// How many copies it has in all.
    pub fn copies(&self) -> u64 {
        self.terms.iter().fold(0, |copies, term| copies.saturating_add(term.0))
    }
}

/// `value` as a sum of numbers, switches, powers of up, tinies and nimbers, if it is one.
pub fn decompose(value: &Value) -> Result<Option<Decomposition>> {
    Decomposer::new(None, &[], UNWATCHED)?.sum(value, Spelling::Ascii)
}

impl Decomposer {
    /// One whose terms are the values born by `day`, `terms` and their negatives. With neither they are the
    /// familiar values.
    pub fn new(day: Option<u32>, terms: &[Value], progress: Progress<'_>) -> Result<Decomposer> {
        let (store, (shelved, handles)) = (Store::new(), taken(terms)?);
        let mut terms = copied(&shelved, &handles, &store)?;
        if let Some(day) = day {
            terms.extend(Day::complete(day, Universe::All)?.values(&store)?);
        }
        let span = (!terms.is_empty())
            .then(|| Span::new(&store, &terms, Modulo::Nothing, progress))
            .transpose()?;
        Ok(Decomposer { store, span })
    }

    /// A short sum that is `value`. `None` is exact: there is no such sum. Past the limit on work there is an error.
    pub fn sum(&self, value: &Value, spelling: Spelling) -> Result<Option<Decomposition>> {
        self.found(value, spelling, &|value| match &self.span {
            Some(span) => Ok(span.sum(&self.store, value)?),
            None => Ok(self.store.familiar_sum(value)?),
        })
    }

    /// Where the terms are the familiar values: a sum of those and at most one other, which is born before
    /// `value`, if one is found.
    pub fn simpler_sum(&self, value: &Value, spelling: Spelling) -> Result<Option<Decomposition>> {
        self.found(value, spelling, &|value| {
            if self.span.is_none() { Ok(self.store.simpler_sum(value)?) } else { Ok(None) }
        })
    }

    fn found(
        &self,
        value: &Value,
        spelling: Spelling,
        find: &dyn Fn(value_core::Handle) -> Result<Option<Combination>>,
    ) -> Result<Option<Decomposition>> {
        let (store, (shelved, handle)) = (&self.store, taken([value])?);
        let Some(sum) = find(copied(&shelved, &handle, store)?[0])? else { return Ok(None) };
        let term = |&(count, value): &(i64, _)| {
            Ok((count.unsigned_abs(), keep(store, store.times(count.signum(), value)?)?))
        };
        Ok(Some(Decomposition {
            terms: sum.0.iter().map(term).collect::<Result<_>>()?,
            name: Name::of_sum(store, &sum, "", spelling)?,
        }))
    }
}
