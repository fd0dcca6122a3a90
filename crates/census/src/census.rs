//! A day and the days before it, as tables.

use std::borrow::Cow;
use std::sync::Arc;

use itertools::Itertools;
use num_bigint::BigUint;
use posets::{Direction, Structure};
use rustc_hash::FxHashMap;
use tables::Progress;
use tables::{Cell, Column, Name, Table};
use value_core::{Player, Spelling, Store, Value};

use crate::corner::Corner;
use crate::counting::figure::Source;
use crate::counting::lattice::Lattice;
use crate::day::Day;
use crate::day::universe::Universe;
use crate::error::Result;
use crate::kernel::CornerCount;
use crate::sampling::pairs::DrawnPairs;
use crate::statistics::classes::{self, Classes, Tally};
use crate::statistics::estimates::{self, OrderFigure};
use crate::statistics::listed::{Statistics, summary_of_counts};
use crate::statistics::rows::{
    AntichainRow, ComparabilityRow, CoverRow, FormRow, JoinMeetRow, Summary, SummaryRow,
};
use crate::statistics::shadows::{self, Shadow};
use crate::statistics::{counted, fields};

/// A corner with more values than this is only counted.
pub(crate) const LISTED_VALUES: u64 = 2_000_000;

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
    /// Those of each day, while the days are complete and of all games.
    classes: Vec<Classes>,
    /// Absent unless the last day has classes.
    last: Option<LastDay>,
    /// The row of the last day, if it is complete and counted.
    counted: Option<Summary<BigUint>>,
    /// The last day, unless it is only counted.
    pub(crate) listed: Option<(Arc<Day>, Statistics)>,
}

/// What a complete day of all games has beyond its classes.
struct LastDay {
    shadows: Vec<Shadow>,
    shadow_names: Vec<Name>,
    order_figures: Vec<OrderFigure>,
    drawn: Option<DrawnPairs>,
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
        let (summary, comparability, classes) = Default::default();
        Census {
            store: Store::new(),
            summary,
            comparability,
            classes,
            last: None,
            counted: None,
            listed: None,
        }
    }

    fn of_listed(day: Arc<Day>, spelling: Spelling, progress: Progress<'_>) -> Result<Census> {
        let mut census = Census::empty();
        let statistics = census.add_days(&day, spelling, progress)?;
        if let (true, Some(structure), Some(row)) =
            (has_classes(&day), statistics.structure(), census.summary.last())
        {
            let shadows = Shadow::of_listed(&day, &statistics)?;
            let shadow_names =
                statistics.facts[..shadows.len()].iter().map(|facts| facts.name.clone()).collect();
            census.last = Some(LastDay {
                shadows,
                shadow_names,
                order_figures: estimates::exact(row, structure),
                drawn: None,
            });
        }
        Ok(Census { listed: Some((day, statistics)), ..census })
    }

    /// The census of the day after `lattice`.
    pub(crate) fn of_counted(
        lattice: &Lattice,
        shadows: Vec<Shadow>,
        drawn: DrawnPairs,
        source: Source,
        spelling: Spelling,
    ) -> Result<Census> {
        let mut census = Census::empty();
        let facts = census.add_days(&lattice.day, spelling, &|_, _, _| ())?.facts;
        let (values, shadow_names): (Vec<_>, _) =
            facts.into_iter().map(|facts| (facts.value, facts.name)).unzip();
        let classes = counted::classes(&shadows, &census.store, &values);
        let weights = shadows.iter().map(|shadow| shadow.tally().values).collect_vec();
        let (row, bounds) = rayon::join(
            || {
                counted::summary(
                    lattice,
                    &census.summary[census.summary.len() - 1],
                    &shadows,
                    &classes,
                )
            },
            || estimates::bounds(lattice, &weights),
        );
        let row = Summary { source, ..row? };
        let estimates = estimates::estimates(&row.values, 2 * values.len() + 1, &drawn);
        let places: FxHashMap<String, usize> =
            bounds.iter().map(|figure| figure.statistic.clone()).zip(0..).collect();
        let order_figures = bounds
            .into_iter()
            .chain(estimates)
            .sorted_by_key(|figure| places[&figure.statistic])
            .collect();
        census.classes.push(classes);
        let last = LastDay { shadows, shadow_names, order_figures, drawn: Some(drawn) };
        Ok(Census { last: Some(last), counted: Some(row), ..census })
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
        if has_classes(day) {
            let mut classes = Classes::default();
            for (id, facts) in day.ids().zip(&statistics.facts) {
                classes.add(
                    self.store.outcome(facts.value),
                    facts.thermal,
                    &Tally::one(statistics.is_self_negative(id)),
                );
            }
            self.classes.push(classes);
        }
        Ok(statistics)
    }

    /// One row for each day from 0 on.
    pub fn days(&self) -> Vec<Summary<BigUint>> {
        self.summary.iter().map(Summary::from).chain(self.counted.clone()).collect()
    }

    /// The same rows in plain integers, without a last day that a [`Survey`](crate::Survey) counted.
    pub fn summary(&self) -> &[SummaryRow] {
        &self.summary
    }

    /// The comparable pairs, width and levels of the last day, if it is complete and of all games.
    pub fn order_figures(&self) -> &[OrderFigure] {
        self.last.as_ref().map_or(&[], |last| &last.order_figures)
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

fn has_classes(day: &Day) -> bool {
    day.universe() == Universe::All && day.max_options().is_none()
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
