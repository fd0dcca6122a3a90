//! The workbook of a census, and that of a batch.

use census::{Count, IdColumns, OrderStatistic, Summary};
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use tables::{Cell, Column, LatticeElement, Sheet, Table, ToCell, Workbook, row};

use super::charts::Compared;
use super::contents::about;
use super::{Census, Kind};

/// The table that has a row for each confused pair, and the live sheet that can stand for it.
const JOINS: &str = "joins_meets";

row! {
    struct Headline {
        /// What is counted.
        figure: &'static str,
        /// The count.
        amount: Cell<'static>,
    }
}

row! {
    struct BatchHeadline {
        /// Distinct values.
        values: BigUint,
        /// Those that are their own negatives.
        self_negatives: Option<BigUint>,
        /// The share of the pairs that are comparable.
        comparable_pairs: Option<f64>,
        /// The values of a largest antichain.
        width: Option<BigUint>,
    }
}

impl Census {
    /// Its workbook, under this `title`. There every id has its name beside it.
    pub(super) fn workbook(&self, title: String) -> Workbook<'_> {
        let tables = self.tables(IdColumns::WithNames);
        let charts = self.charts(&tables);
        let mut sheets = Vec::new();
        for table in tables {
            let lattice = if table.name() == JOINS { self.lattice() } else { None };
            sheets.push(match lattice {
                Some(elements) => Sheet::Joins { name: JOINS, elements },
                None => Sheet::Rows { about: about(table.name()), table },
            });
        }
        let note = format!(
            "These figures are {} by Daybook, and exact unless they say otherwise. The sheet summary has \
             every digit, and the earlier days.",
            self.today().source
        );
        Workbook { title, note, headlines: Table::new("", self.headlines()), charts, sheets }
    }

    /// The values of its last day, if a sheet can find their joins and meets from masks.
    fn lattice(&self) -> Option<Vec<LatticeElement>> {
        let Kind::Normal(census) = &self.kind else { return None };
        let values = census.named_values().zip(census.irreducibles_masks()?);
        Some(
            values
                .map(|((_, name), mask)| LatticeElement { name: name.to_string(), mask })
                .collect(),
        )
    }

    /// The main figures of its last day, as far as they are known.
    fn headlines(&self) -> Vec<Headline> {
        let today = self.today();
        let share = today.comparable_share();
        let estimated_share = self.estimated_comparable_share();
        let order = today.kind_of_order();
        let figures = [
            ("values", today.values.to_cell()),
            ("born on this very day", today.new_values.to_cell()),
            ("forms with no dominated option", today.forms.to_cell()),
            ("their own negatives", today.self_negatives.to_cell()),
            ("numbers", today.numbers.to_cell()),
            ("nimbers", today.nimbers.to_cell()),
            ("infinitesimals", today.infinitesimals.to_cell()),
            ("hot values", today.hot.to_cell()),
            ("comparable pairs", share.to_cell()),
            ("comparable pairs, by estimate", estimated_share.to_cell()),
            ("levels: the longest chain", today.levels.to_cell()),
            ("width: the largest antichain", today.width.to_cell()),
            ("order", order.to_cell()),
        ];
        let known = figures.into_iter().filter(|(_, amount)| *amount != Cell::Empty);
        known.map(|(figure, amount)| Headline { figure, amount: amount.into_owned() }).collect()
    }

    /// The share of the last day's pairs that are comparable, if there is an estimate of it.
    fn estimated_comparable_share(&self) -> Option<f64> {
        let pairs = self.today().pairs?.to_f64()?;
        self.order_figures().iter().find_map(|figure| match (figure.statistic, &figure.count) {
            (OrderStatistic::ComparablePairs, Count::Estimate(comparable)) => {
                Some(comparable.value / pairs)
            }
            _ => None,
        })
    }
}

/// The workbook of a batch. `table` compares its censuses, which have these `folders` and these `rows`.
pub(super) fn of_batch(
    title: String,
    table: Table<'static>,
    folders: Vec<String>,
    rows: Vec<Summary<BigUint>>,
) -> Workbook<'static> {
    let headlines = rows.iter().map(|row| BatchHeadline {
        values: row.values.clone(),
        self_negatives: row.self_negatives.clone(),
        comparable_pairs: row.comparable_share(),
        width: row.width.clone(),
    });
    let headlines =
        Table::new("", headlines.collect()).with_labels(Column::new("census", ""), folders.clone());

    let compared = Compared { across: "census", labels: folders, rows };
    let mut charts = compared.charts().to_vec();
    charts.push(compared.shapes());
    let note = "Each census has its own workbook, in the folder of its name. A figure is left out unless it \
                is known exactly.";
    let sheets = vec![Sheet::Rows { about: about(table.name()), table }];
    Workbook { title, note: note.to_owned(), headlines, charts, sheets }
}
