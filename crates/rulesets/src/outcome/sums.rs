//! The positions that a lane holds, and the moves between them.
//!
//! Every position of the search is a sum of large parts and one value. The large parts of all the
//! positions along a line of play lie in one list, each position's after those of the position before.
//! So going back along the line only shortens that list and the components' stacks.

use std::ops::Range;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use value_core::{Dyadic, Handle, Player, Store, budget};

use super::by_values;
use super::component::{Answer, SignedComponent};
use super::pace::VALUE_STEPS_FOR_GIVEN_PARTS;
use super::stack::{GIVEN, LargePart, Meter, PositionStack, plus};
use super::transpositions::{Key, KeyKind, KeyMaker};
use crate::error::Result;
use crate::ruleset::PROSPECTS_OF_A_MOVE;
use crate::settings::SearchSettings;
use crate::winning::{Sign, wins_by_starting};

/// What is added to the key of a position when Right is to move. Any random number would do.
const RIGHT_TO_MOVE: Key = 0x9E37_79B9_7F4A_7C15_F39C_C060_5CED_C834;

/// This much work of the store counts as one step of the search.
const STORE_WORK_PER_STEP: u64 = 8;

/// A position of the search, with the player to move.
#[derive(Clone)]
pub(super) struct SumPosition {
    /// The places of its large parts in [`Sums::parts`].
    pub(super) parts: Range<usize>,
    /// The sum of the values of its small parts.
    value: Handle,
    mover: Player,
}

/// What a move changes.
#[derive(Clone, Copy)]
pub(super) enum Target {
    /// It takes a large part to one of its options.
    Part {
        /// The place of the part among the large parts of its position.
        index: u32,
        /// The place of the option on the part's stack.
        option: u32,
    },
    /// It takes the value of the small parts to this option.
    Value(Handle),
}

/// How much was held at some moment, so that all that came later can be dropped.
pub(super) struct Mark {
    parts: usize,
    stack_lengths: SmallVec<[u32; 4]>,
}

/// All the positions along one lane's line of play.
pub(super) struct Sums<'a> {
    /// The lane's own store, so that its steps do not depend on what the other lane has worked out.
    store: &'a Store,
    components: &'a [SignedComponent<'a>],
    pub(super) is_impartial: bool,
    /// A stack for each component. They are made when the search first starts.
    stacks: Vec<Box<dyn PositionStack + 'a>>,
    parts: Vec<LargePart>,
    value_keys: FxHashMap<Handle, Key>,
    key_maker: KeyMaker,
}

