//! The charts on the first sheet of a workbook.

use std::collections::BTreeMap;

use census::{OrderStatistic, Summary};
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use tables::{Cell, Chart, Scale, Series, Table};
use value_core::{Dyadic, Outcome};

use super::Census;

type Row = Summary<BigUint>;

/// Beside a bar that is taller than this, the short bars could not be seen.
const TALLEST_BAR: f64 = 1e6;

/// Summaries that are charted side by side.
pub(super) struct Compared {
    /// What tells them apart: `day` or `census`.
    pub across: &'static str,
    /// One for each row.
    pub labels: Vec<String>,
    pub rows: Vec<Row>,
}

impl Compared {
    /// The charts of the counts and of comparability.
    pub fn charts(&self) -> [Chart; 2] {
        let counts = vec![
            self.series("forms", |row| row.forms.to_f64()),
            self.series("values", |row| row.values.to_f64()),
            self.series("self-negatives", |row| row.self_negatives.as_ref()?.to_f64()),
        ];
        let shares = vec![
            self.series("pairs that are comparable", Row::comparable_share),
            self.series("values comparable with 0", |row| {
                Some(row.comparable_with_zero.as_ref()?.to_f64()? / row.values.to_f64()?)
            }),
        ];
        [
            self.chart("Counts", Scale::Logarithmic, counts),
            self.chart("Comparability", Scale::Share, shares),
        ]
    }

    /// The chart of the shape of each order.
    pub fn shapes(&self) -> Chart {
        let series = vec![
            self.series("levels: the longest chain", |row| row.levels.map(f64::from)),
            self.series("width: the largest antichain", |row| row.width.as_ref()?.to_f64()),
        ];
        self.chart("Levels and width", Scale::Logarithmic, series)
    }

    fn series(&self, name: &'static str, height: fn(&Row) -> Option<f64>) -> Series {
        Series { name, heights: self.rows.iter().map(height).collect() }
    }

    fn chart(&self, subject: &str, scale: Scale, series: Vec<Series>) -> Chart {
        let title = format!("{subject} by {}", self.across);
        Chart { title, across: self.across, labels: self.labels.clone(), series, scale }
    }
}

/// The values of a last day, divided in two ways. A division that its tables do not tell is empty.
#[derive(Default)]
struct Divided {
    by_outcome: BTreeMap<String, f64>,
    by_temperature: BTreeMap<Dyadic, f64>,
}

impl Divided {
    /// Counts the values of `day` in `tables`.
    fn of(tables: &[Table<'_>], day: u32) -> Divided {
        let mut divided = Divided::default();
        // A day that has these two tables may have no list of its values.
        let mut sources: Vec<&Table<'_>> = tables
            .iter()
            .filter(|table| matches!(table.name(), "outcomes" | "temperatures"))
            .collect();
        if sources.is_empty() {
            sources.extend(tables.iter().find(|table| table.name() == "values"));
        }
        for table in sources {
            divided.add(table, day);
        }
        divided
    }

    /// Adds the rows of `table` that are of `day`. A row stands for one value unless it has a count.
    fn add(&mut self, table: &Table<'_>, day: u32) {
        let places = ["day", "values", "outcome", "temperature"].map(|name| table.place_of(name));
        for index in 0..table.len() {
            let cells = table.map_row(index, |cell| cell.into_owned());
            let [own_day, values, outcome, temperature] = places.map(|place| Some(&cells[place?]));
            if own_day.is_some_and(|own| *own != Cell::Natural(day.into())) {
                continue;
            }
            let values = values.and_then(Cell::to_f64).unwrap_or(1.0);
            if let Some(outcome) = outcome {
                *self.by_outcome.entry(outcome.to_string()).or_default() += values;
            }
            if let Some(&Cell::Dyadic(temperature)) = temperature {
                *self.by_temperature.entry(temperature).or_default() += values;
            }
        }
    }
}

impl Census {
    /// The charts of its days, and those of its last day that its `tables` allow.
    pub(super) fn charts(&self, tables: &[Table<'_>]) -> Vec<Chart> {
        let days = self.days();
        let labels = days.iter().map(day_label).collect();
        let mut charts = Compared { across: "day", labels, rows: days }.charts().to_vec();

        let today = self.today();
        let divided = Divided::of(tables, today.day);
        let subject = format!("The values of day {}", day_label(&today));
        if !divided.by_outcome.is_empty() {
            let counts = Outcome::ALL.map(|outcome| {
                let values = divided.by_outcome.get(outcome.letter());
                (winner(outcome).to_owned(), values.copied().unwrap_or(0.0))
            });
            charts.push(chart_of_values(&subject, "who wins", counts.to_vec()));
        }
        if !divided.by_temperature.is_empty() {
            let counts = divided
                .by_temperature
                .iter()
                .map(|(degrees, &values)| (degrees.to_string(), values));
            charts.push(chart_of_values(&subject, "temperature", counts.collect()));
        }
        charts.extend(self.chart_of_estimated_levels());
        charts
    }

    /// The estimated size of each level, if the last day has such estimates.
    fn chart_of_estimated_levels(&self) -> Option<Chart> {
        let mut labels = Vec::new();
        let mut heights = Vec::new();
        for figure in self.order_figures() {
            if let OrderStatistic::Level(rank) = figure.statistic
                && let census::Count::Estimate(estimate) = figure.count
            {
                labels.push(rank.to_string());
                heights.push(Some(estimate.value));
            }
        }
        let title = format!("The levels of day {}, by estimate", self.today().day);
        let series = vec![Series { name: "values", heights }];
        (!labels.is_empty()).then_some(Chart {
            title,
            across: "level",
            labels,
            series,
            scale: Scale::Linear,
        })
    }
}

/// The day of `row`, with its corner if it is one.
fn day_label(row: &Row) -> String {
    match row.max_left.zip(row.max_right) {
        Some((left, right)) => format!("{} (corner {left},{right})", row.day),
        None => row.day.to_string(),
    }
}

/// Who wins a game that has `outcome`.
fn winner(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Left => "Left",
        Outcome::Right => "Right",
        Outcome::Previous => "second player",
        Outcome::Next => "first player",
    }
}

/// The chart of `counts`, each a label and the number of values that have it.
fn chart_of_values(subject: &str, across: &'static str, counts: Vec<(String, f64)>) -> Chart {
    let is_steep = counts.iter().any(|&(_, values)| values > TALLEST_BAR);
    let (labels, heights) = counts.into_iter().map(|(label, values)| (label, Some(values))).unzip();
    Chart {
        title: format!("{subject}, by {across}"),
        across,
        labels,
        series: vec![Series { name: "values", heights }],
        scale: if is_steep { Scale::Logarithmic } else { Scale::Linear },
    }
}
