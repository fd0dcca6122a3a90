//! A claim beside our figure, and the words that judge it.

use itertools::Itertools;
use serde::Deserialize;
use tables::{Cell, ToCell};

/// How a computed figure stands to the published one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Verdict {
    /// They agree.
    Match,
    /// A published bound holds, and is made exact.
    Sharpened,
    /// Ours is for another population, which the note names.
    DifferentPopulation,
    /// A law has a counterexample, which the note gives and which we stand by.
    DoesNotExtend,
    /// The note says why not.
    NotChecked,
    /// They disagree, and we did not expect it.
    Mismatch,
}

impl ToCell for Verdict {
    fn to_cell(&self) -> Cell<'_> {
        Cell::Text(self.to_string().into())
    }
}

/// What a reader learns of a claim. The most telling come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "`meaning` says it")]
pub enum Finding {
    Refuted,
    Sharpened,
    Confirmed,
    HoldsOnOurs,
    FailsOnOurs,
    NewFigure,
}

impl Finding {
    /// The finding in a sentence.
    pub fn meaning(self) -> &'static str {
        match self {
            Finding::Refuted => "The claim is false, and the note says why.",
            Finding::Sharpened => "A published bound holds, and ours is exact.",
            Finding::Confirmed => "We get the published figure, or the law holds in every case.",
            Finding::HoldsOnOurs => {
                "The essay does not name its population, and the law holds on ours."
            }
            Finding::FailsOnOurs => {
                "The essay does not name its population, and the law fails on ours."
            }
            Finding::NewFigure => {
                "Our figure is for another population, so it neither agrees nor disagrees."
            }
        }
    }

    /// The finding as words in a sentence.
    pub fn words(self) -> String {
        self.to_string().replace('_', " ")
    }

    /// Whether it changes what the essay says.
    pub fn is_correction(self) -> bool {
        matches!(self, Finding::Refuted | Finding::Sharpened)
    }
}

impl ToCell for Finding {
    fn to_cell(&self) -> Cell<'_> {
        Cell::Text(self.to_string().into())
    }
}

tables::row! {
    /// One claim of an essay.
    #[non_exhaustive]
    pub struct ClaimRow {
        /// The essay's number.
        essay: u32,
        /// What is counted or asserted.
        claim: String,
        /// The essay's figure; `true` for a law; empty where ours extends a count to more cases.
        published: Cell<'static>,
        /// Ours.
        computed: Cell<'static>,
        /// `match`, `sharpened`, `different_population`, `does_not_extend`, `not_checked` or
        /// `mismatch`.
        verdict: Verdict,
        /// Our population, a counterexample or a reason. Values stand in backquotes.
        note: String,
        /// `confirmed`, `sharpened`, `refuted`, `holds_on_ours`, `fails_on_ours` or `new_figure`;
        /// empty if the claim is not checked.
        finding: Option<Finding>,
        /// A command that shows why the claim is refuted or sharpened.
        command: String,
        /// `computed` by this run, or `recorded` by an earlier one.
        source: census::Source,
    }
}

impl ClaimRow {
    /// The figures and the note as a phrase. Values stand in backquotes.
    pub fn reason(&self) -> String {
        let shown = |cell: &Cell<'_>| match cell {
            Cell::Natural(count) => tables::grouped(count),
            Cell::Count(count) => tables::grouped(count),
            Cell::Name(name) => format!("`{name}`"),
            cell => cell.to_string(),
        };
        let (ours, theirs) = (shown(&self.computed), shown(&self.published));
        let (mut before, mut after) = (ours.clone(), String::new());
        match (&self.computed, self.finding) {
            (Cell::Bool(_), _) => before.clear(),
            _ if theirs.is_empty() || theirs == ours => {}
            (_, Some(Finding::NewFigure)) => {
                after = format!("the essay has {theirs} on a population of its own")
            }
            (_, None) => after = format!("the essay has {theirs}"),
            _ => before = format!("{ours}, where the essay has {theirs}"),
        }
        let parts = [before, self.note.clone(), after];
        parts.into_iter().filter(|part| !part.is_empty()).join("; ")
    }
}

/// How many of `claims` have each finding, the most telling first.
pub fn count_findings(claims: &[ClaimRow]) -> Vec<(usize, Finding)> {
    claims.iter().filter_map(|claim| claim.finding).sorted().dedup_with_count().collect()
}
