//! Why one value stands to another as it does: who wins their difference, and how.

use expressions::Comparison;
use tables::{Cell, Name, Table, counted};
use value_core::{Combination, Handle, Player, Spelling, Store};

use crate::error::Result;

/// A strategy goes on for up to so many moves, as long as it has at most so many lines.
const DEEPEST: usize = 7;
const MOST_LINES: usize = 24;
/// The most moves that are shown from one position.
const MOST_MOVES: usize = 100;

tables::row! {
    struct MoveRow {
        /// Who has started.
        starter: Player,
        /// The number of the move, from 1. It answers the last row with the number before.
        ply: usize,
        /// Who makes it.
        player: Player,
        /// What it leaves.
        position: Cell<'static>,
        /// Who wins from there.
        winner: Player,
        /// Why no more is shown, where the branch ends.
        reason: String,
    }
}

/// The two parts of a sum.
type Parts = [Handle; 2];

struct Strategy<'s> {
    store: &'s Store,
    spelling: Spelling,
    starter: Player,
    winner: Player,
    deepest: usize,
    rows: Vec<MoveRow>,
}

/// The moves, and the same in words.
pub(crate) fn explained(
    store: &Store,
    comparison: Comparison,
    [a, b]: Parts,
    spelling: Spelling,
) -> Result<(Table<'static>, Vec<String>)> {
    let (parts, relation) = ([a, store.negative(b)?], store.compare(a, b)?);
    let verdict = if comparison.admits(relation) { "It holds" } else { "It fails" };
    let [a, b] = [Name::new(store, a, spelling)?, Name::new(store, b, spelling)?]
        .map(|name| value_core::enclosed(name.to_string()));
    let mut lines = vec![format!(
        "{verdict}: {a} {relation} {b}. In canonical forms, their difference is {}.",
        name(store, parts, spelling)?
    )];
    let starters: &[Player] = match comparison {
        Comparison::AtLeast => &[Player::Right],
        Comparison::AtMost => &[Player::Left],
        _ => &Player::BOTH,
    };
    let mut rows = Vec::new();
    for &starter in starters {
        let winner = if wins_second(store, starter.opponent(), parts)? {
            starter.opponent()
        } else {
            starter
        };
        let of_depth = |deepest| -> Result<Strategy<'_>> {
            let mut strategy =
                Strategy { store, spelling, starter, winner, deepest, rows: Vec::new() };
            if winner == starter {
                strategy.answer(parts, 1)
            } else {
                strategy.meet_every_move(parts, 1)
            }
            .map(|()| strategy)
        };
        let mut strategy = of_depth(1)?;
        for deepest in 2..=DEEPEST {
            match of_depth(deepest)? {
                deeper if deeper.rows.len() <= MOST_LINES => strategy = deeper,
                _ => break,
            }
        }
        let moves = moves(store, starter, parts)?.len();
        lines.push(match winner == starter {
            true => format!("\nIf {starter} starts, {starter} wins:"),
            false if moves == 0 => {
                format!("\nIf {starter} starts, {winner} wins: {starter} has no move.")
            }
            false if moves > MOST_MOVES => format!(
                "\nIf {starter} starts, {winner} wins. These are the first {MOST_MOVES} of {}:",
                counted(moves, "move")
            ),
            false => format!("\nIf {starter} starts, {winner} wins:"),
        });
        lines.extend(strategy.rows.iter().map(MoveRow::sentence));
        rows.append(&mut strategy.rows);
    }
    Ok((Table::new("", rows), lines))
}

impl MoveRow {
    fn sentence(&self) -> String {
        let MoveRow { ply, player, position, winner, reason, .. } = self;
        let (indent, colon) = ("  ".repeat(*ply), if reason.is_empty() { "" } else { ": " });
        match player == winner {
            true => format!("{indent}{player} moves to {position}{colon}{reason}"),
            false => format!("{indent}if {player} moves to {position},"),
        }
    }
}

fn name(store: &Store, parts: Parts, spelling: Spelling) -> Result<String> {
    Ok(Combination(parts.map(|part| (1, part)).into()).name(store, spelling)?)
}

fn wins_second(store: &Store, side: Player, [a, b]: Parts) -> Result<bool> {
    let [lower, upper] = [[store.negative(b)?, a], [a, store.negative(b)?]][side];
    Ok(store.leq(lower, upper)?)
}

fn moves(store: &Store, side: Player, [a, b]: Parts) -> Result<Vec<Parts>> {
    let in_first = store.options(a, side)?.iter().map(|&option| [option, b]);
    Ok(in_first.chain(store.options(b, side)?.iter().map(|&option| [a, option])).collect())
}

impl Strategy<'_> {
    fn push(&mut self, ply: usize, player: Player, parts: Parts, reason: String) -> Result<()> {
        let position = Cell::of_formula(name(self.store, parts, self.spelling)?, self.spelling);
        self.rows.push(MoveRow {
            starter: self.starter,
            ply,
            player,
            position,
            winner: self.winner,
            reason,
        });
        Ok(())
    }

    fn meet_every_move(&mut self, parts: Parts, ply: usize) -> Result<()> {
        let loser = self.winner.opponent();
        for after in moves(self.store, loser, parts)?.into_iter().take(MOST_MOVES) {
            self.push(ply, loser, after, String::new())?;
            self.answer(after, ply + 1)?;
            if ply > 1 && self.rows.len() > MOST_LINES {
                break;
            }
        }
        Ok(())
    }

    /// Of the winning moves it takes one that ends the matter, or else one to the oldest values.
    fn answer(&mut self, parts: Parts, ply: usize) -> Result<()> {
        let mut winning = Vec::new();
        for after in moves(self.store, self.winner, parts)? {
            if wins_second(self.store, self.winner, after)? {
                winning.push((self.plain_reason(after)?, after));
            }
        }
        let age = |parts: &Parts| {
            parts.iter().map(|&part| u128::from(self.store.birthday(part))).sum::<u128>()
        };
        let (reason, after) = winning
            .into_iter()
            .min_by_key(|(reason, after)| (reason.is_none(), age(after)))
            .expect("the winner has a winning move");
        let reason = reason
            .or_else(|| (ply >= self.deepest).then(|| format!("{} wins from there", self.winner)));
        self.push(ply, self.winner, after, reason.clone().unwrap_or_default())?;
        if reason.is_none() { self.meet_every_move(after, ply + 1) } else { Ok(()) }
    }

    /// Why the winner wins `parts` by moving to it, if that needs no more moves to show.
    fn plain_reason(&self, parts @ [a, b]: Parts) -> Result<Option<String>> {
        let (store, winner, loser) = (self.store, self.winner, self.winner.opponent());
        Ok(
            if store.as_integer(a).zip(store.as_integer(b)).is_some()
                && moves(store, loser, parts)?.is_empty()
            {
                Some(format!("{loser} has no move"))
            } else if store.negative(a)? == b {
                Some(format!("{winner} mirrors every move in the other part"))
            } else if store.as_number(a).zip(store.as_number(b)).is_some() {
                Some(format!("a number that favours {winner}"))
            } else {
                None
            },
        )
    }
}
