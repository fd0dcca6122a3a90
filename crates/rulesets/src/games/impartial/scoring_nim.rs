//! Scoring Nim. A position is worth the lead that the mover ends with when both play for points.

use expressions::Parse;
use value_core::{Dyadic, Player, Store};

use crate::analysis::Evaluation;
use crate::error::{Result, invalid, quoted};
use crate::games::entry::{Entry, Kind};
use crate::games::heap_game::{HeapGame, Shape};
use crate::positions::heaps::Heaps;
use crate::positions::position::Visit;
use crate::value::valuation::{Sides, Valuation, Worth};
use crate::winning::impartial_outcome;

pub(crate) const ENTRY: Entry = Entry {
    name: "scoring-nim",
    parameters: "3",
    kind: Kind::Scoring,
    example: "[5,4,2]",
    rule: "Nim in which each stone is a point and the last one earns the bonus",
    population: "none: a score is not a value",
    usual_size: 0,
    largest_size: 0,
    build: |setup, text| {
        let bonus = read_bonus(setup.store, text)?;
        setup.valued_by(ScoringNim, Scores { bonus })
    },
};

fn read_bonus(store: &Store, text: &str) -> Result<Dyadic> {
    let number = store.parse(text).ok().and_then(|value| store.as_number(value));
    number.ok_or_else(|| invalid!("{} is not an integer or a dyadic fraction", quoted(text)))
}

struct ScoringNim;

impl HeapGame for ScoringNim {
    fn shape(&self) -> Shape {
        Shape::Unordered { fewest: 0 }
    }

    fn moves(&self, heaps: &Heaps, _: Player, visit: Visit<Heaps>) -> Result<()> {
        heaps.nim_moves(0..heaps.len(), visit)
    }

    fn least_moves(&self, heaps: &Heaps) -> f64 {
        heaps.least_nim_moves()
    }
}

/// Who takes the last stone, and so earns the bonus.
#[derive(Clone, Copy)]
enum LastStone {
    Nobody,
    Mover,
    Opponent,
}

/// How the game ends for the player to move.
#[derive(Clone, Copy)]
struct Lead {
    /// The mover's stones less the opponent's.
    stones: i64,
    last_stone: LastStone,
}

impl Lead {
    /// The lead in a position with no stones.
    const NONE: Lead = Lead { stones: 0, last_stone: LastStone::Nobody };

    /// The lowest two bits say who takes the last stone, and the rest hold the stones. A search meets
    /// a position for each number of stones, so that number is far below 2^61.
    fn pack(self) -> Worth {
        Worth { bits: (self.stones << 2 | self.last_stone as i64) as u64 }
    }

    fn unpack(worth: Worth) -> Lead {
        let last_stone = match worth.bits & 0b11 {
            0 => LastStone::Nobody,
            1 => LastStone::Mover,
            _ => LastStone::Opponent,
        };
        Lead { stones: worth.bits as i64 >> 2, last_stone }
    }
}

/// The valuation in which a worth is a [`Lead`].
struct Scores {
    bonus: Dyadic,
}

impl Scores {
    /// The mover's lead in points.
    fn score(&self, worth: Worth) -> Result<Dyadic> {
        let lead = Lead::unpack(worth);
        let bonus = match lead.last_stone {
            LastStone::Nobody => Dyadic::ZERO,
            LastStone::Mover => self.bonus,
            LastStone::Opponent => -self.bonus,
        };
        Ok(Dyadic::new(lead.stones.into(), 0)?.plus(bonus)?)
    }
}

impl Valuation for Scores {
    fn sides(&self) -> Sides {
        Sides::LeftOnly
    }

    fn scores_moves(&self) -> bool {
        true
    }

    fn of_move(&self, from: &[u64], to: &[u64], reply: Worth) -> Result<Worth> {
        let taken = from.iter().sum::<u64>() - to.iter().sum::<u64>();
        // The reply is seen from the opponent's side. If nobody takes a stone after this move, then this
        // move has taken the last.
        let reply = Lead::unpack(reply);
        let last_stone = match reply.last_stone {
            LastStone::Mover => LastStone::Opponent,
            LastStone::Opponent | LastStone::Nobody => LastStone::Mover,
        };
        Ok(Lead { stones: taken as i64 - reply.stones, last_stone }.pack())
    }

    fn of_options(&self, _: &Store, options: [&[Worth]; 2]) -> Result<Worth> {
        let mut best = Lead::NONE.pack();
        let mut best_score = None;
        for &option in options[Player::Left] {
            let score = self.score(option)?;
            if best_score.is_none_or(|best_score| score > best_score) {
                best = option;
                best_score = Some(score);
            }
        }
        Ok(best)
    }

    fn move_wins(&self, _: &Store, _: Player, worth: Worth) -> bool {
        self.score(worth).is_ok_and(|score| score > Dyadic::ZERO)
    }

    fn evaluation(&self, _: &Store, blank: Evaluation, worth: Worth) -> Result<Evaluation> {
        let score = self.score(worth)?;
        let outcome = (score != Dyadic::ZERO).then(|| impartial_outcome(score > Dyadic::ZERO));
        Ok(Evaluation { score: Some(score), outcome, ..blank })
    }
}
