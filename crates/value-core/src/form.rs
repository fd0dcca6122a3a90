//! Forms, and their reduction one step at a time.
//!
//! This is the textbook procedure, kept for showing why a form has its value.
//! [`Store::canonical`] reaches the same end faster.

use std::ops::ControlFlow;

use crate::error::Result;
use crate::operation::Operation;
use crate::player::Player;
use crate::store::{Handle, Store};

/// A game given by its options, which may be dominated or reversible.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Form {
    options: [Vec<Handle>; 2],
}

impl Form {
    /// The form `{left | right}`, with each option once and the simplest first.
    pub fn new(store: &Store, left: &[Handle], right: &[Handle]) -> Form {
        let options = [left, right].map(|list| {
            let mut list = list.to_vec();
            list.sort_unstable_by(|&a, &b| store.simplicity(a, b));
            list.dedup();
            list
        });
        Form { options }
    }

    /// The options of `side`.
    pub fn options(&self, side: Player) -> &[Handle] {
        &self.options[side]
    }

    /// The number of options on both sides together.
    pub fn width(&self) -> usize {
        self.options[0].len() + self.options[1].len()
    }

    pub(crate) fn both(&self) -> [&[Handle]; 2] {
        [&self.options[0], &self.options[1]]
    }
}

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
    /// The comparison that allows it.
    pub reason: Reason,
    /// The form that is left.
    pub result: Form,
}

/// The way from a form to its value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reduction {
    /// Where it starts.
    pub form: Form,
    /// Deletions are preferred to bypasses, and Left's to Right's. Empty for a canonical form.
    pub steps: Vec<Step>,
    /// Where it ends.
    pub value: Handle,
    /// The position whose moves the form has, as it was typed.
    pub position: Option<String>,
}

impl Store {
    /// Every deletion, then every bypass, that can be made in `form` as it stands.
    pub fn steps(&self, form: &Form) -> Result<Vec<Step>> {
        let mut operation = Operation::new(self);
        let value = operation.canonical(form.both())?;
        let mut steps = Vec::new();
        operation.visit_steps(form, value, &mut |step| {
            steps.push(step);
            ControlFlow::Continue(())
        })?;
        Ok(steps)
    }

    /// Deletes and bypasses options until `form` is canonical.
    pub fn reduce(&self, form: &Form) -> Result<Reduction> {
        Operation::new(self).reduce(form)
    }
}

impl Operation<'_> {
    pub fn reduce(&mut self, form: &Form) -> Result<Reduction> {
        let value = self.canonical(form.both())?;
        let mut steps: Vec<Step> = Vec::new();
        loop {
            let mut first = None;
            self.visit_steps(steps.last().map_or(form, |step| &step.result), value, &mut |step| {
                first = Some(step);
                ControlFlow::Break(())
            })?;
            match first {
                Some(step) => steps.push(step),
                None => return Ok(Reduction { form: form.clone(), steps, value, position: None }),
            }
        }
    }

    fn visit_steps(
        &mut self,
        form: &Form,
        value: Handle,
        visit: &mut dyn FnMut(Step) -> ControlFlow<()>,
    ) -> Result<()> {
        let moves = || {
            (Player::BOTH.into_iter())
                .flat_map(|side| form.options(side).iter().map(move |&option| (side, option)))
        };
        for (side, option) in moves() {
            self.step(form.width())?;
            for &rival in form.options(side) {
                if rival != option
                    && self.at_least(side, rival, option)?
                    && visit(self.take(form, side, option, Reason::DominatedBy(rival))?).is_break()
                {
                    return Ok(());
                }
            }
        }
        for (side, option) in moves() {
            for &answer in self.options(option)?[side.opponent()] {
                self.step(1)?;
                let reason = Reason::ReversibleThrough(answer);
                if self.at_least(side, value, answer)?
                    && visit(self.take(form, side, option, reason)?).is_break()
                {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    fn take(&mut self, form: &Form, side: Player, option: Handle, reason: Reason) -> Result<Step> {
        self.step(16 * form.width())?;
        let mut options = form.options.clone();
        options[side].retain(|&other| other != option);
        if let Reason::ReversibleThrough(answer) = reason {
            options[side].extend(self.options(answer)?[side]);
        }
        Ok(Step { side, option, reason, result: Form::new(self.store, &options[0], &options[1]) })
    }
}
