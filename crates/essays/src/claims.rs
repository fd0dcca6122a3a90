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
pub enum Agreement {
    /// They agree.
    Match,
    /// A published bound holds, and is made exact.
    Sharpened,
    /// Our figure is for another population, which the note names.
    DifferentPopulation,
    /// A law has a counterexample, which the note gives and which we stand by.
    DoesNotExtend,
    /// The claim is not checked, and the note says why.
    NotChecked,
    /// They disagree, and we did not expect it.
    Mismatch,
}

impl ToCell for Agreement {
    fn to_cell(&self) -> Cell<'_> {
        Cell::Text(self.to_string().into())
    }
}

/// What a reader learns of a claim. The most telling come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Finding {
    /// The claim is false.
    Refuted,
    /// A published bound holds, and our figure is exact.
    Sharpened,
    /// We get the published figure, or the law holds in every case.
    Confirmed,
    /// The essay does not name its games, and the law holds on ours.
    HoldsOnOurs,
    /// The essay does not name its games, and the law fails on ours.
    FailsOnOurs,
    /// Our figure is for other games or values than the essay's.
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

    /// Whether the claim has turned out false or has been made exact.
    pub fn is_correction(self) -> bool {
        matches!(self, Finding::Refuted | Finding::Sharpened)
    }
}

impl ToCell for Finding {
    fn to_cell(&self) -> Cell<'_> {
        Cell::Text(self.to_string().into())
    }
}

/// Whose claim a row judges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ClaimedBy {
    /// The essay says it.
    Essay,
    /// It is our own question: an essay's claim taken further, or a law that we drew from its figures.
    Daybook,
}

impl ToCell for ClaimedBy {
    fn to_cell(&self) -> Cell<'_> {
        Cell::Text(self.to_string().into())
    }
}

tables::row! {
    /// One claim of an essay, or one question of ours that the essay suggests.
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
        verdict: Agreement,
        /// Our population, a counterexample or a reason. Values stand in backquotes.
        note: String,
        /// `confirmed`, `sharpened`, `refuted`, `holds_on_ours`, `fails_on_ours` or `new_figure`;
        /// empty if the claim is not checked.
        finding: Option<Finding>,
        /// The command that prints our figure, or tries the law; empty if there is none.
        command: String,
        /// `computed` by this run, or `recorded` by an earlier one.
        source: census::Source,
        /// The finding in a sentence that stands alone, and says whose claim it is. Values stand in backquotes.
        sentence: String,
        /// `essay` if the essay says it, or `daybook` if it is a question of our own.
        claimed_by: ClaimedBy,
    }
}

/// The tally of what the essays say: how many of their own `claims` have each finding, the most telling
/// finding first. Our questions are left out.
pub fn count_findings(claims: &[ClaimRow]) -> Vec<(usize, Finding)> {
    tally(claims, ClaimedBy::Essay)
}

/// The same tally as [`count_findings`], but of our own questions among `claims`.
pub fn count_our_findings(claims: &[ClaimRow]) -> Vec<(usize, Finding)> {
    tally(claims, ClaimedBy::Daybook)
}

fn tally(claims: &[ClaimRow], claimed_by: ClaimedBy) -> Vec<(usize, Finding)> {
    let own = claims.iter().filter(|claim| claim.claimed_by == claimed_by);
    own.filter_map(|claim| claim.finding).sorted().dedup_with_count().collect()
}

/// The cell that a built-in table writes as `text`: a truth value, a number, a game value or words.
pub(crate) fn parse_cell(text: &str) -> Cell<'static> {
    if text.is_empty() {
        Cell::Empty
    } else if let Ok(truth) = text.parse() {
        Cell::Bool(truth)
    } else if let Ok(count) = text.replace('_', "").parse() {
        Cell::Natural(count)
    } else if let Ok(real) = text.parse() {
        Cell::Real(real, 15)
    } else if let Some(name) = parse_name(text) {
        name.into()
    } else {
        Cell::Text(text.to_owned().into())
    }
}

fn parse_name(text: &str) -> Option<Name> {
    let store = Store::new();
    let value = store.parse(text).ok()?;
    Name::new(&store, value, Spelling::Ascii).ok()
}
