//! Sums that are left as sums.

use crate::brackets::{as_operand, enclosed};
use crate::dyadic::Dyadic;
use crate::error::{Error, Result};
use crate::handle::Handle;
use crate::spelling::Spelling;
use crate::store::Store;

/// So many copies of each of some values, as pairs `(count, value)`. A negative count is of copies of
/// the negative.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Combination(pub Vec<(i64, Handle)>);

impl Combination {
    /// The pairs `(count, value)`, in the order in which they are written.
    pub fn terms(&self) -> &[(i64, Handle)] {
        let Combination(terms) = self;
        terms
    }

    /// How many copies the sum has in all.
    pub fn copies(&self) -> u64 {
        let counts = self.terms().iter().map(|(count, _)| count.unsigned_abs());
        counts.fold(0, u64::saturating_add)
    }

    /// The value that the sum adds up to.
    pub fn total(&self, store: &Store) -> Result<Handle> {
        let mut total = store.zero();
        for &(count, value) in self.terms() {
            let copies = if count == 1 { value } else { store.times(count, value)? };
            total = store.sum(total, copies)?;
        }
        Ok(total)
    }

    /// The same sum, once adding it up has shown that it is `value`.
    pub fn confirmed(self, store: &Store, value: Handle) -> Result<Combination> {
        if self.total(store)? == value { Ok(self) } else { Err(Error::Unconfirmed) }
    }

    /// The sum as an expression that reads back, such as `+-1 + 2·miny(2)`.
    pub fn name(&self, store: &Store, spelling: Spelling) -> Result<String> {
        let mut terms = self.terms().to_vec();
        terms.retain(|&(count, value)| count != 0 && value != store.zero());
        let mut text = String::new();
        for &(count, value) in &terms {
            let mut value = if count < 0 { store.negative(value)? } else { value };
            // After the first term, `+ -1` is written `- 1`.
            let parts = store.as_number_up_star(value);
            if !text.is_empty() && parts.is_some_and(|parts| parts.number < Dyadic::ZERO) {
                value = store.negative(value)?;
                spelling.write_sign(-1, &mut text);
            } else {
                spelling.write_sign(1, &mut text);
            }
            let name = term(store, count.unsigned_abs(), value, spelling)?;
            text += &match (count.unsigned_abs(), terms.len()) {
                (1, 1) => enclosed(name),
                (1, _) => as_operand(name),
                _ => name,
            };
        }
        Ok(if text.is_empty() { "0".into() } else { text })
    }
}

/// The name of so many `copies` of `value`.
fn term(store: &Store, copies: u64, value: Handle, spelling: Spelling) -> Result<String> {
    let name = match store.proper_name(value, spelling) {
        Some(name) => name,
        None => store.name(value, spelling)?,
    };
    if copies == 1 {
        return Ok(name);
    }
    // The count must be seen to reach the whole name, and no sign may follow the dot.
    let copied = if name.starts_with(spelling.symbols().plus_minus) {
        enclosed(store.braced_name(value, spelling)?)
    } else if name.starts_with(spelling.minus()) || has_several_parts(store, value, &name, spelling)
    {
        format!("({name})")
    } else {
        enclosed(name)
    };
    Ok(format!("{copies}{}{copied}", spelling.symbols().times))
}

/// Whether the `name` of `value` is itself a sum, with signs or without: `↑ + ↑²`, `1*` or `1⧾2`.
fn has_several_parts(store: &Store, value: Handle, name: &str, spelling: Spelling) -> bool {
    if let Some(parts) = store.as_number_up_star(value) {
        let are_present = [parts.number != Dyadic::ZERO, parts.ups != 0, parts.nimber != 0];
        return are_present.into_iter().filter(|&is_present| is_present).count() > 1;
    }
    name.contains(" + ")
        || name.contains(&format!(" {} ", spelling.minus()))
        || store.as_tiny(value).is_some_and(|tiny| tiny.beside != Dyadic::ZERO)
}
