//! The two names of a value in a table.

use std::fmt;
use std::sync::Arc;

use value_core::{Combination, Error, Handle, Spelling, Store, enclosed};

use crate::sheet::fits_sheet;

/// The short name of a value or a list of values, and the name that is safe in a CSV cell.
///
/// A spreadsheet takes `1/2` for a date and `+-1` or `-1*` for a formula, so in CSV these have their
/// outer braces: `{0|1}`, `{1|-1}`, `{-1|-1}`. Both names read back as the same value. LaTeX
/// keeps its short name, inside a group that typesets as nothing: `{-\frac{1}{2}}`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name {
    short: Arc<str>,
    /// Absent where the short name is safe.
    braced: Option<Arc<str>>,
    named: Named,
}

/// What a [`Name`] is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Named {
    /// One value.
    Value,
    /// A list of values, of any length.
    List,
    /// A sum that is left as a sum, or a comparison.
    Formula,
}

impl Name {
    /// The names of `value`.
    pub fn new(store: &Store, value: Handle, spelling: Spelling) -> Result<Name, Error> {
        let short = store.name(value, spelling)?;
        let is_safe = match store.as_number(value) {
            Some(number) if number.exponent() == 0 => fits_sheet(&number.decimal()),
            Some(_) if spelling != Spelling::Latex => false,
            _ => !short.starts_with(['+', '-', '−', '±']),
        };
        let braced = (!is_safe).then(|| braced(store, value, spelling, &short).into());
        Ok(Name { short: short.into(), braced, named: Named::Value })
    }

    /// The names of `sum`, with `rest` after it. For a spreadsheet, a first term that has a sign or is a
    /// fraction stands in parentheses.
    pub fn of_sum(
        store: &Store,
        sum: &Combination,
        rest: &str,
        spelling: Spelling,
    ) -> Result<Name, Error> {
        let short = sum.name(store, spelling)? + rest;
        let first = short.split(' ').next().unwrap_or_default();
        let braced = match sum.0[..] {
            _ if spelling == Spelling::Latex => return Ok(Name::of_formula(short)),
            [(count @ (1 | -1), value)] if first == short && store.as_number(value).is_some() => {
                Name::new(store, store.times(count, value)?, spelling)?.braced
            }
            _ => short
                .starts_with(['+', '-', '−', '±'])
                .then(|| format!("({first}){}", &short[first.len()..]).into()),
        };
        Ok(Name { short: short.into(), braced, named: Named::Formula })
    }

    /// The names of `values`, joined by `; `.
    pub fn list(store: &Store, values: &[Handle], spelling: Spelling) -> Result<Name, Error> {
        let names = values.iter().map(|&value| Name::new(store, value, spelling));
        let names: Vec<Name> = names.collect::<Result<_, _>>()?;
        let mut safe: Vec<String> =
            names.iter().map(|name| enclosed(name.in_csv().to_owned())).collect();
        // A negative integer is a number alone, but the start of a formula at the head of a list.
        if names.len() > 1 && safe[0].starts_with('-') {
            safe[0] = braced(store, values[0], spelling, &safe[0]);
        }
        let short = names
            .iter()
            .map(|name| enclosed(name.short().to_owned()))
            .collect::<Vec<_>>()
            .join("; ");
        Ok(Name { short: short.into(), braced: Some(safe.join("; ").into()), named: Named::List })
    }

    /// Names that are spelled already, joined by `; `. Only a negative integer may start with a sign.
    pub fn spelled(names: &[String]) -> Name {
        let is_formula = names.len() > 1 && names[0].starts_with('-');
        let braced =
            is_formula.then(|| format!("({}); {}", names[0], names[1..].join("; ")).into());
        Name {
            short: names.join("; ").into(),
            braced,
            named: if names.len() == 1 { Named::Value } else { Named::List },
        }
    }

    /// A formula that is spelled already. Only in LaTeX may it start with a sign.
    pub fn of_formula(formula: String) -> Name {
        let braced = formula.starts_with('-').then(|| grouped(&formula).into());
        Name { short: formula.into(), braced, named: Named::Formula }
    }

    /// What it is of.
    pub fn named(&self) -> Named {
        self.named
    }

    /// The name that people write.
    pub fn short(&self) -> &str {
        &self.short
    }

    /// The name that a spreadsheet leaves alone.
    pub fn in_csv(&self) -> &str {
        self.braced.as_ref().unwrap_or(&self.short)
    }
}

/// LaTeX in a group that typesets as nothing. Only a command shows a reader that the braces are no game's.
fn grouped(latex: &str) -> String {
    format!("{}{{{latex}}}", if latex.contains('\\') { "" } else { r"\mathord" })
}

/// Parentheses serve where the options are too many to write.
fn braced(store: &Store, value: Handle, spelling: Spelling, short: &str) -> String {
    const LONGEST_LISTED_NIMBER: u64 = 16;
    if spelling == Spelling::Latex {
        return grouped(short);
    }
    let is_wide = store.as_number_up_star(value).is_some_and(|x| x.nimber > LONGEST_LISTED_NIMBER);
    let braced = (!is_wide).then(|| store.braced_name(value, spelling).ok()).flatten();
    braced.unwrap_or_else(|| format!("({short})"))
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.short)
    }
}
