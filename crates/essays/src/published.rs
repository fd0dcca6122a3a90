//! The published figures, and the verdict on each. No other module reads them.

use expressions::Parse;
use itertools::Itertools;
use serde::Deserialize;
use tables::Cell;
use value_core::{Spelling, Store};

use crate::claims::{Agreement, ClaimRow, ClaimedBy, Finding, parse_cell};
use crate::results::{Computed, Population};

const FILES: [&str; 2] = [
    include_str!("../../../data/published.csv"),
    include_str!("../../../data/published-games.csv"),
];

/// What our figure must do to agree with the published one.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Test {
    Equal,
    /// Our figure must round or truncate to the published digits.
    Rounded,
    /// The published figure is a lower bound.
    AtLeast,
}

/// One claim, as the table of published figures has it.
#[derive(Deserialize)]
struct Published {
    essay: u32,
    /// The name under which the essay's module reports our figure.
    key: String,
    claim: String,
    /// The essay's figure, or `true` for a law.
    published: String,
    test: Test,
    /// The essay's title.
    source: String,
    /// Whether it is the chief claim of its essay, which a short review shows.
    is_main: bool,
    /// The claim as a part of a sentence, with `{}` for a figure.
    clause: String,
    /// The same for our extension of the claim.
    extension: String,
    /// Whether we drew the law from the essay's figures.
    is_inferred: bool,
}

/// Every published claim, in the order of the essays.
fn read() -> Vec<Published> {
    let rows =
        FILES.iter().flat_map(|file| csv::Reader::from_reader(file.as_bytes()).into_deserialize());
    let mut rows: Vec<Published> = rows.try_collect().expect("the built-in tables are well formed");
    rows.sort_by_key(|row| row.essay);
    rows
}

/// One of the seventeen essays.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Essay {
    /// From 1 to 17.
    pub number: u32,
    /// Its published title.
    pub title: String,
    /// The claim that a short review shows, in the words of [`ClaimRow::claim`].
    pub main_claim: String,
}

/// The essays, in order.
pub fn essays() -> Vec<Essay> {
    let main_claims = read().into_iter().filter(|row| row.is_main);
    main_claims
        .map(|row| Essay { number: row.essay, title: row.source, main_claim: row.claim })
        .collect()
}

/// A row for each of our `figures`, and one for each claim of the `wanted` essays that has no figure.
pub(crate) fn compare(figures: &[Computed], wanted: &[u32]) -> Vec<ClaimRow> {
    let claims = read();
    for figure in figures {
        assert!(
            claims.iter().any(|claim| claim.is_subject_of(figure)),
            "no claim `{}`",
            figure.key
        );
    }
    let mut rows = Vec::new();
    for claim in claims.iter().filter(|claim| wanted.contains(&claim.essay)) {
        let own_figures = figures.iter().filter(|figure| claim.is_subject_of(figure)).collect_vec();
        if own_figures.is_empty() {
            let note = "needs the sweeps of real games, which this run leaves out".to_owned();
            rows.push(claim.row(&Computed { essay: claim.essay, note, ..Computed::default() }));
        }
        rows.extend(own_figures.into_iter().map(|figure| claim.row(figure)));
    }
    rows
}

/// A figure as it stands in a sentence.
fn in_words(cell: &Cell<'_>) -> String {
    match cell {
        Cell::Natural(count) => tables::grouped(count),
        Cell::Count(count) => tables::grouped(count),
        Cell::Name(name) => format!("`{name}`"),
        cell => cell.to_string(),
    }
}

impl Published {
    fn is_subject_of(&self, figure: &Computed) -> bool {
        figure.essay == self.essay && figure.key == self.key
    }

    fn is_law(&self) -> bool {
        self.published == "true"
    }

