//! Which values are meant.

use census::{MaxOptions, Universe};
use counting::{LAST_DAY, Sampler};
use query::Population;
use tables::counted;
use value_core::Store;
use work::Progress;

use crate::error::{Result, refuse};

/// The values of a day, of a part of it, or a sample. The default is all of day 3.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Range {
    /// If none is given it is day 3, day 4 for a sample, and day 2 where misère play is listed no further.
    pub day: Option<u32>,
    /// Which games are admitted.
    pub universe: Universe,
    /// Whether whoever cannot move wins. Games are then compared within the universe.
    pub is_misere: bool,
    /// Only the forms with so few options.
    pub max_options: Option<MaxOptions>,
    /// Uniform draws, in place of the whole day.
    pub sample: Option<Draws>,
}

/// Independent uniform draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draws {
    /// How many, up to [`Draws::MOST`]. A larger count continues the same sequence.
    pub count: usize,
    /// Names the sequence.
    pub seed: u64,
    /// Whether only the values that are their own negatives are drawn.
    pub are_self_negative: bool,
}

impl Draws {
    /// The largest sample.
    pub const MOST: usize = Sampler::MOST_DRAWS;

    /// What draws them from `day`.
    pub fn sampler(self, day: u32) -> Result<Sampler> {
        Ok(if self.are_self_negative { Sampler::self_negatives(day) } else { Sampler::all(day) }?)
    }
}

impl Range {
    /// All the values born by `day`.
    pub fn of_day(day: u32) -> Range {
        Range { day: Some(day), ..Range::default() }
    }

    /// The day that is meant, if the choices go together.
    pub fn day_number(&self) -> Result<u32> {
        let is_part =
            self.universe != Universe::All || self.is_misere || self.max_options.is_some();
        refuse(
            self.sample.is_some() && is_part,
            "a sample is drawn from a whole day of all games",
        )?;
        refuse(self.is_misere && self.max_options.is_some(), "misère play has no corners")?;
        Ok(match self.day {
            Some(day) => day,
            None if self.sample.is_some() => LAST_DAY + 1,
            None if self.is_misere => LAST_DAY.min(census::misere::last_listed_day(self.universe)?),
            None => LAST_DAY,
        })
    }

    pub(crate) fn population<'s>(
        &self,
        store: &'s Store,
        progress: Progress<'_>,
    ) -> Result<Population<'s>> {
        let day = self.day_number()?;
        Ok(match self.sample {
            Some(draws) => {
                Population::sample(store, &draws.sampler(day)?, draws.count, draws.seed, progress)
            }
            None if self.is_misere => Population::misere(day, self.universe),
            None => Population::listed(store, day, self.universe, self.max_options, progress),
        }?)
    }

    /// Such as "the 1,474 values born by day 3", if it has `size` values.
    pub(crate) fn description(&self, size: usize) -> Result<String> {
        let day = self.day_number()?;
        if let Some(Draws { seed, .. }) = self.sample {
            return Ok(format!(
                "a sample of {} from day {day}, with seed {seed}",
                counted(size, "uniform draw")
            ));
        }
        let mut words = format!("the {} born by day {day}", counted(size, "value"));
        if self.universe != Universe::All {
            words += &format!(" in the universe {}", self.universe);
        }
        if self.is_misere {
            words += " under misère play";
        }
        words.extend(self.max_options.map(|bound| format!(", within the corner {bound}")));
        Ok(words)
    }
}
