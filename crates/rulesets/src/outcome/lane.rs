//! One line of the search for a winner, which can stop after any step and go on later.

use std::cmp::Reverse;
use std::ops::Range;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use value_core::{Dyadic, Handle, Outcome, Player, Store, budget};

use super::shelf::{GIVEN, Meter, Part, Shelf, plus};
use super::table::{Finding, Key, Keys, Table};
use super::{Signed, by_values, side_in_component};
use crate::error::{Error, Result};
use crate::limits;
use crate::ruleset::PROSPECTS_OF_A_MOVE;
use crate::watch::Watch;

/// A winning first move, as a component and the place of its option.
pub(super) type Answer = Option<(usize, usize)>;

/// The lanes look at each other's work only in this many positions from the start of their lines.
const SHARED_DEPTH: usize = 128;

/// The steps that the large parts of a given sum share, to try for their values.
const VALUE_STEPS: u64 = 1 << 20;

/// The kinds of key beside those of the components.
const VALUE: u64 = u64::MAX;
const RIGHT_TO_MOVE: Key = 0x9E37_79B9_7F4A_7C15_F39C_C060_5CED_C834;

#[derive(Clone, Copy)]
enum Target {
    /// The place among its position's parts of the one that is moved in, and that of the option on its
    /// shelf.
    Part(u32, u32),
    /// An option of the value of the small parts.
    Value(Handle),
}

#[derive(Clone, Copy)]
struct Move {
    gain: i32,
    target: Target,
    has_waited: bool,
}

/// How much a lane holds, so that it can drop what comes later.
struct Height {
    parts: usize,
    moves: usize,
    shelves: SmallVec<[u32; 4]>,
}

/// A position of the present line.
struct Frame {
    key: Key,
    mover: Player,
    parts: Range<usize>,
    value: Handle,
    /// The moves not yet refuted. The first is being tried.
    moves: Range<usize>,
    refuted: usize,
    /// What the lane holds up to this position's moves.
    height: Height,
    opened_at: u64,
}

impl Frame {
    fn drop_refuted_move(&mut self) {
        self.moves.start += 1;
        self.refuted += 1;
    }

    /// Where the likeliest move has failed, most likely all must be tried, so two lanes can share them.
    fn seems_lost(&self) -> bool {
        self.refuted > 0
    }
}

pub(super) struct Lane<'a> {
    /// Its own, so that its steps do not depend on what the other lane has worked out.
    store: &'a Store,
    components: &'a [Signed<'a>],
    is_impartial: bool,
    shelves: Vec<Box<dyn Shelf + 'a>>,
    starter: Player,
    line: Vec<Frame>,
    parts: Vec<Part>,
    moves: Vec<Move>,
    /// What the table does not have yet.
    findings: FxHashMap<Key, Finding>,
    /// The positions that the other lane is working on.
    taken: Vec<Key>,
    value_keys: FxHashMap<Handle, Key>,
    keys: Keys,
    earlier_steps: u64,
    round_steps: u64,
    /// The steps of all its moves in positions of several large parts.
    pub(super) steps_in_sums: u64,
}

