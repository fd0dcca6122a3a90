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
    /// The name for CSV. It is absent where the short name is safe.
    safe: Option<Arc<str>>,
    named: Named,
}

/// What a [`Name`] stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Named {
    /// One value.
    Value,
    /// A list of values, of any length.
    List,
    /// A sum that is left as a sum, or a comparison.
    Formula,
}

/// The signs that make a spreadsheet take a cell for a formula, in ASCII and in Unicode.
const SIGNS: [char; 4] = ['+', '-', '−', '±'];

/// What stands between the values of a list.
const SEPARATOR: &str = "; ";

impl Name {
    /// The names of `value`.
    pub fn new(store: &Store, value: Handle, spelling: Spelling) -> Result<Name, Error> {
        let short = store.name(value, spelling)?;
        let is_safe = match store.as_number(value) {
            Some(integer) if integer.exponent() == 0 => fits_sheet(&integer.decimal()),
            // A fraction with a slash would become a date.
            Some(_) if spelling != Spelling::Latex => false,
            _ => !short.starts_with(SIGNS),
        };
        let safe = (!is_safe).then(|| safe_name(store, value, spelling, &short).into());
        Ok(Name { short: short.into(), safe, named: Named::Value })
    }

    /// The names of `sum`, with the text `rest` after it. For a spreadsheet, a first term that has a
    /// sign stands in parentheses, and a sum that is a single number is named as that number is.
    pub fn of_sum(
        store: &Store,
        sum: &Combination,
        rest: &str,
        spelling: Spelling,
    ) -> Result<Name, Error> {
        let short = sum.name(store, spelling)? + rest;
        if spelling == Spelling::Latex {
            return Ok(Name::of_formula(short));
        }
        let end_of_first = short.find(' ').unwrap_or(short.len());
        let (first_term, later_terms) = short.split_at(end_of_first);
        let Combination(terms) = sum;
        let safe = match terms[..] {
            [(copies @ (1 | -1), value)]
                if later_terms.is_empty() && store.as_number(value).is_some() =>
            {
                Name::new(store, store.times(copies, value)?, spelling)?.safe
            }
            _ if short.starts_with(SIGNS) => Some(format!("({first_term}){later_terms}").into()),
            _ => None,
        };
        Ok(Name { short: short.into(), safe, named: Named::Formula })
    }

    /// The names of `values`, joined by `; `.
    pub fn list(store: &Store, values: &[Handle], spelling: Spelling) -> Result<Name, Error> {
        let mut short = Vec::new();
        let mut safe = Vec::new();
        for &value in values {
            let name = Name::new(store, value, spelling)?;
            short.push(enclosed(name.short().to_owned()));
            safe.push(enclosed(name.in_csv().to_owned()));
        }
        if starts_like_formula(&safe) {
            safe[0] = safe_name(store, values[0], spelling, &safe[0]);
        }
        Ok(Name {
            short: short.join(SEPARATOR).into(),
            safe: Some(safe.join(SEPARATOR).into()),
            named: Named::List,
        })
    }

    /// Names that are spelled already, joined by `; `. Only a negative integer may start with a sign.
    pub fn spelled(names: &[String]) -> Name {
        let safe = starts_like_formula(names)
            .then(|| format!("({}){SEPARATOR}{}", names[0], names[1..].join(SEPARATOR)).into());
        Name {
            short: names.join(SEPARATOR).into(),
            safe,
            named: if names.len() == 1 { Named::Value } else { Named::List },
        }
    }

    /// A formula that is spelled already. Only in LaTeX may it start with a sign.
    pub fn of_formula(formula: String) -> Name {
        let safe = formula.starts_with('-').then(|| in_latex_group(&formula).into());
        Name { short: formula.into(), safe, named: Named::Formula }
    }

    /// Whether this is the name of a value, of a list or of a formula.
    pub fn named(&self) -> Named {
        self.named
    }

    /// The name that people write.
    pub fn short(&self) -> &str {
        &self.short
    }

    /// The name that a spreadsheet leaves alone.
    pub fn in_csv(&self) -> &str {
        self.safe.as_ref().unwrap_or(&self.short)
    }
}

/// Whether a spreadsheet would take the list of `names` for a formula. A negative integer is a number
/// when it stands alone, but the start of a formula at the head of a list.
fn starts_like_formula(names: &[String]) -> bool {
    names.len() > 1 && names[0].starts_with('-')
}

/// Puts `latex` in a group, whose braces typeset as nothing.
fn in_latex_group(latex: &str) -> String {
    // Text without a command would read back as plain notation, in which braces make a game.
    if latex.contains('\\') { format!("{{{latex}}}") } else { format!(r"\mathord{{{latex}}}") }
}

/// The name for CSV of a `value` whose `short` name a spreadsheet would alter. It is the name with
/// outer braces, or else the short name in parentheses where the options are too many to write.
fn safe_name(store: &Store, value: Handle, spelling: Spelling, short: &str) -> String {
    const LONGEST_LISTED_NIMBER: u64 = 16;
    if spelling == Spelling::Latex {
        return in_latex_group(short);
    }
    let parts = store.as_number_up_star(value);
    let has_many_options = parts.is_some_and(|parts| parts.nimber > LONGEST_LISTED_NIMBER);
    if !has_many_options && let Ok(braced) = store.braced_name(value, spelling) {
        return braced;
    }
    format!("({short})")
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.short)
    }
}
