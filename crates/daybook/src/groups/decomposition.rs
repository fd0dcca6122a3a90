//! A value as a sum of others.

use census::{Day, Universe};
use groups::{Modulo, Span};
use tables::Name;
use value_core::{Combination, Spelling, Store};
use work::{Progress, UNWATCHED};

use crate::error::Result;
use crate::value::Value;
use crate::value::shelf::copy_all_to;

/// Writes values as sums: of familiar values, or of some that are given.
#[derive(Debug)]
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
        self.terms.iter().fold(0, |total, &(copies, _)| total.saturating_add(copies))
    }
}

/// `value` as a sum of numbers, switches, powers of up, tinies and nimbers, if it is one.
///
/// ```
/// let sum = daybook::decompose(&"{{{3|1}|1}|-1}".parse()?)?.unwrap();
/// assert_eq!(sum.name.short(), "+-1 + 2·miny(2)");
/// # Ok::<(), daybook::Error>(())
/// ```
pub fn decompose(value: &Value) -> Result<Option<Decomposition>> {
    Decomposer::new(None, &[], UNWATCHED)?.sum(value, Spelling::Ascii)
}

impl Decomposer {
    /// A decomposer whose terms are the values born by `day`, `terms` and their negatives. With neither they are the
    /// familiar values.
    pub fn new(day: Option<u32>, terms: &[Value], progress: Progress<'_>) -> Result<Decomposer> {
        let store = Store::new();
        let mut terms = copy_all_to(terms, &store)?;
        if let Some(day) = day {
            terms.extend(Day::complete(day, Universe::All)?.values(&store)?);
        }
        let span = (!terms.is_empty())
            .then(|| Span::new(&store, &terms, Modulo::Nothing, progress))
            .transpose()?;
        Ok(Decomposer { store, span })
    }

    /// Roughly how much memory it holds. That grows with every sum that it tries.
    pub fn bytes(&self) -> u64 {
        self.store.bytes()
    }

    /// A short sum that is `value`. `None` is exact: there is no such sum. Past the limit on work there is an error.
    pub fn sum(&self, value: &Value, spelling: Spelling) -> Result<Option<Decomposition>> {
        let value = value.copy_to(&self.store)?;
        let sum = match &self.span {
            Some(span) => span.sum(&self.store, value)?,
            None => self.store.familiar_sum(value)?,
        };
        sum.map(|sum| self.decomposition(&sum, spelling)).transpose()
    }

    /// Where the terms are the familiar values: a sum of those and at most one other, which is born before
    /// `value`, if one is found.
    pub fn simpler_sum(&self, value: &Value, spelling: Spelling) -> Result<Option<Decomposition>> {
        if self.span.is_some() {
            return Ok(None);
        }
        let sum = self.store.simpler_sum(value.copy_to(&self.store)?)?;
        sum.map(|sum| self.decomposition(&sum, spelling)).transpose()
    }

    fn decomposition(&self, sum: &Combination, spelling: Spelling) -> Result<Decomposition> {
        let store = &self.store;
        let mut terms = Vec::new();
        for &(copies, value) in sum.terms() {
            // A negative number of copies is so many of the negative.
            let signed = store.times(copies.signum(), value)?;
            terms.push((copies.unsigned_abs(), Value::copy_from(store, signed)?));
        }
        Ok(Decomposition { terms, name: Name::of_sum(store, sum, "", spelling)? })
    }
}