    /// The row that sets our `figure` beside this claim.
    fn row(&self, figure: &Computed) -> ClaimRow {
        let closeness = self.closeness(&figure.computed);
        let finding = self.finding(figure.population, closeness);
        let is_extension = figure.population == Population::Wider;
        // A count of more cases has no published figure to stand beside.
        let is_new_count = is_extension && !self.is_law();
        let is_our_question = is_extension || self.is_inferred;
        ClaimRow {
            essay: self.essay,
            claim: if is_extension {
                format!("{} (extended)", self.claim)
            } else {
                self.claim.clone()
            },
            published: if is_new_count { Cell::Empty } else { parse_cell(&self.published) },
            computed: figure.computed.clone(),
            verdict: verdict(finding, figure.population),
            source: census::Source::Computed,
            note: figure.note.clone(),
            finding,
            command: figure.command.clone(),
            sentence: self.sentence(figure, closeness),
            claimed_by: if is_our_question { ClaimedBy::Daybook } else { ClaimedBy::Essay },
        }
    }

    /// What a reader learns from a figure for `population`. A claim that is not checked has no finding.
    fn finding(&self, population: Population, closeness: Closeness) -> Option<Finding> {
        match (population, closeness) {
            (Population::Missing, _) => None,
            (Population::Wider | Population::Ours, _) if !self.is_law() => Some(Finding::NewFigure),
            (Population::Ours, Closeness::Same) => Some(Finding::HoldsOnOurs),
            (Population::Ours, _) => Some(Finding::FailsOnOurs),
            (_, Closeness::Same) => Some(Finding::Confirmed),
            (_, Closeness::Sharper) => Some(Finding::Sharpened),
            (_, Closeness::Different) => Some(Finding::Refuted),
        }
    }

    /// The finding in a sentence that stands alone.
    fn sentence(&self, figure: &Computed, closeness: Closeness) -> String {
        let statement = if figure.population == Population::Missing {
            let theirs = in_words(&parse_cell(&self.published));
            format!("This run did not check whether {}", self.clause.replace("{}", &theirs))
        } else if self.is_law() {
            self.statement_on_law(figure, closeness)
        } else {
            self.statement_on_figure(figure, closeness)
        };
        if figure.remarks.is_empty() {
            format!("{statement}.")
        } else {
            format!("{statement} ({}).", figure.remarks.join("; "))
        }
    }

    fn statement_on_law(&self, figure: &Computed, closeness: Closeness) -> String {
        let law = self.clause_for(figure);
        let holds = closeness == Closeness::Same;
        let lead =
            if self.is_inferred { "To us the essay's figures suggest" } else { "The essay says" };
        match (figure.population, &figure.games) {
            (Population::Wider, _) => {
                format!("Going beyond the essay, we asked whether {law}, and that is {holds}")
            }
            (Population::Ours, Some(games)) => {
                format!("{lead} that {law}; in our {games} that is {holds}")
            }
            (Population::Ours, None) => format!("{lead} that {law}, and on day 3 that is {holds}"),
            _ => format!("{lead} that {law}, and that is {holds}"),
        }
    }

    fn statement_on_figure(&self, figure: &Computed, closeness: Closeness) -> String {
        let found = self.clause_for(figure);
        let theirs = in_words(&parse_cell(&self.published));
        match (figure.population, &figure.games) {
            (Population::Wider, _) => format!("Going beyond the essay, we find that {found}"),
            (Population::Ours, Some(games)) => {
                format!("In our {games}, {found}; the essay has {theirs} for games of its own")
            }
            (Population::Ours, None) => {
                format!("We find that {found}; the essay has {theirs} for values of its own")
            }
            _ if in_words(&figure.computed) == theirs => format!("As the essay says, {found}"),
            _ if closeness == Closeness::Sharper => {
                format!("We find that {found}, where the essay has at least {theirs}")
            }
            _ => format!("We find that {found}, where the essay has {theirs}"),
        }
    }

    /// The claim, or our extension of it, with our `figure` filled in.
    fn clause_for(&self, figure: &Computed) -> String {
        let is_extension = figure.population == Population::Wider;
        let clause = if is_extension { &self.extension } else { &self.clause };
        clause.replace("{}", &in_words(&figure.computed))
    }

