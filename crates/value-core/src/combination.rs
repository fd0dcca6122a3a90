//! Sums that are left as sums.

use crate::dyadic::Dyadic;
use crate::error::{Error, Result};
use crate::notation::enclosed;
use crate::spelling::Spelling;
use crate::store::{Handle, Store};

/// So many copies of each of some values. A negative count is of copies of the negative.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Combination(pub Vec<(i64, Handle)>);

impl Combination {
    /// How many copies it has in all.
    pub fn copies(&self) -> u64 {
        self.0.iter().fold(0, |copies, term| copies.saturating_add(term.0.unsigned_abs()))
    }

    /// What it adds up to.
    pub fn total(&self, store: &Store) -> Result<Handle> {
        let mut total = store.zero();
        for &(count, value) in &self.0 {
            total =
                store.sum(total, if count == 1 { value } else { store.times(count, value)? })?;
        }
        Ok(total)
    }

    /// Itself, once adding has shown that it is `value`.
    pub fn confirmed(self, store: &Store, value: Handle) -> Result<Combination> {
        if self.total(store)? == value { Ok(self) } else { Err(Error::Unconfirmed) }
    }

    /// It as an expression that reads back, such as `+-1 + 2·miny(2)`.
    pub fn name(&self, store: &Store, spelling: Spelling) -> Result<String> {
        let mut text = String::new();
        for &(count, value) in self.0.iter().filter(|term| term.0 != 0 && term.1 != store.zero()) {
            let mut value = if count < 0 { store.negative(value)? } else { value };
            if !text.is_empty() {
                let is_subtracted =
                    store.as_number_up_star(value).is_some_and(|parts| parts.number < Dyadic::ZERO);
                if is_subtracted {
                    value = store.negative(value)?;
                }
                text.extend([" ", if is_subtracted { spelling.minus() } else { "+" }, " "]);
            }
            text += &term(store, count.unsigned_abs(), value, spelling)?;
        }
        Ok(if text.is_empty() { "0".into() } else { text })
    }
}

fn term(store: &Store, copies: u64, value: Handle, spelling: Spelling) -> Result<String> {
    let name =
        store.proper_name(value, spelling).map_or_else(|| store.name(value, spelling), Ok)?;
    let is_sum = match store.as_number_up_star(value) {
        Some(parts) => {
            [parts.number != Dyadic::ZERO, parts.ups != 0, parts.nimber != 0]
                .iter()
                .filter(|&&has| has)
                .count()
                > 1
        }
        None => {
            name.contains(" + ")
                || name.contains(&format!(" {} ", spelling.minus()))
                || store.as_tiny(value).is_some_and(|tiny| tiny.beside != Dyadic::ZERO)
        }
    };
    let copied = match name {
        name if copies == 1 => return Ok(enclosed(name)),
        name if name.starts_with(spelling.symbols().plus_minus) => {
            enclosed(store.braced_name(value, spelling)?)
        }
        name if is_sum || name.starts_with(spelling.minus()) => format!("({name})"),
        name => enclosed(name),
    };
    Ok(format!("{copies}{}{copied}", spelling.symbols().times))
}