impl<'a> Sums<'a> {
    pub(super) fn new(store: &'a Store, components: &'a [SignedComponent<'a>]) -> Sums<'a> {
        Sums {
            store,
            components,
            is_impartial: components.iter().all(|signed| signed.component.is_impartial()),
            stacks: Vec::new(),
            parts: Vec::new(),
            value_keys: FxHashMap::default(),
            key_maker: KeyMaker::default(),
        }
    }

    /// Drops all that is held, and gives the position that the search starts from. There each component
    /// is one part, as it was given, so that a first move has a name.
    pub(super) fn start(&mut self, starter: Player, meter: &mut Meter) -> Result<SumPosition> {
        if self.stacks.is_empty() {
            self.make_stacks(meter)?;
        }
        self.parts.clear();
        for (component, stack) in (0..).zip(&mut self.stacks) {
            stack.truncate(GIVEN + 1);
            // The first move splits every such part, so its key is never read.
            self.parts.push(LargePart { component, place: GIVEN, key: 0, sure_leads: None });
        }
        Ok(SumPosition { parts: 0..self.parts.len(), value: self.store.zero(), mover: starter })
    }

    /// Makes the stacks. If the given position is a sum, tries for the value of each large part too.
    fn make_stacks(&mut self, meter: &mut Meter) -> Result<()> {
        let mut large_parts = Vec::new();
        let mut has_small_value = false;
        for (place, signed) in (0..).zip(self.components) {
            let mut stack = signed.component.stack(place, self.store)?;
            if self.components.len() > 1 || !stack.is_one_part()? {
                let small_value = stack.split(GIVEN, &mut large_parts, meter)?;
                has_small_value |= small_value != self.store.zero();
            }
            self.stacks.push(stack);
        }
        let is_sum = has_small_value || large_parts.len() > 1;
        if !is_sum {
            return Ok(());
        }
        for part in &large_parts {
            let share = VALUE_STEPS_FOR_GIVEN_PARTS / large_parts.len() as u64;
            let mut own_meter = Meter::new(share, meter.settings);
            // The stack remembers a value that is found. Failure leaves the part to the search.
            _ = self.stacks[part.component as usize].value(part.place, &mut own_meter);
            meter.steps += own_meter.steps;
        }
        Ok(())
    }

    pub(super) fn mark(&self) -> Mark {
        let stack_lengths = self.stacks.iter().map(|stack| stack.len()).collect();
        Mark { parts: self.parts.len(), stack_lengths }
    }

    /// Drops all that has been added since `mark` was taken.
    pub(super) fn drop_to(&mut self, mark: &Mark) {
        self.parts.truncate(mark.parts);
        for (stack, &length) in self.stacks.iter_mut().zip(&mark.stack_lengths) {
            stack.truncate(length);
        }
    }

    /// Lists the moves in a position, each with how much it improves the mover's prospects.
    pub(super) fn list_moves(
        &mut self,
        position: &SumPosition,
        meter: &mut Meter,
        mut visit: impl FnMut(Target, i32),
    ) -> Result<()> {
        for (index, part) in (0..).zip(&self.parts[position.parts.clone()]) {
            let side = self.sign_of(part).side_in_part(position.mover);
            let stack = &mut self.stacks[part.component as usize];
            let mut option = stack.len();
            stack.push_options(part.place, side, meter, &mut |gain| {
                visit(Target::Part { index, option }, gain);
                option += 1;
            })?;
        }
        for &option in self.store.options(position.value, position.mover)? {
            visit(Target::Value(option), self.gain_in_value(position, option));
        }
        Ok(())
    }

    /// What the mover gains by moving the value of the small parts to `option`: the stop that follows,
    /// against the middle of the value's two stops.
    fn gain_in_value(&self, position: &SumPosition, option: Handle) -> i32 {
        let left_stop = self.store.stop(position.value, Player::Left).to_f64();
        let right_stop = self.store.stop(position.value, Player::Right).to_f64();
        let stop_after = self.store.stop(option, position.mover.opponent()).to_f64();
        let moves = (stop_after - (left_stop + right_stop) / 2.0) * position.mover.sign() as f64;
        (moves * f64::from(PROSPECTS_OF_A_MOVE)) as i32
    }

    /// Makes a move, and gives the position that it leaves.
    pub(super) fn make_move(
        &mut self,
        from: &SumPosition,
        target: Target,
        meter: &mut Meter,
    ) -> Result<SumPosition> {
        let work_before = self.store.work();
        let first_part = self.parts.len();
        let mut value = match target {
            Target::Value(option) => option,
            Target::Part { .. } => from.value,
        };
        for (index, place) in (0..).zip(from.parts.clone()) {
            let part = self.parts[place];
            let to_split = match target {
                Target::Part { index: moved, option } if moved == index => option,
                // A component as it was given has not been split yet.
                _ if part.place == GIVEN => GIVEN,
                _ => {
                    self.parts.push(part);
                    continue;
                }
            };
            let stack = &mut self.stacks[part.component as usize];
            let small_value = stack.split(to_split, &mut self.parts, meter)?;
            let small_value = self.sign_of(&part).apply(self.store, small_value)?;
            value = plus(self.store, value, small_value)?;
        }
        self.cancel_negatives(first_part);
        meter.spend(1 + (self.store.work() - work_before) / STORE_WORK_PER_STEP)?;
        Ok(SumPosition { parts: first_part..self.parts.len(), value, mover: from.mover.opponent() })
    }

    /// Among the parts from `first` on, drops each pair of a part and its negative.
    fn cancel_negatives(&mut self, first: usize) {
        let mut index = first;
        while index + 1 < self.parts.len() {
            let LargePart { component, place, .. } = self.parts[index];
            let negative = self.stacks[component as usize].negative_key(place);
            let mut later = index + 1..self.parts.len();
            if let Some(other) = later.find(|&other| Some(self.parts[other].key) == negative) {
                self.parts.remove(other);
                self.parts.remove(index);
            } else {
                index += 1;
            }
        }
    }

    /// Whether the mover wins a position, if that can be told without a search.
    pub(super) fn evidently_mover_wins(&self, position: &SumPosition) -> Option<bool> {
        if position.parts.is_empty() {
            return Some(wins_by_starting(self.store.outcome(position.value), position.mover));
        }
        let winner = Player::BOTH.into_iter().find(|&side| self.lead_wins(position, side))?;
        Some(winner == position.mover)
    }

    /// Whether the moves by which `side` is sure to lead in the large parts are enough to win.
    fn lead_wins(&self, position: &SumPosition, side: Player) -> bool {
        let mut lead = 0;
        for part in &self.parts[position.parts.clone()] {
            let Some(sure_leads) = part.sure_leads else { return false };
            lead += i128::from(sure_leads[self.sign_of(part).side_in_part(side)]);
        }
        // The large parts are at least as good for `side` as the integer `lead`, and adding an integer
        // to the value shifts its stops by as much. So `side` wins if the stop is above `needed`.
        let Ok(needed) = Dyadic::new(-lead, 0) else { return false };
        let stop = self.store.stop(position.value, position.mover);
        let stop_for_side = if side == Player::Left { stop } else { -stop };
        if stop_for_side != needed {
            return stop_for_side > needed;
        }
        // If the value is a number, the bound on the whole is exactly 0, which the second player wins.
        side != position.mover && self.store.as_number(position.value).is_some()
    }

    /// The key under which the winner of a position is remembered.
    pub(super) fn key(&mut self, position: &SumPosition) -> Result<Key> {
        let mut key = self.value_key(position.value)?;
        if position.mover == Player::Right && !self.is_impartial {
            key = key.wrapping_add(RIGHT_TO_MOVE);
        }
        for part in &self.parts[position.parts.clone()] {
            key = key.wrapping_add(part.key);
        }
        Ok(key)
    }

    /// The key of a canonical form. Unlike its handle, this is the same in both lanes' stores.
    fn value_key(&mut self, value: Handle) -> Result<Key> {
        if let Some(&key) = self.value_keys.get(&value) {
            return Ok(key);
        }
        let key = if let Some(number_up_star) = self.store.as_number_up_star(value) {
            self.key_maker.key(&number_up_star, KeyKind::NumberUpStar)
        } else {
            let mut option_keys = [Vec::new(), Vec::new()];
            for side in Player::BOTH {
                for &option in self.store.options(value, side)? {
                    option_keys[side].push(value_core::with_stack(|| self.value_key(option))?);
                }
            }
            self.key_maker.key(&option_keys, KeyKind::Form)
        };
        self.value_keys.insert(value, key);
        Ok(key)
    }

    /// The answer from the values of the components, if `steps` are enough to find them. What is solved
    /// on the way is kept for the next try.
    pub(super) fn try_values(
        &mut self,
        starter: Player,
        steps: u64,
        settings: SearchSettings,
    ) -> Option<Answer> {
        let mark = self.mark();
        let mut meter = Meter::new(steps, settings);
        let (answer, _) = budget::within(steps, || {
            by_values::answer(self.store, self.components, &mut self.stacks, starter, &mut meter)
        });
        self.drop_to(&mark);
        answer.ok()
    }

    fn sign_of(&self, part: &LargePart) -> Sign {
        self.components[part.component as usize].sign
    }
}
