//! Where a lane keeps the positions of one component.
//!
//! A lane knows a position only by its place on a shelf. So it is compiled once for all rulesets, and
//! can search a sum of several.

use value_core::{Handle, Player, Store};

use super::table::{Key, Keys};
use crate::error::{Error, Result};
use crate::limits;
use crate::positions::position::Position;
use crate::value::solver::Solver;
use crate::watch::Watch;

/// Copying this many bytes of a position counts as one step.
const BYTES_PER_STEP: usize = 64;

/// The place of the component as it was given.
pub(super) const GIVEN: u32 = 0;

/// The steps that a lane has taken in this round.
pub(crate) struct Meter<'w> {
    pub(super) steps: u64,
    pub(super) limit: u64,
    pub(super) watch: Watch<'w>,
}

impl Meter<'_> {
    pub(super) fn spend(&mut self, steps: u64) -> Result<()> {
        self.steps += steps;
        if self.steps > self.limit { Err(Error::OutOfSteps { limit: self.limit }) } else { Ok(()) }
    }
}

/// A part that is too large to be replaced by its value.
#[derive(Clone, Copy)]
pub(crate) struct Part {
    pub(super) component: u32,
    pub(super) place: u32,
    pub(super) key: Key,
    /// See [`Ruleset::sure_leads`](crate::Ruleset::sure_leads).
    pub(super) sure_leads: Option<[i32; 2]>,
}

pub(crate) trait Shelf: Send {
    /// How many positions it holds.
    fn len(&self) -> u32;

    fn truncate(&mut self, len: u32);

    /// Adds the options of `side`, and tells `visit` how much each improves that player's prospects.
    fn add_options(
        &mut self,
        place: u32,
        side: Player,
        meter: &mut Meter,
        visit: &mut dyn FnMut(i32),
    ) -> Result<()>;

    /// Adds the large parts of a position to the shelf and to `parts`, and gives the value of the rest.
    fn split(&mut self, place: u32, parts: &mut Vec<Part>, meter: &mut Meter) -> Result<Handle>;

    /// Whether the given component is one part.
    fn is_whole(&self) -> Result<bool> {
        Ok(true)
    }

    /// The value of a position, however large, or one that stands in for it. Later splits use whatever
    /// is solved.
    fn value(&mut self, place: u32, meter: &mut Meter) -> Result<Handle>;

    /// The key of the negative of a large part, if the ruleset knows it.
    fn negative_key(&mut self, _place: u32) -> Option<Key> {
        None
    }
}

pub(super) struct Positions<'s, P: Position> {
    component: u32,
    solver: Solver<'s, P>,
    held: Vec<P>,
    /// The memory of `held`, which a position with very many options could exhaust.
    bytes: usize,
    keys: Keys,
    has_large_values: bool,
}

fn bytes_of<P: Position>(position: &P) -> usize {
    size_of::<P>() + position.spilled_bytes()
}

impl<'s, P: Position> Positions<'s, P> {
    pub(super) fn new(component: u32, solver: Solver<'s, P>, given: P) -> Self {
        let (bytes, keys) = (bytes_of(&given), Keys::default());
        Positions { component, solver, held: vec![given], bytes, keys, has_large_values: false }
    }
}