impl<'a> Lane<'a> {
    pub(super) fn new(store: &'a Store, components: &'a [Signed<'a>]) -> Lane<'a> {
        Lane {
            store,
            components,
            is_impartial: components.iter().all(|(component, _)| component.is_impartial()),
            shelves: Vec::new(),
            starter: Player::Left,
            line: Vec::new(),
            parts: Vec::new(),
            moves: Vec::new(),
            findings: FxHashMap::default(),
            taken: Vec::new(),
            value_keys: FxHashMap::default(),
            keys: Keys::default(),
            earlier_steps: 0,
            round_steps: 0,
            steps_in_sums: 0,
        }
    }

    /// Starts on whether `starter` wins.
    pub(super) fn ask(&mut self, starter: Player) {
        self.starter = starter;
        self.line.clear();
    }

    /// Searches for about `steps`, and gives the answer if that is enough. To take more than `limit`
    /// is an error, after which the lane is of no more use.
    pub(super) fn run(
        &mut self,
        table: &Table,
        steps: u64,
        limit: u64,
        watch: Watch,
    ) -> Result<Option<Answer>> {
        let mut meter = Meter { steps: 0, limit, watch };
        let answer = self.search(table, steps, &mut meter);
        self.round_steps = meter.steps;
        answer
    }

    /// Moves its findings to the table, and gives the steps of the round.
    pub(super) fn hand_over(&mut self, table: &mut Table) -> u64 {
        self.findings.drain().for_each(|(key, finding)| table.insert(key, finding));
        self.earlier_steps += self.round_steps;
        self.round_steps
    }

    pub(super) fn give_way_to(&mut self, leader: &Lane) {
        self.taken.clear();
        self.taken.extend(leader.line.iter().take(SHARED_DEPTH).map(|frame| frame.key));
    }

    /// A guess at the steps of a proof. Every move of the loser must be met, in whatever order they are
    /// made, and each may take as long as the position on the present line has.
    pub(super) fn expected_steps(&self) -> f64 {
        let proof = |first| {
            let (mut positions, mut most) = (1.0, 0.0_f64);
            for (made, frame) in (1..).zip(self.line.iter().skip(first).step_by(2)) {
                most = most.max(positions * (self.earlier_steps - frame.opened_at) as f64);
                positions *= (frame.moves.len() + frame.refuted) as f64 / f64::from(made);
            }
            most
        };
        proof(0).min(proof(1))
    }

    fn search(&mut self, table: &Table, steps: u64, meter: &mut Meter) -> Result<Option<Answer>> {
        if self.line.is_empty() {
            self.open_start(meter)?;
        }
        // Going back to a position makes it try its present move again, in the light of the table.
        let is_settled_or_taken = |pair: &[Frame]| {
            table.get(pair[1].key).is_some() || self.should_wait(&pair[0], pair[1].key)
        };
        if let Some(depth) = self.line.windows(2).take(SHARED_DEPTH).position(is_settled_or_taken) {
            self.line.truncate(depth + 1);
        }
        let mut reply_wins = None;
        while meter.steps < steps || reply_wins.is_some() {
            let frame = self.line.last_mut().expect("the start is never closed");
            if reply_wins == Some(true) {
                frame.drop_refuted_move();
            }
            let mover_wins = reply_wins == Some(false);
            reply_wins = if !mover_wins && !frame.moves.is_empty() {
                let (is_sum, before) = (frame.parts.len() > 1, meter.steps);
                let known = self.try_move(table, meter)?;
                self.steps_in_sums += u64::from(is_sum) * (meter.steps - before);
                known
            } else if let [start] = &self.line[..] {
                return Ok(Some(mover_wins.then(|| self.present_move(start))));
            } else {
                let frame = self.line.pop().expect("the line is not empty");
                let steps = self.earlier_steps + meter.steps - frame.opened_at;
                self.findings.insert(frame.key, Finding::new(mover_wins, steps));
                Some(mover_wins)
            };
            if reply_wins == Some(true) && meter.steps >= steps {
                self.line.last_mut().expect("the start is never closed").drop_refuted_move();
                break;
            }
        }
        Ok(None)
    }

    fn present_move(&self, start: &Frame) -> (usize, usize) {
        match self.moves[start.moves.start].target {
            Target::Part(component, option) => (component as usize, (option - GIVEN - 1) as usize),
            Target::Value(_) => unreachable!("at the start no component is replaced by its value"),
        }
    }

    fn should_wait(&self, frame: &Frame, option: Key) -> bool {
        frame.seems_lost()
            && frame.moves.len() > 1
            && self.taken.contains(&option)
            && !self.moves[frame.moves.start].has_waited
    }

    /// At the start each component is one part, as it was given, so that a move has a name.
    fn open_start(&mut self, meter: &mut Meter) -> Result<()> {
        if self.shelves.is_empty() {
            self.set_up_shelves(meter)?;
        }
        let shelves = self.shelves.iter().map(|_| GIVEN + 1).collect();
        self.drop_to(&Height { parts: 0, moves: 0, shelves });
        let given = |component| Part { component, place: GIVEN, key: 0, sure_leads: None };
        self.parts.extend((0..self.shelves.len() as u32).map(given));
        self.open(0, self.starter, 0, self.store.zero(), meter)
    }

    /// A sum has as many positions as the product of its components', so values are worth a try.
    fn set_up_shelves(&mut self, meter: &mut Meter) -> Result<()> {
        let mut has_value = false;
        for (place, (component, _)) in (0..).zip(self.components) {
            let mut shelf = component.shelf(place, self.store)?;
            if self.components.len() > 1 || !shelf.is_whole()? {
                has_value |= shelf.split(GIVEN, &mut self.parts, meter)? != self.store.zero();
            }
            self.shelves.push(shelf);
        }
        if has_value || self.parts.len() > 1 {
            let share = VALUE_STEPS / self.parts.len().max(1) as u64;
            for part in &self.parts {
                let mut own = Meter { steps: 0, limit: share, watch: meter.watch };
                // Failure leaves the part to the search.
                _ = self.shelves[part.component as usize].value(part.place, &mut own);
                meter.steps += own.steps;
            }
        }
        Ok(())
    }

    fn height(&self) -> Height {
        let shelves = self.shelves.iter().map(|shelf| shelf.len()).collect();
        Height { parts: self.parts.len(), moves: self.moves.len(), shelves }
    }

    fn drop_to(&mut self, height: &Height) {
        self.parts.truncate(height.parts);
        self.moves.truncate(height.moves);
        self.shelves.iter_mut().zip(&height.shelves).for_each(|(shelf, &len)| shelf.truncate(len));
    }

    /// Makes the present move of the last position. Says whether the reply wins if that is known, and
    /// else adds the new position to the line.
    fn try_move(&mut self, table: &Table, meter: &mut Meter) -> Result<Option<bool>> {
        let frame = self.line.pop().expect("the line is not empty");
        let (value, key, reply_wins) = self.look_up(&frame, frame.moves.start, table, meter)?;
        let waits = reply_wins.is_none() && self.should_wait(&frame, key);
        if waits {
            self.moves[frame.moves.start].has_waited = true;
            self.moves[frame.moves.clone()].rotate_left(1);
        }
        let (first, replier) = (frame.height.parts, frame.mover.opponent());
        self.line.push(frame);
        if reply_wins.is_none() && !waits {
            self.open(key, replier, first, value, meter)?;
            if self.is_impartial {
                self.prefer_known_win(table, meter)?;
            }
        }
        Ok(reply_wins)
    }

    /// Makes a move. Gives the value of the small parts, the key, and whether the reply wins if that is known.
    fn look_up(
        &mut self,
        frame: &Frame,
        place: usize,
        table: &Table,
        meter: &mut Meter,
    ) -> Result<(Handle, Key, Option<bool>)> {
        self.drop_to(&frame.height);
        let value = self.make(frame, self.moves[place].target, meter)?;
        let (first, replier) = (frame.height.parts, frame.mover.opponent());
        if let Some(winner) = self.evident_winner(first, value, replier) {
            return Ok((value, 0, Some(winner == replier)));
        }
        let key = self.key(first, value, replier)?;
        let finding = self.findings.get(&key).copied().or_else(|| table.get(key));
        Ok((value, key, finding.map(Finding::mover_wins)))
    }

    /// Looks up every move of the last position before one is searched. That pays only in an impartial game,
    /// where lines of play meet whoever made which move.
    fn prefer_known_win(&mut self, table: &Table, meter: &mut Meter) -> Result<()> {
        let frame = self.line.pop().expect("a position was just opened");
        for place in frame.moves.clone() {
            if self.look_up(&frame, place, table, meter)?.2 == Some(false) {
                self.moves.swap(frame.moves.start, place);
                break;
            }
        }
        self.line.push(frame);
        Ok(())
    }

    /// Adds the large parts that a move leaves, and gives the value of the small ones.
    fn make(&mut self, frame: &Frame, target: Target, meter: &mut Meter) -> Result<Handle> {
        let (store, work) = (self.store, self.store.work());
        let (mut value, moved) = match target {
            Target::Value(option) => (option, None),
            Target::Part(part, option) => (frame.value, Some((part as usize, option))),
        };
        for (index, part) in frame.parts.clone().enumerate() {
            let part = self.parts[part];
            let place = match moved {
                Some((moved, option)) if moved == index => option,
                _ if part.place == GIVEN => GIVEN,
                _ => {
                    self.parts.push(part);
                    continue;
                }
            };
            let mut small =
                self.shelves[part.component as usize].split(place, &mut self.parts, meter)?;
            if self.components[part.component as usize].1 {
                small = store.negative(small)?;
            }
            value = plus(store, value, small)?;
        }
        self.cancel_negatives(frame.height.parts);
        meter.spend(1 + (store.work() - work) / 8)?;
        Ok(value)
    }

    /// Drops each part, from `first` on, that stands beside its negative.
    fn cancel_negatives(&mut self, first: usize) {
        let mut at = first;
        while at + 1 < self.parts.len() {
            let Part { component, place, .. } = self.parts[at];
            let negative = self.shelves[component as usize].negative_key(place);
            match (at + 1..self.parts.len()).find(|&other| Some(self.parts[other].key) == negative)
            {
                Some(other) => _ = [other, at].map(|gone| self.parts.remove(gone)),
                None => at += 1,
            }
        }
    }

    /// The answer from the values of the components, if `steps` are enough for that. What is solved
    /// on the way is kept for the next try.
    pub(super) fn try_values(&mut self, steps: u64, watch: Watch) -> Option<Answer> {
        let (height, mut meter) = (self.height(), Meter { steps: 0, limit: steps, watch });
        let Self { store, components, shelves, starter, .. } = self;
        let (answer, _) = budget::within(steps, || {
            by_values::first_move(store, components, shelves, *starter, &mut meter)
        });
        self.drop_to(&height);
        answer.ok()
    }

    /// Who wins the parts from `first` on and `value`, if that needs no search.
    fn evident_winner(&self, first: usize, value: Handle, mover: Player) -> Option<Player> {
        let store = self.store;
        if first == self.parts.len() {
            return Some(match store.outcome(value) {
                Outcome::Left => Player::Left,
                Outcome::Right => Player::Right,
                Outcome::Next => mover,
                Outcome::Previous => mover.opponent(),
            });
        }
        Player::BOTH.into_iter().find(|&side| {
            let lead = |part: &Part| {
                Some(i128::from(
                    part.sure_leads?
                        [side_in_component(side, self.components[part.component as usize].1)],
                ))
            };
            let lead = self.parts[first..].iter().map(lead).sum::<Option<i128>>();
            let Some(Ok(needed)) = lead.map(|lead| Dyadic::new(-lead, 0)) else { return false };
            // The parts are at least as good for `side` as the integer, and adding one shifts a stop.
            let stop = store.stop(value, mover);
            let stop = [stop, -stop][side];
            stop > needed || stop == needed && side != mover && store.as_number(value).is_some()
        })
    }

    fn key(&mut self, first: usize, value: Handle, mover: Player) -> Result<Key> {
        let turn = if mover == Player::Right && !self.is_impartial { RIGHT_TO_MOVE } else { 0 };
        let rest = self.value_key(value)?.wrapping_add(turn);
        Ok(self.parts[first..].iter().fold(rest, |key, part| key.wrapping_add(part.key)))
    }

    /// The key of the canonical form, which is the same in every store.
    fn value_key(&mut self, value: Handle) -> Result<Key> {
        if let Some(&key) = self.value_keys.get(&value) {
            return Ok(key);
        }
        let key = match self.store.as_number_up_star(value) {
            Some(parts) => self.keys.of(&parts, VALUE),
            None => {
                let mut options = [Vec::new(), Vec::new()];
                for side in Player::BOTH {
                    for &option in self.store.options(value, side)? {
                        options[side].push(value_core::with_stack(|| self.value_key(option))?);
                    }
                }
                self.keys.of(&options, VALUE - 1)
            }
        };
        self.value_keys.insert(value, key);
        Ok(key)
    }

    /// Adds to the line the position of the parts from `first` on and `value`, with its moves in order.
    fn open(
        &mut self,
        key: Key,
        mover: Player,
        first: usize,
        value: Handle,
        meter: &mut Meter,
    ) -> Result<()> {
        if self.line.len() > limits::MOVES_IN_A_LINE as usize {
            let limit = limits::MOVES_IN_A_LINE.into();
            return Err(Error::TooLarge { limit, unit: "moves in one line of play" });
        }
        let (opened_at, first_move) = (self.earlier_steps + meter.steps, self.moves.len());
        let mut add = |gain, target| self.moves.push(Move { gain, target, has_waited: false });
        for (index, part) in (0..).zip(&self.parts[first..]) {
            let shelf = &mut self.shelves[part.component as usize];
            let side = side_in_component(mover, self.components[part.component as usize].1);
            let mut places = shelf.len()..;
            shelf.add_options(part.place, side, meter, &mut |gain| {
                add(gain, Target::Part(index, places.next().expect("the range has no end")));
            })?;
        }
        let stop = |value, side| self.store.stop(value, side).to_f64();
        for &option in self.store.options(value, mover)? {
            let middle = (stop(value, Player::Left) + stop(value, Player::Right)) / 2.0;
            let gain = (stop(option, mover.opponent()) - middle) * mover.sign() as f64;
            add((gain * f64::from(PROSPECTS_OF_A_MOVE)) as i32, Target::Value(option));
        }
        self.moves[first_move..].sort_by_key(|found| Reverse(found.gain));
        let height = self.height();
        let (parts, moves) = (first..height.parts, first_move..height.moves);
        self.line.push(Frame { key, mover, parts, value, moves, refuted: 0, height, opened_at });
        Ok(())
    }
}
