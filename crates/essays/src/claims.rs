//! A claim beside our figure, and the words that judge it.

use expressions::Parse;
use itertools::Itertools;
use serde::Deserialize;
use tables::{Cell, Name, ToCell};
use value_core::{Spelling, Store};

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
            Finding::Refuted => "The claim is false, and the finding says why.",
            Finding::Sharpened => "A published bound holds, and ours is exact.",
            Finding::Confirmed => "We get the published figure, or the law holds in every case.",
            Finding::HoldsOnOurs => {
                "The essay does not say which games it tried, and the law holds on those that we tried."
            }
            Finding::FailsOnOurs => {
                "The essay does not say which games it tried, and the law fails on those that we tried."
            }
            Finding::NewFigure => {
                "Our figure is for other games or values than the essay's, so it neither agrees nor disagrees."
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
        /// A command that shows why the claim is refuted, is sharpened or fails.
        command: String,
        /// `computed` by this run, or `recorded` by an earlier one.
        source: census::Source,
        /// The finding in a sentence that stands alone, and says whose claim it is. Values stand in backquotes.
        sentence: String,
    }
}

/// How many of `claims` have each finding, the most telling first.
pub fn count_findings(claims: &[ClaimRow]) -> Vec<(usize, Finding)> {
    claims.iter().filter_map(|claim| claim.finding).sorted().dedup_with_count().collect()
}

/// The cell that is written as `text`.
pub(super) fn cell(text: &str) -> Cell<'static> {
    let store = Store::new();
    let name = || Name::new(&store, store.parse(text).ok()?, Spelling::Ascii).ok();
    (text.is_empty().then_some(Cell::Empty))
        .or_else(|| text.parse().map(Cell::Bool).ok())
        .or_else(|| text.replace('_', "").parse().map(Cell::Natural).ok())
        .or_else(|| text.parse().map(|x| Cell::Real(x, 15)).ok())
        .or_else(|| name().map(|name| Cell::Name(std::borrow::Cow::Owned(name))))
        .unwrap_or_else(|| Cell::Text(text.to_owned().into()))
}
