//! Positions of real games.

mod diagram;
mod heap_table;
mod inquiry;
mod line;
mod solution;
mod sweeps;

use census::Universe;
use query::Library;
use rulesets::{Analysis, CATALOGUE, Convention, Diagram, Entry, Game, Kind, Sum};
use tables::Table;
use value_core::{Dyadic, Outcome, Spelling, Store};
use work::{Progress, UNWATCHED};

pub use self::heap_table::HeapTable;
pub use self::inquiry::{Inquiry, Solver};
pub use self::solution::Solution;
pub use self::sweeps::{Sweep, WitnessSearch, Witnessed, find, sweep, witnesses};
use crate::error::{Error, Result};
use crate::misere_value::MisereValue;
use crate::value::Value;

/// What stands for the ruleset of a sum of positions and values, such as `nim("3") + {3|0}`.
pub const SUM: &str = "sum";

/// The rulesets that are listed first, in this order.
const WELL_KNOWN: [&str; 15] = [
    "nim",
    "domineering",
    "hackenbush",
    "toads-and-frogs",
    "clobber",
    "amazons",
    "konane",
    "col",
    "snort",
    "wythoff",
    "kayles",
    "cram",
    "chomp",
    "subtraction",
    "octal",
];

/// A value under misère play is left out if its name has more characters than this.
const LONGEST_FORM: usize = 10_000;

tables::row! {
    struct CatalogueRow {
        /// The ruleset, with example parameters.
        ruleset: String,
        /// An example position.
        example: &'static str,
        /// Partizan, impartial or scoring.
        kind: String,
        /// The rule.
        rule: &'static str,
    }
}

/// A row for every built-in ruleset, the best known first.
pub fn rulesets() -> Table<'static> {
    let mut entries: Vec<&Entry> = Vec::from_iter(CATALOGUE);
    entries.sort_by_key(|entry| {
        WELL_KNOWN.iter().position(|&name| name == entry.name).unwrap_or(usize::MAX)
    });
    let rows = entries.into_iter().map(|entry| CatalogueRow {
        ruleset: entry.example_name(),
        example: entry.example,
        kind: entry.kind.to_string(),
        rule: entry.rule,
    });
    Table::new("rulesets", rows.collect())
}

/// How positions are played and searched. The default is normal play, for the value.
///
/// ```
/// use daybook::{Outcome, Play, UNWATCHED};
///
/// let who_wins = Play { is_outcome_enough: true, ..Play::default() };
/// assert_eq!(who_wins.solve("domineering", "5x5", UNWATCHED)?.outcome, Some(Outcome::Previous));
/// # Ok::<(), daybook::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Play {
    /// How a game ends.
    pub convention: Convention,
    /// A search may take so many times the usual steps.
    pub effort: u32,
    /// Whether to find only who wins, and one winning move each. That reaches far larger positions.
    pub is_outcome_enough: bool,
}

impl Default for Play {
    fn default() -> Play {
        Play { convention: Convention::NORMAL, effort: 1, is_outcome_enough: false }
    }
}

/// A built-in ruleset.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct KnownRuleset {
    /// Its name as it is written in full, with its parameters.
    pub name: String,
    /// A position of it.
    pub example: &'static str,
}

/// A position, and what is known of it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Played {
    /// The ruleset, with its parameters.
    pub ruleset: String,
    /// The position as it can be typed.
    pub position: String,
    /// There is none under misère play, in a scoring game, or where only the outcome was sought.
    pub value: Option<Value>,
    /// The value under misère play, if it is in reach: among impartial games if the game is one, and
    /// else among all games.
    pub misere_value: Option<MisereValue>,
    /// The mover's final lead in a scoring game.
    pub score: Option<Dyadic>,
    /// Who wins; nobody if a scoring game is tied.
    pub outcome: Option<Outcome>,
    /// The positions that Left, then Right, wins by moving to.
    pub winning_moves: [Vec<String>; 2],
    /// False if there may be more of them.
    pub lists_every_move: bool,
    diagram: Diagram,
}

impl Played {
    /// The position as SVG.
    pub fn picture(&self) -> String {
        report::position(&self.diagram, &self.ruleset)
    }
}

/// Solves a position under normal play.
///
/// ```
/// let played = daybook::play("domineering", "...|...")?;
/// assert_eq!(played.value, Some("{2|-1/2}".parse()?));
/// # Ok::<(), daybook::Error>(())
/// ```
pub fn play(ruleset: &str, position: &str) -> Result<Played> {
    Play::default().solve(ruleset, position, UNWATCHED)
}

/// The value of a position under misère play, in a store of its own.
struct MisereForm {
    store: misere::Store,
    universe: Universe,
    /// The value, or why it is out of reach.
    value: Result<misere::Handle>,
}

