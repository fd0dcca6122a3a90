//! Sums of positions of several rulesets, and of values.

use std::fmt;

use expressions::{Addend, Scope};
use value_core::{Form, Handle, Player, Store};

use crate::analysis::Analysis;
use crate::calls;
use crate::convention::Convention;
use crate::error::{Error, Result, at_most, invalid};
use crate::game::Game;
use crate::games::entry::Kind;
use crate::limits;
use crate::outcome::Constant;
use crate::sum::summation::{Summand, Summation};
use crate::watch::Watch;
use work::Progress;

/// A disjunctive sum under normal play, written as an expression.
///
/// Each term is a part. One that names a position, as `nim("3")` and
/// `position("subtraction:1,3,4","10")` do, is played by its rules, a form as it is typed, and any
/// other as its canonical form.
///
/// ```
/// use expressions::Parse;
/// use value_core::{Player, Store, expression::Scope};
///
/// let store = Store::new();
/// let calls = rulesets::Calls(&store);
/// let scope = Scope::new(&store).with_functions(&calls);
/// let sum = rulesets::Sum::read(&store, scope, r#"domineering("..|..") + {3|0}"#)?;
/// let analysis = sum.analyse()?;
/// assert_eq!(analysis.verdict.value, Some(store.parse("{4|2||1|-1}")?));
/// assert_eq!(analysis.parts[1].winning_moves[Player::Left], ["3"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Sum<'s> {
    store: &'s Store,
    games: Vec<Game<'s>>,
    terms: Vec<Written>,
    watch: Watch<'s>,
}

#[derive(Debug)]
enum Written {
    /// A position of the game that has this place among those of the sum.
    Position { game: usize, text: String, is_subtracted: bool },
    /// With its options as they were typed, unless they are the canonical ones.
    Value(Handle, Option<[Vec<Handle>; 2]>),
}

impl fmt::Debug for Sum<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut sum = f.debug_struct("Sum");
        sum.field("games", &self.games).field("terms", &self.terms).finish_non_exhaustive()
    }
}

impl<'s> Sum<'s> {
    /// The sum in `text`. `scope` must be one of `store`, with the [`Calls`](crate::Calls) among its functions.
    pub fn read(store: &'s Store, scope: Scope<'_>, text: &str) -> Result<Sum<'s>> {
        let mut sum = Sum { store, games: Vec::new(), terms: Vec::new(), watch: Watch::USUAL };
        sum.set(scope, text).map(|()| sum)
    }

    /// Makes it the sum in `text`. Its rulesets remember what they have solved.
    pub fn set(&mut self, scope: Scope<'_>, text: &str) -> Result<()> {
        let store = self.store;
        self.terms.clear();
        let addends = scope.addends(text).map_err(Error::Expression)?;
        at_most(addends.len(), limits::PARTS, "parts of a sum")?;
        for addend in addends {
            let written = match addend {
                Addend::Value(value) => Written::Value(value, None),
                Addend::Form([left, right]) => {
                    let (value, form) =
                        (store.canonical(&left, &right)?, Form::new(store, &left, &right));
                    let typed = Player::BOTH.map(|side| form.options(side).to_vec());
                    let is_canonical = Player::BOTH
                        .iter()
                        .all(|&side| store.options(value, side) == Ok(&typed[side]));
                    Written::Value(value, (!is_canonical).then_some(typed))
                }
                Addend::Call(call) => {
                    let fault = |complaint: &str| Error::Expression(call.fault(complaint));
                    let [ruleset, position] = calls::named(call.function, &call.arguments)
                        .ok_or_else(|| fault(call.function.usage))?;
                    self.position(ruleset, position, call.is_subtracted)
                        .map_err(|error| fault(&format!("has no result: {error}")))?
                }
            };
            self.terms.push(written);
        }
        Ok(())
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

    /// Its value alone.
    pub fn value(&self) -> Result<Handle> {
        self.summation()?.value()
    }

    /// See [`Game::moves`].
    pub fn moves(&self, side: Player) -> Result<(Vec<String>, bool)> {
        self.summation()?.moves(side)
    }

    /// Who wins the sum, without its value; see [`Game::outcome`].
    pub fn outcome(&self) -> Result<Analysis> {
        self.summation()?.outcome()
    }

    fn position(&mut self, ruleset: &str, text: &str, is_subtracted: bool) -> Result<Written> {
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
        Ok(Written::Position { game, text: text.to_owned(), is_subtracted })
    }

    fn summation(&self) -> Result<Summation<'_>> {
        let (store, mut summands) = (self.store, Vec::new());
        for term in &self.terms {
            match *term {
                Written::Value(value, ref typed) => {
                    summands.push(Summand::plain(Box::new(Constant {
                        store,
                        value,
                        typed: typed.as_ref(),
                    })))
                }
                Written::Position { game, ref text, is_subtracted } => {
                    let game = &self.games[game];
                    summands.extend(game.addends(text)?.into_iter().map(|addend| Summand {
                        addend,
                        is_subtracted,
                        brackets: (calls::opening(game), "\")"),
                    }));
                }
            }
            at_most(summands.len(), limits::PARTS, "parts of a sum")?;
        }
        Ok(Summation { store, summands, watch: self.watch })
    }
}
