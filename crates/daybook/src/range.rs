//! Which values are meant.

use census::{MaxOptions, PlayKind, Universe};
use counting::LAST_DAY;
use query::Population;
use tables::counted;
use value_core::Store;
use work::Progress;

use crate::error::{Error, Result};
use crate::sampling::Draws;

/// The day that is meant where none is named.
const USUAL_DAY: u32 = 3;

/// The values of a day, of a part of it, or a sample. The default is all of day 3.
///
/// ```
/// use daybook::{MaxOptions, Range, UNWATCHED};
///
/// let corner = Range { max_options: Some(MaxOptions { left: 1, right: 1 }), ..Range::of_day(3) };
/// assert_eq!(corner.list(UNWATCHED)?.len(), 174);
/// # Ok::<(), daybook::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Range {
    /// If none is given it is day 3, day 4 for a sample, and day 2 where misère play is listed no further.
    pub day: Option<u32>,
    /// Which games are admitted.
    pub universe: Universe,
    /// Normal or misère play. Under misère play games are compared within the universe.
    pub play: PlayKind,
    /// Only the forms with so few options.
    pub max_options: Option<MaxOptions>,
    /// Uniform draws, in place of the whole day.
    pub sample: Option<Draws>,
}

impl Range {
    /// All the values born by `day`.
    pub fn of_day(day: u32) -> Range {
        Range { day: Some(day), ..Range::default() }
    }

    pub(crate) fn is_misere(&self) -> bool {
        self.play == PlayKind::Misere
    }

    /// Whether it is the whole of day 4, which is counted and not listed.
    pub(crate) fn is_day_four(&self) -> bool {
        *self == Range::of_day(LAST_DAY + 1)
    }

    /// The day that is meant, if the choices go together.
    pub fn day_number(&self) -> Result<u32> {
        let is_part =
            self.universe != Universe::All || self.is_misere() || self.max_options.is_some();
        if self.sample.is_some() && is_part {
            return Err(Error::Refused("a sample is drawn from a whole day of all games"));
        }
        if self.is_misere() && self.max_options.is_some() {
            return Err(Error::Refused("misère play has no corners"));
        }
        Ok(match self.day {
            Some(day) => day,
            None if self.sample.is_some() => LAST_DAY + 1,
            None if self.is_misere() => {
                USUAL_DAY.min(census::misere::last_listed_day(self.universe)?)
            }
            None => USUAL_DAY,
        })
    }

    /// Its values, for a question.
    pub(crate) fn population<'s>(
        &self,
        store: &'s Store,
        progress: Progress<'_>,
    ) -> Result<Population<'s>> {
        let day = self.day_number()?;
        Ok(match self.sample {
            Some(draws) => {
                let sampler = draws.sampler(day)?;
                Population::sample(store, &sampler, draws.count, draws.seed, progress)?
                    .on_day(Some(day))
            }
            None if self.is_misere() => Population::misere(day, self.universe)?,
            None => Population::listed(store, day, self.universe, self.max_options, progress)?,
        })
    }

    /// Such as "the 1,474 values born by day 3", if it has `size` values.
    pub(crate) fn description(&self, size: usize) -> Result<String> {
        let day = self.day_number()?;
        Ok(match self.sample {
            Some(Draws { seed, .. }) => {
                let draws = counted(size, "uniform draw");
                format!("a sample of {draws} from day {day}, with seed {seed}")
            }
            None => {
                format!("the {} born by day {day}{}", counted(size, "value"), self.qualifiers())
            }
        })
    }

    /// The words for its universe, its kind of play and its corner, where these are not the usual ones.
    pub(crate) fn qualifiers(&self) -> String {
        let mut words = String::new();
        if self.universe != Universe::All {
            words += &format!(" in the universe {}", self.universe);
        }
        if self.is_misere() {
            words += " under misère play";
        }
        if let Some(bound) = self.max_options {
            words += &format!(", within the corner {bound}");
        }
        words
    }
}
