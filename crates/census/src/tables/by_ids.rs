//! The tables of a listed day that give its values by their ids.

use posets::{Direction, Id, PairBounds, Structure};
use tables::{Table, row};
use value_core::Player;

use super::names::Names;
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

/// The tables of the forms and of the order, as far as the day has them.
pub(crate) fn tables<'a>(
    day: &'a Day,
    relations: &'a Relations,
    comparability: &[ComparabilityRow],
    names: &Names<'a>,
) -> Vec<Table<'a>> {
    let mut tables = Vec::new();
    if !day.form_values.is_empty() {
        tables.push(antichains(day, names));
        tables.push(forms(day, names));
    }
    if let Some(structure) = &relations.structure {
        tables.push(covers(structure, names));
        if let Some(bounds) = relations.lattice_bounds() {
            tables.push(joins_meets(bounds, names));
        }
        tables.push(Table::new("comparability", comparability.to_vec()));
    }
    tables
}

fn antichains<'a>(day: &'a Day, names: &Names<'a>) -> Table<'a> {
    let table = Table::from_fn("antichains", day.antichain_count(), |id| {
        let members = day.antichain(id as u32);
        AntichainRow { id, size: members.len(), members: bracketed(&members) }
    });
    names.beside_set(table, "members", "member_values", |id| day.antichain(id as u32))
}

fn forms<'a>(day: &'a Day, names: &Names<'a>) -> Table<'a> {
    let table = Table::from_fn("forms", day.form_values.len(), |row| {
        let form = day.form_values[row];
        let is_canonical = Player::BOTH
            .into_iter()
            .all(|side| day.antichain(form.antichains[side])[..] == *day.options(form.value, side));
        FormRow {
            left_antichain_id: form.antichains[Player::Left],
            right_antichain_id: form.antichains[Player::Right],
            value_id: form.value,
            is_canonical,
        }
    });
    let table = names.beside_set(table, "left_antichain_id", "left_options", |row| {
        day.antichain(day.form_values[row].antichains[Player::Left])
    });
    let table = names.beside_set(table, "right_antichain_id", "right_options", |row| {
        day.antichain(day.form_values[row].antichains[Player::Right])
    });
    names.beside(table, "value_id", "value")
}

fn covers<'a>(structure: &'a Structure, names: &Names<'a>) -> Table<'a> {
    let covers = structure.covers();
    let table = Table::from_fn("covers", covers.len(), |row| {
        let (lower_id, upper_id) = covers[row];
        CoverRow { lower_id, upper_id }
    });
    let table = names.beside(table, "lower_id", "lower_value");
    names.beside(table, "upper_id", "upper_value")
}

fn joins_meets<'a>(bounds: &'a PairBounds, names: &Names<'a>) -> Table<'a> {
    let pairs = bounds.incomparable();
    let table = Table::from_fn("joins_meets", pairs.len(), |row| {
        let pair = &pairs[row];
        let [a_id, b_id] = pair.ends();
        let join_id = pair.bound(Direction::Up);
        let meet_id = pair.bound(Direction::Down);
        JoinMeetRow { a_id, b_id, join_id, meet_id }
    });
    let table = names.beside(table, "a_id", "a_value");
    let table = names.beside(table, "b_id", "b_value");
    let table = names.beside(table, "join_id", "join_value");
    names.beside(table, "meet_id", "meet_value")
}
