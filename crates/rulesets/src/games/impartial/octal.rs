//! Octal games, and Grundy's game.
//!
//! Digit k of the code says how k tokens may be taken from a heap. It is the sum of 1 if that may leave
//! nothing, 2 if it may leave one heap, and 4 if it may leave two. With t the last place of the code, a
//! period p that holds for the heaps from e ≥ 1 up to 2e + p + t holds for ever (Guy and Smith).

use value_core::Player;

use super::misere_kayles::is_exception;
use super::splitting::{Digit, OctalCode};
use crate::convention::Convention;
use crate::error::{Error, Result, at_most, invalid, quoted};
use crate::games::entry::{Entry, Kind};
use crate::games::heap_game::{HeapGame, Shape, solution_among};
use crate::games::parameters;
use crate::limits;
use crate::period::Period;
use crate::positions::heaps::Heaps;
use crate::positions::position::Visit;
use crate::sequence::{GrundySequence, HeapLimits, Recurrence, Spend};
use crate::settings::SearchSettings;
use crate::theory::{Solution, Theory};

pub(crate) const ENTRY: Entry = Entry {
    name: "octal",
    parameters: "0.77",
    kind: Kind::Impartial,
    example: "[13]",
    rule: "take tokens from one heap, and perhaps split it, as the code says; 0.77 is Kayles",
    population: "any heaps with n tokens in all",
    usual_size: 30,
    largest_size: 70,
    build: |setup, code| setup.impartial(Octal::with_code(parameters::unwrapped(code))?),
};

pub(crate) const KAYLES: Entry = Entry {
    name: "kayles",
    parameters: "",
    rule: "knock down one pin or two neighbours in a row; the octal game 0.77",
    build: |setup, _| setup.impartial(Octal::with_code("0.77")?),
    ..ENTRY
};

pub(crate) const DAWSONS_KAYLES: Entry = Entry {
    name: "dawsons-kayles",
    rule: "knock down two neighbouring pins in a row; the octal game 0.07",
    build: |setup, _| setup.impartial(Octal::with_code("0.07")?),
    ..KAYLES
};

pub(crate) const DAWSONS_CHESS: Entry = Entry {
    name: "dawsons-chess",
    rule: "knock down one pin in a row, and its neighbours; the octal game 0.137",
    build: |setup, _| setup.impartial(Octal::with_code("0.137")?),
    ..KAYLES
};

pub(crate) const GRUNDYS_GAME: Entry = Entry {
    name: "grundys-game",
    rule: "split one heap into two of different sizes",
    build: |setup, _| setup.impartial(Octal::grundys_game()),
    ..KAYLES
};

/// Whether a table goes on looking for a period beyond its own heaps: always among the first 30,000,
/// and for longer while a sparse space makes heaps cheap.
fn is_worth_seeking(heaps: u64, moves_tried: u64) -> bool {
    heaps <= 30_000 || moves_tried < (3_000 * heaps).min(limits::SEQUENCE_MOVES / 8)
}

struct Octal {
    code: OctalCode,
    values: GrundySequence,
}

impl Octal {
    fn grundys_game() -> Octal {
        let code = OctalCode { digits: vec![Digit::new(4)], parts_must_differ: true };
        Octal { code, values: GrundySequence::default() }
    }

    /// Reads a code such as `0.77`, `.77` or `4.3`.
    fn with_code(text: &str) -> Result<Octal> {
        let (whole, places) = text.split_once(['.', '·', '⋅', '•']).unwrap_or((text, ""));
        // A move that takes nothing must split its heap, so the digit before the point is 0 or 4.
        let starts_well = whole == "4" || (matches!(whole, "" | "0") && !places.is_empty());
        let is_octal = places.bytes().all(|digit| (b'0'..=b'7').contains(&digit));
        if !starts_well || !is_octal {
            return Err(invalid!("{} is not 0. or 4. and then digits from 0 to 7", quoted(text)));
        }
        at_most(places.len(), 64, "digits of a code")?;

        let mut digits = vec![Digit::new(if whole == "4" { 4 } else { 0 })];
        digits.extend(places.bytes().map(|digit| Digit::new(digit - b'0')));
        let code = OctalCode { digits, parts_must_differ: false };
        Ok(Octal { code, values: GrundySequence::default() })
    }

    fn is_kayles(&self) -> bool {
        self.code.digits == [0, 7, 7].map(Digit::new)
    }

    /// Lists the moves in the heap at `index`. With a `cap`, it leaves out the splits whose smaller part
    /// is above the cap.
    fn moves_in(
        &self,
        heaps: &Heaps,
        index: usize,
        cap: Option<u64>,
        visit: Visit<Heaps>,
    ) -> Result<()> {
        // Digit k takes k tokens.
        for (rest, digit) in (0..=heaps[index]).rev().zip(&self.code.digits) {
            if digit.may_leave_whole(rest) {
                visit(heaps.with(index, rest))?;
            }
            if digit.may_split() {
                let largest = self.code.largest_smaller_part(rest);
                for smaller in 1..=cap.map_or(largest, |cap| cap.min(largest)) {
                    let mut option = heaps.with(index, smaller);
                    option.insert(index + 1, rest - smaller);
                    visit(option)?;
                }
            }
        }
        Ok(())
    }

