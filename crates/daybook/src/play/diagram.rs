//! The losing squares of Wythoff's game, as a picture.

use itertools::Itertools;
use report::Queen;
use rulesets::{Convention, Evaluation};
use value_core::{Outcome, Player, Store};
use value_view::canvas::Medium;
use work::UNWATCHED;

use super::Play;
use crate::error::{Error, Result};

/// A diagram reaches at least these heaps, and at most those.
const LEAST_HEAP: u64 = 20;
const MOST_HEAP: u64 = 1_000;

impl Play {
    /// The board of Wythoff's game, with its losing squares out to the heaps of `bound`. If there
    /// is a `position`, the board reaches it, and has the queen on it with her winning moves.
    pub fn diagram(
        &self,
        ruleset: &str,
        bound: Option<u64>,
        position: Option<&str>,
        medium: Medium,
    ) -> Result<String> {
        let store = Store::new();
        let game = self.game(&store, ruleset, UNWATCHED)?;
        if game.name() != "wythoff" || self.convention != Convention::NORMAL {
            return Err(Error::Refused(
                "a diagram draws only wythoff, under normal play and without the pass",
            ));
        }

        let mut queen = None;
        let mut targets = Vec::new();
        if let Some(position) = position {
            let analysis = game.analyse(position)?;
            if !analysis.parts.is_empty() {
                return Err(Error::Refused("a diagram draws one position, not a sum"));
            }
            queen = Some(square(&analysis.verdict));
            for target in &analysis.winning_moves[Player::Left] {
                targets.push(square(&game.analyse(target)?.verdict));
            }
        }

        let last = queen.into_iter().flatten().chain(bound).fold(LEAST_HEAP, u64::max);
        if last > MOST_HEAP {
            return Err(Error::DiagramTooLarge { heap: last, most: MOST_HEAP });
        }
        let positions = game.table(last, None)?;
        let lost = positions.iter().filter(|position| position.outcome == Some(Outcome::Previous));
        let lost = lost.map(square).collect_vec();
        let queen = queen.map(|square| Queen { square, winning_moves: &targets });
        Ok(report::queens_diagram(last, &lost, queen, medium)?)
    }
}

/// The two heaps of a position.
fn square(position: &Evaluation) -> [u64; 2] {
    [position.heaps[0], position.heaps[1]]
}
