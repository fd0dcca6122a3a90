//! The tables of a census's folder.

use std::borrow::Cow;

use itertools::Itertools;
use posets::Direction;
use tables::{Cell, Column, Name, Table};
use value_core::Player;

use super::{Census, LastDay};
use crate::day::Day;
use crate::sampling::pairs::DrawnPairs;
use crate::statistics::listed::Statistics;
use crate::statistics::rows::{AntichainRow, CoverRow, FormRow, JoinMeetRow};
use crate::statistics::{classes, estimates, fields, shadows};

impl Census {
    /// The tables of a census folder. With `names`, each id has its value in a column beside it.
    pub fn tables(&self, names: bool) -> Vec<Table<'_>> {
        let mut tables = vec![Table::new("summary", self.days())];
        tables.extend(self.listed_tables(names));
        if let Some(LastDay { shadows, shadow_names, order_figures, drawn }) = &self.last {
            let [totals, mut by_class] = shadows::tables(shadows, shadow_names);
            if names {
                by_class = with_names(by_class, |id| &shadow_names[id]);
            }
            tables.extend(classes::tables(&self.classes));
            tables.extend([totals, by_class, estimates::table(order_figures)]);
            tables.extend(drawn.as_ref().map(DrawnPairs::table));
        }
        tables
    }

    fn listed_tables(&self, names: bool) -> Vec<Table<'_>> {
        let mut tables = Vec::new();
        let Some((day, statistics)) = &self.listed else {
            return tables;
        };
        let (listed, ids) = ((&**day, statistics, &self.store), day.ids());
        let self_negatives = ids.clone().filter(|&id| statistics.is_self_negative(id)).collect();
        tables.push(fields::table("values", fields::VALUES, listed, ids.collect()));
        tables.push(fields::table(
            "self_negatives",
            fields::SELF_NEGATIVES,
            listed,
            self_negatives,
        ));
        if !day.form_values.is_empty() {
            tables.extend(form_tables(day, statistics, names));
        }
        if let Some(ordered) = &statistics.ordered {
            let covers = ordered.structure.covers();
            tables.push(Table::from_fn("covers", covers.len(), |index| {
                let (lower_id, upper_id) = covers[index];
                CoverRow { lower_id, upper_id }
            }));
            let pairs = ordered.bounds.incomparable();
            tables.extend(ordered.is_lattice.then(|| {
                Table::from_fn("joins_meets", pairs.len(), |index| {
                    let [a_id, b_id] = pairs[index].ends();
                    let [join_id, meet_id] = Direction::BOTH.map(|way| pairs[index].bound(way));
                    JoinMeetRow { a_id, b_id, join_id, meet_id }
                })
            }));
            tables.push(Table::new("comparability", self.comparability.clone()));
        }
        if names {
            tables
                .into_iter()
                .map(|table| with_names(table, |id| &statistics.facts[id].name))
                .collect()
        } else {
            tables
        }
    }
}

fn form_tables<'a>(day: &'a Day, statistics: &'a Statistics, names: bool) -> [Table<'a>; 2] {
    let count = day.antichains.as_ref().map_or(1, |all| all.len());
    let mut antichains = Table::from_fn("antichains", count, |id| {
        let members = day.antichain(id as u32);
        AntichainRow { id, size: members.len(), members: format!("[{}]", members.iter().join(",")) }
    });
    let mut forms = Table::from_fn("forms", day.form_values.len(), |index| {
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
    if names {
        // The brackets keep the list text, so the short names are safe inside them.
        let members = move |antichain: u32| {
            let names =
                day.antichain(antichain).into_iter().map(|id| &statistics.facts[id.index()].name);
            Cell::Text(format!("[{}]", names.format("; ")).into())
        };
        let column = |name| Column::new(name, "The values in the option set to the left.");
        antichains = antichains
            .with_column("members", column("member_values"), move |id, _| members(id as u32));
        for (side, after, name) in [
            (Player::Left, "left_antichain_id", "left_options"),
            (Player::Right, "right_antichain_id", "right_options"),
        ] {
            let of_form = move |index: usize| members(day.form_values[index].antichains[side]);
            forms = forms.with_column(after, column(name), move |index, _| of_form(index));
        }
    }
    [antichains, forms]
}

/// Puts `a_value` beside `a_id`, and so for every column that holds the id of another row's value.
fn with_names<'a>(
    table: Table<'a>,
    name_of: impl Fn(usize) -> &'a Name + Copy + Send + Sync + 'a,
) -> Table<'a> {
    let stems: Vec<String> = (table.columns().iter())
        .filter_map(|column| column.name().strip_suffix("_id"))
        .filter(|stem| !stem.ends_with("antichain"))
        .map(str::to_owned)
        .collect();
    stems.into_iter().fold(table, |table, stem| {
        let name = if stem == "value" { stem.clone() } else { format!("{stem}_value") };
        let column = Column::new(name, "The value whose id is to the left.");
        table.with_column(&format!("{stem}_id"), column, move |_, id| match *id {
            Cell::Natural(id) => Cell::Name(Cow::Borrowed(name_of(id as usize))),
            _ => Cell::Empty,
        })
    })
}
