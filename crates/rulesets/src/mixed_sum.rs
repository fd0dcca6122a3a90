//! Sums of positions of several rulesets, and of values.

use std::fmt;

use expressions::{Addend, Call, Scope};
use value_core::{Form, Handle, Player, Store};
use work::Progress;

use crate::analysis::{Analysis, Moves};
use crate::calls::{self, NamedPosition};
use crate::convention::Convention;
use crate::error::{Error, Result, at_most, invalid};
use crate::game::Game;
use crate::games::entry::Kind;
use crate::limits;
use crate::outcome::component::Constant;
use crate::settings::SearchSettings;
use crate::sum::summation::{Summand, Summation};
use crate::winning::Sign;

/// A disjunctive sum under normal play, written as an expression.
///
/// Each term is a part. A term that names a position, as `nim("3")` and
/// `position("subtraction:1,3,4","10")` do, is played by its rules. A form is played as it is typed,
/// and any other term as its canonical form.
///
/// ```
/// use expressions::{Parse, Scope};
/// use value_core::{Player, Store};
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
    /// Each ruleset that a term has named, once.
    games: Vec<Game<'s>>,
    terms: Vec<WrittenTerm>,
    settings: SearchSettings<'s>,
}

/// One term of a sum, after it has been read.
#[derive(Debug)]
enum WrittenTerm {
    Position {
        /// The place of its ruleset in [`Sum::games`].
        game: usize,
        text: String,
        sign: Sign,
    },
    Value {
        value: Handle,
        /// Its options as they were typed, unless they are the canonical options.
        typed: Option<[Vec<Handle>; 2]>,
    },
}

impl fmt::Debug for Sum<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sum")
            .field("games", &self.games)
            .field("terms", &self.terms)
            .finish_non_exhaustive()
    }
}

impl<'s> Sum<'s> {
    /// The sum in `text`. `scope` must be a scope of `store`, with the [`Calls`](crate::Calls) among
    /// its functions.
    pub fn read(store: &'s Store, scope: Scope<'_>, text: &str) -> Result<Sum<'s>> {
        let mut sum =
            Sum { store, games: Vec::new(), terms: Vec::new(), settings: SearchSettings::USUAL };
        sum.set(scope, text)?;
        Ok(sum)
    }

    /// Replaces the terms by those in `text`. The rulesets remember what they have solved.
    pub fn set(&mut self, scope: Scope<'_>, text: &str) -> Result<()> {
        self.terms.clear();
        let addends = scope.addends(text).map_err(Error::Expression)?;
        at_most(addends.len(), limits::PARTS, "parts of a sum")?;
        for addend in addends {
            let term = match addend {
                Addend::Value(value) => WrittenTerm::Value { value, typed: None },
                Addend::Form([left, right]) => self.term_of_form(&left, &right)?,
                Addend::Call(call) => self.term_of_call(&call)?,
            };
            self.terms.push(term);
        }
        Ok(())
    }

    /// See [`Game::set_effort`].
    pub fn set_effort(&mut self, effort: u32) {
        self.settings.effort = effort.into();
    }

    /// See [`Game::set_progress`].
    pub fn set_progress(&mut self, progress: Progress<'s>) {
        self.settings.progress = progress;
    }

    /// The value, outcome, parts and winning moves of the sum.
    pub fn analyse(&self) -> Result<Analysis> {
        self.summation()?.analyse()
    }

    /// The value of the sum.
    pub fn value(&self) -> Result<Handle> {
        self.summation()?.value()
    }

    /// See [`Game::moves`].
    pub fn moves(&self, side: Player) -> Result<Moves> {
        self.summation()?.moves(side)
    }

    /// Who wins the sum, without its value; see [`Game::outcome`].
    pub fn outcome(&self) -> Result<Analysis> {
        self.summation()?.outcome()
    }

    fn term_of_form(&self, left: &[Handle], right: &[Handle]) -> Result<WrittenTerm> {
        let value = self.store.canonical(left, right)?;
        // A form holds its options in the order of the store, and each only once.
        let form = Form::new(self.store, left, right);
        let typed = Player::BOTH.map(|side| form.options(side).to_vec());
        let is_canonical =
            Player::BOTH.iter().all(|&side| self.store.options(value, side) == Ok(&typed[side]));
        Ok(WrittenTerm::Value { value, typed: (!is_canonical).then_some(typed) })
    }

    /// Reads a call such as `nim("3")`. An error points at the call.
    fn term_of_call(&mut self, call: &Call) -> Result<WrittenTerm> {
        let Some(named) = NamedPosition::in_call(call.function, &call.arguments) else {
            return Err(Error::Expression(call.fault(call.function.usage)));
        };
        let game = self
            .add_game_for(&named)
            .map_err(|error| Error::Expression(call.fault(&calls::complaint(error))))?;
        let sign = if call.is_subtracted { Sign::Minus } else { Sign::Plus };
        Ok(WrittenTerm::Position { game, text: named.position.to_owned(), sign })
    }

    /// Checks that a position can be read, and gives the place of its ruleset in [`Sum::games`].
    fn add_game_for(&mut self, named: &NamedPosition) -> Result<usize> {
        let game = Game::new(self.store, named.ruleset, Convention::NORMAL)?;
        if game.entry().kind == Kind::Scoring {
            return Err(invalid!("{} has scores, so it is no part of a sum", game.entry().name));
        }
        game.parts(named.position)?;
        if let Some(place) = self.games.iter().position(|known| known.name() == game.name()) {
            return Ok(place);
        }
        self.games.push(game);
        Ok(self.games.len() - 1)
    }

    /// The parts of the sum, ready to play. A term such as `nim("3 + 4")` gives several.
    fn summation(&self) -> Result<Summation<'_>> {
        let mut summands = Vec::new();
        for term in &self.terms {
            match term {
                WrittenTerm::Value { value, typed } => {
                    let constant =
                        Constant { store: self.store, value: *value, typed: typed.as_ref() };
                    summands.push(Summand::plain(Box::new(constant)));
                }
                WrittenTerm::Position { game, text, sign } => {
                    let game = &self.games[*game];
                    for part in game.parts(text)? {
                        let call_opening = Some(calls::opening(game));
                        summands.push(Summand { part, sign: *sign, call_opening });
                    }
                }
            }
            at_most(summands.len(), limits::PARTS, "parts of a sum")?;
        }
        Ok(Summation { store: self.store, summands, settings: self.settings })
    }
}
