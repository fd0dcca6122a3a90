//! The published figures, and the verdict on each. No other module reads them.

use std::fmt;

use itertools::Itertools;
use serde::Deserialize;
use tables::{Cell, Name, ToCell};
use value_core::{Spelling, Store};

use super::findings::{Finding, Population};

const FILES: [&str; 2] = [
    include_str!("../../../../data/published.csv"),
    include_str!("../../../../data/published-games.csv"),
];

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Test {
    Equal,
    /// Ours must round or truncate to the published digits.
    Rounded,
    AtLeast,
}

#[derive(Deserialize)]
struct Published {
    essay: u32,
    key: String,
    claim: String,
    published: String,
    test: Test,
    source: String,
}

/// How a computed figure stands to the published one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// They agree.
    Match,
    /// A published bound holds, and is made exact.
    Sharpened,
    /// Ours is for another population, which the note names.
    DifferentPopulation,
    /// True where it was published and false beyond; the note has a counterexample.
    DoesNotExtend,
    /// The note says why not.
    NotChecked,
    /// They disagree.
    Mismatch,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Verdict::Match => "match",
            Verdict::Sharpened => "sharpened",
            Verdict::DifferentPopulation => "different_population",
            Verdict::DoesNotExtend => "does_not_extend",
            Verdict::NotChecked => "not_checked",
            Verdict::Mismatch => "mismatch",
        })
    }
}

impl ToCell for Verdict {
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
        /// The essay's figure; `true` for a law.
        published: Cell<'static>,
        /// Ours.
        computed: Cell<'static>,
        /// `match`, `sharpened`, `different_population`, `does_not_extend`, `not_checked` or
        /// `mismatch`.
        verdict: Verdict,
        /// Our population, a counterexample or a reason.
        note: String,
    }
}

fn read() -> Vec<Published> {
    let rows =
        FILES.iter().flat_map(|file| csv::Reader::from_reader(file.as_bytes()).into_deserialize());
    let mut rows: Vec<Published> = rows.try_collect().expect("the built-in tables are well formed");
    rows.sort_by_key(|row| row.essay);
    rows
}

pub(super) fn titles() -> Vec<(u32, String)> {
    read().into_iter().map(|row| (row.essay, row.source)).unique_by(|title| title.0).collect()
}

pub(super) fn compare(findings: &[Finding], is_wanted: &dyn Fn(u32) -> bool) -> Vec<ClaimRow> {
    let published = read();
    let is_about =
        |finding: &Finding, row: &Published| (finding.essay, finding.key) == (row.essay, &row.key);
    for finding in findings {
        assert!(published.iter().any(|row| is_about(finding, row)), "no claim `{}`", finding.key);
    }
    let mut rows = Vec::new();
    for claim in published.iter().filter(|row| is_wanted(row.essay)) {
        let mut found = findings.iter().filter(|finding| is_about(finding, claim)).peekable();
        if found.peek().is_none() {
            let note = "needs the sweeps of real games, which this run leaves out".to_owned();
            let (computed, population) = (Cell::Empty, Population::Missing);
            rows.push(claim.row(&Finding {
                essay: claim.essay,
                key: "",
                computed,
                population,
                note,
            }));
        }
        rows.extend(found.map(|finding| claim.row(finding)));
    }
    rows
}

impl Published {
    fn row(&self, finding: &Finding) -> ClaimRow {
        let verdict = match (finding.population, self.verdict(&finding.computed)) {
            (Population::Missing, _) => Verdict::NotChecked,
            (Population::Same, verdict) => verdict,
            (Population::Wider, Verdict::Match) if self.published == "true" => Verdict::Match,
            (Population::Wider, _) if self.published == "true" => Verdict::DoesNotExtend,
            (Population::Wider | Population::Ours, _) => Verdict::DifferentPopulation,
        };
        let extension = if finding.population == Population::Wider { " (extended)" } else { "" };
        ClaimRow {
            essay: self.essay,
            claim: format!("{}{extension}", self.claim),
            published: self.figure(),
            computed: finding.computed.clone(),
            verdict,
            note: finding.note.clone(),
        }
    }

    fn figure(&self) -> Cell<'static> {
        let (text, store) = (&self.published, Store::new());
        let name = || Name::new(&store, store.parse(text).ok()?, Spelling::Ascii).ok();
        (text.parse().map(Cell::Bool).ok())
            .or_else(|| text.parse().map(Cell::Natural).ok())
            .or_else(|| text.parse().map(|x| Cell::Real(x, 15)).ok())
            .or_else(|| name().map(|name| Cell::Name(std::borrow::Cow::Owned(name))))
            .unwrap_or_else(|| Cell::Text(text.clone().into()))
    }

    fn verdict(&self, computed: &Cell<'_>) -> Verdict {
        let (ours, store) = (computed.to_string(), Store::new());
        let numbers = ours.parse::<f64>().ok().zip(self.published.parse::<f64>().ok());
        let agrees = match (self.test, numbers) {
            (Test::AtLeast, Some((ours, theirs))) if ours >= theirs => return Verdict::Sharpened,
            (Test::Rounded, Some((ours, theirs))) => {
                let decimals = self.published.split_once('.').map_or(0, |(_, digits)| digits.len());
                let scale = 10_f64.powi(decimals as i32);
                [f64::round, f64::trunc]
                    .iter()
                    .any(|cut| cut(ours * scale) == (theirs * scale).round())
            }
            // A value may have been named in another spelling.
            _ if matches!(computed, Cell::Name(_)) => {
                let spelled = |value| {
                    [Spelling::Ascii, Spelling::Unicode, Spelling::Latex]
                        .map(|x| store.name(value, x))
                };
                store.parse(&self.published).is_ok_and(|value| spelled(value).contains(&Ok(ours)))
            }
            _ => ours == self.published,
        };
        if agrees { Verdict::Match } else { Verdict::Mismatch }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verdict(
        essay: u32,
        key: &'static str,
        computed: Cell<'static>,
        population: Population,
    ) -> Verdict {
        let finding = Finding { essay, key, computed, population, note: "ours".to_owned() };
        compare(&[finding], &|_| true).into_iter().find(|row| row.note == "ours").unwrap().verdict
    }

    #[test]
    fn a_wrong_figure_is_a_mismatch_under_every_test() {
        use Population::Same;
        assert_eq!(verdict(4, "values", Cell::Natural(1473), Same), Verdict::Mismatch);
        assert_eq!(verdict(6, "width_3", Cell::Natural(22), Same), Verdict::Mismatch);
        assert_eq!(verdict(6, "with_zero_3", Cell::Real(30.01, 4), Same), Verdict::Mismatch);
        assert_eq!(verdict(6, "with_zero_3", Cell::Real(28.4, 4), Same), Verdict::Mismatch);
        assert_eq!(verdict(7, "law", Cell::Bool(false), Same), Verdict::Mismatch);
        let store = Store::new();
        let name = Name::new(&store, store.zero(), Spelling::Ascii).unwrap();
        let name = Cell::Name(std::borrow::Cow::Owned(name));
        assert_eq!(verdict(8, "zero_join_star", name, Same), Verdict::Mismatch);
    }

    #[test]
    fn a_percentage_may_be_rounded_or_truncated() {
        for ours in [28.5, 29.0, 29.99] {
            assert_eq!(
                verdict(6, "with_zero_3", Cell::Real(ours, 4), Population::Same),
                Verdict::Match
            );
        }
    }
}
