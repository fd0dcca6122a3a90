//! How the values of a counted day divide, as rows for the page and for `shares.csv`.

use std::collections::BTreeMap;

use census::{NormalCensus, Tally, Thermal};
use maud::{Markup, html};
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use tables::Cell;
use value_view::typeset::scientific;

use crate::page::cells::count;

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

/// The values of the day by `key`.
pub(super) fn by<K: Ord>(census: &NormalCensus, key: fn(&Thermal) -> K) -> BTreeMap<K, Tally> {
    let mut tallies = BTreeMap::<K, Tally>::new();
    for (thermal, tally) in census.shadows().iter().flat_map(|shadow| &shadow.classes) {
        *tallies.entry(key(thermal)).or_default() += tally;
    }
    tallies
}

pub(super) fn size(count: &BigUint) -> f64 {
    count.to_f64().unwrap_or(f64::INFINITY)
}

impl ShareRow {
    pub fn exact(
        by: &'static str,
        [first, second]: [Cell<'static>; 2],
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
            per_cent: Cell::Real(100.0 * size(&tally.values) / size(all), 3),
        }
    }

    pub fn share(&self) -> String {
        format!("{}%", scientific(&self.per_cent))
    }
}

/// Each row stands under its label.
pub(super) fn table(heading: &str, rows: &[(String, ShareRow)]) -> Markup {
    html! { div.scroll { table {
        thead { tr { th { (heading) } th.number { "share" } th.number { "values, exactly" } } }
        tbody { @for (label, row) in rows { tr {
            th scope="row" { (label) }
            td.number { (row.share()) }
            td.number { @if let Some(values) = &row.values { (count(values)) } }
        } } }
    } } }
}
