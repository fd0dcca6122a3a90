//! A line of best play.

use std::cmp::Reverse;

use query::Library;
use rulesets::{Convention, Game, Kind, Sum};
use tables::{Cell, Table};
use value_core::{Datum, Handle, Player, Spelling, Store};
use work::Progress;

use crate::error::{Result, refuse};
use crate::play::{Play, SUM};

/// The longest line, and the most moves that are weighed at each turn.
const LONGEST: usize = 200;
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

enum Board<'s> {
    Game(Game<'s>),
    Sum(Sum<'s>, Box<Library<'s>>),
}

impl Board<'_> {
    fn value(&mut self, position: &str) -> Result<Handle> {
        Ok(match self {
            Board::Game(game) => game.value(position),
            Board::Sum(sum, library) => {
                sum.set(library.scope(), position).and_then(|()| sum.value())
            }
        }?)
    }

    /// The winning moves of `side`, or if there is none, any.
    fn candidates(&mut self, position: &str, side: Player) -> Result<Vec<String>> {
        let winning = match self {
            Board::Game(game) => game.analyse(position),
            Board::Sum(sum, library) => {
                sum.set(library.scope(), position).and_then(|()| sum.analyse())
            }
        }?;
        Ok(match self {
            _ if !winning.winning_moves[side].is_empty() => winning.winning_moves[side].clone(),
            Board::Game(game) => game.moves(position, side)?.0,
            Board::Sum(sum, _) => sum.moves(side)?.0,
        })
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
        refuse(
            self.convention != Convention::NORMAL || self.is_outcome_enough,
            "a line of play needs values, under normal play and without the pass",
        )?;
        let store = &Store::new();
        let mut board = if ruleset == SUM {
            let library = Box::new(Library::new(store));
            Board::Sum(self.sum(store, &library, position, progress)?, library)
        } else {
            Board::Game(self.game(store, ruleset, progress)?)
        };
        board.value(position)?;
        let is_impartial =
            matches!(&board, Board::Game(game) if game.entry().kind != Kind::Partizan);
        let mut rows = Vec::new();
        for &starter in &Player::BOTH[..if is_impartial { 1 } else { 2 }] {
            let (mut player, mut position, mut ply) = (starter, position.to_owned(), 0);
            while ply < LONGEST {
                let mut weighed = Vec::new();
                for to in board.candidates(&position, player)?.into_iter().take(WEIGHED) {
                    weighed.push((board.value(&to)?, to));
                }
                let cost = |&(value, _): &(Handle, String)| {
                    let (stop, age) =
                        (store.stop(value, player.opponent()), i128::from(store.birthday(value)));
                    let wins = [
                        value_core::Outcome::Previous,
                        [value_core::Outcome::Left, value_core::Outcome::Right][player],
                    ]
                    .contains(&store.outcome(value));
                    (Reverse([stop, -stop][player]), if wins { age } else { -age })
                };
                let Some((value, to)) = weighed.into_iter().min_by_key(cost) else { break };
                ply += 1;
                let value = Cell::of_datum(Some(Datum::Value(value)), store, spelling)?;
                rows.push(LineRow {
                    starter,
                    ply,
                    player,
                    position: to.clone(),
                    value,
                    note: String::new(),
                });
                (player, position) = (player.opponent(), to);
            }
            let note = if ply < LONGEST {
                format!("{player} cannot move, so {} wins", player.opponent())
            } else {
                "the line is cut short here".into()
            };
            match rows.last_mut().filter(|_| ply > 0) {
                Some(last) => last.note = note,
                None => {
                    rows.push(LineRow { starter, ply, player, position, value: Cell::Empty, note })
                }
            }
        }
        Ok(Table::new("", rows))
    }
}
