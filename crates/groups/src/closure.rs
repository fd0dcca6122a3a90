//! Some values with all their followers and negatives, and the relations among those.
//!
//! The members are taken oldest first. One that has a move with the incentive of an earlier move is a
//! sum of older members; any other is a new generator. Each further repeat of an incentive is a relation.
//! Only moves in numbers have numbers for incentives, so the numbers are simply multiples of the finest.

use std::collections::hash_map::Entry;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use num_bigint::BigInt;
use rustc_hash::{FxHashMap, FxHashSet};
use value_core::{Handle, Player, Store, budget};
use work::{Progress, parallel};

use crate::error::{Error, Result};
use crate::lattice::Lattice;
use crate::vector::Vector;

/// The most moves in the values of a group and their followers, a value and its negative counting once.
pub const MOST_MOVES: usize = 2_000_000;
const MEMBERS_IN_A_RUN: usize = 64;
/// What trying one move costs, beside its arithmetic.
const STEPS_OF_A_MOVE: u64 = 256;

/// Which values count as 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Modulo {
    /// Only 0.
    #[default]
    Nothing,
    /// All the infinitesimals.
    Infinitesimals,
}

impl Modulo {
    /// The simplest value that counts as `value`.
    pub fn simplest(
        self,
        store: &Store,
        value: Handle,
    ) -> std::result::Result<Handle, value_core::Error> {
        if self == Modulo::Nothing { Ok(value) } else { store.reduced(value) }
    }

    /// Empty, or `infinitesimals`.
    pub fn name(self) -> &'static str {
        if self == Modulo::Nothing { "" } else { "infinitesimals" }
    }
}

pub(crate) struct Closure {
    pub modulo: Modulo,
    /// The column of the finest number.
    unit: usize,
    /// The exponent of its denominator, unless 0 is the only number.
    fineness: Option<u32>,
    /// Those that are no numbers.
    members: FxHashMap<Handle, Vector>,
    incentives: FxHashMap<Handle, Vector>,
}

struct Move {
    side: Player,
    option: Handle,
    incentive: Handle,
}

impl Closure {
    /// That of `values`, which are the simplest of their classes. Its generators take the columns from
    /// `unit` on, and their relations go to `lattice`.
    pub fn new(
        store: &Store,
        values: &[Handle],
        modulo: Modulo,
        unit: usize,
        lattice: &mut Lattice,
        progress: Progress<'_>,
    ) -> Result<Closure> {
        let (members, fineness) = members(store, values)?;
        let mut closure = Closure {
            modulo,
            unit,
            fineness,
            members: FxHashMap::default(),
            incentives: FxHashMap::default(),
        };
        let (done, total) = (AtomicU64::new(0), members.len() as u64);
        let runs = parallel::try_runs(members.len(), MEMBERS_IN_A_RUN, &|run| {
            progress("finding incentives", done.fetch_add(run.len() as u64, Relaxed), total)?;
            members[run]
                .iter()
                .map(|&member| closure.moves(store, member)?.collect())
                .collect::<Result<Vec<Vec<Move>>>>()
        })?;
        let mut columns = unit + 1..;
        for (done, (&member, moves)) in (0..).zip(members.iter().zip(runs.iter().flatten())) {
            if done % 1_024 == 0 {
                progress("collecting relations", done, total)?;
            }
            closure.admit(store, member, moves, &mut columns, lattice)?;
        }
        Ok(closure)
    }

    fn moves<'s>(
        &self,
        store: &'s Store,
        value: Handle,
    ) -> Result<impl Iterator<Item = Result<Move>> + use<'s>> {
        let (modulo, options) = (
            self.modulo,
            [store.options(value, Player::Left)?, store.options(value, Player::Right)?],
        );
        let made = move |side: Player, option| {
            let [better, worse] = [[option, value], [value, option]][side];
            Ok(Move {
                side,
                option,
                incentive: modulo.simplest(store, store.difference(better, worse)?)?,
            })
        };
        Ok(Player::BOTH
            .into_iter()
            .flat_map(move |side| options[side].iter().map(move |&option| made(side, option))))
    }

    fn admit(
        &mut self,
        store: &Store,
        member: Handle,
        moves: &[Move],
        columns: &mut dyn Iterator<Item = usize>,
        lattice: &mut Lattice,
    ) -> Result<()> {
        let options: Vec<Vector> = moves
            .iter()
            .map(|to| self.of_member(store, to.option).expect("options are older"))
            .collect();
        let by_known_move = |(to, option): (&Move, &Vector)| {
            Some(option.plus(-to.side.sign(), self.incentives.get(&to.incentive)?))
        };
        let own = moves
            .iter()
            .zip(&options)
            .find_map(by_known_move)
            .or_else(|| columns.next().map(Vector::unit))
            .unwrap_or_default();
        for (to, option) in moves.iter().zip(&options) {
            let gain = option.plus(-1, &own).times(to.side.sign());
            match self.incentives.entry(to.incentive) {
                Entry::Occupied(known) => lattice.insert(gain.plus(-1, known.get())),
                Entry::Vacant(place) => _ = place.insert(gain),
            }
        }
        self.members.insert(store.negative(member)?, own.times(-1));
        self.members.insert(member, own);
        Ok(())
    }

    fn of_member(&self, store: &Store, value: Handle) -> Option<Vector> {
        match store.as_number(value) {
            None => self.members.get(&value).cloned(),
            Some(_) if value == store.zero() => Some(Vector::default()),
            Some(number) => {
                let copies = BigInt::from(number.numerator())
                    << self.fineness?.checked_sub(number.exponent())?;
                Some(Vector::unit(self.unit).times(copies))
            }
        }
    }

    /// `value` in the generators, if it is a sum of members. Unless it is a member, it then has a move with
    /// the incentive of a member's, and that option is a sum of members too.
    pub fn vector(&self, store: &Store, value: Handle) -> Result<Option<Vector>> {
        let (mut rest, mut taken) = (self.modulo.simplest(store, value)?, Vector::default());
        'descent: loop {
            if let Some(vector) = self.of_member(store, rest) {
                return Ok(Some(taken.plus(1, &vector)));
            }
            for to in self.moves(store, rest)? {
                let Move { side, option, incentive } = to?;
                budget::spend(STEPS_OF_A_MOVE)?;
                if let Some(gain) = self.incentives.get(&incentive) {
                    (rest, taken) = (option, taken.plus(-side.sign(), gain));
                    continue 'descent;
                }
            }
            return Ok(None);
        }
    }
}

/// The followers of `values` that are no numbers, the simpler of each and its negative, oldest first. Also
/// the exponent of the finest number among them.
fn members(store: &Store, values: &[Handle]) -> Result<(Vec<Handle>, Option<u32>)> {
    let (mut open, mut seen, mut members) = (values.to_vec(), FxHashSet::default(), Vec::new());
    let (mut fineness, mut moves) = (None, 0);
    while let Some(value) = open.pop() {
        if let Some(number) = store.as_number(value) {
            fineness = fineness.max((value != store.zero()).then(|| number.exponent()));
        } else if seen.insert(value) {
            let negative = store.negative(value)?;
            seen.insert(negative);
            members.push(if store.simplicity(negative, value).is_lt() { negative } else { value });
            for side in Player::BOTH {
                open.extend(store.options(value, side)?);
                moves += store.options(value, side)?.len();
            }
            if moves > MOST_MOVES {
                return Err(Error::TooManyMoves(MOST_MOVES));
            }
        }
    }
    store.sort(&mut members);
    Ok((members, fineness))
}
