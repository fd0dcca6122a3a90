//! Where a lane keeps the positions of one component.
//!
//! A lane knows a position only by its place on such a stack. That lets one lane search a sum of
//! several rulesets, whose positions have different types.

use value_core::{Handle, Player, Store};

use super::transpositions::{Key, KeyKind, KeyMaker};
use crate::error::{Error, Result};
use crate::limits;
use crate::positions::position::Position;
use crate::settings::SearchSettings;
use crate::value::search::ValueSearch;
use crate::value::solver::Solver;

/// Copying this many bytes of a position counts as one step.
const BYTES_PER_STEP: usize = 64;

/// The place of the component as it was given: the bottom of its stack.
pub(super) const GIVEN: u32 = 0;

/// Counts the steps that a lane takes in one round.
pub(crate) struct Meter<'p> {
    pub(super) steps: u64,
    limit: u64,
    pub(super) settings: SearchSettings<'p>,
}

impl<'p> Meter<'p> {
    pub(crate) fn new(limit: u64, settings: SearchSettings<'p>) -> Meter<'p> {
        Meter { steps: 0, limit, settings }
    }

    /// Counts more steps, and fails if they pass the limit.
    pub(super) fn spend(&mut self, steps: u64) -> Result<()> {
        self.steps += steps;
        if self.steps > self.limit { Err(Error::OutOfSteps { limit: self.limit }) } else { Ok(()) }
    }
}

/// A part that is too large to be replaced by its value.
#[derive(Clone, Copy)]
pub(crate) struct LargePart {
    /// The place in the sum of the component that it has come from.
    pub(super) component: u32,
    /// Its place on that component's stack.
    pub(super) place: u32,
    pub(super) key: Key,
    /// See [`Ruleset::sure_leads`](crate::Ruleset::sure_leads).
    pub(super) sure_leads: Option<[i32; 2]>,
}

/// The positions of one component that the present line of play has made, oldest first.
pub(crate) trait PositionStack: Send {
    /// How many positions it holds.
    fn len(&self) -> u32;

    /// Drops all but the first `len` positions.
    fn truncate(&mut self, len: u32);

    /// Pushes the options that `side` has in the position at `place`. For each option, `hear_gain` is
    /// told how much it improves that player's prospects.
    fn push_options(
        &mut self,
        place: u32,
        side: Player,
        meter: &mut Meter,
        hear_gain: &mut dyn FnMut(i32),
    ) -> Result<()>;

    /// Splits the position at `place`. Pushes its large parts, adds them to `parts` too, and gives the
    /// value of the rest.
    fn split(
        &mut self,
        place: u32,
        parts: &mut Vec<LargePart>,
        meter: &mut Meter,
    ) -> Result<Handle>;

    /// Whether the component, as it was given, is a single part.
    fn is_one_part(&self) -> Result<bool> {
        Ok(true)
    }

    /// The value of the position at `place`, however large, or a value that stands in for it. Later
    /// splits use whatever this solves.
    fn value(&mut self, place: u32, meter: &mut Meter) -> Result<Handle>;

    /// The key of the negative of the large part at `place`, if the ruleset knows the negative.
    fn negative_key(&mut self, _place: u32) -> Option<Key> {
        None
    }
}

/// The stack of a component that is a position of a ruleset.
pub(super) struct RulesetStack<'s, P: Position> {
    /// The place of the component in the sum.
    component: u32,
    solver: Solver<'s, P>,
    positions: Vec<P>,
    /// The memory of `positions`, which a position with very many options could exhaust.
    bytes: usize,
    key_maker: KeyMaker,
    /// Whether the solver knows the value of some large part. Until then it is not worth asking.
    has_large_values: bool,
}

fn bytes_of<P: Position>(position: &P) -> usize {
    size_of::<P>() + position.spilled_bytes()
}

fn steps_to_copy(position: &impl Position) -> u64 {
    1 + (position.spilled_bytes() / BYTES_PER_STEP) as u64
}

impl<'s, P: Position> RulesetStack<'s, P> {
    pub(super) fn new(component: u32, solver: Solver<'s, P>, given: P) -> Self {
        RulesetStack {
            component,
            solver,
            bytes: bytes_of(&given),
            positions: vec![given],
            key_maker: KeyMaker::default(),
            has_large_values: false,
        }
    }
}

