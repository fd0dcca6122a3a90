//! Octal games.
//!
//! Digit k of the code says how k tokens may be taken from a heap: 1 if nothing is left, 2 if one
//! heap is, 4 if two are. With t the last place of the code, a period p that holds for the heaps
//! from e ≥ 1 up to 2e + p + t holds for ever (Guy and Smith).

use value_core::Player;

use crate::convention::Convention;
use crate::entry::{Entry, Kind};
use crate::error::{Result, at_most, invalid, quoted};
use crate::heap_game::{HeapGame, Shape};
use crate::limits;
use crate::period::{Period, Recurrence, Sequence};
use crate::positions::heaps::Heaps;
use crate::ruleset::{Solution, Theory, Visit};

pub(crate) const ENTRY: Entry = Entry {
    name: "octal",
    parameters: "0.77",
    kind: Kind::Impartial,
    example: "[13]",
    rule: "take tokens from one heap, and perhaps split it, as the code says; 0.77 is Kayles",
    population: "any heaps with n tokens in all",
    usual_size: 30,
    largest_size: 70,
    build: |setup, code| setup.impartial(Octal::with_code(code.trim())?),
};

/// A table looks for a period among this many heaps, or among its own if they are more.
const PERIOD_EFFORT: u64 = 30_000;

struct Octal {
    digits: Vec<u8>,
    values: Sequence,
}

impl HeapGame for Octal {
    fn shape(&self) -> Shape {
        Shape::Sum
    }

    fn moves(&self, heaps: &Heaps, _: Player, visit: Visit<Heaps>) -> Result<()> {
        (0..heaps.len()).try_for_each(|index| self.moves_in(heaps, index, u64::MAX, visit))
    }

    fn shortcuts(&self) -> Option<&dyn Theory<Heaps>> {
        Some(self)
    }
}

impl Octal {
    fn with_code(code: &str) -> Result<Octal> {
        let (whole, places) = code.split_once('.').unwrap_or((code, ""));
        let is_octal = places.bytes().all(|digit| (b'0'..=b'7').contains(&digit));
        if !is_octal || !matches!((whole, places.len()), ("" | "0", 1..) | ("4", _)) {
            return Err(invalid!("{} is not 0. or 4. and then digits from 0 to 7", quoted(code)));
        }
        at_most(places.len(), 64, "digits of a code")?;
        let first = if whole == "4" { 4 } else { 0 };
        let digits = [first].into_iter().chain(places.bytes().map(|digit| digit - b'0'));
        Ok(Octal { digits: digits.collect(), values: Sequence::default() })
    }

    /// The moves in one heap, among the splits only those whose smaller part is at most `cap`.
    fn moves_in(&self, heaps: &Heaps, index: usize, cap: u64, visit: Visit<Heaps>) -> Result<()> {
        for (rest, &digit) in (0..=heaps[index]).rev().zip(&self.digits) {
            if digit & if rest == 0 { 1 } else { 2 } != 0 {
                visit(heaps.with(index, rest))?;
            }
            for smaller in 1..=if digit & 4 != 0 { cap.min(rest / 2) } else { 0 } {
                let mut option = heaps.with(index, smaller);
                option.insert(index + 1, rest - smaller);
                visit(option)?;
            }
        }
        Ok(())
    }

    fn nim_value(&self, heaps: &Heaps) -> Result<u64> {
        heaps.iter().try_fold(0, |sum, &heap| Ok(sum ^ self.values.grundy(self, heap)?))
    }
}

/// The values of all splits of `heap` into two, as flags. `bound` is a power of two above every
/// value.
fn split_values(values: &[u32], heap: usize, bound: usize) -> Vec<bool> {
    let mut seen = vec![false; bound];
    if heap >= 2 {
        for (small, large) in values[1..=heap / 2].iter().zip(values[..heap].iter().rev()) {
            seen[(small ^ large) as usize & (bound - 1)] = true;
        }
    }
    seen
}

impl Recurrence for Octal {
    fn limit(&self) -> u64 {
        let splits = self.digits.iter().any(|digit| digit & 4 != 0);
        if splits { limits::OCTAL_HEAP } else { limits::SUBTRACTION_HEAP }
    }

    fn extend(&self, values: &mut Vec<u32>, length: usize) {
        let mut bound = (values.iter().max().unwrap_or(&0) + 1).next_power_of_two() as usize;
        // The splits of a heap serve every digit that allows them, so the latest are kept.
        let mut splits = vec![(usize::MAX, Vec::new()); self.digits.len()];
        for heap in values.len()..length {
            let mut seen = vec![false; bound];
            for (rest, &digit) in (0..=heap).rev().zip(&self.digits) {
                if digit & if rest == 0 { 1 } else { 2 } != 0 {
                    seen[values[rest] as usize] = true;
                }
                if digit & 4 != 0 {
                    let kept = &mut splits[rest % self.digits.len()];
                    if kept.0 != rest {
                        *kept = (rest, split_values(values, rest, bound));
                    }
                    seen.iter_mut().zip(&kept.1).for_each(|(seen, split)| *seen |= split);
                }
            }
            let value = seen.iter().take_while(|&&seen| seen).count();
            bound = bound.max((value + 1).next_power_of_two());
            values.push(value as u32);
        }
    }

    fn proves(&self, Period { preperiod, period }: Period, length: u64) -> bool {
        2 * preperiod.max(1) + 2 * period + self.digits.len() as u64 <= length
    }
}

impl Theory<Heaps> for Octal {
    fn grundy(&self, heaps: &Heaps) -> Result<Option<u64>> {
        self.nim_value(heaps).map(Some)
    }

    /// A heap above the limit has a period, so any split of it is worth the same as one whose
    /// smaller part is within the first cycle.
    fn solution(&self, heaps: &Heaps, convention: Convention) -> Result<Option<Solution<Heaps>>> {
        if convention != Convention::NORMAL {
            return Ok(None);
        }
        let sum = self.nim_value(heaps)?;
        let cycle = self.values.period(self, 0).map(|found| found.preperiod + found.period);
        let (mut winning_moves, mut is_complete) = (Vec::new(), true);
        for (index, &heap) in heaps.iter().enumerate().filter(|_| sum != 0) {
            let cap = cycle.filter(|_| heap > limits::OCTAL_HEAP).unwrap_or(u64::MAX);
            let alone = Heaps::of(&[heap]);
            let wanted = sum ^ self.nim_value(&alone)?;
            self.moves_in(&alone, 0, cap, &mut |left| {
                if winning_moves.len() <= limits::LISTED_MOVES && self.nim_value(&left)? == wanted {
                    is_complete &= cap == u64::MAX || left.len() == 1;
                    winning_moves
                        .push(Heaps::of(&[&heaps[..index], &left, &heaps[index + 1..]].concat()));
                }
                Ok(())
            })?;
        }
        is_complete &= winning_moves.len() <= limits::LISTED_MOVES;
        Ok(Some(Solution { grundy: Some(sum), mover_wins: sum != 0, winning_moves, is_complete }))
    }

    fn period(&self, convention: Convention) -> Option<Period> {
        (convention == Convention::NORMAL).then(|| self.values.period(self, PERIOD_EFFORT))?
    }
}
