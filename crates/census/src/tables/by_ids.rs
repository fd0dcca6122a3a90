//! The tables of a listed day that give its values by their ids.

use std::borrow::Cow;

use itertools::Itertools;
use posets::{Direction, Id};
use tables::{Cell, Column, Name, Table, row};
use value_core::Player;

use crate::day::Day;
use crate::statistics::fields::bracketed;
use crate::statistics::relations::Relations;
use crate::statistics::summary::ComparabilityRow;

row! {
    struct AntichainRow {
        /// The option set's id: by size, then by members.
        id: usize,
        /// How many members it has.
        size: usize,
        /// The ids of its members, in square brackets.
        members: String,
    }
}

row! {
    struct FormRow {
        /// The id of Left's option set.
        left_antichain_id: u32,
        /// The id of Right's option set.
        right_antichain_id: u32,
        /// The id of the form's value.
        value_id: Id,
        /// Whether the form is its value's canonical form.
        is_canonical: bool,
    }
}

row! {
    struct CoverRow {
        /// The id of the lesser value.
        lower_id: Id,
        /// The id of the greater, with no value between the two.
        upper_id: Id,
    }
}

row! {
    struct JoinMeetRow {
        /// The smaller id of two confused values.
        a_id: Id,
        /// The larger id.
        b_id: Id,
        /// The id of their least upper bound within the day.
        join_id: Option<Id>,
        /// The id of their greatest lower bound within the day.
        meet_id: Option<Id>,
    }
}

/// The name of each id, if the tables are to have names beside their ids.
pub(crate) type Names<'a> = Option<std::sync::Arc<[&'a Name]>>;

/// The tables of the forms and of the order, as far as the day has them.
pub(crate) fn tables<'a>(
    day: &'a Day,
    relations: &'a Relations,
    comparability: &[ComparabilityRow],
    names: &Names<'a>,
) -> Vec<Table<'a>> {
    let mut tables = Vec::new();
    if !day.form_values.is_empty() {
        tables.extend(form_tables(day, names));
    }
    if let Some(structure) = &relations.structure {
        let covers = structure.covers();
        let covers = Table::from_fn("covers", covers.len(), |index| {
            let (lower_id, upper_id) = covers[index];
            CoverRow { lower_id, upper_id }
        });
        tables.push(with_names(covers, &[(0, "lower_value"), (1, "upper_value")], names));
        if let Some(bounds) = relations.lattice_bounds() {
            let pairs = bounds.incomparable();
            let table = Table::from_fn("joins_meets", pairs.len(), |index| {
                let [a_id, b_id] = pairs[index].ends();
                let [join_id, meet_id] = Direction::BOTH.map(|way| pairs[index].bound(way));
                JoinMeetRow { a_id, b_id, join_id, meet_id }
            });
            let beside = [(0, "a_value"), (1, "b_value"), (2, "join_value"), (3, "meet_value")];
            tables.push(with_names(table, &beside, names));
        }
        tables.push(Table::new("comparability", comparability.to_vec()));
    }
    tables
}

fn form_tables<'a>(day: &'a Day, names: &Names<'a>) -> [Table<'a>; 2] {
    let count = day.antichains.as_ref().map_or(1, |all| all.len());
    let mut antichains = Table::from_fn("antichains", count, |id| {
        let members = day.antichain(id as u32);
        AntichainRow { id, size: members.len(), members: bracketed(&members) }
    });
    let forms = Table::from_fn("forms", day.form_values.len(), |index| {
        let form = day.form_values[index];
        let is_own =
            |side| day.antichain(form.antichains[side])[..] == *day.options(form.value, side);
        FormRow {
            left_antichain_id: form.antichains[Player::Left],
            right_antichain_id: form.antichains[Player::Right],
            value_id: form.value,
            is_canonical: Player::BOTH.into_iter().all(is_own),
        }
    });
    let mut forms = with_names(forms, &[(2, "value")], names);
    if let Some(names) = names.clone() {
        // The brackets keep the list text, so the short names are safe inside them.
        let members = move |antichain: u32| {
            let names = day.antichain(antichain).into_iter().map(|id| names[id.index()]);
            Cell::Text(format!("[{}]", names.format("; ")).into())
        };
        let column = |name| Column::new(name, "The values in the option set to the left.");
        for (side, name) in [(Player::Right, "right_options"), (Player::Left, "left_options")] {
            let members = members.clone();
            let of_form = move |index: usize| members(day.form_values[index].antichains[side]);
            forms = forms.with_column(side as usize, column(name), move |index, _| of_form(index));
        }
        antichains =
            antichains.with_column(2, column("member_values"), move |id, _| members(id as u32));
    }
    [antichains, forms]
}

/// Puts a column of names, under each heading of `beside`, to the right of the ids at that place.
pub(crate) fn with_names<'a>(
    mut table: Table<'a>,
    beside: &[(usize, &'static str)],
    names: &Names<'a>,
) -> Table<'a> {
    for &(place, heading) in beside.iter().rev() {
        let Some(names) = names.clone() else { break };
        let column = Column::new(heading, "The value whose id is to the left.");
        table = table.with_column(place, column, move |_, id| match *id {
            Cell::Natural(id) => Cell::Name(Cow::Borrowed(names[id as usize])),
            _ => Cell::Empty,
        });
    }
    table
}