impl<P: Position> Shelf for Positions<'_, P> {
    fn len(&self) -> u32 {
        self.held.len() as u32
    }

    fn truncate(&mut self, len: u32) {
        self.bytes -= self.held[len as usize..].iter().map(bytes_of).sum::<usize>();
        self.held.truncate(len as usize);
    }

    fn add_options(
        &mut self,
        place: u32,
        side: Player,
        meter: &mut Meter,
        visit: &mut dyn FnMut(i32),
    ) -> Result<()> {
        let (rules, position) = (&self.solver.rules, self.held[place as usize].clone());
        let side = self.solver.asked_for(side);
        let before = rules.prospects(&position, side);
        rules.options(&position, side, &mut |option| {
            meter.spend(1 + (option.spilled_bytes() / BYTES_PER_STEP) as u64)?;
            self.bytes += bytes_of(&option);
            if self.bytes as u64 > limits::OPEN_MOVES_BYTES {
                let limit = limits::OPEN_MOVES_BYTES >> 20;
                return Err(Error::TooLarge { limit, unit: "MiB of moves along one line of play" });
            }
            visit(rules.prospects(&option, side).saturating_sub(before));
            self.held.push(option);
            Ok(())
        })
    }

    fn split(&mut self, place: u32, parts: &mut Vec<Part>, meter: &mut Meter) -> Result<Handle> {
        let Solver { store, rules, valuation, .. } = &self.solver;
        let position = self.held[place as usize].clone();
        meter.spend(1 + (position.spilled_bytes() / BYTES_PER_STEP) as u64)?;
        let mut total = store.zero();
        rules.parts(position, &mut |part| {
            let worth = if rules.is_small(&part) {
                let mut search =
                    self.solver.search(meter.watch, meter.watch.steps().min(meter.limit));
                let worth = search.worth_of_part(part)?;
                meter.spend(search.steps())?;
                worth
            } else if let Some(worth) = self.solver.by_theory(&part, meter.watch)? {
                worth
            } else {
                let part = rules.representative(part);
                match self.has_large_values.then(|| self.solver.known(&part)).flatten() {
                    Some(worth) => worth,
                    None => {
                        let sure_leads = rules.sure_leads(&part);
                        if sure_leads == Some([0, 0]) {
                            return Ok(());
                        }
                        let (component, place) = (self.component, self.held.len() as u32);
                        let key = self.keys.of(&part, component.into());
                        parts.push(Part { component, place, key, sure_leads });
                        self.bytes += bytes_of(&part);
                        self.held.push(part);
                        return Ok(());
                    }
                }
            };
            total = plus(store, total, valuation.stand_in(store, worth)?)?;
            Ok(())
        })?;
        Ok(total)
    }

    fn is_whole(&self) -> Result<bool> {
        let mut parts = 0;
        self.solver.rules.parts(self.held[GIVEN as usize].clone(), &mut |_| {
            parts += 1;
            Ok(())
        })?;
        Ok(parts <= 1)
    }

    fn value(&mut self, place: u32, meter: &mut Meter) -> Result<Handle> {
        let mut search = self.solver.search(meter.watch, meter.limit.saturating_sub(meter.steps));
        let worth = search.worth_of(&self.held[place as usize]);
        meter.steps += search.steps();
        self.has_large_values |= worth.is_ok();
        self.solver.valuation.stand_in(self.solver.store, worth?)
    }

    fn negative_key(&mut self, place: u32) -> Option<Key> {
        let (rules, part) = (&self.solver.rules, &self.held[place as usize]);
        let negative = if self.solver.sides.len() == 1 {
            part.clone()
        } else {
            rules.representative(rules.negative(part)?)
        };
        Some(self.keys.of(&negative, self.component.into()))
    }
}

/// A sum, without troubling the store for 0.
pub(super) fn plus(store: &Store, a: Handle, b: Handle) -> Result<Handle> {
    Ok(match store.zero() {
        zero if a == zero => b,
        zero if b == zero => a,
        _ => store.sum(a, b)?,
    })
}

/// The shelf of a component that is given as a value. It has no large parts.
pub(super) struct Values<'s> {
    pub(super) store: &'s Store,
    pub(super) held: Vec<Handle>,
    /// The options of the given value, if it was typed as another form.
    pub(super) typed: Option<[Vec<Handle>; 2]>,
}

impl Shelf for Values<'_> {
    fn len(&self) -> u32 {
        self.held.len() as u32
    }

    fn truncate(&mut self, len: u32) {
        self.held.truncate(len as usize);
    }

    fn add_options(
        &mut self,
        place: u32,
        side: Player,
        _: &mut Meter,
        visit: &mut dyn FnMut(i32),
    ) -> Result<()> {
        let options = match &self.typed {
            Some(typed) if place == GIVEN => &typed[side],
            _ => self.store.options(self.held[place as usize], side)?,
        };
        for &option in options {
            self.held.push(option);
            visit(0);
        }
        Ok(())
    }

    fn split(&mut self, place: u32, _: &mut Vec<Part>, _: &mut Meter) -> Result<Handle> {
        Ok(self.held[place as usize])
    }

    fn value(&mut self, place: u32, _: &mut Meter) -> Result<Handle> {
        Ok(self.held[place as usize])
    }
}
