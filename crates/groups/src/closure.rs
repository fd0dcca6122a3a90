//! Some values with all their followers and negatives, and the relations among those.
//!
//! The members are taken oldest first. One that has a move with the incentive of an earlier move is a
//! sum of older members; any other is a new generator. Each further repeat of an incentive is a relation.
//! Only moves in numbers have numbers for incentives, so the numbers are simply multiples of the finest.

use std::collections::hash_map::Entry;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use num_bigint::BigInt;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use value_core::{Dyadic, Handle, Player, Store, budget};
use work::{Progress, TryMapInOrder};

use crate::error::{Error, Result};
use crate::modulo::Modulo;
use crate::relations::Relations;
use crate::vector::Vector;

/// The most moves in the values of a group and their followers, a value and its negative counting once.
pub const MOST_MOVES: usize = 2_000_000;

/// How many members a thread finds the moves of in one go.
const MEMBERS_IN_A_RUN: usize = 64;

/// How many members are admitted between two reports of progress.
const MEMBERS_PER_REPORT: usize = 1_024;

/// What trying one move costs, beside its arithmetic.
const STEPS_OF_A_MOVE: u64 = 256;

/// Some values with all their followers and negatives, each written in some generators.
pub(crate) struct Closure {
    pub modulo: Modulo,
    /// The column of the first generator, which is the finest number.
    number_column: usize,
    /// The column that the next new generator takes.
    next_column: usize,
    /// The exponent of the denominator of the finest number, unless 0 is the only number.
    fineness: Option<u32>,
    /// The members that are not numbers, each in the generators.
    members: FxHashMap<Handle, Vector>,
    /// The incentives of their moves, each in the generators.
    incentives: FxHashMap<Handle, Vector>,
}

/// A move from a value to one of its options.
struct Move {
    side: Player,
    option: Handle,
    /// What the move gains for its player.
    incentive: Handle,
}

impl Closure {
    /// The closure of `values`, which are the simplest of their classes.
    ///
    /// Its generators take the columns from `first_column` on, and their relations go to `relations`.
    pub fn new(
        store: &Store,
        values: &[Handle],
        modulo: Modulo,
        first_column: usize,
        relations: &mut Relations,
        progress: Progress<'_>,
    ) -> Result<Closure> {
        let Followers { members, fineness } = Followers::of(store, values)?;
        let mut closure = Closure {
            modulo,
            number_column: first_column,
            next_column: first_column + 1,
            fineness,
            members: FxHashMap::default(),
            incentives: FxHashMap::default(),
        };

        let total = members.len() as u64;
        let done = AtomicU64::new(0);
        let runs =
            members.par_chunks(MEMBERS_IN_A_RUN).with_max_len(1).try_map_in_order(|run| {
                progress("finding incentives", done.fetch_add(run.len() as u64, Relaxed), total)?;
                run.iter().map(|&member| closure.moves(store, member)).collect::<Result<Vec<_>>>()
            })?;

        for (done, (&member, moves)) in members.iter().zip(runs.iter().flatten()).enumerate() {
            if done % MEMBERS_PER_REPORT == 0 {
                progress("collecting relations", done as u64, total)?;
            }
            closure.admit(store, member, moves, relations)?;
        }
        Ok(closure)
    }

    /// All the moves of both players in `value`.
    fn moves(&self, store: &Store, value: Handle) -> Result<Vec<Move>> {
        let mut moves = Vec::new();
        for side in Player::BOTH {
            for &option in store.options(value, side)? {
                let incentive = self.incentive(store, value, side, option)?;
                moves.push(Move { side, option, incentive });
            }
        }
        Ok(moves)
    }

    /// What `side` gains by moving from `value` to `option`.
    fn incentive(
        &self,
        store: &Store,
        value: Handle,
        side: Player,
        option: Handle,
    ) -> Result<Handle> {
        let gain = match side {
            Player::Left => store.difference(option, value)?,
            Player::Right => store.difference(value, option)?,
        };
        Ok(self.modulo.simplest(store, gain)?)
    }