impl MisereForm {
    /// The name of the value, unless that is too long to be of use.
    fn name(&self, spelling: Spelling) -> std::result::Result<String, String> {
        let value = *self.value.as_ref().map_err(Error::to_string)?;
        let name = self.store.name(value, spelling).map_err(|error| error.to_string())?;
        if name.chars().count() > LONGEST_FORM {
            return Err(format!(
                "its name has more than {} characters",
                tables::grouped(LONGEST_FORM)
            ));
        }
        Ok(name)
    }
}

impl Play {
    /// Solves one position, or a [`SUM`].
    pub fn solve(&self, ruleset: &str, position: &str, progress: Progress<'_>) -> Result<Played> {
        let store = Store::new();
        if ruleset == SUM {
            let analysis = self.analyse_sum(&store, position, progress)?;
            let diagram = Diagram::Text(analysis.drawing.clone());
            return played(&store, SUM, analysis, diagram);
        }
        let game = self.game(&store, ruleset, progress)?;
        let analysis = self.analyse(&game, position)?;
        let mut played = played(&store, game.name(), analysis, game.diagram(position)?)?;
        if let Some(form) = self.misere_form(&game, position)?
            && let Ok(name) = form.name(Spelling::Ascii)
        {
            played.misere_value = Some(MisereValue::parse(&name, form.universe)?);
        }
        Ok(played)
    }

    /// Looks up a built-in ruleset, and refuses one that cannot be played in this way.
    pub fn ruleset(&self, name: &str) -> Result<KnownRuleset> {
        let store = Store::new();
        let game = self.game(&store, name, UNWATCHED)?;
        Ok(KnownRuleset { name: game.name().to_owned(), example: game.entry().example })
    }

    /// A ruleset ready to play. It remembers what it solves, for many positions in a row.
    fn game<'s>(
        &self,
        store: &'s Store,
        ruleset: &str,
        progress: Progress<'s>,
    ) -> Result<Game<'s>> {
        let mut game = Game::new(store, ruleset, self.convention)?;
        game.set_effort(self.effort);
        game.set_progress(progress);
        Ok(game)
    }

    /// A sum of positions and values, ready to play.
    fn sum<'s>(
        &self,
        store: &'s Store,
        library: &Library<'_>,
        text: &str,
        progress: Progress<'s>,
    ) -> Result<Sum<'s>> {
        if self.convention != Convention::NORMAL {
            return Err(Error::Refused(
                "a sum of several rulesets is played under normal play, and without the pass",
            ));
        }
        let mut sum = Sum::read(store, library.scope(), text)
            .map_err(|cause| self.failure_of_sum(text, cause))?;
        sum.set_effort(self.effort);
        sum.set_progress(progress);
        Ok(sum)
    }

    /// What is asked of one position of `game`.
    fn analyse(&self, game: &Game<'_>, position: &str) -> Result<Analysis> {
        let analysis =
            if self.is_outcome_enough { game.outcome(position) } else { game.analyse(position) };
        analysis.map_err(|cause| Error::Search {
            subject: format!("{} position", game.entry().name),
            cause,
            has_outcome: !self.is_outcome_enough && game.entry().kind != Kind::Scoring,
        })
    }

    /// The same of a sum of positions and values, such as `nim("3") + {3|0}`.
    fn analyse_sum(&self, store: &Store, text: &str, progress: Progress<'_>) -> Result<Analysis> {
        let sum = self.sum(store, &Library::new(store), text, progress)?;
        let analysis = if self.is_outcome_enough { sum.outcome() } else { sum.analyse() };
        analysis.map_err(|cause| self.failure_of_sum(text, cause))
    }

    fn failure_of_sum(&self, text: &str, cause: rulesets::Error) -> Error {
        match cause {
            rulesets::Error::Expression(error) => Error::reading(text)(error),
            _ => Error::Search {
                subject: SUM.to_owned(),
                cause,
                has_outcome: !self.is_outcome_enough,
            },
        }
    }

    /// The value of `position` under misère play, where a value is wanted. With the pass there is none.
    fn misere_form(&self, game: &Game<'_>, position: &str) -> Result<Option<MisereForm>> {
        if !self.convention.misere || self.convention.pass || self.is_outcome_enough {
            return Ok(None);
        }
        let universe = match game.entry().kind {
            Kind::Partizan => Universe::All,
            _ => Universe::Impartial,
        };
        let store = census::misere::store(universe)?;
        let value = game.misere_value(position, &store).map_err(Error::from);
        Ok(Some(MisereForm { store, universe, value }))
    }
}

fn played(store: &Store, ruleset: &str, analysis: Analysis, diagram: Diagram) -> Result<Played> {
    let Analysis { verdict, winning_moves, lists_every_move, .. } = analysis;
    Ok(Played {
        ruleset: ruleset.to_owned(),
        position: verdict.position,
        value: verdict.value.map(|handle| Value::copy_from(store, handle)).transpose()?,
        misere_value: None,
        score: verdict.score,
        outcome: verdict.outcome,
        winning_moves,
        lists_every_move,
        diagram,
    })
}