    /// How the `computed` figure compares with the published one, by the claim's own test.
    fn closeness(&self, computed: &Cell<'_>) -> Closeness {
        let text = computed.to_string();
        let numbers = text.parse::<f64>().ok().zip(self.published.parse::<f64>().ok());
        let agrees = match (self.test, numbers) {
            (Test::AtLeast, Some((ours, bound))) if ours >= bound => return Closeness::Sharper,
            (Test::Rounded, Some((ours, theirs))) => {
                let decimals = self.published.split_once('.').map_or(0, |(_, digits)| digits.len());
                rounds_or_truncates_to(ours, theirs, decimals)
            }
            _ if matches!(computed, Cell::Name(_)) => is_name_of(&text, &self.published),
            _ => text == self.published,
        };
        if agrees { Closeness::Same } else { Closeness::Different }
    }
}

/// How our figure compares with the published one, whatever their populations.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Closeness {
    Same,
    /// It keeps a published bound, and is exact.
    Sharper,
    Different,
}

/// The verdict that goes with a `finding` on `population`.
fn verdict(finding: Option<Finding>, population: Population) -> Agreement {
    match finding {
        None => Agreement::NotChecked,
        Some(Finding::Confirmed) => Agreement::Match,
        Some(Finding::Sharpened) => Agreement::Sharpened,
        Some(Finding::HoldsOnOurs | Finding::FailsOnOurs | Finding::NewFigure) => {
            Agreement::DifferentPopulation
        }
        Some(Finding::Refuted) if population == Population::Same => Agreement::Mismatch,
        Some(Finding::Refuted) => Agreement::DoesNotExtend,
    }
}

/// Whether `ours` becomes `theirs` when it is rounded or truncated to so many `decimals`.
fn rounds_or_truncates_to(ours: f64, theirs: f64, decimals: usize) -> bool {
    let scale = 10_f64.powi(decimals as i32);
    let digits = (theirs * scale).round();
    (ours * scale).round() == digits || (ours * scale).trunc() == digits
}

/// Whether `name` is the name, in any spelling, of the value that is written as `published`.
fn is_name_of(name: &str, published: &str) -> bool {
    let store = Store::new();
    let Ok(value) = store.parse(published) else { return false };
    [Spelling::Ascii, Spelling::Unicode, Spelling::Latex]
        .into_iter()
        .any(|spelling| store.name(value, spelling).is_ok_and(|spelled| spelled == name))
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
    ) -> Agreement {
        let figure = Computed {
            essay,
            key,
            computed,
            population,
            note: "ours".to_owned(),
            ..Computed::default()
        };
        compare(&[figure], &[essay]).into_iter().find(|row| row.note == "ours").unwrap().verdict
    }

    #[test]
    fn a_wrong_figure_is_a_mismatch_under_every_test() {
        use Population::Same;
        assert_eq!(verdict(4, "values", Cell::Natural(1473), Same), Agreement::Mismatch);
        assert_eq!(verdict(6, "width_3", Cell::Natural(22), Same), Agreement::Mismatch);
        assert_eq!(verdict(6, "with_zero_3", Cell::Real(30.01, 4), Same), Agreement::Mismatch);
        assert_eq!(verdict(6, "with_zero_3", Cell::Real(28.4, 4), Same), Agreement::Mismatch);
        assert_eq!(verdict(7, "law", Cell::Bool(false), Same), Agreement::Mismatch);
        let store = Store::new();
        let name = Name::new(&store, store.zero(), Spelling::Ascii).unwrap();
        assert_eq!(verdict(8, "zero_join_star", name.into(), Same), Agreement::Mismatch);
    }

    #[test]
    fn a_percentage_may_be_rounded_or_truncated() {
        for ours in [28.5, 29.0, 29.99] {
            assert_eq!(
                verdict(6, "with_zero_3", Cell::Real(ours, 4), Population::Same),
                Agreement::Match
            );
        }
    }
}
