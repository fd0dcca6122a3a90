//! Scoring Nim. A position is worth the lead that the mover ends with when both play for points.

use expressions::Parse;
use value_core::{Dyadic, Outcome, Player, Store};

use crate::analysis::Evaluation;
use crate::error::{Result, invalid, quoted};
use crate::games::entry::{Entry, Kind};
use crate::games::heap_game::{HeapGame, Shape};
use crate::positions::heaps::Heaps;
use crate::positions::position::Visit;
use crate::value::valuation::{Valuation, Worth};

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
        let bonus = (setup.store.parse(text).ok().and_then(|value| setup.store.as_number(value)))
            .ok_or_else(|| {
            invalid!("{} is not an integer or a dyadic fraction", quoted(text))
        })?;
        setup.valued_by(ScoringNim, Lead { bonus })
    },
};

struct ScoringNim;

impl HeapGame for ScoringNim {
    fn shape(&self) -> Shape {
        Shape::Pile(0)
    }

    fn moves(&self, heaps: &Heaps, _: Player, visit: Visit<Heaps>) -> Result<()> {
        heaps.nim_moves(0..heaps.len(), visit)
    }

    fn least_moves(&self, heaps: &Heaps) -> f64 {
        heaps.least_nim_moves()
    }
}

/// A worth holds the mover's lead in stones, and below it two bits for who earns the bonus.
struct Lead {
    bonus: Dyadic,
}

/// `bonuses` is 1 if the mover earns the bonus, -1 if the other does, and else 0.
fn packed(stones: i64, bonuses: i64) -> Worth {
    Worth((stones << 2 | (bonuses + 1)) as u64)
}

fn unpacked(worth: Worth) -> (i64, i64) {
    (worth.0 as i64 >> 2, (worth.0 & 3) as i64 - 1)
}

impl Lead {
    fn score(&self, worth: Worth) -> Result<Dyadic> {
        let (stones, bonuses) = unpacked(worth);
        let bonus = [-self.bonus, Dyadic::ZERO, self.bonus][(bonuses + 1) as usize];
        Ok(Dyadic::new(stones.into(), 0)?.plus(bonus)?)
    }
}

impl Valuation for Lead {
    fn scores_moves(&self) -> bool {
        true
    }

    /// A search meets a position for each number of stones, so their number is far below 2^61.
    fn of_move(&self, from: &[u64], to: &[u64], reply: Worth) -> Result<Worth> {
        let [before, after] = [from, to].map(|heaps| heaps.iter().sum::<u64>() as i64);
        let (lost, bonuses) = if after == 0 { (0, -1) } else { unpacked(reply) };
        Ok(packed(before - after - lost, -bonuses))
    }

    fn of_moves(&self, _: &Store, [leads, _]: [&[Worth]; 2]) -> Result<Worth> {
        let mut best = None;
        for &lead in leads {
            let score = self.score(lead)?;
            if best.is_none_or(|(most, _)| score > most) {
                best = Some((score, lead));
            }
        }
        Ok(best.map_or(packed(0, 0), |(_, lead)| lead))
    }

    fn wins(&self, _: &Store, _: Player, lead: Worth) -> bool {
        self.score(lead).is_ok_and(|score| score > Dyadic::ZERO)
    }

    fn verdict(&self, _: &Store, open: Evaluation, lead: Worth) -> Result<Evaluation> {
        let score = self.score(lead)?;
        let wins = score > Dyadic::ZERO;
        let outcome = (score != Dyadic::ZERO).then_some(Outcome::from_first_moves(wins, wins));
        Ok(Evaluation { score: Some(score), outcome, ..open })
    }
}
