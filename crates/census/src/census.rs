//! A day and the days before it, as tables.

use std::borrow::Cow;
use std::sync::Arc;

use itertools::Itertools;
use posets::{Direction, Structure};
use tables::Progress;
use tables::{Cell, Column, Name, Table};
use value_core::{Player, Spelling, Store, Value};

use crate::corner::Corner;
use crate::day::Day;
use crate::day::universe::Universe;
use crate::error::Result;
use crate::kernel::CornerCount;
use crate::statistics::fields;
use crate::statistics::listed::{Statistics, summary_of_counts};
use crate::statistics::rows::{
    AntichainRow, ComparabilityRow, CoverRow, FormRow, JoinMeetRow, SummaryRow,
};

/// A corner with more values than this is only counted.
const LISTED_VALUES: u64 = 2_000_000;

/// Everything that is known of one day, with a summary of the days before it.
///
/// ```
/// use census::{Census, Universe};
/// use value_core::Spelling;
///
/// let census = Census::complete(3, Universe::All, Spelling::Ascii, &|_, _, _| ())?;
/// let today = &census.summary()[3];
/// assert_eq!((today.values, today.self_negatives, today.width), (1474, Some(30), Some(86)));
/// # Ok::<(), census::Error>(())
/// ```
pub struct Census {
    store: Store,
    summary: Vec<SummaryRow>,
    comparability: Vec<ComparabilityRow>,
    /// The last day, unless it is only counted.
    pub(crate) listed: Option<(Arc<Day>, Statistics)>,
}

impl Census {
    /// The census of every value born by `day`, with names in `spelling`.
    pub fn complete(
        day: u32,
        universe: Universe,
        spelling: Spelling,
        progress: Progress<'_>,
    ) -> Result<Census> {
        progress("canonicalising forms", 0, 1);
        Census::of_listed(Arc::new(Day::complete(day, universe)?), spelling, progress)
    }

    /// The census of a corner, given the sum of its jobs. It lists up to two million values.
    pub fn of_corner(
        corner: &Corner,
        count: CornerCount,
        spelling: Spelling,
        progress: Progress<'_>,
    ) -> Result<Census> {
        let Some((base, antichains)) = corner.origin().filter(|_| count.values > LISTED_VALUES)
        else {
            progress("listing values", 0, 1);
            return Census::of_listed(corner.list()?, spelling, progress);
        };
        let (mut census, (.., max_options)) = (Census::empty(), corner.parameters());
        census.add_days(base, spelling, progress)?;
        census.summary.push(SummaryRow {
            max_left: Some(max_options.left),
            max_right: Some(max_options.right),
            forms: count.forms,
            values: count.values,
            ..summary_of_counts(base.number() + 1, Some(base), Some(antichains.len()))
        });
        Ok(census)
    }

    fn empty() -> Census {
        Census { store: Store::new(), summary: Vec::new(), comparability: Vec::new(), listed: None }
    }

    fn of_listed(day: Arc<Day>, spelling: Spelling, progress: Progress<'_>) -> Result<Census> {
        let mut census = Census::empty();
        let statistics = census.add_days(&day, spelling, progress)?;
        Ok(Census { listed: Some((day, statistics)), ..census })
    }

    /// Adds the rows of every day up to `day`.
    fn add_days(
        &mut self,
        day: &Day,
        spelling: Spelling,
        progress: Progress<'_>,
    ) -> Result<Statistics> {
        if let Some(base) = day.base() {
            self.add_days(base, spelling, progress)?;
        }
        progress("comparing and naming values", 0, 1);
        let statistics = Statistics::of(day, &self.store, spelling)?;
        self.summary.push(statistics.summary(day, &self.store));
        self.comparability.extend(statistics.comparability(day, &self.store));
        Ok(statistics)
    }

    /// One row for each day from 0 on.
    pub fn summary(&self) -> &[SummaryRow] {
        &self.summary
    }

    /// One row for each ordered day and pair of outcomes.
    pub fn comparability(&self) -> &[ComparabilityRow] {
        &self.comparability
    }

    /// The last day, unless its values were only counted.
    pub fn day(&self) -> Option<&Day> {
        self.listed.as_ref().map(|(day, _)| &**day)
    }

    /// The shape of the last day's order, if its pairs were compared.
    pub fn structure(&self) -> Option<&Structure> {
        Some(&self.listed.as_ref()?.1.ordered.as_ref()?.structure)
    }

    /// The store that holds the values.
    pub fn store(&self) -> &Store {
        &self.store
    }

    /// The handle and the name of each value of the last day, in the order of the ids.
    pub fn named_values(&self) -> impl Iterator<Item = (Value, &Name)> {
        let facts = self.listed.iter().flat_map(|(_, statistics)| &statistics.facts);
        facts.map(|facts| (facts.value, &facts.name))
    }

    /// The tables of a census folder. With `names`, each id has its value in a column beside it.
    pub fn tables(&self, names: bool) -> Vec<Table<'_>> {
        let mut tables = vec![Table::new("summary", self.summary.clone())];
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
            tables.into_iter().map(|table| with_names(table, statistics)).collect()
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
fn with_names<'a>(table: Table<'a>, statistics: &'a Statistics) -> Table<'a> {
    let stems: Vec<String> = (table.columns().iter())
        .filter_map(|column| column.name().strip_suffix("_id"))
        .filter(|stem| !stem.ends_with("antichain"))
        .map(str::to_owned)
        .collect();
    stems.into_iter().fold(table, |table, stem| {
        let name = if stem == "value" { stem.clone() } else { format!("{stem}_value") };
        let column = Column::new(name, "The value whose id is to the left.");
        table.with_column(&format!("{stem}_id"), column, |_, id| match *id {
            Cell::Natural(id) => {
                Cell::Name(Cow::<Name>::Borrowed(&statistics.facts[id as usize].name))
            }
            _ => Cell::Empty,
        })
    })
}