    /// Adds `member`, whose options must all be members already.
    fn admit(
        &mut self,
        store: &Store,
        member: Handle,
        moves: &[Move],
        relations: &mut Relations,
    ) -> Result<()> {
        let options: Vec<Vector> = moves
            .iter()
            .map(|step| self.of_member(store, step.option).expect("options are older"))
            .collect();
        // If the incentive of a move is known, the member is that option less the gain.
        let by_known_move = moves.iter().zip(&options).find_map(|(step, option)| {
            let gain = self.incentives.get(&step.incentive)?;
            Some(option.plus(-step.side.sign(), gain))
        });
        // Reduced vectors are short, and most of the relations among them are then plainly 0.
        let own = by_known_move.map_or_else(|| self.new_generator(), |own| relations.reduced(own));

        for (step, option) in moves.iter().zip(options) {
            // Left gains the option less the member, and Right the negative of that.
            let mut change = option;
            change.add(&(-1).into(), &own);
            match self.incentives.entry(step.incentive) {
                Entry::Occupied(known) => {
                    change.add(&(-step.side.sign()).into(), known.get());
                    relations.insert(change);
                }
                Entry::Vacant(place) => {
                    place.insert(relations.reduced(change.times(step.side.sign())));
                }
            }
        }
        self.members.insert(store.negative(member)?, own.times(-1));
        self.members.insert(member, own);
        Ok(())
    }

    fn new_generator(&mut self) -> Vector {
        let generator = Vector::unit(self.next_column);
        self.next_column += 1;
        generator
    }

    /// `value` in the generators, if it is a member or a multiple of the finest number.
    fn of_member(&self, store: &Store, value: Handle) -> Option<Vector> {
        match store.as_number(value) {
            Some(number) => self.of_number(number),
            None => self.members.get(&value).cloned(),
        }
    }

    fn of_number(&self, number: Dyadic) -> Option<Vector> {
        if number == Dyadic::ZERO {
            return Some(Vector::default());
        }
        let doublings = self.fineness?.checked_sub(number.exponent())?;
        let copies = BigInt::from(number.numerator()) << doublings;
        Some(Vector::unit(self.number_column).times(copies))
    }

    /// `value` in the generators, if it is a sum of members.
    ///
    /// Such a sum is a member, or else has a move with the incentive of a member's move, and that
    /// option is a sum of members too. So it is enough to walk down along such moves.
    pub fn vector(&self, store: &Store, value: Handle) -> Result<Option<Vector>> {
        // The value is always `rest` plus `taken`.
        let mut rest = self.modulo.simplest(store, value)?;
        let mut taken = Vector::default();
        loop {
            if let Some(vector) = self.of_member(store, rest) {
                return Ok(Some(taken.plus(1, &vector)));
            }
            let Some(step) = self.move_with_known_incentive(store, rest)? else {
                return Ok(None);
            };
            rest = step.option;
            taken = taken.plus(-step.side.sign(), &self.incentives[&step.incentive]);
        }
    }

    /// The first move in `value` that has the incentive of a member's move.
    fn move_with_known_incentive(&self, store: &Store, value: Handle) -> Result<Option<Move>> {
        for side in Player::BOTH {
            for &option in store.options(value, side)? {
                let incentive = self.incentive(store, value, side, option)?;
                budget::spend(STEPS_OF_A_MOVE)?;
                if self.incentives.contains_key(&incentive) {
                    return Ok(Some(Move { side, option, incentive }));
                }
            }
        }
        Ok(None)
    }
}

/// All that can be reached by moves from some values.
struct Followers {
    /// The followers that are not numbers, oldest first. Of a value and its negative only the
    /// simpler is listed.
    members: Vec<Handle>,
    /// The exponent of the denominator of the finest number, unless 0 is the only number.
    fineness: Option<u32>,
}

impl Followers {
    fn of(store: &Store, values: &[Handle]) -> Result<Followers> {
        let mut open = values.to_vec();
        let mut seen = FxHashSet::default();
        let mut members = Vec::new();
        let mut fineness = None;
        let mut moves = 0;
        while let Some(value) = open.pop() {
            if let Some(number) = store.as_number(value) {
                if number != Dyadic::ZERO {
                    fineness = fineness.max(Some(number.exponent()));
                }
            } else if seen.insert(value) {
                let negative = store.negative(value)?;
                seen.insert(negative);
                members.push(if store.simplicity(negative, value).is_lt() {
                    negative
                } else {
                    value
                });
                for side in Player::BOTH {
                    let options = store.options(value, side)?;
                    open.extend(options);
                    moves += options.len();
                }
                if moves > MOST_MOVES {
                    return Err(Error::TooManyMoves(MOST_MOVES));
                }
            }
        }
        store.sort(&mut members);
        Ok(Followers { members, fineness })
    }
}
