//! Positions of real games.

use query::Library;
use rulesets::{Analysis, CATALOGUE, Convention, Diagram, Entry, Game, Kind, Sum};
use value_core::{Dyadic, Outcome, Store};
use work::{Progress, UNWATCHED};

use crate::error::Result;
use crate::shelf::{Value, keep};

/// What stands for the ruleset of a sum of positions and values, such as `nim("3") + {3|0}`.
pub const SUM: &str = "sum";

/// Every ruleset, the best known first.
pub fn rulesets() -> Vec<&'static Entry> {
    const WELL_KNOWN: &str = "nim domineering hackenbush toads-and-frogs clobber amazons konane col snort wythoff kayles cram chomp subtraction octal";
    let mut entries = Vec::from_iter(CATALOGUE);
    entries.sort_by_key(|entry| {
        WELL_KNOWN.split(' ').position(|name| name == entry.name).unwrap_or(usize::MAX)
    });
    entries
}

/// How positions are played and searched. The default is normal play, for the value.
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

/// Solves a position under normal play: `play("nim", "3,4,5")`.
pub fn play(ruleset: &str, position: &str) -> Result<Played> {
    Play::default().solve(ruleset, position, UNWATCHED)
}

type Searched<T> = std::result::Result<T, rulesets::Error>;

impl Play {
    /// Solves one position, or a [`SUM`].
    pub fn solve(&self, ruleset: &str, position: &str, progress: Progress<'_>) -> Result<Played> {
        let store = Store::new();
        let (ruleset, analysis, diagram) = if ruleset == SUM {
            let analysis = self.analyse_sum(&store, position, progress)?;
            (SUM.to_owned(), analysis.clone(), Diagram::Text(analysis.drawing))
        } else {
            let game = self.game(&store, ruleset, progress)?;
            (game.name().to_owned(), self.analyse(&game, position)?, game.diagram(position)?)
        };
        let Analysis { verdict, winning_moves, lists_every_move, .. } = analysis;
        Ok(Played {
            ruleset,
            position: verdict.position,
            value: verdict.value.map(|handle| keep(&store, handle)).transpose()?,
            score: verdict.score,
            outcome: verdict.outcome,
            winning_moves,
            lists_every_move,
            diagram,
        })
    }

    /// A ruleset ready to play. It remembers what it solves, for many positions in a row.
    pub fn game<'s>(
        &self,
        store: &'s Store,
        ruleset: &str,
        progress: Progress<'s>,
    ) -> Searched<Game<'s>> {
        let mut game = Game::new(store, ruleset, self.convention)?;
        game.set_effort(self.effort);
        game.set_progress(progress);
        Ok(game)
    }

    /// What is asked of one position of `game`.
    pub fn analyse(&self, game: &Game<'_>, position: &str) -> Searched<Analysis> {
        if self.is_outcome_enough { game.outcome(position) } else { game.analyse(position) }
    }

    /// The same of a sum of positions and values, such as `nim("3") + {3|0}`, under normal play.
    pub fn analyse_sum(
        &self,
        store: &Store,
        text: &str,
        progress: Progress<'_>,
    ) -> Searched<Analysis> {
        let sum = self.sum(store, &Library::new(store), text, progress)?;
        if self.is_outcome_enough { sum.outcome() } else { sum.analyse() }
    }

    pub(crate) fn sum<'s>(
        &self,
        store: &'s Store,
        library: &Library<'_>,
        text: &str,
        progress: Progress<'s>,
    ) -> Searched<Sum<'s>> {
        if self.convention != Convention::NORMAL {
            return Err(rulesets::Error::Invalid(
                "a sum of several rulesets is played under normal play".into(),
            ));
        }

        let mut sum = Sum::read(store, library.scope(), text)?;
        sum.set_effort(self.effort);
        sum.set_progress(progress);
        Ok(sum)
    }

    /// An empty store for the values of `game` under misère play: among impartial games if it is one,
    /// and else among all.
    pub fn misere_store(game: &Game<'_>) -> misere::Store {
        misere::Store::new(match game.entry().kind {
            Kind::Partizan => misere::Universe::All,
            _ => misere::Universe::Impartial,
        })
    }
}
