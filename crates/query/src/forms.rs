//! The forms of a day as a population, and the fields that a form has beside those of its value.

use census::{ForPlayers, FormList, Universe};
use rayon::prelude::*;
use strum::{EnumString, IntoStaticStr, VariantArray};
use tables::Column;
use value_core::{Datum, FieldType, Form, Handle, Player, Spelling, Store};
use work::TryMapInOrder;

use crate::error::Result;

/// A property of a form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum FormField {
    Form,
    Depth,
    FormWidth,
    IsCanonical,
    DominatedCount,
    NeedsBypass,
    FormLeftOptions,
    FormRightOptions,
    FormWeight,
}

impl FormField {
    pub const ALL: &[FormField] = FormField::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn field_type(self) -> FieldType {
        match self {
            FormField::Form => FieldType::Text,
            FormField::Depth | FormField::FormWidth | FormField::DominatedCount => FieldType::Count,
            FormField::FormWeight => FieldType::Count,
            FormField::FormLeftOptions | FormField::FormRightOptions => FieldType::Values,
            FormField::IsCanonical | FormField::NeedsBypass => FieldType::Truth,
        }
    }

    pub fn column(self) -> Column {
        let meaning = match self {
            FormField::Form => "The form, with every option that it has.",
            FormField::Depth => "One more than the birthday of its youngest option; 0 for `{|}`.",
            FormField::FormWidth => "How many options the two players have together.",
            FormField::IsCanonical => "Whether it is the canonical form of its value.",
            FormField::DominatedCount => "How many options another of the same player dominates.",
            FormField::NeedsBypass => {
                "Whether it is still not canonical once its dominated options are deleted."
            }
            FormField::FormLeftOptions => "Left's options, as the form has them.",
            FormField::FormRightOptions => "Right's options, as the form has them.",
            FormField::FormWeight => {
                "How many pairs of subsets of the day before have the same undominated options."
            }
        };
        Column::new(self.name(), meaning)
    }
}

/// Forms whose options are in a store.
#[derive(Debug)]
pub(crate) struct Forms {
    list: FormList,
    /// The values of the day before, which are the options.
    older: Vec<Handle>,
}

impl Forms {
    pub fn new(store: &Store, list: FormList) -> Result<Forms> {
        let older = list.base().map_or(Ok(Vec::new()), |base| base.values(store))?;
        Ok(Forms { list, older })
    }

    fn handles(&self, ids: &[posets::Id]) -> Vec<Handle> {
        ids.iter().map(|id| self.older[id.index()]).collect()
    }

    fn options(&self, place: usize) -> [Vec<Handle>; 2] {
        Player::BOTH.map(|side| self.handles(self.list.options(place, side)))
    }

    /// The value of each form. In the reduced universe that is its reduced value, as in a census.
    pub fn values(&self, store: &Store, universe: Universe) -> Result<Vec<Handle>> {
        (0..self.list.len()).into_par_iter().try_map_in_order(|place| {
            let [left, right] = self.options(place);
            let value = store.canonical(&left, &right)?;
            Ok(if universe == Universe::Reduced { store.reduced(value)? } else { value })
        })
    }

    pub fn name(&self, store: &Store, place: usize, spelling: Spelling) -> Result<String> {
        let [left, right] = self.options(place);
        Ok(store.form_name(&Form::new(store, &left, &right), spelling)?)
    }

    /// A field of the form at `place`, which has this `value`.
    pub fn field(
        &self,
        store: &Store,
        field: FormField,
        place: usize,
        value: Handle,
    ) -> Result<Datum> {
        let all = Player::BOTH.map(|side| self.list.options(place, side));
        let best = Player::BOTH.map(|side| self.list.best_options(place, side));
        Ok(match field {
            FormField::Form => Datum::Text(self.name(store, place, Spelling::Ascii)?),
            FormField::Depth => {
                let options = all.into_iter().flatten();
                let depths = options.map(|id| store.birthday(self.older[id.index()]) + 1);
                Datum::Count(depths.max().unwrap_or(0))
            }
            FormField::FormWidth => Datum::Count(width(all)),
            FormField::DominatedCount => Datum::Count(width(all) - width(best)),
            FormField::IsCanonical => Datum::Truth(self.are_canonical(store, all, value)?),
            FormField::NeedsBypass => Datum::Truth(!self.are_canonical(store, best, value)?),
            FormField::FormLeftOptions => Datum::Values(self.handles(all[Player::Left])),
            FormField::FormRightOptions => Datum::Values(self.handles(all[Player::Right])),
            FormField::FormWeight => Datum::Count(self.weight(best)?),
        })
    }

    /// How many pairs of subsets have the undominated options `best`. Such a subset may have or lack each
    /// value that those dominate.
    fn weight(&self, best: [&[posets::Id]; 2]) -> Result<u64> {
        let Some(base) = self.list.base() else { return Ok(1) };
        let order = base.order()?;
        let dominated: usize =
            Player::BOTH.iter().map(|&side| order.dominated_count(side, best[side])).sum();
        let weight = 2_i64.checked_pow(dominated as u32).ok_or(value_core::Error::Overflow)?;
        Ok(weight as u64)
    }

    /// Whether `options` are exactly those of the canonical form of `value`.
    fn are_canonical(
        &self,
        store: &Store,
        options: [&[posets::Id]; 2],
        value: Handle,
    ) -> Result<bool> {
        for side in Player::BOTH {
            let canonical = store.options(value, side)?;
            let is_same = canonical.len() == options[side].len()
                && options[side].iter().all(|id| canonical.contains(&self.older[id.index()]));
            if !is_same {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

fn width([left, right]: [&[posets::Id]; 2]) -> u64 {
    (left.len() + right.len()) as u64
}
