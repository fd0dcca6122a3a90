//! The fields that a value has within its day. Those that it has by itself are [`value_core::Field`].

use itertools::Itertools;
use posets::{Direction, Id, bits};
use strum::{EnumString, IntoStaticStr, VariantArray};
use tables::{Cell, Column, ToCell};
use value_core::{FieldType, Player};

use super::relations::Relations;
use crate::day::Day;

/// Declares [`DayField`] from one line for each field: its meaning, its name, its type and its formula.
macro_rules! day_fields {
    (|$day:ident, $relations:ident, $id:ident| $(#[doc = $meaning:literal] $name:ident: $type:ident = $body:expr;)+) => {
        /// A property that a value has as a member of a listed day.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
        #[strum(serialize_all = "snake_case")]
        pub enum DayField {
            $(#[doc = $meaning] $name,)+
        }

        impl DayField {
            /// Its type.
            pub fn field_type(self) -> FieldType {
                match self { $(DayField::$name => FieldType::$type,)+ }
            }

            /// Its heading and its meaning.
            pub fn column(self) -> Column {
                let column = Column::new(self.name(), match self { $(DayField::$name => $meaning,)+ });
                if self == DayField::RawForms { column.of::<num_bigint::BigUint>() } else { column }
            }

            /// This field of a value; empty where the day does not tell.
            pub fn of(self, $day: &Day, $relations: &Relations, $id: Id) -> Cell<'static> {
                match self { $(DayField::$name => $body.to_cell().into_owned(),)+ }
            }
        }
    };
}

impl DayField {
    /// Every field.
    pub const ALL: &[DayField] = DayField::VARIANTS;

    /// Its name, in snake_case.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

day_fields! { |day, relations, id|
    /// The value's id: by birthday, then by Left's options, then by Right's.
    Id: Count = id;
    /// The id of its negative; empty if a corner does not hold that.
    NegativeId: Count = relations.negatives[id.index()];
    /// The length of the longest chain below it; 0 at the bottom.
    Rank: Count = relations.structure.as_ref().map(|structure| structure.rank(id));
    /// The values just below it.
    Covers: Count = relations.count_covers(|_, upper| upper == id);
    /// The values just above it.
    CoveredBy: Count = relations.count_covers(|lower, _| lower == id);
    /// The ids of Left's canonical options, in square brackets.
    LeftOptionIds: Text = bracketed(day.options(id, Player::Left));
    /// The ids of Right's canonical options, in square brackets.
    RightOptionIds: Text = bracketed(day.options(id, Player::Right));
    /// Values strictly greater.
    Above: Count = beyond(day, Direction::Up, id);
    /// Values strictly less.
    Below: Count = beyond(day, Direction::Down, id);
    /// Values that are neither greater, less nor equal.
    Confused: Count = confused(day, id);
    /// Pairs of antichains that have this value.
    Forms: Count = day.forms(id);
    /// Pairs of arbitrary subsets of the day before that have this value; empty in a corner.
    RawForms: Count = day.raw_forms(id).cloned();
    /// Pairs of distinct values, comparable ones included, whose join this is.
    TimesJoin: Count = relations.lattice_bounds().map(|bounds| bounds.times(Direction::Up, id));
    /// Pairs of distinct values, comparable ones included, whose meet this is.
    TimesMeet: Count = relations.lattice_bounds().map(|bounds| bounds.times(Direction::Down, id));
    /// Whether it covers exactly one value of the lattice.
    IsJoinIrreducible: Truth =
        relations.lattice().map(|lattice| lattice.join_irreducibles().contains(&id));
    /// Whether it is in the antichain that witnesses the width.
    InWidestAntichain: Truth =
        relations.structure.as_ref().map(|shape| shape.widest_antichain().binary_search(&id).is_ok());
}

/// Such as `[0,3]`.
pub(crate) fn bracketed(ids: &[Id]) -> String {
    format!("[{}]", ids.iter().join(","))
}

/// How many values lie strictly beyond `id` in `direction`, if the day has an order.
fn beyond(day: &Day, direction: Direction, id: Id) -> Option<usize> {
    day.order().ok().map(|order| bits::count(order.beyond(direction, id)) - 1)
}

/// How many values are confused with `id`, if the day has an order.
fn confused(day: &Day, id: Id) -> Option<usize> {
    Some(day.len() - 1 - beyond(day, Direction::Up, id)? - beyond(day, Direction::Down, id)?)
}
