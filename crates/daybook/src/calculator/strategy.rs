//! Why one value stands to another as it does: who wins their difference, and how.

use expressions::Comparison;
use tables::{Cell, Table, counted};
use value_core::{Combination, Handle, Player, Relation, Spelling, Store, as_operand};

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

/// How the `winner` wins a sum in which the `starter` moves first.
struct Strategy<'s> {
    store: &'s Store,
    spelling: Spelling,
    starter: Player,
    winner: Player,
    /// The number of the last move that is shown.
    deepest: usize,
    rows: Vec<MoveRow>,
}

/// The moves that decide whether `a` stands to `b` as `comparison` says, and the same in words.
pub(super) fn explained(
    store: &Store,
    comparison: Comparison,
    [a, b]: Parts,
    spelling: Spelling,
) -> Result<(Table<'static>, Vec<String>)> {
    let difference = [a, store.negative(b)?];
    let relation = store.compare(a, b)?;
    let mut lines = vec![format!(
        "{}: {} {relation} {}. In canonical forms, their difference is {}.",
        if comparison.admits(relation) { "It holds" } else { "It fails" },
        as_operand(store.name(a, spelling)?),
        as_operand(store.name(b, spelling)?),
        name(store, difference, spelling)?
    )];

    let mut rows = Vec::new();
    for starter in Player::BOTH.into_iter().filter(|&starter| matters(comparison, starter)) {
        let mut strategy = Strategy::deepest_that_fits(store, spelling, starter, difference)?;
        lines.push(strategy.heading(moves(store, starter, difference)?.len()));
        lines.extend(strategy.rows.iter().map(MoveRow::sentence));
        rows.append(&mut strategy.rows);
    }
    Ok((Table::new("", rows), lines))
}

/// Whether `comparison` depends on who wins the difference when `starter` moves first.
fn matters(comparison: Comparison, starter: Player) -> bool {
    // Each pair of relations differs only in who wins when that player starts.
    let pairs = match starter {
        Player::Left => {
            [[Relation::Greater, Relation::Equal], [Relation::Confused, Relation::Less]]
        }
        Player::Right => {
            [[Relation::Less, Relation::Equal], [Relation::Confused, Relation::Greater]]
        }
    };
    pairs.iter().any(|&[won, lost]| comparison.admits(won) != comparison.admits(lost))
}

impl MoveRow {
    fn sentence(&self) -> String {
        let MoveRow { ply, player, position, winner, reason, .. } = self;
        let indent = "  ".repeat(*ply);
        if player != winner {
            format!("{indent}if {player} moves to {position},")
        } else if reason.is_empty() {
            format!("{indent}{player} moves to {position}")
        } else {
            format!("{indent}{player} moves to {position}: {reason}")
        }
    }
}

fn name(store: &Store, parts: Parts, spelling: Spelling) -> Result<String> {
    Ok(Combination(parts.map(|part| (1, part)).into()).name(store, spelling)?)
}

/// Whether `side` wins the sum when the opponent starts: for Left, whether it is at least 0.
fn wins_second(store: &Store, side: Player, [a, b]: Parts) -> Result<bool> {
    let negative = store.negative(b)?;
    Ok(match side {
        Player::Left => store.leq(negative, a)?,
        Player::Right => store.leq(a, negative)?,
    })
}

/// What each move of `side` leaves.
fn moves(store: &Store, side: Player, [a, b]: Parts) -> Result<Vec<Parts>> {
    let in_first = store.options(a, side)?.iter().map(|&option| [option, b]);
    Ok(in_first.chain(store.options(b, side)?.iter().map(|&option| [a, option])).collect())
}

impl<'s> Strategy<'s> {
    /// The strategy with the most moves that still fits in [`MOST_LINES`]. The first move is always shown.
    fn deepest_that_fits(
        store: &'s Store,
        spelling: Spelling,
        starter: Player,
        sum: Parts,
    ) -> Result<Self> {
        let mut strategy = Strategy::of_depth(store, spelling, starter, sum, 1)?;
        for deepest in 2..=DEEPEST {
            let deeper = Strategy::of_depth(store, spelling, starter, sum, deepest)?;
            if deeper.rows.len() > MOST_LINES {
                break;
            }
            strategy = deeper;
        }
        Ok(strategy)
    }

    fn of_depth(
        store: &'s Store,
        spelling: Spelling,
        starter: Player,
        sum: Parts,
        deepest: usize,
    ) -> Result<Self> {
        let second = starter.opponent();
        let winner = if wins_second(store, second, sum)? { second } else { starter };
        let mut strategy = Strategy { store, spelling, starter, winner, deepest, rows: Vec::new() };
        if winner == starter {
            strategy.answer(sum, 1)?;
        } else {
            strategy.meet_every_move(sum, 1)?;
        }
        Ok(strategy)
    }

    /// The line before its moves, if the starter has so many `first_moves`.
    fn heading(&self, first_moves: usize) -> String {
        let Strategy { starter, winner, .. } = self;
        let ending = match first_moves {
            _ if winner == starter => ":".to_owned(),
            0 => format!(": {starter} has no move."),
            1..=MOST_MOVES => ":".to_owned(),
            _ => format!(". These are the first {MOST_MOVES} of {}:", counted(first_moves, "move")),
        };
        format!("\nIf {starter} starts, {winner} wins{ending}")
    }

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

    /// Adds each move of the loser from `parts`, with the winner's answer.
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

    /// Adds the winner's move from `parts`. Of the winning moves it takes one that ends the matter, or else one to the oldest values.
    fn answer(&mut self, parts: Parts, ply: usize) -> Result<()> {
        let mut winning = Vec::new();
        for after in moves(self.store, self.winner, parts)? {
            if wins_second(self.store, self.winner, after)? {
                winning.push((self.plain_reason(after)?, after));
            }
        }
        let best = winning.into_iter().min_by_key(|(reason, after)| {
            let birthdays: u128 =
                after.iter().map(|&part| u128::from(self.store.birthday(part))).sum();
            (reason.is_none(), birthdays)
        });
        let (reason, after) = best.expect("the winner has a winning move");
        let reason = reason
            .or_else(|| (ply >= self.deepest).then(|| format!("{} wins from there", self.winner)));
        self.push(ply, self.winner, after, reason.clone().unwrap_or_default())?;
        if reason.is_none() { self.meet_every_move(after, ply + 1) } else { Ok(()) }
    }

    /// Why the winner wins `parts` by moving to it, if that needs no more moves to show.
    fn plain_reason(&self, parts @ [a, b]: Parts) -> Result<Option<String>> {
        let Strategy { store, winner, .. } = *self;
        let loser = winner.opponent();
        let are_integers = store.as_integer(a).is_some() && store.as_integer(b).is_some();
        let are_numbers = store.as_number(a).is_some() && store.as_number(b).is_some();
        Ok(if are_integers && moves(store, loser, parts)?.is_empty() {
            Some(format!("{loser} has no move"))
        } else if store.negative(a)? == b {
            Some(format!("{winner} mirrors every move in the other part"))
        } else if are_numbers {
            Some(format!("a number that favours {winner}"))
        } else {
            None
        })
    }
}
