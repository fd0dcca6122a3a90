//! The published figures, and the verdict on each. No other module reads them.

use expressions::Parse;
use itertools::Itertools;
use serde::Deserialize;
use tables::Cell;
use value_core::{Spelling, Store};

use super::claims::{ClaimRow, Finding, Verdict, cell};
use super::results::{Computed, Population};

const FILES: [&str; 2] = [
    include_str!("../../../data/published.csv"),
    include_str!("../../../data/published-games.csv"),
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
    command: String,
    /// The claim for a sentence, with `{}` for a figure; and the same for our extension of it.
    clause: String,
    extension: String,
    /// Whether we drew the law from the essay's figures.
    is_inferred: bool,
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

pub(super) fn compare(results: &[Computed], is_wanted: &dyn Fn(u32) -> bool) -> Vec<ClaimRow> {
    let published = read();
    let is_about =
        |figure: &Computed, row: &Published| (figure.essay, figure.key) == (row.essay, &row.key);
    for figure in results {
        assert!(published.iter().any(|row| is_about(figure, row)), "no claim `{}`", figure.key);
    }
    let mut rows = Vec::new();
    for claim in published.iter().filter(|row| is_wanted(row.essay)) {
        let mut found = results.iter().filter(|figure| is_about(figure, claim)).peekable();
        if found.peek().is_none() {
            let note = "needs the sweeps of real games, which this run leaves out".to_owned();
            rows.push(claim.row(&Computed { essay: claim.essay, note, ..Computed::default() }));
        }
        rows.extend(found.map(|figure| claim.row(figure)));
    }
    rows
}

fn in_words(cell: &Cell<'_>) -> String {
    match cell {
        Cell::Natural(count) => tables::grouped(count),
        Cell::Count(count) => tables::grouped(count),
        Cell::Name(name) => format!("`{name}`"),
        cell => cell.to_string(),
    }
}

impl Published {
    fn row(&self, figure: &Computed) -> ClaimRow {
        use Population::{Disputed, Missing, Ours, Same, Wider};
        let (is_law, agreement) = (self.published == "true", self.verdict(&figure.computed));
        let (verdict, finding) = match (figure.population, agreement) {
            (Missing, _) => (Verdict::NotChecked, None),
            (Wider | Ours, _) if !is_law => {
                (Verdict::DifferentPopulation, Some(Finding::NewFigure))
            }
            (Ours, Verdict::Match) => (Verdict::DifferentPopulation, Some(Finding::HoldsOnOurs)),
            (Ours, _) => (Verdict::DifferentPopulation, Some(Finding::FailsOnOurs)),
            (_, Verdict::Match) => (agreement, Some(Finding::Confirmed)),
            (_, Verdict::Sharpened) => (agreement, Some(Finding::Sharpened)),
            (Wider | Disputed, _) => (Verdict::DoesNotExtend, Some(Finding::Refuted)),
            (Same, _) => (Verdict::Mismatch, Some(Finding::Refuted)),
        };
        let is_extension = figure.population == Wider;
        let has_command =
            finding.is_some_and(|it| it.is_correction() || it == Finding::FailsOnOurs);
        ClaimRow {
            essay: self.essay,
            claim: format!("{}{}", self.claim, if is_extension { " (extended)" } else { "" }),
            published: if is_extension && !is_law { Cell::Empty } else { cell(&self.published) },
            computed: figure.computed.clone(),
            verdict,
            source: census::Source::Computed,
            note: figure.note.clone(),
            finding,
            command: if has_command { self.command.clone() } else { String::new() },
            sentence: self.sentence(figure, is_law, agreement),
        }
    }

    fn sentence(&self, figure: &Computed, is_law: bool, agreement: Verdict) -> String {
        use Population::{Missing, Ours, Wider};
        let (ours, theirs) = (in_words(&figure.computed), in_words(&cell(&self.published)));
        let clause = if figure.population == Wider { &self.extension } else { &self.clause };
        let found = clause.replace("{}", &ours);
        let lead =
            if self.is_inferred { "To us the essay's figures suggest" } else { "The essay says" };
        let truth = if agreement == Verdict::Match { "true" } else { "false" };
        let sentence = match (figure.population, &figure.games) {
            (Missing, _) => {
                format!("This run did not check whether {}", clause.replace("{}", &theirs))
            }
            (Wider, _) if is_law => {
                format!("Going beyond the essay, we asked whether {found}, and that is {truth}")
            }
            (Wider, _) => format!("Going beyond the essay, we find that {found}"),
            (Ours, Some(games)) if is_law => {
                format!("{lead} that {found}; in our {games} that is {truth}")
            }
            (Ours, Some(games)) => {
                format!("In our {games}, {found}; the essay has {theirs} for games of its own")
            }
            (Ours, None) if is_law => format!("{lead} that {found}, and on day 3 that is {truth}"),
            (Ours, None) => {
                format!("We find that {found}; the essay has {theirs} for values of its own")
            }
            _ if is_law => format!("{lead} that {found}, and that is {truth}"),
            _ if ours == theirs => format!("As the essay says, {found}"),
            _ if agreement == Verdict::Sharpened => {
                format!("We find that {found}, where the essay has at least {theirs}")
            }
            _ => format!("We find that {found}, where the essay has {theirs}"),
        };
        match figure.remarks.join("; ") {
            remarks if remarks.is_empty() => format!("{sentence}."),
            remarks => format!("{sentence} ({remarks})."),
        }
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
    use tables::Name;

    use super::*;

    fn verdict(
        essay: u32,
        key: &'static str,
        computed: Cell<'static>,
        population: Population,
    ) -> Verdict {
        let figure = Computed {
            essay,
            key,
            computed,
            population,
            note: "ours".to_owned(),
            ..Computed::default()
        };
        compare(&[figure], &|_| true).into_iter().find(|row| row.note == "ours").unwrap().verdict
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
