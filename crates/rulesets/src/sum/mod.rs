//! Sums of positions of several rulesets, and of values.

mod terms;

use std::fmt;

use value_core::expression::Scope;
use value_core::{Store, Value};

use self::terms::Written;
use crate::analysis::Analysis;
use crate::convention::Convention;
use crate::entry::Kind;
use crate::error::{Error, Result, at_most, column, invalid, quoted};
use crate::game::Game;
use crate::limits;
use crate::outcome::Constant;
use crate::summation::{Summand, Summation};
use crate::watch::Watch;
use value_core::Progress;

/// A disjunctive sum under normal play, written as an expression.
///
/// Each term is a part. One that names a position, as `nim("3")` and
/// `position("subtraction:1,3,4","10")` do, is played by its rules, and any other as its canonical form.
///
/// ```
/// use value_core::{Player, Store, expression::Scope};
///
/// let store = Store::new();
/// let sum = rulesets::Sum::read(&store, Scope::new(&store), r#"domineering("..|..") + {3|0}"#)?;
/// let analysis = sum.analyse()?;
/// assert_eq!(analysis.verdict.value, Some(store.parse("{4|2||1|-1}")?));
/// assert_eq!(analysis.parts[1].winning_moves[Player::Left], ["3"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Sum<'s> {
    store: &'s Store,
    games: Vec<Game<'s>>,
    terms: Vec<Term>,
    watch: Watch<'s>,
}

#[derive(Debug)]
enum Term {
    /// A position of the game that has this place among those of the sum.
    Position {
        game: usize,
        text: String,
        is_subtracted: bool,
    },
    Value(Value),
}

impl fmt::Debug for Sum<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut sum = f.debug_struct("Sum");
        sum.field("games", &self.games).field("terms", &self.terms).finish_non_exhaustive()
    }
}

impl<'s> Sum<'s> {
    /// The sum in `text`. `scope` works out the terms that are no positions, and must be one of `store`.
    pub fn read(store: &'s Store, scope: Scope<'_>, text: &str) -> Result<Sum<'s>> {
        let mut sum = Sum { store, games: Vec::new(), terms: Vec::new(), watch: Watch::USUAL };
        let terms = terms::split(text);
        at_most(terms.len(), limits::PARTS, "parts of a sum")?;
        for written in terms {
            let place = || column(text, written.text);
            let term = match written.position() {
                Some((ruleset, position)) => {
                    sum.position(ruleset, position, written.is_subtracted).map_err(|error| {
                        invalid!("in {} at column {}: {error}", quoted(written.text), place())
                    })?
                }
                None => Term::Value(value_of(store, scope, written, place())?),
            };
            sum.terms.push(term);
        }
        Ok(sum)
    }

    /// See [`Game::set_effort`].
    pub fn set_effort(&mut self, effort: u32) {
        self.watch.effort = effort.into();
    }

    /// See [`Game::set_progress`].
    pub fn set_progress(&mut self, progress: Progress<'s>) {
        self.watch.progress = progress;
    }

    /// The value, outcome, parts and winning moves of the sum.
    pub fn analyse(&self) -> Result<Analysis> {
        self.summation()?.analyse()
    }

    /// Who wins the sum, without its value; see [`Game::outcome`].
    pub fn outcome(&self) -> Result<Analysis> {
        self.summation()?.outcome()
    }

    fn position(&mut self, ruleset: &str, text: &str, is_subtracted: bool) -> Result<Term> {
        let game = Game::new(self.store, ruleset, Convention::NORMAL)?;
        if game.entry().kind == Kind::Scoring {
            return Err(invalid!("{} has scores, so it is no part of a sum", game.entry().name));
        }
        game.addends(text)?;
        let known = self.games.iter().position(|known| known.name() == game.name());
        let game = known.unwrap_or_else(|| {
            self.games.push(game);
            self.games.len() - 1
        });
        Ok(Term::Position { game, text: text.to_owned(), is_subtracted })
    }

    fn summation(&self) -> Result<Summation<'_>> {
        let (store, mut summands) = (self.store, Vec::new());
        for term in &self.terms {
            match *term {
                Term::Value(value) => {
                    summands.push(Summand::plain(Box::new(Constant { store, value })))
                }
                Term::Position { game, ref text, is_subtracted } => {
                    let game = &self.games[game];
                    summands.extend(game.addends(text)?.into_iter().map(|addend| Summand {
                        addend,
                        is_subtracted,
                        brackets: (call_of(game), "\")"),
                    }));
                }
            }
            at_most(summands.len(), limits::PARTS, "parts of a sum")?;
        }
        Ok(Summation { store, summands, watch: self.watch })
    }
}

/// What an expression has before a position of `game`.
fn call_of(game: &Game) -> String {
    match game.entry().parameters {
        "" => format!("{}(\"", game.name().replace('-', "_")),
        _ => format!("position(\"{}\",\"", game.name()),
    }
}

/// The value of a term that starts at `column`.
fn value_of(store: &Store, scope: Scope<'_>, term: Written<'_>, column: usize) -> Result<Value> {
    // The spaces make an error name its column in the whole sum.
    let value = scope.value(&(" ".repeat(column - 1) + term.text)).map_err(Error::Expression)?;
    Ok(if term.is_subtracted { store.negative(value)? } else { value })
}
