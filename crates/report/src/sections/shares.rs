//! How the values of a counted day divide, as rows for the page and for `shares.csv`.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use census::{NormalCensus, Tally, Thermal};
use itertools::Itertools;
use maud::{Markup, html};
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use tables::Cell;
use value_view::typeset::scientific;

use crate::page::cells::count;

/// The significant digits of an exact share. With fewer, 49.98% would pass for a half.
const DIGITS: u8 = 4;

tables::row! {
    /// One part of the day.
    pub(super) struct ShareRow {
        /// `outcome`, `temperature`, `mean`, `stops` or `levels`.
        by: &'static str,
        /// The outcome's letter, the temperature, the mean, the Left stop or the first level.
        first: Cell<'static>,
        /// The Right stop or the last level.
        second: Cell<'static>,
        /// `exact` or `estimate`.
        kind: &'static str,
        /// The values, if exact.
        values: Option<BigUint>,
        /// Those that are their own negatives.
        self_negatives: Option<BigUint>,
        /// Their share of the day.
        per_cent: Cell<'static>,
    }
}

/// A part of the day, with the words that stand for it on the page.
pub(super) struct Share {
    pub label: String,
    pub row: ShareRow,
}

/// The values of the day by `key`.
pub(super) fn by<K: Ord>(census: &NormalCensus, key: fn(&Thermal) -> K) -> BTreeMap<K, Tally> {
    let mut tallies = BTreeMap::<K, Tally>::new();
    for (thermal, tally) in census.shadows().iter().flat_map(|shadow| &shadow.classes) {
        *tallies.entry(key(thermal)).or_default() += tally;
    }
    tallies
}

/// `count` as a floating-point number, for a share or a chart.
pub(super) fn size(count: &BigUint) -> f64 {
    count.to_f64().unwrap_or(f64::INFINITY)
}

impl ShareRow {
    /// The row for a part that has `tally` of `all` the values of the day.
    pub fn exact(
        by: &'static str,
        first: Cell<'static>,
        second: Cell<'static>,
        tally: &Tally,
        all: &BigUint,
    ) -> ShareRow {
        ShareRow {
            by,
            first,
            second,
            kind: "exact",
            values: Some(tally.values.clone()),
            self_negatives: Some(tally.self_negatives.clone()),
            per_cent: Cell::Real(100.0 * size(&tally.values) / size(all), DIGITS),
        }
    }

    /// The share of the day, typeset.
    pub fn percentage(&self) -> String {
        format!("{}%", scientific(&self.per_cent))
    }
}

/// The `count` largest of `shares` and any that tie with them, each as its label and its percentage.
pub(super) fn commonest(shares: &[Share], count: usize) -> Vec<String> {
    let largest_first = shares.iter().sorted_by_key(|share| Reverse(&share.row.values));
    let least = largest_first.clone().take(count).map(|share| &share.row.values).min();
    largest_first
        .take_while(|share| Some(&share.row.values) >= least)
        .map(|share| format!("{} ({})", share.label, share.row.percentage()))
        .collect()
}

/// The table of `shares`, with `heading` above their labels.
pub(super) fn table(heading: &str, shares: &[Share]) -> Markup {
    html! { div.scroll { table {
        thead { tr { th { (heading) } th.number { "share" } th.number { "values, exactly" } } }
        tbody { @for Share { label, row } in shares { tr {
            th scope="row" { (label) }
            td.number { (row.percentage()) }
            td.number { @if let Some(values) = &row.values { (count(values)) } }
        } } }
    } } }
}