impl<P: Position> PositionStack for RulesetStack<'_, P> {
    fn len(&self) -> u32 {
        self.positions.len() as u32
    }

    fn truncate(&mut self, len: u32) {
        self.bytes -= self.positions[len as usize..].iter().map(bytes_of).sum::<usize>();
        self.positions.truncate(len as usize);
    }

    fn push_options(
        &mut self,
        place: u32,
        side: Player,
        meter: &mut Meter,
        hear_gain: &mut dyn FnMut(i32),
    ) -> Result<()> {
        let rules = &self.solver.rules;
        let position = self.positions[place as usize].clone();
        let side = self.solver.sides.asked_for(side);
        let prospects_before = rules.prospects(&position, side);
        rules.options(&position, side, &mut |option| {
            meter.spend(steps_to_copy(&option))?;
            self.bytes += bytes_of(&option);
            if self.bytes as u64 > limits::OPEN_MOVES_BYTES {
                let limit = limits::OPEN_MOVES_BYTES >> 20;
                return Err(Error::TooLarge { limit, unit: "MiB of moves along one line of play" });
            }
            hear_gain(rules.prospects(&option, side).saturating_sub(prospects_before));
            self.positions.push(option);
            Ok(())
        })
    }

    fn split(
        &mut self,
        place: u32,
        parts: &mut Vec<LargePart>,
        meter: &mut Meter,
    ) -> Result<Handle> {
        let solver = &self.solver;
        let position = self.positions[place as usize].clone();
        meter.spend(steps_to_copy(&position))?;
        let mut total = solver.store.zero();
        solver.rules.parts(position, &mut |part| {
            match classify(solver, part, self.has_large_values, meter)? {
                Classified::Valued(value) => total = plus(solver.store, total, value)?,
                Classified::Large { part, sure_leads } => {
                    parts.push(LargePart {
                        component: self.component,
                        place: self.positions.len() as u32,
                        key: self.key_maker.key(&part, KeyKind::Part(self.component)),
                        sure_leads,
                    });
                    self.bytes += bytes_of(&part);
                    self.positions.push(part);
                }
            }
            Ok(())
        })?;
        Ok(total)
    }

    fn is_one_part(&self) -> Result<bool> {
        let mut parts = 0;
        self.solver.rules.parts(self.positions[GIVEN as usize].clone(), &mut |_| {
            parts += 1;
            Ok(())
        })?;
        Ok(parts <= 1)
    }

    fn value(&mut self, place: u32, meter: &mut Meter) -> Result<Handle> {
        let steps_left = meter.limit.saturating_sub(meter.steps);
        let mut search = ValueSearch::with_limit(&self.solver, meter.settings, Some(steps_left));
        let worth = search.worth(self.positions[place as usize].clone());
        // The steps count even if the search has failed.
        meter.steps += search.steps();
        let worth = worth?;
        self.has_large_values = true;
        self.solver.valuation.stand_in(self.solver.store, worth)
    }

    fn negative_key(&mut self, place: u32) -> Option<Key> {
        let rules = &self.solver.rules;
        let part = &self.positions[place as usize];
        let kind = KeyKind::Part(self.component);
        if self.solver.sides.is_impartial() {
            return Some(self.key_maker.key(part, kind));
        }
        let negative = rules.representative(rules.negative(part)?);
        Some(self.key_maker.key(&negative, kind))
    }
}

/// What becomes of one part of a position that is split.
enum Classified<P> {
    /// This value replaces the part.
    Valued(Handle),
    /// The part, by now its own representative, must be searched.
    Large { part: P, sure_leads: Option<[i32; 2]> },
}

/// Gives a part its value if that is cheap or known.
#[inline]
fn classify<P: Position>(
    solver: &Solver<'_, P>,
    part: P,
    has_large_values: bool,
    meter: &mut Meter,
) -> Result<Classified<P>> {
    let Solver { store, rules, valuation, .. } = solver;
    if rules.is_small(&part) {
        let limit = meter.settings.value_steps().min(meter.limit);
        let mut search = ValueSearch::with_limit(solver, meter.settings, Some(limit));
        let worth = search.worth_of_part(part)?;
        meter.spend(search.steps())?;
        return Ok(Classified::Valued(valuation.stand_in(store, worth)?));
    }
    if let Some(worth) = solver.by_theory(&part, meter.settings)? {
        return Ok(Classified::Valued(valuation.stand_in(store, worth)?));
    }
    let part = rules.representative(part);
    if has_large_values && let Some(worth) = solver.known(&part) {
        return Ok(Classified::Valued(valuation.stand_in(store, worth)?));
    }
    match rules.sure_leads(&part) {
        // The value is at least 0 and at most 0.
        Some([0, 0]) => Ok(Classified::Valued(store.zero())),
        sure_leads => Ok(Classified::Large { part, sure_leads }),
    }
}

/// The sum of two values. Most often one of them is 0, and then the store is not asked.
pub(super) fn plus(store: &Store, a: Handle, b: Handle) -> Result<Handle> {
    if a == store.zero() {
        Ok(b)
    } else if b == store.zero() {
        Ok(a)
    } else {
        Ok(store.sum(a, b)?)
    }
}

/// The stack of a component that is given as a value. It has no large parts.
pub(super) struct ValueStack<'s> {
    pub(super) store: &'s Store,
    pub(super) values: Vec<Handle>,
    /// The options of the given value, if it was typed as another form.
    pub(super) typed: Option<[Vec<Handle>; 2]>,
}

impl PositionStack for ValueStack<'_> {
    fn len(&self) -> u32 {
        self.values.len() as u32
    }

    fn truncate(&mut self, len: u32) {
        self.values.truncate(len as usize);
    }

    fn push_options(
        &mut self,
        place: u32,
        side: Player,
        _: &mut Meter,
        hear_gain: &mut dyn FnMut(i32),
    ) -> Result<()> {
        let options = match &self.typed {
            Some(typed) if place == GIVEN => &typed[side],
            _ => self.store.options(self.values[place as usize], side)?,
        };
        for &option in options {
            self.values.push(option);
            hear_gain(0);
        }
        Ok(())
    }

    fn split(&mut self, place: u32, _: &mut Vec<LargePart>, _: &mut Meter) -> Result<Handle> {
        Ok(self.values[place as usize])
    }

    fn value(&mut self, place: u32, _: &mut Meter) -> Result<Handle> {
        Ok(self.values[place as usize])
    }
}
