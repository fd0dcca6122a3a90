//! The values that a question ranges over.

use std::sync::Arc;

use census::{Corner, Day, FormList, LISTED_VALUES, MaxOptions, OptionSets, Universe};
use counting::{DayFour, LAST_DAY, Sampler};
use posets::Id;
use value_core::{Handle, Spelling, Store};
use work::Progress;

use crate::error::{QueryError, Result, Unit};
use crate::forms::Forms;
use crate::members::Members;
use crate::misere::MisereMembers;
use crate::normal::{NormalMembers, Origin};
use crate::own_columns::OwnColumn;

/// The values or the forms that each variable of a question ranges over, in a fixed order.
#[derive(Debug)]
pub struct Population<'s> {
    kind: Kind<'s>,
    pub(crate) own_columns: &'s [OwnColumn],
}

#[derive(Debug)]
enum Kind<'s> {
    Normal(Box<NormalMembers<'s>>),
    Misere(Box<MisereMembers>),
}

impl<'s> Population<'s> {
    fn of_normal(members: NormalMembers<'s>) -> Self {
        Population { kind: Kind::Normal(Box::new(members)), own_columns: &[] }
    }

    /// The values born by `day`, or those of its corner with `max_options`, up to two million.
    pub fn listed(
        store: &'s Store,
        day: u32,
        universe: Universe,
        max_options: Option<MaxOptions>,
        progress: Progress<'_>,
    ) -> Result<Self> {
        progress("listing values", 0, 1)?;
        let listed = match max_options {
            None => Arc::new(Day::complete(day, universe)?),
            Some(max_options) => {
                let corner = Corner::new(day, universe, max_options)?;
                let values = corner.count(progress)?.values;
                QueryError::at_most(values.into(), Unit::Values, LISTED_VALUES)?;
                corner.list()?
            }
        };
        let values = listed.values(store)?;
        Ok(Self::of_normal(NormalMembers::new(store, values, Origin::Listed(listed), Some(day))))
    }

    /// The forms of `day`, or those with at most `max_options`. A variable stands for a form's value.
    pub fn forms(
        store: &'s Store,
        day: u32,
        universe: Universe,
        max_options: Option<MaxOptions>,
        option_sets: OptionSets,
        progress: Progress<'_>,
    ) -> Result<Self> {
        progress("listing forms", 0, 1)?;
        let is_day_four = day == LAST_DAY + 1 && universe == Universe::All && max_options.is_none();
        if is_day_four && option_sets == OptionSets::Antichains {
            // Only the record knows how many these are.
            let forms = DayFour::census(Spelling::Ascii)?.today().forms;
            return Err(FormList::refusal(forms).into());
        }
        let forms = Forms::new(store, FormList::new(day, universe, max_options, option_sets)?)?;
        let values = forms.values(store, universe)?;
        let listed = match max_options {
            None => Some(Arc::new(Day::complete(day, universe)?)),
            Some(_) => None,
        };
        let origin = Origin::Forms { forms, listed };
        Ok(Self::of_normal(NormalMembers::new(store, values, origin, Some(day))))
    }

    /// The first `count` draws of `sampler` under `seed`.
    pub fn sample(
        store: &'s Store,
        sampler: &Sampler,
        count: usize,
        seed: u64,
        progress: Progress<'_>,
    ) -> Result<Self> {
        let draws = sampler.draw(count, seed, progress)?;
        Ok(Self::of_values(store, sampler.values(store, &draws, progress)?))
    }

    /// Any `values` of `store`. They have no fields of a day.
    pub fn of_values(store: &'s Store, values: Vec<Handle>) -> Self {
        Self::of_normal(NormalMembers::new(store, values, Origin::List, None))
    }

    /// The same values, taken as some of those born by `day`. That is then the day of a join or a meet.
    #[must_use]
    pub fn on_day(mut self, day: Option<u32>) -> Self {
        if let Kind::Normal(normal) = &mut self.kind {
            normal.library.usual_day = day;
        }
        self
    }

    /// The same values, each with a cell in every one of `columns`.
    #[must_use]
    pub fn with_columns(self, columns: &'s [OwnColumn]) -> Self {
        Population { own_columns: columns, ..self }
    }

    /// The values born by `day` under misère play.
    pub fn misere(day: u32, universe: Universe) -> Result<Self> {
        let day = census::misere::Day::complete(day, universe)?;
        Ok(Population { kind: Kind::Misere(Box::new(MisereMembers::new(day))), own_columns: &[] })
    }

    pub(crate) fn members(&self) -> &dyn Members {
        match &self.kind {
            Kind::Normal(normal) => &**normal,
            Kind::Misere(misere) => &**misere,
        }
    }

    pub(crate) fn normal(&self) -> Option<&NormalMembers<'s>> {
        match &self.kind {
            Kind::Normal(normal) => Some(normal),
            Kind::Misere(_) => None,
        }
    }

    /// The number of its values, or of its forms.
    pub fn size(&self) -> usize {
        self.members().len()
    }

    /// The value of each member, under normal play.
    pub fn values(&self) -> Option<&[Handle]> {
        self.normal().map(|normal| &normal.values[..])
    }

    /// The day or the corner of normal play whose values it is, if it is one.
    pub fn day(&self) -> Option<&Arc<Day>> {
        match &self.normal()?.origin {
            Origin::Listed(day) => Some(day),
            _ => None,
        }
    }

    /// The universe of its values, if they are of misère play.
    pub fn misere_universe(&self) -> Option<Universe> {
        match &self.kind {
            Kind::Normal(_) => None,
            Kind::Misere(misere) => Some(misere.day.universe()),
        }
    }

    /// The name of the value or the form at `place`.
    pub fn name(&self, place: usize, spelling: Spelling) -> Result<String> {
        self.members().evaluator()?.name(place, spelling)
    }

    pub(crate) fn is_of_forms(&self) -> bool {
        self.normal().is_some_and(|normal| normal.forms().is_some())
    }

    /// The id of its first member. A day's ids are those of its census, and any other list counts from 1.
    pub(crate) fn first_id(&self) -> u64 {
        u64::from(self.normal().is_some() && self.day().is_none())
    }

    pub(crate) fn is_self_negative(&self, place: usize) -> bool {
        match &self.kind {
            Kind::Normal(normal) => {
                normal.store.negative(normal.values[place]) == Ok(normal.values[place])
            }
            Kind::Misere(misere) => misere.day.is_self_negative(Id::new(place)),
        }
    }
}
