//! The values that a question or a group is about.

use census::OptionSets;
use query::{OwnColumn, Population};
use tables::counted;
use value_core::Store;
use work::Progress;

use crate::error::{Error, Result};
use crate::range::Range;
use crate::value::Value;
use crate::value::shelf::copy_all_to;

/// A store of more bytes than this is freed on a thread of its own, since that takes a while.
const LARGE_STORE: u64 = 1 << 20;

/// What the variables of a question range over: a [`Range`], its forms, or a list of one's own; or else
/// the values that an expression takes on one of these.
///
/// ```
/// use daybook::{Domain, OptionSets, Range, Selection, Spelling, UNWATCHED};
///
/// let forms = Domain { forms: Some(OptionSets::Subsets), ..Range::of_day(2).into() };
/// let older = Selection { condition: Some("depth > birthday"), ..Selection::default() };
/// assert_eq!(forms.select(&older, Spelling::Ascii, UNWATCHED)?.matches, 24);
/// # Ok::<(), daybook::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Domain {
    /// It is left at its default beside a list.
    pub range: Range,
    /// The forms of the range, with option sets of this kind, in place of its values.
    pub forms: Option<OptionSets>,
    /// Up to [`Domain::MOST_LISTED`] values. The id of each is its number, from 1.
    pub list: Option<Vec<Value>>,
    /// Further columns of the list, each with a cell for every value. A selection can show them, and
    /// group and sort by them.
    pub columns: Vec<OwnColumn>,
    /// An expression in G, H and K, whose distinct values take the place of those that it ranges over.
    pub from: Option<String>,
}

/// The members of a domain, ready for a question.
pub(crate) struct Loaded<'s> {
    pub store: &'s Store,
    pub population: Population<'s>,
    /// What they are, in words.
    pub among: String,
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
        (self.list.is_none() && self.from.is_none() && self.forms.is_none()).then_some(self.range)
    }

    /// Puts its members into `store`.
    pub(crate) fn load<'s>(
        &'s self,
        store: &'s Store,
        progress: Progress<'_>,
    ) -> Result<Loaded<'s>> {
        if self.list.is_none() && !self.columns.is_empty() {
            return Err(Error::Refused("only a list of values has columns of its own"));
        }
        let loaded = match (&self.list, self.forms) {
            (Some(list), _) => self.load_list(store, list)?,
            (None, Some(option_sets)) => self.load_forms(store, option_sets, progress)?,
            (None, None) => {
                let population = self.range.population(store, progress)?;
                Loaded { store, among: self.range.description(population.size())?, population }
            }
        };
        let Some(text) = &self.from else { return Ok(loaded) };
        let values = loaded.population.image(text, progress)?;
        let among =
            format!("the {} of `{text}` over {}", counted(values.len(), "value"), loaded.among);
        Ok(Loaded { store, population: Population::of_values(store, values), among })
    }

    fn load_list<'s>(&'s self, store: &'s Store, list: &[Value]) -> Result<Loaded<'s>> {
        if self.range != Range::default() || self.forms.is_some() {
            return Err(Error::Refused(
                "a list of values has no day, universe, corner, forms, sample or misère play",
            ));
        }
        if list.len() > Domain::MOST_LISTED {
            return Err(Error::Refused("a list has at most two million values"));
        }
        if self.columns.iter().any(|column| column.cells.len() != list.len()) {
            return Err(Error::Refused("a column of a list has one cell for each value"));
        }
        let population = Population::of_values(store, copy_all_to(list, store)?);
        let among = format!("the {} given", counted(list.len(), "value"));
        Ok(Loaded { store, population: population.with_columns(&self.columns), among })
    }

    fn load_forms<'s>(
        &self,
        store: &'s Store,
        option_sets: OptionSets,
        progress: Progress<'_>,
    ) -> Result<Loaded<'s>> {
        let range = self.range;
        if range.is_misere() || range.sample.is_some() {
            return Err(Error::Refused("forms are listed under normal play, and not for a sample"));
        }
        let day = range.day_number()?;
        let population = Population::forms(
            store,
            day,
            range.universe,
            range.max_options,
            option_sets,
            progress,
        )?;
        let kind = match option_sets {
            OptionSets::Subsets => "",
            OptionSets::Antichains => " without dominated options",
        };
        let forms = counted(population.size(), "form");
        let among = format!("the {forms} of day {day}{kind}{}", range.qualifiers());
        Ok(Loaded { store, population, among })
    }
}

/// Runs `work` with a store of its own, since a search leaves much behind.
pub(super) fn in_fresh_store<T>(work: impl FnOnce(&Store) -> T) -> T {
    let store = Store::new();
    let result = work(&store);
    if store.bytes() > LARGE_STORE {
        // If no thread can be started, the store is freed here after all.
        _ = std::thread::Builder::new().spawn(move || drop(store));
    }
    result
}
