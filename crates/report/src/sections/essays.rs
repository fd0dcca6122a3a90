//! The verdicts on the essays.

use census::Progress;
use census::essays::{self, ClaimRow, Extent, Review};
use itertools::Itertools;
use tables::{Cell, Table};
use value_core::Spelling;

use crate::error::Result;
use crate::page::Page;

tables::row! {
    struct VerdictRow {
        /// What is counted or asserted, and a note on it.
        claim: String,
        /// The essay's figure.
        published: Cell<'static>,
        /// Ours.
        computed: Cell<'static>,
        /// How the two stand.
        verdict: String,
    }
}

pub(crate) fn section(page: &mut Page, spelling: Spelling, progress: Progress<'_>) -> Result<()> {
    let claims = Review::run(None, Extent::Published, spelling, progress)?.claims;
    page.section("essays", "The essays");
    page.paragraph(
        "The published figures are those of the essays under “Born on day” in the Combinatorial Game \
         Theory series. The command “daybook essays” also extends them to all of day 3, and sweeps \
         real games for the three essays that need it.",
    );
    for (number, title) in essays::titles() {
        let claims = claims.iter().filter(|claim| claim.essay == number).collect_vec();
        if claims.iter().all(|claim| claim.verdict == essays::Verdict::NotChecked) {
            continue;
        }
        let row =
            |ClaimRow { claim, published, computed, verdict, note, .. }: &ClaimRow| VerdictRow {
                claim: if note.is_empty() { claim.clone() } else { format!("{claim} ({note})") },
                published: published.clone(),
                computed: computed.clone(),
                verdict: verdict.to_string().replace('_', " "),
            };
        page.heading(&format!("{number}. {title}"));
        page.table(&Table::new("", claims.into_iter().map(row).collect()));
    }
    Ok(())
}
