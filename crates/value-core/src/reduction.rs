//! The reduction of a form, one step at a time.
//!
//! This is the textbook procedure, kept for showing why a form has its value.
//! [`Store::canonical`] reaches the same end faster.

use crate::error::Result;
use crate::form::Form;
use crate::handle::Handle;
use crate::operation::Operation;
use crate::player::Player;
use crate::store::Store;

/// The steps that each option is worth when a form is copied and sorted.
const COPY_STEPS: usize = 16;

/// Why an option can go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// Its player has this other option, which is at least as good. The option is deleted.
    DominatedBy(Handle),
    /// The opponent has this answer, which is no better for the option's player than the whole
    /// game. The option is replaced by that player's options in the answer.
    ReversibleThrough(Handle),
}

/// One deletion or bypass.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Whose option goes.
    pub side: Player,
    /// The option.
    pub option: Handle,
    /// The comparison that allows the step.
    pub reason: Reason,
    /// The form that is left.
    pub result: Form,
}

/// The way from a form to its value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reduction {
    /// The form that is reduced.
    pub form: Form,
    /// Deletions are preferred to bypasses, and Left's to Right's. Empty for a canonical form.
    pub steps: Vec<Step>,
    /// The value of the form.
    pub value: Handle,
    /// The position whose moves the form has, as it was typed.
    pub position: Option<String>,
}

impl Store {
    /// Every deletion, then every bypass, that can be made in `form` as it stands.
    pub fn steps(&self, form: &Form) -> Result<Vec<Step>> {
        let mut operation = Operation::new(self);
        let value = operation.canonical(form.both())?;
        operation.possible_steps(form, value, usize::MAX)
    }

    /// Deletes and bypasses options until `form` is canonical.
    pub fn reduce(&self, form: &Form) -> Result<Reduction> {
        Operation::new(self).reduce(form)
    }
}

impl Operation<'_> {
    /// See [`Store::reduce`].
    pub fn reduce(&mut self, form: &Form) -> Result<Reduction> {
        let value = self.canonical(form.both())?;
        let mut steps: Vec<Step> = Vec::new();
        loop {
            let current = steps.last().map_or(form, |step| &step.result);
            match self.possible_steps(current, value, 1)?.pop() {
                Some(step) => steps.push(step),
                None => return Ok(Reduction { form: form.clone(), steps, value, position: None }),
            }
        }
    }

    /// The deletions and then the bypasses that can be made in `form`, up to `most` of them. `value`
    /// is the value of the form.
    fn possible_steps(&mut self, form: &Form, value: Handle, most: usize) -> Result<Vec<Step>> {
        let mut steps = Vec::new();
        for (side, option) in form.moves() {
            self.step(form.width())?;
            for &rival in form.options(side) {
                if rival != option && self.at_least(side, rival, option)? {
                    steps.push(self.remove(form, side, option, Reason::DominatedBy(rival))?);
                    if steps.len() == most {
                        return Ok(steps);
                    }
                }
            }
        }
        for (side, option) in form.moves() {
            for &answer in self.options(option)?[side.opponent()] {
                self.step(1)?;
                if self.at_least(side, value, answer)? {
                    steps.push(self.remove(
                        form,
                        side,
                        option,
                        Reason::ReversibleThrough(answer),
                    )?);
                    if steps.len() == most {
                        return Ok(steps);
                    }
                }
            }
        }
        Ok(steps)
    }

    /// The step that takes `option` out of `form` for this `reason`.
    fn remove(
        &mut self,
        form: &Form,
        side: Player,
        option: Handle,
        reason: Reason,
    ) -> Result<Step> {
        self.step(COPY_STEPS * form.width())?;
        let mut options = form.both().map(<[Handle]>::to_vec);
        options[side].retain(|&other| other != option);
        if let Reason::ReversibleThrough(answer) = reason {
            options[side].extend(self.options(answer)?[side]);
        }
        let result = Form::new(self.store, &options[Player::Left], &options[Player::Right]);
        Ok(Step { side, option, reason, result })
    }
}
