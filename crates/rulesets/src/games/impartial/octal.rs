//! Octal games, and Grundy's game.
//!
//! Digit k of the code says how k tokens may be taken from a heap: 1 if nothing is left, 2 if one
//! heap is, 4 if two are. With t the last place of the code, a period p that holds for the heaps
//! from e ≥ 1 up to 2e + p + t holds for ever (Guy and Smith).

use value_core::Player;

use super::misere_kayles::is_exception;
use super::splitting::Code;
use crate::convention::Convention;
use crate::error::{Error, Result, at_most, invalid, quoted};
use crate::games::entry::{Entry, Kind};
use crate::games::heap_game::{HeapGame, Shape, solution_among};
use crate::limits;
use crate::period::Spend;
use crate::period::{Period, Recurrence, Sequence};
use crate::positions::heaps::Heaps;
use crate::positions::position::Visit;
use crate::ruleset::{Solution, Theory};
use crate::watch::Watch;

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
    build: |setup, _| setup.impartial(Octal::of(Code { digits: vec![4], is_unequal: true })),
    ..KAYLES
};

/// Whether a table goes on looking for a period beyond its own heaps: always among the first, and
/// for longer while a sparse space makes heaps cheap.
fn is_worth_seeking(heaps: u64, moves_tried: u64) -> bool {
    heaps <= 30_000 || moves_tried < (3_000 * heaps).min(limits::SEQUENCE_MOVES / 8)
}

struct Octal {
    code: Code,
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
    fn of(code: Code) -> Octal {
        Octal { code, values: Sequence::default() }
    }

    fn with_code(code: &str) -> Result<Octal> {
        let (whole, places) = code.split_once(['.', '·', '⋅', '•']).unwrap_or((code, ""));
        let is_octal = places.bytes().all(|digit| (b'0'..=b'7').contains(&digit));
        if !is_octal || !matches!((whole, places.len()), ("" | "0", 1..) | ("4", _)) {
            return Err(invalid!("{} is not 0. or 4. and then digits from 0 to 7", quoted(code)));
        }
        at_most(places.len(), 64, "digits of a code")?;
        let first = if whole == "4" { 4 } else { 0 };
        let digits = [first].into_iter().chain(places.bytes().map(|digit| digit - b'0'));
        Ok(Octal::of(Code { digits: digits.collect(), is_unequal: false }))
    }

    /// The moves in one heap, among the splits only those whose smaller part is at most `cap`.
    fn moves_in(&self, heaps: &Heaps, index: usize, cap: u64, visit: Visit<Heaps>) -> Result<()> {
        for (rest, &digit) in (0..=heaps[index]).rev().zip(&self.code.digits) {
            if digit & if rest == 0 { 1 } else { 2 } != 0 {
                visit(heaps.with(index, rest))?;
            }
            for smaller in
                1..=if digit & 4 != 0 { cap.min(self.code.largest_smaller(rest)) } else { 0 }
            {
                let mut option = heaps.with(index, smaller);
                option.insert(index + 1, rest - smaller);
                visit(option)?;
            }
        }
        Ok(())
    }

    fn nim_value(&self, heaps: &Heaps, watch: Watch) -> Result<u64> {
        if self.code.is_unequal && heaps.iter().any(|&heap| heap > limits::SPLIT_HEAP) {
            return Err(Error::TooLarge { limit: limits::SPLIT_HEAP, unit: "tokens in a heap" });
        }
        heaps.iter().try_fold(0, |sum, &heap| Ok(sum ^ self.values.grundy(self, heap, watch)?))
    }
}

impl Recurrence for Octal {
    fn limits(&self) -> [u64; 2] {
        match self.code.splitting_places().next() {
            Some(_) => [limits::OCTAL_HEAP, limits::SPLIT_HEAP],
            None => [limits::SUBTRACTION_HEAP; 2],
        }
    }

    fn extend(&self, values: &mut Vec<u32>, length: usize, spend: Spend<'_>) -> Result<()> {
        self.code.extend(values, length, spend)
    }

    /// The theorem is not one of Grundy's game.
    fn proves(&self, Period { preperiod, period }: Period, length: u64) -> bool {
        !self.code.is_unequal
            && 2 * preperiod.max(1) + 2 * period + self.code.digits.len() as u64 <= length
    }
}

impl Theory<Heaps> for Octal {
    fn grundy(&self, heaps: &Heaps, watch: Watch) -> Result<Option<u64>> {
        self.nim_value(heaps, watch).map(Some)
    }

    fn solution(
        &self,
        heaps: &Heaps,
        convention: Convention,
        watch: Watch,
    ) -> Result<Option<Solution<Heaps>>> {
        if convention.pass || convention.misere && self.code.digits != [0, 7, 7] {
            return Ok(None);
        }
        self.solve(heaps, 0, convention.misere, watch).map(Some)
    }

    fn solution_beside(
        &self,
        heaps: &Heaps,
        rest: u64,
        watch: Watch,
    ) -> Result<Option<Solution<Heaps>>> {
        self.solve(heaps, rest, false, watch).map(Some)
    }

    fn solution_among(
        &self,
        heaps: &Heaps,
        others: &[&Heaps],
        convention: Convention,
        watch: Watch,
    ) -> Result<Option<Solution<Heaps>>> {
        solution_among(self, heaps, others, convention, watch)
    }

    fn period(&self, convention: Convention, watch: Watch) -> Option<Period> {
        (convention == Convention::NORMAL && !self.code.is_unequal)
            .then(|| self.values.period(self, watch, is_worth_seeking))?
    }
}

impl Octal {
    /// Only Kayles may be solved under misère play. Given a period, any split of a large heap is worth
    /// the same as one whose smaller part is within the first cycle.
    fn solve(
        &self,
        heaps: &Heaps,
        rest: u64,
        is_misere: bool,
        watch: Watch,
    ) -> Result<Solution<Heaps>> {
        let sum = self.nim_value(heaps, watch)? ^ rest;
        let is_turned = |lists: &[&[u64]]| is_misere && is_exception(lists);
        let mover_wins = (sum != 0) != is_turned(&[heaps]);
        let cycle = self
            .values
            .period(self, watch, |_, _| false)
            .map(|found| found.preperiod + found.period);
        let (mut winning_moves, mut is_complete) = (Vec::new(), true);
        for (index, &heap) in heaps.iter().enumerate().filter(|_| mover_wins) {
            let cap =
                cycle.filter(|&cycle| heap > limits::OCTAL_HEAP.max(2 * cycle)).unwrap_or(u64::MAX);
            let alone = Heaps::of(&[heap]);
            let wanted = sum ^ self.nim_value(&alone, watch)?;
            self.moves_in(&alone, 0, cap, &mut |left| {
                let option = [&heaps[..index], &left, &heaps[index + 1..]];
                if winning_moves.len() <= limits::LISTED_MOVES
                    && (self.nim_value(&left, watch)? == wanted) != is_turned(&option)
                {
                    is_complete &= cap == u64::MAX || left.len() == 1;
                    winning_moves.push(Heaps::of(&option.concat()));
                }
                Ok(())
            })?;
        }
        is_complete &= winning_moves.len() <= limits::LISTED_MOVES;
        Ok(Solution { grundy: (!is_misere).then_some(sum), mover_wins, winning_moves, is_complete })
    }
}