    /// The Grundy value of a list of heaps.
    fn nim_value(&self, heaps: &[u64], settings: SearchSettings) -> Result<u64> {
        // No period of Grundy's game can be proved, so there is no use in working towards a larger heap.
        if self.code.parts_must_differ && heaps.iter().any(|&heap| heap > limits::SPLIT_HEAP) {
            return Err(Error::TooLarge { limit: limits::SPLIT_HEAP, unit: "tokens in a heap" });
        }
        let mut sum = 0;
        for &heap in heaps {
            sum ^= self.values.grundy(self, heap, settings)?;
        }
        Ok(sum)
    }

    /// The cap on the smaller part of a split, if `heap` has too many splits to try. Given a period, any
    /// split of a large heap is worth the same as a split whose smaller part is within the first cycle.
    fn cap_on_splits(&self, heap: u64) -> Option<u64> {
        let Period { preperiod, period } = self.values.known_period()?;
        let end_of_cycle = preperiod + period;
        (heap > limits::OCTAL_HEAP.max(2 * end_of_cycle)).then_some(end_of_cycle)
    }

    /// Solves the sum of `heaps` and the nimber `*rest`. Under misère play the game must be Kayles, and
    /// `rest` must be 0.
    fn solve(
        &self,
        heaps: &Heaps,
        rest: u64,
        convention: Convention,
        settings: SearchSettings,
    ) -> Result<Solution<Heaps>> {
        let sum = self.nim_value(heaps, settings)? ^ rest;
        let mut solution = Solution {
            grundy: (!convention.misere).then_some(sum),
            mover_wins: mover_wins(&[heaps], sum, convention),
            winning_moves: Vec::new(),
            is_complete: true,
        };
        if !solution.mover_wins {
            return Ok(solution);
        }
        for (index, &heap) in heaps.iter().enumerate() {
            let cap = self.cap_on_splits(heap);
            let sum_of_others = sum ^ self.nim_value(&[heap], settings)?;
            self.moves_in(&Heaps::of(&[heap]), 0, cap, &mut |remains| {
                if solution.winning_moves.len() > limits::LISTED_MOVES {
                    return Ok(());
                }
                let option = [&heaps[..index], &remains, &heaps[index + 1..]];
                let sum_after = sum_of_others ^ self.nim_value(&remains, settings)?;
                if !mover_wins(&option, sum_after, convention) {
                    // A winning split may stand for others beyond the cap.
                    if cap.is_some() && remains.len() > 1 {
                        solution.is_complete = false;
                    }
                    solution.winning_moves.push(Heaps::of(&option.concat()));
                }
                Ok(())
            })?;
        }
        solution.is_complete &= solution.winning_moves.len() <= limits::LISTED_MOVES;
        Ok(solution)
    }
}

/// Whether the mover wins the heaps of all these `lists`, whose Grundy value under normal play is
/// `grundy`. Under misère play the game must be Kayles.
fn mover_wins(lists: &[&[u64]], grundy: u64, convention: Convention) -> bool {
    let wins_normal_play = grundy != 0;
    if convention.misere && is_exception(lists) { !wins_normal_play } else { wins_normal_play }
}

impl HeapGame for Octal {
    fn shape(&self) -> Shape {
        Shape::Sum
    }

    fn moves(&self, heaps: &Heaps, _: Player, visit: Visit<Heaps>) -> Result<()> {
        (0..heaps.len()).try_for_each(|index| self.moves_in(heaps, index, None, visit))
    }

    fn shortcuts(&self) -> Option<&dyn Theory<Heaps>> {
        Some(self)
    }
}

impl Recurrence for Octal {
    fn heap_limits(&self) -> HeapLimits {
        if self.code.splitting_places().next().is_some() {
            HeapLimits { always: limits::OCTAL_HEAP, if_cheap: limits::SPLIT_HEAP }
        } else {
            HeapLimits { always: limits::SUBTRACTION_HEAP, if_cheap: limits::SUBTRACTION_HEAP }
        }
    }

    fn extend(&self, values: &mut Vec<u32>, length: usize, spend: Spend<'_>) -> Result<()> {
        self.code.extend(values, length, spend)
    }

    /// This is the theorem of Guy and Smith, which does not hold of Grundy's game.
    fn proves(&self, Period { preperiod, period }: Period, length: u64) -> bool {
        let needed = 2 * preperiod.max(1) + 2 * period + self.code.digits.len() as u64;
        !self.code.parts_must_differ && needed <= length
    }
}

impl Theory<Heaps> for Octal {
    fn grundy(&self, heaps: &Heaps, settings: SearchSettings) -> Result<Option<u64>> {
        self.nim_value(heaps, settings).map(Some)
    }

    fn solution(
        &self,
        heaps: &Heaps,
        convention: Convention,
        settings: SearchSettings,
    ) -> Result<Option<Solution<Heaps>>> {
        if convention.pass || (convention.misere && !self.is_kayles()) {
            return Ok(None);
        }
        self.solve(heaps, 0, convention, settings).map(Some)
    }

    fn solution_beside(
        &self,
        heaps: &Heaps,
        rest: u64,
        settings: SearchSettings,
    ) -> Result<Option<Solution<Heaps>>> {
        self.solve(heaps, rest, Convention::NORMAL, settings).map(Some)
    }

    fn solution_among(
        &self,
        heaps: &Heaps,
        others: &[&Heaps],
        convention: Convention,
        settings: SearchSettings,
    ) -> Result<Option<Solution<Heaps>>> {
        solution_among(self, heaps, others, convention, settings)
    }

    fn period(&self, convention: Convention, settings: SearchSettings) -> Option<Period> {
        if convention != Convention::NORMAL || self.code.parts_must_differ {
            return None;
        }
        self.values.seek_period(self, settings, is_worth_seeking)
    }
}
