//! A line of best play.

use std::cmp::Reverse;

use query::Library;
use rulesets::{Convention, Game, Kind, Sum};
use tables::{Cell, Table};
use value_core::{Datum, Dyadic, Handle, Outcome, Player, Spelling, Store};
use work::Progress;

use super::{Play, SUM};
use crate::error::{Error, Result};

/// The most moves in a line.
const LONGEST: usize = 200;
/// The most moves that are weighed at each turn.
const WEIGHED: usize = 64;

tables::row! {
    struct LineRow {
        /// Who starts; Left in an impartial game.
        starter: Player,
        /// The number of the move, from 1.
        ply: usize,
        /// Who makes it.
        player: Player,
        /// The position that it leaves.
        position: String,
        /// The value of that.
        value: Cell<'static>,
        /// On a line's last move: who has won, or that the line is cut short.
        note: String,
    }
}

/// What a line is played in.
enum Board<'s> {
    Game(Game<'s>),
    Sum(Sum<'s>, Box<Library<'s>>),
}

/// A move that a player may make.
struct Candidate {
    position: String,
    value: Handle,
}

/// How a player ranks the moves. The least is the best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Preference {
    /// The stop that the move leaves, as the player sees it.
    stop: Reverse<Dyadic>,
    /// The birthday of what is left for a winner, who hurries; and its negative for a loser, who holds out.
    length: i128,
}

impl Preference {
    fn of(store: &Store, player: Player, value: Handle) -> Preference {
        let stop = store.stop(value, player.opponent());
        let birthday = i128::from(store.birthday(value));
        let wins = match store.outcome(value) {
            Outcome::Previous => true,
            Outcome::Next => false,
            Outcome::Left => player == Player::Left,
            Outcome::Right => player == Player::Right,
        };
        Preference {
            stop: Reverse(if player == Player::Left { stop } else { -stop }),
            length: if wins { birthday } else { -birthday },
        }
    }
}

impl Board<'_> {
    fn value(&mut self, position: &str) -> Result<Handle> {
        Ok(match self {
            Board::Game(game) => game.value(position)?,
            Board::Sum(sum, library) => {
                sum.set(library.scope(), position)?;
                sum.value()?
            }
        })
    }

    /// The winning moves of `side`, or if there is none, any.
    fn moves_to_weigh(&mut self, position: &str, side: Player) -> Result<Vec<String>> {
        let analysis = match self {
            Board::Game(game) => game.analyse(position)?,
            Board::Sum(sum, library) => {
                sum.set(library.scope(), position)?;
                sum.analyse()?
            }
        };
        if !analysis.winning_moves[side].is_empty() {
            return Ok(analysis.winning_moves[side].clone());
        }
        let moves = match self {
            Board::Game(game) => game.moves(position, side)?,
            Board::Sum(sum, _) => sum.moves(side)?,
        };
        Ok(moves.positions)
    }

    /// The move that `player` prefers, unless the player has none.
    fn best_move(
        &mut self,
        store: &Store,
        position: &str,
        player: Player,
    ) -> Result<Option<Candidate>> {
        let mut candidates = Vec::new();
        for position in self.moves_to_weigh(position, player)?.into_iter().take(WEIGHED) {
            candidates.push(Candidate { value: self.value(&position)?, position });
        }
        Ok(candidates
            .into_iter()
            .min_by_key(|candidate| Preference::of(store, player, candidate.value)))
    }

    /// The rows of the line in which `starter` moves first from `start`.
    fn play_out(
        &mut self,
        store: &Store,
        start: &str,
        starter: Player,
        spelling: Spelling,
    ) -> Result<Vec<LineRow>> {
        let mut rows: Vec<LineRow> = Vec::new();
        let mut player = starter;
        let mut position = start.to_owned();
        while rows.len() < LONGEST
            && let Some(best) = self.best_move(store, &position, player)?
        {
            position = best.position;
            rows.push(LineRow {
                starter,
                ply: rows.len() + 1,
                player,
                position: position.clone(),
                value: Cell::of_datum(Some(Datum::Value(best.value)), store, spelling)?,
                note: String::new(),
            });
            player = player.opponent();
        }

        let note = if rows.len() < LONGEST {
            format!("{player} cannot move, so {} wins", player.opponent())
        } else {
            "the line is cut short here".into()
        };
        match rows.last_mut() {
            Some(last) => last.note = note,
            None => {
                rows.push(LineRow { starter, ply: 0, player, position, value: Cell::Empty, note })
            }
        }
        Ok(rows)
    }
}

impl Play {
    /// A game played out from `position` with each player starting, for up to 200 moves. A player wins if
    /// possible, and then takes the move with the best stop. At a tie the winner hurries and the loser holds out.
    pub fn line(
        &self,
        ruleset: &str,
        position: &str,
        spelling: Spelling,
        progress: Progress<'_>,
    ) -> Result<Table<'static>> {
        if self.convention != Convention::NORMAL || self.is_outcome_enough {
            return Err(Error::Refused(
                "a line of play needs values, under normal play and without the pass",
            ));
        }
        let store = &Store::new();
        let mut board = if ruleset == SUM {
            let library = Box::new(Library::new(store));
            Board::Sum(self.sum(store, &library, position, progress)?, library)
        } else {
            Board::Game(self.game(store, ruleset, progress)?)
        };
        // A position that cannot be read or solved is refused before any move is weighed.
        board.value(position)?;

        let mut rows = board.play_out(store, position, Player::Left, spelling)?;
        let is_impartial =
            matches!(&board, Board::Game(game) if game.entry().kind != Kind::Partizan);
        if !is_impartial {
            rows.extend(board.play_out(store, position, Player::Right, spelling)?);
        }
        Ok(Table::new("", rows))
    }
}
